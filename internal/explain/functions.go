package explain

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"swc/internal/report"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/text"
	"swc/ir/types"
)

// functions tells what became of each of the user's functions.
func (s *Study) functions() []*report.Function {
	survivors, inlinedAt := map[*ir.Function][]*ir.Function{}, s.inlinedCalls()
	for fn := range analysis.Defined(s.module) {
		survivors[fn.Origin.Func] = append(survivors[fn.Origin.Func], fn)
	}
	all := []*report.Function{}
	for _, fn := range s.written {
		if s.chosen != nil && !slices.Contains(s.chosen, fn) && (fn == s.main || !s.shown(fn.End-1)) {
			continue
		}
		f := &report.Function{Anonymous: isClosure(fn) || fn == s.main || strings.HasSuffix(fn.Name, ".initial"), Generic: len(fn.Generics.AllParams()) > 0 && s.isOutermost(fn),
			Shared: s.module.Remarks.Kept[fn].Text, Instances: instancesOf(s.instances[fn], survivors[fn])}
		if fn != s.main {
			f.Place = s.place(fn.Pos)
			f.Function, f.EndLine = fn.Name, s.files.Position(fn.End).Line
		}
		f.InlinedAt = slices.CompactFunc(slices.SortedFunc(slices.Values(inlinedAt[fn]), s.comparePlaces),
			func(a, b report.Place) bool { return s.comparePlaces(a, b) == 0 })
		if s.listings != nil {
			s.attachListings(f, fn, survivors[fn])
		}
		all = append(all, f)
	}
	slices.SortStableFunc(all, func(a, b *report.Function) int { return s.comparePlaces(a.Place, b.Place) })
	return all
}

// inlinedCalls finds, for each written function, the lines that have its code in place of a call. One that went by
// way of a thunk shows only in the code that is left.
func (s *Study) inlinedCalls() map[*ir.Function][]report.Place {
	type call struct {
		callee *ir.Function
		pos    source.Pos
	}
	calls := map[call]bool{}
	for _, saving := range s.module.Remarks.Savings {
		if pos := s.charged(saving.Loc); saving.Cause == ir.Inlined && pos.IsValid() {
			calls[call{saving.Func.Origin.Func, pos}] = true
		}
	}
	for _, b := range s.bodies {
		for _, at := range b.sites {
			for stack := s.stack(at.Loc); len(stack) > 1; stack = stack[1:] {
				calls[call{s.functionAt(stack[0]), stack[1]}] = true
			}
		}
	}
	places := map[*ir.Function][]report.Place{}
	for _, c := range slices.SortedFunc(maps.Keys(calls), func(a, b call) int { return cmp.Compare(a.pos, b.pos) }) {
		places[c.callee] = append(places[c.callee], s.place(c.pos))
	}
	delete(places, nil)
	return places
}

// instancesOf gives each specialization the size of all its copies that are left.
func instancesOf(made, survivors []*ir.Function) []report.Instance {
	sizes := map[string]int{}
	for _, fn := range survivors {
		for _, b := range fn.Blocks {
			sizes[fn.FullName()] += len(b.Insts)
		}
	}
	return mapped(made, func(fn *ir.Function) report.Instance {
		return report.Instance{Name: fn.FullName(), Size: sizes[fn.FullName()]}
	})
}

// saving words a cost that a pass removed, or gives no reason if that is the library's own business.
func (s *Study) saving(saved ir.Saving) (ir.Cost, string) {
	inlined := s.inlinedLibrary(saved.Loc)
	names := func() string { return listed(mapped(saved.Types, func(t *types.Type) string { return code(t) }), 5) }
	switch saved.Cause {
	case ir.InFrame, ir.Dissolved:
		return ir.Allocation, s.savedAllocation(saved, len(inlined) > 0)
	case ir.Inlined:
		return 0, ""
	case ir.ClosureCloned:
		callee := code(saved.Func.Name)
		if saved.Func.Library {
			callee = called(append(inlined, saved.Func)[max(len(inlined)-1, 0)])
		}
		return ir.DynamicCall, callee + " is specialized for the closure that it is given"
	}
	callee := title(saved.Func)
	switch {
	case len(inlined) > 0 || !saved.Func.Pos.IsValid():
		return 0, ""
	case strings.HasPrefix(saved.Func.Name, "opened in "):
		callee = "opening the existential"
	}
	reason := "the program has no other function of its type"
	switch saved.Cause {
	case ir.TypeTests:
		reason = "type tests choose among " + names()
	case ir.KnownReceiver:
		reason = "the receiver is known to be " + article(names())
	case ir.OnlyReceiver:
		reason = "the receiver can only be " + article(names())
	case ir.NotOverridden:
		reason = "no class that can be the receiver overrides it"
	}
	return ir.DynamicCall, fmt.Sprintf("%s: %s", callee, reason)
}

