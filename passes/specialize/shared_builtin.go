package specialize

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
)

var recordedFacts = map[ir.Builtin]int{
	ir.BuiltinSizeOf: sizeWord, ir.BuiltinStrideOf: strideWord, ir.BuiltinAlignmentOf: alignmentWord, ir.BuiltinKindOf: kindWord,
	ir.BuiltinFieldCount: fieldCountWord, ir.BuiltinCaseCount: caseCountWord, ir.BuiltinPackedBits: packedBitsWord,
	ir.BuiltinIsTrivial: isTrivialWord, ir.BuiltinIsImported: isImportedWord,
}

func (b *sharedBody) lowerBuiltin(in *ir.Inst) {
	if len(in.Results) == 1 && b.facts.of(in.Result()).known {
		b.rewriteBuiltin(in)
		return
	}
	if !b.lowerFact(in) && !b.lowerRawMemory(in) && !b.lowerObjectBuiltin(in) {
		b.lowerDynamic(in)
	}
}

func (b *sharedBody) fact(t *types.Type, word int) *ir.Value {
	return b.word(b.record(t), word, b.s.module.Library.Int)
}

func (b *sharedBody) lowerFact(in *ir.Inst) bool {
	t, truth := b.logical(in.Type), b.s.module.Library.Bool
	word, isRecorded := recordedFacts[in.Builtin]
	switch {
	case isRecorded && in.Result().Type == truth:
		return b.replace(in, b.builtin(ir.BuiltinNot, truth, b.equal(b.fact(t, word), b.int(0))))
	case isRecorded:
		return b.replace(in, b.fact(t, word))
	case in.Builtin == ir.BuiltinCheckRepresentable: // the library checks a run-time type
		return true
	case in.Builtin == ir.BuiltinSameType:
		return b.replace(in, b.equal(b.record(t.Args[0]), b.record(t.Args[1])))
	case in.Builtin == ir.BuiltinFits && !isContainer(t.Args[1]):
		return b.replace(in, b.runtime("_inherits", b.record(t.Args[0]), b.record(t.Args[1])))
	}
	return false
}

func (b *sharedBody) lowerRawMemory(in *ir.Inst) bool {
	args := b.cloner.MappedAll(in.Args)
	switch in.Builtin {
	case ir.BuiltinOffset:
		bytes := b.builtin(ir.BuiltinWrappingMultiply, args[1].Type, args[1], b.fact(b.logical(in.Type), strideWord))
		moved := b.offset(b.pointerOf(args[0]), bytes)
		b.produce(in, func(place *ir.Value) { b.Store(moved, b.addressAt(place, b.s.place)) })
	case ir.BuiltinLoadRaw:
		b.produce(in, func(place *ir.Value) { b.put(b.pointerOf(args[0]), b.typeOfValue(in.Result()), place) })
	case ir.BuiltinStoreRaw:
		b.put(b.bitsOf(args[1]), b.typeOfValue(in.Args[1]), b.pointerOf(args[0]))
	case ir.BuiltinMoveBytes:
		b.Emit(&ir.Inst{Op: in.Op, Builtin: in.Builtin, Args: []*ir.Value{b.pointerOf(args[0]), b.pointerOf(args[1]), args[2]}})
	case ir.BuiltinBitCast:
		var after cleanup
		from := b.adapt(args[0], ir.Param{Type: b.s.place}, &after)
		b.produce(in, func(place *ir.Value) { b.copyTo(from, b.typeOfValue(in.Result()), place) })
		after.run(&b.emitter)
	case ir.BuiltinKeepAlive: // destroying a dependent value is a call, which stays where it is
	default:
		return false
	}
	return true
}

// bitsOf gives the place of a trivial value.
func (b *sharedBody) bitsOf(v *ir.Value) *ir.Value {
	return b.adapt(v, ir.Param{Type: b.s.place}, &cleanup{})
}

