package types

import (
	"cmp"
	"slices"
)

// equivalences groups the dependent types of a signature into classes of equal types, by congruence closure.
//
// Recursive protocols make the set of dependent types infinite (C.Indices.Indices...), so a class takes on the
// requirements of its protocols only when a question reaches it. Those requirements speak of the class's own
// members, which is why the classes that no question has reached cannot change an answer already given.
type equivalences struct {
	params []*Param
	roots  []*class
	// premature is set if a question came while a protocol's own requirements were being resolved.
	premature bool
}

type class struct {
	mergedInto *class
	name       *Type // the shortest way to write it
	members    []member
	protocols  []*Protocol // closed under inheritance
	expanded   []*Protocol // those whose requirements have been applied
	aliases    []*Type     // other names that it has been given, and whose bases have not had their say
	concrete   *Type
	superclass *Type
	object     bool
}

type member struct {
	name  string
	class *class
}

func (c *class) leader() *class {
	for c.mergedInto != nil {
		c = c.mergedInto
	}
	return c
}

func (e *equivalences) build(s *Signature) {
	e.params = s.Params
	for _, p := range s.Params {
		e.roots = append(e.roots, &class{name: p.typ})
	}
	for _, r := range s.Requirements {
		e.require(r)
	}
	// A stated requirement may tie a deep type to a shallow one, so what it mentions is reached from the start.
	for _, root := range e.roots {
		e.expand(root)
	}
	for _, r := range s.Requirements {
		e.find(r.Subject)
		if r.Other != nil {
			e.find(r.Other)
		}
	}
}

// find returns the class of t with all that is known about it, or nil if t does not belong to this signature.
func (e *equivalences) find(t *Type) *class { return e.walk(t, e.expand) }

// locate returns the class of t without drawing conclusions on the way.
func (e *equivalences) locate(t *Type) *class { return e.walk(t, (*class).leader) }

func (e *equivalences) walk(t *Type, visit func(*class) *class) *class {
	switch t.Kind {
	case KindParam:
		if i := slices.Index(e.params, t.Param); i >= 0 {
			return visit(e.roots[i])
		}
	case KindMember:
		if base := e.walk(t.Elem(), visit); base != nil {
			return visit(e.member(base, t.Name))
		}
	}
	return nil
}

func (e *equivalences) member(base *class, name string) *class {
	for _, m := range base.members {
		if m.name == name {
			return m.class
		}
	}
	c := &class{name: Member(base.name, name)}
	base.members = append(base.members, member{name, c})
	e.inheritWitness(base, name, c)
	return c
}

// inheritWitness fixes the member of a class that is a concrete type or has a superclass.
func (e *equivalences) inheritWitness(base *class, name string, c *class) {
	if known := cmp.Or(base.concrete, base.superclass); known != nil {
		if witness := Member(known, name); witness.Kind != KindMember || witness.Elem().Kind != KindNominal {
			e.equate(c.name, witness)
		}
	}
}

func (e *equivalences) expand(c *class) *class {
	for {
		for c = c.leader(); len(c.aliases) > 0; c = c.leader() {
			alias := c.aliases[0]
			c.aliases = c.aliases[1:]
			e.requireBoundsOf(alias)
		}
		i := slices.IndexFunc(c.protocols, func(p *Protocol) bool { return !slices.Contains(c.expanded, p) })
		if i < 0 || c.concrete != nil {
			return c
		}
		p := c.protocols[i]
		c.expanded = append(c.expanded, p)
		self := Substitution{[]*Param{p.Self}, []*Type{c.name}}
		for _, r := range p.Requirements.Get() {
			e.require(r.Substituted(self))
		}
		e.premature = e.premature || p.Requirements.busy
	}
}

// requireBoundsOf applies what the protocols of an associated type's base ask of it, without expanding that base.
func (e *equivalences) requireBoundsOf(t *Type) {
	for _, p := range e.locate(t.Elem()).protocols {
		for _, r := range p.Requirements.Get() {
			if r.Kind != SameType && r.Subject.Name == t.Name && r.Subject.Elem() == p.Self.typ {
				e.require(r.Substituted(Substitution{[]*Param{p.Self}, []*Type{t.Elem()}}))
			}
		}
	}
}

func (e *equivalences) require(r Requirement) {
	if r.Kind == SameType {
		e.equate(r.Subject, r.Other)
		return
	}
	c := e.locate(r.Subject)
	if c == nil {
		return
	}
	switch r.Kind {
	case Conforms:
		c.conform(r.Protocol.Ancestors())
	case Inherits:
		e.bound(c, r.Other)
	case IsObject:
		c.object = true
	}
}

func (c *class) conform(protocols []*Protocol) {
	for _, p := range protocols {
		if !slices.Contains(c.protocols, p) {
			c.protocols = append(c.protocols, p)
		}
	}
}

func (e *equivalences) bound(c *class, superclass *Type) {
	if c.superclass == nil || superclass != c.superclass && superclass.IsSubclassOf(c.superclass) {
		c.superclass = superclass
		e.inheritWitnesses(c)
	}
}

func (e *equivalences) inheritWitnesses(c *class) {
	for _, m := range c.members {
		e.inheritWitness(c, m.name, m.class)
	}
}

func (e *equivalences) equate(t, u *Type) {
	if t == u {
		return
	}
	switch a, b := e.locate(t), e.locate(u); {
	case a != nil && b != nil:
		e.merge(a, b)
	case a != nil:
		e.fix(a, u)
	case b != nil:
		e.fix(b, t)
	case t.Kind == u.Kind && t.Nominal == u.Nominal && len(t.Args) == len(u.Args):
		for i := range t.Args {
			e.equate(t.Args[i], u.Args[i])
		}
	}
}

func (e *equivalences) fix(c *class, concrete *Type) {
	if c = c.leader(); c.concrete != nil {
		e.equate(c.concrete, concrete)
		return
	}
	c.concrete = concrete
	e.inheritWitnesses(c)
}

func (e *equivalences) merge(a, b *class) {
	if a, b = a.leader(), b.leader(); a == b {
		return
	}
	if e.compare(b.name, a.name) < 0 {
		a, b = b, a
	}
	b.mergedInto = a
	if a.aliases = append(a.aliases, b.aliases...); b.name.Kind == KindMember {
		a.aliases = append(a.aliases, b.name)
	}
	a.conform(b.protocols)
	a.expanded = append(a.expanded, b.expanded...)
	a.object = a.object || b.object
	for _, m := range b.members {
		e.merge(e.member(a.leader(), m.name), m.class)
	}
	if b.superclass != nil {
		e.bound(a.leader(), b.superclass)
	}
	if b.concrete != nil {
		e.fix(a, b.concrete)
	}
}

// compare orders dependent types: shorter ones first, then by parameter and by name.
func (e *equivalences) compare(t, u *Type) int {
	if order := cmp.Compare(pathLength(t), pathLength(u)); order != 0 {
		return order
	}
	if t.Kind == KindParam {
		return cmp.Compare(slices.Index(e.params, t.Param), slices.Index(e.params, u.Param))
	}
	return cmp.Or(e.compare(t.Elem(), u.Elem()), cmp.Compare(t.Name, u.Name))
}

func pathLength(t *Type) (n int) {
	for ; t.Kind == KindMember; t = t.Elem() {
		n++
	}
	return n
}
