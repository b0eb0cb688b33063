package diag

import (
	"testing"

	"swc/internal/source"
)

func TestRenderSortsMarksAndDropsRepeats(t *testing.T) {
	var files source.FileSet
	f := files.Add("a.swift", "let é = 1\r\n\tlet é = 22", false)
	span := func(start, end int) source.Range { return source.Range{Start: f.Pos(start), End: f.Pos(end)} }
	var list List
	list.Warnf(span(22, 24), "unused")
	list.Errorf(span(17, 19), "'%s' redeclared", "é").Notef(span(0, 24), "first here")
	list.Errorf(span(17, 19), "'é' redeclared")
	list.Errorf(source.Range{}, "nowhere")
	const want = "error: nowhere\n" +
		"a.swift:2:6: error: 'é' redeclared\n\tlet é = 22\n\t    ^\n" +
		"a.swift:1:1: note: first here\nlet é = 1\n^~~~~~~~~\n" +
		"a.swift:2:11: warning: unused\n\tlet é = 22\n\t        ^~\n"
	if got := list.Render(&files); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
