package shared

import (
	"swc/ir"
	"swc/ir/types"
)

// The instructions on objects and boxes.

func (b *body) lowerReference(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpAllocObject:
		b.allocate(in, b.Integer(0))
	case ir.OpDeallocPartial:
		v, t := b.subject(in)
		b.runtime("_abandonSharedObject", b.record(t), v)
	case ir.OpObjectField:
		v, t := b.placeOfSubject(in)
		b.project(in.Result(), b.fieldPlace(t, b.pointerIn(v), in.Index), false)
	case ir.OpAllocBox:
		t := b.typeOfValue(in.Result()).Elem()
		b.produce(in, func(box *ir.Value) {
			if contents := b.runtime("_allocateSharedBox", b.record(t), box); len(in.Args) > 0 {
				b.put(b.arg(in), t, contents)
			}
		})
	case ir.OpDeallocBox:
		b.runtime("_becomeBox", b.arg(in), b.record(types.Void))
		b.Destroy(b.read(b.arg(in), types.AnyObject, ir.PassOwned))
	case ir.OpBoxAddr:
		b.project(in.Result(), b.offset(b.pointerIn(b.arg(in)), b.Integer(objectHeaderSize)), false)
	case ir.OpRefCast, ir.OpMoveRefCast:
		b.lowerRefCast(in)
	case ir.OpWeaken, ir.OpStrengthen:
		b.lowerByLikeness(in)
	default:
		return false
	}
	return true
}

func (b *body) allocate(in *ir.Inst, tailBytes *ir.Value) {
	class := b.typeOfValue(in.Result())
	if isVariable(class) {
		b.s.Unsupported("allocating a '%v'", class)
	}
	if class.HasParam() {
		b.s.allocated[b.s.shapeOfType(class)] = true
	}
	b.s.allocated[class] = true
	b.produce(in, func(place *ir.Value) { b.runtime("_allocateSharedObject", b.record(class), tailBytes, place) })
}

func (b *body) lowerRefCast(in *ir.Inst) {
	v := b.arg(in)
	if !b.isPlace(v) {
		place := b.newSlot(b.typeOfValue(in.Result()))
		if in.Op == ir.OpMoveRefCast {
			b.put(b.Erase(v, types.AnyObject), nil, place)
		} else {
			b.Store(b.identity(v), b.addressAt(place, b.s.place))
		}
		v = place
	}
	b.project(in.Result(), v, false)
}

// lowerByLikeness runs the instruction on static types that have the representations of its dependent ones.
func (b *body) lowerByLikeness(in *ir.Inst) {
	out := *in
	out.Args, out.Results, out.Type = nil, nil, nil
	for _, arg := range in.Args {
		p := ir.Param{Type: b.s.likeness(b.typeOfValue(arg))}
		if in.Op == ir.OpWeaken {
			p.Type = b.s.likeness(b.typeOfValue(in.Result())).Elem()
		}
		if arg.IsAddress() {
			p.Convention = ir.PassInout
		}
		out.Args = append(out.Args, b.adapt(b.cloner.Mapped(arg), p, nil))
	}
	if in.Type != nil {
		out.Type = b.s.likeness(b.logical(in.Type))
	}
	if len(in.Results) == 0 {
		b.Emit(&out)
		return
	}
	t := b.typeOfValue(in.Result())
	like := b.s.likeness(t)
	if in.Op == ir.OpStrengthen {
		like = out.Args[0].Type.Elem()
	}
	v := b.Emit(&out, like).Result()
	b.replace(in, b.deliver(v, nil, b.outputFor(t)))
}
