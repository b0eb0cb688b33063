package lower

import (
	"cmp"
	"slices"

	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// open calls the outlined body of e on the value inside the existential.
func (f *function) open(e *typed.Open) *ir.Value {
	inner := f.body.unit.opens[e]
	outlined := inner.fn
	if f.errors != nil && mayThrow(e.Body) {
		outlined.Thrown = f.errors.params[0]
	}
	target := f.target(typed.Ref{Func: outlined, TypeArgs: outlined.Generics.Identity(), Dispatch: ir.ViaExistential})
	target.TypeArgs[len(target.TypeArgs)-1] = types.Opened
	if fields, only := inner.fieldsUsed(f.initializedSelf()); only {
		f.tracker.Limit(target.Callee, fields)
	}
	return f.call(target, append([]typed.Expr{e.Existential}, inner.operands...), e)
}

// fieldsUsed lists the stored properties of v that a nested function uses, and reports whether it uses nothing else of v.
func (b *body) fieldsUsed(v *typed.Var) (fields []int, only bool) {
	for _, access := range b.uses {
		if access.variable != v {
			continue
		}
		if access.path == "" {
			return nil, false
		}
		fields = append(fields, int([]rune(access.path)[0]))
	}
	return fields, fields != nil
}

// mayThrow reports whether an error can leave n.
func mayThrow(n node) bool {
	switch n := n.(type) {
	case *typed.Catch:
		return mayThrow(n.Handler)
	case *typed.Do:
		return mayThrow(n.Handler)
	}
	result := raises(n)
	children(n, func(child node) { result = result || mayThrow(child) })
	return result
}

func raises(n node) bool {
	switch n := n.(type) {
	case *typed.Call:
		return n.Throws
	case *typed.CallValue:
		callee := n.Callee.Info().Type
		return callee.Kind != types.KindFunction || callee.Thrown() != nil
	case *typed.Access:
		return n.Accessors.Get != nil && n.Accessors.Get.Thrown != nil
	}
	return is[*typed.Throw](n)
}

// outline makes the body of an Open a nested function, and returns that. Its error type is set where it is called.
func (b *body) outline(open *typed.Open) *body {
	if inner := b.unit.opens[open]; inner != nil {
		return b.refer(inner.fn)
	}
	at := typed.At{Pos: open.Pos}
	operands, params := outerOperands(open)
	fn := &typed.Func{
		Name: "opened in " + b.fn.Name, Library: b.fn.Library, Generics: b.fn.Generics, Parent: b.fn,
		Self: open.Value, Params: params, Result: open.Type,
		Body: types.Now(&typed.Block{At: at, Stmts: []typed.Stmt{&typed.Return{At: at, Value: open.Body}}}),
	}
	fn.Range.Start, fn.Range.End = open.Pos, open.Pos
	inner := b.refer(fn)
	inner.opened, inner.operands, b.unit.opens[open] = open.Param, operands, inner
	return inner
}

// outerOperands picks the leading arguments of the call in an Open that do not need the opened type, and makes a
// parameter for each. They are evaluated outside, like those of any call: before a change of the existential begins,
// and where their variables can be moved.
func outerOperands(open *typed.Open) (operands []typed.Expr, params []*typed.Var) {
	call := callOn(open.Value, open.Body)
	if call == nil {
		return nil, nil
	}
	needsOpened := func(n node) bool {
		e, ok := n.(typed.Expr)
		return ok && e.Info().Type.Contains(func(t *types.Type) bool { return t == open.Param.Type() })
	}
	for i, param := range parameters(call.Func) {
		arg := call.Args[i]
		switch t := arg.Info().Type; {
		case is[*typed.DefaultArgument](arg) || is[*typed.Metatype](arg):
		case param.Convention != ir.PassInout && t.Kind != types.KindFunction && !contains(arg, needsOpened):
			operands, params = append(operands, arg), append(params, &typed.Var{Type: t, Convention: param.Convention})
		case !is[*typed.Closure](arg) && !isFixedStorage(arg):
			return operands, params // those after it must wait for its effects
		}
	}
	return operands, params
}

// isFixedStorage reports whether e names the same storage whenever it is evaluated.
func isFixedStorage(e typed.Expr) bool {
	field, ok := e.(*typed.Field)
	if !ok {
		return is[*typed.VarRef](e)
	}
	if field.Base.Info().Type.IsClass() {
		object, ok := field.Base.(*typed.VarRef)
		return ok && !object.Var.Mutable && object.Var.Convention != ir.PassInout
	}
	return isFixedStorage(field.Base)
}

// callOn finds the call that is given v, if that is the first thing that n evaluates.
func callOn(v *typed.Var, n node) *typed.Call {
	if call, ok := n.(*typed.Call); ok && slices.ContainsFunc(call.Args, func(arg typed.Expr) bool { return names(arg, v) }) {
		return call
	}
	var first node
	children(n, func(child node) { first = cmp.Or(first, child) })
	if first == nil || is[*typed.Open](n) {
		return nil
	}
	return callOn(v, first)
}

// bindOperands lets the parameters of an outlined body stand for the arguments that its caller has evaluated.
func (f *function) bindOperands() {
	for i, arg := range f.body.operands {
		local := f.variables[f.body.fn.Params[i]]
		f.given[arg] = operand{local.value, local.owner}
	}
}

// takeGiven gives the value of e if the caller has evaluated it.
func (f *function) takeGiven(e typed.Expr) (operand, bool) {
	value, ok := f.given[e]
	delete(f.given, e)
	return value, ok
}
