package specialize

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
)

// sharedBody lowers a generic function to a shared one. An instruction without dependent types is specialized as usual.
//
// A dependent value or address becomes a place. Each value that is made has a slot of its own in the frame's memory,
// and a part of a value, or a value that is borrowed from memory, is just the place where it is.
type sharedBody struct {
	body
	generic     *ir.Function
	logical     func(*types.Type) *types.Type
	memory      *ir.Value
	offsets     *ir.Value
	bookkeeping []*ir.Inst // needed only if there is a slot
	paramSlots  map[*ir.Value]int
	coroutines  map[*ir.Value]*running
}

func (s *specializer) lowerBody(fn *ir.Function, logical func(*types.Type) *types.Type) {
	generic := fn.Origin.Func
	s.module.Source.Load(generic)
	if s.diags.HasErrors() {
		return
	}
	if len(generic.Blocks) == 0 {
		s.unsupported("calling the C function '%s'", generic.Name)
	}
	e, params := s.enter(fn)
	b := &sharedBody{generic: generic, logical: logical, paramSlots: map[*ir.Value]int{}, coroutines: map[*ir.Value]*running{}}
	b.cloner = ir.Cloner{Builder: *e.Builder, MapType: b.lowered, Hook: b.lower}
	b.emitter, b.facts = *e, s.findFacts(generic, logical)
	b.Builder = &b.cloner.Builder
	b.keepBooks(func() {
		b.memory, b.offsets = b.runtime("_openFrame", b.frame), b.word(b.frame, offsetsWord, s.place)
	})
	b.cloner.CloneBody(generic, params)
	if len(b.framePattern.parts) == 0 {
		for _, block := range fn.Blocks {
			block.Insts = slices.DeleteFunc(block.Insts, func(in *ir.Inst) bool { return slices.Contains(b.bookkeeping, in) })
		}
	}
}

func (b *sharedBody) keepBooks(emit func()) {
	start := len(b.Block.Insts)
	emit()
	b.bookkeeping = append(b.bookkeeping, b.Block.Insts[start:]...)
}

func (b *sharedBody) lowered(t *types.Type) *types.Type {
	if t = b.logical(t); t.HasParam() {
		return b.s.place
	}
	return t
}

func (b *sharedBody) typeOfValue(v *ir.Value) *types.Type { return b.logical(v.Type) }

func (b *sharedBody) isDependent(in *ir.Inst) bool {
	dependent := func(t *types.Type) bool { return t != nil && b.logical(t).HasParam() }
	value := func(v *ir.Value) bool { return dependent(v.Type) }
	return dependent(in.Type) || slices.ContainsFunc(in.Args, value) || slices.ContainsFunc(in.Results, value) ||
		in.Callee != nil && slices.ContainsFunc(in.Callee.TypeArgs, dependent)
}

// reserve adds a slot to the frame, and returns its index.
func (b *sharedBody) reserve(t *types.Type) int {
	index := b.s.derive(b.framePattern, t)
	b.framePattern.parts = append(b.framePattern.parts, int32(index))
	return len(b.framePattern.parts) - 1
}

func (b *sharedBody) slotAt(index int) *ir.Value {
	return b.offset(b.memory, b.word(b.offsets, index, b.s.module.Library.Int))
}

func (b *sharedBody) newSlot(t *types.Type) *ir.Value { return b.slotAt(b.reserve(t)) }

// outputFor says where an instruction is to put a value of the type, which may be nil.
func (b *sharedBody) outputFor(t *types.Type) output {
	if t != nil && t.HasParam() {
		return output{t, b.newSlot(t)}
	}
	return output{typ: t}
}

// produce binds the result to what fill puts in a place.
func (b *sharedBody) produce(in *ir.Inst, fill func(place *ir.Value)) {
	out := b.outputFor(b.typeOfValue(in.Result()))
	place := b.outputPlace(out)
	fill(place)
	b.replace(in, b.deliver(nil, place, out))
}

