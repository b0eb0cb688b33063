package lower

import (
	"slices"

	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// A noncopyable struct with a deinit keeps its properties in an object, whose own deinit calls the struct's. The move
// checker keeps the struct unique, so the object is changed in place; and since a passing copy of the reference is
// harmless, no later pass needs to know about values that must not be copied.

func hasDeinit(t *types.Type) bool { return t.IsStruct() && t.Nominal.HasDeinit }

// fieldOwner is the type that holds the stored properties of t in the IR.
func fieldOwner(t *types.Type) *types.Type {
	if hasDeinit(t) {
		return t.FieldType(0)
	}
	return t
}

// discardedField is the index, after the struct's properties, of the flag that `discard self` sets.
func discardedField(storage *types.Type) int { return storage.NumFields() - 1 }

// storeInObjects gives each struct with a deinit its representation. It runs before anything asks for their fields.
func (m *module) storeInObjects(funcs []*typed.Func) {
	done := map[*types.Nominal]bool{}
	for _, fn := range funcs {
		if fn.Self == nil || !hasDeinit(fn.Self.Type) || done[fn.Self.Type.Nominal] {
			continue
		}
		owner := fn.Self.Type.Nominal
		done[owner] = true
		class := types.NewNominal(types.Class, owner.Module, "_Storage")
		class.Parent, class.Params, class.Pos, class.Final = owner, owner.Params, owner.Pos, true
		class.Fields = types.Now(append(slices.Clip(owner.Fields.Get()), types.Field{Name: "_discarded", Type: m.Library.Bool}))
		owner.Fields = types.Now([]types.Field{{Name: "_storage", Type: class.Declared()}})
		m.storageDeinits[class] = nil
	}
}

// storageDeinit makes the deinit of the class that storeInObjects made for a struct.
func (m *module) storageDeinit(class *types.Nominal) *ir.Function {
	written := m.declare(m.resolver.Deinit(class.Parent), nil)
	fn := &ir.Function{
		Name: written.Name, Pos: written.Pos, Thunk: true, Generics: written.Generics,
		Params: []ir.Param{{Name: "storage", Type: class.Declared()}}, Result: types.Void,
	}
	b := ir.Builder{Func: fn, Block: fn.NewBlock(), Loc: ir.Loc{Pos: fn.Pos}}
	object, discarded, kept := fn.Entry().Params[0], fn.NewBlock(), fn.NewBlock()
	b.Branch(b.Load(b.ObjectField(object, discardedField(object.Type))), discarded, kept)
	b.Block = discarded
	b.Do(ir.OpReturn, b.Void())
	b.Block = kept
	self := b.Value(ir.OpAggregate, class.Parent.Declared(), b.Copy(object))
	result := b.Call(&ir.Callee{Func: written, TypeArgs: fn.Generics.Identity()}, types.Void, self)
	b.Destroy(self)
	b.Do(ir.OpReturn, result)
	m.Functions = append(m.Functions, fn)
	return fn
}

// propertyAddr is the address of a stored property, given that of a struct or tuple. A struct with a deinit may be a value.
func (f *function) propertyAddr(base *ir.Value, index int) *ir.Value {
	if hasDeinit(base.Type) {
		return f.ObjectField(f.Field(f.view(operand{Value: base}), 0), index)
	}
	return f.FieldAddr(base, index)
}

// beginStorage allocates the object in which an initializer sets the struct's properties one by one.
func (f *function) beginStorage(slot *ir.Value) {
	f.storage = f.FieldAddr(slot, 0)
	f.trackObject(f.Value(ir.OpAllocObject, f.storage.Type), f.storage, slot)
	flag := f.ObjectField(f.Borrow(f.storage), discardedField(f.storage.Type))
	f.Do(ir.OpAssign, f.Int(flag.Type, 0), flag)
}

func (f *function) discardSelf(s *typed.Discard) {
	self := f.consumeVariable(s.Self)
	object := f.Field(self, 0)
	flag := f.ObjectField(object, discardedField(object.Type))
	f.Store(f.Int(flag.Type, 1), flag)
	f.Destroy(self)
}
