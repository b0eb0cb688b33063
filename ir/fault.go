package ir

import "runtime/debug"

// Fault is a panic of the compiler, with the function that it was working on.
type Fault struct {
	Func  *Function // nil if not known
	Cause any
	Stack []byte
}

// Blame is deferred by code that works on fn. It turns a panic into a panic with a *Fault that names fn.
func Blame(fn *Function) {
	if cause := recover(); cause != nil {
		panic(AsFault(cause, fn))
	}
}

// AsFault wraps a recovered value, unless it is a *Fault already.
func AsFault(cause any, fn *Function) *Fault {
	if fault, ok := cause.(*Fault); ok {
		return fault
	}
	return &Fault{Func: fn, Cause: cause, Stack: debug.Stack()}
}
