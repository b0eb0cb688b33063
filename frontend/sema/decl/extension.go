package decl

import (
	"slices"

	"swc/frontend/syntax"
	"swc/ir/types"
)

type pendingExtension struct {
	node  *syntax.ExtensionDecl
	scope *Scope
}

// bindExtensions finds the extended types. One may be declared in another extension, so it goes round until no more
// can be found.
func (t *Table) bindExtensions() {
	for before := -1; before != len(t.extensions); {
		before = len(t.extensions)
		t.extensions = slices.DeleteFunc(t.extensions, func(e pendingExtension) bool {
			extended := e.scope.findExtended(e.node.Type)
			if extended != nil {
				t.extend(extended, e.node, e.scope)
			}
			return extended != nil
		})
	}
	for _, e := range t.extensions {
		if e.scope.Module.Fetched {
			continue
		}
		if typ := e.scope.ResolveType(e.node.Type); !typ.HasInvalid() {
			t.errorf(e.node.Type.Range(), "type '%v' cannot be extended", typ)
		}
	}
	t.extensions = nil
}

// findExtended looks only at declarations, because no conformance is known until all extensions are bound.
func (s *Scope) findExtended(written syntax.TypeExpr) *Decl {
	switch w := written.(type) {
	case *syntax.ArrayType:
		return s.Table.Library("Array")
	case *syntax.DictionaryType:
		return s.Table.Library("Dictionary")
	case *syntax.OptionalType:
		return s.Table.Library("Optional")
	case *syntax.NamedType:
		switch d := s.findDeclared(w); {
		case d == nil:
		case d.Kind == Nominal || d.Kind == Protocol:
			return d
		case d.Kind == Alias && !d.resolving:
			d.resolving = true
			defer func() { d.resolving = false }()
			return d.Inner().findExtended(d.Node.(*syntax.TypeAliasDecl).Type)
		}
	}
	return nil
}

// findDeclared finds the declaration that a name means, with no look at conformances, or returns nil.
func (s *Scope) findDeclared(w *syntax.NamedType) *Decl {
	name := w.Name.Name
	if m := s.moduleNamed(w.Base); m != nil {
		return firstType(s.LookupInModule(m, name))
	}
	if w.Base != nil {
		if base := s.findExtended(w.Base); base != nil {
			return firstType(base.declaredMembers(name))
		}
		return nil
	}
	for scope := s; scope != nil; scope = scope.Parent {
		found := scope.names[name]
		if scope.Container != nil {
			found = scope.Container.Type.declaredMembers(name)
		}
		if d := firstType(found); d != nil {
			return d
		}
	}
	return firstType(s.moduleLookup(name))
}

func (t *Table) extend(d *Decl, n *syntax.ExtensionDecl, file *Scope) {
	header := file.Child()
	for outer := d; outer != nil && outer.Kind == Nominal; outer = t.nominals[outer.Nominal.Parent] {
		for name, params := range outer.Containers[0].header.names {
			if header.names[name] == nil {
				header.Add(params[0])
			}
		}
	}
	var c *Container
	header.setGenerics(func(g *signatureBuilder) {
		g.signature = d.Generics()
		g.requireSameAs(c, n.Type)
		for _, r := range c.Scope.where(n.Where) {
			if r.Kind == types.SameType || r.Subject.IsDependent() {
				g.require(r)
			} else if !r.Subject.HasInvalid() {
				t.errorf(n.Type.Range(), "the condition '%v' is not about a generic parameter or an associated type", r)
			}
		}
	})
	c = newContainer(d, header, n.Type.Range(), n.Inherits)
	c.IsExtension, c.Access, c.written = true, n.Access, n
	if d.Kind == Protocol {
		c.selfProtocols = append([]*types.Protocol{d.Protocol}, file.protocolsOfSelf(n.Where)...)
	}
	t.fill(c, n.Members)
}

// protocolsOfSelf lists those that a where clause asks of Self.
func (s *Scope) protocolsOfSelf(clause []*syntax.Requirement) (all []*types.Protocol) {
	for _, r := range clause {
		if left, ok := r.Left.(*syntax.NamedType); ok && left.Name.Name == "Self" && !r.SameType {
			all = append(all, s.findProtocols(r.Right)...)
		}
	}
	return all
}

// findProtocols lists those that a constraint names, through compositions and aliases.
func (s *Scope) findProtocols(written syntax.TypeExpr) (all []*types.Protocol) {
	switch w := written.(type) {
	case *syntax.CompositionType:
		for _, member := range w.Members {
			all = append(all, s.findProtocols(member)...)
		}
	case *syntax.NamedType:
		switch d := s.findDeclared(w); {
		case d == nil || d.resolving:
		case d.Kind == Protocol:
			return []*types.Protocol{d.Protocol}
		case d.Kind == Alias:
			d.resolving = true
			defer func() { d.resolving = false }()
			return d.Inner().findProtocols(d.Node.(*syntax.TypeAliasDecl).Type)
		}
	}
	return all
}
