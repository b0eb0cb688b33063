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
		} else if m.Kind == decl.Associated {
			for _, witness := range decl.Filter(d.OwnMembers(m.Name), (*decl.Decl).IsType) {
				witness.CheckAsWitness(d, m)
			}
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
		} else if rival := c.rivalDefault(d, m, witness); rival != nil {
			c.diags.Errorf(container.Range, "type '%v' must declare '%s' to conform to protocol '%s', since two defaults suit equally", self, m.FullName(), p.Name).
				Notef(witness.Range, "this is a candidate").Notef(rival.Range, "this is a candidate")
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

// isNamedLike reports whether a candidate is of the kind and has the labels that a requirement asks for.
func isNamedLike(candidate, requirement *decl.Decl) bool {
	kind := candidate.Kind
	if kind == decl.Case {
		if kind = decl.Func; candidate.WrittenParams() == nil {
			kind = decl.Var
		}
	}
	return kind == requirement.Kind && candidate.HasLabels(requirement.Labels()) &&
		(!requirement.IsOperator() || fixityOf(candidate) == fixityOf(requirement))
}

const (
	mayFail   = "it can fail, and the requirement cannot"
	lacksSelf = "it must give 'Self', or its class be 'final', since subclasses share it"
)

// unfitness says what, apart from types, keeps a candidate from being a witness. It is "" if nothing does.
func unfitness(conformer, requirement, candidate *decl.Decl) string {
	setter := requirement.WrittenAccessors().Find(syntax.AccessorSet)
	switch static := candidate.Static || candidate.IsOperator() || candidate.Kind == decl.Case; {
	case static && !requirement.Static:
		return "it is static, and the requirement is not"
	case !static && requirement.Static:
		return "it must be 'static'"
	case setter != nil && setter.Modifiers.Has(syntax.ModNonmutating) && candidate.HasStorage() && !static && !candidate.Owner.IsClass():
		return "its setter must be 'nonmutating'"
	case candidate.HasMutatingGetter() && !requirement.HasMutatingGetter(), candidate.IsMutating() && !requirement.IsMutating():
		return "it is mutating, and the requirement is not"
	case requirement.IsSettable() && !candidate.IsSettable():
		return "it must be settable"
	case candidate.Failability() == syntax.Failable && requirement.Failability() == syntax.NotFailable:
		return mayFail
	case throwsMore(candidate.Interface(), requirement.Interface()):
		return "it can throw where the requirement cannot"
	case conformer.IsNominal(types.Class) && !conformer.Nominal.Final && !candidate.InProtocolExtension() && requirement.Kind != decl.Init &&
		isOrWraps(requirement.Type(), requirement.Owner.SelfType()) && withoutDynamicSelf(candidate.Type()) == candidate.Type():
		return lacksSelf
	}
	return ""
}

func throwsMore(own, allowed *decl.Interface) bool {
	if own.Thrown == nil || allowed.Thrown == nil {
		return own.Thrown != nil
	}
	return !own.Thrown.HasParam() && (allowed.Rethrows && !own.Rethrows ||
		!allowed.Thrown.HasParam() && !allowed.Thrown.IsAnyError() && own.Thrown != allowed.Thrown && !own.Thrown.IsSubclassOf(allowed.Thrown))
}

func (c *checker) isWitness(conformer, requirement, candidate *decl.Decl) bool {
	return isNamedLike(candidate, requirement) && unfitness(conformer, requirement, candidate) == "" && c.hasTypesOf(conformer, requirement, candidate)
}

func (c *checker) hasTypesOf(conformer, requirement, candidate *decl.Decl) bool {
	self, at := conformer.Nominal.Declared(), candidate.Range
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
