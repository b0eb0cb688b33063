package decl

import (
	"cmp"
	"slices"

	"swc/frontend/syntax"
	"swc/ir/types"
)

// typeWitness finds what an associated type is for the type's own conformances. In order, it is: a member type or
// generic parameter of that name; what the type's own members imply; what a protocol equates it with; what the members
// in protocol extensions imply; and a default. It returns nil if there is none, or while that is being worked out.
func (d *Decl) typeWitness(name string) *types.Type {
	state := d.named
	if t := state.witnesses[name]; t != nil || slices.Contains(state.inferring, name) {
		return t
	}
	var protocols []*types.Protocol
	for _, c := range d.Nominal.Conformances.Get() {
		if c.Protocol.HasAssociated(name) {
			protocols = append(protocols, c.Protocol)
		}
	}
	if !slices.ContainsFunc(protocols, func(p *types.Protocol) bool { return slices.Contains(p.Associated, name) }) {
		return nil
	}
	// The most refined protocol has the last word on a default.
	slices.SortStableFunc(protocols, refinedFirst)
	state.inferring = append(state.inferring, name)
	in := inference{d: d, name: name, protocols: protocols, self: d.Nominal.Declared()}
	var t *types.Type
	for _, source := range []func() *types.Type{in.named, in.fromOwnMembers, in.fromEquations, in.fromExtensions, in.fromDefaults} {
		if t = source(); t != nil {
			break
		}
	}
	isItself := func(part *types.Type) bool {
		return part.Kind == types.KindMember && part.Name == name && part.Elem().Nominal == d.Nominal
	}
	if t != nil && t.Contains(isItself) {
		d.errorf("the associated type '%s' of '%s' is defined in terms of itself", name, d.Name)
		t = types.Invalid
	}
	state.inferring, state.witnesses[name] = state.inferring[:len(state.inferring)-1], t
	return t
}

func refinedFirst(p, q *types.Protocol) int { return len(q.Ancestors()) - len(p.Ancestors()) }

type inference struct {
	d         *Decl
	name      string
	protocols []*types.Protocol
	self      *types.Type
}

func (in *inference) named() *types.Type {
	d := in.d
	for owner := in.self; owner != nil; owner = owner.Superclass() {
		switch member := firstType(d.Scope.Table.nominals[owner.Nominal].declaredMembers(in.name)); {
		case member == nil:
		case member.Kind == Alias:
			return owner.Substitution().Apply(member.aliased())
		case member.Kind == Nominal && len(member.Nominal.Params) == len(owner.Args):
			return member.Nominal.Of(owner.Args...)
		}
	}
	if in.name == "RawValue" && d.RawType() != nil {
		return d.RawType()
	}
	for _, p := range slices.Backward(d.Nominal.Params) {
		if p.Name == in.name && slices.Contains(d.OwnParams(), p) {
			return p.Type()
		}
	}
	return nil
}

// isKnown reports whether t is free of associated types that are still being inferred.
func (in *inference) isKnown(t *types.Type) bool {
	return !t.Contains(func(part *types.Type) bool {
		return part.Kind == types.KindInvalid || part.Kind == types.KindMember && part.Elem().Kind == types.KindNominal
	})
}

func (in *inference) fromOwnMembers() *types.Type {
	return in.fromMembers(func(requirement *Decl) []*Decl {
		if requirement.Kind != Var {
			return in.d.classMembers(requirement.Name)
		}
		// A property cannot be overloaded, so one from the user's protocol says more than a method of the type's own.
		return Filter(in.d.members(requirement.Name), func(m *Decl) bool { return !m.InProtocolExtension() || !m.InLibrary() })
	})
}

func (in *inference) fromExtensions() *types.Type {
	return in.fromMembers(func(requirement *Decl) []*Decl {
		return slices.SortedStableFunc(slices.Values(Filter(in.d.members(requirement.Name), (*Decl).InProtocolExtension)),
			func(a, b *Decl) int { return refinedFirst(a.Owner.Type.Protocol, b.Owner.Type.Protocol) })
	})
}

