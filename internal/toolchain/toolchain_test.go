package toolchain

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestFindTakesTheNewest(t *testing.T) {
	for _, test := range []struct{ installed, override, want string }{
		{"clang clang-15 clang-20 clang-9 clang-21.sh", "", "clang-20"},
		{"clang clang-13", "", "clang"},
		{"clang-15 clang-19", "clang-15", "clang-15"},
		{"clang-13", "", "apt-get install"},
		{"clang-19", "cling", `SWC_CLANG is "cling"`},
	} {
		dir := t.TempDir()
		for name := range strings.FieldsSeq(test.installed) {
			if err := os.WriteFile(filepath.Join(dir, name), nil, 0o777); err != nil {
				t.Fatal(err)
			}
		}
		t.Setenv("PATH", dir)
		t.Setenv("SWC_CLANG", test.override)
		if clang, err := Find(); err != nil && !strings.Contains(err.Error(), test.want) ||
			err == nil && filepath.Base(clang.Path) != test.want {
			t.Errorf("%+v: got %v, %v", test, clang, err)
		}
	}
}

// tidyClang returns the installed clang, and fails the test if it leaves temporary files.
func tidyClang(t *testing.T) *Clang {
	t.Helper()
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	t.Cleanup(func() {
		if left, _ := os.ReadDir(scratch); len(left) > 0 {
			t.Errorf("left behind: %v", left)
		}
	})
	clang, err := Find()
	if err != nil {
		t.Fatal(err)
	}
	return clang
}

func TestLinksIRWithC(t *testing.T) {
	for _, flags := range [][]string{nil, {"-fsanitize=address"}} {
		clang, dir := tidyClang(t), t.TempDir()
		object, err := clang.CompileC(t.Context(), fstest.MapFS{
			"a.c": {Data: []byte("#include \"b.h\"\nvoid greet(void) { puts(WORD); }")},
			"b.h": {Data: []byte("#include <stdio.h>\n#define WORD \"linked\"")},
		}, "a.c", flags)
		if err != nil {
			t.Fatal(err)
		}
		units := [][]byte{
			[]byte("declare void @relay()\ndefine i32 @main() {\n call void @relay()\n ret i32 0\n}"),
			[]byte("declare void @greet()\ndefine void @relay() {\n call void @greet()\n ret void\n}"),
		}
		parts := Parts{Units: units, Runtime: func() ([][]byte, error) { return [][]byte{object}, nil }}
		program, err := clang.Executable(t.Context(), flags, flags, func() (Parts, error) { return parts, nil })
		if err = errors.Join(err, os.WriteFile(dir+"/program", program, 0o777)); err != nil {
			t.Fatal(err)
		}
		if out, err := exec.Command(dir + "/program").Output(); string(out) != "linked\n" {
			t.Errorf("with %v: got %q, %v", flags, out, err)
		}
	}
}

func TestRejectionHasClangsWords(t *testing.T) {
	_, err := tidyClang(t).Assembly(t.Context(), []byte("nonsense"), nil)
	if rejection, ok := errors.AsType[*Rejection](err); !ok || !strings.Contains(rejection.Output, "nonsense") {
		t.Errorf("got %v", err)
	}
}

func TestAFailedCompilationStopsTheWaitingClangs(t *testing.T) {
	failure := errors.New("failure")
	if _, err := tidyClang(t).Executable(t.Context(), nil, nil, func() (Parts, error) { return Parts{}, failure }); !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
}
