package simplify

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// foldValue returns a simpler value that equals the result of in, or nil.
func (s *folder) foldValue(in *ir.Inst) *ir.Value {
	if len(in.Args) == 0 {
		return nil
	}
	arg, result := in.Args[0], in.Result().Type
	switch in.Op {
	case ir.OpBuiltin:
		return s.foldBuiltin(in)
	case ir.OpLoad:
		return s.foldLoad(in)
	case ir.OpTake:
		return s.foldTake(in)
	case ir.OpCopy:
		if !arg.DefinedBy(ir.OpBeginCall) {
			return arg
		}
	case ir.OpField:
		if arg.DefinedBy(ir.OpAggregate) {
			return arg.Def.Args[in.Index]
		}
	case ir.OpAggregate:
		return reassembled(in)
	case ir.OpPayload:
		if arg.DefinedBy(ir.OpEnum) && arg.Def.Index == in.Index {
			return arg.Def.Args[0]
		}
	case ir.OpRefCast:
		if in.Args[0] = withoutCasts(arg); in.Args[0].Type == result {
			return in.Args[0]
		}
	case ir.OpPointerAddr:
		for analysis.IsBuiltin(arg.Def, ir.BuiltinConvert) && arg.Def.Args[0].Type.Primitive() == types.Pointer {
			arg = arg.Def.Args[0]
		}
		if in.Args[0] = arg; arg.DefinedBy(ir.OpAddrPointer) && arg.Def.Args[0].Type == result {
			return arg.Def.Args[0]
		}
	case ir.OpUnwrap:
		return s.unwrapErased(arg, result)
	case ir.OpTypeOf:
		if object := withoutCasts(arg); object.DefinedBy(ir.OpAllocObject) && !object.Type.Nominal.StandIn &&
			result == types.Metatype(object.Type) {
			return s.constant(ir.OpMetatype, result, 0)
		}
	}
	return nil
}

// reassembled finds the value whose fields an aggregate puts together again.
func reassembled(in *ir.Inst) *ir.Value {
	for i, part := range in.Args {
		if !part.DefinedBy(ir.OpField) || part.Def.Index != i || part.Def.Args[0] != in.Args[0].Def.Args[0] {
			return nil
		}
	}
	if whole := in.Args[0].Def.Args[0]; whole.Type == in.Result().Type {
		return whole
	}
	return nil
}

func withoutCasts(v *ir.Value) *ir.Value {
	for v.DefinedBy(ir.OpRefCast) {
		v = v.Def.Args[0]
	}
	return v
}

func (s *folder) unwrapErased(existential *ir.Value, want *types.Type) *ir.Value {
	if !existential.DefinedBy(ir.OpErase) {
		return nil
	}
	switch inside := existential.Def.Args[0]; {
	case inside.Type == want:
		return inside
	case inside.Type.IsSubclassOf(want) || want.IsSubclassOf(inside.Type):
		return s.Value(ir.OpRefCast, want, inside)
	}
	return nil
}

// foldCall makes the call of a known closure direct, and cuts off what cannot follow it.
func (s *folder) foldCall(in *ir.Inst) (dropped bool) {
	if in.Callee.Dispatch == ir.ViaValue && in.Args[0].DefinedBy(ir.OpClosure) {
		closure := in.Args[0].Def
		in.Callee, in.Args = closure.Callee, slices.Concat(in.Args[1:], closure.Args)
	}
	switch {
	case in.Op == ir.OpTryCall && in.Callee.Dispatch == ir.Direct && in.Callee.Func.Thrown == nil:
		s.Jump(in.Succs[0], s.Call(in.Callee, in.Callee.Func.Result, in.Args...))
		return true
	case in.Op == ir.OpCall && in.Result().Type.IsUninhabited():
		s.Keep(in)
		s.Do(ir.OpUnreachable)
	}
	return false
}
