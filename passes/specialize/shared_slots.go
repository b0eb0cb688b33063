package specialize

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
)

// The words of a run-time type that compiled code reads.
const (
	valuesWord = iota
	witnessesWord
	sizeWord
	strideWord
	alignmentWord
	isTrivialWord
	kindWord
	offsetsWord
	_
	fieldCountWord
	caseCountWord
	packedBitsWord
	isImportedWord
)

// typeSlot is a slot of the synthesized classes, with an entry for each member of the set that has a use for one.
func (s *specializer) typeSlot(key instanceKey, set *typeSet, signature func() *ir.Function, entry func(signature *ir.Function, t *types.Type) *ir.Function) *ir.Callee {
	receiver := types.Metatype(s.witnesses)
	if callee := s.slots[slotKey{key, receiver}]; callee != nil {
		return callee
	}
	fn := signature()
	fn.Params = slices.Insert(fn.Params, 0, ir.Param{Name: "table", Type: receiver})
	callee := &ir.Callee{Dispatch: ir.ViaClass, Func: fn, Slot: &ir.Slot{Name: fn.Name, Receiver: s.witnesses}}
	s.slots[slotKey{key, receiver}], s.tables.Slots = callee, append(s.tables.Slots, callee.Slot)
	set.each(func(t *types.Type) {
		if target := entry(fn, t); target != nil {
			callee.Slot.Entries = append(callee.Slot.Entries, ir.Entry{Type: s.witnessClass(t), Func: target})
		}
	})
	return callee
}

// chooser gives what a slot runs if its first variable is self, which is static or a pattern. It may decline.
type chooser func(self *types.Type) (ir.Instance, bool)

// dispatch resolves a call by what is behind the first of the bound types. The abstract call is in terms of variables.
func (e *emitter) dispatch(abstract ir.Instance, bound []*types.Type, choose chooser) target {
	s := e.s
	signature := func() *ir.Function {
		fn := declareWith(abstract, s.logicalTypes(abstract, len(bound)))
		s.lowerSignature(fn, len(bound))
		return fn
	}
	callee := s.typeSlot(keyOf(abstract.Func, abstract.TypeArgs), s.active, signature, func(signature *ir.Function, t *types.Type) *ir.Function {
		call, ok := choose(withArgumentsOf(s.variable(0), t))
		if !ok {
			return nil
		}
		return s.forwarder(signature, t, call)
	})
	frame := e.frameFor(callee.Func, bound)
	return target{callee: callee, table: e.table(e.record(bound[0]), witnessesWord), frame: frame, abi: *s.abis[callee.Func]}
}

// forwarder is an entry of a type slot that makes a call with the slot's arguments.
func (s *specializer) forwarder(signature *ir.Function, self *types.Type, call ir.Instance) *ir.Function {
	key := keyOf([2]*ir.Function{signature, call.Func}, call.TypeArgs)
	if fn := s.instances[key]; fn != nil {
		return fn
	}
	fn := s.like(signature, titleOf(signature.Name, self))
	s.enqueue(key, fn, call.TypeArgs, func() {
		e, params := s.enter(fn)
		e.forward(e.target(call), params[1:])
	})
	return fn
}

func (e *emitter) table(record *ir.Value, word int) *ir.Value {
	return e.word(record, word, types.Metatype(e.s.witnesses))
}

// witnessTarget calls a requirement on a variable. One slot serves all of the requirement's own type arguments.
func (e *emitter) witnessTarget(call ir.Instance) target {
	variables := e.s.firstVariables(len(call.TypeArgs))
	return e.dispatch(ir.Instance{Func: call.Func, TypeArgs: variables}, call.TypeArgs, func(self *types.Type) (ir.Instance, bool) {
		typeArgs := slices.Concat([]*types.Type{self}, variables[1:])
		return ir.Instance{Func: call.Func, TypeArgs: typeArgs}, self.Kind == types.KindNominal && mayConform(self, call.Func.Requirement)
	})
}

// overrideTarget calls an overridable method on the dynamic class of the receiver, which has the given static type.
func (e *emitter) overrideTarget(method ir.Instance, receiver *ir.Value, static *types.Type) target {
	s, owner := e.s, withoutMetatype(method.Func.Params[0].Type).Nominal
	s.openClass(owner)
	e, class := e.with(e.dynamicClass(receiver, static))
	variables := s.firstVariables(1 + len(method.TypeArgs))[1:]
	bound := slices.Concat([]*types.Type{class}, method.TypeArgs)
	return e.dispatch(ir.Instance{Func: method.Func, TypeArgs: variables}, bound, func(self *types.Type) (ir.Instance, bool) {
		if !self.IsClass() || self.Ancestor(owner) == nil {
			return ir.Instance{}, false
		}
		own := self.Ancestor(owner).Args
		return s.module.Source.Override(method.Func, slices.Concat(own, variables[len(own):]), self), true
	})
}

