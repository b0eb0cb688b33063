package sema

import (
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/solver"
	"swc/frontend/syntax"
	"swc/ir/types"
)

// dynamicMember describes a member that the type lacks but `@dynamicMemberLookup` provides. It reports false if the
// type has no subscript for it.
func (g *gen) dynamicMember(base operand, t *types.Type, name string, u *usage) (operand, bool) {
	const label = "dynamicMember"
	subscripts := decl.Filter(g.membersOf(t, decl.SubscriptName), func(d *decl.Decl) bool { return d.HasLabels([]string{label}) })
	byPath := decl.Filter(subscripts, func(d *decl.Decl) bool {
		return d.Interface().Params[0].Type.Ancestor(g.table.Library("AnyKeyPath").Nominal) != nil
	})
	at := u.nameRange()
	through := func(candidates []*decl.Decl, key operand) operand {
		return g.choose(candidates, &base, decl.SubscriptName,
			&usage{at: u.at, why: u.why, called: true, step: u.step, args: []argument{{operand: key, label: label}}})
	}
	followPath := func() operand { return through(byPath, g.keyPath(at, g.NewVariable(), []*step{{at: at, name: name}})) }
	passName := func() operand {
		byName := decl.Filter(subscripts, func(d *decl.Decl) bool { return !slices.Contains(byPath, d) })
		return through(byName, g.literal(&syntax.StringLiteral{Span: syntax.Span(at), Value: name}))
	}
	switch {
	case len(subscripts) == 0 || name == decl.InitName || name == decl.SubscriptName && (len(byPath) == 0 || isLabelled(u, label)):
		return operand{}, false
	case name == decl.SubscriptName:
		return through(byPath, g.keyPath(at, g.NewVariable(), []*step{{at: at, kind: syntax.KeyPathSubscript, name: name, args: u.args}})), true
	case len(byPath) == 0:
		return g.callIfAsked(passName(), u), true
	case len(byPath) == len(subscripts):
		return g.callIfAsked(followPath(), u), true
	}
	op, settle := g.pending(u.at)
	g.Choose(&solver.Overloads{Origin: g.origin(u.at, ""), Output: op.typ, Mentions: []*types.Type{base.typ}, Choices: []solver.Choice{
		{Apply: func() { settle(followPath()) }},
		{Apply: func() {
			g.Penalize(solver.Disfavored, u.at)
			settle(passName())
		}},
	}})
	return g.callIfAsked(op, u), true
}

func isLabelled(u *usage, label string) bool { return len(u.args) == 1 && u.args[0].label == label }

// dynamicCall describes a call of a `@dynamicCallable` value.
func (g *gen) dynamicCall(callee operand, methods []*decl.Decl, u *usage) operand {
	values := func(t *types.Type) (all []operand) {
		for _, arg := range u.args {
			all = append(all, g.converted(arg.operand, t, 0, ""))
		}
		return all
	}
	gathered := argument{label: "withArguments"}
	if !slices.ContainsFunc(u.args, func(arg argument) bool { return arg.label != "" }) &&
		slices.ContainsFunc(methods, func(d *decl.Decl) bool { return d.HasLabels([]string{gathered.label}) }) {
		gathered.operand = g.arrayLiteral(u.at, values)
	} else {
		var labels []syntax.Expr
		for _, arg := range u.args {
			labels = append(labels, &syntax.StringLiteral{Span: syntax.Span(arg.at), Value: arg.label})
		}
		gathered.label, gathered.operand = "withKeywordArguments", g.dictionaryLiteral(u.at, g.elements(labels, "key"), values)
	}
	return g.choose(methods, &callee, "dynamicallyCall", &usage{at: u.at, called: true, args: []argument{gathered}})
}
