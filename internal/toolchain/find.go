// Package toolchain finds clang, and runs it to turn LLVM IR and C into machine code.
package toolchain

import (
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

	typedPointers bool // are its default, as in version 14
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
	headersOf14, _ := filepath.Glob(filepath.Join(filepath.Dir(installed), "../lib*/clang/14.*"))
	return &Clang{Path: path, LLD: lld, typedPointers: len(headersOf14) > 0}, nil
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
