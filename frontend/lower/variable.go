package lower

import (
	"slices"

	"swc/frontend/lower/flow"
	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// variable is where a variable is in the function being lowered: a value, or an address, which may be in a box.
type variable struct {
	value, address, box *ir.Value

	owner  *cleanup // set if the value can be moved out by cancelling this
	region int

	consumable bool // see move.go
	order      int  // among those that the function declares, from 1
}

// residence says where a local lives, and so what a nested function captures of it.
type residence uint8

const (
	inValue residence = iota
	onStack
	inBox
)

func (u *unit) residence(v *typed.Var, generics *types.Signature) residence {
	switch known := u.about(v); {
	case known.instance && generics.IsObject(canonical(generics, v.Type)):
		return inValue
	case known.instance || v.Convention == ir.PassInout:
		return onStack
	case !v.Mutable || !known.mutated:
		return inValue
	case known.escapes:
		return inBox
	}
	return onStack
}

func (f *function) residence(v *typed.Var) residence {
	return f.body.unit.residence(v, f.Func.Generics)
}

func storageType(v *typed.Var, generics *types.Signature) *types.Type {
	t := canonical(generics, v.Type)
	switch v.Reference {
	case typed.Weak:
		return types.Weak(t)
	case typed.Unowned:
		return types.Unowned(t)
	}
	return t
}

// bind declares v until the end of the scope. A constant goes on borrowing an operand that is no temporary.
func (f *function) bind(v *typed.Var, initial operand) {
	storage := storageType(v, f.Func.Generics)
	if v.Reference != typed.Strong {
		initial = f.temporary(f.toStorage(f.consume(initial), storage))
	}
	if v.Global {
		f.Store(f.consume(initial), f.globalAddress(v))
		return
	}
	if f.isConsumable(v) {
		f.bindConsumable(v, initial)
		return
	}
	local := f.newVariable(v)
	switch f.residence(v) {
	case inValue:
		local.value, local.owner = f.view(initial), initial.owner
		nameValue(local.value, v)
		f.nameConstant(local.value, v)
	case onStack:
		local.address = f.newSlot(v, storage)
		f.Store(f.consume(initial), local.address)
		if !storage.IsTrivial() {
			local.owner = f.push(endsLifetime, func(bool) { f.Destroy(f.Take(local.address)) })
		}
	case inBox:
		f.putInBox(v, local, f.temporary(f.Value(ir.OpAllocBox, types.Box(storage), f.consume(initial))).Value)
	}
}

func (f *function) newVariable(v *typed.Var) *variable {
	f.declared++
	local := &variable{region: f.region, order: f.declared}
	f.variables[v] = local
	return local
}

// hiding lowers code from which some of the variables after the first count are out of reach, although a local function
// may name them: those of a guard are not bound in its else, and those after a defer have died when it runs.
func (f *function) hiding(count int, which func(*variable) bool, lower func()) {
	outer, last := f.isHidden, f.declared
	f.isHidden = func(local *variable) bool {
		return count < local.order && local.order <= last && which(local) || outer(local)
	}
	lower()
	f.isHidden = outer
}

// dies reports whether anything happens to the variable at the end of its scope.
func (local *variable) dies() bool { return local.box != nil || !local.operand().Type.IsTrivial() }

func nameValue(value *ir.Value, v *typed.Var) {
	if value.Name == "" {
		value.Name = v.Name
	}
}

func (f *function) nameConstant(value *ir.Value, v *typed.Var) {
	if f.module.options.NameConstants && !f.Func.Library && v.Name != "" && !slices.Contains(parameters(f.body.fn), v) {
		f.KeepAlive(value).Text = v.Name
	}
}

func (f *function) newSlot(v *typed.Var, t *types.Type) *ir.Value {
	slot := f.Value(ir.OpAllocStack, t)
	nameValue(slot, v)
	return slot
}

func (f *function) putInBox(v *typed.Var, local *variable, box *ir.Value) {
	nameValue(box, v)
	local.box, local.address = box, f.Value(ir.OpBoxAddr, box.Type.Elem(), box)
}

// declareUninitialized declares v without a value, for definite initialization to follow.
func (f *function) declareUninitialized(v *typed.Var) {
	local, storage := f.newVariable(v), storageType(v, f.Func.Generics)
	local.consumable = f.isConsumable(v)
	switch {
	case v.Global:
		local.address = f.globalAddress(v)
	case f.residence(v) == inBox:
		f.putInBox(v, local, f.Value(ir.OpAllocBox, types.Box(storage)))
		f.abandonOnExit(local.box)
	default:
		local.address = f.newSlot(v, storage)
		f.abandonOnExit(local.address)
	}
	f.track(flow.Local, v, local.address, local.box)
}

func (f *function) track(kind flow.Kind, v *typed.Var, address, box *ir.Value) {
	f.tracker.Track(flow.Variable{Kind: kind, Name: v.Name, Range: v.Range, Constant: !v.Mutable, Address: address, Owner: box})
}

func (f *function) abandonOnExit(storage *ir.Value) *cleanup {
	return f.push(endsLifetime, func(bool) { f.Do(ir.OpAbandon, storage) })
}

// globalAddress gives the address of a global, and runs its initializer if it has one.
func (f *function) globalAddress(v *typed.Var) *ir.Value {
	g := f.module.global(v)
	if g.Init != nil {
		f.Emit(&ir.Inst{Op: ir.OpGlobalInit, Global: g})
	}
	return f.Emit(&ir.Inst{Op: ir.OpGlobalAddr, Global: g}, g.Type).Result()
}

// lookup finds a variable. A local is missing only if a nested function is used ahead of a variable that it captures.
func (f *function) lookup(v *typed.Var) *variable {
	if local := f.variables[v]; local != nil && (v.Global || !f.isHidden(local)) {
		return local
	}
	if v.Global {
		return &variable{address: f.globalAddress(v)}
	}
	f.errorf("this closure uses '%s' ahead of its declaration", v.Name)
	standIn := &variable{}
	f.putInBox(v, standIn, f.Value(ir.OpUndef, types.Box(storageType(v, f.Func.Generics))))
	return standIn
}

func (local *variable) operand() operand {
	if local.value != nil {
		return operand{Value: local.value}
	}
	return operand{Value: local.address}
}

// movable returns the local that e names if that owns its value.
func (f *function) movable(e typed.Expr) (*typed.Var, *variable) {
	if ref, ok := e.(*typed.VarRef); ok && ref.Var.Reference == typed.Strong {
		if local := f.variables[ref.Var]; local != nil && local.owner != nil && !local.owner.cancelled {
			return ref.Var, local
		}
	}
	return nil, nil
}

func (f *function) moveOut(local *variable) *ir.Value {
	f.setCancelled(local.owner, true)
	if local.value != nil {
		return local.value
	}
	return f.Take(local.address)
}

// moveAtOnlyUse moves a variable's value out if this is its one use and no user can see its lifetime end early.
func (f *function) moveAtOnlyUse(e typed.Expr) *ir.Value {
	v, local := f.movable(e)
	if v == nil || local.region != f.region || f.body.unit.about(v).references > 1 {
		return nil
	}
	forwards := f.Func.Thunk && f.body.fn.Kind != typed.ObjectInit // an inherited initializer keeps its parameters
	if !f.Func.Library && !forwards && v.Name != "" {
		return nil
	}
	return f.moveOut(local)
}
