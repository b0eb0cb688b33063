package decl

import (
	"slices"

	"swc/frontend/syntax"
	"swc/ir/types"
)

// IsNoncopyable reports whether t is a type declared `~Copyable`, or an optional of one. A generic one may be copyable
// when its arguments are.
func IsNoncopyable(t *types.Type) bool {
	for t.IsOptional() {
		t = t.Elem()
	}
	return t.Kind == types.KindNominal && t.Nominal.Noncopyable && (!t.Nominal.MayBeCopyable.Get() || slices.ContainsFunc(t.Args, IsNoncopyable))
}

// regainsCopyable reports whether an extension makes a noncopyable type conform to Copyable.
func (d *Decl) regainsCopyable() bool {
	copyable := d.Scope.Table.Library("Copyable").Protocol
	return slices.ContainsFunc(d.Containers[1:], func(c *Container) bool {
		return slices.ContainsFunc(c.inherits, func(written syntax.TypeExpr) bool { return slices.Contains(c.header.findProtocols(written), copyable) })
	})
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

// NeedsCopyable reports whether the i'th generic parameter of a user's function is its own, and does not say `~Copyable`.
func (d *Decl) NeedsCopyable(i int) bool {
	_, written := d.written()
	p := d.Generics().AllParams()[i]
	return !d.InLibrary() && slices.Contains(d.OwnParams(), p) && !p.Noncopyable && i-len(d.Scope.Generics().AllParams()) < len(written.Params) &&
		!slices.ContainsFunc(written.Where, func(r *syntax.Requirement) bool { return d.Scope.suppressesCopyable(r.Right) })
}

func isSuppression(written syntax.TypeExpr) bool {
	_, ok := written.(*syntax.SuppressedType)
	return ok
}

// suppressesCopyable reports whether a bound, which may be nil, is or includes `~Copyable`.
func (s *Scope) suppressesCopyable(bound syntax.TypeExpr) bool {
	switch w := bound.(type) {
	case *syntax.SuppressedType:
		return s.textOf(w.Protocol) == "Copyable"
	case *syntax.CompositionType:
		return slices.ContainsFunc(w.Members, s.suppressesCopyable)
	}
	return false
}
