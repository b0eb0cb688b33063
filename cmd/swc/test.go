package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"swc/internal/driver"
	"swc/internal/packages"
	"swc/internal/program"
	"swc/internal/xctest"
)

type testCommand struct {
	Filter              []string `placeholder:"REGEX" sep:"none" help:"Run only the tests whose name, Module.Class/method, matches."`
	Skip                []string `placeholder:"REGEX" sep:"none" help:"Leave out the tests whose name matches."`
	ListTests           bool     `xor:"instead" help:"Print the tests' names and do not run them."`
	Output              string   `short:"o" xor:"instead" placeholder:"FILE" help:"Write the program that runs the tests, and do not run it."`
	EnableTestDiscovery bool     `help:"Find the tests even if a LinuxMain.swift lists them."`
	Parallel            bool     `hidden:"" negatable:""`
	programFlags
}

func (testCommand) Help() string {
	return `The configuration is debug unless -c says otherwise, so assert is checked and DEBUG is true. Examples:

	swc test                      run the tests of the package in this folder
	swc test --filter Parser      compile and run only those with Parser in their name
	swc test -O                   optimize them, and still check assert
	swc test -g -o tests          write them as a program for gdb`
}

func (c *testCommand) Run(ctx context.Context) error {
	if slices.Equal(c.Inputs, []string{"list"}) && !packages.IsPackage("list") {
		c.Inputs, c.ListTests = nil, true
	}
	if !c.isPackage() {
		return fmt.Errorf("swc test takes the folder of a package, and %s is not one", c.Inputs[0])
	} else if c.Product != "" || c.Target != "" {
		return errors.New("--product and --target do not apply to tests; choose tests with --filter")
	} else if err := xctest.CheckPatterns(slices.Concat(c.Filter, c.Skip)); err != nil {
		return err
	}
	c.logged = map[string]bool{}
	opts, tests, err := c.testProgram(ctx)
	if err != nil {
		return err
	}
	if c.Output != "" {
		return writeExecutable(ctx, c.Output, opts)
	}
	executable, err := driver.Cached(ctx, opts)
	if err != nil {
		return err
	} else if c.ListTests {
		names, err := xctest.List(ctx, executable, tests)
		for _, name := range names {
			fmt.Println(name)
		}
		return err
	}
	if launches, err := xctest.CanLaunch(executable); err != nil {
		return err
	} else if launches {
		if executable, err = c.placeBesideExecutables(ctx, executable); err != nil {
			return err
		}
	}
	return xctest.Run(ctx, executable, c.workspace.Dir(), tests)
}

// placeBesideExecutables builds the package's executables and copies the tests to their folder, where a test looks for
// them through Bundle.main. It returns the copy's path.
func (c *testCommand) placeBesideExecutables(ctx context.Context, tests string) (string, error) {
	bin, err := c.binFolder(c.workspace)
	if err != nil {
		return "", err
	} else if err := os.MkdirAll(bin, 0o777); err != nil {
		return "", program.FileError("make", bin, err)
	}
	for _, c.Product = range c.workspace.Executables() {
		opts, err := c.options(ctx, driver.Executable)
		if err != nil {
			return "", err
		}
		opts.Asserts = c.isDebug()
		if err := writeExecutable(ctx, filepath.Join(bin, c.Product), opts); err != nil {
			return "", err
		}
	}
	path := filepath.Join(bin, "PackageTests.xctest")
	return path, deliver(path, 0o777, program.Program{}, func() ([]byte, error) { return os.ReadFile(tests) })
}

func writeExecutable(ctx context.Context, path string, opts driver.Options) error {
	return deliver(path, 0o777, opts.Program, func() ([]byte, error) { return driver.Build(ctx, opts, driver.Executable) })
}

func (c *testCommand) testProgram(ctx context.Context) (opts driver.Options, tests program.Tests, err error) {
	if c.Configuration = cmp.Or(c.Configuration, new("debug")); c.isDebug() {
		c.Level = cmp.Or(c.Level, new("none"))
	}
	tests = program.Tests{Filter: c.Filter, Skip: c.Skip}
	if opts, tests.Modules, err = c.testOptions(ctx); err != nil {
		return opts, tests, err
	}
	opts.Asserts = c.isDebug()
	testModules := slices.DeleteFunc(slices.Clone(opts.Program.Modules), func(m program.Module) bool { return !slices.Contains(tests.Modules, m.Name) })
	runner, written := xctest.WrittenRunner(c.workspace.Dir(), testModules)
	if !written || c.EnableTestDiscovery {
		runner = xctest.Runner(tests)
	}
	opts.Program.Modules = append(opts.Program.Modules, runner)
	return opts, tests, nil
}
