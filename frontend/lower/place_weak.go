package lower

import (
	"swc/ir"
	"swc/ir/types"
)

// referencePlace is the strong reference that weak or unowned storage stands for.
type referencePlace struct{ storage place }

func throughReference(storage place, needed bool) place {
	if needed {
		return &referencePlace{storage}
	}
	return storage
}

func (p *referencePlace) read(f *function, _ bool) operand {
	depth := f.depth()
	stored := f.view(p.storage.read(f, false))
	strong := f.Value(ir.OpStrengthen, stored.Type.Elem(), stored)
	f.popTo(depth)
	return f.temporary(strong)
}

func (p *referencePlace) modify(f *function) *ir.Value {
	held := &referencePlace{evaluatedPlace{Value: p.storage.modify(f)}}
	return f.writeBack(f.load(held), func(value operand) { held.set(f, value) })
}

func (p *referencePlace) set(f *function, value operand) {
	address := p.storage.modify(f)
	f.replace(evaluatedPlace{Value: address}, f.temporary(f.Value(ir.OpWeaken, address.Type, value.Value)))
}

// toStorage converts an owned value to what storage of the given type holds.
func (f *function) toStorage(v *ir.Value, storage *types.Type) *ir.Value {
	if !storage.IsReferenceStorage() {
		return v
	}
	stored := f.Value(ir.OpWeaken, storage, v)
	f.Destroy(v)
	return stored
}
