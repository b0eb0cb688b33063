package specialize

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
)

// fact is what type arguments decide about a value: the bits of an integer or Bool, or the case of an enum.
type fact struct {
	known bool
	bits  uint64
}

func constant(bits uint64) fact { return fact{true, bits} }

func truth(holds bool) fact {
	if holds {
		return constant(1)
	}
	return constant(0)
}

// facts is indexed by the values of a generic function. It is nil for a function that asks nothing about types.
type facts []fact

func (f facts) of(v *ir.Value) fact {
	if f == nil {
		return fact{}
	}
	return f[v.ID]
}

// taken returns the successor that a terminator is known to choose, or nil.
func (f facts) taken(in *ir.Inst) *ir.Block {
	if in.Op != ir.OpBranch && in.Op != ir.OpSwitchEnum || !f.of(in.Args[0]).known {
		return nil
	}
	bits := f.of(in.Args[0]).bits
	if in.Op == ir.OpBranch {
		return in.Succs[1-bits]
	}
	if i := slices.Index(in.Cases, int(bits)); i >= 0 {
		return in.Succs[i]
	}
	return in.Succs[len(in.Succs)-1]
}

// shape is what all instances of a function that asks about types have in common.
type shape struct {
	order       []*ir.Block
	loopHeaders []bool
}

func (s *specializer) shapeOf(generic *ir.Function) *shape {
	sh, ok := s.shapes[generic]
	if !ok && asksAboutTypes(generic) {
		sh = &shape{generic.ReversePostorder(), make([]bool, generic.NumBlocks())}
		seen := make([]bool, generic.NumBlocks())
		for _, b := range sh.order {
			seen[b.ID] = true
			for _, succ := range b.Succs() {
				sh.loopHeaders[succ.ID] = sh.loopHeaders[succ.ID] || seen[succ.ID]
			}
		}
	}
	s.shapes[generic] = sh
	return sh
}

func asksAboutTypes(generic *ir.Function) bool {
	for in := range generic.Insts {
		if in.Op == ir.OpCast || in.Op == ir.OpBuiltin && typeFacts[in.Builtin] != nil {
			return true
		}
	}
	return false
}

// findFacts propagates the answers to an instance's questions about types along the paths that they leave open.
func (s *specializer) findFacts(generic *ir.Function, concrete func(*types.Type) *types.Type) facts {
	sh := s.shapeOf(generic)
	if sh == nil {
		return nil
	}
	f, reached := make(facts, generic.NumValues()), make([]bool, generic.NumBlocks())
	reached[generic.Entry().ID] = true
	for _, b := range sh.order {
		if !reached[b.ID] {
			continue
		}
		for _, in := range b.Insts {
			if len(in.Results) == 1 {
				f[in.Result().ID] = s.evaluate(in, f, concrete)
			}
		}
		last := b.Terminator()
		if last.Op == ir.OpJump && !sh.loopHeaders[last.Succs[0].ID] {
			for i, p := range last.Succs[0].Params {
				if incoming := f.of(last.Args[i]); !reached[last.Succs[0].ID] {
					f[p.ID] = incoming
				} else if f[p.ID] != incoming {
					f[p.ID] = fact{}
				}
			}
		}
		taken := f.taken(last)
		for _, succ := range last.Succs {
			reached[succ.ID] = reached[succ.ID] || taken == nil || taken == succ
		}
	}
	return f
}

func (s *specializer) evaluate(in *ir.Inst, f facts, concrete func(*types.Type) *types.Type) fact {
	switch in.Op {
	case ir.OpInt:
		return constant(in.Bits)
	case ir.OpEnum:
		return constant(uint64(in.Index))
	case ir.OpCopy:
		return f.of(in.Args[0])
	case ir.OpCast:
		switch s.planCast(concrete(in.Args[0].Type), concrete(in.Result().Type).Elem()).outcome {
		case succeeds:
			return constant(types.Some)
		case fails:
			return constant(types.None)
		}
	case ir.OpBuiltin:
		if answer := typeFacts[in.Builtin]; answer != nil {
			return answer(concrete(in.Type), s.options)
		}
		return combine(in, f)
	}
	return fact{}
}

// combine evaluates the builtins with which the library writes conditions on facts.
func combine(in *ir.Inst, f facts) fact {
	if len(in.Args) == 0 || slices.ContainsFunc(in.Args, func(v *ir.Value) bool { return !f.of(v).known }) {
		return fact{}
	}
	a, b, p := f.of(in.Args[0]).bits, f.of(in.Args[len(in.Args)-1]).bits, in.Args[0].Type.Primitive()
	switch {
	case in.Builtin == ir.BuiltinEqual:
		return truth(a == b)
	case in.Builtin == ir.BuiltinLess && p.IsSigned():
		return truth(int64(a) < int64(b))
	case in.Builtin == ir.BuiltinAnd:
		return constant(a & b)
	case in.Builtin == ir.BuiltinOr:
		return constant(a | b)
	case in.Builtin == ir.BuiltinNot && p == types.Bool:
		return truth(a == 0)
	}
	return fact{}
}

var typeFacts = map[ir.Builtin]func(*types.Type, Options) fact{
	ir.BuiltinIsTrivial:      func(t *types.Type, _ Options) fact { return truth(t.IsTrivial()) },
	ir.BuiltinIsSigned:       func(t *types.Type, _ Options) fact { return truth(t.Primitive().IsSigned()) },
	ir.BuiltinBitWidth:       func(t *types.Type, _ Options) fact { return constant(uint64(t.Primitive().Bits())) },
	ir.BuiltinSameType:       func(pair *types.Type, _ Options) fact { return truth(pair.Args[0] == pair.Args[1]) },
	ir.BuiltinKindOf:         func(t *types.Type, _ Options) fact { return constant(kindOf(t)) },
	ir.BuiltinAssertsEnabled: func(_ *types.Type, opts Options) fact { return truth(opts.Asserts) },
}
