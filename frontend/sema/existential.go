package sema

import (
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/typed"
	"swc/ir/types"
)

// opening is one use of an existential as the type inside it: as the base of a member, or as a generic argument.
type opening struct {
	existential *types.Type
	param       *types.Param
	source      operand    // the existential, an existential metatype, or either passed inout
	value       *typed.Var // what is inside, while the expression is built
}

func newOpening(existential *types.Type) *opening {
	return &opening{existential: existential, param: types.NewOpenedParam("Self", existential)}
}

func (o *opening) occursIn(t *types.Type) bool {
	return t != nil && t.Contains(func(part *types.Type) bool { return part.Param == o.param })
}

// open prepares the variable for what source holds. Passed is the type of source, known as far as its head.
func (o *opening) open(source operand, passed *types.Type) {
	inside := o.param.Type()
	if passed.WithoutInout().Kind == types.KindExistentialMetatype {
		inside = types.Metatype(inside)
	}
	if passed.Kind == types.KindInout {
		inside = types.Inout(inside)
	}
	o.source, o.value = source, parameter("", source.at, inside)
}

func (o *opening) inside() operand {
	op := known(read(o.value, o.source.at.Start))
	if op.at = o.source.at; o.value.Mutable {
		op.typ = types.Inout(op.typ)
	}
	return op
}

// erased is the nearest type to t that does not mention the opened type, or nil if there is none.
func (o *opening) erased(generics *types.Signature, t *types.Type) *types.Type {
	switch {
	case !o.occursIn(t):
		return t
	case t == o.param.Type():
		return o.existential
	case t.IsDependent() && t.Root().Kind == types.KindParam || t.Kind == types.KindOpaque:
		bound := types.Composition{Protocols: generics.Protocols(t), Superclass: generics.SuperclassBound(t), AnyObject: generics.IsObject(t)}
		for _, p := range (types.Composition{Protocols: bound.Protocols}).Type().Protocols {
			for _, name := range p.Primary {
				constraint := types.Constraint{Name: name, Type: generics.Reduce(types.Member(t, name))}
				if !o.occursIn(constraint.Type) && !slices.Contains(bound.Constraints, constraint) {
					bound.Constraints = append(bound.Constraints, constraint)
				}
			}
		}
		return bound.Type()
	case t.Kind == types.KindMetatype:
		if instance := o.erased(generics, t.Elem()); instance != nil && instance.Kind == types.KindExistential {
			return types.ExistentialMetatype(instance)
		}
		return nil
	case t.Kind == types.KindFunction && slices.ContainsFunc(t.Params(), o.occursIn),
		t.Kind == types.KindNominal && !t.IsOptional() && !t.Is(types.KnownArray) && !t.Is(types.KnownDictionary):
		return nil
	}
	possible := true
	erased := t.MapArgs(func(arg *types.Type) *types.Type {
		if part := o.erased(generics, arg); part != nil {
			return part
		}
		possible = false
		return arg
	})
	if !possible {
		return nil
	}
	return erased
}

// callback is the type of function that can be passed for a parameter of function type t, if that only takes the
// opened type and so can take its erasure. It is nil for any other parameter.
func (o *opening) callback(generics *types.Signature, t *types.Type) *types.Type {
	if t.Kind != types.KindFunction || !o.occursIn(t) || o.occursIn(t.Result()) {
		return nil
	}
	params := types.MapAll(t.Params(), func(param *types.Type) *types.Type {
		if param.Kind == types.KindInout && o.occursIn(param) {
			return nil
		}
		return o.erased(generics, param)
	})
	if slices.Contains(params, nil) {
		return nil
	}
	return types.Function(params, t.Result(), t.Thrown())
}

// opensAt reports whether an existential may be opened for the i'th parameter of d: its type is a generic parameter
// of d's own, or the optional or metatype of one, which has protocols to meet and which no other argument gives.
func opensAt(d *decl.Decl, i int) (param *types.Type, ok bool) {
	params := d.Interface().Params
	param, _ = instanceType(wrapped(params[i].Type))
	if param.Kind != types.KindParam || !slices.Contains(d.OwnParams(), param.Param) || len(d.Generics().Protocols(param)) == 0 {
		return nil, false
	}
	for j, other := range params {
		given := other.Type
		if given.Kind == types.KindFunction { // a function that only takes the type gives no value of it
			given = given.Result()
		}
		if j != i && given.Contains(func(t *types.Type) bool { return t == param }) {
			return nil, false
		}
	}
	return param, true
}

