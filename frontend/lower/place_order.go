package lower

import (
	"slices"

	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// What decides whether the base of a subscript is read before its indices or after them.

// isAssignable reports whether e could be the target of an assignment.
func (f *function) isAssignable(e typed.Expr) bool {
	switch e := e.(type) {
	case *typed.VarRef:
		return e.Var.Mutable || e.Var.Convention == ir.PassInout
	case *typed.Field:
		return !f.isConstant(e) && (f.typeOf(e.Base).IsClass() || f.isAssignable(e.Base))
	case *typed.Access:
		set := writer(e.Accessors)
		return set != nil && (!isMutating(set) || f.isAssignable(e.Self))
	case *typed.Unwrap:
		return f.isAssignable(e.Optional)
	case *typed.BindOptional:
		return f.isAssignable(e.Optional)
	}
	return false
}

// allInert reports whether the expressions only read stored values and compute on numbers.
func (f *function) allInert(list []typed.Expr) bool {
	return !slices.ContainsFunc(list, func(e typed.Expr) bool { return !f.isInert(e) })
}

func (f *function) isInert(e typed.Expr) bool {
	switch e := e.(type) {
	case *typed.Number, *typed.Metatype:
		return true
	case *typed.VarRef:
		return e.Var.Initializer == nil
	case *typed.Field:
		return f.isInert(e.Base)
	case *typed.Call:
		for i, param := range parameters(e.Func) {
			t := f.typeOf(e.Args[i])
			if t.Kind == types.KindMetatype {
				t = t.Elem()
			}
			if param.Convention == ir.PassInout || !t.Primitive().IsInteger() {
				return false
			}
		}
		return e.Func.Library && len(e.Args) > 0 && f.allInert(e.Args)
	}
	return false
}

// precedesIndices reports whether the path to e has a step that the indices after it must wait for: a `?`, which guards
// them, or an accessor of the user's, which may change them.
func (f *function) precedesIndices(e typed.Expr) bool {
	switch e := e.(type) {
	case *typed.Field:
		return f.precedesIndices(e.Base)
	case *typed.Access:
		return !f.Func.Library && !f.isLibraryStorage(e) || f.precedesIndices(e.Self)
	case *typed.Unwrap:
		return f.precedesIndices(e.Optional)
	case *typed.RefCast:
		return f.precedesIndices(e.Value)
	}
	return is[*typed.BindOptional](e)
}
