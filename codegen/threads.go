package codegen

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
)

// foreignUse is what the survey learns of a program's dealings with C.
type foreignUse struct {
	exports      []*ir.Inst
	lendsPointer bool // a pointer to a Swift function goes somewhere else than straight to a synchronous caller
	callsUnknown bool // it calls a C function that may find such a pointer and start a thread with it
}

// The C functions that are known to call back only on the thread that called them.
var synchronousCallers = []string{"atexit", "bsearch", "qsort", "qsort_r", "signal"}

func (u *foreignUse) note(in *ir.Inst) {
	var callee *ir.Function
	if in.IsCall() && in.Callee.Dispatch == ir.Direct && len(in.Callee.Func.Blocks) == 0 {
		callee = in.Callee.Func
	}
	if in.Builtin == ir.BuiltinExport {
		u.exports = append(u.exports, in)
	}
	if callee != nil && slices.Contains(synchronousCallers, callee.Extern) {
		return
	}
	args := in.Args
	if callee != nil && callee.Extern == ir.ThroughPointer {
		args = args[1:]
	}
	for _, arg := range args {
		u.lendsPointer = u.lendsPointer || arg.Type.IsCFunction() && arg.DefinedBy(ir.OpClosure)
		u.callsUnknown = u.callsUnknown || callee != nil && arg.Type.Contains((*types.Type).IsCFunction)
	}
	u.callsUnknown = u.callsUnknown || callee != nil && !callee.Library
}

// mayStartThread reports whether C code may run Swift code on another thread.
func (u *foreignUse) mayStartThread() bool {
	return len(u.exports) > 0 || u.lendsPointer && u.callsUnknown
}
