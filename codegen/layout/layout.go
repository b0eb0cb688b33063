// Package layout decides how values lie in memory and in registers. Sizes agree with swiftc's MemoryLayout.
package layout

import (
	"fmt"

	"swc/ir/types"
)

const (
	WordSize = 8
	// MaxAlign is the greatest alignment of any type.
	MaxAlign = 16
	// HeaderSize is the room for an object's descriptor and counts.
	HeaderSize = 2 * WordSize
	// BufferWords is the room for a value in an existential.
	BufferWords = 3
	// LeastAddress is below every object and descriptor, so smaller values of a reference can stand for enum cases.
	LeastAddress = 4096

	// A value with more pieces and more bytes than these stays in memory.
	maxPieces, maxSmallSize = 12, 32
	// Spare bits are looked for in this many bytes at the start of a value.
	maxSpareBytes = 128
)

// Scalar is a machine type.
type Scalar uint8

const (
	Bit Scalar = iota // a byte that holds 0 or 1
	I8
	I16
	I32
	I64
	F16
	F32
	F64
	F80
	Pointer
)

func (s Scalar) Size() int {
	return [...]int{Bit: 1, I8: 1, I16: 2, I32: 4, I64: 8, F16: 2, F32: 4, F64: 8, F80: 10, Pointer: 8}[s]
}

func (s Scalar) IsFloat() bool { return F16 <= s && s <= F80 }

// Integer is the integer scalar of 1, 2, 4 or 8 bytes.
func Integer(size int) Scalar { return [...]Scalar{1: I8, 2: I16, 4: I32, 8: I64}[size] }

// Piece is one scalar of a value. The pieces of a value are in order and do not overlap.
type Piece struct {
	Offset int
	Scalar Scalar
	// Referent is the class, box or existential, if the piece always points to a live object.
	Referent *types.Type
}

func (p Piece) End() int { return p.Offset + p.Scalar.Size() }

// Layout describes a type.
type Layout struct {
	Size, Align int
	// InMemory is set for a large value, which is handled by its address and has no Pieces.
	InMemory bool
	Pieces   []Piece
	Fields   []Field // of a struct or tuple
	Enum     *Enum

	niche niche
	spare []byte // for each byte, the bits that no value uses
}

// Field places a stored property or a tuple's element.
type Field struct {
	Type       *types.Type
	Offset     int
	First, End int // its range among the pieces of the whole
}

// Stride is the distance between the elements of an array.
func (l *Layout) Stride() int { return max(1, AlignUp(l.Size, l.Align)) }

// FitsBuffer reports whether an existential holds the value itself, not a box.
func (l *Layout) FitsBuffer() bool { return l.Size <= BufferWords*WordSize }

func AlignUp(n, align int) int { return (n + align - 1) &^ (align - 1) }

// Table computes layouts and remembers them. The zero Table is ready to use.
type Table struct {
	values  map[*types.Type]*Layout
	objects map[*types.Type]*Object
	inC     map[*types.Type]*Layout
	packed  map[*types.Type]int
}

func remember[T any](known *map[*types.Type]T, t *types.Type, compute func() T) T {
	answer, ok := (*known)[t]
	if !ok {
		if answer = compute(); *known == nil {
			*known = map[*types.Type]T{}
		}
		(*known)[t] = answer
	}
	return answer
}

// Of gives the layout of a value of a concrete type.
func (table *Table) Of(t *types.Type) *Layout {
	return remember(&table.values, t, func() *Layout { return table.compute(t) })
}

func (table *Table) compute(t *types.Type) *Layout {
	switch {
	case t.Primitive() != types.NotPrimitive:
		return primitive(t.Primitive())
	case t.Is(types.KnownCLayout):
		return table.cLayout(t.Elem())
	case t.Record() != nil:
		return table.imported(t, t.Record())
	case t.IsStruct() || t.Kind == types.KindTuple:
		return table.record(t, table.Of)
	case t.IsEnum():
		return table.enum(t)
	case t.IsClass() || t.Kind == types.KindBox || t.IsAnyError():
		return addresses(t, 1)
	case t.IsClassBound():
		return addresses(t, 1+len(t.Protocols))
	case t.Kind == types.KindExistential:
		word := primitive(types.UInt64)
		return concatenate([]*Layout{word, word, word, addresses(nil, 1+len(t.Protocols))})
	case t.Kind == types.KindExistentialMetatype:
		return addresses(nil, 1+len(t.Elem().Protocols))
	case t.HoldsDescriptor():
		return addresses(nil, 1)
	case t.Kind == types.KindMetatype: // its type says all there is to know
		return &Layout{Align: 1}
	case t.Kind == types.KindFunction:
		l := addresses(nil, 2)
		l.spare[0], l.spare[WordSize] = 0, 0 // code has any alignment
		return l
	case t.Kind == types.KindUnowned:
		l := *table.Of(t.Elem())
		l.Pieces, l.Enum = nullable(l.Pieces), nil
		return &l
	case t.Kind == types.KindWeak:
		return weak(table.Of(t.Elem()).Size / WordSize)
	}
	panic(fmt.Sprintf("%v has no layout", t))
}

