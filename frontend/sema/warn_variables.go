package sema

import (
	"strings"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
)

// variableUses records what code does with each variable, by the position of its name: a closure may be checked more than
// once, with new variables each time.
type variableUses struct {
	named, read, changed map[source.Pos]bool
}

func (u *variableUses) noteNamed(found []*decl.Decl, isRead bool) {
	for _, d := range found {
		at := d.Range.Start
		u.named[at], u.read[at] = true, u.read[at] || isRead
	}
}

// shareChanges counts all the variables of a pattern or declaration as changed if one is, since they share one 'var'.
func (u *variableUses) shareChanges(pattern syntax.Node) {
	var names []source.Pos
	changed := false
	syntax.Inspect(pattern, func(n syntax.Node) bool {
		if p, ok := n.(*syntax.BindingPattern); ok {
			names, changed = append(names, p.Start), changed || u.changed[p.Start]
		}
		_, isValue := n.(syntax.Expr)
		return !isValue
	})
	for _, name := range names {
		u.changed[name] = changed
	}
}

// warnOfUnusedVariables runs once the whole program has checked without error, since an error may hide a use.
func (c *checker) warnOfUnusedVariables(files []*syntax.File) {
	if c.diags.HasErrors() {
		return
	}
	locals := map[source.Pos]*typed.Var{}
	for v, known := range c.variables {
		// The hidden parameters of an accessor have the range of its property's name.
		spelled := v.Range.End > v.Range.Start && c.files.File(v.Range.Start).Slice(v.Range) == v.Name
		if spelled && !v.Global && known.body != nil && (known.decl == nil || !c.hasAccessors(known.decl)) {
			locals[v.Range.Start] = v
		}
	}
	for _, f := range files {
		if f.Source.Library {
			continue
		}
		syntax.Inspect(f, func(n syntax.Node) bool {
			if list, ok := n.(*syntax.VarDecl); ok && len(list.Bindings) > 1 {
				c.uses.shareChanges(list)
			} else if tuple, ok := n.(*syntax.TuplePattern); ok {
				c.uses.shareChanges(tuple)
			}
			p, ok := n.(*syntax.BindingPattern)
			if !ok || locals[p.Start] == nil || p.Name == "self" || f.Inactive[p.Name] || strings.HasPrefix(p.Name, "_") {
				return true
			}
			switch v := locals[p.Start]; {
			case !c.uses.named[p.Start]:
				c.diags.Warnf(p.Range(), "'%s' is never used; replace it with '_' or remove it", p.Name)
			case v.Mutable && !c.uses.read[p.Start]:
				c.diags.Warnf(p.Range(), "variable '%s' is set but never read", p.Name)
			case v.Mutable && !c.uses.changed[p.Start] && v.Reference != typed.Weak:
				c.diags.Warnf(p.Range(), "variable '%s' is never changed; it could be a 'let'", p.Name)
			}
			return true
		})
	}
}