func (b *sharedBody) lowerObjectBuiltin(in *ir.Inst) bool {
	s := b.s
	switch in.Builtin {
	case ir.BuiltinAllocateWithTail:
		element, count := b.logical(in.Type), b.arg(in)
		bytes := b.builtin(ir.BuiltinMultiply, count.Type, count, b.fact(element, strideWord))
		b.allocate(in, b.builtin(ir.BuiltinAdd, count.Type, bytes, b.fact(element, alignmentWord)))
	case ir.BuiltinTailAddress:
		object, class := b.subject(in)
		tail := b.runtime("_tailPlace", b.record(class), b.pointerIn(object), b.record(b.typeOfValue(in.Result()).Elem()))
		b.produce(in, func(place *ir.Value) { b.Store(tail, b.addressAt(place, s.place)) })
	case ir.BuiltinEmptyObject:
		b.produce(in, func(place *ir.Value) { b.runtime("_emptySharedObject", place) })
	case ir.BuiltinIsUnique:
		reference := b.addressAt(b.arg(in), s.module.Library.Optional.Of(types.AnyObject))
		b.replace(in, b.builtin(in.Builtin, s.module.Library.Bool, reference))
	case ir.BuiltinIdentity:
		b.replace(in, b.builtin(ir.BuiltinConvert, b.resultType(in), b.identityOf(in.Args[0])))
	case ir.BuiltinTypeName, ir.BuiltinQualifiedTypeName:
		b.replace(in, b.builtin(in.Builtin, b.resultType(in), b.builtin(ir.BuiltinBitCast, anyType, b.identityOf(in.Args[0]))))
	case ir.BuiltinIsSubclass:
		records := make([]*ir.Value, len(in.Args))
		for i, arg := range in.Args {
			s.openClass(b.generic.Generics.ClassOf(arg.Type.Elem()).Nominal)
			records[i] = b.runtime("_typeDescribed", b.identityOf(arg))
		}
		b.replace(in, b.runtime("_inherits", records...))
	default:
		return false
	}
	return true
}

func (b *sharedBody) identityOf(original *ir.Value) *ir.Value {
	v := b.cloner.Mapped(original)
	if !b.isPlace(v) {
		return b.identity(v)
	}
	return b.runtime("_identityAt", b.record(b.typeOfValue(original)), v)
}

// typesOf lists the types that an instruction works on, the one that matters most first.
func typesOf(in *ir.Inst) (list []*types.Type) {
	if in.Builtin == ir.BuiltinFits {
		return in.Type.Args
	}
	for _, v := range slices.Concat(in.Args, in.Results) {
		list = append(list, v.Type)
	}
	if in.Op == ir.OpCast {
		list[1] = list[1].Elem()
	}
	if in.Type != nil {
		list = append(list, in.Type)
	}
	return list
}

// lowerDynamic handles the instructions that are different code for each kind of type.
func (b *sharedBody) lowerDynamic(in *ir.Inst) {
	declared := typesOf(in)
	subjects := types.MapAll(declared, b.logical)
	if in.Builtin == ir.BuiltinVisitChildren || in.Builtin == ir.BuiltinVisitSuperclass {
		subjects = subjects[:1]
	}
	variable := slices.IndexFunc(subjects, isVariable)
	switch {
	case in.Op == ir.OpMetatype || in.Op == ir.OpTypeOf:
		b.lowerMetatype(in)
	case in.Op == ir.OpErase:
		b.lowerErase(in)
	case in.Builtin == ir.BuiltinVisitChildren && isContainer(subjects[0]):
		b.visitChildren(b.relaxedOperand(in, ir.PassBorrowed), b.cloner.Mapped(in.Args[1]))
	case in.Op == ir.OpCast && variable >= 0:
		b.dispatchCast(in, subjects[0], subjects[1])
	case in.Op == ir.OpCast || variable < 0 && expansionOf(in) != nil:
		b.expand(in, expansionOf(in))
	case variable >= 0:
		protocols := b.generic.Generics.Protocols(declared[variable])
		b.dispatchOn(in, subjects[variable], protocols, func(self *types.Type) bool { return appliesTo(in, self) })
	case in.Builtin == ir.BuiltinCaseIndex:
		b.replace(in, b.runtime("_caseAt", b.record(subjects[0]), b.arg(in)))
	case !slices.ContainsFunc(subjects, func(t *types.Type) bool { return t.HasParam() && t.Primitive() == types.NotPrimitive }):
		b.lowerByLikeness(in)
	default:
		b.s.unsupported("the operation '%v' on a '%v'", in.Op, subjects[0])
	}
}

