// Mutants makes one small mistake at a time in valid programs, and reports where swc and swiftc judge the result apart.
package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"swc/testsuite/tools/internal/child"
)

type settings struct {
	Programs []string `arg:"" type:"existingfile" help:"The valid programs."`
	Seed     uint64   `default:"1" help:"The first mutant's seed."`
	Count    uint64   `default:"500" help:"How many mutants to try."`
	Swc      string   `default:"swc" help:"The swc to test."`
	Swiftc   string   `default:"swiftc" help:"A command that runs swiftc."`
	Keep     string   `default:"." type:"existingdir" help:"The folder for the mutants that are judged apart."`
}

func main() {
	var s settings
	kong.Parse(&s, kong.Description("Compares swc's errors with swiftc's on mutated programs.")).FatalIfErrorf(s.run())
}

func (s *settings) run() error {
	var agreed, refused, sameLine int
	for seed := s.Seed; seed < s.Seed+s.Count; seed++ {
		random := rand.New(rand.NewPCG(seed, 0))
		text, err := os.ReadFile(s.Programs[random.IntN(len(s.Programs))])
		if err != nil {
			return err
		}
		m, path := mutate(string(text), random), filepath.Join(s.Keep, fmt.Sprintf("mutant-%d.swift", seed))
		if err := os.WriteFile(path, []byte(m.text), 0o644); err != nil {
			return err
		}
		// Only SIL's passes find errors of initialization and control flow.
		theirs, err := judge(append(strings.Fields(s.Swiftc), "-emit-sil", "-module-name", "main", "-o", os.DevNull, path))
		ours, ourErr := judge([]string{s.Swc, "check", path})
		switch {
		case err != nil || ourErr != nil:
			fmt.Printf("%s: %v\n", path, errors.Join(err, ourErr))
			continue
		case (len(ours) == 0) == (len(theirs) == 0):
			agreed, refused = agreed+1, refused+min(1, len(ours))
		}
		if len(ours) > 0 && slices.ContainsFunc(theirs, func(d child.Diagnostic) bool { return d.Line == ours[0].Line }) {
			sameLine++
		} else if len(ours)+len(theirs) > 0 {
			fmt.Printf("%s:%d: %s\n  swiftc: %v\n  swc:    %v\n", path, m.line, m.change, theirs[:min(1, len(theirs))], ours[:min(1, len(ours))])
			continue
		}
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	fmt.Printf("%d of %d mutants are judged alike. Both refuse %d, and on %d of those swc's first error is on a line of swiftc's.\n",
		agreed, s.Count, refused, sameLine)
	return nil
}

// judge runs a compiler and returns the errors that it finds in the program.
func judge(command []string) ([]child.Diagnostic, error) {
	outcome, err := child.Succeed(command...)
	if found := outcome.Errors(); len(found) > 0 {
		return found, nil
	}
	return nil, err
}
