package inline

import (
	"slices"

	"swc/ir"
	"swc/passes/internal/edit"
)

// No value can stand for one of several addresses. So a coroutine with several yields is inlined by repeating, after
// each of them, what its caller does during the access. Ownership must be erased.

// maxForkedInsts bounds the coroutine, and all the repetitions of one access.
const maxForkedInsts = 120

// access is a call of a coroutine that ends in the block where it begins.
type access struct {
	site
	start, end int
	outputs    []*ir.Value // what is computed during it and used afterwards
}

// forkAccesses reports whether it has inlined a coroutine.
func (n *inliner) forkAccesses(f *ir.Function, sites []site) (changed bool) {
	for _, s := range slices.Backward(sites) { // so that each is still in its block
		if !s.isPossible() || s.callee.yields < 2 || s.callee.size > maxForkedInsts {
			continue
		}
		if a, ok := findAccess(f, s); ok {
			a.fork(f)
			n.noteInlined(s.call)
			changed = true
		}
	}
	return changed
}

func findAccess(f *ir.Function, s site) (a access, ok bool) {
	insts := s.block.Insts
	a = access{site: s, start: slices.Index(insts, s.call),
		end: slices.IndexFunc(insts, func(in *ir.Inst) bool { return in.Op == ir.OpEndCall && in.Args[0].Def == s.call })}
	if a.start < 0 || a.end < 0 || (a.end-a.start)*s.callee.yields > maxForkedInsts {
		return a, false
	}
	inside := map[*ir.Inst]bool{}
	for _, in := range insts[a.start : a.end+1] {
		inside[in] = true
	}
	for in := range f.Insts {
		for _, arg := range in.Args {
			if !inside[in] && inside[arg.Def] && !slices.Contains(a.outputs, arg) {
				a.outputs = append(a.outputs, arg)
			}
		}
	}
	return a, !slices.ContainsFunc(a.outputs, func(v *ir.Value) bool { return !edit.CanMerge(v) })
}

func (a access) fork(f *ir.Function) {
	during, after := a.block.Insts[a.start+1:a.end], f.NewBlock()
	a.block.Insts, after.Insts = slices.Clone(a.block.Insts[:a.start]), a.block.Insts[a.end+1:]
	s := splicer{Rewriter: edit.NewRewriter(f)}
	s.Block = a.block

	var yields []*ir.Inst
	var stops []*ir.Block
	c := s.newCloner(a.call)
	c.Hook = func(in *ir.Inst) bool {
		if in.Op == ir.OpYield {
			yields, stops, c.Block = append(yields, in), append(stops, c.Block), nil
		}
		return in.Op == ir.OpYield
	}
	c.CloneBody(a.call.Callee.Func, a.call.Args)

	for i, yield := range yields {
		caller := ir.Cloner{Builder: ir.Builder{Func: f, Block: stops[i]}}
		caller.Reset(f)
		caller.Bind(a.call.Results[0], c.Mapped(yield.Args[0]))
		for _, in := range during {
			caller.Loc = in.Loc
			caller.Finish(in, caller.Prepare(in))
		}
		c.Block, c.Hook = stops[i], func(in *ir.Inst) bool {
			if in.Op == ir.OpReturn {
				c.Jump(after, caller.MappedAll(a.outputs)...)
			}
			return in.Op == ir.OpReturn
		}
		c.CloneFrom(yield.Succs[0])
	}
	for _, v := range a.outputs {
		s.Replace(v, after.AddParam(v.Type))
	}
	s.Finish()
}
