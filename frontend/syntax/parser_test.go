package syntax

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"swc/internal/diag"
	"swc/internal/source"
)

const testOperators = `
precedencegroup AssignmentPrecedence { associativity: right assignment: true }
precedencegroup TernaryPrecedence { associativity: right higherThan: AssignmentPrecedence }
precedencegroup DefaultPrecedence { higherThan: TernaryPrecedence }
precedencegroup Comparison { higherThan: TernaryPrecedence }
precedencegroup CastingPrecedence { higherThan: Comparison }
precedencegroup Multiplication { associativity: left }
precedencegroup Addition { associativity: left higherThan: CastingPrecedence lowerThan: Multiplication }
infix operator += : AssignmentPrecedence
infix operator < : Comparison
infix operator > : Comparison
infix operator + : Addition
infix operator * : Multiplication
infix operator <>
prefix operator -
`

type parsed struct {
	files     source.FileSet
	diags     diag.List
	tree      *File
	operators *Operators
}

func parse(text string, library bool) *parsed {
	r := &parsed{}
	prelude := ParseFile(r.files.Add("operators.swift", testOperators, true), Config{}, &r.diags)
	cfg := Config{Defines: []string{"YES"}, Modules: []string{"Glibc"}}
	if library {
		cfg.OnDemand = &r.diags
	}
	r.tree = ParseFile(r.files.Add("test.swift", text, library), cfg, &r.diags)
	r.operators = NewOperators([]*Operators{NewOperators(nil, []*File{prelude}, &r.diags)}, []*File{r.tree}, &r.diags)
	return r
}

// shape prints a folded tree as Kind(children), and a leaf as its source text.
func (r *parsed) shape(n Node) string {
	switch n := n.(type) {
	case *SequenceExpr:
		return r.shape(r.operators.Fold(n))
	case *ExprStmt:
		return r.shape(n.X)
	case *DeclStmt:
		return r.shape(n.Decl)
	case *StringLiteral:
		return fmt.Sprintf("%q", n.Value)
	case *Segment:
		if n.Text != "" {
			return fmt.Sprintf("%q", n.Text)
		}
	case *IntLiteral:
		return n.Text
	case *BindingPattern:
		return map[bool]string{true: "let:", false: "var:"}[n.IsLet] + n.Name
	}
	var children []string
	Inspect(n, func(child Node) bool {
		if child != n {
			children = append(children, r.shape(child))
		}
		return child == n
	})
	if children == nil {
		return r.tree.Source.Slice(n.Range())
	}
	kind := strings.TrimPrefix(fmt.Sprintf("%T", n), "*syntax.")
	return strings.TrimSuffix(strings.TrimSuffix(kind, "Stmt"), "Expr") + "(" + strings.Join(children, " ") + ")"
}

