// Package syntax turns Swift source into a syntax tree.
//
// The tree is plain structs behind five interfaces: Decl, Stmt, Expr, Pattern and TypeExpr. The parser
// resolves #if, decodes literals and expands shorthand; what needs declarations to decide is left to
// the checker, with Fold for operator sequences and AsType for expressions that turn out to be types.
package syntax

import "swc/internal/source"

// Node is any part of the tree.
type Node interface{ Range() source.Range }

// Span is the text a node covers. Every node embeds one.
type Span source.Range

// Range returns the text the node covers.
func (s Span) Range() source.Range { return source.Range(s) }

// Ident is a name, without backticks. An absent name, and the label `_`, have the Name "".
type Ident struct {
	Span
	Name string
}

// IsQuoted reports whether the name is written in backticks.
func (i Ident) IsQuoted() bool { return int(i.End-i.Start) == len(i.Name)+2 }

// File is a parsed source file. Declarations are DeclStmts among the top-level statements.
type File struct {
	Span
	Source *source.File
	Stmts  []Stmt
	// Omitted has the names of the declarations that were left out, with the features that they need. See Config.OnDemand.
	Omitted map[string]string
	// Inactive has the words in the code that `#if` leaves out.
	Inactive map[string]bool
}

// Block is a braced list of statements. Its closing brace is at End-1.
type Block struct {
	Span
	stmts []Stmt
	parse func() []Stmt // set while the body of a library function is still unparsed
}

// NewBlock returns a block of the given statements.
func NewBlock(r source.Range, stmts []Stmt) *Block { return &Block{Span: Span(r), stmts: stmts} }

// Stmts returns the statements. A library body is parsed by the first call, which reports
// errors to the list that ParseFile was given.
func (b *Block) Stmts() []Stmt {
	if b.parse != nil {
		b.stmts, b.parse = b.parse(), nil
	}
	return b.stmts
}

// Attribute is `@Name` or `@Name(Args)`.
type Attribute struct {
	Span
	Name string   // "inline", "main", "Clamped"; the last component of a dotted name
	Type TypeExpr // the name as a type, for property wrappers and result builders
	// Args holds arguments that are expressions: @inline(__always), @_silgen_name("f"), @Clamped(0...9).
	// Those with a grammar of their own, such as @available's, are dropped.
	Args    []Arg
	HasArgs bool
}

// Attributes is the list of attributes on a declaration, parameter or type.
type Attributes []*Attribute

// Find returns the attribute of that name, or nil.
func (list Attributes) Find(name string) *Attribute {
	for _, a := range list {
		if a.Name == name {
			return a
		}
	}
	return nil
}

// Has reports whether an attribute of that name is present.
func (list Attributes) Has(name string) bool { return list.Find(name) != nil }

// Modifiers is a set of declaration modifiers.
type Modifiers uint32

// The declaration modifiers other than access levels.
const (
	ModStatic Modifiers = 1 << iota
	ModClass
	ModFinal
	ModOverride
	ModRequired
	ModConvenience
	ModMutating
	ModNonmutating
	ModConsuming
	ModBorrowing
	ModLazy
	ModWeak
	ModUnowned
	ModUnownedUnsafe // set together with ModUnowned
	ModIndirect
	ModPrefix
	ModPostfix
	ModInfix
	ModDynamic
	ModOptional
	ModNonisolated
)

// Has reports whether m holds any of the given modifiers.
func (m Modifiers) Has(any Modifiers) bool { return m&any != 0 }

// Access is an access level. Written levels are ordered from least to most visible.
type Access uint8

// The access levels.
const (
	AccessDefault Access = iota // none written
	AccessPrivate
	AccessFilePrivate
	AccessInternal
	AccessPackage
	AccessPublic
	AccessOpen
)

func (a Access) String() string {
	return [...]string{"", "private", "fileprivate", "internal", "package", "public", "open"}[a]
}

// Specifier says how a parameter is passed.
type Specifier uint8

// The parameter specifiers. `__owned` is SpecConsuming and `__shared` is SpecBorrowing.
const (
	SpecNone Specifier = iota
	SpecInout
	SpecBorrowing
	SpecConsuming
)

// Param is a parameter of a function, initializer, subscript, closure, enum case or function type.
type Param struct {
	Span
	// Label is the argument label that callers write, "" for none. The parser has applied the rules:
	// subscripts need an explicit one, and operators, closures and function types have none.
	Label      string
	Name       Ident      // the name in the body, "" for `_`
	Attributes Attributes // those before the name and those on the type: @escaping, @autoclosure, builders, wrappers
	Specifier  Specifier
	Type       TypeExpr // without Attributes, Specifier and `...`; nil in a closure that leaves it out
	Variadic   bool
	Default    Expr
}

// ThrowsKind says whether a function throws.
type ThrowsKind uint8

// The kinds of throwing.
const (
	NoThrow ThrowsKind = iota
	Throws
	Rethrows
)

// Effects is the `throws` clause of a function, accessor, function type or `do`.
type Effects struct {
	Throws     ThrowsKind
	ThrownType TypeExpr // E of throws(E), or nil
}

// Signature is the parameters, effects and result of anything callable.
type Signature struct {
	Span
	Params []*Param
	Effects
	Result TypeExpr // nil if not written
}

// Generics is the generic parameter list and `where` clause of a declaration. Either may be empty.
type Generics struct {
	Params []*GenericParam
	Where  []*Requirement
}

// GenericParam is `T` or `T: Bound`.
type GenericParam struct {
	Span
	Name  Ident
	Bound TypeExpr // may be nil
}

// Requirement is `Left: Right`, or `Left == Right` when SameType is set.
type Requirement struct {
	Span
	Left, Right TypeExpr
	SameType    bool
}
