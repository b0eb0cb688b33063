package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"swc/internal/driver"
	"swc/internal/program"
)

// buildPackage does what `swift build` does: it builds every executable, and checks the targets that are in none.
func (c *buildCommand) buildPackage(ctx context.Context) error {
	if !c.isPackage() {
		return errors.New("--show-bin-path applies only to a package")
	} else if c.Depfile != "" {
		return errDepfileAlone
	}
	c.settleConfiguration()
	w, err := c.openPackage(ctx)
	if err != nil {
		return err
	}
	bin, err := c.binFolder(w)
	if err != nil {
		return err
	}
	if c.ShowBinPath {
		_, err := fmt.Println(bin)
		return err
	}
	c.logged = map[string]bool{}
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
			m.Fetched = true // which spares its bodies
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
