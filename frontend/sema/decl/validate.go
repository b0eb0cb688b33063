package decl

import (
	"slices"

	"swc/frontend/syntax"
	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir/types"
)

// Redeclares reports whether d cannot be told apart from another declaration of the same name and scope.
func (d *Decl) Redeclares(other *Decl) bool {
	callable := func(d *Decl) bool {
		return d.Kind == Func || d.Kind == Init || d.Kind == Subscript || d.Kind == Case && !d.IsPlainCase()
	}
	switch {
	case d.Owner != other.Owner && !d.is(Nominal) && (d.IsRequirement() || other.IsRequirement() || !d.Owner.hasConditionsOf(other.Owner) || !other.Owner.hasConditionsOf(d.Owner)):
		return false
	case d.IsInstanceMember() != other.IsInstanceMember() || d.Scope.File != other.Scope.File && min(d.Access(), other.Access()) < syntax.AccessInternal:
		return false
	case !callable(d) && !callable(other):
		return len(d.Generics().AllRequirements()) == len(other.Generics().AllRequirements()) || d.IsType()
	case !callable(d) || !callable(other):
		return len(d.WrittenParams())+len(other.WrittenParams()) == 0 && !d.IsPlainCase() && !other.IsPlainCase()
	}
	const fixity = syntax.ModPrefix | syntax.ModPostfix
	sameSugar := func(a, b Param) bool { return a.IsAutoclosure() == b.IsAutoclosure() }
	return d.HasSignatureOf(other) && slices.EqualFunc(d.Interface().Params, other.Interface().Params, sameSugar) &&
		d.HasRequirementsOf(other) && other.HasRequirementsOf(d) && d.Head.Modifiers&fixity == other.Head.Modifiers&fixity
}

func (c *Container) hasConditionsOf(other *Container) bool {
	return c.Scope.Generics().SatisfiesAll(other.Scope.Generics().AllRequirements(), types.Substitution{})
}

// MembersIn lists what a module declares in the body and the extensions of a type or protocol.
func (d *Decl) MembersIn(m *Module) (all []*Decl) {
	for _, c := range d.Containers {
		if c.Scope.Module == m {
			all = append(all, c.Members...)
		}
	}
	return all
}

// CheckRedeclarations reports clashes among the declarations of one scope.
func CheckRedeclarations(all []*Decl) {
	type key struct {
		name  string
		first *types.Nominal // of the first parameter, so that many overloads are not compared pair by pair
	}
	alike := map[key][]*Decl{}
	for _, d := range all {
		k := key{name: d.Name}
		if len(d.WrittenParams()) > 0 {
			k.first = d.Interface().Params[0].Type.Nominal
		}
		if i := slices.IndexFunc(alike[k], d.Redeclares); i >= 0 {
			d.errorf("invalid redeclaration of '%s'", d.FullName()).Notef(alike[k][i].Range, "it is first declared here")
		}
		alike[k] = append(alike[k], d)
	}
}

func (d *Decl) errorf(format string, args ...any) *diag.Diagnostic {
	return d.Scope.Table.errorf(d.Range, format, args...)
}

// Validate reports what is wrong with the declaration itself, apart from its body and its conformances.
func (d *Decl) Validate() {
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

var unsupportedAttributes = map[string]string{
	"objc": "Objective-C attributes", "_implements": "witnesses under another name",
}

func (d *Decl) validateAttributes() {
	attributes := slices.Clone(d.Head.Attributes)
	for _, p := range d.WrittenParams() {
		attributes = append(attributes, p.Attributes...)
	}
	for _, a := range attributes {
		if feature := unsupportedAttributes[a.Name]; feature != "" {
			d.Scope.Table.errorf(a.Range(), "%s are not supported yet", feature)
		} else if a.Name == "_cdecl" && (d.Kind != Func || d.Owner != nil || d.IsLocal()) {
			d.Scope.Table.errorf(a.Range(), "'@_cdecl' applies only to a global function")
		} else if one := (syntax.Attributes{a}); isCustom(a) && d.Scope.Wrappers(one) == nil && d.Scope.attributesOfKind(one, "resultBuilder") == nil {
			d.Scope.Table.errorf(a.Range(), "'@%s' is neither a property wrapper nor a result builder; macros and global actors are not supported yet", a.Name)
		} else if d.Owner.IsClass() && d.Scope.Wrappers(one) != nil && slices.ContainsFunc(d.Scope.findExtended(a.Type).declaredMembers(SubscriptName),
			func(m *Decl) bool { return slices.Contains(m.Labels(), "_enclosingInstance") }) {
			d.Scope.Table.errorf(a.Range(), "property wrappers that use their enclosing instance are not supported yet")
		} else if d.Kind == Var && d.Wrapped == nil && d.Scope.Wrappers(one) != nil {
			d.Scope.Table.errorf(a.Range(), "a global variable cannot have a property wrapper")
		}
	}
}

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
	case d.IsOperator() && d.Owner != nil && !d.Static:
		d.errorf("an operator that is declared in a type must be 'static'")
	case d.Has(syntax.ModConvenience) && !d.Owner.IsClass():
		d.errorf("only a class has convenience initializers")
	case d.IsDesignated() && d.Owner.IsExtension:
		d.errorf("a designated initializer cannot be declared in an extension; mark it 'convenience'")
	}
}

