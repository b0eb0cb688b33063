package sema

import (
	"fmt"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/ir/types"
)

func (c *checker) reportMissing(d *decl.Decl, p *types.Protocol, missing []*decl.Decl) {
	if len(missing) == 1 {
		if near, reason := c.nearMiss(d, missing[0]); (reason == mayFail || reason == lacksSelf) && c.hasTypesOf(d, missing[0], near) {
			c.diags.Errorf(near.Range, "%s '%s' does not suit protocol '%s': %s", near.Noun(), near.FullName(), p.Name, reason)
			return
		}
		if near := c.mislabelled(d, missing[0]); near != nil {
			c.diags.Errorf(near.Range, "%s '%s' has other argument labels than '%s', which protocol '%s' requires",
				near.Noun(), near.FullName(), missing[0].FullName(), p.Name)
			return
		}
	}
	report := c.diags.Errorf(d.Declaring(p).Range, "type '%v' does not conform to protocol '%s'", d.Nominal.Declared(), p.Name)
	for _, m := range missing {
		report.Notef(m.Range, "it lacks a matching %s '%s'", m.Noun(), m.FullName())
		if near, reason := c.nearMiss(d, m); near != nil {
			report.Notef(near.Range, "this one does not match: %s", reason)
		}
	}
	if at, reason := d.WhyNotDerived(c.table.OfProtocol(p)); reason != "" {
		report.Notef(at, "%s", reason)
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

// nearMiss finds a member of the user's that has the name of a requirement, and says why it is no witness.
func (c *checker) nearMiss(d, requirement *decl.Decl) (near *decl.Decl, reason string) {
	for _, m := range d.OwnMembers(requirement.Name) {
		if m.IsType() || m.InLibrary() || m.Memberwise != nil || !isNamedLike(m, requirement) {
			continue
		}
		if reason = unfitness(d, requirement, m); reason == "" {
			reason = fmt.Sprintf("its type is '%v', and that of the requirement is '%v'", valueType(m), valueType(requirement))
		}
		return m, reason
	}
	return nil, ""
}

// valueType is the type of a variable, or the function type of anything else.
func valueType(d *decl.Decl) *types.Type {
	if d.Kind == decl.Var {
		return d.Type()
	}
	return types.Function(d.Interface().ParamTypes(), d.Type(), d.Interface().Thrown)
}

// rivalDefault finds a default in another of the user's protocols that meets a requirement as well as the witness does.
func (c *checker) rivalDefault(conformer, requirement, witness *decl.Decl) *decl.Decl {
	isDefault := func(d *decl.Decl) bool {
		return d.InProtocolExtension() && !d.InLibrary() && d.Access() >= syntax.AccessInternal
	}
	if !isDefault(witness) || requirement.InLibrary() { // one of the library's may be derived
		return nil
	}
	u := &usage{at: requirement.Range}
	for _, other := range decl.Filter(c.table.Members(conformer.Nominal.Declared(), requirement.Name, nil), isDefault) {
		if other.Owner.Type != witness.Owner.Type && conformer.MayWitness(requirement.Owner.Type.Protocol, other) &&
			c.isWitness(conformer, requirement, other) && (&rank{c, other, u}).Compare(&rank{c, witness, u}) == 0 {
			return other
		}
	}
	return nil
}
