package specialize

import (
	"swc/ir"
	"swc/ir/types"
)

var anyType = types.ExistentialMetatype(types.Any)

// erase consumes a value and puts it in a container.
func (e *emitter) erase(v *ir.Value, to *types.Type) *ir.Value {
	if v.Type == to {
		return v
	}
	if !isOpenedToErase(v.Type, to) {
		return e.eraseAsIs(v, to)
	}
	erased := e.eraseCopy(v, to)
	e.Destroy(v)
	return erased
}

// eraseCopy is erase for a borrowed value.
func (e *emitter) eraseCopy(v *ir.Value, to *types.Type) *ir.Value {
	from := v.Type
	switch {
	case from == to || !isOpenedToErase(from, to):
		return e.erase(e.Copy(v), to)
	case to == anyType || to == types.AnyObject && from.IsClassBound():
		e.s.flow(from, to)
		return e.Copy(e.Value(ir.OpUnwrap, to, v))
	case from.Kind == types.KindExistential && !from.IsClassBound():
		return e.onDynamicType("erase", to, []*ir.Value{v}, func(e *emitter, args []*ir.Value) *ir.Value {
			return e.eraseCopy(args[0], to)
		})
	}
	return e.onDynamicType("erase_exact", to, []*ir.Value{v}, func(e *emitter, args []*ir.Value) *ir.Value {
		return e.eraseExact(e.Copy(args[0]), to)
	})
}

// isOpenedToErase reports whether the container's tables depend on the dynamic type of what is put in it.
// Any.Type goes into Any unopened, or else `type(of:)` would feed Any ever larger types.
func isOpenedToErase(from, to *types.Type) bool {
	if isContainer(from) {
		return from != anyType || isMetatype(to)
	}
	return holdsDynamicClass(to) && mayBeSubclass(from) && len(withoutMetatype(to).Protocols) > 0
}

func (e *emitter) eraseAsIs(v *ir.Value, to *types.Type) *ir.Value {
	if holdsDynamicClass(to) && mayBeSubclass(v.Type) {
		e.s.flow(v.Type, to)
		return e.Value(ir.OpErase, to, v)
	}
	return e.eraseExact(v, to)
}

// eraseExact erases a value whose static type is the one that the container is to hold.
func (e *emitter) eraseExact(v *ir.Value, to *types.Type) *ir.Value {
	erased, held := e.Value(ir.OpErase, to, v), v.Type
	if isMetatype(to) {
		held = held.Elem()
	}
	e.s.typesBehind(to).add(held)
	return erased
}

// typeOf gives the dynamic type of v as a plain metatype, or as an existential one, for which it opens v.
func (e *emitter) typeOf(v *ir.Value, result *types.Type) *ir.Value {
	switch from := v.Type; {
	case result.Kind == types.KindMetatype && mayBeSubclass(result):
		return e.Value(ir.OpTypeOf, result, v)
	case result.Kind == types.KindMetatype:
		return e.metatype(result)
	case !isContainer(from):
		return e.erase(e.typeOf(v, types.Metatype(from)), result)
	case isMetatype(from):
		return e.erase(e.typeOfMetatype(v), result)
	case from != types.Any && from != types.AnyObject:
		return e.onDynamicType("type_of", result, []*ir.Value{v}, func(e *emitter, args []*ir.Value) *ir.Value {
			return e.typeOf(args[0], result)
		})
	}
	e.s.flowTypeOf(v.Type)
	if v.Type == types.Any {
		return e.erase(e.outline("type_of_any", nil, anyType, []*ir.Value{v}, typeOfAny), result)
	}
	return e.erase(e.Value(ir.OpTypeOf, types.ExistentialMetatype(v.Type), v), result)
}

// maxMetatypeDepth ends the series Int.Type, Int.Type.Type and so on, which `type(of:)` feeds back into Any.Type.
// Beyond it the answer is Any.Type.
const maxMetatypeDepth = 3

func metatypeDepth(t *types.Type) (depth int) {
	for ; isMetatype(t); t = t.Elem() {
		depth++
	}
	return depth
}

func (e *emitter) typeOfMetatype(v *ir.Value) *ir.Value {
	return e.onDynamicType("type_of_metatype", anyType, []*ir.Value{v}, func(e *emitter, args []*ir.Value) *ir.Value {
		held := args[0].Type
		if metatypeDepth(held) > maxMetatypeDepth || e.s.isStandIn(held.Elem()) {
			held = anyType
		}
		return e.erase(e.metatype(types.Metatype(held)), anyType)
	})
}

// typeOfAny opens a metatype inside that may stand for several types.
func typeOfAny(e *emitter, args []*ir.Value) *ir.Value {
	e.s.unfinished = append(e.s.unfinished, func() { e.Do(ir.OpReturn, e.Value(ir.OpTypeOf, anyType, args[0])) })
	e.s.typesBehind(types.Any).each(func(t *types.Type) {
		if t == anyType || isMetatype(t) && mayBeSubclass(t) {
			arm := e.fork(e.test(ir.OpHolds, args[0], t))
			arm.Do(ir.OpReturn, arm.typeOfMetatype(arm.Value(ir.OpUnwrap, t, args[0])))
		}
	})
	return nil
}

// flowTypeOf records that the dynamic type of whatever is in the existential gets into its existential metatype.
func (s *specializer) flowTypeOf(existential *types.Type) {
	metatype := types.ExistentialMetatype(existential)
	if pair := (typePair{existential, metatype}); !s.flows[pair] {
		s.flows[pair] = true
		s.typesBehind(existential).each(func(t *types.Type) {
			if t.IsClass() {
				s.flow(t, metatype)
			} else {
				s.typesBehind(metatype).add(t)
			}
		})
	}
}
