package decl

import (
	"slices"
	"strings"

	"swc/frontend/syntax"
	"swc/internal/diag"
	"swc/ir/types"
)

// Check reports the first rule of the language that d breaks, apart from its body and its conformances, and returns
// whether there is none. What the compiler or its library declares need only have a meaning.
func (d *Decl) Check() bool {
	diags := d.Scope.Table.Diags
	before := diags.ErrorCount()
	if d.validate(); !d.isWritten() {
		return diags.ErrorCount() == before
	}
	for _, check := range []func(){
		d.checkModifiers, d.checkAttributes, d.checkAccessorList, d.checkParams, d.checkWrittenTypes, d.checkKind,
		d.checkWhereClause, d.checkCopyability, d.checkOperator, d.checkAccessModifiers, d.checkExposure,
	} {
		if diags.ErrorCount() == before {
			check()
		}
	}
	return diags.ErrorCount() == before
}

// isWritten reports whether the user spelled d out.
func (d *Decl) isWritten() bool {
	file := d.Scope.File
	if file.Library || d.Node == nil || !file.Holds(d.Range) {
		return false
	}
	return d.Kind == Deinit || strings.Trim(file.Slice(d.Range), "`") == d.BaseName()
}

func (d *Decl) is(kinds ...Kind) bool { return slices.Contains(kinds, d.Kind) }

func (d *Decl) isClassMember() bool { return d.Owner.IsClass() && d.is(Var, Func, Subscript) }

// modifierRules says where each modifier may stand.
var modifierRules = []struct {
	modifier syntax.Modifiers
	name     string
	allowed  func(*Decl) bool
	place    string
}{
	{syntax.ModClass, "class", func(d *Decl) bool { return d.isClassMember() && !d.HasStorage() },
		"a class's methods, subscripts and computed properties; use 'static'"},
	{syntax.ModStatic, "static", func(d *Decl) bool { return d.Owner != nil && d.is(Var, Func, Subscript) }, "properties, methods and subscripts"},
	{syntax.ModFinal, "final", func(d *Decl) bool {
		return d.IsNominal(types.Class) || d.isClassMember() && !d.Has(syntax.ModStatic)
	}, "classes and their members that could be overridden"},
	{syntax.ModOverride, "override", func(d *Decl) bool {
		return d.Owner.IsClass() || d.Kind == Associated || d.IsRequirement() && len(d.Owner.Type.Protocol.Ancestors()) > 1
	}, "the members of a class, and requirements that a protocol inherits"},
	{syntax.ModRequired, "required", func(d *Decl) bool { return d.Kind == Init && d.Owner.IsClass() && !d.Owner.IsExtension },
		"the initializers in the body of a class"},
	{syntax.ModConvenience, "convenience", func(d *Decl) bool { return d.Kind == Init }, "initializers"},
	{syntax.ModMutating, "mutating", func(d *Decl) bool { return d.Kind == Func }, "methods and accessors"},
	{syntax.ModNonmutating, "nonmutating", func(d *Decl) bool { return d.isMethod() && !d.Owner.IsClass() }, "the methods and accessors of a value type"},
	{syntax.ModConsuming, "consuming", (*Decl).isMethod, "methods and parameters"},
	{syntax.ModBorrowing, "borrowing", (*Decl).isMethod, "methods and parameters"},
	{syntax.ModDynamic, "dynamic", func(d *Decl) bool { return d.is(Var, Func, Init, Subscript) }, "functions, properties and subscripts"},
	{syntax.ModOptional, "optional", func(*Decl) bool { return false }, "Objective-C protocols; give the requirement a default in an extension"},
	{syntax.ModLazy, "lazy", func(d *Decl) bool { return d.Kind == Var }, "variables"},
	{syntax.ModWeak, "weak", func(d *Decl) bool { return d.Kind == Var && !d.IsRequirement() }, "variables, and not to a protocol's requirements"},
	{syntax.ModUnowned, "unowned", func(d *Decl) bool { return d.Kind == Var }, "variables"},
	{syntax.ModIndirect, "indirect", func(d *Decl) bool { return d.IsNominal(types.Enum) || d.Kind == Case && !d.IsPlainCase() },
		"enums and their cases that have associated values"},
	{syntax.ModPrefix, "prefix", (*Decl).isUnaryOperator, "operator functions with one parameter"},
	{syntax.ModPostfix, "postfix", (*Decl).isUnaryOperator, "operator functions with one parameter"},
}

func (d *Decl) isMethod() bool { return d.Kind == Func && d.IsInstanceMember() }

func (d *Decl) isUnaryOperator() bool { return d.IsOperator() && len(d.WrittenParams()) == 1 }

func (d *Decl) checkModifiers() {
	for _, rule := range modifierRules {
		if d.Has(rule.modifier) && !rule.allowed(d) {
			d.errorf("'%s' applies only to %s", rule.name, rule.place)
			return
		}
	}
}

// typeNamed finds the type that an unqualified name means in d's signature, or nil.
func (d *Decl) typeNamed(name string) *Decl {
	found, _ := d.Inner().Lookup(name, (*Decl).IsType)
	return firstType(found)
}

// checkWrittenTypes looks at how the types of the parameters and the result are spelled.
func (d *Decl) checkWrittenTypes() {
	var written []syntax.TypeExpr
	for _, p := range d.WrittenParams() {
		written = append(written, p.Type)
	}
	if signature, _ := d.written(); signature != nil {
		written = append(written, signature.Result)
	} else if d.Binding != nil {
		written = append(written, d.Binding.Syntax.Type)
	}
	for _, whole := range written {
		syntax.Inspect(whole, func(n syntax.Node) bool { return d.checkTypePart(n, whole) })
	}
}

