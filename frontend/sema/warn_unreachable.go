package sema

import (
	"swc/frontend/sema/exhaustive"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
)

// warnOfDeadCode finds the first statement after one that always leaves the block. Traps is the first call that never returns.
func (b *body) warnOfDeadCode(list []syntax.Stmt, traps syntax.Stmt) {
	var left syntax.Stmt
	for _, s := range list {
		if declaration, ok := s.(*syntax.DeclStmt); ok {
			if _, runs := declaration.Decl.(*syntax.VarDecl); !runs {
				continue
			}
		}
		switch {
		case left == nil && (leaves(s) || s == traps):
			left = s
		case left != nil && (left != traps || !leaves(s)): // a jump after a trap is a habit, and no mistake
			b.warnf(source.At(s.Range().Start), "this code will never run")
			return
		}
	}
}

func leaves(s syntax.Stmt) bool {
	switch s.(type) {
	case *syntax.ReturnStmt, *syntax.ThrowStmt, *syntax.BreakStmt, *syntax.ContinueStmt, *syntax.FallthroughStmt:
		return true
	}
	return false
}

func neverReturns(s typed.Stmt) bool {
	evaluated, ok := s.(*typed.Eval)
	return ok && typeOf(evaluated.Value).IsUninhabited()
}

// warnOfDeadCases finds a case of an enum that is matched again, and a `default` for which nothing is left.
func (b *body) warnOfDeadCases(s *syntax.SwitchStmt, checked *typed.Switch) {
	t := typeOf(checked.Subject)
	if b.trial != nil || b.fn.Library || !t.IsEnum() || b.table.OfNominal(t.Nominal).InLibrary() {
		return // Swift's library may have more cases than swc's
	}
	covered := map[int]bool{}
	for i, written := range s.Cases {
		if len(written.Items) == 0 && !written.Unknown && len(covered) == len(t.Nominal.Cases.Get()) && !checked.Cases[i].FallenInto {
			b.warnf(source.At(written.Start), "this 'default' will never run, since every case is matched before it")
		}
		for j, item := range written.Items {
			p, ok := checked.Cases[i].Items[j].Pattern.(*typed.CasePattern)
			if ok && covered[p.Case] && item.Where == nil {
				b.warnf(item.Range(), "an earlier pattern matches all that this one does")
			} else if ok && item.Where == nil && !exhaustive.IsRefutable(p.Payload) {
				covered[p.Case] = true
			}
		}
	}
}
