// Package suggest guesses what a misspelt name was meant to be.
package suggest

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// DidYouMean returns the words that propose the name nearest to a misspelt one, to be added to a message.
// They are empty if no name is near enough.
func DidYouMean(name string, names []string) string {
	if swift := borrowed[name]; swift != "" && slices.Contains(names, swift) {
		return Instead(name)
	}
	best, least := "", (len(name)+1)/3+1
	for _, other := range slices.Sorted(slices.Values(names)) {
		distance := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(other))
		if distance == 2 && len(name) == len(other) && slices.Equal(slices.Sorted(slices.Values([]byte(name))), slices.Sorted(slices.Values([]byte(other)))) {
			distance = 1 // two letters are swapped
		}
		if distance < least && other != name && !strings.HasPrefix(other, "_") {
			best, least = other, distance
		}
	}
	if best == "" || len(name) < 3 {
		return ""
	}
	return "; did you mean '" + best + "'?"
}

// borrowed maps habits from other languages to what Swift has for them.
var borrowed = map[string]string{
	"++": "+= 1", "--": "-= 1", "..": "...", "=>": "->", "<>": "!=",
	"length": "count", "size": "count", "push": "append", "includes": "contains", "indexOf": "firstIndex",
	"toUpperCase": "uppercased", "toLowerCase": "lowercased", "startsWith": "hasPrefix", "endsWith": "hasSuffix",
	"println": "print", "this": "self",
	"const": "let", "val": "let", "function": "func", "def": "func", "fn": "func", "elif": "else if", "elsif": "else if", "elseif": "else if",
}

// Instead is DidYouMean for a name that another language has.
func Instead(name string) string {
	if borrowed[name] == "" {
		return ""
	}
	return "; did you mean '" + borrowed[name] + "'?"
}
