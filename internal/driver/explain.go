package driver

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"swc/codegen"
	"swc/internal/explain"
	"swc/internal/profile"
	"swc/internal/report"
	"swc/ir"
	"swc/passes"
)

// Question says what a report is to cover.
type Question struct {
	Func    string // the name of the functions; "" for the whole program
	ShowsIR bool
}

// inquiry is the part of a job that reports on costs.
type inquiry struct {
	question *Question        // nil unless a report is wanted
	study    *explain.Study   // set by the passes, if they are studied
	profile  *codegen.Profile // nil unless the program is to count its costs
}

// Explain reports the costs that survive optimization.
func Explain(ctx context.Context, opts Options, q Question) (r *report.Report, err error) {
	err = perform(ctx, opts, func(j *job) error {
		j.question = &q
		r, err = guard(ctx, j, func() (*report.Report, error) {
			if _, err := j.transform(OptimizedIR); err != nil {
				return nil, err
			}
			return j.study.Report(j.sources, nil), nil
		})
		return err
	})
	return r, err
}

// Profile runs the program with swc's input and output, and reports the costs that it had. If it fails or is
// interrupted, the report covers what it did until then.
func Profile(ctx context.Context, opts Options, q Question, args []string) (r *report.Report, status int, err error) {
	var built *job
	var executable []byte
	if err := perform(ctx, opts, func(j *job) error {
		built, j.question, j.profile = j, &q, &codegen.Profile{}
		entry, err := j.executable(ctx)
		executable = entry.Contents
		return err
	}); err != nil {
		return nil, 0, err
	}
	measured, state, err := built.measure(ctx, executable, args)
	if err != nil {
		return nil, 0, err
	}
	if err := built.catch(func() error {
		r = built.study.Report(built.sources, &explain.Run{Measurement: measured, Kinds: built.profile.Kinds})
		return nil
	}); err != nil {
		return nil, 0, err
	}
	r.Run.Seconds = (state.UserTime() + state.SystemTime()).Seconds()
	if status = state.ExitCode(); status != 0 {
		r.Run.Ending = state.String()
	}
	if wait := state.Sys().(syscall.WaitStatus); wait.Signaled() {
		status = 128 + int(wait.Signal())
	}
	return r, status, nil
}

func (j *job) measure(ctx context.Context, executable []byte, args []string) (m *profile.Measurement, state *os.ProcessState, err error) {
	dir, err := os.MkdirTemp("", "swc-")
	if err != nil {
		return nil, nil, fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	path := filepath.Join(dir, "program")
	if err := os.WriteFile(path, executable, 0o700); err != nil {
		return nil, nil, err
	}
	if dir, err = filepath.Abs(dir); err != nil { // the program may change its folder
		return nil, nil, err
	}
	file, err := os.Create(filepath.Join(dir, "profile"))
	if err != nil {
		return nil, nil, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	cmd := exec.CommandContext(ctx, path)
	cmd.Args, cmd.Env = args, append(os.Environ(), profile.Variable+"="+file.Name())
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(os.Interrupt) }, time.Second
	if err := cmd.Run(); cmd.ProcessState == nil {
		return nil, nil, fmt.Errorf("cannot run the program: %w", err)
	}
	m, err = profile.Read(file, len(j.profile.Sites)+1, j.profile.CountersSize)
	return m, cmd.ProcessState, err
}

// optimize runs the passes. It studies them if there is a question to answer, or an attribute to enforce.
func (j *job) optimize(m *ir.Module, options passes.Options) error {
	if j.question == nil && (options.StopAfter != "" || j.Level == passes.None || !explain.HasLimits(m)) {
		return j.unlessDiagnosed(passes.Run(m, options, &j.diags))
	}
	j.study = explain.Begin(m, j.question != nil && j.question.ShowsIR)
	if j.question != nil && j.question.Func != "" {
		if err := j.study.Choose(j.question.Func); err != nil {
			return err
		}
	}
	after := options.After
	options.After = func(pass string, elapsed time.Duration, m *ir.Module) {
		if after(pass, elapsed, m); pass == passes.Specialize {
			j.study.Specialized()
		}
	}
	if err := j.unlessDiagnosed(passes.Run(m, options, &j.diags)); err != nil {
		return err
	}
	j.monitor.begin("explain")
	j.study.Optimized(codegen.NewPrices(m))
	if j.profile != nil {
		j.profile.Sites = j.study.Sites()
	}
	if j.question == nil { // a report helps to mend what an attribute forbids
		j.study.CheckLimits(&j.diags)
	}
	return j.verdict()
}
