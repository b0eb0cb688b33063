package lower

import (
	"slices"

	"swc/ir"
)

// tidy removes the scaffolding of lowering: blocks that only continue their one predecessor, and unused values that
// nobody owns.
func tidy(fn *ir.Function) {
	mergeBlocks(fn)
	used := make([]bool, fn.NumValues())
	isUnused := func(in *ir.Inst) bool {
		if len(in.Results) != 1 || used[in.Result().ID] || in.Result().NeedsConsuming() || in.Effects()&^ir.Reads != 0 {
			return false
		}
		return in.Op.Info().Consumes == ir.ConsumesNone || !slices.ContainsFunc(in.Args, (*ir.Value).NeedsConsuming)
	}
	// Definitions dominate their uses, so going backwards meets every use first.
	for _, b := range slices.Backward(fn.Blocks) {
		for i, in := range slices.Backward(b.Insts) {
			if isUnused(in) {
				b.Insts[i] = nil
				continue
			}
			for _, arg := range in.Args {
				used[arg.ID] = true
			}
		}
		b.Insts = slices.DeleteFunc(b.Insts, func(in *ir.Inst) bool { return in == nil })
	}
}

func mergeBlocks(fn *ir.Function) {
	fn.Blocks = fn.ReversePostorder()
	preds := fn.Predecessors()
	replacements := make([]*ir.Value, fn.NumValues())
	substitute := func(insts []*ir.Inst) {
		for _, in := range insts {
			for i, arg := range in.Args {
				if replacement := replacements[arg.ID]; replacement != nil {
					in.Args[i] = replacement
				}
			}
		}
	}
	for _, b := range fn.Blocks {
		if b.Insts == nil {
			continue
		}
		substitute(b.Insts)
		for jump := b.Terminator(); jump.Op == ir.OpJump && len(preds[jump.Succs[0].ID]) == 1; jump = b.Terminator() {
			next := jump.Succs[0]
			for i, param := range next.Params {
				replacements[param.ID] = jump.Args[i]
			}
			substitute(next.Insts)
			b.Insts, next.Insts = append(b.Insts[:len(b.Insts)-1], next.Insts...), nil
		}
	}
	fn.Blocks = slices.DeleteFunc(fn.Blocks, func(b *ir.Block) bool { return b.Insts == nil })
}
