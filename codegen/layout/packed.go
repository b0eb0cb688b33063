package layout

import (
	"math/bits"

	"swc/ir/types"
)

// PackedBits is the width of a value that is stored without padding. Fields follow each other from the lowest bit up.
// An enum has the index of its case, and then room for the widest payload.
func (table *Table) PackedBits(t *types.Type) int {
	return remember(&table.packed, t, func() (width int) {
		switch {
		case t.Primitive() != types.NotPrimitive:
			return t.Primitive().Bits()
		case t.FieldCount() > 0:
			last := table.PackedFields(t)[t.FieldCount()-1]
			return last.Offset + table.PackedBits(last.Type)
		case t.CaseCount() > 0:
			for i := range t.CaseCount() {
				if payload := t.PayloadType(i); payload != nil {
					width = max(width, table.PackedBits(payload))
				}
			}
			return PackedTagBits(t) + width
		}
		return 8 * table.Of(t).Size
	})
}

// PackedFields places the fields of a struct or tuple, with offsets in bits.
func (table *Table) PackedFields(t *types.Type) (fields []Field) {
	end := 0
	for i := range t.FieldCount() {
		fields = append(fields, Field{Type: t.FieldType(i), Offset: end})
		end += table.PackedBits(t.FieldType(i))
	}
	return fields
}

// PackedTagBits is the fewest bits that tell an enum's cases apart.
func PackedTagBits(enum *types.Type) int { return bits.Len(uint(enum.CaseCount() - 1)) }
