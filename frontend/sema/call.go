package sema

import (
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
			if t.IsOptional() && g.Head(t.Elem()).Kind == types.KindFunction {
				return g.fail(u.at, "this is the optional '%v'; unwrap it with '?' or '!' to call it", t)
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
	case types.KindVariadic, types.KindNoEscape:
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
		param := t.Params()[i]
		if param.Kind == types.KindAutoclosure {
			call.Args = append(call.Args, p.autoclosure(arg, param.Elem(), true))
			continue
		}
		call.Args = append(call.Args, p.argument(arg, fixed(param), param.Kind != types.KindNoEscape))
		if isNonEscapingParam(function) && isNonEscapingParam(call.Args[i]) { // each could be in the middle of changing a variable
			b.errorf(arg.at, "one non-escaping parameter cannot be passed to another; mark one of them '@escaping'")
		}
	}
	if t.Thrown() != nil {
		b.noteThrow(t.Thrown(), u.at, true, max(b.whenCalled(function), withParameter))
	}
	return after(p.prelude, call)
}

func isNonEscapingParam(e typed.Expr) bool {
	ref, ok := e.(*typed.VarRef)
	return ok && ref.Var.NoEscape
}
