package cast

import (
	"slices"

	"swc/ir/types"
)

// concreteTypes is the empty signature.
var concreteTypes *types.Signature

// Fits reports whether every value of a type can be put in the container.
func Fits(t, container *types.Type) bool {
	switch {
	case container == types.Any || container == types.AnyType && t.IsMetatype():
		return true
	case t.IsContainer():
		return t.Kind == container.Kind && implies(t.WithoutMetatype(), container.WithoutMetatype())
	case container.IsMetatype():
		if t.IsMetatype() && t.Elem().Kind == types.KindExistential {
			return t.Elem().IsAnyError() && container.Elem().IsAnyError() // no other existential conforms to its protocol
		}
		return t.IsMetatype() && Fits(t.Elem(), container.Elem())
	}
	return Satisfies(t, container)
}

// Satisfies reports whether t meets the requirements of an existential, or inherits from a class.
func Satisfies(t, constraint *types.Type) bool {
	if constraint.Kind != types.KindExistential {
		return t.IsSubclassOf(constraint)
	}
	for _, r := range constraint.Requirements(t) {
		if r.Subject = types.Reveal(r.Subject); !concreteTypes.Satisfies(r) {
			return false
		}
	}
	return true
}

// implies reports whether whatever is in the existential a meets the requirements of the existential b.
func implies(a, b *types.Type) bool {
	class := a.Superclass()
	for _, p := range b.Protocols {
		refines := func(q *types.Protocol) bool { return q.Implies(p) }
		if !slices.ContainsFunc(a.Protocols, refines) && (class == nil || !concreteTypes.Conforms(class, p)) {
			return false
		}
	}
	for _, c := range b.Constraints() {
		if !slices.Contains(a.Constraints(), c) {
			return false
		}
	}
	if super := b.Superclass(); super != nil {
		return class != nil && class.IsSubclassOf(super)
	}
	return !b.AnyObject || a.IsClassBound()
}

// Conforms reports whether a concrete type conforms.
func Conforms(t *types.Type, p *types.Protocol) bool { return concreteTypes.Conforms(t, p) }
