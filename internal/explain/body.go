package explain

import (
	"slices"
	"sync"

	"swc/ir"
	"swc/ir/analysis"
)

// instruction is an instruction of the optimized program, with the body that it is in.
type instruction struct {
	*ir.Inst
	body *body
}

// body indexes an optimized function.
type body struct {
	*ir.Function
	points     map[*ir.Inst]analysis.Point
	uses       [][]ir.Use  // by value ID
	homes      []*ir.Block // by the ID of a block's parameter
	preds      [][]*ir.Block
	fates      []analysis.Fate
	dominators func() *analysis.Dominators
	// unplaced lists the instructions that have no position in the user's code, and so are charged to a caller.
	unplaced []instruction
	sites    []*site
}

func newBody(fn *ir.Function) *body {
	b := &body{Function: fn, points: map[*ir.Inst]analysis.Point{}, uses: make([][]ir.Use, fn.NumValues()),
		homes: make([]*ir.Block, fn.NumValues()), preds: fn.Predecessors(), fates: analysis.Fates(fn, fn.ReversePostorder())}
	b.dominators = sync.OnceValue(func() *analysis.Dominators { return analysis.NewDominators(fn) })
	for _, block := range fn.Blocks {
		for _, param := range block.Params {
			b.homes[param.ID] = block
		}
		for i, in := range block.Insts {
			b.points[in] = analysis.Point{Block: block, Index: i}
			for j, arg := range in.Args {
				b.uses[arg.ID] = append(b.uses[arg.ID], ir.Use{Inst: in, Arg: j})
			}
		}
	}
	return b
}

// failing reports whether the instruction runs only on the way to a trap.
func (in instruction) failing() bool {
	return in.body.fates[in.body.points[in.Inst].Block.ID] == analysis.Fails
}

// after returns a test of whether an instruction can run later than another, before v, if not nil, is defined anew.
func (b *body) after(first *ir.Inst, v *ir.Value) func(*ir.Inst) bool {
	from, reached := b.points[first], map[*ir.Block]bool{}
	var home *ir.Block
	if v != nil {
		if home = b.homes[v.ID]; v.Def != nil {
			home = b.points[v.Def].Block
		}
	}
	for queue := []*ir.Block{from.Block}; len(queue) > 0 && len(reached) < maxBlocksSearched; queue = queue[1:] {
		for _, succ := range queue[0].Succs() {
			if !reached[succ] && succ != home {
				reached[succ], queue = true, append(queue, succ)
			}
		}
	}
	return func(in *ir.Inst) bool {
		at := b.points[in]
		return reached[at.Block] || at.Block == from.Block && at.Index > from.Index
	}
}

// maxBlocksSearched keeps the time for one explanation bounded in a huge function.
const maxBlocksSearched = 1000

// isHeldAt reports whether a value, or what a local variable holds, is alive at an instruction.
func (b *body) isHeldAt(local *ir.Value, in *ir.Inst) bool {
	later := b.after(in, local)
	return slices.ContainsFunc(b.uses[local.ID], func(use ir.Use) bool { return later(use.Inst) })
}

// consumer is the use that ends the life of an owned value other than by destroying it. Its Inst is nil if there is none.
func (b *body) consumer(v *ir.Value) ir.Use {
	for _, use := range b.uses[v.ID] {
		if use.Inst.Op != ir.OpDestroy && (use.Inst.Consumes(use.Arg) || use.Inst.Has(ir.Lent)) {
			return use
		}
	}
	return ir.Use{}
}

// reaches reports whether control may get from one instruction, or from the entry if that is nil, to another without
// passing a barrier.
func (b *body) reaches(from, to *ir.Inst, barrier func(*ir.Inst) bool) bool {
	start := analysis.Point{Block: b.Entry(), Index: -1}
	if from != nil {
		start = b.points[from]
	}
	seen := map[*ir.Block]bool{}
	for queue := [][]*ir.Inst{start.Block.Insts[start.Index+1:]}; len(queue) > 0; queue = queue[1:] {
		for _, in := range queue[0] {
			if in == to || len(seen) > maxBlocksSearched {
				return true
			}
			if barrier(in) {
				break
			}
			for _, succ := range in.Succs {
				if !seen[succ] {
					seen[succ], queue = true, append(queue, succ.Insts)
				}
			}
		}
	}
	return false
}
