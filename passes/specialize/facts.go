package specialize

import (
	"maps"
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
	escapes     []bool // by value: it is used other than as the address of a load or a store
}

func (s *specializer) shapeOf(generic *ir.Function) *shape {
	sh, ok := s.shapes[generic]
	if !ok && asksAboutTypes(generic) {
		sh = newShape(generic)
	}
	s.shapes[generic] = sh
	return sh
}

func newShape(generic *ir.Function) *shape {
	sh := &shape{generic.ReversePostorder(), make([]bool, generic.NumBlocks()), make([]bool, generic.NumValues())}
	seen := make([]bool, generic.NumBlocks())
	for _, b := range sh.order {
		seen[b.ID] = true
		for _, succ := range b.Succs() {
			sh.loopHeaders[succ.ID] = sh.loopHeaders[succ.ID] || seen[succ.ID]
		}
		for _, in := range b.Insts {
			for _, arg := range in.Args {
				sh.escapes[arg.ID] = sh.escapes[arg.ID] || in.Op != ir.OpLoad && in.Op != ir.OpStore
			}
		}
	}
	return sh
}

// isFlag reports whether the address is a local Bool that only loads and stores can see, such as the result of `is`.
func (sh *shape) isFlag(address *ir.Value) bool {
	return address.DefinedBy(ir.OpAllocStack) && address.Type.Primitive() == types.Bool && !sh.escapes[address.ID]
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
	f := make(facts, generic.NumValues())
	// What is known of each block's parameters and of the flags at its start; nil until the block is reached.
	incoming := make([]map[*ir.Value]fact, generic.NumBlocks())
	incoming[generic.Entry().ID] = map[*ir.Value]fact{}
	for _, b := range sh.order {
		known := incoming[b.ID]
		if known == nil {
			continue
		}
		if sh.loopHeaders[b.ID] {
			clear(known)
		}
		consume := func(v *ir.Value) fact { // forgetting keeps the maps small
			defer delete(known, v)
			return known[v]
		}
		for _, p := range b.Params {
			f[p.ID] = consume(p)
		}
		for _, in := range b.Insts {
			switch {
			case in.Op == ir.OpStore && sh.isFlag(in.Args[1]):
				known[in.Args[1]] = f.of(in.Args[0])
			case in.Op == ir.OpLoad:
				f[in.Result().ID] = consume(in.Args[0])
			case in.Op == ir.OpJump:
				for i, p := range in.Succs[0].Params {
					known[p] = f.of(in.Args[i])
				}
			case len(in.Results) == 1:
				f[in.Result().ID] = s.evaluate(in, f, concrete)
			}
		}
		taken := f.taken(b.Terminator())
		for _, succ := range b.Succs() {
			if taken == nil || taken == succ {
				incoming[succ.ID] = meet(incoming[succ.ID], known)
			}
		}
	}
	return f
}

// meet keeps what one more edge agrees with.
func meet(sofar, edge map[*ir.Value]fact) map[*ir.Value]fact {
	if sofar == nil {
		return maps.Clone(edge)
	}
	maps.DeleteFunc(sofar, func(v *ir.Value, f fact) bool { return edge[v] != f })
	return sofar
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
			if t := concrete(in.Type); t == nil || !t.HasParam() || decides(in.Builtin, t) {
				return answer(t, s.options)
			}
			return fact{}
		}
		return combine(in, f)
	}
	return fact{}
}

// decides reports whether a dependent type has the same answer whatever its variables are.
func decides(question ir.Builtin, t *types.Type) bool {
	switch question {
	case ir.BuiltinIsTrivial:
		return t.IsTrivial()
	case ir.BuiltinPackedBits:
		return false
	case ir.BuiltinIsVector: // shared code may always work lane by lane
		return true
	case ir.BuiltinSameType:
		a, b := t.Args[0], t.Args[1]
		return a == b || !isVariable(a) && !isVariable(b) && (a.Kind != b.Kind || a.Nominal != b.Nominal)
	}
	return question != ir.BuiltinFits && !isVariable(t)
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
	ir.BuiltinIsVector:       func(t *types.Type, _ Options) fact { return truth(!t.HasParam() && t.IsVector()) },
	ir.BuiltinIsSigned:       func(t *types.Type, _ Options) fact { return truth(t.Primitive().IsSigned()) },
	ir.BuiltinBitWidth:       func(t *types.Type, _ Options) fact { return constant(uint64(t.Primitive().Bits())) },
	ir.BuiltinSameType:       func(pair *types.Type, _ Options) fact { return truth(pair.Args[0] == pair.Args[1]) },
	ir.BuiltinFits:           func(pair *types.Type, _ Options) fact { return truth(satisfies(pair.Args[0], pair.Args[1])) },
	ir.BuiltinKindOf:         func(t *types.Type, _ Options) fact { return constant(kindOf(t)) },
	ir.BuiltinFieldCount:     func(t *types.Type, _ Options) fact { return constant(uint64(t.FieldCount())) },
	ir.BuiltinCaseCount:      func(t *types.Type, _ Options) fact { return constant(uint64(t.CaseCount())) },
	ir.BuiltinPackedBits:     func(t *types.Type, opts Options) fact { return constant(uint64(opts.PackedBits(t))) },
	ir.BuiltinIsImported:     func(t *types.Type, _ Options) fact { return truth(t.Record() != nil) },
	ir.BuiltinAssertsEnabled: func(_ *types.Type, opts Options) fact { return truth(opts.Asserts) },
}
