package specialize

import (
	"swc/ir"
	"swc/ir/types"
)

// partsExpansion gives the code of a builtin that goes through the parts of a struct, tuple or enum, or nil. The
// instruction's operands are already in the emitter's terms.
func partsExpansion(builtin ir.Builtin) genericBody {
	switch builtin {
	case ir.BuiltinTakeApart:
		return takeApart
	case ir.BuiltinPutTogether:
		return putTogether
	case ir.BuiltinVisitFieldTypes:
		return visitFieldTypes
	}
	return nil
}

func hasParts(t *types.Type) bool { return t.FieldCount()+t.CaseCount() > 0 }

func (b *body) rewriteParts(in *ir.Inst) bool {
	concrete := &ir.Inst{Args: b.cloner.MappedAll(in.Args), Type: b.cloner.MapType(in.Type)}
	if len(in.Results) > 0 {
		return b.replace(in, partsExpansion(in.Builtin)(&b.emitter, concrete, b.resultType(in)))
	}
	partsExpansion(in.Builtin)(&b.emitter, concrete, types.Void)
	return true
}

func takeApart(e *emitter, in *ir.Inst, _ *types.Type) *ir.Value {
	hand := func(e *emitter, taker, part *ir.Value) *ir.Value {
		return e.callLibrary("_takePart", []*types.Type{taker.Type, part.Type}, taker, part)
	}
	switch t := in.Args[0].Type; {
	case t.FieldCount() > 0:
		for _, field := range e.Destructure(e.Take(in.Args[0])) {
			hand(e, in.Args[1], field)
		}
	case t.CaseCount() > 0 && !t.IsPlainEnum():
		return e.outline("take_payload", []*types.Type{t}, types.Void, in.Args, func(e *emitter, args []*ir.Value) *ir.Value {
			enum := e.Take(args[0])
			e.returnByCase(enum, func(e *emitter, index int, c types.Case) *ir.Value {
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

func putTogether(e *emitter, in *ir.Inst, t *types.Type) *ir.Value {
	ask := func(e *emitter, maker *ir.Value, part *types.Type) *ir.Value {
		return e.callLibrary("_makePart", []*types.Type{maker.Type, part}, maker)
	}
	switch {
	case t.FieldCount() > 0:
		fields := make([]*ir.Value, t.FieldCount())
		for i := range fields {
			fields[i] = ask(e, in.Args[1], t.FieldType(i))
		}
		return e.Value(ir.OpAggregate, t, fields...)
	case t.IsPlainEnum() && !t.HasParam():
		return e.builtin(ir.BuiltinPlainCase, t, in.Args[0])
	case !hasParts(t):
		return e.Value(ir.OpUndef, t)
	}
	return e.outline("make_case", []*types.Type{t}, t, in.Args, func(e *emitter, args []*ir.Value) *ir.Value {
		for i := range t.CaseCount() {
			arm := e
			if i < t.CaseCount()-1 {
				arm = e.fork(e.equal(args[0], e.int(i)))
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

func visitFieldTypes(e *emitter, in *ir.Inst, _ *types.Type) *ir.Value {
	t, visitor := in.Type, in.Args[0]
	for i := range t.FieldCount() {
		e.callLibrary("_visitFieldType", []*types.Type{visitor.Type, t.FieldType(i)}, visitor, e.text(t.FieldName(i)),
			e.Value(ir.OpMetatype, types.Metatype(t.FieldType(i))))
	}
	return e.Void()
}
