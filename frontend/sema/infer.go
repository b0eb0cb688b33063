package sema

import (
	"cmp"
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/solver"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

// An expression is checked in two steps. A gen describes it to the solver, which gives an operand. Once the solver
// has found the types, the operand builds the checked tree and reports what does not depend on the choice of overloads:
// mutability, `try`, escaping and overflow.

// session is the inference of one expression.
type session struct {
	*solver.System
	*checker
	body           *body                        // around the expression
	conversions    []conversion                 // for explaining a failure
	binaries       []*syntax.BinaryExpr         // outside closures, inner ones first; also for that
	suspects       []func(*solver.Failure)      // each may reword a failure that it explains; also for that
	closureResults map[source.Range]*types.Type // what the body of a closure of one expression must give; also for that
	broken         bool                         // it uses something that has an error, so that nothing more is reported
}

// gen describes expressions at one place within a session.
type gen struct {
	*session
	scope    *decl.Scope
	params   []closureVar // of the closures around this place that belong to the session
	nesting  int
	chain    *types.Type    // the type that a leading dot at the start of the current postfix chain refers to
	assigned syntax.Expr    // the left side of the latest assignment
	beside   *[]*types.Type // the types of the other elements, for one of a collection literal that starts with a dot
}

type operand struct {
	typ      *types.Type
	at       source.Range
	build    func(*body) typed.Expr
	source   syntax.Expr // without parentheses; may be nil
	use      *use        // set if it matters how the value is used
	isType   bool        // it names a type
	direct   bool        // members are not dispatched by its class, as with `super`
	self     *types.Type // what `Self` means in its members, if not its own type
	root     *types.Type // of a key path literal
	confined bool        // it is a parameter that may not escape
}

// use is told by the consumer of an operand, before it is built, how the value is used.
type use struct {
	noEscape bool
	rivalled bool        // it is an argument for one of several overloads, which a closure's statements may tell apart
	builder  *types.Type // the result builder of the parameter that a closure is passed for
}

func (g *gen) origin(at source.Range, format string) *solver.Origin {
	return &solver.Origin{Range: at, Format: format, Nesting: g.nesting}
}

func (g *gen) fail(at source.Range, format string, args ...any) operand {
	g.Fail(g.origin(at, ""), format, args...)
	return operand{typ: types.Invalid, at: at}
}

// valid notes a type that has an error in it.
func (g *gen) valid(t *types.Type) *types.Type {
	g.broken = g.broken || t.HasInvalid() && !g.Failed()
	return t
}

func (g *gen) holes(at source.Range) *decl.Holes {
	return &decl.Holes{New: g.NewVariable, Require: func(r types.Requirement) { g.Require(r, g.origin(at, "")) }}
}

func (g *gen) resolveType(written syntax.TypeExpr) *types.Type {
	at := written.Range()
	return g.valid(g.Open(g.scope.ResolveTypeWith(written, g.holes(at)), g.origin(at, "")))
}

// known is an operand for something that is already checked.
func known(e typed.Expr) operand {
	return operand{typ: typeOf(e), at: source.At(posOf(e)), build: func(*body) typed.Expr { return e }}
}

// final is a type as the solution has it.
func (s *session) final(b *body, t *types.Type, at source.Range) *types.Type {
	if t = s.Resolve(t); t != nil && t.HasVariable() {
		if !s.broken {
			b.errorf(at, "cannot infer every part of the type '%v'; add a type annotation", t)
		}
		s.broken = true
		return types.Invalid
	}
	return b.reduce(t)
}

// value builds an operand.
func (s *session) value(b *body, op operand) typed.Expr { return s.valueAs(b, op, op.typ) }

// valueAs builds an operand and converts it.
func (s *session) valueAs(b *body, op operand, t *types.Type) typed.Expr {
	if t = s.final(b, t, op.at); t.HasInvalid() || s.final(b, op.typ, op.at).HasInvalid() {
		b.markFailed()
		return invalid(op.at.Start)
	}
	return b.coerce(op.build(b), t.WithoutInout())
}

// converted is op as a value of another type.
func (g *gen) converted(op operand, t *types.Type, context solver.Context, format string) operand {
	g.noteConversion(conversion{value: op.source, to: g.Resolve(t), format: format})
	g.Convert(op.typ, t, context, g.origin(op.at, format))
	return operand{typ: t, at: op.at, use: op.use, build: func(b *body) typed.Expr { return g.valueAs(b, op, t) }}
}

// thenAlso is op with a further look at what it builds.
func thenAlso(op operand, look func(*body, typed.Expr)) operand {
	build := op.build
	op.build = func(b *body) typed.Expr {
		built := build(b)
		look(b, built)
		return built
	}
	return op
}

// pending returns an operand whose type and tree are filled in later, perhaps several times over as the solver
// tries its choices.
func (g *gen) pending(at source.Range) (op operand, settle func(operand)) {
	var settled operand
	op = operand{typ: g.NewVariable(), at: at, use: &use{}}
	op.build = func(b *body) typed.Expr {
		if settled.use != nil {
			*settled.use = *op.use
		}
		return settled.build(b)
	}
	return op, func(with operand) {
		settled = with
		g.Equal(with.typ, op.typ, g.origin(at, "expected a value of type '%[2]v', but this is '%[1]v'"))
	}
}

// when describes an operand once the head of a type is known. The description may constrain only the types of uses.
func (g *gen) when(head *types.Type, at source.Range, uses []*types.Type, describe func(head *types.Type) operand) operand {
	if t := g.Head(head); t.Kind != types.KindVariable {
		return describe(g.Resolve(t))
	}
	op, settle := g.pending(at)
	g.Await(&solver.Wait{Origin: g.origin(at, ""), Heads: []*types.Type{head}, Output: op.typ, Mentions: uses,
		Run: func() { settle(describe(g.Resolve(head))) }})
	return op
}

func (b *body) newGen() *gen {
	return &gen{session: &session{System: solver.New(b.solving, b.generics()), checker: b.checker, body: b}, scope: b.scope}
}

// infer solves what describe describes, and builds it.
func (b *body) infer(at source.Range, describe func(*gen) operand) typed.Expr {
	g := b.newGen()
	op := describe(g)
	if !g.solve(at) {
		return invalid(at.Start)
	}
	return g.value(b, op)
}

func (g *gen) solve(at source.Range) bool {
	if !g.broken {
		failure := g.Solve(at)
		if failure != nil && !g.broken {
			g.body.result.mistyped = g.body.result.mistyped || !failure.Undetermined
			g.report(failure)
		}
		g.broken = g.broken || failure != nil
	}
	if g.broken {
		if g.body.trial == nil && !g.diags.HasErrors() {
			g.body.errorf(at, "a type in this expression is defined in terms of itself")
		}
		g.body.markFailed()
	}
	return !g.broken
}

// expr checks an expression that nothing constrains.
func (b *body) expr(e syntax.Expr) typed.Expr {
	return b.infer(e.Range(), func(g *gen) operand { return g.expr(e) })
}

// exprAs checks an expression that must convert to a type. The format is as for solver.Origin.
func (b *body) exprAs(e syntax.Expr, t *types.Type, format string) typed.Expr {
	return b.infer(e.Range(), func(g *gen) operand { return g.converted(g.expr(e), g.valid(t), 0, format) })
}

const returnFormat = "expected a result of type '%[2]v', but this is '%[1]v'"

// returned checks a value that the body gives as its result.
func (b *body) returned(e syntax.Expr, implicit bool) typed.Expr {
	return b.returnedOperand(e.Range(), implicit, func(g *gen) operand { return g.expr(e) })
}

func (b *body) returnedOperand(at source.Range, implicit bool, describe func(*gen) operand) typed.Expr {
	r, g := b.result, b.newGen()
	holes := map[*types.Type]*types.Type{}
	var open func(*types.Type) *types.Type
	open = func(t *types.Type) *types.Type {
		own := t.Kind == types.KindOpaque && slices.Contains(r.opaques, t.Opaque)
		if !own && t.Kind != types.KindVariable {
			return t.MapArgs(open)
		}
		if holes[t] == nil {
			if holes[t] = g.NewVariable(); own {
				for _, requirement := range t.Opaque.Self.Bounds.Requirements {
					g.Require(requirement.Substituted(t.Opaque.Self.Bounds.Bind([]*types.Type{holes[t]})), g.origin(at, ""))
				}
			}
		}
		return holes[t]
	}
	var context solver.Context
	if implicit {
		context = solver.AsResult
	}
	given := describe(g)
	_, isNil := given.source.(*syntax.NilLiteral)
	found := foundType{literal: g.IsLiteral(given.typ), implicit: implicit, isNil: isNil, open: g.Resolve(given.typ).HasVariable()}
	op, value := g.converted(given, g.valid(open(r.typ)), context, cmp.Or(r.format, returnFormat)), invalid(at.Start)
	if g.solve(at) {
		if r.inferring {
			value = &typed.Tuple{Node: node(g.final(b, op.typ, at), at.Start)}
		} else {
			value = g.value(b, op)
		}
	}
	if !typeOf(value).HasInvalid() {
		found.typ = typeOf(value)
		for i, o := range r.opaques {
			b.reveal(i, b.reduce(g.Resolve(holes[o.Of(types.ParamTypes(o.Params)...)])), at)
		}
	}
	r.found = append(r.found, found)
	return value
}

// reveal records the type that a returned value gives to an opaque result.
func (b *body) reveal(i int, underlying *types.Type, at source.Range) {
	r := b.result
	switch o := r.opaques[i]; {
	case underlying == nil || underlying.HasVariable() || underlying.Opaque == o:
	case r.revealed[i] == nil:
		r.revealed[i], o.Underlying = underlying, types.Now(underlying)
		if underlying.Contains(func(t *types.Type) bool { return t.Opaque == o }) {
			b.errorf(at, "the opaque result type is defined in terms of itself")
			o.Underlying = types.Now(types.Invalid)
		}
	case r.revealed[i] != underlying:
		b.errorf(at, "an opaque result has one underlying type, but this is '%v' and an earlier one is '%v'", underlying, r.revealed[i])
	}
}
