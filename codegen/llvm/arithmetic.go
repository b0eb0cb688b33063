package llvm

import (
	"strconv"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

type Predicate = enum.IPred

const (
	Equal          = enum.IPredEQ
	NotEqual       = enum.IPredNE
	Below          = enum.IPredULT
	BelowOrEqual   = enum.IPredULE
	AboveOrEqual   = enum.IPredUGE
	Less           = enum.IPredSLT
	LessOrEqual    = enum.IPredSLE
	GreaterOrEqual = enum.IPredSGE
)

// Compare compares integers or pointers. It compares floats as ordered, and takes only Equal, Less and LessOrEqual for them.
func (b *Builder) Compare(p Predicate, x, y Value) Value {
	if isFloat(x.Type()) {
		ordered := map[Predicate]enum.FPred{Equal: enum.FPredOEQ, Less: enum.FPredOLT, LessOrEqual: enum.FPredOLE}
		return b.add(ir.NewFCmp(ordered[p], x, y))
	}
	return b.add(&ir.InstICmp{Pred: p, X: x, Y: y, Typ: truthOf(x.Type())})
}

func (b *Builder) Select(condition, x, y Value) Value { return b.add(ir.NewSelect(condition, x, y)) }

func (b *Builder) Add(x, y Value) Value {
	if isInteger(x.Type()) {
		return b.fold(ir.NewAdd(x, y), x, y, func(x, y uint64) uint64 { return x + y })
	}
	return b.add(ir.NewFAdd(x, y))
}

func (b *Builder) Subtract(x, y Value) Value {
	if isInteger(x.Type()) {
		return b.fold(ir.NewSub(x, y), x, y, func(x, y uint64) uint64 { return x - y })
	}
	return b.add(ir.NewFSub(x, y))
}

func (b *Builder) Multiply(x, y Value) Value {
	if isInteger(x.Type()) {
		return b.fold(ir.NewMul(x, y), x, y, func(x, y uint64) uint64 { return x * y })
	}
	return b.add(ir.NewFMul(x, y))
}

func (b *Builder) Divide(x, y Value, signed bool) Value {
	switch {
	case !isInteger(x.Type()):
		return b.add(ir.NewFDiv(x, y))
	case signed:
		return b.add(ir.NewSDiv(x, y))
	}
	return b.add(ir.NewUDiv(x, y))
}

func (b *Builder) Remainder(x, y Value, signed bool) Value {
	switch {
	case !isInteger(x.Type()):
		return b.add(ir.NewFRem(x, y))
	case signed:
		return b.add(ir.NewSRem(x, y))
	}
	return b.add(ir.NewURem(x, y))
}

func (b *Builder) Negate(x Value) Value { return b.add(ir.NewFNeg(x)) }

func (b *Builder) And(x, y Value) Value {
	return b.fold(ir.NewAnd(x, y), x, y, func(x, y uint64) uint64 { return x & y })
}

func (b *Builder) Or(x, y Value) Value {
	switch {
	case isZero(x):
		return y
	case isZero(y):
		return x
	}
	return b.fold(ir.NewOr(x, y), x, y, func(x, y uint64) uint64 { return x | y })
}

func (b *Builder) Xor(x, y Value) Value { return b.add(ir.NewXor(x, y)) }

func (b *Builder) ShiftLeft(x, amount Value) Value {
	if isZero(amount) {
		return x
	}
	return b.fold(ir.NewShl(x, amount), x, amount, func(x, y uint64) uint64 { return x << y })
}

func (b *Builder) ShiftRight(x, amount Value, signed bool) Value {
	switch {
	case isZero(amount):
		return x
	case signed:
		return b.add(ir.NewAShr(x, amount))
	}
	return b.fold(ir.NewLShr(x, amount), x, amount, func(x, y uint64) uint64 { return x >> y })
}

func isZero(v Value) bool {
	bits, ok := Known(v)
	return ok && bits == 0
}

func (b *Builder) fold(in instruction, x, y Value, compute func(x, y uint64) uint64) Value {
	left, leftKnown := Known(x)
	right, rightKnown := Known(y)
	if leftKnown && rightKnown && Width(x.Type()) <= 64 {
		return Const(x.Type(), compute(left, right))
	}
	return b.add(in)
}

// Bits is a scalar as the integer of its width.
func (b *Builder) Bits(v Value) Value { return b.Reinterpret(v, Integer(Width(v.Type()))) }

// Reinterpret gives a scalar's bits another type, cutting them short or filling up with zeros.
func (b *Builder) Reinterpret(v Value, to Type) Value {
	from := v.Type()
	if from == to {
		return v
	}
	if bits, ok := Known(v); ok && Width(to) <= 64 {
		return Const(to, bits)
	}
	if s, ok := v.(symbol); ok && to == I64 {
		return address{s}
	}
	switch {
	case from == Ptr:
		return b.Reinterpret(b.add(ir.NewPtrToInt(v, I64)), to)
	case !isInteger(from):
		return b.Reinterpret(b.add(ir.NewBitCast(v, Integer(Width(from)))), to)
	case to == Ptr:
		return b.add(ir.NewIntToPtr(b.Reinterpret(v, I64), Ptr))
	case !isInteger(to):
		return b.add(ir.NewBitCast(b.Reinterpret(v, Integer(Width(to))), to))
	case Width(to) < Width(from):
		return b.add(ir.NewTrunc(v, to))
	}
	return b.add(ir.NewZExt(v, to))
}

// Convert changes a number's type as C does. Signed describes the integer side, and the source if both are integers.
func (b *Builder) Convert(v Value, to Type, signed bool) Value {
	from := v.Type()
	fromFloat, toFloat := isFloat(from), isFloat(to)
	switch {
	case from == to:
		return v
	case fromFloat && toFloat && Width(to) > Width(from):
		return b.add(ir.NewFPExt(v, to))
	case fromFloat && toFloat:
		return b.add(ir.NewFPTrunc(v, to))
	case fromFloat && signed:
		return b.add(ir.NewFPToSI(v, to))
	case fromFloat:
		return b.add(ir.NewFPToUI(v, to))
	case toFloat && signed:
		return b.add(ir.NewSIToFP(v, to))
	case toFloat:
		return b.add(ir.NewUIToFP(v, to))
	case signed && Width(to) > Width(from):
		return b.Reinterpret(b.add(ir.NewSExt(v, Integer(Width(to)))), to)
	}
	return b.Reinterpret(v, to)
}

// Overloaded calls an intrinsic, such as "sqrt", whose name ends with the type of its first argument.
func (b *Builder) Overloaded(name string, result Type, args ...Value) Value {
	suffix := args[0].Type().String()
	if types.IsFloat(args[0].Type()) {
		suffix = "f" + strconv.Itoa(Width(args[0].Type()))
	}
	return b.Intrinsic("llvm."+name+"."+suffix, result, args...)
}
