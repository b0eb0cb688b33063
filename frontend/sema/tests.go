package sema

import (
	"slices"
	"strings"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/ir/types"
)

// TestClass is a subclass of XCTestCase.
type TestClass struct {
	Module string
	Name   string   // after those of the types around it
	Tests  []string // the names of its test methods, inherited ones too, in order
}

// testClasses finds the tests of the modules declared so far. As with SwiftPM on Linux, a class that only inherits
// tests has none.
func (c *checker) testClasses() (found []TestClass) {
	for _, class := range c.table.Types {
		if class.InLibrary() || !class.IsNominal(types.Class) || !isNameable(class) || len(testsOf(class)) == 0 {
			continue
		}
		var tests []string
		for d := class; d != nil; d = d.Superclass() {
			if tests = append(tests, testsOf(d)...); d.InLibrary() && d.Name == "XCTestCase" {
				slices.Sort(tests)
				found = append(found, TestClass{class.Scope.Module.Name, class.QualifiedName(), slices.Compact(tests)})
				break
			}
		}
	}
	slices.SortStableFunc(found, func(a, b TestClass) int { return strings.Compare(a.Name, b.Name) })
	return found
}

// isNameable reports whether another file can name a type, with no generic arguments.
func isNameable(d *decl.Decl) bool {
	return isUsable(d) && len(d.Generics().AllParams()) == 0 && (d.Owner == nil || isNameable(d.Owner.Type))
}

func isUsable(d *decl.Decl) bool { return d.Access() > syntax.AccessFilePrivate && !d.IsUnavailable() }

func testsOf(class *decl.Decl) (names []string) {
	for _, container := range class.Containers {
		for _, d := range container.Members {
			if d.Kind == decl.Func && strings.HasPrefix(d.Name, "test") && !d.Static && isUsable(d) && len(d.WrittenParams()) == 0 &&
				len(d.OwnRequirements()) == 0 && d.Interface().Result == types.Void {
				names = append(names, d.Name)
			}
		}
	}
	return names
}
