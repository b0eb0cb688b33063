package simplify

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
)

// An epoch is a stretch of straight-line code in which nothing is written, so a load gives what the last access to
// its address saw. Anything subtler is left to LLVM; this only spares it the bulk.

// startEpoch forgets what is known about memory.
func (s *folder) startEpoch() {
	s.epochs++
	s.epoch = s.epochs
}

// noteWrite follows an instruction's effect on memory.
func (s *folder) noteWrite(in *ir.Inst) {
	if in.Effects()&ir.Writes != 0 || in.Has(ir.Modify) || analysis.IsBuiltin(in, ir.BuiltinIsUnique) {
		s.startEpoch()
	}
	// A managed value is better read again than kept alive beside the memory that it was moved to.
	if in.Op == ir.OpStore && !in.Args[0].IsManaged() {
		s.record(in.Args[1], fact{inst: in, known: s.epoch})
	}
}

// isInitialized reports whether a global has surely been initialized, and otherwise notes that it now is.
func (s *folder) isInitialized(g *ir.Global) bool {
	if b := s.initialized[g]; b != nil && (b == s.Block || s.dominators.Dominates(b, s.Block)) {
		return true
	}
	s.initialized[g] = s.Block
	return false
}

// maxCleanups bounds the search from the end of a variable back to its last read.
const maxCleanups = 16

// foldTake moves a value out of a variable that is read just before it ends, as by `return variable`.
func (s *folder) foldTake(take *ir.Inst) *ir.Value {
	slot, earlier := take.Args[0], s.Block.Insts
	if !slot.DefinedBy(ir.OpAllocStack) {
		return nil
	}
	for _, in := range slices.Backward(earlier[max(0, len(earlier)-maxCleanups):]) {
		switch {
		case in.Op == ir.OpLoad && in.Args[0] == slot:
			in.Op = ir.OpTake
			return in.Result()
		case in.Op == ir.OpTake && in.Args[0] != slot && in.Args[0].DefinedBy(ir.OpAllocStack):
		case slices.ContainsFunc(in.Args, (*ir.Value).IsAddress):
			return nil
		case in.Effects() != ir.Pure && !analysis.IsBuiltin(in, ir.BuiltinKeepAlive):
			return nil
		}
	}
	return nil
}

func (s *folder) foldLoad(in *ir.Inst) *ir.Value {
	addr := in.Args[0]
	if addr.DefinedBy(ir.OpObjectField) && analysis.IsBuiltin(addr.Def.Args[0].Def, ir.BuiltinEmptyObject) &&
		addr.Type.Primitive().IsInteger() {
		return s.constant(ir.OpInt, addr.Type, 0)
	}
	access := s.recall(addr, func(f *fact) bool { return f.known == s.epoch })
	switch {
	case access == nil:
		s.record(addr, fact{inst: in, known: s.epoch})
		return nil
	case access.inst.Op == ir.OpStore:
		return access.inst.Args[0]
	}
	return access.inst.Result()
}
