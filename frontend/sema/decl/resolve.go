package decl

import (
	"slices"

	"swc/frontend/syntax"
	"swc/internal/source"
	"swc/ir/types"
)

// Holes lets a written type leave parts to inference: `_`, `some P`, and a generic type without its arguments.
type Holes struct {
	New     func() *types.Type
	Require func(types.Requirement) // may be nil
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
		if t.Kind == types.KindNominal {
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
	for _, p := range w.Params {
		params = append(params, r.param(p).Passed())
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
	if t := r.resolve(w.ThrownType); !t.Is(types.KnownNever) {
		return t
	}
	return nil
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

func (r *resolver) named(w *syntax.NamedType) *types.Type {
	name, at := w.Name.Name, w.Name.Range()
	if m := r.scope.moduleNamed(w.Base); m != nil {
		if d := firstType(r.scope.LookupInModule(m, name)); d != nil {
			return r.apply(d, nil, w)
		}
		return r.unknown(at, "module '%s' has no type named '%s'", m.Name, name)
	}
	if w.Base != nil {
		base := r.qualifier(w.Base)
		if base.HasInvalid() {
			return types.Invalid
		}
		if t := r.member(base, w); t != nil {
			return t
		}
		return r.unknown(at, "'%s' is not a member type of '%v'", name, base)
	}
	switch name {
	case "Any":
		return types.Any
	case "AnyObject":
		return types.AnyObject
	case "Self":
		return r.self(at)
	}
	if r.inExpression {
		if found, _ := r.scope.Lookup(name, func(*Decl) bool { return true }); len(found) > 0 && firstType(found) == nil {
			return r.unknown(at, "")
		}
	}
	for s := r.scope; s != nil; s = s.Parent {
		if d := firstType(s.names[name]); d != nil {
			return r.apply(d, nil, w)
		}
		if s.Container != nil && !s.Container.leavesToParam(name) {
			if t := r.member(s.Container.SelfType(), w); t != nil {
				return t
			}
		}
	}
	found := Filter(r.scope.moduleLookup(name), (*Decl).IsType)
	if len(found) == 0 && !r.probing && r.scope.importsFromGlibc(name) { // as in `var termios: termios`
		found = Filter(r.scope.inSystem(name), (*Decl).IsType)
	}
	if len(found) > 0 {
		t := r.apply(found[0], nil, w)
		for _, other := range found[1:] {
			if first := found[0].Scope.Module; other.Scope.Module != first && !other.InLibrary() && r.apply(other, nil, w) != t {
				return r.fail(at, "'%[1]s' is ambiguous; write '%[2]s.%[1]s' or '%[3]s.%[1]s'", name, first.Name, other.Scope.Module.Name)
			}
		}
		return t
	}
	if r.probing {
		return r.unknown(at, "")
	}
	return r.unknown(at, "%s", r.scope.Unknown("type ", name))
}

// leavesToParam reports whether a name means one of the type's generic parameters, which hide its members. Those of an
// outer type hide only what it inherits.
func (c *Container) leavesToParam(name string) bool {
	return len(c.Type.inner.names[name]) > 0 || len(c.header.names[name]) > 0 && firstType(c.Type.declaredMembers(name)) == nil
}

// qualifier resolves the type before a dot.
func (r *resolver) qualifier(w syntax.TypeExpr) *types.Type {
	if r.structural {
		return r.resolve(w)
	}
	return r.scope.Generics().Reduce(r.resolve(w))
}

func (r *resolver) self(at source.Range) *types.Type {
	c := r.scope.Within
	if c == nil {
		return r.fail(at, "'Self' is available only in a type or protocol")
	}
	if c.IsClass() && !c.Type.Nominal.Final {
		return types.DynamicSelf(c.SelfType())
	}
	return c.SelfType()
}

// member resolves a type that base has under the written name, or returns nil.
func (r *resolver) member(base *types.Type, w *syntax.NamedType) *types.Type {
	name, t := w.Name.Name, r.scope.Table
	var protocols []*types.Protocol
	switch c := r.scope.Within; {
	case base.Kind == types.KindDynamicSelf:
		return r.member(base.Elem(), w)
	case base.Kind == types.KindNominal:
		for class := base; class != nil; class = class.Superclass() {
			if d := firstType(r.scope.Visible(t.nominals[class.Nominal].declaredMembers(name))); d != nil {
				if d.resolving && w.Base == nil && d.Scope == r.scope {
					return nil // as in `typealias Element = Element`, which means an outer name
				}
				return r.apply(d, class, w)
			}
		}
		protocols = conformances(base)
	case base.Kind == types.KindExistential:
		protocols = ancestors(base.Protocols)
	case base.Kind == types.KindVariable:
		return types.Member(base, name)
	case !r.structural:
		if class := r.scope.Generics().SuperclassBound(base); class != nil {
			if found := r.member(class, w); found != nil {
				return found
			}
		}
		protocols = r.scope.Generics().Protocols(base)
	case w.Base == nil && c.IsProtocol():
		protocols = ancestors(c.selfProtocols)
	case base.IsDependent():
		return types.Member(base, name)
	}
	if base.Kind != types.KindExistential && slices.ContainsFunc(protocols, func(p *types.Protocol) bool { return slices.Contains(p.Associated, name) }) {
		if member := types.Member(base, name); base.Kind != types.KindNominal || member.Kind != types.KindMember || member.Elem() != base {
			return member
		}
	}
	for _, p := range protocols {
		if d := firstType(t.protocols[p].declaredMembers(name)); d != nil && d.Kind == Alias {
			return r.apply(d, base, w)
		}
	}
	return nil
}

// apply makes the type that d names, as a member of base if that is not nil, with the written arguments.
func (r *resolver) apply(d *Decl, base *types.Type, w *syntax.NamedType) *types.Type {
	inExpression := r.inExpression
	r.inExpression = false // what stands between angle brackets is a type in any case
	args, at := r.resolveAll(w.Args), w.Range()
	r.inExpression = inExpression
	switch d.Kind {
	case Nominal:
		if len(args) == 0 && w.Base == nil && r.scope.isInside(d) {
			return d.Nominal.Declared()
		}
		return r.applyNominal(d, base, args, at)
	case Alias:
		return r.applyAlias(d, base, args, at)
	case Protocol:
		c := types.Composition{Protocols: []*types.Protocol{d.Protocol}}
		if len(args) > 0 && len(args) != len(d.Protocol.Primary) {
			return r.fail(at, "protocol '%s' has %d primary associated types, but %d are given", d.Name, len(d.Protocol.Primary), len(args))
		}
		for i, arg := range args {
			c.Constraints = append(c.Constraints, types.Constraint{Name: d.Protocol.Primary[i], Type: arg})
		}
		return c.Type()
	}
	if len(args) > 0 {
		return r.fail(at, "'%s' is not generic", d.Name)
	}
	return d.Param.Type()
}

// isInside reports whether the scope is in a type or in one that is nested in it.
func (s *Scope) isInside(d *Decl) bool {
	for ; s != nil; s = s.Parent {
		for c := s.Container; c != nil; c = c.Type.Owner {
			if c.Type == d {
				return true
			}
		}
	}
	return false
}

// arguments checks the number of generic arguments, and makes holes if none are written.
func (r *resolver) arguments(d *Decl, args []*types.Type, wanted int, at source.Range) ([]*types.Type, bool) {
	switch {
	case len(args) == 0 && r.holes != nil:
		for range wanted {
			args = append(args, r.holes.New())
		}
	case len(args) != wanted:
		r.fail(at, "type '%s' takes %d generic arguments, but %d are given", d.Name, wanted, len(args))
	}
	return args, len(args) == wanted
}

func (r *resolver) applyNominal(d *Decl, base *types.Type, args []*types.Type, at source.Range) *types.Type {
	var outer []*types.Type
	if d.Nominal.Parent != nil {
		outer = base.Args
	}
	args, ok := r.arguments(d, args, len(d.Nominal.Params)-len(outer), at)
	if !ok {
		return types.Invalid
	}
	t := d.Nominal.Of(slices.Concat(outer, args)...)
	if len(args) > 0 {
		r.checkArguments(d, t.Substitution(), at)
	}
	return t
}

// checkArguments makes sure that generic arguments meet the requirements of d.
func (r *resolver) checkArguments(d *Decl, sub types.Substitution, at source.Range) {
	scope := r.scope
	if r.implied != nil {
		r.implied(d, sub)
	}
	if slices.ContainsFunc(sub.Args, (*types.Type).HasVariable) {
		r.require(d.Generics().AllRequirements(), sub)
	} else if !scope.File.Library && !r.structural && !r.probing {
		scope.Table.later(func() {
			for _, requirement := range d.Generics().AllRequirements() {
				if needed := requirement.Substituted(sub); !scope.Generics().Satisfies(needed) {
					scope.Table.errorf(at, "'%s' requires that %s", d.Name, Describe(needed))
					return
				}
			}
		})
	}
}

// Describe words a requirement, to follow "requires that".
func Describe(r types.Requirement) string {
	subject := "'" + r.Subject.String() + "'"
	switch r.Kind {
	case types.Conforms:
		return subject + " conform to '" + r.Protocol.Name + "'"
	case types.Inherits:
		return subject + " inherit from '" + r.Other.String() + "'"
	case types.SameType:
		return subject + " be '" + r.Other.String() + "'"
	}
	return subject + " be a class"
}

func (r *resolver) applyAlias(d *Decl, base *types.Type, args []*types.Type, at source.Range) *types.Type {
	underlying := d.aliased()
	var sub types.Substitution
	if base != nil {
		sub = d.Owner.Substitution(base)
	}
	if underlying == nil {
		target := d.bareTarget()
		if target.Kind == Alias {
			return r.applyAlias(target, sub.Apply(target.selfType()), args, at)
		}
		return r.applyNominal(target, sub.Apply(target.selfType()), args, at)
	}
	if _, written := d.written(); len(written.Params)+len(args) > 0 {
		args, ok := r.arguments(d, args, len(written.Params), at)
		if !ok {
			return types.Invalid
		}
		sub = types.Substitution{Params: slices.Concat(sub.Params, d.OwnParams()), Args: slices.Concat(sub.Args, args)}
		r.checkArguments(d, sub, at)
	}
	return sub.Apply(underlying)
}

// aliased is the type that an alias stands for, or nil if that is a generic type without its arguments.
func (d *Decl) aliased() *types.Type {
	if d.face != nil {
		return d.face.Result
	}
	r := &resolver{scope: d.Inner(), structural: true}
	if d.resolving {
		return r.fail(d.Range, "type alias '%s' refers to itself", d.Name)
	}
	if d.bareTarget() != nil {
		return nil
	}
	d.resolving = true
	d.face = &Interface{Result: r.resolve(d.Node.(*syntax.TypeAliasDecl).Type)}
	d.resolving = false
	return d.face.Result
}

// bareTarget finds the generic type or alias that the alias d names without arguments, or returns nil.
func (d *Decl) bareTarget() *Decl {
	named, ok := d.Node.(*syntax.TypeAliasDecl).Type.(*syntax.NamedType)
	if !ok || len(named.Args) > 0 {
		return nil
	}
	target := d.Inner().findDeclared(named)
	if target == nil || d.Scope.isInside(target) || target.Owner.IsProtocol() ||
		target.Owner != nil && target.selfType().HasParam() && !d.Scope.isInside(target.Owner.Type) {
		return nil
	}
	if _, written := target.written(); len(written.Params) > 0 || target.Kind == Nominal && len(target.inner.names) > 0 {
		return target
	}
	return nil
}

// Substitution maps the container's generic parameters for a member of base.
func (c *Container) Substitution(base *types.Type) types.Substitution {
	if c.IsProtocol() {
		return types.Substitution{Params: []*types.Param{c.Type.Protocol.Self}, Args: []*types.Type{base}}
	}
	return base.Ancestor(c.Type.Nominal).Substitution()
}
