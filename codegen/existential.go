package codegen

import (
	"slices"

	"swc/codegen/layout"
	"swc/codegen/llvm"
	"swc/ir/types"
)

// container is one of the forms that an existential takes. All but errorContainer end with a witness table for each protocol.
type container uint8

const (
	opaqueContainer   container = iota // a buffer of three words, which holds the value or its box, and a descriptor
	objectContainer                    // a reference
	metatypeContainer                  // a descriptor
	errorContainer                     // a box of a descriptor, a witness table and the value
)

const (
	descriptorWord = layout.BufferWords

	errorDescriptorWord, errorTableWord, errorValueField = 0, 1, 2
)

var bufferType = types.Tuple(slices.Repeat([]*types.Type{rawWord}, layout.BufferWords), nil)

func containerOf(existential *types.Type) container {
	switch {
	case existential.Kind == types.KindExistentialMetatype:
		return metatypeContainer
	case existential.IsAnyError():
		return errorContainer
	case existential.IsClassBound():
		return objectContainer
	}
	return opaqueContainer
}

func protocolsOf(existential *types.Type) []*types.Protocol {
	return existential.WithoutMetatype().Protocols
}

// contentsOf is the type of a container's first words, which are enough to reach the value.
func contentsOf(existential *types.Type) *types.Type {
	if containerOf(existential) == opaqueContainer {
		return bufferType
	}
	return rawPointer
}

func errorBox(t *types.Type) *types.Type {
	return types.Box(types.Tuple([]*types.Type{rawPointer, rawPointer, t}, nil))
}

func (b *builder) errorBoxWord(box llvm.Value, index int) llvm.Value {
	return b.load(rawPointer, place{b.Offset(box, layout.HeaderSize+index*word), anywhere})[0]
}

// boxFor is the type of the box in which an existential keeps a t, or nil if it needs none.
func (p *program) boxFor(existential, t *types.Type) *types.Type {
	switch c := containerOf(existential); {
	case c == errorContainer:
		return errorBox(t)
	case c == opaqueContainer && !p.layouts.Of(t).FitsBuffer():
		return types.Box(t)
	}
	return nil
}

func (b *builder) boxedValue(existential, boxType *types.Type, box llvm.Value) place {
	contents := b.objectField(boxType, box, 0)
	if existential.IsAnyError() {
		return b.within(contents, b.layouts.Of(boxType.Elem()).Fields[errorValueField].Offset)
	}
	return contents
}

func (b *builder) newBox(boxType *types.Type, contents value, onStack bool) llvm.Value {
	box := b.newObject(boxType, onStack)
	b.store(boxType.Elem(), contents, b.objectField(boxType, box, 0))
	return box
}

func (b *builder) erase(t *types.Type, v value, existential *types.Type, onStack bool) (erased value) {
	switch containerOf(existential) {
	case errorContainer:
		box := b.newObject(errorBox(t), onStack)
		fields := []value{{b.descriptor(t)}, {b.witnessTable(t, existential.Protocols[0])}, v}
		b.storeFields(errorBox(t).Elem(), fields, b.objectField(errorBox(t), box, 0))
		return value{box}
	case metatypeContainer:
		erased, t = value{b.descriptorOf(t, v)}, t.Elem()
	case objectContainer:
		erased = value{v[0]}
	case opaqueContainer:
		held := t
		if boxType := b.boxFor(existential, t); boxType != nil {
			held, v = boxType, value{b.newBox(boxType, v, onStack)}
		}
		erased = append(b.reinterpret(v, held, bufferType), b.descriptor(t))
	}
	for _, protocol := range protocolsOf(existential) {
		erased = append(erased, b.witnessTable(t, protocol))
	}
	return erased
}

// unwrap borrows the t inside an existential, of which it needs only the contents.
func (b *builder) unwrap(existential *types.Type, v value, t *types.Type) value {
	if boxType := b.boxFor(existential, t); boxType != nil {
		return b.view(t, b.boxedValue(existential, boxType, b.Reinterpret(v[0], llvm.Ptr)))
	}
	return b.reinterpret(v, contentsOf(existential), t)
}

// unwrapPlace finds the t inside an existential in memory, after copying its box if that is shared.
func (b *builder) unwrapPlace(existential *types.Type, at place, t *types.Type) place {
	boxType := b.boxFor(existential, t)
	if boxType == nil && containerOf(existential) == opaqueContainer {
		return place{at.address, behindPointer} // the buffer is also read and written as words
	} else if boxType == nil {
		return at
	}
	box := b.outline("make unique", boxType, llvm.Ptr, value{at.address}, func(b *builder, args []llvm.Value) {
		slot := place{args[0], behindPointer}
		shared := b.load(boxType, slot)
		b.If(b.isUnique(shared[0]), func() { b.Return(shared[0]) })
		contents := b.view(boxType.Elem(), b.objectField(boxType, shared[0], 0))
		b.adjust(boxType.Elem(), contents, up)
		fresh := b.newBox(boxType, contents, false)
		b.store(boxType, value{fresh}, slot)
		b.adjust(boxType, shared, down)
		b.Return(fresh)
	})
	return b.boxedValue(existential, boxType, box)
}

var valueWitnessPrototype = llvm.Plain(llvm.Swift, llvm.Void, slices.Repeat([]llvm.Type{llvm.I64}, layout.BufferWords)...)

// valueWitness adjusts the counts of a buffer that holds a t. It is null if there are none.
func (p *program) valueWitness(t *types.Type, direction adjustment) llvm.Constant {
	if p.boxFor(types.Any, t) != nil {
		t = types.AnyObject // one function for all boxes keeps the call predictable
	}
	if t.IsTrivial() {
		return llvm.Null
	}
	key := helperKey{name: direction.String() + " buffer", subject: t}
	return p.helper(key, valueWitnessPrototype, func(b *builder, buffer []llvm.Value) {
		b.adjust(t, b.reinterpret(buffer, bufferType, t), direction)
		b.Return()
	}).Address
}

func (b *builder) adjustBuffer(v value, direction adjustment) {
	entry := destroyBufferEntry
	if direction == up {
		entry = copyBufferEntry
	}
	witness := b.tableEntry(v[descriptorWord], entry)
	b.If(b.Compare(llvm.NotEqual, witness, llvm.Null), func() { b.CallAddress(witness, valueWitnessPrototype, v[:descriptorWord]) })
}

// dynamicType is the descriptor that type(of:) gives, which for an object in an existential is its dynamic class.
func (b *builder) dynamicType(t *types.Type, v value) llvm.Value {
	if t.IsMetatype() {
		return b.descriptor(t)
	}
	descriptor := b.descriptorOf(t, v)
	if t.Kind != types.KindExistential || containerOf(t) != opaqueContainer {
		return descriptor
	}
	return b.outline("type of", types.Any, llvm.Ptr, value{descriptor, v[0]}, func(b *builder, args []llvm.Value) {
		b.If(b.Compare(llvm.Equal, b.numberEntry(args[0], classNumberEntry), llvm.Word(0)), func() { b.Return(args[0]) })
		b.Return(b.descriptorOfObject(b.Reinterpret(args[1], llvm.Ptr)))
	})
}

// firstWitnessTable is the table in which the methods of an existential with protocols are.
func (b *builder) firstWitnessTable(existential *types.Type, v value) llvm.Value {
	if existential.IsAnyError() {
		return b.errorBoxWord(v[0], errorTableWord)
	}
	return v[len(v)-len(protocolsOf(existential))]
}
