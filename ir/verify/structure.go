package verify

import (
	"slices"

	"swc/ir"
)

// definition is where a value is made: the index of its instruction in the block, or -1 for a parameter.
type definition struct {
	value *ir.Value
	block *ir.Block
	index int
}

// checkStructure checks that blocks and values are wired up properly, and returns the definitions by value ID.
func (v *verifier) checkStructure() []definition {
	blocks := make([]*ir.Block, v.fn.NumBlocks())
	for _, b := range v.fn.Blocks {
		v.require(b.Func == v.fn && int(b.ID) < len(blocks) && blocks[b.ID] == nil, "%v belongs to another function or is listed twice", b)
		blocks[b.ID] = b
	}
	definitions := make([]definition, v.fn.NumValues())
	define := func(d definition) {
		v.require(d.value != nil && d.value.Type != nil, "a value in %v has no type", d.block)
		v.require(int(d.value.ID) < len(definitions) && definitions[d.value.ID].value == nil,
			"%v is defined twice or was made for another function", d.value)
		v.require(d.value.Def == v.inst, "the Def of %v is not what defines it", d.value)
		definitions[d.value.ID] = d
	}
	for _, b := range v.fn.Blocks {
		v.inst = nil
		for _, param := range b.Params {
			define(definition{param, b, -1})
			v.checkConcrete(param.Type)
			if b != v.fn.Entry() {
				v.hasLetter(param, 'v')
			}
		}
		v.require(len(b.Insts) > 0, "%v is empty", b)
		for i, in := range b.Insts {
			v.inst = in
			v.require(in.Op != ir.OpInvalid, "an instruction has no operation")
			if last := i == len(b.Insts)-1; last {
				v.require(in.Op.Info().Terminator, "%v does not end with a terminator", b)
			} else {
				v.require(!in.Op.Info().Terminator && len(in.Succs) == 0, "a terminator is in the middle of %v", b)
			}
			v.require(!slices.Contains(in.Args, nil), "an argument is missing")
			for _, result := range in.Results {
				define(definition{result, b, i})
			}
			for _, succ := range in.Succs {
				v.require(succ != nil && int(succ.ID) < len(blocks) && blocks[succ.ID] == succ, "a successor is not in the function")
			}
		}
	}
	v.inst = nil
	v.checkEntry()
	return definitions
}

func (v *verifier) checkEntry() {
	params := v.fn.Entry().Params
	v.require(len(params) == len(v.fn.Params), "the entry block has %d parameters, not %d", len(params), len(v.fn.Params))
	for i, param := range v.fn.Params {
		v.hasType(params[i], param.Type)
		v.hasOwnership(params[i], param.Convention.Ownership())
	}
}

func (v *verifier) checkEdges() {
	for _, b := range v.flow.Order {
		v.inst = b.Terminator()
		for _, succ := range b.Succs() {
			v.require(succ != v.fn.Entry(), "the entry block cannot be branched to")
			switch v.inst.Op {
			case ir.OpJump:
			case ir.OpTryCall:
				v.require(len(v.flow.Preds[succ.ID]) == 1, "%v has another predecessor", succ)
				v.require(len(succ.Params) == 1, "%v must have one parameter", succ)
			default:
				v.require(len(succ.Params) == 0, "%v has parameters, which only a jump can pass", succ)
			}
		}
	}
}

func (v *verifier) checkDominance(definitions []definition) {
	for _, b := range v.flow.Order {
		for i, in := range b.Insts {
			v.inst = in
			for _, arg := range in.Args {
				v.require(int(arg.ID) < len(definitions) && definitions[arg.ID].value == arg, "%v is not defined in the function", arg)
				d := definitions[arg.ID]
				v.require(v.flow.Dominates(d.block, b) && (d.block != b || d.index < i), "the definition of %v does not dominate its use", arg)
			}
		}
	}
}
