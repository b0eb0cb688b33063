package syntax

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// TokenKind classifies a token.
type TokenKind uint8

// The kinds of token.
const (
	TokenEOF        TokenKind = iota
	TokenIdentifier           // contextual keywords, `$0` and names in backticks included
	TokenKeyword              // a reserved word, or `_`
	TokenInt
	TokenFloat
	TokenString   // the whole literal, interpolations included
	TokenOperator // also `=`, `->`, `?` and `!`
	TokenPunct    // one of ( ) [ ] { } , : ; . @ \
	TokenPound    // `#if`, `#line` and the like
	TokenInvalid  // Problem says why
)

// Token is a piece of source text. Comparing Text is enough to recognize a keyword or punctuation,
// because quotes and backticks are part of it.
type Token struct {
	Text      string
	Offset    int
	Kind      TokenKind
	LineStart bool // the first token on its line

	problem        lexProblem
	leftBound      bool // an operator with no space before it
	rightBound     bool // an operator with no space after it
	afterDirective bool // #if or one of its kin comes just before
}

// End returns the offset just after the token.
func (t Token) End() int { return t.Offset + len(t.Text) }

// Problem says what is wrong with a TokenInvalid.
func (t Token) Problem() string {
	if t.problem != strayCharacter {
		return lexProblems[t.problem]
	}
	r, _ := utf8.DecodeRuneInString(t.Text)
	if unicode.Is(unicode.Quotation_Mark, r) {
		return fmt.Sprintf("typographic quote %#U in source file; a string literal takes '\"'", r)
	}
	return fmt.Sprintf("invalid character %#U in source file", r)
}

type lexProblem uint8

const (
	strayCharacter lexProblem = iota
	unterminatedString
	unterminatedComment
	singleQuoted
	malformedNumber
	regexLiteral
)

var lexProblems = [...]string{
	unterminatedString:  "unterminated string literal",
	unterminatedComment: "unterminated '/*' comment",
	singleQuoted:        "a string or character is written in double quotes",
	malformedNumber:     "invalid digit or character in numeric literal",
	regexLiteral:        "regex literals are not supported yet",
}

func (t Token) isWord() bool { return t.Kind == TokenIdentifier || t.Kind == TokenKeyword }

func (t Token) isInfix() bool { return t.Kind == TokenOperator && t.leftBound == t.rightBound }

func (t Token) isPrefix() bool { return t.Kind == TokenOperator && !t.leftBound && t.rightBound }

func (t Token) isPostfix() bool { return t.Kind == TokenOperator && t.leftBound && !t.rightBound }

// isSuffix reports whether t is the `?` or `!` given, attached to what comes before.
func (t Token) isSuffix(mark string) bool { return t.Text == mark && t.leftBound }

func (t Token) startsWith(c byte) bool { return t.Kind == TokenOperator && t.Text[0] == c }

// name returns the text of a word without backticks, and "" for `_`.
func (t Token) name() string {
	if t.Text == "_" {
		return ""
	}
	return strings.Trim(t.Text, "`")
}

func isKeyword(word string) bool {
	switch word {
	case "associatedtype", "class", "deinit", "enum", "extension", "fileprivate", "func", "import", "init",
		"inout", "internal", "let", "operator", "precedencegroup", "private", "protocol", "public", "rethrows",
		"static", "struct", "subscript", "typealias", "var",
		"break", "case", "catch", "continue", "default", "defer", "do", "else", "fallthrough", "for", "guard",
		"if", "in", "repeat", "return", "switch", "throw", "where", "while",
		"as", "false", "is", "nil", "self", "super", "throws", "true", "try", "_":
		return true
	}
	return false
}
