package decl

import (
	"maps"
	"slices"

	"swc/frontend/syntax"
)

// Module is a unit of access control, with a name space of its own.
type Module struct {
	Name     string
	Package  string // the modules of one package share what is declared `package`
	Testable bool   // it may be imported `@testable`
	// Fetched is set for someone else's module, which may extend or conform to types that swc lacks, as long as the program
	// does not rely on that.
	Fetched bool

	Decls     []*Decl // at the top level
	Operators *syntax.Operators

	omitted map[string]string // the names of declarations that were left out, with the features that they need
	names   map[string][]*Decl
	exports []imported       // what it imports `@_exported`, for all of its files and for its importers
	reached map[*Module]bool // itself, and all that it imports, directly or not
}

// imported is one module as a file sees it.
type imported struct {
	*Module
	only     string // the one name that `import struct M.Name` asks for
	testable bool
}

// Reaches reports whether other is m or was compiled before it, so that m can use its members and operators.
func (m *Module) Reaches(other *Module) bool { return m.reached[other] }

// AddModule declares the top-level declarations of the files, and returns the scope of each file.
func (t *Table) AddModule(m *Module, files []*syntax.File) (scopes []*Scope) {
	m.names, m.omitted, m.reached = map[string][]*Decl{}, map[string]string{}, map[*Module]bool{m: true}
	for _, f := range files {
		scope := &Scope{Table: t, Module: m, File: f.Source, Trusted: f.Source.Library}
		scopes = append(scopes, scope)
		maps.Copy(m.omitted, f.Omitted)
		for _, node := range f.Decls() {
			if n, ok := node.(*syntax.ImportDecl); ok {
				scope.addImport(n)
			}
		}
	}
	for _, scope := range scopes {
		for _, export := range m.exports {
			scope.see(export)
		}
		if len(t.Modules) > 0 {
			scope.see(imported{Module: t.Modules[0]})
		}
	}
	var operators []*syntax.Operators
	direct := map[*Module]bool{} // whose tables hold the operators of the others
	for _, scope := range scopes {
		for _, i := range scope.imports {
			direct[i.Module] = true
		}
	}
	for _, other := range t.Modules {
		if direct[other] {
			operators = append(operators, other.Operators)
		}
	}
	t.Modules, m.Operators = append(t.Modules, m), syntax.NewOperators(operators, files, t.Diags)
	for i, f := range files {
		for _, node := range f.Decls() {
			for _, d := range t.declare(node, scopes[i], nil) {
				m.Decls, m.names[d.Name] = append(m.Decls, d), append(m.names[d.Name], d)
			}
		}
	}
	t.bindExtensions()
	t.expandMembers()
	return scopes
}

func (s *Scope) addImport(n *syntax.ImportDecl) {
	name := n.Path[0]
	at := slices.IndexFunc(s.Table.Modules, func(m *Module) bool { return m.Name == name.Name })
	if at < 0 {
		if name.Name != s.Module.Name && !s.Module.Fetched {
			s.Table.errorf(name.Range(), "module '%s' does not exist or is not supported yet", name.Name)
		}
		return
	}
	i := imported{Module: s.Table.Modules[at], testable: n.Attributes.Has("testable")}
	if i.testable && !i.Testable {
		s.Table.errorf(name.Range(), "module '%s' is not built for testing, so it cannot be imported '@testable'", name.Name)
	}
	if n.OneName {
		i.only = n.Path[min(1, len(n.Path)-1)].Name
	}
	if s.see(i); i.only != "" && !s.Module.Fetched && len(s.LookupInModule(i.Module, i.only)) == 0 {
		s.Table.errorf(n.Range(), "module '%s' has nothing public named '%s'", name.Name, i.only)
	}
	if n.Attributes.Has("_exported") {
		s.Module.exports = append(s.Module.exports, imported{Module: i.Module, only: i.only})
	}
}

