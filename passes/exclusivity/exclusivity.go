// Package exclusivity finds the accesses that can overlap a conflicting one at run time. It marks those Tracked and
// deletes all others, so most programs pay nothing for Swift's dynamic exclusivity checks.
//
// Two accesses conflict if one of them modifies, they may be to the same storage, and one can begin while the other is
// open: in its scope, or in code that its scope can run.
package exclusivity

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// Run may be repeated, and finds fewer conflicts once calls have been made direct.
func Run(m *ir.Module) {
	a := &checker{graph: newGraph(m), searches: map[conflict]*search{}, held: map[*ir.Function][]*ir.Inst{}}
	for _, accesses := range a.accesses {
		for _, access := range accesses {
			access.inst.Flags &^= ir.Tracked
		}
	}
	for _, fn := range m.Functions {
		for _, b := range fn.Blocks {
			for i, in := range b.Insts {
				if open := a.opens(in); len(open) > 0 {
					a.check(open, scopeOf(b, i))
				}
			}
		}
	}
	for _, fn := range m.Functions {
		for _, b := range fn.Blocks {
			b.Insts = slices.DeleteFunc(b.Insts, isUntracked)
		}
	}
}

func isUntracked(in *ir.Inst) bool {
	if in.Op == ir.OpEndAccess {
		in = in.Args[0].Def
	}
	return in.Op == ir.OpBeginAccess && !in.Has(ir.Tracked)
}

// storage names a global, one field of all objects of a class, or the contents of all boxes of a type.
type storage struct {
	global *ir.Global
	owner  *types.Type
	field  int
}

// storageOf gives all boxes and all fields of generic classes one name if shared code can reach them without types.
func (g *graph) storageOf(access *ir.Inst) storage {
	switch address := access.Args[0]; {
	case address.DefinedBy(ir.OpGlobalAddr):
		return storage{global: address.Def.Global}
	case address.DefinedBy(ir.OpObjectField) && (!g.untyped || len(address.Def.Args[0].Type.Args) == 0):
		return storage{owner: address.Def.Args[0].Type, field: address.Def.Index}
	case g.untyped:
		return storage{}
	default:
		return storage{owner: types.Box(address.Type)}
	}
}

// conflict describes the accesses that must not begin while some access is open.
type conflict struct {
	storage
	evenReads bool
}

func (g *graph) includes(c conflict, access *ir.Inst) bool {
	return (c.evenReads || access.Has(ir.Modify)) && g.storageOf(access) == c.storage
}

type checker struct {
	*graph
	searches map[conflict]*search
	held     map[*ir.Function][]*ir.Inst
}

// opens lists the accesses that stay open from an instruction until its token is ended.
func (a *checker) opens(in *ir.Inst) (open []*ir.Inst) {
	switch in.Op {
	case ir.OpBeginAccess:
		return []*ir.Inst{in}
	case ir.OpBeginCall:
		for coroutine := range analysis.Targets(in) {
			open = append(open, a.heldAtYield(coroutine)...)
		}
	}
	return open
}

// heldAtYield lists the accesses that are open while a coroutine's caller has control.
func (a *checker) heldAtYield(coroutine *ir.Function) []*ir.Inst {
	held, ok := a.held[coroutine]
	if ok {
		return held
	}
	seen := map[*ir.Function]bool{coroutine: true}
	for pending := []*ir.Function{coroutine}; len(pending) > 0; pending = pending[1:] {
		for _, begin := range openAtYield(pending[0]) {
			if begin.Op == ir.OpBeginAccess {
				held = append(held, begin)
				continue
			}
			for inner := range analysis.Targets(begin) {
				if !seen[inner] {
					seen[inner], pending = true, append(pending, inner)
				}
			}
		}
	}
	a.held[coroutine] = held
	return held
}

func openAtYield(coroutine *ir.Function) (begins []*ir.Inst) {
	isYield := func(in *ir.Inst) bool { return in.Op == ir.OpYield }
	for _, b := range coroutine.Blocks {
		for i, in := range b.Insts {
			if (in.Op == ir.OpBeginAccess || in.Op == ir.OpBeginCall) && slices.ContainsFunc(scopeOf(b, i), isYield) {
				begins = append(begins, in)
			}
		}
	}
	return begins
}

// scopeOf lists the instructions between the begin instruction at an index and its ends.
func scopeOf(start *ir.Block, index int) (scope []*ir.Inst) {
	results := start.Insts[index].Results
	token := results[len(results)-1]
	isEnd := func(in *ir.Inst) bool { return len(in.Args) > 0 && in.Args[0] == token }
	seen := map[*ir.Block]bool{start: true}
	for pending := [][]*ir.Inst{start.Insts[index+1:]}; len(pending) > 0; pending = pending[1:] {
		insts := pending[0]
		if end := slices.IndexFunc(insts, isEnd); end >= 0 {
			scope = append(scope, insts[:end]...)
			continue
		}
		scope = append(scope, insts...)
		for _, succ := range insts[len(insts)-1].Succs {
			if !seen[succ] {
				seen[succ], pending = true, append(pending, succ.Insts)
			}
		}
	}
	return scope
}

// check tracks each open access that the scope can conflict with, and the accesses that would conflict.
func (a *checker) check(open, scope []*ir.Inst) {
	var runs []*node
	for _, in := range scope {
		a.eachRunBy(in, true, func(n *node) { runs = append(runs, n) })
	}
	for _, outer := range open {
		c := conflict{a.storageOf(outer), outer.Has(ir.Modify)}
		for _, in := range scope {
			if in.Op == ir.OpBeginAccess && a.includes(c, in) {
				in.Flags |= ir.Tracked
				outer.Flags |= ir.Tracked
			}
		}
		for _, n := range runs {
			if a.searchFor(c).track(n) {
				outer.Flags |= ir.Tracked
			}
		}
	}
}

// search holds the nodes that can lead to one kind of conflict.
type search struct {
	leads   map[*node][]*ir.Inst // with the conflicting accesses in the node itself
	tracked map[*node]bool
}

func (a *checker) searchFor(c conflict) *search {
	if s := a.searches[c]; s != nil {
		return s
	}
	s := &search{map[*node][]*ir.Inst{}, map[*node]bool{}}
	var pending []*node
	for _, access := range a.accesses[c.storage] {
		if a.includes(c, access.inst) {
			s.leads[access.node], pending = append(s.leads[access.node], access.inst), append(pending, access.node)
		}
	}
	for ; len(pending) > 0; pending = pending[1:] {
		for _, caller := range pending[0].runBy {
			if _, seen := s.leads[caller]; !seen {
				s.leads[caller], pending = nil, append(pending, caller)
			}
		}
	}
	a.searches[c] = s
	return s
}

// track marks the conflicting accesses that n leads to, and reports whether there are any.
func (s *search) track(n *node) bool {
	accesses, leads := s.leads[n]
	if leads && !s.tracked[n] {
		s.tracked[n] = true
		for _, access := range accesses {
			access.Flags |= ir.Tracked
		}
		for _, next := range n.runs {
			s.track(next)
		}
	}
	return leads
}
