package syntax

// Expr is an expression.
type Expr interface {
	Node
	expr()
}

// BadExpr stands where an error has been reported.
type BadExpr struct{ Span }

// IntLiteral is an integer literal, with its sign. Text has no underscores and suits
// big.Int.SetString with base 0: "-12", "0xff", "0b101", "0o17".
type IntLiteral struct {
	Span
	Text string
}

// FloatLiteral is a floating-point literal, with its sign. Text suits strconv.ParseFloat.
type FloatLiteral struct {
	Span
	Text string
}

// BoolLiteral is `true` or `false`.
type BoolLiteral struct {
	Span
	Value bool
}

// NilLiteral is `nil`.
type NilLiteral struct{ Span }

// StringLiteral is a string literal with no interpolation, decoded.
type StringLiteral struct {
	Span
	Value string
}

// InterpolatedString is a string literal with at least one interpolation.
type InterpolatedString struct {
	Span
	Segments []*Segment
}

// Segment is decoded, non-empty text or, when Text is "", the interpolation `\(Args)`.
type Segment struct {
	Span
	Text string
	Args []Arg
}

// MagicKind tells `#line` and its kin apart.
type MagicKind uint8

// The literals that describe their own place.
const (
	MagicFile MagicKind = iota
	MagicFileID
	MagicFilePath
	MagicLine
	MagicColumn
	MagicFunction
)

// MagicLiteral is `#line` or one of its kin.
type MagicLiteral struct {
	Span
	Kind MagicKind
}

// ArrayLiteral is `[Elements]`.
type ArrayLiteral struct {
	Span
	Elements []Expr
}

// DictionaryLiteral is `[Keys[0]: Values[0], ...]` or `[:]`.
type DictionaryLiteral struct {
	Span
	Keys, Values []Expr
}

// NameExpr is an unqualified name: `x`, `self`, `Self`, `$0`, `Array<Int>`, `f(a:b:)`, or an operator.
type NameExpr struct {
	Span
	Name        string
	IsOperator  bool
	Labels      []string // of a compound name, "" for `_`; nil for a simple name
	GenericArgs []TypeExpr
}

// SuperExpr is `super`, always the base of a MemberExpr or SubscriptExpr.
type SuperExpr struct{ Span }

// DiscardExpr is `_`.
type DiscardExpr struct{ Span }

// MemberExpr is `Base.Name`, or `.Name` when Base is nil. The name may be a tuple index ("0"),
// "init", "self", "Type" or "Protocol".
type MemberExpr struct {
	Span
	Base        Expr
	Name        Ident
	Labels      []string // of a compound name, "" for `_`; nil for a simple name
	GenericArgs []TypeExpr
}

// Arg is an argument or tuple element.
type Arg struct {
	Label    Ident
	Value    Expr
	Trailing bool // a trailing closure; these come last, and the first has no label
}

// CallExpr is `Callee(Args)` with its trailing closures.
type CallExpr struct {
	Span
	Callee Expr
	Args   []Arg
}

// SubscriptExpr is `Base[Args]` with its trailing closures.
type SubscriptExpr struct {
	Span
	Base Expr
	Args []Arg
}

// ParenExpr is `(X)`.
type ParenExpr struct {
	Span
	X Expr
}

// TupleExpr is `()` or `(a, label: b)`.
type TupleExpr struct {
	Span
	Elements []Arg
}

// PrefixExpr applies a prefix operator.
type PrefixExpr struct {
	Span
	Op *NameExpr
	X  Expr
}

// PostfixExpr applies a postfix operator.
type PostfixExpr struct {
	Span
	Op *NameExpr
	X  Expr
}

// InoutExpr is `&X`.
type InoutExpr struct {
	Span
	X Expr
}

// ForceExpr is `X!`.
type ForceExpr struct {
	Span
	X Expr
}

// BindOptionalExpr is `X?`. A nil X ends the nearest enclosing OptionalChainExpr.
type BindOptionalExpr struct {
	Span
	X Expr
}

// OptionalChainExpr wraps a whole postfix expression that contains BindOptionalExprs. Folding widens it
// over an assignment, so `a?.b = c` and `a?.b += c` are chains around an AssignExpr and a BinaryExpr.
type OptionalChainExpr struct {
	Span
	X Expr
}

// TryKind tells try, try? and try! apart.
type TryKind uint8

// The kinds of try.
const (
	Try TryKind = iota
	TryOptional
	TryForced
)

// TryExpr is `try X`. X runs to the end of the operator sequence.
type TryExpr struct {
	Span
	Kind TryKind
	X    Expr
}

// OwnershipExpr is `consume X` or, when Consume is false, `copy X`.
type OwnershipExpr struct {
	Span
	Consume bool
	X       Expr
}

