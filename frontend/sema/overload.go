package sema

import (
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/solver"
	"swc/ir/types"
)

// choose describes a use of one of the declarations, which are members of base unless that is nil.
func (g *gen) choose(found []*decl.Decl, base *operand, name string, u *usage) operand {
	labelled := decl.Filter(found, u.suits)
	suited := labelled
	if plausible := decl.Filter(suited, func(d *decl.Decl) bool { return len(suited) == 1 || g.mayAccept(d, u) && !letsEscape(d, u) }); len(plausible) > 0 {
		suited = plausible
	}
	switch u.overloaded = len(suited) > 1; {
	case len(suited) == 0:
		return g.unsuited(found, name, u)
	case len(suited) == 1 && !g.mayOpenLater(suited[0], u) && !u.operator:
		if base != nil && base.isType { // after a leading dot, it may tell apart the overloads around it
			g.Pick(u.at, &rank{g.checker, suited[0], u})
		}
		return g.use(suited[0], base, u)
	case !u.operator && len(suited) > 1:
		suited = slices.Clone(suited)
		slices.SortStableFunc(suited, byPromise)
	}
	op, settle := g.pending(u.at)
	set := &solver.Overloads{Origin: g.origin(u.at, ""), Inputs: u.argTypes(), Output: op.typ, Operator: u.operator,
		Uncalled: !u.called && !u.operator && suited[0].Kind != decl.Var,
		NoneFits: func() func() string { return g.noneFits(labelled, base, u, op.typ) }}
	if base != nil {
		set.Mentions = []*types.Type{base.typ}
	}
	apply := func(d *decl.Decl) {
		if u.operator && u.called && !d.InLibrary() && len(d.Generics().AllParams()) > 0 {
			g.yieldToConcrete(suited, u)
		}
		if settle(g.use(d, base, u)); base != nil && base.isType && !u.called {
			// In `Box.member`, an overload that leaves Box's arguments open does not fit.
			g.Await(&solver.Wait{Origin: set.Origin, Whole: set.Mentions, Passive: true, Run: func() {}})
		}
	}
	for _, d := range suited {
		set.Choices = append(set.Choices, solver.Choice{Apply: func() { apply(d) }, General: d.InLibrary() && d.InProtocolExtension(),
			Rank: &rank{g.checker, d, u}, Decisive: func() bool { return g.isDecisive(d, u) }})
	}
	if name == "+" && len(u.args) == 2 {
		set.Alike = g.haveOwnJoin
	}
	g.Choose(set)
	return op
}

// haveOwnJoin reports whether two operands are both strings or both arrays, which have a `+` of their own.
func (g *gen) haveOwnJoin(left, right *types.Type) bool {
	return left.Nominal == right.Nominal && (left == g.text || left.Is(types.KnownArray))
}

// isDecisive is solver.Choice.Decisive. An operator is if it stands for the library's own, or if it is for the very type
// that one of the operands has.
func (g *gen) isDecisive(d *decl.Decl, u *usage) bool {
	if !u.operator {
		return len(d.OwnParams()) > 0
	}
	params := d.Interface().ParamTypes()
	return d.IsRequirement() && d.InLibrary() || len(params) == 2 && params[0] == params[1] && len(d.Generics().AllParams()) == 0 &&
		slices.ContainsFunc(u.args, func(arg argument) bool { return g.Head(arg.typ) == params[0] })
}

// mayAccept rules out, at the cost of one comparison, an overload whose first parameter is a struct or enum that nothing
// else converts to, if the first argument is known to be of another type.
func (g *gen) mayAccept(d *decl.Decl, u *usage) bool {
	params := d.Interface().Params
	if len(u.args) == 0 || len(params) == 0 || params[0].Default != nil || params[0].Variadic || params[0].IsAutoclosure() {
		return true
	}
	wanted, given := params[0].Type, g.Head(u.args[0].typ.WithoutInout())
	return wanted.Kind != types.KindNominal || given.Kind != types.KindNominal || wanted.Nominal == given.Nominal ||
		wanted.IsClass() || wanted.IsOptional() || wanted.Is(types.KnownAnyHashable) || wanted.Primitive() == types.Pointer
}

// letsEscape reports whether an overload would keep a function that it is passed, although that may not escape.
func letsEscape(d *decl.Decl, u *usage) bool {
	if d.Kind == decl.Var || !slices.ContainsFunc(u.args, func(arg argument) bool { return arg.confined }) {
		return false
	}
	matched, _ := matchArguments(d, u.args)
	for i, given := range matched {
		if len(given) > 0 && u.args[given[0]].confined && d.Interface().Params[i].Escapes() {
			return true
		}
	}
	return false
}

// byPromise puts first the overloads that are likely to be best, so that the others can be skipped.
func byPromise(a, b *decl.Decl) int {
	promise := func(d *decl.Decl) int {
		switch {
		case d.HasAttribute("_disfavoredOverload"):
			return 4
		case len(d.OwnParams()) > 0:
			return 3
		case d.InProtocolExtension():
			return 2
		case d.Owner != nil && len(d.Generics().AllParams()) > 0:
			return 1
		}
		return 0
	}
	return promise(a) - promise(b)
}
