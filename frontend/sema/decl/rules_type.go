package decl

import (
	"math/big"
	"slices"
	"strings"

	"swc/frontend/syntax"
	"swc/internal/source"
	"swc/ir/types"
)

func (d *Decl) validateNominal() {
	d.Generics()
	d.Nominal.Conformances.Get()
	if d.Nominal.Kind != types.Class {
		if len(d.declaredMembers(DeinitName)) > 0 && !d.Nominal.Noncopyable {
			d.declaredMembers(DeinitName)[0].errorf("only a class or a '~Copyable' type can have a deinitializer")
		}
		if d.Nominal.HasDeinit && d.Nominal.Kind == types.Enum {
			d.errorf("an enum cannot have a deinitializer")
		}
		if d.holdsInline(d.Nominal.Declared(), nil) {
			advice := "make it a class, or hold the value in an array"
			if d.Nominal.Kind == types.Enum {
				advice = "mark it 'indirect'"
			}
			d.recursiveField().errorf("'%s' contains itself, so it has no finite size; %s", d.Name, advice)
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
	} else if d.Access() == syntax.AccessOpen && super.Access() != syntax.AccessOpen {
		d.errorf("'%s' cannot be 'open', because its superclass '%s' is not", d.Name, super.Name)
	}
	for _, required := range Filter(super.classMembers(InitName), (*Decl).IsRequiredInit) {
		if len(inits) > 0 && !slices.ContainsFunc(d.classMembers(InitName), func(m *Decl) bool { return m == required || m.Overridden() == required }) {
			d.Scope.Table.errorf(source.At(d.Node.Range().End-1), "'%s' must provide the required initializer '%s'", d.Name, required.FullName())
		}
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
	case d.HasObservers() && (!overridden.IsSettable() || !d.Scope.CanSet(overridden)):
		d.errorf("'%s' is read-only in the superclass, so there is nothing to observe", d.Name)
	case overridden.IsSettable() && d.Scope.CanSet(overridden) && !d.IsSettable():
		d.errorf("a read-only %s cannot override a settable one", d.Noun())
	case d.Kind == Func && overridden.Type().Kind == types.KindDynamicSelf && d.Type().Kind != types.KindDynamicSelf && !d.Owner.Type.Nominal.Final:
		d.errorf("'%s' gives 'Self' in the superclass, so its override must too", d.FullName())
	case d.Interface().Thrown != nil && overridden.Interface().Thrown == nil:
		d.errorf("a throwing %s cannot override one that does not throw", d.Noun())
	case d.Interface().Thrown != nil && (overridden.Interface().Rethrows && !d.Interface().Rethrows ||
		!overridden.Interface().Thrown.HasParam() && !d.narrows(d.Interface().Thrown, overridden.Interface().Thrown)):
		d.errorf("this override may throw where '%s' of the superclass does not", d.FullName())
	case d.Kind == Var && (overridden.IsSettable() && !d.HasSignatureOf(overridden) ||
		!d.narrows(d.Type(), overridden.Owner.Substitution(d.Owner.SelfType()).Apply(overridden.Type()))):
		d.errorf("property '%s' of type '%v' cannot override one of type '%v'", d.Name, d.Type(), overridden.Type())
	}
}

func (d *Decl) validateRawValues() {
	if d.RawType() == nil {
		return
	}
	values, seen := slices.Clone(d.RawValues()), map[string]bool{}
	isWrittenAs := func(kind string) bool {
		return d.Generics().Conforms(d.RawType(), d.Scope.Table.Library("ExpressibleBy"+kind+"Literal").Protocol)
	}
	if len(values) == 0 {
		d.errorf("an enum without cases cannot have a raw type")
	} else if !d.RawType().HasInvalid() && !slices.ContainsFunc([]string{"Integer", "Float", "UnicodeScalar"}, isWrittenAs) {
		d.errorf("'%v' cannot be a raw type, since its values are not written as numbers or text", d.RawType())
	}
	for i, c := range d.Cases() {
		if number, ok := new(big.Rat).SetString(strings.ReplaceAll(values[i], "_", "")); ok && values[i] != "-0.0" {
			values[i] = number.String() // however it is spelled
		}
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

func isPlainLiteral(e syntax.Expr) bool {
	switch e.(type) {
	case *syntax.IntLiteral, *syntax.FloatLiteral, *syntax.StringLiteral, *syntax.BoolLiteral, *syntax.NilLiteral:
		return true
	}
	return false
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
			case d.Kind == Nominal && !t.Protocols[0].Marker && d.inheritsConformance(t.Protocols[0]):
				d.Scope.Table.errorf(written.Range(), "'%s' already conforms to '%s' through its superclass", d.Name, t.Protocols[0].Name)
			}
			seen = append(seen, t)
		}
	}
}

// inheritsConformance reports whether a superclass of the same module conforms. A repeat of another module's is harmless.
func (d *Decl) inheritsConformance(p *types.Protocol) bool {
	for super := d.Superclass(); super != nil; super = super.Superclass() {
		if c := super.Declaring(p); c != nil {
			return c.Scope.Module == d.Scope.Module
		}
	}
	return false
}

// recursiveField finds the property through which a struct contains itself, or else returns the type.
func (d *Decl) recursiveField() *Decl {
	for _, f := range d.Fields() {
		if d.holdsInline(f.StorageType(), []*types.Type{d.Nominal.Declared()}) {
			return f
		}
	}
	return d
}

// orderAdvice is for a type that is no protocol, and that stands after one in a list of inherited types.
func (c *Container) orderAdvice(inherited *types.Type) string {
	switch {
	case c.IsExtension || c.inherited()[0].Kind != types.KindExistential:
	case c.IsClass() && inherited.IsClass():
		return "; a superclass comes first"
	case c.Type.IsNominal(types.Enum):
		return "; a raw type comes first"
	}
	return ""
}
