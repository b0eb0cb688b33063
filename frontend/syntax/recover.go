package syntax

import (
	"strings"
)

// bailout is the panic that abandons a faulty statement or a failed speculation.
type bailout struct{}

func (p *parser) errorf(at Span, format string, args ...any) { p.report(at, false, format, args...) }

// mendf reports a mistake that leaves no doubt about what the tree should be.
func (p *parser) mendf(at Span, format string, args ...any) { p.report(at, true, format, args...) }

func (p *parser) report(at Span, mended bool, format string, args ...any) {
	if p.muted || at.Start == p.lastError {
		return
	}
	p.lastError = at.Start
	d := p.diags.Errorf(at.Range(), format, args...)
	if p.errors++; p.errors == maxErrors {
		d.Notef(at.Range(), "too many errors; the rest of the file is not read")
		p.muted = true
	}
	d.Mended = mended && !p.muted
}

// fail reports an error and abandons the statement.
func (p *parser) fail(at Span, format string, args ...any) {
	p.errorf(at, format, args...)
	panic(bailout{})
}

// expected fails because the current token is not what the grammar needs.
func (p *parser) expected(what string) {
	switch {
	case p.tok.Kind == TokenInvalid:
		p.fail(p.tokenSpan(), "%s", p.tok.Problem())
	case p.tok.LineStart && p.prevEnd > 0:
		p.fail(p.spanOf(p.prevEnd, p.prevEnd), "expected %s", what)
	}
	p.fail(p.tokenSpan(), "expected %s", what)
}

// unsupported fails at valid Swift that swc cannot compile; features is a plural noun.
func (p *parser) unsupported(features string) {
	if p.cfg.OnDemand != nil && !p.muted {
		p.lacking = features
		panic(bailout{})
	}
	p.fail(p.tokenSpan(), "%s are not supported yet", features)
}

// omit records the name of the declaration at start, which is left out.
func (p *parser) omit(start Token) {
	t := start
	for t.Kind != TokenEOF && declKeywords[t.Text].scopes == 0 && p.unsupportedDecl(t) == "" {
		t = p.after(t)
	}
	if p.omitted == nil {
		p.omitted = map[string]string{}
	}
	p.omitted[p.after(t).name()], p.lacking = p.lacking, ""
}

// completes runs parse and reports whether it got to its end without bailing out.
func (p *parser) completes(parse func()) (ok bool) {
	outer, lexer := p.context, p.lexer
	defer func() {
		if r := recover(); r != nil {
			if r != (bailout{}) {
				panic(r)
			}
			p.context, p.lexer = outer, lexer
		}
	}()
	parse()
	return true
}

// lookahead reports whether the text at hand matches, and consumes nothing.
func (p *parser) lookahead(matches func() bool) (ok bool) {
	start, muted := p.cursor, p.muted
	p.muted = true
	p.completes(func() { ok = matches() })
	if p.refused {
		panic(bailout{})
	}
	p.cursor, p.muted = start, muted
	return ok
}

// item parses one statement or member. If that fails, it skips to the start of the next.
func (p *parser) item(what string, parse func()) {
	start := p.cursor
	if !p.completes(parse) {
		if p.lacking != "" && what == "statements" && p.nesting > 0 {
			panic(bailout{}) // only a whole declaration can be left out
		} else if p.lacking != "" {
			p.omit(start.tok)
		}
		p.skipItem(start)
		return
	}
	if p.accept(";") || p.tok.LineStart || p.atListEnd() || p.atCaseLabel() && what == "statements" {
		return
	}
	if p.tok.Kind == TokenInvalid {
		p.errorf(p.tokenSpan(), "%s", p.tok.Problem())
	} else {
		p.reportRunOn(what, start.tok)
	}
	p.skipItem(start)
}

func (p *parser) atListEnd() bool { return p.at("}") || p.tok.Kind == TokenEOF }

// skipItem moves past the faulty item that began at start: to the first line after the error that
// is outside the item's brackets and does not continue it, or to the brace that closes the list.
func (p *parser) skipItem(start cursor) {
	if p.muted {
		p.seek(len(p.lexer))
		return
	}
	failure := max(p.tok.Offset, start.tok.End())
	p.cursor = start
	braces, brackets := 0, 0
	for ; p.tok.Kind != TokenEOF; p.next() {
		if p.tok.Offset >= failure && braces == 0 && p.tok.LineStart &&
			(p.atStatementKeyword() || p.atDecl() || brackets <= 0 && p.mayStartItem()) {
			return
		}
		switch {
		case p.at("{"):
			braces++
		case p.at("}") && braces == 0:
			return
		case p.at("}"):
			braces--
		case braces == 0 && (p.at("(") || p.at("[")):
			brackets++
		case braces == 0 && (p.at(")") || p.at("]")):
			brackets--
		}
	}
}

func (p *parser) mayStartItem() bool {
	return p.tok.Kind == TokenInvalid ||
		p.tok.isWord() && !strings.Contains(" else catch where as is in throws ", " "+p.tok.Text+" ")
}
