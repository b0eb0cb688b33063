package sema

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"swc/frontend/sema/decl"
	"swc/ir/types"
)

func (g *gen) unsuited(found []*decl.Decl, name string, u *usage) operand {
	found = decl.Filter(found, func(d *decl.Decl) bool { return !d.IsType() })
	switch {
	case len(found) == 0:
		return g.fail(u.at, "cannot find '%s' in scope", name)
	case !u.called:
		return g.fail(u.at, "no %s has the argument labels that are written here", g.overloadName(found[0], u))
	case len(found) == 1:
		_, problem := matchArguments(found[0], u.args)
		advice := ""
		if len(u.args) == len(found[0].WrittenParams()) {
			advice = labelAdvice(found[0], u.args)
		}
		return g.fail(u.nameRange(), "%s in call to '%s'%s", problem(), found[0].FullName(), advice)
	}
	return g.fail(u.nameRange(), "no %s takes the argument labels '%s'%s", g.overloadName(found[0], u), labelsOf(u.args), otherLabels(found, u))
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

// otherLabels lists the overloads that take as many arguments, if they are few.
func otherLabels(found []*decl.Decl, u *usage) string {
	var names []string
	for _, d := range found {
		if len(d.WrittenParams()) == len(u.args) && !slices.ContainsFunc(d.Labels(), func(label string) bool { return strings.HasPrefix(label, "_") }) {
			names = append(names, "'"+d.FullName()+"'")
		}
	}
	if names = slices.Compact(slices.Sorted(slices.Values(names))); len(names) == 0 || len(names) > 3 {
		return ""
	}
	return "; did you mean " + strings.Join(names, " or ") + "?"
}

// misfit is a use of overloads that none of them suits, with its types as they were in the attempt that failed.
type misfit struct {
	*gen
	suited []*decl.Decl
	base   *operand
	use    *usage
	given  []*types.Type
	wanted *types.Type
}

// noneFits notes the types in the attempt that has failed, and words that only if it is reported.
func (g *gen) noneFits(suited []*decl.Decl, base *operand, u *usage, result *types.Type) func() string {
	m := &misfit{gen: g, suited: suited, use: u, given: g.Guess(u.argTypes()...), wanted: g.Describe(result)}
	if !u.called {
		m.wanted = g.Guess(result)[0]
	}
	if base != nil {
		m.base = &operand{typ: g.Describe(base.typ), at: base.at, isType: base.isType}
	}
	if wanted := g.closureResults[u.at]; wanted != nil && m.wanted.HasVariable() {
		m.wanted = g.Guess(wanted)[0]
	}
	name := g.overloadName(suited[0], u)
	return sync.OnceValue(func() string { return m.words(name) })
}

func (m *misfit) words(name string) string {
	u, d := m.use, m.suited[0]
	for i, arg := range u.args {
		// A failed attempt may have bent an argument to an overload of its own.
		if arg.source != nil && len(m.params) == 0 && m.literalKind(arg.source) == nil && m.given[i].Kind != types.KindInout {
			m.given[i] = cmp.Or(m.alone(arg.source), m.given[i])
		}
	}
	if u.operator && !u.called && m.wanted.Kind == types.KindFunction {
		return fmt.Sprintf("operator '%s' cannot be applied to %s", d.Name, quotedTypes(m.wanted.Params(), " and "))
	}
	if own := m.resultFor(m.given); own != nil && own != m.wanted && !m.wanted.HasVariable() {
		return m.wrongType(own, m.wanted)
	} else if own != nil {
		return fmt.Sprintf("this is '%v', which does not suit the code around it", own)
	}
	if u.operator && u.called {
		return fmt.Sprintf("operator '%s' cannot be applied to %s%s", d.Name, quotedTypes(m.given, " and "), m.operandAdvice(d.Name, m.given))
	}
	switch {
	case len(m.given) > 0:
		return fmt.Sprintf("no %s takes arguments of type %s%s", name, quotedTypes(m.given, ", "), m.advice())
	case m.wanted.HasVariable():
		return fmt.Sprintf("no %s fits here", name)
	}
	return fmt.Sprintf("no %s fits here to give '%v'", name, m.wanted)
}

// advice finds a change to one argument that would make the call fit.
func (m *misfit) advice() string {
	for i, t := range m.given {
		fitsAs := func(other *types.Type) bool {
			return m.resultFor(slices.Replace(slices.Clone(m.given), i, i+1, other)) != nil
		}
		if t.IsOptional() && fitsAs(t.Elem()) {
			return unwrapAdvice
		} else if m.isText(t) && fitsAs(m.text) {
			return "; convert it with 'String(...)'"
		}
	}
	return ""
}

// resultFor is what the call would give, out of its context, for arguments of these types. It is nil if nothing fits them.
func (m *misfit) resultFor(given []*types.Type) *types.Type {
	if !m.use.called || slices.ContainsFunc(given, (*types.Type).HasVariable) || m.base != nil && m.base.typ.HasVariable() || m.body.trial != nil {
		return nil
	}
	step, u := m.apart(), *m.use
	u.args = slices.Clone(u.args)
	for i, arg := range u.args {
		if u.args[i].operand = (operand{typ: given[i], at: arg.at}); arg.source != nil && m.literalKind(arg.source) != nil && given[i] == m.given[i] {
			u.args[i].operand = step.expr(arg.source)
		}
	}
	result := step.choose(m.suited, m.base, m.suited[0].Name, &u)
	if step.Solve(u.at) != nil || step.broken || step.Resolve(result.typ).HasVariable() {
		return nil
	}
	return step.Resolve(result.typ)
}

func quotedTypes(all []*types.Type, separator string) string {
	var spelled []string
	for _, t := range all {
		spelled = append(spelled, fmt.Sprintf("'%v'", t))
	}
	return strings.Join(spelled, separator)
}
