package specialize

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
)

type slotKey struct {
	instanceKey
	receiver *types.Type
}

// slot returns the callee for dynamic calls on the receiver, the type of their first argument. The first time, it
// asks for their signature, and from then on for an entry for each type that gets behind the receiver.
func (s *specializer) slot(key slotKey, signature func() *ir.Function, entry func(*types.Type) *ir.Function) *ir.Callee {
	if callee := s.slots[key]; callee != nil {
		return callee
	}
	callee := &ir.Callee{Dispatch: ir.ViaClass, Func: signature()}
	if isContainer(key.receiver) {
		callee.Dispatch = ir.ViaExistential
	}
	slot := &ir.Slot{Name: callee.Func.Name, Receiver: withoutMetatype(key.receiver)}
	callee.Slot, s.slots[key], s.tables.Slots = slot, callee, append(s.tables.Slots, slot)
	s.typesBehind(key.receiver).each(func(t *types.Type) {
		fn := entry(t)
		slot.Entries = append(slot.Entries, ir.Entry{Type: t, Func: fn})
	})
	return callee
}

// classSlot is the callee for a call of an overridable method.
func (s *specializer) classSlot(method ir.Instance, receiver *types.Type) *ir.Callee {
	var signature *ir.Function
	return s.slot(slotKey{keyOf(method.Func, method.TypeArgs), receiver}, func() *ir.Function {
		signature = declare(method)
		return signature
	}, func(class *types.Type) *ir.Function {
		if s.isStandIn(class) {
			return s.standInOverride(signature, method)
		}
		return s.instance(s.module.Source.Override(method.Func, method.TypeArgs, class))
	})
}

// openingSlot is the callee for a call that opens its first argument. types.Opened is among the type arguments.
func (s *specializer) openingSlot(call ir.Instance, receiver *types.Type) *ir.Callee {
	var signature *ir.Function
	return s.slot(slotKey{keyOf(call.Func, call.TypeArgs), receiver}, func() *ir.Function {
		signature = declareOpening(call, receiver, substitution(call))
		return signature
	}, func(t *types.Type) *ir.Function {
		if self := call.Func.Params[0]; s.isStandIn(t) || !isContainer(receiver) || self.Convention == ir.PassOwned ||
			isMetatype(self.Type) && !isMetatype(receiver) {
			return s.openingAdapter(signature, call, t)
		}
		return s.resolve(opened(call, t))
	})
}

func declareOpening(call ir.Instance, receiver *types.Type, concrete func(*types.Type) *types.Type) *ir.Function {
	fn := declareWith(call, func(t *types.Type) *types.Type { return ir.ResolveOpened(concrete(t), receiver) })
	fn.Extern, fn.Params[0].Type = "", receiver
	if fn.Params[0].Convention == ir.PassOwned {
		fn.Params[0].Convention = ir.PassBorrowed
	}
	return fn
}

// openingAdapter is the entry of a type that an opening call cannot use as it is: the call has a frame, or wants to own
// the value, or wants only its metatype, or the type is a stand-in or a subclass.
func (s *specializer) openingAdapter(signature *ir.Function, call ir.Instance, t *types.Type) *ir.Function {
	fn := s.like(signature, titleOf(signature.Name, t))
	receiver := fn.Params[0].Type
	if isContainer(receiver) {
		fn.Params[0].Type = inside(receiver, t)
	}
	s.enqueue(keyOf(signature, []*types.Type{t}), fn, []*types.Type{t}, func() {
		e, params := s.enter(fn)
		self, args := t, slices.Clone(params)
		if args[0] = e.refCast(args[0], inside(receiver, t)); s.isStandIn(t) {
			e, self, args[0] = e.unmask(args[0])
		}
		var spare cleanup
		wanted := call.Func.Params[0]
		switch {
		case isMetatype(wanted.Type) && !isMetatype(receiver) && !e.isPlace(args[0]):
			args[0] = e.typeOf(args[0], types.Metatype(t))
		case wanted.Convention == ir.PassOwned && e.isPlace(args[0]):
			args[0], spare = e.copyToConsume(args[0], self)
		case wanted.Convention == ir.PassOwned:
			args[0] = e.Copy(args[0])
		}
		t := e.target(opened(call, self))
		t.temporaries = spare
		e.forward(t, args)
	})
	return fn
}

// opened is the call with t as the type inside the existential.
func opened(call ir.Instance, t *types.Type) ir.Instance {
	replace := func(arg *types.Type) *types.Type { return types.Reveal(arg.Replace(types.Opened, t)) }
	return ir.Instance{Func: call.Func, TypeArgs: types.MapAll(call.TypeArgs, replace)}
}

// resolve returns the instance of a function, or of the witness if the function is a requirement.
func (s *specializer) resolve(call ir.Instance) *ir.Function {
	if call.Func.Requirement != nil {
		call = s.module.Source.Witness(call.Func, call.TypeArgs)
	}
	return s.instance(call)
}

// onDynamicType emits a dynamic call on args[0], an object, a container or a metatype. For each type behind it, body
// makes the result from the same arguments with the first one narrowed to that type. An address is passed inout, and any
// other argument is borrowed. The name stands for what body does, which may depend only on the types involved.
func (e *emitter) onDynamicType(name string, result *types.Type, args []*ir.Value, body helperBody) *ir.Value {
	s, receiver, params := e.s, args[0].Type, paramsFor(args)
	rest := []*types.Type{result}
	for _, p := range params[1:] {
		rest = append(rest, p.Type)
	}
	signature := func() *ir.Function { return newHelper(name, params, result) }
	callee := s.slot(slotKey{keyOf(name, rest), receiver}, signature, func(t *types.Type) *ir.Function {
		self, entryParams := inside(receiver, t), slices.Clone(params)
		if isContainer(receiver) {
			entryParams[0].Type = self
		}
		return s.helper(name, []*types.Type{self}, entryParams, result, func(e *emitter, args []*ir.Value) *ir.Value {
			return body(e, append([]*ir.Value{e.refCast(args[0], self)}, args[1:]...))
		})
	})
	return e.Call(callee, result, args...)
}
