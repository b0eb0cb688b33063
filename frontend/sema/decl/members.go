package decl

import (
	"slices"

	"swc/frontend/syntax"
	"swc/ir/types"
)

// Members finds what a type has under a name, whether or not it is accessible or its conditions hold. For a nominal
// type that includes what it inherits and what extensions of its protocols provide, but not their requirements.
func (t *Table) Members(base *types.Type, name string, generics *types.Signature) (found []*Decl) {
	if base.Kind == types.KindNominal {
		return t.nominals[base.Nominal].members(name)
	}
	var provided []*types.Protocol
	if class := generics.ClassOf(base); class != nil {
		found, provided = slices.Clip(t.Members(class, name, generics)), conformances(class)
	}
	protocols := generics.Protocols(base)
	if base.Kind == types.KindExistential {
		protocols = ancestors(base.Protocols)
	} else if reduced := generics.Reduce(base); reduced.Kind == types.KindNominal {
		return t.Members(reduced, name, generics)
	}
	for _, p := range protocols {
		if !slices.Contains(provided, p) {
			found = append(found, t.protocols[p].declaredMembers(name)...)
		}
	}
	return Filter(found, func(d *Decl) bool { return !d.IsRequirement() || d.Restates() == nil })
}

// Requirements finds the requirements with a name among the protocols of a nominal type.
func (t *Table) Requirements(base *types.Type, name string) (found []*Decl) {
	for _, p := range conformances(base) {
		found = append(found, t.protocols[p].Containers[0].byName[name]...)
	}
	return Filter(found, func(d *Decl) bool { return d.IsRequirement() && d.Restates() == nil })
}

// Restates finds the inherited requirement that the requirement d only repeats, or returns nil.
func (d *Decl) Restates() *Decl { return d.overridden.Get() }

// HasOwnWitness reports whether a requirement is a new one even if it repeats an inherited one.
func (d *Decl) HasOwnWitness() bool { return d.HasAttribute("_nonoverride") }

func (d *Decl) findRestated() *Decl {
	if d.HasOwnWitness() {
		return nil
	}
	for _, p := range d.Owner.Type.Protocol.Ancestors()[1:] {
		for _, inherited := range d.Scope.Table.protocols[p].Containers[0].byName[d.Name] {
			if d.HasSignatureOf(inherited) && d.IsSettable() == inherited.IsSettable() && d.HasRequirementsOf(inherited) &&
				d.Failability() == inherited.Failability() && d.Interface().Thrown == inherited.Interface().Thrown {
				return inherited
			}
		}
	}
	return nil
}

// HasRequirementsOf reports whether d asks the same of its own generic parameters as other does.
func (d *Decl) HasRequirementsOf(other *Decl) bool {
	if len(d.OwnRequirements()) != len(other.OwnRequirements()) {
		return false
	}
	return d.Generics().SatisfiesAll(other.OwnRequirements(), other.substitutionFor(d.selfType(), d))
}

// OwnRequirements are those that d adds to the ones around it.
func (d *Decl) OwnRequirements() []types.Requirement {
	return d.Generics().AllRequirements()[len(d.Scope.Generics().AllRequirements()):]
}

func ancestors(protocols []*types.Protocol) (all []*types.Protocol) {
	for _, p := range protocols {
		for _, q := range p.Ancestors() {
			if !slices.Contains(all, q) {
				all = append(all, q)
			}
		}
	}
	return all
}

// conformances lists the protocols that a nominal type conforms to, under any conditions.
func conformances(t *types.Type) (all []*types.Protocol) {
	for ; t != nil; t = t.Superclass() {
		for _, c := range t.Nominal.Conformances.Get() {
			all = append(all, c.Protocol)
		}
	}
	return all
}

// Ancestry lists the types and protocols from which t has its members.
func (s *Scope) Ancestry(t *types.Type) (all []*Decl) {
	protocols, class := slices.Concat(s.Generics().Protocols(t), ancestors(t.Protocols)), t
	if t.Kind != types.KindNominal {
		class = s.Generics().ClassOf(t)
	}
	for protocols = append(protocols, conformances(class)...); class != nil; class = class.Superclass() {
		all = append(all, s.Table.nominals[class.Nominal])
	}
	for _, p := range protocols {
		all = append(all, s.Table.protocols[p])
	}
	return all
}

// declaredMembers lists what is written under a name in the body and extensions of a type or protocol.
func (d *Decl) declaredMembers(name string) (found []*Decl) {
	for _, c := range d.Containers {
		found = append(found, c.byName[name]...)
	}
	return found
}

// OwnMembers is declaredMembers with those that the compiler provides.
func (d *Decl) OwnMembers(name string) []*Decl {
	if d.Kind == Nominal && !d.named.synthesized[name] {
		d.named.synthesized[name] = true
		d.provideMembers(name)
	}
	return d.declaredMembers(name)
}

