package text

import (
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"swc/frontend/syntax"
)

// The tokens of a .sir file. They are Swift's, with sigils joined to their names,
// operators cut into characters, and the ends of lines made visible.
const (
	wordToken   lexer.TokenType = iota + 1
	valueToken                  // %x
	symbolToken                 // @f
	blockToken                  // bb1
	numberToken
	stringToken
	punctToken
	endOfLine // or a semicolon
)

// maxLineTokens bounds the recursion of the grammar, in which nothing nests across lines.
const maxLineTokens = 20_000

var tokenNames = map[string]lexer.TokenType{
	"EOF": lexer.EOF, "Word": wordToken, "Value": valueToken, "Symbol": symbolToken, "Block": blockToken,
	"Number": numberToken, "String": stringToken, "Punct": punctToken, "Newline": endOfLine,
}

// tokenizer is both participle's definition of the lexer and, made by Lex, one run of it.
type tokenizer struct {
	text        string
	offset      int
	lineEnded   bool // the end of the line before the next token has been given out
	specialized bool // type arguments are part of a symbol
	previous    string
	lineTokens  int
}

func (*tokenizer) Symbols() map[string]lexer.TokenType { return tokenNames }

func (*tokenizer) Lex(_ string, r io.Reader) (lexer.Lexer, error) {
	text, err := io.ReadAll(r)
	return &tokenizer{text: string(text)}, err
}

func (z *tokenizer) Next() (lexer.Token, error) {
	t := syntax.Lexer(z.text).Scan(z.offset)
	if (t.LineStart || t.Kind == syntax.TokenEOF) && !z.lineEnded {
		z.lineEnded, z.lineTokens = true, 0
		return lexer.Token{Type: endOfLine, Value: "\n", Pos: lexer.Position{Offset: z.offset}}, nil
	}
	token := lexer.Token{Pos: lexer.Position{Offset: t.Offset}}
	switch t.Kind {
	case syntax.TokenEOF:
		return lexer.EOFToken(token.Pos), nil
	case syntax.TokenInvalid:
		return token, participle.Errorf(token.Pos, "%s", t.Problem())
	}
	if z.lineTokens++; z.lineTokens > maxLineTokens {
		return token, participle.Errorf(token.Pos, "the line has more than %d tokens", maxLineTokens)
	}
	token.Type, z.offset = z.classify(t)
	token.Value = z.text[t.Offset:z.offset]
	z.specialized = z.specialized || z.previous == "stage" && token.Value == "specialized"
	z.previous, z.lineEnded = token.Value, false
	return token, nil
}

// classify returns the type and the end of the .sir token that starts with t.
func (z *tokenizer) classify(t syntax.Token) (lexer.TokenType, int) {
	rest := z.text[t.Offset+1:]
	switch number, _ := strings.CutPrefix(t.Text, "bb"); {
	case t.Kind == syntax.TokenIdentifier && number != t.Text && number != "" && spanOf(number, isDigit) == len(number):
		return blockToken, t.End()
	case t.Kind == syntax.TokenIdentifier || t.Kind == syntax.TokenKeyword:
		return wordToken, t.End()
	case t.Kind == syntax.TokenInt || t.Kind == syntax.TokenFloat:
		return numberToken, t.End()
	case t.Kind == syntax.TokenString:
		return stringToken, t.End()
	case t.Text == ";":
		return endOfLine, t.End()
	case t.Text == "-" && spanOf(rest, isDigit) > 0:
		return numberToken, syntax.Lexer(z.text).Scan(t.End()).End()
	case t.Text == "@":
		return symbolToken, z.symbolEnd(t.End())
	case t.Text[0] == '%':
		return valueToken, t.Offset + 1 + spanOf(rest, func(r rune) bool { return isNameRune(r) || r == '.' })
	case strings.HasPrefix(t.Text, "->") || strings.HasPrefix(t.Text, "=="):
		return punctToken, t.Offset + 2
	}
	_, size := utf8.DecodeRuneInString(t.Text)
	return punctToken, t.Offset + size
}

func (z *tokenizer) symbolEnd(start int) int {
	end := start + bareSymbolLength(z.text[start:], z.specialized)
	if quoted, err := strconv.QuotedPrefix(z.text[start:]); err == nil {
		end = start + len(quoted)
	}
	if number, ok := strings.CutPrefix(z.text[end:], "#"); ok {
		end += 1 + spanOf(number, isDigit)
	}
	return end
}

// symbolName is the name that a symbol token spells: no sigil, quotes or distinguishing number.
func symbolName(symbol string) string {
	if quoted, err := strconv.QuotedPrefix(symbol[1:]); err == nil {
		name, _ := strconv.Unquote(quoted)
		return name
	}
	name, _, _ := strings.Cut(symbol[1:], "#")
	return name
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// spanOf measures the run of characters at the start of text that pass the test.
func spanOf(text string, test func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, test))
}
