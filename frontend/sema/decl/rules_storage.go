package decl

import (
	"slices"

	"swc/frontend/syntax"
	"swc/ir/types"
)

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
	case stored && len(d.Interface().Opaques) > 0:
		d.errorf("'%s' needs an initial value to tell what its 'some' type is; or use 'any'", d.Name)
	case stored && d.IsInstanceMember() && (d.Owner.IsExtension || d.Owner.Type.IsNominal(types.Enum)):
		d.errorf("an enum or an extension cannot have stored instance properties")
	case stored && d.Static && len(d.Generics().AllParams()) > 0 && d.Generics().Reduce(d.Owner.SelfType()).HasParam():
		d.errorf("a generic type cannot have static stored properties")
	case stored && d.Static && !d.HasInitialValue():
		d.errorf("static property '%s' needs an initial value", d.Name)
	}
}

// CanBeWeak reports whether t, optional or not, is one that a weak or unowned reference can have.
func (s *Scope) CanBeWeak(t *types.Type) bool {
	if t.IsOptional() {
		t = t.Elem()
	}
	return s.Generics().IsObject(t) || t.IsClassBound() || t.HasInvalid()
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
		case a.Modifiers.Has(syntax.ModMutating|syntax.ModNonmutating) && (d.Owner.IsClass() || d.isClassBoundRequirement()):
			d.Scope.Table.errorf(a.Range(), "'mutating' and 'nonmutating' do not apply to the accessors of a class or class-bound protocol")
		}
	}
}
