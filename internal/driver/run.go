package driver

import (
	"fmt"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// Exec replaces swc with a program, which thus has swc's input, output, signals and exit status. It runs from memory,
// so there is no file to remove afterwards. Exec returns only if it fails.
func Exec(executable []byte, args []string) error {
	fd, err := unix.MemfdCreate("program", unix.MFD_CLOEXEC)
	if err == nil {
		file := os.NewFile(uintptr(fd), "program")
		defer func() { _ = file.Close() }()
		if _, err = file.Write(executable); err == nil {
			err = syscall.Exec(fmt.Sprintf("/proc/self/fd/%d", fd), args, os.Environ())
		}
	}
	return fmt.Errorf("cannot run the program: %w", err)
}
