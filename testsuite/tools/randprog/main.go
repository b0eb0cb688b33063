// Randprog generates valid random Swift programs, builds each in several ways, and reports those whose builds disagree.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"swc/internal/scratch"
	"swc/testsuite/tools/internal/child"
	"swc/testsuite/tools/randprog/generate"
)

type settings struct {
	Seed   uint64   `default:"1" help:"The first program's seed."`
	Count  uint64   `default:"1" help:"How many programs to try."`
	Size   int      `default:"8" help:"How many functions each program has."`
	Print  bool     `help:"Print the first program instead of building any."`
	Swc    string   `default:"swc" help:"The swc to test."`
	Modes  []string `default:"-Onone --verify,-O --verify,--no-specialize --verify,-O --sanitize=address" help:"The flags of each build."`
	Swiftc string   `help:"A command that runs swiftc, to compare with it as well."`
	Keep   string   `default:"." type:"existingdir" help:"The folder for the programs that fail."`
}

func main() {
	var s settings
	kong.Parse(&s, kong.Description("Hunts for miscompiles with random programs.")).FatalIfErrorf(scratch.In(s.run))
}

func (s *settings) run(workDir string) (err error) {
	if s.Print {
		_, err = fmt.Print(generate.Program(s.Seed, s.Size))
		return err
	}
	failed, unjudged := 0, 0
	for seed := s.Seed; seed < s.Seed+s.Count; seed++ {
		program := []byte(generate.Program(seed, s.Size))
		if failure := s.compare(program, workDir); errors.Is(failure, errSwiftcCrashed) {
			unjudged++
		} else if failure != nil {
			failed++
			kept := filepath.Join(s.Keep, fmt.Sprintf("random-%d.swift", seed))
			fmt.Printf("%s: %v\n", kept, errors.Join(failure, os.WriteFile(kept, program, 0o644)))
		}
	}
	if unjudged > 0 {
		fmt.Printf("swiftc crashed on %d programs\n", unjudged)
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d programs failed", failed, s.Count)
	}
	fmt.Printf("%d programs agree\n", int(s.Count)-unjudged)
	return nil
}

func (s *settings) compilers() (commands [][]string) {
	for _, mode := range s.Modes {
		commands = append(commands, append([]string{s.Swc, "build"}, strings.Fields(mode)...))
	}
	if s.Swiftc != "" {
		commands = append(commands, append(strings.Fields(s.Swiftc), "-Onone", "-suppress-warnings", "-static-executable"))
	}
	return commands
}

var errSwiftcCrashed = errors.New("swiftc crashed")

// compare holds every build of a program to the output of the first.
func (s *settings) compare(program []byte, workDir string) error {
	source, executable := filepath.Join(workDir, "main.swift"), filepath.Join(workDir, "main")
	if err := os.WriteFile(source, program, 0o644); err != nil {
		return err
	}
	var expected []string
	for _, compiler := range s.compilers() {
		name := strings.Join(compiler, " ")
		if _, err := child.Succeed(slices.Concat(compiler, []string{source, "-o", executable})...); err != nil {
			if strings.Contains(err.Error(), "compile command failed due to signal") {
				return errSwiftcCrashed
			}
			return err
		}
		run, err := child.Succeed(executable)
		if err != nil {
			return fmt.Errorf("as built by %s: %w", name, err)
		}
		lines := strings.Split(run.Stdout, "\n") // with an empty one after the last, so that a shorter output differs
		if expected == nil {
			expected = lines
		}
		for i := range min(len(lines), len(expected)) {
			if lines[i] != expected[i] {
				return fmt.Errorf("as built by %s, line %d is %q, not %q", name, i+1, lines[i], expected[i])
			}
		}
	}
	return nil
}
