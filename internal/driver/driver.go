// Package driver joins the stages of the compiler, and runs them on the user's files.
package driver

import (
	"context"
	"errors"
	"io"

	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir/text"
	"swc/passes"
)

// Options says what to compile and how.
type Options struct {
	Inputs       []string // files and folders
	Defines      []string
	WholeLibrary bool // check every body of the library, reached or not

	Level      passes.Level
	Disabled   []string
	PrintAfter []string
	Verify     bool
	Shown      text.Options // the functions whose IR is printed

	Stats    bool
	Sanitize bool
	Static   bool

	Time bool
	Log  io.Writer // gets diagnostics, dumps and times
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
	files source.FileSet
	diags diag.List
	clock clock
}

// Build compiles a program and returns the product's bytes.
func Build(ctx context.Context, opts Options, product Product) ([]byte, error) {
	return perform(ctx, opts, func(j *job) ([]byte, error) {
		if product <= Assembly {
			return j.native(ctx, product)
		}
		return j.guard(ctx, func() ([]byte, error) { return j.compile(product) })
	})
}

// Check reports every error that the frontend can find.
func Check(ctx context.Context, opts Options) error {
	_, err := perform(ctx, opts, func(j *job) ([]byte, error) {
		return j.guard(ctx, func() ([]byte, error) {
			_, err := j.lower()
			return nil, err
		})
	})
	return err
}

// Optimize runs the named passes on a file of IR text, and returns the result as text.
func Optimize(ctx context.Context, opts Options, names []string) ([]byte, error) {
	return perform(ctx, opts, func(j *job) ([]byte, error) {
		return j.guard(ctx, func() ([]byte, error) { return j.optimizeText(names) })
	})
}

func perform(ctx context.Context, opts Options, work func(*job) ([]byte, error)) ([]byte, error) {
	j := &job{Options: opts}
	made, err := work(j)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if j.Time {
		j.log(j.clock.report())
	}
	return made, err
}

// guard runs stages of the compiler and logs their diagnostics. A panic becomes a Fault. The stages touch no file,
// so they are simply abandoned if ctx ends first.
func (j *job) guard(ctx context.Context, stages func() ([]byte, error)) ([]byte, error) {
	var made []byte
	done := make(chan error, 1)
	go func() {
		done <- j.catch(func() (err error) {
			made, err = stages()
			return err
		})
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		j.log(j.diags.Render(&j.files))
		return made, err
	}
}

// verdict returns ErrProgram once an error has been diagnosed.
func (j *job) verdict() error {
	if j.diags.HasErrors() {
		return ErrProgram
	}
	return nil
}

// log has nowhere to report its own failure.
func (j *job) log(text string) { _, _ = io.WriteString(j.Log, text) }
