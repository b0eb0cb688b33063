package syntax

import (
	"strings"

	"swc/internal/source"
)

func (p *parser) expr() Expr {
	start := p.pos()
	first := p.unary()
	var rest []SequenceItem
	for p.atInfix() {
		rest = append(rest, p.sequenceItem())
		p.extendChain(len(rest))
	}
	if rest == nil {
		return first
	}
	return &SequenceExpr{Span: p.from(start), First: first, Rest: rest}
}

// conditionExpr parses an expression that the body of a statement may follow.
func (p *parser) conditionExpr() Expr {
	defer p.leave(p.context)
	p.inCondition = true
	return p.expr()
}

func (p *parser) atInfix() bool {
	switch p.tok.Text {
	case "=":
		return !p.inPattern
	case "as", "is", "?":
		return true
	case "->":
		return false
	}
	return p.tok.isInfix()
}

func (p *parser) sequenceItem() SequenceItem {
	item := SequenceItem{Op: Ident{p.tokenSpan(), p.tok.Text}}
	switch {
	case p.at("as") || p.at("is"):
		item.Kind = SeqCast
		item.Cast = p.castOperator()
		item.Type = p.typeExpr()
		return item
	case p.accept("?"):
		outer := p.enter()
		item.Kind, item.Middle = SeqTernary, p.expr()
		p.leave(outer)
		p.expect(":", "after '? ...' in ternary expression")
	case p.acceptEquals():
		item.Kind = SeqAssign
	default:
		p.next()
	}
	item.Operand = p.unary()
	return item
}

func (p *parser) castOperator() CastKind {
	switch {
	case p.next().Text == "is":
		return CastIs
	case p.acceptSuffix("?"):
		return CastConditional
	case p.acceptSuffix("!"):
		return CastForced
	}
	return CastCoerce
}

func (p *parser) unary() Expr {
	defer p.leave(p.enter())
	start := p.pos()
	switch p.tok.Text {
	case "try":
		p.next()
		kind := Try
		if p.acceptSuffix("?") {
			kind = TryOptional
		} else if p.acceptSuffix("!") {
			kind = TryForced
		}
		x := p.expr()
		return &TryExpr{p.from(start), kind, x}
	case "await":
		if p.wordFollows() {
			p.unsupported("async functions and 'await'")
		}
	case "consume", "copy":
		if p.nameFollows() {
			consume := p.next().Text == "consume"
			x := p.unary()
			return &OwnershipExpr{p.from(start), consume, x}
		}
	case "let", "var", "is":
		if p.inPattern {
			return p.patternOperand()
		}
	}
	if p.tok.isPrefix() {
		return p.prefixExpr()
	}
	return p.postfix(start, p.primary())
}

// wordFollows reports whether a name or keyword comes next on the line.
func (p *parser) wordFollows() bool {
	next := p.peek()
	return next.isWord() && !next.LineStart
}

// nameFollows reports whether a name comes next on the line, which makes a contextual keyword one.
func (p *parser) nameFollows() bool {
	next := p.peek()
	return (next.Kind == TokenIdentifier || next.Text == "self") && !next.LineStart
}

func (p *parser) prefixExpr() Expr {
	op := operatorName(p.word())
	x := p.unary()
	span := p.from(op.Start)
	if op.Name == "&" {
		return &InoutExpr{span, x}
	}
	if op.Name == "-" {
		switch x := x.(type) {
		case *IntLiteral:
			return &IntLiteral{span, "-" + x.Text}
		case *FloatLiteral:
			return &FloatLiteral{span, "-" + x.Text}
		}
	}
	return &PrefixExpr{span, op, x}
}

func (p *parser) postfix(start source.Pos, x Expr) Expr {
	chained := false
	for length := 0; ; length++ {
		p.extendChain(length)
		switch {
		case p.accept("."):
			x = p.member(start, x)
		case p.atSameLine("("):
			args := p.trailingClosures(p.arguments("an argument list"))
			x = &CallExpr{p.from(start), x, args}
		case p.atSameLine("["):
			args := p.trailingClosures(p.arguments("a subscript"))
			x = &SubscriptExpr{p.from(start), x, args}
		case takesTrailingClosure(x) && p.atTrailingClosure():
			args := p.trailingClosures(nil)
			x = &CallExpr{p.from(start), x, args}
		case p.acceptSuffix("?"):
			x, chained = &BindOptionalExpr{p.from(start), x}, true
		case p.acceptSuffix("!"):
			x = &ForceExpr{p.from(start), x}
		case p.tok.isPostfix() && !p.at("="):
			op := operatorName(p.word())
			x = &PostfixExpr{p.from(start), op, x}
		case chained:
			return &OptionalChainExpr{p.from(start), x}
		default:
			return x
		}
	}
}

// member parses what follows a dot.
func (p *parser) member(start source.Pos, base Expr) Expr {
	m := &MemberExpr{Base: base, Name: p.memberName()}
	m.GenericArgs, m.Labels = p.nameSuffixes()
	m.Span = p.from(start)
	return m
}

func (p *parser) memberName() Ident {
	if !p.tok.isWord() && p.tok.Kind != TokenInt || p.tok.LineStart {
		p.expected("member name following '.'")
	}
	return p.word()
}

