// Conform builds a conformance case with the given flags, runs it, and compares it with its recorded behaviour:
//
//	conform CASE.swift FLAG...
//	conform PACKAGE.out FLAG...
//
// testsuite/README.md describes the markers of a case.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"swc/internal/scratch"
	"swc/testsuite/tools/internal/child"

	"github.com/google/go-cmp/cmp"
)

var (
	trapMarker      = regexp.MustCompile(`(?m)^// TRAP: *(.*)$`)
	exitMarker      = regexp.MustCompile(`(?m)^// EXIT: (\d+)$`)
	errorMarker     = regexp.MustCompile(`// ERROR\b`)
	optimizedMarker = regexp.MustCompile(`(?m)^// OPTIMIZED: `)
)

func main() {
	log.SetFlags(0)
	if err := scratch.In(func(dir string) error { return conform(dir, os.Args[1], os.Args[2:]) }); err != nil {
		log.Fatal(err)
	}
}

func conform(dir, path string, flags []string) (err error) {
	path = strings.TrimSuffix(path, ".out") // which leaves the folder of a package
	var text []byte
	if filepath.Ext(path) == ".swift" {
		if text, err = os.ReadFile(path); err != nil {
			return err
		}
	}
	if optimizedMarker.Match(text) && slices.Contains(flags, "-Onone") {
		return nil
	}
	if path, err = filepath.Abs(path); err != nil {
		return err
	}

	build, err := child.Run(dir, "", slices.Concat([]string{"swc", "build", path, "-o", "program"}, flags)...)
	switch {
	case err != nil:
		return err
	case errorMarker.Match(text):
		return checkRefusal(path, string(text), build)
	case build.Status != 0:
		return fmt.Errorf("the build failed with %v", build)
	}

	stem := strings.TrimSuffix(path, ".swift")
	input, err := os.ReadFile(stem + ".in")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	want, err := os.ReadFile(stem + ".out")
	if err != nil {
		return err
	}
	got, err := child.Run(dir, string(input), "./program")
	if err != nil {
		return err
	}
	if difference := cmp.Diff(string(want), got.Stdout); difference != "" {
		err = fmt.Errorf("wrong output (-want +got):\n%s", difference)
	}
	return errors.Join(err, checkEnding(string(text), got))
}

func checkRefusal(path, text string, build child.Outcome) error {
	var marked, reported []int
	for i, line := range strings.Split(text, "\n") {
		if errorMarker.MatchString(line) {
			marked = append(marked, i+1)
		}
	}
	for _, d := range build.Errors() {
		if d.File == path {
			reported = append(reported, d.Line)
		}
	}
	if build.Status != 1 || !slices.Equal(marked, slices.Compact(reported)) {
		return fmt.Errorf("wanted errors on lines %v, got them on %v, with %v", marked, reported, build)
	}
	return nil
}

func checkEnding(text string, got child.Outcome) error {
	if m := trapMarker.FindStringSubmatch(text); m != nil {
		if got.Status != -1 || !strings.Contains(strings.ToLower(got.Stderr), strings.ToLower(m[1])) {
			return fmt.Errorf("wanted a trap that says %q, got %v", m[1], got)
		}
		return nil
	}
	status := 0
	if m := exitMarker.FindStringSubmatch(text); m != nil {
		status, _ = strconv.Atoi(m[1])
	}
	if got.Status != status || strings.Contains(got.Stderr, "Sanitizer") {
		return fmt.Errorf("wanted exit status %d, got %v", status, got)
	}
	return nil
}
