package typed

import (
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// Expr is an expression. VarRef, Field, Access, Unwrap and BindOptional are also places: their context reads them,
// assigns to them or passes them inout. The checker has made sure that a place which is changed may be changed, except
// that definite initialization decides about a constant: a local declared without a value, or a field of self in an
// initializer.
type Expr interface{ Info() *Node }

// Node is the part that all expressions share.
type Node struct {
	Type *types.Type
	Pos  source.Pos
}

func (n *Node) Info() *Node { return n }

type (
	// Number is a literal in Go's syntax, of a primitive type that can hold it or of a dependent type. A Bool is 0 or 1.
	Number struct {
		Node
		Text string
	}

	// Text is a pointer to static bytes. A builtin's StaticString argument is also just this.
	Text struct {
		Node
		Value string
	}

	// Metatype is the metatype value that Type names.
	Metatype struct{ Node }

	// Tuple evaluates its elements in order. Without any it is the Void value.
	Tuple struct {
		Node
		Elements []Expr
	}

	// Enum makes a case. Payload is nil or has the case's payload type; lowering boxes it if it is indirect.
	Enum struct {
		Node
		Case    int
		Payload Expr
	}

	// Array evaluates the elements, calls Allocate<Element>(count), and initializes memory at the pointer it returns.
	Array struct {
		Node
		Elements []Expr
		Allocate *Func
	}

	// AllocObject is an instance of the class Type with uninitialized fields, to be passed to an ObjectInit.
	AllocObject struct{ Node }

	// IsInitialized is whether an initializer has surely set up all of self by now. Only a Conditional may test it.
	IsInitialized struct{ Node }

	VarRef struct {
		Node
		Var *Var
	}

	// Field is an element of a tuple, or a stored property of exactly Base's type: a struct, or the class that declares it.
	// Its Type is as it is read, also for weak storage.
	Field struct {
		Node
		Base  Expr
		Index int
	}

	// Access goes through accessors. Self is nil for a global or local variable. It is a place if the accessor that is
	// used takes it inout, and else a value.
	Access struct {
		Node
		Accessors *Accessors
		TypeArgs  []*types.Type
		Dispatch  ir.Dispatch
		Self      Expr
		Indices   []Expr
		ByKeyPath bool // it is `[keyPath:]`, which the library declares on Copyable
	}

	// Unwrap is `x!`.
	Unwrap struct {
		Node
		Optional Expr
		Implicit bool
	}

	// BindOptional is `x?`. If x is nil, it leaves the innermost enclosing OptionalChain.
	BindOptional struct {
		Node
		Optional Expr
	}

	// OptionalChain is Body, which has the same optional Type, or nil if a BindOptional in it fails.
	OptionalChain struct {
		Node
		Body Expr
	}

	// Call passes Args, self first, by the conventions of the function's parameters: an argument for an inout parameter
	// is a place. If the function can throw but Throws is false, the checker has shown that it will not (rethrows).
	Call struct {
		Node
		Ref
		Args   []Expr
		Throws bool
	}

	// CallValue calls a function value. An argument for an inout parameter is a place.
	CallValue struct {
		Node
		Callee Expr
		Args   []Expr
	}

	// DefaultArgument is an argument that is evaluated after those that the caller wrote.
	DefaultArgument struct {
		Node
		Value Expr
	}

	// Closure makes a function value of Func, which has its parent's Generics. A capture list is a Sequence that
	// declares variables and ends in this. A closure that does not escape may capture inout parameters and use variables
	// where they are; a variable that an escaping one captures, also through a local function, lives in a box.
	Closure struct {
		Node
		Func    *Func
		Escapes bool
	}

	// Assign evaluates what Target needs (objects, indices), then Value, and then stores. Its Type is Void.
	Assign struct {
		Node
		Target, Value Expr
	}

	// SuperInit passes self to the superclass's ObjectInit, and takes it back. If that one is failable and returns nil,
	// this initializer fails too, or traps if Forced. Args are without self. Its Type is Void.
	SuperInit struct {
		Node
		Ref
		Args   []Expr
		Forced bool
	}

	// Conditional is `a ? b : c`.
	Conditional struct {
		Node
		Condition, Then, Else Expr
	}

	// Sequence runs statements and then gives Result, in one scope. The statements may leave it by return or throw.
	Sequence struct {
		Node
		Stmts  []Stmt
		Result Expr
		// EndsTemporaries is set where the user wrote a call or a condition, which no temporary inside outlasts.
		EndsTemporaries bool
	}

	// RefCast changes the static class of an object or metatype without a check. Either side may be a dependent type
	// with a superclass bound. After types.Reveal the two types may be the same.
	RefCast struct {
		Node
		Value Expr
	}

	// Erase is ir.OpErase.
	Erase struct {
		Node
		Value Expr
	}

	// Cast is ir.OpCast: Type is Optional of the target.
	Cast struct {
		Node
		Value Expr
	}

	// TypeOf is ir.OpTypeOf.
	TypeOf struct {
		Node
		Value Expr
	}

	// Open runs Body with Param as the type inside an existential or existential metatype, and Value as the value inside.
	// Existential is a place if Value's convention is inout. Type does not mention Param. Body may throw, but holds
	// no BindOptional or statement that leaves it. Lowering outlines Body into a function that is generic over Param too,
	// which is then a parameter of the closures inside as well, and calls it ViaExistential.
	Open struct {
		Node
		Existential Expr
		Param       *types.Param
		Value       *Var
		Body        Expr
	}

	// Catch is Value, or, if that throws, Handler with the error in Error. Both have its Type. It serves `try?` and `try!`.
	Catch struct {
		Node
		Value   Expr
		Error   *Var
		Handler Expr
	}

	// Consume is `consume x`: it takes the value out of a local variable or parameter, which is then uninitialized.
	Consume struct {
		Node
		Var *Var
	}

	// Unreachable evaluates Value, which does not return, and stands for a value of any Type.
	Unreachable struct {
		Node
		Value Expr
	}
)
