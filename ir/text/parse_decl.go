package text

import (
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"swc/ir"
	"swc/ir/types"
)

const (
	libraryModule = "Swift"
	userModule    = "main"
)

var nominalKeywords = []string{types.Struct: "struct", types.Enum: "enum", types.Class: "class"}

// later is a part of a declaration that is resolved on first use, since declarations refer to each other in any order.
func later[T any](r *reader, part *types.Lazy[T], compute func() T) {
	*part = types.Later(compute)
	r.checks = append(r.checks, func() { part.Get() })
}

func (r *reader) declareTypes(decls []*typeDecl) {
	r.nominals, r.protocols = map[string]*types.Nominal{}, map[string]*types.Protocol{}
	for _, d := range r.parse(prelude).Types {
		if !slices.ContainsFunc(decls, func(own *typeDecl) bool { return own.Name == d.Name && own.Keyword != "extension" }) {
			decls = append(decls, d)
			r.implicit = append(r.implicit, d.Name)
		}
	}
	// A type is declared before those nested in it.
	slices.SortStableFunc(decls, func(a, b *typeDecl) int { return strings.Count(a.Name, ".") - strings.Count(b.Name, ".") })
	for _, d := range decls {
		if d.Keyword == "protocol" {
			r.declareProtocol(d)
		} else if d.Keyword != "extension" {
			r.declareNominal(d)
		}
	}
	var start lexer.Position
	r.module.Library = ir.Library{
		Bool: r.sugared(start, "Bool"), Int: r.sugared(start, "Int"), UInt8: r.sugared(start, "UInt8"), Never: r.sugared(start, "Never"),
		Optional: r.sugared(start, "Optional", types.Void).Nominal, UnsafePointer: r.sugared(start, "UnsafePointer", types.Void).Nominal,
		Error: lookup(r.protocols, start, "protocol", "Error"), Hashable: lookup(r.protocols, start, "protocol", "Hashable"),
	}
	for _, d := range decls {
		if d.Keyword != "protocol" {
			r.extend(lookup(r.nominals, d.Pos, "type", d.Name), d)
		}
	}
	for _, d := range decls {
		if d.Keyword == "class" {
			r.checkAncestry(r.nominals[d.Name], d)
		}
	}
}

func (r *reader) checkAncestry(class *types.Nominal, d *typeDecl) {
	depth := 0
	for super := class.Superclass.Get(); super != nil; super = super.Nominal.Superclass.Get() {
		if depth++; depth > len(r.nominals) {
			failf(d.Pos, "%s inherits from itself", d.Name)
		}
	}
}

func (r *reader) declareProtocol(d *typeDecl) {
	p := declare(r.protocols, d.Pos, d.Name, types.NewProtocol(userModule, d.Name))
	p.Primary, p.IsError = d.Params, d.Name == "Error"
	for _, a := range d.Attributes {
		switch a.Name {
		case "library":
			p.Module = libraryModule
		case "marker":
			p.Marker = true
		default:
			a.unknown()
		}
	}
	for _, m := range d.Members {
		if m.Keyword != "associatedtype" || m.Name == "" {
			failf(m.Pos, "a protocol holds only associated types; its methods are functions marked [requirement %s]", d.Name)
		}
		p.Associated = append(p.Associated, m.Name)
	}
	later(r, &p.Inherits, func() []*types.Protocol { return r.protocolsAmong(d.Inherits) })
	later(r, &p.Requirements, func() (all []types.Requirement) {
		s := scope{reader: r, params: []*types.Param{p.Self}}
		for _, n := range d.Inherits {
			if r.protocolNamed(n) == nil {
				all = append(all, s.bound(p.Self.Type(), n)...)
			}
		}
		for _, m := range d.Members {
			if m.Type != nil {
				all = append(all, s.bound(types.Member(p.Self.Type(), m.Name), m.Type)...)
			}
		}
		return append(all, s.requirements(d.Where)...)
	})
}

func (r *reader) protocolsAmong(nodes []*typeNode) []*types.Protocol {
	return slices.DeleteFunc(mapped(nodes, r.protocolNamed), func(p *types.Protocol) bool { return p == nil })
}

