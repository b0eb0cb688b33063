// Package decl holds a program's declarations and answers questions about them: what a name means, what a written
// type is, and what a type conforms to. Every answer is worked out on first use and remembered.
package decl

import (
	"strings"

	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

type Kind uint8

const (
	Var Kind = iota
	Func
	Init
	Subscript
	Case
	Deinit

	// The rest name types.

	Nominal
	Protocol
	Alias
	Associated
	GenericParam
	ModuleName
)

// The names under which members without a name of their own are looked up. No identifier is spelled like them.
const (
	InitName      = "init("
	SubscriptName = "subscript("
	DeinitName    = "deinit("
)

// Decl is one named thing.
type Decl struct {
	Kind   Kind
	Name   string
	Range  source.Range // of the name
	Head   *syntax.DeclHead
	Node   syntax.Decl // nil for parameters, pattern variables and the like
	Scope  *Scope      // the one it is declared in
	Owner  *Container  // nil unless it is a member
	Static bool

	Let     bool
	Binding *Binding // of a variable that a `let` or `var` declares
	Wrapped *Wrapped // of a variable with a property wrapper, or its projection
	Wraps   *Decl    // of the variable that stores a property wrapper
	Index   int      // of an enum case, or of a stored property's field

	Nominal    *types.Nominal
	Protocol   *types.Protocol
	Param      *types.Param
	Module     *Module
	Containers []*Container // of a nominal type or protocol: its body, then its extensions

	// An initializer that the compiler provides has one of these, or neither if it takes nothing and does nothing.
	Memberwise []*Decl
	Inherited  *Decl

	// What the checker has made of it so far.
	Var       *typed.Var
	Func      *typed.Func
	Accessors *typed.Accessors

	inner      *Scope
	place      *Scope // see SeeAlso
	face       *Interface
	required   []*types.Type
	resolving  bool
	overridden types.Lazy[*Decl]
	named      *namedType
}

// Binding is one `pattern = value` of a `let` or `var`.
type Binding struct {
	Syntax *syntax.Binding
	Node   *syntax.VarDecl
	Scope  *Scope
	Vars   []*Decl
	// Expansion is what a property wrapper adds: its storage and its projection.
	Expansion []*Decl
}

// Container is the body of a type or protocol, or an extension.
type Container struct {
	Type        *Decl
	IsExtension bool
	Range       source.Range
	Access      syntax.Access // written on an extension
	Scope       *Scope        // of the body
	Members     []*Decl
	Bindings    []*Binding

	inherits []syntax.TypeExpr
	written  *syntax.ExtensionDecl // nil for a body
	header   *Scope                // sees the generic parameters, but no members
	byName   map[string][]*Decl
	// selfProtocols are, in a protocol or its extension, those that Self is declared to conform to.
	selfProtocols []*types.Protocol
}

// SelfType is the type of self in the container's instance members.
func (c *Container) SelfType() *types.Type {
	if c.Type.Kind == Protocol {
		return c.Type.Protocol.Self.Type()
	}
	return c.Type.Nominal.Declared()
}

func (c *Container) IsProtocol() bool { return c != nil && c.Type.Kind == Protocol }
func (c *Container) IsClass() bool    { return c != nil && c.Type.IsNominal(types.Class) }

// IsConditional reports whether the container is an extension with requirements of its own.
func (c *Container) IsConditional() bool {
	return len(c.Scope.Generics().AllRequirements()) > len(c.Type.Generics().AllRequirements())
}

func (d *Decl) IsType() bool { return d.Kind >= Nominal }

func (d *Decl) IsNominal(kind types.NominalKind) bool {
	return d.Kind == Nominal && d.Nominal.Kind == kind
}

func (d *Decl) Has(modifiers syntax.Modifiers) bool {
	return d.Head != nil && d.Head.Modifiers.Has(modifiers)
}

func (d *Decl) HasAttribute(name string) bool { return d.Head != nil && d.Head.Attributes.Has(name) }

func (d *Decl) IsRequirement() bool {
	return d.Owner.IsProtocol() && !d.Owner.IsExtension && !d.IsType()
}

func (d *Decl) InProtocolExtension() bool { return d.Owner.IsProtocol() && d.Owner.IsExtension }

func (d *Decl) InLibrary() bool { return d.Scope.File.Library }

// IsInstanceMember reports whether using d takes an instance.
func (d *Decl) IsInstanceMember() bool {
	return d.Owner != nil && !d.Static && (d.Kind == Var || d.Kind == Func || d.Kind == Subscript)
}

// IsLocal reports whether d is declared inside a function.
func (d *Decl) IsLocal() bool { return d.Owner == nil && d.Scope.Parent != nil }

func (d *Decl) IsOperator() bool {
	f, ok := d.Node.(*syntax.FuncDecl)
	return ok && f.IsOperator
}

// IsPlainCase reports whether d is an enum case without associated values.
func (d *Decl) IsPlainCase() bool { return d.Kind == Case && d.WrittenParams() == nil }

// IsMutating reports whether a method may change self.
func (d *Decl) IsMutating() bool { return d.Kind == Func && d.Has(syntax.ModMutating) }

// HasMutatingGetter reports whether reading a property or subscript may change self.
func (d *Decl) HasMutatingGetter() bool {
	getter := d.WrittenAccessors().Find(syntax.AccessorGet)
	return !d.Owner.IsClass() && d.Has(syntax.ModLazy) || getter != nil && getter.Modifiers.Has(syntax.ModMutating)
}

// IsDesignated reports whether d is an initializer that sets up a class's own fields.
func (d *Decl) IsDesignated() bool {
	return d.Kind == Init && d.Owner.IsClass() && !d.Has(syntax.ModConvenience)
}

func (d *Decl) Failability() syntax.Failability {
	if init, ok := d.Node.(*syntax.InitDecl); ok {
		return init.Failability
	}
	return syntax.NotFailable
}

// WrittenAccessors are those of a variable or subscript, observers included.
func (d *Decl) WrittenAccessors() syntax.Accessors {
	if s, ok := d.Node.(*syntax.SubscriptDecl); ok {
		return s.Accessors
	}
	if d.Binding != nil {
		return d.Binding.Syntax.Accessors
	}
	return nil
}

func (d *Decl) HasObservers() bool {
	written := d.WrittenAccessors()
	return written.Find(syntax.AccessorWillSet) != nil || written.Find(syntax.AccessorDidSet) != nil
}

// HasStorage reports whether d is a variable with memory of its own. That of a lazy one holds an optional.
func (d *Decl) HasStorage() bool {
	return d.Kind == Var && !d.IsRequirement() && d.Wrapped == nil &&
		(len(d.WrittenAccessors()) == 0 || d.HasObservers() && !d.Has(syntax.ModOverride))
}

// IsSettable reports whether a variable or subscript can be changed after its initialization.
func (d *Decl) IsSettable() bool {
	if d.HasStorage() {
		return !d.Let
	}
	if d.Wrapped != nil {
		return d.wrappedMember() != nil && d.wrappedMember().IsSettable()
	}
	written := d.WrittenAccessors()
	return d.HasObservers() || written.Find(syntax.AccessorSet) != nil || written.Find(syntax.AccessorModify) != nil ||
		written.Find(syntax.AccessorMutableAddress) != nil
}

// WrittenParams are the parameters as written, which is enough to match labels.
func (d *Decl) WrittenParams() []*syntax.Param {
	if c, ok := d.Node.(*syntax.CaseDecl); ok {
		return c.Payload
	}
	if signature, _ := d.written(); signature != nil {
		return signature.Params
	}
	return nil
}

func (d *Decl) written() (*syntax.Signature, syntax.Generics) {
	switch n := d.Node.(type) {
	case *syntax.FuncDecl:
		return n.Signature, n.Generics
	case *syntax.InitDecl:
		return n.Signature, n.Generics
	case *syntax.SubscriptDecl:
		return n.Signature, n.Generics
	case *syntax.TypeAliasDecl:
		return nil, n.Generics
	}
	return nil, syntax.Generics{}
}

// HasLabels reports whether the parameters have exactly these argument labels.
func (d *Decl) HasLabels(labels []string) bool {
	params := d.WrittenParams()
	for i, p := range params {
		if i >= len(labels) || p.Label != labels[i] {
			return false
		}
	}
	return len(params) == len(labels)
}

func (d *Decl) Labels() []string {
	labels := make([]string, len(d.WrittenParams()))
	for i, p := range d.WrittenParams() {
		labels[i] = p.Label
	}
	return labels
}

// BaseName is the name as users write it.
func (d *Decl) BaseName() string { return strings.TrimSuffix(d.Name, "(") }

// FullName has the argument labels too, as in `move(from:to:)`.
func (d *Decl) FullName() string {
	if d.Kind != Func && d.Kind != Init && d.Kind != Subscript {
		return d.BaseName()
	}
	name := d.BaseName() + "("
	for _, label := range d.Labels() {
		if label == "" {
			label = "_"
		}
		name += label + ":"
	}
	return name + ")"
}

// QualifiedName is the name of a member after those of the types around it.
func (d *Decl) QualifiedName() string {
	if d.Owner == nil {
		return d.BaseName()
	}
	return d.Owner.Type.QualifiedName() + "." + d.BaseName()
}

// Noun says what kind of thing d is, for messages.
func (d *Decl) Noun() string {
	switch {
	case d.Kind == Var && d.Owner != nil:
		return "property"
	case d.Kind == Func && d.Owner != nil && !d.IsOperator():
		return "method"
	case d.IsType():
		return "type"
	}
	return [...]string{Var: "variable", Func: "function", Init: "initializer", Subscript: "subscript", Case: "case",
		Deinit: "deinitializer"}[d.Kind]
}
