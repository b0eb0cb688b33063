// Package diff compares the IR of a module at two times.
package diff

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sergi/go-diff/diffmatchpatch"

	"swc/ir/text"
)

// context is how many unchanged lines are shown on each side of a change.
const context = 3

// Functions returns the changes, function by function, in the manner of a unified diff. A specialization is compared
// with its generic function. It is empty if nothing has changed.
func Functions(before, after []text.Snapshot) string {
	var out strings.Builder
	earlier, kept := map[text.Identity]string{}, map[text.Identity]bool{}
	for _, snapshot := range before {
		earlier[snapshot.Identity] = snapshot.Text
	}
	for _, snapshot := range after {
		id := snapshot.Identity
		if _, existed := earlier[id]; !existed {
			id = snapshot.Generic
		}
		kept[id] = true
		writeHunks(&out, snapshot.Symbol, compare(earlier[id], renamedLike(earlier[id], snapshot.Text)))
	}
	for _, snapshot := range before {
		if !kept[snapshot.Identity] {
			fmt.Fprintf(&out, "@@ %s @@\n-%s ... }\n", snapshot.Symbol, snapshot.Header)
		}
	}
	return out.String()
}

// line is a line of either text or of both, with its number in each that has it.
type line struct {
	mark          byte
	text          string
	before, after int
}

var marks = map[diffmatchpatch.Operation]byte{diffmatchpatch.DiffDelete: '-', diffmatchpatch.DiffEqual: ' ', diffmatchpatch.DiffInsert: '+'}

func compare(before, after string) (lines []line) {
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0 // the result must not depend on the machine
	a, b, texts := differ.DiffLinesToRunes(before, after)
	var next line
	for _, run := range differ.DiffCharsToLines(differ.DiffMainRunes(a, b, false), texts) {
		for next.text = range strings.Lines(run.Text) {
			next.mark = marks[run.Type]
			if lines = append(lines, next); next.mark != '+' {
				next.before++
			}
			if next.mark != '-' {
				next.after++
			}
		}
	}
	return lines
}

func writeHunks(out *strings.Builder, symbol string, lines []line) {
	isChanged := func(l line) bool { return l.mark != ' ' }
	inHunk := false
	for i, l := range lines {
		shown := slices.ContainsFunc(lines[max(0, i-context):min(len(lines), i+context+1)], isChanged)
		if shown && !inHunk {
			fmt.Fprintf(out, "@@ %s @@\n", symbol)
		}
		if inHunk = shown; shown {
			out.WriteString(string(l.mark) + l.text)
		}
	}
}
