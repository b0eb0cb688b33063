package codegen

import (
	"swc/codegen/llvm"
	"swc/ir"
	"swc/ir/types"
)

// The words of a function value. The context is null or any object.
const codeWord, contextWord = 0, 1

// contextOf lays out the captures of a closure. If they are just one reference or nothing, that is directly its context.
func (p *program) contextOf(closure *ir.Inst) (record *types.Type, direct bool) {
	captureTypes := make([]*types.Type, len(closure.Args))
	for i, capture := range closure.Args {
		if captureTypes[i] = capture.Type; capture.IsAddress() {
			captureTypes[i] = rawPointer
		}
	}
	record = types.Tuple(append(captureTypes, types.Void, types.Void), nil) // padded, so that it is never just its one element
	l := p.layouts.Of(record)
	return record, l.Size == 0 || len(l.Pieces) == 1 && l.Pieces[0].Referent != nil
}

// closure makes a function value.
func (b *body) closure(in *ir.Inst) value {
	if in.Result().Type.IsCFunction() {
		return value{b.cEntry(in)}
	}
	fn, t, captures := in.Callee.Func, in.Result().Type, b.valuesOf(in.Args)
	record, direct := b.contextOf(in)
	l, boxType := b.layouts.Of(record), types.Box(record)
	captures = append(captures, nil, nil)

	context := llvm.Value(llvm.Null)
	if !direct {
		context = b.newObject(boxType, in.Has(ir.OnStack))
		b.storeFields(record, captures, b.objectField(boxType, context, 0))
	} else if l.Size > 0 {
		context = b.aggregate(record, captures)[0]
	}
	key := helperKey{"closure " + fn.FullName(), nil, [2]any{fn, t}}
	code := b.adapter(key, b.closureSignature(t), fn, func(b *builder, args []value) []value {
		whole := value{b.received.context}
		if !direct {
			whole = b.view(record, b.objectField(boxType, b.received.context, 0))
		}
		for i := range in.Args {
			args = append(args, b.field(record, whole, i))
		}
		return args
	})
	return value{code, context}
}
