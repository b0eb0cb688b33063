package lower

import (
	"slices"

	"swc/frontend/typed"
	"swc/ir"
)

// borrowed evaluates e to a value that is usable while the enclosing node during is evaluated. It is a temporary unless
// e names storage that cannot change in that time.
func (f *function) borrowed(e typed.Expr, during node) operand {
	if value, ok := f.takeGiven(e); ok {
		return value
	}
	if f.typeOf(e).IsTrivial() || !f.isStable(e, "", during) {
		return f.copied(e)
	}
	p := f.place(e, toReadNow, during)
	defer f.at(f.at(e.Info().Pos))
	value := p.read(f, false)
	value.Value = f.view(value)
	return value
}

// copied is rvalue for a use that does not consume, so it leaves a noncopyable value where it is.
func (f *function) copied(e typed.Expr) operand {
	if !isPlace(e) || !isNoncopyable(f.typeOf(e)) {
		return f.rvalue(e)
	}
	outer, depth := f.at(e.Info().Pos), f.depth()
	v := f.load(f.place(e, toReadNow, e))
	f.popTo(depth)
	f.at(outer)
	return f.temporary(v)
}

func isPlace(e typed.Expr) bool {
	switch e.(type) {
	case *typed.VarRef, *typed.Field, *typed.Access, *typed.Unwrap, *typed.BindOptional:
		return true
	}
	return false
}

// isStable reports whether e is storage whose part at path keeps its value while during is evaluated.
func (f *function) isStable(e typed.Expr, path string, during node) bool {
	switch e := e.(type) {
	case *typed.VarRef:
		switch local := f.variables[e.Var]; {
		case e.Var.Reference != typed.Strong:
			return false
		case e.Var.Global:
			return !e.Var.Mutable
		case local == nil || local.box != nil || local.consumable:
			return false
		default:
			return local.value != nil || !f.body.mayChange(during, use{variable: e.Var, path: path})
		}
	case *typed.Field:
		base := f.typeOf(e.Base)
		switch {
		case fieldOwner(base).FieldType(e.Index).IsReferenceStorage():
			return false
		case base.IsClass():
			return f.isConstant(e) && f.isStable(e.Base, "", during)
		}
		return f.isStable(e.Base, pathStep(e.Index)+path, during)
	case *typed.Access:
		return f.yieldsPartOfSelf(e) && f.isStable(e.Self, "", during)
	case *typed.Unwrap:
		return f.isStable(e.Optional, "", during)
	case *typed.BindOptional:
		return f.isStable(e.Optional, "", during)
	case *typed.RefCast:
		return f.isStable(e.Value, "", during)
	}
	return false
}

// yieldsPartOfSelf reports whether e lends what a library value owns, as an array does its elements.
func (f *function) yieldsPartOfSelf(e *typed.Access) bool {
	a := e.Accessors
	if e.Self == nil || e.Dispatch != ir.Direct || a.Read == nil && a.Address == nil || mutatesSelf(a, false) {
		return false
	}
	self := f.typeOf(e.Self)
	isManaged := func(index typed.Expr) bool { return !f.typeOf(index).IsTrivial() }
	return self.IsStruct() && !self.IsTrivial() && (writer(a) == nil || isMutating(writer(a))) &&
		f.isLibraryStorage(e) && !slices.ContainsFunc(e.Indices, isManaged)
}
