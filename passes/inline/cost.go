package inline

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
)

// Sizes are rough counts of machine instructions.
const (
	callSize      = 3
	tinySize      = 6
	smallSize     = 25
	loopBonus     = 45  // for each of up to two loops around the call
	closureBonus  = 150 // the callee calls a closure that the caller makes
	knownBonus    = 15  // for each argument whose value or type the caller knows
	freshBonus    = 50  // the callee makes or is given a new object, which may then need no allocation
	askedBonus    = 200 // the callee is `@inline(__always)`
	maxAskedSize  = 40  // up to which that is followed wherever the call is
	maxCallerSize = 1500
	maxThunkSize  = 100 // or each implicit initializer of a class chain would hold all those above it
)

// profile is what the cost model knows about a finished function.
type profile struct {
	size       int
	yields     int
	recursive  bool   // it calls itself
	inCycle    bool   // it calls a function that is waiting for it
	endless    bool   // it never returns, so inlining it would cut off what keeps the caller's values alive
	allocates  bool   // it returns an object, box, existential or closure that it makes
	usesInside []bool // by parameter: it calls the function value, or hands it on
}

type site struct {
	block  *ir.Block
	call   *ir.Inst
	callee *profile
}

func (n *inliner) newProfile(f *ir.Function) *profile {
	p := &profile{size: sizeOf(f), yields: count(f, ir.OpYield), usesInside: make([]bool, len(f.Params))}
	p.endless = count(f, ir.OpReturn)+count(f, ir.OpThrow) == 0
	for in := range f.Insts {
		p.allocates = p.allocates || in.Op == ir.OpReturn && isFresh(in.Args[0])
		if in.Callee == nil {
			continue
		}
		p.recursive = p.recursive || in.IsCall() && in.Callee.Func == f
		if callee, begun := n.profiles[in.Callee.Func]; begun && callee == nil && analysis.IsDirectCall(in) {
			p.inCycle = true
		}
		for _, arg := range in.Args {
			if i := slices.Index(f.Entry().Params, arg); i >= 0 {
				p.usesInside[i] = true
			}
		}
	}
	return p
}

func sizeOf(f *ir.Function) (size int) {
	for in := range f.Insts {
		size += instSize(in)
	}
	return size
}

func instSize(in *ir.Inst) int {
	switch in.Op {
	case ir.OpCall, ir.OpTryCall, ir.OpBeginCall:
		return callSize + len(in.Args)/2
	case ir.OpAllocObject, ir.OpAllocBox, ir.OpClosure, ir.OpBeginAccess, ir.OpStrengthen:
		return callSize
	case ir.OpBuiltin:
		switch in.Builtin {
		case ir.BuiltinKeepAlive, ir.BuiltinConvert, ir.BuiltinUnlikely, ir.BuiltinTailAddress, ir.BuiltinBitCast:
			return 0
		}
		return 1
	case ir.OpLoad, ir.OpTake, ir.OpBorrow, ir.OpStore, ir.OpBranch, ir.OpErase, ir.OpGlobalInit, ir.OpDestroy, ir.OpCopy:
		return 1
	case ir.OpSwitchEnum:
		return len(in.Succs) - 1
	}
	return 0
}

// isFresh reports whether v is, or directly holds, something that the function allocates.
func isFresh(v *ir.Value) bool {
	if v.Def == nil || !v.IsManaged() {
		return false
	}
	switch v.Def.Op {
	case ir.OpAllocObject, ir.OpAllocBox, ir.OpClosure, ir.OpErase:
		return true
	case ir.OpRefCast, ir.OpEnum, ir.OpAggregate:
		return slices.ContainsFunc(v.Def.Args, func(part *ir.Value) bool {
			return !part.DefinedBy(ir.OpAggregate) && isFresh(part)
		})
	}
	return false
}

func (s site) isPossible() bool {
	return s.callee != nil && !s.callee.recursive && s.call.Callee.Func.Limit == ir.NoLimit &&
		(s.call.Callee.Func.Inline != ir.InlineNever || s.call.Op == ir.OpBeginCall)
}

// isCheap reports whether inlining leaves no more code than the call takes.
func (s site) isCheap() bool { return s.callee.size <= tinySize+len(s.call.Args)/2 }

// isMandatory follows the program's own `@inline(__always)` only so far, as a tower of those grows exponentially.
func (s site) isMandatory(policy Policy) bool {
	callee := s.call.Callee.Func
	return callee.Thunk && s.callee.size <= maxThunkSize || s.call.Op == ir.OpBeginCall || callee.Library && s.isCheap() ||
		callee.Inline == ir.InlineAlways && (callee.Library || policy != Mandatory && s.callee.size <= maxAskedSize)
}

func (n *inliner) choose(f *ir.Function, sites []site, round int) map[*ir.Inst]bool {
	chosen := map[*ir.Inst]bool{}
	var optional []site
	for _, s := range sites {
		switch {
		case !s.isPossible() || s.callee.yields > 1:
		case s.isMandatory(n.policy) || n.policy != Mandatory && s.isCheap():
			chosen[s.call] = true
		case s.callee.inCycle && s.call.Loc.Caller != nil: // this would unroll a recursion once more in each round
		case n.policy != Mandatory && !s.callee.endless:
			optional = append(optional, s)
		}
	}
	if round == 0 && len(chosen) > 0 || len(optional) == 0 || f.Thunk {
		return chosen
	}
	dominators := analysis.NewDominators(f)
	loops, cold := analysis.NewLoops(dominators), analysis.Cold(f, dominators)
	slices.SortStableFunc(optional, func(a, b site) int { return loops.Depth(b.block) - loops.Depth(a.block) })
	size := sizeOf(f)
	for _, s := range optional {
		depth := loops.Depth(s.block)
		// What comes before a loop often tells what the loop works on.
		runsOnce := depth == 0 && (f == n.module.Main || n.seldom[f] != nil && len(loops.All) == 0)
		if !cold[s.block.ID] && size+s.callee.size <= maxCallerSize && s.callee.size <= n.allowance(s, depth, runsOnce) {
			chosen[s.call], size = true, size+s.callee.size
		}
	}
	return chosen
}

// allowance is the size up to which inlining a call is worth it.
func (n *inliner) allowance(s site, loopDepth int, runsOnce bool) int {
	allowance := tinySize
	for i, arg := range s.call.Args {
		switch {
		case arg.DefinedBy(ir.OpClosure) && s.callee.usesInside[i]:
			allowance += closureBonus
		case runsOnce:
		case isFresh(arg):
			allowance += freshBonus
		case arg.DefinedBy(ir.OpInt) || arg.DefinedBy(ir.OpEnum):
			allowance += knownBonus
		}
	}
	if n.policy == ForSize {
		return min(allowance, smallSize)
	}
	if runsOnce {
		return allowance
	}
	if s.call.Callee.Func.Inline == ir.InlineAlways {
		allowance += askedBonus
	}
	if s.callee.allocates {
		allowance += freshBonus
	}
	return allowance + smallSize + loopBonus*min(loopDepth, 2)
}
