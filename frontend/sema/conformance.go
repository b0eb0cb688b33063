package sema

import (
	"cmp"
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/ir/types"
)

func (c *checker) checkConformance(d *decl.Decl, p *types.Protocol) {
	container := d.Declaring(p)
	generics, self := container.Scope.Generics(), d.Nominal.Declared()
	var missing []*decl.Decl
	members := c.table.OfProtocol(p).Containers[0].Members
	for _, m := range members {
		if m.Kind == decl.Associated && types.Member(self, m.Name).Root() == self && types.Member(self, m.Name) != self {
			missing = append(missing, m)
		}
	}
	for _, m := range members {
		if len(missing) > 0 && missing[0].Kind == decl.Associated {
			break
		}
		if !m.IsRequirement() || m.Restates() != nil {
			continue
		}
		if witness := c.witnessFor(d, m); witness == nil {
			missing = append(missing, m)
		} else {
			witness.CheckAsWitness(d, m)
		}
	}
	if len(missing) > 0 {
		c.reportMissing(d, p, missing)
		return
	}
	for _, r := range p.Requirements.Get() {
		if r = r.Substituted(c.table.OfProtocol(p).Containers[0].Substitution(self)); !generics.Satisfies(r) {
			c.diags.Errorf(container.Range, "type '%v' does not conform to protocol '%s', which requires that %s", self, p.Name, decl.Describe(r))
			return
		}
	}
}

func (c *checker) reportMissing(d *decl.Decl, p *types.Protocol, missing []*decl.Decl) {
	if len(missing) == 1 {
		if near := c.mislabelled(d, missing[0]); near != nil {
			c.diags.Errorf(near.Range, "%s '%s' has other argument labels than '%s', which protocol '%s' requires",
				near.Noun(), near.FullName(), missing[0].FullName(), p.Name)
			return
		}
	}
	report := c.diags.Errorf(d.Declaring(p).Range, "type '%v' does not conform to protocol '%s'", d.Nominal.Declared(), p.Name)
	for _, m := range missing {
		report.Notef(m.Range, "it lacks a matching %s '%s'", m.Noun(), m.FullName())
	}
}

// mislabelled finds the member that would meet a requirement but for its labels, or returns nil.
func (c *checker) mislabelled(d, requirement *decl.Decl) *decl.Decl {
	near := decl.Filter(d.OwnMembers(requirement.Name), func(m *decl.Decl) bool {
		return m.Kind == requirement.Kind && m.Memberwise == nil && !m.InLibrary() && len(m.WrittenParams()) == len(requirement.WrittenParams())
	})
	if len(near) == 1 && !near[0].HasLabels(requirement.Labels()) && c.hasTypesOf(d, requirement, near[0]) {
		return near[0]
	}
	return nil
}

type witnessKey struct {
	conformer, requirement *decl.Decl
}

// witnessFor finds the member with which a type meets a requirement of one of its own conformances, or nil.
func (c *checker) witnessFor(conformer, requirement *decl.Decl) *decl.Decl {
	key := witnessKey{conformer, requirement}
	best, known := c.witnesses[key]
	if known {
		return best
	}
	candidates := c.table.Members(conformer.Nominal.Declared(), requirement.Name, nil)
	if requirement.IsOperator() {
		candidates = slices.Concat(candidates, decl.Filter(c.table.Operators(requirement.Name), func(d *decl.Decl) bool { return d.Owner == nil }))
	}
	u := &usage{at: requirement.Range}
	for _, candidate := range candidates {
		if conformer.MayWitness(requirement.Owner.Type.Protocol, candidate) && c.isWitness(conformer, requirement, candidate) &&
			(best == nil || (&rank{c, candidate, u}).Compare(&rank{c, best, u}) > 0) {
			best = candidate
		}
	}
	// An enum with raw values compares by case, which is faster than the library's comparison of the raw values.
	if best == nil || best.InLibrary() && best.InProtocolExtension() && conformer.RawType() != nil {
		best = cmp.Or(conformer.Derive(requirement), best)
	}
	c.witnesses[key] = best
	return best
}

// hasShapeOf checks what a witness must share with its requirement apart from types.
func hasShapeOf(candidate, requirement *decl.Decl) bool {
	kind, static := candidate.Kind, candidate.Static || candidate.IsOperator()
	if kind == decl.Case {
		if kind, static = decl.Func, true; candidate.WrittenParams() == nil {
			kind = decl.Var
		}
	}
	if kind != requirement.Kind || static != requirement.Static || !candidate.HasLabels(requirement.Labels()) ||
		requirement.IsOperator() && fixityOf(candidate) != fixityOf(requirement) {
		return false
	}
	if setter := requirement.WrittenAccessors().Find(syntax.AccessorSet); setter != nil && setter.Modifiers.Has(syntax.ModNonmutating) &&
		candidate.HasStorage() && candidate.IsInstanceMember() && !candidate.Owner.IsClass() {
		return false
	}
	if candidate.HasMutatingGetter() && !requirement.HasMutatingGetter() {
		return false
	}
	return (!candidate.IsMutating() || requirement.IsMutating()) && (candidate.IsSettable() || !requirement.IsSettable()) &&
		(candidate.Failability() != syntax.Failable || requirement.Failability() != syntax.NotFailable) &&
		(candidate.Interface().Thrown == nil || requirement.Interface().Thrown != nil)
}

func (c *checker) isWitness(conformer, requirement, candidate *decl.Decl) bool {
	return hasShapeOf(candidate, requirement) && c.hasTypesOf(conformer, requirement, candidate)
}

func (c *checker) hasTypesOf(conformer, requirement, candidate *decl.Decl) bool {
	self, at := conformer.Nominal.Declared(), candidate.Range
	// A subclass shares the witness, so one that gives Self must give the subclass.
	givesSelf := requirement.Kind != decl.Init && isOrWraps(requirement.Type(), requirement.Owner.SelfType())
	if givesSelf && self.IsClass() && !self.Nominal.Final && !candidate.InProtocolExtension() && withoutDynamicSelf(candidate.Type()) == candidate.Type() {
		return false
	}
	generics, sub := conformanceSignature(conformer, requirement, self)
	g := c.newBody(&typed.Func{Generics: generics}, conformer.Containers[0].Scope).newGen()
	var base *operand
	if candidate.Owner != nil {
		base = &operand{typ: self}
	}
	r, origin, wanted := g.instantiate(candidate, base, at), g.origin(at, ""), requirement.Interface()
	for i, p := range wanted.Params {
		if given := candidate.Interface().Params[i]; given.IsInout() != p.IsInout() || given.Variadic != p.Variadic || given.Escapes() && !p.Escapes() {
			return false
		}
		g.Equal(generics.Reduce(sub.Apply(p.Type)), r.params[i], origin)
	}
	if candidate.Kind != decl.Init {
		g.Equal(r.result, generics.Reduce(sub.Apply(wanted.Result)), origin)
	}
	return g.broken || g.Solve(at) == nil
}

// isOrWraps reports whether t is the given type or has it as a part, other than as the base of an associated type.
func isOrWraps(t, part *types.Type) bool {
	return t == part || t.Kind != types.KindMember && slices.ContainsFunc(t.Args, func(arg *types.Type) bool { return isOrWraps(arg, part) })
}
