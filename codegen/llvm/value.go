// Package llvm is a thin layer over llir. It writes opaque pointers, which llir predates, and folds constants, so
// that LLVM has less to read.
package llvm

import (
	"fmt"
	"math"
	"strconv"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

type (
	Type     = types.Type
	Value    = value.Value
	Constant = constant.Constant
)

// The scalar types. Each exists once, so they compare with ==.
var (
	Void Type = types.Void
	I1   Type = types.I1
	I8   Type = types.I8
	I16  Type = types.I16
	I32  Type = types.I32
	I64  Type = types.I64
	I128 Type = types.I128
	F16  Type = types.Half
	F32  Type = types.Float
	F64  Type = types.Double
	F80  Type = types.X86_FP80
	Ptr  Type = pointerType{}
)

type pointerType struct{}

func (pointerType) String() string    { return "ptr" }
func (pointerType) LLString() string  { return "ptr" }
func (pointerType) Equal(u Type) bool { return u == Ptr }
func (pointerType) Name() string      { return "" }
func (pointerType) SetName(string)    {}

// Bytes is an array of n bytes.
func Bytes(n int) Type { return types.NewArray(uint64(n), I8) }

// Returning is the result type of a function that returns the given scalars.
func Returning(scalars ...Type) Type {
	switch len(scalars) {
	case 0:
		return Void
	case 1:
		return scalars[0]
	}
	return types.NewStruct(scalars...)
}

// Width counts the bits of a scalar type, or of one lane of a vector.
func Width(t Type) int {
	if t, ok := laneOf(t).(*types.IntType); ok {
		return int(t.BitSize)
	}
	switch laneOf(t) {
	case F16:
		return 16
	case F32:
		return 32
	case F80:
		return 80
	}
	return 64
}

// AllocSize counts the bytes that a scalar takes in a Record.
func AllocSize(t Type) int {
	if t == F80 {
		return 16
	}
	return (Width(t) + 7) / 8
}

// Integer is the integer type of a width.
func Integer(width int) Type {
	return integers[width]
}

var integers = map[int]Type{1: I1, 8: I8, 16: I16, 24: types.NewInt(24), 32: I32, 40: types.NewInt(40), 48: types.NewInt(48),
	56: types.NewInt(56), 64: I64, 80: types.NewInt(80), 128: I128}

func isInteger(t Type) bool { return types.IsInt(laneOf(t)) }
func isFloat(t Type) bool   { return types.IsFloat(laneOf(t)) }

// literal is a scalar constant, held as its bits.
type literal struct {
	typ  Type
	bits uint64
}

// Const is the scalar of the given type that has the low bits of bits.
func Const(t Type, bits uint64) Constant {
	if width := Width(t); width < 64 {
		bits &= 1<<width - 1
	}
	return literal{t, bits}
}

// Word is a 64-bit integer.
func Word(n int) Constant { return Const(I64, uint64(n)) }

var (
	Null  = Const(Ptr, 0)
	False = Const(I1, 0)
	True  = Const(I1, 1)
)

// Known returns the bits of a scalar constant.
func Known(v Value) (bits uint64, ok bool) {
	c, ok := v.(literal)
	return c.bits, ok
}

func (c literal) IsConstant()    {}
func (c literal) Type() Type     { return c.typ }
func (c literal) String() string { return typed(c) }

func (c literal) Ident() string {
	if types.IsVector(c.typ) {
		return c.repeated()
	}
	switch c.typ {
	case I1:
		return strconv.FormatBool(c.bits != 0)
	case Ptr:
		if c.bits == 0 {
			return "null"
		}
		return fmt.Sprintf("inttoptr (i64 %d to ptr)", int64(c.bits))
	case F16:
		return fmt.Sprintf("0xH%04X", c.bits)
	case F80:
		return extended{significand: c.bits}.Ident()
	case F64:
		return fmt.Sprintf("0x%016X", c.bits)
	case F32:
		if wide := float64(math.Float32frombits(uint32(c.bits))); !math.IsNaN(wide) {
			return fmt.Sprintf("0x%016X", math.Float64bits(wide))
		}
		return fmt.Sprintf("bitcast (i32 %d to float)", int32(c.bits)) // widening could change a NaN's payload
	}
	unused := 64 - min(Width(c.typ), 64)
	return strconv.FormatInt(int64(c.bits<<unused)>>unused, 10)
}

func typed(v Value) string { return v.Type().String() + " " + v.Ident() }

// Undef is a value that nothing looks at.
func Undef(t Type) Constant { return constant.NewUndef(t) }

// Zero fills any type with zero bytes.
func Zero(t Type) Constant { return constant.NewZeroInitializer(t) }

// Data is an array of the given bytes.
func Data(bytes []byte) Constant { return constant.NewCharArray(bytes) }

// Record lays constants end to end, without padding.
func Record(fields ...Constant) Constant {
	t := &types.StructType{Packed: true}
	for _, field := range fields {
		t.Fields = append(t.Fields, field.Type())
	}
	return &constant.Struct{Typ: t, Fields: fields}
}

// Late is a 64-bit constant that is asked for only when the module is written.
type Late func() int

func (Late) IsConstant()      {}
func (Late) Type() Type       { return I64 }
func (l Late) Ident() string  { return strconv.Itoa(l()) }
func (l Late) String() string { return typed(l) }

// pointer shows a value, which llir gives a typed pointer, as an opaque one.
type pointer struct{ Value }

func (pointer) Type() Type       { return Ptr }
func (p pointer) String() string { return "ptr " + p.Ident() }

// symbol is the address of a global or function.
type symbol struct{ pointer }

func (symbol) IsConstant() {}

// address is the address of a global or function, as an integer.
type address struct{ Value }

func (address) IsConstant()      {}
func (address) Type() Type       { return I64 }
func (a address) Ident() string  { return "ptrtoint (" + a.Value.String() + " to i64)" }
func (a address) String() string { return typed(a) }

// AreConstants reports whether static data could hold the values.
func AreConstants(values []Value) bool {
	for _, v := range values {
		if _, ok := v.(Constant); !ok {
			return false
		}
	}
	return true
}

// callee shows an opaque pointer as the function pointer that llir wants to call. Only the result type is written.
type callee struct{ Value }

var anyFunction = types.NewPointer(types.NewFunc(Void))

func (callee) Type() Type { return anyFunction }

// Attribute is an attribute of a function, parameter or result, in LLVM's own spelling.
type Attribute string

func (a Attribute) String() string   { return string(a) }
func (Attribute) IsFuncAttribute()   {}
func (Attribute) IsParamAttribute()  {}
func (Attribute) IsReturnAttribute() {}
