package llvm

import (
	"fmt"
	"math/big"
)

// extended is a constant of F80, whose significand includes the leading bit.
type extended struct{ signAndExponent, significand uint64 }

func (extended) IsConstant() {}
func (extended) Type() Type  { return F80 }
func (c extended) Ident() string {
	return fmt.Sprintf("0xK%04X%016X", c.signAndExponent, c.significand)
}
func (c extended) String() string { return typed(c) }

// Nearest rounds a number to F16 or F80.
func Nearest(t Type, x *big.Float) Constant {
	if t == F80 {
		return extended(round(x, 15, 63))
	}
	half := round(x, 5, 10)
	return Const(t, half.signAndExponent<<10|half.significand&(1<<10-1))
}

// round gives the fields of a binary format, ties going to even.
func round(x *big.Float, exponentBits, fractionBits int) (fields struct{ signAndExponent, significand uint64 }) {
	bias := 1<<(exponentBits-1) - 1
	exponent := max(x.MantExp(nil)-1, 1-bias)
	// Added to a power of two with just the room for it, the number loses exactly the bits that do not fit.
	anchor := new(big.Float).SetMantExp(big.NewFloat(1), fractionBits+1)
	scaled := new(big.Float).SetMantExp(new(big.Float).Abs(x), fractionBits-exponent)
	sum := new(big.Float).SetPrec(uint(fractionBits+2)).Add(anchor, scaled)
	significand, _ := sum.Sub(sum, anchor).Int(nil)
	if significand != nil && significand.BitLen() > fractionBits+1 {
		significand, exponent = significand.Rsh(significand, 1), exponent+1
	}
	switch {
	case x.IsInf() || exponent > bias:
		fields.signAndExponent, fields.significand = uint64(2*bias+1), 1<<fractionBits
	case significand.BitLen() > fractionBits:
		fields.signAndExponent, fields.significand = uint64(exponent+bias), significand.Uint64()
	default:
		fields.significand = significand.Uint64()
	}
	if x.Signbit() {
		fields.signAndExponent |= 1 << exponentBits
	}
	return fields
}
