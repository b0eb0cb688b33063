package syntax

// Decl is a declaration.
type Decl interface {
	Node
	Head() *DeclHead
}

// DeclHead is what every declaration has. Its Span covers the declaration from its first attribute on.
type DeclHead struct {
	Span
	Attributes   Attributes
	Modifiers    Modifiers
	Access       Access
	SetterAccess Access // from private(set) and its kin
}

// Head returns the part that all declarations share.
func (h *DeclHead) Head() *DeclHead { return h }

// Decls lists the declarations at the top level of the file.
func (f *File) Decls() (all []Decl) {
	for _, s := range f.Stmts {
		if s, ok := s.(*DeclStmt); ok {
			all = append(all, s.Decl)
		}
	}
	return all
}

// ImportDecl is `import Path`. Path[0] is the module.
type ImportDecl struct {
	DeclHead
	Path    []Ident
	OneName bool // as in `import struct Foundation.Date`
}

// VarDecl is a `let` or `var` with one or more bindings.
type VarDecl struct {
	DeclHead
	IsLet    bool
	Bindings []*Binding
}

// Binding is `Pattern: Type = Init { Accessors }`. In `var a, b: Int` both bindings get the type.
type Binding struct {
	Span
	Pattern   Pattern  // built of BindingPattern, WildcardPattern and TuplePattern
	Type      TypeExpr // may be nil
	Init      Expr     // may be nil
	Accessors Accessors
}

// AccessorKind tells accessors and observers apart.
type AccessorKind uint8

// The kinds of accessor.
const (
	AccessorGet AccessorKind = iota
	AccessorSet
	AccessorWillSet
	AccessorDidSet
	AccessorRead
	AccessorModify
	AccessorAddress
	AccessorMutableAddress
	AccessorInit
)

var accessorNames = [...]string{
	"get", "set", "willSet", "didSet", "_read", "_modify", "unsafeAddress", "unsafeMutableAddress", "init",
}

func (k AccessorKind) String() string { return accessorNames[k] }

// Accessor is one accessor or observer. A bare body, `var x: T { ... }`, is an AccessorGet.
type Accessor struct {
	DeclHead
	Kind  AccessorKind
	Param Ident // the v of set(v); Name is "" when newValue or oldValue is implied
	Effects
	Body *Block // nil in a protocol
}

// Accessors is the accessor block of a property or subscript. It is empty for plain storage.
type Accessors []*Accessor

// Find returns the accessor of that kind, or nil.
func (list Accessors) Find(kind AccessorKind) *Accessor {
	for _, a := range list {
		if a.Kind == kind {
			return a
		}
	}
	return nil
}

// FuncDecl is a function, method or operator implementation.
type FuncDecl struct {
	DeclHead
	Name       Ident
	IsOperator bool
	Generics   Generics
	Signature  *Signature
	Body       *Block // nil if there is none; the checker decides where that is allowed
}

// Failability says whether an initializer can return nil.
type Failability uint8

// The kinds of initializer: init, init? and init!.
const (
	NotFailable Failability = iota
	Failable
	FailableUnwrapped
)

// InitDecl is an initializer. Name is the keyword.
type InitDecl struct {
	DeclHead
	Name        Ident
	Failability Failability
	Generics    Generics
	Signature   *Signature
	Body        *Block // may be nil
}

// DeinitDecl is a deinitializer.
type DeinitDecl struct {
	DeclHead
	Body *Block
}

// SubscriptDecl is a subscript. Name is the keyword.
type SubscriptDecl struct {
	DeclHead
	Name      Ident
	Generics  Generics
	Signature *Signature
	Accessors Accessors
}

// NominalKind tells the four kinds of named type apart.
type NominalKind uint8

// The kinds of named type.
const (
	Struct NominalKind = iota
	Enum
	Class
	Protocol
)

func (k NominalKind) String() string { return [...]string{"struct", "enum", "class", "protocol"}[k] }

// NominalDecl is a struct, enum, class or protocol.
type NominalDecl struct {
	DeclHead
	Kind         NominalKind
	Name         Ident
	Generics     Generics // a protocol has only a Where
	PrimaryTypes []Ident  // a protocol's primary associated types
	Inherits     []TypeExpr
	Members      []Decl
}

// ExtensionDecl is an extension.
type ExtensionDecl struct {
	DeclHead
	Type     TypeExpr
	Inherits []TypeExpr
	Where    []*Requirement
	Members  []Decl
}

// CaseDecl is one case of an enum; `case a, b` gives two.
type CaseDecl struct {
	DeclHead
	Name     Ident
	Payload  []*Param // nil if there is none
	RawValue Expr     // may be nil
}

// TypeAliasDecl is `typealias Name<Generics> = Type`.
type TypeAliasDecl struct {
	DeclHead
	Name     Ident
	Generics Generics
	Type     TypeExpr
}

// AssociatedTypeDecl is `associatedtype Name: Inherits = Default where Where`.
type AssociatedTypeDecl struct {
	DeclHead
	Name     Ident
	Inherits []TypeExpr
	Default  TypeExpr // may be nil
	Where    []*Requirement
}

// OperatorDecl declares an operator. Its fixity is ModPrefix, ModPostfix or ModInfix in Modifiers.
type OperatorDecl struct {
	DeclHead
	Name  Ident
	Group Ident // Name is "" for the default group
}

// Associativity says how operators of one precedence group nest.
type Associativity uint8

// The associativities.
const (
	AssocNone Associativity = iota
	AssocLeft
	AssocRight
)

// PrecedenceGroupDecl declares a precedence group.
type PrecedenceGroupDecl struct {
	DeclHead
	Name                  Ident
	Associativity         Associativity
	Assignment            bool
	HigherThan, LowerThan []Ident
}
