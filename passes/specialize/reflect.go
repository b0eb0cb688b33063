package specialize

import (
	"swc/ir"
	"swc/ir/types"
)

// The values of the builtin kind_of.
const (
	structKind = iota
	enumKind
	classKind
	tupleKind
	optionalKind
	existentialKind
	functionKind
	metatypeKind
)

func kindOf(t *types.Type) uint64 {
	switch {
	case t.IsOptional():
		return optionalKind
	case t.IsEnum():
		return enumKind
	case t.IsClass():
		return classKind
	case t.Kind == types.KindTuple:
		return tupleKind
	case t.Kind == types.KindExistential:
		return existentialKind
	case t.Kind == types.KindFunction || t.IsCFunction():
		return functionKind
	case isMetatype(t):
		return metatypeKind
	}
	return structKind
}

func (e *emitter) caseName(v *ir.Value) *ir.Value {
	if !v.Type.IsEnum() {
		return e.text("")
	}
	library := &e.s.module.Library
	text := library.UnsafePointer.Of(library.UInt8)
	return e.outline("case_name", []*types.Type{v.Type}, text, []*ir.Value{v}, func(e *emitter, args []*ir.Value) *ir.Value {
		e.returnByCase(args[0], func(e *emitter, _ int, c types.Case) *ir.Value { return e.text(c.Name) })
		return nil
	})
}

// visitChildren returns what a helper that does only this would.
func (e *emitter) visitChildren(v, visitor *ir.Value) *ir.Value {
	switch args := []*ir.Value{v, visitor}; {
	case v.Type.Kind == types.KindExistential && e.isGeneric():
		e.s.unsupported("reflecting on a '%v'", v.Type)
	case v.Type.IsClassBound():
		return e.onDynamicType("visit_exact", types.Void, args, visitValue)
	case v.Type.Kind == types.KindExistential:
		return e.onDynamicType("visit_contents", types.Void, args, visitContents)
	case v.Type.IsEnum():
		return e.outline("visit_payload", []*types.Type{v.Type}, types.Void, args, visitPayload)
	case v.Type.Kind == types.KindTuple:
		e.visitElements(v, visitor)
	case v.Type.Kind == types.KindNominal:
		for i, field := range v.Type.Nominal.Fields.Get() {
			if !field.Hidden {
				e.visitField(v, i, field.Name, visitor)
			}
		}
	}
	return e.Void()
}

func (e *emitter) visitSuperclass(v, visitor *ir.Value) *ir.Value {
	if !v.Type.IsClass() || v.Type.Superclass() == nil {
		return e.Void()
	}
	return e.visit(e.refCast(v, types.Reveal(v.Type.Superclass())), "", visitor)
}

func visitValue(e *emitter, args []*ir.Value) *ir.Value { return e.visit(args[0], "", args[1]) }

// visitContents visits what was found in an existential, an object as its dynamic class.
func visitContents(e *emitter, args []*ir.Value) *ir.Value {
	if t := args[0].Type; t.IsClass() && mayBeSubclass(t) {
		return e.onDynamicType("visit_exact", types.Void, args, visitValue)
	}
	return visitValue(e, args)
}

// visitPayload visits each associated value. An optional has one, even if that is a tuple.
func visitPayload(e *emitter, args []*ir.Value) *ir.Value {
	enum, visitor := args[0], args[1]
	e.returnByCase(enum, func(e *emitter, index int, c types.Case) *ir.Value {
		if c.Payload == nil {
			return e.Void()
		}
		payload := e.Payload(ir.OpPayload, enum, index)
		if c.Indirect {
			payload = e.Borrow(e.Value(ir.OpBoxAddr, payload.Type.Elem(), payload))
		}
		if c.Payload.Kind != types.KindTuple || c.Payload == types.Void {
			return e.visit(payload, "", visitor)
		}
		e.visitElements(payload, visitor)
		return e.Void()
	})
	return nil
}

func (e *emitter) visitElements(tuple, visitor *ir.Value) {
	for i := range tuple.Type.Args {
		e.visit(e.Field(tuple, i), tuple.Type.Label(i), visitor)
	}
}

func (e *emitter) visitField(v *ir.Value, index int, name string, visitor *ir.Value) {
	var field *ir.Value
	if v.Type.IsClass() {
		field = e.Load(e.ObjectField(v, index)) // a copy, since the visitor may run code that changes it
		defer e.Destroy(field)
	} else {
		field = e.Field(v, index)
	}
	if kind := field.Type.Kind; kind == types.KindWeak || kind == types.KindUnowned {
		field = e.Value(ir.OpStrengthen, field.Type.Elem(), field)
		defer e.Destroy(field)
	}
	e.visit(field, name, visitor)
}

func (e *emitter) visit(child *ir.Value, label string, visitor *ir.Value) *ir.Value {
	if !e.s.isStandIn(child.Type) {
		return e.callLibrary("_visitChild", []*types.Type{visitor.Type, child.Type}, visitor, e.text(label), child)
	}
	e, real, value := e.unmask(child)
	t := e.target(e.s.libraryCall("_visitChild", visitor.Type, real))
	return e.invoke(t, []*ir.Value{visitor, e.text(label), value}, output{typ: types.Void}, output{}, nil)
}
