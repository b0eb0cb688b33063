// Package typed is the checked tree: what the checker hands to lowering.
//
// Every name is resolved and every conversion, default argument, accessor and synthesized body is explicit, so the
// tree is much smaller than the language. Types in it may be opaque or dynamic Self, and need not be canonical:
// lowering applies types.Reveal and then the function's Signature.Reduce. A tree is never changed once it is made,
// and a node may occur in it twice.
package typed

import (
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// Program is a checked module. Bodies in the library are checked when they are first asked for.
type Program struct {
	Library ir.Library
	Main    *Func
	// Funcs lists every function, accessor, initializer and initial value that the user wrote, called or not.
	// Closures and local functions are reached through their parents.
	Funcs   []*Func
	Exports []Export
	Resolver
}

// Export is a function marked `@_cdecl`.
type Export struct {
	Symbol string
	Func   *Func
	Type   *types.Type // as C calls it
}

// Resolver answers what depends on concrete types; see ir.Source. Its thunks are ordinary functions with bodies.
type Resolver interface {
	Witness(requirement *Func, typeArgs []*types.Type) (*Func, []*types.Type)
	Override(method *Func, typeArgs []*types.Type, class *types.Type) (*Func, []*types.Type)
	Deinit(class *types.Nominal) *Func
	LibraryFunc(name string) *Func
}

type FuncKind uint8

const (
	Ordinary FuncKind = iota

	// ValueInit makes a value in Instance, which starts uninitialized. It is any initializer of a struct, enum or
	// protocol, or a class's convenience initializer. Self is the metatype. The body assigns either each field of a
	// struct, or Instance as a whole (`self.init(...)` is such an assignment). Return without a value, or reaching
	// the end, returns Instance, wrapped if Failable.
	ValueInit

	// ObjectInit is a class's designated initializer. Self is the allocated object, passed owned, and returned as
	// ValueInit returns Instance. The body assigns each of the class's own fields, and then has a SuperInit if there is
	// a superclass. If it fails or throws before that, it destroys the fields it has set and ends with
	// OpDeallocPartial. Users' calls go through an Ordinary function that allocates.
	ObjectInit
)

// Func is anything with a body: a function, accessor, initializer, closure, default argument or thunk.
type Func struct {
	Name     string
	Kind     FuncKind
	Range    source.Range // its end is the closing brace
	Library  bool
	Thunk    bool
	Inline   ir.InlineHint
	Limit    ir.Limit
	Generics *types.Signature // those of enclosing declarations included

	// Parent is set for a closure, a local function or a local variable's accessor, which may use the variables of
	// the functions around it. No statement declares it. It captures what it uses, and what the local functions
	// that it calls or declares capture.
	Parent *Func
	// Locals are the user's functions that the body declares. One that nothing calls is still checked.
	Locals []*Func

	Self     *Var // the first parameter, or nil
	Params   []*Var
	Result   *types.Type // Void for a coroutine; optional for a failable initializer
	Thrown   *types.Type
	Yields   *ir.Param
	Instance *Var // of a ValueInit
	Failable bool

	Requirement *types.Protocol
	Builtin     string
	Extern      string

	Body types.Lazy[*Block] // nil for the three kinds above, and after an error in it
}

// Reference is how a variable holds an object.
type Reference uint8

const (
	Strong Reference = iota
	Weak
	Unowned
)

// Var is a stored variable: a parameter, a local or a global.
type Var struct {
	Name       string // empty for a temporary
	Range      source.Range
	Type       *types.Type // as it is read; Reference says how it is stored
	Mutable    bool
	Reference  Reference
	Convention ir.Convention // of a parameter
	NoEscape   bool          // a function parameter that no escaping closure may capture

	// Global is set for a global or static variable. One with an Initializer is set on first use. One without is
	// declared by top-level code, in a Declare of Main.
	Global      bool
	Initializer *Func
}

// Ref names a function to call.
type Ref struct {
	Func     *Func
	TypeArgs []*types.Type // for all of Func.Generics; with types.Opened if Dispatch is ViaExistential
	Dispatch ir.Dispatch
}

// Accessors are the ways into a computed property or a subscript. Those that it lacks are nil. Each takes self, if
// there is one, then the indices; Set takes the new value last. Whether self is inout is up to each accessor.
// Address and MutableAddress return pointers.
type Accessors struct {
	Get, Read, Address          *Func
	Set, Modify, MutableAddress *Func
	Observed                    bool // Get only reads a stored property that has observers
}
