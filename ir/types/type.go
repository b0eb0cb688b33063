// Package types is the one representation of Swift types, shared by the checker, the IR and code generation.
//
// Types are interned, so two types are the same exactly when their pointers are equal, provided that dependent
// types have been put in canonical form by Signature.Reduce.
package types

import (
	"maps"
	"slices"
	"sync"
)

// Kind says which fields of a Type are in use.
type Kind uint8

const (
	KindInvalid             Kind = iota // stands in after an error, and silences further ones
	KindNominal                         // Nominal, and Args for its parameters, outer ones first
	KindTuple                           // Args, Labels
	KindFunction                        // Args: see Params, Result and Thrown
	KindInout                           // Elem; only as a parameter of a function type
	KindMetatype                        // Elem
	KindExistential                     // Protocols, AnyObject; see Superclass and Constraints
	KindExistentialMetatype             // Elem, an existential: `any P.Type`
	KindParam                           // Param
	KindMember                          // the associated type Name of Elem
	KindBox                             // a counted cell that holds an Elem; IR only
	KindWeak                            // storage of a weak reference; Elem is the optional type read from it
	KindUnowned                         // storage of an unowned reference to Elem
	KindOpened                          // see Opened
	KindOpaque                          // Opaque, Args; removed by Reveal
	KindDynamicSelf                     // `Self` in the class Elem; removed by Reveal
	KindAutoclosure                     // an autoclosure parameter of a function type; Reveal leaves Elem, a function
	KindVariadic                        // a variadic parameter of a function type; Reveal leaves Elem, an array
	KindNoEscape                        // a function parameter of a function type that is not `@escaping`; Reveal leaves Elem
	KindVariable                        // an unknown of the constraint solver, numbered by Index
)

// Type is immutable. Build one with the constructors in this package.
type Type struct {
	Kind      Kind
	AnyObject bool
	C         bool // marks a `@convention(c)` function type, which Reveal makes a CFunction
	contains  contents
	trivial   answer
	ID        int32 // dense, in order of creation
	Index     int32
	Nominal   *Nominal
	Param     *Param
	Opaque    *Opaque
	Name      string
	Args      []*Type
	Labels    []string // nil, or one for each of Args
	Protocols []*Protocol
	next      *Type // in the same bucket of the intern table
}

// contents summarizes what occurs anywhere inside a type, so that walks can stop early.
type contents uint8

const (
	hasParam contents = 1 << iota
	hasMember
	hasVariable
	hasHidden
	hasInvalid
	hasOpened
)

var ownContents = [KindVariable + 1]contents{
	KindInvalid: hasInvalid, KindParam: hasParam, KindMember: hasMember, KindVariable: hasVariable,
	KindOpaque: hasHidden, KindDynamicSelf: hasHidden, KindVariadic: hasHidden, KindAutoclosure: hasHidden, KindNoEscape: hasHidden,
	KindOpened: hasOpened,
}

var table = struct {
	sync.Mutex
	buckets map[uint64]*Type
	count   int32
}{buckets: map[uint64]*Type{}}

// Checkpoint returns a function that forgets every type made from now on. The table would otherwise keep each program
// that a process has compiled. None of those types may be used again.
func Checkpoint() (forget func()) {
	table.Lock()
	defer table.Unlock()
	kept := maps.Clone(table.buckets)
	return func() {
		table.Lock()
		defer table.Unlock()
		table.buckets = kept
	}
}

func intern(key Type) *Type {
	hash := key.hash()
	table.Lock()
	defer table.Unlock()
	for t := table.buckets[hash]; t != nil; t = t.next {
		if t.sameParts(&key) {
			return t
		}
	}
	t := new(Type)
	*t = key
	if t.contains = ownContents[t.Kind]; t.C {
		t.contains |= hasHidden
	}
	for _, arg := range t.Args {
		t.contains |= arg.contains
	}
	table.count++
	t.ID, t.next = table.count, table.buckets[hash]
	table.buckets[hash] = t
	return t
}

func (t *Type) hash() uint64 {
	const prime = 0x100000001b3
	h := uint64(t.Kind)<<32 | uint64(t.Index)
	switch {
	case t.Nominal != nil:
		h = h*prime ^ uint64(t.Nominal.id)
	case t.Param != nil:
		h = h*prime ^ uint64(t.Param.id)
	}
	for _, arg := range t.Args {
		h = h*prime ^ uint64(arg.ID)
	}
	for _, p := range t.Protocols {
		h = h*prime ^ uint64(p.Self.id)
	}
	return h*prime ^ uint64(len(t.Name))
}

func (t *Type) sameParts(u *Type) bool {
	return t.Kind == u.Kind && t.Nominal == u.Nominal && t.Param == u.Param && t.Opaque == u.Opaque &&
		t.Index == u.Index && t.AnyObject == u.AnyObject && t.C == u.C && t.Name == u.Name &&
		slices.Equal(t.Args, u.Args) && slices.Equal(t.Labels, u.Labels) && slices.Equal(t.Protocols, u.Protocols)
}

var (
	Invalid   = intern(Type{Kind: KindInvalid})
	Void      = intern(Type{Kind: KindTuple})
	Any       = intern(Type{Kind: KindExistential})
	AnyObject = intern(Type{Kind: KindExistential, AnyObject: true})

	// Opened stands, among the type arguments of a call that opens an existential, for the type found inside it.
	Opened = intern(Type{Kind: KindOpened})
)

