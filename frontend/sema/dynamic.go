package sema

import (
	"slices"

	"swc/frontend/sema/decl"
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
	lookup, at := &usage{at: u.at, why: u.why, called: true, step: u.step}, u.nameRange()
	switch {
	case len(subscripts) == 0 || name == decl.InitName || name == decl.SubscriptName && (len(byPath) == 0 || isLabelled(u, label)):
		return operand{}, false
	case name == decl.SubscriptName:
		path := g.keyPath(at, g.NewVariable(), []*step{{at: at, kind: syntax.KeyPathSubscript, name: name, args: u.args}})
		lookup.args = []argument{{operand: path, label: label}}
		return g.choose(byPath, &base, name, lookup), true
	case len(byPath) > 0:
		subscripts, lookup.args = byPath, []argument{{operand: g.keyPath(at, g.NewVariable(), []*step{{at: at, name: name}}), label: label}}
	default:
		lookup.args = []argument{{operand: g.literal(&syntax.StringLiteral{Span: syntax.Span(at), Value: name}), label: label}}
	}
	return g.callIfAsked(g.choose(subscripts, &base, decl.SubscriptName, lookup), u), true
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
