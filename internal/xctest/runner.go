// Package xctest writes the module that runs a package's tests, and runs the program that it becomes.
package xctest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"swc/internal/diag"
	"swc/internal/program"
)

// Runner returns the entry module of a program of tests. It is written once the checker has found them.
func Runner(tests program.Tests) program.Module {
	return program.Module{Name: "swcTests", Entry: true, Warnings: diag.Suppressed, Runs: tests}
}

// WrittenRunner looks for an entry point that lists the tests by hand, in the folders above the test targets' sources.
func WrittenRunner(root string, testModules []program.Module) (runner program.Module, found bool) {
	root, _ = filepath.Abs(root)
	for _, module := range testModules {
		for _, source := range module.Sources {
			for dir := source; ; {
				dir = filepath.Dir(dir)
				for _, name := range []string{"XCTMain.swift", "LinuxMain.swift"} {
					path := filepath.Join(dir, name)
					if _, err := os.Stat(path); err == nil && !slices.Contains(module.Sources, path) {
						return program.Module{Name: "swcTests", Package: module.Package, Sources: []string{path}, Defines: module.Defines, Entry: true}, true
					}
				}
				if absolute, _ := filepath.Abs(dir); len(absolute) <= len(root) {
					break
				}
			}
		}
	}
	return runner, false
}

// Class is a subclass of XCTestCase, with the names of its test methods.
type Class struct {
	Module, Name string
	Tests        []string
}

// Sources writes the files of a Runner. Each module has its own, since two may have classes of one name. A test that is
// not selected is left out, so that it is not compiled.
func Sources(tests program.Tests, classes []Class) []program.Text {
	var texts []program.Text
	selects := selector(tests)
	main := "import XCTest\nlet list = _TestList()\n"
	for i, module := range tests.Modules {
		var text strings.Builder
		fmt.Fprintf(&text, "import XCTest\n@testable import `%s`\nfunc _addTests%d(to _list: _TestList) {\n", module, i)
		for _, class := range classes {
			if class.Module != module {
				continue
			}
			name := "`" + strings.ReplaceAll(class.Name, ".", "`.`") + "`"
			for _, test := range class.Tests {
				if selects(module + "." + class.Name + "/" + test) {
					fmt.Fprintf(&text, "  _list.add(%s.self, \"%s\") { try ($0 as! %[1]s).%[2]s() }\n", name, test)
				}
			}
		}
		texts = append(texts, program.Text{Name: fmt.Sprintf("<tests of %s>", module), Text: text.String() + "}\n"})
		main += fmt.Sprintf("_addTests%d(to: list)\n", i)
	}
	return append(texts, program.Text{Name: "main.swift", Text: main + "XCTMain(list.entries)\n"})
}
