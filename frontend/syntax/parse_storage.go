package syntax

import "slices"

func (p *parser) varDecl(isLet bool) Decl {
	d := &VarDecl{IsLet: isLet, Bindings: commaSeparated(p, func() *Binding { return p.binding(isLet) })}
	// In `var a, b: Int` the type is for both.
	for i := len(d.Bindings) - 2; i >= 0; i-- {
		if b, next := d.Bindings[i], d.Bindings[i+1]; b.Type == nil && b.Init == nil && next.Init == nil {
			b.Type = next.Type
		}
	}
	return d
}

func (p *parser) binding(isLet bool) *Binding {
	start := p.pos()
	b := &Binding{Pattern: p.bindingPattern(isLet), Type: p.annotation()}
	if p.acceptEquals() {
		b.Init = p.expr()
	}
	if p.at("{") && (b.Init == nil || p.atObservers()) {
		if isLet {
			p.errorf(p.tokenSpan(), "'let' declarations cannot have accessors or observers")
		}
		b.Accessors = p.accessors()
	}
	b.Span = p.from(start)
	return b
}

// firstAccessor returns the kind of the accessor that the brace at hand starts with, if it does.
func (p *parser) firstAccessor() (kind AccessorKind, ok bool) {
	if first := p.peek().Text; first != "@" && !isModifierWord(first) && !slices.Contains(accessorNames[:], first) {
		return 0, false
	}
	ok = p.lookahead(func() bool {
		p.next()
		p.declHead()
		index := slices.Index(accessorNames[:], p.next().Text)
		kind = AccessorKind(index)
		if p.at("(") {
			p.skipParentheses()
			return index >= 0 && p.at("{")
		}
		return index >= 0 && (p.at("{") || p.at("}") || p.at("@") || p.at(";") || p.tok.isWord())
	})
	return kind, ok
}

// atObservers tells the observers after an initial value from a trailing closure.
func (p *parser) atObservers() bool {
	kind, ok := p.firstAccessor()
	return ok && (kind == AccessorWillSet || kind == AccessorDidSet)
}

func (p *parser) accessors() (list Accessors) {
	if _, ok := p.firstAccessor(); !ok {
		body := p.body(false)
		return Accessors{{DeclHead: DeclHead{Span: body.Span}, Kind: AccessorGet, Body: body}}
	}
	for p.next(); !p.accept("}"); p.accept(";") {
		a := p.accessor()
		if list.Find(a.Kind) != nil {
			p.errorf(a.Span, "'%s' is already defined", a.Kind)
		}
		list = append(list, a)
	}
	return list
}

func (p *parser) accessor() *Accessor {
	a := &Accessor{DeclHead: p.declHead()}
	index := slices.Index(accessorNames[:], p.tok.Text)
	if index < 0 {
		p.expected("'get', 'set', 'willSet' or 'didSet' to start an accessor")
	}
	a.Kind = AccessorKind(index)
	if p.next(); p.accept("(") {
		a.Param = p.parameterName()
		p.expect(")", "after the accessor's parameter")
	}
	a.Effects = p.effects()
	a.Body = p.optionalBody(a.Kind == AccessorRead || a.Kind == AccessorModify)
	a.Span = p.from(a.Start)
	return a
}
