package lower

import (
	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// target is a function to call, with the types that it has at this call.
type target struct {
	*ir.Callee
	nested      *body
	function    *types.Type // of the function value, for ir.ViaValue
	cannotThrow bool        // although it is declared to
}

func (f *function) target(ref typed.Ref) target {
	nested := f.body.unit.nested[ref.Func]
	callee := &ir.Callee{Dispatch: ref.Dispatch, Func: f.module.declare(ref.Func, nested)}
	for _, arg := range ref.TypeArgs {
		callee.TypeArgs = append(callee.TypeArgs, f.canonical(arg))
	}
	if nested != nil {
		callee.TypeArgs = append(callee.TypeArgs, types.ParamTypes(nested.openedParams())...)
	}
	return target{Callee: callee, nested: nested}
}

func (t target) captures() []*typed.Var {
	if t.nested == nil {
		return nil
	}
	return t.nested.captures
}

func (t target) convention(i int) ir.Convention {
	if t.Dispatch == ir.ViaValue {
		if i > 0 && t.function.Params()[i-1].Kind == types.KindInout {
			return ir.PassInout
		}
		return ir.PassBorrowed
	}
	convention := t.Func.Params[i].Convention
	if t.Dispatch == ir.ViaExistential && i == 0 && convention == ir.PassOwned {
		return ir.PassBorrowed
	}
	return convention
}

// param has the convention of the i'th argument, and its type as declared.
func (t target) param(i int) ir.Param {
	param := ir.Param{Convention: t.convention(i), Type: t.function}
	if t.Dispatch != ir.ViaValue {
		param.Type = t.Func.Params[i].Type
	} else if i > 0 {
		param.Type = t.function.Params()[i-1]
	}
	return param
}

// substitute gives a type from the target's signature as a caller that passes args sees it.
func (f *function) substitute(t target, declared *types.Type, args []*ir.Value) *types.Type {
	seen := t.Func.Generics.Bind(t.TypeArgs).Apply(declared)
	if t.Dispatch == ir.ViaExistential {
		seen = ir.ResolveOpened(seen, args[0].Type)
	}
	return f.canonical(seen)
}

func (f *function) results(t target, args []*ir.Value) (result, thrown *types.Type) {
	if t.Dispatch == ir.ViaValue {
		return t.function.Result(), t.function.Thrown()
	}
	return f.substitute(t, t.Func.Result, args), f.substitute(t, t.Func.Thrown, args)
}

func (f *function) callFunction(e *typed.Call) *ir.Value {
	if e.Func.Builtin != "" {
		return f.builtin(e)
	}
	t := f.target(e.Ref)
	t.cannotThrow = !e.Throws
	defer f.endAtFalseAssertion(e)
	return f.call(t, e.Args, e)
}

func (f *function) callValue(e *typed.CallValue) *ir.Value {
	if closure, ok := e.Callee.(*typed.Closure); ok {
		return f.call(f.target(closureRef(closure)), e.Args, e)
	}
	t := target{Callee: &ir.Callee{Dispatch: ir.ViaValue}, function: f.typeOf(e.Callee)}
	if t.function.IsCFunction() {
		t = throughPointer(t.function)
	}
	return f.call(t, append([]typed.Expr{e.Callee}, e.Args...), e)
}

// call evaluates the arguments, makes the call, and then ends their accesses and temporaries.
func (f *function) call(t target, args []typed.Expr, e typed.Expr) (result *ir.Value) {
	if (t.Dispatch == ir.ViaValue || t.Dispatch == ir.ViaExistential) && t.convention(0) != ir.PassInout {
		f.given[args[0]] = operand{Value: f.lingering(args[0], e).Value}
	}
	f.scoped(e, func() {
		depth := f.depth()
		result = f.apply(t, f.arguments(args, t.param, e).begin(f))
		f.endAccesses(depth)
	})
	return result
}

// argumentList is evaluated, but its inout accesses have not begun.
type argumentList struct {
	operands []operand // empty for each of places
	places   []place
}

// arguments evaluates those that the caller wrote, and then the defaults.
func (f *function) arguments(args []typed.Expr, param func(int) ir.Param, during node) argumentList {
	list := argumentList{operands: make([]operand, len(args))}
	for _, defaults := range [...]bool{false, true} {
		for i, arg := range args {
			if is[*typed.DefaultArgument](arg) != defaults {
				continue
			}
			if param(i).Convention != ir.PassInout {
				list.operands[i] = f.argument(arg, param(i), during)
				continue
			}
			list.places = append(list.places, f.place(arg, toModify, during))
		}
	}
	return list
}

// begin starts the inout accesses, and gives all the operands.
func (l argumentList) begin(f *function) []operand {
	places := l.places
	for i := range l.operands {
		if l.operands[i].Value == nil {
			l.operands[i].Value, places = places[0].modify(f), places[1:]
		}
	}
	return l.operands
}

func (f *function) argument(e typed.Expr, param ir.Param, during node) (value operand) {
	if param.Convention == ir.PassOwned {
		value = f.rvalue(e)
	} else {
		value = f.lingering(e, during)
	}
	switch {
	case param.Type == nil:
	case param.Type.Kind == types.KindTuple:
		f.loosen(value, param.Type)
	case param.Type.IsDependent():
		value = f.renew(value)
	}
	return f.linger(value)
}

// pass turns operands into the arguments of a call, by its conventions, and adds the captures.
func (f *function) pass(t target, operands []operand) []*ir.Value {
	args := make([]*ir.Value, len(operands), len(operands)+len(t.captures()))
	for i, op := range operands {
		switch t.convention(i) {
		case ir.PassInout:
			args[i] = op.Value
		case ir.PassOwned:
			args[i] = f.consume(op)
		case ir.PassBorrowed:
			args[i] = f.view(op)
		}
		f.checkCapturedAccesses(f.closures[op.Value])
	}
	f.checkCapturedAccesses(t.nested)
	for _, v := range t.captures() {
		args = append(args, f.captureArgument(v))
	}
	return args
}

// apply calls a function with evaluated operands, and returns its owned result.
func (f *function) apply(t target, operands []operand) *ir.Value {
	args := f.pass(t, operands)
	resultType, thrown := f.results(t, args)
	var result *ir.Value
	if thrown == nil || thrown.Is(types.KnownNever) || !f.reachable() {
		result = f.Call(t.Callee, resultType, args...)
	} else {
		var failure *ir.Value
		f.fork(func(normal, failed *ir.Block) {
			result, failure = normal.AddParam(resultType), failed.AddParam(thrown)
			f.Emit(&ir.Inst{Op: ir.OpTryCall, Callee: t.Callee, Args: args, Succs: []*ir.Block{normal, failed}})
		}, func() {
			if t.cannotThrow {
				f.unreachable()
			} else {
				f.throw(failure)
			}
		})
	}
	f.noteReturned(t, result)
	if resultType.IsUninhabited() {
		f.unreachable()
	}
	return result
}

// beginCoroutine starts a yielding accessor, which ends with the scope, and returns what it yields.
func (f *function) beginCoroutine(t target, operands []operand) *ir.Value {
	args := f.pass(t, operands)
	yielded, token := f.BeginCall(t.Callee, f.substitute(t, t.Func.Yields.Type, args), args...)
	f.push(runsCode, func(unwinding bool) {
		if unwinding {
			f.Do(ir.OpAbortCall, token)
		} else {
			f.Do(ir.OpEndCall, token)
		}
	})
	return yielded
}
