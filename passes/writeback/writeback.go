// Package writeback drops the round trip of a part that is taken out of memory and put back as it was. That is what
// leaves one column of `particles[i].x += 1`, for which the library gathers the whole element and scatters it again:
//
//	%lease = builtin lease()
//	%p = builtin leased(%x, %lease, 0)
//	%q = builtin leased(%y, %lease, 1)
//	%a = take %p; %b = take %q            %a = take %x
//	%c = builtin add(%a, %one)            %c = builtin add(%a, %one)
//	store %c, %p; store %b, %q            store %c, %x
//
// No alias analysis is needed, since a lease promises that nothing else touches its parts. Ownership must be erased.
package writeback

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/passes/internal/edit"
)

type part struct {
	lease *ir.Value
	index uint64
}

// traffic is all that a function does with one part.
type traffic struct {
	reads, stores []*ir.Inst
	escapes       bool
}

// isRoundTrip asks about every store at once: were only some dropped, the other paths would own the value twice.
func (t *traffic) isRoundTrip() bool {
	changes := func(store *ir.Inst) bool { return store.Args[0].Def != t.reads[0] }
	return !t.escapes && len(t.reads) == 1 && len(t.stores) > 0 && !slices.ContainsFunc(t.stores, changes)
}

// Run also removes the leases, and calls simplify on each function that had one.
func Run(m *ir.Module, simplify func(*ir.Function)) {
	for f := range analysis.Defined(m) {
		if hasLeases(f) {
			rewrite(f, findRoundTrips(f))
			simplify(f)
		}
	}
}

func hasLeases(f *ir.Function) bool {
	for in := range f.Insts {
		if analysis.IsBuiltin(in, ir.BuiltinLeased) {
			return true
		}
	}
	return false
}

// partBehind gives the part that a leased pointer, or its address, leads to.
func partBehind(v *ir.Value) (part, bool) {
	if v.DefinedBy(ir.OpPointerAddr) {
		v = v.Def.Args[0]
	}
	if in := v.Def; analysis.IsBuiltin(in, ir.BuiltinLeased) && in.Args[2].DefinedBy(ir.OpInt) {
		return part{in.Args[1], in.Args[2].Def.Bits}, analysis.IsBuiltin(in.Args[1].Def, ir.BuiltinLease)
	}
	return part{}, false
}

// findRoundTrips returns the reads and stores that make them.
func findRoundTrips(f *ir.Function) map[*ir.Inst]bool {
	parts, untraced := map[part]*traffic{}, map[*ir.Value]bool{}
	for in := range f.Insts {
		for i, arg := range in.Args {
			if analysis.IsBuiltin(arg.Def, ir.BuiltinLease) {
				untraced[arg] = untraced[arg] || !analysis.IsBuiltin(in, ir.BuiltinLeased) || !in.Args[2].DefinedBy(ir.OpInt)
			}
			p, isLeased := partBehind(arg)
			if !isLeased || in.Op == ir.OpPointerAddr {
				continue
			}
			if parts[p] == nil {
				parts[p] = &traffic{}
			}
			switch t := parts[p]; {
			case in.Op == ir.OpLoad || in.Op == ir.OpTake:
				t.reads = append(t.reads, in)
			case in.Op == ir.OpStore && i == 1:
				t.stores = append(t.stores, in)
			default:
				t.escapes = true
			}
		}
	}
	trips := map[*ir.Inst]bool{}
	for p, t := range parts {
		if !untraced[p.lease] && t.isRoundTrip() {
			for _, in := range slices.Concat(t.reads, t.stores) {
				trips[in] = true
			}
		}
	}
	return trips
}

func rewrite(f *ir.Function, trips map[*ir.Inst]bool) {
	defer ir.Blame(f)
	r := edit.NewRewriter(f)
	r.Sweep(func(in *ir.Inst) (dropped bool) {
		switch {
		case analysis.IsBuiltin(in, ir.BuiltinLease):
			r.Replace(in.Result(), r.Int(in.Result().Type, 0))
		case analysis.IsBuiltin(in, ir.BuiltinLeased):
			r.Replace(in.Result(), in.Args[0])
		case trips[in] && in.Op == ir.OpTake:
			in.Op = ir.OpLoad
			return false
		default:
			return trips[in] && in.Op == ir.OpStore
		}
		return true
	})
}
