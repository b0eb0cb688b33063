package driver

import (
	"context"
	"fmt"
	"os"
	"syscall"

	"golang.org/x/sys/unix"

	"swc/internal/cache"
)

// Run compiles a program and replaces swc with it, so that it has swc's input, output, signals and exit status.
// Run returns only if it fails.
func Run(ctx context.Context, opts Options, args []string) error {
	executable, err := Build(ctx, opts, Executable)
	if err != nil {
		return err
	}
	if opts.Sanitize {
		// The sanitizer reads the names for its reports from the program's file.
		err = execFromCache(executable, args)
	} else {
		err = execFromMemory(executable, args)
	}
	return fmt.Errorf("cannot run the program: %w", err)
}

func execFromCache(executable []byte, args []string) error {
	store, err := cache.Open()
	if err != nil {
		return err
	}
	path, err := store.File([]string{string(executable)}, func() ([]byte, error) { return executable, nil })
	if err != nil {
		return err
	}
	return syscall.Exec(path, args, os.Environ())
}

// execFromMemory leaves no file to be removed afterwards.
func execFromMemory(executable []byte, args []string) error {
	fd, err := unix.MemfdCreate("program", unix.MFD_CLOEXEC)
	if err != nil {
		return err
	}
	path := fmt.Sprintf("/proc/self/fd/%d", fd)
	if err := os.WriteFile(path, executable, 0); err != nil {
		return err
	}
	return syscall.Exec(path, args, os.Environ())
}
