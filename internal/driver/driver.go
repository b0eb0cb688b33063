// Package driver joins the stages of the compiler, and runs them on the user's files.
package driver

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"syscall"

	"swc/frontend/typed"
	"swc/internal/cache"
	"swc/internal/diag"
	"swc/internal/program"
	"swc/internal/source"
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

// ErrProgram reports that the program has errors, which have been written to the log.
var ErrProgram = errors.New("the program has errors")

// job is one run of the compiler.
type job struct {
	Options
	files   source.FileSet
	sources []*source.File // of all the program's modules, in order
	owners  map[*source.File]*program.Module
	diags   diag.List
	monitor *monitor
	inquiry
	checked *typed.Program // once it is

	c            *cState
	tools        func() (*tools, error) // found once, if they are needed
	clangVersion int
}

// Build compiles a program and returns the product's bytes.
func Build(ctx context.Context, opts Options, product Product) (made []byte, err error) {
	err = perform(ctx, opts, func(j *job) (err error) {
		switch product {
		case Executable:
			var entry cache.Entry
			entry, err = j.executable(ctx)
			made = entry.Contents
		case Assembly:
			made, err = j.assembly(ctx)
		default:
			made, err = guard(ctx, j, func() ([]byte, error) { return j.compile(product) })
		}
		return err
	})
	return made, err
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
func Cached(ctx context.Context, opts Options) (path string, err error) {
	err = perform(ctx, opts, func(j *job) error {
		entry, err := j.executable(ctx)
		path = entry.Path
		return err
	})
	return path, err
}

// Check reports every error that the frontend can find, and those in the program's C.
func Check(ctx context.Context, opts Options) error {
	return perform(ctx, opts, func(j *job) error {
		if _, err := guard(ctx, j, j.lower); err != nil || len(j.Program.CTargets) == 0 {
			return err
		}
		tools, err := j.tools()
		if err == nil {
			_, err = j.cObjects(ctx, tools)
		}
		return j.concludeC(err)
	})
}

// Optimize runs the named passes on a file of IR text, and returns the result as text.
func Optimize(ctx context.Context, opts Options, names []string) (made []byte, err error) {
	err = perform(ctx, opts, func(j *job) (err error) {
		made, err = guard(ctx, j, func() ([]byte, error) { return j.optimizeText(names) })
		return err
	})
	return made, err
}

// perform reads the inputs and does work on them.
func perform(ctx context.Context, opts Options, work func(*job) error) error {
	j := &job{Options: opts, monitor: watch(opts.Log, opts.Progress), c: newCState(ctx), tools: sync.OnceValues(findTools)}
	defer j.monitor.stop()
	_, err := guard(ctx, j, func() (any, error) { return nil, j.readInputs() })
	if err == nil {
		err = work(j)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if j.OtherInputs != nil {
		j.OtherInputs(j.c.read)
	}
	if j.Time {
		j.monitor.logTimes()
	}
	return err
}

// guard runs stages of the compiler and logs their diagnostics. A panic becomes a Fault. The stages write no file,
// so they are simply abandoned if ctx ends first.
func guard[T any](ctx context.Context, j *job, stages func() (T, error)) (T, error) {
	var made, nothing T
	done := make(chan error, 1)
	go func() {
		done <- j.catch(func() (err error) {
			made, err = stages()
			return err
		})
	}()
	select {
	case <-ctx.Done():
		return nothing, ctx.Err()
	case err := <-done:
		j.monitor.log(j.diagnostics())
		return made, err
	}
}

func (j *job) diagnostics() string {
	j.diags.Treat(j.warningsAt)
	return j.diags.RenderAs(j.Diagnostics, &j.files)
}

func (j *job) warningsAt(pos source.Pos) diag.Treatment {
	if module := j.owners[j.files.File(pos)]; module != nil {
		return module.Warnings
	}
	return diag.Shown
}

// verdict returns ErrProgram once an error has been diagnosed.
func (j *job) verdict() error {
	if j.diags.Treat(j.warningsAt); j.diags.HasErrors() {
		return ErrProgram
	}
	return nil
}
