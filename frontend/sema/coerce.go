package sema

import (
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/solver"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

func optionalDepth(t *types.Type) (depth int) {
	for ; t.IsOptional(); t = t.Elem() {
		depth++
	}
	return depth
}

// coerce makes explicit a conversion that the solver has allowed. It also moves between a class and `Self`.
func (b *body) coerce(e typed.Expr, to *types.Type) typed.Expr {
	from, at := typeOf(e), posOf(e)
	if from == to {
		return e
	}
	from, to = b.reduce(from), b.reduce(to)
	converted := node(to, at)
	switch {
	case from == to:
		return e
	case from.HasInvalid() || to == nil || to.HasInvalid():
		return invalid(at)
	case from.IsUninhabited():
		return &typed.Unreachable{Node: converted, Value: e}
	case to == types.Void:
		return after([]typed.Stmt{eval(e)}, void(at))
	case to.IsOptional() && optionalDepth(from) >= optionalDepth(to):
		if literal, ok := e.(*typed.Enum); ok && literal.Case == types.None {
			return none(to, at)
		}
		return b.mapOptional(e, to, func(inside typed.Expr) typed.Expr { return b.coerce(inside, to.Elem()) })
	case to.IsOptional():
		return b.some(b.coerce(e, to.Elem()))
	case to == types.Any && decl.IsNoncopyable(from):
		b.errorf(source.At(at), "'Any' cannot hold a value of the noncopyable type '%v'", from)
		return invalid(at)
	case to.Kind == types.KindExistential || to.Kind == types.KindExistentialMetatype:
		return &typed.Erase{Node: converted, Value: e}
	case isCollection(to) && from.Contains(func(t *types.Type) bool { return t.Kind == types.KindFunction }):
		return b.coerceElements(e, to)
	case from.Kind == types.KindExistential || isCollection(to):
		return unwrap(b.cast(e, to))
	case to.Is(types.KnownAnyHashable):
		return b.callLibrary(at, "_makeAnyHashable", []*types.Type{from}, e)
	case to.Kind == types.KindTuple:
		return b.coerceTuple(e, to)
	case to.Kind == types.KindFunction:
		return b.coerceFunction(e, to, true)
	case to.Kind == types.KindMetatype || b.generics().ClassOf(to) != nil:
		return &typed.RefCast{Node: converted, Value: e}
	case to.Primitive() == types.Pointer:
		return b.callLibrary(at, "_convert", []*types.Type{from, to}, e, metatype(to, at))
	}
	// What is left are generic types whose arguments differ only in the labels of tuples.
	return b.callLibrary(at, "_bitCast", []*types.Type{from, to}, e, metatype(to, at))
}

// mapOptional evaluates its operand first, since an optional chain in that must not end this one.
func (b *body) mapOptional(e typed.Expr, to *types.Type, convert func(typed.Expr) typed.Expr) typed.Expr {
	return with(e, func(optional typed.Expr) typed.Expr {
		inside := &typed.BindOptional{Node: node(b.reduce(typeOf(e)).Elem(), posOf(e)), Optional: optional}
		return &typed.OptionalChain{Node: node(to, posOf(e)), Body: b.some(convert(inside))}
	})
}

func isCollection(t *types.Type) bool {
	return t.Is(types.KnownArray) || t.Is(types.KnownSet) || t.Is(types.KnownDictionary)
}

// coerceElements converts an array or dictionary that holds functions, which a cast would not convert.
func (b *body) coerceElements(e typed.Expr, to *types.Type) typed.Expr {
	from, at, last := typeOf(e), source.At(posOf(e)), len(to.Args)-1
	convert := b.closureOf(types.Function(from.Args[last:], to.Args[last], nil), at, false,
		func(_ *body, args []typed.Expr) typed.Expr { return args[0] })
	return b.infer(at, func(g *gen) operand {
		mapped := g.callMember(at, known(e), []string{"map", "mapValues"}[last], []argument{{operand: known(convert)}})
		g.Equal(mapped.typ, to, g.origin(at, ""))
		return mapped
	})
}

func (b *body) coerceTuple(e typed.Expr, to *types.Type) typed.Expr {
	sources, _ := solver.MatchElements(typeOf(e), to)
	rebuild := func(part func(int) typed.Expr) typed.Expr {
		tuple := &typed.Tuple{Node: node(to, posOf(e))}
		for i, source := range sources {
			tuple.Elements = append(tuple.Elements, b.coerce(part(source), to.Args[i]))
		}
		return tuple
	}
	if literal, ok := e.(*typed.Tuple); ok && slices.IsSorted(sources) {
		return rebuild(func(i int) typed.Expr { return literal.Elements[i] })
	}
	return with(e, func(whole typed.Expr) typed.Expr { return rebuild(func(i int) typed.Expr { return element(whole, i) }) })
}

// coerceFunction wraps a function value in one of another type.
func (b *body) coerceFunction(e typed.Expr, to *types.Type, escapes bool) typed.Expr {
	from := b.reduce(typeOf(e))
	if from == to || from.Kind != types.KindFunction {
		return b.coerce(e, to)
	}
	if to.C {
		return b.cFunction(e, to)
	}
	throws := b.whenCalled(e)
	return with(e, func(function typed.Expr) typed.Expr {
		wrapper := b.wrapFunction(function, to, escapes)
		b.throwing[wrapper.(*typed.Closure).Func] = throws
		return wrapper
	})
}

// wrapFunction makes a closure of the given type that calls function.
func (b *body) wrapFunction(function typed.Expr, to *types.Type, escapes bool) typed.Expr {
	from, at := b.reduce(typeOf(function)), posOf(function)
	return b.closureOf(to, source.At(at), escapes, func(inner *body, args []typed.Expr) typed.Expr {
		call := &typed.CallValue{Node: node(from.Result(), at), Callee: function}
		for i, param := range from.Params() {
			if len(args) < len(from.Params()) {
				call.Args = append(call.Args, inner.coerce(element(args[0], i), param.WithoutInout()))
			} else {
				call.Args = append(call.Args, inner.coerce(args[i], param.WithoutInout()))
			}
		}
		return call
	})
}
