package text

import (
	"strings"

	"swc/internal/source"
	"swc/ir"
)

// Snapshot is the text of one function.
type Snapshot struct {
	Identity
	Generic        Identity // of what it was specialized from
	Symbol, Header string
	Text           string
}

// Identity tells a function from the others, in any stage or build of one program.
type Identity struct {
	name    string
	at      source.Pos
	ordinal int // among those that agree in the rest
}

// Snapshots returns the functions that Print would show.
func Snapshots(m *ir.Module, opts Options) (snapshots []Snapshot) {
	p, seen := newPrinter(m), map[Identity]int{}
	for _, fn := range selected(m, opts) {
		p.Reset()
		p.header(fn, NameLocals(fn))
		snapshot := Snapshot{Identity: Identity{name: fn.FullName(), at: fn.Pos}, Generic: Identity{name: fn.Name, at: fn.Pos},
			Symbol: p.symbols.function(fn), Header: strings.TrimSpace(p.String()) + " {"}
		seen[snapshot.Identity]++
		snapshot.ordinal = seen[snapshot.Identity] - 1
		p.Reset()
		p.function(fn)
		snapshot.Text = p.String()
		snapshots = append(snapshots, snapshot)
	}
	return snapshots
}
