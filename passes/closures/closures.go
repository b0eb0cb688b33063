// Package closures makes the call of a function value direct where the whole program has only one function of that
// type, and it captures nothing. That is the usual state of a comparison stored in a container.
package closures

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// Run rewrites the calls of every function.
func Run(m *ir.Module) {
	only, known := findOnlyBodies(m)
	if m.Remarks != nil {
		remarkOnCandidates(m, known)
	}
	if !known {
		return
	}
	for f := range analysis.Defined(m) {
		for in := range f.Insts {
			if !in.IsCall() || in.Callee.Dispatch != ir.ViaValue {
				continue
			}
			if closure := only[analysis.ContainerKey(in.Args[0].Type)]; closure != nil &&
				closure.Result().Type == in.Args[0].Type {
				in.Callee, in.Args = closure.Callee, in.Args[1:]
				m.Remarks.Save(in.Loc, ir.Reason{Cause: ir.OnlyClosure, Func: in.Callee.Func})
			}
		}
	}
}

// remarkOnCandidates lists, for each function type, what a call that stays dynamic may run.
func remarkOnCandidates(m *ir.Module, known bool) {
	for f := range analysis.Defined(m) {
		for in := range f.Insts {
			if in.Op == ir.OpClosure {
				key := analysis.ContainerKey(in.Result().Type)
				why := ir.Reason{Cause: ir.ManyClosures, Path: append(m.Remarks.Kept[key].Path, ir.Use{Inst: in})}
				if !known {
					why.Cause = ir.ForeignFunctions
				}
				m.Remarks.Keep(key, why)
			}
		}
	}
}

// findOnlyBodies maps a function type to its one closure, or to nil. It fails if function values can come from
// anywhere else.
func findOnlyBodies(m *ir.Module) (only map[*types.Type]*ir.Inst, known bool) {
	only = map[*types.Type]*ir.Inst{}
	for f := range analysis.Defined(m) {
		for in := range f.Insts {
			if makesFunctionFromBits(in) {
				return nil, false
			}
			if in.Op != ir.OpClosure {
				continue
			}
			key := analysis.ContainerKey(in.Result().Type)
			other, seen := only[key]
			if only[key] = in; len(in.Args) > 0 || seen && (other == nil || other.Callee.Func != in.Callee.Func) {
				only[key] = nil
			}
		}
	}
	return only, !analysis.HasSharedCode(m)
}

func makesFunctionFromBits(in *ir.Inst) bool {
	if !analysis.IsBuiltin(in, ir.BuiltinBitCast) {
		return false
	}
	return holdsFunction(in.Result().Type)
}

func holdsFunction(t *types.Type) bool {
	return t.Kind == types.KindFunction || !t.IsCFunction() && slices.ContainsFunc(t.Args, holdsFunction)
}
