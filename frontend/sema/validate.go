package sema

import (
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/ir/types"
)

// checkDecls checks declarations of one scope in full, whether or not anything uses them.
func (c *checker) checkDecls(all []*decl.Decl) {
	decl.CheckRedeclarations(all)
	c.checkEach(all)
}

func (c *checker) checkEach(all []*decl.Decl) {
	for _, d := range all {
		if !c.isWellFormed(d) && !d.IsType() {
			continue
		}
		switch d.Kind {
		case decl.Func, decl.Init, decl.Deinit:
			c.checkFunc(d, c.funcOf(d))
			c.checkDefaults(d)
		case decl.Var:
			c.checkVariable(d)
		case decl.Subscript:
			c.checkAccessors(d)
			c.checkDefaults(d)
		case decl.Case:
			c.checkRawValue(d)
			c.checkDefaults(d)
		case decl.Nominal, decl.Protocol:
			c.checkContainer(d.Containers[0])
		}
	}
}

// isWellFormed reports what is wrong with a declaration itself. The body of one that is wrong may have no meaning.
func (c *checker) isWellFormed(d *decl.Decl) bool {
	before := c.diags.ErrorCount()
	if d.Validate(); c.diags.ErrorCount() == before || d.IsType() {
		d.CheckRules()
	}
	return c.diags.ErrorCount() == before
}

func (c *checker) checkExtensions(m *decl.Module) {
	for i := 0; i < len(c.table.Types); i++ { // checking may declare more types
		for _, container := range c.table.Types[i].Containers[1:] {
			if container.Scope.Module == m {
				c.checkContainer(container)
			}
		}
	}
}

func (c *checker) checkContainer(container *decl.Container) {
	d := container.Type
	container.Scope.Generics()
	if d.Kind == decl.Nominal {
		for _, name := range []string{decl.InitName, "rawValue"} {
			d.OwnMembers(name)
		}
		for _, conformance := range d.Nominal.Conformances.Get() {
			if d.Declaring(conformance.Protocol) == container {
				c.checkConformance(d, conformance.Protocol)
			}
		}
	}
	container.CheckRules()
	inModule := func(other *decl.Container) bool { return other.Scope.Module == container.Scope.Module }
	if d.Containers[slices.IndexFunc(d.Containers, inModule)] == container {
		decl.CheckRedeclarations(d.MembersIn(container.Scope.Module))
	}
	c.checkEach(slices.Clone(container.Members))
}

func (c *checker) checkFunc(d *decl.Decl, fn *typed.Func) {
	if fn != nil && fn.Library != d.InLibrary() && c.diags.HasErrors() {
		return // it is derived, perhaps from what is wrong
	}
	if fn != nil && fn.Body.Get() != nil && !d.IsLocal() {
		c.program.Funcs = append(c.program.Funcs, fn)
	}
}

func (c *checker) checkDefaults(d *decl.Decl) {
	for i, p := range d.WrittenParams() {
		if _, magic := p.Default.(*syntax.MagicLiteral); p.Default != nil && !magic && d.Memberwise == nil && d.Inherited == nil {
			c.checkFunc(d, c.defaultOf(d, i))
		}
	}
}

// checkRawValue reports a raw value of the wrong kind where it is written, and not in the members derived from it.
func (c *checker) checkRawValue(d *decl.Decl) {
	raw, written := d.Owner.Type.RawType(), d.Node.(*syntax.CaseDecl).RawValue
	implied := func(kind string) bool { return d.Generics().Conforms(raw, c.protocol("ExpressibleBy"+kind+"Literal")) }
	switch {
	case raw == nil:
	case written != nil:
		c.bodyFor(d, &typed.Func{Generics: d.Generics()}).exprAs(written, raw, "a raw value of type '%[1]v' does not suit the raw type '%[2]v'")
	case !implied("Integer") && !implied("String"):
		c.diags.Errorf(d.Range, "case '%s' needs a raw value, since '%v' has no implicit ones", d.Name, raw)
	}
}

func (c *checker) checkVariable(d *decl.Decl) {
	if d.Has(syntax.ModLazy) && c.inScript(d.Binding) {
		return
	}
	if d.Binding.Syntax.Init != nil && d.Wrapped == nil && d == d.Binding.Vars[0] && !c.inScript(d.Binding) && (!d.IsLocal() || d.Has(syntax.ModLazy)) {
		c.checkFunc(d, c.initialFunc(d.Binding))
	}
	if c.hasAccessors(d) {
		c.checkAccessors(d)
	}
}

func (c *checker) checkAccessors(d *decl.Decl) {
	for _, fn := range slices.Concat(accessorList(c.accessorsOf(d)), c.observers[d]) {
		c.checkFunc(d, fn)
	}
}

func (c *checker) checkConformance(d *decl.Decl, p *types.Protocol) {
	container := d.Declaring(p)
	generics, self := container.Scope.Generics(), d.Nominal.Declared()
	var missing []*decl.Decl
	members := c.table.OfProtocol(p).Containers[0].Members
	for _, m := range members {
		if m.Kind == decl.Associated && types.Member(self, m.Name).Root() == self && types.Member(self, m.Name) != self {
			missing = append(missing, m)
		}
	}
	for _, m := range members {
		if len(missing) > 0 && missing[0].Kind == decl.Associated {
			break
		}
		if !m.IsRequirement() || m.Restates() != nil {
			continue
		}
		if witness := c.witnessFor(d, m); witness == nil {
			missing = append(missing, m)
		} else {
			witness.CheckAsWitness(d, m)
		}
	}
	if len(missing) > 0 {
		c.reportMissing(d, p, missing)
		return
	}
	for _, r := range p.Requirements.Get() {
		if r = r.Substituted(c.table.OfProtocol(p).Containers[0].Substitution(self)); !generics.Satisfies(r) {
			c.diags.Errorf(container.Range, "type '%v' does not conform to protocol '%s', which requires that %s", self, p.Name, decl.Describe(r))
			return
		}
	}
}

func (c *checker) reportMissing(d *decl.Decl, p *types.Protocol, missing []*decl.Decl) {
	if len(missing) == 1 {
		if near := c.mislabelled(d, missing[0]); near != nil {
			c.diags.Errorf(near.Range, "%s '%s' has other argument labels than '%s', which protocol '%s' requires",
				near.Noun(), near.FullName(), missing[0].FullName(), p.Name)
			return
		}
	}
	report := c.diags.Errorf(d.Declaring(p).Range, "type '%v' does not conform to protocol '%s'", d.Nominal.Declared(), p.Name)
	for _, m := range missing {
		report.Notef(m.Range, "it lacks a matching %s '%s'", m.Noun(), m.FullName())
	}
}

// mislabelled finds the member that would meet a requirement but for its labels, or returns nil.
func (c *checker) mislabelled(d, requirement *decl.Decl) *decl.Decl {
	for _, m := range d.OwnMembers(requirement.Name) {
		if m.Kind == requirement.Kind && m.Memberwise == nil && !m.InLibrary() && len(m.WrittenParams()) == len(requirement.WrittenParams()) &&
			!m.HasLabels(requirement.Labels()) && c.hasTypesOf(d, requirement, m) {
			return m
		}
	}
	return nil
}
