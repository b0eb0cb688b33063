package main

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"time"
)

// buildsGroup names the section that times the compilers themselves.
const buildsGroup = "builds"

var mainAttribute = regexp.MustCompile(`(?m)^@main\b`)

// command returns the arguments of one timed run.
type command func() []string

// race returns the best wall times of two commands, which take turns.
func (s *settings) race(ours, theirs command) (best [2]float64, err error) {
	best = [2]float64{math.Inf(1), math.Inf(1)}
	for range s.Runs {
		for i, args := range [2][]string{ours(), theirs()} {
			start := time.Now()
			if out, err := exec.Command(args[0], args[1:]...).CombinedOutput(); err != nil {
				return best, fmt.Errorf("%v: %w\n%s", args, err, out)
			}
			best[i] = min(best[i], time.Since(start).Seconds())
		}
	}
	return best, nil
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

	fmt.Printf("\n%-26s %8s %9s %8s\n", "hello world", "swc s", "swiftc s", "speed-up")
	for _, row := range []struct {
		name string
		swc  command
	}{
		{"build", afresh("build", hello, "-o", output)},
		{"build on an empty cache", func() []string {
			return []string{"env", "SWC_CACHE=" + filepath.Join(workDir, unique()), s.Swc, "build", hello, "-o", output}
		}},
		{"run, unchanged", always([]string{s.Swc, "run", hello})},
	} {
		best, err := s.race(row.swc, always(swiftc, []string{"-O", hello, "-o", output}))
		if err != nil {
			return err
		}
		fmt.Printf("  %-24s %8.3f %9.3f %7.2fx\n", row.name, best[0], best[1], best[1]/best[0])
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
		fmt.Printf("\n%-26s %8s %9s %8s\n", mode.name, "swc s", "swiftc s", "speed-up")
		var speeds []float64
		for _, program := range programs {
			text, err := os.ReadFile(program)
			if err != nil {
				return err
			}
			theirs := []string{"-module-name", "main", program}
			if mainAttribute.Match(text) {
				theirs = append(theirs, "-parse-as-library")
			}
			best, err := s.race(afresh(append(mode.swc, program)...), always(swiftc, mode.swiftc, theirs))
			if err != nil {
				return err
			}
			speeds = append(speeds, best[1]/best[0])
			fmt.Printf("  %-24s %8.3f %9.3f %7.2fx\n", nameOf(program), best[0], best[1], best[1]/best[0])
		}
		fmt.Printf("  %-43s %7.2fx\n", "geometric mean", geometricMean(speeds))
	}
	return nil
}
