package flow

import (
	"math/big"
	"slices"
	"strings"

	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// constants knows the integers that a function computes from literals with the library's arithmetic operators.
type constants struct {
	diags  *diag.List
	values map[*ir.Value]*big.Int
	// slots has what the current block has stored in stack slots. Those in exposed may change out of sight.
	slots   map[*ir.Value]*big.Int
	exposed map[*ir.Value]bool
}

// FoldConstants reports arithmetic on constants that is sure to trap, and decides the branches on constants, so that
// the other checks see `while 1 < 2` as endless. The blocks of fn must be in reverse postorder, and stay so.
func FoldConstants(fn *ir.Function, diags *diag.List) {
	c := &constants{diags, map[*ir.Value]*big.Int{}, map[*ir.Value]*big.Int{}, map[*ir.Value]bool{}}
	for _, b := range fn.Blocks {
		clear(c.slots)
		for _, in := range b.Insts {
			c.step(in)
		}
	}
	fn.Blocks = fn.ReversePostorder()
}

func (c *constants) step(in *ir.Inst) {
	switch {
	case in.Op == ir.OpInt && in.Result().Type.Primitive().IsSigned():
		c.values[in.Result()] = big.NewInt(int64(in.Bits))
	case in.Op == ir.OpInt:
		c.values[in.Result()] = new(big.Int).SetUint64(in.Bits)
	case in.Op == ir.OpLoad:
		c.values[in.Result()] = c.slots[in.Args[0]]
	case in.Op == ir.OpStore:
		c.store(c.values[in.Args[0]], in.Args[1])
	case in.Op == ir.OpBranch && c.values[in.Args[0]] != nil:
		taken := in.Succs[1-c.values[in.Args[0]].Sign()]
		in.Op, in.Args, in.Succs = ir.OpJump, nil, []*ir.Block{taken}
	case in.Op == ir.OpCall && c.call(in):
	default:
		for _, arg := range in.Args {
			if arg.DefinedBy(ir.OpAllocStack) {
				c.exposed[arg], c.slots[arg] = true, nil
			}
		}
	}
}

func (c *constants) store(value *big.Int, address *ir.Value) {
	if address.DefinedBy(ir.OpAllocStack) && !c.exposed[address] {
		c.slots[address] = value
	}
}

// call evaluates a static member of Bool or an integer type, and reports whether it knows the member.
func (c *constants) call(in *ir.Inst) bool {
	callee := in.Callee.Func
	if callee == nil || !callee.Library || len(in.Args) == 0 || in.Args[0].Type.Kind != types.KindMetatype {
		return false
	}
	t, operands := in.Args[0].Type.Elem(), in.Args[1:]
	_, name, _ := strings.Cut(callee.Name, ".")
	if t.Primitive() == types.Bool && name == "!" && c.values[operands[0]] != nil {
		c.values[in.Result()] = truth(c.values[operands[0]].Sign() == 0)
	}
	if name == "/" && len(operands) == 2 && isZero(operands[0]) && isZero(operands[1]) {
		in.Op, in.Callee, in.Args, in.Bits = ir.OpFloat, nil, nil, quietNaN // the machine's would print as -nan
	}
	if !t.Primitive().IsInteger() {
		return false
	}
	least, greatest := bounds(t.Primitive())
	switch name = strings.TrimSuffix(name, ".get"); {
	case name == "min" && len(operands) == 0:
		c.values[in.Result()] = least
	case name == "max" && len(operands) == 0:
		c.values[in.Result()] = greatest
	case name == "-" && len(operands) == 1:
		c.values[in.Result()] = c.arithmetic(in, t, new(big.Int), name, c.values[operands[0]])
	case comparisons[name] != nil && len(operands) == 2:
		if a, b := c.values[operands[0]], c.values[operands[1]]; a != nil && b != nil {
			c.values[in.Result()] = truth(slices.Contains(comparisons[name], a.Cmp(b)))
		}
	case operators[strings.TrimSuffix(name, "=")] == nil || len(operands) != 2:
		return false
	case operands[0].IsAddress():
		c.store(c.arithmetic(in, t, c.slots[operands[0]], name[:1], c.values[operands[1]]), operands[0])
	default:
		c.values[in.Result()] = c.arithmetic(in, t, c.values[operands[0]], name, c.values[operands[1]])
	}
	return true
}

const quietNaN = 0x7FF8 << 48

func isZero(v *ir.Value) bool { return v.DefinedBy(ir.OpFloat) && v.Def.Bits == 0 }

// comparisons lists the results of big.Int.Cmp for which each holds.
var comparisons = map[string][]int{"<": {-1}, "<=": {-1, 0}, "==": {0}, "!=": {-1, 1}, ">=": {0, 1}, ">": {1}}

func truth(holds bool) *big.Int {
	if holds {
		return big.NewInt(1)
	}
	return new(big.Int)
}

var operators = map[string]func(result, a, b *big.Int) *big.Int{
	"+": (*big.Int).Add, "-": (*big.Int).Sub, "*": (*big.Int).Mul, "/": (*big.Int).Quo, "%": (*big.Int).Rem,
}

// arithmetic gives nil if an operand is unknown or the operation traps.
func (c *constants) arithmetic(in *ir.Inst, t *types.Type, a *big.Int, operator string, b *big.Int) *big.Int {
	at := source.At(in.Loc.Pos)
	if b != nil && b.Sign() == 0 && (operator == "/" || operator == "%") {
		c.diags.Errorf(at, "division by zero")
		return nil
	}
	if a == nil || b == nil {
		return nil
	}
	result := operators[operator](new(big.Int), a, b)
	if least, greatest := bounds(t.Primitive()); result.Cmp(least) < 0 || result.Cmp(greatest) > 0 {
		c.diags.Errorf(at, "%v %s %v overflows '%v'", a, operator, b, t)
		return nil
	}
	return result
}

func bounds(p types.Primitive) (least, greatest *big.Int) {
	one, width := big.NewInt(1), uint(p.Bits())
	least = new(big.Int)
	if p.IsSigned() {
		width--
		least.Neg(least.Lsh(one, width))
	}
	greatest = new(big.Int).Lsh(one, width)
	return least, greatest.Sub(greatest, one)
}
