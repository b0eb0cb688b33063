package syntax

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

func (p *parser) number() Expr {
	span, t := p.tokenSpan(), p.next()
	text := strings.ReplaceAll(t.Text, "_", "")
	if t.Kind == TokenFloat {
		return &FloatLiteral{span, text}
	}
	// Leading zeros do not make a number octal.
	for len(text) > 1 && text[0] == '0' && digitValue(text[1]) < 10 {
		text = text[1:]
	}
	return &IntLiteral{span, text}
}

// stringDecoder splits one string literal into segments.
type stringDecoder struct {
	*parser
	delimiters
	indent    string // of the closing delimiter of a multi-line literal
	end       int    // of the content
	text      []byte // decoded since textStart
	textStart int
	segments  []*Segment
}

// decodeString returns the StringLiteral or InterpolatedString for a token.
func (p *parser) decodeString(t Token) Expr {
	span := p.spanOf(t.Offset, t.End())
	d := stringDecoder{parser: p, delimiters: p.lexer.delimitersAt(t.Offset)}
	i := t.Offset + d.size()
	d.end = t.End() - d.size()
	if d.multiline {
		i = d.trimDelimiterLines(i)
	}
	for d.textStart = i; i < d.end; {
		switch c := p.lexer[i]; {
		case c == '\n' || c == '\r':
			d.text = append(d.text, '\n')
			i = d.nextLine(i)
		case c == '\\' && p.lexer.has(i+1, d.hashes):
			i = d.escape(i)
		default:
			d.text = append(d.text, c)
			i++
		}
	}
	if d.segments == nil {
		return &StringLiteral{span, string(d.text)}
	}
	d.flush(d.end)
	return &InterpolatedString{span, d.segments}
}

// trimDelimiterLines drops the first and last line of a multi-line literal, and returns where its content starts.
func (d *stringDecoder) trimDelimiterLines(start int) int {
	content := string(d.lexer[start:d.end])
	first := start + len(content) - len(strings.TrimLeft(content, " \t"))
	if d.lexer.lineEnd(first) != first {
		d.fail(d.spanOf(first, first+1), "the text of a multi-line string starts on the line after its quotes")
	}
	lastBreak := strings.LastIndexAny(content, "\r\n")
	if d.indent = content[lastBreak+1:]; strings.Trim(d.indent, " \t") != "" {
		d.fail(d.spanOf(d.end, d.end+d.size()), "the quotes that close a multi-line string need a line of their own")
	}
	if d.end = start + lastBreak; d.lexer.has(d.end-1, "\r\n") {
		d.end--
	}
	return d.nextLine(first)
}

// nextLine skips the line break at i and the indentation after it.
func (d *stringDecoder) nextLine(i int) int {
	if d.lexer.has(i, "\r\n") {
		i++
	}
	i++
	if d.lexer.has(i, d.indent) {
		return i + len(d.indent)
	}
	if end := d.lexer.lineEnd(i); strings.HasPrefix(d.indent, string(d.lexer[i:end])) {
		return end
	}
	d.mendf(d.spanOf(i, i+1), "this line is indented less than the quotes that close its string")
	return i
}

// escape decodes the escape sequence at start and returns its end.
func (d *stringDecoder) escape(start int) int {
	i := start + 1 + len(d.hashes)
	c := d.lexer[i]
	if simple := strings.IndexByte(`0\tnr"'`, c); simple >= 0 {
		d.text = append(d.text, "\x00\\\t\n\r\"'"[simple])
		return i + 1
	}
	switch c {
	case '(':
		return d.interpolation(start, i)
	case 'u':
		return d.unicodeEscape(start, i+1)
	}
	if end := d.lexer.lineEnd(i); d.multiline && strings.Trim(string(d.lexer[i:end]), " \t") == "" {
		if end == d.end {
			d.errorf(d.spanOf(start, i), "the last line of a multi-line string cannot end in a backslash")
		}
		return d.nextLine(end)
	}
	d.mendf(d.spanOf(start, i+1), "this is no escape sequence; write two backslashes for one")
	return i
}

