package cimport

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

type macro struct {
	name, body string
	hasParams  bool
	origin
}

func (im *importer) importMacros() {
	for _, m := range im.macroOrder {
		if im.macros[m.name] != m || im.taken[m.name] || im.typedefs[m.name] != nil || !isSwiftName(m.name) ||
			strings.HasPrefix(m.file, "<") || m.system && strings.HasPrefix(m.name, "__") {
			continue
		}
		d := Decl{Name: m.name, Header: m.file, System: m.system}
		if c, ok := im.evaluate(m); ok {
			d.Swift = fmt.Sprintf("public var %s: Swift.%s { %s }\n", quoted(m.name), c.typ, c.literal())
		} else if m.hasParams {
			d.Swift = leftOut(m.name, errors.New("it is a macro with parameters; wrap it in a static inline function"))
		} else {
			d.Swift = leftOut(m.name, errors.New("it is a macro that is neither a constant number nor a string"))
		}
		im.out.Decls = append(im.out.Decls, d)
	}
}

// constant is the value of a macro, or of a part of one.
type constant struct {
	typ     string // in Swift
	integer *big.Int
	float   *big.Float
	text    string
}

func (c constant) literal() string {
	switch {
	case c.typ == "Bool":
		return strconv.FormatBool(c.integer.Sign() != 0)
	case c.integer != nil:
		return c.integer.String()
	case c.float != nil:
		return c.float.Text('x', -1)
	}
	return swiftString(c.text)
}

// evaluator reads a constant expression. After a failure its results mean nothing.
type evaluator struct{ typeParser }

var macroToken = regexp.MustCompile(`\.?\d(?:[eEpP][+-]|[\w.])*|\w*"(?:\\.|[^"\\])*"|\w+|<<|>>|[<>=!]=|&&|\|\||\S`)

const maxMacroTokens = 1000

func (im *importer) evaluate(m *macro) (constant, bool) {
	e := &evaluator{typeParser{importer: im, failed: m.hasParams}}
	budget := maxMacroTokens
	e.expand(m, nil, &budget)
	c := e.binary(0)
	return c, !e.failed && len(e.tokens) == 0
}

func (e *evaluator) expand(m *macro, around []*macro, budget *int) {
	around = append(around, m)
	for _, token := range macroToken.FindAllString(m.body, -1) {
		if *budget--; *budget < 0 {
			e.failed = true
			return
		}
		if inner := e.macros[token]; inner != nil && !inner.hasParams && !slices.Contains(around, inner) {
			e.expand(inner, around, budget)
		} else {
			e.tokens = append(e.tokens, token)
		}
	}
}

func (e *evaluator) fail() constant {
	e.failed = true
	return constant{typ: int32Type.name, integer: new(big.Int)}
}

var precedences = map[string]int{"||": 1, "&&": 2, "|": 3, "^": 4, "&": 5, "==": 6, "!=": 6, "<": 7, ">": 7, "<=": 7, ">=": 7,
	"<<": 8, ">>": 8, "+": 9, "-": 9, "*": 10, "/": 10, "%": 10}

func (e *evaluator) binary(above int) constant {
	left := e.unary()
	for !e.failed && precedences[e.peek(0)] > above {
		operator := e.next()
		left = e.apply(operator, left, e.binary(precedences[operator]))
	}
	return left
}

func (c constant) rank() int { return max(0, slices.Index(byRank, integerTypes[c.typ])) }

func truth(holds bool) constant {
	if holds {
		return constant{typ: "Bool", integer: big.NewInt(1)}
	}
	return constant{typ: "Bool", integer: new(big.Int)}
}

func (e *evaluator) apply(operator string, a, b constant) constant {
	if a.integer == nil || b.integer == nil {
		return e.fail()
	}
	t := byRank[max(a.rank(), b.rank())]
	if operator == "<<" || operator == ">>" {
		t = byRank[a.rank()]
		if b.integer.Sign() < 0 || b.integer.Cmp(big.NewInt(int64(t.bits))) >= 0 {
			return e.fail()
		}
	}
	x, y := t.wrap(a.integer), t.wrap(b.integer)
	switch order := x.Cmp(y); operator {
	case "||":
		return truth(x.Sign() != 0 || y.Sign() != 0)
	case "&&":
		return truth(x.Sign() != 0 && y.Sign() != 0)
	case "==", "!=":
		return truth(order == 0 == (operator == "=="))
	case "<", ">=":
		return truth(order < 0 == (operator == "<"))
	case ">", "<=":
		return truth(order > 0 == (operator == ">"))
	case "<<":
		x.Lsh(x, uint(y.Uint64()))
	case ">>":
		x.Rsh(x, uint(y.Uint64()))
	default:
		if y.Sign() == 0 && (operator == "/" || operator == "%") {
			return e.fail()
		}
		arithmetic[operator](x, x, y)
	}
	return constant{typ: t.name, integer: t.wrap(x)}
}

