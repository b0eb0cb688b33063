package sema

import (
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/ir/types"
)

func (g *gen) assignment(e *syntax.AssignExpr) operand {
	if d := g.wrappedUnderInitialization(e.Target); d != nil {
		return g.wrappedAssignment(d, e)
	}
	target := g.assignee(e.Target)
	g.noteConversion(conversion{value: e.Value, target: e.Target, format: assignmentFormat})
	value := g.converted(g.expr(e.Value), target.typ, 0, assignmentFormat)
	return operand{typ: types.Void, at: e.Range(), build: func(b *body) typed.Expr {
		place, built := target.build(b), value.build(b)
		if isSameStorage(place, built) && b.whyImmutable(g.scope, place, true) == "" {
			b.errorf(e.Range(), "this assigns a variable to itself")
		}
		if place == nil {
			return after([]typed.Stmt{eval(built)}, void(e.Start))
		}
		return &typed.Assign{Node: node(types.Void, e.Start), Target: place, Value: built}
	}}
}

const assignmentFormat = "the left side is of type '%[2]v', but this is '%[1]v'"

// assignee describes the left side of an assignment. It builds nil for `_`.
func (g *gen) assignee(target syntax.Expr) operand {
	switch t := target.(type) {
	case *syntax.DiscardExpr:
		return operand{typ: g.NewVariable(), at: t.Range(), build: func(*body) typed.Expr { return nil }}
	case *syntax.TupleExpr:
		var parts []operand
		for _, arg := range t.Elements {
			parts = append(parts, g.assignee(arg.Value))
		}
		return operand{typ: types.Tuple(typesOf(parts), nil), at: t.Range(), build: func(b *body) typed.Expr {
			tuple := &typed.Tuple{}
			for _, part := range parts {
				tuple.Elements = append(tuple.Elements, part.build(b))
			}
			return tuple
		}}
	}
	g.assigned = target
	place := g.access(target, writing)
	return operand{typ: place.typ, at: place.at, build: func(b *body) typed.Expr {
		built := g.value(b, place)
		b.requireMutable(g.scope, built, place.at, "cannot assign to", true)
		return built
	}}
}

// isSameStorage reports whether two places are one variable, or one stored property of it.
func isSameStorage(a, b typed.Expr) bool {
	switch a := a.(type) {
	case *typed.VarRef:
		b, ok := b.(*typed.VarRef)
		return ok && a.Var == b.Var
	case *typed.Field:
		b, ok := b.(*typed.Field)
		return ok && a.Index == b.Index && typeOf(a.Base).Kind != types.KindTuple && isSameStorage(a.Base, b.Base)
	}
	return false
}
