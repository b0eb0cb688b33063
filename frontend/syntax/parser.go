package syntax

import (
	"unicode/utf8"

	"swc/internal/diag"
	"swc/internal/source"
)

const (
	maxNesting = 1000 // bounds the depth of the tree, so that no later stage runs out of stack
	maxChain   = 1000 // bounds a run of operators or suffixes, which becomes as deep a tree
	maxErrors  = 100  // after that many the file is probably not Swift
)

// Config says how to read a file.
type Config struct {
	Defines  []string // the names given with -D
	Modules  []string // the modules for which canImport is true
	Mode     string   // the language mode, as -swift-version takes it; "" is 5
	Features []string // those for which hasFeature is true
	// OnDemand is set for code that matters only where a program uses it. Its bodies are parsed on first use, and their
	// errors go to this list. A declaration that needs an unsupported feature is left out.
	OnDemand *diag.List
}

// ParseFile parses a file. After an error the tree lacks the statements that were faulty.
func ParseFile(file *source.File, cfg Config, diags *diag.List) *File {
	p := newParser(file, cfg, diags)
	tree := &File{Span: Span{file.Base, file.Pos(len(file.Text))}, Source: file}
	p.whole(func() { tree.Stmts = append(tree.Stmts, p.statements(fileScope)...) })
	tree.Omitted, tree.Inactive = p.omitted, p.inactive
	return tree
}

// ParseMembers parses a file that holds the members of a type, without braces around them.
func ParseMembers(file *source.File, cfg Config, diags *diag.List) []Decl {
	p := newParser(file, cfg, diags)
	var members []Decl
	p.whole(func() { members = append(members, p.members(anyTypeScope)...) })
	return members
}

// ParseType parses a file that holds one type. The result is nil after an error.
func ParseType(file *source.File, diags *diag.List) TypeExpr {
	p := newParser(file, Config{}, diags)
	var written TypeExpr
	p.whole(func() {
		if p.prevEnd == 0 {
			p.completes(func() { written = p.typeExpr() })
		}
	})
	return written
}

// cursor is a place in the token stream. Saving and restoring one is how the parser backtracks.
type cursor struct {
	tok        Token
	prevEnd    int // where the token before tok ends
	conditions int // how many #if blocks are open
}

// context is what the enclosing constructs mean for the text at hand.
type context struct {
	nesting     int
	inCondition bool         // a brace may start the body of a statement
	inPattern   bool         // `let`, `var` and `is` can start an operand, and `=` ends it
	inCoroutine bool         // `yield` starts a statement
	closure     *ClosureExpr // the owner of $0
}

type parser struct {
	cursor
	context
	lexer     Lexer
	file      *source.File
	cfg       Config
	diags     *diag.List
	muted     bool // set while speculating, and after giving up on the file
	refused   bool // the file is past a limit
	lastError source.Pos
	errors    int
	lacking   string // the feature for which the item at hand is being left out
	omitted   map[string]string
	inactive  map[string]bool
}

func newParser(file *source.File, cfg Config, diags *diag.List) *parser {
	return &parser{lexer: Lexer(file.Text), file: file, cfg: cfg, diags: diags}
}

// whole runs parseList over the file, resuming after each token that it cannot use.
func (p *parser) whole(parseList func()) {
	if text := p.file.Text; !utf8.ValidString(text) {
		valid := 0
		for r, size := utf8.DecodeRuneInString(text); r != utf8.RuneError || size > 1; {
			valid += size
			r, size = utf8.DecodeRuneInString(text[valid:])
		}
		p.errorf(p.spanOf(valid, valid+1), "invalid UTF-8; save the file in that encoding")
		return
	}
	p.seek(0)
	for parseList(); p.tok.Kind != TokenEOF; parseList() {
		p.errorf(p.tokenSpan(), "extraneous '%s' at top level", p.tok.Text)
		p.next()
	}
	if p.conditions > 0 {
		p.errorf(p.tokenSpan(), "the file ends inside an '#if', which needs its '#endif'")
	}
}

// seek makes the first token at or after offset the current one.
func (p *parser) seek(offset int) {
	p.prevEnd = offset
	if p.tok = p.lexer.Scan(offset); p.tok.Kind == TokenPound {
		p.directives()
	}
}

// next consumes the current token and returns it.
func (p *parser) next() Token {
	t := p.tok
	p.seek(t.End())
	return t
}

func (p *parser) after(t Token) Token { return p.lexer.Scan(t.End()) }

func (p *parser) peek() Token { return p.after(p.tok) }

func (p *parser) at(text string) bool { return p.tok.Text == text }

// atSameLine reports whether the current token is text and continues the line.
func (p *parser) atSameLine(text string) bool { return p.at(text) && !p.tok.LineStart }

