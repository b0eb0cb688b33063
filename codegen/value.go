package codegen

import (
	"swc/codegen/layout"
	"swc/codegen/llvm"
	"swc/ir/types"
)

// value is a value's pieces, or, if its layout is InMemory, the address of memory that stays as it is while the
// value is in use.
type value []llvm.Value

// place is where a value lies.
type place struct {
	address llvm.Value
	region  region
}

func (b *builder) within(p place, offset int) place {
	return place{b.Offset(p.address, offset), p.region}
}

var scalarTypes = [...]llvm.Type{
	layout.Bit: llvm.I1, layout.I8: llvm.I8, layout.I16: llvm.I16, layout.I32: llvm.I32, layout.I64: llvm.I64,
	layout.F16: llvm.F16, layout.F32: llvm.F32, layout.F64: llvm.F64, layout.F80: llvm.F80, layout.Pointer: llvm.Ptr,
}

// partsOf lists the LLVM types that a value is made of.
func (p *program) partsOf(t *types.Type) []llvm.Type {
	l := p.layouts.Of(t)
	if l.InMemory {
		return []llvm.Type{llvm.Ptr}
	}
	parts := make([]llvm.Type, len(l.Pieces))
	for i, piece := range l.Pieces {
		parts[i] = scalarTypes[piece.Scalar]
	}
	return parts
}

func undefined(parts []llvm.Type) value {
	v := make(value, len(parts))
	for i, t := range parts {
		v[i] = llvm.Undef(t)
	}
	return v
}

// undefinedValue stands in on a path that never looks at it, but that may still move it around.
func (b *builder) undefinedValue(t *types.Type) value {
	if b.layouts.Of(t).InMemory {
		return value{b.temporary(t).address}
	}
	return undefined(b.partsOf(t))
}

func (b *builder) zeroed(t *types.Type) value {
	l := b.layouts.Of(t)
	if !l.InMemory {
		return b.repack(nil, nil, l.Pieces)
	}
	whole := b.temporary(t).address
	b.Fill(whole, llvm.Const(llvm.I8, 0), llvm.Word(l.Size))
	return value{whole}
}

// reserve finds room that lasts as long as the function runs, across a yield too.
func (b *builder) reserve(size, align int) llvm.Value {
	if b.frame != nil {
		return b.Offset(b.received.frame, b.frame.reserve(size, align))
	}
	return b.Slot(llvm.Word(size), align)
}

func (b *builder) temporary(t *types.Type) place {
	l := b.layouts.Of(t)
	return place{b.reserve(l.Size, l.Align), inStack}
}

// alignmentAt is what is known of an address at some offset from an aligned one.
func alignmentAt(align, offset int) int {
	both := align | offset
	return both & -both
}

func (b *builder) loadPiece(piece layout.Piece, from place, align int) llvm.Value {
	address, tag := b.Offset(from.address, piece.Offset), b.aliasTag(from.region, piece.Scalar)
	align = alignmentAt(align, piece.Offset)
	switch {
	case piece.Scalar == layout.Bit:
		zeroOrOne := b.fact("range", llvm.Const(llvm.I8, 0), llvm.Const(llvm.I8, 2))
		return b.Reinterpret(b.Load(llvm.I8, address, align, tag, zeroOrOne), llvm.I1)
	case piece.Referent != nil:
		extent := b.fact("dereferenceable", llvm.Word(b.extent(piece.Referent)))
		return b.Load(llvm.Ptr, address, align, tag, b.fact("nonnull"), extent, b.fact("align", llvm.Word(word)))
	}
	return b.Load(scalarTypes[piece.Scalar], address, align, tag)
}

func (b *builder) storePiece(v llvm.Value, piece layout.Piece, to place, align int) {
	if piece.Scalar == layout.Bit {
		v = b.Reinterpret(v, llvm.I8)
	}
	b.Store(v, b.Offset(to.address, piece.Offset), alignmentAt(align, piece.Offset), b.aliasTag(to.region, piece.Scalar))
}

// extent is how many bytes can be read behind a reference.
func (p *program) extent(referent *types.Type) int {
	if referent.Kind == types.KindExistential {
		return layout.HeaderSize
	}
	return p.layouts.Object(referent).Size
}

// view is the value at a place, and holds only until that memory changes.
func (b *builder) view(t *types.Type, from place) value {
	if b.layouts.Of(t).InMemory {
		return value{from.address}
	}
	return b.load(t, from)
}

