package verify

import (
	"swc/ir"
	"swc/ir/types"
)

// signature is a callee's, as the caller sees it.
type signature struct {
	params         []ir.Param
	result, thrown *types.Type
	yields         *ir.Param
}

func (v *verifier) checkCall(in *ir.Inst, arg, result *ir.Value) {
	switch in.Op {
	case ir.OpClosure:
		v.checkClosure(in, result)
	case ir.OpEndCall, ir.OpAbortCall:
		v.require(arg.DefinedBy(ir.OpBeginCall), "%v is not the token of a coroutine", arg)
	}
	if !in.IsCall() {
		return
	}
	s := v.checkArguments(in, arg)
	v.require(s.yields != nil == (in.Op == ir.OpBeginCall), "begin_call is for coroutines, and the only way to call one")
	v.require(s.thrown == nil || in.Op == ir.OpTryCall, "the callee throws, so it needs try_call")
	switch in.Op {
	case ir.OpCall:
		v.hasType(result, s.result)
	case ir.OpTryCall:
		v.hasType(in.Succs[0].Params[0], s.result)
		if s.thrown != nil {
			v.hasType(in.Succs[1].Params[0], s.thrown)
		}
	case ir.OpBeginCall:
		v.count(in.Results, 2, "results")
		v.hasType(result, s.yields.Type)
		v.hasOwnership(result, s.yields.Convention.Ownership())
		v.hasOwnership(in.Results[1], ir.Token)
	}
}

func (v *verifier) checkArguments(in *ir.Inst, receiver *ir.Value) signature {
	dispatch := in.Callee.Dispatch
	v.require(receiver != nil || dispatch == ir.Direct || dispatch == ir.ViaWitness, "a dynamic call needs a receiver")
	if dispatch == ir.ViaValue {
		v.hasLetter(receiver, 'v')
		s := v.signatureOfValue(receiver)
		v.arePassed(in.Args[1:], s.params)
		return s
	}
	s := v.signatureOfCallee(in.Callee)
	if dispatch != ir.ViaExistential {
		isRequirement := in.Callee.Func.Requirement != nil
		v.require(isRequirement == (dispatch == ir.ViaWitness), "a witness call is for requirements, which have no body to call")
		v.arePassed(in.Args, s.params)
		return s
	}
	if class := receiver.Type; class.Kind != types.KindMetatype || !class.Elem().IsClass() {
		v.isExistential(receiver)
	}
	s.result, s.thrown = ir.ResolveOpened(s.result, receiver.Type), ir.ResolveOpened(s.thrown, receiver.Type)
	for i := range s.params {
		s.params[i].Type = ir.ResolveOpened(s.params[i].Type, receiver.Type)
	}
	if s.yields != nil {
		s.yields.Type = ir.ResolveOpened(s.yields.Type, receiver.Type)
	}
	v.count(in.Args, len(s.params), "arguments")
	v.arePassed(in.Args[1:], s.params[1:])
	return s
}

func (v *verifier) signatureOfValue(function *ir.Value) signature {
	return v.signatureOfType(v.isKind(function, "a function", types.KindFunction))
}

func (v *verifier) signatureOfType(t *types.Type) signature {
	return signature{params: ir.ValueParams(t), result: t.Result(), thrown: v.errorType(t.Thrown())}
}

func (v *verifier) signatureOfCallee(c *ir.Callee) signature {
	want := len(c.Func.Generics.AllParams())
	v.require(len(c.TypeArgs) == want, "%v takes %d type arguments, not %d", c.Func, want, len(c.TypeArgs))
	sub := c.Func.Generics.Bind(c.TypeArgs)
	substituted := func(param ir.Param) ir.Param {
		param.Type = sub.Apply(param.Type)
		return param
	}
	s := signature{result: sub.Apply(c.Func.Result), thrown: v.errorType(sub.Apply(c.Func.Thrown))}
	for _, param := range c.Func.Params {
		s.params = append(s.params, substituted(param))
	}
	if c.Func.Yields != nil {
		yields := substituted(*c.Func.Yields)
		s.yields = &yields
	}
	return s
}

// errorType is nil for a function that cannot throw, which one that throws Never cannot.
func (v *verifier) errorType(thrown *types.Type) *types.Type {
	if thrown = v.canonical(thrown); thrown == nil || thrown.Is(types.KnownNever) {
		return nil
	}
	return thrown
}

func (v *verifier) arePassed(args []*ir.Value, params []ir.Param) {
	v.count(args, len(params), "arguments")
	for i, arg := range args {
		v.hasLetter(arg, ownershipLetters[params[i].Convention.Ownership()])
		v.hasType(arg, params[i].Type)
	}
}

func (v *verifier) checkClosure(in *ir.Inst, result *ir.Value) {
	v.require(in.Callee.Dispatch == ir.Direct && in.Callee.Func.Requirement == nil, "a closure needs a direct callee")
	body := v.signatureOfCallee(in.Callee)
	var outside signature
	if result.Type.IsCFunction() {
		v.count(in.Args, 0, "captures")
		outside = v.signatureOfType(result.Type.Elem())
	} else {
		outside = v.signatureOfValue(result)
	}
	own := len(outside.params)
	fits := len(body.params) >= own && v.canonical(body.result) == outside.result && body.thrown == outside.thrown
	for i := 0; fits && i < own; i++ {
		fits = v.canonical(body.params[i].Type) == outside.params[i].Type &&
			body.params[i].Convention == ir.PassInout == (outside.params[i].Convention == ir.PassInout)
	}
	v.require(fits, "%v does not have the type %v", in.Callee.Func, result.Type)
	for _, param := range body.params {
		v.require(param.Convention != ir.PassOwned || v.canonical(param.Type).IsTrivial(), "the body of a closure cannot own its parameters")
	}
	v.arePassed(in.Args, body.params[own:])
	for _, capture := range in.Args {
		v.require(!capture.IsAddress() || in.Has(ir.OnStack), "only a closure on the stack can capture the address %v", capture)
	}
}
