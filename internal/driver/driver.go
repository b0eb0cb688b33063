// Package driver joins the stages of the compiler, and runs them on the user's files.
package driver

import (
	"context"
	"fmt"
	"io"
	"os"
	"syscall"

	"swc/internal/diag"
	"swc/internal/program"
	"swc/ir/text"
	"swc/passes"
)

// Mode is all that decides, with the program, which executable and diagnostics a build makes. It is part of the
// cache's key.
type Mode struct {
	Level       passes.Level
	Asserts     bool // `assert` is checked at every level
	ShareAll    bool
	Disabled    []string
	Stats       bool
	DebugFrom   string // for debug information, the folder in which the sources' names start; "" for none
	Sanitize    bool
	Static      bool
	Diagnostics diag.Format
}

// Options says what to compile and how.
type Options struct {
	Program program.Program
	Mode
	WholeLibrary bool // check every body of the library, reached or not

	Verify     bool
	Time       bool
	PrintAfter []string
	Shown      text.Options // the functions whose IR is printed

	// OtherInputs, unless nil, is told of the headers and libraries that the build read or looked for.
	OtherInputs func(paths []string)

	Log      io.Writer // gets diagnostics, dumps and times
	Progress bool      // the log is a terminal, where a long build says what it is doing
	// Logged, unless nil, has the diagnostics that other builds of one command have logged, which are not repeated.
	Logged map[string]bool
}

// Product is what a build makes.
type Product uint8

// The products, from the last stage to the first.
const (
	Executable Product = iota
	Assembly
	LLVM
	OptimizedIR
	SpecializedIR
	GenericIR
)

// Build compiles a program and returns the product's bytes. Like all that follow, it returns exit.FaultyProgram
// after it has logged errors in the program.
func Build(ctx context.Context, opts Options, product Product) ([]byte, error) {
	switch product {
	case Executable:
		entry, err := perform(ctx, opts, (*job).executable)
		return entry.Contents, err
	case Assembly:
		return perform(ctx, opts, (*job).assembly)
	}
	return performStages(ctx, opts, func(j *job) ([]byte, error) { return j.compile(product) })
}

// Run compiles a program and replaces swc with it, so that it has swc's input, output, signals and exit status.
// Run returns only if it fails.
func Run(ctx context.Context, opts Options, args []string) error {
	path, err := Cached(ctx, opts)
	if err != nil {
		return err
	}
	return fmt.Errorf("cannot run %s: %w", path, syscall.Exec(path, args, os.Environ()))
}

// Cached compiles a program, and returns the path of its executable in the cache.
func Cached(ctx context.Context, opts Options) (string, error) {
	entry, err := perform(ctx, opts, (*job).executable)
	return entry.Path, err
}

// Check reports every error that the frontend can find, and those in the program's C.
func Check(ctx context.Context, opts Options) error {
	_, err := perform(ctx, opts, func(j *job) ([][]byte, error) {
		if _, err := guard(j, j.lower); err != nil {
			return nil, err
		}
		objects, err := j.c.Objects(ctx)
		return objects, j.concludeC(err)
	})
	return err
}

// Optimize runs the named passes on a file of IR text, and returns the result as text.
func Optimize(ctx context.Context, opts Options, names []string) ([]byte, error) {
	return performStages(ctx, opts, func(j *job) ([]byte, error) { return j.optimizeText(names) })
}