// SequenceExpr is a chain of infix operators before precedence is known. See Operators.Fold.
type SequenceExpr struct {
	Span
	First  Expr
	Rest   []SequenceItem
	folded Expr
}

// SequenceKind tells the infix forms apart.
type SequenceKind uint8

// The infix forms.
const (
	SeqBinary  SequenceKind = iota // Op Operand
	SeqAssign                      // = Operand
	SeqTernary                     // ? Middle : Operand
	SeqCast                        // as Type, with no Operand
)

// SequenceItem is an infix operator with what follows it.
type SequenceItem struct {
	Kind    SequenceKind
	Op      Ident
	Middle  Expr
	Cast    CastKind
	Type    TypeExpr
	Operand Expr
}

// BinaryExpr applies an infix operator. Only folding makes one.
type BinaryExpr struct {
	Span
	Op          *NameExpr
	Left, Right Expr
}

// AssignExpr is `Target = Value`. Only folding makes one.
type AssignExpr struct {
	Span
	Target, Value Expr
}

// TernaryExpr is `Condition ? Then : Else`. Only folding makes one.
type TernaryExpr struct {
	Span
	Condition, Then, Else Expr
}

// CastKind tells the cast operators apart.
type CastKind uint8

// The cast operators.
const (
	CastCoerce      CastKind = iota // as
	CastConditional                 // as?
	CastForced                      // as!
	CastIs                          // is
)

// CastExpr is `X as Type` or one of its kin. Only folding makes one.
type CastExpr struct {
	Span
	Kind CastKind
	Op   Ident
	X    Expr
	Type TypeExpr
}

// ClosureExpr is `{ [Captures] Signature in Body }`.
type ClosureExpr struct {
	Span
	Attributes Attributes
	Captures   []*Capture
	Signature  *Signature // nil if no parameter list is written
	// AnonymousParams is one more than the highest $n in the body, nested closures aside.
	AnonymousParams int
	Body            *Block
}

// Capture is an entry of a capture list. `[x]` has the Value x.
type Capture struct {
	Span
	Modifiers Modifiers // ModWeak, ModUnowned, ModUnownedUnsafe
	Name      Ident
	Value     Expr
}

// StmtExpr is an `if` or `switch` in the place of a value.
type StmtExpr struct {
	Span
	Stmt Stmt // *IfStmt or *SwitchStmt
}

// KeyPathExpr is `\Root.path`. The parser takes only the first name as Root, so in `\A.B.c`
// the component B may turn out to be a nested type.
type KeyPathExpr struct {
	Span
	Root       TypeExpr // nil in `\.path`
	Components []*KeyPathComponent
}

// KeyPathKind tells the components of a key path apart.
type KeyPathKind uint8

// The components of a key path.
const (
	KeyPathMember    KeyPathKind = iota // .Name, which may be "self" or a tuple index
	KeyPathSubscript                    // [Args]
	KeyPathOptional                     // ?
	KeyPathForce                        // !
)

// KeyPathComponent is one step of a key path.
type KeyPathComponent struct {
	Span
	Kind KeyPathKind
	Name Ident
	Args []Arg
}

// TypeValueExpr is text in an expression that can only be a type: `any P`, `(Int) -> Int`.
// Types that also read as expressions, such as `[Int]` and `Int?`, stay expressions; see AsType.
type TypeValueExpr struct {
	Span
	Type TypeExpr
}

func (*BadExpr) expr()            {}
func (*IntLiteral) expr()         {}
func (*FloatLiteral) expr()       {}
func (*BoolLiteral) expr()        {}
func (*NilLiteral) expr()         {}
func (*StringLiteral) expr()      {}
func (*InterpolatedString) expr() {}
func (*MagicLiteral) expr()       {}
func (*ArrayLiteral) expr()       {}
func (*DictionaryLiteral) expr()  {}
func (*NameExpr) expr()           {}
func (*SuperExpr) expr()          {}
func (*DiscardExpr) expr()        {}
func (*MemberExpr) expr()         {}
func (*CallExpr) expr()           {}
func (*SubscriptExpr) expr()      {}
func (*ParenExpr) expr()          {}
func (*TupleExpr) expr()          {}
func (*PrefixExpr) expr()         {}
func (*PostfixExpr) expr()        {}
func (*InoutExpr) expr()          {}
func (*ForceExpr) expr()          {}
func (*BindOptionalExpr) expr()   {}
func (*OptionalChainExpr) expr()  {}
func (*TryExpr) expr()            {}
func (*OwnershipExpr) expr()      {}
func (*SequenceExpr) expr()       {}
func (*BinaryExpr) expr()         {}
func (*AssignExpr) expr()         {}
func (*TernaryExpr) expr()        {}
func (*CastExpr) expr()           {}
func (*ClosureExpr) expr()        {}
func (*StmtExpr) expr()           {}
func (*KeyPathExpr) expr()        {}
func (*TypeValueExpr) expr()      {}
