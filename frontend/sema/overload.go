package sema

import (
	"fmt"
	"slices"
	"strings"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/solver"
	"swc/frontend/syntax"
	"swc/internal/source"
	"swc/ir/types"
)

// choose describes a use of one of the declarations, which are members of base unless that is nil.
func (g *gen) choose(found []*decl.Decl, base *operand, name string, u *usage) operand {
	suited := decl.Filter(found, u.suits)
	if plausible := decl.Filter(suited, func(d *decl.Decl) bool { return len(suited) == 1 || g.mayAccept(d, u) }); len(plausible) > 0 {
		suited = plausible
	}
	switch u.overloaded = len(suited) > 1; {
	case len(suited) == 0:
		return g.unsuited(found, name, u)
	case len(suited) == 1 && !g.mayOpenLater(suited[0], u) && !u.operator:
		if base != nil && base.isType { // after a leading dot, it may tell apart the overloads around it
			g.Pick(u.at, &rank{g.checker, suited[0], u})
		}
		return g.use(suited[0], base, u)
	case !u.operator && len(suited) > 1:
		suited = slices.Clone(suited)
		slices.SortStableFunc(suited, byPromise)
	}
	op, settle := g.pending(u.at)
	set := &solver.Overloads{Origin: g.origin(u.at, ""), Inputs: u.argTypes(), Output: op.typ, Operator: u.operator,
		Uncalled: !u.called && !u.operator && suited[0].Kind != decl.Var,
		NoneFits: func() string { return g.noneFits(suited[0], u, op.typ) }}
	if base != nil {
		set.Mentions = []*types.Type{base.typ}
	}
	apply := func(d *decl.Decl) {
		if settle(g.use(d, base, u)); base != nil && base.isType && !u.called {
			// In `Box.member`, an overload that leaves Box's arguments open does not fit.
			g.Await(&solver.Wait{Origin: set.Origin, Whole: set.Mentions, Passive: true, Run: func() {}})
		}
	}
	for _, d := range suited {
		set.Choices = append(set.Choices, solver.Choice{Apply: func() { apply(d) },
			Rank: &rank{g.checker, d, u}, Decisive: u.operator && d.IsRequirement() && d.InLibrary() || !u.operator && len(d.OwnParams()) > 0})
	}
	g.Choose(set)
	return op
}

// mayAccept rules out, at the cost of one comparison, an overload whose first parameter is a struct or enum that nothing
// else converts to, if the first argument is known to be of another type.
func (g *gen) mayAccept(d *decl.Decl, u *usage) bool {
	params := d.Interface().Params
	if len(u.args) == 0 || len(params) == 0 || params[0].Default != nil || params[0].Variadic || params[0].IsAutoclosure() {
		return true
	}
	wanted, given := params[0].Type, g.Head(u.args[0].typ.WithoutInout())
	return wanted.Kind != types.KindNominal || given.Kind != types.KindNominal || wanted.Nominal == given.Nominal ||
		wanted.IsClass() || wanted.IsOptional() || wanted.Is(types.KnownAnyHashable) || wanted.Primitive() == types.Pointer
}

// byPromise puts first the overloads that are likely to be best, so that the others can be skipped.
func byPromise(a, b *decl.Decl) int {
	promise := func(d *decl.Decl) int {
		switch {
		case d.HasAttribute("_disfavoredOverload"):
			return 4
		case len(d.OwnParams()) > 0:
			return 3
		case d.InProtocolExtension():
			return 2
		case d.Owner != nil && len(d.Generics().AllParams()) > 0:
			return 1
		}
		return 0
	}
	return promise(a) - promise(b)
}

func (g *gen) unsuited(found []*decl.Decl, name string, u *usage) operand {
	found = decl.Filter(found, func(d *decl.Decl) bool { return !d.IsType() })
	switch {
	case len(found) == 0:
		return g.fail(u.at, "cannot find '%s' in scope", name)
	case !u.called:
		return g.fail(u.at, "no %s has the argument labels that are written here", g.overloadName(found[0], u))
	case len(found) == 1:
		_, problem := matchArguments(found[0], u.args)
		return g.fail(u.nameRange(), "%s in call to '%s'", problem(), found[0].FullName())
	}
	return g.fail(u.nameRange(), "no %s takes the argument labels '%s'", g.overloadName(found[0], u), labelsOf(u.args))
}

// overloadName words what d and its overloads are.
func (g *gen) overloadName(d *decl.Decl, u *usage) string {
	if (d.Kind == decl.Init || d.Kind == decl.Subscript) && u.owner != nil && g.Head(u.owner).Kind == types.KindNominal {
		return fmt.Sprintf("%s of '%s'", d.Noun(), g.Head(u.owner).Nominal.Name)
	} else if d.Kind == decl.Init || d.Kind == decl.Subscript {
		return fmt.Sprintf("%s of '%s'", d.Noun(), d.Owner.Type.Name)
	}
	return fmt.Sprintf("%s '%s'", d.Noun(), d.Name)
}

