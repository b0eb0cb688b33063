package shared

import (
	"swc/ir"
	"swc/ir/types"
)

var recordedFacts = map[ir.Builtin]int{
	ir.BuiltinSizeOf: sizeWord, ir.BuiltinStrideOf: strideWord, ir.BuiltinAlignmentOf: alignmentWord, ir.BuiltinKindOf: kindWord,
	ir.BuiltinFieldCount: fieldCountWord, ir.BuiltinCaseCount: caseCountWord, ir.BuiltinPackedBits: packedBitsWord,
	ir.BuiltinIsTrivial: isTrivialWord, ir.BuiltinIsImported: isImportedWord,
}

func (b *body) lowerBuiltin(in *ir.Inst) {
	if len(in.Results) == 1 && b.static.Facts.Of(in.Result()).Known {
		b.static.RewriteBuiltin(in)
		return
	}
	if in.Builtin == ir.BuiltinTrapIf && b.static.RewriteBuiltin(in) {
		return
	}
	if !b.lowerFact(in) && !b.lowerRawMemory(in) && !b.lowerObjectBuiltin(in) {
		b.lowerDynamic(in)
	}
}

func (b *body) fact(t *types.Type, word int) *ir.Value {
	return b.word(b.record(t), word, b.s.Module.Library.Int)
}

func (b *body) lowerFact(in *ir.Inst) bool {
	t, truth := b.logical(in.Type), b.s.Module.Library.Bool
	word, isRecorded := recordedFacts[in.Builtin]
	switch {
	case isRecorded && in.Result().Type == truth:
		return b.replace(in, b.Builtin(ir.BuiltinNot, truth, b.Equal(b.fact(t, word), b.Integer(0))))
	case in.Builtin == ir.BuiltinKindOf:
		return b.replace(in, b.Builtin(ir.BuiltinPlainCase, in.Result().Type, b.fact(t, word)))
	case isRecorded:
		return b.replace(in, b.fact(t, word))
	case in.Builtin == ir.BuiltinCheckRepresentable: // the library checks a run-time type
		return true
	case in.Builtin == ir.BuiltinConjure:
		b.s.Conjure(t)
		if !b.s.conjures { // a variable may stand for any active type
			b.s.conjures = true
			b.s.active.Each(b.s.Conjure)
		}
		return true
	case in.Builtin == ir.BuiltinSameType:
		return b.replace(in, b.Equal(b.record(t.Args[0]), b.record(t.Args[1])))
	case in.Builtin == ir.BuiltinFits && !t.Args[1].IsContainer():
		return b.replace(in, b.runtime("_inherits", b.record(t.Args[0]), b.record(t.Args[1])))
	}
	return false
}

func (b *body) lowerRawMemory(in *ir.Inst) bool {
	args := b.cloner.MappedAll(in.Args)
	switch in.Builtin {
	case ir.BuiltinOffset:
		bytes := b.Builtin(ir.BuiltinWrappingMultiply, args[1].Type, args[1], b.fact(b.logical(in.Type), strideWord))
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
func (b *body) bitsOf(v *ir.Value) *ir.Value {
	return b.adapt(v, ir.Param{Type: b.s.place}, &cleanup{})
}

func (b *body) lowerObjectBuiltin(in *ir.Inst) bool {
	s := b.s
	switch in.Builtin {
	case ir.BuiltinAllocateWithTail:
		element, count := b.logical(in.Type), b.arg(in)
		bytes := b.Builtin(ir.BuiltinMultiply, count.Type, count, b.fact(element, strideWord))
		b.allocate(in, b.Builtin(ir.BuiltinAdd, count.Type, bytes, b.fact(element, alignmentWord)))
	case ir.BuiltinTailAddress:
		object, class := b.subject(in)
		tail := b.runtime("_tailPlace", b.record(class), b.pointerIn(object), b.record(b.typeOfValue(in.Result()).Elem()))
		b.produce(in, func(place *ir.Value) { b.Store(tail, b.addressAt(place, s.place)) })
	case ir.BuiltinEmptyObject:
		b.produce(in, func(place *ir.Value) { b.runtime("_emptySharedObject", place) })
	case ir.BuiltinIsUnique:
		reference := b.addressAt(b.arg(in), s.Module.Library.Optional.Of(types.AnyObject))
		b.replace(in, b.Builtin(in.Builtin, s.Module.Library.Bool, reference))
	case ir.BuiltinIdentity:
		b.replace(in, b.Builtin(ir.BuiltinConvert, b.static.ResultType(in), b.identityOf(in.Args[0])))
	case ir.BuiltinTypeName, ir.BuiltinQualifiedTypeName:
		b.replace(in, b.Builtin(in.Builtin, b.static.ResultType(in), b.Builtin(ir.BuiltinBitCast, types.AnyType, b.identityOf(in.Args[0]))))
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

func (b *body) identityOf(original *ir.Value) *ir.Value {
	v := b.cloner.Mapped(original)
	if !b.isPlace(v) {
		return b.identity(v)
	}
	return b.runtime("_identityAt", b.record(b.typeOfValue(original)), v)
}
