package explain

import (
	"slices"

	"swc/internal/source"
	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

type site struct {
	instruction
	pos   source.Pos
	own   [ir.NumCosts]int
	inner *summary // of the code that it runs
}

// summary is what some code costs outside the user's lines, on any path that does not end in a trap.
type summary struct {
	leaves   []leaf
	reaches  []*body        // the functions with sites of their own that it runs
	external []*ir.Function // the C functions that it calls
	lazy     bool           // it may initialize a global
}

// leaf is a cost in the library, one for each kind of cost, type and purpose.
type leaf struct {
	leafKey
	instruction
}

type leafKey struct {
	cost    ir.Cost
	subject *types.Type // what is allocated, counted or called
	purpose purpose
}

func (s *Study) findSites() {
	s.bodies, s.summaries, s.deinits = map[*ir.Function]*body{}, map[*ir.Function]*summary{}, map[*types.Type][]*ir.Function{}
	s.closures, s.callers = map[*types.Type][]*ir.Function{}, map[*ir.Function][]instruction{}
	s.owners, s.classes = map[*ir.Inst]*body{}, map[*types.Nominal]role{}
	var placed []*site
	for fn := range analysis.Defined(s.module) {
		b := newBody(fn)
		s.bodies[fn] = b
		for in := range fn.Insts {
			s.owners[in] = b
			s.noteClasses(in)
			s.noteTargets(instruction{in, b})
			if pos := s.charged(in.Loc); pos.IsValid() {
				b.sites = append(b.sites, &site{instruction: instruction{in, b}, pos: pos})
			} else {
				b.unplaced = append(b.unplaced, instruction{in, b})
			}
		}
		placed = append(placed, b.sites...)
	}
	for _, site := range placed {
		site.own, site.inner = s.costsOf(site.instruction), s.summaryOf(site.instruction)
		if site.own != [ir.NumCosts]int{} || len(site.inner.leaves) > 0 || site.failing() && site.IsCall() {
			s.sites = append(s.sites, site)
		}
	}
}

// role is what the program uses a class for, as far as that rules out making it a struct.
type role uint8

const (
	inHierarchy role = 1 << iota
	isStorage        // of a copy-on-write value
)

func (s *Study) noteClasses(in *ir.Inst) {
	if in.Instantiates() && in.Result().Type.Superclass() != nil {
		for class := in.Result().Type; class != nil; class = class.Superclass() {
			s.classes[class.Nominal] |= inHierarchy
		}
	} else if in.Builtin == ir.BuiltinIsUnique && in.Args[0].Type.IsClass() {
		s.classes[in.Args[0].Type.Nominal] |= isStorage
	}
}

func (s *Study) noteTargets(in instruction) {
	if in.Op == ir.OpClosure {
		for _, key := range []*types.Type{analysis.ContainerKey(in.Result().Type), nil} {
			s.closures[key] = append(s.closures[key], in.Callee.Func)
		}
	} else if in.IsCall() {
		for target := range analysis.Targets(in.Inst) {
			s.callers[target] = append(s.callers[target], in)
		}
	}
}

// costsOf adds to the machine's prices the memory that comes straight from malloc, which no counter sees.
func (s *Study) costsOf(in instruction) [ir.NumCosts]int {
	costs := s.machine.Of(in.Inst)
	if callsAllocator(in.Inst) || in.Op == ir.OpBeginCall && in.body.Yields != nil {
		costs[ir.Allocation] = 1
	}
	return costs
}

// runs lists the functions that an instruction may start.
func (s *Study) runs(in *ir.Inst) []*ir.Function {
	switch {
	case in.Op == ir.OpEndCall || in.Op == ir.OpAbortCall:
		return s.runs(in.Args[0].Def)
	case in.Op == ir.OpDestroy || in.Op == ir.OpDeallocPartial:
		return s.deinitsWithin(in.Args[0].Type)
	case in.Op == ir.OpClosure:
		return nil
	case in.IsCall() && in.Callee.Dispatch == ir.ViaValue:
		return s.closuresOf(in.Args[0].Type)
	}
	targets := slices.Collect(analysis.Targets(in))
	if analysis.IsExternalCall(in) {
		for _, arg := range in.Args {
			if arg.Type.Kind == types.KindFunction {
				targets = append(targets, s.closuresOf(arg.Type)...)
			}
		}
	}
	return targets
}

func (s *Study) closuresOf(t *types.Type) []*ir.Function {
	key := analysis.ContainerKey(t)
	if s.module.Remarks.Kept[key].Cause == ir.ForeignFunctions || s.closures[key] == nil {
		key = nil
	}
	return s.closures[key]
}

func (s *Study) deinitsWithin(t *types.Type) []*ir.Function {
	deinits, known := s.deinits[t]
	if !known {
		mayHold := s.lifetimes.Contents(t)
		for _, deinit := range s.module.Tables.Deinits {
			if mayHold(deinit.Type) {
				deinits = append(deinits, deinit.Func)
			}
		}
		s.deinits[t] = deinits
	}
	return deinits
}

var nothing = &summary{}

func (s *Study) summaryOf(in instruction) *summary {
	targets := s.runs(in.Inst)
	switch len(targets) {
	case 0:
		return nothing
	case 1:
		if s.summaries[targets[0]] == nil {
			s.summaries[targets[0]] = s.summarize(targets)
		}
		return s.summaries[targets[0]]
	}
	return s.summarize(targets)
}

func (s *Study) summarize(roots []*ir.Function) *summary {
	type visit struct {
		fn      *ir.Function
		purpose purpose
	}
	sum, found, seen := &summary{}, map[leafKey]bool{}, map[visit]bool{}
	var queue []visit
	reach := func(targets []*ir.Function, outer purpose) {
		for _, fn := range targets {
			if v := (visit{fn, max(outer, purposeOf(fn))}); !seen[v] {
				seen[v], queue = true, append(queue, v)
			}
		}
	}
	for reach(roots, anyPurpose); len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		b := s.bodies[v.fn]
		if b == nil {
			sum.external = append(sum.external, v.fn)
			continue
		}
		if len(b.sites) > 0 {
			sum.reaches = append(sum.reaches, b)
		}
		for _, in := range b.unplaced {
			costs, targets := s.costsOf(in), s.runs(in.Inst)
			if costs == [ir.NumCosts]int{} && len(targets) == 0 || in.failing() {
				continue
			}
			purpose := max(v.purpose, s.purposeAt(in.Inst))
			sum.lazy = sum.lazy || in.Op == ir.OpGlobalInit
			reach(targets, purpose)
			for cost, times := range costs {
				if key := (leafKey{ir.Cost(cost), s.subjectOf(in.Inst, ir.Cost(cost)), purpose}); times > 0 && !found[key] {
					found[key], sum.leaves = true, append(sum.leaves, leaf{key, in})
				}
			}
		}
	}
	return sum
}

func (s *Study) subjectOf(in *ir.Inst, cost ir.Cost) *types.Type {
	switch {
	case cost == ir.Allocation:
		return s.machine.Allocated(in)
	case cost == ir.Retain && len(in.Results) == 1:
		return in.Result().Type
	case len(in.Args) > 0:
		return in.Args[0].Type
	}
	return nil
}
