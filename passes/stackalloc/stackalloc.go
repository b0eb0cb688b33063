// Package stackalloc puts in the frame each object, box and closure context that cannot outlive its function.
// Ownership must be erased.
package stackalloc

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// escapes holds, for each function and by value ID, the use through which a reference in the value can get out of
// sight, if there is one.
type escapes map[*ir.Function][]ir.Use

// Run marks allocations OnStack, and says of the others why they stay on the heap.
func Run(m *ir.Module) {
	order, e := analysis.BottomUp(m), escapes{}
	for _, f := range order {
		e[f] = make([]ir.Use, f.NumValues())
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
				e.place(m.Remarks, f, in)
			}
		}
	}
}

func allocates(in *ir.Inst) bool {
	return !in.Has(ir.OnStack) && (in.Op == ir.OpAllocObject || in.Op == ir.OpAllocBox ||
		in.Op == ir.OpClosure && len(in.Args) > 0 || analysis.IsBuiltin(in, ir.BuiltinAllocateWithTail))
}

func (e escapes) place(remarks *ir.Remarks, f *ir.Function, in *ir.Inst) {
	hasTail := in.Op == ir.OpBuiltin
	switch {
	case hasTail && !in.Args[0].DefinedBy(ir.OpInt):
		remarks.Keep(in, ir.Reason{Cause: ir.SizeUnknown})
	case hasTail && !analysis.FitsInFrame(in.Args[0].Def.Bits, in.Type):
		remarks.Keep(in, ir.Reason{Cause: ir.TooLarge})
	case e[f][in.Result().ID].Inst == nil:
		in.Flags |= ir.OnStack
		remarks.Save(in.Loc, ir.Reason{Cause: ir.InFrame, Types: []*types.Type{in.Result().Type}})
	case remarks != nil:
		remarks.Keep(in, ir.Reason{Cause: ir.Escapes, Path: e.path(f, in.Result())})
	}
}

// path follows a reference that escapes to the use that is to blame.
func (e escapes) path(f *ir.Function, v *ir.Value) (path []ir.Use) {
	for v != nil {
		use := e[f][v.ID]
		path = append(path, use)
		if f, v, _ = e.through(f, use.Inst, use.Arg); v != nil && slices.Contains(path, e[f][v.ID]) {
			break
		}
	}
	return path
}

// update works back from the uses in f, and reports whether one more parameter escapes.
func (e escapes) update(f *ir.Function) (changed bool) {
	how := e[f]
	for _, b := range slices.Backward(f.Blocks) {
		for _, in := range slices.Backward(b.Insts) {
			for i, arg := range in.Args {
				// Of several ways out, a store is the one that explains most.
				known := how[arg.ID].Inst
				if known != nil && (known.Op == ir.OpStore || in.Op != ir.OpStore) || !arg.IsManaged() {
					continue
				}
				if _, _, escapes := e.through(f, in, i); escapes {
					how[arg.ID] = ir.Use{Inst: in, Arg: i}
					changed = changed || known == nil && slices.Contains(f.Entry().Params, arg)
				}
			}
		}
	}
	return changed
}

// through reports whether the i'th argument of an instruction of f escapes, and gives the value that it escapes in, if
// the instruction only hands it on.
func (e escapes) through(f *ir.Function, in *ir.Inst, i int) (owner *ir.Function, next *ir.Value, escapes bool) {
	switch in.Op {
	case ir.OpObjectField, ir.OpBoxAddr, ir.OpSwitchEnum, ir.OpHolds, ir.OpIsClass, ir.OpIsSubclass, ir.OpTypeOf:
		return nil, nil, false
	case ir.OpRefCast, ir.OpField, ir.OpPayload, ir.OpUnwrap, ir.OpAggregate, ir.OpEnum, ir.OpErase:
		return f, in.Result(), e[f][in.Result().ID].Inst != nil
	case ir.OpClosure:
		if e[f][in.Result().ID].Inst != nil {
			return f, in.Result(), true
		}
		return e.intoParam(in.Callee.Func, len(in.Callee.Func.Params)-len(in.Args)+i)
	case ir.OpCall, ir.OpTryCall, ir.OpBeginCall:
		return e.intoCall(in, i)
	}
	return nil, nil, !analysis.IsBuiltin(in, ir.BuiltinKeepAlive) && !analysis.IsBuiltin(in, ir.BuiltinTailAddress)
}

func (e escapes) intoCall(in *ir.Inst, i int) (owner *ir.Function, next *ir.Value, escapes bool) {
	if in.Callee.Dispatch == ir.ViaValue {
		return nil, nil, i > 0
	}
	for target := range analysis.Targets(in) {
		if owner, next, escapes = e.intoParam(target, i); escapes {
			break
		}
	}
	return owner, next, escapes
}

func (e escapes) intoParam(f *ir.Function, i int) (owner *ir.Function, next *ir.Value, escapes bool) {
	if len(f.Blocks) == 0 {
		return nil, nil, true
	}
	param := f.Entry().Params[i]
	return f, param, e[f][param.ID].Inst != nil
}
