package ir

import (
	"swc/internal/source"
	"swc/ir/types"
)

// Inst is one instruction. Its Op says which of the other fields it uses.
type Inst struct {
	Op      Op
	Flags   Flags
	Builtin Builtin
	Index   int
	Bits    uint64
	Loc     Loc
	Args    []*Value
	Results []*Value
	Type    *types.Type
	Text    string
	Callee  *Callee
	Global  *Global
	Succs   []*Block
	Cases   []int
}

type Flags uint8

const (
	// OnStack says that the object, box or closure context is dead when the function returns, and before the
	// instruction runs again. It is counted as usual, and the last release destroys it without freeing it.
	OnStack Flags = 1 << iota
	// Modify marks an access that may write, a keep_alive that stands for a destroy which may run a deinit, and a
	// borrow that stays as it is although trivial parts of its memory are overwritten.
	Modify
	// Tracked marks an access that is checked for exclusivity at run time.
	Tracked
	// Lent marks an OpAggregate or OpEnum that consumes nothing, and whose result is borrowed from its arguments.
	Lent
	// Forever marks a keep_alive after which the value is never destroyed, as the program ends first.
	Forever
)

func (in *Inst) Has(flag Flags) bool { return in.Flags&flag != 0 }

// Result is the only result of the instruction.
func (in *Inst) Result() *Value { return in.Results[0] }

// Dispatch says how a call finds its function.
type Dispatch uint8

const (
	// Direct calls Func.
	Direct Dispatch = iota
	// ViaWitness calls the requirement Func as the type TypeArgs[0] implements it. Generic stage only.
	ViaWitness
	// ViaClass calls the method Func as the dynamic class of the first argument, an object or metatype, overrides it.
	ViaClass
	// ViaExistential opens the first argument: an existential (borrowed), the address of one, or an existential
	// metatype. It calls Func, which may be a requirement, with the type inside in place of types.Opened in TypeArgs
	// and with the value inside as the first argument. That type occurs nowhere else in Func's signature.
	// If Func wants a metatype and the argument is a value, it gets the metatype of the type inside.
	ViaExistential
	// ViaValue calls the function value that is the first argument, and borrows all arguments that are not addresses.
	ViaValue
)

// Callee is the target of a call. In the specialized stage TypeArgs is empty, and for ViaClass and ViaExistential
// Slot lists the targets while Func is a declaration that gives only the concrete signature, receiver included.
type Callee struct {
	Dispatch Dispatch
	Func     *Function
	TypeArgs []*types.Type
	Slot     *Slot
}

// Consumes reports whether the instruction ends the lifetime of its i'th argument.
func (in *Inst) Consumes(i int) bool {
	if in.Args[i].Ownership > Borrowed {
		return false
	}
	switch in.Op.Info().Consumes {
	case ConsumesAll:
		return !in.Has(Lent) && (in.Op != OpJump || in.Succs[0].Params[i].Ownership == Owned)
	case ConsumesByCallee:
		if in.Callee.Dispatch == ViaValue || in.Callee.Dispatch == ViaExistential && i == 0 {
			return false
		}
		return in.Callee.Func.Params[i].Convention == PassOwned
	}
	return false
}

// IsCall reports whether the instruction runs its Callee.
func (in *Inst) IsCall() bool { return in.Op.Info().Consumes == ConsumesByCallee }

// Effects is what the instruction can do apart from producing its results.
func (in *Inst) Effects() Effects {
	if in.Op == OpBuiltin {
		return in.Builtin.Info().Effects
	}
	return in.Op.Info().Effects
}

// Instantiates reports whether the instruction's result is an object whose dynamic class is its static one, made here.
func (in *Inst) Instantiates() bool {
	return in.Op == OpAllocObject ||
		in.Op == OpBuiltin && (in.Builtin == BuiltinAllocateWithTail || in.Builtin == BuiltinEmptyObject)
}

// ResolveOpened gives a type from the substituted signature of a call ViaExistential, which may be nil, as the caller
// sees it: each associated type of types.Opened that the receiver's type fixes is replaced.
func ResolveOpened(t, receiver *types.Type) *types.Type {
	if t == nil || !t.HasOpened() || !t.HasMember() {
		return t
	}
	if receiver.Kind == types.KindExistentialMetatype {
		receiver = receiver.Elem()
	}
	inside := types.NewOpenedParam("Self", receiver)
	return inside.Bounds.Reduce(t.Replace(types.Opened, inside.Type())).Replace(inside.Type(), types.Opened)
}

// Loc is a source position and the calls through which it was inlined, innermost first.
type Loc struct {
	Pos    source.Pos
	Caller *Loc
}

// ValueParams gives the parameters of a function type as a call ViaValue passes them: borrowed, or inout.
func ValueParams(function *types.Type) (params []Param) {
	for _, t := range function.Params() {
		p := Param{Type: t.WithoutInout()}
		if t.Kind == types.KindInout {
			p.Convention = PassInout
		}
		params = append(params, p)
	}
	return params
}
