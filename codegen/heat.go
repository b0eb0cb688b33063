package codegen

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
)

// Optimizing code takes LLVM far longer than running it a few times does. So LLVM leaves alone a function that
// provably runs only a few times and has no loop, and inlines nothing outside the loops of one that has.
const fewRuns = 1000

// findSeldom finds the functions that run at most fewRuns times.
func (p *program) findSeldom() {
	order := analysis.BottomUp(p.source)
	runs := map[*ir.Function]int{p.source.Main: 1}
	var often []*ir.Function
	for _, deinit := range p.source.Tables.Deinits {
		often = append(often, deinit.Func)
	}
	p.seldom = map[*ir.Function]*analysis.Loops{}
	for _, fn := range slices.Backward(order) {
		if runs[fn] > fewRuns {
			often = append(often, fn)
		}
		loops := analysis.NewLoops(analysis.NewDominators(fn))
		p.seldom[fn] = loops
		for _, block := range fn.Blocks {
			for _, in := range block.Insts {
				for target := range analysis.Targets(in) {
					_, recursive := p.seldom[target]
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
		if often = often[:len(often)-1]; p.seldom[fn] == nil {
			continue
		}
		delete(p.seldom, fn)
		for in := range fn.Insts {
			if in.Op != ir.OpGlobalInit {
				often = slices.AppendSeq(often, analysis.Targets(in))
			}
		}
	}
}

// isNotWorthOptimizing reports whether each instruction of fn runs only a few times.
func (p *program) isNotWorthOptimizing(fn *ir.Function) bool {
	if p.seldom[fn] == nil {
		return false
	}
	seen := make([]bool, fn.NumBlocks())
	for _, block := range fn.ReversePostorder() { // also sees a loop that has several ways in
		seen[block.ID] = true
		if slices.ContainsFunc(block.Succs(), func(succ *ir.Block) bool { return seen[succ.ID] }) {
			return false
		}
	}
	return true
}

func (p *program) runsSeldom(block *ir.Block) bool {
	loops := p.seldom[block.Func]
	return loops != nil && loops.Depth(block) == 0
}
