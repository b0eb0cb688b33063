package packages

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"swc/internal/modulemap"
	"swc/internal/program"
	"swc/internal/suggest"
)

// assembler makes a program of some targets and all that they depend on.
type assembler struct {
	*Workspace
	ctx     context.Context
	entry   *target
	program program.Program

	path    []*target             // those being added, each a dependency of the one before
	below   map[*target][]*target // for each that has been added, the C targets that it depends on, however indirectly
	exports map[*target][]string  // for each C target, the flags that find its headers
	modules map[string]*target
	owners  map[string]*target // by source file
}

func (w *Workspace) assemble(ctx context.Context, entry *target, targets []*target) (program.Program, error) {
	a := &assembler{Workspace: w, ctx: ctx, entry: entry,
		below: map[*target][]*target{}, exports: map[*target][]string{}, modules: map[string]*target{}, owners: map[string]*target{}}
	a.program.Described = []string{w.root.file.Name}
	if pins := filepath.Join(w.root.dir, pinsName); isFile(pins) {
		a.program.Described = append(a.program.Described, pins)
	}
	for _, t := range targets {
		if err := a.add(t); err != nil {
			return a.program, w.report(ctx, err)
		}
	}
	return a.program, nil
}

// add appends a target after those that it depends on.
func (a *assembler) add(t *target) error {
	if _, added := a.below[t]; added {
		return nil
	}
	if start := slices.Index(a.path, t); start >= 0 {
		cycle := namesOf(append(slices.Clip(a.path[start:]), t), func(t *target) string { return t.Name })
		return problemf(a.path[len(a.path)-1].at(t.Name), "targets depend on each other in a cycle: %s", strings.Join(cycle, " -> "))
	}
	if err := a.refuseUnsupported(t); err != nil {
		return err
	}
	a.path = append(a.path, t)
	var reached []*target
	for _, ref := range t.Dependencies {
		needed, err := a.targetsOf(t, ref)
		if err != nil {
			return err
		}
		for _, below := range needed {
			if err := a.add(below); err != nil {
				return err
			}
			for _, c := range append([]*target{below}, a.below[below]...) {
				if a.exports[c] != nil && !slices.Contains(reached, c) {
					reached = append(reached, c)
				}
			}
		}
	}
	a.path, a.below[t] = a.path[:len(a.path)-1], reached
	return a.addOwn(t)
}

func (a *assembler) refuseUnsupported(t *target) error {
	switch {
	case t.isTool() || t.Kind == "binary":
		refusal := problemf(t.at(), "'%s' is a %s target, which swc does not support", t.Name, t.Kind)
		for _, user := range slices.Backward(a.path) {
			refusal.Notef(user.at(), "'%s' needs it", user.Name)
		}
		return refusal
	case len(t.Plugins) > 0:
		return problemf(t.at(t.Plugins[0].Name), "target '%s' is built with the plugin '%s', and swc does not support plugins", t.Name, t.Plugins[0].Name)
	}
	for _, resource := range t.Resources {
		if filepath.Ext(resource.Path) != ".xcprivacy" { // which only Apple's stores read
			a.warnf(t.at(resource.Path), "swc does not support resources: those of target '%s' are left out, and it has no `Bundle.module`", t.Name)
			break
		}
	}
	return nil
}

// targetsOf returns the targets that a reference stands for in this build.
func (a *assembler) targetsOf(t *target, ref reference) ([]*target, error) {
	switch local := t.local(ref); {
	case !ref.onLinux():
		return nil, nil
	case local != nil:
		return []*target{local}, nil
	case ref.Aliases > 0:
		return nil, problemf(t.at(ref.Name), "swc does not support module aliases")
	}
	if err := a.resolve(a.ctx); err != nil {
		return nil, err
	}
	var offered []string
	for _, d := range t.pkg.providers(ref) {
		provider := a.resolved[d.identity]
		if provider == nil || ref.Package != "" && !d.isCalled(ref.Package) && provider.Name != ref.Package {
			continue
		}
		for _, made := range provider.Products {
			if made.Name == ref.Name {
				return provider.targetsOf(made), nil
			}
			offered = append(offered, made.Name)
		}
	}
	switch {
	case ref.Package == "":
		return nil, problemf(t.at(ref.Name), "there is no target or product named '%s'%s", ref.Name, suggest.DidYouMean(ref.Name, append(offered, t.pkg.targetNames()...)))
	case len(offered) == 0:
		return nil, problemf(t.at(ref.Name, ref.Package), "the package has no dependency named '%s' with any product", ref.Package)
	}
	return nil, problemf(t.at(ref.Name), "package '%s' has no product named '%s'; it has %s", ref.Package, ref.Name, strings.Join(offered, ", "))
}

func (p *pkg) targetsOf(made *product) (targets []*target) {
	for _, name := range made.Targets {
		targets = append(targets, p.targets[name])
	}
	return targets
}

