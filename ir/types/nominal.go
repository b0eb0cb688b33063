package types

import (
	"sync/atomic"

	"swc/internal/source"
)

var declarations atomic.Int32

// Lazy is a value computed on first use, which is how the library costs only what a program reaches.
// The zero Lazy holds the zero value, and so does one that is asked for while it is being computed.
type Lazy[T any] struct {
	compute func() T
	value   T
	busy    bool
}

func Later[T any](compute func() T) Lazy[T] { return Lazy[T]{compute: compute} }
func Now[T any](value T) Lazy[T]            { return Lazy[T]{value: value} }

func (l *Lazy[T]) Get() T {
	if compute := l.compute; compute != nil {
		l.compute, l.busy = nil, true
		l.value, l.busy = compute(), false
	}
	return l.value
}

type NominalKind uint8

const (
	Struct NominalKind = iota
	Enum
	Class
)

// Known marks the library types whose meaning the compiler relies on.
type Known uint8

const (
	NotKnown Known = iota
	KnownOptional
	KnownNever
	KnownArray
	KnownDictionary
	KnownSet
	KnownAnyHashable
	KnownPackedArray
	KnownCLayout
)

// KnownNames gives the mark for a type of the library by its name.
var KnownNames = map[string]Known{
	"Optional": KnownOptional, "Never": KnownNever, "Array": KnownArray,
	"Dictionary": KnownDictionary, "Set": KnownSet, "AnyHashable": KnownAnyHashable,
	"PackedArray": KnownPackedArray, "CLayout": KnownCLayout,
}

// The cases of Optional.
const (
	None = 0
	Some = 1
)

// Nominal declares a struct, enum or class. The types inside it are written in terms of Params.
type Nominal struct {
	Kind      NominalKind
	Name      string
	Module    string
	Parent    *Nominal // the type it is nested in, or nil
	Pos       source.Pos
	Params    []*Param // those of Parent first
	Primitive Primitive
	Known     Known
	Final     bool
	// StandIn marks a class that represents types which are made at run time. Its instances and metatypes have copies of
	// its descriptor, so a test for exactly this class fails.
	StandIn bool
	// Noncopyable is set for a struct or enum declared `~Copyable`, and HasDeinit if such a type has a deinit.
	Noncopyable, HasDeinit bool
	// MayBeCopyable is set if it is Noncopyable, but copyable for some generic arguments.
	MayBeCopyable Lazy[bool]

	Record       Lazy[*Record] // of a type from C
	Fields       Lazy[[]Field] // without those of a superclass
	Cases        Lazy[[]Case]
	Superclass   Lazy[*Type]
	Conformances Lazy[[]*Conformance] // implied ones too, but not those of a superclass

	// TypeWitness gives the associated type of this name for the type's own conformances, or nil.
	TypeWitness func(name string) *Type

	id int32
}

// Field is a stored property. Its type is the storage's: KindWeak for a weak one.
type Field struct {
	Name     string
	Type     *Type
	Constant bool
	Lazy     bool // it holds an optional, until the first read
	Hidden   bool // reflection leaves it out
}

// Case is an enum case. Several associated values, or a labelled one, form a tuple.
type Case struct {
	Name     string
	Payload  *Type // nil if there is none
	Indirect bool
}

func NewNominal(kind NominalKind, module, name string) *Nominal {
	return &Nominal{Kind: kind, Module: module, Name: name, id: declarations.Add(1)}
}

// Of applies the declaration to type arguments.
func (n *Nominal) Of(args ...*Type) *Type {
	return intern(Type{Kind: KindNominal, Nominal: n, Args: args})
}

// Declared is the type as its own members see it.
func (n *Nominal) Declared() *Type { return n.Of(ParamTypes(n.Params)...) }

func (n *Nominal) typeWitness(name string) *Type {
	if n.TypeWitness == nil {
		return nil
	}
	return n.TypeWitness(name)
}

// Substitution maps the parameters of a nominal type's declaration to its arguments.
func (t *Type) Substitution() Substitution { return Substitution{t.Nominal.Params, t.Args} }

// NumFields counts the elements of a tuple or the own fields of a struct or class.
func (t *Type) NumFields() int {
	if t.Kind == KindTuple {
		return len(t.Args)
	}
	return len(t.Nominal.Fields.Get())
}

// FieldType is the type, as the IR sees it, of a tuple's element or of a struct's or class's own field.
func (t *Type) FieldType(i int) *Type {
	if t.Kind == KindTuple {
		return t.Args[i]
	}
	return Reveal(t.Substitution().Apply(t.Nominal.Fields.Get()[i].Type))
}

// PayloadType is what the IR stores for an enum's case: nil without a payload, and a box if the case is indirect.
func (t *Type) PayloadType(i int) *Type {
	c := t.Nominal.Cases.Get()[i]
	if c.Payload == nil {
		return nil
	}
	payload := Reveal(t.Substitution().Apply(c.Payload))
	if c.Indirect {
		return Box(payload)
	}
	return payload
}

// Superclass is the direct superclass of a class or the class that bounds an existential, or nil.
func (t *Type) Superclass() *Type {
	switch {
	case t.IsClass():
		if super := t.Nominal.Superclass.Get(); super != nil {
			return t.Substitution().Apply(super)
		}
	case t.Kind == KindExistential && len(t.Args) > 0 && t.Label(0) == "":
		return t.Args[0]
	}
	return nil
}

// Ancestor finds the given declaration among t and its superclasses, or returns nil.
func (t *Type) Ancestor(n *Nominal) *Type {
	for t != nil && t.Nominal != n {
		t = t.Superclass()
	}
	return t
}

// IsSubclassOf reports whether t is the class super or inherits from it.
func (t *Type) IsSubclassOf(super *Type) bool {
	return t.IsClass() && super.IsClass() && t.Ancestor(super.Nominal) == super
}

type answer uint8

const (
	unknown answer = iota
	yes
	no
)

// IsTrivial reports whether values of t are known to be copied bit by bit and to need no destruction.
func (t *Type) IsTrivial() bool {
	if t.trivial == unknown {
		t.trivial = no // ends the recursion through a type that wrongly contains itself
		if t.partsAreTrivial() {
			t.trivial = yes
		}
	}
	return t.trivial == yes
}

func (t *Type) partsAreTrivial() bool {
	switch {
	case t.Kind == KindTuple || t.IsStruct():
		for i := range t.NumFields() {
			if !t.FieldType(i).IsTrivial() {
				return false
			}
		}
		return true
	case t.IsEnum():
		for i := range t.Nominal.Cases.Get() {
			if payload := t.PayloadType(i); payload != nil && !payload.IsTrivial() {
				return false
			}
		}
		return true
	}
	return t.Kind == KindMetatype || t.Kind == KindExistentialMetatype
}

// IsUninhabited reports whether t is an enum without cases, such as Never.
func (t *Type) IsUninhabited() bool { return t.IsEnum() && len(t.Nominal.Cases.Get()) == 0 }
