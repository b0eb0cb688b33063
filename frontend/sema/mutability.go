package sema

import (
	"cmp"
	"fmt"
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// requireMutable reports a place that cannot be changed. If initializes, the change may be a constant's first value.
func (b *body) requireMutable(scope *decl.Scope, place typed.Expr, at source.Range, action string, initializes bool) {
	if reason := b.whyImmutable(scope, place, initializes); reason != "" {
		b.errorf(at, "%s this value: %s", action, reason)
	}
}

// isVariable reports whether an expression is known, before it is solved, to be a place that can be changed.
func (g *gen) isVariable(e syntax.Expr) (is bool) {
	switch e.(type) {
	case *syntax.NameExpr, *syntax.MemberExpr, *syntax.SubscriptExpr, *syntax.ForceExpr:
		if !slices.ContainsFunc(g.params, func(p closureVar) bool { return g.Resolve(p.typ).HasVariable() }) {
			g.trialBody(types.Void, func(b *body) {
				place := b.expr(e)
				is = !b.failed && b.whyImmutable(g.scope, place, false) == ""
			})
		}
	}
	return is
}

func (b *body) whyImmutable(scope *decl.Scope, place typed.Expr, initializes bool) string {
	if typeOf(place).HasInvalid() {
		return ""
	}
	switch e := place.(type) {
	case *typed.VarRef:
		known := b.variables[e.Var]
		b.uses.changed[e.Var.Range.Start] = true
		switch {
		case known != nil && known.decl != nil && !scope.CanSet(known.decl):
			return fmt.Sprintf("the setter of '%s' is inaccessible", e.Var.Name)
		case e.Var.Mutable || initializes && known != nil && known.late:
			return ""
		case e.Var.Name == "self":
			return "'self' is immutable here" + b.constantAdvice(e.Var)
		}
		return fmt.Sprintf("'%s' is a constant%s", e.Var.Name, b.constantAdvice(e.Var))
	case *typed.Field:
		base := typeOf(e.Base)
		if base.Kind == types.KindTuple {
			return b.whyImmutable(scope, e.Base, initializes)
		}
		field := b.table.OfNominal(withoutDynamicSelf(base).Nominal).Fields()[e.Index]
		switch {
		case b.isInitializing(field, e.Base) && (initializes || !field.Let):
			return ""
		case field.Let:
			return fmt.Sprintf("'%s' is a 'let' constant", field.Name)
		case !scope.CanSet(field):
			return fmt.Sprintf("the setter of '%s' is inaccessible", field.Name)
		case base.IsStruct():
			return b.whyImmutable(scope, e.Base, false)
		}
		return ""
	case *typed.Access:
		d := b.storageOf[e.Accessors]
		writer := cmp.Or(e.Accessors.Set, e.Accessors.Modify, e.Accessors.MutableAddress)
		switch {
		case writer == nil:
			return fmt.Sprintf("'%s' is get-only", d.BaseName())
		case !scope.CanSet(d):
			return fmt.Sprintf("the setter of '%s' is inaccessible", d.BaseName())
		case writer.Self != nil && writer.Self.Convention == ir.PassInout:
			return b.whyImmutable(scope, e.Self, false)
		}
		return ""
	case *typed.Unwrap:
		return b.whyImmutable(scope, e.Optional, false)
	case *typed.BindOptional:
		return b.whyImmutable(scope, e.Optional, false)
	}
	return "it is not a variable"
}

// isSelf reports whether e is the self of the very function that is being checked.
func (b *body) isSelf(e typed.Expr) bool {
	if cast, ok := e.(*typed.RefCast); ok && withoutDynamicSelf(typeOf(cast.Value)) == typeOf(cast) {
		e = cast.Value
	}
	ref, ok := e.(*typed.VarRef)
	return ok && (ref.Var == b.fn.Self || ref.Var == b.fn.Instance)
}

// isInitializing reports whether base.field is being set up by an initializer of the type that declares it.
func (b *body) isInitializing(field *decl.Decl, base typed.Expr) bool {
	inInit := b.fn.Kind == typed.ObjectInit || b.fn.Kind == typed.ValueInit && !b.owner.Owner.IsClass()
	return inInit && field.Owner != nil && b.owner.Owner.Type == field.Owner.Type && b.isSelf(base)
}

// bypassesAccessors reports whether a use goes straight to a variable's storage: in an initializer or deinitializer of
// its type, and in its own observers.
func (b *body) bypassesAccessors(d *decl.Decl, base typed.Expr) bool {
	if !d.HasStorage() || d.Has(syntax.ModLazy) {
		return false
	}
	if b.observer && b.owner == d {
		return !d.IsInstanceMember() || b.isSelf(base)
	}
	return d.IsInstanceMember() && !b.deferred && b.owner != nil && (b.owner.Kind == decl.Init || b.owner.Kind == decl.Deinit) &&
		b.owner.Owner.Type == d.Owner.Type && b.isSelf(base)
}
