package sema

import (
	"cmp"
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/solver"
	"swc/frontend/syntax"
	"swc/ir/types"
)

// rank orders the declarations that fit one use equally well.
type rank struct {
	c *checker
	d *decl.Decl
	u *usage
}

type rankingKey struct {
	a, b   *decl.Decl
	called bool
	labels string
}

func (a *rank) Compare(other solver.Ranked) int {
	b := other.(*rank)
	key := rankingKey{a.d, b.d, a.u.called, labelsOf(a.u.args)}
	order, known := a.c.rankings[key]
	if !known && a.d != b.d {
		order = a.compare(b)
		a.c.rankings[key] = order
	}
	return order
}

// prefer is positive if only a has a good quality, and negative if only b has.
func prefer(a, b *rank, has func(*rank) bool) int {
	switch x, y := has(a), has(b); {
	case x == y:
		return 0
	case x:
		return 1
	}
	return -1
}

func (a *rank) compare(b *rank) int {
	if order := cmp.Or(
		prefer(a, b, func(r *rank) bool { return !r.d.HasAttribute("_disfavoredOverload") }),
		prefer(a, b, func(r *rank) bool { return r.d.Kind == decl.Var || r.u.called }),
		prefer(a, b, func(r *rank) bool { return r.u.called || !slices.ContainsFunc(r.d.WrittenParams(), hasLabel) }),
		a.compareByKind(b)); order != 0 {
		return order
	}
	forward, backward := a.isAsSpecific(b), b.isAsSpecific(a)
	if order := prefer(a, b, func(r *rank) bool { return r == a && forward || r == b && backward }); order != 0 {
		return order
	}
	if a.u.operator {
		if order := cmp.Or(
			cmp.Compare(a.concreteParams(), b.concreteParams()),
			prefer(a, b, func(r *rank) bool { return forward && r.d.IsAbove(r.rival(a, b).d) }),
			prefer(a, b, func(r *rank) bool { return r.d.IsRequirement() && r.d.InLibrary() }),
			cmp.Compare(len(b.d.Generics().AllParams()), len(a.d.Generics().AllParams()))); order != 0 {
			return order
		}
	}
	if order := cmp.Or(
		prefer(a, b, func(r *rank) bool { return !slices.ContainsFunc(r.d.WrittenParams(), isVariadic) }),
		cmp.Compare(len(b.d.WrittenParams()), len(a.d.WrittenParams())),
		cmp.Compare(b.optionalParams(), a.optionalParams()),
		prefer(a, b, func(r *rank) bool { return !slices.ContainsFunc(r.d.WrittenParams(), isLabelledVariadic) })); order != 0 {
		return order
	}
	if a.d.IsRequirement() && b.d.IsRequirement() {
		if a.d.HasSignatureOf(b.d) && !a.d.HasOwnWitness() && !b.d.HasOwnWitness() {
			return cmp.Compare(b.d.Range.Start, a.d.Range.Start) // one witness serves both
		}
		refines := func(r *rank) bool { return r.d.Owner.Type.Protocol.Implies(r.rival(a, b).d.Owner.Type.Protocol) }
		if order := prefer(a, b, refines); order != 0 {
			return order
		}
	}
	if !forward && (len(a.d.OwnParams()) == 0 || a.d.Owner != b.d.Owner || !a.d.HasSignatureOf(b.d)) {
		return 0
	}
	return cmp.Or(
		prefer(a, b, func(r *rank) bool { return r.requiresAllOf(r.rival(a, b)) }),
		prefer(a, b, func(r *rank) bool { return r.d.Failability() == syntax.NotFailable }),
		prefer(a, b, func(r *rank) bool { return r.d.IsAbove(r.rival(a, b).d) }),
		prefer(a, b, func(r *rank) bool { return r.d.Interface().Thrown == nil }))
}

// rival is the one of a pair that r is not.
func (r *rank) rival(a, b *rank) *rank {
	if r == a {
		return b
	}
	return a
}

// requiresAllOf reports whether a asks of its generic parameters all that b asks of its own, taken in order. That tells
// apart two functions whose parameters appear only in their results.
func (a *rank) requiresAllOf(b *rank) bool {
	mine, theirs := a.d.Generics(), b.d.Generics()
	return len(a.d.OwnParams()) > 0 && len(mine.AllParams()) == len(theirs.AllParams()) &&
		mine.SatisfiesAll(theirs.AllRequirements(), theirs.Bind(mine.Identity()))
}

func hasLabel(p *syntax.Param) bool           { return p.Label != "" }
func isLabelledVariadic(p *syntax.Param) bool { return p.Variadic && p.Label != "" }
func isVariadic(p *syntax.Param) bool         { return p.Variadic }

