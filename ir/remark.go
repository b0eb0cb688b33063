package ir

import (
	"swc/internal/source"
	"swc/ir/types"
)

// Cost is one of the prices of abstraction that passes try to remove.
type Cost uint8

const (
	Allocation Cost = iota
	CopyOnWrite
	DynamicCall
	Retain
	Release
	NumCosts
)

// Remarks holds what the passes decided about costs, and why. A module has none unless it is to be explained, and the
// methods then do nothing. Passes record facts; putting them in words is left to whoever reads them.
type Remarks struct {
	// Kept says why a cost stays. Its key is the instruction where no later pass copies code, the part or block parameter
	// that could not be borrowed, the CallSite of a dynamic call, a function type, a function, or a global.
	Kept    map[any]Reason
	Savings []Saving
}

// CallSite identifies a dynamic call in all the copies that inlining makes of it.
type CallSite struct {
	Slot *Slot
	Pos  source.Pos
}

// Cause is the kind of a Reason. The comments say which of its other fields are set.
type Cause uint8

const (
	Unknown Cause = iota

	// An allocation stays on the heap, or leaves it.

	Escapes     // Path, from the new reference to the use that lets it out of sight
	SizeUnknown // the number of elements is not a constant
	TooLarge    //
	InFrame     // Types: what is allocated
	Dissolved   // Types

	// A value needs a reference of its own.

	Overwritten   // At, which may change the memory that it is read from; nil if the search gave up
	OutlivesOwner // the object or value that it is part of dies first
	Yielded       // by an accessor that is not inlined
	CallerKeeps   // At consumes a borrowed parameter
	OwnerKeeps    // At consumes what is borrowed from memory or from another value
	UsedAgain     // At consumes it before its last use

	// A call stays dynamic, or becomes direct.

	NoReceiver       //
	RunTimeType      // the receiver's type may be made by shared code
	ManyTargets      // Types that can be the receiver, and the Count of implementations
	LongAccess       // Types
	ManyClosures     // Path: the instructions that make function values of this type
	ForeignFunctions // function values may come from C or from shared code
	TypeTests        // Func, Types
	KnownReceiver    // Func, Types
	OnlyReceiver     // Func, Types
	NotOverridden    // Func
	OnlyClosure      // Func
	ClosureCloned    // Func, which is copied for the closure that it is given
	Inlined          // Func

	SharedGeneric // Text
	BuiltOnce     // the global holds a constant literal, or the function builds one
)

// Reason is why a pass decided as it did.
type Reason struct {
	Cause Cause
	At    *Inst
	Path  []Use
	Func  *Function
	Types []*types.Type
	Count int
	Text  string
}

// Use is an argument of an instruction.
type Use struct {
	Inst *Inst
	Arg  int
}

// Saving is a cost that a pass has removed.
type Saving struct {
	Loc Loc
	Reason
}

func NewRemarks() *Remarks { return &Remarks{Kept: map[any]Reason{}} }

// Keep records why the cost of a subject stays.
func (r *Remarks) Keep(subject any, why Reason) {
	if r != nil {
		r.Kept[subject] = why
	}
}

// Save records that a cost is gone.
func (r *Remarks) Save(loc Loc, why Reason) {
	if r != nil {
		r.Savings = append(r.Savings, Saving{loc, why})
	}
}
