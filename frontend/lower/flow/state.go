package flow

import (
	"slices"

	"swc/ir"
)

// status says which of the two things a cell may be on the paths to some point.
type status uint8

const (
	empty status = 1 << iota
	full
	either = empty | full
)

// state has a status for each cell.
type state []status

// of joins the cells of a part: full or empty only if all of them surely are. Nothing at all counts as full.
func (s state) of(p *part) status {
	if p.first == p.end {
		return full
	}
	var joined status
	for _, cell := range s[p.first:p.end] {
		joined |= cell
	}
	return joined
}

// written is the part whose cells a raw instruction sets, and what it sets them to.
func (t *Tracker) written(in *ir.Inst) (parts []*part, to status) {
	switch in.Op {
	case ir.OpAssign:
		switch p, exact := t.locate(in.Args[1]); {
		case p.isObject():
			return []*part{p.held}, full
		case exact:
			return []*part{p}, full
		}
	case ir.OpMoveOut:
		p, _ := t.locate(in.Args[0])
		return []*part{p}, empty
	case ir.OpEndSuperInit:
		return t.roots[in.Args[1]].withSlot(), full
	case ir.OpBeginSuperInit, ir.OpAbandon:
		return t.roots[in.Args[0]].withSlot(), empty
	}
	return nil, 0
}

func (p *part) withSlot() []*part {
	if p.held != nil {
		return []*part{p, p.held}
	}
	return []*part{p}
}

// replay calls visit, unless it is nil, with the state before each instruction, and returns the state after the last.
func (t *Tracker) replay(insts []*ir.Inst, entry state, visit func(*ir.Inst, state)) state {
	s := slices.Clone(entry)
	for _, in := range insts {
		parts, to := t.written(in)
		if visit != nil {
			visit(in, s)
		}
		for _, p := range parts {
			for cell := p.first; cell < p.end; cell++ {
				s[cell] = to
			}
		}
	}
	return s
}

// solve gives the state on entry to each block, by its ID.
func (t *Tracker) solve(fn *ir.Function) []state {
	entries := make([]state, fn.NumBlocks())
	for _, b := range fn.Blocks {
		entries[b.ID] = make(state, len(t.cells))
	}
	for i, cell := range t.cells {
		entries[fn.Entry().ID][i] = empty
		if cell.Kind == Inout {
			entries[fn.Entry().ID][i] = full
		}
	}
	for changed := true; changed; {
		changed = false
		for _, b := range fn.Blocks {
			exit := t.replay(b.Insts, entries[b.ID], nil)
			for _, succ := range b.Succs() {
				for cell, before := range entries[succ.ID] {
					entries[succ.ID][cell] |= exit[cell]
					changed = changed || entries[succ.ID][cell] != before
				}
			}
		}
	}
	return entries
}

// decideFirstTest turns the first branch on ir.OpIsInitialized into a jump, and reports whether there was one. The later
// ones depend on what the chosen side initializes.
func (t *Tracker) decideFirstTest(fn *ir.Function) bool {
	for _, b := range fn.Blocks {
		i := slices.IndexFunc(b.Insts, func(in *ir.Inst) bool { return in.Op == ir.OpIsInitialized })
		if i < 0 {
			continue
		}
		branch, taken := b.Terminator(), 1
		if t.replay(b.Insts[:i], t.solve(fn)[b.ID], nil).of(t.roots[b.Insts[i].Args[0]]) == full {
			taken = 0
		}
		branch.Op, branch.Args, branch.Succs = ir.OpJump, nil, branch.Succs[taken:taken+1]
		b.Insts = slices.Delete(b.Insts, i, i+1)
		return true
	}
	return false
}
