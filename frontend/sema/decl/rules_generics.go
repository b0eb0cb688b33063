package decl

import (
	"slices"

	"swc/frontend/syntax"
	"swc/internal/source"
	"swc/ir/types"
)

// checkWhereClause finds requirements that speak of nothing, or that contradict each other.
func (d *Decl) checkWhereClause() {
	_, written := d.written()
	if n, ok := d.Node.(*syntax.NominalDecl); ok && d.Kind == Nominal {
		written = n.Generics
	}
	if len(written.Where) > 0 {
		d.Inner().checkRequirements(d.OwnRequirements(), written.Where[0].Range())
	}
	if len(written.Where) > 0 && d.IsRequirement() {
		isOwn := func(t *types.Type) bool { return t.Kind == types.KindParam && slices.Contains(d.OwnParams(), t.Param) }
		for _, r := range d.OwnRequirements() {
			if !r.Subject.Contains(isOwn) && (r.Other == nil || !r.Other.Contains(isOwn)) && !d.Scope.Generics().Satisfies(r) {
				d.errorf("a protocol's requirement cannot ask that %s; put it in a constrained extension", Describe(r))
				return
			}
		}
	}
}

func (s *Scope) checkRequirements(all []types.Requirement, at source.Range) {
	generics := s.Generics()
	isUnknown := func(t *types.Type) bool {
		if t.Kind != types.KindMember {
			return false
		}
		base := generics.Reduce(t.Elem())
		unknown := base.IsDependent() && len(s.Table.Members(base, t.Name, generics)) == 0 && generics.ClassOf(base) == nil
		if unknown {
			s.Table.errorf(at, "'%s' is not a member type of '%v'", t.Name, t.Elem())
		}
		return unknown
	}
	for _, r := range all {
		switch {
		case r.Subject.HasInvalid() || r.Other != nil && r.Other.HasInvalid():
		case r.Subject.Contains(isUnknown) || r.Other != nil && r.Other.Contains(isUnknown):
		case len(generics.Params) == 0:
			s.Table.errorf(at, "a 'where' clause needs generic parameters to speak of")
		case r.Kind == types.SameType && !generics.Reduce(r.Subject).HasParam() && !generics.Reduce(r.Other).HasParam() && !generics.Satisfies(r):
			s.Table.errorf(at, "'%v' cannot be both '%v' and '%v'", r.Subject, generics.Reduce(r.Subject), generics.Reduce(r.Other))
		case r.Kind == types.Conforms && !generics.Reduce(r.Subject).HasParam() && !generics.Satisfies(r):
			s.Table.errorf(at, "'%v' is '%v', which does not conform to '%s'", r.Subject, generics.Reduce(r.Subject), r.Protocol.Name)
		default:
			continue
		}
		return
	}
}

// Check reports the rules that an extension's header breaks.
func (c *Container) Check() {
	if !c.IsExtension || c.Scope.File.Library {
		return
	}
	errorf, d := c.Scope.Table.errorf, c.Type
	c.Scope.checkRequirements(c.Scope.Generics().AllRequirements()[len(d.Generics().AllRequirements()):], c.Range)
	if c.Access != syntax.AccessDefault && len(c.inherits) > 0 {
		errorf(c.Range, "an extension that adds a conformance cannot be '%v'; mark its members instead", c.Access)
	}
	if d.Kind != Nominal || !c.IsConditional() {
		return
	}
	var stated []*types.Protocol
	for _, written := range c.inherits {
		stated = append(stated, c.header.findProtocols(written)...)
	}
	for _, p := range ancestors(stated) {
		if d.Declaring(p) == c && !slices.Contains(stated, p) {
			errorf(c.Range, "a conditional conformance does not imply one to the inherited protocol '%[1]s'; add '%[1]s' to the list", p.Name)
			return
		}
	}
}

func (d *Decl) checkPrimaryTypes() {
	for _, name := range d.Node.(*syntax.NominalDecl).PrimaryTypes {
		if !d.Protocol.HasAssociated(name.Name) {
			d.Scope.Table.errorf(name.Range(), "protocol '%s' has no associated type '%s'", d.Name, name.Name)
		}
	}
}
