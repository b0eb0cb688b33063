package specialize

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
)

// SlotKey identifies a slot by what is called and the static type that it is called on.
type SlotKey struct {
	Call     Key
	Receiver *types.Type
}

// Slot returns the callee for dynamic calls on the receiver, the type of their first argument. The first time, it
// asks for their signature, and from then on for an entry for each type that gets behind the receiver.
func (s *Specializer) Slot(key SlotKey, signature func() *ir.Function, entry func(signature *ir.Function, t *types.Type) *ir.Function) *ir.Callee {
	return s.SlotOver(s.TypesBehind(key.Receiver), key, signature, func(signature *ir.Function, t *types.Type) ir.Entry {
		return ir.Entry{Type: t, Func: entry(signature, t)}
	})
}

// SlotOver is Slot with an entry for each member of a set, except where entry gives no function.
func (s *Specializer) SlotOver(set *TypeSet, key SlotKey, signature func() *ir.Function, entry func(signature *ir.Function, t *types.Type) ir.Entry) *ir.Callee {
	if callee := s.slots[key]; callee != nil {
		return callee
	}
	callee := &ir.Callee{Dispatch: ir.ViaClass, Func: signature()}
	if key.Receiver.IsContainer() {
		callee.Dispatch = ir.ViaExistential
	}
	slot := &ir.Slot{Name: callee.Func.Name, Receiver: key.Receiver.WithoutMetatype()}
	callee.Slot, s.slots[key], s.tables.Slots = slot, callee, append(s.tables.Slots, slot)
	set.Each(func(t *types.Type) {
		if made := entry(callee.Func, t); made.Func != nil {
			slot.Entries = append(slot.Entries, made)
		}
	})
	return callee
}

// classSlot is the callee for a call of an overridable method.
func (s *Specializer) classSlot(method ir.Instance, receiver *types.Type) *ir.Callee {
	signature := func() *ir.Function { return declare(method) }
	return s.Slot(SlotKey{KeyOf(method.Func, method.TypeArgs), receiver}, signature, func(signature *ir.Function, class *types.Type) *ir.Function {
		if class.IsStandIn() {
			return s.sharing.StandInOverride(signature, method)
		}
		return s.Instance(s.Module.Source.Override(method.Func, method.TypeArgs, class))
	})
}

// openingSlot is the callee for a call that opens its first argument. types.Opened is among the type arguments.
func (s *Specializer) openingSlot(call ir.Instance, receiver *types.Type) *ir.Callee {
	signature := func() *ir.Function { return DeclareOpening(call, receiver, Substitution(call)) }
	return s.Slot(SlotKey{KeyOf(call.Func, call.TypeArgs), receiver}, signature, func(signature *ir.Function, t *types.Type) *ir.Function {
		switch self := call.Func.Params[0]; {
		case t.IsStandIn():
			return s.sharing.OpeningAdapter(signature, call, t)
		case receiver.IsContainer() && self.Convention != ir.PassOwned && (receiver.IsMetatype() || !self.Type.IsMetatype()):
			return s.resolve(Opened(call, t))
		}
		// The call wants to own the value, or wants only its metatype, or t is a subclass.
		fn := HelperLike(signature, ir.Title(signature.Name, t))
		return s.DefineOpening(fn, signature, t, func(e *Emitter, args []*ir.Value) {
			args[0] = e.AsSelf(args[0], receiver, call.Func.Params[0])
			e.forwardTo(s.resolve(Opened(call, t)), args)
		})
	})
}

// DeclareOpening is DeclareWith for the signature of a slot that opens the receiver.
func DeclareOpening(call ir.Instance, receiver *types.Type, concrete func(*types.Type) *types.Type) *ir.Function {
	fn := DeclareWith(call, func(t *types.Type) *types.Type { return ir.ResolveOpened(concrete(t), receiver) })
	fn.Extern, fn.Params[0].Type = "", receiver
	if fn.Params[0].Convention == ir.PassOwned {
		fn.Params[0].Convention = ir.PassBorrowed
	}
	return fn
}

// DefineOpening makes fn the entry for t in a slot that opens its receiver. body gets that as a t, or as its metatype.
func (s *Specializer) DefineOpening(fn, signature *ir.Function, t *types.Type, body func(e *Emitter, args []*ir.Value)) *ir.Function {
	receiver := fn.Params[0].Type
	if receiver.IsContainer() {
		fn.Params[0].Type = Inside(receiver, t)
	}
	s.Enqueue(KeyOf(signature, []*types.Type{t}), fn, []*types.Type{t}, func() {
		e, args := s.EmitterAt(fn.NewBlock()), slices.Clone(fn.Entry().Params)
		args[0] = e.RefCast(args[0], Inside(receiver, t))
		body(e, args)
	})
	return fn
}

// AsSelf gives what was found in the receiver as the callee wants it: as its metatype, owned, or as it is.
func (e *Emitter) AsSelf(found *ir.Value, receiver *types.Type, wanted ir.Param) *ir.Value {
	switch {
	case wanted.Type.IsMetatype() && !receiver.IsMetatype():
		return e.TypeOf(found, types.Metatype(found.Type))
	case wanted.Convention == ir.PassOwned:
		return e.Copy(found)
	}
	return found
}

// Opened is the call with t as the type inside the existential.
func Opened(call ir.Instance, t *types.Type) ir.Instance {
	replace := func(arg *types.Type) *types.Type { return types.Reveal(arg.Replace(types.Opened, t)) }
	return ir.Instance{Func: call.Func, TypeArgs: types.MapAll(call.TypeArgs, replace)}
}

// onDynamicType emits a dynamic call on args[0], an object, a container or a metatype. For each type behind it, body
// makes the result from the same arguments with the first one narrowed to that type. An address is passed inout, and any
// other argument is borrowed. The name stands for what body does, which may depend only on the types involved.
func (e *Emitter) onDynamicType(name string, result *types.Type, args []*ir.Value, body HelperBody) *ir.Value {
	s, receiver, params := e.s, args[0].Type, ParamsFor(args)
	rest := []*types.Type{result}
	for _, p := range params[1:] {
		rest = append(rest, p.Type)
	}
	signature := func() *ir.Function { return NewHelper(name, params, result) }
	callee := s.Slot(SlotKey{KeyOf(name, rest), receiver}, signature, func(_ *ir.Function, t *types.Type) *ir.Function {
		self, entryParams := Inside(receiver, t), slices.Clone(params)
		if receiver.IsContainer() {
			entryParams[0].Type = self
		}
		return s.Helper(name, []*types.Type{self}, entryParams, result, func(e *Emitter, args []*ir.Value) *ir.Value {
			return body(e, append([]*ir.Value{e.RefCast(args[0], self)}, args[1:]...))
		})
	})
	return e.Call(callee, result, args...)
}
