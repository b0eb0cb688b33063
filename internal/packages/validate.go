package packages

import (
	"errors"
	"slices"
	"strings"

	"swc/internal/program"
	"swc/internal/source"
	"swc/internal/suggest"
)

// validate reports every fault that shows without the sources or another package, and links the manifest's parts.
func (p *pkg) validate() error {
	var faults []error
	faultf := func(at source.Range, format string, args ...any) {
		faults = append(faults, problemf(at, format, args...))
	}
	if p.Name == "" {
		faultf(p.at(p.Line, ""), "the package's name is empty")
	}
	if p.LanguageModes != nil && p.languageMode() == "" {
		faultf(p.at(p.Line), "the package allows no language mode that swc has: %s", strings.Join(program.LanguageModes, ", "))
	}

	identities := map[string]bool{}
	for _, d := range p.Dependencies {
		d.declaredIn(p)
		if identities[d.identity] {
			faultf(d.at, "there is already a dependency on a package named '%s'", d.identity)
		} else if d.identity == "" {
			faultf(d.at, "'%s' does not name a package", d.Location)
		}
		identities[d.identity] = true
	}

	p.targets = map[string]*target{}
	for _, t := range p.Targets {
		if t.pkg = p; t.Name == "" {
			faultf(t.at(), "the target's name is empty")
		} else if p.targets[t.Name] != nil {
			faultf(t.at(), "there is already a target named '%s'", t.Name)
		}
		p.targets[t.Name] = t
	}
	for _, t := range p.Targets {
		for _, ref := range t.Dependencies {
			if err := t.checkReference(ref); err != nil {
				faults = append(faults, err)
			}
		}
	}

	products := map[string]bool{}
	for _, made := range p.Products {
		if products[made.Name] {
			faultf(p.at(made.Line, made.Name), "there is already a product named '%s'", made.Name)
		} else if len(made.Targets) == 0 {
			faultf(p.at(made.Line, made.Name), "product '%s' has no targets", made.Name)
		} else if made.Kind == executableKind && !isFileName(made.Name) {
			faultf(p.at(made.Line, made.Name), "'%s' cannot be the name of an executable file", made.Name)
		}
		products[made.Name] = true
		for _, name := range made.Targets {
			if p.targets[name] == nil {
				faultf(p.at(made.Line, made.Name, name), "there is no target named '%s'%s", name, suggest.DidYouMean(name, p.targetNames()))
			}
		}
	}
	return errors.Join(faults...)
}

func (t *target) checkReference(ref reference) error {
	p, local := t.pkg, t.local(ref)
	switch {
	case local != nil && local.Kind == testKind && t.Kind != testKind:
		return problemf(t.at(ref.Name), "only a test target can depend on the test target '%s'", ref.Name)
	case local != nil:
		return nil
	case ref.Kind == "target" || ref.Kind == "either" && len(p.Dependencies) == 0:
		return problemf(t.at(ref.Name), "there is no target named '%s'%s", ref.Name, suggest.DidYouMean(ref.Name, p.targetNames()))
	case len(p.providers(ref)) == 0:
		known := namesOf(p.Dependencies, func(d *dependency) string { return d.identity })
		return problemf(t.at(ref.Name, ref.Package), "the package has no dependency named '%s'%s", ref.Package, suggest.DidYouMean(ref.Package, known))
	}
	return nil
}

func isFileName(name string) bool {
	return name != "" && name != "." && name != ".." && !strings.ContainsAny(name, "/\x00")
}

func (p *pkg) targetNames() []string {
	return namesOf(p.Targets, func(t *target) string { return t.Name })
}

// languageMode returns the newest mode that both the package and swc have, or "".
func (p *pkg) languageMode() string {
	if p.LanguageModes == nil {
		return defaultLanguageMode(p.tools)
	}
	for _, mode := range slices.Backward(program.LanguageModes) {
		if slices.ContainsFunc(p.LanguageModes, func(allowed string) bool { return compareVersions(allowed, mode) == 0 }) {
			return mode
		}
	}
	return ""
}
