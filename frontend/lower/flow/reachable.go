// Package flow holds the checks that need a function's control flow. They run on raw IR, right after lowering, and
// replace its raw operations with ordinary ones.
package flow

import (
	"slices"

	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir"
)

// ReportReachable reports each ir.OpDiagnose in fn, whose blocks must all be reachable. One that control gets to only
// through the excused blocks traps instead.
func ReportReachable(fn *ir.Function, excused []*ir.Block, diags *diag.List) {
	reached := reachedWithout(fn, excused)
	for _, b := range fn.Blocks {
		end := b.Terminator()
		if end.Op != ir.OpDiagnose {
			continue
		}
		if reached[b.ID] {
			diags.Errorf(source.At(end.Loc.Pos), "%s", end.Text)
		} else {
			trap := &ir.Inst{Op: ir.OpBuiltin, Builtin: ir.BuiltinTrap, Text: "Fatal error: nothing follows 'assert(false)'", Loc: end.Loc}
			b.Insts = slices.Insert(b.Insts, len(b.Insts)-1, trap)
		}
		end.Op, end.Text = ir.OpUnreachable, ""
	}
}

// reachedWithout says for each block, by its ID, whether a path to its end avoids the given ones.
func reachedWithout(fn *ir.Function, avoided []*ir.Block) []bool {
	reached := make([]bool, fn.NumBlocks())
	for work := []*ir.Block{fn.Entry()}; len(work) > 0; {
		b := work[len(work)-1]
		if work = work[:len(work)-1]; !reached[b.ID] && !slices.Contains(avoided, b) {
			reached[b.ID], work = true, append(work, b.Succs()...)
		}
	}
	return reached
}
