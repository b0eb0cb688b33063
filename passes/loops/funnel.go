package loops

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
)

// funnel gives each innermost loop one way in and one way back. A body that ends in an `if` has several.
func funnel(f *ir.Function) {
	dominators := analysis.NewDominators(f)
	nest := analysis.NewLoops(dominators)
	for _, l := range nest.All {
		if !l.Innermost {
			continue
		}
		var entries, latches []*ir.Block
		for _, pred := range dominators.Preds[l.Header.ID] {
			if nest.Contains(l, pred) {
				latches = append(latches, pred)
			} else {
				entries = append(entries, pred)
			}
		}
		mergeJumps(f, entries, l.Header)
		mergeJumps(f, latches, l.Header)
	}
	f.Blocks = f.ReversePostorder()
}

// mergeJumps leads the jumps of several blocks to their target through a new one, which takes the arguments that differ.
func mergeJumps(f *ir.Function, from []*ir.Block, to *ir.Block) {
	if len(from) < 2 {
		return
	}
	first := from[0].Terminator()
	merge, args, passed := f.NewBlock(), slices.Clone(first.Args), make([][]*ir.Value, len(from))
	for i, arg := range first.Args {
		if !slices.ContainsFunc(from, func(b *ir.Block) bool { return b.Terminator().Args[i] != arg }) {
			continue
		}
		args[i] = merge.AddParam(arg.Type)
		for j, b := range from {
			passed[j] = append(passed[j], b.Terminator().Args[i])
		}
	}
	for j, b := range from {
		b.Terminator().Succs[0], b.Terminator().Args = merge, passed[j]
	}
	(&ir.Builder{Func: f, Block: merge, Loc: first.Loc}).Jump(to, args...)
}
