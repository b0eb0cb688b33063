package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime/debug"

	"swc/internal/cache"
	"swc/internal/driver"
	"swc/internal/program"
)

type checkCommand struct {
	sourceFlags
	Library bool `hidden:"" help:"Check and lower every body of the library too."`
}

func (c *checkCommand) Run(ctx context.Context) error {
	if c.Library && len(c.Inputs) == 0 {
		opts := c.commonFlags.options()
		opts.Program, opts.WholeLibrary = program.Single(), true
		return driver.Check(ctx, opts)
	}
	opts, err := c.options(ctx)
	if err != nil {
		return err
	}
	opts.WholeLibrary = c.Library
	return driver.Check(ctx, opts)
}

type optCommand struct {
	Input  string   `arg:"" name:"file.sir" help:"IR in its text form."`
	Passes []string `placeholder:"PASS" help:"The passes to run, in order."`
	Output string   `short:"o" placeholder:"FILE" help:"Where the result goes, in place of standard output."`
	commonFlags
	passFlags
}

func (c *optCommand) Run(ctx context.Context) error {
	opts := c.options()
	opts.Program = program.Single(c.Input)
	opts.Shown.Declarations = c.Func == ""
	if err := cmp.Or(c.apply(&opts), checkPassNames(c.Passes)); err != nil {
		return err
	}
	return deliver(cmp.Or(c.Output, standardOutput), 0o666, opts.Program,
		func() ([]byte, error) { return driver.Optimize(ctx, opts, c.Passes) })
}

type resolveCommand struct {
	packageFlags
}

func (c *resolveCommand) Run(ctx context.Context) error {
	w, err := c.open(ctx, (&commonFlags{Diagnostics: "auto"}).options())
	if err != nil {
		return err
	}
	return deliver(standardOutput, 0, program.Program{}, func() ([]byte, error) { return w.Pins(ctx) })
}

type doctorCommand struct{}

func (doctorCommand) Run(ctx context.Context) error { return driver.Doctor(ctx, os.Stdout) }

type cleanCommand struct{}

func (cleanCommand) Run() error {
	store, err := cache.Open()
	if err != nil {
		return err
	}
	return store.Clean()
}

type versionCommand struct{}

// release is the version that the Makefile gives an installed swc.
var release string

func (versionCommand) Run() error {
	build, _ := debug.ReadBuildInfo()
	_, err := fmt.Printf("swc %s, for Swift 6.0.3 in language mode 5 on x86-64 Linux\n", cmp.Or(release, build.Main.Version))
	return err
}
