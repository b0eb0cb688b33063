// Package toolchain finds clang, and runs it to turn LLVM IR and C into machine code.
package toolchain

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

const (
	oldestClang = 14
	install     = "on Debian or Ubuntu, run `sudo apt-get install clang-19 lld-19`, or set SWC_CLANG to the path of clang"
)

// Clang is one installed clang.
type Clang struct {
	Path string
	// LLD is the linker that came with it, or "" to use the system's.
	LLD string
}

// Find returns the clang that $SWC_CLANG names, or else the newest on PATH. It starts no process.
func Find() (*Clang, error) {
	name := os.Getenv("SWC_CLANG")
	missing := fmt.Errorf("SWC_CLANG is %q, which is not a program", name)
	if name == "" {
		name = newestName()
		missing = fmt.Errorf("swc needs clang %d or later, and there is none on PATH; %s", oldestClang, install)
	}
	path, err := exec.LookPath(name)
	if err != nil {
		return nil, missing
	}
	if path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	installed, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	lld, _ := exec.LookPath(filepath.Join(filepath.Dir(installed), "ld.lld"))
	return &Clang{Path: path, LLD: lld}, nil
}

// Version returns the line in which clang names itself.
func (c *Clang) Version(ctx context.Context) (string, error) {
	out, err := exec.CommandContext(ctx, c.Path, "--version").Output()
	if err != nil {
		return "", fmt.Errorf("cannot run %s: %w", c.Path, err)
	}
	line, _, _ := strings.Cut(string(out), "\n")
	return line, nil
}

// Major returns the first number of clang's version. It refuses one that is too old.
func (c *Clang) Major(ctx context.Context) (int, error) {
	text, err := c.inWorkshop(ctx, func(w *workshop) error {
		return w.start([]string{"-E", "-P", "-x", "c", "-", "-o", product})([]byte("__clang_major__"))
	})
	if err != nil {
		return 0, err
	}
	version, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil {
		return 0, fmt.Errorf("%s is not clang; %s", c.Path, install)
	}
	if version < oldestClang {
		return 0, fmt.Errorf("%s is version %d, and swc needs %d or later; %s", c.Path, version, oldestClang, install)
	}
	return version, nil
}

// newestName returns the highest clang-N on PATH, or else the name without a version.
func newestName() string {
	name, newest := "clang", oldestClang-1
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		paths, _ := filepath.Glob(filepath.Join(dir, "clang-[0-9]*"))
		for _, path := range paths {
			base := filepath.Base(path)
			if version, err := strconv.Atoi(strings.TrimPrefix(base, "clang-")); err == nil && version > newest {
				name, newest = base, version
			}
		}
	}
	return name
}
