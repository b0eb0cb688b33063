package explain

import (
	"cmp"
	"encoding/binary"
	"slices"

	"swc/internal/profile"
	"swc/internal/report"
	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// leaks groups the leaked cycles of a run by the lines that allocated them, the largest group first.
func (s *Study) leaks(run *Run) []*report.Leak {
	leaks := []*report.Leak{}
	if run.Heap == nil {
		return leaks
	}
	type origin struct{ site, kind int32 }
	byShape := map[string]*report.Leak{}
	var ring []origin
	var shape []byte
	for _, cycle := range run.Heap.Cycles() {
		// A ring of many objects from one site is told as one.
		ring, shape = ring[:0], shape[:0]
		for _, i := range cycle.Loop {
			if o := (origin{run.Heap.Objects[i].Site, run.Heap.Objects[i].Kind}); !slices.Contains(ring, o) {
				ring, shape = append(ring, o), binary.LittleEndian.AppendUint64(shape, uint64(o.site)<<32|uint64(o.kind))
			}
		}
		leak := byShape[string(shape)]
		if leak == nil {
			leak = s.describeCycle(run, mapped(ring, func(o origin) profile.Object { return profile.Object{Site: o.site, Kind: o.kind} }))
			if i := slices.IndexFunc(leaks, func(other *report.Leak) bool { return slices.Equal(other.Loop, leak.Loop) }); i >= 0 {
				leak = leaks[i]
			} else {
				leaks = append(leaks, leak)
			}
			byShape[string(shape)] = leak
		}
		leak.Cycles++
		for _, i := range slices.Concat(cycle.Members, cycle.Held) {
			leak.Objects, leak.Bytes = leak.Objects+1, leak.Bytes+run.Heap.Objects[i].Size
		}
	}
	slices.SortStableFunc(leaks, func(a, b *report.Leak) int { return cmp.Compare(b.Bytes, a.Bytes) })
	return leaks
}

func (s *Study) describeCycle(run *Run, loop []profile.Object) *report.Leak {
	leak := &report.Leak{}
	var links []string // the properties that can lead to the next object
	throughClosure := false
	for i, object := range loop {
		link, t := report.Link{}, run.Kinds[object.Kind]
		link.What = s.allocated(leaf{leafKey{subject: t}, instruction{Inst: &ir.Inst{}}})
		if object.Site > 0 {
			at := s.sites[object.Site-1]
			if link.Place = s.place(at.pos); s.machine.Allocated(at.Inst) == t {
				link.What = s.allocated(leaf{leafKey{subject: t}, at.instruction})
			}
		}
		leak.Loop = append(leak.Loop, link)
		for class := t; class != nil && class.IsClass() && s.isUsers(class.Nominal.Pos); class = class.Superclass() {
			for j, field := range analysis.InlineParts(class) {
				if s.canLeadTo(field, run.Kinds[loop[(i+1)%len(loop)].Kind]) {
					links = append(links, code(ir.PartName(class.Nominal.Name, class, j)))
					throughClosure = throughClosure || field.Contains(func(t *types.Type) bool { return t.Kind == types.KindFunction })
				}
			}
		}
	}
	leak.Fix = "make one reference `weak` or `unowned`"
	if throughClosure {
		leak.Fix += ", or capture the object with `[weak self]`"
	}
	if len(links) > 0 {
		leak.Fix += "; the cycle can run through " + listed(links, 4)
	}
	return leak
}

// canLeadTo reports whether a value of some type can directly hold a strong reference to an object.
func (s *Study) canLeadTo(t, object *types.Type) bool {
	switch {
	case t.IsClass():
		return object.IsSubclassOf(t)
	case t.Kind == types.KindBox:
		return t == object
	case t.Kind == types.KindFunction || t.Kind == types.KindExistential:
		return object.Kind == types.KindBox || slices.Contains(s.lifetimes.Hidden(t), object)
	case t.IsTrivial():
		return false
	}
	return slices.ContainsFunc(analysis.InlineParts(t), func(part *types.Type) bool { return s.canLeadTo(part, object) })
}
