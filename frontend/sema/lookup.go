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

// usage is how an expression uses a name.
type usage struct {
	at          source.Range
	name        source.Range // where the name is, if known
	why         purpose
	called      bool // with args, also for a subscript
	args        []argument
	labels      []string // of a compound name
	genericArgs []syntax.TypeExpr
	opens       bool // its one argument is opened, whatever the callee requires of it
	operator    bool
	overloaded  bool        // several declarations suit it
	owner       *types.Type // of a member, the type that it is sought in
	// delegating is set for `self.init` and `super.init`.
	delegating bool
	unwraps    bool  // is set if that turns out to be an `init!`
	step       *step // of a key path, which needs to know the member
}

func (u *usage) argTypes() []*types.Type {
	all := make([]*types.Type, len(u.args))
	for i, arg := range u.args {
		all[i] = arg.typ
	}
	return all
}

// suits reports whether the labels allow d to be meant.
func (u *usage) suits(d *decl.Decl) bool {
	switch {
	case d.IsType():
		return false
	case u.labels != nil:
		return d.HasLabels(u.labels)
	case !u.called || d.Kind == decl.Var || d.IsPlainCase():
		return true
	}
	params := d.WrittenParams()
	if slices.EqualFunc(params, u.args, func(p *syntax.Param, arg argument) bool { return p.Label == arg.label && !p.Variadic }) {
		return true
	}
	_, problem := matchArguments(d, u.args)
	return problem == nil
}

func anything(*decl.Decl) bool { return true }

func selfIn(scope *decl.Scope) *decl.Decl {
	if found, _ := scope.Lookup("self", anything); len(found) > 0 && found[0].Scope.Within == scope.Within {
		return found[0]
	}
	return nil
}

func (g *gen) name(e *syntax.NameExpr, u *usage) operand {
	u.name, u.labels, u.genericArgs = e.Range(), e.Labels, e.GenericArgs
	if e.IsOperator {
		u.operator = true
		return g.choose(g.operatorsNamed(e.Name, syntax.ModInfix|syntax.ModPrefix|syntax.ModPostfix), nil, e.Name, u)
	}
	self := selfIn(g.scope)
	// A member hides a global of the same name only if it can be meant, as `max(a, b)` in a collection cannot.
	found, through := g.scope.Lookup(e.Name, func(d *decl.Decl) bool {
		if d.Owner != nil && d.IsInstanceMember() != (self != nil && g.Head(self.Type()).Kind != types.KindMetatype) {
			return false
		}
		return u.suits(d) && (!u.called || d.Kind != decl.Var || !d.HasType() && d.Owner == nil || g.mayBeCalled(d.Type()))
	})
	if len(found) == 0 {
		if isTypeOf(e.Name, u) {
			return g.dynamicType(u.args[0].operand, u.at)
		}
		found, through = g.scope.Lookup(e.Name, anything)
	}
	g.body.uses.noteNamed(found)
	switch {
	case len(found) == 0:
		return g.fail(e.Range(), "%v", deferred(func() string { return g.scope.Unknown("", e.Name) }))
	case through == nil:
		return g.choose(found, nil, e.Name, u)
	case self == nil || self.Scope.Within.Type != through.Type:
		return g.member(g.typeOperand(through.SelfType(), e.Range()), e.Name, u)
	}
	base := g.local(self, e.Range())
	explicit := base.build
	base.build = func(b *body) typed.Expr {
		b.checkImplicitSelf(self, e)
		return explicit(b)
	}
	return g.member(base, e.Name, u)
}

// mayBeCalled reports whether a call could be meant for a variable of type t, and not for a function that it hides.
func (g *gen) mayBeCalled(t *types.Type) bool {
	for t = g.Head(t); t.IsOptional(); t = g.Head(t.Elem()) {
	}
	return t.Kind != types.KindNominal && t.Kind != types.KindTuple || t.Kind == types.KindNominal && len(g.membersOf(t, "callAsFunction"))+len(g.membersOf(t, "dynamicallyCall")) > 0
}

// checkImplicitSelf refuses a member that would capture an object unseen.
func (b *body) checkImplicitSelf(self *decl.Decl, use *syntax.NameExpr) {
	declared := b.variables[self.Var]
	if declared == nil || self.Var != declared.body.fn.Self || !b.generics().IsObject(self.Var.Type) || b.fn.Library {
		return
	}
	if b.escapesFrom(declared.body) {
		b.errorf(use.Range(), "using '%s' in an escaping closure captures self; write 'self.%[1]s' or add '[self]'", use.Name)
	}
}

