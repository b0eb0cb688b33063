// Expect runs a command, and compares its exit status and diagnostics with what is expected of it:
//
//	expect [-status N] COMMAND ARG...
//
// Expectations are comments in the source files among the arguments, as testsuite/README.md describes.
// The command's own output is passed on.
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"swc/testsuite/tools/internal/child"
)

// meets reports whether a diagnostic is the expected one, which has part of the text and may lack the column.
func meets(d, expected child.Diagnostic) bool {
	return d.File == expected.File && d.Line == expected.Line && (expected.Column == 0 || d.Column == expected.Column) &&
		d.Severity == expected.Severity && strings.Contains(d.Text, expected.Text)
}

var expectation = regexp.MustCompile(`expected-(error|warning|note)(?:@([+-]\d+)?(?::(\d+))?)? *\{\{(.*?\}*)\}\}`)

// number reads digits that a pattern has matched, or 0 where it matched none.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func expectations(file, text string) (expected []child.Diagnostic) {
	for i, line := range strings.Split(text, "\n") {
		for _, m := range expectation.FindAllStringSubmatch(line, -1) {
			expected = append(expected, child.Diagnostic{File: file, Line: i + 1 + number(m[2]), Column: number(m[3]), Severity: m[1], Text: m[4]})
		}
	}
	return expected
}

// compare lists what is missing from the output, and what nobody expects: errors, and warnings in a test of warnings.
func compare(expected []child.Diagnostic, output string) (complaints []string) {
	strict := map[string]bool{"error": true}
	strict["warning"] = slices.ContainsFunc(expected, func(e child.Diagnostic) bool { return e.Severity == "warning" })
	for _, d := range child.Diagnostics(output) {
		if i := slices.IndexFunc(expected, func(e child.Diagnostic) bool { return meets(d, e) }); i >= 0 {
			expected = slices.Concat(expected[:i], expected[i+1:])
		} else if strict[d.Severity] {
			complaints = append(complaints, "unexpected: "+d.String())
		}
	}
	for _, e := range expected {
		complaints = append(complaints, "missing: "+e.String())
	}
	return complaints
}

func main() {
	log.SetFlags(0)
	status := flag.Int("status", -1, "the exit status to expect, in place of the comments")
	flag.Parse()

	var output strings.Builder
	cmd := exec.Command(flag.Arg(0), flag.Args()[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, io.MultiWriter(&output, os.Stderr)
	if err := cmd.Run(); cmd.ProcessState == nil {
		log.Fatal(err)
	}

	var complaints []string
	if *status < 0 {
		var expected []child.Diagnostic
		for _, arg := range flag.Args() {
			if ext := filepath.Ext(arg); ext == ".swift" || ext == ".sir" {
				text, err := os.ReadFile(arg)
				if err != nil {
					log.Fatal(err)
				}
				expected = append(expected, expectations(arg, string(text))...)
			}
		}
		complaints, *status = compare(expected, output.String()), 0
		if slices.ContainsFunc(expected, func(e child.Diagnostic) bool { return e.Severity == "error" }) {
			*status = 1
		}
	}
	if cmd.ProcessState.ExitCode() != *status {
		complaints = append(complaints, fmt.Sprintf("%v, expected %d", cmd.ProcessState, *status))
	}
	if len(complaints) > 0 {
		log.Fatal(strings.Join(complaints, "\n"))
	}
}