// CanBeWeak reports whether t, optional or not, is one that a weak or unowned reference can have.
func (s *Scope) CanBeWeak(t *types.Type) bool {
	if t.IsOptional() {
		t = t.Elem()
	}
	return s.Generics().IsObject(t) || t.IsClassBound() || t.HasInvalid()
}

func (d *Decl) validateVariable() {
	t, stored := d.Type(), d.HasStorage()
	switch {
	case t.HasInvalid():
	case d.Has(syntax.ModWeak) && (d.Let || !t.IsOptional()):
		d.errorf("a weak reference must be a 'var' of optional type, since it may become nil")
	case d.Has(syntax.ModWeak|syntax.ModUnowned) && !d.Scope.CanBeWeak(t):
		d.errorf("'weak' and 'unowned' apply only to classes and class-bound protocols, not to '%v'", t)
	case d.Has(syntax.ModLazy) && (d.Let || d.Binding.Syntax.Init == nil || d.Static || d.Owner == nil && !d.IsLocal()):
		d.errorf("'lazy' needs a local or instance 'var' with an initial value")
	case d.WrittenAccessors().Find(syntax.AccessorInit) != nil:
		d.errorf("'init' accessors are not supported yet")
	case d.IsRequirement() && len(d.WrittenAccessors()) == 0:
		d.errorf("a protocol's property needs '{ get }' or '{ get set }'")
	case stored && d.IsInstanceMember() && (d.Owner.IsExtension || d.Owner.Type.IsNominal(types.Enum)):
		d.errorf("an enum or an extension cannot have stored instance properties")
	case stored && d.Static && len(d.Generics().AllParams()) > 0 && d.Generics().Reduce(d.Owner.SelfType()).HasParam():
		d.errorf("a generic type cannot have static stored properties")
	case stored && d.Static && !d.HasInitialValue():
		d.errorf("static property '%s' needs an initial value", d.Name)
	}
}

func (d *Decl) validateOverride() {
	overridden, says := d.Overridden(), d.Has(syntax.ModOverride)
	switch {
	case d.Inherited != nil:
	case overridden == nil && says:
		d.errorf("%s '%s' does not override anything in a superclass", d.Noun(), d.FullName())
	case says && d.Kind == Init && !overridden.IsDesignated() && !overridden.IsRequiredInit():
		d.errorf("only a designated initializer can be overridden, and '%s' is a convenience one; remove 'override'", d.FullName())
	case overridden == nil || d.Kind == Init && (!overridden.IsDesignated() || overridden.IsRequiredInit()):
		if overridden != nil && overridden.IsRequiredInit() && !d.IsRequiredInit() {
			d.errorf("this overrides a required initializer, so it must be marked 'required'")
		}
	case !says:
		d.errorf("overriding '%s' needs the 'override' keyword", d.FullName())
	case d.Kind != Init && !overridden.IsVirtual() && !d.Owner.Type.Superclass().Nominal.Final:
		d.errorf("'%s' cannot be overridden, because it is final, constant or declared in an extension", d.FullName())
	case d.Kind != Init && !d.Scope.mayExtend(overridden):
		d.errorf("'%s' cannot be overridden outside module '%s', because it is not 'open'", d.FullName(), overridden.Scope.Module.Name)
	case d.Owner.IsExtension && d.Kind != Init:
		d.errorf("an extension cannot override '%s'", d.FullName())
	case d.HasStorage():
		d.errorf("a stored property cannot override '%s'", d.Name)
	case d.HasObservers() && !overridden.IsSettable():
		d.errorf("'%s' is read-only in the superclass, so there is nothing to observe", d.Name)
	case overridden.IsSettable() && !d.IsSettable():
		d.errorf("a read-only %s cannot override a settable one", d.Noun())
	case d.Interface().Thrown != nil && overridden.Interface().Thrown == nil:
		d.errorf("a throwing %s cannot override one that does not throw", d.Noun())
	case d.Kind == Var && (overridden.IsSettable() && !d.HasSignatureOf(overridden) ||
		!d.narrows(d.Type(), overridden.Owner.Substitution(d.Owner.SelfType()).Apply(overridden.Type()))):
		d.errorf("property '%s' of type '%v' cannot override one of type '%v'", d.Name, d.Type(), overridden.Type())
	}
}

