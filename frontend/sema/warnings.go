package sema

import (
	"strings"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

// variableUses records what code does with each variable, by the position of its name: a closure may be checked more than
// once, with new variables each time.
type variableUses struct {
	named, changed map[source.Pos]bool
}

func (u *variableUses) noteNamed(found []*decl.Decl) {
	for _, d := range found {
		u.named[d.Range.Start] = true
	}
}

// shareChanges counts all the variables of a pattern as changed if one is, since they share one 'var'.
func (u *variableUses) shareChanges(pattern syntax.Pattern) {
	var names []source.Pos
	changed := false
	syntax.Inspect(pattern, func(n syntax.Node) bool {
		if p, ok := n.(*syntax.BindingPattern); ok {
			names, changed = append(names, p.Start), changed || u.changed[p.Start]
		}
		return true
	})
	for _, name := range names {
		u.changed[name] = changed
	}
}

// warnOfUnusedVariables runs once the whole program has checked without error, since an error may hide a use.
func (c *checker) warnOfUnusedVariables(files []*syntax.File) {
	if c.diags.HasErrors() {
		return
	}
	locals := map[source.Pos]*typed.Var{}
	for v, known := range c.variables {
		// The hidden parameters of an accessor have the range of its property's name.
		spelled := v.Range.End > v.Range.Start && c.files.File(v.Range.Start).Slice(v.Range) == v.Name
		if spelled && !v.Global && known.body != nil && (known.decl == nil || !c.hasAccessors(known.decl)) {
			locals[v.Range.Start] = v
		}
	}
	for _, f := range files {
		if f.Source.Library {
			continue
		}
		syntax.Inspect(f, func(n syntax.Node) bool {
			if tuple, ok := n.(*syntax.TuplePattern); ok {
				c.uses.shareChanges(tuple)
			}
			p, ok := n.(*syntax.BindingPattern)
			if !ok || locals[p.Start] == nil || p.Name == "self" || strings.HasPrefix(p.Name, "_") {
				return true
			}
			switch v := locals[p.Start]; {
			case !c.uses.named[p.Start]:
				c.diags.Warnf(p.Range(), "'%s' is never used; replace it with '_' or remove it", p.Name)
			case v.Mutable && !c.uses.changed[p.Start] && v.Reference != typed.Weak:
				c.diags.Warnf(p.Range(), "variable '%s' is never changed; it could be a 'let'", p.Name)
			}
			return true
		})
	}
}

func (b *body) warnf(at source.Range, format string, args ...any) {
	if b.trial == nil && !b.failed && !b.fn.Library {
		b.diags.Warnf(at, format, args...)
	}
}

// discarded is an expression that stands as a statement, where a value is probably meant for something.
func (b *body) discarded(e syntax.Expr) typed.Expr {
	if _, ok := e.(*syntax.ClosureExpr); ok {
		b.errorf(e.Range(), "this closure is never called; write 'do' before it for a block")
		return invalid(e.Range().Start)
	}
	value := b.expr(e)
	t := typeOf(value)
	if t.Kind == types.KindFunction && isName(e) {
		b.errorf(e.Range(), "this function is never called; write its arguments in parentheses")
	}
	for t.IsOptional() {
		t = t.Elem()
	}
	if t == types.Void || t.HasInvalid() || t.IsUninhabited() {
		return value
	}
	callee := b.declOf[calledBy(value)].decl
	switch {
	case callee == nil || callee.Kind == decl.Var || callee.Kind == decl.Subscript || callee.IsOperator() && callee.InLibrary():
		b.warnf(e.Range(), "this value of type '%v' is unused", typeOf(value))
	case !callee.HasAttribute("discardableResult"):
		b.warnf(e.Range(), "the result of '%s' is unused; write '_ = ' before it if that is meant", callee.FullName())
	}
	return value
}

func isName(e syntax.Expr) bool {
	switch e.(type) {
	case *syntax.NameExpr, *syntax.MemberExpr:
		return true
	}
	return false
}

// calledBy finds the function whose result e is, through the conversions around a call, or nil.
func calledBy(e typed.Expr) *typed.Func {
	switch e := e.(type) {
	case *typed.Call:
		return e.Func
	case *typed.Sequence:
		return calledBy(e.Result)
	case *typed.OptionalChain:
		return calledBy(e.Body)
	case *typed.Open:
		return calledBy(e.Body)
	case *typed.Enum:
		return calledBy(e.Payload)
	case *typed.Catch:
		return calledBy(e.Value)
	case *typed.Erase:
		return calledBy(e.Value)
	case *typed.RefCast:
		return calledBy(e.Value)
	}
	return nil
}

// warnOfDeadCode finds the first statement after one that always leaves the block.
func (b *body) warnOfDeadCode(list []syntax.Stmt) {
	left := false
	for _, s := range list {
		if declaration, ok := s.(*syntax.DeclStmt); ok {
			if _, runs := declaration.Decl.(*syntax.VarDecl); !runs {
				continue
			}
		}
		if left {
			b.warnf(source.At(s.Range().Start), "this code will never run")
			return
		}
		switch s.(type) {
		case *syntax.ReturnStmt, *syntax.ThrowStmt, *syntax.BreakStmt, *syntax.ContinueStmt, *syntax.FallthroughStmt:
			left = true
		}
	}
}
