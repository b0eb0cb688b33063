package decl

import (
	"maps"
	"regexp"
	"slices"

	"swc/frontend/syntax"
)

// Glibc is the module that is backed by the system's headers.
const Glibc = "Glibc"

func (s *Scope) importsFromGlibc(name string) bool {
	return !s.File.Library && slices.ContainsFunc(s.imports, func(i imported) bool { return i.Name == Glibc && (i.only == "" || i.only == name) })
}

// declaresNearby reports whether a local declaration or a member has the name, so that libc need not be searched for it.
func (s *Scope) declaresNearby(name string) bool {
	for scope := s; scope != nil; scope = scope.Parent {
		if c := scope.Container; len(scope.names[name]) > 0 || c != nil && len(s.Table.Members(c.SelfType(), name, s.Generics())) > 0 {
			return true
		}
	}
	return false
}

// inSystem finds a name that the written part of Glibc lacks. The first such name has the system's headers read.
func (s *Scope) inSystem(name string) []*Decl {
	t := s.Table
	if s.File.Library || !libcName.MatchString(name) || slices.Contains(spokenFor, name) || s.ModuleNamed(name) != nil {
		return nil
	}
	if load := t.LoadSystem; load != nil {
		t.LoadSystem = nil
		t.addSystem(load())
	}
	if t.system == nil {
		return nil
	}
	found := s.Visible(t.system.names[name])
	for _, export := range t.system.exports { // the C modules that met some of these headers first
		if export.Name != Glibc {
			found = slices.Concat(found, s.Visible(export.names[name]))
		}
	}
	return found
}

var libcName = regexp.MustCompile(`^\w+$`)

// spokenFor lists the names that mean something although lookup does not find them.
var spokenFor = []string{"self", "Self", "Any", "AnyObject"}

func (t *Table) addSystem(name string, files []*syntax.File) {
	if files == nil {
		return
	}
	modules, extensions := t.Modules, t.extensions // it may be asked for while those are being bound
	t.system, t.extensions = &Module{Name: name}, nil
	t.AddModule(t.system, files)
	t.Modules, t.extensions = modules, extensions
	glibc := modules[slices.IndexFunc(modules, func(m *Module) bool { return m.Name == Glibc })]
	for _, m := range modules {
		if m.Reaches(glibc) {
			maps.Copy(m.reached, t.system.reached)
		}
	}
}
