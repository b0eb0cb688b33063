package sema

import (
	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

// A wrapped variable has no accessors of its own: each use of it is a use of a member of its wrapper.

// throughWrapper describes the member of a wrapper that d stands for.
func (g *gen) throughWrapper(d *decl.Decl, wrapper operand) operand {
	inner := *g
	inner.scope = d.Scope
	for _, name := range d.Wrapped.Path {
		wrapper = inner.member(wrapper, name, &usage{at: wrapper.at})
	}
	return wrapper
}

// wrappedPlace is the place of type t that a wrapped variable of base stands for.
func (b *body) wrappedPlace(d *decl.Decl, base typed.Expr, t *types.Type, at source.Pos) typed.Expr {
	backing := d.Wrapped.Backing
	held := backing.Type()
	if d.IsInstanceMember() {
		held = b.reduce(d.Owner.Substitution(withoutDynamicSelf(typeOf(base))).Apply(held))
	}
	return b.infer(source.At(at), func(g *gen) operand {
		place := g.throughWrapper(d, known(b.stored(backing, base, g.valid(held), at)))
		g.Equal(place.typ, t, g.origin(place.at, ""))
		return place
	})
}

// inferWrapped gives a type to a wrapped variable, or to a wrapper that has no initial value.
func (c *checker) inferWrapped(d *decl.Decl) {
	b := c.bodyFor(d, &typed.Func{Generics: d.Generics()})
	g := b.newGen()
	op := operand{at: d.Range}
	if d.Wrapped != nil {
		op.typ = g.valid(d.Wrapped.Backing.Type())
		op = g.throughWrapper(d, op)
	} else {
		wrappers := d.Scope.Wrappers(d.Wraps.Head.Attributes)
		op.typ = g.resolveType(wrappers[0].Type)
		inner := op
		for _, next := range wrappers[1:] {
			inner = g.member(inner, "wrappedValue", &usage{at: d.Range})
			g.Equal(inner.typ, g.resolveType(next.Type), g.origin(next.Range(), ""))
		}
		g.matchWrappedType(d.Wraps, op)
	}
	if d.SetType(types.Invalid, false); g.solve(d.Range) {
		d.SetType(g.final(b, op.typ, d.Range), false)
	}
}

// matchWrappedType ties a wrapper to the type that is written on its variable.
func (g *gen) matchWrappedType(d *decl.Decl, wrapper operand) {
	if written := d.Binding.Syntax.Type; written != nil {
		g.Equal(g.throughWrapper(d, wrapper).typ, g.resolveType(written),
			g.origin(d.Range, "the wrapper holds a value of type '%[1]v', but the variable is of type '%[2]v'"))
	}
}

// wrap makes the wrapper of d around a value, inside the type that declares d.
func (b *body) wrap(d *decl.Decl, value typed.Expr) typed.Expr {
	return with(value, func(value typed.Expr) (wrapper typed.Expr) {
		b.inScope(func() {
			b.scope = d.Scope.Child() // the attribute's arguments see the type's static members, and no initializer's names
			v := value.(*typed.VarRef).Var
			v.Name = "$value"
			b.bind(v)
			wrapper = b.exprAs(d.WrapperAround(&syntax.NameExpr{Span: syntax.Span(d.Range), Name: v.Name}), d.Wrapped.Backing.Type(), "")
		})
		return wrapper
	})
}

// wrappedAssignment describes an initializer's assignment to a wrapped property. Until self is complete, that makes a
// wrapper around the value.
func (g *gen) wrappedAssignment(d *decl.Decl, e *syntax.AssignExpr) operand {
	place, value := g.expr(e.Target), g.converted(g.expr(e.Value), d.Type(), 0, assignmentFormat)
	return operand{typ: types.Void, at: e.Range(), build: func(b *body) typed.Expr {
		backing, target := d.Wrapped.Backing, g.value(b, place)
		return with(value.build(b), func(value typed.Expr) typed.Expr {
			initialize := assign(b.stored(backing, b.self(e.Start), backing.Type(), e.Start), b.wrap(d, value))
			if b.whyImmutable(g.scope, target, false) != "" {
				return initialize
			}
			return &typed.Conditional{Node: node(types.Void, e.Start), Condition: &typed.IsInitialized{Node: node(b.Bool, e.Start)},
				Then: assign(target, value), Else: initialize}
		})
	}}
}

// wrappedUnderInitialization finds the wrapped property that an initializer may set up by assigning to target, or
// returns nil.
func (g *gen) wrappedUnderInitialization(target syntax.Expr) *decl.Decl {
	b := g.body
	if b.fn.Kind == typed.Ordinary || g.nesting > 0 || b.owner.Owner.IsProtocol() {
		return nil
	}
	var found []*decl.Decl
	switch e := target.(type) {
	case *syntax.NameExpr:
		found, _ = g.scope.Lookup(e.Name, anything)
	case *syntax.MemberExpr:
		if base, ok := e.Base.(*syntax.NameExpr); ok && base.Name == "self" {
			found = b.owner.Owner.Type.OwnMembers(e.Name.Name)
		}
	}
	if len(found) != 1 || found[0].Wrapped == nil || found[0].Wrapped.Backing.Wraps != found[0] || !found[0].IsInitializedByValue() ||
		!b.isInitializing(found[0], b.self(0)) {
		return nil
	}
	return found[0]
}

// bindWrappedParams hides each parameter that has a wrapper behind a wrapped variable of the same name.
func (b *body) bindWrappedParams(params []*syntax.Param) (stmts []typed.Stmt) {
	for _, p := range params {
		if wrappers := b.scope.Wrappers(p.Attributes); len(wrappers) > 0 {
			b.scope = b.scope.Child()
			stmts = append(stmts, b.declareLocals(&syntax.VarDecl{DeclHead: syntax.DeclHead{Span: p.Span, Attributes: wrappers},
				Bindings: []*syntax.Binding{{Span: p.Span, Pattern: &syntax.BindingPattern{Span: p.Name.Span, Name: p.Name.Name},
					Init: &syntax.NameExpr{Span: p.Name.Span, Name: p.Name.Name}}}})...)
		}
	}
	return stmts
}
