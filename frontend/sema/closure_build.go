package sema

import (
	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

func (site *closureSite) build(b *body, wanted *types.Type, escapes bool) typed.Expr {
	at := site.e.Range()
	own := site.final(b, site.own, at)
	if own.HasInvalid() || wanted.HasInvalid() {
		return invalid(at.Start)
	}
	var prelude []typed.Stmt
	for _, c := range site.captures {
		value := site.valueAs(b, c.value, c.typ)
		v := &typed.Var{Name: c.decl.Name, Range: c.decl.Range, Type: typeOf(value), Reference: referenceOf(c.written.Modifiers)}
		if v.Mutable = v.Reference == typed.Weak; v.Reference != typed.Strong && !b.scope.CanBeWeak(v.Type) {
			b.errorf(v.Range, "'weak' and 'unowned' apply only to classes and class-bound protocols, not to '%v'", v.Type)
		}
		c.decl.Var, prelude = v, append(prelude, declare(v, value))
		c.decl.SetType(v.Type, false)
	}
	signature := own
	if site.splat {
		signature = types.Function(wanted.Params(), own.Result(), own.Thrown())
	}
	closure, inner := b.newClosure(signature, at, escapes, site.inner.scope)
	var stmts []typed.Stmt
	vars := closure.Func.Params
	if site.splat {
		tuple := read(vars[0], at.Start)
		vars = nil
		for i, t := range own.Params() {
			vars = append(vars, temporary(t.WithoutInout()))
			stmts = append(stmts, declare(vars[i], b.coerce(element(tuple, i), vars[i].Type)))
		}
	}
	for i, p := range site.inner.params[len(site.params):] {
		vars[i].Name, vars[i].Range, p.decl.Var = p.decl.Name, p.decl.Range, vars[i]
		vars[i].NoEscape = p.typ.Kind == types.KindNoEscape && !b.fn.Library
		p.decl.SetType(vars[i].Type, p.decl.Interface().Unwrapped)
		if site.written[i].Specifier == syntax.SpecConsuming {
			p.decl.Var = moveToLocal(vars[i], &stmts)
		}
	}
	if site.lone != nil {
		stmts = append(stmts, returning(site.lone.build(inner)))
	} else {
		stmts = append(stmts, inner.builtBody(site.e.Body, site.Resolve(site.builder))...)
	}
	inner.finishClosure(stmts)
	return after(prelude, b.coerceFunction(closure, wanted, escapes))
}

func (b *body) newClosure(t *types.Type, at source.Range, escapes bool, scope *decl.Scope) (*typed.Closure, *body) {
	fn := &typed.Func{Name: b.fn.Name + ".closure", Range: at, Generics: b.generics(), Result: t.Result(), Thrown: t.Thrown()}
	for _, p := range t.Params() {
		fn.Params = append(fn.Params, parameter("", at, p))
	}
	inner := b.nested(fn, scope)
	inner.escapes = escapes
	return &typed.Closure{Node: node(t, at.Start), Func: fn, Escapes: escapes}, inner
}

func (b *body) finishClosure(stmts []typed.Stmt) {
	b.fn.Body, b.throwing[b.fn] = types.Now(b.finish(stmts)), b.handler.when
}

// closureOf makes a closure that the source does not spell out, whose body is one expression of its parameters.
func (b *body) closureOf(t *types.Type, at source.Range, escapes bool, result func(inner *body, args []typed.Expr) typed.Expr) typed.Expr {
	if t.HasInvalid() {
		return invalid(at.Start)
	}
	closure, inner := b.newClosure(t, at, escapes, b.scope)
	closure.Func.Thunk = true
	inner.finishClosure([]typed.Stmt{returning(inner.coerce(result(inner, readAll(closure.Func.Params, at.Start)), t.Result()))})
	return closure
}
