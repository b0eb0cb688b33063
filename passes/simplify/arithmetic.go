package simplify

import (
	"math"
	"math/big"
	"math/bits"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// foldBuiltin returns a simpler value that equals the builtin's result, or nil. What would trap is left to do so.
func (s *folder) foldBuiltin(in *ir.Inst) *ir.Value {
	result, first, last := in.Result().Type, in.Args[0], in.Args[len(in.Args)-1]
	from, to := first.Type.Primitive(), result.Primitive()
	var folded uint64
	var ok bool
	switch {
	case len(in.Args) > 2 || to == types.NotPrimitive || to == types.Pointer:
	case first.DefinedBy(ir.OpInt) && last.DefinedBy(ir.OpInt):
		folded, ok = foldIntegers(in.Builtin, from, to, first.Def.Bits, last.Def.Bits)
	case first.DefinedBy(ir.OpFloat) && last.DefinedBy(ir.OpFloat):
		folded, ok = foldFloats(in.Builtin, to, math.Float64frombits(first.Def.Bits), math.Float64frombits(last.Def.Bits))
	}
	switch {
	case !ok:
		return s.applyIdentity(in, first, last)
	case to.IsFloat():
		return s.constant(ir.OpFloat, result, folded)
	}
	return s.constant(ir.OpInt, result, to.Wrap(folded))
}

func bit(condition bool) uint64 {
	if condition {
		return 1
	}
	return 0
}

// foldIntegers works on constants in their canonical form. A unary operation gets its operand twice.
func foldIntegers(op ir.Builtin, p, to types.Primitive, a, b uint64) (uint64, bool) {
	shift, unsigned := b%uint64(p.Bits()), a&(math.MaxUint64>>(64-p.Bits()))
	switch op {
	case ir.BuiltinAdd, ir.BuiltinSubtract, ir.BuiltinMultiply, ir.BuiltinDivide, ir.BuiltinRemainder,
		ir.BuiltinWrappingAdd, ir.BuiltinWrappingSubtract, ir.BuiltinWrappingMultiply,
		ir.BuiltinAddOverflows, ir.BuiltinSubtractOverflows, ir.BuiltinMultiplyOverflows:
		return foldArithmetic(op, p, a, b)
	case ir.BuiltinEqual:
		return bit(a == b), true
	case ir.BuiltinLess:
		return bit(isLess(p, a, b)), true
	case ir.BuiltinLessEqual:
		return bit(!isLess(p, b, a)), true
	case ir.BuiltinAnd:
		return a & b, true
	case ir.BuiltinOr:
		return a | b, true
	case ir.BuiltinXor:
		return a ^ b, true
	case ir.BuiltinNot:
		return ^a, true
	case ir.BuiltinUnlikely:
		return a, true
	case ir.BuiltinShiftLeft:
		return a << shift, true
	case ir.BuiltinShiftRight:
		if p.IsSigned() {
			return uint64(int64(a) >> shift), true
		}
		return a >> shift, true
	case ir.BuiltinCountOnes:
		return uint64(bits.OnesCount64(unsigned)), true
	case ir.BuiltinLeadingZeros:
		return uint64(p.Bits() - bits.Len64(unsigned)), true
	case ir.BuiltinTrailingZeros:
		return uint64(min(bits.TrailingZeros64(a), p.Bits())), true
	case ir.BuiltinConvert:
		return convertInteger(p, to, a)
	}
	return 0, false
}

func isLess(p types.Primitive, a, b uint64) bool {
	if p.IsSigned() {
		return int64(a) < int64(b)
	}
	return a < b
}

func exactly(p types.Primitive, a uint64) *big.Int {
	if p.IsSigned() {
		return big.NewInt(int64(a))
	}
	return new(big.Int).SetUint64(a)
}

func foldArithmetic(op ir.Builtin, p types.Primitive, a, b uint64) (uint64, bool) {
	x, y := exactly(p, a), exactly(p, b)
	switch op {
	case ir.BuiltinWrappingAdd:
		return a + b, true
	case ir.BuiltinWrappingSubtract:
		return a - b, true
	case ir.BuiltinWrappingMultiply:
		return a * b, true
	case ir.BuiltinAdd, ir.BuiltinAddOverflows:
		x.Add(x, y)
	case ir.BuiltinSubtract, ir.BuiltinSubtractOverflows:
		x.Sub(x, y)
	case ir.BuiltinMultiply, ir.BuiltinMultiplyOverflows:
		x.Mul(x, y)
	default:
		if b == 0 {
			return 0, false
		}
		if x.QuoRem(x, y, y); op == ir.BuiltinRemainder {
			x = y
		}
	}
	wrapped := x.Uint64()
	if x.Sign() < 0 {
		wrapped = uint64(x.Int64())
	}
	fits := exactly(p, p.Wrap(wrapped)).Cmp(x) == 0
	if op == ir.BuiltinAddOverflows || op == ir.BuiltinSubtractOverflows || op == ir.BuiltinMultiplyOverflows {
		return bit(!fits), true
	}
	return wrapped, fits
}

func convertInteger(from, to types.Primitive, a uint64) (uint64, bool) {
	switch {
	case to == types.Float64 && from.IsSigned():
		return math.Float64bits(float64(int64(a))), true
	case to == types.Float64:
		return math.Float64bits(float64(a)), true
	case to == types.Float32 && from.IsSigned():
		return math.Float64bits(float64(float32(int64(a)))), true
	}
	return a, to.IsInteger()
}

// foldFloats leaves NaNs to the machine, which chooses their sign and payload. Rounding a float64 result again gives
// the right float32 for each of these operations.
func foldFloats(op ir.Builtin, to types.Primitive, a, b float64) (uint64, bool) {
	var result float64
	switch op {
	case ir.BuiltinEqual:
		return bit(a == b), true
	case ir.BuiltinLess:
		return bit(a < b), true
	case ir.BuiltinLessEqual:
		return bit(a <= b), true
	case ir.BuiltinAdd:
		result = a + b
	case ir.BuiltinSubtract:
		result = a - b
	case ir.BuiltinMultiply:
		result = a * b
	case ir.BuiltinDivide:
		result = a / b
	case ir.BuiltinNegate:
		result = -a
	case ir.BuiltinConvert:
		result = a
	default:
		return 0, false
	}
	if to == types.Float32 {
		result = float64(float32(result))
	}
	return math.Float64bits(result), (to == types.Float32 || to == types.Float64) && !math.IsNaN(result)
}

func isInt(v *ir.Value, bits uint64) bool {
	return v.DefinedBy(ir.OpInt) && v.Def.Bits == v.Type.Primitive().Wrap(bits)
}

// applyIdentity folds an operation of which at most one operand is constant.
func (s *folder) applyIdentity(in *ir.Inst, a, b *ir.Value) *ir.Value {
	result, p := in.Result().Type, a.Type.Primitive()
	switch in.Builtin {
	case ir.BuiltinAdd, ir.BuiltinWrappingAdd, ir.BuiltinXor:
		return withNeutral(a, b, 0)
	case ir.BuiltinMultiply, ir.BuiltinWrappingMultiply:
		return withNeutral(a, b, 1)
	case ir.BuiltinAnd:
		return withBounds(a, b, math.MaxUint64)
	case ir.BuiltinOr:
		return withBounds(a, b, 0)
	case ir.BuiltinSubtract, ir.BuiltinWrappingSubtract, ir.BuiltinShiftLeft, ir.BuiltinShiftRight:
		if isInt(b, 0) {
			return a
		}
	case ir.BuiltinNot:
		if analysis.IsBuiltin(a.Def, ir.BuiltinNot) {
			return a.Def.Args[0]
		}
	case ir.BuiltinEqual, ir.BuiltinLess, ir.BuiltinLessEqual:
		if !p.IsFloat() {
			return s.compare(in, a, b)
		}
	case ir.BuiltinSelect:
		if known, ok := s.knownCase(a); ok {
			return in.Args[2-known]
		}
	case ir.BuiltinConvert:
		if analysis.IsBuiltin(a.Def, ir.BuiltinConvert) && keepsBits(a.Def.Args[0].Type.Primitive(), p) &&
			a.Def.Args[0].Type == result {
			return a.Def.Args[0]
		}
		if a.Type == result {
			return a
		}
	case ir.BuiltinBitCast:
		return s.foldBitCast(a, result)
	case ir.BuiltinCaseIndex:
		if known, ok := s.knownCase(a); ok {
			return s.constant(ir.OpInt, result, uint64(known))
		}
	}
	return nil
}

// foldBitCast also sees through the word that a string literal keeps in place of a reference.
func (s *folder) foldBitCast(v *ir.Value, to *types.Type) *ir.Value {
	if analysis.IsBuiltin(v.Def, ir.BuiltinBitCast) && v.Def.Args[0].Type.Primitive().IsInteger() &&
		to.Primitive().IsInteger() {
		v = v.Def.Args[0]
	}
	switch {
	case v.Type == to:
		return v
	case v.Type == types.AnyObject && v.DefinedBy(ir.OpErase) && v.Def.Args[0].Type.IsClass() && to.IsTrivial():
		return s.Emit(&ir.Inst{Op: ir.OpBuiltin, Builtin: ir.BuiltinBitCast, Args: []*ir.Value{v.Def.Args[0]}}, to).Result()
	case v.DefinedBy(ir.OpInt) && to.Primitive().IsInteger():
		return s.constant(ir.OpInt, to, to.Primitive().Wrap(v.Def.Bits))
	}
	return nil
}

func keepsBits(from, to types.Primitive) bool {
	return !from.IsFloat() && !to.IsFloat() && from.Bits() <= to.Bits()
}

func withNeutral(a, b *ir.Value, neutral uint64) *ir.Value {
	switch {
	case isInt(b, neutral):
		return a
	case isInt(a, neutral):
		return b
	}
	return nil
}

// withBounds folds `and` and `or`, for which the complement of the neutral value absorbs the other operand.
func withBounds(a, b *ir.Value, neutral uint64) *ir.Value {
	switch {
	case a == b || isInt(a, ^neutral):
		return a
	case isInt(b, ^neutral):
		return b
	}
	return withNeutral(a, b, neutral)
}

func (s *folder) compare(in *ir.Inst, a, b *ir.Value) *ir.Value {
	result, p := in.Result().Type, a.Type.Primitive()
	switch {
	case a == b:
		return s.boolean(result, in.Builtin != ir.BuiltinLess)
	case in.Builtin == ir.BuiltinLess && !p.IsSigned() && isInt(b, 0):
		return s.boolean(result, false)
	case in.Builtin == ir.BuiltinEqual && p == types.Bool:
		return withNeutral(a, b, 1)
	}
	return nil
}
