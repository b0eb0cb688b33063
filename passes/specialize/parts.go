package specialize

import (
	"swc/ir"
	"swc/ir/types"
)

// The builtins that go through the parts of a struct, tuple or enum.

func takeApart(e *Emitter, in *ir.Inst, _ *types.Type) *ir.Value {
	hand := func(e *Emitter, taker, part *ir.Value) *ir.Value {
		return e.CallLibrary("_takePart", []*types.Type{taker.Type, part.Type}, taker, part)
	}
	switch t := in.Args[0].Type; {
	case t.FieldCount() > 0:
		for _, field := range e.Destructure(e.Take(in.Args[0])) {
			hand(e, in.Args[1], field)
		}
	case t.CaseCount() > 0 && !t.IsPlainEnum():
		return e.Outline("take_payload", []*types.Type{t}, types.Void, in.Args, func(e *Emitter, args []*ir.Value) *ir.Value {
			enum := e.Take(args[0])
			e.returnByCase(enum, func(e *Emitter, index int, c types.Case) *ir.Value {
				if c.Payload != nil {
					return hand(e, args[1], e.Payload(ir.OpTakePayload, enum, index))
				}
				e.Destroy(enum)
				return e.Void()
			})
			return nil
		})
	default:
		e.Destroy(e.Take(in.Args[0]))
	}
	return e.Void()
}

func putTogether(e *Emitter, in *ir.Inst, t *types.Type) *ir.Value {
	ask := func(e *Emitter, maker *ir.Value, part *types.Type) *ir.Value {
		return e.CallLibrary("_makePart", []*types.Type{maker.Type, part}, maker)
	}
	switch {
	case t.FieldCount() > 0:
		fields := make([]*ir.Value, t.FieldCount())
		for i := range fields {
			fields[i] = ask(e, in.Args[1], t.FieldType(i))
		}
		return e.Value(ir.OpAggregate, t, fields...)
	case t.IsPlainEnum() && !t.HasParam():
		return e.Builtin(ir.BuiltinPlainCase, t, in.Args[0])
	case t.FieldCount()+t.CaseCount() == 0:
		return e.Value(ir.OpUndef, t)
	}
	return e.Outline("make_case", []*types.Type{t}, t, in.Args, func(e *Emitter, args []*ir.Value) *ir.Value {
		for i := range t.CaseCount() {
			arm := e
			if i < t.CaseCount()-1 {
				arm = e.Fork(e.Equal(args[0], e.Integer(i)))
			}
			var payload []*ir.Value
			if part := t.PayloadType(i); part != nil {
				payload = append(payload, ask(arm, args[1], part))
			}
			arm.Do(ir.OpReturn, arm.Enum(t, i, payload...))
		}
		return nil
	})
}

func visitFieldTypes(e *Emitter, in *ir.Inst, _ *types.Type) *ir.Value {
	t, visitor := in.Type, in.Args[0]
	for i := range t.FieldCount() {
		e.CallLibrary("_visitFieldType", []*types.Type{visitor.Type, t.FieldType(i)}, visitor, e.Quote(t.FieldName(i)),
			e.Value(ir.OpMetatype, types.Metatype(t.FieldType(i))))
	}
	return e.Void()
}
