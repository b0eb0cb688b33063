package main

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"swc/internal/driver"
	"swc/internal/packages"
)

type runCommand struct {
	programFlags
	programArguments
}

func (runCommand) Help() string {
	return `In a package, a word names a product, and all that follows goes to it. Examples:

	swc run hello.swift -- one two  run a file with two arguments
	swc run                         run the executable of the package in this folder
	swc run -c debug tool --quiet   run its product "tool" with one argument`
}

func (c *runCommand) Run(ctx context.Context) error {
	opts, err := c.options(ctx, driver.Executable)
	if err != nil {
		return err
	}
	return driver.Run(ctx, opts, append([]string{c.programName()}, c.programArgs...))
}

// programArguments is embedded in each command that runs a program.
type programArguments struct {
	programArgs []string
}

type programRunner interface {
	// takeArguments keeps the arguments that are the program's, and returns the others.
	takeArguments(ctx context.Context, command *kong.Node, args []string) ([]string, error)
}

func (c *programArguments) takeArguments(ctx context.Context, command *kong.Node, args []string) ([]string, error) {
	product := false
	own, programs, err := normalize(command, args, func(arg string, before []string) (string, bool) {
		if isScript(arg) {
			return arg, true
		}
		product = namesProduct(ctx, arg, before)
		return "--product=" + arg, product
	})
	if c.programArgs = programs; product && len(programs) > 0 && programs[0] == "--" {
		c.programArgs = programs[1:]
	}
	return own, err
}

// isScript reports whether path is an executable file whose `#!` line starts swc.
func isScript(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Mode()&0o111 == 0 {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	line, _, _ := bufio.NewReader(file).ReadLine()
	return bytes.HasPrefix(line, []byte("#!")) && bytes.Contains(line, []byte("swc"))
}

// namesProduct tells a product from a source. The manifest is asked only if a file has the name.
func namesProduct(ctx context.Context, arg string, before []string) bool {
	var flags packageFlags
	for _, earlier := range before {
		if dir, ok := strings.CutPrefix(earlier, "--package-path="); ok {
			flags.PackagePath = dir
		} else if packages.IsPackage(earlier) {
			flags.PackagePath = earlier
		} else if !strings.HasPrefix(earlier, "-") {
			return false
		}
	}
	switch _, err := os.Lstat(arg); {
	case flags.PackagePath != "":
		return true
	case strings.HasSuffix(arg, ".swift") || strings.Contains(arg, "/") || arg == "." || arg == ".." || packages.Find() == "":
		return false
	case err != nil:
		return true
	}
	w, err := flags.open(ctx, driver.Options{Log: io.Discard})
	return err == nil && slices.Contains(w.Executables(), arg)
}
