package sema

import (
	"slices"

	"swc/frontend/sema/solver"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/diag"
	"swc/ir/types"
)

type inferenceKey struct {
	node    syntax.Node
	context *types.Type
}

// inferFromStatements finds what remains unknown of the type of the values that some statements give. It checks them
// on trial, one at a time, once the types of the parameters that they can use are known. If other types could
// be tried, the trial is also what refutes these.
func (g *gen) inferFromStatements(n syntax.Node, result *types.Type, rivalled bool, check func(*body)) {
	origin := g.origin(n.Range(), "this gives a value of type '%[1]v', but '%[2]v' is expected")
	mayRefute := rivalled || g.guessesParams()
	if !g.Resolve(result).HasVariable() && !mayRefute {
		return
	}
	attempt := func() inference {
		key := inferenceKey{n, g.Resolve(types.Function(g.paramTypes(), result, nil))}
		if _, known := g.inferred[key]; !known {
			g.inferred[key] = g.trial(g.Resolve(result), check)
		}
		return g.inferred[key]
	}
	confirm := func() {
		if problem := attempt().problem; problem != nil {
			g.fail(problem.Range, "%s", problem.Message)
		}
	}
	g.Await(&solver.Wait{Origin: origin, Whole: g.paramTypes(), Output: result, Last: true, Run: func() {
		if g.Resolve(result).HasVariable() {
			g.adoptInference(attempt(), result, origin, confirm)
		} else if mayRefute {
			confirm()
		}
	}})
}

// adoptInference constrains the result by what a trial has found. Confirm repeats the trial once the result is known.
func (g *gen) adoptInference(found inference, result *types.Type, origin *solver.Origin, confirm func()) {
	fail := func() { g.fail(found.problem.Range, "%s", found.problem.Message) }
	leaveToContext := func(stuck func()) {
		g.Await(&solver.Wait{Origin: origin, Whole: []*types.Type{result}, Passive: true, Run: confirm, Stuck: stuck})
	}
	switch {
	case found.typ != nil && found.needsContext: // the values differ, and the first decides only if nothing else does
		chosen := g.NewVariable()
		g.Fallback(chosen, found.typ, origin)
		g.Convert(chosen, result, 0, origin)
		leaveToContext(nil)
	case found.literal != nil:
		g.Convert(g.NewLiteral(found.literal, origin), result, 0, origin)
	case found.typ != nil && found.hasDefaults:
		g.Choose(&solver.Overloads{Origin: origin, Output: result, Choices: []solver.Choice{
			{Apply: func() { g.Convert(found.typ, result, solver.AsResult, origin) }},
			{Apply: func() {
				g.Penalize(solver.NonDefaultLiteral, origin.Range)
				leaveToContext(nil)
			}},
		}})
	case found.typ != nil:
		g.Convert(found.typ, result, solver.AsResult, origin)
	case found.problem != nil:
		leaveToContext(fail)
	default:
		g.fail(origin.Range, "cannot infer the type of the values that this gives; add a type annotation")
	}
}

// guessesParams reports whether only a literal gives a parameter its type, as in `reduce(0)`. The statements may then
// refute the type that is tried.
func (g *gen) guessesParams() bool {
	return slices.ContainsFunc(g.paramTypes(), func(t *types.Type) bool { return g.IsGuessed(t.WithoutInout()) })
}

// trialBody prepares to check statements that can see the closure variables of a session that is not finished.
func (g *gen) trialBody(wanted *types.Type, check func(*body)) *body {
	b := g.body.nested(&typed.Func{Generics: g.body.generics(), Result: wanted, Thrown: g.anyError}, g.scope)
	b.parent, b.trial, b.result.inferring = nil, &diag.List{}, true
	for _, p := range g.params {
		unwrapped := p.decl.Interface().Unwrapped
		defer p.decl.SetType(p.typ.WithoutInout(), unwrapped)
		p.decl.Var = parameter(p.decl.Name, p.decl.Range, g.Resolve(p.typ))
		p.decl.SetType(p.decl.Var.Type, unwrapped)
	}
	check(b)
	return b
}

