package sema

import (
	"fmt"
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/solver"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

// pattern checks a pattern against a value of type t, and binds its variables in the current scope.
func (b *body) pattern(p syntax.Pattern, t *types.Type, shared *caseVars) typed.Pattern {
	switch p := p.(type) {
	case *syntax.WildcardPattern:
		return &typed.Wildcard{}
	case *syntax.BindingPattern:
		return b.bindPattern(p, t, shared)
	}
	if t.HasInvalid() {
		return b.abandon(p, shared)
	}
	switch p := p.(type) {
	case *syntax.TuplePattern:
		if t.IsOptional() {
			return isSome(b.pattern(p, t.Elem(), shared))
		}
		return b.tuplePattern(p, p.Elements, t, shared)
	case *syntax.OptionalPattern:
		if t.IsOptional() {
			return isSome(b.pattern(p.Sub, t.Elem(), shared))
		}
		b.errorf(p.Range(), "a pattern with '?' cannot match a value of non-optional type '%v'", t)
	case *syntax.CastPattern:
		target := b.scope.ResolveType(p.Type)
		var sub typed.Pattern = &typed.Wildcard{}
		if p.Sub != nil {
			sub = b.pattern(p.Sub, target, shared)
		}
		return b.castPattern(p, t, target, sub)
	case *syntax.EnumPattern:
		return b.enumPattern(p, t, shared)
	case *syntax.ExprPattern:
		return b.exprPattern(p.X, t)
	}
	return b.abandon(p, shared)
}

// abandon declares the variables of a pattern that has an error, so that their uses report nothing more.
func (b *body) abandon(p syntax.Pattern, shared *caseVars) typed.Pattern {
	b.markFailed()
	syntax.Inspect(p, func(n syntax.Node) bool {
		if binding, ok := n.(*syntax.BindingPattern); ok {
			b.bindPattern(binding, types.Invalid, shared)
		}
		_, isExpr := n.(syntax.Expr)
		return !isExpr
	})
	return &typed.Wildcard{}
}

func (b *body) tuplePattern(p syntax.Pattern, elements []syntax.PatternElement, t *types.Type, shared *caseVars) typed.Pattern {
	if t.Kind != types.KindTuple || len(t.Args) != len(elements) {
		b.errorf(p.Range(), "a pattern of %d elements cannot match a value of type '%v'", len(elements), t)
		return b.abandon(p, shared)
	}
	tuple := &typed.TuplePattern{Elements: make([]typed.Pattern, len(elements))}
	for i, e := range elements {
		if label := e.Label.Name; label != "" && t.Labels != nil {
			if j := slices.Index(t.Labels, label); j >= 0 && tuple.Elements[j] == nil {
				i = j
			} else {
				b.errorf(e.Label.Range(), "type '%v' has no element labelled '%s'", t, label)
			}
		}
		tuple.Elements[i] = b.pattern(e.Pattern, t.Args[i], shared)
	}
	return tuple
}

func (b *body) castPattern(p syntax.Pattern, from, to *types.Type, sub typed.Pattern) typed.Pattern {
	if from == to || to.HasInvalid() {
		return sub
	}
	input := temporary(from)
	value := read(input, p.Range().Start)
	conforms := to.Kind == types.KindExistential && from.Kind != types.KindExistential && !from.IsOptional() &&
		b.generics().SatisfiesAll(to.Requirements(from), types.Substitution{})
	if from.IsSubclassOf(to) || to == types.Any || conforms {
		return &typed.MappedPattern{Input: input, Output: b.coerce(value, to), Then: sub}
	}
	return &typed.MappedPattern{Input: input, Output: b.dynamicCast(b.scope, value, to), Then: isSome(sub)}
}

// caseFor finds the case of t that a pattern names, or returns nil. Labels tell apart cases of one name.
func (b *body) caseFor(t *types.Type, p *syntax.EnumPattern) (found *decl.Decl) {
	if !t.IsEnum() {
		return nil
	}
	var labels []string
	for _, e := range p.Payload {
		labels = append(labels, e.Label.Name)
	}
	for _, c := range b.table.OfNominal(t.Nominal).OwnMembers(p.Name.Name) {
		if c.Kind == decl.Case && (found == nil || c.HasLabels(labels)) {
			found = c
		}
	}
	return found
}

func (b *body) enumPattern(p *syntax.EnumPattern, t *types.Type, shared *caseVars) typed.Pattern {
	c := b.caseFor(t, p)
	if p.Type != nil {
		named := types.Invalid
		if b.scope.IsType(p.Type) {
			named = b.scope.ResolveTypeWith(p.Type, &decl.Holes{New: func() *types.Type { return types.Variable(0) }})
		}
		if named.Nominal != t.Nominal {
			if c = nil; (t.Kind == types.KindExistential || t.IsDependent()) && b.caseFor(named, p) != nil && !named.HasVariable() {
				return b.castPattern(p, t, named, b.enumPattern(p, named, shared))
			}
		}
	}
	wrapped := t
	for wrapped.IsOptional() {
		wrapped = wrapped.Elem()
	}
	switch {
	case c == nil && t.IsOptional() && (b.caseFor(wrapped, p) != nil || p.Fallback == nil):
		return isSome(b.enumPattern(p, t.Elem(), shared))
	case c == nil && p.Fallback != nil && (p.Type != nil || !t.IsEnum() || len(b.table.Members(t, p.Name.Name, nil)) > 0):
		return b.exprPattern(p.Fallback, t)
	case c == nil:
		b.errorf(p.Name.Range(), "type '%v' has no case '%s'%s", t, p.Name.Name, b.scope.MemberHint(t, p.Name.Name))
		return b.abandon(p, shared)
	case !p.HasPayload && len(c.WrittenParams()) > 1: // its values die one by one, as if each had a `_`
		ignored := slices.Repeat([]typed.Pattern{&typed.Wildcard{}}, len(c.WrittenParams()))
		return &typed.CasePattern{Case: c.Index, Payload: &typed.TuplePattern{Elements: ignored}}
	case !p.HasPayload:
		return &typed.CasePattern{Case: c.Index}
	case c.PayloadType() == nil:
		b.errorf(p.Range(), "case '%s' has no associated values", c.Name)
		return b.abandon(p, shared)
	}
	payload := b.reduce(t.Substitution().Apply(c.PayloadType()))
	labelledSingle := len(c.WrittenParams()) == 1 && c.Labels()[0] != ""
	if len(p.Payload) == 1 && !labelledSingle {
		return &typed.CasePattern{Case: c.Index, Payload: b.pattern(p.Payload[0].Pattern, payload, shared)}
	}
	return &typed.CasePattern{Case: c.Index, Payload: b.tuplePattern(p, p.Payload, payload, shared)}
}

func (b *body) exprPattern(e syntax.Expr, t *types.Type) typed.Pattern {
	switch literal := e.(type) {
	case *syntax.BoolLiteral:
		if t == b.Bool {
			return &typed.BoolPattern{Value: literal.Value}
		} else if t.IsOptional() && t.Elem() == b.Bool {
			return isSome(&typed.BoolPattern{Value: literal.Value})
		}
	case *syntax.NilLiteral:
		if t.IsOptional() {
			return &typed.CasePattern{Case: types.None}
		}
	}
	input, where := temporary(t), e.Range()
	test := b.infer(where, func(g *gen) operand {
		g.suspect(where, func(*solver.Failure) string {
			if name, ok := e.(*syntax.NameExpr); ok && b.caseFor(t, &syntax.EnumPattern{Name: syntax.Ident{Name: name.Name}}) != nil {
				return fmt.Sprintf("a case is written with a dot: '.%s'", name.Name)
			}
			if own := g.alone(e); own != nil {
				return fmt.Sprintf("a pattern of type '%v' cannot match a value of type '%v'", own, t)
			}
			return ""
		})
		subject := known(read(input, where.Start))
		subject.at = source.Range{Start: where.Start, End: where.Start} // not the call's range, so that wrapping it counts against an overload
		u := &usage{at: where, called: true, operator: true, args: []argument{{operand: g.expr(e)}, {operand: subject}}}
		return g.converted(g.choose(g.operatorsNamed("~=", syntax.ModInfix), nil, "~=", u), b.Bool, 0, conditionFormat)
	})
	return &typed.MappedPattern{Input: input, Output: test, Then: &typed.BoolPattern{Value: true}}
}
