package lower

import (
	"swc/frontend/typed"
	"swc/ir"
)

// setter is a place with a better way to replace its value than to modify it.
type setter interface {
	set(f *function, value operand)
}

// assignee evaluates the operands of an assignment's target, which may be a tuple of targets with nil for `_`, and
// returns what stores to it.
func (f *function) assignee(e typed.Expr, during node) func(value operand) {
	switch e := e.(type) {
	case nil:
		return func(value operand) { f.linger(f.loosen(value, nil)) }
	case *typed.Tuple:
		stores := make([]func(operand), len(e.Elements))
		for i, element := range e.Elements {
			stores[i] = f.assignee(element, during)
		}
		return func(value operand) {
			for i, element := range f.elements(value) {
				stores[i](element)
			}
		}
	}
	p := f.place(e, toModify, during)
	return func(value operand) { f.assign(p, value) }
}

// assign stores a value and ends the access.
func (f *function) assign(p place, value operand) {
	depth := f.depth()
	if s, ok := p.(setter); ok {
		s.set(f, value)
	} else {
		f.replace(p, value)
	}
	f.popTo(depth)
}

func (f *function) replace(p place, value operand) {
	depth := f.depth()
	address := p.modify(f)
	v := f.consume(value)
	switch {
	case f.tracker.Follows(address):
		f.Do(ir.OpAssign, v, address)
	case address.Type.IsTrivial() || !f.onlyAbove(depth, endsAccess):
		f.Assign(v, address)
	default:
		// A deinit of the old value may use the variable again.
		old := f.Take(address)
		f.Store(v, address)
		f.popTo(depth)
		f.Destroy(old)
	}
}

// writeBack puts an owned value in a slot, and hands what is there to store when the scope ends, however it does.
func (f *function) writeBack(v *ir.Value, store func(operand)) *ir.Value {
	slot, pos := f.Value(ir.OpAllocStack, v.Type), f.Loc.Pos
	f.Store(v, slot)
	f.push(runsCode, func(bool) {
		outer, depth := f.at(pos), f.depth()
		store(f.temporary(f.Take(slot)))
		f.popTo(depth)
		f.at(outer)
	})
	return slot
}

func (f *function) assignment(e *typed.Assign) {
	if e.Target == nil && (!isNoncopyable(f.typeOf(e.Value)) || isPlace(e.Value) && !f.isConsumablePlace(e.Value)) {
		f.discard(e.Value)
		return
	}
	defer f.endAccesses(f.depth())
	store := f.assignee(e.Target, e)
	switch {
	case e.Target == nil || is[*typed.Tuple](e.Target):
		store(f.rvalue(e.Value))
	case f.isAssignable(e.Value) && f.isComputed(e.Value): // the operands of both places end together
		store(f.temporary(f.load(f.place(e.Value, toReadLater, e))))
	default:
		f.scoped(e, func() { store(f.rvalue(e.Value)) })
	}
}
