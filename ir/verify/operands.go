package verify

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
)

// form is the operands that an operation has: one letter for each argument and result, v for a value,
// a for an address and t for a token. A star stands for a list that the operation's own rule checks.
type form struct {
	args, results string
	succs         int // -1 if it varies
}

var forms = map[ir.Op]form{
	ir.OpInt: {"", "v", 0}, ir.OpFloat: {"", "v", 0}, ir.OpLiteral: {"", "v", 0}, ir.OpText: {"", "v", 0},
	ir.OpMetatype: {"", "v", 0}, ir.OpUndef: {"", "*", 0}, ir.OpBuiltin: {"*", "*", 0},
	ir.OpCopy: {"v", "v", 0}, ir.OpDestroy: {"v", "", 0},

	ir.OpAggregate: {"*", "v", 0}, ir.OpField: {"v", "v", 0}, ir.OpDestructure: {"v", "*", 0},
	ir.OpEnum: {"*", "v", 0}, ir.OpPayload: {"v", "v", 0}, ir.OpTakePayload: {"v", "v", 0},

	ir.OpAllocStack: {"", "a", 0}, ir.OpLoad: {"a", "v", 0}, ir.OpBorrow: {"a", "v", 0}, ir.OpTake: {"a", "v", 0},
	ir.OpStore: {"va", "", 0}, ir.OpFieldAddr: {"a", "a", 0}, ir.OpPayloadAddr: {"a", "a", 0},
	ir.OpPointerAddr: {"v", "a", 0}, ir.OpAddrPointer: {"a", "v", 0}, ir.OpGlobalAddr: {"", "a", 0},
	ir.OpGlobalInit: {"", "", 0}, ir.OpBeginAccess: {"a", "t", 0}, ir.OpEndAccess: {"t", "", 0},

	ir.OpAllocObject: {"", "v", 0}, ir.OpDeallocPartial: {"v", "", 0}, ir.OpObjectField: {"v", "a", 0},
	ir.OpAllocBox: {"*", "v", 0}, ir.OpDeallocBox: {"v", "", 0}, ir.OpBoxAddr: {"v", "a", 0},
	ir.OpRefCast: {"v", "v", 0}, ir.OpMoveRefCast: {"v", "v", 0}, ir.OpWeaken: {"v", "v", 0}, ir.OpStrengthen: {"v", "v", 0},

	ir.OpErase: {"v", "v", 0}, ir.OpTypeOf: {"v", "v", 0}, ir.OpCast: {"v", "v", 0},
	ir.OpHolds: {"v", "v", 0}, ir.OpUnwrap: {"v", "v", 0}, ir.OpUnwrapAddr: {"a", "a", 0},
	ir.OpIsClass: {"v", "v", 0}, ir.OpIsSubclass: {"v", "v", 0}, ir.OpGlobalReady: {"", "v", 0},

	ir.OpClosure: {"*", "v", 0}, ir.OpCall: {"*", "v", 0}, ir.OpBeginCall: {"*", "*", 0},
	ir.OpEndCall: {"t", "", 0}, ir.OpAbortCall: {"t", "", 0},

	ir.OpJump: {"*", "", 1}, ir.OpBranch: {"v", "", 2}, ir.OpSwitchEnum: {"v", "", -1}, ir.OpTryCall: {"*", "", 2},
	ir.OpYield: {"*", "", 2}, ir.OpReturn: {"v", "", 0}, ir.OpThrow: {"v", "", 0}, ir.OpUnwind: {"", "", 0},
	ir.OpUnreachable: {"", "", 0},
}

var ownershipLetters = [...]byte{ir.Owned: 'v', ir.Borrowed: 'v', ir.Address: 'a', ir.Token: 't'}

func (v *verifier) checkForm(in *ir.Inst) {
	f, ok := forms[in.Op]
	if !ok {
		return
	}
	v.checkLetters(in.Args, f.args, "arguments")
	v.checkLetters(in.Results, f.results, "results")
	v.require(f.succs < 0 || len(in.Succs) == f.succs, "expected %d successors, found %d", f.succs, len(in.Succs))
	if in.Has(ir.Lent) {
		v.require(in.Op == ir.OpAggregate || in.Op == ir.OpEnum, "only aggregate and enum can be lent")
		v.hasOwnership(in.Result(), ir.Borrowed)
	} else if in.Op != ir.OpBeginCall && in.Op != ir.OpUndef {
		for _, result := range in.Results {
			v.hasOwnership(result, in.Op.Info().Result)
		}
	}
}

func (v *verifier) checkLetters(values []*ir.Value, letters, what string) {
	if letters == "*" {
		return
	}
	v.count(values, len(letters), what)
	for i, value := range values {
		v.hasLetter(value, letters[i])
	}
}

func (v *verifier) count(values []*ir.Value, want int, what string) {
	v.require(len(values) == want, "expected %d %s, found %d", want, what, len(values))
}

func (v *verifier) hasLetter(value *ir.Value, letter byte) {
	if ownershipLetters[value.Ownership] != letter {
		v.failf("%v must be %s", value, map[byte]string{'v': "a value", 'a': "an address", 't': "a token"}[letter])
	}
}

func (v *verifier) hasOwnership(value *ir.Value, want ir.Ownership) {
	v.hasLetter(value, ownershipLetters[want])
	if v.ownership && value.Ownership != want && value.IsManaged() {
		v.failf("%v must be %s", value, []string{ir.Owned: "owned", ir.Borrowed: "borrowed"}[want])
	}
}

// canonical is the form of a type, which may be nil, in which it can be compared.
func (v *verifier) canonical(t *types.Type) *types.Type { return v.fn.Generics.Reduce(types.Reveal(t)) }

func (v *verifier) typeOf(value *ir.Value) *types.Type { return v.canonical(value.Type) }

func (v *verifier) hasType(value *ir.Value, want *types.Type) {
	if value.Type != want && types.Unlabelled(v.typeOf(value)) != types.Unlabelled(v.canonical(want)) {
		v.failf("%v has the type %v, not %v", value, value.Type, v.canonical(want))
	}
}

// areValues checks a list of values against a list of types.
func (v *verifier) areValues(values []*ir.Value, want []*types.Type, what string) {
	v.count(values, len(want), what)
	for i, value := range values {
		v.hasLetter(value, 'v')
		v.hasType(value, want[i])
	}
}

// is checks that a value's type is of some sort, and returns the type.
func (v *verifier) is(value *ir.Value, sort string, test func(*types.Type) bool) *types.Type {
	t := v.typeOf(value)
	v.require(test(t), "%v must be %s, not %v", value, sort, t)
	return t
}

func (v *verifier) isKind(value *ir.Value, sort string, kinds ...types.Kind) *types.Type {
	return v.is(value, sort, func(t *types.Type) bool { return slices.Contains(kinds, t.Kind) })
}

// isPrimitive lets a dependent type pass, since the library's builtins are generic over primitives.
func (v *verifier) isPrimitive(value *ir.Value, sort string, test func(types.Primitive) bool) {
	v.is(value, sort, func(t *types.Type) bool { return t.IsDependent() || test(t.Primitive()) })
}

func (v *verifier) isBool(value *ir.Value) {
	v.is(value, "a Bool", func(t *types.Type) bool { return t.Primitive() == types.Bool })
}

func (v *verifier) isPointer(value *ir.Value) {
	v.isPrimitive(value, "a pointer", func(p types.Primitive) bool { return p == types.Pointer })
}
