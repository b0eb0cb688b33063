package lower

import (
	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// payloadPlace is the value inside an optional.
type payloadPlace struct {
	optional place
	onNil    func()
}

func (p *payloadPlace) read(f *function, wantsOwned bool) operand {
	optional := p.optional.read(f, wantsOwned)
	optional.Value = f.view(optional)
	f.requireCase(optional.Value, types.Some, p.onNil)
	return f.payload(optional, types.Some)
}

func (p *payloadPlace) modify(f *function) *ir.Value {
	address := p.optional.modify(f)
	f.requireCase(f.view(operand{Value: address}), types.Some, p.onNil)
	return f.Payload(ir.OpPayloadAddr, address, types.Some)
}

// bindOptional tests the optional before the operands to its right are evaluated, so a modifying access begins here.
func (f *function) bindOptional(e *typed.BindOptional, purpose intent, during node) place {
	fail := f.chain
	p := &payloadPlace{onNil: func() { f.leave(fail) }}
	if purpose == toModify {
		p.optional = f.place(e.Optional, purpose, during)
		return evaluatedPlace{Value: p.modify(f)}
	}
	p.optional = f.valuePlace(e, e.Optional, purpose, during)
	if purpose == toReadLater {
		return evaluatedPlace(p.read(f, false))
	}
	return p
}

func (f *function) inChain(fail *destination, lower func()) {
	outer := f.chain
	f.chain = fail
	f.inRegion(lower)
	f.chain = outer
}

func (f *function) optionalChain(e *typed.OptionalChain) *ir.Value {
	t := f.typeOf(e)
	fail, done := f.newDestination(), f.newDestination(t)
	f.inChain(fail, func() { f.leave(done, f.owned(e.Body)) })
	f.enter(fail)
	return f.join(done, f.Enum(t, types.None))[0]
}

func (f *function) trapOnNil(implicit bool) {
	if implicit {
		f.trap("Unexpectedly found nil while implicitly unwrapping an Optional value")
	} else {
		f.trap("Unexpectedly found nil while unwrapping an Optional value")
	}
}