func (r *reader) declareNominal(d *typeDecl) {
	kind := types.NominalKind(slices.Index(nominalKeywords, d.Keyword))
	n := declare(r.nominals, d.Pos, d.Name, types.NewNominal(kind, userModule, d.Name))
	if dot := strings.LastIndexByte(d.Name, '.'); dot >= 0 {
		n.Parent, n.Name = lookup(r.nominals, d.Pos, "type", d.Name[:dot]), d.Name[dot+1:]
		n.Params = n.Parent.Params
	}
	n.Pos, n.Params = r.pos(d.Pos), slices.Concat(n.Params, mapped(d.Params, types.NewParam))
	for _, a := range d.Attributes {
		switch primitive := types.PrimitiveNamed(a.Argument); {
		case a.Name == "library":
			n.Module, n.Known = libraryModule, types.KnownNames[d.Name]
		case a.Name == "final":
			n.Final = true
		case a.Name == "primitive" && primitive != types.NotPrimitive:
			n.Primitive = primitive
		default:
			a.unknown()
		}
	}
	r.members[n] = &typeMembers{}
	n.TypeWitness = r.members[n].typeWitness
	r.storage(n, d)
}

// storage reads the fields, cases and superclass of a type.
func (r *reader) storage(n *types.Nominal, d *typeDecl) {
	s := scope{reader: r, params: n.Params}
	later(r, &n.Fields, func() (fields []types.Field) {
		for _, m := range d.Members {
			if m.Keyword == "var" || m.Keyword == "let" {
				fields = append(fields, types.Field{Name: m.Name, Type: s.typeOf(m), Constant: m.Keyword == "let"})
			}
		}
		return fields
	})
	later(r, &n.Cases, func() (cases []types.Case) {
		for _, m := range d.Members {
			if m.Keyword == "case" {
				c := types.Case{Name: m.Name, Indirect: m.Indirect}
				if m.Type != nil {
					c.Payload = s.typeOf(m)
				}
				cases = append(cases, c)
			}
		}
		return cases
	})
	later(r, &n.Superclass, func() (super *types.Type) {
		for _, inherited := range d.Inherits {
			if r.protocolNamed(inherited) == nil {
				if super = s.resolve(inherited); !super.IsClass() || n.Kind != types.Class {
					failf(inherited.Pos, "%s cannot inherit from %v", d.Name, super)
				}
			}
		}
		return super
	})
}

func (s scope) typeOf(m *memberNode) *types.Type {
	if m.Name == "" || m.Type == nil {
		failf(m.Pos, "expected a name and a type after %s", m.Keyword)
	}
	return s.resolve(m.Type)
}

// extend reads what a declaration and an extension have in common: conformances and what implements them.
func (r *reader) extend(n *types.Nominal, d *typeDecl) {
	s, members := scope{reader: r, params: n.Params}, r.members[n]
	conformances := n.Conformances.Get()
	for _, inherited := range d.Inherits {
		p := r.protocolNamed(inherited)
		if p == nil && d.Keyword == "extension" {
			failf(inherited.Pos, "expected the name of a protocol")
		} else if p == nil {
			continue
		}
		for _, implied := range p.Ancestors() {
			if !slices.ContainsFunc(conformances, func(c *types.Conformance) bool { return c.Protocol == implied }) {
				c := &types.Conformance{Nominal: n, Protocol: implied}
				later(r, &c.Conditions, func() []types.Requirement { return s.requirements(d.Where) })
				conformances = append(conformances, c)
			}
		}
	}
	n.Conformances = types.Now(conformances)
	for _, m := range d.Members {
		switch m.Keyword {
		case "typealias":
			a := &alias{name: m.Name}
			later(r, &a.target, func() *types.Type { return s.typeOf(m) })
			members.aliases = append(members.aliases, a)
		case "witness", "override", "deinit":
			r.checks = append(r.checks, func() { r.method(n, m) })
		}
	}
}

func (r *reader) method(n *types.Nominal, m *memberNode) {
	if m.Target == nil {
		failf(m.Pos, "expected '=' and a function")
	}
	members := r.members[n]
	if m.Keyword == "deinit" {
		members.deinit = r.function(m.Pos, m.Target.Symbol)
		return
	}
	declared := r.function(m.Pos, m.Name)
	s := scope{reader: r, params: slices.Concat(declared.Generics.AllParams(), n.Params)}
	members.methods = append(members.methods, method{declared, s.instance(m.Target)})
}
