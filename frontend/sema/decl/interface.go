package decl

import (
	"slices"

	"swc/frontend/syntax"
	"swc/ir/types"
)

// Interface is how a function, initializer, subscript, case or variable is used, in terms of its generic parameters.
type Interface struct {
	Params    []Param
	Result    *types.Type // of a variable, its type; of an initializer, what it makes, never optional
	Thrown    *types.Type // also of a getter
	Rethrows  bool
	Unwrapped bool // the result is an implicitly unwrapped optional
	Opaques   []*types.Opaque
}

type Param struct {
	*syntax.Param
	stored bool        // in an enum's payload, or by a memberwise initializer
	Type   *types.Type // as the body sees it: an array if variadic, a function if an autoclosure
}

func (p Param) IsInout() bool { return p.Specifier == syntax.SpecInout }
func (p Param) IsAutoclosure() bool {
	return p.Attributes.Has("autoclosure") && p.Type.Kind == types.KindFunction
}

// Escapes reports whether the callee may keep a function that is passed for p.
func (p Param) Escapes() bool {
	if p.Type.Kind != types.KindFunction {
		return !p.Attributes.Has("_noEscape")
	}
	return p.IsInout() || p.Type.C || p.stored || p.Attributes.Has("escaping")
}

// InFunctionType is Passed for a function value, whose callers need to know what becomes of a function that they pass.
// The parameter has the type t in that value.
func (p Param) InFunctionType(t *types.Type) *types.Type {
	switch {
	case p.IsAutoclosure():
		return types.Autoclosure(t)
	case p.Type.Kind == types.KindFunction && !p.Escapes():
		return types.NoEscape(t)
	}
	p.Type = t
	return p.Passed()
}

// Passed is the parameter's type within a function type.
func (p Param) Passed() *types.Type {
	if p.IsInout() {
		return types.Inout(p.Type)
	}
	if p.Variadic {
		return types.Variadic(p.Type)
	}
	return p.Type
}

// IsUnwrapped reports whether a type is written as an implicitly unwrapped optional.
func IsUnwrapped(written syntax.TypeExpr) bool {
	optional, ok := written.(*syntax.OptionalType)
	return ok && optional.Unwrapped
}

func (r *resolver) param(w *syntax.Param) Param {
	p := Param{Param: w, Type: r.resolve(w.Type)}
	if p.Type.Kind == types.KindFunction {
		p.Type = r.conventionOf(p.Type, w.Attributes)
	}
	if w.Variadic {
		p.Type = r.scope.Table.Library("Array").Nominal.Of(p.Type)
	}
	return p
}

// ResolveParam resolves a closure's parameter.
func (s *Scope) ResolveParam(w *syntax.Param, holes *Holes) Param {
	return (&resolver{scope: s, holes: holes}).param(w)
}

// Type is the type of a variable, or the result of anything else.
func (d *Decl) Type() *types.Type { return d.Interface().Result }

// HasType reports whether asking for the type needs no inference.
func (d *Decl) HasType() bool { return d.face != nil }

// SetType gives a variable the type that was inferred for it.
func (d *Decl) SetType(t *types.Type, unwrapped bool) {
	d.face = &Interface{Result: t, Unwrapped: unwrapped}
}

func (d *Decl) Interface() *Interface {
	if d.face != nil {
		return d.face
	}
	if d.resolving {
		d.Scope.Table.errorf(d.Range, "the type of '%s' depends on itself", d.BaseName())
		return &Interface{Result: types.Invalid}
	}
	d.resolving = true
	face := &Interface{}
	r := &resolver{scope: d.Inner()}
	generics := d.Generics()
	for _, w := range d.WrittenParams() {
		p := r.param(w)
		p.Type, p.stored = generics.Reduce(p.Type), d.Kind == Case
		face.Params = append(face.Params, p)
	}
	r.opaque = func(w *syntax.OpaqueType) *types.Type { return d.opaqueResult(w, face) }
	switch signature, _ := d.written(); {
	case d.Kind == Var:
		d.resolveVariable(r, face)
	case d.Kind == Init || d.Kind == Case:
		face.Result, face.Unwrapped = d.Owner.SelfType(), d.Failability() == syntax.FailableUnwrapped
	case signature != nil:
		face.Result, face.Unwrapped = r.result(signature.Result), IsUnwrapped(signature.Result)
	default:
		face.Result = types.Void
	}
	if signature, _ := d.written(); signature != nil {
		face.Thrown, face.Rethrows = r.thrown(signature.Effects), signature.Throws == syntax.Rethrows
	}
	if getter := d.WrittenAccessors().Find(syntax.AccessorGet); getter != nil {
		face.Thrown = r.thrown(getter.Effects)
	}
	face.Result, face.Thrown = generics.Reduce(face.Result), generics.Reduce(face.Thrown)
	d.face, d.resolving = face, false
	return face
}

