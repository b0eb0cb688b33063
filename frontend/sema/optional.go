package sema

import (
	"swc/frontend/sema/solver"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

// bindsOptional reports whether a chain has a `?` that unwraps a value, and not only that of a type as in `Int?.none`.
func (g *gen) bindsOptional(chain syntax.Expr) bool {
	for e := chain; e != nil; e = baseOf(e) {
		if _, ok := e.(*syntax.BindOptionalExpr); ok {
			written := syntax.AsType(e)
			return written == nil || !g.scope.IsType(written)
		}
	}
	return true
}

// wrappedBy requires an operand to be optional, and gives the type that it wraps.
func (g *gen) wrappedBy(optional operand, format string) *types.Type {
	wrapped := g.NewVariable()
	g.Equal(optional.typ, g.Optional.Of(wrapped), g.origin(optional.at, format))
	return wrapped
}

func (g *gen) force(e *syntax.ForceExpr, why purpose) operand {
	if call, ok := e.X.(*syntax.CallExpr); ok && g.isDelegation(call) {
		return g.delegation(call, true)
	}
	return g.forced(g.link(e.X, why), e.Range())
}

func (g *gen) forced(optional operand, at source.Range) operand {
	wrapped := g.wrappedBy(optional, "cannot force unwrap a value of non-optional type '%[1]v'")
	return operand{typ: wrapped, at: at, build: func(b *body) typed.Expr {
		return &typed.Unwrap{Node: node(g.final(b, wrapped, at), at.End-1), Optional: g.value(b, optional)}
	}}
}

func (g *gen) bindOptional(optional operand, at source.Range) operand {
	wrapped := g.wrappedBy(optional, "cannot use optional chaining on a value of non-optional type '%[1]v'")
	return operand{typ: wrapped, at: at, build: func(b *body) typed.Expr {
		return &typed.BindOptional{Node: node(g.final(b, wrapped, at), at.End-1), Optional: g.value(b, optional)}
	}}
}

func (g *gen) optionalChain(inner operand, at source.Range) operand {
	result := g.optionalOf(inner)
	return operand{typ: result, at: at, build: func(b *body) typed.Expr {
		value := g.valueAs(b, inner, result)
		return &typed.OptionalChain{Node: node(typeOf(value), at.Start), Body: value}
	}}
}

// optionalOf is the type of op if that is optional, and else an optional of it.
func (g *gen) optionalOf(op operand) *types.Type {
	wrapped, origin := g.NewVariable(), g.origin(op.at, "")
	g.Await(&solver.Wait{Origin: origin, Heads: []*types.Type{op.typ}, Output: wrapped, Run: func() {
		if t := g.Head(op.typ); t.IsOptional() {
			g.Convert(t.Elem(), wrapped, 0, origin)
		} else {
			g.Penalize(solver.ToOptional, op.at)
			g.Convert(t, wrapped, 0, origin)
		}
	}})
	g.Fallback(op.typ, wrapped, origin)
	return g.Optional.Of(wrapped)
}

// implicitlyUnwrapped lets an optional be used as it is where that fits, and as what it wraps otherwise.
func (g *gen) implicitlyUnwrapped(optional operand) operand {
	op, settle := g.pending(optional.at)
	wrapped := g.Head(optional.typ)
	if !wrapped.IsOptional() {
		return optional
	}
	g.Choose(&solver.Overloads{Origin: g.origin(op.at, ""), Output: op.typ, Mentions: []*types.Type{optional.typ},
		Choices: []solver.Choice{
			{Apply: func() { settle(optional) }},
			{Apply: func() {
				g.Penalize(solver.ForcedUnwrap, op.at)
				settle(operand{typ: wrapped.Elem(), build: func(b *body) typed.Expr {
					value := g.value(b, optional)
					return &typed.Unwrap{Node: node(g.final(b, wrapped.Elem(), op.at), posOf(value)), Optional: value, Implicit: true}
				}})
			}},
		}})
	return op
}