// project binds a result to what is in a place that outlives it.
func (b *sharedBody) project(result, place *ir.Value, mayChange bool) {
	switch t := b.typeOfValue(result); {
	case !t.HasParam():
		conventions := map[ir.Ownership]ir.Convention{ir.Owned: ir.PassOwned, ir.Address: ir.PassInout}
		place = b.read(place, t, conventions[result.Ownership])
	case mayChange && !result.IsAddress() && t.IsTrivial(): // nothing ties a trivial value to where it came from
		from := place
		place = b.newSlot(t)
		b.put(from, t, place)
	}
	b.cloner.Bind(result, place)
}

// put moves a value of the given type to a place.
func (e *emitter) put(v *ir.Value, t *types.Type, place *ir.Value) {
	switch {
	case !e.isPlace(v):
		e.Store(v, e.addressAt(place, v.Type))
	case t.IsClass() || t.Kind == types.KindBox || t.Primitive() == types.Pointer:
		e.Store(e.pointerIn(v), e.addressAt(place, e.s.place))
	default:
		e.runtime("_moveValue", e.record(t), v, place)
	}
}

const wordSize = 8

func (b *sharedBody) copyTo(from *ir.Value, t *types.Type, to *ir.Value) {
	if t.IsTrivial() {
		b.put(from, t, to)
	} else {
		b.runtime("_copyValue", b.record(t), from, to)
	}
}

func (b *sharedBody) fieldPlace(t *types.Type, base *ir.Value, index int) *ir.Value {
	if index == 0 && !t.IsClass() {
		return base
	}
	return b.runtime("_fieldPlace", b.record(t), base, b.int(index))
}

func (b *sharedBody) lower(in *ir.Inst) bool {
	b.noteSite(in)
	switch {
	case b.lowerControl(in):
	case !b.isDependent(in):
		if in.Op == ir.OpDestroy && b.arg(in).IsManaged() { // a place may point into it
			b.Emit(&ir.Inst{Op: ir.OpBuiltin, Builtin: ir.BuiltinKeepAlive, Args: []*ir.Value{b.arg(in)}})
		}
		return b.rewrite(in)
	case in.Op == ir.OpClosure:
		b.lowerClosure(in)
	case in.IsCall():
		b.lowerCall(in)
	case in.Op == ir.OpBuiltin:
		b.lowerBuiltin(in)
	case !b.lowerValue(in) && !b.lowerMemory(in) && !b.lowerReference(in):
		b.lowerDynamic(in)
	}
	return true
}

func (b *sharedBody) subject(in *ir.Inst) (*ir.Value, *types.Type) {
	return b.arg(in), b.typeOfValue(in.Args[0])
}

func (b *sharedBody) lowerValue(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpUndef, ir.OpAllocStack:
		b.replace(in, b.newSlot(b.typeOfValue(in.Result())))
	case ir.OpCopy:
		v, t := b.subject(in)
		b.produce(in, func(place *ir.Value) { b.copyTo(v, t, place) })
	case ir.OpDestroy:
		if v, t := b.subject(in); !t.IsTrivial() {
			b.runtime("_destroyValue", b.record(t), v)
		}
	case ir.OpAggregate, ir.OpEnum:
		b.lowerConstruction(in)
	case ir.OpField, ir.OpFieldAddr:
		v, t := b.placeOfSubject(in)
		b.project(in.Result(), b.fieldPlace(t, v, in.Index), !t.IsTrivial())
	case ir.OpDestructure:
		v, t := b.placeOfSubject(in)
		for i, result := range in.Results {
			b.project(result, b.fieldPlace(t, v, i), false)
		}
	case ir.OpPayload, ir.OpTakePayload, ir.OpPayloadAddr:
		v, t := b.placeOfSubject(in)
		if mayPackTag(t) && in.Op != ir.OpPayloadAddr {
			bits := b.newSlot(t)
			b.put(v, t, bits)
			b.runtime("_clearCase", b.record(t), bits)
			v = bits
		}
		b.project(in.Result(), v, !t.IsTrivial())
	default:
		return false
	}
	return true
}

