package codegen

import (
	"fmt"
	"math"
	"slices"

	"swc/codegen/llvm"
	"swc/ir"
	"swc/ir/types"
)

// instruction translates one instruction, given those that follow it in its block.
func (b *body) instruction(in *ir.Inst, rest []*ir.Inst) {
	if in.Op == ir.OpStore && b.postponeStore(in) {
		return
	}
	if in.Effects() != ir.Pure || in.Op.Info().Terminator {
		b.finishRun()
	}
	if in.Op.Info().Terminator {
		b.terminator(in)
	} else {
		b.charging(in, func() { b.operation(in, rest) })
	}
}

func (b *body) operation(in *ir.Inst, rest []*ir.Inst) {
	switch {
	case in.Op == ir.OpBeginCall:
		b.beginCall(in)
	case in.Op == ir.OpBeginAccess:
		b.beginAccess(in, rest)
	case in.Op == ir.OpDestructure:
		for i, result := range in.Results {
			b.bind(result, b.field(in.Args[0].Type, b.valueOf(in.Args[0]), i))
		}
	case len(in.Results) == 0:
		b.effect(in)
	case in.Result().IsAddress():
		b.bindPlace(in.Result(), b.address(in))
	default:
		b.bind(in.Result(), b.result(in))
	}
}

// subject is the type and the value of the first argument, if there is one.
func (b *body) subject(in *ir.Inst) (*types.Type, value) {
	if len(in.Args) == 0 {
		return nil, nil
	}
	return in.Args[0].Type, b.valueOf(in.Args[0])
}

func unexpected(in *ir.Inst) string {
	if in.Op == ir.OpBuiltin {
		return fmt.Sprintf("the builtin %v has no place in specialized code", in.Builtin)
	}
	return fmt.Sprintf("%v has no place in specialized code", in.Op)
}

// effect translates an instruction without a result.
func (b *body) effect(in *ir.Inst) {
	switch t, v := b.subject(in); in.Op {
	case ir.OpBuiltin:
		b.builtin(in)
	case ir.OpCall:
		b.call(in, nil)
	case ir.OpDestroy:
		b.adjust(t, v, down)
	case ir.OpStore:
		b.store(t, v, b.placeOf(in.Args[1]))
		b.noteStored(in.Args[1])
	case ir.OpGlobalInit:
		b.initializeGlobal(in.Global, in.Loc)
	case ir.OpEndAccess:
		b.endAccess(v)
	case ir.OpDeallocPartial:
		b.deallocatePartial(t, v[0])
	case ir.OpDeallocBox:
		b.deallocate(v[0])
	case ir.OpEndCall:
		b.endCall(in, llvm.False)
	case ir.OpAbortCall:
		b.endCall(in, llvm.True)
	default:
		panic(unexpected(in))
	}
}

// address translates an instruction whose result is an address.
func (b *body) address(in *ir.Inst) place {
	result := in.Result().Type
	switch t, v := b.subject(in); in.Op {
	case ir.OpAllocStack:
		return b.temporary(result)
	case ir.OpUndef:
		return place{llvm.Undef(llvm.Ptr), anywhere}
	case ir.OpFieldAddr:
		return b.within(b.placeOf(in.Args[0]), b.layouts.Of(t).Fields[in.Index].Offset)
	case ir.OpPayloadAddr:
		return b.placeOf(in.Args[0])
	case ir.OpPointerAddr:
		return place{v[0], pointee(in.Args[0], result)}
	case ir.OpGlobalAddr:
		return b.global(in.Global).place
	case ir.OpObjectField:
		return b.objectField(t, v[0], in.Index)
	case ir.OpBoxAddr:
		return b.objectField(t, v[0], 0)
	case ir.OpUnwrapAddr:
		return b.unwrapPlace(t, b.placeOf(in.Args[0]), result)
	}
	panic(unexpected(in))
}

// result translates an instruction whose result is one value.
func (b *body) result(in *ir.Inst) value {
	result := in.Result().Type
	switch t, v := b.subject(in); in.Op {
	case ir.OpInt, ir.OpFloat:
		return value{llvm.Const(b.partsOf(result)[0], constantBits(in))}
	case ir.OpLiteral:
		return value{llvm.Nearest(b.partsOf(result)[0], ir.ExactFloat(in.Text))}
	case ir.OpText:
		return value{b.out.Text(in.Text)}
	case ir.OpMetatype:
		if b.layouts.Of(result).Size == 0 {
			return nil
		}
		return value{b.descriptor(result.Elem())}
	case ir.OpUndef:
		return b.undefinedValue(result)
	case ir.OpBuiltin:
		return b.builtin(in)

	case ir.OpCopy:
		return b.copyValue(t, v)
	case ir.OpAggregate:
		return b.aggregate(result, b.valuesOf(in.Args))
	case ir.OpField:
		return b.part(t, result, b.field(t, v, in.Index))
	case ir.OpEnum:
		return b.makeEnum(result, in.Index, v)
	case ir.OpPayload:
		return b.part(t, result, b.payload(t, v, in.Index))
	case ir.OpTakePayload:
		return b.payload(t, v, in.Index)

	case ir.OpLoad:
		return b.copyValue(t, b.view(t, b.placeOf(in.Args[0])))
	case ir.OpBorrow:
		if t.IsTrivial() || in.Has(ir.Modify) { // no rule of ownership keeps a trivial value from outliving its place
			return b.load(t, b.placeOf(in.Args[0]))
		}
		return b.view(t, b.placeOf(in.Args[0]))
	case ir.OpTake:
		return b.load(t, b.placeOf(in.Args[0]))
	case ir.OpAddrPointer, ir.OpRefCast, ir.OpMoveRefCast:
		return v[:len(b.partsOf(result))]

	case ir.OpAllocObject:
		return value{b.newObject(result, in.Has(ir.OnStack))}
	case ir.OpAllocBox:
		if t == nil {
			return value{b.newObject(result, in.Has(ir.OnStack))}
		}
		return value{b.newBox(result, v, in.Has(ir.OnStack))}
	case ir.OpWeaken:
		return b.copyValue(result, slices.Clone(v))
	case ir.OpStrengthen:
		return b.strengthen(t, v, in.Loc)

	case ir.OpErase:
		return b.erase(t, v, result, in.Has(ir.OnStack))
	case ir.OpUnwrap:
		return b.part(t, result, b.unwrap(t, v, result))
	case ir.OpTypeOf:
		if b.layouts.Of(result).Size == 0 {
			return nil
		}
		return value{b.dynamicType(t, v)}
	case ir.OpHolds, ir.OpIsClass:
		return value{b.Compare(llvm.Equal, b.descriptorOf(t, v), b.descriptor(in.Type))}
	case ir.OpGlobalReady:
		return value{b.isReady(b.global(in.Global))}
	case ir.OpIsSubclass:
		return value{b.isSubclass(b.descriptorOf(t, v), in.Type)}

	case ir.OpClosure:
		return b.closure(in)
	case ir.OpCall:
		return b.call(in, nil).result
	}
	panic(unexpected(in))
}

// constantBits is how the result of OpInt or OpFloat lies in memory.
func constantBits(in *ir.Inst) uint64 {
	if in.Op == ir.OpFloat && in.Result().Type.Primitive() == types.Float32 {
		return uint64(math.Float32bits(float32(math.Float64frombits(in.Bits))))
	}
	return in.Bits
}
