package explain

import (
	"cmp"
	"fmt"
	"slices"

	"swc/internal/profile"
	"swc/internal/report"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/text"
	"swc/ir/types"
)

// Run is a measurement of the program, with the types that its heap's kinds stand for.
type Run struct {
	*profile.Measurement
	Kinds []*types.Type
}

// Choose narrows the report to the functions of some name.
func (s *Study) Choose(name string) error {
	if s.chosen = filtered(s.written, func(fn *ir.Function) bool { return text.IsNamed(fn, name) }); len(s.chosen) == 0 {
		return fmt.Errorf("the program has no function named %q", name)
	}
	return nil
}

func (s *Study) shown(pos source.Pos) bool {
	return s.chosen == nil || slices.ContainsFunc(s.chosen, func(fn *ir.Function) bool {
		if fn == s.main {
			return s.functionAt(pos) == nil
		}
		return fn.Pos <= pos && pos < fn.End
	})
}

// Report describes the program that the files make. The run may be nil.
func (s *Study) Report(files []*source.File, run *Run) *report.Report {
	s.fileOrder = map[string]int{"": len(files)}
	for i, file := range files {
		s.fileOrder[file.Name] = i
	}
	r := &report.Report{Files: files, Savings: s.savings()}
	if s.listings != nil {
		r.Listings = s.listOptimized()
	}
	r.Functions = s.functions()
	if run != nil {
		r.Run = &report.Run{Surveyed: run.Heap != nil, Leaks: s.leaks(run)}
	}
	s.addCosts(r, run)
	return r
}

func (s *Study) comparePlaces(a, b report.Place) int {
	return cmp.Or(cmp.Compare(s.fileOrder[a.File], s.fileOrder[b.File]), cmp.Compare(a.Line, b.Line))
}

func (s *Study) savings() []report.Saving {
	all, seen := []report.Saving{}, map[report.Saving]bool{}
	for _, saved := range s.module.Remarks.Savings {
		if pos := s.charged(saved.Loc); pos.IsValid() && s.shown(pos) {
			cost, reason := s.saving(saved)
			if saving := (report.Saving{Place: s.place(pos), Cost: report.Cost(cost), Reason: reason}); reason != "" && !seen[saving] {
				seen[saving], all = true, append(all, saving)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b report.Saving) int { return s.comparePlaces(a.Place, b.Place) })
	return all
}

// ledger merges the findings of a line that say the same.
type ledger struct {
	*report.Report
	remarks map[remarkKey]*report.Remark
	merged  map[*report.Remark]finding
}

type remarkKey struct {
	file   string
	line   int
	cost   ir.Cost
	reason string
}

func (l *ledger) add(at report.Place, cost ir.Cost, f finding) *report.Remark {
	key := remarkKey{at.File, at.Line, cost, f.reason}
	remark := l.remarks[key]
	if remark == nil {
		remark = &report.Remark{Place: at, Cost: report.Cost(cost), Times: f.times, Reason: f.reason, Fix: f.fix, Routine: f.routine}
		l.remarks[key], l.Costs = remark, append(l.Costs, remark)
	}
	if len(f.details) > 0 {
		f.details = append(l.merged[remark].details, f.details...)
		l.merged[remark] = f
	}
	return remark
}

// count adds what was measured of one cost at a site.
func (l *ledger) count(stack []report.Place, cost ir.Cost, f finding, counters profile.Counters) {
	record := func(f finding, count, bytes int64) {
		if count == 0 {
			return
		}
		remark, sample := l.add(stack[0], cost, f), report.Sample{Stack: stack, Reason: f.String()}
		remark.Count, remark.Bytes = remark.Count+count, remark.Bytes+bytes
		sample.Totals.Add(remark.Cost, count, bytes)
		l.Run.Totals.Add(remark.Cost, count, bytes)
		l.Run.Samples = append(l.Run.Samples, sample)
	}
	switch f.reason = cmp.Or(f.measured, f.reason); {
	case cost != ir.Allocation:
		record(f, counters.Costs[cost], 0)
	case f.copies:
		record(finding{times: 1, reason: "the storage for the copy"}, counters.CopyAllocations, counters.CopyBytes)
		record(f, counters.Costs[cost]-counters.CopyAllocations, counters.Bytes-counters.CopyBytes)
	default:
		record(f, counters.Costs[cost], counters.Bytes)
	}
}

func (s *Study) addCosts(r *report.Report, run *Run) {
	r.Costs = []*report.Remark{}
	l := &ledger{r, map[remarkKey]*report.Remark{}, map[*report.Remark]finding{}}
	if run == nil {
		s.addSites(l)
	} else {
		s.addCounts(l, run)
	}
	for remark, f := range l.merged {
		remark.Reason = f.String()
	}
	slices.SortStableFunc(r.Costs, func(a, b *report.Remark) int {
		return cmp.Or(s.comparePlaces(a.Place, b.Place), cmp.Compare(a.Cost, b.Cost))
	})
}

func (s *Study) addSites(l *ledger) {
	seldom := analysis.Seldom(s.module)
	for _, at := range s.sites {
		if !s.shown(at.pos) || at.failing() {
			continue
		}
		loops := seldom[at.body.Function]
		for cost, f := range s.findings(at) {
			if f.reason != "" {
				remark := l.add(s.place(at.pos), ir.Cost(cost), f)
				remark.Repeats = remark.Repeats || loops == nil || loops.Depth(at.body.points[at.Inst].Block) > 0
			}
		}
	}
}

func (s *Study) addCounts(l *ledger, run *Run) {
	for i, at := range s.sites {
		if counters := run.Sites[i+1]; s.shown(at.pos) && counters != (profile.Counters{}) {
			for cost, f := range s.findings(at) {
				f.reason = cmp.Or(f.reason, "on the way to a trap")
				l.count(mapped(s.stack(at.Loc), s.place), ir.Cost(cost), f, counters)
			}
		}
	}
	for cost := range ir.NumCosts {
		if s.chosen == nil {
			l.count([]report.Place{{}}, cost, finding{times: 1, reason: "in the library, outside any line of the program"}, run.Sites[0])
		}
	}
}