func (d *Decl) members(name string) []*Decl {
	found, known := d.named.members[name]
	if known {
		return found
	}
	found = d.classMembers(name)
	for _, p := range conformances(d.Nominal.Declared()) {
		found = append(found, Filter(d.Scope.Table.protocols[p].declaredMembers(name), func(m *Decl) bool { return !m.IsRequirement() })...)
	}
	d.named.members[name] = found
	return found
}

// classMembers adds to a type's own members those of its superclasses that it inherits and does not override.
func (d *Decl) classMembers(name string) []*Decl {
	found, known := d.named.inherited[name]
	if !known {
		found = d.findClassMembers(name)
		d.named.inherited[name] = found
	}
	return slices.Clip(found)
}

func (d *Decl) findClassMembers(name string) []*Decl {
	own, super := d.OwnMembers(name), d.Superclass()
	for super != nil && !mayBeProvided(name) && len(super.declaredMembers(name)) == 0 {
		super = super.Superclass()
	}
	if super == nil || name == DeinitName {
		return own
	}
	inherited := Filter(super.classMembers(name), func(m *Decl) bool {
		return !slices.ContainsFunc(own, func(o *Decl) bool { return o.Overridden() == m })
	})
	if name == InitName && slices.ContainsFunc(inherited, (*Decl).IsDesignated) {
		return own // convenience initializers come only with all the designated ones that they may call
	}
	return append(own, inherited...)
}

// Overridden is the nearest member of a superclass that d replaces, or nil.
func (d *Decl) Overridden() *Decl {
	if !d.Owner.IsClass() {
		return nil
	}
	return d.overridden.Get()
}

func (d *Decl) findOverridden() *Decl {
	if d.IsRequirement() {
		return d.findRestated()
	}
	super := d.Owner.Type.Superclass()
	if super == nil || d.IsType() || d.IsOperator() {
		return nil
	}
	candidates := Filter(super.classMembers(d.Name), func(m *Decl) bool {
		return d.Scope.CanSee(m) && (!m.Owner.IsConditional() || d.Has(syntax.ModOverride))
	})
	for _, exactly := range []bool{true, false} {
		for _, m := range candidates {
			if d.canOverride(m, exactly) {
				return m
			}
		}
		if !d.Has(syntax.ModOverride) {
			break
		}
	}
	return nil
}

// canOverride compares signatures. An override that says so may take wider parameters and give a narrower result.
func (d *Decl) canOverride(m *Decl, exactly bool) bool {
	if d.Kind == Var && m.Kind == Var {
		return d.Static == m.Static
	}
	if d.Kind != m.Kind || !slices.EqualFunc(d.Interface().Params, m.Interface().Params, func(a, b Param) bool { return a.Escapes() == b.Escapes() }) {
		return false
	}
	if d.asksMoreThan(m) {
		return false
	}
	if exactly {
		return d.HasSignatureOf(m)
	}
	face := m.InterfaceFor(d.Owner.SelfType(), d)
	return face != nil && slices.EqualFunc(face.ParamTypes(), d.Interface().ParamTypes(), d.narrows) &&
		(d.Kind == Init || d.narrows(d.Type(), face.Result))
}

// asksMoreThan reports whether a generic parameter of d must conform to a protocol that its like in m need not.
func (d *Decl) asksMoreThan(m *Decl) bool {
	own, other := d.OwnParams(), m.OwnParams()
	return len(own) == len(other) && slices.ContainsFunc(d.OwnRequirements(), func(r types.Requirement) bool {
		i := slices.Index(types.ParamTypes(own), r.Subject)
		return r.Kind == types.Conforms && i >= 0 && !m.Generics().Conforms(other[i].Type(), r.Protocol)
	})
}

// narrows reports whether an override may give an a where the overridden member gives a b.
func (d *Decl) narrows(a, b *types.Type) bool {
	a, b = types.Reveal(d.Generics().Reduce(a)), types.Reveal(d.Generics().Reduce(b))
	if b.IsOptional() && a != b {
		if b = b.Elem(); a.IsOptional() {
			a = a.Elem()
		}
	}
	switch {
	case a == b || a.IsSubclassOf(b):
		return true
	case b.Kind == types.KindExistential:
		return a.Kind == types.KindExistential || d.Generics().SatisfiesAll(b.Requirements(a), types.Substitution{})
	}
	return a.Is(types.KnownArray) && a.Nominal == b.Nominal && d.narrows(a.Elem(), b.Elem())
}

// Implementation finds what the class runs for its own or inherited member m.
func (d *Decl) Implementation(m *Decl) *Decl {
	for class := d; class != nil && class != m.Owner.Type; class = class.Superclass() {
		for _, candidate := range class.OwnMembers(m.Name) {
			for o := candidate.Overridden(); o != nil; o = o.Overridden() {
				if o == m {
					return candidate
				}
			}
		}
	}
	return m
}

// IsVirtual reports whether a subclass may replace the member.
func (d *Decl) IsVirtual() bool {
	return d.Owner.IsClass() && !d.Owner.IsExtension && !d.Owner.Type.Nominal.Final &&
		!d.Has(syntax.ModFinal|syntax.ModStatic) && !d.Let
}
