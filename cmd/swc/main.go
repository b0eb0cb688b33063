// Swc compiles Swift to native x86-64 Linux programs.
package main

import (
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
	"swc/passes"
)

// Exit statuses.
const (
	faultyProgram = 1
	faultyCommand = 2
	internalFault = 70
	interrupted   = 130
)

func main() {
	postponeCollection()
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	os.Exit(report(run(ctx, os.Args[1:])))
}

// postponeCollection lets the heap reach 256 MB before it is first collected, which few builds do.
// Nearly all that a compiler allocates stays in use, so later collections are rare too.
func postponeCollection() {
	const initialHeapMB = 4 // at GOGC=100
	debug.SetGCPercent(100 * 256 / initialHeapMB)
	runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, 200)
}

func run(ctx context.Context, args []string) error {
	var line commandLine
	parser := kong.Must(&line, kong.Name("swc"), kong.Description("Compiles Swift to native programs."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{"passes": strings.Join(passes.Names(), ", ")},
		kong.BindTo(ctx, (*context.Context)(nil)))
	if len(args) == 0 {
		return errors.New("no input files; `swc --help` lists the commands")
	}
	if args[0] == "run" {
		args, line.Run.programArgs = splitProgramArgs(args)
	}
	command, err := parser.Parse(withImpliedValues(args))
	if err != nil {
		return err
	}
	return command.Run()
}

// splitProgramArgs parts swc's arguments from the program's, which follow `--` or the name of a script.
func splitProgramArgs(args []string) (own, programs []string) {
	for i, arg := range args {
		if arg == "--" {
			return args[:i], args[i+1:]
		}
		if i > 0 && driver.IsScript(arg) {
			return args[:i+1], args[i+1:]
		}
	}
	return args, nil
}

// withImpliedValues spells out the flags whose value is optional, which kong has no form for.
func withImpliedValues(args []string) []string {
	implied := map[string]string{"-O": "-Ospeed", "--emit-ir": "--emit-ir=optimized"}
	args = slices.Clone(args)
	for i, arg := range args {
		if full, ok := implied[arg]; ok {
			args[i] = full
		}
	}
	return args
}

// report prints what the user has not been told of err, and returns the exit status.
func report(err error) int {
	switch {
	case err == nil:
		return 0
	case errors.Is(err, driver.ErrProgram):
		return faultyProgram
	case errors.Is(err, context.Canceled):
		return interrupted
	}
	fault, internal := errors.AsType[*driver.Fault](err)
	if !internal {
		fmt.Fprintln(os.Stderr, "swc: error:", err)
		return faultyCommand
	}
	fmt.Fprintln(os.Stderr, "swc: internal error:", fault)
	if os.Getenv("SWC_STACK") != "" {
		fmt.Fprintf(os.Stderr, "%s", fault.Stack)
	} else {
		fmt.Fprintln(os.Stderr, "This is a fault in swc, not in your program. SWC_STACK=1 shows more.")
	}
	return internalFault
}
