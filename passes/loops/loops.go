// Package loops takes checks out of innermost loops by versioning. A guard ahead of the loop establishes that arrays
// are unique, that indices stay in bounds and that their arithmetic does not overflow, and then runs a copy of the
// loop without those checks. If it cannot, the original runs, so a trap still comes exactly where it would have.
// While it finds an array shared or a global not yet initialized, it is tried again after each round, which cures both.
// Ownership must be erased.
package loops

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/passes/internal/edit"
)

// maxLoopInsts bounds the code that is repeated for one loop, and maxVersions the loops of one function.
const (
	maxLoopInsts = 400
	maxVersions  = 40
)

// Run versions the loops that gain from it, and calls simplify on each function that it changes.
func Run(m *ir.Module, lifetimes *analysis.Lifetimes, simplify func(*ir.Function)) {
	p := program{m.Library, analysis.NewEffects(m), lifetimes}
	for f := range analysis.Defined(m) {
		if len(f.Blocks) < 3 || !slices.ContainsFunc(f.Blocks, hasChecks) {
			continue
		}
		funnel(f)
		seen, versions := map[*ir.Block]bool{}, 0
		for versions < maxVersions && p.versionNext(f, seen) {
			versions++
		}
		if versions > 0 {
			simplify(f)
		}
	}
}

// program is what is known of the whole module.
type program struct {
	library   ir.Library
	effects   *analysis.Effects
	lifetimes *analysis.Lifetimes
}

func hasChecks(b *ir.Block) bool {
	return slices.ContainsFunc(b.Insts, func(in *ir.Inst) bool {
		return analysis.IsBuiltin(in, ir.BuiltinCheckIndex) || analysis.IsBuiltin(in, ir.BuiltinIsUnique)
	})
}

func (p *program) versionNext(f *ir.Function, seen map[*ir.Block]bool) bool {
	defer ir.Blame(f)
	dominators := analysis.NewDominators(f)
	nest := analysis.NewLoops(dominators)
	for _, natural := range nest.All {
		if seen[natural.Header] || !natural.Innermost {
			continue
		}
		seen[natural.Header] = true
		l := &loop{Loop: natural, program: p, fn: f, nest: nest, dominators: dominators}
		if !l.survey() {
			continue
		}
		l.memory = p.effects.In(f)
		if l.plan(); l.isWorthVersioning() && l.findLiveOut() {
			seen[l.version()] = true
			return true
		}
	}
	return false
}

// loop is an innermost loop with one way in and one way back.
type loop struct {
	*analysis.Loop
	*program
	fn               *ir.Function
	nest             *analysis.Loops
	dominators       *analysis.Dominators
	memory           *analysis.Memory
	preheader, latch *ir.Block
	defined          map[*ir.Value]analysis.Point
	liveOut          map[*ir.Value]bool

	unique    []*ir.Inst // the uniqueness checks that the guard makes
	lazy      []*ir.Inst // the initializations of globals, which the guard finds done
	running   []*ir.Inst // what can run if those succeed, in order
	invariant map[*ir.Inst]bool
	counter   *counter
	linear    map[*ir.Inst]bool // arithmetic on the counter, and bounds checks of it
}

func (l *loop) survey() bool {
	preds := l.dominators.Preds[l.Header.ID]
	if len(preds) != 2 {
		return false
	}
	if l.preheader, l.latch = preds[0], preds[1]; l.nest.Contains(l.Loop, l.preheader) {
		l.preheader, l.latch = l.latch, l.preheader
	}
	size := 0
	for _, b := range l.Blocks {
		size += len(b.Insts)
		for _, in := range b.Insts {
			if analysis.IsBuiltin(in, ir.BuiltinIsUnique) {
				l.unique = append(l.unique, in)
			} else if in.Op == ir.OpGlobalInit && l.dominators.Dominates(b, l.latch) {
				l.lazy = append(l.lazy, in)
			}
		}
	}
	if size > maxLoopInsts || !slices.ContainsFunc(l.Blocks, hasChecks) {
		return false
	}
	l.defined = map[*ir.Value]analysis.Point{}
	for _, b := range l.Blocks {
		for _, p := range b.Params {
			l.defined[p] = analysis.Point{Block: b, Index: -1}
		}
		for i, in := range b.Insts {
			for _, v := range in.Results {
				l.defined[v] = analysis.Point{Block: b, Index: i}
			}
		}
	}
	return true
}

// plan assumes that the guard can make every uniqueness check, and gives up on them one after another.
func (l *loop) plan() {
	for {
		l.findRunning()
		l.findInvariants()
		before := len(l.unique)
		l.unique = slices.DeleteFunc(slices.Clone(l.unique), func(in *ir.Inst) bool { return !l.staysUnique(in) })
		if len(l.unique) == before {
			break
		}
	}
	l.findLinear()
}

// isWorthVersioning leaves alone a loop that would only lose some of its checks, or whose time goes to calls.
func (l *loop) isWorthVersioning() bool {
	if len(l.unique) > 0 {
		return true
	}
	if l.counter.movesAtMost(guardRounds) {
		return false
	}
	gains := false
	for _, in := range l.running {
		isCheck := analysis.IsBuiltin(in, ir.BuiltinCheckIndex)
		if in.Effects()&ir.RunsCode != 0 || isCheck && !l.linear[in] && !l.invariant[in] {
			return false
		}
		gains = gains || isCheck && l.linear[in]
	}
	return gains
}

// findLiveOut reports whether the two versions can be merged again after the loop.
func (l *loop) findLiveOut() bool {
	l.liveOut = map[*ir.Value]bool{}
	for _, b := range l.fn.Blocks {
		if l.nest.Contains(l.Loop, b) {
			if b.Terminator().Op == ir.OpTryCall &&
				slices.ContainsFunc(b.Succs(), func(succ *ir.Block) bool { return !l.nest.Contains(l.Loop, succ) }) {
				return false
			}
			continue
		}
		for _, in := range b.Insts {
			for _, arg := range in.Args {
				if _, inside := l.defined[arg]; inside {
					if l.liveOut[arg] = true; !edit.CanMerge(arg) {
						return false
					}
				}
			}
		}
	}
	return true
}

// version adds the guard and the copy, and returns the copy's header.
func (l *loop) version() *ir.Block {
	entry := l.preheader.Terminator()
	l.preheader.Insts = l.preheader.Insts[:len(l.preheader.Insts)-1]
	g := &guard{loop: l, boolean: l.library.Bool, slow: l.fn.NewBlock()}
	g.slow.Insts = append(g.slow.Insts, entry)
	c := &g.Cloner
	c.Builder = ir.Builder{Func: l.fn, Block: l.preheader, Loc: entry.Loc}
	if len(l.unique)+len(l.lazy) > 0 && !l.counter.movesAtMost(maxUnrolled) {
		g.allowRetry(entry)
	}
	c.Reset(l.fn)
	g.emit()

	for _, b := range l.Blocks {
		for _, succ := range b.Succs() {
			if !l.nest.Contains(l.Loop, succ) {
				c.BindBlock(succ, succ)
			}
		}
	}
	c.Hook = g.withoutChecks
	header := c.MappedBlock(l.Header)
	c.Jump(header, slices.Clone(entry.Args)...)
	c.ClonePending()
	g.closeRetry()

	var duplicates edit.Duplicates
	for _, b := range l.Blocks {
		edit.EachDefined(b, func(v *ir.Value) {
			if l.liveOut[v] {
				duplicates.Add(b, v, c.MappedBlock(b), c.Mapped(v))
			}
		})
	}
	duplicates.Repair(l.fn)
	return header
}