// checkTypePart reports whether the parts of n are to be checked too.
func (d *Decl) checkTypePart(n syntax.Node, whole syntax.TypeExpr) bool {
	errorf := d.Scope.Table.errorf
	switch n := n.(type) {
	case *syntax.ExistentialType, *syntax.OpaqueType:
		return false
	case *syntax.FunctionType:
		for _, p := range n.Signature.Params {
			if _, opaque := p.Type.(*syntax.OpaqueType); opaque {
				errorf(p.Type.Range(), "'some' cannot be the parameter of a function type; use 'any' or a generic parameter")
			}
		}
	case *syntax.OptionalType:
		if n.Unwrapped && n != whole {
			errorf(n.Range(), "'!' can end only the whole type of a declaration; use '?'")
		}
	case *syntax.NamedType:
		if n.Base != nil {
			return false
		}
		named := d.typeNamed(n.Name.Name)
		if named == nil {
			break
		}
		if why, is := named.Unavailability(); is && !d.IsInRetiredCode() {
			errorf(n.Range(), "'%s' is unavailable%s", named.Name, why)
		} else if named.Kind == Protocol && named.needsAny() {
			errorf(n.Range(), "protocol '%[1]s' as a type must be written 'any %[1]s'", named.Name)
		}
	}
	return true
}

// needsAny reports whether a protocol has associated types or takes values of Self.
func (d *Decl) needsAny() bool {
	return slices.ContainsFunc(d.Protocol.Ancestors(), func(p *types.Protocol) bool {
		takesSelf := func(m *Decl) bool {
			return m.IsRequirement() && slices.ContainsFunc(m.Interface().Params, func(q Param) bool { return q.Type == p.Self.Type() })
		}
		return len(p.Associated) > 0 || slices.ContainsFunc(d.Scope.Table.protocols[p].Containers[0].Members, takesSelf)
	})
}

// checkKind has the rules that are about one kind of declaration.
func (d *Decl) checkKind() {
	switch n := d.Node.(type) {
	case *syntax.InitDecl:
		overridden := d.Overridden()
		switch {
		case n.Body == nil && !d.IsRequirement():
			d.errorf("initializer '%s' needs a body", d.FullName())
		case n.Body != nil && d.IsRequirement():
			d.errorf("a protocol's requirement cannot have a body; put it in an extension")
		case d.Has(syntax.ModOverride) && overridden != nil && n.Failability == syntax.Failable && overridden.Failability() == syntax.NotFailable:
			d.errorf("a failable initializer cannot override one that cannot fail")
		}
	case *syntax.CaseDecl:
		if n.RawValue != nil && d.Owner.Type.RawType() == nil {
			d.errorf("case '%s' has a raw value, but its enum has no raw type", d.Name)
		} else if n.RawValue != nil && !isPlainLiteral(n.RawValue) {
			d.Scope.Table.errorf(n.RawValue.Range(), "a raw value must be a literal")
		} else if len(n.Payload) == 0 && strings.HasSuffix(d.Scope.textOf(n), "()") {
			d.errorf("case '%s' has parentheses but no associated value; remove them", d.Name)
		}
	case *syntax.VarDecl:
		if d.HasStorage() && d.Owner.IsClass() && d.Type().Contains(func(t *types.Type) bool { return t.Kind == types.KindDynamicSelf }) {
			d.errorf("a stored property of a class cannot be of type 'Self'; use '%s'", d.Owner.Type.Name)
		}
	case *syntax.TypeAliasDecl:
		if d.aliased() != nil && !d.aliased().HasInvalid() && !d.Owner.IsProtocol() {
			d.Inner().ResolveType(n.Type) // its meaning was found without a look at generic arguments
		}
	case *syntax.NominalDecl:
		if d.Owner != nil && d.Scope.File.Slice(d.Range) == "Type" {
			d.errorf("a nested type cannot be named 'Type', which means a metatype; put the name in backticks")
		}
		if d.Kind == Protocol && len(d.Scope.Generics().AllParams()) > 0 {
			d.errorf("protocol '%s' cannot be nested in a generic type", d.Name)
		}
		if d.checkInheritance(); d.Kind == Protocol {
			d.checkPrimaryTypes()
		}
	}
	if d.IsRequirement() && len(d.Interface().Opaques) > 0 {
		d.errorf("a protocol's requirement cannot give 'some' type; use an associated type")
	}
	if d.is(Func, Init, Subscript) {
		d.checkGenericParamsAreUsed()
		d.checkRethrowsHasSource()
	}
}

// validate reports what would leave the declaration without a meaning.
func (d *Decl) validate() {
	d.validateAttributes()
	switch d.Kind {
	case Nominal:
		d.validateNominal()
	case Protocol:
		d.Protocol.Requirements.Get()
	case Alias:
		d.aliased()
	case Var:
		if d.Wrapped == nil || d.Wrapped.Backing.Wraps == d { // a projection that nobody uses need not exist
			d.validateVariable()
		}
	case Func, Init:
		d.validateFunction()
	case Subscript, Case:
		d.Interface()
	}
	if d.Owner.IsClass() && !d.IsType() && d.Kind != Deinit {
		d.validateOverride()
	}
}

func (d *Decl) errorf(format string, args ...any) *diag.Diagnostic {
	return d.Scope.Table.errorf(d.Range, format, args...)
}
