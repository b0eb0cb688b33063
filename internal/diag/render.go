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

// Format is a way to write diagnostics.
type Format uint8

const (
	Text  Format = iota // "file:line:col: error: message", the source line, and a caret with an underline
	Color               // the same, for a terminal
	JSON                // one object on each line
)

// Render returns the sorted diagnostics as Text.
func (l *List) Render(files *source.FileSet) string { return l.RenderAs(Text, files) }

// RenderAs returns the sorted diagnostics in a format.
func (l *List) RenderAs(format Format, files *source.FileSet) string {
	return strings.Join(l.RenderEach(format, files), "")
}

// RenderEach is RenderAs with a text for each diagnostic and its notes.
func (l *List) RenderEach(format Format, files *source.FileSet) (texts []string) {
	for _, d := range l.Sorted() {
		var out strings.Builder
		if format == JSON {
			d.writeJSON(&out, files)
		} else {
			d.writeText(&out, format, files)
		}
		texts = append(texts, out.String())
	}
	return texts
}

// The terminal's codes for bold, and for bold in a colour.
const bold, red, green, magenta, cyan = "1", "1;31", "1;32", "1;35", "1;36"

func (f Format) paint(code, text string) string {
	if f != Color {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

func (d *Diagnostic) writeText(out *strings.Builder, f Format, files *source.FileSet) {
	severity := f.paint([...]string{Error: red, Warning: magenta, Note: cyan}[d.Severity], d.Severity.String()+":")
	message := f.paint(bold, strings.Map(printable, d.Message))
	if at := files.Position(d.Range.Start); at.File != nil {
		line, marks := excerpt(at.File.Line(at.Line), at.Column-1, int(d.Range.End-d.Range.Start))
		fmt.Fprintf(out, "%s %s %s\n%s\n%s\n", f.paint(bold, at.String()+":"), severity, message, line, f.paint(green, marks))
	} else {
		fmt.Fprintf(out, "%s %s\n", severity, message)
	}
	for _, note := range d.Notes {
		note.writeText(out, f, files)
	}
}

// excerpt returns what to show of line, and a line that marks the length bytes from offset on.
func excerpt(line string, offset, length int) (shown, marks string) {
	offset = min(offset, len(line))
	before, after := line[:offset], line[offset:]
	if len(before) > excerptReach {
		before = "..." + strings.ToValidUTF8(before[len(before)-excerptReach:], "")
	}
	if len(after) > excerptReach {
		after = strings.ToValidUTF8(after[:excerptReach], "") + "..."
	}
	marked := utf8.RuneCountInString(after[:max(0, min(length, len(after)))])
	return strings.Map(printable, before+after), strings.Map(blank, before) + "^" + strings.Repeat("~", max(0, marked-1))
}

// printable keeps control characters of the source away from the terminal.
func printable(r rune) rune {
	if r != '\t' && r != '\n' && unicode.IsControl(r) {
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
