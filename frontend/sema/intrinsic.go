package sema

import (
	"strconv"

	"swc/frontend/sema/decl"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

// A few functions of the library are found by name as any other is, and an attribute then has the checker type or build
// their calls.

// typedByChecker describes a call of a function whose type Swift cannot spell.
func (g *gen) typedByChecker(kind string, d *decl.Decl, u *usage) operand {
	switch {
	case !u.called:
		return g.fail(u.at, "'%s' can only be called", d.FullName())
	case kind == "open":
		return g.explicitOpening(u.args[0].operand, u.args[1].operand, u.at)
	}
	return g.dynamicType(u.args[0].operand, u.at)
}

// dynamicType describes `type(of:)`.
func (g *gen) dynamicType(value operand, at source.Range) operand {
	return g.when(value.typ, at, nil, func(t *types.Type) operand {
		result := types.Metatype(t)
		switch t.Kind {
		case types.KindExistential:
			result = types.ExistentialMetatype(t)
		case types.KindExistentialMetatype:
			result = types.ExistentialMetatype(types.Any)
		}
		return operand{typ: result, at: at, build: func(b *body) typed.Expr {
			built := g.value(b, value)
			if t := typeOf(built); (t.IsStruct() || t.IsEnum()) && isStored(built) { // it need not have a value yet
				return metatype(t, at.Start)
			}
			return &typed.TypeOf{Node: node(g.final(b, result, at), at.Start), Value: built}
		}}
	})
}

// isStored reports whether e is a variable or a stored part of one, and so does nothing when it is evaluated.
func isStored(e typed.Expr) bool {
	if field, ok := e.(*typed.Field); ok {
		return isStored(field.Base)
	}
	ref, ok := e.(*typed.VarRef)
	return ok && ref.Var.Initializer == nil
}

// explicitOpening describes `_openExistential(value, do: function)`.
func (g *gen) explicitOpening(value, function operand, at source.Range) operand {
	return g.when(value.typ, at, []*types.Type{function.typ}, func(t *types.Type) operand {
		o := g.opened(value)
		if o == nil {
			return g.fail(value.at, "a value of type '%v' is not an existential, and so cannot be opened", t)
		}
		call := g.callIfAsked(function, &usage{at: at, called: true, args: []argument{{operand: o.inside()}}})
		return g.insideOpenings([]*opening{o}, call)
	})
}

// shortCircuit builds `&&`, `||` or `??` as the branch that it is, so that its right side needs no closure.
func (g *gen) shortCircuit(b *body, kind string, r *reference, left, right operand) typed.Expr {
	first, throwsBefore, at := g.valueAs(b, left, r.params[0]), b.handler.count, r.at.Start
	second := g.valueAs(b, right, r.result)
	if b.handler.count > throwsBefore && !b.tried && !b.failed && !b.fn.Library {
		b.errorf(r.at, "this operator passes on the error of its right side, so 'try' must come before all of it")
	}
	result := node(typeOf(second), at)
	switch {
	case typeOf(first).HasInvalid() || result.Type.HasInvalid():
		return invalid(at)
	case kind == "and":
		return full(&typed.Conditional{Node: result, Condition: first, Then: second, Else: b.boolean(false, at)})
	case kind == "or":
		return full(&typed.Conditional{Node: result, Condition: first, Then: b.boolean(true, at), Else: second})
	}
	return full(with(first, func(optional typed.Expr) typed.Expr {
		return &typed.Conditional{Node: result, Condition: b.matches(optional, isSome(nil)),
			Then: b.coerce(unwrap(optional), result.Type), Else: second}
	}))
}

// unboxed builds a call of a function such as `print`, whose first parameter is `Any...`, as a call of its twin that
// takes those arguments as a tuple of their own types. That needs no array and no existentials.
func (g *gen) unboxed(b *body, twin string, r *reference, args []argument, matched [][]int) typed.Expr {
	values := (&passing{gen: g, b: b}).all(r, args, matched, r.at)
	array, ok := values[0].(*typed.Array)
	if !ok {
		return values[0]
	}
	items := &typed.Tuple{Elements: array.Elements}
	var itemTypes []*types.Type
	var labels []string
	for i, item := range items.Elements {
		if erased, ok := item.(*typed.Erase); ok {
			items.Elements[i] = erased.Value
		}
		itemTypes, labels = append(itemTypes, typeOf(items.Elements[i])), append(labels, strconv.Itoa(i))
	}
	items.Node = node(types.Tuple(itemTypes, labels), r.at.Start)
	values[0] = full(items)
	return b.callLibrary(r.at.Start, twin, append([]*types.Type{items.Type}, g.typeArgs(b, r)...), values...)
}
