// Package ownership takes explicit ownership out of a module and puts it back.
//
// In between, a value simply lives until its last use, and any use may share it: there is no copy, destroy, borrow or
// consuming projection, so other passes work on plain SSA. Memory is still owned explicitly, through store and take.
// Where the moment of a death matters, keep_alive stands in for the destroy. Restore then derives the borrows, moves
// and copies that the optimized code needs.
package ownership

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
	"swc/passes/internal/edit"
)

// Erase makes ownership implicit in the whole module.
func Erase(m *ir.Module, lifetimes *analysis.Lifetimes) {
	for f := range analysis.Defined(m) {
		erase(f, lifetimes)
	}
}

type eraser struct {
	*edit.Rewriter
	lifetimes *analysis.Lifetimes
	// lexical is set if a pointer or closure leads into an object, whose life the uses then no longer tell.
	lexical   bool
	pinned    []*ir.Value // the parameters that must last until the function is left, even once it is inlined
	survivors map[*ir.Inst][]*ir.Value
}

func erase(f *ir.Function, lifetimes *analysis.Lifetimes) {
	defer ir.Blame(f)
	edit.SplitCriticalEdges(f)
	f.Blocks = f.ReversePostorder()
	e := eraser{Rewriter: edit.NewRewriter(f), lifetimes: lifetimes, survivors: findSurvivors(f, lifetimes)}
	e.findHiddenUses()
	e.Sweep(e.visit)
	for _, b := range f.Blocks[1:] {
		for _, p := range b.Params {
			p.Ownership = ir.Owned
		}
	}
}

func (e *eraser) findHiddenUses() {
	for in := range e.Func.Insts {
		e.lexical = e.lexical || givesInteriorPointer(in)
		if in.Op != ir.OpAddrPointer && in.Op != ir.OpClosure {
			continue
		}
		for _, arg := range in.Args {
			if !arg.IsAddress() {
				continue
			}
			if base := analysis.BaseOf(arg); base.Def == nil {
				e.pinned = append(e.pinned, base)
			} else if analysis.Container(arg) != nil {
				e.lexical = true
			}
		}
	}
	for _, p := range e.Func.Entry().Params {
		if e.lexical && p.Ownership == ir.Borrowed && p.IsManaged() {
			e.pinned = append(e.pinned, p)
		}
	}
}

// givesInteriorPointer reports whether in makes a pointer out of a managed value.
func givesInteriorPointer(in *ir.Inst) bool {
	if in.Op != ir.OpCall && !analysis.IsBuiltin(in, ir.BuiltinTailAddress) {
		return false
	}
	return slices.ContainsFunc(in.Args, (*ir.Value).IsManaged) && holdsPointer(in.Result().Type)
}

func holdsPointer(t *types.Type) bool {
	return t.Primitive() == types.Pointer || t.IsTrivial() && slices.ContainsFunc(analysis.InlineParts(t), holdsPointer)
}

func (e *eraser) visit(in *ir.Inst) (dropped bool) {
	in.Flags &^= ir.Lent
	e.keepSurvivors(in)
	switch in.Op {
	case ir.OpCopy:
		e.Replace(in.Result(), in.Args[0])
		return true
	case ir.OpDestroy:
		if v := in.Args[0]; e.lifetimes.Observable(v.Type) {
			e.KeepAlive(v).Flags = ir.Modify
		} else if e.lexical && v.IsManaged() {
			e.KeepAlive(v)
		}
		return true
	case ir.OpDestructure:
		for i, part := range in.Results {
			e.Replace(part, e.Field(in.Args[0], i))
		}
		return true
	case ir.OpTakePayload:
		in.Op = ir.OpPayload
	case ir.OpMoveRefCast:
		in.Op = ir.OpRefCast
	case ir.OpBorrow:
		in.Op, in.Flags = ir.OpLoad, 0
	case ir.OpBeginAccess:
		return !in.Has(ir.Tracked)
	case ir.OpEndAccess:
		return !in.Args[0].Def.Has(ir.Tracked)
	case ir.OpBeginCall:
		return e.copyYielded(in)
	case ir.OpReturn, ir.OpThrow, ir.OpUnwind:
		for _, p := range e.pinned {
			e.KeepAlive(p)
		}
	}
	return false
}

// copyYielded leaves the one copy that stays explicit: a yielded value does not outlast its coroutine.
func (e *eraser) copyYielded(in *ir.Inst) bool {
	old := in.Results[0]
	if !old.IsManaged() {
		return false
	}
	yielded := e.Func.NewValue(old.Type, old.Ownership)
	yielded.Def, in.Results[0] = in, yielded
	e.Keep(in)
	e.Replace(old, e.Copy(yielded))
	return true
}
