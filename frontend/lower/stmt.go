package lower

import (
	"fmt"

	"swc/frontend/typed"
	"swc/ir"
)

func (f *function) block(b *typed.Block) {
	depth := f.depth()
	f.statements(b, b.Stmts)
	f.popTo(depth)
}

// statements lowers those of the given scope, as far as control can get.
func (f *function) statements(scope node, list []typed.Stmt) {
	outer := f.scope
	f.scope = scope
	for _, s := range list {
		f.statement(s)
	}
	f.scope = outer
}

func (f *function) statement(s typed.Stmt) {
	if !f.reachable() {
		return
	}
	f.at(s.Start())
	switch s := s.(type) {
	case *typed.Block:
		f.block(s)
	case *typed.Eval:
		f.discard(s.Value)
	case *typed.Declare:
		f.declare(s)
	case *typed.Break:
		f.leave(f.breaks[s.Target])
	case *typed.Continue:
		f.leave(f.repeats[s.Target])
	case *typed.Fallthrough:
		f.leaveWith(f.cases[s.Target], s.Values)
	case *typed.Return:
		f.returnStatement(s)
	case *typed.Discard:
		f.discardSelf(s)
	case *typed.Fail:
		f.fail()
	case *typed.Throw:
		f.throw(f.owned(s.Error))
	case *typed.Defer:
		f.deferStatement(s)
	case *typed.Yield:
		f.scoped(s, func() { f.yield(s) })
	default:
		f.inRegion(func() { f.branchingStatement(s) })
	}
}

func (f *function) deferStatement(s *typed.Defer) {
	declared := f.declared
	f.push(runsCode, func(bool) {
		defer f.at(f.Loc.Pos)
		handler := f.errors
		f.errors = nil // no error leaves a defer, so the handler of the way out that runs it is not its own
		f.inRegion(func() { f.hiding(declared, (*variable).dies, func() { f.block(s.Body) }) })
		f.errors = handler
	})
}

func (f *function) branchingStatement(s typed.Stmt) {
	if guard, ok := s.(*typed.Guard); ok {
		f.guard(guard)
		return
	}
	done := f.newDestination()
	f.breaks[s] = done
	switch s := s.(type) {
	case *typed.If:
		f.ifStatement(s, done)
	case *typed.While:
		top := f.newDestination()
		f.repeats[s] = top
		f.join(top)
		f.conditions(s.Conditions, done, s)
		f.statement(s.Body)
		f.leave(top)
	case *typed.Repeat:
		top, test := f.newDestination(), f.newDestination()
		f.repeats[s] = test
		f.join(top)
		f.statement(s.Body)
		f.join(test)
		f.requireBool(f.owned(s.Condition), true, done)
		f.leave(top)
	case *typed.Switch:
		f.switchStatement(s)
	case *typed.Labeled:
		if s.Restarts {
			f.repeats[s] = f.newDestination()
			f.join(f.repeats[s])
		}
		f.statement(s.Body)
	case *typed.Do:
		run := func(part typed.Stmt) func() {
			return func() {
				f.statement(part)
				f.leave(done)
			}
		}
		f.try(s.Error, run(s.Body), run(s.Handler))
	default:
		panic(fmt.Sprintf("lower: unknown statement %T", s))
	}
	f.popTo(done.depth)
	f.join(done)
}

func (f *function) ifStatement(s *typed.If, done *destination) {
	otherwise := done
	if s.Else != nil {
		otherwise = f.newDestination()
	}
	f.conditions(s.Conditions, otherwise, s)
	f.statement(s.Then)
	if s.Else != nil {
		f.popTo(done.depth)
		f.leave(done)
		f.enter(otherwise)
		f.statement(s.Else)
	}
}

func (f *function) guard(s *typed.Guard) {
	otherwise, declared := f.newDestination(), f.declared
	f.conditions(s.Conditions, otherwise, f.scope)
	passed, bound := f.Block, f.cleanups
	f.cleanups = bound[:otherwise.depth:otherwise.depth]
	f.enter(otherwise)
	f.hiding(declared, func(*variable) bool { return true }, func() { f.statement(s.Else) })
	f.at(s.End)
	f.diagnose("the 'else' of a 'guard' must leave, as with 'return', 'throw', 'break' or 'continue'")
	f.Block, f.cleanups = passed, bound
}

// conditions goes on if all hold, with their variables bound while during runs, and else leaves for fail.
func (f *function) conditions(list []typed.Condition, fail *destination, during node) {
	for _, c := range list {
		switch {
		case !f.reachable():
		case c.Pattern == nil:
			f.requireBool(f.owned(c.Value), true, fail)
		default:
			f.matchExpr(c, fail, during)
		}
	}
}

func (f *function) declare(s *typed.Declare) {
	if s.Value != nil {
		f.matchExpr(typed.Condition{Pattern: s.Pattern, Value: s.Value}, f.impasse, f.scope)
		return
	}
	var visit func(node)
	visit = func(n node) {
		if v := declaredBy(n); v != nil {
			f.declareUninitialized(v)
		}
		children(n, visit)
	}
	visit(s.Pattern)
}

func (f *function) leaveWith(to *destination, values []typed.Expr) {
	f.scoped(f.scope, func() { f.leave(to, f.consumeAll(f.rvalues(values))...) })
}

// maxUnsharedCleanups bounds the code that a return repeats in order to move its variable instead of copying it.
const maxUnsharedCleanups = 8

func (f *function) returnStatement(s *typed.Return) {
	if f.finishes != nil {
		f.finishInitializer()
		return
	}
	if s.Value == nil {
		f.leave(f.returns, f.Void())
		return
	}
	if _, local := f.movable(s.Value); local != nil && f.depth()-local.owner.index <= maxUnsharedCleanups &&
		f.onlyAbove(local.owner.index, endsLifetime) {
		// The variable dies here and nothing can look at it again, but other paths still own it.
		f.leave(f.returns, f.moveOut(local))
		f.setCancelled(local.owner, false)
		return
	}
	f.leave(f.returns, f.owned(s.Value))
}

func (f *function) yield(s *typed.Yield) {
	var yielded *ir.Value
	switch {
	case f.Func.Yields.Convention == ir.PassInout:
		yielded = f.place(s.Value, toModify, s).modify(f)
	case f.Func.Yields.Type.IsTrivial():
		yielded = f.owned(s.Value)
	default:
		yielded = f.view(f.place(s.Value, toReadNow, s).read(f, false))
	}
	f.fork(func(resume, abort *ir.Block) {
		f.Emit(&ir.Inst{Op: ir.OpYield, Args: []*ir.Value{yielded}, Succs: []*ir.Block{resume, abort}})
	}, func() { f.leave(f.unwinds) })
}