// load reads the bits of a value, and changes no count.
func (b *builder) load(t *types.Type, from place) value {
	return b.loadAligned(t, from, b.layouts.Of(t).Align)
}

func (b *builder) loadAligned(t *types.Type, from place, align int) value {
	l := b.layouts.Of(t)
	if l.InMemory {
		copied := b.temporary(t).address
		b.Copy(copied, from.address, l.Size, align)
		return value{copied}
	}
	v := make(value, len(l.Pieces))
	for i, piece := range l.Pieces {
		v[i] = b.loadPiece(piece, from, align)
	}
	return v
}

func (b *builder) store(t *types.Type, v value, to place) {
	b.storeAligned(t, v, to, b.layouts.Of(t).Align)
}

func (b *builder) storeAligned(t *types.Type, v value, to place, align int) {
	l := b.layouts.Of(t)
	if l.InMemory {
		b.Copy(to.address, v[0], l.Size, align)
	}
	for i, piece := range l.Pieces {
		b.storePiece(v[i], piece, to, align)
	}
}

// detach gives a value memory of its own, if it lies in memory.
func (b *builder) detach(t *types.Type, v value) value {
	if b.layouts.Of(t).InMemory {
		return b.load(t, inMemory(v))
	}
	return v
}

// inMemory is the place of a large value.
func inMemory(v value) place { return place{v[0], anywhere} }

// part finishes the projection of a t out of a whole, which may be a view of memory that changes later.
func (b *builder) part(whole, t *types.Type, v value) value {
	if t.IsTrivial() && !whole.IsTrivial() {
		return b.detach(t, v)
	}
	return v
}

func (b *builder) field(t *types.Type, v value, index int) value {
	l := b.layouts.Of(t)
	field := l.Fields[index]
	if l.InMemory && t.Record() != nil && b.layouts.IsMisaligned(t, index) {
		return b.loadAligned(field.Type, b.within(inMemory(v), field.Offset), 1)
	}
	if l.InMemory {
		return b.view(field.Type, b.within(inMemory(v), field.Offset))
	}
	return v[field.First:field.End:field.End]
}

func (b *builder) aggregate(t *types.Type, fields []value) (v value) {
	l := b.layouts.Of(t)
	if l.InMemory {
		whole := b.temporary(t)
		b.storeFields(t, fields, whole)
		return value{whole.address}
	}
	for _, field := range fields {
		v = append(v, field...)
	}
	return v
}

func (b *builder) storeFields(t *types.Type, fields []value, to place) {
	l := b.layouts.Of(t)
	for i, field := range l.Fields {
		align := min(b.layouts.Of(field.Type).Align, alignmentAt(l.Align, field.Offset))
		b.storeAligned(field.Type, fields[i], b.within(to, field.Offset), align)
	}
}

// repack gives the pieces that would be loaded from zeroed memory after storing v there as other pieces.
func (b *builder) repack(v value, from, to []layout.Piece) value {
	packed := make(value, len(to))
	for i, target := range to {
		targetType, wide := scalarTypes[target.Scalar], llvm.Integer(8*target.Scalar.Size())
		packed[i] = llvm.Const(wide, 0)
		for j, source := range from {
			if source.Offset == target.Offset && source.End() >= target.End() {
				packed[i] = v[j]
			} else if source.Offset < target.End() && target.Offset < source.End() {
				bits := b.Bits(v[j])
				bits = b.ShiftRight(bits, bytesAsShift(bits.Type(), target.Offset-source.Offset), false)
				bits = b.ShiftLeft(b.Reinterpret(bits, wide), bytesAsShift(wide, source.Offset-target.Offset))
				packed[i] = b.Or(packed[i], bits)
			}
		}
		packed[i] = b.Reinterpret(packed[i], targetType)
	}
	return packed
}

func bytesAsShift(t llvm.Type, bytes int) llvm.Constant {
	return llvm.Const(t, uint64(8*max(0, bytes)))
}

// reinterpret gives the bits of a value another type, and changes no count.
func (b *builder) reinterpret(v value, from, to *types.Type) value {
	source, target := b.layouts.Of(from), b.layouts.Of(to)
	if !source.InMemory && !target.InMemory {
		return b.repack(v, source.Pieces, target.Pieces)
	}
	scratch := place{b.reserve(max(source.Size, target.Size), word), behindPointer}
	b.store(from, v, scratch)
	return b.view(to, scratch)
}
