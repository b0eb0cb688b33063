package codegen

import (
	"swc/codegen/llvm"
	"swc/ir"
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
	f.Function = p.out.Internal(fn.FullName(), p.lowerSignature(f.signature).prototype, p.attributes(attributes...)...)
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
