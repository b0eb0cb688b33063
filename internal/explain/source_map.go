package explain

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"sort"
	"strings"

	"swc/internal/report"
	"swc/internal/source"
	"swc/ir"
)

// sourceMap leads from positions back to the functions as they were written.
type sourceMap struct {
	files     *source.FileSet
	spans     []span              // by start, the outer first
	implicit  map[source.Pos]bool // where the compiler's own thunks claim to be
	variables map[variable]bool
}

type span struct {
	*ir.Function
	outer int // the index of the span around it, or -1
}

// variable is a name in one of the user's functions, which is nil for top-level code.
type variable struct {
	owner *ir.Function
	name  string
}

func (m *sourceMap) index(generics []*ir.Function, main *ir.Function) {
	m.implicit, m.variables = map[source.Pos]bool{}, map[variable]bool{}
	seen := map[*ir.Function]bool{}
	for _, fn := range generics {
		if seen[fn] {
			continue
		}
		seen[fn], m.implicit[fn.Pos] = true, m.implicit[fn.Pos] || fn.Thunk && !isClosure(fn)
		if fn != main && fn.Pos < fn.End && (!fn.Thunk || hasWrittenCode(fn)) {
			m.spans = append(m.spans, span{Function: fn})
		}
	}
	slices.SortStableFunc(m.spans, func(a, b span) int { return cmp.Or(cmp.Compare(a.Pos, b.Pos), cmp.Compare(b.End, a.End)) })
	for i := range m.spans {
		m.spans[i].outer = m.around(i-1, m.spans[i].Pos)
	}
	for fn := range seen {
		if !fn.Library {
			m.noteVariables(fn, main)
		}
	}
}

// hasWrittenCode tells a thunk that evaluates a default value from one that only adapts a call.
func hasWrittenCode(fn *ir.Function) bool {
	for in := range fn.Insts {
		if fn.Pos < in.Loc.Pos && in.Loc.Pos < fn.End-1 {
			return true
		}
	}
	return false
}

func (m *sourceMap) noteVariables(fn, main *ir.Function) {
	owner := m.functionAt(fn.End - 1)
	if fn == main {
		owner = nil
	}
	for _, b := range fn.Blocks {
		for _, v := range b.Params {
			m.variables[variable{owner, v.Name}] = true
		}
	}
	for in := range fn.Insts {
		for _, v := range in.Results {
			m.variables[variable{owner, v.Name}] = true
		}
	}
}

func (m *sourceMap) around(i int, pos source.Pos) int {
	for i >= 0 && m.spans[i].End <= pos {
		i = m.spans[i].outer
	}
	return i
}

// functionAt is the innermost function whose text holds pos, or nil.
func (m *sourceMap) functionAt(pos source.Pos) *ir.Function {
	last := sort.Search(len(m.spans), func(i int) bool { return m.spans[i].Pos > pos }) - 1
	i := m.around(last, pos)
	if i >= 0 && m.spans[i].Pos == pos && isClosure(m.spans[i].Function) { // there it is made, not run
		i = m.spans[i].outer
	}
	if i < 0 {
		return nil
	}
	return m.spans[i].Function
}

const closureSuffix = ".closure"

func isClosure(fn *ir.Function) bool { return strings.HasSuffix(fn.Name, closureSuffix) }

// isOutermost reports whether a function is neither a closure nor inside another function.
func (m *sourceMap) isOutermost(fn *ir.Function) bool {
	around := m.functionAt(fn.Pos - 1)
	return !isClosure(fn) && (around == nil || around.End < fn.End)
}

// title names one of the user's functions in a sentence.
func title(fn *ir.Function) string {
	if isClosure(fn) {
		return "the closure"
	}
	return code(strings.TrimSuffix(strings.TrimSuffix(fn.Name, ".get"), ".initial"))
}

func (m *sourceMap) isUsers(pos source.Pos) bool { return pos.IsValid() && !m.files.File(pos).Library }

// isWritten reports whether code at pos is the user's own, and not the library's or the compiler's.
func (m *sourceMap) isWritten(pos source.Pos) bool { return !m.implicit[pos] && m.isUsers(pos) }

// charged is the innermost position of an inlining chain that the user wrote, or no position.
func (m *sourceMap) charged(loc ir.Loc) source.Pos {
	for at := &loc; at != nil; at = at.Caller {
		if m.isWritten(at.Pos) {
			return at.Pos
		}
	}
	return 0
}

// stack lists all the positions of a chain that the user wrote, innermost first.
func (m *sourceMap) stack(loc ir.Loc) (positions []source.Pos) {
	for at := &loc; at != nil; at = at.Caller {
		if m.isWritten(at.Pos) {
			positions = append(positions, at.Pos)
		}
	}
	return positions
}

// inlinedLibrary lists the library's functions between an instruction and the user's code, innermost first.
func (m *sourceMap) inlinedLibrary(loc ir.Loc) (functions []*ir.Function) {
	for at := &loc; at != nil && !m.isWritten(at.Pos); at = at.Caller {
		if fn := m.functionAt(at.Pos); fn != nil && fn.Library && !fn.Thunk && !m.implicit[at.Pos] {
			functions = append(functions, fn)
		}
	}
	return functions
}

func (m *sourceMap) place(pos source.Pos) report.Place {
	if !pos.IsValid() {
		return report.Place{}
	}
	at := m.files.Position(pos)
	place := report.Place{File: at.File.Name, Line: at.Line}
	if fn := m.functionAt(pos); fn != nil {
		place.Function = fn.Name
	}
	return place
}

// line names the line of pos, as seen from another position.
func (m *sourceMap) line(pos, from source.Pos) string {
	there, here := m.files.Position(pos), m.files.Position(from)
	if there.File != here.File {
		return fmt.Sprintf("%s:%d", filepath.Base(there.File.Name), there.Line)
	}
	return fmt.Sprintf("line %d", there.Line)
}

// at is " at line 12" for the user's line of loc, or nothing if that is the line of from or there is none.
func (m *sourceMap) at(loc ir.Loc, from source.Pos) string {
	if pos := m.charged(loc); pos.IsValid() && m.line(pos, from) != m.line(from, from) {
		return " at " + m.line(pos, from)
	}
	return ""
}
