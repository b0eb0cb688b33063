package syntax

import "strings"

// This file finds the ends of strings and bracketed text without making tokens.

func (l Lexer) hashesAt(i int) int {
	n := 0
	for l.at(i+n) == '#' {
		n++
	}
	return n
}

// delimiters describes the quoting of a string literal.
type delimiters struct {
	hashes    string // those of a raw string
	quotes    string // one or three
	multiline bool
}

func (d delimiters) size() int { return len(d.hashes) + len(d.quotes) }

func (l Lexer) delimitersAt(i int) delimiters {
	d := delimiters{hashes: string(l[i : i+l.hashesAt(i)]), quotes: `"`}
	if i += len(d.hashes); l.has(i, `"""`) {
		// #"""# is a raw string that holds one quote.
		if d.hashes == "" || !strings.Contains(string(l[i+1:l.lineEnd(i)]), `"`+d.hashes) {
			d.quotes, d.multiline = `"""`, true
		}
	}
	return d
}

// stringEnd returns the end of the string literal at i, or how far it got if the literal is unterminated.
func (l Lexer) stringEnd(i, nesting int) (int, bool) {
	d := l.delimitersAt(i)
	for i += d.size(); i < len(l); {
		switch c := l[i]; {
		case c == '"' && l.has(i, d.quotes) && l.has(i+len(d.quotes), d.hashes):
			return i + d.size(), true
		case (c == '\n' || c == '\r') && !d.multiline:
			return i, false
		case c == '\\' && l.has(i+1, d.hashes):
			i += 1 + len(d.hashes)
			switch l.at(i) {
			case '(':
				end, ok := l.closingEnd(i, nesting+1, !d.multiline)
				if !ok {
					return end, false
				}
				i = end
			case '"', '\\':
				i++
			}
		default:
			i++
		}
	}
	return len(l), false
}

// closingEnd returns the offset after the bracket that closes the one at i. It counts only brackets of
// that kind. With oneLine set, it gives up at the end of the line.
func (l Lexer) closingEnd(i, nesting int, oneLine bool) (int, bool) {
	if nesting > maxNesting {
		return len(l), false
	}
	open, closing := l[i], closerOf(l[i])
	for depth := 0; i < len(l); {
		next, ok := i+1, true
		switch l[i] {
		case open:
			depth++
		case closing:
			if depth--; depth == 0 {
				return next, true
			}
		case '\n', '\r':
			if oneLine {
				return i, false
			}
		case '/':
			if l.at(next) == '/' {
				next = l.lineEnd(i)
			} else if l.at(next) == '*' {
				next, ok = l.commentEnd(i)
			}
		case '"', '#':
			if next = i + l.hashesAt(i); l.at(next) == '"' {
				next, ok = l.stringEnd(i, nesting)
			}
		}
		if i = next; !ok {
			return i, false
		}
	}
	return len(l), false
}

func closerOf(open byte) byte { return ")]}"[strings.IndexByte("([{", open)] }

// afterClosing returns the token that follows the bracket matching open.
func (l Lexer) afterClosing(open Token) Token {
	end, _ := l.closingEnd(open.Offset, 0, false)
	return l.Scan(end)
}
