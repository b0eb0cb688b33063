// Package explain finds the costs that survive in an optimized program, charges each to a line of the user's code, and
// puts in words the reason that the deciding pass recorded.
//
// A site is an instruction with a position in the user's code that has a cost, or that runs library code which has.
// Sites are what `swc explain` lists, what `swc profile` counts, and what `@_noAllocation` and `@_noLocks` forbid.
package explain

import (
	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// Machine tells what code generation makes of instructions and types.
type Machine interface {
	// Of gives the most that one run of an instruction costs, apart from the functions and destructors that it runs.
	Of(*ir.Inst) [ir.NumCosts]int
	// Allocated is the class or box that an instruction puts on the heap, or nil.
	Allocated(*ir.Inst) *types.Type
	// Unboxed lists the types that an instruction may change inside the box of an existential.
	Unboxed(*ir.Inst) []*types.Type
	Size(*types.Type) int
	BufferSize() int
	Threaded() bool
}

// Study follows a module through the passes.
type Study struct {
	module    *ir.Module
	main      *ir.Function                    // the generic one
	written   []*ir.Function                  // the user's generic functions
	instances map[*ir.Function][]*ir.Function // of each of those, as specialization left them
	listings  *listings                       // nil unless the IR is to be shown
	chosen    []*ir.Function                  // those that the report covers; nil for all
	fileOrder map[string]int
	*sourceMap

	// Optimized sets the rest.
	machine   Machine
	lifetimes *analysis.Lifetimes
	sites     []*site
	bodies    map[*ir.Function]*body
	closures  map[*types.Type][]*ir.Function // by analysis.ContainerKey; under nil, all
	summaries map[*ir.Function]*summary
	deinits   map[*types.Type][]*ir.Function
	callers   map[*ir.Function][]instruction
	classes   map[*types.Nominal]role
	owners    map[*ir.Inst]*body
	writes    map[*body][]*site // that may copy
	sharers   map[storage][]sharer
}

// Begin has the passes that are about to run on a generic module record their decisions.
func Begin(m *ir.Module, showsIR bool) *Study {
	m.Remarks = ir.NewRemarks()
	s := &Study{module: m, main: m.Main, instances: map[*ir.Function][]*ir.Function{}, sourceMap: &sourceMap{files: m.Files}}
	for _, fn := range m.Functions {
		if !fn.Library && !fn.Thunk && (fn.Pos < fn.End || fn == m.Main) {
			s.written = append(s.written, fn)
		}
	}
	if showsIR {
		s.listings = &listings{}
		s.listings.generic = s.list(s.written)
	}
	return s
}

// Specialized must be called right after specialization.
func (s *Study) Specialized() {
	var generics, users []*ir.Function
	for _, fn := range s.module.Functions {
		if generic := fn.Origin.Func; generic != nil {
			generics = append(generics, generic)
			if !fn.Library && !fn.Thunk {
				s.instances[generic], users = append(s.instances[generic], fn), append(users, fn)
			}
		}
	}
	s.index(append(generics, s.written...), s.main)
	if s.listings != nil {
		s.listings.specialized = s.list(users)
	}
}

// Optimized must be called after the last pass.
func (s *Study) Optimized(machine Machine) {
	s.machine, s.lifetimes = machine, analysis.NewLifetimes(s.module)
	s.findSites()
}

// Sites numbers the instructions to count costs by, from 1.
func (s *Study) Sites() map[*ir.Inst]int {
	numbers := make(map[*ir.Inst]int, len(s.sites))
	for i, site := range s.sites {
		numbers[site.Inst] = i + 1
	}
	return numbers
}
