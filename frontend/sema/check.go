// Package sema checks a program and produces its checked tree.
//
// Package decl resolves declarations and package solver infers types. This package ties them together: it turns each
// expression into constraints, builds the checked tree from their solution, checks statements, and writes the
// functions that the program implies, such as accessors and witness thunks.
package sema

import (
	"strings"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/solver"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir/types"
)

// Module is the parsed files of one module.
type Module struct {
	Name    string
	Package string // the modules of one package share what is declared `package`
	Files   []*syntax.File

	Library        bool // it is swc's own
	Fetched        bool // it is someone else's, and is checked only as far as the program reaches it
	Entry          bool // its top-level code or `@main` type is the program
	ParseAsLibrary bool // it has no top-level code, even in main.swift or in its only file
	Testable       bool // it may be imported `@testable`

	// FromTests, unless nil, makes the files from the tests of the modules that come before.
	FromTests func([]TestClass) []*syntax.File
}

type Options struct {
	Files *source.FileSet
	// WholeLibrary checks all of the library, as if it were the user's code, and not only what the program reaches.
	WholeLibrary bool
	// LoadSystem imports the headers of libc. It is called at most once, and returns no files after an error.
	LoadSystem func() (name string, files []*syntax.File)
}

// checker holds what lasts for the whole program.
type checker struct {
	*library
	table   *decl.Table
	diags   *diag.List
	files   *source.FileSet
	solving *solver.Library
	program *typed.Program

	fileScopes       []*decl.Scope
	scripts          map[*source.File]*body // the files of top-level code, with what checks that code
	uses             variableUses
	throwSites       int             // counts the places checked so far that can throw
	namedInFunctions map[string]bool // the names that occur in the functions and types of the latest such file
	overridden       map[string]bool // the names that some declaration overrides

	declOf      map[*typed.Func]role
	storageOf   map[*typed.Accessors]*decl.Decl
	variables   map[*typed.Var]*variable
	initials    map[*decl.Binding]*initial
	allocators  map[*decl.Decl]*typed.Func
	dispatchers map[*decl.Decl]*typed.Accessors
	defaults    map[*syntax.Param]*typed.Func
	witnesses   map[witnessKey]*decl.Decl
	thunks      map[thunkKey]*typed.Func
	overloads   map[operatorKey]operatorSet
	rankings    map[rankingKey]int
	inferred    map[inferenceKey]inference
	throwing    map[*typed.Func]throwing     // when each closure really throws
	locals      map[*decl.Decl]*body         // where each local function or computed variable is declared
	observers   map[*decl.Decl][]*typed.Func // willSet and didSet; either may be nil
}

// Check checks modules, each of which comes after those that it imports. The result is usable only if it reports no error.
func Check(modules []Module, options Options, diags *diag.List) *typed.Program {
	c := &checker{diags: diags, files: options.Files, overridden: map[string]bool{}, scripts: map[*source.File]*body{},
		declOf: map[*typed.Func]role{}, storageOf: map[*typed.Accessors]*decl.Decl{}, variables: map[*typed.Var]*variable{},
		initials: map[*decl.Binding]*initial{}, allocators: map[*decl.Decl]*typed.Func{},
		dispatchers: map[*decl.Decl]*typed.Accessors{}, defaults: map[*syntax.Param]*typed.Func{},
		witnesses: map[witnessKey]*decl.Decl{}, thunks: map[thunkKey]*typed.Func{}, overloads: map[operatorKey]operatorSet{},
		rankings: map[rankingKey]int{}, inferred: map[inferenceKey]inference{}, throwing: map[*typed.Func]throwing{},
		locals: map[*decl.Decl]*body{}, observers: map[*decl.Decl][]*typed.Func{}}
	c.uses = variableUses{named: map[source.Pos]bool{}, read: map[source.Pos]bool{}, changed: map[source.Pos]bool{}}
	c.table = decl.NewTable(diags, c)
	c.table.LoadSystem = options.LoadSystem
	scopes := make([][]*decl.Scope, len(modules))
	var written, checked []*syntax.File
	for i, m := range modules {
		if m.FromTests != nil {
			m.Files = m.FromTests(c.testClasses())
			modules[i] = m
		}
		scopes[i] = c.table.AddModule(&decl.Module{Name: m.Name, Package: m.Package, Testable: m.Testable, Fetched: m.Fetched}, m.Files)
		c.fileScopes = append(c.fileScopes, scopes[i]...)
		if !m.Library {
			written = append(written, m.Files...)
		}
	}
	c.library = findLibrary(c.table)
	c.solving = c.forSolver(c.table)
	c.program = &typed.Program{Library: c.Library, Resolver: c,
		Main: &typed.Func{Name: "main", Result: types.Void, Body: types.Now(&typed.Block{})}}
	c.findOverrides(written)

	for i, m := range modules {
		module := c.table.Modules[i]
		if m.Entry {
			c.program.Main = c.checkEntryPoint(m, module, scopes[i])
		} else if !m.Library {
			c.checkEntryPoint(m, module, scopes[i])
		}
		if m.Library && options.WholeLibrary || !m.Library && !m.Fetched {
			c.checkDecls(module.Decls)
			c.checkExtensions(module)
			checked = append(checked, m.Files...)
		}
	}
	c.findExports()
	c.table.FinishChecks()
	c.warnOfUnusedVariables(checked)
	return c.program
}

func (c *checker) findOverrides(files []*syntax.File) {
	note := func(d *decl.Decl) {
		if d.Has(syntax.ModOverride) {
			c.overridden[d.Name] = true
		}
	}
	for _, t := range c.table.Types {
		for _, container := range t.Containers {
			for _, member := range container.Members {
				note(member)
			}
		}
	}
	// Local classes are declared only when their function is checked, which may be after a use of the member.
	for _, f := range files {
		syntax.Inspect(f, func(n syntax.Node) bool {
			switch n := n.(type) {
			case *syntax.Block: // it may be one that is parsed only on demand
				return strings.Contains(f.Source.Slice(n.Range()), "override")
			case *syntax.SubscriptDecl:
				c.overridden[decl.SubscriptName] = c.overridden[decl.SubscriptName] || n.Modifiers.Has(syntax.ModOverride)
			case *syntax.VarDecl:
				if p, ok := n.Bindings[0].Pattern.(*syntax.BindingPattern); ok && n.Modifiers.Has(syntax.ModOverride) {
					c.overridden[p.Name] = true
				}
			}
			return true
		})
	}
}

// Parse implements decl.Checker.
func (c *checker) Parse(text string) []syntax.Decl {
	return syntax.ParseMembers(c.files.Add("<derived>", text, true), syntax.Config{}, c.diags)
}

// CheckBody implements decl.Checker.
func (c *checker) CheckBody(d *decl.Decl) {
	if d.Kind == decl.Func {
		c.funcOf(d).Body.Get()
	} else if getter := c.accessorsOf(d).Get; getter != nil {
		getter.Body.Get()
	}
}

// LibraryFunc implements typed.Resolver.
func (c *checker) LibraryFunc(name string) *typed.Func {
	if d := c.table.Library(name); d != nil {
		return c.funcOf(d)
	}
	return nil
}

// Deinit implements typed.Resolver.
func (c *checker) Deinit(class *types.Nominal) *typed.Func {
	if found := c.table.OfNominal(class).OwnMembers(decl.DeinitName); len(found) > 0 {
		return c.funcOf(found[0])
	}
	return nil
}
