package diag

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"swc/internal/source"
)

// excerptReach is how many bytes of a long line are shown on each side of the caret.
const excerptReach = 160

// Render returns the sorted diagnostics as text: for each, "file:line:col: error: message",
// the source line, and a caret with an underline.
func (l *List) Render(files *source.FileSet) string {
	var out strings.Builder
	for _, d := range l.Sorted() {
		d.render(&out, files)
	}
	return out.String()
}

func (d *Diagnostic) render(out *strings.Builder, files *source.FileSet) {
	if at := files.Position(d.Range.Start); at.File != nil {
		fmt.Fprintf(out, "%s: %s: %s\n", at, d.Severity, d.Message)
		writeExcerpt(out, at.File.Line(at.Line), at.Column-1, int(d.Range.End-d.Range.Start))
	} else {
		fmt.Fprintf(out, "%s: %s\n", d.Severity, d.Message)
	}
	for _, note := range d.Notes {
		note.render(out, files)
	}
}

// writeExcerpt writes line and marks the length bytes from offset on.
func writeExcerpt(out *strings.Builder, line string, offset, length int) {
	offset = min(offset, len(line))
	before, after := line[:offset], line[offset:]
	if len(before) > excerptReach {
		before = "..." + strings.ToValidUTF8(before[len(before)-excerptReach:], "")
	}
	if len(after) > excerptReach {
		after = strings.ToValidUTF8(after[:excerptReach], "") + "..."
	}
	marked := utf8.RuneCountInString(after[:max(0, min(length, len(after)))])
	fmt.Fprintf(out, "%s\n%s^%s\n", strings.Map(printable, before+after), strings.Map(blank, before),
		strings.Repeat("~", max(0, marked-1)))
}

// printable keeps control characters of the source away from the terminal.
func printable(r rune) rune {
	if r != '\t' && unicode.IsControl(r) {
		return utf8.RuneError
	}
	return r
}

// blank maps a character to white space of the same width.
func blank(r rune) rune {
	switch {
	case r == '\t':
		return r
	case unicode.Is(unicode.Mn, r):
		return -1
	}
	return ' '
}