// placeOfSubject is subject for an instruction that looks inside its argument. That is in a place even if it is static,
// which it can be where a same-type requirement gives one of its parts a dependent name.
func (b *sharedBody) placeOfSubject(in *ir.Inst) (*ir.Value, *types.Type) {
	v, t := b.subject(in)
	if !b.isPlace(v) {
		b.s.unsupported("a part of '%v' whose type is named through another type", t)
	}
	return v, t
}

func (b *sharedBody) lowerConstruction(in *ir.Inst) {
	t := b.typeOfValue(in.Result())
	if !t.HasParam() {
		b.s.unsupported("a part of '%v' whose type is named through another type", t)
	}
	b.produce(in, func(place *ir.Value) {
		for i, arg := range in.Args {
			b.put(b.cloner.Mapped(arg), b.typeOfValue(arg), b.fieldPlace(t, place, i))
		}
		if in.Op == ir.OpEnum {
			b.runtime("_setCase", b.record(t), place, b.int(in.Index))
		}
	})
}

func (b *sharedBody) lowerMemory(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpLoad:
		v, t := b.subject(in)
		b.produce(in, func(place *ir.Value) { b.copyTo(v, t, place) })
	case ir.OpTake:
		v, t := b.subject(in)
		b.produce(in, func(place *ir.Value) { b.put(v, t, place) })
	case ir.OpBorrow:
		b.project(in.Result(), b.arg(in), true)
	case ir.OpStore:
		v, t := b.subject(in)
		b.put(v, t, b.adapt(b.cloner.Mapped(in.Args[1]), ir.Param{Type: b.s.place}, nil))
	case ir.OpPointerAddr:
		b.project(in.Result(), b.pointerOf(b.arg(in)), false)
	case ir.OpAddrPointer:
		pointer := b.adapt(b.arg(in), ir.Param{Type: b.s.place}, nil)
		b.produce(in, func(place *ir.Value) { b.Store(pointer, b.addressAt(place, b.s.place)) })
	case ir.OpBeginAccess:
		address := b.addressAt(b.arg(in), b.s.module.Library.UInt8)
		b.cloner.Finish(in, &ir.Inst{Op: in.Op, Flags: in.Flags, Args: []*ir.Value{address}})
	default:
		return false
	}
	return true
}

// pointerOf gives the value of a pointer as a place.
func (b *sharedBody) pointerOf(v *ir.Value) *ir.Value {
	if b.isPlace(v) {
		return b.pointerIn(v)
	}
	return b.builtin(ir.BuiltinConvert, b.s.place, v)
}

func (b *sharedBody) lowerReference(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpAllocObject:
		b.allocate(in, b.int(0))
	case ir.OpDeallocPartial:
		v, t := b.subject(in)
		b.runtime("_abandonSharedObject", b.record(t), v)
	case ir.OpObjectField:
		v, t := b.placeOfSubject(in)
		b.project(in.Result(), b.fieldPlace(t, b.pointerIn(v), in.Index), false)
	case ir.OpAllocBox:
		t := b.typeOfValue(in.Result()).Elem()
		b.produce(in, func(box *ir.Value) {
			if contents := b.runtime("_allocateSharedBox", b.record(t), box); len(in.Args) > 0 {
				b.put(b.arg(in), t, contents)
			}
		})
	case ir.OpDeallocBox:
		b.runtime("_becomeBox", b.arg(in), b.record(types.Void))
		b.Destroy(b.read(b.arg(in), types.AnyObject, ir.PassOwned))
	case ir.OpBoxAddr:
		b.project(in.Result(), b.offset(b.pointerIn(b.arg(in)), b.int(objectHeaderSize)), false)
	case ir.OpRefCast, ir.OpMoveRefCast:
		b.lowerRefCast(in)
	case ir.OpWeaken, ir.OpStrengthen:
		b.lowerByLikeness(in)
	default:
		return false
	}
	return true
}