// dynamicClass gives the run-time form of the class of an object or class metatype.
func (e *emitter) dynamicClass(v *ir.Value, static *types.Type) *ir.Value {
	descriptor := e.pointerIn(v)
	if !isMetatype(static) {
		descriptor = e.word(descriptor, 0, e.s.place)
	}
	return e.runtime("_typeDescribed", descriptor)
}

// pointerIn gives the bits of an object or class metatype, which may be in a place or at an address.
func (e *emitter) pointerIn(v *ir.Value) *ir.Value {
	switch {
	case e.isPlace(v):
		return e.word(v, 0, e.s.place)
	case v.IsAddress():
		return e.identity(e.Borrow(v))
	}
	return e.identity(v)
}

// openingTarget opens a container that is dependent, or does so for a call whose other type arguments are.
func (e *emitter) openingTarget(call ir.Instance, receiver *types.Type) target {
	s := e.s
	b := binder{sharing: s.sharing}
	abstract := ir.Instance{Func: call.Func, TypeArgs: types.MapAll(call.TypeArgs, b.belowHead)}
	declared := receiver.MapConstraints(b.belowHead)
	var signature *ir.Function
	key := slotKey{keyOf(abstract.Func, append(slices.Clip(abstract.TypeArgs), declared)), s.relax(receiver)}
	callee := s.slot(key, func() *ir.Function {
		signature = declareOpening(abstract, declared, s.logicalTypes(abstract, len(b.bound)))
		signature.Params[0].Type = key.receiver
		s.lowerSignature(signature, len(b.bound))
		return signature
	}, func(t *types.Type) *ir.Function { return s.openingAdapter(signature, abstract, t) })
	return target{callee: callee, frame: e.frameFor(callee.Func, b.bound), abi: *s.abis[callee.Func]}
}

// valueWitness is one of the operations that every known type has without a frame. Its parameters follow the type.
type valueWitness struct {
	set   func(*sharing) *typeSet
	wants func(t *types.Type) bool
	// body is given the static type, or for a pattern the type that it is like.
	body func(e *emitter, t *types.Type, args []*ir.Value)
}

func knownTypes(sh *sharing) *typeSet { return sh.known }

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
		allocatable := func(sh *sharing) *typeSet { return sh.allocatable }
		return &valueWitness{allocatable, (*types.Type).IsClass, func(e *emitter, t *types.Type, args []*ir.Value) {
			e.s.instantiate(t)
			in := &ir.Inst{Op: ir.OpBuiltin, Builtin: ir.BuiltinAllocateWithTail, Type: e.s.module.Library.UInt8, Args: []*ir.Value{args[1]}}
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
			if deinit := e.s.module.Source.Deinit(shape.Nominal); deinit != nil {
				e, class := e.with(args[0])
				call := ir.Instance{Func: deinit, TypeArgs: withArgumentsOf(class, shape).Args}
				e.invoke(e.target(call), args[1:], output{typ: types.Void}, output{}, nil)
			}
		}}
	}
	return nil
}

// likeness is a static type whose values are copied and destroyed as those of t are. It is t itself if that is static.
// Dependent references all become AnyObject, and so does a variable.
func (s *specializer) likeness(t *types.Type) *types.Type {
	switch {
	case !t.HasParam():
		return t
	case isVariable(t):
		return types.AnyObject
	case (t.Kind == types.KindWeak || t.Kind == types.KindUnowned) && isVariable(t.Elem()):
		return t.MapArgs(func(*types.Type) *types.Type { return s.module.Library.Optional.Of(types.AnyObject) })
	case t.IsOptional() || t.Kind == types.KindWeak || t.Kind == types.KindUnowned:
		return t.MapArgs(s.likeness)
	}
	return representative(t)
}

// witnessValues calls a value witness of the run-time type that is the first argument.
func (e *emitter) witnessValues(name string, w *valueWitness, result *types.Type, args []*ir.Value) *ir.Value {
	s := e.s
	signature := func() *ir.Function { return newHelper(name, paramsFor(args), result) }
	callee := s.typeSlot(keyOf(name, nil), w.set(s.sharing), signature, func(signature *ir.Function, t *types.Type) *ir.Function {
		if !w.wants(t) {
			return nil
		}
		fn := s.like(signature, titleOf(name, t))
		fn.Shared, fn.Inline = true, ir.InlineNever
		s.enqueue(keyOf(name, []*types.Type{t}), fn, nil, func() {
			e, params := s.enter(fn)
			if w.body(e, t, params[1:]); e.Block != nil {
				e.Do(ir.OpReturn, e.Void())
			}
		})
		return fn
	})
	return e.Call(callee, result, slices.Concat([]*ir.Value{e.table(args[0], valuesWord)}, args)...)
}

// defineValueWitness gives a body to a function that the library declares as external.
func (s *specializer) defineValueWitness(fn *ir.Function, w *valueWitness) {
	name := fn.Extern
	fn.Extern = ""
	e, params := s.enter(fn)
	e.Do(ir.OpReturn, e.witnessValues(name, w, types.Void, params))
}
