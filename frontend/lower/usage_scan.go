package lower

import (
	"slices"

	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// The walk over each body of a unit that collects its uses, changes and nested functions.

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
	for _, local := range b.fn.Locals {
		b.locals = append(b.locals, b.nest(local))
	}
	b.uses = slices.DeleteFunc(b.uses, func(access use) bool { return b.declares[access.variable] })
}

func (b *body) visit(n node) { b.visitAs(n, "", false) }

// visitAs records the uses in n. If n is a place, its context reads or modifies the part of it at path.
func (b *body) visitAs(n node, path string, modifies bool) {
	if e, ok := n.(typed.Expr); ok && slices.Contains(b.operands, e) {
		return
	}
	first := len(b.unit.changes)
	switch n := n.(type) {
	case *typed.VarRef:
		b.record(use{variable: n.Var, path: path, modifies: modifies})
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
		b.record(use{variable: b.fn.Self, modifies: true})
		b.visitArguments(n.Args, n.Func.Params)
	case *typed.CallValue:
		b.visitCallValue(n)
	case *typed.Closure:
		if inner := b.refer(n.Func); inner != nil {
			inner.closure, inner.escapes = true, inner.escapes || n.Escapes
		}
	case *typed.Open:
		b.visitAs(n.Existential, "", n.Value.Convention == ir.PassInout)
		inner := b.outline(n)
		b.visitArguments(inner.operands, inner.fn.Params)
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

// nest gives the body of a nested function, which is then scanned in its turn.
func (b *body) nest(fn *typed.Func) *body {
	inner := b.unit.nested[fn]
	if inner == nil {
		inner = b.unit.add(fn)
		inner.inherited = b.openedParams()
		b.unit.nested[fn] = inner
	}
	return inner
}

// refer notes a mention of fn, and returns its body if it is nested.
func (b *body) refer(fn *typed.Func) *body {
	if fn.Parent == nil {
		return nil
	}
	inner := b.nest(fn)
	b.refers = append(b.refers, inner)
	b.unit.changes = append(b.unit.changes, change{nested: inner})
	return inner
}