// see adds a module to a file's imports, with those that it exports.
func (s *Scope) see(i imported) {
	if slices.Contains(s.imports, i) {
		return
	}
	s.imports = append(s.imports, i)
	for m := range i.reached {
		s.Module.reached[m] = true
	}
	for _, export := range i.exports {
		if i.only == "" || export.only == "" || export.only == i.only {
			s.see(imported{Module: export.Module, only: max(i.only, export.only)})
		}
	}
}

// moduleLookup finds top-level declarations. Functions overload across modules; anything else hides what it shadows.
func (s *Scope) moduleLookup(name string) []*Decl {
	found := slices.Clip(s.Visible(s.Module.names[name]))
	for _, i := range s.imports {
		if i.only == "" || i.only == name {
			found = append(found, Filter(i.names[name], func(d *Decl) bool { return s.CanSee(d) && !slices.Contains(found, d) })...)
		}
	}
	if len(found) == 0 && s.importsFromGlibc(name) && !s.declaresNearby(name) {
		return s.inSystem(name)
	}
	notFuncs := Filter(found, func(d *Decl) bool { return d.Kind != Func })
	return Filter(found, func(d *Decl) bool {
		rivals := found
		if d.Kind == Func {
			rivals = notFuncs
		}
		return !slices.ContainsFunc(rivals, func(other *Decl) bool { return s.Shadows(other, d) })
	})
}

// Shadows reports whether d takes the place of a like declaration in another module: one that d's module imports, one of
// the library's, or any at all if d is imported by name.
func (s *Scope) Shadows(d, other *Decl) bool {
	a, b := d.Scope.Module, other.Scope.Module
	byName := func(d *Decl) bool {
		return d.Scope.Module == s.Module || slices.Contains(s.imports, imported{Module: d.Scope.Module, only: d.Name})
	}
	switch {
	case a == b:
		return false
	case byName(d) != byName(other):
		return byName(d)
	}
	return d.IsAbove(other)
}

// IsAbove reports whether d's module is built on that of other. Every other module counts as built on all of the library.
func (d *Decl) IsAbove(other *Decl) bool {
	if d.InLibrary() != other.InLibrary() {
		return other.InLibrary()
	}
	return d.Scope.Module != other.Scope.Module && d.Scope.Module.Reaches(other.Scope.Module)
}

// LookupInModule finds `Module.name`.
func (s *Scope) LookupInModule(m *Module, name string) []*Decl {
	found := s.Visible(m.names[name])
	for _, export := range m.exports {
		switch {
		case export.only != "" && export.only != name:
		case len(found) == 0:
			found = s.LookupInModule(export.Module, name)
		case found[0].Kind == Func: // functions overload
			found = slices.Concat(found, Filter(s.Visible(export.names[name]), func(d *Decl) bool { return !slices.Contains(found, d) }))
		}
	}
	if len(found) == 0 && m.Name == Glibc {
		return s.inSystem(name)
	}
	return found
}

// ModuleNamed finds the file's own module or one that it imports, or returns nil.
func (s *Scope) ModuleNamed(name string) *Module {
	if s.Module.Name == name {
		return s.Module
	}
	if at := slices.IndexFunc(s.imports, func(i imported) bool { return i.Name == name }); at >= 0 {
		return s.imports[at].Module
	}
	return nil
}

func (s *Scope) moduleNamed(written syntax.TypeExpr) *Module {
	if w, ok := written.(*syntax.NamedType); ok && w.Base == nil && s.ModuleNamed(w.Name.Name) != nil && s.findDeclared(w) == nil {
		return s.ModuleNamed(w.Name.Name)
	}
	return nil
}

// isInsideOf reports whether the scope has the rights of a module's own code.
func (s *Scope) isInsideOf(d *Decl) bool {
	m := d.Scope.Module
	return s.Module == m || s.Trusted && d.InLibrary() || slices.Contains(s.imports, imported{Module: m, testable: true})
}
