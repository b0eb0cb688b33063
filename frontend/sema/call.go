package sema

import (
	"strconv"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/ir/types"
)

func (g *gen) callExpr(e *syntax.CallExpr) operand {
	if g.isDelegation(e) {
		return g.delegation(e, false)
	}
	u := &usage{at: e.Range(), called: true}
	callee, isType := g.asType(e.Callee)
	isType = isType && !g.meansCFunction(e, callee.typ.Elem())
	if isType && len(e.Args) == 1 && e.Args[0].Label.Name == "" {
		// `T(literal)` is `literal as T` wherever that is possible.
		t := g.Head(callee.typ.Elem())
		if kind := g.literalKind(e.Args[0].Value); kind != nil && !t.HasVariable() && !t.IsOptional() && g.body.generics().Conforms(t, kind.Protocol) {
			op := g.literalOfType(e.Args[0].Value, t)
			op.at, op.source = e.Range(), e
			return op
		}
	}
	if isType && g.Head(callee.typ.Elem()).Kind == types.KindTuple {
		elements := syntax.Expr(&syntax.TupleExpr{Span: e.Span, Elements: e.Args})
		if len(e.Args) == 1 {
			elements = e.Args[0].Value
		}
		return g.converted(g.expr(elements), callee.typ.Elem(), 0, "")
	}
	if name, ok := e.Callee.(*syntax.NameExpr); ok && name.Name == "_openExistential" && len(e.Args) == 2 {
		return g.explicitOpening(g.expr(e.Args[0].Value), e.Args[1].Value, u.at)
	}
	u.args = g.arguments(e.Args)
	if isType {
		return g.member(callee, decl.InitName, u)
	}
	switch callee := e.Callee.(type) {
	case *syntax.NameExpr:
		if callee.Labels == nil {
			return g.name(callee, u)
		}
	case *syntax.MemberExpr:
		if callee.Labels == nil {
			return g.memberExpr(callee, u)
		}
	case *syntax.CallExpr:
		if method, receiver := g.curried(callee); method != nil {
			return g.member(receiver, method.Name.Name, u)
		}
	case *syntax.ClosureExpr:
		return g.callIfAsked(g.calledClosure(callee, u.args), u)
	}
	return g.callIfAsked(g.link(e.Callee, reading), u)
}

// constructIfAsked calls an initializer of a type, if the use is a call.
func (g *gen) constructIfAsked(typ operand, u *usage) operand {
	if !u.called {
		return typ
	}
	return g.callMember(u.at, typ, decl.InitName, u.args)
}

// callIfAsked calls a value, if the use is a call.
func (g *gen) callIfAsked(callee operand, u *usage) operand {
	if !u.called {
		return callee
	}
	return g.when(callee.typ, u.at, u.argTypes(), func(t *types.Type) operand {
		if t.Kind != types.KindFunction {
			if len(g.membersOf(t, "callAsFunction")) > 0 {
				return g.callMember(u.at, callee, "callAsFunction", u.args)
			}
			if methods := g.membersOf(t, "dynamicallyCall"); len(methods) > 0 {
				return g.dynamicCall(callee, methods, u)
			}
			return g.fail(u.at, "cannot call a value of non-function type '%v'", t)
		}
		u := g.gatherVariadic(t, u)
		if len(t.Params()) != len(u.args) {
			return g.fail(u.at, "a function of type '%v' takes %d arguments, but %d are given", t, len(t.Params()), len(u.args))
		}
		for i, arg := range u.args {
			if arg.label != "" {
				return g.fail(arg.at, "a function value takes no argument labels, but this has '%s:'", arg.label)
			}
			g.pass(arg, fixed(t.Params()[i]), false)
		}
		return operand{typ: t.Result(), at: u.at, build: func(b *body) typed.Expr { return g.callValue(b, callee, u) }}
	})
}

// fixed is what the argument for a function type's parameter converts to: an array if it is variadic.
func fixed(param *types.Type) *types.Type {
	switch param.Kind {
	case types.KindVariadic:
		return param.Elem()
	case types.KindAutoclosure:
		return param.Elem().Result()
	}
	return param
}

// gatherVariadic puts the arguments for the variadic last parameter of a function value into one array.
func (g *gen) gatherVariadic(function *types.Type, u *usage) *usage {
	last := len(function.Params()) - 1
	if last < 0 || function.Params()[last].Kind != types.KindVariadic || len(u.args) < last {
		return u
	}
	array, gathered := function.Params()[last].Elem(), *u
	for _, arg := range u.args[last:] {
		g.pass(arg, array.Elem(), false)
	}
	gathered.args = append(u.args[:last:last], argument{operand: operand{typ: array, at: u.at, build: func(b *body) typed.Expr {
		var elements []typed.Expr
		for _, arg := range u.args[last:] {
			elements = append(elements, g.valueAs(b, arg.operand, array.Elem()))
		}
		return b.arrayOf(g.final(b, array.Elem(), u.at), u.at.Start, elements)
	}}})
	return &gathered
}

