package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"swc/internal/diag"
	"swc/internal/driver"
	"swc/internal/packages"
	"swc/internal/program"
	"swc/passes"
)

// Each group of flags is embedded in the commands that obey all of it.

type commonFlags struct {
	Verify      bool   `help:"Verify the IR after every stage and pass."`
	Time        bool   `help:"Print the time that each phase took."`
	Diagnostics string `enum:"auto,text,color,json" default:"auto" help:"How to print errors and warnings: ${enum}."`

	logged map[string]bool // by the earlier builds of a command that has several
}

func (f *commonFlags) options() driver.Options {
	terminal := term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb"
	opts := driver.Options{Verify: f.Verify, Time: f.Time, Log: os.Stderr, Progress: terminal, Logged: f.logged}
	switch {
	case f.Diagnostics == "json":
		opts.Diagnostics = diag.JSON
	case f.Diagnostics == "color", f.Diagnostics == "auto" && terminal && os.Getenv("NO_COLOR") == "":
		opts.Diagnostics = diag.Color
	}
	return opts
}

// optimizerFlags decide what the passes make of a program.
type optimizerFlags struct {
	Level        *string  `short:"O" name:"optimize" enum:"speed,none,size,unchecked" placeholder:"LEVEL" help:"-O (the default), -Onone, -Osize or -Ounchecked."`
	NoSpecialize bool     `help:"Compile each of your generic functions once, for all types."`
	DisablePass  []string `placeholder:"PASS" help:"Skip a pass: ${passes}."`
}

type passFlags struct {
	optimizerFlags
	PrintAfter []string `placeholder:"PASS" help:"Print the IR on standard error after each run of a pass."`
	Func       string   `placeholder:"NAME" help:"Print the IR of only this function and its specializations."`
}

var levels = map[string]passes.Level{"speed": passes.Speed, "none": passes.None, "size": passes.Size, "unchecked": passes.Unchecked}

func (f *optimizerFlags) apply(opts *driver.Options) error {
	if f.Level != nil {
		opts.Level = levels[*f.Level]
	}
	opts.Disabled, opts.ShareAll = f.DisablePass, f.NoSpecialize
	return checkPassNames(f.DisablePass)
}

func (f *passFlags) apply(opts *driver.Options) error {
	opts.PrintAfter, opts.Shown.Func = f.PrintAfter, f.Func
	return cmp.Or(f.optimizerFlags.apply(opts), checkPassNames(f.PrintAfter))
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

	debugByDefault bool
}

// options is for the commands that need one program with an entry point.
func (f *programFlags) options(ctx context.Context, product driver.Product) (driver.Options, error) {
	return f.optionsOf(ctx, product, f.toRun)
}

// testOptions returns a package's test targets as a program with no entry, and the names of their modules.
func (f *programFlags) testOptions(ctx context.Context) (opts driver.Options, modules []string, err error) {
	opts, err = f.optionsOf(ctx, driver.Executable, func(ctx context.Context, w *packages.Workspace) (p program.Program, err error) {
		p, modules, err = w.Tests(ctx)
		return p, err
	})
	return opts, modules, err
}

// settleConfiguration lets a package's configuration and the level of optimization each imply the other.
func (f *programFlags) settleConfiguration() {
	if f.Level == nil && f.isDebug() {
		f.Level, f.debugByDefault = new("none"), true
	} else if f.Level != nil && *f.Level == "none" && f.Configuration == nil && f.isPackage() {
		f.Configuration = new("debug")
	}
}

func (f *programFlags) optionsOf(ctx context.Context, product driver.Product, pick selection) (driver.Options, error) {
	f.settleConfiguration()
	opts, err := f.load(ctx, pick)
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
	if f.Debug || f.debugByDefault && !printsIR {
		if opts.DebugFrom, err = os.Getwd(); err != nil {
			return opts, err
		}
	}
	err = f.apply(&opts)
	return opts, err
}
