package cimport

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

type kind uint8

const (
	unsupported kind = iota
	void
	scalar
	tagged
	pointer
	array
	function
)

// ctype is a C type with its typedefs resolved.
type ctype struct {
	kind        kind
	name        string // Swift's for a scalar; C's for a type that is unsupported or has no definition
	tag         *tag   // nil if it has no definition
	elem        *ctype // pointed to, held or returned
	count       int    // of an array, or unbounded
	params      []*ctype
	variadic    bool
	noReturn    bool
	isConst     bool
	nullability string // as written, or ""
}

const unbounded = -1

// The types that C spells with keywords, which clang always writes in this way.
var builtinTypes = map[string]string{
	"_Bool": "Bool", "bool": "Bool", "char": "Int8", "signed char": "Int8", "unsigned char": "UInt8", "short": "Int16",
	"unsigned short": "UInt16", "int": "Int32", "unsigned int": "UInt32", "long": "Int", "unsigned long": "UInt",
	"long long": "Int64", "unsigned long long": "UInt64", "_Float16": "Float16", "float": "Float", "double": "Double",
	"long double": "Float80",
}

// The typedefs that mean another Swift type than their definitions do.
var mappedTypedefs = map[string]string{
	"size_t": "Int", "rsize_t": "Int", "__size_t": "Int", "__signed_size_t": "Int", "__ptrdiff_t": "Int",
	"int64_t": "Int64", "uint64_t": "UInt64", "u_int64_t": "UInt64",
}

const vaListTag = "struct __va_list_tag"

func (im *importer) typeOf(written writtenType) *ctype {
	t := im.parseType(written.QualType)
	if t.kind == unsupported && written.DesugaredQualType != "" { // perhaps typeof
		return im.parseType(written.DesugaredQualType)
	}
	return t
}

func (im *importer) typedef(name string) *ctype {
	if im.resolved[name] == nil {
		im.resolved[name] = &ctype{name: name}
		if mapped := mappedTypedefs[name]; mapped != "" {
			im.resolved[name] = &ctype{kind: scalar, name: mapped}
		} else if named := im.tags[name]; named != nil {
			im.resolved[name] = &ctype{kind: tagged, tag: named}
		} else if n := im.typedefs[name]; n != nil {
			im.resolved[name] = im.typeOf(n.Type)
		}
	}
	return im.resolved[name]
}

// typeParser reads a type as clang prints it.
type typeParser struct {
	*importer
	tokens []string
	failed bool
}

var typeToken = regexp.MustCompile(`[\pL\pN_$]+|\.\.\.|\S`)

func (im *importer) parseType(text string) *ctype {
	p := &typeParser{importer: im, tokens: typeToken.FindAllString(normalize(text), -1)}
	if t := p.typeName(); !p.failed && len(p.tokens) == 0 {
		return t
	}
	return &ctype{name: text}
}

func (p *typeParser) peek(ahead int) string {
	if ahead >= len(p.tokens) {
		return ""
	}
	return p.tokens[ahead]
}

func (p *typeParser) next() string {
	token := p.peek(0)
	if p.failed = p.failed || token == ""; token != "" {
		p.tokens = p.tokens[1:]
	}
	return token
}

func (p *typeParser) accept(token string) bool { return p.peek(0) == token && p.next() != "" }

// group takes the tokens inside the parentheses that come next.
func (p *typeParser) group() []string {
	all := p.tokens
	for depth := 0; !p.failed; {
		switch p.next() {
		case "(":
			depth++
		case ")":
			depth--
		}
		if depth == 0 && len(all)-len(p.tokens) >= 2 {
			return all[1 : len(all)-len(p.tokens)-1]
		}
	}
	return nil
}

func (p *typeParser) typeName() *ctype { return p.declarator(p.specifiers()) }

