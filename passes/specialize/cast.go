package specialize

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize/cast"
)

// A cast borrows its source and makes an owned value. One that always succeeds is emitted in place. Any other is a
// function for that pair of types, which tests only for the live types that can succeed.

// conditionalCast gives an optional, as `as?` does.
func (e *Emitter) conditionalCast(v *ir.Value, to *types.Type) *ir.Value {
	optional := e.s.Module.Library.Optional.Of(to)
	plan := e.s.Casts.Plan(v.Type, to)
	switch {
	case e.isGeneric():
		return e.Value(ir.OpCast, optional, v)
	case plan.Outcome == cast.Fails:
		return e.Enum(optional, types.None)
	case plan.Outcome == cast.Succeeds:
		return e.Enum(optional, types.Some, e.cast(v, to, nil))
	}
	if name, typeArgs := plan.Step.LibraryFunction(v.Type, to); name != "" {
		return e.CallLibrary(name, typeArgs, v)
	}
	return e.Outline("cast", []*types.Type{v.Type, to}, optional, []*ir.Value{v}, func(e *Emitter, args []*ir.Value) *ir.Value {
		if plan.Step == cast.Open {
			e.returnOpened(args[0], to)
			return nil
		}
		return e.Enum(optional, types.Some, e.CastStep(args[0], to, (*Emitter).ReturnNil))
	})
}

func (e *Emitter) ReturnNil() { e.Do(ir.OpReturn, e.Enum(e.Func.Result, types.None)) }

// returnOpened ends a cast function with a test for each type behind v that can succeed, as those come to life.
func (e *Emitter) returnOpened(v *ir.Value, to *types.Type) {
	s := e.s
	s.Finally(e.ReturnNil)
	s.TypesBehind(v.Type).Each(func(t *types.Type) {
		if t.IsStandIn() {
			s.sharing.CastStandIn(e, v, t, to)
			return
		}
		found := Inside(v.Type, t)
		plan := s.Casts.Plan(found, to)
		isExact := !v.Type.IsContainer() || holdsDynamicClass(v.Type)
		if plan.Outcome == cast.Fails || isExact && (plan.Step == cast.Open || plan.Step == cast.Downcast) {
			return
		}
		test, view := ir.OpHolds, ir.OpUnwrap
		if !v.Type.IsContainer() {
			test, view = ir.OpIsClass, ir.OpRefCast
		}
		arm := e.Fork(e.Test(test, v, t))
		value := arm.Value(view, found, v)
		if isExact && plan.Step == cast.Erase {
			arm.Do(ir.OpReturn, arm.Enum(e.Func.Result, types.Some, arm.EraseExact(arm.Copy(value), to)))
			return
		}
		arm.Do(ir.OpReturn, arm.conditionalCast(value, to))
	})
}

// cast gives the value that a cast makes, and calls fail to end each path on which it makes none.
// The types must allow it to succeed.
func (e *Emitter) cast(v *ir.Value, to *types.Type, fail func(*Emitter)) *ir.Value {
	if !e.isGeneric() && e.s.Casts.Plan(v.Type, to).Outcome == cast.Succeeds {
		return e.CastStep(v, to, nil)
	}
	result := e.conditionalCast(v, to)
	failed := e.forkOnCase(result, types.None)
	failed.Destroy(result)
	fail(failed)
	return e.Payload(ir.OpTakePayload, result, types.Some)
}

