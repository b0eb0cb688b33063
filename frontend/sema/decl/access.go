package decl

import (
	"swc/frontend/syntax"
)

// Access is the access level of d, written or implied.
func (d *Decl) Access() syntax.Access {
	switch {
	case d.Head != nil && d.Head.Access != syntax.AccessDefault:
		return d.Head.Access
	case d.Owner == nil:
	case d.Owner.Access != syntax.AccessDefault:
		return max(d.Owner.Access, syntax.AccessFilePrivate)
	case d.Kind == Case || d.Owner.IsProtocol() && !d.Owner.IsExtension:
		return max(d.Owner.Type.Access(), syntax.AccessFilePrivate)
	}
	return syntax.AccessInternal
}

func (s *Scope) Visible(all []*Decl) []*Decl { return Filter(all, s.CanSee) }

func (s *Scope) CanSee(d *Decl) bool { return s.allows(d, d.Access()) }

// CanSet reports whether the setter of d is accessible.
func (s *Scope) CanSet(d *Decl) bool {
	return d.Head == nil || d.Head.SetterAccess == syntax.AccessDefault || s.allows(d, d.Head.SetterAccess)
}

// mayExtend reports whether a class may be subclassed here, or a member overridden.
func (s *Scope) mayExtend(d *Decl) bool { return d.Access() == syntax.AccessOpen || s.isInsideOf(d) }

func (s *Scope) allows(d *Decl, level syntax.Access) bool {
	switch {
	case !s.Module.Reaches(d.Scope.Module):
		return false
	case level >= syntax.AccessPublic:
		return true
	case level >= syntax.AccessInternal:
		return s.isInsideOf(d) || level == syntax.AccessPackage && s.Module.Package == d.Scope.Module.Package
	case s.File != d.Scope.File:
		return false
	case level == syntax.AccessFilePrivate || d.Owner == nil:
		return true
	}
	return s.isInside(d.Owner.Type)
}
