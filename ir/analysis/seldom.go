package analysis

import (
	"slices"

	"swc/ir"
)

const fewRuns = 1000

// Seldom finds the functions that run at most fewRuns times, and gives the loops of each.
func Seldom(m *ir.Module) map[*ir.Function]*Loops {
	order := BottomUp(m)
	runs := map[*ir.Function]int{m.Main: 1}
	var often []*ir.Function
	for _, deinit := range m.Tables.Deinits {
		often = append(often, deinit.Func)
	}
	seldom := map[*ir.Function]*Loops{}
	for _, fn := range slices.Backward(order) {
		if runs[fn] > fewRuns {
			often = append(often, fn)
		}
		loops := NewLoops(NewDominators(fn))
		seldom[fn] = loops
		for _, block := range fn.Blocks {
			for _, in := range block.Insts {
				for target := range Targets(in) {
					_, recursive := seldom[target]
					if in.Op == ir.OpGlobalInit {
						runs[target] = 1
					} else if recursive || in.Op == ir.OpClosure || loops.Depth(block) > 0 {
						often = append(often, target)
					} else {
						runs[target] = min(runs[target]+runs[fn], fewRuns+1)
					}
				}
			}
		}
	}
	for len(often) > 0 {
		fn := often[len(often)-1]
		if often = often[:len(often)-1]; seldom[fn] == nil {
			continue
		}
		delete(seldom, fn)
		for in := range fn.Insts {
			if in.Op != ir.OpGlobalInit {
				often = slices.AppendSeq(often, Targets(in))
			}
		}
	}
	return seldom
}
