package lower

import (
	"cmp"

	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// place is storage whose operands (objects and indices) have been evaluated, but whose formal access has not begun.
// Each method begins one, which lasts until the current scope ends.
type place interface {
	// read gives the value. wantsOwned says that the caller will consume it.
	read(f *function, wantsOwned bool) operand
	// modify gives the address of the initialized value.
	modify(f *function) *ir.Value
}

// intent says what will be done with a place.
type intent uint8

const (
	toReadNow   intent = iota // nothing observable happens before the access, so operands can wait for it too
	toReadLater               // other code runs before the access
	toModify
)

// place evaluates the operands of e. They stay usable while the enclosing node during is evaluated.
func (f *function) place(e typed.Expr, purpose intent, during node) place {
	if value, ok := f.takeHoisted(e); ok {
		return evaluatedPlace(value)
	}
	defer f.at(f.at(e.Info().Pos))
	switch e := e.(type) {
	case *typed.VarRef:
		return throughReference(f.variablePlace(e), e.Var.Reference != typed.Strong)
	case *typed.Field:
		return throughReference(f.fieldPlace(e, purpose, during), isReferenceStorage(fieldOwner(f.typeOf(e.Base)).FieldType(e.Index)))
	case *typed.Access:
		return f.accessorPlace(e, purpose, during)
	case *typed.Unwrap:
		pos := f.Loc.Pos
		return &payloadPlace{f.place(e.Optional, purpose, during), func() {
			defer f.at(f.at(pos))
			f.trapOnNil(e.Implicit)
		}}
	case *typed.BindOptional:
		return f.bindOptional(e, purpose, during)
	case *typed.RefCast:
		if f.typeOf(e) == f.typeOf(e.Value) {
			return f.place(e.Value, purpose, during)
		}
		return &castPlace{f.valuePlace(e.Value, purpose, during), f.typeOf(e)}
	}
	return evaluatedPlace(f.temporary(f.owned(e)))
}

// valuePlace is for an operand that is a value and no part of the storage, such as an object.
func (f *function) valuePlace(e typed.Expr, purpose intent, during node) place {
	if purpose == toReadNow {
		return f.basePlace(e, purpose, during)
	}
	return evaluatedPlace(f.borrowed(e, during))
}

// load reads a place to an owned value and ends the access.
func (f *function) load(p place) *ir.Value {
	depth := f.depth()
	v := f.consume(p.read(f, true))
	f.popTo(depth)
	return v
}

// setter is a place with a better way to replace its value than to modify it.
type setter interface {
	set(f *function, value operand)
}

// assignee evaluates the operands of an assignment's target, which may be a tuple of targets with nil for `_`, and
// returns what stores to it.
func (f *function) assignee(e typed.Expr, during node) func(value operand) {
	switch e := e.(type) {
	case nil:
		return func(value operand) { f.loosen(value) }
	case *typed.Tuple:
		stores := make([]func(operand), len(e.Elements))
		for i, element := range e.Elements {
			stores[i] = f.assignee(element, during)
		}
		return func(value operand) {
			for i, element := range f.elements(value) {
				stores[i](element)
			}
		}
	}
	p := f.place(e, toModify, during)
	return func(value operand) { f.assign(p, value) }
}

// assign stores a value and ends the access.
func (f *function) assign(p place, value operand) {
	depth := f.depth()
	if s, ok := p.(setter); ok {
		s.set(f, value)
	} else {
		f.replace(p, value)
	}
	f.popTo(depth)
}

func (f *function) replace(p place, value operand) {
	depth := f.depth()
	address := p.modify(f)
	v := f.consume(value)
	switch {
	case f.tracker.Follows(address):
		f.Do(ir.OpAssign, v, address)
	case address.Type.IsTrivial() || !f.onlyAbove(depth, endsAccess):
		f.Assign(v, address)
	default:
		// A deinit of the old value may use the variable again.
		old := f.Take(address)
		f.Store(v, address)
		f.popTo(depth)
		f.Destroy(old)
	}
}

// onlyAbove reports whether the cleanups from depth on are all of the given kind.
func (f *function) onlyAbove(depth int, kind cleanupKind) bool {
	for _, c := range f.cleanups[depth:] {
		if c.kind != kind && !c.cancelled {
			return false
		}
	}
	return true
}

// writeBack puts an owned value in a slot, and hands what is there to store when the scope ends, however it does.
func (f *function) writeBack(v *ir.Value, store func(operand)) *ir.Value {
	slot, pos := f.Value(ir.OpAllocStack, v.Type), f.Loc.Pos
	f.Store(v, slot)
	f.push(runsCode, func(bool) {
		outer, depth := f.at(pos), f.depth()
		store(f.temporary(f.Take(slot)))
		f.popTo(depth)
		f.at(outer)
	})
	return slot
}

// evaluatedPlace is a value, or an address whose access has begun.
type evaluatedPlace operand

func (p evaluatedPlace) read(*function, bool) operand { return operand(p) }

func (p evaluatedPlace) modify(f *function) *ir.Value {
	if p.IsAddress() {
		return p.Value
	}
	return f.writeBack(f.consume(operand(p)), func(operand) {})
}

// variablePlace is a variable in memory, or a stored property of one at any depth.
type variablePlace struct {
	use
	address *ir.Value
	shared  bool // code that this function cannot see may access it
	pos     source.Pos
}

func (f *function) variablePlace(e *typed.VarRef) place {
	local := f.lookup(e.Var)
	if local.value != nil {
		return evaluatedPlace{Value: local.value}
	}
	return &variablePlace{use{variable: e.Var}, local.address, local.box != nil || e.Var.Global && e.Var.Mutable, f.Loc.Pos}
}

func (p *variablePlace) read(f *function, _ bool) operand { return operand{Value: p.access(f, false)} }
func (p *variablePlace) modify(f *function) *ir.Value     { return p.access(f, true) }

func (p *variablePlace) access(f *function, modifies bool) *ir.Value {
	defer f.at(f.at(p.pos))
	if covered := f.beginStaticAccess(use{p.variable, p.path, modifies}); p.shared && !covered {
		f.beginDynamicAccess(p.address, modifies)
	}
	address := p.address
	for _, index := range p.path {
		address = f.FieldAddr(address, int(index))
	}
	return address
}

func (f *function) fieldPlace(e *typed.Field, purpose intent, during node) place {
	switch {
	case f.isFieldUnderInitialization(e):
		return &objectPlace{evaluatedPlace{Value: cmp.Or(f.storage, f.initialized().operand().Value)}, e.Index, false, f.Loc.Pos}
	case hasDeinit(f.typeOf(e.Base)):
		return &storagePlace{f.place(e.Base, purpose, during), e.Index}
	case f.typeOf(e.Base).IsClass():
		return &objectPlace{f.valuePlace(e.Base, purpose, during), e.Index, !f.isConstant(e), f.Loc.Pos}
	}
	base := f.basePlace(e.Base, purpose, during)
	if stored, ok := base.(*variablePlace); ok {
		stored.path += pathStep(e.Index)
		return stored
	}
	return &fieldPlace{base, e.Index}
}

// isConstant reports whether a field is declared with let.
func (f *function) isConstant(e *typed.Field) bool {
	base := fieldOwner(f.typeOf(e.Base))
	return base.Kind == types.KindNominal && base.Nominal.Fields.Get()[e.Index].Constant
}

// fieldPlace is a stored property of a struct, or an element of a tuple.
type fieldPlace struct {
	base  place
	index int
}

func (p *fieldPlace) read(f *function, _ bool) operand {
	base := p.base.read(f, false)
	if base.IsAddress() {
		return operand{Value: f.FieldAddr(base.Value, p.index)}
	}
	return operand{Value: f.Field(base.Value, p.index)}
}

func (p *fieldPlace) modify(f *function) *ir.Value { return f.FieldAddr(p.base.modify(f), p.index) }

// objectPlace is a stored property of a class.
type objectPlace struct {
	object place
	index  int
	shared bool
	pos    source.Pos
}

func (p *objectPlace) read(f *function, _ bool) operand { return operand{Value: p.access(f, false)} }
func (p *objectPlace) modify(f *function) *ir.Value     { return p.access(f, true) }

func (p *objectPlace) access(f *function, modifies bool) *ir.Value {
	defer f.at(f.at(p.pos))
	address := f.ObjectField(f.view(p.object.read(f, false)), p.index)
	if p.shared {
		f.beginDynamicAccess(address, modifies)
	}
	return address
}

// castPlace is an object seen as another class.
type castPlace struct {
	object place
	class  *types.Type
}

func (p *castPlace) read(f *function, _ bool) operand {
	return operand{Value: f.Value(ir.OpRefCast, p.class, f.view(p.object.read(f, false)))}
}

func (p *castPlace) modify(f *function) *ir.Value { return evaluatedPlace(p.read(f, true)).modify(f) }

// payloadPlace is the value inside an optional.
type payloadPlace struct {
	optional place
	onNil    func()
}

func (p *payloadPlace) read(f *function, wantsOwned bool) operand {
	optional := p.optional.read(f, wantsOwned)
	optional.Value = f.view(optional)
	f.requireCase(optional.Value, types.Some, p.onNil)
	return f.payload(optional, types.Some)
}

func (p *payloadPlace) modify(f *function) *ir.Value {
	address := p.optional.modify(f)
	f.requireCase(f.view(operand{Value: address}), types.Some, p.onNil)
	return f.Payload(ir.OpPayloadAddr, address, types.Some)
}

// payload projects the payload of an enum that holds the given case, and moves it out of a temporary.
func (f *function) payload(enum operand, index int) operand {
	var payload operand
	if enum.owner != nil {
		payload = f.temporary(f.Payload(ir.OpTakePayload, f.consume(enum), index))
	} else {
		payload.Value = f.Payload(ir.OpPayload, enum.Value, index)
	}
	if isIndirect(enum.Type, index) {
		return operand{Value: f.view(operand{Value: f.Value(ir.OpBoxAddr, payload.Type.Elem(), payload.Value)})}
	}
	return payload
}

// bindOptional tests the optional before the operands to its right are evaluated, so a modifying access begins here.
func (f *function) bindOptional(e *typed.BindOptional, purpose intent, during node) place {
	fail := f.chain
	p := &payloadPlace{onNil: func() { f.leave(fail) }}
	if purpose == toModify {
		p.optional = f.place(e.Optional, purpose, during)
		return evaluatedPlace{Value: p.modify(f)}
	}
	p.optional = f.valuePlace(e.Optional, purpose, during)
	if purpose == toReadLater {
		return evaluatedPlace(p.read(f, false))
	}
	return p
}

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

// elements takes a tuple apart, moving the elements out of a temporary.
func (f *function) elements(tuple operand) []operand {
	elements := make([]operand, tuple.Type.NumFields())
	if tuple.owner != nil {
		for i, v := range f.Destructure(f.consume(tuple)) {
			elements[i] = f.loosen(f.temporary(v))
		}
		return elements
	}
	for i := range elements {
		elements[i].Value = f.Field(tuple.Value, i)
	}
	return elements
}
