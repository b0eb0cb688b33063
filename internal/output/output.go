// Package output writes what a build makes where the user asked for it, and nowhere that would lose their work.
package output

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"swc/internal/atomicfile"
	"swc/internal/program"
)

// Check refuses, before any work is done, a path that cannot or must not be written.
func Check(path string, p program.Program) error {
	if filepath.Ext(path) == ".swift" {
		return fmt.Errorf("the output %s has the name of a source file; choose another with -o", path)
	}
	existing, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		_, err = os.Stat(filepath.Dir(path))
		return program.FileError("write", path, err)
	} else if err != nil {
		return program.FileError("write", path, err)
	}
	if existing.IsDir() {
		return fmt.Errorf("the output %s is a folder; choose another with -o", path)
	}
	for _, input := range slices.Concat(p.Sources(), p.Described) {
		if info, err := os.Stat(input); err == nil && os.SameFile(info, existing) {
			return fmt.Errorf("the output %s would overwrite the input %s; choose another with -o", path, input)
		}
	}
	return nil
}

// Same reports whether two outputs, of which either may be "" for none, would be one file.
func Same(a, b string) bool {
	absoluteA, _ := filepath.Abs(a)
	absoluteB, _ := filepath.Abs(b)
	return a != "" && b != "" && absoluteA == absoluteB && absoluteA != os.DevNull
}

// Write replaces path in one step, so that nobody sees half a file. A device or a pipe is written to instead.
func Write(path string, contents []byte, mode fs.FileMode) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return program.FileError("write", path, os.WriteFile(path, contents, mode))
	}
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	return program.FileError("write", path, atomicfile.Write(target, contents, mode))
}

// MakeRule returns a rule for make, which says that output is made from the files of p.
func MakeRule(output string, p program.Program) []byte {
	escaper := strings.NewReplacer(" ", `\ `, "#", `\#`, ":", `\:`, "$", "$$")
	rule := escaper.Replace(output) + ":"
	// A folder changes when a file is added to it.
	for _, path := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(p.Described, p.Sources())))) {
		rule += " \\\n  " + escaper.Replace(path)
	}
	return []byte(rule + "\n")
}
