package decl

import (
	"swc/frontend/syntax"
	"swc/internal/source"
	"swc/ir/types"
)

// Holes lets a written type leave parts to inference: `_`, `some P`, and a generic type without its arguments.
type Holes struct {
	New     func() *types.Type
	Require func(types.Requirement) // may be nil
	// Opaques gets, unless it is nil, the `some` that each of the holes made for one stands for.
	Opaques map[*types.Type]*syntax.OpaqueType
}

type resolver struct {
	scope *Scope
	holes *Holes
	// structural is set inside requirements, where no signature can be asked yet and `T.A` is taken on trust.
	structural bool
	opaque     func(*syntax.OpaqueType) *types.Type // set in a result type
	implied    func(*Decl, types.Substitution)      // is told of each generic type or alias that gets arguments; may be nil
	// Nothing is reported while probing. inExpression is set to find out whether an expression is a type.
	probing, inExpression, notAType bool
}

// IsType reports whether an expression with the shape of a type names one here.
func (s *Scope) IsType(written syntax.TypeExpr) bool {
	r := &resolver{scope: s, probing: true, inExpression: true, holes: &Holes{New: func() *types.Type { return types.Variable(0) }}}
	r.resolve(written)
	return !r.notAType
}

// unknown reports a name that is not a type.
func (r *resolver) unknown(at source.Range, format string, args ...any) *types.Type {
	r.notAType = true
	return r.fail(at, format, args...)
}

// ResolveType gives the type that is written, or reports why not and returns types.Invalid.
func (s *Scope) ResolveType(written syntax.TypeExpr) *types.Type {
	return s.ResolveTypeWith(written, nil)
}

func (s *Scope) ResolveTypeWith(written syntax.TypeExpr, holes *Holes) *types.Type {
	return s.Generics().Reduce((&resolver{scope: s, holes: holes}).resolve(written))
}

// ResolveComplete is ResolveType, but returns nil for a type with holes.
func (s *Scope) ResolveComplete(written syntax.TypeExpr) *types.Type {
	if t := s.ResolveTypeWith(written, &Holes{New: func() *types.Type { return types.Variable(0) }}); !t.HasVariable() {
		return t
	}
	return nil
}

// MemberType resolves a type that is nested in base, or returns nil if there is none.
func (s *Scope) MemberType(base *types.Type, name string, args []syntax.TypeExpr, at source.Range, holes *Holes) *types.Type {
	written := &syntax.NamedType{Span: syntax.Span(at), Base: &syntax.BadType{}, Name: syntax.Ident{Span: syntax.Span(at), Name: name}, Args: args}
	return s.Generics().Reduce((&resolver{scope: s, holes: holes}).member(base, written))
}

func (r *resolver) fail(at source.Range, format string, args ...any) *types.Type {
	if !r.probing {
		r.scope.Table.errorf(at, format, args...)
	}
	return types.Invalid
}

func (r *resolver) library(name string, at syntax.Node, args ...syntax.TypeExpr) *types.Type {
	return r.applyNominal(r.scope.Table.Library(name), nil, r.resolveAll(args), at.Range())
}

func (r *resolver) resolveAll(written []syntax.TypeExpr) []*types.Type {
	all := make([]*types.Type, len(written))
	for i, w := range written {
		all[i] = r.resolve(w)
	}
	return all
}

