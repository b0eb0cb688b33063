package syntax

import "swc/internal/source"

func (p *parser) typeExpr() TypeExpr {
	attributes := p.attributes()
	for _, a := range attributes {
		if a.Name == "escaping" || a.Name == "autoclosure" {
			p.mendf(a.Span, "'@%s' belongs on the type of a parameter", a.Name)
		}
	}
	return p.attributedType(attributes)
}

// attributedType parses the type that follows some attributes.
func (p *parser) attributedType(attributes Attributes) TypeExpr {
	defer p.leave(p.enter())
	start := p.pos()
	switch {
	case p.at("(") && p.cfg.OnDemand != nil && p.lexer.afterClosing(p.tok).Text == "async":
		// The library's stand-in has no values, so what holds one can stay and is never made.
		p.parameters(typeParam)
		p.next()
		p.effectsAndResult(&Signature{})
		return &NamedType{Span: p.from(start), Name: Ident{p.from(start), "_AsyncFunction"}}
	case p.at("(") && p.atFunctionType():
		signature := p.signature(typeParam)
		if signature.Result == nil {
			p.expected("'->' in a function type")
		}
		return &FunctionType{signature.Span, attributes, signature}
	case p.atTypePrefix("some"):
		p.next()
		constraint := p.compositionType()
		return &OpaqueType{p.from(start), constraint}
	case p.atTypePrefix("any"):
		p.next()
		constraint := p.compositionType()
		if optional, ok := constraint.(*OptionalType); ok {
			p.mendf(p.from(start), "an optional 'any' type must be written '(any P)?'")
			optional.Wrapped = &ExistentialType{p.from(start), optional.Wrapped}
			return optional
		}
		return &ExistentialType{p.from(start), constraint}
	case p.at("inout"):
		p.fail(p.tokenSpan(), "'inout' belongs on the type of a parameter")
	}
	p.rejectPack()
	return p.compositionType()
}

// atFunctionType reports whether the parenthesis at hand opens the parameters of a function type.
func (p *parser) atFunctionType() bool {
	next := p.lexer.afterClosing(p.tok)
	return next.Text == "->" || next.Text == "throws" || next.Text == "async" && !next.LineStart
}

// atTypePrefix reports whether the contextual keyword is at hand with a type after it.
func (p *parser) atTypePrefix(keyword string) bool {
	if !p.at(keyword) {
		return false
	}
	next := p.peek()
	return !next.LineStart && (next.Kind == TokenIdentifier || next.Text == "(" || next.Text == "[" ||
		next.Text == "~" || next.Text == "@")
}

func (p *parser) rejectPack() {
	if (p.at("repeat") || p.at("each")) && p.nameFollows() || p.at("repeat") && p.peek().Text == "(" {
		p.unsupported("parameter packs")
	}
}

func (p *parser) compositionType() TypeExpr {
	start := p.pos()
	first := p.postfixType()
	if !p.at("&") || !p.tok.isInfix() {
		return first
	}
	members := []TypeExpr{first}
	for p.accept("&") {
		members = append(members, p.postfixType())
	}
	return &CompositionType{p.from(start), members}
}

func (p *parser) postfixType() TypeExpr {
	start := p.pos()
	suppressed := p.accept("~")
	t := p.optionalSuffixes(start, p.primaryType())
	for p.at(".") && p.peek().Kind == TokenIdentifier {
		p.next()
		name := p.word()
		args := p.attachedGenericArguments()
		t = p.optionalSuffixes(start, memberType(p.from(start), t, name, args))
	}
	if suppressed {
		return &SuppressedType{p.from(start), t}
	}
	return t
}

func (p *parser) optionalSuffixes(start source.Pos, t TypeExpr) TypeExpr {
	for length := 1; p.tok.isSuffix("?") || p.tok.isSuffix("!"); length++ {
		p.extendChain(length)
		unwrapped := p.next().Text == "!"
		t = &OptionalType{p.from(start), t, unwrapped}
	}
	return t
}

func (p *parser) primaryType() TypeExpr {
	start := p.pos()
	switch {
	case p.tok.Kind == TokenIdentifier:
		name := p.word()
		args := p.attachedGenericArguments()
		return &NamedType{Span: p.from(start), Name: name, Args: args}
	case p.accept("_"):
		return &PlaceholderType{p.from(start)}
	case p.accept("["):
		element := p.typeExpr()
		if p.accept(":") {
			value := p.typeExpr()
			p.expect("]", "in a dictionary type")
			return &DictionaryType{p.from(start), element, value}
		}
		p.expect("]", "in an array type")
		return &ArrayType{p.from(start), element}
	case !p.at("("):
		p.expected("type")
	}
	var elements []TupleTypeElement
	p.list("a tuple type", false, func() {
		label := p.label()
		elements = append(elements, TupleTypeElement{label, p.typeExpr()})
	})
	if len(elements) != 1 {
		distinctLabels(p, elements, func(e TupleTypeElement) Ident { return e.Label })
		return &TupleType{p.from(start), elements}
	}
	if label := elements[0].Label; label.Name != "" {
		p.mendf(label.Span, "a tuple of one element cannot have a label")
	}
	return elements[0].Type
}

func (p *parser) attachedGenericArguments() []TypeExpr {
	if p.tok.startsWith('<') && !p.tok.LineStart && (p.attached() || p.lookahead(func() bool { return p.genericArguments() != nil })) {
		return p.genericArguments()
	}
	return nil
}

func (p *parser) genericArguments() []TypeExpr { return angled(p, "generic argument", p.typeExpr) }

// angled parses `<element, element>`.
func angled[T any](p *parser, what string, element func() T) []T {
	p.acceptChar('<')
	elements := commaSeparated(p, element)
	if !p.acceptChar('>') {
		p.expected("'>' to complete the " + what + " list")
	}
	return elements
}

func (p *parser) genericParams() []*GenericParam {
	if !p.tok.startsWith('<') {
		return nil
	}
	return angled(p, "generic parameter", func() *GenericParam {
		p.rejectPack()
		param := &GenericParam{Name: p.identifier("the name of a generic parameter")}
		if p.accept(":") {
			param.Bound = p.typeExpr()
		}
		param.Span = p.from(param.Name.Start)
		return param
	})
}

func (p *parser) whereClause() []*Requirement {
	if !p.accept("where") {
		return nil
	}
	return commaSeparated(p, func() *Requirement {
		start := p.pos()
		r := &Requirement{Left: p.typeExpr()}
		if r.SameType = p.accept("=="); !r.SameType {
			p.expect(":", "or '==' in a requirement")
		}
		r.Right = p.typeExpr()
		r.Span = p.from(start)
		return r
	})
}

func (p *parser) inheritance() []TypeExpr {
	if !p.accept(":") {
		return nil
	}
	return commaSeparated(p, func() TypeExpr {
		if span := p.tokenSpan(); p.accept("class") {
			return &NamedType{Span: span, Name: Ident{span, "AnyObject"}}
		}
		return p.typeExpr()
	})
}
