package sema

import (
	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/ir/types"
)

func at(n syntax.Node) typed.At { return typed.At{Pos: n.Range().Start} }

// brancher checks the statements of one branch or loop body.
type brancher func(n syntax.Node, stmts []syntax.Stmt) *typed.Block

// stmts checks statements in the current scope. Functions and types among them are visible throughout.
func (b *body) stmts(list []syntax.Stmt) (checked []typed.Stmt) {
	hoisted := map[syntax.Stmt][]*decl.Decl{}
	for _, s := range list {
		if d, ok := s.(*syntax.DeclStmt); ok && b.scope.Parent != nil {
			if _, isVar := d.Decl.(*syntax.VarDecl); !isVar {
				hoisted[s] = b.scope.Declare(d.Decl)
			}
		}
	}
	var locals []*decl.Decl
	for _, s := range list {
		for _, d := range hoisted[s] {
			b.locals[d], locals = b, append(locals, d)
			b.scope.Add(d)
		}
	}
	b.scope.FinishTypes()
	var traps syntax.Stmt
	b.blocks = append(b.blocks, list)
	outer, topLevel := b.scope, b.scope.Parent == nil
	for _, s := range list {
		switch s := s.(type) {
		case *syntax.DeclStmt:
			if v, ok := s.Decl.(*syntax.VarDecl); ok && topLevel {
				checked = append(checked, b.declareGlobals(v, outer)...)
			} else if ok {
				checked = append(checked, b.declareLocals(v)...)
			}
			for _, d := range hoisted[s] {
				d.SeeAlso(b.scope)
			}
		case *syntax.GuardStmt:
			checked = append(checked, b.guard(s, topLevel)...)
		default:
			if checked = append(checked, b.stmt(s)); traps == nil && neverReturns(checked[len(checked)-1]) {
				traps = s
			}
		}
	}
	b.scope, b.blocks = outer, b.blocks[:len(b.blocks)-1]
	b.warnOfDeadCode(list, traps)
	if b.trial == nil {
		b.checkDecls(locals)
	}
	return checked
}

func (b *body) block(s *syntax.Block) *typed.Block { return b.branch(s, s.Stmts()) }

func (b *body) branch(n syntax.Node, stmts []syntax.Stmt) *typed.Block {
	block := &typed.Block{At: at(n)}
	b.inScope(func() { block.Stmts = b.stmts(stmts) })
	return block
}

// tail checks a statement that gives a value. Deliver turns the expression at the end of each branch into a statement.
func (b *body) tail(s syntax.Stmt, deliver func(syntax.Expr) typed.Stmt) typed.Stmt {
	switch s := s.(type) {
	case *syntax.ExprStmt:
		return deliver(s.X)
	case *syntax.IfStmt, *syntax.SwitchStmt:
		return b.branching(s, func(n syntax.Node, stmts []syntax.Stmt) *typed.Block {
			if len(stmts) != 1 {
				return b.branch(n, stmts)
			}
			return blockOf(b.tail(stmts[0], deliver))
		})
	}
	return b.stmt(s)
}

// branching checks an `if`, its `else`, or a `switch`.
func (b *body) branching(s syntax.Stmt, branch brancher) typed.Stmt {
	switch s := s.(type) {
	case *syntax.IfStmt:
		return b.labeled(s.Label, s, func() typed.Stmt { return b.ifStmt(s, branch) })
	case *syntax.SwitchStmt:
		return b.switchStmt(s, branch)
	}
	return branch(s, s.(*syntax.Block).Stmts())
}

func (b *body) stmt(s syntax.Stmt) typed.Stmt {
	switch s := s.(type) {
	case *syntax.ExprStmt:
		return eval(b.discarded(s.X))
	case *syntax.Block, *syntax.IfStmt, *syntax.SwitchStmt:
		return b.branching(s, b.branch)
	case *syntax.WhileStmt:
		loop := &typed.While{At: at(s)}
		b.inScope(func() {
			loop.Conditions = b.conditions(s.Conditions)
			b.inTarget(s.Label, loop, func() { loop.Body = b.block(s.Body) })
		})
		return loop
	case *syntax.RepeatStmt:
		loop := &typed.Repeat{At: at(s)}
		b.inTarget(s.Label, loop, func() { loop.Body = b.block(s.Body) })
		loop.Condition = b.condition(s.Condition)
		return loop
	case *syntax.ForStmt:
		return b.forStmt(s, b.branch)
	case *syntax.DoStmt:
		return b.labeled(s.Label, s, func() typed.Stmt { return b.do(s) })
	case *syntax.DeferStmt:
		return b.deferStmt(s)
	case *syntax.ReturnStmt:
		return b.returnStmt(s)
	case *syntax.ThrowStmt:
		return b.throw(s)
	case *syntax.YieldStmt:
		return b.yield(s)
	case *syntax.BreakStmt:
		return &typed.Break{At: at(s), Target: b.findTarget(s, "break", s.Label.Name)}
	case *syntax.ContinueStmt:
		return &typed.Continue{At: at(s), Target: b.findTarget(s, "continue", s.Label.Name)}
	case *syntax.FallthroughStmt:
		return b.fallthroughStmt(s)
	case *syntax.DiscardStmt:
		if self := selfIn(b.scope); self != nil && b.owner.Has(syntax.ModConsuming) && self.Type().Kind == types.KindNominal && self.Type().Nominal.HasDeinit {
			return &typed.Discard{At: at(s), Self: self.Var}
		}
		b.errorf(s.Range(), "'discard self' is allowed only in a consuming method of a '~Copyable' type that has a deinit")
	}
	return blockOf()
}

