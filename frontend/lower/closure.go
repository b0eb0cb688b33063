package lower

import (
	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// captureParam is the parameter through which a nested function gets an outer variable.
func (u *unit) captureParam(v *typed.Var, generics *types.Signature) ir.Param {
	param := ir.Param{Name: v.Name, Type: storageType(v, generics)}
	switch u.residence(v, generics) {
	case onStack:
		param.Convention = ir.PassInout
	case inBox:
		param.Type = types.Box(param.Type)
	}
	return param
}

func (f *function) bindCapture(v *typed.Var, param *ir.Value) {
	local := &variable{}
	f.variables[v] = local
	switch f.residence(v) {
	case inValue:
		local.value = param
	case onStack:
		local.address = param
	case inBox:
		f.putInBox(v, local, param)
	}
}

// captureArgument is what captureParam is given: an address or a borrowed value.
func (f *function) captureArgument(v *typed.Var) *ir.Value {
	local := f.lookup(v)
	switch f.residence(v) {
	case onStack:
		return local.address
	case inBox:
		return local.box
	}
	return f.view(local.operand())
}

func closureRef(e *typed.Closure) typed.Ref {
	return typed.Ref{Func: e.Func, TypeArgs: e.Func.Generics.Identity()}
}

func (f *function) closure(e *typed.Closure) *ir.Value {
	if e.Type.C {
		return f.cFunction(e)
	}
	target := f.target(closureRef(e))
	in := &ir.Inst{Op: ir.OpClosure, Callee: target.Callee}
	if !e.Escapes {
		in.Flags = ir.OnStack
	}
	for _, v := range target.captures() {
		capture := f.captureArgument(v)
		if e.Escapes && (capture.IsAddress() || v.NoEscape) {
			f.reportEscape(v)
		}
		in.Args = append(in.Args, f.Copy(capture))
	}
	value := f.Emit(in, f.typeOf(e)).Result()
	if !e.Escapes && target.nested != nil {
		f.closures[value] = target.nested
	}
	return value
}

func (f *function) reportEscape(v *typed.Var) {
	switch {
	case v.NoEscape:
		f.errorf("this closure escapes, so it cannot use the parameter '%s' unless that is '@escaping'", v.Name)
	case v.Name == "self":
		f.errorf("this closure escapes, so it cannot use the 'self' of a mutating method")
	default:
		f.errorf("this closure escapes, so it cannot use the inout parameter '%s'", v.Name)
	}
}
