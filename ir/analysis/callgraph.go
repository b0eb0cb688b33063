package analysis

import (
	"slices"
	"strings"

	"swc/ir"
)

// Targets yields the functions that an instruction of a specialized module names: the callee, the entries of its
// slot, the body of a closure, or a global's initializer.
func Targets(in *ir.Inst) func(func(*ir.Function) bool) {
	return func(yield func(*ir.Function) bool) {
		switch {
		case in.Op == ir.OpGlobalInit && in.Global.Init != nil:
			yield(in.Global.Init)
		case in.Callee == nil:
		case in.Callee.Slot != nil:
			for _, e := range in.Callee.Slot.Entries {
				if !yield(e.Func) {
					return
				}
			}
		case in.Callee.Dispatch == ir.Direct:
			yield(in.Callee.Func)
		}
	}
}

// IsDirectCall reports whether in calls a known function.
func IsDirectCall(in *ir.Inst) bool {
	return in.Callee != nil && in.Callee.Dispatch == ir.Direct && in.IsCall()
}

// IsExternalCall reports whether in calls a function that is written in C.
func IsExternalCall(in *ir.Inst) bool { return IsDirectCall(in) && len(in.Callee.Func.Blocks) == 0 }

// MayCallBack reports whether in calls C code that may run any Swift function which C has ever been handed.
func MayCallBack(in *ir.Inst) bool {
	return IsExternalCall(in) && !isRuntime(in.Callee.Func)
}

func isRuntime(f *ir.Function) bool { return f.Library && strings.HasPrefix(f.Extern, "swc_") }

// Reaches reports whether f, or a function that its targets lead to, matches.
func Reaches(f *ir.Function, matches func(*ir.Function) bool) bool {
	seen := map[*ir.Function]bool{f: true}
	for pending := []*ir.Function{f}; len(pending) > 0; pending = pending[1:] {
		if matches(pending[0]) {
			return true
		}
		for in := range pending[0].Insts {
			for target := range Targets(in) {
				if !seen[target] {
					seen[target], pending = true, append(pending, target)
				}
			}
		}
	}
	return false
}

// Defined yields the functions of the module that have code.
func Defined(m *ir.Module) func(func(*ir.Function) bool) {
	return func(yield func(*ir.Function) bool) {
		for _, f := range m.Functions {
			if len(f.Blocks) > 0 && !yield(f) {
				return
			}
		}
	}
}

// HasSharedCode reports whether some generic code is not specialized. It works on memory that no type describes.
func HasSharedCode(m *ir.Module) bool {
	return slices.ContainsFunc(m.Functions, func(f *ir.Function) bool { return f.Shared })
}

// BottomUp lists the functions that have code so that, recursion aside, each comes after its targets.
func BottomUp(m *ir.Module) (order []*ir.Function) {
	seen := make(map[*ir.Function]bool, len(m.Functions))
	var visit func(*ir.Function) bool
	visit = func(f *ir.Function) bool {
		if !seen[f] && len(f.Blocks) > 0 {
			seen[f] = true
			for in := range f.Insts {
				Targets(in)(visit)
			}
			order = append(order, f)
		}
		return true
	}
	Defined(m)(visit)
	return order
}

// IsBuiltin reports whether in, which may be nil, runs the given builtin.
func IsBuiltin(in *ir.Inst, b ir.Builtin) bool {
	return in != nil && in.Op == ir.OpBuiltin && in.Builtin == b
}
