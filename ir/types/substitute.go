package types

import "slices"

// Param declares a generic parameter. An extension shares the parameters of the type that it extends.
type Param struct {
	Name string
	// Bounds is set for a parameter that carries its own requirements and so means the same under every
	// signature: an opened existential or an opaque result.
	Bounds *Signature
	// Noncopyable is set for a parameter of a function that is declared `~Copyable`. That of a type is not marked, because
	// the extensions of the type take it to be copyable.
	Noncopyable bool

	id  int32
	typ *Type
}

func NewParam(name string) *Param {
	p := &Param{Name: name, id: declarations.Add(1)}
	p.typ = intern(Type{Kind: KindParam, Param: p})
	return p
}

// NewOpenedParam makes a parameter that stands for the type inside an existential.
func NewOpenedParam(name string, existential *Type) *Param {
	p := NewParam(name)
	p.Bounds = NewSignature([]*Param{p}, existential.Requirements(p.typ))
	return p
}

func (p *Param) Type() *Type { return p.typ }

func ParamTypes(params []*Param) []*Type {
	all := make([]*Type, len(params))
	for i, p := range params {
		all[i] = p.typ
	}
	return all
}

// Opaque declares a `some P` result, generic over the parameters of the declaration that has it.
type Opaque struct {
	Params     []*Param
	Self       *Param // with the constraints as its Bounds
	Underlying Lazy[*Type]
}

func (o *Opaque) Of(args ...*Type) *Type {
	return intern(Type{Kind: KindOpaque, Opaque: o, Args: args})
}

// Substitution replaces each of Params with the argument at the same index.
type Substitution struct {
	Params []*Param
	Args   []*Type
}

// Apply substitutes in t, which may be nil, and resolves the associated types that become known.
func (s Substitution) Apply(t *Type) *Type {
	if t == nil || !t.HasParam() || len(s.Params) == 0 {
		return t
	}
	if t.Kind == KindParam {
		if i := slices.Index(s.Params, t.Param); i >= 0 {
			return s.Args[i]
		}
		return t
	}
	return t.MapArgs(s.Apply)
}

func (s Substitution) ApplyAll(list []*Type) []*Type { return MapAll(list, s.Apply) }

// MapAll applies f to each type, and returns the list itself if nothing changes.
func MapAll(list []*Type, f func(*Type) *Type) []*Type {
	mapped := list
	for i, t := range list {
		if u := f(t); u != t {
			if &mapped[0] == &list[0] {
				mapped = slices.Clone(list)
			}
			mapped[i] = u
		}
	}
	return mapped
}

// MapArgs rebuilds t with f applied to the types directly inside it.
func (t *Type) MapArgs(f func(*Type) *Type) *Type {
	args := MapAll(t.Args, f)
	if len(args) == 0 || &args[0] == &t.Args[0] {
		return t
	}
	switch {
	case t.Kind == KindMember:
		return Member(args[0], t.Name)
	case t.Kind == KindFunction && t.Thrown() != nil:
		return Function(args[:t.Index], args[t.Index], args[t.Index+1])
	}
	return intern(Type{Kind: t.Kind, AnyObject: t.AnyObject, C: t.C, Index: t.Index, Nominal: t.Nominal, Opaque: t.Opaque,
		Args: args, Labels: t.Labels, Protocols: t.Protocols})
}

// Replace rebuilds t, which may be nil, with every occurrence of old replaced.
func (t *Type) Replace(old, replacement *Type) *Type {
	if t == old {
		return replacement
	}
	if t == nil || t.contains&old.contains != old.contains {
		return t
	}
	return t.MapArgs(func(arg *Type) *Type { return arg.Replace(old, replacement) })
}

// Reveal removes what only the checker cares about: an opaque type becomes its underlying type, and a class's
// dynamic Self becomes the class. The IR holds only revealed types. The argument may be nil.
func Reveal(t *Type) *Type {
	if t == nil || t.contains&hasHidden == 0 {
		return t
	}
	if t.C {
		return CFunction.Of(Reveal(t.WithConvention(false)))
	}
	switch t.Kind {
	case KindDynamicSelf, KindVariadic, KindAutoclosure, KindNoEscape:
		return Reveal(t.Elem())
	case KindOpaque:
		underlying := t.Opaque.Underlying.Get()
		if underlying == nil {
			return Invalid
		}
		return Reveal(Substitution{t.Opaque.Params, t.Args}.Apply(underlying))
	}
	if u := t.MapArgs(Reveal); u != t {
		return Reveal(u) // a resolved associated type may be opaque in turn
	}
	return t
}
