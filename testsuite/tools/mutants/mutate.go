package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"swc/frontend/syntax"
)

// site is one token of a program, with those around it.
type site struct {
	tokens []syntax.Token
	index  int
	random *rand.Rand
}

// text is that of the token at an offset from the site, or "" if there is none.
func (s site) text(offset int) string {
	if i := s.index + offset; i >= 0 && i < len(s.tokens) {
		return s.tokens[i].Text
	}
	return ""
}

func (s site) is(words string) bool { return slices.Contains(strings.Fields(words), s.text(0)) }

// isType takes any name with a capital for a type's.
func (s site) isType() bool {
	return s.tokens[s.index].Kind == syntax.TokenIdentifier && unicode.IsUpper([]rune(s.text(0))[0])
}

func (s site) isName() bool { return s.tokens[s.index].Kind == syntax.TokenIdentifier && !s.isType() }

// other picks a token of the same sort within a distance, or returns the site's own.
func (s site) other(sort func(site) bool, distance int) string {
	for range 100 {
		near := s
		near.index += s.random.IntN(2*distance) - distance
		if near.text(0) != "" && near.text(0) != s.text(0) && sort(near) {
			return near.text(0)
		}
	}
	return s.text(0)
}

func (s site) restOfLine() (tokens int) {
	for tokens = 1; s.text(tokens) != "" && !s.tokens[s.index+tokens].LineStart; {
		tokens++
	}
	return tokens
}

var opposites = map[string]string{"var": "let", "let": "var", "struct": "class", "class": "struct", "?": "!", "!": "?",
	"func": "private func", "static": "class", "some": "any", "any": "some", "init": "init?", "break": "continue", "throws": "rethrows"}

// mutations each give the text that replaces some tokens from a site on, or no tokens where they do not apply.
var mutations = []struct {
	name  string
	apply func(site) (tokens int, replacement string)
}{
	{"drop a token", func(site) (int, string) { return 1, "" }},
	{"drop a line", func(s site) (int, string) {
		tokens := s.restOfLine()
		return tokens * oneIf(s.tokens[s.index].LineStart && s.text(0) != "}" && s.text(tokens-1) != "{"), ""
	}},
	{"swap a type", func(s site) (int, string) { return oneIf(s.isType()), s.other(site.isType, 300) }},
	{"swap a name", func(s site) (int, string) { return oneIf(s.isName()), s.other(site.isName, 30) }},
	{"remove try", func(s site) (int, string) { return oneIf(s.is("try throws")), "" }},
	{"remove a label", func(s site) (int, string) {
		return 2 * oneIf(s.isName() && s.text(1) == ":" && (s.text(-1) == "(" || s.text(-1) == ",")), ""
	}},
	{"remove a modifier", func(s site) (int, string) {
		return oneIf(s.is("mutating override static final inout indirect convenience required weak lazy return any ? ! & _")), ""
	}},
	{"swap a keyword", func(s site) (int, string) { return oneIf(opposites[s.text(0)] != ""), opposites[s.text(0)] }},
}

func oneIf(applies bool) int {
	if applies {
		return 1
	}
	return 0
}

// mutant is a program with one change.
type mutant struct {
	text, change string
	line         int
}

func mutate(text string, random *rand.Rand) mutant {
	var tokens []syntax.Token
	for t := syntax.Lexer(text).Scan(0); t.Kind != syntax.TokenEOF; t = syntax.Lexer(text).Scan(t.End()) {
		tokens = append(tokens, t)
	}
	for _, m := range random.Perm(len(mutations)) {
		for _, i := range random.Perm(len(tokens)) {
			if n, replacement := mutations[m].apply(site{tokens, i, random}); n > 0 {
				before := text[:tokens[i].Offset]
				return mutant{before + replacement + text[tokens[i+n-1].End():], mutations[m].name, strings.Count(before, "\n") + 1}
			}
		}
	}
	return mutant{text: text, change: "no change"}
}
