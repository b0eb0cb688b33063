// Package flow holds the checks that need a function's control flow. They run on raw IR, right after lowering, and
// replace its raw operations with ordinary ones.
package flow

import (
	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir"
)

// ReportReachable reports each ir.OpDiagnose in fn, whose blocks must all be reachable.
func ReportReachable(fn *ir.Function, diags *diag.List) {
	for _, b := range fn.Blocks {
		if end := b.Terminator(); end.Op == ir.OpDiagnose {
			diags.Errorf(source.At(end.Loc.Pos), "%s", end.Text)
			end.Op, end.Text = ir.OpUnreachable, ""
		}
	}
}