// fromMembers matches each requirement that mentions the associated type against the members that may witness it.
func (in *inference) fromMembers(candidates func(requirement *Decl) []*Decl) *types.Type {
	for _, kinds := range [][]Kind{{Var}, {Func, Subscript, Init}} {
		for _, p := range in.protocols {
			for _, requirement := range in.d.Scope.Table.protocols[p].Containers[0].Members {
				if !slices.Contains(kinds, requirement.Kind) || !requirement.mentions(in.name) {
					continue
				}
				for _, candidate := range candidates(requirement) {
					if !in.d.MayWitness(p, candidate) {
						continue
					}
					if t := in.match(requirement, candidate); t != nil && in.isAcceptable(t, candidate) {
						return t
					}
				}
			}
		}
	}
	return nil
}

// writtenTypes lists the parameter types as written, and then the result. One that is not written is nil.
func (d *Decl) writtenTypes() (all []syntax.TypeExpr) {
	for _, p := range d.WrittenParams() {
		all = append(all, p.Type)
	}
	if signature, _ := d.written(); signature != nil {
		return append(all, signature.Result)
	}
	if d.Binding != nil {
		return append(all, d.Binding.Syntax.Type)
	}
	return append(all, nil)
}

// requiredTypes is writtenTypes resolved for a requirement, with its associated types left as they are written.
func (d *Decl) requiredTypes() []*types.Type {
	if d.required == nil {
		r := &resolver{scope: d.Inner(), structural: true}
		for _, written := range d.writtenTypes() {
			d.required = append(d.required, r.result(written))
		}
	}
	return d.required
}

// requiredThrown is like requiredTypes for the type in `throws(...)`, or nil.
func (d *Decl) requiredThrown() *types.Type {
	if signature, _ := d.written(); signature != nil && signature.ThrownType != nil {
		return (&resolver{scope: d.Inner(), structural: true}).resolve(signature.ThrownType)
	}
	return nil
}

func (d *Decl) mentions(associated string) bool {
	target := types.Member(d.Owner.SelfType(), associated)
	return d.requiredThrown() == target || slices.ContainsFunc(d.requiredTypes(), func(t *types.Type) bool {
		return t.Contains(func(part *types.Type) bool { return part == target })
	})
}

// typeAt resolves one of d's writtenTypes, and no other, since those may need what is being inferred.
func (d *Decl) typeAt(i int) *types.Type {
	written, params := d.writtenTypes()[i], d.WrittenParams()
	r := &resolver{scope: d.Inner(), probing: true}
	switch {
	case d.face != nil && i < len(params):
		return d.face.Params[i].Type
	case i < len(params):
		return d.Generics().Reduce(r.param(params[i]).Type)
	case d.Kind == Init || d.Kind == Func && written == nil:
		return types.Void
	case d.resolving && written == nil:
		return types.Invalid
	case written == nil || len(opaquesIn(written)) > 0 || d.Binding != nil && len(d.Binding.Vars) > 1:
		return d.Type()
	}
	return d.Generics().Reduce(r.resolve(written))
}

// match returns what the associated type is if candidate witnesses the requirement, or nil if that says nothing.
func (in *inference) match(requirement, candidate *Decl) (found *types.Type) {
	if candidate.Kind != requirement.Kind || candidate.Static != requirement.Static || !candidate.HasLabels(requirement.Labels()) {
		return nil
	}
	_, wantedGenerics := requirement.written()
	if _, generics := candidate.written(); len(generics.Params) != len(wantedGenerics.Params) {
		return nil
	}
	self := requirement.Owner.SelfType()
	target := types.Member(self, in.name)
	var bind func(wanted, actual *types.Type) bool
	bind = func(wanted, actual *types.Type) bool {
		switch {
		case wanted == target:
			consistent := found == nil || found == actual
			found = actual
			return consistent
		case wanted.Kind == types.KindMember && wanted.Elem() == self:
			known := in.d.statedWitness(wanted.Name)
			return known == nil || known == actual
		case wanted.IsDependent() || !wanted.HasParam():
			return wanted.HasParam() || wanted == actual
		}
		return wanted.Kind == actual.Kind && wanted.Nominal == actual.Nominal && wanted.Index == actual.Index &&
			(wanted.Kind == types.KindFunction || len(wanted.Args) == len(actual.Args)) &&
			slices.EqualFunc(wanted.Args[:min(len(wanted.Args), len(actual.Args))], actual.Args[:min(len(wanted.Args), len(actual.Args))], bind)
	}
	for i, wanted := range requirement.requiredTypes() {
		actual := candidate.Owner.Substitution(in.self).Apply(candidate.typeAt(i))
		if i < len(candidate.WrittenParams()) && candidate.WrittenParams()[i].Variadic && actual.Is(types.KnownArray) {
			actual = actual.Elem()
		}
		if in.isKnown(actual) && !bind(wanted, actual) {
			return nil
		}
	}
	if signature, _ := candidate.written(); found == nil && requirement.requiredThrown() == target {
		found = cmp.Or((&resolver{scope: candidate.Inner(), probing: true}).thrown(signature.Effects), in.d.Scope.Table.Library("Never").Nominal.Declared())
	}
	ownParam := func(t *types.Type) bool {
		return t.Kind == types.KindParam && !slices.Contains(in.d.Nominal.Params, t.Param)
	}
	if found != nil && found.Contains(ownParam) {
		return nil
	}
	return found
}

