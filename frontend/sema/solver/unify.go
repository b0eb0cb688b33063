package solver

import (
	"slices"

	"swc/ir/types"
)

func (s *System) unify(a, b *types.Type) {
	switch a, b = s.Head(a), s.Head(b); {
	case a == b || s.failed:
	case (a.Kind == types.KindNoEscape) != (b.Kind == types.KindNoEscape):
		s.mayEscape()
	case a.Kind == types.KindVariable:
		s.bind(a, b)
	case b.Kind == types.KindVariable:
		s.bind(b, a)
	case a.Kind == types.KindInvalid || b.Kind == types.KindInvalid:
	case a.Kind == types.KindFunction && b.Kind == types.KindFunction && a.Index == b.Index:
		s.unifyAll(a.Args[:a.Index+1], b.Args[:b.Index+1])
		s.unifyThrown(a.Thrown(), b.Thrown())
	case sameShape(a, b):
		s.unifyAll(a.Args, b.Args)
	default:
		s.mismatch()
	}
}

func (s *System) unifyAll(as, bs []*types.Type) {
	for i := range as {
		s.unify(as[i], bs[i])
	}
}

func (s *System) unifyThrown(a, b *types.Type) {
	if a == nil {
		a, b = b, a
	}
	switch {
	case b != nil:
		s.unify(a, b)
	case a != nil && s.Head(a).Kind != types.KindVariable && !s.Head(a).Is(types.KnownNever):
		s.mismatch() // a variable is left to its fallback, which is Never
	}
}

// sameShape reports whether two types differ at most in their arguments. Tuples may also differ in that one has no
// labels, as they may under swiftc wherever generic arguments are matched.
func sameShape(a, b *types.Type) bool {
	return a.Kind == b.Kind && a.Nominal == b.Nominal && a.Param == b.Param && a.Opaque == b.Opaque &&
		a.Name == b.Name && a.Index == b.Index && a.AnyObject == b.AnyObject && a.C == b.C && len(a.Args) == len(b.Args) &&
		slices.Equal(a.Protocols, b.Protocols) &&
		(slices.Equal(a.Labels, b.Labels) || a.Kind == types.KindTuple && (a.Labels == nil || b.Labels == nil))
}

// bind gives the unbound variable v the type t, which is not a bound variable.
func (s *System) bind(v, t *types.Type) {
	was := s.variables[v.Index]
	if t.Kind == types.KindVariable {
		s.merge(v, t)
		return
	}
	recursive := false
	s.eachVariable(t, func(u *types.Type) { recursive = recursive || u == v })
	if recursive || was.literal != nil && !s.canBe(was.literal, t) {
		s.mismatch()
		return
	}
	s.update(v, variable{binding: t})
	for _, p := range was.protocols {
		s.conform(t, p)
	}
}

// canBe reports whether a literal can have a type with the head of t.
func (s *System) canBe(l *Literal, t *types.Type) bool {
	if l.Kind == Closure || l.Kind == KeyPath {
		return t.Kind == types.KindFunction || l.Kind == KeyPath && t.IsClass()
	}
	return l.Protocol == nil || s.mayConform(t, l.Protocol)
}

func (s *System) merge(v, into *types.Type) {
	was, target := s.variables[v.Index], s.variables[into.Index]
	s.update(v, variable{binding: into})
	if was.literal != nil && (target.literal == nil || target.literal.Kind == LeadingDot) {
		s.update(into, variable{literal: was.literal})
		was.protocols = slices.Concat(was.protocols, target.protocols)
	}
	for _, p := range was.protocols {
		s.conform(into, p)
	}
}

func (s *System) conform(t *types.Type, p *types.Protocol) {
	switch t = s.Head(t); {
	case p.Marker || s.failed:
	case t.Kind == types.KindVariable:
		v := s.variables[t.Index]
		if slices.Contains(v.protocols, p) {
			return
		}
		if v.literal != nil && !s.mayAlsoConform(v.literal, p) {
			s.doesNotConform(t, p)
			return
		}
		v.protocols = append(slices.Clip(v.protocols), p)
		s.update(t, v)
	case t.Kind == types.KindNominal && t.HasVariable():
		c, declaring := types.FindConformance(t, p)
		if c == nil {
			s.doesNotConform(t, p)
			return
		}
		for _, r := range c.Conditions.Get() {
			s.Require(r.Substituted(declaring.Substitution()), s.origin)
		}
	case !s.generics.Conforms(t, p):
		s.doesNotConform(t, p)
	}
}

// mayConform looks only at the head of t, and so ignores the conditions of a conformance.
func (s *System) mayConform(t *types.Type, p *types.Protocol) bool {
	if t.Kind == types.KindNominal && !p.Marker {
		c, _ := types.FindConformance(t, p)
		return c != nil
	}
	return s.generics.Conforms(t, p)
}

// mayAlsoConform reports whether any type that the literal can have conforms to p.
func (s *System) mayAlsoConform(l *Literal, p *types.Protocol) bool {
	if l.Protocol == nil {
		return l.Kind != Closure
	}
	return s.library.Overlap(l.Protocol, p) ||
		slices.ContainsFunc(s.generics.AllRequirements(), func(r types.Requirement) bool {
			return r.Kind == types.Conforms && r.Protocol.Implies(p) && s.generics.Conforms(r.Subject, l.Protocol)
		})
}

// isExact reports whether the protocols of a variable rule out the types that wrap any value: optionals,
// existentials and AnyHashable. Whatever converts to it then keeps its own type, or moves up a class hierarchy.
func (s *System) isExact(v *types.Type) bool {
	return slices.ContainsFunc(s.variables[v.Index].protocols, func(p *types.Protocol) bool {
		return !p.IsError && !s.mayConform(s.library.Optional.Declared(), p) &&
			!s.mayConform(s.library.AnyHashable.Declared(), p)
	})
}
