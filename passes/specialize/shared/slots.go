package shared

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize"
)

// typeSlot is a slot of the synthesized classes, with an entry for each member of the set that has a use for one.
func (s *sharer) typeSlot(key specialize.Key, set *specialize.TypeSet, signature func() *ir.Function, entry func(signature *ir.Function, t *types.Type) *ir.Function) *ir.Callee {
	receiver := types.Metatype(s.witnesses)
	withTable := func() *ir.Function {
		fn := signature()
		fn.Params = slices.Insert(fn.Params, 0, ir.Param{Name: "table", Type: receiver})
		return fn
	}
	return s.SlotOver(set, specialize.SlotKey{Call: key, Receiver: receiver}, withTable, func(signature *ir.Function, t *types.Type) ir.Entry {
		if fn := entry(signature, t); fn != nil {
			return ir.Entry{Type: s.witnessClass(t), Func: fn}
		}
		return ir.Entry{}
	})
}

// chooser gives what a slot runs if its first variable is self, which is static or a pattern. It may decline.
type chooser func(self *types.Type) (ir.Instance, bool)

// dispatch resolves a call by what is behind the first of the bound types. The abstract call is in terms of variables.
func (e *emitter) dispatch(abstract ir.Instance, bound []*types.Type, choose chooser) target {
	s := e.s
	signature := func() *ir.Function {
		fn := specialize.DeclareWith(abstract, s.logicalTypes(abstract, len(bound)))
		s.lowerSignature(fn, len(bound))
		return fn
	}
	callee := s.typeSlot(specialize.KeyOf(abstract.Func, abstract.TypeArgs), s.active, signature, func(signature *ir.Function, t *types.Type) *ir.Function {
		call, ok := choose(withArgumentsOf(s.variable(0), t))
		if !ok {
			return nil
		}
		return s.forwarder(signature, t, call)
	})
	frame := e.frameFor(callee.Func, bound)
	return target{callee: callee, table: e.table(e.record(bound[0]), witnessesWord), frame: frame, abi: *s.abis[callee.Func]}
}

// forwarder is an entry of a type slot that makes a call with the slot's arguments.
func (s *sharer) forwarder(signature *ir.Function, self *types.Type, call ir.Instance) *ir.Function {
	key := specialize.KeyOf([2]*ir.Function{signature, call.Func}, call.TypeArgs)
	if fn := s.Enqueued(key); fn != nil {
		return fn
	}
	fn := s.like(signature, ir.Title(signature.Name, self))
	s.Enqueue(key, fn, call.TypeArgs, func() {
		e, params := s.enter(fn)
		e.forward(e.target(call), params[1:])
	})
	return fn
}

func (e *emitter) table(record *ir.Value, word int) *ir.Value {
	return e.word(record, word, types.Metatype(e.s.witnesses))
}

// witnessTarget calls a requirement on a variable. One slot serves all of the requirement's own type arguments.
func (e *emitter) witnessTarget(call ir.Instance) target {
	variables := e.s.firstVariables(len(call.TypeArgs))
	return e.dispatch(ir.Instance{Func: call.Func, TypeArgs: variables}, call.TypeArgs, func(self *types.Type) (ir.Instance, bool) {
		typeArgs := slices.Concat([]*types.Type{self}, variables[1:])
		return ir.Instance{Func: call.Func, TypeArgs: typeArgs}, self.Kind == types.KindNominal && mayConform(self, call.Func.Requirement)
	})
}

// overrideTarget calls an overridable method on the dynamic class of the receiver, which has the given static type.
func (e *emitter) overrideTarget(method ir.Instance, receiver *ir.Value, static *types.Type) target {
	s, owner := e.s, method.Func.Params[0].Type.WithoutMetatype().Nominal
	s.openClass(owner)
	e, class := e.with(e.dynamicClass(receiver, static))
	variables := s.firstVariables(1 + len(method.TypeArgs))[1:]
	bound := slices.Concat([]*types.Type{class}, method.TypeArgs)
	return e.dispatch(ir.Instance{Func: method.Func, TypeArgs: variables}, bound, func(self *types.Type) (ir.Instance, bool) {
		if !self.IsClass() || self.Ancestor(owner) == nil {
			return ir.Instance{}, false
		}
		own := self.Ancestor(owner).Args
		return s.Module.Source.Override(method.Func, slices.Concat(own, variables[len(own):]), self), true
	})
}

// dynamicClass gives the run-time form of the class of an object or class metatype.
func (e *emitter) dynamicClass(v *ir.Value, static *types.Type) *ir.Value {
	descriptor := e.pointerIn(v)
	if !static.IsMetatype() {
		descriptor = e.word(descriptor, 0, e.s.place)
	}
	return e.runtime("_typeDescribed", descriptor)
}

// openingTarget opens a container that is dependent, or does so for a call whose other type arguments are.
func (e *emitter) openingTarget(call ir.Instance, receiver *types.Type) target {
	s := e.s
	b := binder{sharer: s}
	abstract := ir.Instance{Func: call.Func, TypeArgs: types.MapAll(call.TypeArgs, b.belowHead)}
	declared := receiver.MapConstraints(b.belowHead)
	key := specialize.SlotKey{Call: specialize.KeyOf(abstract.Func, append(slices.Clip(abstract.TypeArgs), declared)), Receiver: s.relax(receiver)}
	callee := s.Slot(key, func() *ir.Function {
		signature := specialize.DeclareOpening(abstract, declared, s.logicalTypes(abstract, len(b.bound)))
		signature.Params[0].Type = key.Receiver
		s.lowerSignature(signature, len(b.bound))
		return signature
	}, func(signature *ir.Function, t *types.Type) *ir.Function {
		return s.OpeningAdapter(signature, abstract, t)
	})
	return target{callee: callee, frame: e.frameFor(callee.Func, b.bound), abi: *s.abis[callee.Func]}
}

// OpeningAdapter implements specialize.Sharing. It is also every entry of a slot that takes a frame.
func (s *sharer) OpeningAdapter(signature *ir.Function, call ir.Instance, t *types.Type) *ir.Function {
	return s.DefineOpening(s.like(signature, ir.Title(signature.Name, t)), signature, t, func(static *specialize.Emitter, args []*ir.Value) {
		e, self := s.inFrame(static), t
		if t.IsStandIn() {
			e, self, args[0] = e.unmask(args[0])
		}
		var spare cleanup
		if wanted := call.Func.Params[0]; !e.isPlace(args[0]) {
			args[0] = e.AsSelf(args[0], signature.Params[0].Type, wanted)
		} else if wanted.Convention == ir.PassOwned {
			args[0], spare = e.copyToConsume(args[0], self)
		}
		callee := e.target(specialize.Opened(call, self))
		callee.temporaries = spare
		e.forward(callee, args)
	})
}
