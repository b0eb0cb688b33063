package syntax

import (
	"cmp"
	"strings"

	"swc/internal/suggest"
)

// reportRunOn is for more text on the line of a finished item, which began with first. It is seldom a second item, and
// mostly a habit from another language.
func (p *parser) reportRunOn(items string, first Token) {
	item, firstSpan := p.file.Text[first.Offset:p.prevEnd], p.spanOf(first.Offset, first.End())
	switch {
	case p.at("catch") && first.Text == "try":
		p.errorf(firstSpan, "a block whose errors are caught starts with 'do'; 'try' goes before each call that can throw")
	case p.at("while") && first.Text == "do":
		p.errorf(firstSpan, "a loop that tests at its end starts with 'repeat', not 'do'")
	case p.at(":") && strings.HasSuffix(item, ")") && strings.Contains(item, "func "):
		p.errorf(p.tokenSpan(), "the result type of a function follows '->', not ':'")
	case p.at("->"):
		p.errorf(p.tokenSpan(), "the parameters of a function type need parentheses")
	case p.at("[") && p.peek().Text == "]":
		p.errorf(p.tokenSpan(), "the type of an array has its element inside the brackets, as in '[Int]'")
	case p.tok.Kind == TokenOperator || strings.HasSuffix(item, "?") && items == "statements":
		p.errorf(p.tokenSpan(), "an operator between two values needs a space on both sides, or on neither")
	case strings.HasSuffix(item, " new"):
		p.errorf(p.spanOf(p.prevEnd-len("new"), p.prevEnd), "an object is made without 'new'")
	case suggest.Instead(p.tok.Text) != "" && strings.HasSuffix(item, "}"):
		p.errorf(p.tokenSpan(), "'%s' is not a keyword%s", p.tok.Text, suggest.Instead(p.tok.Text))
	case item == first.Text && first.Kind == TokenIdentifier && p.tok.isWord():
		hint := suggest.DidYouMean(item, []string{"let", "var", "func", "else if", "struct", "class", "enum", "return", "while", "switch", "guard", "import"})
		p.errorf(firstSpan, "'%s' is not a keyword%s", item, cmp.Or(hint, ", and a variable is declared as 'var name: Type'"))
	default:
		p.errorf(p.tokenSpan(), "two %s on one line need a ';' between them", items)
	}
}
