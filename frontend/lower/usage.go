package lower

import (
	"slices"
	"strings"

	"swc/frontend/typed"
	"swc/ir/types"
)

// unit is what is known about the variables of one outermost function and of all the functions nested in it.
type unit struct {
	bodies  []*body
	nested  map[*typed.Func]*body
	opens   map[*typed.Open]*body
	facts   map[*typed.Var]*facts
	changes []change
	spans   map[node][2]int // the changes inside each node that has any
}

type facts struct {
	references int
	mutated    bool
	consumed   bool // by `consume` or `discard`
	escapes    bool // an escaping closure captures it
	lent       bool // it is a part of a noncopyable value that a switch borrows
	instance   bool // it is the value that an initializer makes

	mutatedByClosure bool
}

// body is one function of a unit.
type body struct {
	unit     *unit
	fn       *typed.Func
	declares map[*typed.Var]bool
	refers   []*body
	locals   []*body
	// uses are the accesses to outer variables, with those of the functions that it refers to.
	uses     []use
	captures []*typed.Var
	closure  bool // it is used as a value
	escapes  bool

	// inherited are the opened types that everything which refers to it knows; opened is its own.
	inherited []*types.Param
	opened    *types.Param
	operands  []typed.Expr // see outerOperands
}

// use is an access to a variable, or to the stored property of it that the runes of path index.
type use struct {
	variable *typed.Var
	path     string
	modifies bool
	dormant  bool // it is in a local function that need not run, and only makes the functions around that one capture
}

func (u use) overlaps(other use) bool {
	return u.variable == other.variable && (strings.HasPrefix(u.path, other.path) || strings.HasPrefix(other.path, u.path))
}

func pathStep(index int) string { return string(rune(index)) }

// change is a write to a local variable, or a mention of a nested function, which may write to those it captures.
type change struct {
	write  use
	nested *body
}

// analyze finds how fn and the functions inside it use their variables, and returns the body of fn.
func analyze(fn *typed.Func) *body {
	u := &unit{
		nested: map[*typed.Func]*body{}, opens: map[*typed.Open]*body{},
		facts: map[*typed.Var]*facts{}, spans: map[node][2]int{},
	}
	root := u.add(fn)
	for i := 0; i < len(u.bodies); i++ {
		u.bodies[i].scan()
	}
	for u.propagate() {
	}
	for _, b := range u.bodies[1:] {
		b.summarize()
	}
	return root
}

func (u *unit) add(fn *typed.Func) *body {
	b := &body{unit: u, fn: fn, declares: map[*typed.Var]bool{}}
	u.bodies = append(u.bodies, b)
	return b
}

func (u *unit) about(v *typed.Var) *facts {
	known := u.facts[v]
	if known == nil {
		known = &facts{}
		u.facts[v] = known
	}
	return known
}

// propagate passes uses up and opened types down along references, and reports whether it learned anything.
func (u *unit) propagate() (changed bool) {
	for _, b := range slices.Backward(u.bodies) {
		known := b.openedParams()
		for _, inner := range b.refers {
			for _, access := range inner.uses {
				changed = b.addUse(access) || changed
			}
			unknown := func(p *types.Param) bool { return !slices.Contains(known, p) }
			if slices.ContainsFunc(inner.inherited, unknown) {
				inner.inherited, changed = slices.DeleteFunc(slices.Clone(inner.inherited), unknown), true
			}
		}
		for _, local := range b.locals {
			for _, access := range local.uses {
				changed = b.addUse(use{variable: access.variable, dormant: true}) || changed
			}
		}
	}
	return changed
}

func (b *body) addUse(access use) bool {
	if b.fn.Parent == nil || b.declares[access.variable] || slices.Contains(b.uses, access) {
		return false
	}
	b.uses = append(b.uses, access)
	return true
}

func (b *body) summarize() {
	for _, access := range b.uses {
		if !slices.Contains(b.captures, access.variable) {
			b.captures = append(b.captures, access.variable)
		}
		known := b.unit.about(access.variable)
		known.escapes = known.escapes || b.escapes
		known.mutatedByClosure = known.mutatedByClosure || access.modifies && b.closure
	}
}

// openedParams are the type parameters that the function has beyond those that the checker gave it.
func (b *body) openedParams() []*types.Param {
	all := b.inherited
	if b.opened != nil {
		all = append(slices.Clip(all), b.opened)
	}
	return all
}

// mayChange reports whether evaluating the node during can write to what the access reads.
func (b *body) mayChange(during node, access use) bool {
	// A nested function may reach any closure over the variable, even itself, and a yield runs the code around it.
	if known := b.unit.about(access.variable); !b.declares[access.variable] &&
		(known.mutatedByClosure || known.mutated && b.fn.Yields != nil) {
		return true
	}
	writes := func(other use) bool { return other.modifies && other.overlaps(access) }
	span := b.unit.spans[during]
	return slices.ContainsFunc(b.unit.changes[span[0]:span[1]], func(c change) bool {
		return writes(c.write) || c.nested != nil && slices.ContainsFunc(c.nested.uses, writes)
	})
}
