package codegen

import (
	"slices"

	"swc/codegen/llvm"
	"swc/ir"
	"swc/ir/types"
)

// method is a slot as the tables hold it.
type method struct {
	methodKey
	owner     any // the class or protocol in whose tables it is, or nil if it is in every descriptor
	index     int // among the owner's
	signature *signature
	entries   map[*types.Type]*ir.Function
}

type methodKey struct {
	slot        *ir.Slot
	existential *types.Type // that it opens; nil for a class's method
	inPlace     bool
}

// method finds or registers the target of a dynamic call.
func (p *program) method(call *ir.Inst) *method {
	slot, receiver := call.Callee.Slot, call.Args[0]
	key := methodKey{slot: slot}
	if call.Callee.Dispatch == ir.ViaExistential {
		key.existential, key.inPlace = receiver.Type, receiver.IsAddress()
	}
	if m := p.methods[key]; m != nil {
		return m
	}
	m := &method{methodKey: key, signature: declaredSignature(call.Callee.Func), entries: map[*types.Type]*ir.Function{}}
	for _, entry := range slot.Entries {
		m.entries[entry.Type] = entry.Func
	}
	if key.existential == nil {
		m.owner = slot.Receiver
	} else {
		if protocols := protocolsOf(key.existential); len(protocols) > 0 {
			m.owner = protocols[0]
		}
		if !key.inPlace {
			m.signature.params[0] = ir.Param{Type: contentsOf(key.existential)}
		}
	}
	m.index = len(p.methodLists[m.owner])
	p.methods[key], p.methodLists[m.owner] = m, append(p.methodLists[m.owner], m)
	return m
}

// signatureOf completes a method's signature, which takes a position if any of its implementations does.
func (p *program) signatureOf(m *method) *signature {
	if m.signature.prototype == nil {
		m.signature.position = slices.ContainsFunc(m.slot.Entries, func(e ir.Entry) bool { return p.positioned[e.Func] })
		p.lowerSignature(m.signature)
	}
	return m.signature
}

// implementations lists what t has for each method of an owner.
func (p *program) implementations(owner any, t *types.Type) (entries []llvm.Constant) {
	for _, m := range p.methodLists[owner] {
		entries = append(entries, p.implementation(m, t))
	}
	return entries
}

func (p *program) implementation(m *method, t *types.Type) llvm.Constant {
	fn, s := m.entries[t], p.signatureOf(m)
	if fn == nil {
		return llvm.Null
	}
	if f := p.function(fn); m.existential == nil && f.signature.position == s.position && f.signature.thrown == s.thrown {
		return f.Address
	}
	return p.adapter(helperKey{"witness " + fn.FullName(), nil, [2]any{m, fn}}, s, fn, func(b *builder, args []value) []value {
		if receiver := fn.Params[0].Type; m.inPlace {
			args[0] = value{b.unwrapPlace(m.existential, place{args[0][0], anywhere}, receiver).address}
			b.received.untyped = b.boxFor(m.existential, receiver) == nil
		} else if m.existential != nil {
			args[0] = b.unwrap(m.existential, args[0], receiver)
		}
		return args
	})
}

// lookUp finds the function that a dynamic call runs, and the receiver as that function takes it.
func (b *builder) lookUp(m *method, t *types.Type, receiver value, at place) (llvm.Value, value) {
	passed := receiver
	if m.inPlace {
		receiver = b.load(t, at)
	} else if m.existential != nil {
		passed = receiver[:len(b.partsOf(contentsOf(t)))]
	}
	if _, ok := m.owner.(*types.Protocol); ok {
		return b.tableEntry(b.firstWitnessTable(t, receiver), m.index), passed
	}
	first := firstMethodEntry
	if class, ok := m.owner.(*types.Type); ok {
		first = b.methodsEnd(class.Superclass())
	}
	return b.tableEntry(b.descriptorOf(t, receiver), first+m.index), passed
}
