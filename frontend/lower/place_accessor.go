package lower

import (
	"cmp"
	"slices"

	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// accessorPlace is a computed property or a subscript.
type accessorPlace struct {
	*typed.Access
	self    place // nil if there is none
	indices []operand
	// lends says that self cannot change while an accessor reads it, so that it need not be copied.
	lends bool
}

// usableAccessors lists those that an access may call.
func usableAccessors(a *typed.Accessors, modifies bool) []*typed.Func {
	all := []*typed.Func{a.Get, a.Read, a.Address, a.Set, a.Modify, a.MutableAddress}
	if !modifies {
		all = all[:3]
	}
	return slices.DeleteFunc(all, func(fn *typed.Func) bool { return fn == nil })
}

func isMutating(accessor *typed.Func) bool {
	return accessor.Self != nil && accessor.Self.Convention == ir.PassInout
}

func mutatesSelf(a *typed.Accessors, modifies bool) bool {
	return slices.ContainsFunc(usableAccessors(a, modifies), isMutating)
}

func writer(a *typed.Accessors) *typed.Func { return cmp.Or(a.MutableAddress, a.Modify, a.Set) }

func (f *function) accessorPlace(e *typed.Access, purpose intent, during node) place {
	p := &accessorPlace{Access: e}
	if e.Self != nil {
		if purpose == toReadNow && len(e.Indices) > 0 && (!f.allInert(e.Indices) || f.precedesIndices(e.Self)) {
			purpose = toReadLater
		}
		switch {
		case mutatesSelf(e.Accessors, purpose == toModify):
			p.self = f.place(e.Self, toModify, during)
		case purpose == toReadLater && mutatesSelf(e.Accessors, true) && f.isAssignable(e.Self):
			// Storage that could be assigned is read only after its indices, as it would be written.
			p.self = f.basePlace(e, e.Self, purpose, during)
		case e.Dispatch == ir.ViaExistential && !f.isAssignable(e):
			p.self = evaluatedPlace(f.lingering(e.Self, during))
		default:
			p.self = f.valuePlace(e, e.Self, purpose, during)
		}
		_, evaluated := p.self.(evaluatedPlace)
		// Other accessors of the library may run the user's code, as an array's `description` does.
		runsNoUserCode := f.yieldsPartOfSelf(e) || f.Func.Library && f.isLibraryStorage(e)
		p.lends = evaluated || runsNoUserCode || f.isStable(e.Self, "", during)
	}
	p.indices = f.arguments(e.Indices, func(int) ir.Param { return ir.Param{Convention: ir.PassBorrowed} }, during).operands
	return p
}

func (p *accessorPlace) target(f *function, accessor *typed.Func) target {
	return f.target(typed.Ref{Func: accessor, TypeArgs: p.TypeArgs, Dispatch: p.Dispatch})
}

// operands begins the access to self that the given accessors need, and lists it with the indices.
func (p *accessorPlace) operands(f *function, accessors ...*typed.Func) []operand {
	var self operand
	switch {
	case p.self == nil:
		return slices.Clip(p.indices)
	case slices.ContainsFunc(accessors, isMutating):
		self.Value = p.self.modify(f)
	case p.ByKeyPath && f.rootLingers(p.Self):
		self.Value = f.linger(f.temporary(f.load(p.self))).Value
	case p.lends:
		self.Value = p.self.read(f, false).Value
	default:
		self.Value = f.temporary(f.load(p.self)).Value
	}
	return slices.Concat([]operand{self}, p.indices)
}

// reader chooses the cheapest way to read. A coroutine saves a copy, but is free only when it is inlined.
func (p *accessorPlace) reader(f *function, wantsOwned bool) *typed.Func {
	a := p.Accessors
	if wantsOwned || p.Dispatch != ir.Direct || f.typeOf(p.Access).IsTrivial() {
		return cmp.Or(a.Address, a.Get, a.Read)
	}
	return cmp.Or(a.Address, a.Read, a.Get)
}

// invoke calls an accessor other than a setter.
func (p *accessorPlace) invoke(f *function, accessor *typed.Func, operands []operand) operand {
	t := p.target(f, accessor)
	switch accessor {
	case p.Accessors.Address, p.Accessors.MutableAddress:
		pointer := f.apply(t, operands)
		if p.self != nil && !operands[0].Type.IsTrivial() {
			f.push(runsCode, func(bool) { f.KeepAlive(f.view(operands[0])) }) // an access through the pointer is no use of self
		}
		return operand{Value: f.Value(ir.OpPointerAddr, f.typeOf(p.Access), pointer)}
	case p.Accessors.Get:
		return f.temporary(f.apply(t, operands))
	}
	return operand{Value: f.beginCoroutine(t, operands)}
}

func (p *accessorPlace) read(f *function, wantsOwned bool) operand {
	defer f.at(f.at(p.Pos))
	accessor, depth := p.reader(f, wantsOwned), f.depth()
	value := p.invoke(f, accessor, p.operands(f, accessor))
	if accessor != p.Accessors.Get {
		return value
	}
	result := f.consume(value)
	f.endAccesses(depth)
	return f.temporary(result)
}

func (p *accessorPlace) modify(f *function) *ir.Value {
	defer f.at(f.at(p.Pos))
	set := writer(p.Accessors)
	if set != p.Accessors.Set {
		return p.invoke(f, set, p.operands(f, set)).Value
	}
	if p.Self == nil || !f.typeOf(p.Self).IsClass() { // swiftc changes an object's member through a coroutine
		for _, index := range p.indexOwners() {
			index.lingers = false
		}
	}
	get := p.reader(f, true)
	operands := p.operands(f, get, set)
	depth := f.depth()
	old := f.consume(p.invoke(f, get, operands))
	f.popTo(depth)
	return f.writeBack(old, func(value operand) { f.apply(p.target(f, set), append(slices.Clip(operands), value)) })
}

func (p *accessorPlace) set(f *function, value operand) {
	set := p.Accessors.Set
	if set == nil {
		f.replace(p, value)
		return
	}
	defer f.at(f.at(p.Pos))
	f.apply(p.target(f, set), append(p.operands(f, set), value))
	f.endEarly(p.indexOwners())
}

// indexOwners lists the temporaries among the indices. They end with a setter, to which swiftc hands them over.
func (p *accessorPlace) indexOwners() (owners []*cleanup) {
	for _, index := range p.indices {
		if index.owner != nil {
			owners = append(owners, index.owner)
		}
	}
	return owners
}

// isLibraryStorage reports whether an access is to the library's own storage and is given no code to run.
func (f *function) isLibraryStorage(e *typed.Access) bool {
	if e.Self == nil {
		return false
	}
	isFunction := func(index typed.Expr) bool { return f.typeOf(index).Kind == types.KindFunction }
	return usableAccessors(e.Accessors, true)[0].Library && f.module.isLibraryType(f.typeOf(e.Self)) &&
		!slices.ContainsFunc(e.Indices, isFunction)
}