// escapesFrom reports whether an escaping closure lies between b and the body outer around it.
func (b *body) escapesFrom(outer *body) bool {
	for ; b != nil && b.fn != outer.fn; b = b.parent {
		if b.escapes {
			return true
		}
	}
	return false
}

// local describes a variable that is not a member, and has no accessors.
func (g *gen) local(d *decl.Decl, at source.Range) operand {
	op := operand{typ: g.valid(g.Open(d.Type(), g.origin(at, ""))), at: at, use: &use{}}
	op.build = func(b *body) typed.Expr {
		v := b.varOf(d)
		b.checkUse(d, at)
		if d.IsLocal() && !v.Global && d.Scope.Within != g.scope.Within {
			b.errorf(at, "a type that is declared in a function cannot use the function's variable '%s'", v.Name)
		}
		if v.NoEscape && !op.use.noEscape {
			b.errorf(at, "parameter '%s' can only be called or passed on, unless it is marked '@escaping'", v.Name)
		}
		return b.coerce(&typed.VarRef{Node: node(b.reduce(v.Type), at.Start), Var: v}, g.final(b, op.typ, at))
	}
	return op
}

func (g *gen) super(at source.Range) operand {
	self := selfIn(g.scope)
	if self == nil || !g.scope.Within.IsClass() || g.scope.Within.Type.Superclass() == nil {
		return g.fail(at, "'super' is available only in the members of a class that has a superclass")
	}
	t, own := g.scope.Within.SelfType().Superclass(), self.Type()
	if own.Kind == types.KindMetatype {
		t, own = types.Metatype(t), own.Elem()
	}
	op := g.converted(g.local(self, at), t, 0, "")
	op.direct, op.self = true, own
	return op
}

func (g *gen) memberExpr(e *syntax.MemberExpr, u *usage) operand {
	u.name, u.labels, u.genericArgs = e.Name.Range(), e.Labels, e.GenericArgs
	name := e.Name.Name
	if name == "init" {
		name = decl.InitName
	}
	if e.Base == nil {
		return g.implicitMember(name, u)
	}
	if base, ok := e.Base.(*syntax.NameExpr); ok {
		if m := g.scope.ModuleNamed(base.Name); m != nil {
			if hidden, _ := g.scope.Lookup(base.Name, anything); len(hidden) == 0 && m.Name == "Swift" && isTypeOf(name, u) {
				return g.dynamicType(u.args[0].operand, u.at)
			} else if len(hidden) == 0 {
				return g.choose(g.scope.LookupInModule(m, name), nil, name, u)
			}
		}
	}
	base := g.link(e.Base, u.why)
	if name == "self" {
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
		if u.owner, _ = instanceType(t); len(found) == 0 && base.isType && u.owner.Kind == types.KindNominal {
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
	if len(found) == 0 && t.Kind == types.KindNominal {
		found = decl.Filter(g.table.Requirements(t, name), usable) // its witness is derived
	}
	return found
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
	switch {
	case len(hidden) > 0 && !g.scope.CanSee(hidden[0]) && !hidden[0].InLibrary():
		return g.fail(at, "'%s' is inaccessible here, because it is %v", hidden[0].BaseName(), hidden[0].Access())
	case len(hidden) > 0 && static && hidden[0].IsInstanceMember():
		return g.fail(at, "instance member '%s' cannot be used on the type '%v'", hidden[0].BaseName(), t)
	case len(hidden) > 0 && !static && !hidden[0].IsInstanceMember():
		return g.fail(at, "static member '%s' cannot be used on an instance of '%v'", hidden[0].BaseName(), t)
	case base.IsOptional() && g.Head(base.Elem()).Kind != types.KindVariable && len(g.membersOf(g.Head(base.Elem()), name)) > 0:
		return g.fail(at, "value of optional type '%v' must be unwrapped with '?' or '!' to use its member '%s'", base, name)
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
		if t.IsOptional() && name != decl.InitName && slices.ContainsFunc(g.membersOf(types.Metatype(t), name), u.suits) {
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

func isTypeOf(name string, u *usage) bool { return name == "type" && isLabelled(u, "of") }

// dynamicType describes `type(of:)`.
func (g *gen) dynamicType(value operand, at source.Range) operand {
	return g.when(value.typ, at, nil, func(t *types.Type) operand {
		result := types.Metatype(t)
		switch t.Kind {
		case types.KindExistential:
			result = types.ExistentialMetatype(t)
		case types.KindExistentialMetatype:
			result = types.ExistentialMetatype(types.Any)
		}
		return operand{typ: result, at: at, build: func(b *body) typed.Expr {
			return &typed.TypeOf{Node: node(g.final(b, result, at), at.Start), Value: g.value(b, value)}
		}}
	})
}
