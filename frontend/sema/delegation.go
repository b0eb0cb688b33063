package sema

import (
	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/ir/types"
)

// isDelegation reports whether e is `self.init(...)` or `super.init(...)` as a call of one initializer by another. Outside an
// initializer the former makes a new value.
func (g *gen) isDelegation(e *syntax.CallExpr) bool {
	return g.body.fn.Kind != typed.Ordinary && delegatesTo(e) != "" || delegatesTo(e) == "super"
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
	case g.body.deferred || toSuper && (g.nesting > 0 || g.body.parent != nil):
		return g.fail(at, "an initializer cannot call another from a closure, a local function or 'defer'")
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
