package codegen

import (
	"slices"

	"swc/ir"
)

// Optimizing code takes LLVM far longer than running it a few times does. So LLVM leaves alone a function that
// provably runs only a few times and has no loop, and inlines nothing outside the loops of one that has.

// isNotWorthOptimizing reports whether each instruction of fn runs only a few times.
func (p *program) isNotWorthOptimizing(fn *ir.Function) bool {
	return p.seldom[fn] != nil && !hasLoop(fn)
}

// LLVM's optimizer takes quadratic time over the arms of a switch, which becomes a jump table without it too.
const maxOptimizedArms = 2000

func isHugeSwitch(fn *ir.Function) bool {
	return slices.ContainsFunc(fn.Blocks, func(b *ir.Block) bool { return len(b.Succs()) > maxOptimizedArms }) && !hasLoop(fn)
}

func hasLoop(fn *ir.Function) bool {
	seen := make([]bool, fn.NumBlocks())
	for _, block := range fn.ReversePostorder() { // also sees a loop that has several ways in
		seen[block.ID] = true
		if slices.ContainsFunc(block.Succs(), func(succ *ir.Block) bool { return seen[succ.ID] }) {
			return true
		}
	}
	return false
}

func (p *program) runsSeldom(block *ir.Block) bool {
	loops := p.seldom[block.Func]
	return loops != nil && loops.Depth(block) == 0
}
