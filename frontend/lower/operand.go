package lower

import (
	"swc/ir"
)

// operand is a value, or the address of one, that is usable until the current scope ends.
type operand struct {
	*ir.Value
	owner *cleanup // set for a temporary, which can be moved instead of copied
}

// temporary keeps an owned value until the end of the scope.
func (f *function) temporary(v *ir.Value) operand {
	if !v.NeedsConsuming() {
		return operand{Value: v}
	}
	return operand{v, f.push(endsLifetime, func(bool) { f.Destroy(v) })}
}

// consume gives the caller its own copy of the operand, or the temporary itself.
func (f *function) consume(op operand) *ir.Value {
	switch {
	case op.IsAddress():
		return f.Load(op.Value)
	case op.owner != nil:
		f.setCancelled(op.owner, true)
		return op.Value
	}
	return f.Copy(op.Value)
}

func (f *function) consumeAll(ops []operand) []*ir.Value {
	values := make([]*ir.Value, len(ops))
	for i, op := range ops {
		values[i] = f.consume(op)
	}
	return values
}

// view gives the operand's value without a copy.
func (f *function) view(op operand) *ir.Value {
	switch {
	case !op.IsAddress():
		return op.Value
	case op.Type.IsTrivial():
		return f.Load(op.Value)
	}
	return f.Borrow(op.Value)
}

// payload projects the payload of an enum that holds the given case, and moves it out of a temporary.
func (f *function) payload(enum operand, index int) operand {
	var payload operand
	if enum.owner != nil {
		payload = f.temporary(f.Payload(ir.OpTakePayload, f.consume(enum), index))
	} else {
		payload.Value = f.Payload(ir.OpPayload, enum.Value, index)
	}
	if isIndirect(enum.Type, index) {
		return operand{Value: f.view(operand{Value: f.Value(ir.OpBoxAddr, payload.Type.Elem(), payload.Value)})}
	}
	return payload
}

// elements takes a tuple apart, moving the elements out of a temporary.
func (f *function) elements(tuple operand) []operand {
	elements := make([]operand, tuple.Type.NumFields())
	if tuple.owner != nil {
		for i, v := range f.takeApart(f.consume(tuple)) {
			elements[i] = f.loosen(f.temporary(v), nil)
		}
		return elements
	}
	for i := range elements {
		elements[i].Value = f.Field(tuple.Value, i)
	}
	return elements
}
