package specialize

import (
	"slices"

	"swc/ir"
	"swc/ir/representation"
	"swc/ir/types"
)

// body makes the body of one instance.
type body struct {
	cloner ir.Cloner
	emitter
	facts facts
}

func (s *specializer) cloneBody(fn *ir.Function) {
	generic := fn.Origin.Func
	s.module.Source.Load(generic)
	if len(generic.Blocks) == 0 || s.diags.HasErrors() {
		return
	}
	b := &body{}
	b.cloner = ir.Cloner{Builder: ir.Builder{Func: fn, Block: fn.NewBlock()}, MapType: substitution(fn.Origin), Hook: b.rewrite}
	b.emitter = emitter{Builder: &b.cloner.Builder, s: s}
	b.facts = s.findFacts(generic, b.cloner.MapType)
	b.cloner.CloneBody(generic, fn.Entry().Params)
}

func (b *body) arg(in *ir.Inst) *ir.Value          { return b.cloner.Mapped(in.Args[0]) }
func (b *body) resultType(in *ir.Inst) *types.Type { return b.cloner.MapType(in.Result().Type) }

func (b *body) replace(in *ir.Inst, v *ir.Value) bool {
	b.cloner.Bind(in.Result(), v)
	return true
}

func (b *body) noteSite(in *ir.Inst) {
	if !b.Func.Library && in.Loc.Pos.IsValid() {
		b.s.site = in.Loc.Pos
	}
}

// rewrite reports whether it has emitted something in place of a plain copy of the instruction.
func (b *body) rewrite(in *ir.Inst) bool {
	b.noteSite(in)
	if in.Instantiates() {
		b.s.instantiate(b.resultType(in))
	}
	switch in.Op {
	case ir.OpCopy:
		return b.arg(in).Type.IsTrivial() && b.replace(in, b.arg(in))
	case ir.OpDestroy:
		return b.arg(in).Type.IsTrivial()
	case ir.OpLiteral:
		t := b.resultType(in)
		number, _ := ir.NumberInst(in.Text, t.Primitive())
		return b.replace(in, b.Emit(number, t).Result())
	case ir.OpMetatype:
		return b.replace(in, b.metatype(b.resultType(in)))
	case ir.OpGlobalAddr, ir.OpGlobalInit:
		out := b.cloner.Prepare(in)
		out.Global = b.s.global(in.Global)
		b.cloner.Finish(in, out)
		return true
	case ir.OpRefCast:
		return b.replace(in, b.refCast(b.arg(in), b.resultType(in)))
	case ir.OpMoveRefCast:
		return b.rewriteMoveRefCast(in)
	case ir.OpErase:
		return b.replace(in, b.erase(b.arg(in), b.resultType(in)))
	case ir.OpTypeOf:
		return b.replace(in, b.typeOf(b.arg(in), b.resultType(in)))
	case ir.OpCast:
		return b.replace(in, b.conditionalCast(b.arg(in), b.resultType(in).Elem()))
	case ir.OpBuiltin:
		return b.rewriteBuiltin(in)
	case ir.OpClosure, ir.OpCall, ir.OpBeginCall, ir.OpTryCall:
		b.rewriteCall(in)
		return true
	case ir.OpBranch, ir.OpSwitchEnum:
		if taken := b.facts.taken(in); taken != nil {
			b.Jump(b.cloner.MappedBlock(taken))
			return true
		}
	case ir.OpThrow:
		if b.Func.Thrown == nil {
			b.Do(ir.OpUnreachable)
			return true
		}
	}
	return false
}

func (b *body) rewriteMoveRefCast(in *ir.Inst) bool {
	v, to := b.arg(in), b.resultType(in)
	if isContainer(v.Type) {
		object := b.Copy(b.refCast(v, to))
		b.Destroy(v)
		return b.replace(in, object)
	}
	return v.Type == to && b.replace(in, v)
}

func (b *body) rewriteBuiltin(in *ir.Inst) bool {
	if len(in.Results) == 1 {
		if f := b.facts.of(in.Result()); f.known {
			return b.replace(in, b.Int(b.resultType(in), f.bits))
		}
	}
	switch in.Builtin {
	case ir.BuiltinBitCast:
		if to := b.resultType(in); to.Contains(func(t *types.Type) bool { return t == types.AnyObject }) {
			b.s.flow(anyInstance, types.AnyObject)
		}
	case ir.BuiltinTakeApart, ir.BuiltinPutTogether, ir.BuiltinVisitFieldTypes:
		return b.rewriteParts(in)
	case ir.BuiltinCheckRepresentable:
		representation.Check(b.s.module.Files, b.cloner.MapType(in.Type), b.s.site, b.s.diags)
		return true
	case ir.BuiltinCaseName:
		return b.replace(in, b.caseName(b.arg(in)))
	case ir.BuiltinVisitChildren:
		b.visitChildren(b.arg(in), b.cloner.Mapped(in.Args[1]))
		return true
	case ir.BuiltinVisitSuperclass:
		b.visitSuperclass(b.arg(in), b.cloner.Mapped(in.Args[1]))
		return true
	}
	return false
}

func (b *body) rewriteCall(in *ir.Inst) {
	args := b.cloner.MappedAll(in.Args)
	callee := b.concreteCallee(in.Callee, args)
	if _, thrown := signatureOf(callee, args); in.Op == ir.OpTryCall && thrown == nil {
		normal := in.Succs[0]
		result := b.Call(callee, b.cloner.MapType(normal.Params[0].Type), args...)
		b.Jump(b.cloner.MappedBlock(normal), result)
		return
	}
	out := &ir.Inst{Op: in.Op, Flags: in.Flags, Callee: callee, Args: args}
	for _, succ := range in.Succs {
		out.Succs = append(out.Succs, b.cloner.MappedBlock(succ))
	}
	b.cloner.Finish(in, out)
}

func (b *body) concreteCallee(generic *ir.Callee, args []*ir.Value) *ir.Callee {
	if generic.Dispatch == ir.ViaValue {
		return generic
	}
	call := ir.Instance{Func: generic.Func, TypeArgs: types.MapAll(generic.TypeArgs, b.cloner.MapType)}
	switch {
	case generic.Dispatch == ir.ViaClass:
		return b.s.classSlot(call, args[0].Type)
	case generic.Dispatch == ir.ViaExistential:
		return b.s.openingSlot(call, args[0].Type)
	case generic.Dispatch == ir.ViaWitness && call.TypeArgs[0].Kind == types.KindExistential:
		// An existential that conforms to its own protocol does so through the value inside.
		call.TypeArgs = slices.Concat([]*types.Type{types.Opened}, call.TypeArgs[1:])
		return b.s.openingSlot(call, args[0].Type)
	}
	return b.s.direct(b.s.resolve(call))
}
