package layout

import "swc/ir/types"

// AsC lays out a struct or tuple by C's rule, which differs from Swift's in one way: the padding after the last field
// is part of the value, at every level. Any other type is only padded.
func (table *Table) AsC(t *types.Type) *Layout {
	return remember(&table.inC, t, func() *Layout {
		var l Layout
		if t.FieldCount() > 0 && t.Record() == nil {
			l = *table.record(t, table.AsC)
		} else {
			l = *table.Of(t)
		}
		l.Size = AlignUp(l.Size, l.Align)
		return &l
	})
}

// cLayout lays out the library's CLayout, which is opaque, and lends an enum nothing because C may write any of its bytes.
func (table *Table) cLayout(value *types.Type) *Layout {
	l := table.AsC(value)
	return &Layout{Size: l.Size, Align: l.Align, InMemory: l.InMemory, Pieces: nullable(l.Pieces)}
}
