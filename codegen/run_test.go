package codegen_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"swc/codegen"
	"swc/internal/diag"
	"swc/internal/source"
	"swc/internal/toolchain"
	"swc/ir/text"
	"swc/ir/verify"
)

// run builds a .sir module with --stats, runs it, and returns all that it wrote.
func run(t *testing.T, sir string, optimize bool) (string, error) {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	var files source.FileSet
	var diags diag.List
	m := text.Parse(&files, files.Add("test.sir", sir, false), &diags)
	if m == nil {
		t.Fatal(diags.Render(&files))
	}
	must(verify.Module(m))
	units, err := codegen.Units(m, codegen.Options{Optimize: optimize, Stats: true})
	must(err)

	clang, err := toolchain.Find()
	must(err)
	runtime := func() (objects [][]byte, err error) {
		for _, name := range []string{"backtrace.c", "destroy.c", "heap.c", "main.c", "trap.c"} {
			object, err := clang.CompileC(t.Context(), os.DirFS("../runtime/c"), name, []string{"-DSWC_STATS"})
			if err != nil {
				return nil, err
			}
			objects = append(objects, object)
		}
		return objects, nil
	}
	linked, err := clang.Executable(t.Context(), []string{map[bool]string{false: "-O0", true: "-O2"}[optimize]}, nil,
		func() (toolchain.Parts, error) {
			return toolchain.Parts{Units: units.Texts, Cold: units.Cold, Runtime: runtime}, nil
		})
	must(err)
	program := filepath.Join(t.TempDir(), "program")
	must(os.WriteFile(program, linked, 0o700))
	output, err := exec.CommandContext(t.Context(), program).CombinedOutput()
	return string(output), err
}
