package decl

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"swc/frontend/syntax"
)

// declarationAttributes are the built-in ones, apart from those that start with an underscore.
var declarationAttributes = strings.Fields(`attached available backDeployed discardableResult dynamicCallable
	dynamicMemberLookup exclusivity freestanding frozen globalActor inlinable inline main nonobjc objc objcMembers
	preconcurrency propertyWrapper requires_stored_property_inits resultBuilder rethrows storageRestrictions
	usableFromInline warn_unqualified_access Sendable`)

// attributeRules says where an attribute may stand, for those that cannot stand everywhere.
var attributeRules = map[string]struct {
	allowed func(*Decl) bool
	place   string
}{
	"discardableResult": {func(d *Decl) bool { return d.is(Func, Init) }, "functions and initializers"},
	"escaping":          {func(*Decl) bool { return false }, "the type of a parameter"},
	"autoclosure":       {func(*Decl) bool { return false }, "the type of a parameter"},
	"inlinable": {func(d *Decl) bool { return d.Access() >= syntax.AccessInternal && !d.IsType() && !d.HasStorage() },
		"functions and computed properties that are not private"},
	"usableFromInline": {func(d *Decl) bool { return d.Access() == syntax.AccessInternal || d.Access() == syntax.AccessPackage },
		"internal and package declarations"},
	"frozen":              {func(d *Decl) bool { return d.Kind == Nominal && (d.IsExposed() || d.Nominal.Cases.Get() != nil) }, "public structs and enums"},
	"propertyWrapper":     {hasMember("wrappedValue"), "a type with a property 'wrappedValue'"},
	"resultBuilder":       {hasMember("buildBlock", "buildPartialBlock"), "a type with a static method 'buildBlock'"},
	"dynamicCallable":     {hasMember("dynamicallyCall"), "a type with a method 'dynamicallyCall'"},
	"dynamicMemberLookup": {hasMember(SubscriptName), "a type with a 'subscript(dynamicMember:)'"},
}

func hasMember(names ...string) func(*Decl) bool {
	return func(d *Decl) bool {
		return d.is(Nominal, Protocol) && slices.ContainsFunc(names, func(name string) bool {
			return len(d.Scope.Table.Members(d.Containers[0].SelfType(), name, d.Generics())) > 0
		})
	}
}

func (d *Decl) checkAttributes() {
	errorf := d.Scope.Table.errorf
	for _, a := range d.Head.Attributes {
		switch rule, restricted := attributeRules[a.Name]; {
		case restricted && !rule.allowed(d):
			errorf(a.Range(), "'@%s' applies only to %s", a.Name, rule.place)
		case a.Name == "inline" && !inlineHint.MatchString(d.Scope.textOf(a)):
			errorf(a.Range(), "write '@inline(never)' or '@inline(__always)'")
		case a.Name == "rethrows":
			errorf(a.Range(), "protocols that are marked '@rethrows' are not supported yet")
		case d.Wrapped != nil && isCustom(a) && !d.mayBeWrapped():
			errorf(a.Range(), "a property wrapper applies only to a single stored 'var' that is not 'lazy', 'weak' or 'unowned'")
		case (a.Name == "" || a.Name[0] >= 'a' && a.Name[0] <= 'z') && !slices.Contains(declarationAttributes, a.Name) && d.typeNamed(a.Name) == nil:
			errorf(a.Range(), "unknown attribute '@%s'", cmp.Or(a.Name, "_"))
		}
	}
}

func (d *Decl) mayBeWrapped() bool {
	return !d.Let && !d.Has(syntax.ModLazy|syntax.ModWeak|syntax.ModUnowned) && len(d.Binding.Node.Bindings) == 1 &&
		(len(d.WrittenAccessors()) == 0 || d.HasObservers())
}

var inlineHint = regexp.MustCompile(`\(\s*(never|__always)\s*\)`)

// IsExposed reports whether code that is inlined into other modules may use d.
func (d *Decl) IsExposed() bool {
	owned := d.Kind == Case || d.IsRequirement()
	return d.Head == nil || d.isInFunction() || d.Access() >= syntax.AccessPackage || d.HasAttribute("usableFromInline") ||
		d.HasAttribute("inlinable") || d.HasAttribute("_alwaysEmitIntoClient") || owned && d.Owner.Type.IsExposed()
}

// IsPublic reports whether other modules can use d.
func (d *Decl) IsPublic() bool { return !d.isInFunction() && d.reach().level >= syntax.AccessPublic }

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
