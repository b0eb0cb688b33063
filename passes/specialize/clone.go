package specialize

import (
	"slices"
	"strings"

	"swc/ir"
	"swc/ir/representation"
	"swc/ir/types"
	"swc/passes/specialize/facts"
)

// Body makes the body of one instance.
type Body struct {
	Cloner ir.Cloner
	Emitter
	Facts facts.Facts
}

// NewBody starts the entry block of an instance, whose types concrete gives. It returns nil if there is nothing to clone.
func (s *Specializer) NewBody(fn *ir.Function, concrete func(*types.Type) *types.Type) *Body {
	generic := fn.Origin.Func
	s.Module.Source.Load(generic)
	if len(generic.Blocks) == 0 || s.diags.HasErrors() {
		return nil
	}
	b := &Body{Facts: s.facts.Find(generic, concrete)}
	b.Cloner = ir.Cloner{Builder: ir.Builder{Func: fn, Block: fn.NewBlock()}, MapType: concrete, Hook: b.Rewrite}
	b.Emitter = Emitter{Builder: &b.Cloner.Builder, s: s}
	return b
}

func (s *Specializer) cloneBody(fn *ir.Function) {
	if b := s.NewBody(fn, Substitution(fn.Origin)); b != nil {
		b.Cloner.CloneBody(fn.Origin.Func, fn.Entry().Params)
	}
}

func (b *Body) Arg(in *ir.Inst) *ir.Value          { return b.Cloner.Mapped(in.Args[0]) }
func (b *Body) ResultType(in *ir.Inst) *types.Type { return b.Cloner.MapType(in.Result().Type) }

// Replace binds the result of an instruction, and returns true as a Hook then must.
func (b *Body) Replace(in *ir.Inst, v *ir.Value) bool {
	b.Cloner.Bind(in.Result(), v)
	return true
}

// NoteSite remembers a position in the user's code, for the errors of what the instruction leads to.
func (b *Body) NoteSite(in *ir.Inst) {
	if !b.Func.Library && in.Loc.Pos.IsValid() {
		b.s.site = in.Loc.Pos
	}
}

// Rewrite reports whether it has emitted something in place of a plain copy of the instruction.
func (b *Body) Rewrite(in *ir.Inst) bool {
	b.NoteSite(in)
	if in.Instantiates() {
		b.s.Instantiate(b.ResultType(in))
	}
	switch in.Op {
	case ir.OpCopy:
		return b.Arg(in).Type.IsTrivial() && b.Replace(in, b.Arg(in))
	case ir.OpDestroy:
		return b.Arg(in).Type.IsTrivial()
	case ir.OpLiteral:
		t := b.ResultType(in)
		number, _ := ir.NumberInst(in.Text, t.Primitive())
		return b.Replace(in, b.Emit(number, t).Result())
	case ir.OpMetatype:
		return b.Replace(in, b.Metatype(b.ResultType(in)))
	case ir.OpGlobalAddr, ir.OpGlobalInit:
		out := b.Cloner.Prepare(in)
		out.Global = b.s.global(in.Global)
		b.Cloner.Finish(in, out)
		return true
	case ir.OpRefCast:
		return b.Replace(in, b.RefCast(b.Arg(in), b.ResultType(in)))
	case ir.OpMoveRefCast:
		return b.rewriteMoveRefCast(in)
	case ir.OpErase:
		return b.Replace(in, b.Erase(b.Arg(in), b.ResultType(in)))
	case ir.OpTypeOf:
		if in.Args[0].Type.IsDependent() && NamesOneOfMany(b.Arg(in).Type) {
			return b.Replace(in, b.Builtin(ir.BuiltinBitCast, b.ResultType(in), b.typeOfMetatype(b.Arg(in))))
		}
		return b.Replace(in, b.TypeOf(b.Arg(in), b.ResultType(in)))
	case ir.OpCast:
		return b.Replace(in, b.conditionalCast(b.Arg(in), b.ResultType(in).Elem()))
	case ir.OpBuiltin:
		return b.RewriteBuiltin(in)
	case ir.OpClosure, ir.OpCall, ir.OpBeginCall, ir.OpTryCall:
		b.rewriteCall(in)
		return true
	case ir.OpBranch, ir.OpSwitchEnum:
		if taken := b.Facts.Taken(in); taken != nil {
			b.Jump(b.Cloner.MappedBlock(taken))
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

func (b *Body) rewriteMoveRefCast(in *ir.Inst) bool {
	v, to := b.Arg(in), b.ResultType(in)
	if v.Type.IsContainer() {
		object := b.Copy(b.RefCast(v, to))
		b.Destroy(v)
		return b.Replace(in, object)
	}
	return v.Type == to && b.Replace(in, v)
}

func (b *Body) RewriteBuiltin(in *ir.Inst) bool {
	if len(in.Results) == 1 {
		if f := b.Facts.Of(in.Result()); f.Known && in.Builtin == ir.BuiltinKindOf {
			return b.Replace(in, b.Enum(b.ResultType(in), int(f.Bits)))
		} else if f.Known {
			return b.Replace(in, b.Int(b.ResultType(in), f.Bits))
		}
	}
	switch in.Builtin {
	case ir.BuiltinConjure:
		b.s.Conjure(b.Cloner.MapType(in.Type))
		return true
	case ir.BuiltinCheckRepresentable:
		representation.Check(b.s.Module.Files, b.Cloner.MapType(in.Type), b.s.site, b.s.diags)
		return true
	case ir.BuiltinTrapIf:
		// Only integers can be shown, in the part of the message after its last colon.
		if slices.ContainsFunc(in.Args[1:], func(v *ir.Value) bool { return !b.Cloner.MapType(v.Type).Primitive().IsInteger() }) {
			words := in.Text[:strings.LastIndex(in.Text, ":")]
			b.Emit(&ir.Inst{Op: ir.OpBuiltin, Builtin: in.Builtin, Args: []*ir.Value{b.Arg(in)}, Text: words})
			return true
		}
	}
	expand := ExpansionOf(in.Builtin)
	if expand == nil {
		return false
	}
	concrete := &ir.Inst{Args: b.Cloner.MappedAll(in.Args), Type: b.Cloner.MappedType(in.Type)}
	if len(in.Results) > 0 {
		return b.Replace(in, expand(&b.Emitter, concrete, b.ResultType(in)))
	}
	expand(&b.Emitter, concrete, types.Void)
	return true
}

func (b *Body) rewriteCall(in *ir.Inst) {
	args := b.Cloner.MappedAll(in.Args)
	callee := b.ConcreteCallee(in.Callee, args)
	if _, thrown := signatureOf(callee, args); in.Op == ir.OpTryCall && thrown == nil {
		normal := in.Succs[0]
		result := b.Call(callee, b.Cloner.MapType(normal.Params[0].Type), args...)
		b.Jump(b.Cloner.MappedBlock(normal), result)
		return
	}
	out := &ir.Inst{Op: in.Op, Flags: in.Flags, Callee: callee, Args: args}
	for _, succ := range in.Succs {
		out.Succs = append(out.Succs, b.Cloner.MappedBlock(succ))
	}
	b.Cloner.Finish(in, out)
}

func (b *Body) ConcreteCallee(generic *ir.Callee, args []*ir.Value) *ir.Callee {
	if generic.Dispatch == ir.ViaValue {
		return generic
	}
	call := ir.Instance{Func: generic.Func, TypeArgs: types.MapAll(generic.TypeArgs, b.Cloner.MapType)}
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
	return b.s.Direct(b.s.resolve(call))
}
