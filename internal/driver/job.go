package driver

import (
	"context"
	"sync"

	"swc/frontend/typed"
	"swc/internal/diag"
	"swc/internal/driver/cbuild"
	"swc/internal/driver/native"
	"swc/internal/exit"
	"swc/internal/program"
	"swc/internal/source"
)

// job is one run of the compiler.
type job struct {
	Options
	ctx     context.Context
	files   source.FileSet
	sources []*source.File // of all the program's modules, in order
	owners  map[*source.File]*program.Module
	diags   diag.List // those that are yet to be logged
	said    []string  // the others
	monitor *monitor
	inquiry
	checked *typed.Program // once it is

	tools        func() (*native.Tools, error) // found once, if they are needed
	clangVersion int
	c            *cbuild.Builder
	cCalls       map[string]source.Pos // the C symbols that the program calls, and one place where
}

// perform reads the inputs and does work on them.
func perform[T any](ctx context.Context, opts Options, work func(*job) (T, error)) (made T, err error) {
	j := &job{Options: opts, ctx: ctx, monitor: watch(opts.Log, opts.Progress), tools: sync.OnceValues(native.Find), cCalls: map[string]source.Pos{}}
	j.c = &cbuild.Builder{Program: &j.Program, Flags: j.cFlags(), Tools: j.tools}
	defer j.monitor.stop()
	if _, err = guard(j, func() (any, error) { return nil, j.readInputs() }); err == nil {
		made, err = work(j)
	}
	if ctx.Err() != nil {
		return made, ctx.Err()
	}
	if j.OtherInputs != nil {
		j.OtherInputs(j.c.Read())
	}
	if j.Time {
		j.monitor.logTimes()
	}
	return made, err
}

// performStages is perform for work that needs no clang of its own.
func performStages[T any](ctx context.Context, opts Options, stages func(*job) (T, error)) (T, error) {
	return perform(ctx, opts, func(j *job) (T, error) {
		return guard(j, func() (T, error) { return stages(j) })
	})
}

// guard runs stages of the compiler and logs their diagnostics. A panic becomes a Fault. The stages write no file,
// so they are simply abandoned if the job is interrupted.
func guard[T any](j *job, stages func() (T, error)) (T, error) {
	var made, nothing T
	done := make(chan error, 1)
	go func() {
		done <- j.catch(func() (err error) {
			made, err = stages()
			return err
		})
	}()
	select {
	case <-j.ctx.Done():
		return nothing, j.ctx.Err()
	case err := <-done:
		j.flush()
		return made, err
	}
}

// flush logs the diagnostics, and empties their list.
func (j *job) flush() {
	j.diags.Treat(j.warningsAt)
	j.say(j.diags.RenderEach(j.Diagnostics, &j.files))
	j.diags = diag.List{}
}

func (j *job) say(diagnostics []string) {
	j.said = append(j.said, diagnostics...)
	for _, text := range diagnostics {
		if !j.Logged[text] {
			j.monitor.log(text)
		}
		if j.Logged != nil {
			j.Logged[text] = true
		}
	}
}

func (j *job) warningsAt(pos source.Pos) diag.Treatment {
	if module := j.owners[j.files.File(pos)]; module != nil {
		return module.Warnings
	}
	return diag.Shown
}

// verdict fails once an error has been diagnosed.
func (j *job) verdict() error {
	if j.diags.Treat(j.warningsAt); j.diags.HasErrors() {
		return exit.FaultyProgram
	}
	return nil
}
