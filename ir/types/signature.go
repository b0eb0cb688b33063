package types

import "slices"

type RequirementKind uint8

const (
	Conforms RequirementKind = iota // Subject: Protocol
	Inherits                        // Subject: Other, a class
	SameType                        // Subject == Other
	IsObject                        // Subject: AnyObject
)

type Requirement struct {
	Kind     RequirementKind
	Subject  *Type
	Protocol *Protocol
	Other    *Type
}

// Substituted applies s to both sides.
func (r Requirement) Substituted(s Substitution) Requirement {
	r.Subject, r.Other = s.Apply(r.Subject), s.Apply(r.Other)
	return r
}

// Signature is a list of generic parameters and what is required of them, those of enclosing declarations included.
// A nil *Signature is the empty one, and answers questions about concrete types.
type Signature struct {
	Params       []*Param
	Requirements []Requirement

	classes *equivalences
	reduced map[*Type]*Type
}

func NewSignature(params []*Param, requirements []Requirement) *Signature {
	return &Signature{Params: params, Requirements: requirements}
}

// Extended adds parameters and requirements to those of s.
func (s *Signature) Extended(params []*Param, requirements []Requirement) *Signature {
	if len(params) == 0 && len(requirements) == 0 {
		return s
	}
	return NewSignature(slices.Concat(s.AllParams(), params), slices.Concat(s.AllRequirements(), requirements))
}

func (s *Signature) AllParams() []*Param {
	if s == nil {
		return nil
	}
	return s.Params
}

func (s *Signature) AllRequirements() []Requirement {
	if s == nil {
		return nil
	}
	return s.Requirements
}

// Bind pairs the parameters with arguments.
func (s *Signature) Bind(args []*Type) Substitution { return Substitution{s.AllParams(), args} }

// Identity lists the parameters as arguments.
func (s *Signature) Identity() []*Type { return ParamTypes(s.AllParams()) }

// classOf finds the equivalence class of a dependent type, and the substitution that carries facts about the class
// back to t's context. The class is nil if nothing is known about t.
func (s *Signature) classOf(t *Type) (*class, Substitution) {
	var back Substitution
	switch root := t.Root(); {
	case root.Kind == KindOpaque:
		o := root.Opaque
		back = Substitution{append(slices.Clip(o.Params), o.Self), append(slices.Clip(root.Args), root)}
		s, t = o.Self.Bounds, t.Replace(root, o.Self.typ)
	case root.Kind != KindParam:
		return nil, back
	case root.Param.Bounds != nil:
		s = root.Param.Bounds
	}
	if s == nil {
		return nil, back
	}
	if s.classes == nil || s.classes.premature {
		s.classes, s.reduced = &equivalences{}, nil
		s.classes.build(s)
	}
	return s.classes.find(t), back
}

// Reduce puts t, which may be nil, in canonical form: each dependent type becomes the concrete type that it is
// required to be, or else the shortest of the names that it has.
func (s *Signature) Reduce(t *Type) *Type {
	if t == nil || t.contains&(hasParam|hasMember) == 0 {
		return t
	}
	if s == nil {
		return s.reduce(t, 0)
	}
	u, ok := s.reduced[t]
	if !ok || s.classes != nil && s.classes.premature {
		if u = s.reduce(t, 0); s.reduced == nil {
			s.reduced = map[*Type]*Type{}
		}
		s.reduced[t] = u
	}
	return u
}

// maxRewrites stops requirements such as `T == [T]`, which have no canonical form.
const maxRewrites = 32

func (s *Signature) reduce(t *Type, depth int) *Type {
	if t.contains&(hasParam|hasMember) == 0 {
		return t
	}
	if depth > maxRewrites {
		return Invalid
	}
	u := t.MapArgs(func(arg *Type) *Type { return s.reduce(arg, depth) })
	if t.Kind == KindMember && u != t && (u.Kind != KindMember || u.Root() != t.Root()) {
		return s.reduce(u, depth+1) // the base became concrete, and its witness may have dependent types of its own
	}
	c, back := s.classOf(u)
	switch {
	case c == nil:
		return u
	case c.concrete != nil:
		return s.reduce(back.Apply(c.concrete), depth+1)
	}
	return back.Apply(c.name)
}

// Protocols lists every protocol that a dependent type is required to conform to.
func (s *Signature) Protocols(t *Type) []*Protocol {
	if c, _ := s.classOf(t); c != nil {
		return c.protocols
	}
	return nil
}

// SuperclassBound is the class that a dependent type is required to inherit from, or nil.
func (s *Signature) SuperclassBound(t *Type) *Type {
	if c, back := s.classOf(t); c != nil {
		return s.Reduce(back.Apply(c.superclass))
	}
	return nil
}

// ClassOf is the most specific class that values of t are known to be instances of, or nil.
func (s *Signature) ClassOf(t *Type) *Type {
	switch {
	case t.IsClass():
		return t
	case t.Kind == KindDynamicSelf:
		return t.Elem()
	case t.Kind == KindExistential && t.Superclass() == nil:
		for _, p := range t.Protocols {
			if class := p.Superclass(); class != nil {
				return class
			}
		}
	case t.Kind == KindExistential:
		return t.Superclass()
	}
	return s.SuperclassBound(t)
}

// IsObject reports whether t satisfies `T: AnyObject`.
func (s *Signature) IsObject(t *Type) bool {
	if c, _ := s.classOf(t); c != nil {
		return c.object || c.superclass != nil
	}
	return t.IsClass() || t == AnyObject || t.Kind == KindDynamicSelf
}

// Conforms reports whether the reduced type t conforms to p.
func (s *Signature) Conforms(t *Type, p *Protocol) bool {
	switch {
	case p.Marker || t.Kind == KindInvalid || slices.Contains(s.Protocols(t), p):
		return true
	case t.Kind == KindExistential:
		return p.IsError && t.IsAnyError()
	case t.Kind != KindNominal:
		t = s.ClassOf(t)
	}
	c, declaring := FindConformance(t, p)
	return c != nil && s.SatisfiesAll(c.Conditions.Get(), declaring.Substitution())
}

// Satisfies reports whether r follows from s.
func (s *Signature) Satisfies(r Requirement) bool {
	subject, other := s.Reduce(r.Subject), s.Reduce(r.Other)
	if subject.HasInvalid() {
		return true
	}
	switch r.Kind {
	case Conforms:
		return s.Conforms(subject, r.Protocol)
	case Inherits:
		class := s.ClassOf(subject)
		return class != nil && subject.Kind != KindExistential && s.Reduce(class.Ancestor(other.Nominal)) == other
	case SameType:
		return subject == other
	}
	return s.IsObject(subject)
}

// SatisfiesAll reports whether all the requirements follow from s once sub is applied to them.
func (s *Signature) SatisfiesAll(requirements []Requirement, sub Substitution) bool {
	for _, r := range requirements {
		if !s.Satisfies(r.Substituted(sub)) {
			return false
		}
	}
	return true
}
