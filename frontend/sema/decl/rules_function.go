package decl

import (
	"slices"

	"swc/frontend/syntax"
	"swc/ir/types"
)

func (d *Decl) validateFunction() {
	d.Interface()
	f, isFunc := d.Node.(*syntax.FuncDecl)
	switch {
	case isFunc && f.Body == nil && !d.IsRequirement() && !d.InLibrary():
		d.errorf("function '%s' needs a body", d.FullName())
	case isFunc && f.Body != nil && d.IsRequirement():
		d.errorf("a protocol's requirement cannot have a body; put it in an extension")
	case d.Has(syntax.ModMutating) && (d.Owner == nil || d.Owner.IsClass() || d.Static):
		d.errorf("'mutating' is allowed only on the instance methods of a struct, enum or protocol")
	case d.Has(syntax.ModMutating) && d.isClassBoundRequirement():
		d.errorf("a requirement of a class-bound protocol cannot be 'mutating'")
	case d.IsOperator() && d.Owner != nil && !d.Static:
		d.errorf("an operator that is declared in a type must be 'static'")
	case d.Has(syntax.ModConvenience) && !d.Owner.IsClass():
		d.errorf("only a class has convenience initializers")
	case d.IsDesignated() && d.Owner.IsExtension && d.isWritten():
		d.errorf("a designated initializer cannot be declared in an extension; mark it 'convenience'")
	}
}

func (d *Decl) isClassBoundRequirement() bool {
	return d.IsRequirement() && d.Generics().IsObject(d.Owner.SelfType())
}

func (d *Decl) checkParams() {
	if len(d.WrittenParams()) == 0 {
		return
	}
	params := d.Interface().Params
	for i, p := range params {
		var problem string
		switch {
		case p.Type.HasInvalid():
		case p.Default != nil && d.IsRequirement():
			problem = "a protocol's requirement cannot have default arguments; add an overload in an extension"
		case p.Default != nil && (p.IsInout() || p.Variadic):
			problem = "an 'inout' or variadic parameter cannot have a default value"
		case p.IsInout() && p.Variadic:
			problem = "a variadic parameter cannot be 'inout'"
		case p.IsInout() && !d.is(Func, Init):
			problem = "only the parameters of functions and initializers can be 'inout'"
		case i > 0 && params[i-1].Variadic && p.Label == "":
			problem = "a parameter that follows a variadic one needs a label"
		case (p.Attributes.Has("escaping") || p.Attributes.Has("autoclosure")) && p.Type.Kind != types.KindFunction && !p.Variadic:
			problem = "'@escaping' and '@autoclosure' apply only to function types; an optional function already escapes"
		case p.IsAutoclosure() && len(p.Type.Params()) > 0:
			problem = "an '@autoclosure' takes no arguments"
		case !p.IsInout() && d.Owner.IsClass() && d.Kind != Init && p.Type.Kind == types.KindDynamicSelf:
			problem = "in a class, 'Self' can be a result but not a parameter; use '" + d.Owner.Type.Name + "'"
		}
		if problem != "" {
			d.Scope.Table.errorf(p.Range(), "%s", problem)
			return
		}
	}
}

// checkGenericParamsAreUsed finds a generic parameter that no call could infer. One that a `where` clause names may
// follow from another.
func (d *Decl) checkGenericParamsAreUsed() {
	signature, generics := d.written()
	named := map[string]bool{}
	note := func(n syntax.Node) bool {
		if t, ok := n.(*syntax.NamedType); ok && t.Base == nil {
			named[t.Name.Name] = true
		}
		return true
	}
	syntax.Inspect(signature, note)
	for _, r := range generics.Where {
		if syntax.Inspect(r.Right, note); r.SameType {
			syntax.Inspect(r.Left, note)
		}
	}
	for _, p := range generics.Params {
		syntax.Inspect(p.Bound, note)
	}
	for _, p := range generics.Params {
		if !named[p.Name.Name] {
			d.Scope.Table.errorf(p.Range(), "generic parameter '%s' is not used in the signature, so no call could infer it", p.Name.Name)
		}
	}
}

func isThrowingFunction(t *types.Type) bool {
	return t.HasInvalid() || t.Kind == types.KindFunction && t.Thrown() != nil
}

func (d *Decl) checkRethrowsHasSource() {
	face := d.Interface()
	if face.Rethrows && !slices.ContainsFunc(face.Params, func(p Param) bool { return p.Type.Contains(isThrowingFunction) }) {
		d.errorf("a function that 'rethrows' needs a parameter that is a throwing function")
	}
}

func (d *Decl) checkOperator() {
	if !d.IsOperator() {
		return
	}
	params := d.Interface().Params
	fixity, kind := syntax.ModInfix, "infix"
	if d.Has(syntax.ModPrefix) {
		fixity, kind = syntax.ModPrefix, "prefix"
	} else if d.Has(syntax.ModPostfix) {
		fixity, kind = syntax.ModPostfix, "postfix"
	}
	isOwner := func(t *types.Type) bool {
		return t.HasInvalid() || t.Kind == types.KindNominal && t.Nominal == d.Owner.Type.Nominal
	}
	switch {
	case len(params) != 1 && len(params) != 2:
		d.errorf("an operator function takes one or two parameters")
	case len(params) == 1 && fixity == syntax.ModInfix:
		d.errorf("an operator function with one parameter must be marked 'prefix' or 'postfix'")
	case !d.Scope.Module.Operators.Declared(d.Name, fixity):
		d.errorf("this operator is not declared; add '%s operator %s'", kind, d.Name)
	case d.Owner != nil && !d.Owner.IsProtocol() && !slices.ContainsFunc(params, func(p Param) bool { return p.Type.Contains(isOwner) }):
		d.errorf("an operator of '%[1]s' needs a parameter of type '%[1]s'", d.Owner.Type.Name)
	}
}