// inference is the outcome of a trial: a type, or else perhaps the first error in the statements.
type inference struct {
	typ          *types.Type
	literal      *solver.Literal // if the values are all literals of this kind, and so leave their type to the context
	problem      *diag.Diagnostic
	needsContext bool // the context may know better
	hasDefaults  bool // the type may come from the default of a literal
}

func (g *gen) trial(wanted *types.Type, check func(*body)) inference {
	b := g.trialBody(wanted, check)
	if !wanted.HasVariable() {
		if b.trial.HasErrors() && b.result.mistyped {
			return inference{problem: b.trial.Sorted()[0]}
		}
		return inference{typ: wanted}
	}
	// Values without a common type leave it to the context. If that has none, implicit ones were only statements.
	differing := func(first *types.Type, f foundType) inference {
		if f.implicit && !b.result.areBranches && wanted.Kind == types.KindVariable {
			first = types.Void
		}
		return inference{typ: first, needsContext: true}
	}
	var joined, literal *types.Type
	hasNil := false
	for _, f := range b.result.found {
		switch {
		case f.typ == nil:
			hasNil = hasNil || f.isNil
		case f.literal && literal != nil && !g.mayAgree(literal, f.typ):
			return differing(literal, f)
		case f.literal:
			if literal == nil || f.typ == g.double {
				literal = f.typ
			}
		case joined == nil:
			joined = f.typ
		case solver.Join(g.body.generics(), joined, f.typ) == nil:
			return differing(joined, f)
		default:
			joined = solver.Join(g.body.generics(), joined, f.typ)
		}
		if joined != nil && literal != nil && !g.mayAgree(joined, literal) {
			return differing(joined, f)
		}
	}
	if joined == nil || joined.IsUninhabited() && literal != nil {
		if kind := g.literalWithDefault(literal); kind != nil && !hasNil && wanted.Kind == types.KindVariable {
			return inference{typ: literal, literal: kind}
		}
		joined = literal
	}
	if joined != nil && hasNil && !joined.IsOptional() {
		joined = g.Optional.Of(joined)
	}
	if joined == nil && b.trial.HasErrors() {
		return inference{problem: b.trial.Sorted()[0]}
	}
	return inference{typ: joined, hasDefaults: !slices.ContainsFunc(b.result.found, func(f foundType) bool { return f.typ != nil && !f.open })}
}

// mayAgree reports whether a literal, which has the second type by default, can stand beside a value of the first.
func (g *gen) mayAgree(t, byDefault *types.Type) bool {
	t, byDefault = wrapped(t), wrapped(byDefault)
	kind := g.literalWithDefault(byDefault)
	return kind == nil || isNumber(t) && isNumber(byDefault) || solver.Join(g.body.generics(), t, byDefault) != nil ||
		g.body.generics().Conforms(t, kind.Protocol)
}

// statementValue describes an `if` or `switch` that gives a value.
func (g *gen) statementValue(e *syntax.StmtExpr) operand {
	if !givesValue(e.Stmt) {
		return g.fail(e.Range(), "to give a value, an 'if' needs an 'else', and each branch must be one expression")
	}
	const format = "each branch must give '%[2]v', but this is '%[1]v'"
	t := g.NewJoin()
	g.inferFromStatements(e, t, false, func(b *body) {
		b.result.format, b.result.areBranches = format, true
		b.tail(e.Stmt, func(value syntax.Expr) typed.Stmt { return eval(b.returned(value, true)) })
	})
	return operand{typ: t, at: e.Range(), build: func(b *body) typed.Expr {
		result := &typed.Var{Type: g.final(b, t, e.Range()), Range: e.Range()}
		scope, outer := b.scope, b.result
		b.scope, b.result = g.scope, &results{typ: result.Type, format: format}
		stmt := b.tail(e.Stmt, func(value syntax.Expr) typed.Stmt {
			return eval(assign(read(result, value.Range().Start), b.returned(value, true)))
		})
		b.scope, b.result = scope, outer
		return after([]typed.Stmt{&typed.Declare{At: typed.At{Pos: e.Start}, Pattern: &typed.Bind{Var: result}}, stmt}, read(result, e.Start))
	}}
}
