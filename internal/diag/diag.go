// Package diag collects and prints the messages that the compiler has for its user.
package diag

import (
	"cmp"
	"fmt"
	"slices"

	"swc/internal/source"
)

// Severity says how serious a diagnostic is.
type Severity uint8

// The severities. Only an Error fails a build.
const (
	Error Severity = iota
	Warning
	Note
)

func (s Severity) String() string { return [...]string{"error", "warning", "note"}[s] }

// Diagnostic is one message about a span of source.
type Diagnostic struct {
	Severity Severity
	Range    source.Range
	Message  string
	Notes    []*Diagnostic
	// Mended says that the stage went on as if the mistake were put right, so that the next one can look for more.
	Mended bool
}

// Notef attaches a note to d and returns d.
func (d *Diagnostic) Notef(r source.Range, format string, args ...any) *Diagnostic {
	d.Notes = append(d.Notes, &Diagnostic{Severity: Note, Range: r, Message: fmt.Sprintf(format, args...)})
	return d
}

// List collects diagnostics. The zero value is an empty list.
type List struct {
	items  []*Diagnostic
	errors int
}

// Add records d and returns it.
func (l *List) Add(d *Diagnostic) *Diagnostic {
	l.items = append(l.items, d)
	if d.Severity == Error {
		l.errors++
	}
	return d
}

// Errorf records an error.
func (l *List) Errorf(r source.Range, format string, args ...any) *Diagnostic {
	return l.Add(&Diagnostic{Severity: Error, Range: r, Message: fmt.Sprintf(format, args...)})
}

// Warnf records a warning.
func (l *List) Warnf(r source.Range, format string, args ...any) *Diagnostic {
	return l.Add(&Diagnostic{Severity: Warning, Range: r, Message: fmt.Sprintf(format, args...)})
}

// HasErrors reports whether any error was recorded.
func (l *List) HasErrors() bool { return l.errors > 0 }

// AllMended reports whether every error is Mended.
func (l *List) AllMended() bool {
	return !slices.ContainsFunc(l.items, func(d *Diagnostic) bool { return d.Severity == Error && !d.Mended })
}

// ErrorCount returns how many errors were recorded, repeats included.
func (l *List) ErrorCount() int { return l.errors }

// Sorted returns the diagnostics in source order, without repeats.
func (l *List) Sorted() []*Diagnostic {
	type key struct {
		start   source.Pos
		message string
	}
	seen := map[key]bool{}
	var unique []*Diagnostic
	for _, d := range l.items {
		if k := (key{d.Range.Start, d.Message}); !seen[k] {
			seen[k] = true
			unique = append(unique, d)
		}
	}
	slices.SortStableFunc(unique, func(a, b *Diagnostic) int { return cmp.Compare(a.Range.Start, b.Range.Start) })
	return unique
}
