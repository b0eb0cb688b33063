package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"swc/internal/cache"
	"swc/internal/driver"
	"swc/internal/program"
)

type commandLine struct {
	Build   buildCommand   `cmd:"" default:"withargs" help:"Compile a program. The word build may be left out."`
	Run     runCommand     `cmd:"" help:"Compile a program and run it, with the arguments that follow --."`
	Check   checkCommand   `cmd:"" help:"Report a program's errors without compiling it."`
	Opt     optCommand     `cmd:"" help:"Run passes on a file of IR, and print the result."`
	Doctor  doctorCommand  `cmd:"" help:"Check that this machine has what swc needs."`
	Clean   cleanCommand   `cmd:"" help:"Empty the cache."`
	Version versionCommand `cmd:"" help:"Print swc's version."`
}

const standardOutput = "-"

type buildCommand struct {
	Output   string  `short:"o" placeholder:"FILE" help:"Where the result goes. By default an executable is named after its one source file, or main, and text goes to standard output."`
	EmitIR   *string `xor:"product" name:"emit-ir" enum:"generic,specialized,optimized" placeholder:"STAGE" help:"Print swc's IR: generic, specialized or (without =STAGE) optimized."`
	EmitLLVM bool    `xor:"product" name:"emit-llvm" help:"Print LLVM IR."`
	Assembly bool    `xor:"product" short:"S" help:"Print assembly."`
	Depfile  string  `placeholder:"FILE" help:"Also write a rule for make or ninja that lists the sources."`
	programFlags
}

var stages = map[string]driver.Product{"generic": driver.GenericIR, "specialized": driver.SpecializedIR, "optimized": driver.OptimizedIR}

func (c *buildCommand) Run(ctx context.Context) error {
	product, output, mode := driver.Executable, standardOutput, fs.FileMode(0o666)
	switch {
	case c.EmitIR != nil:
		product = stages[*c.EmitIR]
	case c.EmitLLVM:
		product = driver.LLVM
	case c.Assembly:
		product = driver.Assembly
	default:
		mode = 0o777
	}
	opts, err := c.options(ctx, product)
	if err != nil {
		return err
	}
	if product == driver.Executable {
		output = programName(c.Inputs)
	}
	output = cmp.Or(c.Output, output)
	if c.Depfile != "" && output == standardOutput {
		return errors.New("--depfile needs an output file; name one with -o")
	}
	err = deliver(output, mode, opts.Program, func() ([]byte, error) { return driver.Build(ctx, opts, product) })
	if err != nil || c.Depfile == "" {
		return err
	}
	return deliver(c.Depfile, 0o666, opts.Program, func() ([]byte, error) { return driver.Dependencies(output, opts.Program), nil })
}

func programName(inputs []string) string {
	if name, isSource := strings.CutSuffix(filepath.Base(inputs[0]), ".swift"); isSource && len(inputs) == 1 && name != "" {
		return name
	}
	return "main"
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

type runCommand struct {
	programFlags
	programArgs []string
}

func (c *runCommand) Run(ctx context.Context) error {
	opts, err := c.options(ctx, driver.Executable)
	if err != nil {
		return err
	}
	return driver.Run(ctx, opts, append([]string{programName(c.Inputs)}, c.programArgs...))
}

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

func (versionCommand) Run() error {
	build, _ := debug.ReadBuildInfo()
	_, err := fmt.Printf("swc %s, for Swift 6.0.3 in language mode 5 on x86-64 Linux\n", build.Main.Version)
	return err
}
