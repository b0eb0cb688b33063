// Package text is the IR's text form: the printer, and the parser of .sir files. See docs/ir.md.
package text

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"swc/internal/source"
	"swc/ir"
)

// Options selects what Print writes. The zero value shows the user's functions and their specializations.
type Options struct {
	All  bool   // also the library's functions and thunks
	Func string // only functions of this name, wherever they are from: `draw`, `Point.draw` or `drawACopy<Point>`
	// Declarations adds the types, globals and tables that make the text a complete .sir file. It implies All.
	Declarations bool
}

var stageNames = []string{ir.Raw: "raw", ir.Generic: "generic", ir.Specialized: "specialized"}

// Print writes a module. It fails if opts.Func matches no function.
func Print(w io.Writer, m *ir.Module, opts Options) error {
	p := newPrinter(m)
	p.printf("stage %s\n", stageNames[m.Stage])
	if opts.Declarations {
		p.wholeModule()
	} else if err := p.selection(opts); err != nil {
		return err
	}
	_, err := io.WriteString(w, p.String())
	return err
}

// Annotated returns the text of one function, with a comment after each of the given instructions.
// It tolerates malformed code, since it serves to debug it.
func Annotated(fn *ir.Function, comments map[*ir.Inst]string) string {
	p := &printer{module: &ir.Module{Stage: ir.Specialized}, comments: comments}
	p.symbols = newSymbols(p.module)
	p.function(fn)
	return p.String()
}

type printer struct {
	strings.Builder
	module   *ir.Module
	files    *source.FileSet // nil if source lines are not shown
	symbols  *symbols
	comments map[*ir.Inst]string
	printed  func(*ir.Inst) // if set, it is called after the line of each instruction
}

func newPrinter(m *ir.Module) *printer {
	p := &printer{module: m, symbols: newSymbols(m)}
	if _, parsed := m.Source.(*definitions); !parsed {
		p.files = m.Files
	}
	return p
}

func (p *printer) printf(format string, args ...any) { _, _ = fmt.Fprintf(p, format, args...) }

func selected(m *ir.Module, opts Options) []*ir.Function {
	return slices.DeleteFunc(slices.Clone(m.Functions), func(fn *ir.Function) bool {
		if opts.Func != "" {
			return !IsNamed(fn, opts.Func)
		}
		return !opts.All && (fn.Library || fn.Thunk)
	})
}

func (p *printer) selection(opts Options) error {
	shown := selected(p.module, opts)
	if len(shown) == 0 && opts.Func != "" {
		return fmt.Errorf("there is no function named %q at this stage; it may be unused or inlined", opts.Func)
	}
	for _, fn := range shown {
		p.printf("\n")
		p.function(fn)
	}
	// The slots that the functions above call.
	for _, slot := range p.symbols.slots.inOrder {
		p.printf("\n")
		p.slot(slot)
	}
	return nil
}

// IsNamed reports whether name is fn's, perhaps without type arguments, labels or the enclosing types.
func IsNamed(fn *ir.Function, name string) bool {
	unlabelled, _, _ := strings.Cut(fn.Name, "(")
	return slices.ContainsFunc([]string{fn.FullName(), fn.Name, unlabelled, withoutTypeArguments(unlabelled)},
		func(own string) bool { return own == name || strings.HasSuffix(own, "."+name) })
}

func (p *printer) slot(slot *ir.Slot) {
	p.printf("slot %s: %v", p.symbols.slot(slot), slot.Receiver)
	p.entries(slot.Entries)
}

func (p *printer) entries(entries []ir.Entry) {
	p.members(mapped(entries, func(e ir.Entry) string { return fmt.Sprintf("%v: %s", e.Type, p.symbols.function(e.Func)) }))
}

// members ends a declaration with the given lines in braces.
func (p *printer) members(lines []string) {
	if len(lines) == 0 {
		p.printf(" {}\n")
		return
	}
	p.printf(" {\n  %s\n}\n", strings.Join(lines, "\n  "))
}

func mapped[T, U any](items []T, f func(T) U) []U {
	out := make([]U, len(items))
	for i, item := range items {
		out[i] = f(item)
	}
	return out
}

// joined lists items with commas between open and end, and is empty if there are none.
func joined[T any](open string, items []T, end string) string {
	if len(items) == 0 {
		return ""
	}
	return open + strings.Join(mapped(items, func(item T) string { return fmt.Sprint(item) }), ", ") + end
}
