package typed

import "swc/internal/source"

// Stmt is a statement.
//
// An error goes to the innermost enclosing Do or Catch, or else to the caller. Lowering erases it to `any Error` where
// the receiver's error type is that and the thrown one is not.
type Stmt interface{ Start() source.Pos }

// At is the part that all statements share.
type At struct{ Pos source.Pos }

func (a At) Start() source.Pos { return a.Pos }

type (
	// Block is a scope.
	Block struct {
		At
		Stmts []Stmt
	}

	// Eval evaluates an expression and drops its value. A call whose type is uninhabited does not return.
	Eval struct {
		At
		Value Expr
	}

	// Declare binds the variables of an irrefutable pattern until the end of the scope. Without a Value they are
	// uninitialized, and definite initialization follows them, also element by element for a tuple.
	Declare struct {
		At
		Pattern Pattern
		Value   Expr
	}

	// If binds the variables of its conditions in Then. Else may be nil.
	If struct {
		At
		Conditions []Condition
		Then       *Block
		Else       Stmt
	}

	// Guard binds the variables of its conditions until the end of the scope. It is an error for Else to reach its end.
	Guard struct {
		At
		Conditions []Condition
		Else       *Block
		End        source.Pos // of Else, which must not be reached
	}

	// While also serves for-in. A literal true as its only condition never fails.
	While struct {
		At
		Conditions []Condition
		Body       *Block
	}

	Repeat struct {
		At
		Body      *Block
		Condition Expr
	}

	// Switch is exhaustive, and runs the first case that matches.
	Switch struct {
		At
		Subject Expr
		Cases   []*Case
	}

	// Labeled lets Break leave any statement.
	Labeled struct {
		At
		Body     Stmt
		Restarts bool // Continue may run it again, as it may a `do`
	}

	// Break leaves a While, Repeat, Switch or Labeled.
	Break struct {
		At
		Target Stmt
	}

	// Continue goes to the conditions of a While or Repeat.
	Continue struct {
		At
		Target Stmt
	}

	// Fallthrough goes to the body of the next case. Values initializes that case's Vars.
	Fallthrough struct {
		At
		Target *Case
		Values []Expr
	}

	// Return has no Value in a function that returns Void and in an initializer. Reaching the end of any other
	// function is an error that lowering reports.
	Return struct {
		At
		Value Expr
	}

	// Discard is `discard self`: it ends the life of Self without running its deinit.
	Discard struct {
		At
		Self *Var
	}

	// Fail is `return nil` in an initializer.
	Fail struct{ At }

	Throw struct {
		At
		Error Expr
	}

	// Do runs Handler, with the error in Error, if Body throws.
	Do struct {
		At
		Body    *Block
		Error   *Var
		Handler Stmt
	}

	Defer struct {
		At
		Body *Block
	}

	// Yield hands out a value, or a place if the function yields an address.
	Yield struct {
		At
		Value Expr
	}
)

// Condition holds if Value matches Pattern. With a nil Pattern, Value is a Bool.
type Condition struct {
	Pattern Pattern
	Value   Expr
	// KeepsIgnored makes the parts that Pattern ignores last as long as its variables, as in a `for` loop.
	KeepsIgnored bool
}

// Case runs Body if one of its Items matches. Each item binds all of Vars.
type Case struct {
	Items      []CaseItem
	Vars       []*Var
	Body       *Block
	FallenInto bool // the case before it has a Fallthrough
}

type CaseItem struct {
	Pattern Pattern
	Where   Expr // may be nil
}

// Pattern tests a value and binds parts of it, from left to right.
type Pattern interface{ isPattern() }

type (
	Wildcard struct{}

	Bind struct{ Var *Var }

	TuplePattern struct{ Elements []Pattern }

	// CasePattern matches an enum's case. Payload is nil, or matches the payload, which is unboxed if it is indirect.
	CasePattern struct {
		Case    int
		Payload Pattern
	}

	BoolPattern struct{ Value bool }

	// MappedPattern binds the value to Input, and matches Then against Output. It serves `~=` and casts.
	MappedPattern struct {
		Input  *Var
		Output Expr
		Then   Pattern
	}
)

func (*Wildcard) isPattern()      {}
func (*Bind) isPattern()          {}
func (*TuplePattern) isPattern()  {}
func (*CasePattern) isPattern()   {}
func (*BoolPattern) isPattern()   {}
func (*MappedPattern) isPattern() {}
