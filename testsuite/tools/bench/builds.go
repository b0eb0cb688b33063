package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"swc/testsuite/tools/internal/child"
)

// buildsGroup names the section that times the compilers themselves.
const buildsGroup = "builds"

var mainAttribute = regexp.MustCompile(`(?m)^@main\b`)

// command returns the arguments of one timed run.
type command func() []string

// contest is a row of a table: a command of swc's, and its counterpart.
type contest struct {
	name         string
	ours, theirs command
}

// race returns the best wall times of the two commands, which take turns.
func (s *settings) race(c contest) (best [2]float64, err error) {
	best = [2]float64{math.Inf(1), math.Inf(1)}
	for range s.Runs {
		for i, args := range [2][]string{c.ours(), c.theirs()} {
			start := time.Now()
			if _, err := child.Succeed(args...); err != nil {
				return best, err
			}
			best[i] = min(best[i], time.Since(start).Seconds())
		}
	}
	return best, nil
}

// table prints the times of some contests, and returns swc's speed-ups.
func (s *settings) table(title, rival string, contests []contest) (speeds []float64, err error) {
	fmt.Printf("\n%-26s %8s %9s %8s\n", title, "swc s", rival+" s", "speed-up")
	for _, c := range contests {
		best, err := s.race(c)
		if err != nil {
			return nil, err
		}
		speeds = append(speeds, best[1]/best[0])
		fmt.Printf("  %-24s %8.3f %9.3f %7.2fx\n", c.name, best[0], best[1], best[1]/best[0])
	}
	return speeds, nil
}

// tableWithMean is a table of contests that are alike.
func (s *settings) tableWithMean(title, rival string, contests []contest) error {
	speeds, err := s.table(title, rival, contests)
	if err == nil {
		fmt.Printf("  %-43s %7.2fx\n", "geometric mean", geometricMean(speeds))
	}
	return err
}

// builds times the compilers on whole programs, with only swc's runtime in its cache, and then on hello world.
func (s *settings) builds(swiftc []string, workDir string) error {
	if err := os.Setenv("SWC_CACHE", filepath.Join(workDir, "cache")); err != nil {
		return err
	}
	hello, output := filepath.Join(workDir, "hello.swift"), filepath.Join(workDir, "output")
	if err := os.WriteFile(hello, []byte("print(\"hello\")\n"), 0o666); err != nil {
		return err
	}
	unique := func() string { return fmt.Sprint("BUILD_", time.Now().UnixNano()) }
	// A name that no earlier build defined keeps the cache from answering.
	afresh := func(args ...string) command {
		return func() []string { return slices.Concat([]string{s.Swc}, args, []string{"-D", unique()}) }
	}
	always := func(args ...[]string) command { return func() []string { return slices.Concat(args...) } }

	reference := always(swiftc, []string{"-O", hello, "-o", output})
	if _, err := s.table("hello world", "swiftc", []contest{
		{"build", afresh("build", hello, "-o", output), reference},
		{"build on an empty cache", func() []string {
			return []string{"env", "SWC_CACHE=" + filepath.Join(workDir, unique()), s.Swc, "build", hello, "-o", output}
		}, reference},
		{"run, unchanged", always([]string{s.Swc, "run", hello}), reference},
	}); err != nil {
		return err
	}

	programs, err := filepath.Glob(filepath.Join(s.Apps, "*.swift"))
	if err != nil {
		return err
	}
	for _, mode := range []struct {
		name        string
		swc, swiftc []string
	}{
		{"build -O", []string{"build", "-O", "-o", output}, []string{"-O", "-o", output}},
		{"build -Onone", []string{"build", "-Onone", "-o", output}, []string{"-Onone", "-o", output}},
		{"check", []string{"check"}, []string{"-typecheck"}},
	} {
		var contests []contest
		for _, program := range programs {
			text, err := os.ReadFile(program)
			if err != nil {
				return err
			}
			theirs := []string{"-module-name", "main", program}
			if mainAttribute.Match(text) {
				theirs = append(theirs, "-parse-as-library")
			}
			contests = append(contests, contest{nameOf(program), afresh(append(mode.swc, program)...), always(swiftc, mode.swiftc, theirs)})
		}
		if err := s.tableWithMean(mode.name, "swiftc", contests); err != nil {
			return err
		}
	}
	return nil
}