// mayOpenLater reports whether an argument whose type is still unknown could turn out to need opening.
func (g *gen) mayOpenLater(d *decl.Decl, u *usage) bool {
	if !u.called || d.Kind == decl.Var || len(d.OwnParams()) == 0 {
		return false
	}
	matched, _ := matchArguments(d, u.args)
	for i, indices := range matched {
		if _, ok := opensAt(d, i); ok && len(indices) == 1 {
			if t := g.Head(u.args[indices[0]].typ.WithoutInout()); t.Kind == types.KindVariable && !g.IsLiteral(t) {
				return true
			}
		}
	}
	return false
}

// opened prepares to open an operand, or returns nil if that is not an existential or the metatype of one.
func (g *gen) opened(value operand) *opening {
	passed := g.Resolve(value.typ)
	existential := passed.WithoutInout()
	if existential.Kind == types.KindExistentialMetatype {
		existential = existential.Elem()
	}
	if existential.Kind != types.KindExistential || existential.HasVariable() {
		return nil
	}
	o := newOpening(existential)
	o.open(value, passed)
	return o
}

// openArgument opens an existential that cannot itself be the generic argument, or returns nil.
func (g *gen) openArgument(d *decl.Decl, i int, arg argument) *opening {
	param, ok := opensAt(d, i)
	if !ok || arg.staysBoxed || g.Head(arg.typ).IsAnyError() && len(d.Generics().Protocols(param)) == 1 {
		return nil
	}
	return g.opened(arg.operand)
}

// throughOpenings describes a use of r, which build makes from the finished base, with its result erased.
func (g *gen) throughOpenings(r *reference, openings []*opening, build func(b *body, base typed.Expr) typed.Expr) operand {
	base := r.base
	if o := r.opened; o != nil {
		mentioned := func(t *types.Type) bool { return o.occursIn(g.Resolve(t)) }
		if slices.ContainsFunc(r.params, func(t *types.Type) bool { return mentioned(t) && o.callback(g.body.generics(), g.Resolve(t)) == nil }) {
			return g.fail(r.at, "'%s' cannot be used on a value of type '%v', since it takes 'Self' or an associated type; use a generic parameter",
				r.d.FullName(), o.existential)
		}
		// Otherwise the call opens the base by itself.
		if r.usesDefaults || mentioned(r.result) || slices.ContainsFunc(r.params, mentioned) || slices.ContainsFunc(r.args[1:], mentioned) {
			passed := g.Resolve(base.typ)
			if r.d.IsMutating() {
				passed = types.Inout(passed)
			}
			o.open(*base, passed)
			inside := o.inside()
			inside.typ = inside.typ.WithoutInout()
			base, openings = &inside, append([]*opening{o}, openings...)
		}
	}
	return g.insideOpenings(openings, operand{typ: r.result, at: r.at, build: func(b *body) typed.Expr {
		var receiver typed.Expr
		if base != nil {
			receiver = g.value(b, *base)
		}
		return build(b, receiver)
	}})
}

// insideOpenings describes an operand that uses what the openings hold, with its type erased.
func (g *gen) insideOpenings(openings []*opening, inner operand) operand {
	if len(openings) == 0 {
		return inner
	}
	g.Simplify()
	result := g.body.reduce(g.Resolve(inner.typ))
	for _, o := range openings {
		if result = o.erased(g.body.generics(), result); result == nil {
			return g.fail(inner.at, "this result depends on the type inside '%v', and cannot be erased", o.existential)
		}
	}
	return operand{typ: result, at: inner.at, build: func(b *body) typed.Expr {
		var sources []typed.Expr
		for _, o := range openings {
			if sources = append(sources, g.value(b, o.source)); o.value.Mutable {
				b.requireMutable(g.scope, sources[len(sources)-1], o.source.at, "cannot change", false)
			}
		}
		e := inner.build(b)
		for i, o := range slices.Backward(openings) {
			e = b.coerce(e, o.erased(b.generics(), typeOf(e)))
			e = &typed.Open{Node: *e.Info(), Existential: sources[i], Param: o.param, Value: o.value, Body: e}
		}
		return e
	}}
}
