// Package child runs a compiler or a compiled program for a tool, and reads what it reports.
package child

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// patience ends a hang; it is no test of speed.
const patience = 5 * time.Minute

// Outcome is how a process ended. The status is -1 after a signal.
type Outcome struct {
	Status         int
	Stdout, Stderr string
}

func (o Outcome) String() string { return fmt.Sprintf("exit status %d\n%s", o.Status, o.Stderr) }

// Run runs a command in a folder, or in the working one for "". It fails only if the command does not start or does not end.
func Run(dir, stdin string, command ...string) (Outcome, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil || ctx.Err() != nil {
		return Outcome{}, errors.Join(err, ctx.Err())
	}
	return Outcome{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}, nil
}

// Succeed runs a command that must exit with 0.
func Succeed(command ...string) (Outcome, error) {
	o, err := Run("", "", command...)
	if err == nil && o.Status != 0 {
		err = fmt.Errorf("%s: %.2000v", strings.Join(command, " "), o)
	}
	return o, err
}

// Diagnostic is an error, warning or note of swc or swiftc.
type Diagnostic struct {
	File           string
	Line, Column   int
	Severity, Text string
}

func (d Diagnostic) String() string {
	return fmt.Sprintf("%s:%d:%d: %s: %s", d.File, d.Line, d.Column, d.Severity, d.Text)
}

var diagnosticLine = regexp.MustCompile(`(?m)^(.+?):(\d+):(\d+): (error|warning|note): (.*)$`)

// Diagnostics finds those in a compiler's output.
func Diagnostics(output string) (found []Diagnostic) {
	for _, m := range diagnosticLine.FindAllStringSubmatch(output, -1) {
		line, _ := strconv.Atoi(m[2])
		column, _ := strconv.Atoi(m[3])
		found = append(found, Diagnostic{m[1], line, column, m[4], m[5]})
	}
	return found
}

// Errors returns the errors among a compiler's diagnostics.
func (o Outcome) Errors() []Diagnostic {
	return slices.DeleteFunc(Diagnostics(o.Stderr), func(d Diagnostic) bool { return d.Severity != "error" })
}