func primitive(p types.Primitive) *Layout {
	if p == types.Float80 {
		return &Layout{Size: 16, Align: MaxAlign, Pieces: []Piece{{Scalar: F80}}}
	}
	size := max(1, p.Bits()/8)
	l := &Layout{Size: size, Align: size, Pieces: []Piece{{Scalar: Integer(size)}}}
	switch p {
	case types.Float16:
		l.Pieces[0].Scalar = F16
	case types.Float32:
		l.Pieces[0].Scalar = F32
	case types.Float64:
		l.Pieces[0].Scalar = F64
	case types.Pointer:
		l.Pieces[0].Scalar, l.niche = Pointer, niche{wholeBytes(0, size), 0, 1}
	case types.Bool:
		l.Pieces[0].Scalar, l.niche, l.spare = Bit, niche{wholeBytes(0, size), 2, 254}, []byte{0xFE}
	}
	return l
}

// addresses lays out aligned pointers, of which the first may be a reference.
func addresses(referent *types.Type, count int) *Layout {
	l := &Layout{Size: count * WordSize, Align: WordSize, niche: niche{wholeBytes(0, WordSize), 0, LeastAddress}}
	for i := range count {
		l.Pieces = append(l.Pieces, Piece{Offset: i * WordSize, Scalar: Pointer})
		l.spare = append(l.spare, 0x07, 0, 0, 0, 0, 0, 0, 0xFF)
	}
	l.Pieces[0].Referent = referent
	return l
}

// weak lays out a weak reference and its witness tables, which are null if it was given nil.
func weak(words int) *Layout {
	l := addresses(nil, words)
	l.niche, l.spare = niche{}, nil
	if words > 1 {
		l.niche = niche{wholeBytes(WordSize, WordSize), 1, LeastAddress - 1}
	}
	return l
}

func nullable(pieces []Piece) []Piece {
	copied := make([]Piece, len(pieces))
	for i, p := range pieces {
		copied[i] = Piece{Offset: p.Offset, Scalar: p.Scalar}
	}
	return copied
}

func (table *Table) record(t *types.Type, layOut func(*types.Type) *Layout) *Layout {
	parts := make([]*Layout, t.NumFields())
	for i := range parts {
		parts[i] = layOut(t.FieldType(i))
	}
	l := concatenate(parts)
	l.chooseHome()
	for i := range l.Fields {
		l.Fields[i].Type = t.FieldType(i)
	}
	return l
}

// concatenate places each part right after the size of the one before, so it may lie in that one's tail padding.
func concatenate(parts []*Layout) *Layout {
	l := &Layout{Align: 1}
	for _, part := range parts {
		offset := AlignUp(l.Size, part.Align)
		l.Fields = append(l.Fields, Field{Offset: offset, First: len(l.Pieces), End: len(l.Pieces) + len(part.Pieces)})
		for _, p := range part.Pieces {
			p.Offset += offset
			l.Pieces = append(l.Pieces, p)
		}
		if part.niche.count > l.niche.count {
			l.niche = part.niche
			l.niche.Offset += offset
		}
		for i := l.Size; i < min(offset+part.Size, maxSpareBytes); i++ {
			l.spare = append(l.spare, part.spareAt(i-offset))
		}
		l.Size, l.Align, l.InMemory = offset+part.Size, max(l.Align, part.Align), l.InMemory || part.InMemory
	}
	return l
}

// spareAt gives the unused bits of a byte, which may lie outside the value.
func (l *Layout) spareAt(offset int) byte {
	switch {
	case offset < 0 || offset >= l.Size:
		return 0xFF
	case offset < len(l.spare):
		return l.spare[offset]
	}
	return 0
}

func (l *Layout) chooseHome() {
	if l.InMemory || len(l.Pieces) > maxPieces && l.Size > maxSmallSize {
		l.InMemory, l.Pieces = true, nil
	}
}
