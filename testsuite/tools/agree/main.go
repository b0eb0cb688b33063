// Agree holds `swc profile` to `swc explain` and to `--stats`. It takes the arguments of a build, and fails unless each
// cost that the profile counts has a remark on its line, and the counts add up to the program's own totals.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"swc/testsuite/tools/internal/child"
)

type report struct {
	Costs []struct {
		site
		Reason string
		Count  int64
	}
}

type site struct {
	File, Cost string
	Line       int
}

var statsLines = map[string]string{"heap": "allocations", "retain": "retains", "release": "releases", "dynamic": "dynamic calls"}

func main() {
	if err := agree(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func agree(args []string) error {
	var explained, profiled report
	explain, err := child.Succeed(append([]string{"swc", "explain", "--format=json"}, args...)...)
	if err != nil {
		return err
	}
	if err := json.Unmarshal([]byte(explain.Stdout), &explained); err != nil {
		return err
	}
	profile, err := child.Succeed(append([]string{"swc", "profile", "--format=json", "--stats"}, args...)...)
	if err != nil {
		return err
	}
	const opening = "{\n  \"costs\""
	stats, rest, _ := strings.Cut(profile.Stderr, opening)
	if err := json.Unmarshal([]byte(opening+rest), &profiled); err != nil {
		return err
	}

	var faults []error
	listed, totals := map[site]bool{}, map[string]int64{}
	for _, remark := range explained.Costs {
		listed[remark.site] = true
	}
	for _, counted := range profiled.Costs {
		if totals[counted.Cost] += counted.Count; !listed[counted.site] {
			faults = append(faults, fmt.Errorf("%s:%d: explain lacks %s: %s", counted.File, counted.Line, counted.Cost, counted.Reason))
		}
	}
	for cost, name := range statsLines {
		if line := fmt.Sprintf("\n%s: %d\n", name, totals[cost]); !strings.Contains("\n"+stats, line) {
			faults = append(faults, fmt.Errorf("the profile has %d %s, but --stats says:\n%s", totals[cost], name, stats))
		}
	}
	return errors.Join(faults...)
}