var (
	builtinWords = []string{"void", "_Bool", "char", "short", "int", "long", "signed", "unsigned", "float", "double", "_Float16",
		"_Complex", "__int128"}
	typeOperators    = []string{"_Atomic", "_BitInt", "_ExtInt", "typeof", "typeof_unqual", "__typeof__"}
	ignoredQualifier = []string{"volatile", "restrict", "__restrict", "_Null_unspecified"}
	// These attributes of a type change how it is passed.
	foreignAttribute = regexp.MustCompile(`vector|matrix|_abi|call$|regparm|preserve_|address_space`)
)

// qualifiers applies those that come next to t.
func (p *typeParser) qualifiers(t *ctype) {
	for {
		switch token := p.peek(0); {
		case token == "const":
			t.isConst = true
		case token == "_Nonnull" || token == "_Nullable":
			t.nullability = token
		case token == "__attribute__":
			p.next()
			words := p.group()
			t.noReturn = t.noReturn || slices.Contains(words, "noreturn")
			p.failed = p.failed || slices.ContainsFunc(words, foreignAttribute.MatchString)
			continue
		case !slices.Contains(ignoredQualifier, token):
			return
		}
		p.next()
	}
}

func (p *typeParser) specifiers() *ctype {
	var t, before ctype
	p.qualifiers(&before)
	var words []string
	for slices.Contains(builtinWords, p.peek(0)) {
		words = append(words, p.next())
	}
	name := strings.Join(words, " ")
	if name == "" {
		name = p.next()
	}
	switch {
	case name == "void":
		t.kind = void
	case mappedTypedefs[name] != "":
		t = ctype{kind: scalar, name: mappedTypedefs[name]}
	case builtinTypes[name] != "" && p.typedefs[name] == nil:
		t = ctype{kind: scalar, name: builtinTypes[name]}
	case name == "struct" || name == "union" || name == "enum":
		t = ctype{kind: tagged, name: name + " " + p.peek(0), tag: p.findTag(name, p.next())}
	case slices.Contains(typeOperators, name):
		t.name = name + "(" + strings.Join(p.group(), " ") + ")"
	default:
		t = *p.typedef(name)
	}
	t.isConst = t.isConst || before.isConst
	p.qualifiers(&t)
	return &t
}

// declarator reads an abstract declarator, which makes a type from t.
func (p *typeParser) declarator(t *ctype) *ctype {
	for p.accept("*") {
		t = &ctype{kind: pointer, elem: t}
		p.qualifiers(t)
	}
	if p.peek(0) != "(" || p.peek(1) != "*" && p.peek(1) != "(" {
		return p.suffixes(t)
	}
	inner := &typeParser{importer: p.importer, tokens: p.group()}
	t = inner.declarator(p.suffixes(t))
	p.failed = p.failed || inner.failed || len(inner.tokens) > 0
	return t
}

func (p *typeParser) suffixes(t *ctype) *ctype {
	switch {
	case p.accept("["):
		count, err := strconv.Atoi(p.peek(0))
		if err != nil {
			count = unbounded
		}
		for !p.failed && p.next() != "]" {
		}
		elem := p.suffixes(t)
		return &ctype{kind: array, count: count, elem: elem, isConst: elem.isConst}
	case p.accept("("):
		f := &ctype{kind: function, elem: t}
		for !p.failed && !p.accept(")") {
			if p.accept("...") {
				f.variadic = true
			} else if param := p.typeName(); param.kind != void {
				f.params = append(f.params, param.decayed())
			}
			p.accept(",")
		}
		p.qualifiers(f)
		return f
	}
	return t
}

// decayed is the type that a parameter which is declared with t really has.
func (t *ctype) decayed() *ctype {
	switch t.kind {
	case array:
		elem := *t.elem
		elem.isConst = t.isConst
		return &ctype{kind: pointer, elem: &elem, nullability: t.nullability}
	case function:
		return &ctype{kind: pointer, elem: t, nullability: t.nullability}
	}
	return t
}
