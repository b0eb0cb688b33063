package specialize

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
)

// A helper is a function that the specializer writes itself.

// HelperBody emits the code of a synthesized function, and returns its owned result, or nil if it has ended the block.
type HelperBody func(e *Emitter, args []*ir.Value) *ir.Value

// Helper returns the synthesized function that the name, the subjects and the signature identify.
func (s *Specializer) Helper(name string, subjects []*types.Type, params []ir.Param, result *types.Type, body HelperBody) *ir.Function {
	identity := append(slices.Clone(subjects), result)
	for _, p := range params {
		identity = append(identity, p.Type)
	}
	key := KeyOf(name, identity)
	if fn := s.Enqueued(key); fn != nil {
		return fn
	}
	fn := NewHelper(name, params, result)
	s.Enqueue(key, fn, subjects, func() {
		fn.Name = ir.Title(name, subjects...)
		s.WriteHelper(fn, body)
	})
	return fn
}

// WriteHelper gives fn its blocks now.
func (s *Specializer) WriteHelper(fn *ir.Function, body HelperBody) {
	e := s.EmitterAt(fn.NewBlock())
	if v := body(e, slices.Clone(fn.Entry().Params)); v != nil {
		e.Do(ir.OpReturn, v)
	}
}

// NewHelper makes a function without blocks.
func NewHelper(name string, params []ir.Param, result *types.Type) *ir.Function {
	return &ir.Function{Name: name, Library: true, Thunk: true, Params: params, Result: result}
}

// HelperLike makes a function without blocks that can be an entry of a slot with this signature.
func HelperLike(signature *ir.Function, name string) *ir.Function {
	fn := NewHelper(name, slices.Clone(signature.Params), signature.Result)
	fn.Thrown, fn.Yields, fn.Shared = signature.Thrown, signature.Yields, signature.Shared
	return fn
}

// ParamsFor makes parameters that take addresses inout and borrow everything else.
func ParamsFor(args []*ir.Value) []ir.Param {
	params := make([]ir.Param, len(args))
	for i, arg := range args {
		if params[i].Type = arg.Type; arg.IsAddress() {
			params[i].Convention = ir.PassInout
		}
	}
	return params
}

// Outline emits a call of the helper that body makes of these arguments. Generic code is a helper already.
func (e *Emitter) Outline(name string, subjects []*types.Type, result *types.Type, args []*ir.Value, body HelperBody) *ir.Value {
	if e.isGeneric() {
		return body(e, args)
	}
	return e.call(e.s.Helper(name, subjects, ParamsFor(args), result, body), args...)
}
