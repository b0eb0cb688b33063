// Agree holds `swc profile` to `swc explain` and to `--stats`. It takes the arguments of a build, and fails unless each
// cost that the profile counts has a remark on its line, and the counts add up to the program's own totals.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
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
	out, _, err := swc(append([]string{"explain", "--format=json"}, args...))
	if err != nil {
		return err
	}
	if err := json.Unmarshal(out, &explained); err != nil {
		return err
	}
	_, log, err := swc(append([]string{"profile", "--format=json", "--stats"}, args...))
	if err != nil {
		return err
	}
	start := bytes.Index(log, []byte("{\n  \"costs\""))
	if err := json.Unmarshal(log[max(start, 0):], &profiled); err != nil {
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
		if line := fmt.Sprintf("\n%s: %d\n", name, totals[cost]); !strings.Contains("\n"+string(log[:start]), line) {
			faults = append(faults, fmt.Errorf("the profile has %d %s, but --stats says:\n%s", totals[cost], name, log[:start]))
		}
	}
	return errors.Join(faults...)
}

func swc(args []string) (out, log []byte, err error) {
	var stderr bytes.Buffer
	cmd := exec.Command("swc", args...)
	cmd.Stderr = &stderr
	if out, err = cmd.Output(); err != nil {
		err = fmt.Errorf("swc %s: %w\n%s", args[0], err, &stderr)
	}
	return out, stderr.Bytes(), err
}