func TestShapes(t *testing.T) {
	for _, c := range [][2]string{
		{"a + b * c + d", "Binary(Binary(a + Binary(b * c)) + d)"},
		{"a = b ? c : d ? e : f", "Assign(a Ternary(b c Ternary(d e f)))"},
		{"a + b as T < (c)", "Binary(Cast(Binary(a + b) T) < Paren(c))"},
		{"x = try f() + g()", "Assign(x Try(Binary(Call(f) + Call(g))))"},
		{"a?.b!.c += 1", "OptionalChain(Binary(Member(Force(Member(BindOptional(a)))) += 1))"},
		{"-2 * -3.squared", "Binary(-2 * Prefix(- Member(3)))"},
		{"f(007, 1_000, 0xf.g, t.0.1)", "Call(f 7 1000 Member(0xf) Member(Member(t)))"},
		{"f(a < b, c > d)", "Call(f Binary(a < b) Binary(c > d))"},
		{"f(a < b, c > (d))", "Call(f Call(Name(b c) d))"},
		{"A<B<C>>()", "Call(Name(NamedType(C)))"},
		{"f(+, g(a:_:), x[...], y[1...])", "Call(f + g(a:_:) Subscript(x ...) Subscript(y Postfix(1 ...)))"},
		{"a\n(b)\n.c", "a Member(Paren(b))"},
		{"f(1) { $0 } else: { _ in }", "Call(f 1 Closure(Block($0)) Closure(Signature(_) { _ in }))"},
		{"f { [weak a, b = c] (x: T) -> U in x }", "Call(f Closure(Capture(a) Capture(c) Signature(Param(T) U) Block(x)))"},
		{"[(inout A) -> any P]()", "Call(ArrayLiteral(TypeValue(FunctionType(Signature(Param(A) ExistentialType(P))))))"},
		{`f(\A.b?[0], \.self)`, "Call(f KeyPath(A .b ? KeyPathComponent(0)) KeyPath(.self))"},
		{"if a { b }", "If(Condition(a) Block(b))"},
		{"if a.b { c } { d }", "If(Condition(Call(Member(a) Closure(Block(c)))) Block(d))"},
		{"if let a, var b = c {}", "If(Condition(let:a a) Condition(var:b c) {})"},
		{"if case let .a(b?, 0) = c {}", "If(Condition(EnumPattern(OptionalPattern(let:b) ExprPattern(0)) c) {})"},
		{"if case (var a as T, is U, b, E.c) = d {}",
			"If(Condition(TuplePattern(CastPattern(var:a T) CastPattern(U) ExprPattern(b) EnumPattern(E)) d) {})"},
		{"do {} catch {}", "Do({} CatchClause(CaseItem(let:error) {}))"},
		{"let a = if b { 1 } else { 2 }", "VarDecl(Binding(let:a Stmt(If(Condition(b) Block(1) Block(2)))))"},
		{"var a, b: T", "VarDecl(Binding(var:a T) Binding(var:b T))"},
		{"var a = b { didSet { c } }", "VarDecl(Binding(var:a b Accessor(Block(c))))"},
		{"var a: T { set.count }", "VarDecl(Binding(var:a T Accessor(Block(Member(set)))))"},
		{"var a: T { _modify { yield &b } }", "VarDecl(Binding(var:a T Accessor(Block(Yield(Inout(b))))))"},
		{"func ==<T: ~Copyable>(a: T...) throws(E)", "FuncDecl(GenericParam(SuppressedType(Copyable)) Signature(Param(T) E))"},
		{"enum E { case a(T), b = 1 }", "NominalDecl(CaseDecl(Param(T)) CaseDecl(1))"},
		{"prefix(1); open.lazy; copy", "Call(prefix 1) Member(open) copy"},
		{`"a\t\u{e9}\(b, c: "\(d)")"`, `InterpolatedString("a\té" Segment(b InterpolatedString(Segment(d))))`},
		{`#"\n"\#n"#`, `"\\n\"\n"`},
		{"\"\"\"\r\n  a\\\r\n   b\r\n\r\n  \"c\"\r\n  \"\"\"", `"a b\n\n\"c\""`},
		{"\"\"\"\n\"\"\"", `""`},
		{"\uFEFF#!/bin/swc\n/* /* */ */ é", "é"},
		{"a\n#if NO\n.b\n#elseif YES && canImport(Glibc) && swift(<6)\n.c()\n#else\n.d\n#endif", "Call(Member(a))"},
		{"#if compiler(>=7) && !later(x)\na\n#else\nb\n#endif", "b"},
		{"#if !os(Linux)\n#if YES\na\n#endif\n#else\nreturn\n#endif\nb", "return b"},
	} {
		r := parse(c[0], false)
		var got []string
		for _, s := range r.tree.Stmts {
			got = append(got, r.shape(s))
		}
		if strings.Join(got, " ") != c[1] || r.diags.HasErrors() {
			t.Errorf("%s\n got %s\nwant %s\n%s", c[0], strings.Join(got, " "), c[1], r.diags.Render(&r.files))
		}
	}
}