func (s *Study) savedAllocation(saved ir.Saving, inLibrary bool) string {
	t := saved.Types[0]
	what := "the " + code(s.spelled(t))
	switch {
	case inLibrary && s.libraryName(t) != arrayStorage:
		return ""
	case t.Kind == types.KindFunction:
		what = "the closure's context"
	case t.Kind == types.KindBox:
		what = "the box for " + article(code(t.Elem()))
	}
	if saved.Cause == ir.Dissolved {
		return what + " is replaced by local variables, as nothing else refers to it"
	}
	return what + " is on the stack, as it does not outlive the function"
}

// listings holds the IR of the user's functions at each stage. The maps give indexes into all.
type listings struct {
	all                             []listing
	generic, specialized, optimized map[*ir.Function]int
	hosts                           map[*ir.Function][]*ir.Function // the optimized functions that have code of a written one
}

// listing keeps positions apart from rows, as the passes go on to change the instructions.
type listing struct {
	name string
	rows []text.Row
	locs []ir.Loc
}

func (s *Study) list(functions []*ir.Function) map[*ir.Function]int {
	indexes, lister := map[*ir.Function]int{}, text.NewLister(s.module)
	for _, fn := range functions {
		l := listing{name: fn.FullName(), rows: lister.Rows(fn)}
		l.locs = mapped(l.rows, func(row text.Row) ir.Loc {
			if row.Inst == nil {
				return ir.Loc{}
			}
			return row.Inst.Loc
		})
		indexes[fn], s.listings.all = len(s.listings.all), append(s.listings.all, l)
	}
	return indexes
}

func (s *Study) listOptimized() []report.Listing {
	l := s.listings
	l.hosts = map[*ir.Function][]*ir.Function{}
	firstOptimized := len(l.all)
	var hosts []*ir.Function
	sites := map[*ir.Inst]*site{}
	for fn := range analysis.Defined(s.module) {
		guests := map[*ir.Function]bool{}
		for _, at := range s.bodies[fn].sites {
			sites[at.Inst] = at
			for _, pos := range s.stack(at.Loc) {
				guests[s.functionAt(pos)] = true
			}
		}
		for guest := range guests {
			l.hosts[guest] = append(l.hosts[guest], fn)
		}
		if len(guests) > 0 || !fn.Library && !fn.Thunk {
			hosts = append(hosts, fn)
		}
	}
	l.optimized = s.list(hosts)
	all := make([]report.Listing, len(l.all))
	for i, listing := range l.all {
		all[i].Name = listing.name
		for j, row := range listing.rows {
			out := report.Row{Text: row.Text, Source: s.place(s.charged(listing.locs[j]))}
			if at := sites[row.Inst]; at != nil && i >= firstOptimized {
				for cost, times := range at.own {
					if times > 0 {
						out.Costs = append(out.Costs, report.Cost(cost))
					}
				}
			}
			all[i].Rows = append(all[i].Rows, out)
		}
	}
	return all
}

func (s *Study) attachListings(f *report.Function, generic *ir.Function, survivors []*ir.Function) {
	l := s.listings
	f.GenericIR = []int{l.generic[generic]}
	f.SpecializedIR = mapped(s.instances[generic], func(fn *ir.Function) int { return l.specialized[fn] })
	for _, fn := range slices.Concat(survivors, l.hosts[generic]) {
		if i, listed := l.optimized[fn]; listed && !slices.Contains(f.OptimizedIR, i) {
			f.OptimizedIR = append(f.OptimizedIR, i)
		}
	}
}
