package drawing

import (
	"fmt"

	"swc/codegen/layout"
	"swc/ir/types"
)

func (s *sheet) enum(t *types.Type, l *layout.Layout) {
	e := l.Enum
	payload := part{name: "payload", note: "of whichever case it is"}
	var sized []int
	for i, p := range e.Payloads {
		if p != nil && s.layouts.Of(p).Size > 0 {
			sized, payload.size = append(sized, i), max(payload.size, s.layouts.Of(p).Size)
		}
	}
	if len(sized) == 1 {
		payload = s.part(ruleOf(s.layouts.Of), caseName(t, sized[0]), e.Payloads[sized[0]], 0)
	}
	var parts []part
	if len(sized) > 0 {
		parts = append(parts, payload)
	}
	where := "There is nothing to tell apart, so it has no tag."
	switch {
	case e.Tag.Bits == 0:
	case e.Packed:
		where = fmt.Sprintf("The tag is %s, which no payload uses.", bitField(e.Tag))
	case e.Untagged != layout.NoCase:
		where = fmt.Sprintf("The tag takes no room: it is a value that the payload never has in %s.", bitField(e.Tag))
	default:
		where = fmt.Sprintf("The tag is %s.", bitField(e.Tag))
		parts = append(parts, part{name: "tag", start: e.Tag.Offset, size: e.Tag.Bytes})
	}
	s.draw(parts, l.Size, layout.AlignUp(l.Size, l.Align), "bytes")
	s.paragraph("%s", where)
	s.cases(t, "bytes", func(t *types.Type) int { return s.layouts.Of(t).Size }, func(index int) string {
		if index == e.Untagged {
			return "any other"
		}
		return fmt.Sprint(e.TagOf(index))
	})
}

func (s *sheet) cases(enum *types.Type, unit string, size func(*types.Type) int, tag func(index int) string) {
	if enum.CaseCount() < 2 {
		return
	}
	rows := []string{"case\ttag"}
	if !enum.IsPlainEnum() {
		rows[0] += "\t" + unit + "\tpayload\t"
	}
	for i := range enum.CaseCount() {
		row := caseName(enum, i) + "\t" + tag(i) + "\t\t\t"
		if payload := enum.PayloadType(i); payload != nil {
			row = fmt.Sprintf("%s\t%s\t%*d\t%s\t%v", caseName(enum, i), tag(i), len(unit), size(payload), spelled(payload), s.references(payload))
		}
		rows = append(rows, row)
	}
	s.line("")
	s.table(rows)
}

func caseName(enum *types.Type, index int) string { return "." + enum.Nominal.Cases.Get()[index].Name }

func bitField(f layout.BitField) string {
	if f.IsWhole() {
		return run("byte", f.Offset, f.Bytes)
	}
	return run("bit", f.Shift, f.Bits) + " of " + run("byte", f.Offset, f.Bytes)
}
