package program

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// DefaultModule names the module of a program that is given as files.
const DefaultModule = "main"

// Single returns the program whose one module is those files.
func Single(paths ...string) Program {
	return Program{Modules: []Module{{Name: DefaultModule, Sources: paths, Entry: true}}}
}

// FromFiles is like Single, but a folder among inputs stands for the Swift files under it, hidden ones aside.
func FromFiles(inputs []string) (Program, error) {
	var paths, folders []string
	for _, input := range inputs {
		if info, err := os.Stat(input); err != nil || !info.IsDir() {
			paths = append(paths, input)
			continue
		}
		before := len(paths)
		err := fs.WalkDir(os.DirFS(input), ".", func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return FileError("read", filepath.Join(input, path), err)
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
			return Program{}, err
		}
		if len(paths) == before {
			return Program{}, fmt.Errorf("there is no .swift file in %s", input)
		}
		folders = append(folders, input)
	}
	p := Single(paths...)
	p.Described = folders
	return p, nil
}

// FileError words a failure of the system, if there was one, in terms of the user's path.
func FileError(verb, path string, err error) error {
	if err == nil {
		return nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}
