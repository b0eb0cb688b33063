package shared

import (
	"swc/ir"
	"swc/ir/types"
)

// A value of a dependent type lives in memory, and is handled by its place.

func (e *emitter) null() *ir.Value { return e.Builtin(ir.BuiltinConvert, e.s.place, e.Integer(0)) }

func (e *emitter) identity(v *ir.Value) *ir.Value { return e.Builtin(ir.BuiltinIdentity, e.s.place, v) }

func (e *emitter) offset(pointer, bytes *ir.Value) *ir.Value {
	in := &ir.Inst{Op: ir.OpBuiltin, Builtin: ir.BuiltinOffset, Type: e.s.Module.Library.UInt8, Args: []*ir.Value{pointer, bytes}}
	return e.Emit(in, pointer.Type).Result()
}

// word reads a trivial value from the given word after a pointer.
func (e *emitter) word(pointer *ir.Value, index int, t *types.Type) *ir.Value {
	if index > 0 {
		pointer = e.offset(pointer, e.Integer(index*wordSize))
	}
	return e.Builtin(ir.BuiltinLoadRaw, t, pointer)
}

func (e *emitter) isPlace(v *ir.Value) bool { return v.Type == e.s.place }

// adapt gives a value or address in the form that a declared parameter has: by place if its type is dependent.
func (e *emitter) adapt(v *ir.Value, p ir.Param, after *cleanup) *ir.Value {
	wantsPlace := p.Type.HasParam() || p.Type == e.s.place
	switch {
	case wantsPlace == e.isPlace(v):
		return v
	case !wantsPlace:
		return e.read(v, p.Type, p.Convention)
	case v.IsAddress():
		return e.placeOf(v)
	}
	slot := e.Value(ir.OpAllocStack, v.Type)
	if p.Convention == ir.PassBorrowed && v.IsManaged() {
		v, *after = e.Copy(v), append(*after, slot)
	}
	e.Store(v, slot)
	return e.placeOf(slot)
}

// read gives what is in a place as static code handles it.
func (e *emitter) read(place *ir.Value, t *types.Type, convention ir.Convention) *ir.Value {
	switch address := e.addressAt(place, t); convention {
	case ir.PassInout:
		return address
	case ir.PassOwned:
		return e.Take(address)
	default:
		return e.Borrow(address)
	}
}

func (e *emitter) addressAt(place *ir.Value, t *types.Type) *ir.Value {
	return e.Value(ir.OpPointerAddr, t, place)
}

func (e *emitter) placeOf(address *ir.Value) *ir.Value {
	return e.Value(ir.OpAddrPointer, e.s.place, address)
}

// put moves a value of the given type to a place.
func (e *emitter) put(v *ir.Value, t *types.Type, place *ir.Value) {
	switch {
	case !e.isPlace(v):
		e.Store(v, e.addressAt(place, v.Type))
	case t.IsClass() || t.Kind == types.KindBox || t.Primitive() == types.Pointer:
		e.Store(e.pointerIn(v), e.addressAt(place, e.s.place))
	default:
		e.runtime("_moveValue", e.record(t), v, place)
	}
}

const wordSize = 8

// pointerIn gives the bits of an object or class metatype, which may be in a place or at an address.
func (e *emitter) pointerIn(v *ir.Value) *ir.Value {
	switch {
	case e.isPlace(v):
		return e.word(v, 0, e.s.place)
	case v.IsAddress():
		return e.identity(e.Borrow(v))
	}
	return e.identity(v)
}
