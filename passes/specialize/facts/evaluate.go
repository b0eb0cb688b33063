package facts

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize/cast"
)

func (finder *Finder) evaluate(in *ir.Inst, f Facts, concrete func(*types.Type) *types.Type) Fact {
	switch in.Op {
	case ir.OpInt:
		return constant(in.Bits)
	case ir.OpEnum:
		return constant(uint64(in.Index))
	case ir.OpCopy:
		return f.Of(in.Args[0])
	case ir.OpCast:
		switch finder.casts.Plan(concrete(in.Args[0].Type), concrete(in.Result().Type).Elem()).Outcome {
		case cast.Succeeds:
			return constant(types.Some)
		case cast.Fails:
			return constant(types.None)
		}
	case ir.OpBuiltin:
		if answer := typeFacts[in.Builtin]; answer != nil {
			if t := concrete(in.Type); t == nil || !t.HasParam() || decides(in.Builtin, t) {
				return answer(t, finder.build)
			}
			return Fact{}
		}
		return combine(in, f)
	}
	return Fact{}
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
		return a == b || !a.IsDependent() && !b.IsDependent() && (a.Kind != b.Kind || a.Nominal != b.Nominal)
	}
	return question != ir.BuiltinFits && !t.IsDependent()
}

// combine evaluates the builtins with which the library writes conditions on facts.
func combine(in *ir.Inst, f Facts) Fact {
	if len(in.Args) == 0 || slices.ContainsFunc(in.Args, func(v *ir.Value) bool { return !f.Of(v).Known }) {
		return Fact{}
	}
	a, b, p := f.Of(in.Args[0]).Bits, f.Of(in.Args[len(in.Args)-1]).Bits, in.Args[0].Type.Primitive()
	switch {
	case in.Builtin == ir.BuiltinEqual:
		return Truth(a == b)
	case in.Builtin == ir.BuiltinLess && p.IsSigned():
		return Truth(int64(a) < int64(b))
	case in.Builtin == ir.BuiltinAnd:
		return constant(a & b)
	case in.Builtin == ir.BuiltinOr:
		return constant(a | b)
	case in.Builtin == ir.BuiltinNot && p == types.Bool:
		return Truth(a == 0)
	}
	return Fact{}
}

var typeFacts = map[ir.Builtin]func(*types.Type, Build) Fact{
	ir.BuiltinIsTrivial:      func(t *types.Type, _ Build) Fact { return Truth(t.IsTrivial()) },
	ir.BuiltinIsVector:       func(t *types.Type, _ Build) Fact { return Truth(!t.HasParam() && t.IsVector()) },
	ir.BuiltinIsSigned:       func(t *types.Type, _ Build) Fact { return Truth(t.Primitive().IsSigned()) },
	ir.BuiltinBitWidth:       func(t *types.Type, _ Build) Fact { return constant(uint64(t.Primitive().Bits())) },
	ir.BuiltinSameType:       func(pair *types.Type, _ Build) Fact { return Truth(pair.Args[0] == pair.Args[1]) },
	ir.BuiltinFits:           func(pair *types.Type, _ Build) Fact { return Truth(cast.Satisfies(pair.Args[0], pair.Args[1])) },
	ir.BuiltinKindOf:         func(t *types.Type, _ Build) Fact { return constant(KindOf(t)) },
	ir.BuiltinFieldCount:     func(t *types.Type, _ Build) Fact { return constant(uint64(t.FieldCount())) },
	ir.BuiltinCaseCount:      func(t *types.Type, _ Build) Fact { return constant(uint64(t.CaseCount())) },
	ir.BuiltinPackedBits:     func(t *types.Type, build Build) Fact { return constant(uint64(build.PackedBits(t))) },
	ir.BuiltinIsImported:     func(t *types.Type, _ Build) Fact { return Truth(t.Record() != nil) },
	ir.BuiltinAssertsEnabled: func(_ *types.Type, build Build) Fact { return Truth(build.Asserts) },
}

// The values of the builtin kind_of.
const (
	StructKind = iota
	EnumKind
	ClassKind
	TupleKind
	OptionalKind
	ExistentialKind
	FunctionKind
	MetatypeKind
)

func KindOf(t *types.Type) uint64 {
	switch {
	case t.IsOptional():
		return OptionalKind
	case t.IsEnum():
		return EnumKind
	case t.IsClass():
		return ClassKind
	case t.Kind == types.KindTuple:
		return TupleKind
	case t.Kind == types.KindExistential:
		return ExistentialKind
	case t.Kind == types.KindFunction || t.IsCFunction():
		return FunctionKind
	case t.IsMetatype():
		return MetatypeKind
	}
	return StructKind
}
