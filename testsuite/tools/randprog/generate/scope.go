package generate

import (
	"fmt"
	"slices"
)

type variable struct {
	name    string
	typ     *typ
	mutable bool
	shared  bool // other code may reach it, so escaping closures may capture it and it is never passed inout
	unowned bool // it is valid only in its scope
}

// scope is what code at one point may use and do. Copying it opens an inner scope.
type scope struct {
	*generator
	variables []*variable
	locals    []*function
	result    *typ // nil where there may be no return
	throws    bool
	inLoop    bool
	depth     int // of the statements that may still nest here
}

func (g *generator) topScope(params ...*variable) scope {
	return scope{generator: g, variables: slices.Concat(g.globals, params), depth: 3}
}

func (s scope) with(vars ...*variable) scope {
	s.variables = slices.Concat(s.variables, vars)
	return s
}

func (s scope) constant(t *typ) *variable { return &variable{name: s.name("c"), typ: t} }

// without hides some variables, and the local functions, which may capture them.
func (s scope) without(hidden func(*variable) bool) scope {
	s.variables, s.locals = slices.DeleteFunc(slices.Clone(s.variables), hidden), nil
	return s
}

// nested is the scope of a closure, a local function or a defer, which control cannot leave by a jump.
func (s scope) nested() scope {
	s.result, s.throws, s.inLoop = nil, false, false
	s.depth--
	return s
}

func (s scope) escaping() scope {
	return s.nested().without(func(v *variable) bool { return v.unowned || v.mutable && (!v.shared || v.typ.holdsClosure) })
}

// path is a variable or a part of it.
type path struct {
	code    string
	typ     *typ
	root    *variable
	mutable bool
	shared  bool
	chained bool // it has a `?`
	fetched bool // it goes through a getter
	partial bool // it picks a part of what a getter gave, whose objects swiftc keeps until the call around it ends
}

// read gives the value at p.
func (p path) read() string {
	if p.partial {
		return "alone(" + p.code + ")"
	}
	return p.code
}

func (p path) then(step string, t *typ) path {
	p.partial = p.partial || p.fetched && p.typ.holdsObject
	p.fetched = p.fetched || p.typ.kind != tuple // a field may have a wrapper or an observer
	p.code, p.typ = p.code+step, t
	return p
}

func (p path) thenByKeyPath(name string, t *typ) path {
	return p.then(fmt.Sprintf(`[keyPath: \%v.%s]`, p.typ, name), t)
}

// steps lists the parts directly inside p.
func (s scope) steps(p path) (inner []path) {
	switch t := p.typ; t.kind {
	case class:
		p.mutable, p.shared = true, true
		fallthrough
	case structure:
		for i, part := range t.parts {
			if s.chance(8) {
				inner = append(inner, p.thenByKeyPath(field(i), part))
			} else {
				inner = append(inner, p.then("."+field(i), part))
			}
		}
	case existential:
		p.shared = true
		inner = append(inner, p.then(".weight", s.integer))
	case array:
		inner = append(inner, p.then("[0]", t.parts[0]))
	case dictionary:
		inner = append(inner, p.then(fmt.Sprintf("[%d, default: %s]", s.IntN(3), t.parts[0].simple), t.parts[0]))
	case optional:
		p.chained = true
		inner = append(inner, p.then("?", t.parts[0]))
	case tuple:
		inner = append(inner, p.then(".0", t.parts[0]), p.then(".1", t.parts[1]))
	case cell:
		p.mutable = true
		fallthrough
	case anyHolder:
		p.shared = true
		fallthrough
	case tether, slice:
		inner = append(inner, p.then(".value", t.parts[0]))
	case box:
		inner = append(inner, p.then(one(s.generator, []string{".value", ".computed", fmt.Sprintf("[%d]", s.IntN(9))}), t.parts[0]))
	}
	return inner
}

const longestPath = 3

// find chooses a path for which wanted holds, and prefers those into locals.
func (s scope) find(wanted func(path) bool) (path, bool) {
	var found []path
	var visit func(path, int)
	visit = func(p path, length int) {
		if wanted(p) {
			found = append(found, p)
		}
		if length < longestPath {
			for _, inner := range s.steps(p) {
				visit(inner, length+1)
			}
		}
	}
	for _, v := range s.variables {
		visit(path{code: v.name, typ: v.typ, root: v, mutable: v.mutable, shared: v.shared}, 0)
	}
	if len(found) == 0 {
		return path{}, false
	}
	return found[max(s.IntN(len(found)), s.IntN(len(found)))], true
}

// using writes code for a path that it finds, or nothing.
func (s scope) using(wanted func(path) bool, write func(path) string) string {
	if p, ok := s.find(wanted); ok {
		return write(p)
	}
	return ""
}

func isPrivate(p path) bool { return p.mutable && !p.shared && !p.chained }

func (s scope) ofKind(k kind) *typ {
	return s.typeWhere(func(t *typ) bool { return t.kind == k })
}

// typeWhere returns nil if the program has no such type.
func (s scope) typeWhere(wanted func(*typ) bool) *typ {
	found := slices.DeleteFunc(slices.Clone(s.types), func(t *typ) bool { return !wanted(t) })
	if len(found) == 0 {
		return nil
	}
	return one(s.generator, found)
}
