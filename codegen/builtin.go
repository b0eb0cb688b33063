package codegen

import (
	"swc/codegen/llvm"
	"swc/ir"
	"swc/ir/types"
)

// builtin translates the operations that runtime/stdlib/Swift/Builtins.swift describes.
func (b *body) builtin(in *ir.Inst) value {
	t, v := b.subject(in)
	arg := func(i int) llvm.Value { return b.valueOf(in.Args[i])[0] }
	switch in.Builtin {
	case ir.BuiltinSelect:
		chosen := make(value, len(b.valueOf(in.Args[1])))
		for i := range chosen {
			chosen[i] = b.Select(v[0], b.valueOf(in.Args[1])[i], b.valueOf(in.Args[2])[i])
		}
		return b.copyValue(in.Result().Type, chosen)
	case ir.BuiltinLanewise:
		return b.lanewise(in)
	case ir.BuiltinUnlikely:
		return value{b.Overloaded("expect", llvm.I1, v[0], llvm.False)}

	case ir.BuiltinSizeOf:
		return value{llvm.Word(b.layouts.Of(in.Type).Size)}
	case ir.BuiltinStrideOf:
		return value{llvm.Word(b.layouts.Of(in.Type).Stride())}
	case ir.BuiltinAlignmentOf:
		return value{llvm.Word(b.layouts.Of(in.Type).Align)}
	case ir.BuiltinLayoutOf:
		return value{b.layoutRecord(in.Type)}
	case ir.BuiltinIsThreaded:
		if b.threaded {
			return value{llvm.True}
		}
		return value{llvm.False}

	case ir.BuiltinBitCast:
		if t.Kind == types.KindMetatype {
			t, v = rawPointer, value{b.descriptorOf(t, v)}
		}
		return b.copyValue(in.Result().Type, b.reinterpret(v, t, in.Result().Type))
	case ir.BuiltinOffset:
		return value{b.Index(v[0], arg(1), b.layouts.Of(in.Type).Stride())}
	case ir.BuiltinLoadRaw:
		return b.loadAligned(in.Result().Type, place{v[0], behindPointer}, 1)
	case ir.BuiltinStoreRaw:
		b.storeAligned(in.Args[1].Type, b.valueOf(in.Args[1]), place{v[0], behindPointer}, 1)
	case ir.BuiltinZeroed:
		return b.zeroed(in.Result().Type)
	case ir.BuiltinMoveBytes:
		b.Move(v[0], arg(1), arg(2), 1)
	case ir.BuiltinFillBytes:
		b.Fill(v[0], arg(1), arg(2))

	case ir.BuiltinAllocateWithTail:
		return value{b.newObjectWithTail(in.Result().Type, in.Type, v[0], in.Has(ir.OnStack))}
	case ir.BuiltinTailAddress:
		return value{b.Offset(v[0], b.layouts.TailOffset(t, in.Result().Type.Elem()))}
	case ir.BuiltinEmptyObject:
		return value{b.emptyObject(in.Result().Type)}
	case ir.BuiltinIsUnique:
		if in.Args[0].IsAddress() {
			v = b.load(t, b.placeOf(in.Args[0]))
		}
		return value{b.isUniqueReference(t, v[0])}
	case ir.BuiltinIdentity:
		if t.Kind == types.KindMetatype {
			return value{b.descriptorOf(t, v)}
		}
		return v[:1]
	case ir.BuiltinKeepAlive, ir.BuiltinExport:

	case ir.BuiltinTrapIf:
		if len(in.Args) == 1 {
			b.check(v[0], in.Loc, in.Text)
		} else {
			b.failIf(v[0], func() { b.trapShowing(in, in.Args[1:]) })
		}
	case ir.BuiltinTrap:
		b.trapShowing(in, in.Args)
	case ir.BuiltinTrapText:
		b.callRuntime("swc_trap_text", llvm.Void, b.position(in.Loc), v[0], arg(1))
	case ir.BuiltinCheckIndex:
		b.checkIndex(v[0], arg(1), in.Loc)

	case ir.BuiltinTypeName, ir.BuiltinQualifiedTypeName:
		if len(v) == 0 {
			return value{b.out.Text(t.Elem().Spelled(nameStyle(in)))}
		}
		return value{b.tableEntry(v[0], nameEntries[nameStyle(in)])}
	case ir.BuiltinIsSubclass:
		return value{b.inherits(v[0], arg(1))}
	case ir.BuiltinCaseIndex:
		return value{b.caseIndex(t, v)}
	case ir.BuiltinPlainCase:
		return b.plainCase(in.Result().Type, v[0])
	case ir.BuiltinLease:
		return value{llvm.Word(0)}
	case ir.BuiltinLeased:
		return v
	default:
		return value{b.arithmetic(in)}
	}
	return nil
}

func nameStyle(in *ir.Inst) types.Style {
	if in.Builtin == ir.BuiltinQualifiedTypeName {
		return types.Qualified
	}
	return types.Plain
}
