package decl

import (
	"slices"

	"swc/frontend/syntax"
	"swc/ir/types"
)

// Redeclares reports whether d cannot be told apart from another declaration of the same name and scope.
func (d *Decl) Redeclares(other *Decl) bool {
	callable := func(d *Decl) bool {
		return d.Kind == Func || d.Kind == Init || d.Kind == Subscript || d.Kind == Case && !d.IsPlainCase()
	}
	switch {
	case d.Kind == Case && other.Kind == Case:
		return d.IsPlainCase() || other.IsPlainCase() || d.HasLabels(other.Labels())
	case d.Owner != other.Owner && !d.is(Nominal) && (d.IsRequirement() || other.IsRequirement() || !d.Owner.hasConditionsOf(other.Owner) || !other.Owner.hasConditionsOf(d.Owner)):
		return false
	case d.IsInstanceMember() != other.IsInstanceMember() || d.Scope.File != other.Scope.File && min(d.Access(), other.Access()) < syntax.AccessInternal:
		return false
	case !callable(d) && !callable(other):
		return len(d.Generics().AllRequirements()) == len(other.Generics().AllRequirements()) || d.IsType()
	case !callable(d) || !callable(other):
		return len(d.WrittenParams())+len(other.WrittenParams()) == 0 && !d.IsPlainCase() && !other.IsPlainCase()
	}
	const fixity = syntax.ModPrefix | syntax.ModPostfix
	sameSugar := func(a, b Param) bool { return a.IsAutoclosure() == b.IsAutoclosure() }
	return d.HasSignatureOf(other) && slices.EqualFunc(d.Interface().Params, other.Interface().Params, sameSugar) &&
		d.HasRequirementsOf(other) && other.HasRequirementsOf(d) && d.Head.Modifiers&fixity == other.Head.Modifiers&fixity
}

func (c *Container) hasConditionsOf(other *Container) bool {
	return c.Scope.Generics().SatisfiesAll(other.Scope.Generics().AllRequirements(), types.Substitution{})
}

// MembersIn lists what a module declares in the body and the extensions of a type or protocol.
func (d *Decl) MembersIn(m *Module) (all []*Decl) {
	for _, c := range d.Containers {
		if c.Scope.Module == m {
			all = append(all, c.Members...)
		}
	}
	return all
}

// CheckRedeclarations reports clashes among the declarations of one scope.
func CheckRedeclarations(all []*Decl) {
	type key struct {
		name  string
		first *types.Nominal // of the first parameter, so that many overloads are not compared pair by pair
	}
	alike, cases := map[key][]*Decl{}, map[string][]*Decl{}
	for _, d := range all {
		k := key{name: d.Name}
		if len(d.WrittenParams()) > 0 {
			k.first = d.Interface().Params[0].Type.Nominal
		}
		rivals := alike[k]
		if alike[k] = append(alike[k], d); d.Kind == Case {
			rivals, cases[d.Name] = slices.Concat(rivals, cases[d.Name]), append(cases[d.Name], d)
		}
		if i := slices.IndexFunc(rivals, d.Redeclares); i >= 0 {
			d.errorf("invalid redeclaration of '%s'", d.FullName()).Notef(rivals[i].Range, "it is first declared here")
		}
	}
}
