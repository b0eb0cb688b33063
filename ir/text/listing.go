package text

import (
	"strings"

	"swc/ir"
)

// Row is a line of a function's text.
type Row struct {
	Text string
	Inst *ir.Inst // nil for the header, a label or the closing brace
}

// Lister prints functions of one module row by row, without the comments that quote the source.
type Lister struct{ printer printer }

func NewLister(m *ir.Module) *Lister { return &Lister{printer{module: m, symbols: newSymbols(m)}} }

// Rows returns the text of a function.
func (l *Lister) Rows(fn *ir.Function) (rows []Row) {
	p := &l.printer
	p.printed = func(in *ir.Inst) {
		for line := range strings.Lines(p.String()) {
			rows = append(rows, Row{Text: strings.TrimSuffix(line, "\n")})
		}
		rows[len(rows)-1].Inst = in
		p.Reset()
	}
	p.function(fn)
	p.printed(nil)
	return rows
}
