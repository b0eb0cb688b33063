// Package inline replaces calls by the code that they call, callees first.
package inline

import (
	"swc/ir"
	"swc/ir/analysis"
)

// Policy says how much is inlined beyond thunks, coroutines, and the library functions that are tiny or ask for it.
type Policy uint8

const (
	Mandatory Policy = iota // nothing; the only policy that leaves explicit ownership alone
	ForSize
	ForSpeed
)

// maxRounds bounds how often inlining may uncover more calls to inline in one function.
const maxRounds = 10

type inliner struct {
	module   *ir.Module
	policy   Policy
	simplify func(*ir.Function)
	profiles map[*ir.Function]*profile // nil while the function is being worked on
	seldom   map[*ir.Function]*analysis.Loops
	clones   map[cloneKey]*ir.Function
	depth    map[*ir.Function]int          // how many closure specializations led to a clone
	parents  map[*ir.Function]*ir.Function // what a clone was made for, or what makes a closure
}

// Run inlines throughout a module. It calls simplify on each function before and after inlining into it, so that a
// callee is judged and copied in its final form.
func Run(m *ir.Module, policy Policy, simplify func(*ir.Function)) {
	n := inliner{
		module: m, policy: policy, simplify: simplify,
		profiles: map[*ir.Function]*profile{}, clones: map[cloneKey]*ir.Function{}, depth: map[*ir.Function]int{},
		parents: map[*ir.Function]*ir.Function{},
	}
	if policy != Mandatory {
		n.seldom = analysis.Seldom(m)
		n.noteCreators()
	}
	for f := range analysis.Defined(m) {
		n.finish(f)
	}
}

// finish inlines into f unless that has begun, and returns nil for a function that cannot be inlined now.
func (n *inliner) finish(f *ir.Function) *profile {
	if p, seen := n.profiles[f]; seen || len(f.Blocks) == 0 {
		return p
	}
	defer ir.Blame(f)
	n.profiles[f] = nil
	simplified := false
	for round := range maxRounds {
		if !n.inlineCalls(f, round) {
			break
		}
		n.simplify(f)
		simplified = true
	}
	if !simplified {
		n.simplify(f)
		if n.inlineCalls(f, 1) {
			n.simplify(f)
		}
	}
	n.profiles[f] = n.newProfile(f)
	return n.profiles[f]
}

func (n *inliner) noteInlined(call *ir.Inst) {
	if callee := call.Callee.Func; !callee.Library && !callee.Thunk {
		n.module.Remarks.Save(call.Loc, ir.Reason{Cause: ir.Inlined, Func: callee})
	}
}

// inlineCalls makes one round over f, and reports whether it changed. Calls that cost little go first, and the others
// are judged only once those have been folded away.
func (n *inliner) inlineCalls(f *ir.Function, round int) bool {
	var sites []site
	for _, b := range f.Blocks {
		for _, in := range b.Insts {
			if analysis.IsDirectCall(in) {
				sites = append(sites, site{block: b, call: in, callee: n.finish(in.Callee.Func)})
			}
		}
	}
	if len(sites) == 0 {
		return false
	}
	if n.policy == ForSpeed && n.forkAccesses(f, sites) {
		f.Blocks = f.ReversePostorder()
		return true
	}
	chosen := n.choose(f, sites, round)
	if len(chosen) > 0 {
		for _, s := range sites {
			if chosen[s.call] {
				n.noteInlined(s.call)
			}
		}
		splice(f, chosen)
		return true
	}
	return n.policy == ForSpeed && n.specializeClosures(f, sites)
}
