package ir

import (
	"cmp"
	"strconv"

	"swc/ir/types"
)

// Ownership says who must destroy a value.
//
// An owned value is consumed exactly once on each path, and may be used without being consumed until then. A borrowed
// value is never consumed: it is a parameter, or a part of another value and usable while that one lives, or it was
// read from memory and is usable until that memory changes. Values of trivial types are exempt from all of this,
// whatever their Ownership says, and copying or destroying one does nothing.
type Ownership uint8

const (
	Owned Ownership = iota
	Borrowed
	Address // not a value of Type, but the place of one
	Token   // ties a begin instruction to its ends; the Type is Void
)

// Value is the result of an instruction or a parameter of a block.
type Value struct {
	ID        int32 // dense within the function
	Ownership Ownership
	Type      *types.Type
	Def       *Inst // nil for a parameter
	Name      string
}

func (v *Value) IsAddress() bool { return v.Ownership == Address }

// IsManaged reports whether the rules of ownership apply to v.
func (v *Value) IsManaged() bool { return v.Ownership <= Borrowed && !v.Type.IsTrivial() }

// NeedsConsuming reports whether v must be consumed on every path.
func (v *Value) NeedsConsuming() bool { return v.Ownership == Owned && !v.Type.IsTrivial() }

// PartName is what the source calls a field of the named struct, tuple or object. The contents of a box have its name.
func PartName(whole string, t *types.Type, field int) string {
	switch {
	case whole == "" || t.Kind == types.KindBox:
		return whole
	case t.Kind == types.KindTuple:
		return whole + "." + cmp.Or(t.Label(field), strconv.Itoa(field))
	}
	return whole + "." + t.Nominal.Fields.Get()[field].Name
}

// DefinedBy reports whether v is a result of an instruction with the given operation.
func (v *Value) DefinedBy(op Op) bool { return v.Def != nil && v.Def.Op == op }
