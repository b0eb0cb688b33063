package codegen

import (
	"slices"

	"swc/codegen/layout"
	"swc/codegen/llvm"
	"swc/ir/types"
)

// makeEnum builds a case from its payload, which is nil if it has none.
func (b *builder) makeEnum(t *types.Type, index int, payload value) value {
	l := b.layouts.Of(t)
	e, payloadType := l.Enum, l.Enum.Payloads[index]
	if b.Sanitize && e.Packed && e.Tag.Offset%word != 0 && payloadType != nil {
		b.excuseFromLeakCheck(payloadType, payload, e.Tag)
	}
	if l.InMemory {
		whole := place{b.temporary(t).address, behindPointer}
		if payloadType != nil {
			b.store(payloadType, payload, whole)
		}
		if index != e.Untagged {
			b.replaceTag(l, whole, e.TagOf(index), payloadType != nil)
		}
		return value{whole.address}
	}
	var pieces []layout.Piece
	if payloadType != nil {
		pieces = b.layouts.Of(payloadType).Pieces
	}
	v := b.repack(payload, pieces, l.Pieces)
	if index != e.Untagged {
		i, shift := tagPiece(l)
		bits := b.Bits(v[i])
		v[i] = b.Reinterpret(b.Or(bits, llvm.Const(bits.Type(), e.TagOf(index)<<shift)), v[i].Type())
	}
	return v
}

// plainCase builds a case of an enum without payloads, whose tag is the index.
func (b *builder) plainCase(t *types.Type, index llvm.Value) (v value) {
	for _, piece := range b.layouts.Of(t).Pieces {
		v = append(v, b.Reinterpret(index, scalarTypes[piece.Scalar]))
	}
	return v
}

// excuseFromLeakCheck covers for a tag in the top byte of a reference, which LeakSanitizer would not follow.
func (b *builder) excuseFromLeakCheck(t *types.Type, payload value, tag layout.BitField) {
	l, reference := b.layouts.Of(t), layout.Piece{Offset: tag.Offset &^ (word - 1), Scalar: layout.Pointer}
	switch {
	case t.IsTrivial() || reference.End() > l.Size:
	case l.InMemory:
		b.callRuntime("__lsan_ignore_object", llvm.Void, b.loadPiece(reference, place{payload[0], behindPointer}, l.Align))
	default:
		b.callRuntime("__lsan_ignore_object", llvm.Void, b.repack(payload, l.Pieces, []layout.Piece{reference})[0])
	}
}

// tagPiece finds the piece that the tag lies in, and the tag's first bit in it.
func tagPiece(l *layout.Layout) (index, shift int) {
	tag := l.Enum.Tag
	index = slices.IndexFunc(l.Pieces, func(p layout.Piece) bool { return p.End() > tag.Offset })
	return index, 8*(tag.Offset-l.Pieces[index].Offset) + tag.Shift
}

// replaceTag writes the tag of an enum in memory, around the bits of its payload if it has one.
func (b *builder) replaceTag(l *layout.Layout, whole place, tag uint64, hasPayload bool) {
	field := l.Enum.Tag
	piece := field.Piece()
	bits := llvm.Value(llvm.Const(scalarTypes[piece.Scalar], tag<<field.Shift))
	if hasPayload && !field.IsWhole() {
		bits = b.Or(b.And(b.loadPiece(piece, whole, l.Align), llvm.Const(bits.Type(), ^field.Mask())), bits)
	}
	b.storePiece(bits, piece, whole, l.Align)
}

// tag reads an enum's tag, as an integer or as the pointer whose small values serve as one.
func (b *builder) tag(l *layout.Layout, v value) llvm.Value {
	field := l.Enum.Tag
	var bits llvm.Value
	shift := field.Shift
	if l.InMemory {
		bits = b.loadPiece(field.Piece(), place{v[0], behindPointer}, l.Align)
	} else {
		var i int
		i, shift = tagPiece(l)
		bits = v[i]
	}
	if field.Bits == llvm.Width(bits.Type()) {
		return bits
	}
	bits = b.Bits(bits)
	return b.And(b.ShiftRight(bits, llvm.Const(bits.Type(), uint64(shift)), false), llvm.Const(bits.Type(), 1<<field.Bits-1))
}

// withoutTag clears a packed tag, which leaves the bits of the payload.
func (b *builder) withoutTag(t *types.Type, v value) value {
	l := b.layouts.Of(t)
	if !l.Enum.Packed {
		return v
	}
	if l.InMemory {
		v = b.detach(t, v)
		b.replaceTag(l, place{v[0], behindPointer}, 0, true)
		return v
	}
	i, shift := tagPiece(l)
	v = slices.Clone(v)
	v[i] = b.And(v[i], llvm.Const(v[i].Type(), ^((1<<l.Enum.Tag.Bits-1)<<shift)))
	return v
}

// payload is what an enum that holds the given case holds.
func (b *builder) payload(t *types.Type, v value, index int) value {
	l := b.layouts.Of(t)
	payloadType := l.Enum.Payloads[index]
	if v = b.withoutTag(t, v); l.InMemory {
		return b.view(payloadType, inMemory(v))
	}
	return b.repack(v, l.Pieces, b.layouts.Of(payloadType).Pieces)
}

// switchEnum goes to the target at the index of the enum's case. A nil target means otherwise, which may itself be
// nil if there is no such target.
func (b *builder) switchEnum(t *types.Type, v value, targets []*llvm.Block, otherwise *llvm.Block) {
	l := b.layouts.Of(t)
	e := l.Enum
	fallback := otherwise
	if e.Untagged != layout.NoCase && targets[e.Untagged] != nil {
		fallback = targets[e.Untagged]
	} else if len(targets) == 2 && otherwise == nil {
		fallback = targets[1]
	}
	var cases []llvm.Case
	for i, target := range targets {
		if target == nil {
			target = otherwise
		}
		if target != fallback && target != nil {
			cases = append(cases, llvm.Case{Value: e.TagOf(i), Target: target})
		}
	}
	if fallback == nil {
		from := b.Block
		fallback = b.NewBlock()
		b.Block = fallback
		b.Unreachable()
		b.Block = from
	}
	if len(cases) == 0 || e.Tag.Bits == 0 {
		b.Jump(fallback)
		return
	}
	b.Switch(b.tag(l, v), cases, fallback)
}

// caseIndex is the position of an enum's case among the declared ones.
func (b *builder) caseIndex(t *types.Type, v value) llvm.Value {
	l := b.layouts.Of(t)
	e := l.Enum
	if e.Tag.Bits == 0 {
		return llvm.Word(0)
	}
	index := b.Reinterpret(b.tag(l, v), llvm.I64)
	if e.Untagged == layout.NoCase {
		return index
	}
	index = b.Subtract(index, llvm.Const(llvm.I64, e.FirstTag))
	tagged, skips := b.Compare(llvm.Below, index, llvm.Word(len(e.Payloads)-1)), b.Compare(llvm.AboveOrEqual, index, llvm.Word(e.Untagged))
	return b.Select(tagged, b.Add(index, b.Reinterpret(skips, llvm.I64)), llvm.Word(e.Untagged))
}
