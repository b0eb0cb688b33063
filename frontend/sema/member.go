package sema

import (
	"slices"
	"strconv"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/solver"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

func (g *gen) memberExpr(e *syntax.MemberExpr, u *usage) operand {
	u.name, u.labels, u.genericArgs = e.Name.Range(), e.Labels, e.GenericArgs
	name := e.Name.Name
	if name == "init" && !e.Name.IsQuoted() {
		name = decl.InitName
	}
	if e.Base == nil {
		return g.implicitMember(name, u)
	}
	if base, ok := e.Base.(*syntax.NameExpr); ok {
		if m := g.scope.ModuleNamed(base.Name); m != nil {
			if hidden, _ := g.scope.Lookup(base.Name, anything); len(hidden) == 0 {
				return g.choose(g.scope.LookupInModule(m, name), nil, name, u)
			}
		}
	}
	base := g.link(e.Base, u.why)
	if name == "self" && !e.Name.IsQuoted() {
		return g.callIfAsked(operand{typ: base.typ, at: e.Range(), build: base.build}, u)
	}
	return g.member(base, name, u)
}

func (g *gen) callMember(at source.Range, base operand, name string, args []argument) operand {
	return g.member(base, name, &usage{at: at, called: true, args: args})
}

func (g *gen) member(base operand, name string, u *usage) operand {
	return g.when(base.typ, u.at, u.argTypes(), func(t *types.Type) operand {
		if t.Kind == types.KindTuple {
			if i, err := strconv.Atoi(name); err == nil && i < len(t.Args) || slices.Contains(t.Labels, name) {
				if err != nil {
					i = slices.Index(t.Labels, name)
				}
				return g.callIfAsked(operand{typ: t.Args[i], at: u.at, build: func(b *body) typed.Expr {
					if tuple := g.value(b, base); !typeOf(tuple).HasInvalid() {
						return element(tuple, i)
					}
					return invalid(u.at.Start)
				}}, u)
			}
		}
		found := g.membersOf(t, name)
		if u.owner, _ = instanceType(t); len(found) == 0 && (base.isType || t.Kind == types.KindMetatype) && u.owner.Kind == types.KindNominal {
			if nested := g.scope.MemberType(u.owner, name, u.genericArgs, u.nameRange(), g.holes(u.at)); nested != nil {
				return g.constructIfAsked(g.typeOperand(g.valid(nested), u.at), u)
			}
		}
		if name == decl.SubscriptName && isLabelled(u, "keyPath") {
			found = slices.Concat(found, g.table.Library("Copyable").OwnMembers(name))
			if root := g.widerRoot(u.args[0].operand, t); root != nil && !slices.ContainsFunc(g.membersOf(t, name), u.suits) {
				return g.member(g.converted(base, root, 0, "a key path from '%[2]v' cannot be applied to a '%[1]v'"), name, u)
			}
		}
		if len(found) == 0 || name == decl.SubscriptName && !slices.ContainsFunc(found, u.suits) {
			if op, ok := g.dynamicMember(base, t, name, u); ok {
				return op
			}
		}
		if len(found) > 0 && name == decl.SubscriptName && g.forwardsSubscripts(t, u) {
			return g.eitherOf(base, u, func() operand { return g.choose(found, &base, name, u) }, func() operand {
				op, _ := g.dynamicMember(base, t, name, u)
				return op
			})
		}
		if u.called && base.isType && len(found) > 0 && !slices.ContainsFunc(found, func(d *decl.Decl) bool { return !d.IsInstanceMember() }) {
			if len(u.args) != 1 || u.args[0].label != "" {
				return g.missingMember(t, name, u)
			}
			return g.callIfAsked(g.choose(found, &base, name, &usage{at: u.at, name: u.name, labels: u.labels}), u) // the argument is the instance
		}
		if len(found) > 0 {
			return g.choose(found, &base, name, u)
		}
		return g.missingMember(t, name, u)
	})
}

// instanceType splits the type of a member's base into the type that has the member, and whether it is a metatype.
func instanceType(base *types.Type) (instance *types.Type, static bool) {
	if base.Kind == types.KindMetatype || base.Kind == types.KindExistentialMetatype {
		return base.Elem(), true
	}
	return base, false
}

// membersOf lists the members that a base of the given type can use here.
func (g *gen) membersOf(base *types.Type, name string) []*decl.Decl {
	t, static := instanceType(base)
	if g.valid(t).Kind == types.KindExistential && base.Kind == types.KindMetatype {
		return nil
	}
	usable := func(d *decl.Decl) bool {
		return !d.IsType() && g.scope.CanSee(d) && (d.IsInstanceMember() != static || static && d.Kind == decl.Func)
	}
	found := decl.Filter(g.table.Members(t, name, g.body.generics()), usable)
	if t.Kind != types.KindNominal || len(found) > 0 && g.table.OfNominal(t.Nominal).InLibrary() {
		return found
	}
	isDerived := func(requirement *decl.Decl) bool {
		return usable(requirement) && !slices.ContainsFunc(found, func(d *decl.Decl) bool { return d.HasLabels(requirement.Labels()) })
	}
	return append(slices.Clip(found), decl.Filter(g.table.Requirements(t, name), isDerived)...)
}

// deferred is part of a message that is worth working out only if the failure is reported.
type deferred func() string

func (d deferred) String() string { return d() }

func (g *gen) missingMember(base *types.Type, name string, u *usage) operand {
	t, static := instanceType(base)
	at := u.at
	if u.name.Start.IsValid() {
		at = u.name
	}
	hint := deferred(func() string { return g.scope.MemberHint(t, name) })
	var hidden []*decl.Decl
	if t.Kind != types.KindVariable {
		hidden = g.table.Members(t, name, g.body.generics())
	}
	switch inaccessible := g.scope.Inaccessible(hidden); {
	case inaccessible != "":
		return g.fail(at, "%s", inaccessible)
	case len(hidden) > 0 && static && hidden[0].IsInstanceMember() && g.body.givesInitialValue(t):
		return g.fail(at, "an initial value cannot use the instance member '%s', since there is no 'self' yet; make the property 'lazy' or computed", name)
	case len(hidden) > 0 && static && hidden[0].IsInstanceMember():
		return g.fail(at, "instance member '%s' cannot be used on the type '%v'", hidden[0].BaseName(), t)
	case len(hidden) > 0 && !static && !hidden[0].IsInstanceMember():
		return g.fail(at, "static member '%s' cannot be used on an instance of '%v'", hidden[0].BaseName(), t)
	case base.IsOptional() && g.Head(base.Elem()).Kind != types.KindVariable && len(g.membersOf(g.Head(base.Elem()), name)) > 0:
		return g.fail(at, "this is the optional '%v'; unwrap it with '?' or '!' to use '%s'", base, name)
	case name == decl.InitName:
		return g.fail(at, "type '%v' has no accessible initializers", t)
	case name == decl.SubscriptName:
		return g.fail(at, "value of type '%v' has no subscripts", base)
	case static:
		return g.fail(at, "type '%v' has no member '%s'%v", t, name, hint)
	}
	return g.fail(at, "value of type '%v' has no member '%s'%v", t, name, hint)
}

// startsWithDot reports whether e is a postfix chain such as `.red.darker()`.
func startsWithDot(e syntax.Expr) bool {
	for baseOf(e) != nil {
		e = baseOf(e)
	}
	_, isMember := e.(*syntax.MemberExpr)
	return isMember
}

// leadingDot describes a chain whose first member belongs to the type that the context wants for the whole.
func (g *gen) leadingDot(e syntax.Expr) operand {
	inner := *g
	inner.chain = g.NewLiteral(&solver.Literal{Kind: solver.LeadingDot, FromProtocols: g.pinnedSelves}, g.origin(e.Range(), ""))
	return g.converted(inner.link(e, reading), inner.chain, 0, "this member is of type '%[1]v', but '%[2]v' is expected")
}

// pinnedSelves lists the types T of each `extension P where Self == T`, whose static members a leading dot can name.
func (g *gen) pinnedSelves(protocols []*types.Protocol) (all []*types.Type) {
	for _, p := range protocols {
		for _, c := range g.table.OfProtocol(p).Containers {
			if self := c.Scope.Generics().Reduce(p.Self.Type()); !self.HasParam() {
				all = append(all, self)
			}
		}
	}
	return all
}

func (g *gen) implicitMember(name string, u *usage) operand {
	return g.when(g.chain, u.at, u.argTypes(), func(t *types.Type) operand {
		for _, owner := range g.pinnedSelves(t.Protocols) {
			found := decl.Filter(g.membersOf(types.Metatype(owner), name), func(d *decl.Decl) bool {
				return d.Scope.Generics().Reduce(d.Owner.SelfType()) == owner
			})
			if base := g.typeOperand(owner, u.at); len(found) > 0 {
				return g.choose(found, &base, name, u)
			}
		}
		if t.Kind == types.KindExistential && g.beside != nil {
			for _, other := range *g.beside {
				if other = g.Resolve(other); other.Kind == types.KindNominal && !other.HasVariable() {
					return g.member(g.typeOperand(other, u.at), name, u)
				}
			}
		}
		if t.IsOptional() && name != decl.InitName &&
			slices.ContainsFunc(g.membersOf(types.Metatype(t), name), func(d *decl.Decl) bool { return !d.IsInstanceMember() && u.suits(d) }) {
			return g.member(g.typeOperand(t, u.at), name, u)
		}
		if !t.IsOptional() {
			return g.member(g.typeOperand(t, u.at), name, u)
		}
		wrapped := *g
		wrapped.chain = t.Elem()
		return wrapped.implicitMember(name, u)
	})
}