func (d *Decl) validateNominal() {
	d.Generics()
	d.Nominal.Conformances.Get()
	if d.Nominal.Kind != types.Class {
		if len(d.declaredMembers(DeinitName)) > 0 && !d.Nominal.Noncopyable {
			d.errorf("only a class or a '~Copyable' type can have a deinitializer")
		}
		if d.Nominal.HasDeinit && d.Nominal.Kind == types.Enum {
			d.errorf("an enum cannot have a deinitializer")
		}
		if d.holdsInline(d.Nominal.Declared(), nil) {
			d.errorf("'%s' contains itself, so it has no finite size; use 'indirect', a class or an array", d.Name)
		}
		d.validateRawValues()
		return
	}
	inits := d.OwnMembers(InitName)
	if len(inits) == 0 && len(d.Fields()) > 0 {
		d.errorf("class '%s' has no initializer, but not all of its stored properties have initial values", d.Name)
	}
	super := d.Superclass()
	if super == nil {
		return
	}
	if super.Nominal.Final {
		d.errorf("'%s' cannot inherit from the final class '%s'", d.Name, super.Name)
	} else if !d.Scope.mayExtend(super) {
		d.errorf("'%s' cannot be subclassed outside module '%s', because it is not 'open'", super.Name, super.Scope.Module.Name)
	}
	for _, required := range Filter(super.classMembers(InitName), (*Decl).IsRequiredInit) {
		if len(inits) > 0 && !slices.ContainsFunc(d.classMembers(InitName), func(m *Decl) bool { return m == required || m.Overridden() == required }) {
			d.Scope.Table.errorf(source.At(d.Node.Range().End-1), "'%s' must provide the required initializer '%s'", d.Name, required.FullName())
		}
	}
}

func (d *Decl) validateRawValues() {
	if d.RawType() == nil {
		return
	}
	values, seen := d.RawValues(), map[string]bool{}
	if len(values) == 0 {
		d.errorf("an enum without cases cannot have a raw type")
	}
	for i, c := range d.Cases() {
		if i > 0 && c.Node.(*syntax.CaseDecl).RawValue == nil && isFloatLiteral(d.Cases()[i-1].Node.(*syntax.CaseDecl).RawValue) {
			c.errorf("case '%s' needs a raw value, since the one before it is not an integer", c.Name)
		} else if c.WrittenParams() != nil {
			c.errorf("an enum with a raw type cannot have associated values")
		} else if seen[values[i]] {
			c.errorf("the raw value of '%s' is not unique", c.Name)
		}
		seen[values[i]] = true
	}
}

func isFloatLiteral(e syntax.Expr) bool {
	_, ok := e.(*syntax.FloatLiteral)
	return ok
}

// holdsInline reports whether a value of type t has a value of the type d inside it, without any reference between.
func (d *Decl) holdsInline(t *types.Type, around []*types.Type) bool {
	parts := t.Args
	switch {
	case t.Kind == types.KindTuple:
	case t.Kind != types.KindNominal || t.IsClass() || slices.Contains(around[min(1, len(around)):], t) || len(around) > maxInlineDepth:
		return false
	case t.Nominal == d.Nominal && len(around) > 0 && (t == around[0] || t.HasParam()):
		return true
	case len(t.Args) == 0 && len(around) > 0 && d.Scope.Table.nominals[t.Nominal].InLibrary():
		return false
	default:
		parts = nil
		for _, f := range t.Nominal.Fields.Get() {
			parts = append(parts, t.Substitution().Apply(f.Type))
		}
		for _, c := range t.Nominal.Cases.Get() {
			if c.Payload != nil && !c.Indirect {
				parts = append(parts, t.Substitution().Apply(c.Payload))
			}
		}
	}
	around = append(slices.Clip(around), t)
	return slices.ContainsFunc(parts, func(part *types.Type) bool { return d.holdsInline(part, around) })
}

// maxInlineDepth ends the search in another type that contains itself ever more deeply, which gets its own error.
const maxInlineDepth = 256
