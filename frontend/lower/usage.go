package lower

import (
	"slices"
	"strings"

	"swc/frontend/typed"
	"swc/ir"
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
	consumed   bool    // by `consume` or `discard`
	escapes    bool    // an escaping closure captures it
	instance   bool    // it is the value that an initializer makes
	writers    []*body // the closures that change it
}

// body is one function of a unit.
type body struct {
	unit     *unit
	fn       *typed.Func
	declares map[*typed.Var]bool
	refers   []*body
	// uses are the accesses to outer variables, with those of the functions that it refers to.
	uses     []use
	captures []*typed.Var
	closure  bool // it is used as a value
	escapes  bool

	// inherited are the opened types that everything which refers to it knows; opened is its own.
	inherited []*types.Param
	opened    *types.Param
}

// use is an access to a variable, or to the stored property of it that the runes of path index.
type use struct {
	variable *typed.Var
	path     string
	modifies bool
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
		if access.modifies && b.closure {
			known.writers = append(known.writers, b)
		}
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

func (b *body) scan() {
	for _, p := range parameters(b.fn) {
		b.declares[p] = true
	}
	if self := b.fn.Instance; self != nil {
		b.declares[self], b.unit.about(self).instance = true, true
	}
	if block := b.fn.Body.Get(); block != nil {
		b.visit(block)
	}
	b.uses = slices.DeleteFunc(b.uses, func(access use) bool { return b.declares[access.variable] })
}

func (b *body) visit(n node) { b.visitAs(n, "", false) }

// visitAs records the uses in n. If n is a place, its context reads or modifies the part of it at path.
func (b *body) visitAs(n node, path string, modifies bool) {
	first := len(b.unit.changes)
	switch n := n.(type) {
	case *typed.VarRef:
		b.record(use{n.Var, path, modifies})
	case *typed.Consume:
		b.recordConsume(n.Var)
	case *typed.Discard:
		b.recordConsume(n.Self)
	case *typed.Field:
		inObject := canonical(b.fn.Generics, n.Base.Info().Type).IsClass()
		b.visitAs(n.Base, pathStep(n.Index)+path, modifies && !inObject)
	case *typed.Unwrap:
		b.visitAs(n.Optional, "", modifies)
	case *typed.BindOptional:
		b.visitAs(n.Optional, "", modifies)
	case *typed.RefCast:
		b.visitAs(n.Value, "", modifies)
	case *typed.Tuple:
		visitAll(n.Elements, func(element node) { b.visitAs(element, "", modifies) })
	case *typed.Access:
		b.visitAccess(n, modifies)
	case *typed.Assign:
		b.visitAs(n.Target, "", true)
		b.visit(n.Value)
	case *typed.Yield:
		b.visitAs(n.Value, "", b.fn.Yields.Convention == ir.PassInout)
	case *typed.Call:
		b.refer(n.Func)
		b.visitArguments(n.Args, parameters(n.Func))
	case *typed.SuperInit:
		b.record(use{b.fn.Self, "", true})
		b.visitArguments(n.Args, n.Func.Params)
	case *typed.CallValue:
		b.visitCallValue(n)
	case *typed.Closure:
		if inner := b.refer(n.Func); inner != nil {
			inner.closure, inner.escapes = true, inner.escapes || n.Escapes
		}
	case *typed.Open:
		b.visitAs(n.Existential, "", n.Value.Convention == ir.PassInout)
		b.outline(n)
	default:
		if v := declaredBy(n); v != nil {
			b.declares[v] = true
		}
		children(n, b.visit)
	}
	if end := len(b.unit.changes); end > first {
		b.unit.spans[n] = [2]int{first, end}
	}
}

func declaredBy(n node) *typed.Var {
	switch n := n.(type) {
	case *typed.Bind:
		return n.Var
	case *typed.MappedPattern:
		return n.Input
	case *typed.Do:
		return n.Error
	case *typed.Catch:
		return n.Error
	}
	return nil
}

func (b *body) record(access use) {
	if access.variable.Global {
		return
	}
	known := b.unit.about(access.variable)
	known.references++
	b.addUse(access)
	if access.modifies {
		known.mutated = true
		b.unit.changes = append(b.unit.changes, change{write: access})
	}
}

func (b *body) recordConsume(v *typed.Var) {
	b.record(use{variable: v})
	b.unit.about(v).consumed = true
}

func (b *body) visitArguments(args []typed.Expr, params []*typed.Var) {
	for i, arg := range args {
		b.visitAs(arg, "", params[i].Convention == ir.PassInout)
	}
}

func (b *body) visitCallValue(call *typed.CallValue) {
	if closure, ok := call.Callee.(*typed.Closure); ok {
		b.refer(closure.Func) // called on the spot, so it never becomes a value
	} else {
		b.visit(call.Callee)
	}
	callee := canonical(b.fn.Generics, call.Callee.Info().Type)
	for i, arg := range call.Args {
		b.visitAs(arg, "", !callee.IsCFunction() && callee.Params()[i].Kind == types.KindInout)
	}
}

func (b *body) visitAccess(access *typed.Access, modifies bool) {
	for _, accessor := range usableAccessors(access.Accessors, modifies) {
		b.refer(accessor)
	}
	if access.Self != nil {
		b.visitAs(access.Self, "", mutatesSelf(access.Accessors, modifies))
	}
	visitAll(access.Indices, b.visit)
}

// refer notes a mention of fn, and returns its body if it is nested.
func (b *body) refer(fn *typed.Func) *body {
	if fn.Parent == nil {
		return nil
	}
	inner := b.unit.nested[fn]
	if inner == nil {
		inner = b.unit.add(fn)
		inner.inherited = b.openedParams()
		b.unit.nested[fn] = inner
	}
	b.refers = append(b.refers, inner)
	b.unit.changes = append(b.unit.changes, change{nested: inner})
	return inner
}

// outline makes the body of an Open a nested function. Its error type is set where it is called.
func (b *body) outline(open *typed.Open) {
	if inner := b.unit.opens[open]; inner != nil {
		b.refer(inner.fn)
		return
	}
	at := typed.At{Pos: open.Pos}
	fn := &typed.Func{
		Name: "opened in " + b.fn.Name, Library: b.fn.Library, Generics: b.fn.Generics, Parent: b.fn,
		Self: open.Value, Result: open.Type,
		Body: types.Now(&typed.Block{At: at, Stmts: []typed.Stmt{&typed.Return{At: at, Value: open.Body}}}),
	}
	fn.Range.Start, fn.Range.End = open.Pos, open.Pos
	inner := b.refer(fn)
	inner.opened, b.unit.opens[open] = open.Param, inner
}

// mayChange reports whether evaluating the node during can write to what the access reads.
func (b *body) mayChange(during node, access use) bool {
	if !b.declares[access.variable] {
		// A function value that this function is given may be another closure over the same variable.
		if slices.ContainsFunc(b.unit.about(access.variable).writers, func(w *body) bool { return w != b }) {
			return true
		}
	}
	writes := func(other use) bool { return other.modifies && other.overlaps(access) }
	span := b.unit.spans[during]
	return slices.ContainsFunc(b.unit.changes[span[0]:span[1]], func(c change) bool {
		return writes(c.write) || c.nested != nil && slices.ContainsFunc(c.nested.uses, writes)
	})
}
