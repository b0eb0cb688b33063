package cimport

import "math/big"

// integerType is one of C's, under its Swift name.
type integerType struct {
	name   string
	bits   uint
	signed bool
}

var (
	int32Type, uint32Type = integerType{"Int32", 32, true}, integerType{"UInt32", 32, false}
	intType, uintType     = integerType{"Int", 64, true}, integerType{"UInt", 64, false}
	int64Type, uint64Type = integerType{"Int64", 64, true}, integerType{"UInt64", 64, false}

	// Of two types in C's arithmetic, the later one wins.
	byRank = []integerType{int32Type, uint32Type, intType, int64Type, uintType, uint64Type}

	integerTypes = map[string]integerType{
		"Int8": {"Int8", 8, true}, "UInt8": {"UInt8", 8, false}, "Int16": {"Int16", 16, true}, "UInt16": {"UInt16", 16, false},
		"Int32": int32Type, "UInt32": uint32Type, "Int": intType, "UInt": uintType, "Int64": int64Type, "UInt64": uint64Type,
	}
)

// wrap converts a number to the type.
func (t integerType) wrap(n *big.Int) *big.Int {
	modulus := new(big.Int).Lsh(big.NewInt(1), t.bits)
	wrapped := new(big.Int).Mod(n, modulus)
	if t.signed && wrapped.Bit(int(t.bits)-1) == 1 {
		wrapped.Sub(wrapped, modulus)
	}
	return wrapped
}

func (t integerType) holds(n *big.Int) bool { return t.wrap(n).Cmp(n) == 0 }
