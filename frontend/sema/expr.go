package sema

import (
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

// expr describes an expression.
func (g *gen) expr(e syntax.Expr) operand { return g.access(e, reading) }

// purpose says what is done with a place, which rules out subscripts that cannot do it.
type purpose uint8

const (
	reading purpose = iota
	writing
)

func (g *gen) access(e syntax.Expr, why purpose) operand {
	if g.Failed() {
		return operand{typ: types.Invalid, at: e.Range()}
	}
	if startsWithDot(e) {
		return g.leadingDot(e)
	}
	op := g.link(e, why)
	if op.isType && !g.Head(op.typ).HasInvalid() {
		return g.fail(e.Range(), "a type is not a value; write '.self' after it for its metatype, or call an initializer")
	}
	return op
}

// link describes an expression that may be the base of a longer postfix chain.
func (g *gen) link(e syntax.Expr, why purpose) operand {
	if op, ok := g.asType(e); ok {
		return op
	}
	op := g.describe(e, why)
	if op.source == nil {
		op.source = e
	}
	return op
}

func (g *gen) describe(e syntax.Expr, why purpose) operand {
	switch e := e.(type) {
	case *syntax.IntLiteral, *syntax.FloatLiteral, *syntax.BoolLiteral, *syntax.NilLiteral, *syntax.StringLiteral:
		return g.literal(e)
	case *syntax.MagicLiteral:
		return g.literal(g.body.expand(e, e.Start))
	case *syntax.InterpolatedString:
		return g.interpolation(e)
	case *syntax.ArrayLiteral:
		return g.arrayLiteral(e.Range(), g.elements(e.Elements, "element"))
	case *syntax.DictionaryLiteral:
		return g.dictionaryLiteral(e.Range(), g.elements(e.Keys, "key"), g.elements(e.Values, "value"))
	case *syntax.NameExpr:
		return g.name(e, &usage{at: e.Range(), why: why})
	case *syntax.SuperExpr:
		return g.super(e.Range())
	case *syntax.MemberExpr:
		return g.memberExpr(e, &usage{at: e.Range(), why: why})
	case *syntax.CallExpr:
		return g.callExpr(e)
	case *syntax.SubscriptExpr:
		base := g.link(e.Base, why)
		return g.member(base, decl.SubscriptName, &usage{at: e.Range(), why: why, called: true, args: g.arguments(e.Args)})
	case *syntax.ParenExpr:
		return g.access(e.X, why)
	case *syntax.TupleExpr:
		return g.tuple(e, why)
	case *syntax.SequenceExpr:
		return g.expr(g.scope.Module.Operators.Fold(e))
	case *syntax.BinaryExpr:
		defer g.noteBinary(e)
		return g.operator(e.Range(), e.Op, syntax.ModInfix, e.Left, e.Right)
	case *syntax.PrefixExpr:
		return g.operator(e.Range(), e.Op, syntax.ModPrefix, e.X)
	case *syntax.PostfixExpr:
		return g.operator(e.Range(), e.Op, syntax.ModPostfix, e.X)
	case *syntax.AssignExpr:
		return g.assignment(e)
	case *syntax.TernaryExpr:
		return g.ternary(e)
	case *syntax.CastExpr:
		return g.castExpr(e)
	case *syntax.ForceExpr:
		return g.force(e, why)
	case *syntax.BindOptionalExpr:
		return g.bindOptional(g.link(e.X, why), e.Range())
	case *syntax.OptionalChainExpr:
		inner := g.link(e.X, why)
		if !g.bindsOptional(e.X) {
			return inner
		}
		return g.optionalChain(inner, e.Range())
	case *syntax.TryExpr:
		return g.try(e)
	case *syntax.OwnershipExpr:
		return g.ownership(e)
	case *syntax.ClosureExpr:
		return g.closure(e)
	case *syntax.KeyPathExpr:
		return g.keyPathExpr(e)
	case *syntax.StmtExpr:
		return g.statementValue(e)
	case *syntax.InoutExpr:
		return g.fail(e.Range(), "'&' can be used only to pass an argument to an inout parameter")
	case *syntax.DiscardExpr:
		return g.fail(e.Range(), "'_' can appear only in a pattern or on the left side of an assignment")
	}
	return operand{typ: g.valid(types.Invalid), at: e.Range()}
}

// baseOf is the expression that a postfix one applies to, or nil.
func baseOf(e syntax.Expr) syntax.Expr {
	switch e := e.(type) {
	case *syntax.MemberExpr:
		return e.Base
	case *syntax.CallExpr:
		return e.Callee
	case *syntax.SubscriptExpr:
		return e.Base
	case *syntax.ForceExpr:
		return e.X
	case *syntax.BindOptionalExpr:
		return e.X
	case *syntax.OptionalChainExpr:
		return e.X
	}
	return nil
}

// asType describes an expression that names a type.
func (g *gen) asType(e syntax.Expr) (operand, bool) {
	switch e := e.(type) {
	case *syntax.ParenExpr:
		return g.asType(e.X)
	case *syntax.DiscardExpr:
		return operand{}, false
	case *syntax.TupleExpr:
		if len(e.Elements) == 0 {
			return operand{}, false
		}
	}
	written := syntax.AsType(e)
	if _, certain := e.(*syntax.TypeValueExpr); written == nil || !certain && !g.scope.IsType(written) {
		return operand{}, false
	}
	return g.typeOperand(g.resolveType(written), e.Range()), true
}

func (g *gen) typeOperand(t *types.Type, at source.Range) operand {
	return operand{typ: types.Metatype(t), at: at, isType: true, build: func(b *body) typed.Expr {
		return b.typeValue(g.scope, g.final(b, t, at), at.Start)
	}}
}

func (g *gen) tuple(e *syntax.TupleExpr, why purpose) operand {
	if len(e.Elements) == 1 {
		return g.fail(e.Range(), "a tuple of one element cannot have a label")
	}
	var elements []operand
	var labels []string
	for _, arg := range e.Elements {
		elements, labels = append(elements, g.access(arg.Value, why)), append(labels, arg.Label.Name)
	}
	t := types.Tuple(typesOf(elements), labels)
	return operand{typ: t, at: e.Range(), build: func(b *body) typed.Expr {
		tuple := &typed.Tuple{Node: node(g.final(b, t, e.Range()), e.Start)}
		for _, op := range elements {
			tuple.Elements = append(tuple.Elements, g.value(b, op))
			b.requireCopyable(g.final(b, op.typ, op.at), op.at)
		}
		return tuple
	}}
}

func typesOf(operands []operand) []*types.Type {
	all := make([]*types.Type, len(operands))
	for i, op := range operands {
		all[i] = op.typ
	}
	return all
}

const conditionFormat = "a condition must be a 'Bool', but this is '%[1]v'"

func (g *gen) ternary(e *syntax.TernaryExpr) operand {
	const format = "the branches of '? :' need a common type, but this one is '%[1]v' and not '%[2]v'"
	t := g.NewJoin()
	if lacksOwnType(e) { // one branch gets its type from the other, even where an existential is wanted
		t = g.NewVariable()
	}
	condition := g.converted(g.expr(e.Condition), g.Bool, 0, conditionFormat)
	how := &use{}
	branch := func(written syntax.Expr) operand {
		op := g.expr(written)
		converted := g.converted(op, t, 0, format)
		converted.confined = op.confined
		return converted
	}
	then, otherwise := branch(e.Then), branch(e.Else)
	return operand{typ: t, at: e.Range(), use: how, build: func(b *body) typed.Expr {
		for _, op := range []operand{then, otherwise} {
			if op.confined {
				op.use.noEscape = how.noEscape
			}
		}
		return &typed.Conditional{Node: node(g.final(b, t, e.Range()), e.Start),
			Condition: full(condition.build(b)), Then: then.build(b), Else: otherwise.build(b)}
	}}
}

// lacksOwnType reports whether e, or one of its branches or elements, says too little to have a type by itself.
func lacksOwnType(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.NilLiteral, *syntax.ClosureExpr:
		return true
	case *syntax.ParenExpr:
		return lacksOwnType(e.X)
	case *syntax.TernaryExpr:
		return lacksOwnType(e.Then) || lacksOwnType(e.Else)
	case *syntax.ArrayLiteral:
		return len(e.Elements) == 0 || slices.ContainsFunc(e.Elements, lacksOwnType)
	case *syntax.DictionaryLiteral:
		return len(e.Values) == 0 || slices.ContainsFunc(e.Values, lacksOwnType)
	case *syntax.TupleExpr:
		return slices.ContainsFunc(e.Elements, func(element syntax.Arg) bool { return lacksOwnType(element.Value) })
	}
	return startsWithDot(e)
}

func (g *gen) ownership(e *syntax.OwnershipExpr) operand {
	value := g.expr(e.X)
	if !e.Consume || g.scope.File.Library { // the library only marks last uses, which the optimizer finds by itself
		return value
	}
	return operand{typ: value.typ, at: e.Range(), build: func(b *body) typed.Expr {
		built := g.value(b, value)
		if ref, ok := built.(*typed.VarRef); ok && !ref.Var.Global {
			return &typed.Consume{Node: ref.Node, Var: ref.Var}
		}
		b.errorf(e.Range(), "'consume' applies only to a local variable or a parameter")
		return built
	}}
}
