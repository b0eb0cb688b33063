package sema

import (
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
)

// checkDecls checks declarations of one scope in full, whether or not anything uses them.
func (c *checker) checkDecls(all []*decl.Decl) {
	decl.CheckRedeclarations(all)
	c.checkEach(all)
}

func (c *checker) checkEach(all []*decl.Decl) {
	for _, d := range all {
		if !d.Check() && !d.IsType() {
			continue // its body may have no meaning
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
	container.Check()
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
	switch {
	case fn == nil || fn.Body.Get() == nil:
	case !d.IsLocal():
		c.program.Funcs = append(c.program.Funcs, fn)
	case fn.Parent != nil && !fn.Library && !fn.Thunk:
		fn.Parent.Locals = append(fn.Parent.Locals, fn)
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
	if written == nil && raw != nil && isNumber(raw) {
		written = &syntax.IntLiteral{Span: syntax.Span(d.Range), Text: d.Owner.Type.RawValues()[d.Index]}
	}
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
