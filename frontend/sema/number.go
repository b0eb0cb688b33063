package sema

import (
	"math/big"
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// number builds a literal of the kind "Integer" or "Float" as a value of type t.
func (b *body) number(text, kind string, t *types.Type, at source.Range) typed.Expr {
	held := t
	if t.Primitive() == types.NotPrimitive || t.Primitive() == types.Bool {
		held = b.reduce(types.Member(t, kind+"LiteralType"))
	}
	var value typed.Expr = &typed.Number{Node: node(held, at.Start), Text: text}
	if p := held.Primitive(); p != types.NotPrimitive {
		if _, _, fits := ir.NumberConstant(text, p); !fits {
			return b.wideNumber(text, t, held, at)
		}
	} else if held.Nominal == b.table.Library("StaticBigInt").Nominal {
		value, _ = b.bigNumber(text, at.Start)
	}
	if held == t {
		return value
	}
	return b.callRequirement(at.Start, "ExpressibleBy"+kind+"Literal", decl.InitName, t, value)
}

// wideNumber builds a literal that is too large for the type in which t takes literals. The 128-bit integers take
// theirs in 64 bits, which keeps the usual ones free.
func (b *body) wideNumber(text string, t, held *types.Type, at source.Range) typed.Expr {
	if b.generics().Conforms(t, b.protocol("_WideInteger")) {
		value, width := b.bigNumber(text, at.Start)
		if signed := held.Primitive().IsSigned(); signed && width <= 128 || !signed && width <= 129 && text[0] != '-' {
			return b.callLibrary(at.Start, "_wideLiteral", []*types.Type{t}, value)
		}
		held = t
	}
	b.errorf(at, "the literal %s does not fit in '%v'", text, held)
	return invalid(at.Start)
}

// bigNumber builds a StaticBigInt, and gives its width with the sign bit.
func (b *body) bigNumber(text string, at source.Pos) (typed.Expr, int) {
	value, _ := new(big.Int).SetString(text, 0)
	width := value.BitLen() + 1
	if value.Sign() < 0 {
		width = new(big.Int).Not(value).BitLen() + 1
	}
	bytes := make([]byte, (width+7)/8)
	value.Mod(value, new(big.Int).Lsh(big.NewInt(1), uint(8*len(bytes)))).FillBytes(bytes)
	slices.Reverse(bytes)
	return b.callLibrary(at, "_bigLiteral", nil, b.staticText(string(bytes), at), b.integer(width, at)), width
}