// appliesTo reports whether an instruction that dispatches on a variable can find t behind it.
func appliesTo(in *ir.Inst, t *types.Type) bool {
	switch {
	case in.Builtin == ir.BuiltinCaseIndex:
		return t.IsEnum()
	case partsExpansion(in.Builtin) != nil:
		return hasParts(t)
	}
	return expansionOf(in) != nil || t.Primitive() != types.NotPrimitive
}

func (b *sharedBody) lowerMetatype(in *ir.Inst) {
	t := b.typeOfValue(in.Result())
	switch {
	case t.Kind != types.KindMetatype && isContainer(b.typeOfValue(in.Args[0])):
		b.replace(in, b.deliver(b.typeOf(b.relaxedOperand(in, ir.PassBorrowed), b.s.relax(t)), nil, b.outputFor(t)))
	case t.Kind != types.KindMetatype:
		b.s.unsupported("the dynamic type of a '%v'", b.typeOfValue(in.Args[0]))
	case !t.Elem().IsClass() && !isVariable(t.Elem()): // it takes no room
		b.replace(in, b.builtin(ir.BuiltinConvert, b.s.place, b.frame))
	case in.Op == ir.OpMetatype:
		b.produce(in, func(place *ir.Value) { b.runtime("_storeMetatype", b.record(t.Elem()), place) })
	default:
		b.produce(in, func(place *ir.Value) { b.runtime("_storeTypeOf", b.record(t.Elem()), b.arg(in), place) })
	}
}

// lowerErase always asks the run-time type first, because a static type must be erased as itself.
func (b *sharedBody) lowerErase(in *ir.Inst) {
	v, from := b.subject(in)
	result := b.typeOfValue(in.Result())
	to := b.s.relax(result)
	give := func(erased *ir.Value) { b.replace(in, b.deliver(erased, nil, b.outputFor(result))) }
	switch {
	case !from.HasParam() || isContainer(from):
		give(b.erase(b.relaxedOperand(in, ir.PassOwned), to))
	case !b.s.revealed[b.generic] && isMetatype(to) && isMetatype(from):
		b.dispatchOn(in, from.Elem(), nil, func(self *types.Type) bool { return mayFit(self, to.Elem()) })
	case !b.s.revealed[b.generic]:
		b.dispatchOn(in, from, nil, func(self *types.Type) bool { return mayFit(self, to) })
	case isMetatype(to):
		give(b.eraseStandIn(b.builtin(ir.BuiltinBitCast, anyType, b.identityOf(in.Args[0])), to))
	case from.IsClass():
		object := b.read(v, types.AnyObject, ir.PassOwned)
		give(b.eraseStandIn(object, to))
		b.Destroy(object)
	default:
		give(b.eraseExact(b.box(v, from), to))
	}
}

// mayFit reports whether a static type, or some types of a pattern, can be put in an existential.
func mayFit(t, existential *types.Type) bool {
	if !t.HasParam() {
		return fits(t, relaxed(existential))
	}
	fails := func(p *types.Protocol) bool { return !mayConform(t, p) }
	return !slices.ContainsFunc(existential.Protocols, fails) && (t.IsClass() || !existential.IsClassBound())
}
