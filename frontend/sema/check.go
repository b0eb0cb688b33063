// Package sema checks a program and produces its checked tree.
//
// Package decl resolves declarations and package solver infers types. This package ties them together: it turns each
// expression into constraints, builds the checked tree from their solution, checks statements, and writes the
// functions that the program implies, such as accessors and witness thunks.
package sema

import (
	"path/filepath"
	"slices"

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
	Files   []*syntax.File
	Library bool
}

type Options struct {
	Files *source.FileSet
	// WholeLibrary checks all of the library, as if it were the user's code, and not only what the program reaches.
	WholeLibrary bool
}

// checker holds what lasts for the whole program.
type checker struct {
	*library
	table     *decl.Table
	diags     *diag.List
	files     *source.FileSet
	operators *syntax.Operators
	solving   *solver.Library
	program   *typed.Program

	script           *source.File // the file of top-level code, or nil
	main             *body        // which checks that code
	uses             variableUses
	namedInFunctions map[string]bool // the names that occur in the functions and types of that file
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
	throwing    map[*typed.Func]bool         // the closures in which something really throws
	locals      map[*decl.Decl]*body         // where each local function or computed variable is declared
	observers   map[*decl.Decl][]*typed.Func // willSet and didSet; either may be nil
}

// Check checks the user's module, which comes last, in full. The result is usable only if it reports no error.
func Check(modules []Module, options Options, diags *diag.List) *typed.Program {
	c := &checker{diags: diags, files: options.Files, overridden: map[string]bool{},
		declOf: map[*typed.Func]role{}, storageOf: map[*typed.Accessors]*decl.Decl{}, variables: map[*typed.Var]*variable{},
		initials: map[*decl.Binding]*initial{}, allocators: map[*decl.Decl]*typed.Func{},
		dispatchers: map[*decl.Decl]*typed.Accessors{}, defaults: map[*syntax.Param]*typed.Func{},
		witnesses: map[witnessKey]*decl.Decl{}, thunks: map[thunkKey]*typed.Func{}, overloads: map[operatorKey]operatorSet{},
		rankings: map[rankingKey]int{}, inferred: map[inferenceKey]inference{}, throwing: map[*typed.Func]bool{},
		locals: map[*decl.Decl]*body{}, observers: map[*decl.Decl][]*typed.Func{}}
	c.uses = variableUses{named: map[source.Pos]bool{}, changed: map[source.Pos]bool{}}
	c.table = decl.NewTable(diags, c)
	var files []*syntax.File
	var scopes []*decl.Scope
	for _, m := range modules {
		files, scopes = append(files, m.Files...), c.table.AddModule(m.Name, m.Files)
	}
	c.operators = syntax.NewOperators(files, diags)
	c.library = findLibrary(c.table)
	c.solving = c.forSolver(c.table)
	c.program = &typed.Program{Library: c.Library, Resolver: c}
	user := modules[len(modules)-1]
	c.findOverrides(user.Files)

	c.checkEntryPoint(user.Files, scopes)
	for i, m := range c.table.Modules {
		if !modules[i].Library || options.WholeLibrary {
			c.checkDecls(m.Decls)
			c.checkExtensions(m)
		}
	}
	c.table.FinishChecks()
	c.warnOfUnusedVariables(user.Files)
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

// checkEntryPoint makes Main from the top-level code or from the type marked `@main`.
func (c *checker) checkEntryPoint(files []*syntax.File, scopes []*decl.Scope) {
	entries := decl.Filter(c.table.Types, func(d *decl.Decl) bool { return d.HasAttribute("main") })
	script := slices.IndexFunc(files, func(f *syntax.File) bool {
		return len(entries) == 0 && (len(files) == 1 || filepath.Base(f.Source.Name) == "main.swift")
	})
	for i, f := range files {
		for _, s := range f.Stmts {
			if _, ok := s.(*syntax.DeclStmt); !ok && i != script {
				c.diags.Errorf(s.Range(), "statements are allowed at the top level only in main.swift, in a program without '@main'")
			}
		}
	}
	fn := &typed.Func{Name: "main", Result: types.Void}
	c.program.Main = fn
	block := &typed.Block{}
	switch {
	case script >= 0:
		fn.Range, c.script = files[script].Range(), files[script].Source
		c.namedInFunctions = namesInFunctions(files[script])
		c.main = c.newBody(fn, scopes[script])
		c.main.handler.accepts = c.anyError
		block.Stmts = c.main.stmts(files[script].Stmts)
	case len(entries) > 0:
		for _, extra := range entries[1:] {
			c.diags.Errorf(extra.Range, "only one type can be marked '@main'")
		}
		fn.Range = entries[0].Range
		c.main = c.newBody(fn, entries[0].Containers[0].Scope)
		c.main.handler.accepts, c.main.tried = c.anyError, true
		call := c.main.infer(fn.Range, func(g *gen) operand {
			return g.callMember(fn.Range, g.typeOperand(entries[0].Containers[0].SelfType(), fn.Range), "main", nil)
		})
		block.Stmts = []typed.Stmt{eval(call)}
	}
	if c.main != nil && len(c.main.handler.caught) > 0 {
		at := fn.Range.End - 1
		err := temporary(c.anyError)
		block = blockOf(&typed.Do{At: typed.At{Pos: at}, Body: block, Error: err,
			Handler: eval(c.main.callLibrary(at, "_uncaughtError", nil, read(err, at)))})
	}
	fn.Body = types.Now(block)
}

func namesInFunctions(file *syntax.File) map[string]bool {
	names := map[string]bool{}
	syntax.Inspect(file, func(n syntax.Node) bool {
		switch n.(type) {
		case *syntax.FuncDecl, *syntax.NominalDecl, *syntax.ExtensionDecl, *syntax.Accessor:
			syntax.Inspect(n, func(inner syntax.Node) bool {
				if name, ok := inner.(*syntax.NameExpr); ok {
					names[name.Name] = true
				}
				return true
			})
			return false
		}
		return true
	})
	return names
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
