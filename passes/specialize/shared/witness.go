package shared

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize"
)

// valueWitness is one of the operations that every known type has without a frame. Its parameters follow the type.
type valueWitness struct {
	set   func(*sharer) *specialize.TypeSet
	wants func(t *types.Type) bool
	// body is given the static type, or for a pattern the type that it is like.
	body func(e *emitter, t *types.Type, args []*ir.Value)
}

func knownTypes(s *sharer) *specialize.TypeSet { return s.known }

func isCounted(t *types.Type) bool {
	return !t.HasParam() && !t.IsTrivial() || t.HasParam() && isReference(t)
}

// valueWitnessNamed gives the meaning of one of the library's external functions, or nil.
func valueWitnessNamed(extern string) *valueWitness {
	switch extern {
	case "witness.copy":
		return &valueWitness{knownTypes, isCounted, func(e *emitter, t *types.Type, args []*ir.Value) {
			t = e.s.likeness(t)
			e.Store(e.Load(e.addressAt(args[1], t)), e.addressAt(args[2], t))
		}}
	case "witness.destroy":
		return &valueWitness{knownTypes, isCounted, func(e *emitter, t *types.Type, args []*ir.Value) {
			e.Destroy(e.read(args[1], e.s.likeness(t), ir.PassOwned))
		}}
	case "witness.allocate":
		allocatable := func(s *sharer) *specialize.TypeSet { return s.allocatable }
		return &valueWitness{allocatable, (*types.Type).IsClass, func(e *emitter, t *types.Type, args []*ir.Value) {
			e.s.Instantiate(t)
			in := &ir.Inst{Op: ir.OpBuiltin, Builtin: ir.BuiltinAllocateWithTail, Type: e.s.Module.Library.UInt8, Args: []*ir.Value{args[1]}}
			e.Store(e.Emit(in, t).Result(), e.addressAt(args[2], t))
		}}
	case "witness.abandon":
		isStaticClass := func(t *types.Type) bool { return t.IsClass() && !t.HasParam() }
		return &valueWitness{knownTypes, isStaticClass, func(e *emitter, t *types.Type, args []*ir.Value) {
			e.Do(ir.OpDeallocPartial, e.read(args[1], t, ir.PassOwned))
		}}
	case "witness.deinit":
		isClassShape := func(t *types.Type) bool { return t.IsClass() && t.HasParam() }
		return &valueWitness{knownTypes, isClassShape, func(e *emitter, shape *types.Type, args []*ir.Value) {
			if deinit := e.s.Module.Source.Deinit(shape.Nominal); deinit != nil {
				e, class := e.with(args[0])
				call := ir.Instance{Func: deinit, TypeArgs: withArgumentsOf(class, shape).Args}
				e.invoke(e.target(call), args[1:], output{typ: types.Void}, output{}, nil)
			}
		}}
	}
	return nil
}

// witnessValues calls a value witness of the run-time type that is the first argument.
func (e *emitter) witnessValues(name string, w *valueWitness, result *types.Type, args []*ir.Value) *ir.Value {
	s := e.s
	signature := func() *ir.Function { return specialize.NewHelper(name, specialize.ParamsFor(args), result) }
	callee := s.typeSlot(specialize.KeyOf(name, nil), w.set(s), signature, func(signature *ir.Function, t *types.Type) *ir.Function {
		if !w.wants(t) {
			return nil
		}
		fn := s.like(signature, ir.Title(name, t))
		fn.Shared, fn.Inline = true, ir.InlineNever
		s.Enqueue(specialize.KeyOf(name, []*types.Type{t}), fn, nil, func() {
			e, params := s.enter(fn)
			if w.body(e, t, params[1:]); e.Block != nil {
				e.Do(ir.OpReturn, e.Void())
			}
		})
		return fn
	})
	return e.Call(callee, result, slices.Concat([]*ir.Value{e.table(args[0], valuesWord)}, args)...)
}

// DefineExternal implements specialize.Sharing. The library declares the value witnesses as external functions.
func (s *sharer) DefineExternal(fn *ir.Function) {
	name := fn.Extern
	if w := valueWitnessNamed(name); w != nil {
		fn.Extern = ""
		e, params := s.enter(fn)
		e.Do(ir.OpReturn, e.witnessValues(name, w, types.Void, params))
	}
}