func (d *stringDecoder) unicodeEscape(start, brace int) int {
	end := brace + 1
	for digitValue(d.lexer.at(end)) < 16 {
		end++
	}
	if count := end - brace - 1; d.lexer.at(brace) != '{' || d.lexer.at(end) != '}' || count < 1 || count > 8 {
		d.errorf(d.spanOf(start, brace), "expected 1 to 8 hexadecimal digits in braces after '\\u'")
		return brace
	}
	value, err := strconv.ParseInt(string(d.lexer[brace+1:end]), 16, 32)
	if err != nil || !utf8.ValidRune(rune(value)) {
		d.mendf(d.spanOf(start, end+1), "invalid unicode scalar")
	}
	d.text = utf8.AppendRune(d.text, rune(value))
	return end + 1
}

func (d *stringDecoder) interpolation(start, paren int) int {
	d.flush(start)
	end, _ := d.lexer.closingEnd(paren, 0, false)
	outer, lexer := d.cursor, d.lexer
	d.lexer = lexer[:end]
	d.seek(paren)
	segment := &Segment{Span: d.spanOf(start, end)}
	d.completes(func() { segment.Args = d.arguments("a string interpolation") })
	d.cursor, d.lexer = outer, lexer
	d.segments, d.textStart = append(d.segments, segment), end
	return end
}

func (d *stringDecoder) flush(end int) {
	if len(d.text) > 0 {
		d.segments = append(d.segments, &Segment{Span: d.spanOf(d.textStart, end), Text: string(d.text)})
		d.text = d.text[:0]
	}
}

var magicLiterals = map[string]MagicKind{
	"#file": MagicFile, "#fileID": MagicFileID, "#filePath": MagicFilePath,
	"#line": MagicLine, "#column": MagicColumn, "#function": MagicFunction,
}

func (p *parser) poundExpr() Expr {
	start := p.pos()
	if kind, ok := magicLiterals[p.tok.Text]; ok {
		p.next()
		if kind == MagicFile && (p.cfg.Mode == "6" || slices.Contains(p.cfg.Features, "ConciseMagicFile")) {
			kind = MagicFileID
		}
		return &MagicLiteral{p.from(start), kind}
	}
	if !p.at("#available") && !p.at("#unavailable") {
		p.unsupported("macros and directives such as '" + p.tok.Text + "'")
	}
	// Linux is only ever matched by the `*` of an availability list.
	available := p.next().Text == "#available"
	if p.at("(") && p.peek().Text == ")" {
		p.fail(p.tokenSpan(), "expected platform name")
	}
	p.skipParentheses()
	return &BoolLiteral{p.from(start), available}
}

func (p *parser) skipParentheses() {
	if !p.at("(") {
		p.expected("'('")
	}
	end, ok := p.lexer.closingEnd(p.tok.Offset, 0, false)
	if !ok {
		p.fail(p.tokenSpan(), "expected ')' to match this '('")
	}
	p.seek(end)
}

func (p *parser) collectionLiteral() Expr {
	start := p.pos()
	if colon := p.peek(); colon.Text == ":" {
		p.seek(colon.End())
		p.expect("]", "in an empty dictionary literal")
		return &DictionaryLiteral{Span: p.from(start)}
	}
	defer p.leave(p.context)
	p.inCondition, p.inPattern = false, false
	var elements, values []Expr
	p.list("a collection literal", true, func() {
		elements = append(elements, p.expr())
		if values != nil || len(elements) == 1 && p.at(":") {
			p.expect(":", "in a dictionary literal")
			values = append(values, p.expr())
		}
	})
	if values != nil {
		return &DictionaryLiteral{p.from(start), elements, values}
	}
	return &ArrayLiteral{p.from(start), elements}
}
