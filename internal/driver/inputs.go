package driver

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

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
