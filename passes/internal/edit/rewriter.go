// Package edit holds the tools that passes change functions with.
package edit

import (
	"slices"

	"swc/ir"
)

// Rewriter edits a function in sweeps. The IR has no use lists: a replacement is noted in a table, and each
// instruction picks it up when a sweep or Finish reaches it.
type Rewriter struct {
	ir.Builder
	replacements []*ir.Value
	old          []*ir.Inst
}

func NewRewriter(f *ir.Function) *Rewriter { return &Rewriter{Builder: ir.Builder{Func: f}} }

// Replace makes every use of old a use of replacement.
func (r *Rewriter) Replace(old, replacement *ir.Value) {
	if int(old.ID) >= len(r.replacements) {
		r.replacements = append(r.replacements, make([]*ir.Value, r.Func.NumValues()-len(r.replacements))...)
	}
	r.replacements[old.ID] = replacement
}

// Resolve gives the value that now stands for v.
func (r *Rewriter) Resolve(v *ir.Value) *ir.Value {
	last := v
	for int(last.ID) < len(r.replacements) && r.replacements[last.ID] != nil {
		last = r.replacements[last.ID]
	}
	for v != last {
		v, r.replacements[v.ID] = r.replacements[v.ID], last
	}
	return last
}

func (r *Rewriter) resolveArgs(in *ir.Inst) {
	for i, arg := range in.Args {
		in.Args[i] = r.Resolve(arg)
	}
}

// SweepBlock rebuilds a block. Each instruction goes to visit with its arguments resolved, and is dropped if visit
// returns true. What visit emits comes before the instruction. If visit ends the block, the rest is dropped.
func (r *Rewriter) SweepBlock(b *ir.Block, visit func(*ir.Inst) bool) {
	r.old = append(r.old[:0], b.Insts...)
	r.Block, b.Insts = b, b.Insts[:0]
	for _, in := range r.old {
		r.resolveArgs(in)
		r.Loc = in.Loc
		dropped := visit(in)
		if r.Block == nil {
			return
		}
		if !dropped {
			r.Keep(in)
		}
	}
}

// Keep appends an existing instruction, so that more can be emitted after it.
func (r *Rewriter) Keep(in *ir.Inst) { r.Block.Insts = append(r.Block.Insts, in) }

// Sweep visits the reachable blocks, each after those that dominate it, and drops the others.
func (r *Rewriter) Sweep(visit func(*ir.Inst) bool) {
	r.Func.Blocks = r.Func.ReversePostorder()
	for _, b := range r.Func.Blocks {
		r.SweepBlock(b, visit)
	}
}

// Finish applies the replacements everywhere.
func (r *Rewriter) Finish() {
	if len(r.replacements) > 0 {
		for in := range r.Func.Insts {
			r.resolveArgs(in)
		}
	}
}

// At runs emit with the Builder placed before the instruction at the given index. The block must not be in a sweep.
func (r *Rewriter) At(b *ir.Block, index int, emit func()) {
	rest, block, loc := slices.Clone(b.Insts[index:]), r.Block, r.Loc
	r.Block, r.Loc, b.Insts = b, rest[0].Loc, b.Insts[:index]
	emit()
	b.Insts = append(b.Insts, rest...)
	r.Block, r.Loc = block, loc
}

// SplitCriticalEdges makes sure that only jumps lead to a block with several predecessors.
// Every pass between erasing and restoring ownership keeps that true.
func SplitCriticalEdges(f *ir.Function) {
	f.Blocks = f.ReversePostorder()
	preds := f.Predecessors()
	for _, b := range f.Blocks {
		terminator := b.Terminator()
		for i, succ := range terminator.Succs {
			if terminator.Op != ir.OpJump && len(preds[succ.ID]) > 1 {
				edge := ir.Builder{Func: f, Block: f.NewBlock(), Loc: terminator.Loc}
				terminator.Succs[i] = edge.Block
				edge.Jump(succ)
			}
		}
	}
}

// Compact drops unreachable blocks, puts the rest in reverse postorder and numbers blocks and values afresh, so that
// side tables shrink with the function.
func Compact(f *ir.Function) {
	f.Blocks = f.ReversePostorder()
	f.Renumber()
}
