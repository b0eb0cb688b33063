package specialize

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
)

// A cast borrows its source and makes an owned value. One that always succeeds is emitted in place. Any other is a
// function for that pair of types, which tests only for the live types that can succeed.

// conditionalCast gives an optional, as `as?` does.
func (e *emitter) conditionalCast(v *ir.Value, to *types.Type) *ir.Value {
	optional := e.s.module.Library.Optional.Of(to)
	switch plan := e.s.planCast(v.Type, to); {
	case e.isGeneric():
		return e.Value(ir.OpCast, optional, v)
	case plan.outcome == fails:
		return e.Enum(optional, types.None)
	case plan.outcome == succeeds:
		return e.Enum(optional, types.Some, e.cast(v, to, nil))
	case plan.step == stepCollection || libraryCasts[plan.step] != "":
		return e.castInLibrary(plan.step, v, to)
	}
	return e.outline("cast", []*types.Type{v.Type, to}, optional, []*ir.Value{v}, func(e *emitter, args []*ir.Value) *ir.Value {
		if e.s.planCast(args[0].Type, to).step == stepOpen {
			e.returnOpened(args[0], to)
			return nil
		}
		return e.Enum(optional, types.Some, e.castStep(args[0], to, (*emitter).returnNil))
	})
}

func (e *emitter) castInLibrary(step castStep, v *ir.Value, to *types.Type) *ir.Value {
	switch step {
	case stepFromAnyHashable, stepUnbox:
		return e.callLibrary(libraryCasts[step], []*types.Type{to}, v)
	case stepToBridge, stepFromBridge:
		return e.callLibrary(libraryCasts[step], []*types.Type{v.Type, to}, v)
	}
	return e.callLibrary(collectionCasts[to.Nominal.Known], slices.Concat(v.Type.Args, to.Args), v)
}

func (e *emitter) returnNil() { e.Do(ir.OpReturn, e.Enum(e.Func.Result, types.None)) }

// returnOpened ends a cast function with a test for each type behind v that can succeed, as those come to life.
func (e *emitter) returnOpened(v *ir.Value, to *types.Type) {
	s := e.s
	s.unfinished = append(s.unfinished, e.returnNil)
	s.typesBehind(v.Type).each(func(t *types.Type) {
		if s.isStandIn(t) {
			arm, found := e.forkOnStandIn(v, t)
			arm.castStandIn(found, to)
			return
		}
		found := inside(v.Type, t)
		plan := s.planCast(found, to)
		isExact := !isContainer(v.Type) || holdsDynamicClass(v.Type)
		if plan.outcome == fails || isExact && (plan.step == stepOpen || plan.step == stepDowncast) {
			return
		}
		test, view := ir.OpHolds, ir.OpUnwrap
		if !isContainer(v.Type) {
			test, view = ir.OpIsClass, ir.OpRefCast
		}
		arm := e.fork(e.test(test, v, t))
		value := arm.Value(view, found, v)
		if isExact && plan.step == stepErase {
			arm.Do(ir.OpReturn, arm.Enum(e.Func.Result, types.Some, arm.eraseExact(arm.Copy(value), to)))
			return
		}
		arm.Do(ir.OpReturn, arm.conditionalCast(value, to))
	})
}

// cast gives the value that a cast makes, and calls fail to end each path on which it makes none.
// The types must allow it to succeed.
func (e *emitter) cast(v *ir.Value, to *types.Type, fail func(*emitter)) *ir.Value {
	if !e.isGeneric() && e.s.planCast(v.Type, to).outcome == succeeds {
		return e.castStep(v, to, nil)
	}
	result := e.conditionalCast(v, to)
	failed := e.forkOnCase(result, types.None)
	failed.Destroy(result)
	fail(failed)
	return e.Payload(ir.OpTakePayload, result, types.Some)
}

// castStep is cast with the first step emitted in place.
func (e *emitter) castStep(v *ir.Value, to *types.Type, fail func(*emitter)) *ir.Value {
	switch e.s.planCast(v.Type, to).step {
	case stepErase:
		return e.eraseCopy(v, to)
	case stepUpcast:
		return e.Copy(e.refCast(v, to))
	case stepDowncast:
		passed := e.fork(e.test(ir.OpIsSubclass, v, withoutMetatype(to)))
		fail(e)
		e.Block = passed.Block
		return e.Copy(e.refCast(v, to))
	case stepInject:
		return e.Enum(to, types.Some, e.cast(v, to.Elem(), fail))
	case stepUnwrap:
		fail(e.forkOnCase(v, types.None))
		return e.cast(e.Payload(ir.OpPayload, v, types.Some), to, fail)
	case stepBothOptional:
		return e.castWrapped(v, to, fail)
	case stepElements:
		return e.castElements(v, to, fail)
	case stepAddThrows:
		return e.addThrows(v, to)
	case stepBox:
		contents := e.eraseCopy(v, types.Any)
		defer e.Destroy(contents)
		return e.erase(e.callLibrary("_boxValue", nil, contents), to)
	case stepToAnyHashable:
		return e.makeAnyHashable(v, to)
	}
	return e.Copy(v)
}

// makeAnyHashable looks through an optional, unless that is nil.
func (e *emitter) makeAnyHashable(v *ir.Value, to *types.Type) *ir.Value {
	wrap := func(e *emitter) *ir.Value { return e.callLibrary("_makeAnyHashable", []*types.Type{v.Type}, v) }
	if !v.Type.IsOptional() {
		return wrap(e)
	}
	absent, done := e.forkOnCase(v, types.None), e.Func.NewBlock()
	absent.Jump(done, wrap(absent))
	e.Jump(done, e.cast(e.Payload(ir.OpPayload, v, types.Some), to, nil))
	e.Block = done
	return done.AddParam(to)
}

func (e *emitter) castWrapped(v *ir.Value, to *types.Type, fail func(*emitter)) *ir.Value {
	absent, done := e.forkOnCase(v, types.None), e.Func.NewBlock()
	absent.Jump(done, absent.Enum(to, types.None))
	switch wrapped := e.Payload(ir.OpPayload, v, types.Some); {
	case e.s.planCast(wrapped.Type, to.Elem()).outcome == succeeds:
		e.Jump(done, e.Enum(to, types.Some, e.cast(wrapped, to.Elem(), fail)))
	case e.s.planCast(wrapped.Type, to).outcome == fails:
		fail(e)
	default: // a nil further inside also becomes nil
		e.Jump(done, e.cast(wrapped, to, fail))
	}
	e.Block = done
	return done.AddParam(to)
}

func (e *emitter) castElements(v *ir.Value, to *types.Type, fail func(*emitter)) *ir.Value {
	var done []*ir.Value
	undo := func(e *emitter) {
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

func (e *emitter) addThrows(function *ir.Value, to *types.Type) *ir.Value {
	params := append(paramsOfType(to), ir.Param{Type: function.Type})
	thunk := e.s.helper("add_throws", []*types.Type{to}, params, to.Result(), func(e *emitter, args []*ir.Value) *ir.Value {
		last := len(args) - 1
		return e.Call(viaValue, to.Result(), slices.Concat(args[last:], args[:last])...)
	})
	thunk.Thrown = to.Thrown()
	return e.closure(thunk, to, 0, e.Copy(function))
}
