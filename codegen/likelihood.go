package codegen

import (
	"slices"

	"swc/codegen/llvm"
	"swc/ir"
)

// A choice between two values normally becomes a conditional move, which no data can make the processor mispredict.
// That is wrong for `if a[j] < a[best] { best = j }`: each round would wait for the last one's load, although `best`
// seldom changes.

// likelihood gives the weights of a branch that keeps or replaces such a running best, or nil.
func (b *body) likelihood(branch *ir.Inst) llvm.Note {
	for kept, succ := range branch.Succs {
		keep, replace := succ.Insts[0], branch.Succs[1-kept].Insts[0]
		if !b.Optimize || keep.Op != ir.OpJump || replace.Op != ir.OpJump || keep.Succs[0] != replace.Succs[0] {
			return nil
		}
		for i, best := range keep.Args {
			if best.Def == nil && !derivesFrom(replace.Args[i], best, maxDerivation) && loadsThrough(branch.Args[0], best, maxDerivation) {
				weights := [2]int{1, 1}
				weights[kept] = 1000
				return b.out.Note("prof", "branch_weights", int32Const(weights[0]), int32Const(weights[1]))
			}
		}
	}
	return nil
}

const maxDerivation = 8

func derivesFrom(v, origin *ir.Value, depth int) bool {
	return v == origin || depth > 0 && v.Def != nil &&
		slices.ContainsFunc(v.Def.Args, func(arg *ir.Value) bool { return derivesFrom(arg, origin, depth-1) })
}

// loadsThrough reports whether v is computed from memory at an address that depends on index.
func loadsThrough(v, index *ir.Value, depth int) bool {
	if v.DefinedBy(ir.OpLoad) {
		return !index.IsAddress() && !index.IsManaged() && derivesFrom(v, index, depth)
	}
	return depth > 0 && v.DefinedBy(ir.OpBuiltin) &&
		slices.ContainsFunc(v.Def.Args, func(arg *ir.Value) bool { return loadsThrough(arg, index, depth-1) })
}
