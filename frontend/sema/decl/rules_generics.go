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
		default:
			continue
		}
		return
	}
}

// CheckRules reports the rules that an extension's header breaks.
func (c *Container) CheckRules() {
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
	for _, t := range c.inherited() {
		stated = append(stated, t.Protocols...)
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

// IsNoncopyable reports whether t is a type declared `~Copyable`, or an optional of one.
func IsNoncopyable(t *types.Type) bool {
	for t.IsOptional() {
		t = t.Elem()
	}
	return t.Kind == types.KindNominal && t.Nominal.Noncopyable
}

// checkCopyability keeps noncopyable values out of the places that would copy them.
func (d *Decl) checkCopyability() {
	inValue := d.Owner != nil && d.Owner.Type.Kind == Nominal && !d.Owner.IsClass() && !d.Owner.Type.Nominal.Noncopyable
	holds := func(t *types.Type) bool { return t != nil && IsNoncopyable(t) }
	switch {
	case d.IsNominal(types.Class) && d.Nominal.Noncopyable:
		d.errorf("a class cannot be '~Copyable'")
	case inValue && (d.HasStorage() && !d.Static && holds(d.Type()) || d.Kind == Case && holds(d.PayloadType())):
		d.errorf("'%s' holds a noncopyable value, so '%s' must be '~Copyable' too", d.Name, d.Owner.Type.Name)
	case d.Kind == Nominal && d.Nominal.Noncopyable:
		for _, c := range d.Nominal.Conformances.Get() {
			if p := d.Scope.Table.protocols[c.Protocol]; !slices.ContainsFunc(p.Containers[0].inherits, isSuppression) && d.Nominal.Kind != types.Enum {
				d.errorf("'%s' is noncopyable, but protocol '%s' needs a type that is copyable", d.Name, p.Name)
				return
			}
		}
	case d.is(Func, Init):
		for _, p := range d.Interface().Params {
			if p.Specifier == syntax.SpecNone && IsNoncopyable(p.Type) {
				d.Scope.Table.errorf(p.Range(), "a parameter of the noncopyable type '%v' must be 'borrowing', 'consuming' or 'inout'", p.Type)
			}
		}
	}
}

func isSuppression(written syntax.TypeExpr) bool {
	_, ok := written.(*syntax.SuppressedType)
	return ok
}
