package syntax

// Pattern is a pattern. Parentheses around one are dropped, and `let` and `var` are pushed down
// to the names they bind.
type Pattern interface {
	Node
	pattern()
}

// WildcardPattern is `_`.
type WildcardPattern struct{ Span }

// BindingPattern binds a name.
type BindingPattern struct {
	Span
	Name  string
	IsLet bool
}

// PatternElement is an element of a tuple pattern or of an enum case's payload.
type PatternElement struct {
	Label   Ident
	Pattern Pattern
}

// TuplePattern is `(a, label: b)`.
type TuplePattern struct {
	Span
	Elements []PatternElement
}

// EnumPattern is `.Name`, `.Name(Payload)`, `Type.Name` or `Type.Name(Payload)`.
// Whether the name is an enum case takes a lookup; if it is not, the pattern is Fallback.
type EnumPattern struct {
	Span
	Type       TypeExpr // nil after a leading dot
	Name       Ident
	HasPayload bool
	Payload    []PatternElement
	Fallback   Expr // the same text as an expression; nil if it holds a binding, `_` or `is`
}

// OptionalPattern is `Sub?`.
type OptionalPattern struct {
	Span
	Sub Pattern
}

// CastPattern is `Sub as Type`, or `is Type` when Sub is nil.
type CastPattern struct {
	Span
	Sub  Pattern
	Type TypeExpr
}

// ExprPattern is an expression matched with `~=`. Literals, `nil`, `true` and `false` included.
type ExprPattern struct {
	Span
	X Expr
}

func (*WildcardPattern) pattern() {}
func (*BindingPattern) pattern()  {}
func (*TuplePattern) pattern()    {}
func (*EnumPattern) pattern()     {}
func (*OptionalPattern) pattern() {}
func (*CastPattern) pattern()     {}
func (*ExprPattern) pattern()     {}
