// Conform builds a conformance case with the given flags, runs it, and compares it with its recorded behaviour:
//
//	conform CASE.swift FLAG...
//	conform PACKAGE.out FLAG...
//
// testsuite/README.md describes the markers of a case.
package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"swc/internal/scratch"

	"github.com/google/go-cmp/cmp"
)

// patience ends a hang; it is no test of speed.
const patience = 3 * time.Minute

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

// outcome is how a process ended. The status is -1 after a signal.
type outcome struct {
	status         int
	stdout, stderr string
}

func (o outcome) String() string { return fmt.Sprintf("exit status %d\n%s", o.status, o.stderr) }

func run(dir, stdin, name string, args ...string) (outcome, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil || ctx.Err() != nil {
		return outcome{}, errors.Join(err, ctx.Err())
	}
	return outcome{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}, nil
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

	build, err := run(dir, "", "swc", slices.Concat([]string{"build", path, "-o", "program"}, flags)...)
	switch {
	case err != nil:
		return err
	case errorMarker.Match(text):
		return checkRefusal(path, string(text), build)
	case build.status != 0:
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
	got, err := run(dir, string(input), "./program")
	if err != nil {
		return err
	}
	if difference := cmp.Diff(string(want), got.stdout); difference != "" {
		err = fmt.Errorf("wrong output (-want +got):\n%s", difference)
	}
	return errors.Join(err, checkEnding(string(text), got))
}

func checkRefusal(path, text string, build outcome) error {
	var marked, reported []int
	for i, line := range strings.Split(text, "\n") {
		if errorMarker.MatchString(line) {
			marked = append(marked, i+1)
		}
	}
	located := regexp.MustCompile(regexp.QuoteMeta(path) + `:(\d+):\d+: error: `)
	for _, m := range located.FindAllStringSubmatch(build.stderr, -1) {
		line, _ := strconv.Atoi(m[1])
		reported = append(reported, line)
	}
	if build.status != 1 || !slices.Equal(marked, slices.Compact(reported)) {
		return fmt.Errorf("wanted errors on lines %v, got them on %v, with %v", marked, reported, build)
	}
	return nil
}

func checkEnding(text string, got outcome) error {
	if m := trapMarker.FindStringSubmatch(text); m != nil {
		if got.status != -1 || !strings.Contains(strings.ToLower(got.stderr), strings.ToLower(m[1])) {
			return fmt.Errorf("wanted a trap that says %q, got %v", m[1], got)
		}
		return nil
	}
	status := 0
	if m := exitMarker.FindStringSubmatch(text); m != nil {
		status, _ = strconv.Atoi(m[1])
	}
	if got.status != status || strings.Contains(got.stderr, "Sanitizer") {
		return fmt.Errorf("wanted exit status %d, got %v", status, got)
	}
	return nil
}
