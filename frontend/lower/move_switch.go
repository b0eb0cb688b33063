package lower

import (
	"slices"

	"swc/frontend/typed"
)

// consumesSubject reports whether a switch takes its noncopyable subject. One over a variable borrows it, unless a
// case binds a noncopyable part with `var` or gives it as its result.
func (f *function) consumesSubject(s *typed.Switch) bool {
	return isNoncopyable(f.typeOf(s.Subject)) && (!isPlace(s.Subject) || slices.ContainsFunc(s.Cases, func(c *typed.Case) bool {
		return slices.ContainsFunc(c.Vars, func(v *typed.Var) bool {
			return isNoncopyable(f.canonical(v.Type)) && (v.Mutable || givesAsResult(c.Body, v))
		})
	}))
}

func givesAsResult(code node, v *typed.Var) bool {
	return contains(code, func(n node) bool {
		var result typed.Expr
		if leaving, ok := n.(*typed.Return); ok {
			result = leaving.Value
		} else if assign, ok := n.(*typed.Assign); ok && variableOf(assign.Target) != nil && variableOf(assign.Target).Name == "" {
			result = assign.Value // of a switch that is an expression
		}
		if some, ok := result.(*typed.Enum); ok && some.Type.IsOptional() {
			result = some.Payload
		}
		return variableOf(result) == v
	})
}

// variableOf is the variable that e reads, or nil.
func variableOf(e typed.Expr) *typed.Var {
	if ref, ok := e.(*typed.VarRef); ok {
		return ref.Var
	}
	return nil
}
