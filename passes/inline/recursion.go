package inline

import (
	"swc/ir"
	"swc/ir/analysis"
)

// maxUnrolledSize bounds a recursive function once it holds copies of itself.
const maxUnrolledSize = 120

// Unroll inlines each small function that calls itself into those calls, once, so that every other level of the
// recursion needs no call. It calls simplify on each function that it changes.
func Unroll(m *ir.Module, simplify func(*ir.Function)) {
	for f := range analysis.Defined(m) {
		if f.Library || f.Inline == ir.InlineNever || f.Limit != ir.NoLimit || f.Yields != nil {
			continue
		}
		calls := map[*ir.Inst]bool{}
		for in := range f.Insts {
			if analysis.IsDirectCall(in) && in.Callee.Func == f {
				calls[in] = true
			}
		}
		if len(calls) == 0 || sizeOf(f)*(len(calls)+1) > maxUnrolledSize {
			continue
		}
		original := &ir.Function{Params: f.Params, Result: f.Result, Thrown: f.Thrown}
		c := ir.Cloner{Builder: ir.Builder{Func: original, Block: original.NewBlock()}}
		c.CloneBody(f, c.Block.Params)
		for call := range calls {
			call.Callee = &ir.Callee{Func: original}
		}
		splice(f, calls)
		simplify(f)
	}
}
