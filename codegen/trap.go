package codegen

import (
	"swc/codegen/llvm"
	"swc/ir"
)

func (b *builder) trap(position llvm.Value, message string) {
	b.callRuntime("swc_trap", llvm.Void, position, b.out.Text(message))
}

type trapKey struct {
	position llvm.Value
	message  string
}

// check traps if failed is true. Checks that would say the same thing share their cold block.
func (b *body) check(failed llvm.Value, loc ir.Loc, message string) {
	from, next := b.Block, b.NewBlock()
	key := trapKey{b.position(loc), message}
	if b.Unchecked {
		key = trapKey{}
	}
	if b.traps[key] == nil {
		b.Block = b.NewBlock()
		b.traps[key] = b.Block
		if !b.Unchecked {
			b.trap(key.position, message)
		}
		b.Unreachable()
	}
	b.Block = from
	b.Branch(failed, b.traps[key], next)
	b.Block = next
}

func (b *body) checkIndex(index, count llvm.Value, loc ir.Loc) {
	b.If(b.Compare(llvm.AboveOrEqual, index, count), func() {
		if !b.Unchecked {
			b.callRuntime("swc_trap_index", llvm.Void, b.position(loc), index, count)
		}
		b.Unreachable()
	})
}
