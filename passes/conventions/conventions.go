// Package conventions makes a parameter owned if its function changes a copy of it. A caller that is done with the
// argument then hands it over, and the change happens in place. Ownership must be erased.
package conventions

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
)

// Run changes the functions that are only ever called directly.
func Run(m *ir.Module, lifetimes *analysis.Lifetimes) {
	effects, fixed := analysis.NewEffects(m), findFixed(m)
	changed := map[*ir.Value]bool{} // the parameters that a change starts from
	for _, f := range analysis.BottomUp(m) {
		if !slices.ContainsFunc(f.Entry().Params, (*ir.Value).IsManaged) {
			continue
		}
		origins := findOrigins(f, effects, changed)
		for i, p := range f.Entry().Params {
			// The caller keeps a value whose death can be seen until after the call, so it could hand over only a copy.
			if origins[p.ID] && p.IsManaged() && !lifetimes.Observable(p.Type) && (!fixed[f] || p.Ownership == ir.Owned) {
				f.Params = slices.Clone(f.Params)
				f.Params[i].Convention, p.Ownership, changed[p] = ir.PassOwned, ir.Owned, true
			}
		}
	}
}

// findFixed finds the functions that something calls by their declared conventions.
func findFixed(m *ir.Module) map[*ir.Function]bool {
	fixed := map[*ir.Function]bool{}
	for _, deinit := range m.Tables.Deinits {
		fixed[deinit.Func] = true
	}
	for _, slot := range m.Tables.Slots {
		for _, entry := range slot.Entries {
			fixed[entry.Func] = true
		}
	}
	for f := range analysis.Defined(m) {
		for in := range f.Insts {
			if in.Op == ir.OpClosure {
				fixed[in.Callee.Func] = true
			}
		}
	}
	return fixed
}

// findOrigins marks, by ID, the values of which a part ends up in a variable that is tested for uniqueness.
func findOrigins(f *ir.Function, effects *analysis.Effects, changed map[*ir.Value]bool) []bool {
	var work []*ir.Value
	inputs := map[*ir.Value][]*ir.Value{} // of each slot and block parameter
	for in := range f.Insts {
		for i, arg := range in.Args {
			switch {
			case arg.IsAddress():
				if effects.ChecksUniqueness(in) {
					work = append(work, analysis.BaseOf(arg))
				}
			case !arg.IsManaged():
			case in.Op == ir.OpStore:
				if base := analysis.BaseOf(in.Args[1]); base.DefinedBy(ir.OpAllocStack) {
					inputs[base] = append(inputs[base], arg)
				}
			case in.Op == ir.OpJump:
				inputs[in.Succs[0].Params[i]] = append(inputs[in.Succs[0].Params[i]], arg)
			case analysis.IsDirectCall(in) && !analysis.IsExternalCall(in) && changed[in.Callee.Func.Entry().Params[i]]:
				work = append(work, arg)
			}
		}
	}
	origins := make([]bool, f.NumValues())
	for len(work) > 0 {
		v := work[len(work)-1]
		if work = work[:len(work)-1]; origins[v.ID] || !v.IsManaged() && !v.IsAddress() {
			continue
		}
		origins[v.ID], work = true, append(work, inputs[v]...)
		if v.Def == nil {
			continue
		}
		switch v.Def.Op {
		case ir.OpField, ir.OpPayload, ir.OpAggregate, ir.OpEnum:
			work = append(work, v.Def.Args...)
		case ir.OpTake, ir.OpLoad:
			work = append(work, analysis.BaseOf(v.Def.Args[0]))
		}
	}
	return origins
}
