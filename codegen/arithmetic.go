package codegen

import (
	"swc/codegen/llvm"
	"swc/ir"
	"swc/ir/types"
)

// The builtins that are an LLVM intrinsic over their arguments' type.
var intrinsics = map[ir.Builtin]string{
	ir.BuiltinCountOnes: "ctpop", ir.BuiltinAbsolute: "fabs", ir.BuiltinSquareRoot: "sqrt", ir.BuiltinFloor: "floor",
	ir.BuiltinCeiling: "ceil", ir.BuiltinTruncate: "trunc", ir.BuiltinRoundEven: "rint",
	ir.BuiltinFusedMultiplyAdd: "fma",
}

// The operation of each builtin that detects overflow.
var overflowing = map[ir.Builtin]string{
	ir.BuiltinAdd: "add", ir.BuiltinSubtract: "sub", ir.BuiltinMultiply: "mul",
	ir.BuiltinAddOverflows: "add", ir.BuiltinSubtractOverflows: "sub", ir.BuiltinMultiplyOverflows: "mul",
}

// arithmetic translates the builtins on primitive values.
func (b *body) arithmetic(in *ir.Inst) llvm.Value {
	if len(in.Args) == 0 || in.Args[0].Type.Primitive() == types.NotPrimitive {
		panic(unexpected(in))
	}
	args := make([]llvm.Value, len(in.Args))
	for i, arg := range in.Args {
		args[i] = b.valueOf(arg)[0]
	}
	p := in.Args[0].Type.Primitive()
	if name := intrinsics[in.Builtin]; name != "" {
		return b.Overloaded(name, args[0].Type(), args...)
	}
	if operation := overflowing[in.Builtin]; operation != "" && p.IsInteger() {
		return b.withOverflow(in, operation, p, args)
	}
	if len(args) == 1 {
		return b.unary(in, p, args[0])
	}
	return b.binary(in, p.IsSigned(), p.IsFloat(), args[0], args[1])
}

func (b *body) withOverflow(in *ir.Inst, operation string, p types.Primitive, args []llvm.Value) llvm.Value {
	sign := "u"
	if p.IsSigned() {
		sign = "s"
	}
	results := b.Results(b.Overloaded(sign+operation+".with.overflow", llvm.Returning(args[0].Type(), llvm.I1), args...))
	if in.Effects()&ir.Traps == 0 {
		return results[1]
	}
	b.check(results[1], in.Loc, "Fatal error: arithmetic overflow")
	return results[0]
}

func (b *body) unary(in *ir.Inst, p types.Primitive, x llvm.Value) llvm.Value {
	t := x.Type()
	switch in.Builtin {
	case ir.BuiltinConvert:
		to := in.Result().Type.Primitive()
		if to == types.Bool && p != types.Bool {
			return b.Xor(b.Compare(llvm.Equal, x, llvm.Const(t, 0)), llvm.True)
		}
		return b.Convert(x, b.partsOf(in.Result().Type)[0], p.IsSigned() || p.IsFloat() && to.IsSigned())
	case ir.BuiltinNot:
		return b.Xor(x, llvm.Const(t, ^uint64(0)))
	case ir.BuiltinNegate:
		return b.Negate(x)
	case ir.BuiltinLeadingZeros:
		return b.Overloaded("ctlz", t, x, llvm.False)
	case ir.BuiltinTrailingZeros:
		return b.Overloaded("cttz", t, x, llvm.False)
	case ir.BuiltinSwapBytes:
		if t == llvm.I8 {
			return x
		}
		return b.Overloaded("bswap", t, x)
	}
	panic(unexpected(in))
}

func (b *body) binary(in *ir.Inst, signed, float bool, x, y llvm.Value) llvm.Value {
	t := x.Type()
	width := llvm.Width(t)
	less, lessOrEqual := llvm.Below, llvm.BelowOrEqual
	if signed || float {
		less, lessOrEqual = llvm.Less, llvm.LessOrEqual
	}
	switch in.Builtin {
	case ir.BuiltinAdd, ir.BuiltinWrappingAdd:
		return b.Add(x, y)
	case ir.BuiltinSubtract, ir.BuiltinWrappingSubtract:
		return b.Subtract(x, y)
	case ir.BuiltinMultiply, ir.BuiltinWrappingMultiply:
		return b.Multiply(x, y)
	case ir.BuiltinDivide:
		return b.Divide(x, y, signed)
	case ir.BuiltinRemainder:
		return b.Remainder(x, y, signed)
	case ir.BuiltinMultiplyHigh:
		wide := llvm.Integer(2 * width)
		product := b.Multiply(b.Convert(x, wide, signed), b.Convert(y, wide, signed))
		return b.Reinterpret(b.ShiftRight(product, llvm.Const(wide, uint64(width)), false), t)
	case ir.BuiltinEqual:
		return b.Compare(llvm.Equal, x, y)
	case ir.BuiltinLess:
		return b.Compare(less, x, y)
	case ir.BuiltinLessEqual:
		return b.Compare(lessOrEqual, x, y)
	case ir.BuiltinAnd:
		return b.And(x, y)
	case ir.BuiltinOr:
		return b.Or(x, y)
	case ir.BuiltinXor:
		return b.Xor(x, y)
	case ir.BuiltinShiftLeft:
		return b.ShiftLeft(x, b.And(y, llvm.Const(t, uint64(width-1))))
	case ir.BuiltinShiftRight:
		return b.ShiftRight(x, b.And(y, llvm.Const(t, uint64(width-1))), signed)
	}
	panic(unexpected(in))
}
