package driver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"

	"swc/internal/cache"
	"swc/internal/program"
	"swc/internal/scratch"
	"swc/internal/toolchain"
)

// Doctor reports what swc finds on this machine, and builds and runs a small program in each mode that needs
// something of it.
func Doctor(ctx context.Context, out io.Writer) (err error) {
	report := func(subject, finding string) { _, _ = fmt.Fprintf(out, "%-19s %s\n", subject, finding) }
	clang, err := toolchain.Find()
	if err != nil {
		return err
	}
	version, err := clang.Version(ctx)
	if err != nil {
		return err
	}
	report("clang", fmt.Sprintf("%s (%s)", clang.Path, version))
	report("linker", cmp.Or(clang.LLD, "the system's; lld would be quicker"))
	store, err := cache.Open()
	if err != nil {
		return err
	}
	report("cache", store.Dir)

	for _, mode := range []struct {
		name string
		Options
	}{{"build", Options{}}, {"--static", Options{Mode: Mode{Static: true}}}, {"--sanitize=address", Options{Mode: Mode{Sanitize: true}}}} {
		mode.Log, mode.Verify = out, true // which keeps the cache from answering
		if failure := scratch.In(func(dir string) error { return tryOut(ctx, mode.Options, dir) }); failure != nil {
			report(mode.name, "FAILED: "+failure.Error())
			err = errors.New("not everything works on this machine")
		} else {
			report(mode.name, "works")
		}
	}
	return err
}

func tryOut(ctx context.Context, opts Options, dir string) error {
	input, output := filepath.Join(dir, "main.swift"), filepath.Join(dir, "main")
	if err := os.WriteFile(input, []byte("print(6 * 7)\n"), 0o666); err != nil {
		return err
	}
	opts.Program = program.Single(input)
	executable, err := Build(ctx, opts, Executable)
	if err != nil {
		return err
	}
	if err := os.WriteFile(output, executable, 0o777); err != nil {
		return err
	}
	if printed, err := exec.CommandContext(ctx, output).CombinedOutput(); err != nil || string(printed) != "42\n" {
		return errors.Join(fmt.Errorf("a program that should print 42 printed %q", printed), err)
	}
	return nil
}
