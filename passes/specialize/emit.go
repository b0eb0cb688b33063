package specialize

import (
	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize/facts"
)

// Emitter builds specialized code, and tells the specializer about the types that the code brings to life.
type Emitter struct {
	*ir.Builder
	s *Specializer
}

// isGeneric reports whether the code is generic IR, which will be lowered like the program's own.
func (e *Emitter) isGeneric() bool { return e.Func.Generics != nil }

func (s *Specializer) EmitterAt(b *ir.Block) *Emitter {
	return &Emitter{Builder: &ir.Builder{Func: b.Func, Block: b}, s: s}
}

func (e *Emitter) call(fn *ir.Function, args ...*ir.Value) *ir.Value {
	return e.Call(e.s.Direct(fn), fn.Result, args...)
}

func (e *Emitter) CallLibrary(name string, typeArgs []*types.Type, args ...*ir.Value) *ir.Value {
	call := e.s.LibraryCall(name, typeArgs...)
	if e.isGeneric() {
		return e.Call(&ir.Callee{Func: call.Func, TypeArgs: typeArgs}, Substitution(call)(call.Func.Result), args...)
	}
	return e.call(e.s.Instance(call), args...)
}

func (e *Emitter) Metatype(t *types.Type) *ir.Value {
	if t.Elem().IsClass() {
		e.s.NameClass(t.Elem())
	}
	return e.Value(ir.OpMetatype, t)
}

// RefCast views an object or metatype, also one in a container, as another class.
func (e *Emitter) RefCast(v *ir.Value, to *types.Type) *ir.Value {
	switch {
	case v.Type == to:
		return v
	case v.Type.Kind == types.KindExistentialMetatype:
		return e.onDynamicType("upcast", to, []*ir.Value{v}, func(e *Emitter, args []*ir.Value) *ir.Value {
			return e.RefCast(args[0], to)
		})
	case v.Type.Kind == types.KindExistential:
		return e.Value(ir.OpUnwrap, to, v)
	}
	return e.Value(ir.OpRefCast, to, v)
}

// Test emits one of the operations that compare a dynamic type with t.
func (e *Emitter) Test(op ir.Op, v *ir.Value, t *types.Type) *ir.Value {
	return e.Emit(&ir.Inst{Op: op, Args: []*ir.Value{v}, Type: t}, e.s.Module.Library.Bool).Result()
}

// Fork branches on a condition. It goes on where that is false, and returns an emitter for where it is true.
func (e *Emitter) Fork(condition *ir.Value) *Emitter {
	then, otherwise := e.Func.NewBlock(), e.Func.NewBlock()
	e.Branch(condition, then, otherwise)
	e.Block = otherwise
	return e.at(then)
}

// forkOnCase is fork for whether an enum holds the given case.
func (e *Emitter) forkOnCase(enum *ir.Value, index int) *Emitter {
	then, otherwise := e.Func.NewBlock(), e.Func.NewBlock()
	e.BranchOnCase(enum, index, then, otherwise)
	e.Block = otherwise
	return e.at(then)
}

func (e *Emitter) at(b *ir.Block) *Emitter {
	other := e.s.EmitterAt(b)
	other.Loc = e.Loc
	return other
}

// returnByCase ends the function with what result makes for the case that the enum holds.
func (e *Emitter) returnByCase(enum *ir.Value, result func(e *Emitter, index int, c types.Case) *ir.Value) {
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

var ViaValue = &ir.Callee{Dispatch: ir.ViaValue}

func signatureOf(callee *ir.Callee, args []*ir.Value) (result, thrown *types.Type) {
	if callee.Dispatch == ir.ViaValue {
		return args[0].Type.Result(), args[0].Type.Thrown()
	}
	return callee.Func.Result, callee.Func.Thrown
}

func (e *Emitter) Quote(text string) *ir.Value { return e.Text(&e.s.Module.Library, text) }
func (e *Emitter) Integer(n int) *ir.Value     { return e.Int(e.s.Module.Library.Int, uint64(n)) }
func (e *Emitter) Boolean(b bool) *ir.Value {
	return e.Int(e.s.Module.Library.Bool, facts.Truth(b).Bits)
}

func (e *Emitter) Builtin(builtin ir.Builtin, result *types.Type, args ...*ir.Value) *ir.Value {
	return e.Emit(&ir.Inst{Op: ir.OpBuiltin, Builtin: builtin, Args: args}, result).Result()
}

func (e *Emitter) Equal(a, b *ir.Value) *ir.Value {
	return e.Builtin(ir.BuiltinEqual, e.s.Module.Library.Bool, a, b)
}

// TryCall is Call for a callee that may throw. onError ends the path on which it does.
func (e *Emitter) TryCall(callee *ir.Callee, args []*ir.Value, onError func(failed *Emitter, err *ir.Value)) *ir.Value {
	returns, throws := signatureOf(callee, args)
	if throws == nil {
		return e.Call(callee, returns, args...)
	}
	normal, failed := e.Func.NewBlock(), e.at(e.Func.NewBlock())
	e.Emit(&ir.Inst{Op: ir.OpTryCall, Callee: callee, Args: args, Succs: []*ir.Block{normal, failed.Block}})
	onError(failed, failed.Block.AddParam(throws))
	e.Block = normal
	return normal.AddParam(returns)
}

// YieldAndEnd ends a coroutine that hands on what another has yielded. end is to emit the operation that ends that one.
func (e *Emitter) YieldAndEnd(value *ir.Value, end func(ir.Op)) {
	resume, abort := e.Func.NewBlock(), e.Func.NewBlock()
	e.Emit(&ir.Inst{Op: ir.OpYield, Args: []*ir.Value{value}, Succs: []*ir.Block{resume, abort}})
	e.Block = abort
	end(ir.OpAbortCall)
	e.Do(ir.OpUnwind)
	e.Block = resume
	end(ir.OpEndCall)
	e.Do(ir.OpReturn, e.Void())
}

// forwardTo ends the function with a call that returns, throws and yields in its place.
func (e *Emitter) forwardTo(fn *ir.Function, args []*ir.Value) {
	if fn.Yields != nil {
		value, token := e.BeginCall(e.s.Direct(fn), fn.Yields.Type, args...)
		e.YieldAndEnd(value, func(op ir.Op) { e.Do(op, token) })
		return
	}
	e.Do(ir.OpReturn, e.TryCall(e.s.Direct(fn), args, func(failed *Emitter, err *ir.Value) {
		if e.Func.Thrown == nil {
			failed.Do(ir.OpUnreachable)
		} else {
			failed.Do(ir.OpThrow, err)
		}
	}))
}
