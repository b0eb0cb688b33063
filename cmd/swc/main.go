// Swc compiles Swift to native x86-64 Linux programs.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"swc/internal/driver"
	"swc/internal/exit"
	"swc/internal/suggest"
)

func main() {
	postponeCollection()
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	os.Exit(int(conclude(run(ctx, os.Args[1:]))))
}

// postponeCollection lets the heap reach 256 MB before it is first collected, which few builds do.
// Nearly all that a compiler allocates stays in use, so later collections are rare too.
func postponeCollection() {
	const initialHeapMB = 4 // at GOGC=100
	debug.SetGCPercent(100 * 256 / initialHeapMB)
	runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, 200)
}

// commandWords are other ways to write a first argument.
var commandWords = map[string]string{"--version": "version", "-version": "version", "-help": "--help", "-h": "--help"}

func run(ctx context.Context, args []string) error {
	if len(args) == 0 {
		return errors.New("no input files; `swc --help` lists the commands")
	}
	parser := newParser(grammarFor(args[0]))
	if args[0] = cmp.Or(commandWords[args[0]], args[0]); args[0] == "help" {
		args = append(args[1:], "--help")
	}
	command, rest, err := splitCommand(parser.Model, args)
	if err != nil {
		return err
	}
	var own []string
	if runner, ok := command.Target.Addr().Interface().(programRunner); ok {
		own, err = runner.takeArguments(ctx, command, rest)
	} else {
		own, _, err = normalize(command, rest, nil)
	}
	if err != nil {
		return err
	}
	if args[0] != "--help" {
		own = slices.Insert(own, 0, command.Name)
	}
	parsed, err := parser.Parse(own)
	if err != nil {
		return err
	}
	parsed.BindTo(ctx, (*context.Context)(nil))
	return parsed.Run()
}

// splitCommand is commandOf, but does not take a misspelt command for a source.
func splitCommand(app *kong.Application, args []string) (*kong.Node, []string, error) {
	command, rest := commandOf(app, args)
	if _, err := os.Lstat(args[0]); err != nil && len(rest) == len(args) && !strings.ContainsAny(args[0], "-./") {
		var names []string
		for _, child := range app.Children {
			names = append(names, child.Name)
		}
		if guess := suggest.DidYouMean(args[0], names); guess != "" {
			return nil, nil, fmt.Errorf("there is no command or file named %s%s", args[0], guess)
		}
	}
	return command, rest, nil
}

// conclude prints what the user has not been told of err, and returns the exit status.
func conclude(err error) exit.Status {
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		return exit.Interrupted
	}
	if status, told := errors.AsType[exit.Status](err); told {
		return status
	}
	fault, internal := errors.AsType[*driver.Fault](err)
	if !internal {
		fmt.Fprintln(os.Stderr, "swc: error:", err)
		return exit.FaultyCommand
	}
	fmt.Fprintln(os.Stderr, "swc: internal error:", fault)
	if os.Getenv("SWC_STACK") != "" {
		fmt.Fprintf(os.Stderr, "%s", fault.Stack)
	} else {
		fmt.Fprintln(os.Stderr, "This is a fault in swc, not in your program. SWC_STACK=1 shows more.")
	}
	return exit.InternalFault
}
