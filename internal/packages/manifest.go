package packages

import (
	"slices"

	"swc/internal/source"
)

// manifest is what PackageDescription reports. Each Line is that of the call that made the thing.
type manifest struct {
	Name          string
	Line          int
	CStandard     string
	LanguageModes []string
	Products      []*product
	Dependencies  []*dependency
	Targets       []*target

	MalformedVersion *string // in place of all else
}

type product struct {
	Name    string
	Line    int
	Kind    string // library, executable or plugin
	Targets []string
}

// reference is a target's dependency.
type reference struct {
	Name    string
	Kind    string // target, product or either
	Package string // of a product; optional before tools version 5.2
	Aliases int    // how many modules it renames
	condition
}

type named struct{ Name string }

// condition limits a setting or a reference to some builds.
type condition struct {
	Platforms     []named
	Configuration string
}

func (c condition) onLinux() bool {
	return len(c.Platforms) == 0 || slices.Contains(c.Platforms, named{"linux"})
}

// pkg is a package whose manifest has been run.
type pkg struct {
	manifest
	dir     string
	file    *source.File // the manifest
	tools   string       // its tools version
	fetched bool         // it is in the cache, and not the user's to change
	output  string       // what compiling and running the manifest printed
	targets map[string]*target
	origin  origin // set by resolution
}

func (p *pkg) at(line int, literals ...string) source.Range { return locate(p.file, line, literals...) }
