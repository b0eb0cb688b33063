package packages

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"swc/internal/program"
	"swc/internal/source"
)

// The tools versions whose manifests swc reads.
const oldestTools, newestTools = "4.0", "6.0.3"

var (
	toolsComment   = regexp.MustCompile(`(?im)^[ \t\x{FEFF}]*//[ \t]*swift-tools-version[ \t]*:[ \t]*([^;\s]*)`)
	toolsNumber    = regexp.MustCompile(`^\d+\.\d+(\.\d+)?$`)
	manifestForOne = regexp.MustCompile(`^Package@swift-(\d+(?:\.\d+){0,2})\.swift$`)
)

// compareVersions orders semantic versions, and shortened ones such as 5.9.
func compareVersions(a, b string) int { return semver.Compare("v"+a, "v"+b) }

// unsupportedTools is the problem of a manifest that is too old or too new. Resolution passes over such a version.
type unsupportedTools struct{ *problem }

func (u unsupportedTools) Unwrap() []error { return []error{u.problem} }

// chooseManifest reads the manifest that SwiftPM 6.0.3 would: one that is named for that version, or else the one
// with the higher tools version of Package.swift and the newest that is named for an earlier version.
func chooseManifest(files *source.FileSet, dir string) (*source.File, string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, "", program.FileError("read", dir, err)
	}
	var earlier []string
	for _, entry := range entries {
		if m := manifestForOne.FindStringSubmatch(entry.Name()); m != nil && compareVersions(m[1], newestTools) <= 0 {
			earlier = append(earlier, m[1])
		}
	}
	general, tools, err := readManifest(files, filepath.Join(dir, manifestName))
	if len(earlier) == 0 {
		return general, tools, err
	}
	newest := slices.MaxFunc(earlier, compareVersions)
	specific, specificTools, specificErr := readManifest(files, filepath.Join(dir, "Package@swift-"+newest+".swift"))
	if strings.HasPrefix(newestTools+".", newest+".") || err != nil || compareVersions(specificTools, tools) > 0 {
		return specific, specificTools, specificErr
	}
	return general, tools, nil
}

func readManifest(files *source.FileSet, path string) (*source.File, string, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, "", program.FileError("read", path, err)
	}
	file := files.Add(path, string(text), false)
	match := toolsComment.FindSubmatchIndex(text)
	if match == nil {
		return nil, "", unsupportedTools{problemf(locate(file, 1), "the manifest must be UTF-8 text that starts with a comment such as `// swift-tools-version:6.0`")}
	}
	tools, at := file.Text[match[2]:match[3]], source.Range{Start: file.Pos(match[2]), End: file.Pos(match[3])}
	switch {
	case !toolsNumber.MatchString(tools):
		err = problemf(at, "'%s' is not a tools version, such as 5.9 or 6.0", tools)
	case compareVersions(tools, oldestTools) < 0 || compareVersions(tools, newestTools) > 0:
		err = unsupportedTools{problemf(at, "the package needs tools version %s, and swc supports %s to %s", tools, oldestTools, newestTools)}
	}
	return file, tools, err
}

func isUnsupportedTools(err error) bool {
	_, ok := errors.AsType[unsupportedTools](err)
	return ok
}

// defaultLanguageMode is that of a manifest, and of its targets unless they say otherwise.
func defaultLanguageMode(tools string) string {
	for _, mode := range slices.Backward(program.LanguageModes) {
		if compareVersions(tools, mode) >= 0 {
			return mode
		}
	}
	return program.LanguageModes[0]
}
