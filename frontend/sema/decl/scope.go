package decl

import (
	"slices"

	"swc/frontend/syntax"
	"swc/internal/source"
	"swc/ir/types"
)

// Scope is a region of the program with names of its own.
type Scope struct {
	Table     *Table
	Parent    *Scope // nil for a file
	Module    *Module
	File      *source.File
	Container *Container // whose body this is, or nil
	Within    *Container // the innermost one around it, or nil
	Trusted   bool       // sees the library's internals

	imports  []imported // of the file
	names    map[string][]*Decl
	generics *signatureBuilder // the innermost one around it, or nil
	declared map[*syntax.Binding]*Binding
}

func (s *Scope) Child() *Scope {
	return &Scope{Table: s.Table, Parent: s, Module: s.Module, File: s.File, Within: s.Within, Trusted: s.Trusted,
		imports: s.imports, generics: s.generics}
}

// Add enters a declaration in a local scope.
func (s *Scope) Add(d *Decl) {
	if s.names == nil {
		s.names = map[string][]*Decl{}
	}
	s.names[d.Name] = append(s.names[d.Name], d)
}

// Own lists what this very scope declares under a name.
func (s *Scope) Own(name string) []*Decl { return s.names[name] }

// DeclaredSince lists the declarations of the scopes from s out to outer, which is left out. Hidden ones are too.
func (s *Scope) DeclaredSince(outer *Scope) (all []*Decl) {
	for scope := s; scope != outer; scope = scope.Parent {
		for name, found := range scope.names {
			if !slices.ContainsFunc(all, func(d *Decl) bool { return d.Name == name }) {
				all = append(all, found...)
			}
		}
	}
	slices.SortFunc(all, func(a, b *Decl) int { return int(a.Range.Start - b.Range.Start) })
	return all
}

// Publish makes a variable of top-level code visible to the whole module, unless the name is taken there.
func (s *Scope) Publish(d *Decl) {
	if len(s.Module.names[d.Name]) == 0 {
		s.Module.names[d.Name] = []*Decl{d}
	}
}

// SeeAlso tells a local function the scope at the place where it is written, which guards may have extended.
func (d *Decl) SeeAlso(written *Scope) { d.place = written }

// BodyScope is a new scope for the body of a local function or accessor.
func (d *Decl) BodyScope() *Scope {
	if d.place == nil {
		return d.Inner().Child()
	}
	scope := d.place.Child()
	if d.Inner() != d.Scope {
		scope.names, scope.generics = d.inner.names, d.inner.generics
	}
	return scope.Child()
}

// Declare makes the declarations for a statement. The caller decides when to Add them.
func (s *Scope) Declare(node syntax.Decl) []*Decl {
	if d := s.Table.localTypes[node]; d != nil {
		return []*Decl{d}
	}
	all := s.Table.declare(node, s, nil)
	if len(all) == 1 && all[0].is(Nominal, Protocol) {
		s.Table.localTypes[node] = all[0]
	}
	for _, d := range all {
		d.expandWrappers()
	}
	return all
}

// FinishTypes completes the local types that have been declared, once all of a block's are in scope.
func (s *Scope) FinishTypes() { s.Table.expandMembers() }

// BindingOf returns what was made of a binding that is declared in this scope.
func (s *Scope) BindingOf(written *syntax.Binding) *Binding { return s.declared[written] }

func (s *Scope) bindings(written *syntax.Binding, b *Binding) {
	if s.declared == nil {
		s.declared = map[*syntax.Binding]*Binding{}
	}
	s.declared[written] = b
}

// Generics is the signature that holds in the scope.
func (s *Scope) Generics() *types.Signature { return s.generics.get() }

// Lookup finds what an unqualified name means: declarations of the innermost scope that has any that suit. If those
// are members, through is the container whose self they belong to.
func (s *Scope) Lookup(name string, suits func(*Decl) bool) (found []*Decl, through *Container) {
	for scope := s; scope != nil; scope = scope.Parent {
		found = scope.names[name]
		if c := scope.Container; c != nil {
			found = s.Visible(s.Table.Members(c.SelfType(), name, s.Generics()))
		}
		if found = Filter(found, suits); len(found) > 0 {
			return found, scope.Container
		}
	}
	return Filter(s.moduleLookup(name), suits), nil
}

// Filter returns the declarations that suit, without changing the list.
func Filter(all []*Decl, suits func(*Decl) bool) []*Decl {
	unsuited := func(d *Decl) bool { return !suits(d) }
	if !slices.ContainsFunc(all, unsuited) {
		return all
	}
	return slices.DeleteFunc(slices.Clone(all), unsuited)
}

// isInside reports whether the scope is in a type or in one that is nested in it.
func (s *Scope) isInside(d *Decl) bool {
	for ; s != nil; s = s.Parent {
		for c := s.Container; c != nil; c = c.Type.Owner {
			if c.Type == d {
				return true
			}
		}
	}
	return false
}