func (g *gen) noneFits(d *decl.Decl, u *usage, result *types.Type) string {
	var given []string
	for _, arg := range u.args {
		given = append(given, fmt.Sprintf("'%v'", g.Describe(arg.typ)))
	}
	message := fmt.Sprintf("no %s fits here", g.overloadName(d, u))
	if u.operator && u.called {
		message = fmt.Sprintf("operator '%s' cannot be applied to %s", d.Name, strings.Join(given, " and "))
	} else if len(given) > 0 {
		message = fmt.Sprintf("no %s takes arguments of type %s", g.overloadName(d, u), strings.Join(given, ", "))
	}
	if wanted := g.Describe(result); !wanted.HasVariable() {
		message += fmt.Sprintf(" to give '%v'", wanted)
	}
	return message
}

type operatorKey struct {
	name   string
	fixity syntax.Modifiers
}

func fixityOf(d *decl.Decl) syntax.Modifiers {
	if len(d.WrittenParams()) == 2 {
		return syntax.ModInfix
	}
	return d.Head.Modifiers & (syntax.ModPrefix | syntax.ModPostfix)
}

// operatorsNamed lists the functions that an operator can mean here.
func (g *gen) operatorsNamed(name string, fixity syntax.Modifiers) []*decl.Decl {
	all := g.table.Operators(name)
	key := operatorKey{name, fixity}
	cached := g.overloads[key]
	if cached.from != len(all) { // a local type may have added one
		cached = operatorSet{len(all), slices.Clone(decl.Filter(all, func(d *decl.Decl) bool {
			return fixityOf(d).Has(fixity) && determinesOwner(d) && !isReachedThroughRequirement(d, all)
		}))}
		slices.SortStableFunc(cached.decls, byPromise)
		g.overloads[key] = cached
	}
	local, _ := g.scope.Lookup(name, func(d *decl.Decl) bool { return d.IsLocal() && fixityOf(d).Has(fixity) })
	return append(slices.Clip(local), g.scope.Visible(cached.decls)...)
}

type operatorSet struct {
	from  int // the number of declarations that it was chosen from
	decls []*decl.Decl
}

// determinesOwner reports whether the operands or result of an operator tell which type it is a member of.
func determinesOwner(d *decl.Decl) bool {
	if d.Owner == nil || d.InLibrary() || d.Owner.IsProtocol() {
		return true
	}
	signature := types.Function(d.Interface().ParamTypes(), d.Type(), nil)
	return !slices.ContainsFunc(d.Owner.Type.Nominal.Params, func(p *types.Param) bool {
		return d.Generics().Reduce(p.Type()) == p.Type() && !signature.Contains(func(t *types.Type) bool { return t.Param == p })
	})
}

// isReachedThroughRequirement reports whether d only implements or restates a protocol's operator. Leaving those out
// gives most uses of an operator one overload that fits, however many types implement it.
func isReachedThroughRequirement(d *decl.Decl, all []*decl.Decl) bool {
	if d.Owner == nil || !d.InLibrary() && !d.Owner.IsProtocol() {
		return false
	}
	return slices.ContainsFunc(all, func(r *decl.Decl) bool {
		if !r.IsRequirement() || r == d || d.IsRequirement() && r.Owner == d.Owner || fixityOf(r) != fixityOf(d) || !d.Scope.CanSee(r) {
			return false
		}
		self, p := d.Owner.SelfType(), r.Owner.Type.Protocol
		return d.Generics().Conforms(self, p) && d.HasSignatureOf(r) && d.HasRequirementsOf(r)
	})
}

// changesAndReturns reports whether an operator that gives a value takes its first operand inout. It then has rivals
// that differ in nothing else, and mutability must decide.
func changesAndReturns(d *decl.Decl) bool {
	return !d.InLibrary() && d.WrittenParams()[0].Specifier == syntax.SpecInout && d.Type() != types.Void
}

func (g *gen) operator(at source.Range, op *syntax.NameExpr, fixity syntax.Modifiers, operands ...syntax.Expr) operand {
	u := &usage{at: at, name: op.Range(), called: true, operator: true}
	found := g.operatorsNamed(op.Name, fixity)
	assigns := len(found) > 0 && !slices.ContainsFunc(found, func(d *decl.Decl) bool { return d.WrittenParams()[0].Specifier != syntax.SpecInout })
	if !assigns && slices.ContainsFunc(found, changesAndReturns) && !g.isVariable(operands[0]) {
		found = decl.Filter(found, func(d *decl.Decl) bool { return !changesAndReturns(d) })
	}
	for i, e := range operands {
		why := reading
		if assigns && i == 0 {
			why = writing
		}
		u.args = append(u.args, argument{operand: g.access(e, why)})
	}
	if len(found) == 0 {
		return g.fail(op.Range(), "no function implements the operator '%s' in this position", op.Name)
	}
	return g.choose(found, nil, op.Name, u)
}
