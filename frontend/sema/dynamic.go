package sema

import (
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/solver"
	"swc/frontend/syntax"
	"swc/ir/types"
)

const dynamicLabel = "dynamicMember"

// dynamicMember describes a member that the type lacks but `@dynamicMemberLookup` provides. It reports false if the
// type has no subscript for it.
func (g *gen) dynamicMember(base operand, t *types.Type, name string, u *usage) (operand, bool) {
	subscripts, byPath := g.dynamicSubscripts(t)
	at := u.nameRange()
	through := func(candidates []*decl.Decl, key operand) operand {
		return g.choose(candidates, &base, decl.SubscriptName,
			&usage{at: u.at, why: u.why, called: true, step: u.step, args: []argument{{operand: key, label: dynamicLabel}}})
	}
	followPath := func() operand { return through(byPath, g.keyPath(at, g.NewVariable(), []*step{{at: at, name: name}})) }
	passName := func() operand {
		byName := decl.Filter(subscripts, func(d *decl.Decl) bool { return !slices.Contains(byPath, d) })
		return through(byName, g.literal(&syntax.StringLiteral{Span: syntax.Span(at), Value: name}))
	}
	switch {
	case len(subscripts) == 0 || name == decl.InitName || name == decl.SubscriptName && (len(byPath) == 0 || isLabelled(u, dynamicLabel)):
		return operand{}, false
	case name == decl.SubscriptName:
		return through(byPath, g.keyPath(at, g.NewVariable(), []*step{{at: at, kind: syntax.KeyPathSubscript, name: name, args: u.args}})), true
	case len(byPath) == 0:
		return g.callIfAsked(passName(), u), true
	case len(byPath) == len(subscripts):
		return g.callIfAsked(followPath(), u), true
	}
	return g.callIfAsked(g.eitherOf(base, u, followPath, passName), u), true
}

// dynamicSubscripts lists the subscripts of `@dynamicMemberLookup` that a type has, and those of them that take a key path.
func (g *gen) dynamicSubscripts(t *types.Type) (all, byPath []*decl.Decl) {
	all = decl.Filter(g.membersOf(t, decl.SubscriptName), func(d *decl.Decl) bool { return d.HasLabels([]string{dynamicLabel}) })
	isMarked := func(d *decl.Decl) bool { return d.HasAttribute("dynamicMemberLookup") }
	if instance, _ := instanceType(t); len(all) == 0 || !slices.ContainsFunc(g.scope.Ancestry(g.body.reduce(withoutDynamicSelf(instance))), isMarked) {
		return nil, nil
	}
	return all, decl.Filter(all, func(d *decl.Decl) bool {
		return d.Interface().Params[0].Type.Ancestor(g.table.Library("AnyKeyPath").Nominal) != nil
	})
}

// forwardsSubscripts reports whether a subscript that none of the type's own fits may be one of the type that it wraps.
func (g *gen) forwardsSubscripts(t *types.Type, u *usage) bool {
	_, byPath := g.dynamicSubscripts(t)
	return len(byPath) > 0 && !isLabelled(u, dynamicLabel) && !isLabelled(u, "keyPath")
}

// eitherOf describes a member in the first way if that fits, and else in the second.
func (g *gen) eitherOf(base operand, u *usage, first, second func() operand) operand {
	op, settle := g.pending(u.at)
	g.Choose(&solver.Overloads{Origin: g.origin(u.at, ""), Output: op.typ, Mentions: append(u.argTypes(), base.typ), Choices: []solver.Choice{
		{Apply: func() { settle(first()) }},
		{Apply: func() {
			g.Penalize(solver.Disfavored, u.at)
			settle(second())
		}},
	}})
	return op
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
