package driver

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"swc/frontend/sema"
	"swc/frontend/syntax"
	"swc/internal/diag"
	"swc/internal/driver/cbuild"
	"swc/internal/program"
	"swc/internal/source"
	"swc/internal/xctest"
	embedded "swc/runtime"
)

const (
	runtimeVariable = "SWC_RUNTIME"
	libraryFolder   = "stdlib"
	baseModule      = "Swift" // every other module imports it
)

// runtimeFiles returns the C runtime and the library: the folder $SWC_RUNTIME, or else the copy inside swc.
func runtimeFiles() fs.FS {
	if dir := os.Getenv(runtimeVariable); dir != "" {
		return os.DirFS(dir)
	}
	return embedded.Files
}

// loader parses the modules of the library that a program imports.
type loader struct {
	*job
	root      fs.FS
	available []string // what `canImport` is true of
	started   map[string]bool
	modules   []sema.Module // each after those it imports

	cModules  map[string]*cbuild.Module
	cOwners   map[cName]string  // the module that declares each
	realPaths map[string]string // of headers, without symbolic links
}

// parse loads the program's modules, and those of the library and of C that they need.
func (j *job) parse() (*loader, error) {
	j.monitor.begin("parse")
	l := &loader{job: j, root: runtimeFiles(), started: map[string]bool{},
		cModules: map[string]*cbuild.Module{}, cOwners: map[cName]string{}, realPaths: map[string]string{}}
	folders, err := fs.ReadDir(l.root, libraryFolder)
	if err != nil {
		return nil, fmt.Errorf("SWC_RUNTIME does not hold the library: %w", err)
	}
	for _, folder := range folders {
		if folder.IsDir() {
			l.available = append(l.available, folder.Name())
		}
	}
	wanted := []string{baseModule}
	if j.WholeLibrary {
		wanted = append(wanted, l.available...)
	}
	for _, name := range wanted {
		if err := l.loadLibrary(name); err != nil {
			return nil, err
		}
	}
	if err := l.findCModules(); err != nil {
		return nil, err
	}
	sources := map[*program.Module][]*source.File{}
	for _, file := range j.sources {
		sources[j.owners[file]] = append(sources[j.owners[file]], file)
	}
	for i := range j.Program.Modules {
		m := &j.Program.Modules[i]
		l.started[m.Name] = true // it hides a module of the library that has its name
		module := sema.Module{Name: m.Name, Package: m.Package, Entry: m.Entry, ParseAsLibrary: m.ParseAsLibrary,
			Testable: m.Testable, Fetched: m.Fetched}
		if len(m.Runs.Modules) > 0 {
			module.FromTests = l.runnerOf(m)
			if err := l.loadLibrary("XCTest"); err != nil {
				return nil, err
			}
		}
		if err := l.load(module, sources[m], syntax.Config{Defines: m.Defines, Mode: m.LanguageMode, Features: m.Features}); err != nil {
			return nil, err
		}
		l.available = append(l.available, m.Name)
	}
	if j.diags.AllMended() {
		return l, nil
	}
	return l, j.verdict()
}

// libraryFirst lists the modules so that those of the library and of C precede any that may ask for the rest of libc.
func (l *loader) libraryFirst() (modules []sema.Module) {
	for _, library := range []bool{true, false} {
		for _, m := range l.modules {
			if m.Library == library {
				modules = append(modules, m)
			}
		}
	}
	return modules
}

// loadLibrary passes over a name that the library lacks, which the checker reports where it is imported.
func (l *loader) loadLibrary(name string) error {
	if l.started[name] || !slices.Contains(l.available, name) {
		return nil
	}
	if l.started[name] = true; l.cModules[name] != nil {
		return l.loadC(l.cModules[name])
	}
	var sources []*source.File
	err := fs.WalkDir(l.root, path.Join(libraryFolder, name), func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".swift" {
			return err
		}
		text, err := fs.ReadFile(l.root, file)
		sources = append(sources, l.files.Add(file, string(text), true))
		return err
	})
	if err != nil {
		return err
	}
	return l.load(sema.Module{Name: name, Library: true}, sources, syntax.Config{})
}

// load parses a module's files on all cores, and then loads what they import.
func (l *loader) load(module sema.Module, sources []*source.File, config syntax.Config) error {
	config.Modules = l.available
	module.Files = make([]*syntax.File, len(sources))
	found := make([]diag.List, len(sources))
	if module.Library || module.Fetched && !module.Entry {
		config.OnDemand = &l.diags
	}
	var parsers errgroup.Group
	parsers.SetLimit(runtime.GOMAXPROCS(0))
	for i, file := range sources {
		parsers.Go(func() error {
			return l.catch(func() error {
				module.Files[i] = syntax.ParseFile(file, config, &found[i])
				return nil
			})
		})
	}
	if err := parsers.Wait(); err != nil {
		return err
	}
	l.bridge(&module)
	for i, file := range module.Files {
		for _, d := range found[i].Sorted() {
			l.diags.Add(d)
		}
		for _, name := range imports(file) {
			if err := l.loadLibrary(name); err != nil {
				return err
			}
		}
	}
	l.modules = append(l.modules, module)
	return nil
}

func imports(file *syntax.File) (names []string) {
	for _, node := range file.Decls() {
		if imported, ok := node.(*syntax.ImportDecl); ok && len(imported.Path) > 0 {
			names = append(names, imported.Path[0].Name)
		}
	}
	return names
}

// runnerOf returns the function that writes the files of a module that runs tests.
func (l *loader) runnerOf(module *program.Module) func([]sema.TestClass) []*syntax.File {
	return func(found []sema.TestClass) (files []*syntax.File) {
		classes := make([]xctest.Class, len(found))
		for i, class := range found {
			classes[i] = xctest.Class(class)
		}
		for _, text := range xctest.Sources(module.Runs, classes) {
			file := l.files.Add(text.Name, text.Text, false)
			l.owners[file], files = module, append(files, syntax.ParseFile(file, syntax.Config{}, &l.diags))
		}
		return files
	}
}
