package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"swc/internal/source"
)

// Lexer is source text that can be read as tokens. It has no state: a token depends only on the
// offset it is read from, so looking ahead and going back cost nothing to set up.
type Lexer string

// noBreakSpace comes with code that is pasted from a web page, and counts as white space.
const noBreakSpace = "\u00A0"

// at returns the byte at i, or 0 outside the text.
func (l Lexer) at(i int) byte {
	if uint(i) < uint(len(l)) {
		return l[i]
	}
	return 0
}

func (l Lexer) has(i int, prefix string) bool {
	return i <= len(l) && strings.HasPrefix(string(l[i:]), prefix)
}

// Scan returns the first token at or after offset.
func (l Lexer) Scan(offset int) Token {
	start, lineStart := l.skipTrivia(offset)
	t := Token{Offset: start, LineStart: lineStart}
	if start < len(l) {
		t.Text = string(l[start:l.classify(&t)])
	}
	if t.Kind == TokenIdentifier && isKeyword(t.Text) {
		t.Kind = TokenKeyword
	}
	return t
}

// skipTrivia skips white space and comments. It stops at a comment that never ends.
func (l Lexer) skipTrivia(i int) (next int, lineStart bool) {
	if i == 0 {
		lineStart = true
		if l.has(0, source.ByteOrderMark) {
			i = len(source.ByteOrderMark)
		}
		if l.has(i, "#!") {
			i = l.lineEnd(i)
		}
	}
	for i < len(l) {
		switch c := l[i]; {
		case c == ' ' || c == '\t' || c == '\v' || c == '\f':
			i++
		case c == '\n' || c == '\r':
			i, lineStart = i+1, true
		case c == '/' && l.at(i+1) == '/':
			i = l.lineEnd(i)
		case c == '/' && l.at(i+1) == '*':
			end, ok := l.commentEnd(i)
			if !ok {
				return i, lineStart
			}
			i, lineStart = end, lineStart || strings.ContainsAny(string(l[i:end]), "\r\n")
		case c == noBreakSpace[0] && l.has(i, noBreakSpace):
			i += len(noBreakSpace)
		default:
			return i, lineStart
		}
	}
	return i, lineStart
}

func (l Lexer) lineEnd(i int) int {
	for i < len(l) && l[i] != '\n' && l[i] != '\r' {
		i++
	}
	return i
}

// commentEnd returns the end of the block comment at i. Block comments nest.
func (l Lexer) commentEnd(i int) (int, bool) {
	for depth := 0; i < len(l); i++ {
		if l.has(i, "/*") {
			depth, i = depth+1, i+1
		} else if l.has(i, "*/") {
			if depth, i = depth-1, i+1; depth == 0 {
				return i + 1, true
			}
		}
	}
	return len(l), false
}

// classify sets the kind of the token that starts at t.Offset and returns its end.
func (l Lexer) classify(t *Token) int {
	i := t.Offset
	switch c := l[i]; c {
	case '(', ')', '[', ']', '{', '}', ',', ':', ';', '@', '\\':
		t.Kind = TokenPunct
		return i + 1
	case '"', '#':
		return l.stringOrPound(t)
	case '\'':
		if n := strings.IndexByte(string(l[i+1:l.lineEnd(i)]), '\''); n >= 0 {
			return t.invalid(singleQuoted, i+n+2)
		}
	case '`':
		if end := l.wordEnd(i + 1); end > i+1 && l.at(end) == '`' {
			t.Kind = TokenIdentifier
			return end + 1
		}
	case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9':
		return l.number(t)
	}
	r, size := utf8.DecodeRuneInString(string(l[i:]))
	switch {
	case isWordRune(r):
		t.Kind = TokenIdentifier
		return l.wordEnd(i)
	case l.has(i, "/*"):
		return t.invalid(unterminatedComment, len(l))
	case r == '.' || isOperatorRune(r):
		return l.operator(t)
	}
	return t.invalid(strayCharacter, i+size)
}

func (t *Token) invalid(problem lexProblem, end int) int {
	t.Kind, t.problem = TokenInvalid, problem
	return end
}

func (l Lexer) stringOrPound(t *Token) int {
	i := t.Offset
	hashes := l.hashesAt(i)
	switch {
	case l.at(i+hashes) == '"':
		end, ok := l.stringEnd(i, 0)
		if !ok {
			return t.invalid(unterminatedString, end)
		}
		t.Kind = TokenString
		return end
	case l.at(i+hashes) == '/':
		if n := strings.Index(string(l[i+hashes+1:]), "/"+string(l[i:i+hashes])); n >= 0 {
			return t.invalid(regexLiteral, i+n+2*(hashes+1))
		}
		return t.invalid(regexLiteral, len(l))
	case l.wordEnd(i+1) > i+1:
		t.Kind = TokenPound
		return l.wordEnd(i + 1)
	}
	return t.invalid(strayCharacter, i+hashes)
}

