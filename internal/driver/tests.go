package driver

import (
	"swc/frontend/sema"
	"swc/frontend/syntax"
	"swc/internal/program"
	"swc/internal/xctest"
)

// runnerOf returns the function that writes the files of a module that runs tests.
func (j *job) runnerOf(module *program.Module) func([]sema.TestClass) []*syntax.File {
	return func(found []sema.TestClass) (files []*syntax.File) {
		classes := make([]xctest.Class, len(found))
		for i, class := range found {
			classes[i] = xctest.Class(class)
		}
		for _, text := range xctest.Sources(module.Runs, classes) {
			file := j.files.Add(text.Name, text.Text, false)
			j.owners[file], files = module, append(files, syntax.ParseFile(file, syntax.Config{}, &j.diags))
		}
		return files
	}
}
