package drawing

import (
	"fmt"
	"strings"

	"swc/codegen/layout"
	"swc/ir/types"
)

// part is a field, or something that the compiler adds, such as a tag.
type part struct {
	name        string
	typ         *types.Type // nil if the compiler adds it
	note        string
	start, size int // from the start of the whole
	inner       []part
}

// rule gives the fields of a struct or tuple with their offsets, and the size of any type, in one representation.
type rule struct {
	fields func(*types.Type) []layout.Field
	size   func(*types.Type) int
}

func ruleOf(layOut func(*types.Type) *layout.Layout) rule {
	return rule{func(t *types.Type) []layout.Field { return layOut(t).Fields }, func(t *types.Type) int { return layOut(t).Size }}
}

// maxInnerParts is how many parts a field may have for them to be shown.
const maxInnerParts = 16

func (s *sheet) fields(r rule, owner *types.Type, fields []layout.Field, start int) (parts []part) {
	for i, field := range fields {
		parts = append(parts, s.part(r, owner.FieldName(i), field.Type, start+field.Offset))
	}
	return parts
}

// part looks inside tuples and the program's own structs.
func (s *sheet) part(r rule, name string, t *types.Type, start int) part {
	p := part{name: name, typ: t, start: start, size: r.size(t)}
	if room := maxInnerParts; s.isOpen(t) && s.fitsIn(t, &room) {
		p.inner = s.fields(r, t, r.fields(t), start)
	} else {
		p.note = s.references(t).String()
	}
	return p
}

func (s *sheet) isOpen(t *types.Type) bool {
	return t.FieldCount() > 0 && (t.Kind == types.KindTuple || !s.files.Position(t.Nominal.Pos).File.Library)
}

func (s *sheet) fitsIn(t *types.Type, room *int) bool {
	for i := 0; s.isOpen(t) && i < t.FieldCount() && *room >= 0; i++ {
		*room--
		s.fitsIn(t.FieldType(i), room)
	}
	return *room >= 0
}

// whole lists the fields of a struct or tuple, and gives any other type as one part.
func (s *sheet) whole(r rule, t *types.Type) []part {
	if t.FieldCount() > 0 {
		return s.fields(r, t, r.fields(t), 0)
	}
	if r.size(t) == 0 {
		return nil
	}
	return []part{s.part(r, "value", t, 0)}
}

func blocksOf(parts []part, prefix string) (blocks []block) {
	for _, p := range parts {
		if p.inner != nil {
			blocks = append(blocks, blocksOf(p.inner, prefix+p.name+".")...)
		} else {
			blocks = append(blocks, block{p.start, p.size, prefix + p.name})
		}
	}
	return blocks
}

// draw shows parts that take size units out of total, as a grid and as a table.
func (s *sheet) draw(parts []part, size, total int, unit string) {
	if len(parts) == 0 {
		return
	}
	s.grid(blocksOf(parts, ""), total, map[string]int{"bytes": layout.WordSize, "bits": 16}[unit])
	rows := appendRows([]string{fmt.Sprintf("offset\t%5s\tfield\ttype\t", unit)}, parts, 0, size, "")
	if total > size {
		rows = append(rows, fmt.Sprintf("%6d\t%5d\t(tail padding)\t\ta field that follows may use it", size, total-size))
	}
	s.line("")
	s.table(rows)
}

func appendRows(rows []string, parts []part, start, end int, indent string) []string {
	row := func(start, size int, cells ...string) {
		rows = append(rows, fmt.Sprintf("%6d\t%5d\t%s%s", start, size, indent, strings.Join(cells, "\t")))
	}
	padTo := func(next int) {
		if next > start {
			row(start, next-start, "(padding)", "", "")
		}
	}
	for _, p := range parts {
		padTo(p.start)
		row(p.start, p.size, p.name, spelled(p.typ), p.note)
		if start = p.start + p.size; p.inner != nil {
			rows = appendRows(rows, p.inner, p.start, start, indent+"  ")
		}
	}
	padTo(end)
	return rows
}

// spelled writes a type as it is declared.
func spelled(t *types.Type) string {
	switch {
	case t == nil:
		return ""
	case t.Kind == types.KindBox:
		return "indirect " + t.Elem().String()
	}
	return strings.TrimPrefix(t.String(), "@")
}
