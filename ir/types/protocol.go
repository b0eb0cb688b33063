package types

import (
	"cmp"
	"slices"
)

// Protocol declares a protocol, as far as types are concerned. Its methods are functions of the IR.
type Protocol struct {
	Name       string
	Module     string
	Self       *Param
	Associated []string // the associated types that it declares itself
	Primary    []string

	Inherits     Lazy[[]*Protocol]
	Requirements Lazy[[]Requirement] // on Self and its associated types, without those of Inherits

	// Marker protocols, such as Sendable, have no run-time presence, and every type conforms.
	Marker bool
	// IsError is set for Error, whose existential is one word and conforms to the protocol.
	IsError bool

	ancestors []*Protocol
}

func NewProtocol(module, name string) *Protocol {
	return &Protocol{Module: module, Name: name, Self: NewParam("Self")}
}

// Ancestors lists p and then every protocol that it inherits from.
func (p *Protocol) Ancestors() []*Protocol {
	if p.ancestors == nil {
		p.ancestors = []*Protocol{p}
		for _, parent := range p.Inherits.Get() {
			for _, ancestor := range parent.Ancestors() {
				if !slices.Contains(p.ancestors, ancestor) {
					p.ancestors = append(p.ancestors, ancestor)
				}
			}
		}
	}
	return p.ancestors
}

// Implies reports whether conforming to p means conforming to q.
func (p *Protocol) Implies(q *Protocol) bool { return slices.Contains(p.Ancestors(), q) }

// HasAssociated reports whether p declares or inherits the associated type.
func (p *Protocol) HasAssociated(name string) bool {
	return slices.ContainsFunc(p.Ancestors(), func(q *Protocol) bool { return slices.Contains(q.Associated, name) })
}

// ClassBound reports whether only classes can conform.
func (p *Protocol) ClassBound() bool {
	for _, q := range p.Ancestors() {
		for _, r := range q.Requirements.Get() {
			if r.Subject == q.Self.Type() && (r.Kind == IsObject || r.Kind == Inherits) {
				return true
			}
		}
	}
	return false
}

// Superclass is the class that conforming types must inherit from, or nil.
func (p *Protocol) Superclass() *Type {
	for _, q := range p.Ancestors() {
		for _, r := range q.Requirements.Get() {
			if r.Subject == q.Self.Type() && r.Kind == Inherits {
				return r.Other
			}
		}
	}
	return nil
}

// Type is `any P`.
func (p *Protocol) Type() *Type { return Composition{Protocols: []*Protocol{p}}.Type() }

// Conformance records that a nominal type conforms to a protocol whenever Conditions hold.
type Conformance struct {
	Nominal    *Nominal
	Protocol   *Protocol
	Conditions Lazy[[]Requirement]
}

// FindConformance returns the conformance that t declares or inherits, whether or not its conditions hold, with the
// class or type that declares it.
func FindConformance(t *Type, p *Protocol) (*Conformance, *Type) {
	for ; t != nil && t.Kind == KindNominal; t = t.Superclass() {
		for _, c := range t.Nominal.Conformances.Get() {
			if c.Protocol == p {
				return c, t
			}
		}
	}
	return nil, nil
}

// Composition is an existential type taken apart.
type Composition struct {
	Protocols   []*Protocol
	Superclass  *Type
	AnyObject   bool
	Constraints []Constraint
}

// Constraint fixes a primary associated type, as in `any Collection<Int>`.
type Constraint struct {
	Name string
	Type *Type
}

// Type is the existential in canonical form: sorted, and without what the rest implies.
func (c Composition) Type() *Type {
	t := Type{Kind: KindExistential}
	for i, p := range c.Protocols {
		refined := func(q *Protocol) bool { return q != p && q.Implies(p) }
		if !p.Marker && !slices.Contains(c.Protocols[:i], p) && !slices.ContainsFunc(c.Protocols, refined) {
			t.Protocols = append(t.Protocols, p)
		}
	}
	slices.SortFunc(t.Protocols, func(p, q *Protocol) int {
		return cmp.Or(cmp.Compare(p.Module, q.Module), cmp.Compare(p.Name, q.Name))
	})
	if c.Superclass != nil {
		if len(t.Protocols) == 0 {
			return c.Superclass
		}
		t.Args, t.Labels = []*Type{c.Superclass}, []string{""}
	}
	t.AnyObject = c.AnyObject && c.Superclass == nil && !slices.ContainsFunc(t.Protocols, (*Protocol).ClassBound)
	byName := func(a, b Constraint) int { return cmp.Compare(a.Name, b.Name) }
	for _, constraint := range slices.SortedFunc(slices.Values(c.Constraints), byName) {
		t.Args, t.Labels = append(t.Args, constraint.Type), append(t.Labels, constraint.Name)
	}
	return intern(t)
}

// Constraints lists the associated types that an existential fixes.
func (t *Type) Constraints() (constraints []Constraint) {
	for i, name := range t.Labels {
		if name != "" {
			constraints = append(constraints, Constraint{name, t.Args[i]})
		}
	}
	return constraints
}

// Requirements spells out what the existential t asks of subject.
func (t *Type) Requirements(subject *Type) (all []Requirement) {
	for _, p := range t.Protocols {
		all = append(all, Requirement{Kind: Conforms, Subject: subject, Protocol: p})
	}
	if super := t.Superclass(); super != nil {
		all = append(all, Requirement{Kind: Inherits, Subject: subject, Other: super})
	}
	if t.AnyObject {
		all = append(all, Requirement{Kind: IsObject, Subject: subject})
	}
	for _, c := range t.Constraints() {
		all = append(all, Requirement{Kind: SameType, Subject: Member(subject, c.Name), Other: c.Type})
	}
	return all
}

// IsClassBound reports whether t is an existential that holds only objects.
func (t *Type) IsClassBound() bool {
	return t.Kind == KindExistential &&
		(t.AnyObject || t.Superclass() != nil || slices.ContainsFunc(t.Protocols, (*Protocol).ClassBound))
}

// IsAnyError reports whether t is `any Error`.
func (t *Type) IsAnyError() bool {
	return t.Kind == KindExistential && len(t.Protocols) == 1 && t.Protocols[0].IsError && !t.AnyObject && len(t.Args) == 0
}