var arithmetic = map[string]func(result, x, y *big.Int) *big.Int{"|": (*big.Int).Or, "^": (*big.Int).Xor, "&": (*big.Int).And,
	"+": (*big.Int).Add, "-": (*big.Int).Sub, "*": (*big.Int).Mul, "/": (*big.Int).Quo, "%": (*big.Int).Rem}

func (e *evaluator) unary() constant {
	zero := constant{typ: int32Type.name, integer: new(big.Int)}
	switch token := e.next(); {
	case token == "-" || token == "+":
		operand := e.unary()
		if operand.float == nil {
			return e.apply(token, zero, operand)
		} else if token == "-" {
			operand.float.Neg(operand.float)
		}
		return operand
	case token == "~":
		return e.apply("^", e.unary(), constant{typ: int32Type.name, integer: big.NewInt(-1)})
	case token == "!":
		return e.apply("==", e.unary(), zero)
	case token == "(" && (slices.Contains(builtinWords, e.peek(0)) || e.typedefs[e.peek(0)] != nil):
		return e.cast()
	case token == "(":
		inner := e.binary(0)
		e.failed = e.failed || !e.accept(")")
		return inner
	case strings.HasPrefix(token, `"`):
		return e.text(token)
	default:
		return e.number(token)
	}
}

// The spellings of integer types that clang does not use itself.
var otherSpellings = strings.NewReplacer("signed int", "int", "unsigned int", "unsigned int", "long int", "long", "short int", "short")

func (e *evaluator) cast() constant {
	var words []string
	for !e.failed && !e.accept(")") {
		words = append(words, e.next())
	}
	written := otherSpellings.Replace(strings.Join(words, " "))
	if written == "unsigned" {
		written = "unsigned int"
	}
	to, operand := e.parseType(written), e.unary()
	integer, isInteger := integerTypes[to.name]
	switch {
	case to.kind != scalar:
	case isInteger && operand.integer != nil:
		return constant{typ: to.name, integer: integer.wrap(operand.integer)}
	case to.name == "Bool" && operand.integer != nil:
		return truth(operand.integer.Sign() != 0)
	case !isInteger && to.name != "Bool" && operand.float != nil:
		return constant{typ: to.name, float: operand.float}
	}
	return e.fail()
}

var (
	escape        = regexp.MustCompile(`\\([0-7]{1,3}|x[[:xdigit:]]+|u[[:xdigit:]]{4}|U[[:xdigit:]]{8}|.)`)
	simpleEscapes = map[string]string{"a": "\a", "b": "\b", "e": "\x1b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}
)

func (e *evaluator) text(token string) constant {
	if len(token) < 2 {
		return e.fail()
	}
	text := escape.ReplaceAllStringFunc(token[1:len(token)-1], func(sequence string) string {
		body := sequence[1:]
		octal, notOctal := strconv.ParseUint(body, 8, 8)
		hex, notHex := strconv.ParseUint(body[1:], 16, 32)
		switch {
		case notOctal == nil:
			return string([]byte{byte(octal)})
		case notHex == nil && body[0] == 'x':
			return string([]byte{byte(hex)})
		case notHex == nil:
			return string(rune(hex))
		case simpleEscapes[body] != "":
			return simpleEscapes[body]
		}
		return body
	})
	if strings.HasPrefix(e.peek(0), `"`) {
		text += e.text(e.next()).text
	}
	e.failed = e.failed || !utf8.ValidString(text)
	return constant{typ: "String", text: text}
}

var (
	integerLiteral = regexp.MustCompile(`^(0x[0-9a-f]+|0b[01]+|\d+)(u?)(l{0,2})(u?)$`)
	floatLiteral   = regexp.MustCompile(`^([\d.]+(?:e[+-]?\d{1,4})?|0x[0-9a-f.]+p[+-]?\d{1,5})(f|l|f16|)$`)
	floatTypes     = map[string]string{"": "Double", "f": "Float", "l": "Float80", "f16": "Float16"}
)

func (e *evaluator) number(token string) constant {
	token = strings.ToLower(token)
	if m := integerLiteral.FindStringSubmatch(token); m != nil {
		value, ok := new(big.Int).SetString(m[1], 0)
		unsigned, decimal := m[2]+m[4] != "", m[1][0] != '0'
		for _, t := range []integerType{int32Type, uint32Type, intType, uintType, int64Type, uint64Type}[2*len(m[3]):] {
			if ok && t.holds(value) && (t.signed != unsigned || !t.signed && (!decimal || t.bits == 64)) {
				return constant{typ: t.name, integer: value}
			}
		}
	} else if m := floatLiteral.FindStringSubmatch(token); m != nil {
		if value, _, err := big.ParseFloat(m[1], 0, 256, big.ToNearestEven); err == nil {
			return constant{typ: floatTypes[m[2]], float: value}
		}
	}
	return e.fail()
}
