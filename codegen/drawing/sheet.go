// Package drawing shows, as text, what package layout has decided about a type.
package drawing

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"swc/codegen/layout"
	"swc/internal/source"
	"swc/ir/types"
)

// sheet is a drawing in the making.
type sheet struct {
	text    strings.Builder
	layouts layout.Table
	files   *source.FileSet
	held    map[*types.Type]references
}

func newSheet(files *source.FileSet) *sheet {
	return &sheet{files: files, held: map[*types.Type]references{}}
}

func (s *sheet) line(text string) { s.text.WriteString(strings.TrimRight(text, " ") + "\n") }

func (s *sheet) paragraph(format string, args ...any) {
	if s.text.Len() > 0 {
		s.line("")
	}
	s.line(fmt.Sprintf(format, args...))
}

// table aligns rows whose cells are separated by tabs.
func (s *sheet) table(rows []string) {
	var aligned strings.Builder
	w := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	_, _ = w.Write([]byte(strings.Join(rows, "\n"))) // a Builder does not fail
	_ = w.Flush()
	for line := range strings.SplitSeq(aligned.String(), "\n") {
		s.line("  " + line)
	}
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// run names a range of bytes or bits.
func run(noun string, start, size int) string {
	if size == 1 {
		return fmt.Sprint(noun, " ", start)
	}
	return fmt.Sprintf("%ss %d-%d", noun, start, start+size-1)
}

func titleOf(t *types.Type) string {
	if t.Kind != types.KindNominal || t.Nominal.Known != types.NotKnown {
		return t.String()
	}
	return [...]string{types.Struct: "struct ", types.Enum: "enum ", types.Class: "class "}[t.Nominal.Kind] + t.String()
}

// listed names the first few.
func listed(names []string) string {
	const most = 5
	names = slices.Sorted(slices.Values(names))
	if len(names) > most {
		names = append(names[:most-1:most-1], counted(len(names)-most+1, "other"))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return names[0]
}
