package packages

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"swc/internal/source"
)

// The kinds of dependency. One overrides those of a later kind on the same package.
const (
	byPath     = "path"
	byRevision = "revision"
	byBranch   = "branch"
	byExact    = "exact"
	byRange    = "range"
	byRegistry = "registry"
)

var precedence = map[string]int{byPath: 0, byRevision: 1, byBranch: 1, byExact: 2, byRange: 2, byRegistry: 3}

// dependency is what one package asks of another.
type dependency struct {
	Name     string // optional
	Line     int
	Location string
	Kind     string
	Value    string // the revision, branch or least version
	Below    string // the end of a range

	owner    *pkg
	at       source.Range
	identity string // the same for all dependencies on one package
	address  string // Location, made absolute if it is a path
}

func (d *dependency) declaredIn(p *pkg) {
	d.owner, d.at, d.address = p, p.at(d.Line, d.Location), d.Location
	if d.Kind == byPath {
		d.address = strings.TrimPrefix(d.address, "file://")
	}
	// To git, a colon before any slash makes a URL.
	if host, _, hasColon := strings.Cut(d.address, ":"); d.Kind == byPath || d.Kind != byRegistry && (!hasColon || strings.Contains(host, "/")) {
		if inHome, ok := strings.CutPrefix(d.address, "~/"); ok {
			d.address = filepath.Join(os.Getenv("HOME"), inHome)
		}
		d.address = absolute(p.dir, d.address)
	}
	d.identity = identityOf(d.address)
}

func absolute(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// identityOf returns the last part of a path or URL, in lower case and without `.git`.
func identityOf(address string) string {
	address = strings.TrimSuffix(strings.TrimRight(address, "/"), ".git")
	return strings.ToLower(address[strings.LastIndexAny(address, "/:")+1:])
}

func (d *dependency) isCalled(name string) bool {
	return strings.EqualFold(d.identity, name) || strings.EqualFold(d.Name, name)
}

// providers returns the dependencies in which to look for a product.
func (p *pkg) providers(ref reference) []*dependency {
	name := ref.Package
	if name == "" {
		name = ref.Name
	}
	if i := slices.IndexFunc(p.Dependencies, func(d *dependency) bool { return d.isCalled(name) }); i >= 0 && (ref.Package != "" || p.namesProviders()) {
		return p.Dependencies[i : i+1]
	}
	// The name may also be the one in the provider's manifest, which is not known yet.
	if ref.Package != "" && p.namesProviders() {
		return slices.DeleteFunc(slices.Clone(p.Dependencies), func(d *dependency) bool { return d.Kind != byPath })
	}
	return p.Dependencies
}

// namesProviders reports whether the manifest is recent enough to have to say where each product comes from.
func (p *pkg) namesProviders() bool { return compareVersions(p.tools, "5.2") >= 0 }

// used returns the dependencies that some targets reach, so that one for tests or a plugin is not fetched in vain.
func (p *pkg) used(roots []*target) []*dependency {
	reached, seen := map[*dependency]bool{}, map[*target]bool{}
	var visit func(*target)
	visit = func(t *target) {
		if seen[t] || t.isTool() {
			return
		}
		seen[t] = true
		for _, ref := range t.Dependencies {
			if local := t.local(ref); !ref.onLinux() {
				continue
			} else if local != nil {
				visit(local)
				continue
			}
			for _, d := range p.providers(ref) {
				reached[d] = true
			}
		}
	}
	for _, t := range roots {
		visit(t)
	}
	return slices.DeleteFunc(slices.Clone(p.Dependencies), func(d *dependency) bool { return !reached[d] })
}

// origin is where the sources of a package come from: a folder, or a commit.
type origin struct {
	kind    string // byPath, byRevision, byBranch or byExact
	address string
	name    string // of the branch or version
	commit  string
}

func (o origin) String() string {
	switch o.kind {
	case byPath:
		return "the folder " + o.address
	case byRevision:
		return "revision " + o.commit
	case byBranch:
		return "branch " + o.name
	}
	return o.name
}

// admits reports whether a package from that origin meets the dependency, or overrides it.
func (d *dependency) admits(o origin) bool {
	if order := precedence[o.kind] - precedence[d.Kind]; order != 0 {
		return order < 0
	}
	switch d.Kind {
	case byPath:
		dir, _ := canonical(d.address)
		return o.address == dir
	case byRevision:
		return strings.HasPrefix(o.commit, d.Value) || o.kind == byRevision && o.name == d.Value
	case byBranch:
		return o.kind == byBranch && o.name == d.Value
	case byExact:
		return compareVersions(o.name, d.Value) == 0
	}
	// Only a range that mentions a prerelease holds any, and 2.0.0-beta is not below 2.0.0.
	if core, _, _ := strings.Cut(o.name, "-"); isPrerelease(o.name) && !isPrerelease(d.Below) && (!isPrerelease(d.Value) || compareVersions(core, d.Below) == 0) {
		return false
	}
	return compareVersions(d.Value, o.name) <= 0 && compareVersions(o.name, d.Below) < 0
}

func isPrerelease(version string) bool { return semver.Prerelease("v"+version) != "" }

// wish words what the dependency asks for.
func (d *dependency) wish() string {
	switch d.Kind {
	case byPath:
		return "the folder " + d.address
	case byExact:
		return "exactly " + d.Value
	case byRange:
		return fmt.Sprintf("%s..<%s", d.Value, d.Below)
	}
	return d.Kind + " " + d.Value
}
