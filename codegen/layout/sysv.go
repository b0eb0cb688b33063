package layout

import (
	"slices"

	"swc/ir/types"
)

// Class says where the System V ABI for x86-64 passes eight bytes of a value (section 3.2.3 of that document).
type Class uint8

const (
	NoClass Class = iota // only padding
	SSE
	X87   // the first eight bytes of a long double
	X87Up // and the rest
	General
	Memory
)

func (c Class) merge(other Class) Class {
	high, low := max(c, other), min(c, other)
	if low != NoClass && low != high && high < General {
		return Memory
	}
	return high
}

// Classify gives the class of each eight bytes of a value, or reports that the whole of it is passed in memory.
func (table *Table) Classify(t *types.Type) (classes []Class, inMemory bool) {
	size := table.Of(t).Size
	if size > 2*WordSize {
		return nil, true
	}
	classes = table.classesAt(t, 0)[:AlignUp(size, WordSize)/WordSize]
	if slices.Contains(classes, Memory) || len(classes) == 2 && classes[1] == X87Up && classes[0] != X87 {
		return nil, true
	}
	return classes, false
}

// classesAt classifies a part of a value that lies at the given offset in it.
func (table *Table) classesAt(t *types.Type, offset int) []Class {
	l, classes := table.Of(t), make([]Class, 2)
	include := func(part *types.Type, at int) {
		for i, class := range table.classesAt(part, at) {
			classes[i] = classes[i].merge(class)
		}
	}
	switch record := t.Record(); {
	case offset%l.Align != 0:
		classes[0] = Memory
	case record != nil && record.Overlay != nil:
		for _, member := range record.Overlay {
			include(member, offset)
		}
	case l.Fields != nil:
		for _, field := range l.Fields {
			include(field.Type, offset+field.Offset)
		}
	default:
		for _, piece := range l.Pieces {
			switch at := (offset + piece.Offset) / WordSize; piece.Scalar {
			case F80:
				classes[0], classes[1] = X87, X87Up
			case F16, F32, F64:
				classes[at] = classes[at].merge(SSE)
			default:
				classes[at] = General
			}
		}
	}
	if classes[1] == X87Up && classes[0] != X87 {
		classes[0] = Memory
	}
	return classes
}
