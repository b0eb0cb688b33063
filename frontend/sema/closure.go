package sema

import (
	"fmt"
	"slices"
	"strings"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/solver"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

// closureVar is a parameter or capture-list entry of a closure whose type is being inferred.
type closureVar struct {
	decl *decl.Decl
	typ  *types.Type // inout for an inout parameter
}

// closureSite is a closure within a session.
type closureSite struct {
	*gen     // inside the closure, where its captures are visible
	e        *syntax.ClosureExpr
	how      *use
	captures []capture
	written  []*syntax.Param
	declared *types.Type // what the closure says of its type, with variables for the rest

	// The rest is set once the context is known.
	inner   *gen
	builder *types.Type
	own     *types.Type
	splat   bool     // the parameters are the elements of the one that the context passes
	lone    *operand // the body, if it is one expression
}

type capture struct {
	closureVar
	value   operand
	written *syntax.Capture
}

func (g *gen) closureVar(name string, at source.Range, t *types.Type) closureVar {
	d := &decl.Decl{Kind: decl.Var, Name: name, Range: at, Scope: g.scope, Let: t.Kind != types.KindInout}
	d.SetType(t.WithoutInout(), false)
	if name != "" {
		g.scope.Add(d)
	}
	v := closureVar{d, t}
	g.params = append(slices.Clip(g.params), v)
	return v
}

func (g *gen) inner() *gen {
	inner := *g
	inner.scope, inner.nesting = g.scope.Child(), g.nesting+1
	return &inner
}

func (g *gen) paramTypes() (all []*types.Type) {
	for _, p := range g.params {
		all = append(all, p.typ)
	}
	return all
}

// closure describes a closure. Its body is described when the context has given it a function type.
func (g *gen) closure(e *syntax.ClosureExpr) operand {
	site := &closureSite{gen: g.inner(), e: e, how: &use{}}
	for _, w := range e.Captures {
		value := g.expr(w.Value)
		t := value.typ
		if w.Modifiers.Has(syntax.ModWeak) && !g.Head(t).IsOptional() {
			t = g.Optional.Of(t)
		}
		site.captures = append(site.captures, capture{site.closureVar(w.Name.Name, w.Name.Range(), t), value, w})
	}
	site.declared = site.declaredType()
	origin := g.origin(e.Range(), "")
	t := g.NewLiteral(&solver.Literal{Kind: solver.Closure, Default: site.declared}, origin)
	g.Await(&solver.Wait{Origin: origin, Heads: []*types.Type{t}, Output: site.declared, Passive: true, Mentions: site.paramTypes(),
		Run: func() { site.adopt(g.Head(t)) }})
	return operand{typ: t, at: e.Range(), use: site.how, build: func(b *body) typed.Expr {
		return site.build(b, g.final(b, t, e.Range()), !site.how.noEscape)
	}}
}

// calledClosure describes a closure that is called where it is written, and so learns from its arguments which of its
// parameters are inout.
func (g *gen) calledClosure(e *syntax.ClosureExpr, args []argument) operand {
	closure := g.closure(e)
	if declared := g.Describe(closure.typ); declared.Kind == types.KindFunction && len(declared.Params()) == len(args) {
		params := slices.Clone(declared.Params())
		for i, arg := range args {
			if arg.typ.Kind == types.KindInout {
				params[i] = types.Inout(params[i].WithoutInout())
			}
		}
		g.Equal(closure.typ, types.Function(params, declared.Result(), declared.Thrown()), g.origin(e.Range(), ""))
	}
	return closure
}

func (site *closureSite) declaredType() *types.Type {
	signature := site.e.Signature
	if signature == nil {
		signature = &syntax.Signature{}
		for i := range site.e.AnonymousParams {
			signature.Params = append(signature.Params, &syntax.Param{Span: site.e.Span, Name: syntax.Ident{Span: site.e.Span, Name: fmt.Sprint("$", i)}})
		}
	}
	site.written = signature.Params
	var params []*types.Type
	for _, w := range signature.Params {
		if w.Type == nil {
			params = append(params, site.NewVariable())
		} else {
			p := site.scope.ResolveParam(w, site.holes(w.Range()))
			params = append(params, site.valid(site.Open(p.InFunctionType(p.Type), site.origin(w.Range(), ""))))
		}
	}
	result, thrown := site.NewVariable(), site.scope.ResolveThrown(signature.Effects)
	if signature.Result != nil {
		result = site.resolveType(signature.Result)
	}
	if signature.Throws == syntax.NoThrow && mayThrow(site.e.Body) {
		thrown = site.anyError
	}
	return types.Function(params, result, thrown)
}

// adopt ties the closure to the function type that its context wants, and describes its body.
func (site *closureSite) adopt(context *types.Type) {
	at, signature := site.e.Range(), site.e.Signature
	origin := site.origin(at, "this closure has '%[1]v' where its context has '%[2]v'")
	if origin.Nesting--; context.Kind != types.KindFunction { // it shares its type with a literal of another kind
		site.Fail(origin, "expected a value of type '%v', but this is a closure", context)
		return
	}
	given, params := context.Params(), slices.Clone(site.declared.Params())
	if site.splat = len(given) == 1 && len(params) > 1; site.splat {
		site.Penalize(solver.TieBreak, at)
		if tuple := site.Head(given[0]); tuple.Kind == types.KindTuple {
			given = tuple.Args
		} else if tuple.Kind == types.KindVariable {
			site.Convert(given[0], types.Tuple(params, nil), 0, origin)
			given = params
		}
	}
	if len(params) == 0 && len(given) == 1 && signature == nil && site.mayBeVoid(given[0]) {
		site.suspectIgnoredArgument(given[0])
		site.Equal(given[0], types.Void, origin)
		params = given
	}
	if len(params) == 0 && len(given) > 0 && signature == nil {
		site.Fail(origin, "%s", ignoresArguments(len(given)))
		return
	} else if len(given) != len(params) {
		site.Fail(origin, "this closure needs as many parameters as its context passes, which is %d, but it has %d", len(context.Params()), len(params))
		return
	}
	site.inner = site.gen.inner()
	for i, w := range site.written {
		if w.Type != nil {
			site.Convert(given[i], params[i], solver.AsParameter, origin)
		} else if site.Equal(params[i].WithoutInout(), given[i].WithoutInout(), origin); given[i] != given[i].WithoutInout() {
			params[i] = given[i]
		}
		d := site.inner.closureVar(w.Name.Name, w.Name.Range(), params[i]).decl
		d.Let = d.Let && w.Specifier != syntax.SpecConsuming
		d.SetType(params[i].WithoutInout(), decl.IsUnwrapped(w.Type))
	}
	result := site.declared.Result()
	if signature != nil && signature.Result != nil {
		site.Convert(result, context.Result(), 0, origin)
	} else {
		site.Equal(result, context.Result(), origin)
	}
	switch thrown := site.declared.Thrown(); {
	case thrown == nil:
	case context.Thrown() == nil:
		site.Fail(origin, "this closure can throw, but its context needs one that does not")
	case signature != nil && signature.Throws != syntax.NoThrow || site.Head(context.Thrown()).Kind == types.KindVariable:
		site.Convert(thrown, context.Thrown(), 0, origin)
	}
	site.own = types.Function(params, result, context.Thrown())
	if signature != nil && signature.Throws != syntax.NoThrow {
		site.own = types.Function(params, result, site.declared.Thrown())
	}
	site.describeBody(result)
}

func ignoresArguments(count int) string {
	return fmt.Sprintf("this closure must name the arguments that it is passed, even to ignore them; start it with '%s in'",
		strings.Join(slices.Repeat([]string{"_"}, count), ", "))
}

// suspectIgnoredArgument is for a closure without parameters, which makes its argument's type `()` if that is still open.
func (site *closureSite) suspectIgnoredArgument(given *types.Type) {
	if site.Head(given) == types.Void {
		return
	}
	site.suspect(site.e.Range(), func(f *solver.Failure) string {
		if at := site.e.Range(); f.Expected != types.Void && f.Found != types.Void || at.Start < f.Range.Start && f.Range.Start < at.End {
			return ""
		}
		return ignoresArguments(1)
	})
}

func (g *gen) mayBeVoid(t *types.Type) bool {
	return g.Head(t) == types.Void || g.Head(t).Kind == types.KindVariable
}

func (site *closureSite) describeBody(result *types.Type) {
	g, stmts := site.inner, site.e.Body.Stmts()
	if site.lone, site.builder = nil, site.how.builder; site.builder != nil && !hasReturn(site.e.Body) {
		g.inferFromStatements(site.e, result, site.how.rivalled, func(b *body) { b.builtBody(site.e.Body, g.Resolve(site.builder)) })
		return
	}
	if len(stmts) == 1 {
		var lone syntax.Expr
		context := solver.AsResult
		switch s := stmts[0].(type) {
		case *syntax.ExprStmt:
			lone, context = s.X, context|solver.AsClosureResult
		case *syntax.ReturnStmt:
			lone = s.Value
		}
		if lone != nil {
			op := g.converted(g.expr(lone), result, context, "the closure must give '%[2]v', but this is '%[1]v'")
			g.noteClosureResult(op.at, result)
			site.lone = &op
			return
		}
	}
	if !returnsValue(site.e.Body) && (len(stmts) != 1 || !givesValue(stmts[0])) {
		g.Fallback(result, types.Void, g.origin(site.e.Range(), ""))
		if t := g.Head(result); t.Kind == types.KindVariable && !endsInThrow(stmts) {
			g.Equal(types.Void, t, g.origin(site.e.Range(), "this closure returns nothing, but '%[2]v' is expected"))
		}
		if g.Head(result) != types.Void { // it must end in a throw or a trap
			g.Penalize(solver.FunctionConversion, site.e.Range())
			return
		}
	}
	g.inferFromStatements(site.e, result, site.how.rivalled, func(b *body) { b.functionBody(site.e.Body) })
}

func endsInThrow(stmts []syntax.Stmt) bool { return len(stmts) > 0 && isThrow(stmts[len(stmts)-1]) }

// inspectBody visits the nodes of a body, but not those of the closures and declarations of functions or types in it.
func inspectBody(body syntax.Node, visit func(syntax.Node) bool) {
	syntax.Inspect(body, func(n syntax.Node) bool {
		switch n.(type) {
		case *syntax.ClosureExpr, *syntax.FuncDecl, *syntax.NominalDecl, *syntax.Accessor:
			return false
		}
		return visit(n)
	})
}

func returnsValue(body *syntax.Block) (found bool) {
	inspectBody(body, func(n syntax.Node) bool {
		r, ok := n.(*syntax.ReturnStmt)
		found = found || ok && r.Value != nil
		return !found
	})
	return found
}
