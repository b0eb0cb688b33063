package lower

import (
	"cmp"
	"iter"
	"slices"

	"swc/ir"
	"swc/ir/types"
)

// Under swiftc, a temporary tuple is a row of temporaries, which die last first. Those that a call returns are ordered
// by how it returns them. f.returned has the declared type of each such tuple.

type age uint8

const (
	leftInMemory age = iota
	inRegisters
	loadedFromMemory
	nestedInLoaded // a tuple that is loaded whole comes apart level by level
)

func (f *function) ageOf(element *ir.Value) age {
	switch {
	case !f.module.isInMemory(f.returned[element]):
		return inRegisters
	case f.module.isInMemory(element.Type):
		return leftInMemory
	}
	return loadedFromMemory
}

func (f *function) compareAges(a, b *ir.Value) int { return cmp.Compare(f.ageOf(a), f.ageOf(b)) }

// loosen makes a temporary tuple die as its elements would if each were a temporary. If it goes to a parameter, one
// of the type shape, what that leaves generic stays whole.
func (f *function) loosen(op operand, shape *types.Type) operand {
	if op.owner != nil && op.Type.Kind == types.KindTuple {
		op.owner.run = func(bool) { f.destroyLoose(op.Value, shape) }
		f.setCancelled(op.owner, false) // no exit may share the old cleanup
	}
	return op
}

func (f *function) destroyLoose(v *ir.Value, shape *types.Type) {
	var elements []*ir.Value
	var flatten func(*ir.Value, *types.Type)
	flatten = func(v *ir.Value, shape *types.Type) {
		if shape.Kind != types.KindTuple || !v.NeedsConsuming() || f.Func.Library {
			elements = append(elements, v)
			return
		}
		for i, element := range f.takeApart(v) {
			flatten(element, shape.FieldType(i))
		}
	}
	flatten(v, cmp.Or(shape, v.Type))
	slices.SortStableFunc(elements, f.compareAges)
	for _, element := range slices.Backward(elements) {
		f.Destroy(element)
	}
}

func (f *function) noteReturned(t target, result *ir.Value) {
	switch {
	case f.Func.Library || result.Type.Kind != types.KindTuple || result.Type.IsTrivial():
	case t.Dispatch == ir.ViaValue:
		f.returned[result] = t.function.Result()
	default:
		f.returned[result] = t.Func.Result
	}
}

// takeApart consumes a tuple and gives its elements by index, the oldest first.
func (f *function) takeApart(tuple *ir.Value) iter.Seq2[int, *ir.Value] {
	elements := f.Destructure(tuple)
	declared := f.returned[tuple]
	if declared != nil && declared.Kind != types.KindTuple && f.ageOf(tuple) == leftInMemory {
		declared = nil // it comes apart in order
	}
	if declared != nil {
		for i, element := range elements {
			if f.returned[element] = declared; declared.Kind == types.KindTuple {
				f.returned[element] = declared.FieldType(i)
			}
		}
	}
	ageOf := f.ageOf
	if declared != nil && declared.Kind != types.KindTuple && f.ageOf(tuple) == loadedFromMemory {
		ageOf = func(element *ir.Value) age {
			if element.Type.Kind == types.KindTuple {
				return nestedInLoaded
			}
			return loadedFromMemory
		}
	}
	return func(yield func(int, *ir.Value) bool) {
		for age := range nestedInLoaded + 1 {
			for i, element := range elements {
				if ageOf(element) == age && !yield(i, element) {
					return
				}
			}
		}
	}
}

// isDroppedAtOnce reports whether the rest of a picked tuple does not linger: under swiftc, a partly trivial tuple that
// was returned as a generic value does not.
func (f *function) isDroppedAtOnce(rest *ir.Value) bool {
	declared := f.returned[rest]
	return declared != nil && declared.IsDependent() && f.returned[rest.Def.Args[0]] != declared && rest.NeedsConsuming() &&
		rest.Type.Kind == types.KindTuple && slices.ContainsFunc(rest.Type.Args, (*types.Type).IsTrivial)
}

// isInMemory reports whether swiftc knows a value of a declared type only by its address.
func (m *module) isInMemory(t *types.Type) bool {
	if t == nil || t.IsTrivial() {
		return false
	}
	found, known := m.inMemory[t]
	if known {
		return found
	}
	switch {
	case t.IsStruct() || t.Kind == types.KindTuple:
		for i := range t.NumFields() {
			found = found || m.isInMemory(t.FieldType(i))
		}
	case t.IsEnum():
		for i := range t.Nominal.Cases.Get() {
			found = found || m.isInMemory(t.PayloadType(i))
		}
	case t.Kind == types.KindExistential:
		found = !t.IsClassBound() && !t.IsAnyError()
	default:
		found = t.IsDependent() || t.Kind == types.KindWeak
	}
	m.inMemory[t] = found
	return found
}
