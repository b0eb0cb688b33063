package sema

import (
	"path/filepath"
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/ir/types"
)

// checkEntryPoint makes a function from a module's top-level code or from its type marked `@main`. It is empty if the
// module has neither.
func (c *checker) checkEntryPoint(m Module, module *decl.Module, scopes []*decl.Scope) *typed.Func {
	entries := decl.Filter(c.table.Types, func(d *decl.Decl) bool { return d.Scope.Module == module && d.HasAttribute("main") })
	script := -1
	if len(entries) == 0 && !m.ParseAsLibrary {
		script = slices.IndexFunc(m.Files, func(f *syntax.File) bool {
			return filepath.Base(f.Source.Name) == "main.swift" || len(m.Files) == 1 && (m.Entry || firstStatement(f) != nil)
		})
	}
	for i, f := range m.Files {
		if s := firstStatement(f); s != nil && i != script {
			c.diags.Errorf(s.Range(), "statements are allowed at the top level only in main.swift, in a program without '@main'")
		}
	}
	fn, block := &typed.Func{Name: "main", Result: types.Void}, &typed.Block{}
	var b *body
	switch {
	case script >= 0:
		file := m.Files[script]
		fn.Range, b = file.Range(), c.newBody(fn, scopes[script])
		c.scripts[file.Source], c.namedInFunctions = b, namesInFunctions(file)
		b.handler.accepts = c.anyError
		block.Stmts = b.stmts(file.Stmts)
	case len(entries) > 0:
		for _, extra := range entries[1:] {
			c.diags.Errorf(extra.Range, "only one type can be marked '@main'")
		}
		fn.Range, b = entries[0].Range, c.newBody(fn, entries[0].Containers[0].Scope)
		b.handler.accepts, b.tried = c.anyError, true
		block.Stmts = []typed.Stmt{eval(b.infer(fn.Range, func(g *gen) operand {
			return g.callMember(fn.Range, g.typeOperand(entries[0].Containers[0].SelfType(), fn.Range), "main", nil)
		}))}
	}
	if b != nil && len(b.handler.caught) > 0 {
		at, err := fn.Range.End-1, temporary(c.anyError)
		block = blockOf(&typed.Do{At: typed.At{Pos: at}, Body: block, Error: err,
			Handler: eval(b.callLibrary(at, "_uncaughtError", nil, read(err, at)))})
	}
	fn.Body = types.Now(block)
	return fn
}

// firstStatement finds the first thing in a file that is not a declaration, or returns nil.
func firstStatement(f *syntax.File) syntax.Stmt {
	for _, s := range f.Stmts {
		if _, ok := s.(*syntax.DeclStmt); !ok {
			return s
		}
	}
	return nil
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
