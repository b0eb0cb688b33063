package text

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"swc/ir"
	"swc/ir/types"
)

// bodyReader reads the blocks of one function.
type bodyReader struct {
	scope
	fn     *ir.Function
	values map[string]*ir.Value
	blocks map[string]*ir.Block
}

// valueName is the name in the source program that a value such as %x.2 carries, and "" for %3.
func valueName(value string) string {
	name, _, _ := strings.Cut(value[1:], ".")
	if spanOf(name, isDigit) > 0 {
		return ""
	}
	return name
}

// body defines all blocks and values before it reads any operand, since the text may use one before it is defined.
func (r *reader) body(fn *ir.Function, d *funcDecl) {
	b := &bodyReader{scope{r, fn.Generics.AllParams(), fn.Generics}, fn, map[string]*ir.Value{}, map[string]*ir.Block{}}
	for _, n := range d.Blocks {
		block := declare(b.blocks, n.Pos, n.Label, fn.NewBlock())
		for _, param := range n.Params {
			v := block.AddParam(b.resolve(param.Type))
			if param.Borrowed {
				v.Ownership = ir.Borrowed
			}
			b.define(param.Pos, param.Value, v)
		}
		block.Insts = mapped(n.Insts, b.instruction)
	}
	for i, param := range d.Params {
		b.define(param.Pos, param.Value, fn.Entry().Params[i])
	}
	for i, block := range fn.Blocks {
		for j, in := range block.Insts {
			b.operands(in, d.Blocks[i].Insts[j])
		}
	}
}

func (b *bodyReader) define(at lexer.Position, name string, v *ir.Value) {
	declare(b.values, at, name, v).Name = valueName(name)
}

// instruction makes an instruction with its results and without its operands.
func (b *bodyReader) instruction(n *instNode) *ir.Inst {
	in := &ir.Inst{Op: ir.OpNamed(n.Op), Loc: ir.Loc{Pos: b.pos(n.Pos)}}
	if in.Op == ir.OpInvalid {
		failf(n.Pos, "unknown operation %s", n.Op)
	}
	if len(n.Types) != len(n.Results) {
		failf(n.Pos, "expected a type for each of the %d results", len(n.Results))
	}
	for i, result := range n.Types {
		v := b.fn.NewValue(types.Void, ir.Token)
		if !result.Token {
			v.Type, v.Ownership = b.resolve(result.Type), min(in.Op.Info().Result, ir.Borrowed)
		}
		if result.Address {
			v.Ownership = ir.Address
		}
		v.Def, in.Results = in, append(in.Results, v)
		b.define(n.Pos, n.Results[i], v)
	}
	if in.Op.Info().Fields&ir.UsesCallee != 0 {
		in.Callee = &ir.Callee{}
	}
	for _, a := range n.Attributes {
		if bit := slices.Index(flagNames, a.Name); bit >= 0 {
			in.Flags |= 1 << bit
		} else if dispatch := slices.Index(dispatchNames, a.Name); dispatch >= 0 && in.Callee != nil {
			in.Callee.Dispatch = ir.Dispatch(dispatch)
		} else {
			a.unknown()
		}
	}
	return in
}

func (b *bodyReader) operands(in *ir.Inst, n *instNode) {
	var given ir.Fields
	for _, o := range n.Operands {
		field := b.operand(in, o)
		if field&^in.Op.Info().Fields != 0 {
			failf(o.Pos, "%v does not take this operand", in.Op)
		}
		given |= field
		for _, arg := range o.Args {
			in.Args = append(in.Args, lookup(b.values, o.Pos, "value", arg))
		}
	}
	// A builtin may do without a type and a text, and a switch without cases.
	if missing := in.Op.Info().Fields &^ given &^ (ir.UsesType | ir.UsesText | ir.UsesCases); missing != 0 {
		failf(n.Pos, "%v lacks an operand", in.Op)
	}
	if (in.Op == ir.OpBeginCall || in.Has(ir.Lent)) && len(in.Results) > 0 && in.Result().Ownership == ir.Owned {
		in.Result().Ownership = ir.Borrowed
	}
}

// operand stores an operand in the instruction, and returns the field that it fills, if any.
func (b *bodyReader) operand(in *ir.Inst, o *operandNode) ir.Fields {
	switch {
	case o.Value != "":
		in.Args = append(in.Args, lookup(b.values, o.Pos, "value", o.Value))
		if !o.Applied {
			return 0
		}
		in.Callee = &ir.Callee{Dispatch: ir.ViaValue}
		return ir.UsesCallee
	case o.Block != "":
		in.Succs = append(in.Succs, lookup(b.blocks, o.Pos, "block", o.Block))
		return 0
	case o.Target != "":
		if len(in.Succs) > len(in.Cases) {
			failf(o.Pos, "the default successor must come last")
		}
		in.Cases, in.Succs = append(in.Cases, memberIndex(in, o)), append(in.Succs, lookup(b.blocks, o.Pos, "block", o.Target))
		return ir.UsesCases
	case o.Member != "":
		in.Index = memberIndex(in, o)
		return ir.UsesIndex
	case o.Builtin != "":
		if in.Builtin = ir.BuiltinNamed(o.Builtin); in.Builtin == ir.NoBuiltin {
			failf(o.Pos, "unknown builtin %s", o.Builtin)
		}
		return ir.UsesBuiltin
	case o.Number != "":
		in.Bits = bits(in.Op, o)
		return ir.UsesBits
	case o.Text != "":
		in.Text = unquote(o.Pos, o.Text)
		return ir.UsesText
	case o.Type != nil:
		in.Type = b.resolve(o.Type)
		return ir.UsesType
	case o.Symbol != nil && !o.Applied:
		in.Global = lookup(b.globals, o.Pos, "global", o.Symbol.Symbol)
		return ir.UsesGlobal
	case in.Callee == nil:
		return ir.UsesCallee
	case o.Slot != "":
		in.Callee.Slot = lookup(b.slots, o.Pos, "slot", o.Slot)
		return 0
	}
	target := b.instance(o.Symbol)
	in.Callee.Func, in.Callee.TypeArgs = target.Func, target.TypeArgs
	return ir.UsesCallee
}

func (s scope) instance(n *instanceNode) ir.Instance {
	fn := s.function(n.Pos, n.Symbol)
	return ir.Instance{Func: fn, TypeArgs: s.arguments(n.Pos, n.Symbol, n.TypeArgs, len(fn.Generics.AllParams()))}
}

func memberIndex(in *ir.Inst, o *operandNode) int {
	index, err := strconv.Atoi(o.Member)
	if err != nil {
		if index = slices.Index(memberNames(memberOwner(in)), o.Member); index < 0 {
			failf(o.Pos, "cannot find member %s", o.Member)
		}
	}
	return index
}

// bits reads a constant. A float in hexadecimal is its bit pattern.
func bits(op ir.Op, o *operandNode) uint64 {
	if op == ir.OpFloat && !strings.HasPrefix(o.Number, "0x") {
		if value, err := strconv.ParseFloat(o.Number, 64); err == nil {
			return math.Float64bits(value)
		}
	}
	if value, err := strconv.ParseInt(o.Number, 0, 64); err == nil {
		return uint64(value)
	}
	value, err := strconv.ParseUint(o.Number, 0, 64)
	if err != nil {
		failf(o.Pos, "%s is not a valid constant here", o.Number)
	}
	return value
}
