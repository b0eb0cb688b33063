package packages

import (
	"context"
	"fmt"
	"strings"
	"unicode"

	"swc/internal/diag"
	"swc/internal/exit"
	"swc/internal/source"
)

// problem is an error at a place in a manifest.
type problem struct {
	*diag.Diagnostic
	preamble string // what was printed on the way to it
}

func (p *problem) Error() string { return p.Message }

func problemf(at source.Range, format string, args ...any) *problem {
	return &problem{Diagnostic: &diag.Diagnostic{Range: at, Message: fmt.Sprintf(format, args...)}}
}

func (p *problem) notef(at source.Range, format string, args ...any) *problem {
	p.Notef(at, format, args...)
	return p
}

// report logs the problems in err, and returns what is left for the caller to say: exit.FaultyProgram if nothing is.
func (w *Workspace) report(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	var problems diag.List
	var collect func(error) error
	collect = func(err error) (other error) {
		switch err := err.(type) {
		case *problem:
			w.log(err.preamble)
			problems.Add(err.Diagnostic)
			return exit.FaultyProgram
		case interface{ Unwrap() []error }:
			for _, part := range err.Unwrap() {
				if left := collect(part); other == nil || left != exit.FaultyProgram {
					other = left
				}
			}
			return other
		}
		return err
	}
	err = collect(err)
	w.log(problems.RenderAs(w.Diagnostics, &w.files))
	return err
}

func (w *Workspace) warnf(at source.Range, format string, args ...any) {
	var one diag.List
	one.Warnf(at, format, args...)
	w.log(one.RenderAs(w.Diagnostics, &w.files))
}

// log writes a text, unless it has been written before.
func (w *Workspace) log(text string) {
	w.logging.Lock()
	defer w.logging.Unlock()
	if !w.logged[text] {
		w.logged[text] = true
		_, _ = fmt.Fprint(w.Log, text) // there is nowhere to report a failure
	}
}

// locate returns the place of the last of some string literals, which it looks for in turn from a line on.
// A manifest may compute its strings, so any that is not found is passed over.
func locate(file *source.File, line int, literals ...string) source.Range {
	start := file.LineStart(line)
	start += len(file.Text[start:]) - len(strings.TrimLeftFunc(file.Text[start:], unicode.IsSpace))
	end := start
	for _, literal := range literals {
		if i := strings.Index(file.Text[end:], `"`+literal+`"`); i >= 0 {
			start, end = end+i, end+i+len(literal)+2
		}
	}
	return source.Range{Start: file.Pos(start), End: file.Pos(end)}
}

func namesOf[T any](items []T, name func(T) string) (names []string) {
	for _, item := range items {
		names = append(names, name(item))
	}
	return names
}
