package main

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"

	"swc/internal/driver"
	"swc/internal/output"
)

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

var errDepfileAlone = errors.New("--depfile needs an output file; name one with -o")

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

func (c *buildCommand) build(ctx context.Context, product driver.Product, path string) error {
	if c.Depfile != "" && path == standardOutput {
		return errDepfileAlone
	} else if output.Same(c.Depfile, path) {
		return errors.New("--depfile names the output itself")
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
	err = deliver(path, mode, opts.Program, func() ([]byte, error) {
		made, err := driver.Build(ctx, opts, product)
		if err == nil && path != standardOutput {
			err = output.Check(path, opts.Program) // which now has the headers and libraries too
		}
		return made, err
	})
	if err != nil || c.Depfile == "" {
		return err
	}
	return deliver(c.Depfile, 0o666, opts.Program, func() ([]byte, error) { return output.MakeRule(path, opts.Program), nil })
}

func (c *buildCommand) diff(ctx context.Context) error {
	if c.EmitIR == nil || stages[*c.EmitIR] != driver.OptimizedIR || c.Depfile != "" {
		return errors.New("--diff needs --emit-ir without a stage, and no --depfile")
	}
	opts, err := c.options(ctx, driver.OptimizedIR)
	if err = cmp.Or(err, checkPassNames([]string{c.Diff})); err != nil {
		return err
	}
	return deliver(cmp.Or(c.Output, standardOutput), 0o666, opts.Program, func() ([]byte, error) { return driver.Diff(ctx, opts, c.Diff) })
}
