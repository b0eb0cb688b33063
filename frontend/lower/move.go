package lower

import (
	"slices"

	"swc/frontend/lower/flow"
	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// A variable that is noncopyable, or that `consume` names, lives in a slot that definite initialization follows. A
// consuming use empties the slot, so that a later use is an error and the end of the scope destroys only what is left.

// isNoncopyable reports whether t is known to be noncopyable. A generic type may be copyable for some arguments, as
// Optional is, so it goes by what it holds.
func isNoncopyable(t *types.Type) bool {
	switch {
	case t != nil && t.Kind == types.KindParam:
		return t.Param.Noncopyable
	case t == nil || t.Kind != types.KindNominal || !t.Nominal.Noncopyable && !t.IsOptional():
		return false
	case len(t.Args) == 0 || t.Nominal.HasDeinit:
		return true
	}
	for i := range t.NumFields() {
		if isNoncopyable(t.FieldType(i)) {
			return true
		}
	}
	for i := range t.Nominal.Cases.Get() {
		if holdsNoncopyable(t.PayloadType(i)) {
			return true
		}
	}
	return false
}

func holdsNoncopyable(payload *types.Type) bool {
	if payload != nil && payload.Kind == types.KindTuple {
		return slices.ContainsFunc(payload.Args, isNoncopyable)
	}
	return isNoncopyable(payload)
}

// isConsumable reports whether uses of a variable that this function declares may move its value out.
func (f *function) isConsumable(v *typed.Var) bool {
	return v.Name != "" && !v.Global && v.Reference == typed.Strong && f.residence(v) != inBox && !f.body.unit.about(v).lent &&
		(f.body.unit.about(v).consumed || isNoncopyable(f.canonical(v.Type)))
}

// bindConsumable declares a variable with an initial value that a use may move out.
func (f *function) bindConsumable(v *typed.Var, initial operand) {
	value := f.consume(initial)
	f.declareUninitialized(v)
	f.Do(ir.OpAssign, value, f.variables[v].address)
}

// bindInout declares an inout parameter. If it is consumed, it must get a new value before the function ends.
func (f *function) bindInout(v *typed.Var, address *ir.Value) {
	f.variables[v] = &variable{address: address, consumable: f.isConsumable(v)}
	if f.variables[v].consumable {
		f.track(flow.Inout, v, address, nil)
		f.abandonOnExit(address)
	}
}

func (f *function) consumeVariable(v *typed.Var) *ir.Value {
	local := f.lookup(v)
	if !local.consumable {
		return f.consume(local.operand())
	}
	return f.Value(ir.OpMoveOut, local.address.Type, local.address)
}

// isConsumablePlace reports whether e is a variable that can be moved out of, or a stored part of one.
func (f *function) isConsumablePlace(e typed.Expr) bool {
	switch e := e.(type) {
	case *typed.VarRef:
		local := f.variables[e.Var]
		return local != nil && local.consumable
	case *typed.Field:
		base := f.typeOf(e.Base)
		return base.IsStruct() && !hasDeinit(base) && f.isConsumablePlace(e.Base)
	}
	return false
}

// moveNoncopyable moves the value out of a place whose value is wanted and cannot be copied. It returns nil for any other.
func (f *function) moveNoncopyable(e typed.Expr) *ir.Value {
	if !isNoncopyable(f.typeOf(e)) {
		return nil
	}
	if f.isConsumablePlace(e) {
		return f.Value(ir.OpMoveOut, f.typeOf(e), f.place(e, toReadNow, e).read(f, true).Value)
	}
	if e, ok := e.(*typed.Unwrap); ok && f.isConsumablePlace(e.Optional) {
		optional := evaluatedPlace(f.temporary(f.owned(e.Optional)))
		return f.load(&payloadPlace{optional, func() { f.trapOnNil(e.Implicit) }})
	}
	if !f.Func.Thunk && !f.Func.Library {
		f.reportImmovable(e)
	}
	return nil
}

// reportImmovable reports a move out of e if the storage that e lies in must keep its value.
func (f *function) reportImmovable(e typed.Expr) {
	switch e := e.(type) {
	case *typed.Unwrap:
		f.reportImmovable(e.Optional)
	case *typed.Field:
		switch base := f.typeOf(e.Base); {
		case base.IsClass():
			f.errorf("this would move a noncopyable value out of an object; swap another one in instead")
		case !hasDeinit(base):
			f.reportImmovable(e.Base)
		case !f.mayDismantle(base):
			f.errorf("this would move a property out of '%v', whose deinit needs it; swap another one in instead", base)
		}
	case *typed.Access:
		if e.Accessors.Address != nil {
			f.errorf("this would move a noncopyable value out of memory that keeps it; use 'move()' on the pointer")
		}
	case *typed.VarRef:
		switch v := e.Var; {
		case v.Global:
			f.errorf("'%s' is global, so this cannot take it", v.Name)
		case f.isBorrowedParameter(v) || f.body.unit.about(v).lent:
			f.module.diags.Errorf(v.Range, "'%s' is only borrowed, so this cannot take it", v.Name).Notef(f.here(), "consumed here")
		case !f.body.declares[v] && f.residence(v) == inValue && f.body.opened == nil:
			f.errorf("'%s' is captured by code that may run again, so this cannot take it", v.Name)
		case !f.body.declares[v] && v.Mutable && f.body.opened == nil && !assigns(f.body.fn.Body.Get(), v):
			f.module.diags.Errorf(v.Range, "'%s' is captured, so it needs a new value once it is consumed", v.Name).Notef(f.here(), "consumed here")
		}
	}
}

// mayDismantle reports whether this function may take the properties of a struct with a deinit: it is that deinit, or
// discards self.
func (f *function) mayDismantle(t *types.Type) bool {
	fn := f.body.fn
	return fn == f.module.resolver.Deinit(t.Nominal) || contains(fn.Body.Get(), is[*typed.Discard])
}

func assigns(code node, v *typed.Var) bool {
	return contains(code, func(n node) bool {
		assign, ok := n.(*typed.Assign)
		return ok && contains(assign.Target, func(n node) bool { return is[*typed.VarRef](n) && n.(*typed.VarRef).Var == v })
	})
}

// isBorrowedParameter is only for what the user declared so: a closure borrows even what it is said to consume.
func (f *function) isBorrowedParameter(v *typed.Var) bool {
	fn := f.body.fn
	return fn.Parent == nil && v.Convention == ir.PassBorrowed && slices.Contains(parameters(fn), v)
}
