package analysis

import (
	"slices"

	"swc/ir"
)

// Fate is the best that can become of control once it is in some block.
type Fate uint8

const (
	Fails   Fate = iota // every path soon ends in a trap
	Quits               // every path soon ends, some in a call such as `exit`
	Endless             // the function is never left, but there may be a loop
	Leaves              // the function can return or throw
)

// Fates gives the fate of each block, by ID.
func Fates(f *ir.Function, reversePostorder []*ir.Block) []Fate {
	fates, seen := make([]Fate, f.NumBlocks()), make([]bool, f.NumBlocks())
	for changed := true; changed; {
		changed = false
		for _, b := range slices.Backward(reversePostorder) {
			fate := ownFate(b)
			for _, succ := range b.Succs() {
				if fate = max(fate, fates[succ.ID]); !seen[succ.ID] {
					fate = max(fate, Endless)
				}
			}
			changed = changed || fate > fates[b.ID]
			fates[b.ID], seen[b.ID] = max(fate, fates[b.ID]), true
		}
	}
	return fates
}

func ownFate(b *ir.Block) Fate {
	switch last := b.Terminator(); {
	case len(last.Succs) > 0:
		return Fails
	case last.Op != ir.OpUnreachable:
		return Leaves
	}
	for _, in := range slices.Backward(b.Insts) {
		if in.IsCall() && (!IsDirectCall(in) || IsExternalCall(in) || !in.Callee.Func.Library) {
			return Quits
		}
		if in.Effects()&ir.Traps != 0 {
			break
		}
	}
	return Fails
}

// Cold marks, by block ID, the blocks that run rarely: those that fail or throw, and those behind `unlikely`.
func Cold(f *ir.Function, d *Dominators) []bool {
	cold, fates := make([]bool, f.NumBlocks()), Fates(f, d.Order)
	for _, b := range d.Order[1:] {
		parent := d.Parent(b)
		cold[b.ID] = cold[parent.ID] || fates[b.ID] <= Quits || b.Terminator().Op == ir.OpThrow ||
			len(d.Preds[b.ID]) == 1 && isUnlikelyEdge(parent.Terminator(), b)
	}
	return cold
}

func isUnlikelyEdge(terminator *ir.Inst, to *ir.Block) bool {
	return terminator.Op == ir.OpBranch && terminator.Succs[0] == to &&
		IsBuiltin(terminator.Args[0].Def, ir.BuiltinUnlikely)
}
