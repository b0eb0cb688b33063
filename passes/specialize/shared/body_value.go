package shared

import (
	"swc/ir"
	"swc/ir/types"
)

// The instructions on values and memory.

func (b *body) lowerValue(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpUndef, ir.OpAllocStack:
		b.replace(in, b.newSlot(b.typeOfValue(in.Result())))
	case ir.OpCopy:
		v, t := b.subject(in)
		b.produce(in, func(place *ir.Value) { b.copyTo(v, t, place) })
	case ir.OpDestroy:
		if v, t := b.subject(in); !t.IsTrivial() {
			b.runtime("_destroyValue", b.record(t), v)
		}
	case ir.OpAggregate, ir.OpEnum:
		b.lowerConstruction(in)
	case ir.OpField, ir.OpFieldAddr:
		v, t := b.placeOfSubject(in)
		b.project(in.Result(), b.fieldPlace(t, v, in.Index), !t.IsTrivial())
	case ir.OpDestructure:
		v, t := b.placeOfSubject(in)
		for i, result := range in.Results {
			b.project(result, b.fieldPlace(t, v, i), false)
		}
	case ir.OpPayload, ir.OpTakePayload, ir.OpPayloadAddr:
		v, t := b.placeOfSubject(in)
		if mayPackTag(t) && in.Op != ir.OpPayloadAddr {
			bits := b.newSlot(t)
			b.put(v, t, bits)
			b.runtime("_clearCase", b.record(t), bits)
			v = bits
		}
		b.project(in.Result(), v, !t.IsTrivial())
	default:
		return false
	}
	return true
}

// placeOfSubject is subject for an instruction that looks inside its argument. That is in a place even if it is static,
// which it can be where a same-type requirement gives one of its parts a dependent name.
func (b *body) placeOfSubject(in *ir.Inst) (*ir.Value, *types.Type) {
	v, t := b.subject(in)
	if !b.isPlace(v) {
		b.s.Unsupported("a part of '%v' whose type is named through another type", t)
	}
	return v, t
}

func (b *body) lowerConstruction(in *ir.Inst) {
	t := b.typeOfValue(in.Result())
	if !t.HasParam() {
		b.s.Unsupported("a part of '%v' whose type is named through another type", t)
	}
	b.produce(in, func(place *ir.Value) {
		for i, arg := range in.Args {
			b.put(b.cloner.Mapped(arg), b.typeOfValue(arg), b.fieldPlace(t, place, i))
		}
		if in.Op == ir.OpEnum {
			b.runtime("_setCase", b.record(t), place, b.Integer(in.Index))
		}
	})
}

func (b *body) lowerMemory(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpLoad:
		v, t := b.subject(in)
		b.produce(in, func(place *ir.Value) { b.copyTo(v, t, place) })
	case ir.OpTake:
		v, t := b.subject(in)
		b.produce(in, func(place *ir.Value) { b.put(v, t, place) })
	case ir.OpBorrow:
		b.project(in.Result(), b.arg(in), true)
	case ir.OpStore:
		v, t := b.subject(in)
		b.put(v, t, b.adapt(b.cloner.Mapped(in.Args[1]), ir.Param{Type: b.s.place}, nil))
	case ir.OpPointerAddr:
		b.project(in.Result(), b.pointerOf(b.arg(in)), false)
	case ir.OpAddrPointer:
		pointer := b.adapt(b.arg(in), ir.Param{Type: b.s.place}, nil)
		b.produce(in, func(place *ir.Value) { b.Store(pointer, b.addressAt(place, b.s.place)) })
	case ir.OpBeginAccess:
		address := b.addressAt(b.arg(in), b.s.Module.Library.UInt8)
		b.cloner.Finish(in, &ir.Inst{Op: in.Op, Flags: in.Flags, Args: []*ir.Value{address}})
	default:
		return false
	}
	return true
}

// pointerOf gives the value of a pointer as a place.
func (b *body) pointerOf(v *ir.Value) *ir.Value {
	if b.isPlace(v) {
		return b.pointerIn(v)
	}
	return b.Builtin(ir.BuiltinConvert, b.s.place, v)
}

func (b *body) copyTo(from *ir.Value, t *types.Type, to *ir.Value) {
	if t.IsTrivial() {
		b.put(from, t, to)
	} else {
		b.runtime("_copyValue", b.record(t), from, to)
	}
}

func (b *body) fieldPlace(t *types.Type, base *ir.Value, index int) *ir.Value {
	if index == 0 && !t.IsClass() {
		return base
	}
	return b.runtime("_fieldPlace", b.record(t), base, b.Integer(index))
}
