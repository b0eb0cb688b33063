package decl

import (
	"slices"
	"strings"

	"swc/frontend/syntax"
	"swc/ir/types"
)

// CheckRules reports the first rule of the language that d breaks, among those that the rest of the compiler does not
// rely on for a meaning. The compiler's own declarations are exempt.
func (d *Decl) CheckRules() {
	if !d.isWritten() {
		return
	}
	before := d.Scope.Table.Diags.ErrorCount()
	for _, check := range []func(){
		d.checkModifiers, d.checkAttributes, d.checkAccessorList, d.checkParams, d.checkWrittenTypes, d.checkKind,
		d.checkWhereClause, d.checkCopyability,
		d.checkOperator, d.checkAccessModifiers, d.checkExposure,
	} {
		if check(); d.Scope.Table.Diags.ErrorCount() > before {
			return
		}
	}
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
	{syntax.ModOverride, "override", func(d *Decl) bool { return d.Owner.IsClass() || d.Owner.IsProtocol() }, "the members of a class"},
	{syntax.ModRequired, "required", func(d *Decl) bool { return d.Kind == Init && d.Owner.IsClass() && !d.Owner.IsExtension },
		"the initializers in the body of a class"},
	{syntax.ModConvenience, "convenience", func(d *Decl) bool { return d.Kind == Init }, "initializers"},
	{syntax.ModMutating, "mutating", func(d *Decl) bool { return d.Kind == Func }, "methods and accessors"},
	{syntax.ModLazy, "lazy", func(d *Decl) bool { return d.Kind == Var }, "variables"},
	{syntax.ModWeak, "weak", func(d *Decl) bool { return d.Kind == Var }, "variables"},
	{syntax.ModUnowned, "unowned", func(d *Decl) bool { return d.Kind == Var }, "variables"},
	{syntax.ModIndirect, "indirect", func(d *Decl) bool { return d.IsNominal(types.Enum) || d.Kind == Case && !d.IsPlainCase() },
		"enums and their cases that have associated values"},
	{syntax.ModPrefix, "prefix", (*Decl).isUnaryOperator, "operator functions with one parameter"},
	{syntax.ModPostfix, "postfix", (*Decl).isUnaryOperator, "operator functions with one parameter"},
}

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

func (d *Decl) checkAccessorList() {
	list := d.WrittenAccessors()
	has := func(kinds ...syntax.AccessorKind) bool {
		return slices.ContainsFunc(list, func(a *syntax.Accessor) bool { return slices.Contains(kinds, a.Kind) })
	}
	reads := has(syntax.AccessorGet, syntax.AccessorRead, syntax.AccessorAddress)
	switch {
	case d.HasObservers() && (reads || d.Kind == Subscript || has(syntax.AccessorSet)):
		d.errorf("'willSet' and 'didSet' observe a stored property; put this code in the setter")
	case has(syntax.AccessorSet) && d.Interface().Thrown != nil:
		d.errorf("a %s whose getter throws cannot have a setter", d.Noun())
	case d.HasObservers() && d.Owner == nil && !d.IsLocal() && !d.HasInitialValue():
		d.errorf("a global variable with observers needs an initial value")
	case has(syntax.AccessorSet, syntax.AccessorModify) && !reads:
		d.errorf("a %s with a setter needs a getter too", d.Noun())
	}
	for _, a := range list {
		switch {
		case d.IsRequirement() && a.Body != nil:
			d.Scope.Table.errorf(a.Range(), "a protocol's requirement cannot have a body; put it in an extension")
		case a.Modifiers.Has(syntax.ModMutating|syntax.ModNonmutating) && d.Owner.IsClass():
			d.Scope.Table.errorf(a.Range(), "'mutating' and 'nonmutating' do not apply to the accessors of a class")
		}
	}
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
		} else if len(n.Payload) == 0 && strings.HasSuffix(d.Scope.textOf(n), "()") {
			d.errorf("case '%s' has parentheses but no associated value; remove them", d.Name)
		}
	case *syntax.VarDecl:
		if d.HasStorage() && d.Owner.IsClass() && d.Type().Contains(func(t *types.Type) bool { return t.Kind == types.KindDynamicSelf }) {
			d.errorf("a stored property of a class cannot be of type 'Self'; use '%s'", d.Owner.Type.Name)
		}
	case *syntax.NominalDecl:
		if d.Owner != nil && d.Scope.File.Slice(d.Range) == "Type" {
			d.errorf("a nested type cannot be named 'Type', which means a metatype; put the name in backticks")
		}
		if d.checkInheritance(); d.Kind == Protocol {
			d.checkPrimaryTypes()
		}
	}
	if d.is(Func, Init, Subscript) {
		d.checkGenericParamsAreUsed()
		d.checkRethrowsHasSource()
	}
}

// checkInheritance finds a protocol that a type names twice, and inheritance that only a protocol itself can have.
func (d *Decl) checkInheritance() {
	var seen []*types.Type
	for _, c := range d.Containers {
		for _, written := range c.inherits {
			if _, named := written.(*syntax.NamedType); !named {
				continue
			}
			t := c.header.ResolveType(written)
			switch {
			case t == types.AnyObject && d.Kind == Nominal:
				d.Scope.Table.errorf(written.Range(), "only a protocol can inherit from 'AnyObject'")
			case t.Kind != types.KindExistential || len(t.Protocols) != 1:
			case d.Kind == Protocol && c.IsExtension:
				d.Scope.Table.errorf(written.Range(), "an extension of a protocol cannot add a conformance")
			case d.Kind == Protocol && t.Protocols[0].Implies(d.Protocol):
				d.Scope.Table.errorf(written.Range(), "protocol '%s' refines itself", d.Name)
			case d.Kind == Nominal && slices.Contains(seen, t):
				d.Scope.Table.errorf(written.Range(), "'%s' already conforms to '%s'", d.Name, t.Protocols[0].Name)
			}
			seen = append(seen, t)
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
