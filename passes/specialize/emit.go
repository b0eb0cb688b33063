package specialize

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
)

// emitter builds specialized code, and tells the specializer about the types that the code brings to life.
type emitter struct {
	*ir.Builder
	s *specializer
	// In shared code, frame gives the variables, and framePattern is its pattern.
	frame        *ir.Value
	framePattern *pattern
}

// isGeneric reports whether the code is generic IR, which will be lowered like the program's own.
func (e *emitter) isGeneric() bool { return e.Func.Generics != nil }

func (s *specializer) emitterAt(b *ir.Block) *emitter {
	return &emitter{Builder: &ir.Builder{Func: b.Func, Block: b}, s: s}
}

// helperBody emits the code of a synthesized function, and returns its owned result, or nil if it has ended the block.
type helperBody func(e *emitter, args []*ir.Value) *ir.Value

// helper returns the synthesized function that the name, the subjects and the signature identify.
func (s *specializer) helper(name string, subjects []*types.Type, params []ir.Param, result *types.Type, body helperBody) *ir.Function {
	identity := append(slices.Clone(subjects), result)
	for _, p := range params {
		identity = append(identity, p.Type)
	}
	key := keyOf(name, identity)
	if fn := s.instances[key]; fn != nil {
		return fn
	}
	fn := newHelper(name, params, result)
	s.enqueue(key, fn, subjects, func() {
		fn.Name = titleOf(name, subjects...)
		e := s.emitterAt(fn.NewBlock())
		if v := body(e, slices.Clone(fn.Entry().Params)); v != nil {
			e.Do(ir.OpReturn, v)
		}
	})
	return fn
}

func newHelper(name string, params []ir.Param, result *types.Type) *ir.Function {
	return &ir.Function{Name: name, Library: true, Thunk: true, Params: params, Result: result}
}

// paramsFor makes parameters that take addresses inout and borrow everything else.
func paramsFor(args []*ir.Value) []ir.Param {
	params := make([]ir.Param, len(args))
	for i, arg := range args {
		if params[i].Type = arg.Type; arg.IsAddress() {
			params[i].Convention = ir.PassInout
		}
	}
	return params
}

// outline emits a call of the helper that body makes of these arguments. Generic code is a helper already.
func (e *emitter) outline(name string, subjects []*types.Type, result *types.Type, args []*ir.Value, body helperBody) *ir.Value {
	if e.isGeneric() {
		return body(e, args)
	}
	return e.call(e.s.helper(name, subjects, paramsFor(args), result, body), args...)
}

func (e *emitter) call(fn *ir.Function, args ...*ir.Value) *ir.Value {
	return e.Call(e.s.direct(fn), fn.Result, args...)
}

func (e *emitter) callLibrary(name string, typeArgs []*types.Type, args ...*ir.Value) *ir.Value {
	call := e.s.libraryCall(name, typeArgs...)
	if e.isGeneric() {
		return e.Call(&ir.Callee{Func: call.Func, TypeArgs: typeArgs}, substitution(call)(call.Func.Result), args...)
	}
	return e.call(e.s.instance(call), args...)
}

func (e *emitter) metatype(t *types.Type) *ir.Value {
	if t.Elem().IsClass() {
		e.s.name(t.Elem())
	}
	return e.Value(ir.OpMetatype, t)
}

// refCast views an object or metatype, also one in a container, as another class.
func (e *emitter) refCast(v *ir.Value, to *types.Type) *ir.Value {
	switch {
	case v.Type == to:
		return v
	case v.Type.Kind == types.KindExistentialMetatype:
		return e.onDynamicType("upcast", to, []*ir.Value{v}, func(e *emitter, args []*ir.Value) *ir.Value {
			return e.refCast(args[0], to)
		})
	case v.Type.Kind == types.KindExistential:
		return e.Value(ir.OpUnwrap, to, v)
	}
	return e.Value(ir.OpRefCast, to, v)
}

// test emits one of the operations that compare a dynamic type with t.
func (e *emitter) test(op ir.Op, v *ir.Value, t *types.Type) *ir.Value {
	return e.Emit(&ir.Inst{Op: op, Args: []*ir.Value{v}, Type: t}, e.s.module.Library.Bool).Result()
}

// fork branches on a condition. It goes on where that is false, and returns an emitter for where it is true.
func (e *emitter) fork(condition *ir.Value) *emitter {
	then, otherwise := e.Func.NewBlock(), e.Func.NewBlock()
	e.Branch(condition, then, otherwise)
	e.Block = otherwise
	return e.at(then)
}

// forkOnCase is fork for whether an enum holds the given case.
func (e *emitter) forkOnCase(enum *ir.Value, index int) *emitter {
	then, otherwise := e.Func.NewBlock(), e.Func.NewBlock()
	e.BranchOnCase(enum, index, then, otherwise)
	e.Block = otherwise
	return e.at(then)
}

func (e *emitter) at(b *ir.Block) *emitter {
	other := e.s.emitterAt(b)
	other.Loc, other.frame, other.framePattern = e.Loc, e.frame, e.framePattern
	return other
}

// returnByCase ends the function with what result makes for the case that the enum holds.
func (e *emitter) returnByCase(enum *ir.Value, result func(e *emitter, index int, c types.Case) *ir.Value) {
	cases := enum.Type.Nominal.Cases.Get()
	if len(cases) == 0 {
		e.Do(ir.OpUnreachable)
		return
	}
	in := &ir.Inst{Op: ir.OpSwitchEnum, Args: []*ir.Value{enum}}
	for i, c := range cases {
		arm := e.at(e.Func.NewBlock())
		in.Cases, in.Succs = append(in.Cases, i), append(in.Succs, arm.Block)
		arm.Do(ir.OpReturn, result(arm, i, c))
	}
	e.Emit(in)
}
