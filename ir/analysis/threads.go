package analysis

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
)

// MayStartThread reports whether C code may run Swift code on another thread.
func MayStartThread(m *ir.Module) bool {
	var u foreignUse
	for f := range Defined(m) {
		for in := range f.Insts {
			u.note(in)
		}
	}
	return u.exports || u.lendsPointer && u.callsUnknown
}

// foreignUse is what a program's dealings with C come to.
type foreignUse struct {
	exports      bool
	lendsPointer bool // a pointer to a Swift function goes somewhere else than straight to a synchronous caller
	callsUnknown bool // it calls a C function that may find such a pointer and start a thread with it
}

// The C functions that are known to call back only on the thread that called them.
var synchronousCallers = []string{"atexit", "bsearch", "qsort", "qsort_r", "signal"}

func (u *foreignUse) note(in *ir.Inst) {
	var callee *ir.Function
	if IsExternalCall(in) {
		callee = in.Callee.Func
	}
	u.exports = u.exports || in.Builtin == ir.BuiltinExport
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
