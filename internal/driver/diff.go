package driver

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"swc/ir"
	"swc/ir/text"
	"swc/ir/text/diff"
)

// Diff returns what each run of a pass changes in the IR. A pass that runs only inside others has no before and after,
// so the program is optimized without it and with it.
func Diff(ctx context.Context, opts Options, pass string) ([]byte, error) {
	var states [][]text.Snapshot // before and after each run
	labels := [2]string{"before", "after"}
	record := func(name string, m *ir.Module) {
		if name == pass {
			states = append(states, text.Snapshots(m, opts.Shown))
		}
	}
	last, err := observe(ctx, opts, record)
	if err == nil && states == nil {
		opts.Disabled, opts.Log, opts.Progress = append(slices.Clip(opts.Disabled), pass), io.Discard, false
		var without []text.Snapshot
		without, err = observe(ctx, opts, record)
		states, labels = [][]text.Snapshot{without, last}, [2]string{"without", "with"}
	}
	if err != nil {
		return nil, err
	}
	if opts.Shown.Func != "" && len(slices.Concat(states...)) == 0 {
		return nil, fmt.Errorf("there is no function named %q when %s runs; it may be unused or inlined", opts.Shown.Func, pass)
	}
	var out strings.Builder
	for i := 0; i < len(states); i += 2 {
		run := pass
		if len(states) > 2 {
			run = fmt.Sprintf("%s, run %d of %d", pass, i/2+1, len(states)/2)
		}
		if changes := diff.Functions(states[i], states[i+1]); changes != "" {
			fmt.Fprintf(&out, "--- %s %s\n+++ %s %s\n%s", labels[0], run, labels[1], run, changes)
		} else {
			fmt.Fprintf(&out, "// no change: %s\n", run)
		}
	}
	return []byte(out.String()), nil
}

// observe optimizes the program, calls watch before and after each pass, and returns the functions as they end up.
func observe(ctx context.Context, opts Options, watch func(pass string, m *ir.Module)) ([]text.Snapshot, error) {
	return performStages(ctx, opts, func(j *job) ([]text.Snapshot, error) {
		m, err := j.lower()
		if err != nil {
			return nil, err
		}
		options := j.passOptions()
		options.Before = watch
		err = j.runPasses(m, options, watch)
		return text.Snapshots(m, j.Shown), err
	})
}
