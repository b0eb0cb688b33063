package main

import (
	"fmt"
	"math/big"
)

const leastPower, greatestPower = -292, 324

// powersOfTen lists the leading 128 bits of each power, rounded up.
func powersOfTen() *header {
	h := newHeader("The leading 128 bits of each power of ten, rounded up.")
	h.printf("\nenum { LEAST_POWER = %d };\n", leastPower)
	var items []string
	for power := leastPower; power <= greatestPower; power++ {
		exact, _ := new(big.Rat).SetString(fmt.Sprintf("1e%d", power))
		leading := new(big.Float).SetPrec(128).SetMode(big.ToPositiveInf).SetRat(exact)
		leading.MantExp(leading)
		bits, _ := leading.SetMantExp(leading, 128).Int(nil)
		digits := bits.Text(16)
		items = append(items, fmt.Sprintf("{0x%s,0x%s}", digits[:16], digits[16:]))
	}
	h.array("struct { uint64_t high, low; }", "powers_of_ten", items)
	return h
}
