package syntax

// paramStyle says what a parameter list belongs to, which decides how names and labels are read.
type paramStyle uint8

const (
	functionParam  paramStyle = iota // one name is the label too
	subscriptParam                   // only the first of two names is a label
	operatorParam                    // no labels
	closureParam                     // no labels, and the type may be left out
	typeParam                        // of a function type: no labels, and the name may be left out
	payloadParam                     // of an enum case: the name may be left out, and is the label
)

var specifiers = map[string]Specifier{
	"inout": SpecInout, "borrowing": SpecBorrowing, "__shared": SpecBorrowing,
	"consuming": SpecConsuming, "__owned": SpecConsuming, "sending": SpecNone,
}

func (p *parser) signature(style paramStyle) *Signature {
	start := p.pos()
	if !p.at("(") {
		p.expected("'(' to start a parameter list")
	}
	s := &Signature{Params: p.parameters(style)}
	p.effectsAndResult(s)
	s.Span = p.from(start)
	return s
}

func (p *parser) effectsAndResult(s *Signature) {
	s.Effects = p.effects()
	if p.accept("->") {
		s.Result = p.typeExpr()
		if late := p.tokenSpan(); s.Throws == NoThrow && (p.atSameLine("throws") || p.atSameLine("rethrows")) {
			p.mendf(late, "'%s' goes before the '->'", p.tok.Text)
			s.Effects = p.effects()
		}
	}
}

func (p *parser) effects() (e Effects) {
	if p.atSameLine("async") {
		p.unsupported("async functions and 'await'")
	}
	switch {
	case p.accept("rethrows"):
		e.Throws = Rethrows
	case p.accept("throws"):
		e.Throws = Throws
		if !p.tok.LineStart && p.accept("(") {
			e.ThrownType = p.typeExpr()
			p.expect(")", "after the thrown type")
		}
	}
	return e
}

func (p *parser) parameters(style paramStyle) (params []*Param) {
	p.list("a parameter list", false, func() { params = append(params, p.parameter(style)) })
	return params
}

func (p *parser) parameter(style paramStyle) *Param {
	start := p.pos()
	param := &Param{Attributes: p.attributes()}
	if style < typeParam || p.atParameterNames() {
		p.parameterNames(param, style)
		if style == closureParam && !p.at(":") {
			param.Span = p.from(start)
			return param
		}
		p.expect(":", "and a type after the parameter name")
	}
	p.parameterType(param)
	if style != typeParam && style != closureParam && p.acceptEquals() {
		param.Default = p.expr()
	}
	param.Span = p.from(start)
	return param
}

func (p *parser) atParameterNames() bool {
	next := p.peek()
	return p.tok.isWord() && (next.Text == ":" || next.isWord() && p.after(next).Text == ":")
}

func (p *parser) parameterName() Ident {
	if p.at("inout") {
		p.fail(p.tokenSpan(), "'inout' goes after the colon, before the type")
	}
	if !p.tok.isWord() {
		p.expected("parameter name")
	}
	return p.word()
}

func (p *parser) parameterNames(param *Param, style paramStyle) {
	first := p.parameterName()
	param.Name = first
	two := p.tok.isWord()
	if two {
		param.Name = p.parameterName()
	}
	switch {
	case style == functionParam || style == payloadParam || style == subscriptParam && two:
		param.Label = first.Name
	case first.Name != "" && (two || style == typeParam):
		owner := map[paramStyle]string{operatorParam: "operators", closureParam: "closures", typeParam: "function types"}
		p.mendf(first.Span, "%s cannot have argument labels; use '_' before '%s'", owner[style], param.Name.Name)
	}
}

func (p *parser) parameterType(param *Param) {
	param.Attributes = append(param.Attributes, p.attributes()...)
	if specifier, ok := specifiers[p.tok.Text]; ok && (p.at("inout") || p.atTypePrefix(p.tok.Text)) {
		param.Specifier = specifier
		p.next()
		param.Attributes = append(param.Attributes, p.attributes()...)
	}
	if p.at(",") || p.at(")") {
		p.errorf(p.tokenSpan(), "expected parameter type")
		param.Type = &BadType{p.tokenSpan()}
		return
	}
	var onType Attributes
	for _, a := range param.Attributes {
		if a.Name == "convention" || a.Name == "Sendable" {
			onType = append(onType, a)
		}
	}
	param.Type = p.attributedType(onType)
	param.Variadic = p.accept("...")
}