func (d *Decl) resolveVariable(r *resolver, face *Interface) {
	b := d.Binding.Syntax
	if b.Type != nil {
		if b.Init != nil || d.Wrapped != nil {
			r.holes, r.opaque = &Holes{New: func() *types.Type { return types.Variable(0) }}, nil
		}
		if whole := r.resolve(b.Type); !whole.HasVariable() {
			face.Result, face.Unwrapped = TypeInPattern(b.Pattern, whole, d.Name), IsUnwrapped(b.Type)
		}
	}
	if face.Result == nil && (b.Init != nil || d.Wrapped != nil || d.Wraps != nil) {
		if d.Scope.Table.Checker.InferTypes(d.Binding); d.face != nil {
			face.Result, face.Unwrapped = d.face.Result, d.face.Unwrapped
		}
	}
	if face.Result == nil {
		if face.Result = types.Invalid; b.Init == nil {
			r.fail(d.Range, "'%s' needs a type annotation or an initial value", d.Name)
		}
	}
}

// TypeInPattern finds the type of one variable in a pattern of the type whole, or returns nil.
func TypeInPattern(pattern syntax.Pattern, whole *types.Type, name string) *types.Type {
	switch p := pattern.(type) {
	case *syntax.BindingPattern:
		if p.Name == name {
			return whole
		}
	case *syntax.TuplePattern:
		if whole.Kind == types.KindTuple && len(whole.Args) == len(p.Elements) {
			for i, e := range p.Elements {
				if t := TypeInPattern(e.Pattern, whole.Args[i], name); t != nil {
					return t
				}
			}
		}
	}
	return nil
}

// Hide makes the opaque type that a variable's `some` stands for.
func (s *Scope) Hide(underlying *types.Type, w *syntax.OpaqueType) *types.Type {
	o := s.newOpaque(w)
	o.Underlying = types.Now(underlying)
	return o.Of(types.ParamTypes(o.Params)...)
}

func (s *Scope) newOpaque(w *syntax.OpaqueType) *types.Opaque {
	o := &types.Opaque{Params: s.Generics().AllParams(), Self: types.NewParam(s.textOf(w))}
	o.Self.Bounds = types.NewSignature([]*types.Param{o.Self}, s.bound(o.Self.Type(), w.Constraint))
	return o
}

func (d *Decl) opaqueResult(w *syntax.OpaqueType, face *Interface) *types.Type {
	o := d.Inner().newOpaque(w)
	o.Underlying = types.Later(func() *types.Type {
		d.Scope.Table.Checker.CheckBody(d)
		return o.Underlying.Get()
	})
	face.Opaques = append(face.Opaques, o)
	return o.Of(types.ParamTypes(o.Params)...)
}

// substituted is the interface as seen through sub.
func (face *Interface) substituted(sub types.Substitution) *Interface {
	seen := *face
	seen.Params, seen.Result, seen.Thrown = slices.Clone(face.Params), sub.Apply(face.Result), sub.Apply(face.Thrown)
	for i := range seen.Params {
		seen.Params[i].Type = sub.Apply(seen.Params[i].Type)
	}
	return &seen
}

// ParamTypes lists the parameters as in a function type.
func (face *Interface) ParamTypes() []*types.Type {
	all := make([]*types.Type, len(face.Params))
	for i, p := range face.Params {
		all[i] = p.Passed()
	}
	return all
}

// InterfaceFor is the interface of the member d in the terms of like: as a member of base, with like's own generic
// parameters in place of its own. It is nil if the two differ in kind, labels or number of generic parameters.
func (d *Decl) InterfaceFor(base *types.Type, like *Decl) *Interface {
	if d.Kind != like.Kind || d.Static != like.Static || !d.HasLabels(like.Labels()) || len(d.OwnParams()) != len(like.OwnParams()) {
		return nil
	}
	return d.Interface().substituted(d.substitutionFor(base, like))
}

func (d *Decl) substitutionFor(base *types.Type, like *Decl) (sub types.Substitution) {
	if d.Owner != nil {
		sub = d.Owner.Substitution(base)
	}
	sub.Params, sub.Args = slices.Concat(sub.Params, d.OwnParams()), slices.Concat(sub.Args, types.ParamTypes(like.OwnParams()))
	return sub
}

// selfType is the type that d is a member of, or nil.
func (d *Decl) selfType() *types.Type {
	if d.Owner == nil {
		return nil
	}
	return d.Owner.SelfType()
}

// HasSignatureOf reports whether other, seen as a member of the type that declares d, has the same parameters and result.
func (d *Decl) HasSignatureOf(other *Decl) bool {
	face := other.InterfaceFor(d.selfType(), d)
	if face == nil {
		return false
	}
	same := func(a, b *types.Type) bool { return d.Generics().Reduce(a) == d.Generics().Reduce(b) }
	return slices.EqualFunc(face.ParamTypes(), d.Interface().ParamTypes(), same) && (other.Kind == Init || same(face.Result, d.Type()))
}