// addOwn appends the target itself.
func (a *assembler) addOwn(t *target) error {
	files, err := t.files()
	if err == nil {
		err = a.claim(t, files)
	}
	if err != nil {
		return err
	}
	linkFlags, err := a.linkFlags(t)
	if err != nil {
		return err
	}
	// A linker wants each library before those that it needs.
	a.program.LinkFlags = append(linkFlags, a.program.LinkFlags...)
	a.program.Described = append(append(a.program.Described, t.pkg.file.Name), files.folders...)

	switch {
	case t.Kind == systemKind:
		return a.addSystemLibrary(t, files)
	case len(files.foreign) > 0:
		return problemf(t.at(), "target '%s' has C++ or Objective-C, which swc does not support: %s", t.Name, files.foreign[0])
	case len(files.swift) > 0 && len(files.c) > 0:
		return problemf(t.at(), "target '%s' mixes Swift and C; each needs a target of its own", t.Name)
	case len(files.swift) > 0:
		return a.addSwift(t, files)
	case len(files.c) > 0 || files.hasHeaders:
		return a.addC(t, files)
	case t.Kind == executableKind:
		return problemf(t.at(), "target '%s' has no source files in %s", t.Name, files.dir)
	case !t.pkg.fetched:
		a.warnf(t.at(), "target '%s' is left out: it has no source files in %s", t.Name, files.dir)
	}
	return nil
}

// claim makes sure that no other target has the module's name or one of its files.
func (a *assembler) claim(t *target, files *layout) error {
	if other := a.modules[t.moduleName()]; other != nil {
		return problemf(t.at(), "two targets make a module named '%s'", t.moduleName()).notef(other.at(), "this is the other")
	}
	a.modules[t.moduleName()] = t
	for _, path := range slices.Concat(files.swift, files.c) {
		if other := a.owners[path]; other != nil {
			return problemf(t.at(), "targets '%s' and '%s' both have the source %s", other.Name, t.Name, path)
		}
		a.owners[path] = t
	}
	for _, path := range slices.Concat(t.Sources, t.Exclude) {
		if _, err := os.Lstat(filepath.Join(files.dir, path)); err != nil && !t.pkg.fetched {
			a.warnf(t.at(path), "there is no %s", filepath.Join(files.dir, path))
		}
	}
	return nil
}

func (a *assembler) addSwift(t *target, files *layout) error {
	module, forClang, err := a.swiftModule(t, files)
	module.Entry = t == a.entry
	a.program.Modules = append(a.program.Modules, module)
	// A header is read once for the whole program, so with the flags of all that may import it.
	for i := range a.program.CTargets {
		if c := &a.program.CTargets[i]; len(forClang) > 0 && slices.Contains(a.below[t], a.modules[c.Name]) {
			c.UserFlags = append(c.UserFlags, forClang...)
		}
	}
	return err
}

// headerFlags returns the flags that find the headers of a C target and of those that it depends on.
func (a *assembler) headerFlags(t *target) []string {
	flags := slices.Clone(a.exports[t])
	for _, c := range a.below[t] {
		flags = append(flags, a.exports[c]...)
	}
	return flags
}

func (a *assembler) addC(t *target, files *layout) error {
	headers := filepath.Join(files.dir, "include")
	if t.PublicHeaders != nil {
		if headers = filepath.Join(files.dir, *t.PublicHeaders); !within(files.dir, headers) || !isFolder(headers) {
			return problemf(t.at(*t.PublicHeaders), "the public headers of target '%s' must be in a folder inside %s", t.Name, files.dir)
		}
	}
	own, err := a.cFlags(t, files)
	if err != nil {
		return err
	}
	a.exports[t] = []string{"-I" + headers}
	flags := slices.Concat([]string{"-DSWIFT_PACKAGE=1"}, a.headerFlags(t), own)
	if a.Debug {
		flags = append(flags, "-DDEBUG=1")
	}
	if t.pkg.CStandard != "" {
		flags = append(flags, "-std="+t.pkg.CStandard)
	}
	a.program.CTargets = append(a.program.CTargets, program.CTarget{
		Name: t.moduleName(), Sources: files.c, Headers: headers, Flags: flags, UserFlags: a.headerFlags(t), Fetched: t.pkg.fetched})
	return nil
}

func (a *assembler) addSystemLibrary(t *target, files *layout) error {
	if !isFile(filepath.Join(files.dir, modulemap.FileName)) {
		return problemf(t.at(), "the system library '%s' needs a module.modulemap in %s", t.Name, files.dir)
	}
	a.exports[t] = append([]string{"-I" + files.dir}, a.pkgConfig(a.ctx, t, "--cflags")...)
	a.program.LinkFlags = append(a.pkgConfig(a.ctx, t, "--libs"), a.program.LinkFlags...)
	a.program.CTargets = append(a.program.CTargets, program.CTarget{
		Name: t.moduleName(), Headers: files.dir, UserFlags: a.headerFlags(t), Fetched: t.pkg.fetched})
	return nil
}
