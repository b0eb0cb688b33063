package driver

import (
	"context"

	"swc/codegen"
	"swc/internal/cache"
	"swc/internal/exit"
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
func Explain(ctx context.Context, opts Options, q Question) (*report.Report, error) {
	return performStages(ctx, opts, func(j *job) (*report.Report, error) {
		j.question = &q
		if _, err := j.transform(OptimizedIR); err != nil {
			return nil, err
		}
		return j.study.Report(j.sources, nil), nil
	})
}

// Profile runs the program, and reports the costs that it had and the status that it ended with.
func Profile(ctx context.Context, opts Options, q Question, args []string) (r *report.Report, status exit.Status, err error) {
	var j *job
	executable, err := perform(ctx, opts, func(started *job) (cache.Entry, error) {
		j = started
		j.question, j.profile = &q, &codegen.Profile{}
		return j.executable()
	})
	if err != nil {
		return nil, 0, err
	}
	measured, err := profile.Run(ctx, executable.Contents, args, len(j.profile.Sites)+1, j.profile.CountersSize)
	if err != nil {
		return nil, 0, err
	}
	err = j.catch(func() error {
		r = j.study.Report(j.sources, &explain.Run{Measurement: measured, Kinds: j.profile.Kinds})
		r.Run.Seconds = (measured.Ending.UserTime() + measured.Ending.SystemTime()).Seconds()
		if !measured.Ending.Success() {
			r.Run.Ending = measured.Ending.String()
		}
		return nil
	})
	return r, exit.Of(measured.Ending), err
}

// optimize runs the passes. It studies them if there is a question to answer, or an attribute to enforce.
func (j *job) optimize(m *ir.Module, options passes.Options) error {
	if j.question == nil && (options.StopAfter != "" || j.Level == passes.None || !explain.HasLimits(m)) {
		return j.runPasses(m, options, nil)
	}
	j.study = explain.Begin(m, j.question != nil && j.question.ShowsIR)
	if j.question != nil && j.question.Func != "" {
		if err := j.study.Choose(j.question.Func); err != nil {
			return err
		}
	}
	afterPass := func(pass string, _ *ir.Module) {
		if pass == passes.Specialize {
			j.study.Specialized()
		}
	}
	if err := j.runPasses(m, options, afterPass); err != nil {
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