func (r *resolver) resolve(written syntax.TypeExpr) *types.Type {
	switch w := written.(type) {
	case *syntax.NamedType:
		return r.named(w)
	case *syntax.ArrayType:
		return r.library("Array", w, w.Element)
	case *syntax.DictionaryType:
		return r.library("Dictionary", w, w.Key, w.Value)
	case *syntax.OptionalType:
		return r.library("Optional", w, w.Wrapped)
	case *syntax.TupleType:
		r.notAType = r.notAType || len(w.Elements) == 0 && r.inExpression // `()` is a value there
		var elements []*types.Type
		var labels []string
		for _, e := range w.Elements {
			elements, labels = append(elements, r.resolve(e.Type)), append(labels, e.Label.Name)
		}
		return types.Tuple(elements, labels)
	case *syntax.FunctionType:
		defer func(was bool) { r.inExpression = was }(r.inExpression)
		r.inExpression = false
		return r.conventionOf(r.function(w.Signature), w.Attributes)
	case *syntax.MetatypeType:
		_, parenthesized := w.Base.(*syntax.ExistentialType)
		if base := r.resolve(w.Base); w.Protocol || parenthesized || base.Kind != types.KindExistential {
			return types.Metatype(base)
		} else {
			return types.ExistentialMetatype(base)
		}
	case *syntax.CompositionType:
		return r.composition(w)
	case *syntax.ExistentialType:
		t := r.resolve(w.Constraint)
		if _, composed := w.Constraint.(*syntax.CompositionType); t.Kind == types.KindNominal && !composed {
			return r.fail(w.Range(), "'any' has no effect on the concrete type '%v'", t)
		}
		return t
	case *syntax.OpaqueType:
		return r.opaqueType(w)
	case *syntax.PlaceholderType:
		if r.holes == nil {
			return r.fail(w.Range(), "a type placeholder is not allowed here")
		}
		return r.holes.New()
	case *syntax.SuppressedType:
		return types.Any // it lifts a requirement, and adds none
	}
	return types.Invalid
}

func (r *resolver) opaqueType(w *syntax.OpaqueType) *types.Type {
	if g := r.scope.generics; g != nil && g.get() != nil && g.implicit[w] != nil {
		return g.implicit[w].Type()
	}
	if r.opaque != nil {
		return r.opaque(w)
	}
	if r.holes == nil {
		return r.fail(w.Range(), "'some' is allowed only in the type of a parameter, a result or a variable")
	}
	t := r.holes.New()
	if r.holes.Opaques != nil {
		r.holes.Opaques[t] = w
	}
	r.require(r.scope.bound(t, w.Constraint), types.Substitution{})
	return t
}

func (r *resolver) require(all []types.Requirement, sub types.Substitution) {
	if r.holes != nil && r.holes.Require != nil {
		for _, requirement := range all {
			r.holes.Require(requirement.Substituted(sub))
		}
	}
}

func (r *resolver) function(w *syntax.Signature) *types.Type {
	var params []*types.Type
	for _, written := range w.Params {
		p := r.param(written)
		params = append(params, p.InFunctionType(p.Type))
	}
	return types.Function(params, r.result(w.Result), r.thrown(w.Effects))
}

func (r *resolver) result(w syntax.TypeExpr) *types.Type {
	if w == nil {
		return types.Void
	}
	return r.resolve(w)
}

func (r *resolver) thrown(w syntax.Effects) *types.Type {
	switch {
	case w.Throws == syntax.NoThrow:
		return nil
	case w.ThrownType == nil:
		return r.scope.Table.Library("Error").Protocol.Type()
	}
	t := r.resolve(w.ThrownType)
	if t.Is(types.KnownNever) {
		return nil
	}
	if t.Kind == types.KindNominal && !t.HasVariable() {
		r.requireLater(w.ThrownType.Range(), "'throws'", types.Substitution{}, func() []types.Requirement {
			return r.scope.Table.Library("Error").Protocol.Type().Requirements(t)
		})
	}
	return t
}

// ResolveThrown gives the error type of a `throws` clause, or nil.
func (s *Scope) ResolveThrown(w syntax.Effects) *types.Type {
	return s.Generics().Reduce((&resolver{scope: s}).thrown(w))
}

func (r *resolver) composition(w *syntax.CompositionType) *types.Type {
	var c types.Composition
	for _, member := range w.Members {
		switch t := r.resolve(member); {
		case t.Kind == types.KindExistential:
			c.Protocols, c.AnyObject = append(c.Protocols, t.Protocols...), c.AnyObject || t.AnyObject
			if c.Constraints = append(c.Constraints, t.Constraints()...); t.Superclass() != nil {
				c.Superclass = t.Superclass()
			}
		case t.IsClass():
			c.Superclass = t
		case t.HasInvalid():
			return t
		default:
			return r.fail(member.Range(), "'%v' is neither a protocol nor a class, so it cannot be joined with '&'", t)
		}
	}
	return c.Type()
}
