package sema

import (
	"fmt"
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/ir/types"
)

// A name means what the nearest scope declares, even if only something further out suits the use. The lookup finds what
// suits all the same: that explains the mistake, and the library's own code may rely on it.

// mayBeMeant reports whether an unqualified name, used so, could mean d.
func (g *gen) mayBeMeant(d, self *decl.Decl, u *usage) bool {
	if d.Owner != nil && d.IsInstanceMember() != (self != nil && g.Head(self.Type()).Kind != types.KindMetatype) {
		return false
	}
	if c := g.scope.Within; d.Owner != nil && !u.called && u.labels == nil && isExtreme(d.Name) &&
		g.leavesExtremesGlobal(c, g.table.Members(c.SelfType(), d.Name, g.scope.Generics())) {
		return false
	}
	return u.suits(d) && (!u.called || d.Kind != decl.Var || !d.HasType() && d.Owner == nil || g.mayBeCalled(d.Type()))
}

// mayBeCalled reports whether a call could be meant for a variable of type t, and not for a function that it hides.
func (g *gen) mayBeCalled(t *types.Type) bool {
	for t = g.Head(t); t.IsOptional(); t = g.Head(t.Elem()) {
	}
	return t.Kind != types.KindNominal && t.Kind != types.KindTuple || t.Kind == types.KindNominal && len(g.membersOf(t, "callAsFunction"))+len(g.membersOf(t, "dynamicallyCall")) > 0
}

// hider finds what keeps a name from meaning the declaration that suits it, or returns nil.
func (g *gen) hider(e *syntax.NameExpr, meant *decl.Decl) *decl.Decl {
	nearest, through := g.scope.Lookup(e.Name, func(d *decl.Decl) bool {
		if d.Kind == decl.Var && d.Owner == nil {
			return !meant.IsLocal() && (d.Binding == nil || d.Binding.Syntax.End <= e.Start && !g.inScript(d.Binding))
		}
		return !d.IsType()
	})
	if len(nearest) == 0 || slices.Contains(nearest, meant) || through == nil && !nearest[0].IsLocal() {
		return nil
	}
	if isExtreme(e.Name) && through != nil && g.leavesExtremesGlobal(through, nearest) {
		return nil
	}
	return nearest[0]
}

func isExtreme(name string) bool { return name == "min" || name == "max" }

// leavesExtremesGlobal reports whether a type's members `min` or `max` hide nothing. Swift spares the types that
// became sequences late: String, and those that have the members only under conditions.
func (g *gen) leavesExtremesGlobal(c *decl.Container, members []*decl.Decl) bool {
	isUnconditional := func(m *decl.Decl) bool {
		if m.Kind != decl.Func || m.Owner.IsConditional() || !m.InProtocolExtension() {
			return m.Kind != decl.Func || !m.Owner.IsConditional()
		}
		conformance := c.Type.Declaring(m.Owner.Type.Protocol)
		return conformance == nil || !conformance.IsConditional()
	}
	return len(members) > 0 && !c.IsProtocol() && (c.SelfType() == g.text || !slices.ContainsFunc(members, isUnconditional))
}

func describeHiding(hider, hidden *decl.Decl) string {
	message := fmt.Sprintf("'%s' here means the local %s", hider.Name, hider.Noun())
	if hider.Owner != nil {
		message = fmt.Sprintf("'%s' here means the %s of '%s'", hider.Name, hider.Noun(), hider.Owner.Type.Name)
	}
	if hidden.Owner != nil || hidden.IsLocal() {
		return fmt.Sprintf("%s, which hides the %s further out; rename one of them", message, hidden.Noun())
	}
	return fmt.Sprintf("%s; write '%s.%s' for the global %s", message, hidden.Scope.Module.Name, hidden.Name, hidden.Noun())
}
