package syntax

// TypeExpr is a type as written. Parentheses around one are dropped.
type TypeExpr interface {
	Node
	typeExpr()
}

// BadType stands where an error has been reported.
type BadType struct{ Span }

// NamedType is `Name<Args>` or `Base.Name<Args>`. `Self`, `Any` and `AnyObject` are names too.
type NamedType struct {
	Span
	Base TypeExpr // may be nil
	Name Ident
	Args []TypeExpr
}

// PlaceholderType is `_`.
type PlaceholderType struct{ Span }

// ArrayType is `[Element]`.
type ArrayType struct {
	Span
	Element TypeExpr
}

// DictionaryType is `[Key: Value]`.
type DictionaryType struct {
	Span
	Key, Value TypeExpr
}

// OptionalType is `Wrapped?`, or `Wrapped!` when Unwrapped is set.
type OptionalType struct {
	Span
	Wrapped   TypeExpr
	Unwrapped bool
}

// TupleTypeElement is an element of a tuple type.
type TupleTypeElement struct {
	Label Ident
	Type  TypeExpr
}

// TupleType is `()` or `(A, label: B)`.
type TupleType struct {
	Span
	Elements []TupleTypeElement
}

// FunctionType is `@attributes (Params) throws -> Result`.
type FunctionType struct {
	Span
	Attributes Attributes // @Sendable, @convention(c); a parameter's @escaping is on the Param
	Signature  *Signature
}

// MetatypeType is `Base.Type`, or `Base.Protocol` when Protocol is set.
type MetatypeType struct {
	Span
	Base     TypeExpr
	Protocol bool
}

// CompositionType is `A & B`.
type CompositionType struct {
	Span
	Members []TypeExpr
}

// OpaqueType is `some Constraint`.
type OpaqueType struct {
	Span
	Constraint TypeExpr
}

// ExistentialType is `any Constraint`. In `any P.Type` the constraint is the MetatypeType.
type ExistentialType struct {
	Span
	Constraint TypeExpr
}

// SuppressedType is `~Protocol`, as in `~Copyable`.
type SuppressedType struct {
	Span
	Protocol TypeExpr
}

func (*BadType) typeExpr()         {}
func (*NamedType) typeExpr()       {}
func (*PlaceholderType) typeExpr() {}
func (*ArrayType) typeExpr()       {}
func (*DictionaryType) typeExpr()  {}
func (*OptionalType) typeExpr()    {}
func (*TupleType) typeExpr()       {}
func (*FunctionType) typeExpr()    {}
func (*MetatypeType) typeExpr()    {}
func (*CompositionType) typeExpr() {}
func (*OpaqueType) typeExpr()      {}
func (*ExistentialType) typeExpr() {}
func (*SuppressedType) typeExpr()  {}