// compareByKind applies the rules that need no look at the parameters.
func (a *rank) compareByKind(b *rank) int {
	if a.u.operator {
		// An operand that could be of either type takes that of the other, as `.pi` in `x * .pi` does.
		return cmp.Or(
			prefer(a, b, func(r *rank) bool { return r.isArithmetic() && r.rival(a, b).mixesTypes() }),
			prefer(a, b, func(r *rank) bool { return len(r.d.Generics().AllParams()) == 0 }))
	}
	order := cmp.Or(
		prefer(a, b, func(r *rank) bool { return len(r.d.OwnParams()) == 0 }),
		prefer(a, b, func(r *rank) bool { return !r.d.InProtocolExtension() }))
	if order != 0 || !a.d.InProtocolExtension() {
		return order
	}
	return prefer(a, b, func(r *rank) bool {
		other := r.rival(a, b).d
		return r.d.Scope.Generics().SatisfiesAll(other.Scope.Generics().AllRequirements(), other.Owner.Substitution(r.d.Owner.SelfType()))
	})
}

// isArithmetic reports whether the declaration stands for an operator that many of the library's types have on two values.
func (a *rank) isArithmetic() bool {
	params := a.d.Interface().ParamTypes()
	return a.d.InLibrary() && a.d.IsRequirement() && len(params) == 2 && params[0] == params[1]
}

func (a *rank) mixesTypes() bool {
	params := a.d.Interface().ParamTypes()
	return !a.d.InLibrary() && len(params) == 2 && params[0].WithoutInout() != params[1]
}

func (a *rank) concreteParams() (n int) {
	for _, t := range a.d.Interface().ParamTypes() {
		if !t.WithoutInout().IsDependent() {
			n++
		}
	}
	return n
}

func (a *rank) optionalParams() (n int) {
	for _, t := range a.used() {
		n += optionalDepth(t)
	}
	return n
}

// used lists the types that the arguments of the use convert to.
func (a *rank) used() []*types.Type {
	face := a.d.Interface()
	if !a.u.called || a.d.Kind == decl.Var || a.d.IsPlainCase() {
		return face.ParamTypes()
	}
	all := make([]*types.Type, len(a.u.args))
	matched, _ := matchArguments(a.d, a.u.args)
	for i, indices := range matched {
		for _, j := range indices {
			all[j] = argumentType(face.Params[i], face.Params[i].Type)
		}
	}
	return all
}

// isAsSpecific reports whether b accepts whatever a does, without wrapping it in an optional.
func (a *rank) isAsSpecific(b *rank) bool {
	mine, theirs := a.used(), b.used()
	if len(mine) != len(theirs) || a.u.called && a.takesMoreThan(b) {
		return false
	}
	generics := a.d.Generics()
	if a.d.InProtocolExtension() && b.d.InProtocolExtension() && !a.u.operator {
		// Neither extension is the more constrained one, so the parameters decide, for a type that both apply to.
		for _, r := range b.d.Scope.Generics().Requirements {
			generics = generics.Extended(nil, []types.Requirement{r.Substituted(b.d.Owner.Substitution(a.d.Owner.SelfType()))})
		}
	}
	s, origin := solver.New(a.c.solving, generics), &solver.Origin{}
	args := b.d.Generics().Identity()
	shared := 0
	if b.d.IsLocal() {
		shared = len(b.d.Scope.Generics().AllParams())
	}
	for i := shared; i < len(args); i++ {
		args[i] = s.NewVariable()
	}
	sub := b.d.Generics().Bind(args)
	for _, r := range b.d.Generics().AllRequirements() {
		s.Require(r.Substituted(sub), origin)
	}
	if a.d.Owner != nil && b.d.Owner != nil && !a.u.operator {
		lower, upper := s.Open(a.d.Owner.SelfType(), origin), s.Open(sub.Apply(b.d.Owner.SelfType()), origin)
		if lower.IsClass() && upper.IsClass() && upper.Nominal != lower.Nominal && upper.Ancestor(lower.Nominal) != nil {
			lower, upper = upper, lower // within a hierarchy the parameters decide
		}
		s.Convert(lower, upper, 0, origin)
	}
	for i := range mine {
		s.Convert(s.Open(mine[i], origin), s.Open(sub.Apply(theirs[i]), origin), 0, origin)
	}
	return s.Solve(a.u.at) == nil && !s.Penalized(solver.ToOptional)
}

// takesMoreThan reports whether a accepts more arguments than b does, whether or not this call gives them.
func (a *rank) takesMoreThan(b *rank) bool {
	mine, theirs := a.d.WrittenParams(), b.d.WrittenParams()
	if a.d.Kind != b.d.Kind || slices.ContainsFunc(theirs, isVariadic) {
		return false
	}
	return len(mine) > len(theirs) || slices.ContainsFunc(mine, isVariadic)
}

func labelsOf(args []argument) string {
	text := "("
	for _, arg := range args {
		text += cmp.Or(arg.label, "_") + ":"
	}
	return text + ")"
}
