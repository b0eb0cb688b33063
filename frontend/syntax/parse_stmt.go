package syntax

// statements parses up to a closing brace, the end of the file or, in a switch, the next case.
func (p *parser) statements(s scope) (stmts []Stmt) {
	for !p.atListEnd() && (s != caseScope || !p.atCaseLabel()) {
		p.item("statements", func() { stmts = p.statement(stmts, s) })
	}
	return stmts
}

func (p *parser) atCaseLabel() bool {
	return p.at("case") || p.at("default") || p.at("@") && p.peek().Text == "unknown"
}

func (p *parser) atStatementKeyword() bool {
	switch p.tok.Text {
	case "if", "guard", "while", "repeat", "for", "switch", "do", "defer", "return", "throw", "break", "continue",
		"fallthrough", "case", "default":
		return true
	}
	return false
}

func (p *parser) block(what string) *Block {
	defer p.leave(p.enter())
	p.inCondition, p.inPattern = false, false
	start := p.pos()
	p.expect("{", what)
	stmts := p.statements(localScope)
	p.expect("}", "at end of block")
	return NewBlock(p.from(start).Range(), stmts)
}

// statement appends the statement at hand to stmts.
func (p *parser) statement(stmts []Stmt, s scope) []Stmt {
	switch {
	case p.at(";"):
		p.fail(p.tokenSpan(), "';' statements are not allowed")
	case p.at("case") || p.at("default"):
		p.fail(p.tokenSpan(), "this '%s' is not in a 'switch'", p.tok.Text)
	case p.atDecl():
		for _, d := range p.decl(nil, s) {
			stmts = append(stmts, &DeclStmt{d.Head().Span, d})
		}
		return stmts
	}
	return append(stmts, p.nonDeclStatement())
}

func (p *parser) nonDeclStatement() Stmt {
	start := p.pos()
	switch {
	case p.tok.Kind == TokenIdentifier && p.peek().Text == ":":
		return p.labelledStatement(p.label())
	case p.at("if"), p.at("while"), p.at("repeat"), p.at("for"), p.at("switch"), p.at("do"):
		return p.labelledStatement(Ident{})
	case p.accept("guard"):
		conditions := p.conditionList()
		p.expect("else", "after 'guard' condition")
		body := p.block("after 'guard' else")
		return &GuardStmt{p.from(start), conditions, body}
	case p.accept("defer"):
		body := p.block("after 'defer'")
		return &DeferStmt{p.from(start), body}
	case p.accept("return"):
		var value Expr
		if p.atReturnValue() {
			value = p.expr()
		}
		return &ReturnStmt{p.from(start), value}
	case p.accept("throw"):
		value := p.expr()
		return &ThrowStmt{p.from(start), value}
	case p.inCoroutine && p.accept("yield"):
		value := p.expr()
		return &YieldStmt{p.from(start), value}
	case p.accept("break"):
		label := p.targetLabel()
		return &BreakStmt{p.from(start), label}
	case p.accept("continue"):
		label := p.targetLabel()
		return &ContinueStmt{p.from(start), label}
	case p.accept("fallthrough"):
		return &FallthroughStmt{p.from(start)}
	case p.at("discard") && p.nameFollows():
		p.next()
		p.expect("self", "after 'discard'")
		return &DiscardStmt{p.from(start)}
	}
	x := p.expr()
	return &ExprStmt{p.from(start), x}
}

func (p *parser) atReturnValue() bool {
	if p.atListEnd() || p.at(";") || p.tok.afterDirective {
		return false
	}
	return p.at("if") || p.at("switch") || !p.atStatementKeyword() && !p.atDecl()
}

func (p *parser) targetLabel() Ident {
	if p.tok.Kind == TokenIdentifier && !p.tok.LineStart {
		return p.word()
	}
	return Ident{}
}

// labelledStatement parses one of the statements that `break` can leave.
func (p *parser) labelledStatement(label Ident) Stmt {
	start := p.pos()
	switch p.tok.Text {
	case "if":
		return p.ifStmt(label)
	case "while":
		p.next()
		conditions := p.conditionList()
		body := p.block("after 'while' condition")
		return &WhileStmt{p.from(start), label, conditions, body}
	case "repeat":
		p.rejectPack()
		p.next()
		body := p.block("after 'repeat'")
		p.expect("while", "after the body of 'repeat'")
		condition := p.expr()
		return &RepeatStmt{p.from(start), label, body, condition}
	case "for":
		return p.forStmt(label)
	case "switch":
		return p.switchStmt(label)
	case "do":
		return p.doStmt(label)
	}
	p.fail(label.Span, "only a loop, 'if', 'do' or 'switch' can have a label")
	return nil
}

func (p *parser) ifStmt(label Ident) *IfStmt {
	start := p.pos()
	p.next()
	s := &IfStmt{Label: label, Conditions: p.conditionList()}
	s.Then = p.block("after 'if' condition")
	if p.accept("else") {
		if p.at("if") {
			s.Else = p.ifStmt(Ident{})
		} else {
			s.Else = p.block("or 'if' after 'else'")
		}
	}
	s.Span = p.from(start)
	return s
}

func (p *parser) conditionList() []*Condition { return commaSeparated(p, p.condition) }

