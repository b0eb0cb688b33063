package packages

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"swc/internal/program"
	"swc/internal/source"
)

// Kinds of target. The second is a kind of product too.
const (
	regularKind    = "regular"
	executableKind = "executable"
	testKind       = "test"
	systemKind     = "system"
)

// target is one module of a package.
type target struct {
	Name          string
	Line          int
	Kind          string // one of the kinds above, or binary, plugin or macro
	Path          *string
	Exclude       []string
	Sources       []string
	Resources     []struct{ Path string }
	PublicHeaders *string
	PackageAccess bool
	PkgConfig     string
	Providers     []struct{ Apt []string }
	Plugins       []named
	Dependencies  []reference

	CSettings, SwiftSettings, LinkerSettings []setting

	pkg    *pkg
	layout *layout // nil until it is needed
}

// layout is where a target's files are.
type layout struct {
	dir               string
	folders           []string
	swift, c, foreign []string // the last are in C++ or Objective-C
	hasHeaders        bool
}

func (t *target) at(literals ...string) source.Range {
	return t.pkg.at(t.Line, append([]string{t.Name}, literals...)...)
}

// local returns the target of the same package that a reference names, or nil.
func (t *target) local(ref reference) *target {
	if ref.Kind == "product" {
		return nil
	}
	return t.pkg.targets[ref.Name]
}

// isTool reports whether the target is something that SwiftPM runs during a build.
func (t *target) isTool() bool { return t.Kind == "plugin" || t.Kind == "macro" }

// moduleName makes the target's name an identifier.
func (t *target) moduleName() string {
	name := []rune(t.Name)
	for i, r := range name {
		if !unicode.IsLetter(r) && (i == 0 || !unicode.IsDigit(r) && !unicode.IsMark(r)) {
			name[i] = '_'
		}
	}
	return string(name)
}

// isExecutable is true also of a plain target with a main file.
func (t *target) isExecutable() bool {
	if t.Kind != regularKind {
		return t.Kind == executableKind
	}
	files, err := t.files()
	return err == nil && slices.ContainsFunc(slices.Concat(files.swift, files.c), func(path string) bool {
		return strings.EqualFold(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), "main")
	})
}

var sourceFolders = []string{"Sources", "Source", "src", "srcs"}

// folder finds the target's folder: its path, or else the usual place.
func (t *target) folder() (string, error) {
	p := t.pkg
	if t.Path != nil {
		dir := absolute(p.dir, *t.Path)
		if !within(p.dir, dir) {
			return "", problemf(t.at(*t.Path), "the path of target '%s' is outside the package", t.Name)
		} else if !isFolder(dir) {
			return "", problemf(t.at(*t.Path), "there is no folder %s", dir)
		}
		return dir, nil
	}
	parents := sourceFolders
	if t.Kind == testKind {
		parents = append([]string{"Tests"}, parents...)
	}
	for _, parent := range parents {
		if dir := filepath.Join(p.dir, parent, t.Name); isFolder(dir) && within(p.dir, dir) {
			return dir, nil
		}
	}
	alone := !slices.ContainsFunc(p.Targets, func(other *target) bool {
		return other != t && other.Kind != "plugin" && other.Kind != "binary" && (other.Kind == testKind) == (t.Kind == testKind)
	})
	if alone && compareVersions(p.tools, "5.9") >= 0 {
		for _, parent := range parents {
			if dir := filepath.Join(p.dir, parent); isFolder(dir) && (t.Kind != testKind || parent == parents[0]) {
				return dir, nil
			}
		}
	}
	return "", problemf(t.at(), "the sources of target '%s' should be in %s, unless it has a `path`", t.Name, filepath.Join(parents[0], t.Name))
}

func within(dir, path string) bool {
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}

// bundles are folders whose contents are never sources.
var bundles = []string{".xcodeproj", ".xcworkspace", ".playground", ".docc", ".xcassets", ".xcdatamodeld", ".xcdatamodel", ".xcmappingmodel"}

// files finds the target's sources, once.
func (t *target) files() (*layout, error) {
	if t.layout != nil {
		return t.layout, nil
	}
	dir, err := t.folder()
	if err != nil {
		return nil, err
	}
	files, skipped := &layout{dir: dir}, map[string]bool{}
	for _, path := range t.Exclude {
		skipped[filepath.Join(dir, path)] = true
	}
	for _, resource := range t.Resources {
		skipped[filepath.Join(dir, resource.Path)] = true
	}
	// Symbolic links are followed, but none back to a folder that is being read.
	var visit func(path string, parents []fs.FileInfo) error
	visit = func(path string, parents []fs.FileInfo) error {
		info, err := os.Stat(path)
		switch {
		case errors.Is(err, fs.ErrNotExist) || skipped[path]:
			return nil
		case err != nil:
			return program.FileError("read", path, err)
		case !info.IsDir():
			t.classify(files, path)
			return nil
		case slices.ContainsFunc(parents, func(parent fs.FileInfo) bool { return os.SameFile(parent, info) }):
			return nil
		}
		files.folders = append(files.folders, path)
		entries, err := os.ReadDir(path)
		for _, entry := range entries {
			if name := entry.Name(); err == nil && !strings.HasPrefix(name, ".") && !slices.Contains(bundles, filepath.Ext(name)) {
				if err := visit(filepath.Join(path, name), append(parents, info)); err != nil {
					return err
				}
			}
		}
		return program.FileError("read", path, err)
	}
	if err := visit(dir, nil); err != nil {
		return nil, err
	}
	t.layout = files
	return files, nil
}

func (t *target) classify(files *layout, path string) {
	name := filepath.Base(path)
	if filepath.Dir(path) == t.pkg.dir && (name == manifestName || manifestForOne.MatchString(name)) {
		return
	}
	files.hasHeaders = files.hasHeaders || filepath.Ext(name) == ".h"
	if t.Sources != nil && !slices.ContainsFunc(t.Sources, func(listed string) bool { return within(filepath.Join(files.dir, listed), path) }) {
		return
	}
	switch filepath.Ext(name) {
	case ".swift":
		files.swift = append(files.swift, path)
	case ".c", ".s", ".S":
		files.c = append(files.c, path)
	case ".cpp", ".cc", ".cxx", ".m", ".mm":
		files.foreign = append(files.foreign, path)
	}
}
