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
	details map[*report.Remark][]finding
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
	if f.detail != "" {
		l.details[remark] = append(l.details[remark], f)
	}
	return remark
}

func (l *ledger) count(remark *report.Remark, f finding, counters profile.Counters, stack []report.Place) {
	sample, cost := report.Sample{Stack: stack, Reason: f.String()}, remark.Cost
	count, bytes := counters.Costs[cost], int64(0)
	if ir.Cost(cost) == ir.Allocation {
		bytes = counters.Bytes
	}
	remark.Count, remark.Bytes = remark.Count+count, remark.Bytes+bytes
	sample.Totals.Add(cost, count, bytes)
	l.Run.Totals.Add(cost, count, bytes)
	l.Run.Samples = append(l.Run.Samples, sample)
}

func (s *Study) addCosts(r *report.Report, run *Run) {
	r.Costs = []*report.Remark{}
	l := &ledger{r, map[remarkKey]*report.Remark{}, map[*report.Remark][]finding{}}
	seldom := analysis.Seldom(s.module)
	for i, at := range s.sites {
		if !s.shown(at.pos) {
			continue
		}
		var counters profile.Counters
		if run != nil {
			counters = run.Sites[i+1]
		}
		loops := seldom[at.body.Function]
		for cost, f := range s.findings(at) {
			counted := counters.Costs[cost] > 0
			switch {
			case !counted && (run != nil || f.reason == "" || at.failing()):
				continue
			case f.reason == "":
				f = finding{times: 1, reason: "on the way to a trap", routine: true}
			case counted && f.measured != "":
				f.reason = f.measured
			}
			remark := l.add(s.place(at.pos), ir.Cost(cost), f)
			remark.Repeats = remark.Repeats || loops == nil || loops.Depth(at.body.points[at.Inst].Block) > 0
			if counted {
				l.count(remark, f, counters, mapped(s.stack(at.Loc), s.place))
			}
		}
	}
	if run != nil && s.shown(0) {
		f := finding{times: 1, reason: "in the library, outside any line of the program", routine: true}
		for cost := range ir.NumCosts {
			if run.Sites[0].Costs[cost] > 0 {
				l.count(l.add(report.Place{}, cost, f), f, run.Sites[0], []report.Place{{}})
			}
		}
	}
	for remark, findings := range l.details {
		remark.Reason += joined(mapped(findings, func(f finding) string { return f.detail }), 2, findings[0].conjunction)
	}
	slices.SortStableFunc(r.Costs, func(a, b *report.Remark) int {
		return cmp.Or(s.comparePlaces(a.Place, b.Place), cmp.Compare(a.Cost, b.Cost))
	})
}
