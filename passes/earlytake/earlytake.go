// Package earlytake empties a variable as soon as its old value is sure to be overwritten unread. A value that is
// copied out, changed and stored back, as the payload of an enum has to be, is then unique and changes in place.
// Ownership must be erased.
package earlytake

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
)

const (
	maxClimb = 48  // bounds how many dominators a take is tried at
	maxSteps = 500 // and how many instructions it moves over in one of them
)

type mover struct {
	fn         *ir.Function
	memory     *analysis.Memory
	dominators *analysis.Dominators
	liveness   *analysis.Liveness
	fates      []analysis.Fate
	loadUses   map[*ir.Inst][]use
}

// Run moves the takes of every function.
func Run(m *ir.Module) {
	effects := analysis.NewEffects(m)
	for f := range analysis.Defined(m) {
		runOn(f, effects)
	}
}

func runOn(f *ir.Function, effects *analysis.Effects) {
	defer ir.Blame(f)
	used, loaded := make([]bool, f.NumValues()), make([]bool, f.NumValues())
	for in := range f.Insts {
		for _, arg := range in.Args {
			used[arg.ID] = true
		}
		if in.Op == ir.OpLoad && in.Result().IsManaged() {
			loaded[analysis.BaseOf(in.Args[0]).ID] = true
		}
	}
	// A value whose death can be seen is used by its keep_alive.
	isOverwrite := func(in *ir.Inst) bool {
		return in.Op == ir.OpTake && !used[in.Result().ID] && loaded[analysis.BaseOf(in.Args[0]).ID]
	}
	var m *mover
	for _, b := range f.ReversePostorder() {
		for _, take := range slices.Clone(b.Insts) {
			if !isOverwrite(take) {
				continue
			}
			if m == nil {
				m = &mover{fn: f, memory: effects.In(f), dominators: analysis.NewDominators(f), loadUses: findLoadUses(f)}
				m.liveness, m.fates = analysis.NewLiveness(m.dominators.Preds), analysis.Fates(f, m.dominators.Order)
			}
			i := slices.Index(b.Insts, take)
			if to, gains := m.earliest(analysis.Point{Block: b, Index: i}); gains {
				b.Insts = slices.Delete(b.Insts, i, i+1)
				to.Block.Insts = slices.Insert(to.Block.Insts, to.Index+1, take)
				m.reuse(take, to)
			}
		}
	}
}

// touches overlooks the reading of a trivial part, whose bits a take leaves as they are.
func (m *mover) touches(addr *ir.Value) func(*ir.Inst) bool {
	place := analysis.PlaceOf(addr)
	return func(in *ir.Inst) bool {
		return in == addr.Def || in.Op == ir.OpGlobalInit && in.Global == place.Global ||
			m.memory.Changes(in, place, analysis.Stores|analysis.Evicts|analysis.Shares)
	}
}

// earliest finds the instruction after which a take could come first, and whether it would pass a uniqueness check.
func (m *mover) earliest(at analysis.Point) (best analysis.Point, gains bool) {
	take := at.Block.Insts[at.Index]
	touches := m.touches(take.Args[0])
	b, insts := at.Block, at.Block.Insts[:at.Index]
	for range maxClimb {
		from := analysis.Point{Block: b, Index: len(insts) - 1}
		for from.Index >= 0 && len(insts)-from.Index < maxSteps && !touches(insts[from.Index]) {
			from.Index--
		}
		empty := m.liveness.Range(from, []analysis.Point{at})
		if from.Index == len(b.Insts)-1 || !m.alwaysReaches(empty, at, touches) ||
			empty.Any(func(in *ir.Inst) bool { return in != take && touches(in) }) {
			break
		}
		best, gains = from, empty.Any(m.memory.ChecksUniqueness)
		if from.Index >= 0 || b == m.fn.Entry() {
			break
		}
		b = m.dominators.Parent(b)
		insts = b.Insts
	}
	return best, gains
}

// alwaysReaches reports whether every path through a range ends at the given point, once, or else traps without
// touching the variable, as a message that shows it would.
func (m *mover) alwaysReaches(r analysis.Range, end analysis.Point, touches func(*ir.Inst) bool) bool {
	reaches := !r.In(end.Block).LiveOut()
	r.Deaths(func(at analysis.Point) { reaches = reaches && (at == end || m.failsWithout(at.Block, touches)) })
	return reaches
}

func (m *mover) failsWithout(start *ir.Block, touches func(*ir.Inst) bool) bool {
	blocks := []*ir.Block{start}
	for i := 0; i < len(blocks); i++ {
		if i == maxClimb || m.fates[blocks[i].ID] != analysis.Fails || slices.ContainsFunc(blocks[i].Insts, touches) {
			return false
		}
		blocks = append(blocks, blocks[i].Succs()...)
	}
	return true
}

// reuse lets what follows a moved take use its result in place of an earlier load of the same value.
func (m *mover) reuse(take *ir.Inst, after analysis.Point) {
	load, from := m.previousLoad(take.Args[0], after)
	if load == nil {
		return
	}
	place := analysis.PlaceOf(take.Args[0])
	changes := func(in *ir.Inst) bool {
		return in != take && m.memory.Changes(in, place, analysis.Stores|analysis.Evicts)
	}
	between := m.liveness.Range(from, []analysis.Point{{Block: after.Block, Index: after.Index + 1}})
	if between.In(after.Block).LiveOut() || between.Any(changes) {
		return
	}
	for _, u := range m.loadUses[load] {
		if u.inst.Args[u.arg].Def == load && m.dominators.Dominates(after.Block, u.block) &&
			(u.block != after.Block || slices.Contains(u.block.Insts[after.Index+1:], u.inst)) {
			u.inst.Args[u.arg] = take.Result()
		}
	}
}

type use struct {
	block *ir.Block
	inst  *ir.Inst
	arg   int
}

func findLoadUses(f *ir.Function) map[*ir.Inst][]use {
	uses := map[*ir.Inst][]use{}
	for _, b := range f.Blocks {
		for _, in := range b.Insts {
			for i, arg := range in.Args {
				if arg.DefinedBy(ir.OpLoad) && arg.IsManaged() {
					uses[arg.Def] = append(uses[arg.Def], use{b, in, i})
				}
			}
		}
	}
	return uses
}

func (m *mover) previousLoad(addr *ir.Value, at analysis.Point) (*ir.Inst, analysis.Point) {
	for range maxClimb {
		for ; at.Index >= 0; at.Index-- {
			if in := at.Block.Insts[at.Index]; in.Op == ir.OpLoad && in.Args[0] == addr {
				return in, at
			}
		}
		if at.Block == m.fn.Entry() {
			break
		}
		at.Block = m.dominators.Parent(at.Block)
		at.Index = len(at.Block.Insts) - 1
	}
	return nil, at
}
