// Package globals gives global variables their values at compile time, or makes them local to Main.
// Ownership must be erased.
package globals

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/passes/internal/edit"
)

// usage is how the module uses one global.
type usage struct {
	users    []*ir.Function
	stores   []*ir.Inst // of all of it
	modified bool       // in some other way
	exposed  bool       // its address may become a pointer, which stays valid for ever
	checked  bool       // for exclusivity
	first    *ir.Inst   // the store that its Value has made needless
}

// Run optimizes the globals, and calls simplify on each function that it changes.
func Run(m *ir.Module, simplify func(*ir.Function)) {
	// An initializer may become constant once the globals that it reads have.
	for changed := true; changed; {
		usages := survey(m)
		folded := map[*ir.Global]*usage{}
		for _, g := range m.Globals {
			if u := usages[g]; u != nil && g.Value == nil && fold(m, g, u) {
				folded[g] = u
			}
		}
		for f := range analysis.Defined(m) {
			if useValues(f, folded) {
				simplify(f)
			}
		}
		if changed = len(folded) > 0; !changed && localize(m, usages) {
			simplify(m.Main)
		}
	}
}

func globalBehind(addr *ir.Value) *ir.Global {
	if !addr.IsAddress() {
		return nil
	}
	if base := analysis.BaseOf(addr); base.DefinedBy(ir.OpGlobalAddr) {
		return base.Def.Global
	}
	return nil
}

func survey(m *ir.Module) map[*ir.Global]*usage {
	usages := map[*ir.Global]*usage{}
	for f := range analysis.Defined(m) {
		for in := range f.Insts {
			if g := in.Global; g != nil {
				if usages[g] == nil {
					usages[g] = &usage{}
				}
				if u := usages[g]; len(u.users) == 0 || u.users[len(u.users)-1] != f {
					u.users = append(u.users, f)
				}
			}
			for _, arg := range in.Args {
				if g := globalBehind(arg); g != nil {
					usages[g].note(in, arg)
				}
			}
		}
	}
	return usages
}

func (u *usage) note(in *ir.Inst, addr *ir.Value) {
	switch {
	case in.Op == ir.OpBeginAccess:
		u.checked = true
	case in.Op == ir.OpStore && addr.DefinedBy(ir.OpGlobalAddr):
		u.stores = append(u.stores, in)
	case in.Op != ir.OpLoad && in.Op != ir.OpFieldAddr:
		u.modified, u.exposed = true, u.exposed || in.Op == ir.OpAddrPointer
	}
}

// fold gives a global its Value, if its initializer returns a constant, or Main stores one and nothing else is stored.
func fold(m *ir.Module, g *ir.Global, u *usage) bool {
	switch {
	case g.Init != nil && len(g.Init.Blocks) == 1:
		insts := g.Init.Entry().Insts
		last := insts[len(insts)-1]
		if last.Op == ir.OpReturn &&
			!slices.ContainsFunc(insts, func(in *ir.Inst) bool { return in.Effects() != ir.Pure }) {
			g.Value = detach(last.Args[0])
		}
	case g.Init == nil && len(u.stores) == 1 && !u.modified && slices.Contains(u.users, m.Main):
		for in := range m.Main.Insts {
			if in == u.stores[0] {
				g.Value = detach(in.Args[0])
			}
		}
		if g.Value != nil {
			u.first, u.stores = u.stores[0], nil
		}
	}
	if g.Value != nil {
		g.Init = nil
	}
	return g.Value != nil
}

// detach copies a tree of constants out of its function, or returns nil if v is not one.
func detach(v *ir.Value) *ir.Value {
	if v.Def == nil || !slices.Contains([]ir.Op{ir.OpInt, ir.OpFloat, ir.OpText, ir.OpAggregate, ir.OpEnum}, v.Def.Op) {
		return nil
	}
	in := *v.Def
	in.Args, in.Results = make([]*ir.Value, len(in.Args)), []*ir.Value{{Type: v.Type, Def: &in}}
	for i, arg := range v.Def.Args {
		if in.Args[i] = detach(arg); in.Args[i] == nil {
			return nil
		}
	}
	return in.Result()
}

// useValues drops the initialization of the folded globals, and puts the value in place of each load that must see it.
func useValues(f *ir.Function, folded map[*ir.Global]*usage) (changed bool) {
	mentioned := false
	for in := range f.Insts {
		mentioned = mentioned || in.Global != nil && folded[in.Global] != nil
	}
	if !mentioned {
		return false
	}
	r := edit.NewRewriter(f)
	r.Sweep(func(in *ir.Inst) bool {
		switch in.Op {
		case ir.OpGlobalInit:
			return folded[in.Global] != nil
		case ir.OpStore:
			u := folded[globalBehind(in.Args[1])]
			return u != nil && u.first == in
		case ir.OpLoad:
			if u := folded[globalBehind(in.Args[0])]; u != nil && !u.modified && len(u.stores) == 0 {
				r.Replace(in.Result(), build(r, valueAt(in.Args[0])))
				return true
			}
		}
		return false
	})
	return true
}

func valueAt(addr *ir.Value) *ir.Value {
	if addr.DefinedBy(ir.OpFieldAddr) {
		return valueAt(addr.Def.Args[0]).Def.Args[addr.Def.Index]
	}
	return addr.Def.Global.Value
}

func build(r *edit.Rewriter, constant *ir.Value) *ir.Value {
	in := *constant.Def
	in.Args, in.Results = make([]*ir.Value, len(in.Args)), nil
	for i, arg := range constant.Def.Args {
		in.Args[i] = build(r, arg)
	}
	return r.Emit(&in, constant.Type).Result()
}

// localize turns the trivial variables of top-level code that only Main uses into stack slots. A managed one stays,
// as it must never be destroyed.
func localize(m *ir.Module, usages map[*ir.Global]*usage) bool {
	if m.Main == nil {
		return false
	}
	r := edit.NewRewriter(m.Main)
	slots := map[*ir.Global]*ir.Value{}
	r.At(m.Main.Entry(), 0, func() {
		for _, g := range m.Globals {
			if u := usages[g]; u != nil && g.Init == nil && g.Value == nil && g.Type.IsTrivial() && !u.checked && !u.exposed &&
				len(u.users) == 1 && u.users[0] == m.Main {
				slots[g] = r.Value(ir.OpAllocStack, g.Type)
				// A function can read it before its declaration has run.
				r.Store(r.Emit(&ir.Inst{Op: ir.OpBuiltin, Builtin: ir.BuiltinZeroed}, g.Type).Result(), slots[g])
			}
		}
	})
	if len(slots) == 0 {
		return false
	}
	r.Sweep(func(in *ir.Inst) bool {
		slot := slots[in.Global]
		if slot != nil && in.Op == ir.OpGlobalAddr {
			r.Replace(in.Result(), slot)
		}
		return slot != nil
	})
	return true
}
