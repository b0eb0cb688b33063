package sema

import (
	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

func (g *gen) castExpr(e *syntax.CastExpr) operand {
	value, target, at := g.expr(e.X), g.resolveType(e.Type), e.Range()
	if _, isNil := e.X.(*syntax.NilLiteral); e.Kind == syntax.CastCoerce && wrapped(target) == types.AnyObject && !isNil {
		return operand{typ: target, at: at, build: func(b *body) typed.Expr { return b.asObject(g.value(b, value), target) }}
	}
	if e.Kind == syntax.CastCoerce {
		if g.isBridging(e.X, g.Resolve(value.typ), target) {
			g.Fallback(value.typ, target, g.origin(at, ""))
			return g.bridged(value, target, at)
		}
		op := g.converted(value, target, 0, "'as' cannot turn '%[1]v' into '%[2]v'")
		op.at, op.source = at, e
		return op
	}
	result := map[syntax.CastKind]*types.Type{syntax.CastConditional: g.Optional.Of(target), syntax.CastForced: target, syntax.CastIs: g.Bool}[e.Kind]
	return operand{typ: result, at: at, build: func(b *body) typed.Expr {
		from, to, pos := g.value(b, value), g.final(b, target, at), e.Op.Start
		switch e.Kind {
		case syntax.CastConditional:
			return b.dynamicCast(g.scope, from, to)
		case syntax.CastIs:
			return b.matches(b.dynamicCast(g.scope, from, to), isSome(nil))
		}
		return b.forcedCast(g.scope, from, to, pos)
	}}
}

// forcedCast is `from as! to`.
func (b *body) forcedCast(scope *decl.Scope, from typed.Expr, to *types.Type, pos source.Pos) typed.Expr {
	if t := typeOf(from); optionalDepth(t) == 1 && to.IsOptional() && to.Elem().IsDependent() {
		// In `x as! T?` a nil stays the outer nil, even if T turns out to be optional too.
		wrapped := &typed.BindOptional{Node: node(t.Elem(), pos), Optional: from}
		return &typed.OptionalChain{Node: node(to, pos), Body: b.forcedValueCast(scope, wrapped, to, pos)}
	}
	return b.forcedValueCast(scope, from, to, pos)
}

func (b *body) forcedValueCast(scope *decl.Scope, from typed.Expr, to *types.Type, pos source.Pos) typed.Expr {
	return with(from, func(from typed.Expr) typed.Expr {
		anyType := types.ExistentialMetatype(types.Any)
		actual := &typed.TypeOf{Node: node(anyType, pos), Value: b.coerce(from, types.Any)}
		failure := b.callLibrary(pos, "_failedCast", nil, actual, b.coerce(metatype(to, pos), anyType))
		return unwrapOr(b.dynamicCast(scope, from, to), eval(failure))
	})
}

// dynamicCast is `value as? to`.
func (b *body) dynamicCast(scope *decl.Scope, value typed.Expr, to *types.Type) typed.Expr {
	if to.Kind != types.KindDynamicSelf {
		return b.cast(value, to)
	}
	at, result := posOf(value), b.Optional.Of(to)
	return with(b.cast(value, to.Elem()), func(optional typed.Expr) typed.Expr {
		return &typed.OptionalChain{Node: node(result, at), Body: with(&typed.BindOptional{Node: node(to.Elem(), at), Optional: optional},
			func(object typed.Expr) typed.Expr {
				class := types.Metatype(to.Elem())
				test := b.callLibrary(at, "_isSubclass", []*types.Type{class, class},
					&typed.TypeOf{Node: node(class, at), Value: object}, b.coerce(b.typeValue(scope, to, at), class))
				return &typed.Conditional{Node: node(result, at), Condition: test, Then: b.some(b.coerce(object, to)), Else: none(result, at)}
			})}
	})
}

// matches is whether a value matches a pattern that binds nothing.
func (b *body) matches(value typed.Expr, pattern typed.Pattern) typed.Expr {
	at, result := posOf(value), &typed.Var{Type: b.Bool, Mutable: true}
	return after([]typed.Stmt{
		declare(result, b.boolean(false, at)),
		&typed.If{At: typed.At{Pos: at}, Conditions: []typed.Condition{{Pattern: pattern, Value: value}},
			Then: blockOf(eval(assign(read(result, at), b.boolean(true, at))))},
	}, read(result, at))
}
