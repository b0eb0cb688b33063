package llvm

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
)

// Vector is the type of count scalars that instructions work on side by side. Const repeats its bits in every lane.
func Vector(lane Type, count int) Type { return types.NewVector(uint64(count), lane) }

// laneOf is the type of a vector's lanes. A scalar is its own lane.
func laneOf(t Type) Type {
	if vector, ok := t.(*types.VectorType); ok {
		return vector.ElemType
	}
	return t
}

// truthOf is the type that comparing two values of a type gives.
func truthOf(t Type) Type {
	if vector, ok := t.(*types.VectorType); ok {
		return types.NewVector(vector.Len, I1)
	}
	return I1
}

func (c literal) repeated() string {
	lane, count := typed(literal{laneOf(c.typ), c.bits}), int(c.typ.(*types.VectorType).Len)
	return "<" + strings.Join(slices.Repeat([]string{lane}, count), ", ") + ">"
}

// Pack makes a vector of scalars.
func (b *Builder) Pack(lanes []Value) Value {
	var vector Value = Undef(Vector(lanes[0].Type(), len(lanes)))
	for i, lane := range lanes {
		vector = b.add(ir.NewInsertElement(vector, lane, Word(i)))
	}
	return vector
}

// Unpack is the inverse of Pack.
func (b *Builder) Unpack(vector Value) []Value {
	lanes := make([]Value, vector.Type().(*types.VectorType).Len)
	for i := range lanes {
		lanes[i] = b.add(ir.NewExtractElement(vector, Word(i)))
	}
	return lanes
}

// Mask widens each lane of a comparison's result to an integer with all bits alike.
func (b *Builder) Mask(truths Value, to Type) Value { return b.add(ir.NewSExt(truths, to)) }
