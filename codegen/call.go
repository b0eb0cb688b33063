package codegen

import (
	"swc/codegen/llvm"
	"swc/ir"
	"swc/ir/types"
)

// function is the LLVM side of an IR function.
type function struct {
	*llvm.Function
	signature *signature
	frame     frame // of a coroutine; complete only once its body is written
}

func (p *program) function(fn *ir.Function) *function {
	if f := p.functions[fn]; f != nil {
		return f
	}
	f := &function{signature: declaredSignature(fn)}
	p.functions[fn] = f
	var attributes []llvm.Attribute
	if f.signature.result.IsUninhabited() && f.signature.thrown == nil {
		attributes = append(attributes, "noreturn")
	}
	if p.isNotWorthOptimizing(fn) && !p.Size {
		attributes = append(attributes, "noinline", "optnone", llvm.RunsSeldom)
	} else if isHugeSwitch(fn) {
		attributes = append(attributes, "noinline", "optnone")
	} else if fn.Inline == ir.InlineNever {
		attributes = append(attributes, "noinline")
	}
	f.signature.position = p.positioned[fn]
	f.Function = p.out.Internal(displayName(fn), p.lowerSignature(f.signature).prototype, p.attributes(attributes...)...)
	p.later(func() { p.writeBody(fn, f) })
	return f
}

func (b *builder) callFunction(fn *ir.Function, args []value, extra hidden) outcome {
	if len(fn.Blocks) == 0 {
		return outcome{result: b.callC(fn, args)}
	}
	f := b.function(fn)
	return b.invoke(f.Address, f.signature, args, extra)
}

// adapter is a function with the signature s that rearranges its arguments and passes them on to fn.
func (p *program) adapter(key helperKey, s *signature, fn *ir.Function, rearrange func(*builder, []value) []value) llvm.Constant {
	return p.helper(key, s.prototype, func(b *builder, params []llvm.Value) {
		args := rearrange(b, b.receive(s, params))
		o := b.callFunction(fn, args, hidden{frame: b.received.frame, position: b.callerPosition(), untyped: b.received.untyped})
		if o.threw != nil {
			b.If(o.threw, func() { b.throwValue(o.thrown) }, b.rarely())
		}
		switch {
		case s.yields != nil:
			b.Return(o.result...)
		case declaredSignature(fn).result.IsUninhabited():
			b.Unreachable()
		default:
			b.returnValue(o.result)
		}
	}).Address
}

// call makes the call of any instruction that has a callee.
func (b *body) call(in *ir.Inst, frame llvm.Value) outcome {
	args, extra := b.valuesOf(in.Args), hidden{frame: frame}
	for _, arg := range in.Args {
		extra.untyped = extra.untyped || arg.IsAddress() && b.regions[arg.ID] == behindPointer
	}
	var target llvm.Value
	var s *signature
	switch in.Callee.Dispatch {
	case ir.Direct:
		if len(in.Callee.Func.Blocks) == 0 {
			return b.callFunction(in.Callee.Func, args, extra)
		}
		f := b.function(in.Callee.Func)
		target, s = f.Address, f.signature
	case ir.ViaValue:
		b.charge(ir.DynamicCall)
		target, s, extra.context, args = args[0][codeWord], b.closureSignature(in.Args[0].Type), args[0][contextWord], args[1:]
	default:
		b.charge(ir.DynamicCall)
		m, at := b.method(in), place{}
		if m.inPlace {
			at = b.placeOf(in.Args[0])
		}
		s = b.signatureOf(m)
		target, args[0] = b.lookUp(m, in.Args[0].Type, args[0], at)
	}
	if s.position {
		extra.position = b.position(in.Loc)
	}
	return b.invoke(target, s, args, extra)
}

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
	key := helperKey{"closure " + displayName(fn), nil, [2]any{fn, t}}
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