func (b *sharedBody) allocate(in *ir.Inst, tailBytes *ir.Value) {
	class := b.typeOfValue(in.Result())
	if isVariable(class) {
		b.s.unsupported("allocating a '%v'", class)
	}
	if class.HasParam() {
		b.s.allocated[b.s.shapeOfType(class)] = true
	}
	b.s.allocated[class] = true
	b.produce(in, func(place *ir.Value) { b.runtime("_allocateSharedObject", b.record(class), tailBytes, place) })
}

func (b *sharedBody) lowerRefCast(in *ir.Inst) {
	v := b.arg(in)
	if !b.isPlace(v) {
		place := b.newSlot(b.typeOfValue(in.Result()))
		if in.Op == ir.OpMoveRefCast {
			b.put(b.erase(v, types.AnyObject), nil, place)
		} else {
			b.Store(b.identity(v), b.addressAt(place, b.s.place))
		}
		v = place
	}
	b.project(in.Result(), v, false)
}

// lowerByLikeness runs the instruction on static types that have the representations of its dependent ones.
func (b *sharedBody) lowerByLikeness(in *ir.Inst) {
	out := *in
	out.Args, out.Results, out.Type = nil, nil, nil
	for _, arg := range in.Args {
		p := ir.Param{Type: b.s.likeness(b.typeOfValue(arg))}
		if in.Op == ir.OpWeaken {
			p.Type = b.s.likeness(b.typeOfValue(in.Result())).Elem()
		}
		if arg.IsAddress() {
			p.Convention = ir.PassInout
		}
		out.Args = append(out.Args, b.adapt(b.cloner.Mapped(arg), p, nil))
	}
	if in.Type != nil {
		out.Type = b.s.likeness(b.logical(in.Type))
	}
	if len(in.Results) == 0 {
		b.Emit(&out)
		return
	}
	t := b.typeOfValue(in.Result())
	like := b.s.likeness(t)
	if in.Op == ir.OpStrengthen {
		like = out.Args[0].Type.Elem()
	}
	v := b.Emit(&out, like).Result()
	b.replace(in, b.deliver(v, nil, b.outputFor(t)))
}

func (b *sharedBody) lowerControl(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpJump:
		b.lowerJump(in)
	case ir.OpSwitchEnum:
		if b.facts.taken(in) != nil || !b.isPlace(b.arg(in)) {
			return b.rewrite(in) || b.cloner.Finish(in, b.cloner.Prepare(in)) != nil
		}
		b.lowerSwitch(in)
	case ir.OpReturn, ir.OpThrow:
		b.lowerExit(in)
	case ir.OpUnwind:
		b.closeFrame()
		b.Do(ir.OpUnwind)
	case ir.OpEndCall, ir.OpAbortCall:
		if b.coroutines[in.Args[0]] == nil {
			return false
		}
		b.coroutines[in.Args[0]].end(&b.emitter, in.Op)
	case ir.OpYield:
		b.cloner.Finish(in, b.cloner.Prepare(in))
	default:
		return false
	}
	return true
}

func (b *sharedBody) closeFrame() {
	b.keepBooks(func() { b.runtime("_closeFrame", b.frame, b.memory) })
}

func (b *sharedBody) lowerExit(in *ir.Inst) {
	out, thrown := b.outputs()
	if in.Op == ir.OpThrow {
		out = thrown
	}
	v, t := b.subject(in)
	switch {
	case out.typ == nil:
		b.Do(ir.OpUnreachable)
		return
	case out.place != nil:
		b.put(v, t, out.place)
	default:
		v = b.adapt(v, ir.Param{Type: out.typ, Convention: ir.PassOwned}, nil)
	}
	b.closeFrame()
	b.leave(in.Op, v, out)
}

