package decl

import (
	"slices"

	"swc/frontend/syntax"
	"swc/internal/source"
	"swc/ir/types"
)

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
	switch {
	case name == "Any" && !w.Name.IsQuoted():
		return types.Any
	case name == "AnyObject":
		return types.AnyObject
	case name == "Self":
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
	isParam := func(d *Decl) bool { return d.Kind == GenericParam }
	for s := c.header; s != nil; s = s.Parent {
		if slices.ContainsFunc(s.names[name], isParam) {
			return len(c.Type.inner.names[name]) > 0 || firstType(c.Type.declaredMembers(name)) == nil
		}
	}
	return false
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
		protocols = r.statedProtocols(base)
		if !slices.ContainsFunc(protocols, func(p *types.Protocol) bool {
			d := firstType(t.protocols[p].Containers[0].byName[name])
			return d != nil && d.Kind == Alias && !d.resolving
		}) {
			return types.Member(base, name)
		}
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

// statedProtocols lists those that the requirements so far spell out for t, which needs no finished signature.
func (r *resolver) statedProtocols(t *types.Type) (all []*types.Protocol) {
	for _, requirement := range r.scope.Generics().AllRequirements() {
		if requirement.Kind == types.Conforms && requirement.Subject == t {
			all = append(all, requirement.Protocol)
		}
	}
	return ancestors(all)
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
	if len(args) > 0 || len(outer) > 0 && d.Owner != nil && d.Owner.IsExtension {
		r.checkArguments(d, t.Substitution(), at)
	}
	return t
}

// checkArguments makes sure that generic arguments meet the requirements of d.
func (r *resolver) checkArguments(d *Decl, sub types.Substitution, at source.Range) {
	if r.implied != nil {
		r.implied(d, sub)
	}
	if slices.ContainsFunc(sub.Args, (*types.Type).HasVariable) {
		r.require(d.Generics().AllRequirements(), sub)
		return
	}
	r.requireLater(at, "'"+d.Name+"'", sub, func() []types.Requirement { return d.Generics().AllRequirements() })
}

// requireLater checks what a written type must meet, once conformances can be asked for.
func (r *resolver) requireLater(at source.Range, asker string, sub types.Substitution, requirements func() []types.Requirement) {
	scope := r.scope
	if scope.File.Library || r.structural || r.probing {
		return
	}
	scope.Table.later(func() {
		for _, requirement := range requirements() {
			if needed := requirement.Substituted(sub); !scope.Generics().Satisfies(needed) {
				scope.Table.errorf(at, "%s requires that %s", asker, Describe(needed))
				return
			}
		}
	})
}
