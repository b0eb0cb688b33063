package specialize

import (
	"swc/ir"
	"swc/ir/types"
)

// standIns are the static classes as which static code sees run-time types: in existentials, as metatypes, and as
// subclasses of static classes. Their instances have a copy of their descriptor, which leads to the real type.
type standIns struct {
	valueStandIn  *types.Type // a box, for whatever is no object
	objectStandIn *types.Type
	standInSet    *typeSet
	standInOf     map[*types.Type]*types.Type
}

func (s *specializer) startStandIns(value, object *types.Type) {
	s.standIns = standIns{value, object, newTypeSet(), map[*types.Type]*types.Type{}}
	s.addStandIn(value)
	s.addStandIn(object)
	s.allocatable.add(object)
}

func (s *specializer) isStandIn(t *types.Type) bool { return s.sharing != nil && s.standInSet.has[t] }

func (s *specializer) addStandIn(class *types.Type) {
	class.Nominal.StandIn = true
	s.standInSet.add(class)
	s.describe(class)
}

// standInFor makes the class that stands for the run-time subclasses of a static class.
func (s *specializer) standInFor(super *types.Type) {
	if s.standInOf[super] == nil {
		s.standInOf[super] = subclassOf(super, "shared subclass of "+super.String())
		s.addStandIn(s.standInOf[super])
		s.allocatable.add(s.standInOf[super])
	}
}

func (s *specializer) standInDeinit(class *types.Type) *ir.Function {
	destroy := "_destroySharedObject"
	if class == s.valueStandIn {
		destroy = "_destroySharedBox"
	}
	params := []ir.Param{{Type: class}, {Name: "destroysFields", Type: s.module.Library.Bool}}
	fn := s.helper("deinit", []*types.Type{class}, params, types.Void, func(e *emitter, args []*ir.Value) *ir.Value {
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
	return wider, real, e.offset(box, e.int(objectHeaderSize))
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

// standInOverride is a stand-in's entry in the slot of an overridable method.
func (s *specializer) standInOverride(signature *ir.Function, method ir.Instance) *ir.Function {
	key := keyOf([2]*ir.Function{signature}, nil)
	if fn := s.instances[key]; fn != nil {
		return fn
	}
	fn := s.like(signature, "shared "+signature.Name)
	s.enqueue(key, fn, nil, func() {
		e, params := s.enter(fn)
		e.forward(e.overrideTarget(method, params[0], params[0].Type), params)
	})
	return fn
}

// castStandIn ends a cast function with a cast of the real value.
func (e *emitter) castStandIn(v *ir.Value, to *types.Type) {
	static := v.Type
	e, real, value := e.unmask(v)
	e.forward(e.target(e.s.libraryCall("_castOpened", inside(static, real), to)), []*ir.Value{value})
}

// eraseStandIn puts an object or a metatype of a run-time type in a container, as whichever stand-in it has.
func (e *emitter) eraseStandIn(v *ir.Value, to *types.Type) *ir.Value {
	s := e.s
	return e.outline("erase_shared", []*types.Type{v.Type, to}, to, []*ir.Value{v}, func(e *emitter, args []*ir.Value) *ir.Value {
		s.unfinished = append(s.unfinished, func() { e.Do(ir.OpUnreachable) })
		s.standInSet.each(func(class *types.Type) {
			if class != s.valueStandIn || isMetatype(to) {
				arm, found := e.forkOnStandIn(args[0], class)
				arm.Do(ir.OpReturn, arm.eraseExact(arm.Copy(found), to))
			}
		})
		return nil
	})
}

// forkOnStandIn tests for a stand-in by its class number, which the copies of its descriptor keep.
func (e *emitter) forkOnStandIn(v *ir.Value, class *types.Type) (*emitter, *ir.Value) {
	if isMetatype(v.Type) {
		metatype := types.Metatype(class)
		found := e.builtin(ir.BuiltinBitCast, metatype, e.identity(v))
		return e.fork(e.builtin(ir.BuiltinIsSubclass, e.s.module.Library.Bool, found, e.metatype(metatype))), found
	}
	test := ir.OpIsSubclass
	if v.Type.Kind == types.KindExistential && !v.Type.IsClassBound() {
		test = ir.OpHolds
	}
	arm := e.fork(e.test(test, v, class))
	return arm, arm.refCast(v, class)
}
