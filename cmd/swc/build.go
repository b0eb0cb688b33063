package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"swc/internal/diag"
	"swc/internal/driver"
	"swc/internal/program"
)

const standardOutput = "-"

type buildCommand struct {
	Output      string  `short:"o" placeholder:"FILE" help:"Where the result goes. By default an executable is named after its module or its one source file, a package's go in .build/swc, and text goes to standard output."`
	EmitIR      *string `xor:"product" name:"emit-ir" enum:"generic,specialized,optimized" placeholder:"STAGE" help:"Print swc's IR: generic, specialized or (without =STAGE) optimized."`
	Diff        string  `placeholder:"PASS" help:"With --emit-ir, print only what a pass changes."`
	EmitLLVM    bool    `xor:"product" name:"emit-llvm" help:"Print LLVM IR."`
	Assembly    bool    `xor:"product" short:"S" help:"Print assembly."`
	Typecheck   bool    `xor:"product" help:"Only report errors, as swc check does."`
	Depfile     string  `placeholder:"FILE" help:"Also write a rule for make or ninja that lists the sources."`
	ShowBinPath bool    `xor:"product" group:"Packages" help:"Only print the folder that a package's executables go in."`
	programFlags
}

func (buildCommand) Help() string {
	return `Examples:

	swc main.swift -o main            compile one file
	swc build Sources -Onone -g       compile a folder, for gdb
	swc build                         build the package in this folder
	swc build --product tool -o tool  build one of its executables
	swc --emit-ir --func f a.swift    see what becomes of a function

Flags may be written as for swiftc: -module-name, -static-executable, -wmo.`
}

var stages = map[string]driver.Product{"generic": driver.GenericIR, "specialized": driver.SpecializedIR, "optimized": driver.OptimizedIR}

func (c *buildCommand) Run(ctx context.Context) error {
	switch {
	case c.Diff != "":
		return c.diff(ctx)
	case c.Typecheck:
		return c.check(ctx, nil)
	case c.EmitIR != nil:
		return c.build(ctx, stages[*c.EmitIR], cmp.Or(c.Output, standardOutput))
	case c.EmitLLVM:
		return c.build(ctx, driver.LLVM, cmp.Or(c.Output, standardOutput))
	case c.Assembly:
		return c.build(ctx, driver.Assembly, cmp.Or(c.Output, standardOutput))
	case c.ShowBinPath || c.isPackage() && c.Output == "":
		return c.buildPackage(ctx)
	}
	return c.build(ctx, driver.Executable, cmp.Or(c.Output, c.programName()))
}

func (c *buildCommand) build(ctx context.Context, product driver.Product, output string) error {
	if c.Depfile != "" && output == standardOutput {
		return errors.New("--depfile needs an output file; name one with -o")
	}
	opts, err := c.options(ctx, product)
	if err != nil {
		return err
	}
	mode := fs.FileMode(0o666)
	if product == driver.Executable {
		mode = 0o777
	}
	opts.OtherInputs = func(paths []string) {
		for _, path := range paths {
			if info, err := os.Stat(path); err == nil && !info.IsDir() {
				opts.Program.Described = append(opts.Program.Described, path)
			}
		}
	}
	err = deliver(output, mode, opts.Program, func() ([]byte, error) { return driver.Build(ctx, opts, product) })
	if err != nil || c.Depfile == "" {
		return err
	}
	return deliver(c.Depfile, 0o666, opts.Program, func() ([]byte, error) { return driver.Dependencies(output, opts.Program), nil })
}

// buildPackage does what `swift build` does: it builds every executable, and checks the targets that are in none.
func (c *buildCommand) buildPackage(ctx context.Context) error {
	if !c.isPackage() {
		return errors.New("--show-bin-path applies only to a package")
	} else if c.Depfile != "" {
		return errors.New("--depfile needs an output file; name one with -o")
	}
	c.settleConfiguration()
	w, err := c.openPackage(ctx)
	if err != nil {
		return err
	}
	// SwiftPM's own folders are left alone, so that both tools can work in one package.
	bin, err := filepath.Abs(filepath.Join(cmp.Or(c.ScratchPath, filepath.Join(w.Dir(), ".build")), "swc", w.Configuration()))
	if err != nil {
		return err
	}
	if c.ShowBinPath {
		_, err := fmt.Println(bin)
		return err
	}
	asked, names := c.productFlags, w.Executables()
	if asked.Target != "" {
		names = nil
	} else if asked.Product != "" {
		names = []string{asked.Product}
	}
	built := map[string]bool{} // modules, in Swift or C
	for _, name := range names {
		p, executable, err := w.Product(ctx, name)
		if err != nil {
			return err
		} else if !executable {
			continue
		}
		if err := os.MkdirAll(bin, 0o777); err != nil {
			return program.FileError("make", bin, err)
		}
		c.Product = name
		if err := c.build(ctx, driver.Executable, filepath.Join(bin, name)); err != nil {
			return err
		}
		for _, m := range p.Modules {
			built[m.Name] = true
		}
		for _, m := range p.CTargets {
			built[m.Name] = true
		}
		c.say("built " + filepath.Join(bin, name))
	}
	c.productFlags = asked
	if err = c.check(ctx, built); err == nil && len(built) == 0 {
		c.say("no errors, and nothing to write: a library is compiled into each program that uses it")
	}
	return err
}

// check checks the modules that the flags select, less those that have just been built.
func (c *buildCommand) check(ctx context.Context, built map[string]bool) error {
	c.settleConfiguration()
	opts, err := c.sourceFlags.options(ctx)
	left := len(opts.Program.Modules) + len(opts.Program.CTargets)
	for i := range opts.Program.Modules {
		if m := &opts.Program.Modules[i]; built[m.Name] {
			m.Fetched, m.Warnings = true, diag.Suppressed
			left--
		}
	}
	for i := range opts.Program.CTargets {
		if m := &opts.Program.CTargets[i]; built[m.Name] {
			m.Sources = nil
			left--
		}
	}
	if err != nil || left == 0 {
		return err
	}
	return driver.Check(ctx, opts)
}

func (c *buildCommand) say(news string) {
	if c.Diagnostics != "json" {
		fmt.Fprintln(os.Stderr, "swc:", news)
	}
}

// programName names an executable as swiftc and SwiftPM do.
func (f *sourceFlags) programName() string {
	file := ""
	if len(f.Inputs) == 1 && filepath.Ext(f.Inputs[0]) == ".swift" {
		file = strings.TrimSuffix(filepath.Base(f.Inputs[0]), ".swift")
	}
	return cmp.Or(f.Product, f.ModuleName, file, program.DefaultModule)
}

// deliver sends what build makes to output.
func deliver(output string, mode fs.FileMode, p program.Program, build func() ([]byte, error)) error {
	if output != standardOutput {
		if err := driver.CheckOutput(output, p); err != nil {
			return err
		}
	}
	made, err := build()
	if err != nil {
		return err
	}
	if output != standardOutput {
		return driver.WriteOutput(output, made, mode)
	}
	_, err = os.Stdout.Write(made)
	return err
}
