package inline

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
)

// maxCloneDepth bounds the specializations that lead to one another.
const maxCloneDepth = 4

// noteCreators finds, for the body of each closure, a function that makes it.
func (n *inliner) noteCreators() {
	for f := range analysis.Defined(n.module) {
		for in := range f.Insts {
			if in.Op == ir.OpClosure && n.parents[in.Callee.Func] == nil {
				n.parents[in.Callee.Func] = f
			}
		}
	}
}

// isRecursion reports whether a form of callee has led to f. A recursion that passes a new closure wraps the one that
// it was given, so each clone would ask for as many more as it has calls.
func (n *inliner) isRecursion(f, callee *ir.Function) bool {
	for seen := []*ir.Function{nil}; !slices.Contains(seen, f); seen, f = append(seen, f), n.parents[f] {
		if f.Pos == callee.Pos && f.FullName() == callee.FullName() {
			return true
		}
	}
	return false
}

type cloneKey struct {
	callee, body *ir.Function
	param        int
}

// specializeClosures redirects each call that passes a known closure to a copy of the callee that takes the captures
// instead, and in which the closure is called directly.
func (n *inliner) specializeClosures(f *ir.Function, sites []site) (changed bool) {
	for _, s := range sites {
		callee := s.call.Callee.Func
		for i, arg := range s.call.Args {
			if !arg.DefinedBy(ir.OpClosure) {
				continue
			}
			key := cloneKey{callee, arg.Def.Callee.Func, i}
			if n.clones[key] == nil {
				depth := max(n.depth[f], n.depth[callee]) + 1
				if s.callee == nil || !s.callee.usesInside[i] || depth > maxCloneDepth || n.isRecursion(f, callee) ||
					capturesAddress(arg.Def) && mayKeep(callee, i, map[*ir.Value]bool{}) {
					continue
				}
				n.clones[key] = cloneForClosure(callee, i, arg.Def)
				n.depth[n.clones[key]], n.parents[n.clones[key]] = depth, f
				n.module.Functions = append(n.module.Functions, n.clones[key])
				n.simplify(n.clones[key])
			}
			n.module.Remarks.Save(s.call.Loc, ir.Reason{Cause: ir.ClosureCloned, Func: callee})
			s.call.Callee = &ir.Callee{Func: n.clones[key]}
			s.call.Args = slices.Concat(s.call.Args[:i], s.call.Args[i+1:], arg.Def.Args)
			changed = true
			break
		}
	}
	return changed
}

func capturesAddress(closure *ir.Inst) bool {
	return slices.ContainsFunc(closure.Args, (*ir.Value).IsAddress)
}

// mayKeep reports whether a function value that f is given can outlast the call, as `withoutActuallyEscaping` allows.
// One that captures an address has to stay in the frame that makes it.
func mayKeep(f *ir.Function, param int, seen map[*ir.Value]bool) bool {
	if len(f.Blocks) == 0 {
		return true
	}
	v := f.Entry().Params[param]
	if seen[v] {
		return false
	}
	seen[v] = true
	for in := range f.Insts {
		for i, arg := range in.Args {
			switch {
			case arg != v || analysis.IsBuiltin(in, ir.BuiltinKeepAlive):
			case in.IsCall() && in.Callee.Dispatch == ir.ViaValue && i == 0:
			case analysis.IsDirectCall(in) || in.Op == ir.OpClosure && in.Has(ir.OnStack):
				if target := in.Callee.Func; mayKeep(target, len(target.Params)-len(in.Args)+i, seen) {
					return true
				}
			default:
				return true
			}
		}
	}
	return false
}

func cloneForClosure(callee *ir.Function, param int, closure *ir.Inst) *ir.Function {
	body := closure.Callee.Func
	captures := body.Params[len(body.Params)-len(closure.Args):]
	clone := &ir.Function{
		Name: callee.Name, Pos: callee.Pos, Library: callee.Library, Thunk: callee.Thunk, Shared: callee.Shared,
		Inline: callee.Inline, Limit: callee.Limit,
		Params: slices.Concat(callee.Params[:param], callee.Params[param+1:], captures),
		Result: callee.Result, Thrown: callee.Thrown, Yields: callee.Yields, Origin: callee.Origin,
	}
	c := ir.Cloner{Builder: ir.Builder{Func: clone, Block: clone.NewBlock(), Loc: ir.Loc{Pos: callee.Pos}}}
	params, kept := c.Block.Params, len(callee.Params)-1
	remade := &ir.Inst{Op: ir.OpClosure, Callee: closure.Callee, Args: slices.Clone(params[kept:])}
	if capturesAddress(closure) {
		remade.Flags = ir.OnStack
	}
	c.CloneBody(callee, slices.Concat(params[:param], c.Emit(remade, closure.Result().Type).Results, params[param:kept]))
	return clone
}
