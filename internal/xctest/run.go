package xctest

import (
	"context"
	"debug/elf"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"swc/internal/program"
)

// CheckPatterns refuses a filter that is no regular expression.
func CheckPatterns(patterns []string) error {
	for _, pattern := range patterns {
		if _, err := regexp.Compile(pattern); err != nil {
			return fmt.Errorf("--filter and --skip take a regular expression: %w", err)
		}
	}
	return nil
}

// selector returns the function that says whether to run a test, by its name in the form Module.Class/method.
func selector(tests program.Tests) func(name string) bool {
	anyOf := func(patterns []string) func(string) bool {
		var compiled []*regexp.Regexp
		for _, pattern := range patterns {
			compiled = append(compiled, regexp.MustCompile(pattern))
		}
		return func(name string) bool {
			return slices.ContainsFunc(compiled, func(r *regexp.Regexp) bool { return r.MatchString(name) })
		}
	}
	wanted, skipped := anyOf(tests.Filter), anyOf(tests.Skip)
	return func(name string) bool { return (len(tests.Filter) == 0 || wanted(name)) && !skipped(name) }
}

// List asks a program of tests for their names, and returns those that are selected.
func List(ctx context.Context, executable string, tests program.Tests) ([]string, error) {
	cmd := exec.CommandContext(ctx, executable, "--list-tests")
	cmd.Stderr = os.Stderr
	listed, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("cannot list the tests: %w", err)
	}
	selects := selector(tests)
	return slices.Sorted(slices.Values(slices.DeleteFunc(strings.Fields(string(listed)), func(name string) bool { return !selects(name) }))), nil
}

var launcher = regexp.MustCompile(`^(posix_spawnp?|f?exec[lv]p?e?|system|popen)(@|$)`)

// CanLaunch reports whether a program of tests can start another program. The linker keeps only what the tests reach,
// so its symbols tell.
func CanLaunch(executable string) (bool, error) {
	file, err := elf.Open(executable)
	if err != nil {
		return false, err
	}
	defer func() { _ = file.Close() }()
	symbols, err := file.Symbols()
	if errors.Is(err, elf.ErrNoSymbols) { // it was stripped
		return true, nil
	}
	return slices.ContainsFunc(symbols, func(s elf.Symbol) bool { return launcher.MatchString(s.Name) }), err
}

// Run replaces swc with a program of tests, in the package's folder. It returns only if it fails.
func Run(ctx context.Context, executable, dir string, tests program.Tests) error {
	if err := os.Chdir(dir); err != nil {
		return err
	}
	args := []string{executable}
	if len(tests.Filter)+len(tests.Skip) > 0 {
		names, err := List(ctx, executable, tests)
		if err != nil {
			return err
		} else if len(names) == 0 {
			fmt.Fprintln(os.Stderr, "swc: warning: no test matches")
		}
		args = slices.Concat(args, []string{"--only"}, names)
	}
	return fmt.Errorf("cannot run the tests: %w", syscall.Exec(executable, args, os.Environ()))
}
