package codegen

import (
	"slices"

	"swc/codegen/llvm"
	"swc/ir"
	"swc/ir/types"
)

// A weak or unowned reference points at the object itself, and keeps its memory but not its life.

func (b *builder) adjustWeak(object llvm.Value, direction adjustment) {
	b.If(b.Compare(llvm.NotEqual, object, llvm.Null), func() {
		address := b.Offset(object, stateOffset)
		switch {
		case direction == up:
			b.increase(address, int32Const(oneWeak), counts)
		case b.threaded:
			b.callRuntime("swc_release_weak_atomically", llvm.Void, object)
		default:
			state := b.Subtract(b.loadInternal(llvm.I32, address, counts), int32Const(oneWeak))
			b.storeInternal(state, address, counts)
			dead := b.Compare(llvm.Equal, b.loadInternal(llvm.I32, b.Offset(object, strongOffset), counts), int32Const(0))
			b.If(b.And(dead, b.Compare(llvm.Below, state, int32Const(oneWeak))), func() { b.callRuntime("swc_free", llvm.Void, object) })
		}
	})
}

// strengthen gives a strong reference: nil for a dead weak one, and a trap for a dead unowned one.
func (b *body) strengthen(t *types.Type, v value, loc ir.Loc) value {
	strong := slices.Clone(v)
	strong[0] = b.outline("strengthen", nil, llvm.Ptr, v[:1], func(b *builder, args []llvm.Value) {
		object := args[0]
		b.If(b.Compare(llvm.NotEqual, object, llvm.Null), func() {
			if b.threaded {
				b.Return(b.callRuntime("swc_strengthen_atomically", llvm.Ptr, object))
				return
			}
			count := b.loadInternal(llvm.I32, b.Offset(object, strongOffset), counts)
			b.If(b.Compare(llvm.Less, int32Const(0), count), func() {
				b.retain(object)
				b.Return(object)
			})
		})
		b.Return(llvm.Null)
	})
	if t.Kind == types.KindUnowned {
		b.check(b.Compare(llvm.NotEqual, strong[0], v[0]), loc,
			"Fatal error: Attempted to read an unowned reference but the object was already deallocated")
	}
	return strong
}
