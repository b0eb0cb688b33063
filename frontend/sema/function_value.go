package sema

import (
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/ir/types"
)

func (r *reference) functionType() *types.Type {
	params := slices.Clone(r.params)
	for i, p := range r.d.Interface().Params {
		params[i] = p.InFunctionType(params[i])
	}
	return types.Function(params, r.result, r.thrown)
}

// functionValue describes a function that is not called, or an enum case without a payload.
func (g *gen) functionValue(r *reference) operand {
	u := &usage{at: r.at}
	if r.d.IsPlainCase() {
		return operand{typ: r.result, at: r.at, build: func(b *body) typed.Expr { return g.invoke(b, r, u, nil, nil, never) }}
	}
	if r.d.IsMutating() {
		return g.fail(r.at, "the mutating method '%s' can only be called; wrap the call in a closure", r.d.FullName())
	}
	t, how := r.functionType(), &use{}
	if r.opened != nil && r.opened.occursIn(g.Resolve(t)) {
		return g.erasedMethod(r)
	}
	return operand{typ: t, at: r.at, use: how, build: func(b *body) typed.Expr {
		closure := func(receiver typed.Expr) typed.Expr {
			return b.closureOf(g.final(b, t, r.at), r.at, !how.noEscape, func(inner *body, args []typed.Expr) typed.Expr {
				inner.tried = true
				return g.invoke(inner, r, u, receiver, args, byItself)
			})
		}
		switch {
		case r.base == nil:
			return closure(nil)
		case r.base.isType:
			return closure(g.value(b, *r.base))
		}
		return with(g.value(b, *r.base), closure)
	}}
}

// curried recognizes `Type.method(instance)` before a further call, which then is `instance.method(...)`, labels and all.
func (g *gen) curried(e *syntax.CallExpr) (method *syntax.MemberExpr, receiver operand) {
	method, ok := e.Callee.(*syntax.MemberExpr)
	if !ok || method.Base == nil || method.Labels != nil || len(e.Args) != 1 || e.Args[0].Label.Name != "" {
		return nil, receiver
	}
	owner, isType := g.asType(method.Base)
	if !isType {
		return nil, receiver
	}
	found := g.membersOf(g.Resolve(owner.typ), method.Name.Name)
	if len(found) == 0 || slices.ContainsFunc(found, func(d *decl.Decl) bool { return !d.IsInstanceMember() }) {
		return nil, receiver
	}
	return method, g.converted(g.expr(e.Args[0].Value), owner.typ.Elem(), 0, "")
}

// unboundMethod describes `Type.method`, a function from an instance to its method.
func (g *gen) unboundMethod(r *reference) operand {
	if r.d.Has(syntax.ModMutating) || r.opened != nil {
		return g.fail(r.at, "instance method '%s' cannot be used here without an instance", r.d.FullName())
	}
	bound := *r
	bound.static, bound.base = false, &operand{}
	method := bound.functionType()
	t := types.Function([]*types.Type{withoutDynamicSelf(r.self)}, method, nil)
	return operand{typ: t, at: r.at, build: func(b *body) typed.Expr {
		return b.closureOf(g.final(b, t, r.at), r.at, true, func(outer *body, receiver []typed.Expr) typed.Expr {
			return outer.closureOf(g.final(b, method, r.at), r.at, true, func(inner *body, args []typed.Expr) typed.Expr {
				inner.tried = true
				return g.invoke(inner, &bound, &usage{at: r.at}, receiver[0], args, byItself)
			})
		})
	}}
}

// erasedMethod describes a method of an existential that is not called and whose type mentions Self, as a closure that
// opens the existential when it is.
func (g *gen) erasedMethod(r *reference) operand {
	g.Simplify()
	t := r.opened.erased(g.body.generics(), g.body.reduce(g.Resolve(r.functionType())))
	if t == nil {
		return g.fail(r.at, "'%s' cannot be used as a value on an existential, since it takes 'Self'", r.d.FullName())
	}
	return operand{typ: t, at: r.at, build: func(b *body) typed.Expr {
		return with(g.value(b, *r.base), func(receiver typed.Expr) typed.Expr {
			return b.closureOf(g.final(b, t, r.at), r.at, true, func(inner *body, _ []typed.Expr) typed.Expr {
				inner.tried = true
				return inner.infer(r.at, func(g *gen) operand {
					base := known(receiver)
					return g.use(r.d, &base, &usage{at: r.at, called: true, args: forwarded(inner.fn.Params, r.d, r.at.Start)})
				})
			})
		})
	}}
}
