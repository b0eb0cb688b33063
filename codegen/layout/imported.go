package layout

import "swc/ir/types"

// imported lays out a struct from C, which keeps its tail padding to itself and may be packed.
func (table *Table) imported(t *types.Type, record *types.Record) *Layout {
	l := &Layout{Size: record.Size, Align: record.Align}
	for i, offset := range record.Offsets {
		part := table.Of(t.FieldType(i))
		l.Fields = append(l.Fields, Field{Type: t.FieldType(i), Offset: offset, First: len(l.Pieces), End: len(l.Pieces) + len(part.Pieces)})
		for _, p := range part.Pieces {
			p.Offset += offset
			l.Pieces = append(l.Pieces, p)
		}
		if part.niche.count > l.niche.count {
			l.niche = part.niche
			l.niche.Offset += offset
		}
		l.InMemory = l.InMemory || part.InMemory
	}
	l.chooseHome()
	return l
}

// IsMisaligned reports whether a field of a struct or tuple may lie at an address that its type does not expect.
func (table *Table) IsMisaligned(t *types.Type, field int) bool {
	l := table.Of(t)
	return (l.Align|l.Fields[field].Offset)%table.Of(l.Fields[field].Type).Align != 0
}