// CastStep is like cast, with the first step emitted in place.
func (e *Emitter) CastStep(v *ir.Value, to *types.Type, fail func(*Emitter)) *ir.Value {
	switch e.s.Casts.Plan(v.Type, to).Step {
	case cast.Erase:
		return e.eraseCopy(v, to)
	case cast.Upcast:
		return e.Copy(e.RefCast(v, to))
	case cast.Downcast:
		passed := e.Fork(e.Test(ir.OpIsSubclass, v, to.WithoutMetatype()))
		fail(e)
		e.Block = passed.Block
		return e.Copy(e.RefCast(v, to))
	case cast.Inject:
		return e.Enum(to, types.Some, e.cast(v, to.Elem(), fail))
	case cast.Unwrap:
		fail(e.forkOnCase(v, types.None))
		return e.cast(e.Payload(ir.OpPayload, v, types.Some), to, fail)
	case cast.BothOptional:
		return e.castWrapped(v, to, fail)
	case cast.Elements:
		return e.castElements(v, to, fail)
	case cast.AddThrows:
		return e.AddThrows(v, to)
	case cast.Box:
		return e.wrapUnlessSome(v, to, func(e *Emitter) *ir.Value {
			contents := e.eraseCopy(v, types.Any)
			defer e.Destroy(contents)
			return e.Erase(e.CallLibrary("_boxValue", nil, contents), to)
		})
	case cast.ToAnyHashable:
		return e.wrapUnlessSome(v, to, func(e *Emitter) *ir.Value { return e.CallLibrary("_makeAnyHashable", []*types.Type{v.Type}, v) })
	}
	return e.Copy(v)
}

// wrapUnlessSome gives what wrap makes of v, but looks through an optional that is not nil.
func (e *Emitter) wrapUnlessSome(v *ir.Value, to *types.Type, wrap func(*Emitter) *ir.Value) *ir.Value {
	if !v.Type.IsOptional() {
		return wrap(e)
	}
	absent, done := e.forkOnCase(v, types.None), e.Func.NewBlock()
	absent.Jump(done, wrap(absent))
	e.Jump(done, e.cast(e.Payload(ir.OpPayload, v, types.Some), to, func(e *Emitter) { e.Do(ir.OpUnreachable) }))
	e.Block = done
	return done.AddParam(to)
}

func (e *Emitter) castWrapped(v *ir.Value, to *types.Type, fail func(*Emitter)) *ir.Value {
	absent, done := e.forkOnCase(v, types.None), e.Func.NewBlock()
	absent.Jump(done, absent.Enum(to, types.None))
	switch wrapped := e.Payload(ir.OpPayload, v, types.Some); {
	case e.s.Casts.Plan(wrapped.Type, to.Elem()).Outcome == cast.Succeeds:
		e.Jump(done, e.Enum(to, types.Some, e.cast(wrapped, to.Elem(), fail)))
	case e.s.Casts.Plan(wrapped.Type, to).Outcome == cast.Fails:
		fail(e)
	default: // a nil further inside also becomes nil
		e.Jump(done, e.cast(wrapped, to, fail))
	}
	e.Block = done
	return done.AddParam(to)
}

func (e *Emitter) castElements(v *ir.Value, to *types.Type, fail func(*Emitter)) *ir.Value {
	var done []*ir.Value
	undo := func(e *Emitter) {
		for _, element := range done {
			e.Destroy(element)
		}
		fail(e)
	}
	for i, t := range to.Args {
		done = append(done, e.cast(e.Field(v, i), t, undo))
	}
	return e.Value(ir.OpAggregate, to, done...)
}

// AddThrows wraps a borrowed function in one whose type may throw.
func (e *Emitter) AddThrows(function *ir.Value, to *types.Type) *ir.Value {
	params := append(ir.ValueParams(to), ir.Param{Type: function.Type})
	body := func(e *Emitter, args []*ir.Value) *ir.Value {
		last := len(args) - 1
		return e.Call(ViaValue, to.Result(), slices.Concat(args[last:], args[:last])...)
	}
	callee := &ir.Callee{}
	if e.isGeneric() {
		callee.Func, callee.TypeArgs = NewHelper("add_throws", params, to.Result()), e.Func.Generics.Identity()
		callee.Func.Generics = e.Func.Generics
		e.s.WriteHelper(callee.Func, body)
	} else {
		callee.Func = e.s.Helper("add_throws", []*types.Type{to}, params, to.Result(), body)
	}
	callee.Func.Thrown = to.Thrown()
	return e.Emit(&ir.Inst{Op: ir.OpClosure, Callee: callee, Args: []*ir.Value{e.Copy(function)}}, to).Result()
}
