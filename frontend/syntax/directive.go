package syntax

import (
	"slices"
	"strconv"
	"strings"
)

// Directives are resolved in the token stream, so the grammar never sees one, wherever it stands.

var (
	languageVersions = map[string][]int{"4": {4, 1, 50}, "4.2": {4, 2, 0}, "": {5, 10, 0}, "5": {5, 10, 0}, "6": compilerVersion}
	compilerVersion  = []int{6, 0, 3}

	// platform maps each platform condition to the one argument that makes it true.
	platform = map[string]string{
		"os": "Linux", "arch": "x86_64", "_endian": "little", "_pointerBitWidth": "_64", "_runtime": "_Native",
		"targetEnvironment": "", "hasAttribute": "",
	}
)

// directives consumes the directives at hand, and the text that they exclude.
func (p *parser) directives() {
	prevEnd := p.prevEnd
	for p.directive() {
		p.tok.afterDirective = true
	}
	p.prevEnd = prevEnd
}

func (p *parser) directive() bool {
	switch p.tok.Text {
	case "#if":
		p.conditions++
		for !p.at("#endif") && p.tok.Kind != TokenEOF && !p.clauseHolds() {
			p.skipClause()
		}
	case "#elseif", "#else", "#endif":
		if p.conditions == 0 {
			p.errorf(p.tokenSpan(), "'%s' without '#if'", p.tok.Text)
			p.step()
			break
		}
		for !p.at("#endif") && p.tok.Kind != TokenEOF {
			p.step()
			p.skipClause()
		}
		if p.stepOver("#endif") {
			p.conditions--
		}
	case "#warning", "#error":
		p.completes(p.messageDirective)
	default:
		return false
	}
	return true
}

// step is next without directive processing.
func (p *parser) step() Token {
	t := p.tok
	p.prevEnd, p.tok = t.End(), p.peek()
	return t
}

func (p *parser) stepOver(text string) bool { return p.at(text) && p.step().Text == text }

func (p *parser) mustStepOver(text string) {
	if !p.stepOver(text) {
		p.expected("'" + text + "' in directive")
	}
}

// skipClause moves to the #elseif, #else or #endif that ends the clause at hand.
func (p *parser) skipClause() {
	for depth := 0; p.tok.Kind != TokenEOF; p.step() {
		switch {
		case p.at("#if"):
			depth++
		case depth == 0 && (p.at("#elseif") || p.at("#else") || p.at("#endif")):
			return
		case p.at("#endif"):
			depth--
		case p.tok.isWord() && p.cfg.OnDemand == nil:
			if p.inactive == nil {
				p.inactive = map[string]bool{}
			}
			p.inactive[p.tok.name()] = true
		}
	}
}

// clauseHolds consumes `#else`, or `#if` or `#elseif` with its condition.
func (p *parser) clauseHolds() (holds bool) {
	if p.step().Text == "#else" {
		return true
	}
	p.completes(func() { holds = p.disjunction(true) })
	return holds
}

// disjunction evaluates a condition. Where the result no longer matters, the condition may be one
// that only a later compiler knows, as in `compiler(>=7) && new(x)`.
func (p *parser) disjunction(matters bool) bool {
	holds := p.conjunction(matters)
	for p.stepOver("||") {
		holds = p.conjunction(matters && !holds) || holds
	}
	return holds
}

func (p *parser) conjunction(matters bool) bool {
	holds := p.buildCondition(matters)
	for p.stepOver("&&") {
		holds = p.buildCondition(matters && holds) && holds
	}
	return holds
}

func (p *parser) buildCondition(matters bool) bool {
	defer p.leave(p.enter())
	switch {
	case p.stepOver("!"):
		return !p.buildCondition(matters)
	case p.stepOver("("):
		holds := p.disjunction(matters)
		p.mustStepOver(")")
		return holds
	case !p.tok.isWord():
		p.expected("a condition in directive")
	}
	at, name := p.tokenSpan(), p.step().Text
	if !p.atSameLine("(") {
		return name == "true" || slices.Contains(p.cfg.Defines, name)
	}
	var argument string
	for p.step(); !p.at(")") && !p.tok.LineStart && p.tok.Kind != TokenEOF; {
		argument += p.step().Text
	}
	p.mustStepOver(")")
	switch name {
	case "swift":
		return p.versionHolds(at, languageVersions[p.cfg.Mode], argument)
	case "compiler":
		return p.versionHolds(at, compilerVersion, argument)
	case "hasFeature":
		return slices.Contains(p.cfg.Features, argument)
	case "canImport":
		return slices.Contains(p.cfg.Modules, argument)
	}
	value, known := platform[name]
	if !known && matters {
		p.fail(at, "unknown platform condition '%s'", name)
	}
	return value == argument
}

// versionHolds evaluates a test such as ">=5.9".
func (p *parser) versionHolds(at Span, version []int, test string) bool {
	number, atLeast := strings.CutPrefix(test, ">=")
	number, below := strings.CutPrefix(number, "<")
	var bound []int
	for part := range strings.SplitSeq(number, ".") {
		n, err := strconv.Atoi(part)
		if err != nil || atLeast == below {
			p.fail(at, "expected '>=' or '<' and a version number")
		}
		bound = append(bound, n)
	}
	return slices.Compare(version, bound) >= 0 == atLeast
}

func (p *parser) messageDirective() {
	isError := p.step().Text == "#error"
	p.mustStepOver("(")
	if p.tok.Kind != TokenString {
		p.expected("a string literal in directive")
	}
	message, ok := p.decodeString(p.step()).(*StringLiteral)
	p.mustStepOver(")")
	switch {
	case !ok:
		p.errorf(p.spanOf(p.prevEnd-1, p.prevEnd), "string interpolation is not allowed in a directive")
	case isError:
		p.errorf(message.Span, "%s", message.Value)
	case !p.muted:
		p.diags.Warnf(message.Range(), "%s", message.Value)
	}
}