// Tuple makes a tuple type. Labels may be nil. One element without a label is that element.
func Tuple(elements []*Type, labels []string) *Type {
	if !slices.ContainsFunc(labels, func(label string) bool { return label != "" }) {
		labels = nil
	}
	if len(elements) == 1 && labels == nil {
		return elements[0]
	}
	return intern(Type{Kind: KindTuple, Args: elements, Labels: labels})
}

// Function makes a function type. Thrown is nil or Never for a function that does not throw.
func Function(params []*Type, result, thrown *Type) *Type {
	args := append(append(make([]*Type, 0, len(params)+2), params...), result)
	if thrown != nil && !thrown.Is(KnownNever) {
		args = append(args, thrown)
	}
	return intern(Type{Kind: KindFunction, Args: args, Index: int32(len(params))})
}

// WithConvention is the function type t as C calls it, or as Swift does.
func (t *Type) WithConvention(c bool) *Type {
	return intern(Type{Kind: KindFunction, C: c, Args: t.Args, Index: t.Index})
}

func wrap(kind Kind, elem *Type) *Type { return intern(Type{Kind: kind, Args: []*Type{elem}}) }

func Inout(elem *Type) *Type               { return wrap(KindInout, elem) }
func Metatype(instance *Type) *Type        { return wrap(KindMetatype, instance) }
func ExistentialMetatype(elem *Type) *Type { return wrap(KindExistentialMetatype, elem) }
func Box(elem *Type) *Type                 { return wrap(KindBox, elem) }
func Weak(optional *Type) *Type            { return wrap(KindWeak, optional) }
func Unowned(elem *Type) *Type             { return wrap(KindUnowned, elem) }
func DynamicSelf(class *Type) *Type        { return wrap(KindDynamicSelf, class) }
func Autoclosure(function *Type) *Type     { return wrap(KindAutoclosure, function) }
func NoEscape(function *Type) *Type        { return wrap(KindNoEscape, function) }
func Variadic(array *Type) *Type           { return wrap(KindVariadic, array) }
func Variable(index int) *Type             { return intern(Type{Kind: KindVariable, Index: int32(index)}) }

// Member names an associated type of base, and is that type itself where base is known well enough.
func Member(base *Type, name string) *Type {
	switch base.Kind {
	case KindInvalid:
		return base
	case KindDynamicSelf:
		return Member(base.Elem(), name)
	case KindNominal:
		for t := base; t != nil; t = t.Superclass() {
			if witness := t.Nominal.typeWitness(name); witness != nil {
				return t.Substitution().Apply(witness)
			}
		}
	}
	return intern(Type{Kind: KindMember, Args: []*Type{base}, Name: name})
}

// Elem is the one type that a wrapper, a metatype or a generic type such as Optional is built on.
func (t *Type) Elem() *Type { return t.Args[0] }

// Params are the parameters of a function type.
func (t *Type) Params() []*Type { return t.Args[:t.Index:t.Index] }

// Result is the result of a function type.
func (t *Type) Result() *Type { return t.Args[t.Index] }

// Thrown is the error type of a function type, or nil if it does not throw.
func (t *Type) Thrown() *Type {
	if int(t.Index)+1 < len(t.Args) {
		return t.Args[t.Index+1]
	}
	return nil
}

// Label is the label of a tuple's element, or "".
func (t *Type) Label(i int) string {
	if t.Labels == nil {
		return ""
	}
	return t.Labels[i]
}

// WithoutInout is the type of the value that a parameter passes.
func (t *Type) WithoutInout() *Type {
	if t.Kind == KindInout || t.Kind == KindVariadic || t.Kind == KindAutoclosure || t.Kind == KindNoEscape {
		return t.Elem()
	}
	return t
}

func (t *Type) HasParam() bool    { return t.contains&hasParam != 0 }
func (t *Type) HasMember() bool   { return t.contains&hasMember != 0 }
func (t *Type) HasVariable() bool { return t.contains&hasVariable != 0 }
func (t *Type) HasInvalid() bool  { return t.contains&hasInvalid != 0 }
func (t *Type) HasOpened() bool   { return t.contains&hasOpened != 0 }
func (t *Type) HasHidden() bool   { return t.contains&hasHidden != 0 }

// Is reports whether t is the given library type, with any arguments.
func (t *Type) Is(known Known) bool { return t.Kind == KindNominal && t.Nominal.Known == known }

func (t *Type) IsOptional() bool { return t.Is(KnownOptional) }
func (t *Type) IsStruct() bool   { return t.Kind == KindNominal && t.Nominal.Kind == Struct }
func (t *Type) IsEnum() bool     { return t.Kind == KindNominal && t.Nominal.Kind == Enum }
func (t *Type) IsClass() bool    { return t.Kind == KindNominal && t.Nominal.Kind == Class }

// Primitive is the machine type of t, or NotPrimitive.
func (t *Type) Primitive() Primitive {
	if t.Kind != KindNominal {
		return NotPrimitive
	}
	return t.Nominal.Primitive
}

// Root is the type at the start of a chain of associated types.
func (t *Type) Root() *Type {
	for t.Kind == KindMember {
		t = t.Elem()
	}
	return t
}

// IsDependent reports whether only a generic signature can say what t is.
func (t *Type) IsDependent() bool {
	root := t.Root().Kind
	return root == KindParam || root == KindOpaque
}

// Contains reports whether found holds for t or any type inside it.
func (t *Type) Contains(found func(*Type) bool) bool {
	return found(t) || slices.ContainsFunc(t.Args, func(arg *Type) bool { return arg.Contains(found) })
}