// lowerJump moves each dependent argument to its parameter's slot. An argument may be in another parameter's slot.
func (b *sharedBody) lowerJump(in *ir.Inst) {
	args, params := b.cloner.MappedAll(in.Args), in.Succs[0].Params
	var dependent []int
	for i, p := range params {
		if t := b.typeOfValue(p); t.HasParam() {
			dependent = append(dependent, i)
		} else {
			args[i] = b.adapt(args[i], ir.Param{Type: t, Convention: ir.PassOwned}, nil)
		}
	}
	for _, i := range dependent[min(1, len(dependent)):] {
		aside := b.newSlot(b.typeOfValue(params[i]))
		b.put(args[i], b.typeOfValue(params[i]), aside)
		args[i] = aside
	}
	for _, i := range dependent {
		t := b.typeOfValue(params[i])
		if _, ok := b.paramSlots[params[i]]; !ok {
			b.paramSlots[params[i]] = b.reserve(t)
		}
		slot := b.slotAt(b.paramSlots[params[i]])
		b.put(args[i], t, slot)
		args[i] = slot
	}
	b.Jump(b.cloner.MappedBlock(in.Succs[0]), args...)
}

func (b *sharedBody) lowerSwitch(in *ir.Inst) {
	v, t := b.subject(in)
	if len(in.Succs) == 0 {
		b.Do(ir.OpUnreachable)
		return
	}
	index, last := b.runtime("_caseAt", b.record(t), v), len(in.Succs)-1
	for i, succ := range in.Succs[:last] {
		b.fork(b.equal(index, b.int(in.Cases[i]))).Jump(b.cloner.MappedBlock(succ))
	}
	b.Jump(b.cloner.MappedBlock(in.Succs[last]))
}

func (b *sharedBody) lowerCall(in *ir.Inst) {
	args := b.cloner.MappedAll(in.Args)
	if in.Op == ir.OpBeginCall {
		wanted := ir.Param{Type: b.typeOfValue(in.Results[0])}
		if in.Results[0].IsAddress() {
			wanted.Convention = ir.PassInout
		}
		yielded, r := b.begin(b.targetOf(in, args), args, wanted)
		if b.coroutines[in.Results[1]] = r; b.isPlace(yielded) {
			b.project(in.Results[0], yielded, true)
		} else {
			b.cloner.Bind(in.Results[0], yielded)
		}
		return
	}
	var result, thrown output
	if in.Op == ir.OpCall {
		result = b.outputFor(b.typeOfValue(in.Result()))
	} else {
		result = b.outputFor(b.typeOfValue(in.Succs[0].Params[0]))
		if t := b.typeOfValue(in.Succs[1].Params[0]); !t.Is(types.KnownNever) {
			thrown = b.outputFor(t)
		}
	}
	onError := func(e *emitter, err *ir.Value) { e.Jump(b.cloner.MappedBlock(in.Succs[1]), err) }
	var v *ir.Value
	if in.Callee.Dispatch == ir.ViaValue && b.isPlace(args[0]) {
		v = b.apply(b.typeOfValue(in.Args[0]), args, result, thrown, onError)
	} else {
		v = b.invoke(b.targetOf(in, args), args, result, thrown, onError)
	}
	if in.Op == ir.OpCall {
		b.replace(in, v)
	} else {
		b.Jump(b.cloner.MappedBlock(in.Succs[0]), v)
	}
}

func (b *sharedBody) targetOf(in *ir.Inst, args []*ir.Value) target {
	if in.Callee.Dispatch == ir.ViaValue {
		return valueTarget(args[0].Type)
	}
	call := ir.Instance{Func: in.Callee.Func, TypeArgs: types.MapAll(in.Callee.TypeArgs, b.logical)}
	if in.Callee.Dispatch == ir.Direct || in.Callee.Dispatch == ir.ViaWitness {
		return b.target(call)
	}
	switch receiver := b.typeOfValue(in.Args[0]); {
	case !isContainer(receiver) && in.Callee.Dispatch == ir.ViaExistential: // a cast opens an object
		b.s.openClass(withoutMetatype(receiver).Nominal)
		e, class := b.with(b.dynamicClass(args[0], receiver))
		return e.target(opened(call, class))
	case !anyDependent(call.TypeArgs) && !receiver.HasParam():
		return plainTarget(b.concreteCallee(in.Callee, args))
	case in.Callee.Dispatch == ir.ViaClass:
		return b.overrideTarget(call, args[0], receiver)
	default:
		return b.openingTarget(call, receiver)
	}
}