func (p *parser) condition() *Condition {
	start := p.pos()
	c := &Condition{}
	switch {
	case p.accept("case"):
		c.Kind, c.Pattern = CondCase, p.matchingPattern()
	case p.at("let") || p.at("var"):
		c.Kind = CondOptional
		if isLet := p.next().Text == "let"; p.at("self") {
			c.Pattern = &BindingPattern{p.word().Span, "self", isLet}
		} else {
			c.Pattern = p.bindingPattern(isLet)
		}
	case p.at("{") && p.lexer.afterClosing(p.tok).Text != "(":
		p.expected("a condition")
	}
	if c.Kind != CondBool {
		c.Type = p.annotation()
	}
	if c.Kind == CondBool || p.acceptEquals() {
		c.Value = p.conditionExpr()
	} else if name, ok := c.Pattern.(*BindingPattern); ok && c.Kind == CondOptional {
		c.Value = &NameExpr{Span: name.Span, Name: name.Name}
	} else {
		p.expected("'=' and a value after the pattern")
	}
	c.Span = p.from(start)
	return c
}

// annotation parses `: Type` if it is there.
func (p *parser) annotation() TypeExpr {
	if p.accept(":") {
		return p.typeExpr()
	}
	return nil
}

// guardExpr parses `where condition` if it is there.
func (p *parser) guardExpr() Expr {
	if p.accept("where") {
		return p.conditionExpr()
	}
	return nil
}

func (p *parser) forStmt(label Ident) Stmt {
	keyword := p.tokenSpan()
	if p.next(); p.at("try") || p.at("await") && p.peek().Text != "in" {
		p.unsupported("async functions and 'await'")
	}
	if p.atThreeClauses() {
		p.fail(keyword, "C-style for statement is not part of the language; use 'for ... in'")
	}
	s := &ForStmt{Label: label, IsCase: p.accept("case")}
	if s.IsCase {
		s.Pattern = p.matchingPattern()
	} else {
		s.Pattern = p.loopPattern(true)
	}
	s.Type = p.annotation()
	p.expect("in", "after the 'for' pattern")
	s.Sequence = p.conditionExpr()
	s.Where = p.guardExpr()
	s.Body = p.block("to start the body of the 'for' loop")
	s.Span = p.from(keyword.Start)
	return s
}

// atThreeClauses reports whether the head of a `for` has a semicolon where `in` should be.
func (p *parser) atThreeClauses() bool {
	t := p.tok
	for t.Kind != TokenEOF && !t.LineStart && t.Text != "in" && t.Text != "{" && t.Text != ";" {
		t = p.after(t)
	}
	return t.Text == ";"
}

func (p *parser) switchStmt(label Ident) Stmt {
	defer p.leave(p.enter())
	start := p.pos()
	p.next()
	s := &SwitchStmt{Label: label, Subject: p.conditionExpr()}
	p.expect("{", "after 'switch' subject")
	for !p.atListEnd() {
		if begin := p.cursor; !p.completes(func() { s.Cases = append(s.Cases, p.switchCase(s.Cases)) }) {
			p.skipItem(begin)
			p.statements(caseScope)
		}
	}
	p.expect("}", "at end of 'switch' statement")
	s.Span = p.from(start)
	return s
}

func (p *parser) switchCase(earlier []*SwitchCase) *SwitchCase {
	start := p.pos()
	c := &SwitchCase{Unknown: p.attributes().Has("unknown")}
	if p.accept("case") {
		c.Items = commaSeparated(p, func() *CaseItem { return p.caseItem(p.expr) })
	} else if !p.accept("default") {
		p.fail(p.tokenSpan(), "a 'switch' starts with 'case' or 'default'")
	}
	p.expect(":", "after the case label")
	label := p.from(start)
	if n := len(earlier); n > 0 && earlier[n-1].Items == nil {
		p.mendf(label, "'default' must be the last case of a 'switch'")
	}
	if (p.atListEnd() || p.atCaseLabel()) && !p.tok.afterDirective {
		p.errorf(label, "this case has no statement; write 'break' if it does nothing")
	}
	c.Body = p.statements(caseScope)
	c.Span = p.from(start)
	return c
}

func (p *parser) caseItem(guard func() Expr) *CaseItem {
	start := p.pos()
	item := &CaseItem{Pattern: p.matchingPattern()}
	if p.accept("where") {
		item.Where = guard()
	}
	item.Span = p.from(start)
	return item
}

func (p *parser) doStmt(label Ident) Stmt {
	start := p.pos()
	p.next()
	s := &DoStmt{Label: label, Effects: p.effects()}
	s.Body = p.block("after 'do'")
	for p.at("catch") {
		keyword := p.word().Span
		clause := &CatchClause{}
		if p.at("{") || p.at("where") {
			clause.Items = []*CaseItem{{keyword, &BindingPattern{keyword, "error", true}, p.guardExpr()}}
		} else {
			clause.Items = commaSeparated(p, func() *CaseItem { return p.caseItem(p.conditionExpr) })
		}
		clause.Body = p.block("after 'catch' pattern")
		clause.Span = p.from(keyword.Start)
		s.Catches = append(s.Catches, clause)
	}
	s.Span = p.from(start)
	return s
}