func (g *gen) callValue(b *body, callee operand, u *usage) typed.Expr {
	if callee.use != nil {
		callee.use.noEscape = true
	}
	function := g.value(b, callee)
	t := typeOf(function)
	if t.HasInvalid() {
		return function
	}
	p := &passing{gen: g, b: b}
	call := &typed.CallValue{Node: node(t.Result(), u.at.Start), Callee: function}
	for i, arg := range u.args {
		if param := t.Params()[i]; param.Kind == types.KindAutoclosure {
			call.Args = append(call.Args, p.autoclosure(arg, param.Elem(), true))
			continue
		}
		// A function type does not say whether it lets its arguments escape, so a new closure is made to be safe.
		_, isName := arg.source.(*syntax.NameExpr)
		call.Args = append(call.Args, p.argument(arg, fixed(t.Params()[i]), !isName || !b.isParameter(g.scope, arg.source)))
	}
	if t.Thrown() != nil {
		b.noteThrow(t.Thrown(), u.at, true, max(b.whenCalled(function), withParameter))
	}
	return after(p.prelude, call)
}

func (b *body) isParameter(scope *decl.Scope, name syntax.Expr) bool {
	found, _ := scope.Lookup(name.(*syntax.NameExpr).Name, anything)
	return len(found) == 1 && found[0].Var != nil && found[0].Var.NoEscape
}

// isDelegation reports whether e is `self.init(...)` or `super.init(...)` in an initializer.
func (g *gen) isDelegation(e *syntax.CallExpr) bool {
	return g.body.fn.Kind != typed.Ordinary && delegatesTo(e) != ""
}

// delegatesTo gives "self" or "super" for a call of another initializer, and "" for any other node.
func delegatesTo(n syntax.Node) string {
	if call, ok := n.(*syntax.CallExpr); ok {
		if callee, ok := call.Callee.(*syntax.MemberExpr); ok && callee.Name.Name == "init" && !callee.Name.IsQuoted() {
			if _, ok := callee.Base.(*syntax.SuperExpr); ok {
				return "super"
			}
			if base, ok := callee.Base.(*syntax.NameExpr); ok && base.Name == "self" {
				return "self"
			}
		}
	}
	return ""
}

func (g *gen) delegation(e *syntax.CallExpr, forced bool) operand {
	fn, at := g.body.fn, e.Range()
	var base operand
	switch toSuper := delegatesTo(e) == "super"; {
	case toSuper && (fn.Kind != typed.ObjectInit || fn.Self.Type.Superclass() == nil):
		return g.fail(at, "'super.init' can be called only by a designated initializer of a subclass")
	case toSuper:
		base = g.typeOperand(fn.Self.Type.Superclass(), at)
		base.direct = true
	case fn.Kind == typed.ObjectInit:
		return g.fail(g.body.owner.Range, "a designated initializer cannot call 'self.init'; mark it 'convenience'")
	default:
		base = known(read(fn.Self, at.Start))
	}
	u := &usage{at: at, called: true, args: g.arguments(e.Args), delegating: true}
	call := g.member(base, decl.InitName, u)
	return operand{typ: types.Void, at: at, build: func(b *body) typed.Expr {
		made := call.build(b)
		if typeOf(made).HasInvalid() {
			return made
		}
		failable := g.Resolve(call.typ).IsOptional() && g.Resolve(call.typ).Elem() == g.Resolve(base.typ).Elem()
		if failable && !forced && !fn.Failable && !u.unwraps {
			b.errorf(at, "an initializer that cannot fail must force a failable one with '!', or be declared 'init?'")
		}
		if super, ok := made.(*typed.SuperInit); ok {
			super.Forced = failable && (forced || !fn.Failable)
			return super
		}
		switch {
		case failable && fn.Failable && !forced:
			made = unwrapOr(made, &typed.Fail{At: typed.At{Pos: at.Start}})
		case failable:
			made = unwrap(made)
		}
		return assign(read(fn.Instance, at.Start), b.coerce(made, fn.Instance.Type))
	}}
}

// shortCircuit builds `&&`, `||` or `??` as the branch that it is, so that its right side needs no closure.
func (g *gen) shortCircuit(b *body, kind string, r *reference, left, right operand) typed.Expr {
	first, second, at := g.valueAs(b, left, r.params[0]), g.valueAs(b, right, r.result), r.at.Start
	result := node(typeOf(second), at)
	switch {
	case typeOf(first).HasInvalid() || result.Type.HasInvalid():
		return invalid(at)
	case kind == "and":
		return &typed.Conditional{Node: result, Condition: first, Then: second, Else: b.boolean(false, at)}
	case kind == "or":
		return &typed.Conditional{Node: result, Condition: first, Then: b.boolean(true, at), Else: second}
	}
	return with(first, func(optional typed.Expr) typed.Expr {
		return &typed.Conditional{Node: result, Condition: b.matches(optional, isSome(nil)),
			Then: b.coerce(unwrap(optional), result.Type), Else: second}
	})
}

// unboxed builds a call of a function such as `print`, whose first parameter is `Any...`, as a call of its twin that
// takes those arguments as a tuple of their own types. That needs no array and no existentials.
func (g *gen) unboxed(b *body, twin string, r *reference, args []argument, matched [][]int) typed.Expr {
	values := (&passing{gen: g, b: b}).all(r, args, matched, r.at)
	array, ok := values[0].(*typed.Array)
	if !ok {
		return values[0]
	}
	items := &typed.Tuple{Elements: array.Elements}
	var itemTypes []*types.Type
	var labels []string
	for i, item := range items.Elements {
		if erased, ok := item.(*typed.Erase); ok {
			items.Elements[i] = erased.Value
		}
		itemTypes, labels = append(itemTypes, typeOf(items.Elements[i])), append(labels, strconv.Itoa(i))
	}
	items.Node, values[0] = node(types.Tuple(itemTypes, labels), r.at.Start), items
	return b.callLibrary(r.at.Start, twin, append([]*types.Type{items.Type}, g.typeArgs(b, r)...), values...)
}
