package types

// Primitive is the machine type behind a library struct marked `@_primitive`.
type Primitive uint8

const (
	NotPrimitive Primitive = iota
	Int8
	Int16
	Int32
	Int64
	UInt8
	UInt16
	UInt32
	UInt64
	Float16
	Float32
	Float64
	Float80
	Bool
	Pointer
)

var primitives = [...]struct {
	name string
	bits int
}{
	Int8: {"int8", 8}, Int16: {"int16", 16}, Int32: {"int32", 32}, Int64: {"int64", 64},
	UInt8: {"uint8", 8}, UInt16: {"uint16", 16}, UInt32: {"uint32", 32}, UInt64: {"uint64", 64},
	Float16: {"float16", 16}, Float32: {"float32", 32}, Float64: {"float64", 64}, Float80: {"float80", 80},
	Bool: {"bool", 1}, Pointer: {"pointer", 64},
}

// PrimitiveNamed reads the argument of `@_primitive`.
func PrimitiveNamed(name string) Primitive {
	for p, info := range primitives {
		if info.name == name {
			return Primitive(p)
		}
	}
	return NotPrimitive
}

func (p Primitive) String() string  { return primitives[p].name }
func (p Primitive) Bits() int       { return primitives[p].bits }
func (p Primitive) IsInteger() bool { return Int8 <= p && p <= UInt64 }
func (p Primitive) IsSigned() bool  { return Int8 <= p && p <= Int64 }
func (p Primitive) IsFloat() bool   { return Float16 <= p && p <= Float80 }

// Wrap cuts bits to the type's width, then extends them to 64 by the type's signedness.
// Integer constants are always held in this form.
func (p Primitive) Wrap(bits uint64) uint64 {
	spare := 64 - p.Bits()
	if p.IsSigned() {
		return uint64(int64(bits<<spare) >> spare)
	}
	return bits << spare >> spare
}
