package layout

import "swc/ir/types"

// Words lists the first fields of the Layout in runtime/c/shared.h, from which the runtime lays out generic types.
func (table *Table) Words(t *types.Type) []int {
	l := table.Of(t)
	e := l.Enum
	if e == nil {
		e = &Enum{Untagged: NoCase}
	}
	flag := map[bool]int{true: 1}
	return []int{
		l.Size, l.Align,
		l.niche.Offset, l.niche.Bytes, l.niche.Shift, l.niche.Bits, int(l.niche.start), int(l.niche.count),
		e.Tag.Offset, e.Tag.Bytes, e.Tag.Shift, e.Tag.Bits, int(e.FirstTag), e.Untagged, flag[e.Packed],
		t.FieldCount(), t.CaseCount(), table.PackedBits(t), flag[t.Record() != nil], table.AsC(t).Size,
	}
}
