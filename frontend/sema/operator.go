package sema

import (
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/solver"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/internal/suggest"
	"swc/ir/types"
)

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

// yieldToConcrete counts against a generic operator that its operands are of a type such as Int. That has an operator of
// its own, which is the better one although only a requirement stands for it among the rivals.
func (g *gen) yieldToConcrete(rivals []*decl.Decl, u *usage) {
	operands := types.MapAll(u.argTypes(), (*types.Type).WithoutInout)
	g.Await(&solver.Wait{Origin: g.origin(u.at, ""), Heads: operands, Passive: true, Run: func() {
		t := g.Head(operands[0])
		if t.Kind != types.KindNominal || len(t.Args) > 0 || t != g.Head(operands[len(operands)-1]) || !g.table.OfNominal(t.Nominal).InLibrary() {
			return
		}
		if slices.ContainsFunc(rivals, func(r *decl.Decl) bool {
			return r.IsRequirement() && r.InLibrary() && noGenerics.Conforms(t, r.Owner.Type.Protocol)
		}) {
			g.Penalize(solver.GenericOperator, u.nameRange())
		}
	}})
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
		return g.fail(op.Range(), "no function implements the operator '%s' in this position%s", op.Name, suggest.Instead(op.Name))
	}
	call := g.choose(found, nil, op.Name, u)
	if _, withNil := operands[len(operands)-1].(*syntax.NilLiteral); len(operands) == 2 && (op.Name == "??" || withNil && !assigns) {
		return thenAlso(call, func(b *body, built typed.Expr) {
			b.warnOfNeedlessNilTest(op.Name, u, built, b.reduce(g.Resolve(u.args[0].typ)))
		})
	}
	return call
}
