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
	"unicode/utf8"

	"swc/internal/atomicfile"
	"swc/internal/program"
	"swc/internal/source"
)

// maxSourceBytes keeps every position within a source.Pos.
const maxSourceBytes = 256 << 20

// readInputs adds the program's Swift files to the job's set.
func (j *job) readInputs() error {
	j.owners = map[*source.File]*program.Module{}
	seen, room := map[string]bool{}, maxSourceBytes
	for i := range j.Program.Modules {
		module := &j.Program.Modules[i]
		for _, path := range module.Sources {
			absolute, err := filepath.Abs(path)
			if err != nil {
				return program.FileError("read", path, err)
			}
			if seen[absolute] {
				return fmt.Errorf("%s is named twice", path)
			}
			seen[absolute] = true
			text, err := readAtMost(path, room+1)
			if err != nil {
				return program.FileError("read", path, err)
			}
			if room -= len(text); room < 0 {
				return fmt.Errorf("%s takes the program past the limit of %d MB of source", path, maxSourceBytes>>20)
			}
			j.addSource(module, path, text)
		}
		for _, generated := range module.Generated {
			j.addSource(module, generated.Name, generated.Text)
		}
	}
	return j.verdict()
}

func (j *job) addSource(module *program.Module, name, text string) {
	if kind := foreignKind(text); kind != "" {
		j.diags.Errorf(source.At(j.files.Add(name, "", false).Base), "this file is %s; Swift source is UTF-8 text", kind)
		return
	}
	file := j.files.Add(name, text, false)
	j.sources, j.owners[file] = append(j.sources, file), module
}

// foreignKind recognizes, by how they start, the files that are wrong as a whole and not at some byte.
func foreignKind(text string) string {
	switch start := text[:min(len(text), 1024)]; {
	case strings.HasPrefix(start, "\xFF\xFE"), strings.HasPrefix(start, "\xFE\xFF"):
		return "in UTF-16"
	case strings.Count(start, "\x00") > len(start)/16, strings.Contains(start, "\x00") && !utf8.ValidString(text):
		return "binary, or in UTF-16"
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
func CheckOutput(path string, p program.Program) error {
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

// WriteOutput replaces path in one step, so that nobody sees half a file. A device or a pipe is written to instead.
func WriteOutput(path string, contents []byte, mode fs.FileMode) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return program.FileError("write", path, os.WriteFile(path, contents, mode))
	}
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	return program.FileError("write", path, atomicfile.Write(target, contents, mode))
}

// Dependencies returns a rule for make, which says that output is made from the files of p.
func Dependencies(output string, p program.Program) []byte {
	escaper := strings.NewReplacer(" ", `\ `, "#", `\#`, ":", `\:`, "$", "$$")
	rule := escaper.Replace(output) + ":"
	// A folder changes when a file is added to it.
	for _, path := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(p.Described, p.Sources())))) {
		rule += " \\\n  " + escaper.Replace(path)
	}
	return []byte(rule + "\n")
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
