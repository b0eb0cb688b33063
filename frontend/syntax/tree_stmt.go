package syntax

// Stmt is a statement.
type Stmt interface {
	Node
	stmt()
}

// DeclStmt is a declaration in a list of statements.
type DeclStmt struct {
	Span
	Decl Decl
}

// ExprStmt is an expression in a list of statements. An `if` or `switch` that starts a statement is
// never one: it is an IfStmt or SwitchStmt, even as the single statement that gives a body its value.
type ExprStmt struct {
	Span
	X Expr
}

// IfStmt is `if Conditions Then else Else`.
type IfStmt struct {
	Span
	Label      Ident
	Conditions []*Condition
	Then       *Block
	Else       Stmt // nil, *IfStmt or *Block
}

// GuardStmt is `guard Conditions else Else`.
type GuardStmt struct {
	Span
	Conditions []*Condition
	Else       *Block
}

// ConditionKind tells the forms of a condition apart.
type ConditionKind uint8

// The forms of a condition. `#available` is the Bool literal it amounts to on Linux.
const (
	CondBool     ConditionKind = iota // Value
	CondOptional                      // let Pattern: Type = Value, which unwraps; `let x` has the Value x
	CondCase                          // case Pattern = Value
)

// Condition is one clause of an if, guard or while.
type Condition struct {
	Span
	Kind    ConditionKind
	Pattern Pattern
	Type    TypeExpr // may be nil
	Value   Expr
}

// WhileStmt is `while Conditions Body`.
type WhileStmt struct {
	Span
	Label      Ident
	Conditions []*Condition
	Body       *Block
}

// RepeatStmt is `repeat Body while Condition`.
type RepeatStmt struct {
	Span
	Label     Ident
	Body      *Block
	Condition Expr
}

// ForStmt is `for case Pattern: Type in Sequence where Where Body`.
type ForStmt struct {
	Span
	Label    Ident
	IsCase   bool // the pattern may fail to match
	Pattern  Pattern
	Type     TypeExpr // may be nil
	Sequence Expr
	Where    Expr // may be nil
	Body     *Block
}

// SwitchStmt is `switch Subject { Cases }`.
type SwitchStmt struct {
	Span
	Label   Ident
	Subject Expr
	Cases   []*SwitchCase
}

// SwitchCase is `case Items: Body`, or `default: Body` when it has no items.
type SwitchCase struct {
	Span
	Items   []*CaseItem
	Unknown bool // marked @unknown
	Body    []Stmt
}

// CaseItem is `Pattern where Where` in a case or catch.
type CaseItem struct {
	Span
	Pattern Pattern
	Where   Expr // may be nil
}

// DoStmt is `do throws(E) Body Catches`.
type DoStmt struct {
	Span
	Label Ident
	Effects
	Body    *Block
	Catches []*CatchClause
}

// CatchClause is `catch Items Body`. A bare `catch` has the one item `let error`.
type CatchClause struct {
	Span
	Items []*CaseItem
	Body  *Block
}

// DeferStmt is `defer Body`.
type DeferStmt struct {
	Span
	Body *Block
}

// ReturnStmt is `return Value`.
type ReturnStmt struct {
	Span
	Value Expr // may be nil
}

// ThrowStmt is `throw Value`.
type ThrowStmt struct {
	Span
	Value Expr
}

// YieldStmt is `yield Value`; in `yield &x` the value is an InoutExpr.
type YieldStmt struct {
	Span
	Value Expr
}

// BreakStmt is `break Label`.
type BreakStmt struct {
	Span
	Label Ident
}

// ContinueStmt is `continue Label`.
type ContinueStmt struct {
	Span
	Label Ident
}

// FallthroughStmt is `fallthrough`.
type FallthroughStmt struct{ Span }

// DiscardStmt is `discard self`.
type DiscardStmt struct{ Span }

func (*Block) stmt()           {}
func (*DeclStmt) stmt()        {}
func (*ExprStmt) stmt()        {}
func (*IfStmt) stmt()          {}
func (*GuardStmt) stmt()       {}
func (*WhileStmt) stmt()       {}
func (*RepeatStmt) stmt()      {}
func (*ForStmt) stmt()         {}
func (*SwitchStmt) stmt()      {}
func (*DoStmt) stmt()          {}
func (*DeferStmt) stmt()       {}
func (*ReturnStmt) stmt()      {}
func (*ThrowStmt) stmt()       {}
func (*YieldStmt) stmt()       {}
func (*BreakStmt) stmt()       {}
func (*ContinueStmt) stmt()    {}
func (*FallthroughStmt) stmt() {}
func (*DiscardStmt) stmt()     {}
