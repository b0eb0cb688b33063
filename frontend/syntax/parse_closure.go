package syntax

import "strconv"

// maxAnonymousParams keeps `$999999999` from asking the checker for that many parameters.
const maxAnonymousParams = 1000

func takesTrailingClosure(callee Expr) bool {
	switch callee.(type) {
	case *IntLiteral, *FloatLiteral, *BoolLiteral, *NilLiteral, *StringLiteral, *InterpolatedString, *MagicLiteral:
		return false
	}
	return true
}

func (p *parser) atTrailingClosure() bool {
	if !p.at("{") || p.atObservers() {
		return false
	}
	if !p.inCondition {
		return true
	}
	// In a condition the brace opens the statement's body, unless the condition clearly goes on after it.
	if p.peek().LineStart {
		return false
	}
	switch next := p.lexer.afterClosing(p.tok); next.Text {
	case "{", "where", ",":
		return true
	case "(", "[", ".", "is", "as":
		return !next.LineStart
	default:
		return next.Kind == TokenOperator && !next.isPrefix() && !next.LineStart
	}
}

// trailingClosures appends the trailing closures at hand, if any, to args.
func (p *parser) trailingClosures(args []Arg) []Arg {
	if !p.atTrailingClosure() {
		return args
	}
	args = append(args, Arg{Value: p.closureExpr(), Trailing: true})
	for p.tok.isWord() && !p.at("default") && p.peek().Text == ":" && p.after(p.peek()).Text == "{" {
		label := p.label()
		args = append(args, Arg{Label: label, Value: p.closureExpr(), Trailing: true})
	}
	return args
}

func (p *parser) closureExpr() Expr {
	defer p.leave(p.context)
	p.context = context{nesting: p.nesting, closure: p.closure}
	start := p.pos()
	p.next()
	c := &ClosureExpr{}
	if p.lookahead(p.skipClosureHead) {
		p.closureHead(c)
	}
	p.closure = c
	stmts := p.statements(localScope)
	p.expect("}", "at end of closure")
	c.Span = p.from(start)
	c.Body = NewBlock(c.Range(), stmts)
	return c
}

// skipClosureHead reports whether the closure starts with something that ends in `in`.
func (p *parser) skipClosureHead() bool {
	p.attributes()
	if p.at("[") {
		p.tok = p.lexer.afterClosing(p.tok)
	}
	if p.at("(") {
		p.tok = p.lexer.afterClosing(p.tok)
	} else {
		for more := true; more && (p.tok.Kind == TokenIdentifier || p.at("_")); more = p.accept(",") {
			p.next()
		}
	}
	p.accept("async")
	p.effectsAndResult(&Signature{})
	return p.at("in")
}

func (p *parser) closureHead(c *ClosureExpr) {
	c.Attributes = p.attributes()
	if p.at("[") {
		p.list("a capture list", false, func() { c.Captures = append(c.Captures, p.capture()) })
	}
	if start := p.pos(); !p.at("in") {
		c.Signature = &Signature{}
		if p.at("(") {
			c.Signature.Params = p.parameters(closureParam)
		} else {
			c.Signature.Params = commaSeparated(p, func() *Param {
				name := p.parameterName()
				return &Param{Span: name.Span, Name: name}
			})
		}
		p.effectsAndResult(c.Signature)
		c.Signature.Span = p.from(start)
	}
	p.expect("in", "after the closure signature")
}

func (p *parser) capture() *Capture {
	start := p.pos()
	c := &Capture{}
	if (p.at("weak") || p.at("unowned")) && (p.wordFollows() || p.peek().Text == "(") {
		c.Modifiers = p.modifier()
	}
	if p.at("self") {
		c.Name = p.word()
	} else {
		c.Name = p.identifier("a name in the capture list")
	}
	c.Value = &NameExpr{Span: c.Name.Span, Name: c.Name.Name}
	if p.acceptEquals() {
		c.Value = p.expr()
	}
	c.Span = p.from(start)
	return c
}

// noteAnonymousParam records a use of `$digits`. Other names with a dollar are projected values.
func (p *parser) noteAnonymousParam(name Ident, digits string) {
	n, err := strconv.Atoi(digits)
	switch {
	case err != nil:
	case p.closure == nil:
		p.errorf(name.Span, "a name such as '$0' has a meaning only inside a closure")
	case p.closure.Signature != nil:
		p.errorf(name.Span, "this closure names its parameters, so it has no '$0' or the like")
	case n >= maxAnonymousParams:
		p.errorf(name.Span, "a closure can have at most %d anonymous arguments", maxAnonymousParams)
	default:
		p.closure.AnonymousParams = max(p.closure.AnonymousParams, n+1)
	}
}
