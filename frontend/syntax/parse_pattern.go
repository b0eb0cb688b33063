package syntax

// bindingPattern parses a pattern that always matches, as in `let (a, _) = ...`.
func (p *parser) bindingPattern(isLet bool) Pattern {
	defer p.leave(p.enter())
	start := p.pos()
	switch {
	case p.accept("_"):
		return &WildcardPattern{p.from(start)}
	case p.at("("):
		var elements []PatternElement
		p.list("a tuple pattern", false, func() {
			label := p.label()
			elements = append(elements, PatternElement{label, p.loopPattern(isLet)})
		})
		return tuplePattern(p.from(start), elements)
	}
	name := p.identifier("a name or a tuple pattern")
	return &BindingPattern{name.Span, name.Name, isLet}
}

// loopPattern is bindingPattern with an optional `var` in front, as in `for var x in`.
func (p *parser) loopPattern(isLet bool) Pattern { return p.bindingPattern(!p.accept("var") && isLet) }

func tuplePattern(span Span, elements []PatternElement) Pattern {
	if len(elements) == 1 && elements[0].Label.Name == "" {
		return elements[0].Pattern
	}
	return &TuplePattern{span, elements}
}

// A pattern that may fail to match is parsed as an expression and classified afterwards,
// since `a.b(c)` looks the same as both.

// patternOperand is `let x`, `var x` or `is T` inside an expression that is to become a pattern.
type patternOperand struct {
	Span
	binder binder
	x      Expr
	is     TypeExpr
}

func (*patternOperand) expr() {}

// binder says what a plain name in a pattern means.
type binder uint8

const (
	noBinder binder = iota // it is an expression
	letBinder
	varBinder
)

func (p *parser) patternOperand() Expr {
	start := p.pos()
	operand := &patternOperand{}
	switch p.next().Text {
	case "is":
		operand.is = p.typeExpr()
	case "let":
		operand.binder, operand.x = letBinder, p.expr()
	default:
		operand.binder, operand.x = varBinder, p.expr()
	}
	operand.Span = p.from(start)
	return operand
}

// matchingPattern parses the pattern of a `case` or `catch`.
func (p *parser) matchingPattern() Pattern {
	defer p.leave(p.context)
	p.inPattern = true
	return p.classify(p.conditionExpr(), noBinder)
}

func (p *parser) classify(e Expr, b binder) Pattern {
	if pattern := p.structuralPattern(e, b); pattern != nil {
		return pattern
	}
	Inspect(e, func(n Node) bool {
		if operand, ok := n.(*patternOperand); ok {
			p.fail(operand.Span, "a pattern cannot appear inside an expression")
		}
		return true
	})
	return &ExprPattern{Span(e.Range()), e}
}

// structuralPattern returns nil if e can only be an expression pattern.
func (p *parser) structuralPattern(e Expr, b binder) Pattern {
	switch e := e.(type) {
	case *patternOperand:
		if e.is != nil {
			return &CastPattern{Span: e.Span, Type: e.is}
		}
		if b != noBinder {
			p.mendf(e.Span, "the pattern around this one already has 'let' or 'var'")
		}
		return p.classify(e.x, e.binder)
	case *DiscardExpr:
		return &WildcardPattern{e.Span}
	case *NameExpr:
		if b != noBinder && !e.IsOperator {
			return &BindingPattern{e.Span, e.Name, b == letBinder}
		}
	case *ParenExpr:
		return p.classify(e.X, b)
	case *TupleExpr:
		return tuplePattern(e.Span, p.patternElements(e.Elements, b))
	case *OptionalChainExpr:
		if bind, ok := e.X.(*BindOptionalExpr); ok {
			return p.classify(bind, b)
		}
	case *BindOptionalExpr:
		return &OptionalPattern{e.Span, p.classify(e.X, b)}
	case *SequenceExpr:
		if item := e.Rest[0]; len(e.Rest) == 1 && item.Kind == SeqCast && item.Cast == CastCoerce {
			return &CastPattern{e.Span, p.classify(e.First, b), item.Type}
		}
	case *MemberExpr:
		if pattern := enumPattern(e, e); pattern != nil {
			return pattern
		}
	case *CallExpr:
		return p.payloadPattern(e, b)
	}
	return nil
}

func (p *parser) patternElements(args []Arg, b binder) []PatternElement {
	elements := make([]PatternElement, len(args))
	for i, arg := range args {
		elements[i] = PatternElement{arg.Label, p.classify(arg.Value, b)}
	}
	return elements
}

// enumPattern returns the pattern for whole, which names the case as member, or nil if that cannot be a case.
func enumPattern(whole Expr, member *MemberExpr) *EnumPattern {
	base := AsType(member.Base)
	isKeyword := !member.Name.IsQuoted() && (member.Name.Name == "init" || member.Name.Name == "self" && base != nil)
	if base == nil && member.Base != nil || isKeyword {
		return nil
	}
	return &EnumPattern{Span: Span(whole.Range()), Type: base, Name: member.Name, Fallback: whole}
}

func (p *parser) payloadPattern(call *CallExpr, b binder) Pattern {
	member, ok := call.Callee.(*MemberExpr)
	if !ok {
		return nil
	}
	pattern := enumPattern(call, member)
	if pattern == nil {
		return nil
	}
	pattern.HasPayload, pattern.Payload = true, p.patternElements(call.Args, b)
	Inspect(pattern, func(n Node) bool {
		switch n := n.(type) {
		case *BindingPattern, *WildcardPattern:
			pattern.Fallback = nil
		case *CastPattern:
			if n.Sub == nil {
				pattern.Fallback = nil
			}
		case *ExprPattern:
			return false
		}
		return true
	})
	return pattern
}
