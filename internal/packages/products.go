package packages

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"swc/internal/program"
	"swc/internal/suggest"
)

// executables returns the products that can be run: those that are declared, and one for each other executable target.
func (p *pkg) executables() (products []*product) {
	declared := map[string]bool{}
	for _, made := range p.Products {
		if made.Kind == executableKind {
			products = append(products, made)
			for _, name := range made.Targets {
				declared[name] = true
			}
		}
	}
	for _, t := range p.Targets {
		if !declared[t.Name] && isFileName(t.Name) && t.isExecutable() {
			products = append(products, &product{Name: t.Name, Line: t.Line, Kind: executableKind, Targets: []string{t.Name}})
		}
	}
	return products
}

func productName(made *product) string { return made.Name }

// Executables returns the names of the package's own executables.
func (w *Workspace) Executables() []string { return namesOf(w.root.executables(), productName) }

// Main returns the executable that is meant when none is named: the only one, or the one named like the folder or
// else the package.
func (w *Workspace) Main(ctx context.Context) (string, error) {
	names := w.Executables()
	switch len(names) {
	case 0:
		// A fault may be what hides an executable.
		if _, err := w.Everything(ctx); err != nil {
			return "", err
		}
		return "", fmt.Errorf("package '%s' has no executable", w.root.Name)
	case 1:
		return names[0], nil
	}
	for _, likely := range []string{filepath.Base(w.root.dir), w.root.Name} {
		if slices.Contains(names, likely) {
			return likely, nil
		}
	}
	return "", fmt.Errorf("package '%s' has several executables; choose one of %s with --product", w.root.Name, strings.Join(names, ", "))
}

// Product returns the program of a product of the package or, failing that, of a dependency.
// A library's program has no entry.
func (w *Workspace) Product(ctx context.Context, name string) (p program.Program, executable bool, err error) {
	owner, made, err := w.findProduct(ctx, name)
	if err != nil {
		return p, false, w.report(ctx, err)
	}
	targets := owner.targetsOf(made)
	entries := slices.DeleteFunc(slices.Clone(targets), func(t *target) bool { return !t.isExecutable() })
	var entry *target
	if executable = made.Kind == executableKind; executable && len(entries) == 1 {
		entry = entries[0]
	}
	if p, err = w.assemble(ctx, entry, targets); err == nil && executable && entry == nil {
		err = w.report(ctx, problemf(owner.at(made.Line, made.Name), "the executable '%s' needs one executable target, and has %d", name, len(entries)))
	}
	return p, executable, err
}

func (w *Workspace) findProduct(ctx context.Context, name string) (*pkg, *product, error) {
	own := slices.Concat(w.root.executables(), w.root.Products)
	isNamed := func(made *product) bool { return made.Name == name }
	if i := slices.IndexFunc(own, isNamed); i >= 0 {
		return w.root, own[i], nil
	}
	if err := w.resolve(ctx); err != nil {
		return nil, nil, err
	}
	for _, identity := range slices.Sorted(maps.Keys(w.resolved)) {
		p := w.resolved[identity]
		if i := slices.IndexFunc(p.Products, isNamed); i >= 0 {
			return p, p.Products[i], nil
		}
	}
	return nil, nil, fmt.Errorf("package '%s' has no product named '%s'%s", w.root.Name, name, suggest.DidYouMean(name, namesOf(own, productName)))
}

// Target returns one target and what it needs, as a program with no entry.
func (w *Workspace) Target(ctx context.Context, name string) (program.Program, error) {
	t := w.root.targets[name]
	if t == nil {
		return program.Program{}, fmt.Errorf("package '%s' has no target named '%s'%s", w.root.Name, name, suggest.DidYouMean(name, w.root.targetNames()))
	}
	return w.assemble(ctx, nil, []*target{t})
}

// Everything returns all the package's targets but its tests, as a program with no entry.
func (w *Workspace) Everything(ctx context.Context) (program.Program, error) {
	var targets []*target
	for _, t := range w.root.Targets {
		switch t.Kind {
		case regularKind, executableKind:
			targets = append(targets, t)
		case "plugin", "macro":
			w.warnf(t.at(), "'%s' is left out: it is a %s target, which swc does not support", t.Name, t.Kind)
		}
	}
	return w.assemble(ctx, nil, targets)
}

// Tests returns the package's test targets and what they need, as a program with no entry, and the names of
// the test targets' modules.
func (w *Workspace) Tests(ctx context.Context) (program.Program, []string, error) {
	targets := slices.DeleteFunc(slices.Clone(w.root.Targets), func(t *target) bool { return t.Kind != testKind })
	if len(targets) == 0 {
		return program.Program{}, nil, fmt.Errorf("package '%s' has no test target", w.root.Name)
	}
	p, err := w.assemble(ctx, nil, targets)
	names := slices.DeleteFunc(namesOf(targets, (*target).moduleName), func(name string) bool {
		return !slices.ContainsFunc(p.Modules, func(m program.Module) bool { return m.Name == name })
	})
	return p, names, err
}