// statedWitness is an associated type as far as the type's own declarations give it, or nil.
func (d *Decl) statedWitness(name string) *types.Type {
	if slices.Contains(d.named.inferring, name) {
		return d.named.witnesses[name]
	}
	in := inference{d: d, name: name, self: d.Nominal.Declared(), protocols: conformances(d.Nominal.Declared())}
	d.named.inferring = append(d.named.inferring, name)
	defer func() { d.named.inferring = d.named.inferring[:len(d.named.inferring)-1] }()
	if t := in.named(); t != nil {
		return t
	}
	return in.fromOwnMembers()
}

// isAcceptable checks t against what protocols ask of the associated type, and against the conditions of the
// extension that it comes from.
func (in *inference) isAcceptable(t *types.Type, from *Decl) bool {
	if !from.InProtocolExtension() {
		return true
	}
	in.d.named.witnesses[in.name] = t
	defer delete(in.d.named.witnesses, in.name)
	generics := in.d.Declaring(in.protocols[0]).Scope.Generics()
	for _, p := range in.protocols {
		for _, r := range p.Requirements.Get() {
			if r.Kind == types.Conforms && r.Subject == types.Member(p.Self.Type(), in.name) && !generics.Conforms(generics.Reduce(t), r.Protocol) {
				return false
			}
		}
	}
	return generics.SatisfiesAll(from.Scope.Generics().AllRequirements(), from.Owner.Substitution(in.self))
}

func (in *inference) fromEquations() *types.Type {
	for _, p := range in.protocols {
		target, sub := types.Member(p.Self.Type(), in.name), in.d.Scope.Table.protocols[p].Containers[0].Substitution(in.self)
		for _, r := range p.Requirements.Get() {
			other := r.Other
			if r.Other == target {
				other = r.Subject
			} else if r.Subject != target {
				continue
			}
			// `SubSequence.Element == Element` says what SubSequence must be like, and nothing about Element.
			if r.Kind != types.SameType || other.Kind == types.KindMember && other.Elem().Kind == types.KindMember && in.d.statedWitness(other.Elem().Name) == nil {
				continue
			}
			if t := sub.Apply(other); in.isKnown(t) {
				return t
			}
		}
	}
	return nil
}

func (in *inference) fromDefaults() *types.Type {
	for _, c := range in.d.Nominal.Conformances.Get() {
		for _, member := range in.d.Scope.Table.protocols[c.Protocol].declaredMembers(in.name) {
			if member.Kind == Alias {
				return member.Owner.Substitution(in.self).Apply(member.aliased())
			}
		}
	}
	for _, p := range in.protocols {
		for _, member := range in.d.Scope.Table.protocols[p].Containers[0].byName[in.name] {
			if associated, ok := member.Node.(*syntax.AssociatedTypeDecl); ok && associated.Default != nil {
				return member.Owner.Substitution(in.self).Apply((&resolver{scope: member.Scope, structural: true}).resolve(associated.Default))
			}
		}
	}
	for _, p := range in.d.Nominal.Params {
		if p.Name == in.name {
			return p.Type()
		}
	}
	return nil
}