func (l Lexer) wordEnd(i int) int {
	for i < len(l) {
		r, size := rune(l[i]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(string(l[i:]))
		}
		if !isWordRune(r) {
			break
		}
		i += size
	}
	return i
}

func (l Lexer) number(t *Token) int {
	i := t.Offset
	t.Kind = TokenInt
	if l.at(i-1) == '.' && l.at(i-2) != '.' {
		return l.digitsEnd(i, 10) // a tuple index: t.0.1 holds no fraction
	}
	base, exponent := 10, byte('e')
	if l[i] == '0' {
		switch l.at(i + 1) {
		case 'x':
			base, exponent, i = 16, 'p', i+2
		case 'o':
			base, i = 8, i+2
		case 'b':
			base, i = 2, i+2
		}
	}
	end := l.digitsEnd(i, base)
	if base >= 10 && end > i {
		fraction := end
		if l.at(end) == '.' && digitValue(l.at(end+1)) < base {
			fraction = l.digitsEnd(end+1, base)
		}
		if scaled := l.exponentEnd(fraction, exponent); scaled > fraction || base == 10 && fraction > end {
			t.Kind, end = TokenFloat, scaled
		}
	}
	if end == i || l.wordEnd(end) > end {
		return t.invalid(malformedNumber, l.wordEnd(end))
	}
	return end
}

func (l Lexer) exponentEnd(i int, letter byte) int {
	digits := i + 1
	if l.at(digits) == '+' || l.at(digits) == '-' {
		digits++
	}
	if end := l.digitsEnd(digits, 10); l.at(i)|0x20 == letter && end > digits {
		return end
	}
	return i
}

func (l Lexer) digitsEnd(start, base int) int {
	i := start
	for digitValue(l.at(i)) < base || l.at(i) == '_' && i > start {
		i++
	}
	return i
}

// digitValue returns the value of a hexadecimal digit, and 16 for any other byte.
func digitValue(c byte) int {
	switch lower := c | 0x20; {
	case '0' <= c && c <= '9':
		return int(c - '0')
	case 'a' <= lower && lower <= 'f':
		return int(lower-'a') + 10
	}
	return 16
}

func (l Lexer) operator(t *Token) int {
	start := t.Offset
	t.Kind = TokenOperator
	t.leftBound = start > 0 && !strings.ContainsRune(" \t\r\n\v\f([{,;:", rune(l[start-1])) &&
		(start < 2 || !l.has(start-2, "*/") && !l.has(start-2, noBreakSpace))
	if t.leftBound && (l[start] == '?' || l[start] == '!') {
		return start + 1
	}
	end := start
	for !l.has(end, "//") && !l.has(end, "/*") {
		r, size := utf8.DecodeRuneInString(string(l[end:]))
		if !isOperatorRune(r) && (r != '.' || l[start] != '.') && !unicode.Is(unicode.Mn, r) {
			break
		}
		end += size
	}
	switch next := l.at(end); {
	case end == start+1 && l[start] == '.':
		t.Kind = TokenPunct
	case next == '.':
		t.rightBound = !t.leftBound
	default:
		// An operator ends before a slash only where a comment starts.
		t.rightBound = !strings.ContainsRune(" \t\r\n\v\f)]},;:/\x00", rune(next)) && !l.has(end, noBreakSpace)
	}
	return end
}

// unicodeOperators holds the characters beyond ASCII that the language reserves for operators.
var unicodeOperators = [][2]rune{
	{0xA1, 0xA7}, {0xA9, 0xA9}, {0xAB, 0xAC}, {0xAE, 0xAE}, {0xB0, 0xB1}, {0xB6, 0xB6}, {0xBB, 0xBB}, {0xBF, 0xBF},
	{0xD7, 0xD7}, {0xF7, 0xF7}, {0x2016, 0x2017}, {0x2020, 0x2027}, {0x2030, 0x203E}, {0x2041, 0x2053},
	{0x2055, 0x205E}, {0x2190, 0x23FF}, {0x2500, 0x2775}, {0x2794, 0x2BFF}, {0x2E00, 0x2E7F}, {0x3001, 0x3003},
	{0x3008, 0x3020}, {0x3030, 0x3030},
}

func isOperatorRune(r rune) bool {
	if r < utf8.RuneSelf {
		return strings.IndexByte("/=-+!*%<>&|^~?", byte(r)) >= 0
	}
	return slices.ContainsFunc(unicodeOperators, func(span [2]rune) bool { return span[0] <= r && r <= span[1] })
}

func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9' || r == '_' || r == '$'
	}
	return r != utf8.RuneError && !isOperatorRune(r) &&
		!unicode.In(r, unicode.White_Space, unicode.Quotation_Mark, unicode.Cc, unicode.Co)
}
