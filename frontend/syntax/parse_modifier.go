package syntax

import "slices"

var modifierWords = map[string]Modifiers{
	"static": ModStatic, "class": ModClass, "final": ModFinal, "override": ModOverride, "required": ModRequired,
	"convenience": ModConvenience, "mutating": ModMutating, "nonmutating": ModNonmutating,
	"consuming": ModConsuming, "__consuming": ModConsuming, "borrowing": ModBorrowing, "lazy": ModLazy,
	"weak": ModWeak, "unowned": ModUnowned, "indirect": ModIndirect, "prefix": ModPrefix, "postfix": ModPostfix,
	"infix": ModInfix, "dynamic": ModDynamic, "optional": ModOptional, "nonisolated": ModNonisolated,
}

var accessWords = map[string]Access{
	"private": AccessPrivate, "fileprivate": AccessFilePrivate, "internal": AccessInternal,
	"package": AccessPackage, "public": AccessPublic, "open": AccessOpen,
}

var (
	// bareAttributes take no arguments, so a parenthesis after one starts a type.
	bareAttributes = []string{"escaping", "autoclosure", "Sendable", "MainActor"}
	// opaqueAttributes have arguments that are not expressions.
	opaqueAttributes = []string{"available", "backDeployed", "objc", "_specialize", "_implements", "attached", "freestanding"}
)

func (p *parser) attributes() (list Attributes) {
	for p.at("@") {
		start := p.pos()
		p.next()
		a := &Attribute{}
		for more := true; more; more = p.attached() && p.accept(".") {
			if !p.tok.isWord() {
				p.expected("an attribute name")
			}
			name := p.word()
			args := p.attachedGenericArguments()
			a.Name, a.Type = name.Name, &NamedType{p.from(start + 1), a.Type, name, args}
		}
		if a.Name == "_functionBuilder" {
			a.Name = "resultBuilder"
		}
		a.HasArgs = p.at("(") && (p.attached() || slices.Contains(opaqueAttributes, a.Name) || a.Name == "inline") && !slices.Contains(bareAttributes, a.Name)
		// Looking ahead skips the arguments, or closures nested in them would take exponential time.
		if a.HasArgs && (p.muted || slices.Contains(opaqueAttributes, a.Name)) {
			p.skipParentheses()
		} else if a.HasArgs {
			a.Args = p.arguments("an attribute")
		}
		a.Span = p.from(start)
		list = append(list, a)
	}
	return list
}

func isModifierWord(word string) bool { return modifierWords[word] != 0 || accessWords[word] != 0 }

func (p *parser) atModifier() bool {
	if p.at("class") {
		// `class final func` has two modifiers, and `class final {` declares a class.
		next := p.peek()
		return next.Kind == TokenKeyword || isModifierWord(next.Text) && p.after(next).isWord()
	}
	return isModifierWord(p.tok.Text)
}

// modifier consumes a modifier other than an access level.
func (p *parser) modifier() Modifiers {
	m := modifierWords[p.next().Text]
	if m.Has(ModUnowned|ModNonisolated) && p.accept("(") {
		if p.identifier("'safe' or 'unsafe'").Name == "unsafe" && m == ModUnowned {
			m |= ModUnownedUnsafe
		}
		p.expect(")", "in a modifier")
	}
	return m
}

// declHead parses attributes and modifiers. The Span is left for the caller to end.
func (p *parser) declHead() DeclHead {
	h := DeclHead{Span: Span{Start: p.pos()}}
	for h.Attributes = p.attributes(); p.atModifier(); h.Attributes = append(h.Attributes, p.attributes()...) {
		at, repeated := p.tokenSpan(), false
		if access := accessWords[p.tok.Text]; access != AccessDefault {
			level := &h.Access
			if p.next(); p.accept("(") {
				p.expect("set", "in an access modifier")
				p.expect(")", "in an access modifier")
				level = &h.SetterAccess
			}
			repeated, *level = *level != AccessDefault, access
		} else {
			m := p.modifier()
			repeated, h.Modifiers = h.Modifiers.Has(m), h.Modifiers|m
		}
		if repeated {
			p.mendf(at, "duplicate modifier")
		}
	}
	return h
}
