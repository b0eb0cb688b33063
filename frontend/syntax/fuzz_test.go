package syntax

import (
	"math/rand"
	"strings"
	"testing"

	"swc/testsuite/fuzz/seeds"
)

var fuzzSeeds = []string{
	"enum E { case a(Int, , Int) }",
	"let a = -1.5e3 + 0x1p2 /* /* */ */ ... `b` // c",
	"print(\"a\\(b, c: \"\\u{41}\")\", #\"\\#(d)\"#, \"\"\"\n  e\\\n  f\n  \"\"\")",
	"struct S<T: P>: Q where T.U == [Int: any R] { var a: T? { get { b } set(v) { c = v } }; init?() throws(E) {} }",
	"switch a { case let .b(c?, _ as T) where d: e { [weak f] g in $0 } h: {}; default: break }",
	"#if os(Linux) && swift(>=5)\nfor case let (a, 1) in \\A.b?[0] { if let c { try? d<E>() } }\n#endif",
}

// FuzzLexer checks that tokens follow one another through any text to its end.
func FuzzLexer(f *testing.F) {
	for _, seed := range fuzzSeeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for offset := 0; ; {
			token := Lexer(text).Scan(offset)
			if token.Offset < offset || text[token.Offset:token.End()] != token.Text {
				t.Fatalf("the token %q from offset %d is not in the text", token.Text, offset)
			}
			if offset = token.End(); token.Text == "" {
				if token.Kind != TokenEOF || offset != len(text) {
					t.Fatalf("the lexer stopped at offset %d of %d", offset, len(text))
				}
				return
			}
		}
	})
}

func FuzzParser(f *testing.F) {
	for _, seed := range fuzzSeeds {
		f.Add(seed, false)
		f.Add(seed, true)
	}
	for _, seed := range seeds.Matching(f, "../../testsuite/conformance/*/*.swift") {
		f.Add(seed, false)
	}
	f.Fuzz(checkPositions)
}

// checkPositions parses any text, and checks that each node and each error lies in it.
func checkPositions(t *testing.T, text string, library bool) {
	r := parse(text, library)
	Inspect(r.tree, func(n Node) bool {
		if seq, ok := n.(*SequenceExpr); ok {
			r.operators.Fold(seq)
		}
		if at := n.Range(); at.Start < r.tree.Start || at.End < at.Start || r.tree.End < at.End {
			t.Fatalf("%q: a %T has the range %v", text, n, at)
		}
		return true
	})
	for _, d := range r.diags.Sorted() {
		if d.Range.Start < r.tree.Start || r.tree.End < d.Range.Start {
			t.Fatalf("%q: the error %q has no position in the file", text, d.Message)
		}
	}
	r.diags.Render(&r.files)
}

func TestTokenSoupNeverPanicsOrHangs(t *testing.T) {
	pieces := append(strings.Fields(`a b _ $0 1 0x 1.5 " """ #" "# \( \ ( ) [ ] { } , : ; . ... @ ? ! = < > - & -> /* */ // #
		#if #else #endif #error #available let var func init case default switch if else for in while do catch try as is
		struct class enum subscript get set didSet some inout throws where return operator precedencegroup import é`),
		" ", " ", "\n", "\r\n", "`", "'")
	random := rand.New(rand.NewSource(1))
	for range 20_000 {
		var text strings.Builder
		for range random.Intn(16) {
			text.WriteString(pieces[random.Intn(len(pieces))] + " "[:random.Intn(2)])
		}
		checkPositions(t, text.String(), random.Intn(2) == 0)
	}
}
