package sema

import (
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// target is a statement that `break` or `continue` can name.
type target struct {
	label string
	stmt  typed.Stmt
}

func (b *body) inTarget(label syntax.Ident, stmt typed.Stmt, check func()) {
	if label.Name != "" && slices.ContainsFunc(b.targets, func(t *target) bool { return t.label == label.Name }) {
		b.errorf(label.Range(), "a statement around this one already has the label '%s'", label.Name)
	}
	b.targets = append(b.targets, &target{label.Name, stmt})
	check()
	b.targets = b.targets[:len(b.targets)-1]
}

func (b *body) labeled(label syntax.Ident, s syntax.Stmt, check func() typed.Stmt) typed.Stmt {
	if label.Name == "" {
		return check()
	}
	_, isDo := s.(*syntax.DoStmt)
	labeled := &typed.Labeled{At: at(s), Restarts: isDo}
	b.inTarget(label, labeled, func() { labeled.Body = check() })
	return labeled
}

func (b *body) findTarget(s syntax.Stmt, keyword, label string) typed.Stmt {
	for _, t := range slices.Backward(b.targets) {
		named, applies := t.label == label, keyword == "break"
		switch stmt := t.stmt.(type) {
		case *typed.While, *typed.Repeat:
			named, applies = named || label == "", true
		case *typed.Switch:
			named = named || label == ""
		case *typed.Labeled:
			applies = applies || stmt.Restarts
		}
		if named && applies {
			return t.stmt
		}
	}
	if label != "" {
		b.errorf(s.Range(), "no statement that '%s' can apply to has the label '%s'", keyword, label)
	} else {
		b.errorf(s.Range(), "'%s' is allowed only inside a loop%s", keyword, map[string]string{"break": " or switch"}[keyword])
	}
	return nil
}

func (b *body) returnStmt(s *syntax.ReturnStmt) typed.Stmt {
	_, isNil := s.Value.(*syntax.NilLiteral)
	switch {
	case b.deferred:
		b.errorf(s.Range(), "'return' cannot leave a 'defer' block")
	case b == b.scripts[b.scope.File]:
		b.errorf(s.Range(), "'return' is allowed only inside a function")
	case b.fn.Kind != typed.Ordinary && isNil && b.fn.Failable:
		return &typed.Fail{At: at(s)}
	case b.fn.Kind != typed.Ordinary && s.Value != nil:
		b.errorf(s.Range(), "an initializer can return only 'nil', and only if it is declared 'init?'")
	case s.Value != nil:
		if b.result.typ == types.Void && b.owner != nil && b.owner.Func == b.fn && b.owner.Kind == decl.Func &&
			b.owner.Node.(*syntax.FuncDecl).Signature.Result == nil {
			b.result.format = "this function declares no result, but returns '%[1]v'; add '-> %[1]v' to it"
		}
		return returning(b.returned(s.Value, false))
	case b.fn.Kind == typed.Ordinary && b.result.typ != types.Void && !b.result.inferring:
		b.errorf(s.Range(), "this function must return a value of type '%v'", b.result.typ)
	}
	return blockOf(append(b.implicitSuperInit(s.Start), &typed.Return{At: at(s)})...)
}

func (b *body) yield(s *syntax.YieldStmt) typed.Stmt {
	yields := b.fn.Yields
	place, isInout := s.Value.(*syntax.InoutExpr)
	switch {
	case yields == nil:
		b.errorf(s.Range(), "'yield' is allowed only in a '_read' or '_modify' accessor")
	case isInout != (yields.Convention == ir.PassInout):
		b.errorf(s.Range(), "'_modify' yields with '&', and '_read' without")
	case !isInout:
		return &typed.Yield{At: at(s), Value: b.exprAs(s.Value, yields.Type, "")}
	default:
		value := b.infer(s.Range(), func(g *gen) operand {
			op := g.access(place.X, writing)
			g.Equal(op.typ, yields.Type, g.origin(op.at, ""))
			return op
		})
		b.requireMutable(b.scope, value, place.Range(), "cannot yield", false)
		return &typed.Yield{At: at(s), Value: value}
	}
	return blockOf()
}
