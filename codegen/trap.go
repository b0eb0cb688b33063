package codegen

import (
	"slices"
	"strings"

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

// failIf gives a check a cold block of its own.
func (b *body) failIf(failed llvm.Value, trap func()) {
	b.If(failed, func() {
		if !b.Unchecked {
			trap()
		}
		b.Unreachable()
	})
}

func (b *body) checkIndex(index, count llvm.Value, loc ir.Loc) {
	b.failIf(b.Compare(llvm.AboveOrEqual, index, count), func() {
		b.callRuntime("swc_trap_index", llvm.Void, b.position(loc), index, count)
	})
}

// trapShowing traps with the instruction's message, in which each `_` stands for one of up to four integers.
func (b *body) trapShowing(in *ir.Inst, numbers []*ir.Value) {
	if len(numbers) == 0 {
		b.trap(b.position(in.Loc), in.Text)
		return
	}
	format, words := in.Text, slices.Repeat([]llvm.Value{llvm.Word(0)}, 4)
	for i, number := range numbers {
		signed, verb := number.Type.Primitive().IsSigned(), "%lu"
		if signed {
			verb = "%ld"
		}
		format, words[i] = strings.Replace(format, "_", verb, 1), b.Convert(b.valueOf(number)[0], llvm.I64, signed)
	}
	b.callRuntime("swc_trap_numbers", llvm.Void, append([]llvm.Value{b.position(in.Loc), b.out.Text(format)}, words...)...)
}