func (b *body) condition(e syntax.Expr) typed.Expr {
	if sequence, ok := e.(*syntax.SequenceExpr); ok {
		e = b.scope.Module.Operators.Fold(sequence)
	}
	if _, assigns := e.(*syntax.AssignExpr); assigns {
		b.errorf(e.Range(), "a condition must be a 'Bool', but this is an assignment; did you mean '=='?")
		return invalid(e.Range().Start)
	}
	return b.exprAs(e, b.Bool, conditionFormat)
}

// conditions checks a list of conditions, each in a scope of its own that it leaves open.
func (b *body) conditions(list []*syntax.Condition) (checked []typed.Condition) {
	for _, c := range list {
		var condition typed.Condition
		switch c.Kind {
		case syntax.CondBool:
			condition.Value = b.condition(c.Value)
		case syntax.CondCase:
			condition.Value = b.expr(c.Value)
			b.scope = b.scope.Child()
			condition.Pattern = b.pattern(c.Pattern, typeOf(condition.Value), nil)
		case syntax.CondOptional:
			condition.Value = b.infer(c.Value.Range(), func(g *gen) operand {
				if c.Type != nil {
					return g.converted(g.expr(c.Value), g.Optional.Of(g.resolveType(c.Type)), 0, "")
				}
				value := g.expr(c.Value)
				g.wrappedBy(value, "a conditional binding needs an optional, but this is '%[1]v'")
				return value
			})
			wrapped := typeOf(condition.Value)
			if wrapped.IsOptional() {
				wrapped = wrapped.Elem()
			}
			b.scope = b.scope.Child()
			condition.Pattern = isSome(b.pattern(c.Pattern, wrapped, nil))
		}
		checked = append(checked, condition)
	}
	return checked
}

func (b *body) ifStmt(s *syntax.IfStmt, branch brancher) typed.Stmt {
	checked := &typed.If{At: at(s)}
	b.inScope(func() {
		checked.Conditions = b.conditions(s.Conditions)
		checked.Then = branch(s.Then, s.Then.Stmts())
	})
	if s.Else != nil {
		checked.Else = b.branching(s.Else, branch)
	}
	return checked
}

// guard leaves the scope of its bindings open.
func (b *body) guard(s *syntax.GuardStmt, topLevel bool) []typed.Stmt {
	outer := b.scope
	checked := &typed.Guard{At: at(s), Conditions: b.conditions(s.Conditions), End: s.Else.End - 1}
	bound := b.scope
	b.scope = outer
	checked.Else = b.block(s.Else)
	if b.scope = bound; !topLevel {
		return []typed.Stmt{checked}
	}
	// What top-level code binds is local to it, and dies at its end, unless a function may use it.
	stmts := []typed.Stmt{checked}
	b.scope = bound.Child()
	for _, d := range decl.Filter(bound.DeclaredSince(outer), func(d *decl.Decl) bool { return b.namedInFunctions[d.Name] }) {
		global := &typed.Var{Name: d.Name, Range: d.Range, Type: d.Var.Type, Mutable: d.Var.Mutable, Global: true}
		stmts = append(stmts, declare(global, read(d.Var, d.Range.Start)))
		b.scope.Publish(b.bind(global))
	}
	return stmts
}

func (b *body) deferStmt(s *syntax.DeferStmt) typed.Stmt {
	checked := &typed.Defer{At: at(s)}
	if b.deferred {
		// Lowering repeats a defer on each way out, so nested ones would multiply.
		closure, inner := b.newClosure(types.Function(nil, types.Void, nil), s.Range(), false, b.scope)
		inner.finishClosure(inner.deferStmt(s).(*typed.Defer).Body.Stmts)
		checked.Body = blockOf(eval(&typed.CallValue{Node: node(types.Void, s.Range().Start), Callee: closure}))
		return checked
	}
	targets, deferred := b.targets, b.deferred
	b.targets, b.deferred = nil, true
	b.handling(nil, func() { checked.Body = b.block(s.Body) })
	b.targets, b.deferred = targets, deferred
	return checked
}
