package sema

import (
	"slices"

	"swc/frontend/typed"
	"swc/ir/types"
)

// throwing says when some code can throw. A function that `rethrows` may do so only when its parameters do, because
// callers that pass no throwing function are compiled on that promise.
type throwing uint8

const (
	never throwing = iota
	withParameter
	byItself
)

// mayLeave reports whether an error that arises in the given way may leave the function.
func (b *body) mayLeave(when throwing) bool {
	return when < byItself || b.owner == nil || b.owner.Func != b.fn || b.fn.Library || !b.owner.Interface().Rethrows
}

// whenCalled says when a call of a function value throws.
func (b *body) whenCalled(function typed.Expr) throwing {
	switch e := function.(type) {
	case *typed.Closure:
		if e.Func.Thunk {
			return b.throwing[e.Func]
		}
		return min(b.throwing[e.Func], withParameter) // swiftc trusts a closure, and libraries rely on that
	case *typed.Sequence:
		return b.whenCalled(e.Result)
	case *typed.Enum:
		if e.Payload == nil {
			return never
		}
		return b.whenCalled(e.Payload)
	case *typed.Unwrap:
		return b.whenCalled(e.Optional)
	case *typed.BindOptional:
		return b.whenCalled(e.Optional)
	}
	t := typeOf(function)
	if t.IsOptional() {
		t = t.Elem()
	}
	if t.Kind != types.KindFunction || t.Thrown() == nil {
		return never
	}
	if ref, ok := function.(*typed.VarRef); ok {
		if known := b.variables[ref.Var]; known != nil && known.body != nil && slices.Contains(known.body.fn.Params, ref.Var) {
			return withParameter
		}
	}
	return byItself
}
