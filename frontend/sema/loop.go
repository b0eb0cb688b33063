package sema

import (
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/ir/types"
)

// loopSequence checks what a `for` loop runs over. Declared is the type that is written on its variable, or nil.
func (b *body) loopSequence(s *syntax.ForStmt) (sequence typed.Expr, declared *types.Type) {
	where := s.Sequence.Range()
	sequence = b.infer(where, func(g *gen) operand {
		value := g.expr(s.Sequence)
		return g.when(value.typ, where, nil, func(t *types.Type) operand {
			origin := g.origin(where, "the elements are of type '%[1]v', not '%[2]v'")
			if t.Kind == types.KindExistential {
				return value
			}
			if t.Primitive().IsInteger() {
				return g.fail(where, "a 'for' loop needs a sequence, but this is '%v'; write a range, as in '0..<count'", t)
			}
			if t.IsOptional() && g.table.OfNominal(t.Nominal).Declaring(g.protocol("Sequence")) == nil {
				return g.fail(where, "a 'for' loop needs a sequence, but this is the optional '%v'; unwrap it with '??', '!' or 'if let'", t)
			}
			if t.Kind == types.KindNominal && len(t.Args) == 1 && g.body.generics().Conforms(t.Nominal.Declared(), g.protocol("RangeExpression")) && g.Describe(t.Elem()).Primitive().IsFloat() {
				return g.fail(where, "a range of floating-point numbers is no sequence; use 'stride(from:to:by:)'")
			}
			if g.Require(types.Requirement{Kind: types.Conforms, Subject: t, Protocol: g.protocol("Sequence")}, origin); s.Type == nil {
				return value
			}
			element, written := g.Open(types.Member(t, "Element"), origin), g.resolveType(s.Type)
			if isCollectionLiteral(s.Sequence) {
				g.Equal(element, written, origin)
			} else {
				g.Convert(element, written, 0, origin)
			}
			return operand{typ: value.typ, at: value.at, build: func(b *body) typed.Expr {
				declared = g.final(b, written, where)
				return value.build(b)
			}}
		})
	})
	return sequence, declared
}

func (b *body) forStmt(s *syntax.ForStmt, branch brancher) typed.Stmt {
	where, pos := s.Sequence.Range(), s.Sequence.Range().Start
	sequence, declared := b.loopSequence(s)
	step := func(receiver typed.Expr, protocol, name string) typed.Expr {
		switch t := typeOf(receiver); {
		case t.HasInvalid():
			return receiver
		case t.Kind == types.KindExistential:
			return b.infer(where, func(g *gen) operand { return g.callMember(where, known(receiver), name, nil) })
		default:
			return b.callRequirement(pos, protocol, name, t, receiver)
		}
	}
	start := step(sequence, "Sequence", "makeIterator")
	iterator := &typed.Var{Type: typeOf(start), Mutable: true}
	next := step(read(iterator, pos), "IteratorProtocol", "next")
	elementType := wrapped(typeOf(next))
	if declared != nil && declared != elementType && !elementType.HasInvalid() {
		elementType = declared
		next = b.mapOptional(next, b.Optional.Of(declared), func(element typed.Expr) typed.Expr { return b.coerce(element, declared) })
	}
	loop := &typed.While{At: at(s)}
	b.inScope(func() {
		pattern := b.pattern(s.Pattern, elementType, nil)
		var filters []typed.Condition
		if s.IsCase {
			item := temporary(elementType)
			pattern, filters = &typed.Bind{Var: item}, []typed.Condition{{Pattern: pattern, Value: read(item, pos)}}
		}
		if s.Where != nil {
			filters = append(filters, typed.Condition{Value: b.condition(s.Where)})
		}
		loop.Conditions = []typed.Condition{{Pattern: isSome(pattern), Value: next, KeepsIgnored: true}}
		b.inTarget(s.Label, loop, func() { loop.Body = branch(s.Body, s.Body.Stmts()) })
		if filters != nil {
			loop.Body = blockOf(&typed.If{At: loop.At, Conditions: filters, Then: loop.Body})
		}
	})
	return blockOf(declare(iterator, start), loop)
}
