package specialize

import (
	"swc/ir"
	"swc/ir/types"
)

// Expansion emits the code that an instruction stands for, whose operands are already in the emitter's terms. It
// returns the result, or nil if it has ended the block.
type Expansion func(e *Emitter, in *ir.Inst, result *types.Type) *ir.Value

// ExpansionOf gives the code of a builtin that looks at the structure of a type, or nil.
func ExpansionOf(builtin ir.Builtin) Expansion {
	switch builtin {
	case ir.BuiltinTakeApart:
		return takeApart
	case ir.BuiltinPutTogether:
		return putTogether
	case ir.BuiltinVisitFieldTypes:
		return visitFieldTypes
	case ir.BuiltinCaseName:
		return func(e *Emitter, in *ir.Inst, _ *types.Type) *ir.Value { return e.caseName(in.Args[0]) }
	case ir.BuiltinVisitChildren:
		return func(e *Emitter, in *ir.Inst, _ *types.Type) *ir.Value { return e.VisitChildren(in.Args[0], in.Args[1]) }
	case ir.BuiltinVisitSuperclass:
		return func(e *Emitter, in *ir.Inst, _ *types.Type) *ir.Value {
			return e.visitSuperclass(in.Args[0], in.Args[1])
		}
	}
	return nil
}

func (e *Emitter) caseName(v *ir.Value) *ir.Value {
	if !v.Type.IsEnum() {
		return e.Quote("")
	}
	library := &e.s.Module.Library
	text := library.UnsafePointer.Of(library.UInt8)
	return e.Outline("case_name", []*types.Type{v.Type}, text, []*ir.Value{v}, func(e *Emitter, args []*ir.Value) *ir.Value {
		e.returnByCase(args[0], func(e *Emitter, _ int, c types.Case) *ir.Value { return e.Quote(c.Name) })
		return nil
	})
}

// VisitChildren shows the visitor each child of v, and returns Void.
func (e *Emitter) VisitChildren(v, visitor *ir.Value) *ir.Value {
	switch args := []*ir.Value{v, visitor}; {
	case v.Type.Kind == types.KindExistential && e.isGeneric():
		e.s.Unsupported("reflecting on a '%v'", v.Type)
	case v.Type.IsClassBound():
		return e.onDynamicType("visit_exact", types.Void, args, visitValue)
	case v.Type.Kind == types.KindExistential:
		return e.onDynamicType("visit_contents", types.Void, args, visitContents)
	case v.Type.IsEnum():
		return e.Outline("visit_payload", []*types.Type{v.Type}, types.Void, args, visitPayload)
	case v.Type.Kind == types.KindTuple:
		e.visitElements(v, visitor)
	case v.Type.Kind == types.KindNominal:
		for i, field := range v.Type.Nominal.Fields.Get() {
			if field.Lazy {
				e.visitField(v, i, "$__lazy_storage_$_"+field.Name, visitor) // as swiftc labels it
			} else if !field.Hidden {
				e.visitField(v, i, field.Name, visitor)
			}
		}
	}
	return e.Void()
}

func (e *Emitter) visitSuperclass(v, visitor *ir.Value) *ir.Value {
	if !v.Type.IsClass() || v.Type.Superclass() == nil {
		return e.Void()
	}
	return e.visit(e.RefCast(v, types.Reveal(v.Type.Superclass())), "", visitor)
}

func visitValue(e *Emitter, args []*ir.Value) *ir.Value { return e.visit(args[0], "", args[1]) }

// visitContents visits what was found in an existential, an object as its dynamic class.
func visitContents(e *Emitter, args []*ir.Value) *ir.Value {
	if t := args[0].Type; t.IsClass() && t.MayBeSubclass() {
		return e.onDynamicType("visit_exact", types.Void, args, visitValue)
	}
	return visitValue(e, args)
}

// visitPayload visits the associated value or the tuple of them. A lone one with a label has no tuple type in Swift.
func visitPayload(e *Emitter, args []*ir.Value) *ir.Value {
	enum, visitor := args[0], args[1]
	e.returnByCase(enum, func(e *Emitter, index int, c types.Case) *ir.Value {
		if c.Payload == nil {
			return e.Void()
		}
		payload := e.Payload(ir.OpPayload, enum, index)
		if c.Indirect {
			payload = e.Borrow(e.Value(ir.OpBoxAddr, payload.Type.Elem(), payload))
		}
		if c.Payload.Kind != types.KindTuple || len(c.Payload.Args) != 1 {
			return e.visit(payload, "", visitor)
		}
		e.visitElements(payload, visitor)
		return e.Void()
	})
	return nil
}

func (e *Emitter) visitElements(tuple, visitor *ir.Value) {
	for i := range tuple.Type.Args {
		e.visit(e.Field(tuple, i), tuple.Type.Label(i), visitor)
	}
}

func (e *Emitter) visitField(v *ir.Value, index int, name string, visitor *ir.Value) {
	var field *ir.Value
	if v.Type.IsClass() {
		field = e.Load(e.ObjectField(v, index)) // a copy, since the visitor may run code that changes it
		defer e.Destroy(field)
	} else {
		field = e.Field(v, index)
	}
	if field.Type.IsReferenceStorage() {
		field = e.Value(ir.OpStrengthen, field.Type.Elem(), field)
		defer e.Destroy(field)
	}
	e.visit(field, name, visitor)
}

func (e *Emitter) visit(child *ir.Value, label string, visitor *ir.Value) *ir.Value {
	if child.Type.IsStandIn() {
		return e.s.sharing.VisitStandIn(e, child, label, visitor)
	}
	return e.CallLibrary("_visitChild", []*types.Type{visitor.Type, child.Type}, visitor, e.Quote(label), child)
}
