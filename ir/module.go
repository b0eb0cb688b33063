// Package ir is swc's intermediate representation: typed SSA with block parameters and explicit ownership.
package ir

import (
	"swc/internal/source"
	"swc/ir/types"
)

// Stage names the invariants that a module keeps.
type Stage uint8

const (
	// Raw is a function as lowered, before definite initialization. It never leaves the frontend.
	Raw Stage = iota
	// Generic code has type parameters and witness calls, and nothing in it knows a size.
	Generic
	// Specialized code has only concrete types, and each dynamic call names a Slot.
	Specialized
)

// Module is a whole program.
type Module struct {
	Stage   Stage
	Files   *source.FileSet
	Source  Source
	Library Library
	Main    *Function // takes and returns nothing

	// Functions and Globals list, in the generic stage, what has been lowered so far, and in the specialized
	// stage everything that is reachable.
	Functions []*Function
	Globals   []*Global
	// Written lists the generic functions lowered from the user's code, which tell whose code a position is.
	Written []*Function

	Tables  Tables   // filled by specialization
	Remarks *Remarks // nil unless the program is to be explained
}

// Source supplies generic code on demand, so that only what a program reaches is checked and lowered.
// All type arguments given to it are concrete.
type Source interface {
	// Load gives fn its blocks, unless it has them or is a requirement or an external function.
	Load(fn *Function)

	// Witness finds what a witness call runs: a function with the requirement's parameters and conventions.
	// The first type argument is the conforming type.
	Witness(requirement *Function, typeArgs []*types.Type) Instance

	// Override finds what a class call runs for an instance or metatype of exactly the given class: a function with
	// the method's parameters and conventions, self included. It returns the same Instance for classes that share
	// an implementation.
	Override(method *Function, typeArgs []*types.Type, class *types.Type) Instance

	// Deinit returns the body of a class's own deinit, generic over the class's parameters and borrowing the object,
	// or nil. It neither runs the superclass's deinit nor releases the fields.
	Deinit(class *types.Nominal) *Function

	// LibraryFunction finds a top-level function of the library, such as `_castArray`, or returns nil.
	LibraryFunction(name string) *Function
}

// Instance is a generic function with arguments for its type parameters.
type Instance struct {
	Func     *Function
	TypeArgs []*types.Type
}

// Library holds the library's declarations that instructions mention.
type Library struct {
	Bool, Int, UInt8, Never *types.Type
	Optional, UnsafePointer *types.Nominal
	Error, Hashable         *types.Protocol
}

// Global is a variable with static storage, which is zero-filled until it is initialized and is never destroyed.
type Global struct {
	Name     string
	Pos      source.Pos
	Type     *types.Type
	Constant bool
	// Init returns the first value, and OpGlobalInit runs it once. It is nil for a variable of top-level code,
	// which Main initializes with OpStore.
	Init *Function
	// Value, where a pass has folded Init, is the tree of constant instructions (OpInt, OpFloat, OpText,
	// OpAggregate, OpEnum) that the global holds from the start. They belong to no block.
	Value *Value
}

// Tables describes what dynamic dispatch can reach in a specialized program.
type Tables struct {
	Slots []*Slot
	// Deinits has an entry for each instantiated class and each of its superclasses that has a deinit. That of a stand-in
	// takes a Bool: it is called with false to run the real class's deinits, and with true, once the static fields have
	// gone, to destroy the rest.
	Deinits []Entry
}

// Slot is one entry of a method table or witness table. Only slots that are called exist.
type Slot struct {
	Name string
	// Receiver is the static type of the first argument without any metatype: the class that introduces the
	// method, or the existential that is opened.
	Receiver *types.Type
	// Entries has a function for each type that can be behind Receiver. In a class slot it takes the call's
	// arguments as they are. In an existential's slot its first parameter is the value inside (borrowed, or inout for
	// an address), or its metatype, so the table holds an adapter that projects the container.
	Entries []Entry
}

type Entry struct {
	Type *types.Type
	Func *Function
}