func TestErrors(t *testing.T) {
	for _, c := range [][2]string{
		{"f(1 2)\ng()\nlet a = [1 2]", "1:5 ',' separator|3:12 ',' separator"},
		{"func f() {\n g(1,\n let a = 1\n}\nlet class = 1", "2:6 expected expression|5:5 'class' is a keyword"},
		{"struct S {\n f()\n var a = 1 var b = 2\n}", "2:2 expected declaration|3:12 two declarations"},
		{"switch a {\ncase 1:\ncase 2 b\n c()\ndefault: d\n}", "2:1 has no statement|3:8 expected ':'"},
		{"func f() {", "1:11 expected '}'"},
		{"}\nlet a = 0b12", "1:1 extraneous '}'|2:9 numeric literal"},
		{"let a = \"b\nlet c = 'd'\n/*", "1:9 unterminated string|2:9 double quotes|3:1 unterminated '/*'"},
		{`"\q \u{d800} \(a b)"`, "1:2 no escape sequence|1:5 unicode scalar|1:18 ',' separator"},
		{"\"\"\"\n a\n  \"\"\"", "2:1 indented less"},
		{"a \xff", "1:3 invalid UTF-8"},
		{"$0; f { a in $0 }", "1:1 only inside a closure|1:14 names its parameters"},
		{"if case f(let a) = b {}", "1:11 inside an expression"},
		{"let a: (b: T, b: T) = (c: 1, c: 2)", "1:15 the same label|1:30 the same label"},
		{"if #unavailable() {}", "1:16 platform name"},
		{"func f() { import A }", "1:12 at file scope"},
		{"#if YES\n#error(\"stop\")", "2:8 stop|2:15 needs its '#endif'"},
		{"(a < b < c)", "1:8 do not chain"},
		{"a + b <> c; a - b; a ** b", "1:7 binds tighter|1:15 not a binary|1:22 cannot find operator"},
		{"precedencegroup A { higherThan: B }\nprecedencegroup B { higherThan: A, C }", "2:33 cycle|2:36 unknown"},
		{"func f() async {}\nactor A {}\nawait f()", "1:10 not supported yet|2:1 not supported yet|3:1 not supported yet"},
		{"#m(1)\nlet r = #/a/#\nfunc f<each T>() {}", "1:1 macros|2:9 regex|3:8 parameter packs"},
		{strings.Repeat("(", 100_000), "1:1001 nested more than"},
		{"a" + strings.Repeat("<a", 100_000), "1:2001 nested more than"},
		{"a" + strings.Repeat("+a", 100_000), "1:2004 more than 1000 operators"},
		{"a" + strings.Repeat(".a", 100_000), "1:2004 more than 1000 operators"},
		{"a\u00A0+\u00A0b\nprint(“hi”)\n\x1b", "2:7 typographic quote U+201C|3:1 invalid character U+001B"},
	} {
		r := parse(c[0], false)
		r.shape(r.tree)
		matches := slices.EqualFunc(r.diags.Sorted(), strings.Split(c[1], "|"), func(d *diag.Diagnostic, want string) bool {
			place, words, _ := strings.Cut(want, " ")
			return r.files.Position(d.Range.Start).String() == "test.swift:"+place && strings.Contains(d.Message, words)
		})
		if !matches {
			t.Errorf("%.80s\nwant %s, got\n%s", c[0], c[1], r.diags.Render(&r.files))
		}
	}
}

func TestParameterLabels(t *testing.T) {
	r := parse("struct S { func f(a: T, _ b: T, c d: T); subscript(a: T, b c: T) -> T { a }; func +(a: T) }", false)
	var got []string
	Inspect(r.tree, func(n Node) bool {
		if param, ok := n.(*Param); ok {
			got = append(got, param.Label+":"+param.Name.Name)
		}
		return true
	})
	if want := []string{"a:a", ":b", "c:d", ":a", "b:c", ":a"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnonymousParamsBelongToTheInnermostClosure(t *testing.T) {
	var got []int
	Inspect(parse(`f { g { "\($2)" } + $0 }`, false).tree, func(n Node) bool {
		if c, ok := n.(*ClosureExpr); ok {
			got = append(got, c.AnonymousParams)
		}
		return true
	})
	if !slices.Equal(got, []int{1, 3}) {
		t.Errorf("got %v", got)
	}
}

func TestLibraryBodiesAreParsedOnFirstUse(t *testing.T) {
	r := parse("func f() { g(\"}\\(\"}\")\") /* } */\n let = 1 }\nfunc h() {}", true)
	if r.diags.HasErrors() || len(r.tree.Stmts) != 2 {
		t.Fatalf("the body was not skipped:\n%s", r.diags.Render(&r.files))
	}
	body := r.tree.Stmts[0].(*DeclStmt).Decl.(*FuncDecl).Body
	if len(body.Stmts()) != 1 || r.diags.ErrorCount() != 1 {
		t.Errorf("got %d statements and %d errors, want 1 and 1", len(body.Stmts()), r.diags.ErrorCount())
	}
}

func TestParseMembers(t *testing.T) {
	var files source.FileSet
	var diags diag.List
	members := ParseMembers(files.Add("m", "init() {}\nclass final func f() {}", false), Config{}, &diags)
	if len(members) != 2 || members[1].Head().Modifiers != ModClass|ModFinal || diags.HasErrors() {
		t.Errorf("got %d members\n%s", len(members), diags.Render(&files))
	}
}
