package lower

import (
	"cmp"

	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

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
	if covered := f.beginStaticAccess(use{variable: p.variable, path: p.path, modifies: modifies}); p.shared && !covered {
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
	case f.typeOf(e.Base).IsClass():
		return &objectPlace{f.valuePlace(e, e.Base, purpose, during), e.Index, !f.isConstant(e), f.Loc.Pos}
	}
	base := f.basePlace(e, e.Base, purpose, during)
	if stored, ok := base.(*variablePlace); ok && !hasDeinit(f.typeOf(e.Base)) { // such a struct is accessed whole
		stored.path += pathStep(e.Index)
		return stored
	}
	return &fieldPlace{base, e.Index}
}

// fieldPlace is a stored property of a struct, or an element of a tuple.
type fieldPlace struct {
	base  place
	index int
}

func (p *fieldPlace) read(f *function, _ bool) operand {
	base := p.base.read(f, false)
	if base.IsAddress() || hasDeinit(base.Type) {
		return operand{Value: f.propertyAddr(base.Value, p.index)}
	}
	return operand{Value: f.Field(base.Value, p.index)}
}

func (p *fieldPlace) modify(f *function) *ir.Value { return f.propertyAddr(p.base.modify(f), p.index) }

// isConstant reports whether a field is declared with let.
func (f *function) isConstant(e *typed.Field) bool {
	base := fieldOwner(f.typeOf(e.Base))
	return base.Kind == types.KindNominal && base.Nominal.Fields.Get()[e.Index].Constant
}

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
