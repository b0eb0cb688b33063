package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"

	"swc/internal/driver"
	"swc/internal/output"
	"swc/internal/report"
	"swc/passes"
)

type reportFlags struct {
	sourceFlags
	optimizerFlags
	Func   string `placeholder:"NAME" help:"Report on only the functions of this name."`
	Format string `enum:"text,json,html" default:"text" help:"The form of the report: ${enum}."`
	Output string `short:"o" placeholder:"FILE" help:"Where the report goes."`
}

func (f *reportFlags) options(ctx context.Context) (driver.Options, driver.Question, error) {
	question := driver.Question{Func: f.Func, ShowsIR: f.Format == "html"}
	opts, err := f.load(ctx, f.toRun)
	if err == nil {
		err = f.apply(&opts)
	}
	if err == nil && opts.Level == passes.None {
		err = errors.New("a report describes an optimized program; leave out -Onone")
	}
	return opts, question, err
}

func (f *reportFlags) render(r *report.Report, top int) ([]byte, error) {
	write := map[string]func(io.Writer) error{
		"text": func(w io.Writer) error { return r.WriteText(w, top) }, "json": r.WriteJSON, "html": r.WriteHTML,
	}
	return written(write[f.Format])
}

func written(write func(io.Writer) error) ([]byte, error) {
	var out bytes.Buffer
	err := write(&out)
	return out.Bytes(), err
}

type explainCommand struct{ reportFlags }

func (c *explainCommand) Run(ctx context.Context) error {
	if len(c.Inputs) == 1 && c.productFlags == (productFlags{}) && namesProduct(ctx, c.Inputs[0], nil) {
		c.Product, c.Inputs = c.Inputs[0], nil
	}
	opts, question, err := c.options(ctx)
	if err != nil {
		return err
	}
	return deliver(cmp.Or(c.Output, standardOutput), 0o666, opts.Program, func() ([]byte, error) {
		r, err := driver.Explain(ctx, opts, question)
		if err != nil {
			return nil, err
		}
		return c.render(r, 0)
	})
}

type profileCommand struct {
	reportFlags
	Top   uint   `default:"20" placeholder:"N" help:"How many lines the text ranks."`
	Pprof string `placeholder:"FILE" help:"Also write the counts for go tool pprof."`
	Stats bool   `help:"Make the program print its own totals too."`
	programArguments
}

func (c *profileCommand) Run(ctx context.Context) error {
	opts, question, err := c.options(ctx)
	if err != nil {
		return err
	}
	opts.Stats = c.Stats
	if output.Same(c.Output, c.Pprof) {
		return errors.New("--pprof and -o name the same file")
	}
	for _, path := range []string{c.Output, c.Pprof} {
		if path != "" && path != standardOutput {
			if err := output.Check(path, opts.Program); err != nil {
				return err
			}
		}
	}
	r, status, err := driver.Profile(ctx, opts, question, append([]string{c.programName()}, c.programArgs...))
	if err != nil {
		return err
	}
	if c.Pprof != "" {
		if err := deliver(c.Pprof, 0o666, opts.Program, func() ([]byte, error) { return written(r.WritePprof) }); err != nil {
			return err
		}
	}
	text, err := c.render(r, int(c.Top))
	if err == nil && c.Output == "" { // standard output is the program's
		_, err = os.Stderr.Write(text)
	} else if err == nil {
		err = deliver(c.Output, 0o666, opts.Program, func() ([]byte, error) { return text, nil })
	}
	if err == nil && status != 0 {
		return status
	}
	return err
}
