package specialize

import (
	"swc/ir"
	"swc/ir/types"
)

// Erase consumes a value and puts it in a container.
func (e *Emitter) Erase(v *ir.Value, to *types.Type) *ir.Value {
	if v.Type == to {
		return v
	}
	if e.isGeneric() {
		return e.Value(ir.OpErase, to, v)
	}
	if !isOpenedToErase(v.Type, to) {
		return e.eraseAsIs(v, to)
	}
	erased := e.eraseCopy(v, to)
	e.Destroy(v)
	return erased
}

// eraseCopy is erase for a borrowed value.
func (e *Emitter) eraseCopy(v *ir.Value, to *types.Type) *ir.Value {
	from := v.Type
	switch {
	case from == to || e.isGeneric() || !isOpenedToErase(from, to):
		return e.Erase(e.Copy(v), to)
	case to == types.AnyType || to == types.AnyObject && from.IsClassBound():
		e.s.Flow(from, to)
		return e.Copy(e.Value(ir.OpUnwrap, to, v))
	case from.Kind == types.KindExistential && !from.IsClassBound():
		return e.onDynamicType("erase", to, []*ir.Value{v}, func(e *Emitter, args []*ir.Value) *ir.Value {
			return e.eraseCopy(args[0], to)
		})
	}
	return e.onDynamicType("erase_exact", to, []*ir.Value{v}, func(e *Emitter, args []*ir.Value) *ir.Value {
		return e.EraseExact(e.Copy(args[0]), to)
	})
}

// isOpenedToErase reports whether the container's tables depend on the dynamic type of what is put in it.
// Any.Type goes into Any unopened, or else `type(of:)` would feed Any ever larger types.
func isOpenedToErase(from, to *types.Type) bool {
	if from.IsContainer() {
		return from != types.AnyType || to.IsMetatype()
	}
	return holdsDynamicClass(to) && from.MayBeSubclass() && len(to.WithoutMetatype().Protocols) > 0
}

func (e *Emitter) eraseAsIs(v *ir.Value, to *types.Type) *ir.Value {
	if holdsDynamicClass(to) && v.Type.MayBeSubclass() {
		e.s.Flow(v.Type, to)
		return e.Value(ir.OpErase, to, v)
	}
	return e.EraseExact(v, to)
}

// EraseExact erases a value whose static type is the one that the container is to hold.
func (e *Emitter) EraseExact(v *ir.Value, to *types.Type) *ir.Value {
	erased, held := e.Value(ir.OpErase, to, v), v.Type
	if to.IsMetatype() {
		held = held.Elem()
	}
	e.s.TypesBehind(to).Add(held)
	return erased
}

// TypeOf gives the dynamic type of v as a plain metatype, or as an existential one, for which it opens v.
func (e *Emitter) TypeOf(v *ir.Value, result *types.Type) *ir.Value {
	switch from := v.Type; {
	case result.Kind == types.KindMetatype && result.MayBeSubclass():
		return e.Value(ir.OpTypeOf, result, v)
	case result.Kind == types.KindMetatype:
		return e.Metatype(result)
	case !from.IsContainer():
		return e.Erase(e.TypeOf(v, types.Metatype(from)), result)
	case from.IsMetatype():
		return e.Erase(e.typeOfMetatype(v), result)
	case from != types.Any && from != types.AnyObject:
		return e.onDynamicType("type_of", result, []*ir.Value{v}, func(e *Emitter, args []*ir.Value) *ir.Value {
			return e.TypeOf(args[0], result)
		})
	}
	e.s.flowTypeOf(v.Type)
	if v.Type == types.Any {
		return e.Erase(e.Outline("type_of_any", nil, types.AnyType, []*ir.Value{v}, typeOfAny), result)
	}
	return e.Erase(e.Value(ir.OpTypeOf, types.ExistentialMetatype(v.Type), v), result)
}

// maxMetatypeDepth ends the series Int.Type, Int.Type.Type and so on, which `type(of:)` feeds back into Any.Type.
// Beyond it the answer is Any.Type.
const maxMetatypeDepth = 3

func metatypeDepth(t *types.Type) (depth int) {
	for ; t.IsMetatype(); t = t.Elem() {
		depth++
	}
	return depth
}

// NamesOneOfMany reports whether t is a metatype that `type(of:)` opens, in Any or as the value of a generic parameter.
func NamesOneOfMany(t *types.Type) bool {
	return t.IsMetatype() && (t.IsContainer() || t.MayBeSubclass())
}

func (e *Emitter) typeOfMetatype(v *ir.Value) *ir.Value {
	return e.onDynamicType("type_of_metatype", types.AnyType, []*ir.Value{v}, func(e *Emitter, args []*ir.Value) *ir.Value {
		held := args[0].Type
		if metatypeDepth(held) > maxMetatypeDepth || held.Elem().IsStandIn() {
			held = types.AnyType
		}
		return e.Erase(e.Metatype(types.Metatype(held)), types.AnyType)
	})
}

// typeOfAny opens a metatype inside that may stand for several types.
func typeOfAny(e *Emitter, args []*ir.Value) *ir.Value {
	e.s.Finally(func() { e.Do(ir.OpReturn, e.Value(ir.OpTypeOf, types.AnyType, args[0])) })
	e.s.TypesBehind(types.Any).Each(func(t *types.Type) {
		if NamesOneOfMany(t) {
			arm := e.Fork(e.Test(ir.OpHolds, args[0], t))
			arm.Do(ir.OpReturn, arm.typeOfMetatype(arm.Value(ir.OpUnwrap, t, args[0])))
		}
	})
	return nil
}

// flowTypeOf records that the dynamic type of whatever is in the existential gets into its existential metatype.
func (s *Specializer) flowTypeOf(existential *types.Type) {
	metatype := types.ExistentialMetatype(existential)
	if pair := (typePair{existential, metatype}); !s.flows[pair] {
		s.flows[pair] = true
		s.TypesBehind(existential).Each(func(t *types.Type) {
			if t.IsClass() {
				s.Flow(t, metatype)
			} else {
				s.TypesBehind(metatype).Add(t)
			}
		})
	}
}
