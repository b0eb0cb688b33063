package drawing

import (
	"fmt"
	"strconv"

	"swc/codegen/layout"
	"swc/internal/source"
	"swc/ir/types"
)

// Packed draws an element of a PackedArray.
func Packed(files *source.FileSet, t *types.Type) string {
	s := newSheet(files)
	width := s.layouts.PackedBits(t)
	s.paragraph("%s in a PackedArray: %s, where an Array takes %d", titleOf(t), counted(width, "bit"), 8*s.layouts.Of(t).Stride())
	if t.CaseCount() == 0 {
		s.draw(s.whole(rule{s.layouts.PackedFields, s.layouts.PackedBits}, t), width, width, "bits")
		return s.text.String()
	}
	tag := layout.PackedTagBits(t)
	parts := []part{{name: "tag", size: tag}}
	if width > tag {
		parts = append(parts, part{name: "payload", start: tag, size: width - tag, note: "of whichever case it is"})
	}
	s.draw(parts, width, width, "bits")
	s.cases(t, "bits", s.layouts.PackedBits, strconv.Itoa)
	return s.text.String()
}

// C draws a CLayout.
func C(files *source.FileSet, t *types.Type) string {
	s := newSheet(files)
	l := s.layouts.AsC(t)
	s.paragraph("%s in a CLayout: size %d, alignment %d, where Swift's size is %d", titleOf(t), l.Size, l.Align, s.layouts.Of(t).Size)
	s.draw(s.whole(ruleOf(s.layouts.AsC), t), l.Size, l.Size, "bytes")
	return s.text.String()
}

// Columns draws the start of each column of a ColumnArray.
func Columns(files *source.FileSet, t *types.Type) string {
	const shownBytes = 16
	s := newSheet(files)
	columns := []part{{name: "value", typ: t}}
	if t.FieldCount() > 0 {
		columns = s.whole(ruleOf(s.layouts.Of), t)
	}
	var grid []gridRow
	table, total := []string{"column\tstride\ttype\t"}, 0
	for _, column := range columns {
		stride := s.layouts.Of(column.typ).Stride()
		row := gridRow{label: column.name}
		for i := 0; len(row.cells) < shownBytes; i++ {
			cell := &block{label: fmt.Sprintf("[%d]", i)}
			if stride == 1 {
				cell.label = strconv.Itoa(i)
			}
			for range min(stride, shownBytes-len(row.cells)) {
				row.cells = append(row.cells, cell)
			}
		}
		grid, total = append(grid, row), total+stride
		table = append(table, fmt.Sprintf("%s\t%6d\t%s\t%v", column.name, stride, spelled(column.typ), s.references(column.typ)))
	}
	s.paragraph("%s in a ColumnArray: %s and %s, where an Array takes %d", titleOf(t),
		counted(len(columns), "column"), counted(total, "byte"), s.layouts.Of(t).Stride())
	s.rows(grid)
	s.line("")
	s.table(table)
	return s.text.String()
}