// attached reports whether no space comes before the current token.
func (p *parser) attached() bool { return p.tok.Offset == p.prevEnd }

func (p *parser) accept(text string) bool {
	if !p.at(text) {
		return false
	}
	p.next()
	return true
}

// acceptChar consumes c from the front of an operator, as the first `>` of `>>`.
func (p *parser) acceptChar(c byte) bool {
	if !p.tok.startsWith(c) {
		return false
	}
	p.seek(p.tok.Offset + 1)
	return true
}

func (p *parser) acceptSuffix(mark string) bool { return p.tok.leftBound && p.accept(mark) }

// expect consumes text or fails; where completes the message, as in "after 'guard' condition".
func (p *parser) expect(text, where string) {
	if !p.accept(text) {
		p.expected("'" + text + "' " + where)
	}
}

// acceptEquals consumes the `=` of an assignment or an initial value.
func (p *parser) acceptEquals() bool {
	if p.at("=") && !p.tok.isInfix() {
		p.errorf(p.tokenSpan(), "'=' needs a space on both sides, or on neither")
	}
	return p.accept("=")
}

func (p *parser) spanOf(start, end int) Span { return Span{p.file.Pos(start), p.file.Pos(end)} }

func (p *parser) tokenSpan() Span { return p.spanOf(p.tok.Offset, p.tok.End()) }

// pos returns the start of the current token.
func (p *parser) pos() source.Pos { return p.file.Pos(p.tok.Offset) }

// from returns the span from start through the last token consumed.
func (p *parser) from(start source.Pos) Span { return Span{start, max(start, p.file.Pos(p.prevEnd))} }

// word consumes the current token as a name.
func (p *parser) word() Ident {
	span := p.tokenSpan()
	return Ident{span, p.next().name()}
}

// identifier consumes a name that is not a reserved word.
func (p *parser) identifier(what string) Ident {
	if p.tok.Kind == TokenKeyword && !p.tok.LineStart {
		p.fail(p.tokenSpan(), "'%s' is a keyword; put it in backticks to use it as a name", p.tok.Text)
	}
	if p.tok.Kind != TokenIdentifier {
		p.expected(what)
	}
	return p.word()
}

// label consumes `name:` if it is there.
func (p *parser) label() (label Ident) {
	if p.tok.isWord() && p.peek().Text == ":" {
		label = p.word()
		p.next()
	}
	return label
}

// distinctLabels checks the labels of a tuple.
func distinctLabels[T any](p *parser, elements []T, labelOf func(T) Ident) {
	seen := map[string]bool{}
	for _, element := range elements {
		label := labelOf(element)
		if label.Name != "" && seen[label.Name] {
			p.mendf(label.Span, "two elements of this tuple have the same label")
		}
		seen[label.Name] = true
	}
}

// list parses `element, element` from the opening bracket at hand through its closing one.
func (p *parser) list(what string, trailingComma bool, element func()) {
	closing := string(closerOf(p.next().Text[0]))
	for !p.accept(closing) {
		if p.tok.afterDirective {
			p.fail(p.tokenSpan(), "conditional compilation is not allowed inside %s", what)
		}
		element()
		switch comma := p.tokenSpan(); {
		case p.accept(","):
			if p.at(closing) && !trailingComma {
				p.errorf(comma, "unexpected ',' separator")
			}
		case p.at(closing):
		case p.tok.LineStart && closing == "]" && !p.tok.isWord() && !p.atListEnd() && p.tok.Kind != TokenInvalid:
			p.fail(p.tokenSpan(), "expected ',' separator before this")
		case p.tok.LineStart || p.tok.Kind == TokenPunct || p.tok.Kind == TokenEOF:
			p.expected("'" + closing + "' in " + what)
		default:
			p.expected("',' separator")
		}
	}
}

// commaSeparated parses one or more elements with commas between them.
func commaSeparated[T any](p *parser, element func() T) []T {
	elements := []T{element()}
	for p.accept(",") {
		elements = append(elements, element())
	}
	return elements
}

// enter goes one level deeper and returns the context to restore on leaving.
func (p *parser) enter() context {
	outer := p.context
	if p.nesting++; p.nesting > maxNesting {
		p.refuse("code is nested more than %d levels deep", maxNesting)
	}
	return outer
}

// extendChain counts one more operator or suffix of a run.
func (p *parser) extendChain(length int) {
	if length > maxChain {
		p.refuse("more than %d operators, members or calls follow one another; split them into statements", maxChain)
	}
}

// refuse gives up on the file. A speculation that meets a limit ends here too, or each token would start another.
func (p *parser) refuse(format string, limit int) {
	p.muted = p.refused
	p.errorf(p.tokenSpan(), format, limit)
	p.muted, p.refused = true, true
	panic(bailout{})
}

func (p *parser) leave(outer context) { p.context = outer }
