package analysis

import "swc/ir"

// Memory answers questions about the memory that one function works on.
type Memory struct {
	*Effects
	captured []Place            // what its closures capture by address
	exposed  map[*ir.Value]bool // the bases of addresses that it turns into pointers
}

func (e *Effects) In(f *ir.Function) *Memory {
	m := &Memory{Effects: e, exposed: map[*ir.Value]bool{}}
	for in := range f.Insts {
		switch in.Op {
		case ir.OpAddrPointer:
			m.exposed[BaseOf(in.Args[0])] = true
		case ir.OpClosure:
			directWrites(in, func(p Place, _ Change) { m.captured = append(m.captured, p) })
		}
	}
	return m
}

// Changes reports whether an instruction can make one of the given changes to a place.
func (m *Memory) Changes(in *ir.Inst, p Place, change Change) (changes bool) {
	if in.Effects()&^ir.Traps == ir.Pure || in.Op == ir.OpLoad && change&Shares == 0 {
		return false
	}
	direct := func(w Place, how Change) { changes = changes || m.affects(w, how, p, change) }
	directWrites(in, direct)
	if in.Effects()&ir.RunsCode != 0 {
		for _, w := range m.captured {
			direct(w, anyChange)
		}
	}
	if changes || m.isPrivate(p) {
		return changes
	}
	m.codeRun(in, func(s *summary) { changes = changes || m.mayConflict(s, write{p.Region, change}) })
	return changes || in.Op == ir.OpYield
}

func (m *Memory) isPrivate(p Place) bool { return p.Kind == InSlot && !m.exposed[p.Base] }

func (m *Memory) affects(w Place, how Change, p Place, change Change) bool {
	switch {
	case w.Base == p.Base:
		return how&change != 0 && w.Path.overlaps(p.Path)
	case m.isPrivate(w) || m.isPrivate(p) || w.Kind == InSlot && p.Kind != AtPointer || p.Kind == InSlot &&
		w.Kind != AtPointer:
		return false
	}
	return m.conflict(write{w.Region, how}, write{p.Region, change})
}
