// Package stackalloc puts in the frame each object, box and closure context that cannot outlive its function.
// Ownership must be erased.
package stackalloc

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// escapes holds, for each function and by value ID, how a reference in the value can get out of sight, or "".
type escapes map[*ir.Function][]string

// Run marks allocations OnStack, and says of the others why they stay on the heap.
func Run(m *ir.Module) {
	order, e := analysis.BottomUp(m), escapes{}
	for _, f := range order {
		e[f] = make([]string, f.NumValues())
		f.Blocks = f.ReversePostorder()
	}
	for changed := true; changed; {
		changed = false
		for _, f := range order {
			changed = e.update(f) || changed
		}
	}
	for f := range analysis.Defined(m) {
		for in := range f.Insts {
			if allocates(in) {
				place(m, in, e[f][in.Result().ID])
			}
		}
	}
}

func allocates(in *ir.Inst) bool {
	switch {
	case in.Has(ir.OnStack):
		return false
	case analysis.IsBuiltin(in, ir.BuiltinAllocateWithTail):
		count := in.Args[0]
		return count.DefinedBy(ir.OpInt) && count.Def.Bits <= maxTailScalars &&
			int(count.Def.Bits)*scalarsIn(in.Type) <= maxTailScalars
	}
	return in.Op == ir.OpAllocObject || in.Op == ir.OpAllocBox || in.Op == ir.OpClosure && len(in.Args) > 0
}

// maxTailScalars keeps the frames of a deep recursion small.
const maxTailScalars = 48

// scalarsIn estimates a type's size in words.
func scalarsIn(t *types.Type) (n int) {
	if t.Kind == types.KindExistential {
		return 5
	}
	if !t.IsClass() {
		for _, part := range analysis.InlineParts(t) {
			n += scalarsIn(part)
		}
	}
	return max(n, 1)
}

func place(m *ir.Module, in *ir.Inst, escape string) {
	remark := ir.Remark{Pass: "stackalloc", Cost: ir.HeapAllocation, Loc: in.Loc, Reason: escape}
	if escape == "" {
		in.Flags |= ir.OnStack
		remark.Removed, remark.Reason = true, "it does not outlive the function, so it is on the stack"
	}
	m.Remarks = append(m.Remarks, remark)
}

// update works back from the uses in f, and reports whether one more parameter escapes.
func (e escapes) update(f *ir.Function) (changed bool) {
	how := e[f]
	for _, b := range slices.Backward(f.Blocks) {
		for _, in := range slices.Backward(b.Insts) {
			for i, arg := range in.Args {
				if how[arg.ID] == "" && arg.IsManaged() {
					how[arg.ID] = e.through(in, i, how)
					changed = changed || how[arg.ID] != "" && slices.Contains(f.Entry().Params, arg)
				}
			}
		}
	}
	return changed
}

// through says how the i'th argument of an instruction escapes.
func (e escapes) through(in *ir.Inst, i int, how []string) string {
	switch in.Op {
	case ir.OpObjectField, ir.OpBoxAddr, ir.OpSwitchEnum, ir.OpHolds, ir.OpIsClass, ir.OpIsSubclass, ir.OpTypeOf:
		return ""
	case ir.OpRefCast, ir.OpField, ir.OpPayload, ir.OpUnwrap, ir.OpAggregate, ir.OpEnum, ir.OpErase:
		return how[in.Result().ID]
	case ir.OpClosure:
		if how[in.Result().ID] != "" {
			return "a closure that escapes captures it"
		}
		return e.intoParam(in.Callee.Func, len(in.Callee.Func.Params)-len(in.Args)+i)
	case ir.OpCall, ir.OpTryCall, ir.OpBeginCall:
		return e.intoCall(in, i)
	case ir.OpStore, ir.OpAllocBox:
		return "it is stored in memory"
	case ir.OpReturn, ir.OpThrow, ir.OpYield:
		return "it is returned"
	case ir.OpJump:
		return "it is one of several values that a variable can have"
	case ir.OpWeaken:
		return "a weak or unowned reference points to it"
	}
	if analysis.IsBuiltin(in, ir.BuiltinKeepAlive) || analysis.IsBuiltin(in, ir.BuiltinTailAddress) {
		return ""
	}
	return "the library works on its address"
}

func (e escapes) intoCall(in *ir.Inst, i int) string {
	if in.Callee.Dispatch == ir.ViaValue {
		if i == 0 {
			return ""
		}
		return "it is passed to a function value"
	}
	for target := range analysis.Targets(in) {
		if escape := e.intoParam(target, i); escape != "" {
			return escape
		}
	}
	return ""
}

func (e escapes) intoParam(f *ir.Function, i int) string {
	if len(f.Blocks) > 0 && e[f][f.Entry().Params[i].ID] == "" {
		return ""
	}
	return "it is passed to '" + f.Name + "', which may keep it"
}
