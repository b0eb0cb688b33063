package sema

import (
	"slices"
	"strings"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

// Description is what the declarations of a program say about one type.
type Description struct {
	Type   *types.Type
	Tables []Table
	// Conformers lists, for an existential, the program's own types that are not generic and can be put in it.
	Conformers []*types.Type
}

// Table lists the members that can be overridden in a class, or the requirements of a protocol.
type Table struct {
	Protocol  *types.Protocol // nil for a class
	InLibrary bool
	Members   []Member
}

// Member is one entry of a Table.
type Member struct {
	Name           string
	Declaration    source.Range
	Implementation string // empty for an existential
}

var noGenerics *types.Signature

// Describe resolves a type in the last of the program's files that can see all of it, and reports to the checker's
// diagnostics if there is none.
func Describe(program *typed.Program, written syntax.TypeExpr) Description {
	c := program.Resolver.(*checker)
	scope := c.fileScopes[len(c.fileScopes)-1]
	for _, s := range c.fileScopes {
		if !s.File.Library && s.IsType(written) {
			scope = s
		}
	}
	t := types.Reveal(scope.ResolveType(written))
	c.table.FinishChecks()
	d := Description{Type: t}
	switch {
	case c.diags.HasErrors():
	case t.Kind == types.KindNominal:
		d.Tables = c.tablesOf(t)
	case t.Kind == types.KindExistential:
		for _, p := range t.Protocols {
			for _, ancestor := range p.Ancestors() {
				d.Tables = c.appendWitnessTable(d.Tables, ancestor, nil)
			}
		}
		d.Conformers = c.conformersOf(t)
	}
	return d
}

func (c *checker) tablesOf(t *types.Type) (tables []Table) {
	own, vtable := c.table.OfNominal(t.Nominal), Table{}
	for class := t; class != nil; class = class.Superclass() {
		declared := c.table.OfNominal(class.Nominal)
		var introduced []Member
		for _, m := range declared.Containers[0].Members {
			if !m.IsType() && m.Kind != decl.Deinit && m.IsVirtual() && m.Overridden() == nil && (m.Kind != decl.Init || m.Has(syntax.ModRequired)) {
				introduced = append(introduced, memberOf(m, own.Implementation(m)))
			}
		}
		vtable.Members = append(introduced, vtable.Members...)
		for _, conformance := range class.Nominal.Conformances.Get() {
			if noGenerics.Conforms(t, conformance.Protocol) {
				tables = c.appendWitnessTable(tables, conformance.Protocol, declared)
			}
		}
	}
	if t.IsClass() {
		return append([]Table{vtable}, tables...)
	}
	return tables
}

// appendWitnessTable takes a nil conformer for an existential.
func (c *checker) appendWitnessTable(tables []Table, p *types.Protocol, conformer *decl.Decl) []Table {
	if p.Marker || strings.HasPrefix(p.Name, "_") || slices.ContainsFunc(tables, func(table Table) bool { return table.Protocol == p }) {
		return tables
	}
	declared := c.table.OfProtocol(p)
	table := Table{Protocol: p, InLibrary: declared.InLibrary()}
	for _, requirement := range decl.Filter(declared.Containers[0].Members, (*decl.Decl).IsRequirement) {
		var witness *decl.Decl
		if conformer != nil {
			witness = c.witnessFor(conformer, requirement)
		}
		table.Members = append(table.Members, memberOf(requirement, witness))
	}
	return append(tables, table)
}

func memberOf(declared, implementation *decl.Decl) Member {
	m := Member{Name: declared.FullName(), Declaration: declared.Range}
	if declared.Node != nil {
		m.Declaration = declared.Node.Range()
	}
	if implementation != nil {
		m.Implementation = implementation.QualifiedName()
	}
	return m
}

func (c *checker) conformersOf(existential *types.Type) (conformers []*types.Type) {
	for _, d := range c.table.Types {
		if d.Kind != decl.Nominal || d.InLibrary() || len(d.Nominal.Params) > 0 || len(existential.Protocols) == 0 {
			continue
		}
		if t := d.Nominal.Declared(); noGenerics.SatisfiesAll(existential.Requirements(t), types.Substitution{}) {
			conformers = append(conformers, t)
		}
	}
	return conformers
}
