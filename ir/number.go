package ir

import (
	"math"
	"math/big"

	"swc/ir/types"
)

// literalPrecision is wide enough that rounding to it first does not disturb the rounding to a machine float.
const literalPrecision = 2048

// NumberConstant gives the instruction for a number literal of a primitive type: OpInt or OpFloat with these bits, or
// OpLiteral for a float that the passes do no arithmetic on. It reports false if an integer type cannot hold the number.
func NumberConstant(literal string, p types.Primitive) (op Op, bits uint64, fits bool) {
	if p.IsFloat() {
		switch exact := ExactFloat(literal); {
		case exact == nil:
			return OpFloat, 0, false
		case p == types.Float32:
			narrow, _ := exact.Float32()
			return OpFloat, math.Float64bits(float64(narrow)), true
		case p == types.Float64:
			value, _ := exact.Float64()
			return OpFloat, math.Float64bits(value), true
		}
		return OpLiteral, 0, true
	}
	exact, ok := new(big.Int).SetString(literal, 0)
	switch {
	case ok && p.IsSigned() && exact.IsInt64():
		bits = uint64(exact.Int64())
	case ok && !p.IsSigned() && exact.IsUint64():
		bits = exact.Uint64()
	default:
		return OpInt, 0, false
	}
	return OpInt, p.Wrap(bits), p.Wrap(bits) == bits
}

// NumberInst is the instruction that NumberConstant describes.
func NumberInst(literal string, p types.Primitive) (in *Inst, fits bool) {
	in = &Inst{}
	if in.Op, in.Bits, fits = NumberConstant(literal, p); in.Op == OpLiteral {
		in.Text = literal
	}
	return in, fits
}

// ExactFloat reads a number literal, or returns nil.
func ExactFloat(literal string) *big.Float {
	exact, _, _ := big.ParseFloat(literal, 0, literalPrecision, big.ToNearestEven)
	return exact
}
