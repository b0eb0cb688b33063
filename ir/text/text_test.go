package text_test

import (
	"math/rand"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/text"
	"swc/ir/types"
	"swc/ir/verify"
	"swc/testsuite/fuzz/seeds"
)

func parse(sir string) (*ir.Module, string) {
	var files source.FileSet
	var diags diag.List
	m := text.Parse(&files, files.Add("test.sir", sir, false), &diags)
	return m, diags.Render(&files)
}

func mustParse(t *testing.T, sir string) *ir.Module {
	t.Helper()
	m, problems := parse(sir)
	if m == nil {
		t.Fatalf("%s\nin\n%s", problems, sir)
	}
	if err := verify.Module(m); err != nil {
		t.Fatal(err)
	}
	return m
}

func printed(t *testing.T, m *ir.Module, opts text.Options) string {
	t.Helper()
	var out strings.Builder
	if err := text.Print(&out, m, opts); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func example(t testing.TB, stage string) string {
	t.Helper()
	sir, err := os.ReadFile(filepath.Join("..", "..", "testsuite", "ir", stage+".sir"))
	if err != nil {
		t.Fatal(err)
	}
	return string(sir)
}

func TestPrintedTextParsesBackToItself(t *testing.T) {
	for _, stage := range []string{"generic", "specialized"} {
		first := printed(t, mustParse(t, example(t, stage)), text.Options{Declarations: true})
		if second := printed(t, mustParse(t, first), text.Options{Declarations: true}); first != second {
			t.Errorf("printed\n%s\nand then\n%s", first, second)
		}
	}
}

func TestSelectingFunctionsByName(t *testing.T) {
	m := mustParse(t, example(t, "specialized"))
	for name, want := range map[string]int{"drawACopy": 2, "drawACopy<Point>": 2, "deinit": 1, "Node.deinit": 1, "draw": 1} {
		if got := strings.Count(printed(t, m, text.Options{Func: name}), "func "); got != want {
			t.Errorf("%s selects %d functions, want %d", name, got, want)
		}
	}
	if err := text.Print(&strings.Builder{}, m, text.Options{Func: "ACopy"}); err == nil {
		t.Error("a part of a name selected a function")
	}
}

func TestWitnessesAreSubstituted(t *testing.T) {
	m := mustParse(t, example(t, "generic"))
	for in := range m.Main.Insts {
		if in.Op == ir.OpErase {
			witness := m.Source.Witness(m.Source.LibraryFunction("Drawable.draw"), []*types.Type{in.Args[0].Type})
			if got := (&ir.Function{Name: witness.Func.Name, Origin: witness}).FullName(); got != "Pair.draw<Point>" {
				t.Errorf("the witness is %s", got)
			}
			return
		}
	}
	t.Fatal("the example erases nothing")
}

func TestErrorsAreLocated(t *testing.T) {
	for sir, want := range map[string]string{
		"func @f(%x: Missing)":                            "1:13: error: cannot find type Missing",
		"func @f() {\nbb0:\n  return %y\n}":               "3:10: error: cannot find value %y",
		"func @f() {\nbb0:\n  frobnicate\n}":              "3:3: error: unknown operation frobnicate",
		"func @f() {\nbb0:\n  %0 = int : Int\n}":          "3:3: error: int lacks an operand",
		"func @f() {\nbb0:\n  %0 = int 1, \"a\" : Int\n}": "3:15: error: int does not take this operand",
		"func @f() {\nbb0:\n  %0 = int 1 : (Int\n}":       "3:20: error: unexpected token",
		"func @f()\nfunc @f()":                            "2:1: error: @f is already defined",
		"class A: B {}\nclass B: A {}":                    "1:1: error: A inherits from itself",
		"struct S { var x: Optional }":                    "1:19: error: Optional takes 1 type arguments, not 0",
	} {
		if m, got := parse(sir); m != nil || !strings.HasPrefix(got, "test.sir:"+want) {
			t.Errorf("%s\nwant %s, got %s", sir, want, got)
		}
	}
}

func TestDamagedTextNeverPanics(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for _, stage := range []string{"generic", "specialized"} {
		words := strings.Split(example(t, stage), " ")
		for range 150 {
			i := random.Intn(len(words))
			original := words[i]
			words[i] = words[random.Intn(len(words))]
			checkAnyText(t, strings.Join(words, " "))
			words[i] = original
		}
	}
}

func FuzzParser(f *testing.F) {
	for _, stage := range []string{"generic", "specialized"} {
		f.Add(example(f, stage))
	}
	for _, seed := range seeds.Matching(f, "../../testsuite/*/*.sir") {
		f.Add(seed)
	}
	f.Add("func @f<T>(%x: owned T?) -> T {\nbb0:\n  %0 = take_payload %x, .some : T\n  return %0\n}")
	f.Fuzz(checkAnyText)
}

// checkAnyText checks that text is refused with an error, or else prints as text that is accepted too.
func checkAnyText(t *testing.T, sir string) {
	if m, problems := parse(sir); m == nil && problems == "" {
		t.Fatal("the parser failed without an error")
	} else if m != nil && verify.Module(m) == nil {
		mustParse(t, printed(t, m, text.Options{Declarations: true}))
	}
}
