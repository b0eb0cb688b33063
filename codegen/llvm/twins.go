package llvm

import (
	"fmt"
	"strings"
)

// Specializations for types of one layout often come out as the same code. Only one of them is compiled: its twins
// take its name, so that their callers may turn out the same as well.

type twinFinder struct {
	twins map[Value]Value
	seen  map[*part]bool
	first map[string]*part // by outline; nil once it has been entered in texts
	texts map[string]*part
}

// findTwins maps each function that repeats another to that one.
func findTwins(parts []*part) map[Value]Value {
	f := twinFinder{twins: map[Value]Value{}, seen: map[*part]bool{}, first: map[string]*part{}, texts: map[string]*part{}}
	for _, p := range parts {
		f.visit(p)
	}
	return f.twins
}

// visit matches a function after those that it refers to.
func (f *twinFinder) visit(p *part) {
	if f.seen[p] || p.function == nil || p.isExternal() {
		return
	}
	f.seen[p] = true
	for _, ref := range p.refs {
		f.visit(ref)
	}
	if !p.isExported() {
		f.match(p)
	}
}

// match prints only the functions that agree in size and in what they refer to.
func (f *twinFinder) match(p *part) {
	outline := fmt.Append(nil, p.size, len(p.function.Blocks), len(p.function.Params))
	for _, ref := range p.refs {
		if ref != p {
			outline = append(append(outline, 0), ref.name()...)
		}
	}
	first, seen := f.first[string(outline)]
	if !seen {
		f.first[string(outline)] = p
		return
	}
	if first != nil {
		f.first[string(outline)], f.texts[namelessText(first)] = nil, first
	}
	text := namelessText(p)
	if twin := f.texts[text]; twin != nil {
		f.twins[p.function], p.function.GlobalName = twin.function, twin.function.GlobalName
	} else {
		f.texts[text] = p
	}
}

func namelessText(p *part) string {
	return strings.ReplaceAll(p.function.LLString(), p.function.Ident()+"(", "@(")
}