// nameSuffixes parses the generic arguments or the argument labels that belong to a name.
func (p *parser) nameSuffixes() (args []TypeExpr, labels []string) {
	if p.at("<") && p.lookahead(p.genericArgumentsInExpr) {
		return p.genericArguments(), nil
	}
	if !p.atSameLine("(") {
		return nil, nil
	}
	t := p.peek()
	for t.isWord() && p.after(t).Text == ":" {
		labels, t = append(labels, t.name()), p.after(p.after(t))
	}
	if labels == nil || t.Text != ")" {
		return nil, nil
	}
	p.seek(t.End())
	return nil, labels
}

// genericArgumentsInExpr tells `Set<Int>()` from `a < b` by what follows the closing bracket.
func (p *parser) genericArgumentsInExpr() bool {
	p.genericArguments()
	switch p.tok.Text {
	case ")", "]", "{", "}", ".", ",", ";", ":", "":
		return true
	case "(", "[":
		return !p.tok.LineStart
	case "&":
		return p.tok.isInfix()
	}
	return p.tok.isSuffix("?") || p.tok.isSuffix("!")
}

// arguments parses a list in parentheses or square brackets.
func (p *parser) arguments(what string) (args []Arg) {
	defer p.leave(p.context)
	p.inCondition = false
	p.list(what, false, func() {
		label := p.label()
		args = append(args, Arg{Label: label, Value: p.expr()})
	})
	return args
}

func (p *parser) primary() Expr {
	span := p.tokenSpan()
	switch p.tok.Kind {
	case TokenIdentifier:
		return p.nameExpr()
	case TokenInt, TokenFloat:
		return p.number()
	case TokenString:
		return p.decodeString(p.next())
	case TokenPound:
		return p.poundExpr()
	case TokenOperator:
		if next := p.peek().Text; next == "," || next == ")" || next == "]" {
			return operatorName(p.word())
		}
	}
	switch p.tok.Text {
	case "self":
		return &NameExpr{Span: span, Name: p.next().Text}
	case "true", "false":
		return &BoolLiteral{span, p.next().Text == "true"}
	case "nil":
		p.next()
		return &NilLiteral{span}
	case "_":
		p.next()
		return &DiscardExpr{span}
	case "super":
		if p.next(); !p.at(".") && !p.at("[") {
			p.expected("'.' or '[' after 'super'")
		}
		return &SuperExpr{span}
	case ".":
		p.next()
		return p.member(span.Start, nil)
	case "(":
		return p.parenthesized()
	case "[":
		return p.collectionLiteral()
	case "{":
		return p.closureExpr()
	case "\\":
		return p.keyPath()
	case "@":
		return p.typeValue()
	case "if", "switch":
		p.inCondition, p.inPattern = false, false
		s := p.labelledStatement(Ident{})
		return &StmtExpr{p.from(span.Start), s}
	case "repeat":
		p.rejectPack()
	}
	p.expected("expression")
	return nil
}

func (p *parser) nameExpr() Expr {
	if (p.at("any") || p.at("some") || p.at("each")) && p.nameFollows() {
		return p.typeValue()
	}
	name := p.word()
	if digits, ok := strings.CutPrefix(name.Name, "$"); ok {
		p.noteAnonymousParam(name, digits)
	}
	e := &NameExpr{Name: name.Name}
	e.GenericArgs, e.Labels = p.nameSuffixes()
	e.Span = p.from(name.Start)
	return e
}

func (p *parser) typeValue() Expr {
	t := p.typeExpr()
	return &TypeValueExpr{Span(t.Range()), t}
}

func (p *parser) parenthesized() Expr {
	if p.atFunctionType() {
		return p.typeValue()
	}
	start := p.pos()
	elements := p.arguments("an expression list")
	if len(elements) == 1 && elements[0].Label.Name == "" {
		return &ParenExpr{p.from(start), elements[0].Value}
	}
	distinctLabels(p, elements, func(e Arg) Ident { return e.Label })
	return &TupleExpr{p.from(start), elements}
}

func (p *parser) keyPath() Expr {
	start := p.pos()
	p.next()
	path := &KeyPathExpr{}
	if !p.at(".") && !p.tok.startsWith('.') {
		path.Root = p.optionalSuffixes(p.pos(), p.primaryType())
	}
	for c := p.keyPathComponent(); c != nil; c = p.keyPathComponent() {
		path.Components = append(path.Components, c)
		p.extendChain(len(path.Components))
	}
	if path.Components == nil {
		p.expected("a key path component")
	}
	path.Span = p.from(start)
	return path
}

// keyPathComponent returns nil at the end of the path.
func (p *parser) keyPathComponent() *KeyPathComponent {
	start := p.pos()
	dot := p.accept(".") || (strings.HasPrefix(p.tok.Text, ".?") || strings.HasPrefix(p.tok.Text, ".!")) && p.acceptChar('.')
	var c KeyPathComponent
	switch {
	case p.atSameLine("["):
		c.Kind, c.Args = KeyPathSubscript, p.arguments("a subscript")
	case p.acceptSuffix("?"):
		c.Kind = KeyPathOptional
	case p.acceptSuffix("!"):
		c.Kind = KeyPathForce
	case dot:
		c.Name = p.memberName()
	default:
		return nil
	}
	c.Span = p.from(start)
	return &c
}
