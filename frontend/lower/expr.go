package lower

import (
	"cmp"
	"fmt"

	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// owned evaluates a full expression to a value that the caller must consume. No temporary outlasts it.
func (f *function) owned(e typed.Expr) (v *ir.Value) {
	defer f.at(f.at(e.Info().Pos))
	f.scoped(e, func() { v = f.evaluate(e) })
	return v
}

// rvalue evaluates a part of an expression to a temporary.
func (f *function) rvalue(e typed.Expr) operand {
	if element, ok := f.pickedElement(e); ok {
		return element
	}
	return f.temporary(f.evaluate(e))
}

// evaluate gives the value of a part of an expression, which the caller must consume. Only temporaries that linger
// outlast it.
func (f *function) evaluate(e typed.Expr) *ir.Value {
	defer f.at(f.at(e.Info().Pos))
	defer f.endAccesses(f.depth())
	if value, ok := f.takeGiven(e); ok {
		return f.consume(value)
	}
	if isPlace(e) {
		return f.placeValue(e)
	}
	switch e := e.(type) {
	case *typed.Number:
		return f.number(e)
	case *typed.Text:
		return f.Text(&f.module.Library, e.Value)
	case *typed.Metatype:
		return f.Value(ir.OpMetatype, f.typeOf(e))
	case *typed.Tuple:
		return f.Value(ir.OpAggregate, f.typeOf(e), f.consumeAll(f.rvalues(e.Elements))...)
	case *typed.Enum:
		return f.enum(e)
	case *typed.Array:
		return f.array(e)
	case *typed.AllocObject:
		return f.Value(ir.OpAllocObject, f.typeOf(e))
	case *typed.IsInitialized:
		return f.Value(ir.OpIsInitialized, f.typeOf(e), cmp.Or(f.storage, f.initialized().operand().Value))
	case *typed.Consume:
		return f.consumeVariable(e.Var)
	case *typed.OptionalChain:
		return f.optionalChain(e)
	case *typed.Call:
		return f.callFunction(e)
	case *typed.CallValue:
		return f.callValue(e)
	case *typed.DefaultArgument:
		return f.owned(e.Value)
	case *typed.Closure:
		return f.closure(e)
	case *typed.Assign:
		f.scoped(e, func() { f.assignment(e) })
		return f.Void()
	case *typed.SuperInit:
		f.scoped(e, func() { f.superInit(e) })
		return f.Void()
	case *typed.Conditional:
		return f.conditional(e)
	case *typed.Sequence:
		return f.sequence(e)
	case *typed.RefCast:
		return f.moveCast(f.evaluate(e.Value), f.typeOf(e))
	case *typed.Erase:
		return f.erase(f.evaluate(e.Value), f.typeOf(e))
	case *typed.Cast:
		return f.Value(ir.OpCast, f.typeOf(e), f.view(f.renew(f.borrowed(e.Value, e))))
	case *typed.TypeOf:
		return f.Value(ir.OpTypeOf, f.typeOf(e), f.view(f.borrowed(e.Value, e)))
	case *typed.Open:
		return f.open(e)
	case *typed.Catch:
		return f.catch(e)
	case *typed.Unreachable:
		f.discard(e.Value)
		return f.diverge(f.typeOf(e))
	}
	panic(fmt.Sprintf("lower: unknown expression %T", e))
}

func (f *function) placeValue(e typed.Expr) *ir.Value {
	if moved := f.moveNoncopyable(e); moved != nil {
		return moved
	}
	if moved := f.moveAtOnlyUse(e); moved != nil {
		return moved
	}
	return f.consume(f.place(e, toReadNow, e).read(f, true))
}

// result evaluates e unless the statements before it, which may declare its variables, never get here.
func (f *function) result(e typed.Expr, t *types.Type) *ir.Value {
	if !f.reachable() {
		return f.Value(ir.OpUndef, t)
	}
	return f.owned(e)
}

// discard evaluates e for its effects.
func (f *function) discard(e typed.Expr) {
	depth := f.depth()
	switch e := e.(type) {
	case *typed.Tuple:
		for _, element := range e.Elements {
			f.discard(element)
		}
	case *typed.OptionalChain:
		body, done := e.Body, f.newDestination()
		if some, ok := body.(*typed.Enum); ok && some.Payload != nil {
			body = some.Payload
		}
		f.inChain(done, func() { f.discard(body) })
		f.join(done)
	default:
		f.scoped(e, func() { f.loosen(f.copied(e), nil) })
	}
	f.popTo(depth)
}

func (f *function) sequence(e *typed.Sequence) *ir.Value {
	f.statements(e, e.Stmts)
	if e.EndsTemporaries || !f.reachable() {
		return f.result(e.Result, f.typeOf(e))
	}
	return f.evaluate(e.Result)
}

func (f *function) rvalues(list []typed.Expr) []operand {
	operands := make([]operand, len(list))
	for i, e := range list {
		operands[i] = f.rvalue(e)
	}
	return operands
}

func (f *function) number(e *typed.Number) *ir.Value {
	t := f.typeOf(e)
	if t.Primitive() == types.NotPrimitive {
		return f.Emit(&ir.Inst{Op: ir.OpLiteral, Text: e.Text}, t).Result()
	}
	in, fits := ir.NumberInst(e.Text, t.Primitive())
	if !fits {
		f.errorf("the literal %s does not fit in '%s'", e.Text, t)
	}
	return f.Emit(in, t).Result()
}

func (f *function) enum(e *typed.Enum) *ir.Value {
	t := f.typeOf(e)
	if e.Payload == nil {
		return f.Enum(t, e.Case)
	}
	payload := f.evaluate(e.Payload)
	if isIndirect(t, e.Case) {
		payload = f.Value(ir.OpAllocBox, t.PayloadType(e.Case), payload)
	}
	return f.Enum(t, e.Case, payload)
}

func isIndirect(enum *types.Type, index int) bool { return enum.Nominal.Cases.Get()[index].Indirect }

func (f *function) array(e *typed.Array) *ir.Value {
	defer f.popTo(f.depth())
	elements := f.rvalues(e.Elements)
	element, integer := f.typeOf(e).Elem(), f.module.Library.Int
	allocate := f.target(typed.Ref{Func: e.Allocate, TypeArgs: []*types.Type{element}})
	parts := f.Destructure(f.apply(allocate, []operand{{Value: f.Int(integer, uint64(len(elements)))}}))
	array, start := parts[0], parts[1]
	for i, value := range elements {
		pointer := start
		if i > 0 {
			args := []*ir.Value{start, f.Int(integer, uint64(i))}
			pointer = f.Emit(&ir.Inst{Op: ir.OpBuiltin, Builtin: ir.BuiltinOffset, Type: element, Args: args}, start.Type).Result()
		}
		f.Store(value.Value, f.Value(ir.OpPointerAddr, element, pointer))
	}
	if len(elements) > 0 {
		f.KeepAlive(array) // the stores through the pointer are no uses of it
	}
	// Backwards, because cancelling a cleanup visits those above it.
	for i := len(elements) - 1; i >= 0; i-- {
		if owner := elements[i].owner; owner != nil {
			f.setCancelled(owner, true)
			f.popTo(owner.index)
		}
	}
	return array
}

// moveCast gives an owned object or metatype another class.
func (f *function) moveCast(v *ir.Value, t *types.Type) *ir.Value {
	switch {
	case v.Type == t:
		return v
	case v.Type.IsTrivial():
		return f.Value(ir.OpRefCast, t, v)
	}
	return f.Value(ir.OpMoveRefCast, t, v)
}

func (f *function) erase(v *ir.Value, t *types.Type) *ir.Value {
	if v.Type == t {
		return v
	}
	return f.Value(ir.OpErase, t, v)
}

func (f *function) conditional(e *typed.Conditional) *ir.Value {
	t := f.typeOf(e)
	condition := f.evaluate(e.Condition)
	otherwise, done := f.newDestination(), f.newDestination(t)
	f.inRegion(func() {
		f.requireBool(condition, true, otherwise)
		f.leave(done, f.result(e.Then, t))
		f.enter(otherwise)
		f.leave(done, f.result(e.Else, t))
	})
	return f.enter(done)[0]
}

func (f *function) catch(e *typed.Catch) *ir.Value {
	t := f.typeOf(e)
	done := f.newDestination(t)
	f.inRegion(func() {
		f.try(e.Error, func() { f.leave(done, f.owned(e.Value)) }, func() { f.leave(done, f.result(e.Handler, t)) })
	})
	return f.enter(done)[0]
}
