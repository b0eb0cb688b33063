package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"swc/internal/diag"
	"swc/internal/driver"
	"swc/internal/program"
	"swc/passes"
)

// Each group of flags is embedded in the commands that obey all of it.

type commonFlags struct {
	Verify      bool   `help:"Verify the IR after every stage and pass."`
	Time        bool   `help:"Print the time that each phase took."`
	Diagnostics string `enum:"auto,text,color,json" default:"auto" help:"How to print errors and warnings: ${enum}."`
}

func (f *commonFlags) options() driver.Options {
	terminal := term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb"
	opts := driver.Options{Verify: f.Verify, Time: f.Time, Log: os.Stderr, Progress: terminal}
	switch {
	case f.Diagnostics == "json":
		opts.Diagnostics = diag.JSON
	case f.Diagnostics == "color", f.Diagnostics == "auto" && terminal && os.Getenv("NO_COLOR") == "":
		opts.Diagnostics = diag.Color
	}
	return opts
}

// sourceFlags say what the program is.
type sourceFlags struct {
	Inputs  []string `arg:"" optional:"" name:"source" help:"Swift files, or folders of them, that make one module."`
	Defines []string `short:"D" name:"define" placeholder:"NAME" sep:"none" help:"Make NAME true in #if."`
	commonFlags
}

func (f *sourceFlags) options(context.Context) (opts driver.Options, err error) {
	opts = f.commonFlags.options()
	if len(f.Inputs) == 0 {
		return opts, errors.New("no input files")
	}
	opts.Program, err = program.FromFiles(f.Inputs)
	for i := range opts.Program.Modules {
		module := &opts.Program.Modules[i]
		module.Defines = slices.Concat(module.Defines, f.Defines)
	}
	return opts, err
}

type passFlags struct {
	Level        string   `short:"O" name:"optimize" enum:"speed,none,size,unchecked" default:"speed" help:"-O (the default), -Onone, -Osize or -Ounchecked."`
	NoSpecialize bool     `help:"Compile each of your generic functions once, for all types."`
	DisablePass  []string `placeholder:"PASS" help:"Skip a pass: ${passes}."`
	PrintAfter   []string `placeholder:"PASS" help:"Print the IR on standard error after each run of a pass."`
	Func         string   `placeholder:"NAME" help:"Print the IR of only this function and its specializations."`
}

var levels = map[string]passes.Level{"speed": passes.Speed, "none": passes.None, "size": passes.Size, "unchecked": passes.Unchecked}

func (f *passFlags) apply(opts *driver.Options) error {
	opts.Level, opts.Disabled, opts.PrintAfter, opts.Shown.Func = levels[f.Level], f.DisablePass, f.PrintAfter, f.Func
	opts.ShareAll = f.NoSpecialize
	return checkPassNames(slices.Concat(f.DisablePass, f.PrintAfter))
}

func checkPassNames(names []string) error {
	for _, name := range names {
		if !slices.Contains(passes.Names(), name) {
			return fmt.Errorf("there is no pass named %q; the passes are %s", name, strings.Join(passes.Names(), ", "))
		}
	}
	return nil
}

type programFlags struct {
	sourceFlags
	passFlags
	All      bool    `help:"Print the IR of the library's functions too."`
	Debug    bool    `short:"g" help:"Add debug information: lines, and with -Onone variables."`
	Static   bool    `xor:"sanitizer" help:"Link libc into the program."`
	Stats    bool    `help:"Make the program print its allocations, reference counting and dynamic calls at exit."`
	Sanitize *string `xor:"sanitizer" enum:"address" placeholder:"address" help:"Check the program's memory accesses and leaks as it runs."`
}

func (f *programFlags) options(ctx context.Context, product driver.Product) (driver.Options, error) {
	opts, err := f.sourceFlags.options(ctx)
	if err != nil {
		return opts, err
	}
	opts.Static, opts.Stats, opts.Sanitize = f.Static, f.Stats, f.Sanitize != nil
	opts.Shown.All = f.All
	printsIR := product >= driver.OptimizedIR
	switch {
	case (f.All || f.Func != "") && !printsIR && len(f.PrintAfter) == 0:
		return opts, errors.New("--func and --all choose what --emit-ir or --print-after prints; add one of those")
	case opts.Static && product != driver.Executable:
		return opts, errors.New("--static applies only to an executable")
	case (opts.Stats || opts.Sanitize || f.Debug) && printsIR:
		return opts, errors.New("-g, --stats and --sanitize change nothing that --emit-ir shows")
	}
	if f.Debug {
		if opts.DebugFrom, err = os.Getwd(); err != nil {
			return opts, err
		}
	}
	err = f.apply(&opts)
	return opts, err
}
