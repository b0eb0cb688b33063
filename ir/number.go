package ir

import (
	"math"
	"math/big"

	"swc/ir/types"
)

// literalPrecision is wide enough that rounding to it first does not disturb the rounding to a machine float.
const literalPrecision = 2048

// NumberConstant gives the instruction, OpInt or OpFloat, for a number literal of a primitive type.
// It reports false if an integer type cannot hold the number.
func NumberConstant(literal string, p types.Primitive) (op Op, bits uint64, fits bool) {
	if p.IsFloat() {
		exact, _, err := big.ParseFloat(literal, 0, literalPrecision, big.ToNearestEven)
		if err != nil {
			return OpFloat, 0, false
		}
		value, _ := exact.Float64()
		if p == types.Float32 {
			narrow, _ := exact.Float32()
			value = float64(narrow)
		}
		return OpFloat, math.Float64bits(value), true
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
