package lower

import (
	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// Most temporaries die with the call or member access that uses them. As under swiftc, three last until the call,
// assignment or full expression around that one ends: a function value that is called, an existential that is opened,
// and the rest of a tuple from which an element is picked. Each is the first thing that its expression evaluates, so it
// is evaluated ahead, in the outer scope, and waits in f.hoisted.

// hoist evaluates what outlives e, if e has such a part. It stays until the current scope, in which during runs, ends.
func (f *function) hoist(e typed.Expr, during node) {
	if _, done := f.hoisted[e]; done || f.Func.Library {
		return
	}
	switch e := e.(type) {
	case *typed.CallValue:
		if !is[*typed.Closure](e.Callee) {
			f.hoistReceiver(e.Callee, during)
		}
	case *typed.Call:
		if e.Dispatch == ir.ViaExistential && !isMutating(e.Func) {
			f.hoistReceiver(e.Args[0], during)
		}
	case *typed.Open:
		if e.Value.Convention != ir.PassInout {
			f.hoistReceiver(e.Existential, during)
		}
	case *typed.Access:
		switch {
		case e.Self == nil || mutatesSelf(e.Accessors, false) || f.isAssignable(e.Self):
		case e.Dispatch == ir.ViaExistential && !f.isAssignable(e):
			f.hoistReceiver(e.Self, during)
		default:
			f.hoist(e.Self, during)
		}
	case *typed.Field:
		f.hoist(e.Base, during)
		if f.typeOf(e.Base).Kind == types.KindTuple && f.isTemporary(e.Base) {
			f.hoisted[e] = f.elements(f.temporary(f.owned(e.Base)))[e.Index]
		}
	case *typed.Tuple:
		defer f.at(f.at(e.Pos))
		f.hoisted[e] = f.temporary(f.tuple(e, during))
	case *typed.Enum:
		if e.Payload != nil {
			f.hoist(e.Payload, during)
		}
	case *typed.Unwrap:
		f.hoist(e.Optional, during)
	case *typed.RefCast:
		f.hoist(e.Value, during)
	case *typed.Erase:
		f.hoist(e.Value, during)
	case *typed.Cast:
		f.hoist(e.Value, during)
	}
}

func (f *function) hoistReceiver(e typed.Expr, during node) {
	if _, done := f.hoisted[e]; !done && !f.typeOf(e).IsTrivial() && !f.isStable(e, "", during) {
		f.hoist(e, during)
		f.hoisted[e] = operand{Value: f.borrowed(e, during).Value}
	}
}

// objectHolding is the innermost object in which the storage e lies, or nil.
func (f *function) objectHolding(e typed.Expr) typed.Expr {
	var base typed.Expr
	switch e := e.(type) {
	case *typed.Field:
		base = e.Base
	case *typed.Access:
		base = e.Self
	case *typed.Unwrap:
		base = e.Optional
	}
	if base == nil || f.typeOf(base).IsClass() {
		return base
	}
	return f.objectHolding(base)
}

// takeHoisted gives the value of e if that was evaluated ahead.
func (f *function) takeHoisted(e typed.Expr) (operand, bool) {
	value, ok := f.hoisted[e]
	if ok {
		delete(f.hoisted, e)
	}
	return value, ok
}

// isTemporary reports whether e is a value that no variable holds, or a member of one, which can be copied out of it.
func (f *function) isTemporary(e typed.Expr) bool {
	if t := f.typeOf(e); t.IsTrivial() || isNoncopyable(t) {
		return false
	}
	switch e := e.(type) {
	case *typed.Field:
		return f.isTemporary(e.Base)
	case *typed.Access:
		return e.Self != nil && f.isTemporary(e.Self)
	case *typed.Unwrap:
		return f.isTemporary(e.Optional)
	case *typed.RefCast:
		return f.isTemporary(e.Value)
	}
	return !isPlace(e)
}

// basePlace is for the base of a member. In a chain of reads from a temporary, each value dies once the next is read.
func (f *function) basePlace(e typed.Expr, purpose intent, during node) place {
	if purpose == toReadNow && !f.Func.Library && f.isTemporary(e) {
		return evaluatedPlace(f.temporary(f.owned(e)))
	}
	return f.place(e, purpose, during)
}

// renew makes a temporary the newest, so that an element taken from a tuple dies before the rest.
func (f *function) renew(op operand) operand {
	if op.owner == nil {
		return op
	}
	return f.temporary(f.consume(op))
}
