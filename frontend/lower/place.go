package lower

import (
	"swc/frontend/typed"
	"swc/ir"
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
	if value, ok := f.takeGiven(e); ok {
		return evaluatedPlace(value)
	}
	if element, ok := f.pickedElement(e); ok {
		return evaluatedPlace(element)
	}
	defer f.at(f.at(e.Info().Pos))
	switch e := e.(type) {
	case *typed.VarRef:
		return throughReference(f.variablePlace(e), e.Var.Reference != typed.Strong)
	case *typed.Field:
		return throughReference(f.fieldPlace(e, purpose, during), fieldOwner(f.typeOf(e.Base)).FieldType(e.Index).IsReferenceStorage())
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
		return &castPlace{f.valuePlace(e, e.Value, purpose, during), f.typeOf(e)}
	}
	return evaluatedPlace(f.rvalue(e))
}

// valuePlace is for an operand that is a value and no part of the storage, such as an object.
func (f *function) valuePlace(member, e typed.Expr, purpose intent, during node) place {
	if purpose == toReadNow {
		return f.basePlace(member, e, purpose, during)
	}
	return evaluatedPlace(f.borrowed(e, during))
}

// load reads a place to an owned value and ends the access.
func (f *function) load(p place) *ir.Value {
	defer f.endAccesses(f.depth())
	return f.consume(p.read(f, true))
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
