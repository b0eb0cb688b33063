// Mutants makes one small mistake at a time in valid programs, and reports where swc and swiftc judge the result apart.
package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"
)

const timeLimit = 2 * time.Minute

type settings struct {
	Programs []string `arg:"" type:"existingfile" help:"The valid programs."`
	Seed     uint64   `default:"1" help:"The first mutant's seed."`
	Count    uint64   `default:"500" help:"How many mutants to try."`
	Swc      string   `default:"swc" help:"The swc to test."`
	Swiftc   string   `default:"swiftc" help:"A command that runs swiftc."`
	Keep     string   `default:"." help:"The folder for the mutants that are judged apart."`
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
			agreed, refused = agreed+1, refused+count(len(ours) > 0)
		}
		if len(ours) > 0 && slices.ContainsFunc(theirs, func(r refusal) bool { return r.line == ours[0].line }) {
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

type refusal struct{ line, message string }

var errorLine = regexp.MustCompile(`(?m)^\S.*:(\d+):\d+: error: (.*)$`)

// judge runs a compiler and returns the errors that it finds in the program.
func judge(command []string) (found []refusal, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeLimit)
	defer cancel()
	output, err := exec.CommandContext(ctx, command[0], command[1:]...).CombinedOutput()
	for _, match := range errorLine.FindAllStringSubmatch(string(output), -1) {
		found = append(found, refusal{match[1], match[2]})
	}
	if err != nil && len(found) == 0 {
		return nil, fmt.Errorf("%s: %w: %.300s", command[0], err, output)
	}
	return found, nil
}
