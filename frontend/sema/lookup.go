package sema

import (
	"fmt"
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

// usage is how an expression uses a name.
type usage struct {
	at          source.Range
	name        source.Range // where the name is, if known
	why         purpose
	called      bool // with args, also for a subscript
	args        []argument
	labels      []string // of a compound name
	genericArgs []syntax.TypeExpr
	operator    bool
	overloaded  bool        // several declarations suit it
	owner       *types.Type // of a member, the type that it is sought in
	// delegating is set for `self.init` and `super.init`.
	delegating bool
	unwraps    bool  // is set if that turns out to be an `init!`
	step       *step // of a key path, which needs to know the member
}

func (u *usage) argTypes() []*types.Type {
	all := make([]*types.Type, len(u.args))
	for i, arg := range u.args {
		all[i] = arg.typ
	}
	return all
}

// suits reports whether the labels allow d to be meant.
func (u *usage) suits(d *decl.Decl) bool {
	switch {
	case d.IsType():
		return false
	case u.labels != nil:
		return d.HasLabels(u.labels)
	case !u.called || d.Kind == decl.Var || d.IsPlainCase():
		return true
	}
	params := d.WrittenParams()
	if slices.EqualFunc(params, u.args, func(p *syntax.Param, arg argument) bool { return p.Label == arg.label && !p.Variadic && !arg.trailing }) {
		return true
	}
	_, problem := matchArguments(d, u.args)
	return problem == nil
}

func anything(*decl.Decl) bool { return true }

func selfIn(scope *decl.Scope) *decl.Decl {
	if found, _ := scope.Lookup("self", anything); len(found) > 0 && found[0].Scope.Within == scope.Within {
		return found[0]
	}
	return nil
}

func (g *gen) name(e *syntax.NameExpr, u *usage) operand {
	u.name, u.labels, u.genericArgs = e.Range(), e.Labels, e.GenericArgs
	if e.IsOperator {
		u.operator = true
		return g.choose(g.operatorsNamed(e.Name, syntax.ModInfix|syntax.ModPrefix|syntax.ModPostfix), nil, e.Name, u)
	}
	self := selfIn(g.scope)
	passedOver := false
	found, through := g.scope.Lookup(e.Name, func(d *decl.Decl) bool {
		meant := g.mayBeMeant(d, self, u)
		passedOver = passedOver || !meant
		return meant
	})
	if len(found) == 0 {
		found, through = g.scope.Lookup(e.Name, anything)
	} else if passedOver && e.Labels == nil && !g.scope.File.Library {
		if hider := g.hider(e, found[0]); hider != nil {
			return g.fail(e.Range(), "%s", describeHiding(hider, found[0]))
		}
	}
	g.body.uses.noteNamed(found, g.assigned != e)
	switch {
	case len(found) == 0:
		return g.fail(e.Range(), "%v", deferred(func() string { return g.unknown(e.Name) }))
	case through == nil && len(found) > 1 && found[0].IsLocal() && found[0].Kind == decl.Var && found[1].Kind == decl.Var:
		return g.choose(found[len(found)-1:], nil, e.Name, u) // the redeclaration has its error
	case through == nil:
		return g.choose(found, nil, e.Name, u)
	case self == nil || self.Scope.Within.Type != through.Type:
		return g.member(g.typeOperand(through.SelfType(), e.Range()), e.Name, u)
	}
	base := g.local(self, e.Range())
	explicit := base.build
	base.build = func(b *body) typed.Expr {
		b.checkImplicitSelf(self, e)
		return explicit(b)
	}
	return g.member(base, e.Name, u)
}

// unknown words the error for a name that is not in scope.
func (g *gen) unknown(name string) string {
	for b := g.body; b != nil; b = b.parent {
		if slices.ContainsFunc(b.blocks, func(list []syntax.Stmt) bool { return declaresVariable(list, name) }) {
			return fmt.Sprintf("'%s' is used before its declaration is complete", name)
		}
	}
	return g.scope.Unknown("", name)
}

func declaresVariable(list []syntax.Stmt, name string) (found bool) {
	for _, s := range list {
		if d, ok := s.(*syntax.DeclStmt); ok {
			if v, ok := d.Decl.(*syntax.VarDecl); ok {
				found = found || slices.ContainsFunc(v.Bindings, func(b *syntax.Binding) bool { return decl.TypeInPattern(b.Pattern, types.Void, name) != nil })
			}
		}
	}
	return found
}

// checkImplicitSelf refuses a member that would capture an object unseen.
func (b *body) checkImplicitSelf(self *decl.Decl, use *syntax.NameExpr) {
	declared := b.variables[self.Var]
	if declared == nil || !b.generics().IsObject(self.Var.Type) || b.fn.Library {
		return
	}
	if b.escapesFrom(declared.body) {
		b.errorf(use.Range(), "using '%s' in an escaping closure captures self; write 'self.%[1]s' or add '[self]'", use.Name)
	}
}

// escapesFrom reports whether an escaping closure lies between b and the body outer around it.
func (b *body) escapesFrom(outer *body) bool {
	for ; b != nil && b.fn != outer.fn; b = b.parent {
		if b.escapes {
			return true
		}
	}
	return false
}

// local describes a variable that is not a member, and has no accessors.
func (g *gen) local(d *decl.Decl, at source.Range) operand {
	op := operand{typ: g.valid(g.Open(d.Type(), g.origin(at, ""))), at: at, use: &use{}, confined: d.Var != nil && d.Var.NoEscape}
	op.build = func(b *body) typed.Expr {
		v := b.varOf(d)
		b.checkUse(d, at)
		if d.IsLocal() && !v.Global && d.Scope.Within != g.scope.Within {
			b.errorf(at, "a type that is declared in a function cannot use the function's variable '%s'", v.Name)
		}
		if v.NoEscape && !op.use.noEscape {
			b.errorf(at, "parameter '%s' can only be called or passed on, unless it is marked '@escaping'", v.Name)
		}
		return b.coerce(&typed.VarRef{Node: node(b.reduce(v.Type), at.Start), Var: v}, g.final(b, op.typ, at))
	}
	return op
}

func (g *gen) super(at source.Range) operand {
	self := selfIn(g.scope)
	if self == nil || !g.scope.Within.IsClass() || g.scope.Within.Type.Superclass() == nil {
		return g.fail(at, "'super' is available only in the members of a class that has a superclass")
	}
	t, own := g.scope.Within.SelfType().Superclass(), self.Type()
	if own.Kind == types.KindMetatype {
		t, own = types.Metatype(t), own.Elem()
	}
	op := g.converted(g.local(self, at), t, 0, "")
	op.direct, op.self = true, own
	return op
}
