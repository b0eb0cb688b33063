package shared

import (
	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize"
)

// standIns are the static classes as which static code sees run-time types: in existentials, as metatypes, and as
// subclasses of static classes. Their instances have a copy of their descriptor, which leads to the real type.
type standIns struct {
	valueStandIn  *types.Type // a box, for whatever is no object
	objectStandIn *types.Type
	standInSet    *specialize.TypeSet
	standInOf     map[*types.Type]*types.Type
}

func (s *sharer) startStandIns(value, object *types.Type) {
	s.standIns = standIns{value, object, specialize.NewTypeSet(), map[*types.Type]*types.Type{}}
	s.addStandIn(value)
	s.addStandIn(object)
	s.allocatable.Add(object)
}

func (s *sharer) addStandIn(class *types.Type) {
	class.Nominal.StandIn = true
	s.standInSet.Add(class)
	s.describe(class)
}

// standInFor makes the class that stands for the run-time subclasses of a static class.
func (s *sharer) standInFor(super *types.Type) {
	if s.standInOf[super] == nil {
		s.standInOf[super] = subclassOf(super, "shared subclass of "+super.String())
		s.addStandIn(s.standInOf[super])
		s.allocatable.Add(s.standInOf[super])
	}
}

// StandInDeinit implements specialize.Sharing.
func (s *sharer) StandInDeinit(class *types.Type) *ir.Function {
	destroy := "_destroySharedObject"
	if class == s.valueStandIn {
		destroy = "_destroySharedBox"
	}
	params := []ir.Param{{Type: class}, {Name: "destroysFields", Type: s.Module.Library.Bool}}
	fn := s.Helper("deinit", []*types.Type{class}, params, types.Void, func(static *specialize.Emitter, args []*ir.Value) *ir.Value {
		e := s.inFrame(static)
		reference := e.Value(ir.OpAllocStack, s.place)
		e.Store(e.identity(args[0]), reference)
		return e.runtime(destroy, e.placeOf(reference), args[1])
	})
	fn.Library, fn.Shared = false, true // it may run the user's deinits, whose order can be seen
	return fn
}

// unmask finds the real type behind a stand-in or its metatype, as a new variable, and the value as that type.
func (e *emitter) unmask(v *ir.Value) (wider *emitter, real *types.Type, value *ir.Value) {
	e.Func.Shared, e.Func.Inline = true, ir.InlineNever // the caller must keep a box alive while its contents are in use
	if v.Type != e.s.valueStandIn {
		wider, real = e.with(e.dynamicClass(v, v.Type))
		return wider, real, v
	}
	if v.IsAddress() {
		e.runtime("_makeSharedBoxUnique", v)
	}
	box := e.pointerIn(v)
	wider, real = e.with(e.runtime("_typeBehind", box))
	return wider, real, e.offset(box, e.Integer(objectHeaderSize))
}

// copyToConsume copies a value where there is no frame memory: to a box that is marked empty, since a callee takes it.
func (e *emitter) copyToConsume(v *ir.Value, t *types.Type) (*ir.Value, cleanup) {
	box := e.Value(ir.OpAllocStack, e.s.valueStandIn)
	contents := e.runtime("_allocateSharedBox", e.record(t), e.placeOf(box))
	e.runtime("_becomeBox", e.placeOf(box), e.record(types.Void))
	e.runtime("_copyValue", e.record(t), v, contents)
	return contents, cleanup{box}
}

const objectHeaderSize = 16

// StandInOverride implements specialize.Sharing.
func (s *sharer) StandInOverride(signature *ir.Function, method ir.Instance) *ir.Function {
	key := specialize.KeyOf([2]*ir.Function{signature}, nil)
	if fn := s.Enqueued(key); fn != nil {
		return fn
	}
	fn := s.like(signature, "shared "+signature.Name)
	s.Enqueue(key, fn, nil, func() {
		e, params := s.enter(fn)
		e.forward(e.overrideTarget(method, params[0], params[0].Type), params)
	})
	return fn
}

// eraseStandIn puts an object or a metatype of a run-time type in a container, as whichever stand-in it has.
func (e *emitter) eraseStandIn(v *ir.Value, to *types.Type) *ir.Value {
	s := e.s
	return e.Outline("erase_shared", []*types.Type{v.Type, to}, to, []*ir.Value{v}, func(static *specialize.Emitter, args []*ir.Value) *ir.Value {
		e := s.inFrame(static)
		s.Finally(func() { e.Do(ir.OpUnreachable) })
		s.standInSet.Each(func(class *types.Type) {
			if class != s.valueStandIn || to.IsMetatype() {
				arm, found := e.forkOnStandIn(args[0], class)
				arm.Do(ir.OpReturn, arm.EraseExact(arm.Copy(found), to))
			}
		})
		return nil
	})
}

// forkOnStandIn tests for a stand-in by its class number, which the copies of its descriptor keep.
func (e *emitter) forkOnStandIn(v *ir.Value, class *types.Type) (*emitter, *ir.Value) {
	if v.Type.IsMetatype() {
		metatype := types.Metatype(class)
		found := e.Builtin(ir.BuiltinBitCast, metatype, e.identity(v))
		return e.over(e.Fork(e.Builtin(ir.BuiltinIsSubclass, e.s.Module.Library.Bool, found, e.Metatype(metatype)))), found
	}
	test := ir.OpIsSubclass
	if v.Type.Kind == types.KindExistential && !v.Type.IsClassBound() {
		test = ir.OpHolds
	}
	arm := e.over(e.Fork(e.Test(test, v, class)))
	return arm, arm.RefCast(v, class)
}

// CastStandIn implements specialize.Sharing.
func (s *sharer) CastStandIn(static *specialize.Emitter, v *ir.Value, class, to *types.Type) {
	arm, found := s.inFrame(static).forkOnStandIn(v, class)
	e, real, value := arm.unmask(found)
	e.forward(e.target(s.LibraryCall("_castOpened", specialize.Inside(found.Type, real), to)), []*ir.Value{value})
}

// VisitStandIn implements specialize.Sharing.
func (s *sharer) VisitStandIn(static *specialize.Emitter, child *ir.Value, label string, visitor *ir.Value) *ir.Value {
	e, real, value := s.inFrame(static).unmask(child)
	t := e.target(s.LibraryCall("_visitChild", visitor.Type, real))
	return e.invoke(t, []*ir.Value{visitor, e.Quote(label), value}, output{typ: types.Void}, output{}, nil)
}
