package driver

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"swc/internal/atomicfile"
	"swc/internal/source"
)

// maxSourceBytes keeps every position within a source.Pos.
const maxSourceBytes = 256 << 20

// sourcePaths replaces each folder among inputs with the Swift files under it.
func sourcePaths(inputs []string) ([]string, error) {
	var paths []string
	for _, input := range inputs {
		if info, err := os.Stat(input); err != nil || !info.IsDir() {
			paths = append(paths, input)
			continue
		}
		if _, err := os.Stat(filepath.Join(input, "Package.swift")); err == nil {
			return nil, fmt.Errorf("%s is a package, and packages are not supported yet; name its source files or their folder", input)
		}
		before := len(paths)
		err := fs.WalkDir(os.DirFS(input), ".", func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return fileError("read", filepath.Join(input, path), err)
			case path != "." && strings.HasPrefix(entry.Name(), "."):
				if entry.IsDir() {
					return fs.SkipDir
				}
			case !entry.IsDir() && filepath.Ext(path) == ".swift":
				paths = append(paths, filepath.Join(input, path))
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		if len(paths) == before {
			return nil, fmt.Errorf("there is no .swift file in %s", input)
		}
	}
	return paths, nil
}

// readInputs adds the user's files to the job's set.
func (j *job) readInputs() error {
	paths, err := sourcePaths(j.Inputs)
	if err != nil {
		return err
	}
	seen, room := map[string]bool{}, maxSourceBytes
	for _, path := range paths {
		if seen[filepath.Clean(path)] {
			return fmt.Errorf("%s is named twice", path)
		}
		seen[filepath.Clean(path)] = true
		text, err := readAtMost(path, room+1)
		if err != nil {
			return fileError("read", path, err)
		}
		if room -= len(text); room < 0 {
			return fmt.Errorf("%s takes the program past the limit of %d MB of source", path, maxSourceBytes>>20)
		}
		if kind := foreignKind(text); kind != "" {
			j.diags.Errorf(source.At(j.files.Add(path, "", false).Base), "this file is %s; Swift source is UTF-8 text", kind)
		} else {
			j.sources = append(j.sources, j.files.Add(path, text, false))
		}
	}
	return j.verdict()
}

// foreignKind recognizes, by how they start, the files that are wrong as a whole and not at some byte.
func foreignKind(text string) string {
	switch start := text[:min(len(text), 1024)]; {
	case strings.HasPrefix(start, "\xFF\xFE"), strings.HasPrefix(start, "\xFE\xFF"):
		return "in UTF-16"
	case strings.Count(start, "\x00") > len(start)/16:
		return "binary"
	}
	return ""
}

func readAtMost(path string, limit int) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	_, err = io.Copy(&text, io.LimitReader(file, int64(limit)))
	return text.String(), errors.Join(err, file.Close())
}

// CheckOutput refuses, before any work is done, a path that cannot or must not be written.
func CheckOutput(path string, inputs []string) error {
	if filepath.Ext(path) == ".swift" {
		return fmt.Errorf("the output %s has the name of a source file; choose another with -o", path)
	}
	existing, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		_, err = os.Stat(filepath.Dir(path))
		return fileError("write", path, err)
	} else if err != nil {
		return fileError("write", path, err)
	}
	if existing.IsDir() {
		return fmt.Errorf("the output %s is a folder; choose another with -o", path)
	}
	sources, err := sourcePaths(inputs)
	for _, input := range sources {
		if info, err := os.Stat(input); err == nil && os.SameFile(info, existing) {
			return fmt.Errorf("the output %s would overwrite the input %s; choose another with -o", path, input)
		}
	}
	return err
}

// WriteOutput replaces path in one step, so that nobody sees half a file. A device or a pipe is written to instead.
func WriteOutput(path string, contents []byte, mode fs.FileMode) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fileError("write", path, os.WriteFile(path, contents, mode))
	}
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	return fileError("write", path, atomicfile.Write(target, contents, mode))
}

// Dependencies returns a rule for make, which says that output is made from the files of inputs.
func Dependencies(output string, inputs []string) ([]byte, error) {
	sources, err := sourcePaths(inputs)
	escaper := strings.NewReplacer(" ", `\ `, "#", `\#`, ":", `\:`, "$", "$$")
	rule := escaper.Replace(output) + ":"
	// A folder changes when a file is added to it.
	for _, path := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(inputs, sources)))) {
		rule += " \\\n  " + escaper.Replace(path)
	}
	return []byte(rule + "\n"), err
}

// IsScript reports whether path is an executable file whose `#!` line starts swc.
func IsScript(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Mode()&0o111 == 0 {
		return false
	}
	start, _ := readAtMost(path, 256)
	line, _, _ := strings.Cut(start, "\n")
	return strings.HasPrefix(line, "#!") && strings.Contains(line, "swc")
}

// fileError words a failure of the system, if there was one, in terms of the user's path.
func fileError(verb, path string, err error) error {
	if err == nil {
		return nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}
