package sema

import (
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/internal/source"
)

// mayRethrow reports whether an error may leave the function from the given place. In a function that `rethrows`, it
// must come from a parameter, because callers that pass no throwing function are compiled on that promise.
func (b *body) mayRethrow(at source.Range) bool {
	if b.owner == nil || b.owner.Func != b.fn || b.fn.Library || !b.owner.Interface().Rethrows {
		return true
	}
	carriers := map[string]bool{} // the names that may stand for a parameter's function
	for _, p := range b.owner.Interface().Params {
		carriers[p.Name.Name] = p.Type.Contains(decl.MayBeThrowing)
	}
	var mentioned []string
	handled := false
	syntax.Inspect(b.owner.Node, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.FuncDecl:
			carriers[n.Name.Name] = carriers[n.Name.Name] || n != b.owner.Node
		case *syntax.DoStmt:
			// A handler may turn a parameter's error into another.
			handled = handled || len(n.Catches) > 0 && n.Start <= at.Start && at.End <= n.End
		case *syntax.NameExpr:
			if at.Start <= n.Start && n.End <= at.End {
				mentioned = append(mentioned, n.Name)
			}
		}
		return true
	})
	return handled || slices.ContainsFunc(mentioned, func(name string) bool { return carriers[name] })
}
