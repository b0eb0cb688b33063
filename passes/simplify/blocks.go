package simplify

import (
	"slices"

	"swc/ir"
	"swc/passes/internal/edit"
)

// tidyBlocks drops unreachable blocks and needless parameters, and joins a block to its only predecessor.
// It reports whether values changed in a way that may fold further.
func tidyBlocks(f *ir.Function) (changed bool) {
	if len(f.Blocks) == 1 {
		return false
	}
	f.Blocks = f.ReversePostorder()
	r, preds := edit.NewRewriter(f), f.Predecessors()
	for _, b := range f.Blocks[1:] {
		if preds[b.ID][0].Terminator().Op != ir.OpJump {
			continue
		}
		for i := len(b.Params) - 1; i >= 0; i-- {
			if simplifyParam(r, b, preds[b.ID], i) {
				removeParam(b, preds[b.ID], i)
				changed = true
			}
		}
	}
	for _, b := range slices.Backward(f.Blocks) {
		if b.Terminator().Op == ir.OpBranch || b.Terminator().Op == ir.OpSwitchEnum {
			changed = dropIdleBranch(b.Terminator()) || changed
		}
	}
	r.Finish()
	joinBlocks(f)
	return changed
}

// maxSplitFields bounds the parameters that one struct or tuple turns into.
const maxSplitFields = 6

// simplifyParam replaces a parameter that always gets the same value, or that is better passed in parts.
func simplifyParam(r *edit.Rewriter, b *ir.Block, preds []*ir.Block, index int) bool {
	param := b.Params[index]
	var first *ir.Value
	same, sameCase, aggregates := true, true, 0
	for _, pred := range preds {
		arg := r.Resolve(pred.Terminator().Args[index])
		if first == nil && arg != param {
			first = arg
		}
		same = same && (arg == first || arg == param)
		sameCase = sameCase && arg.DefinedBy(ir.OpEnum) && arg.Def.Index == first.Def.Index
		if arg.DefinedBy(ir.OpAggregate) {
			aggregates++
		}
	}
	built := &ir.Inst{Op: ir.OpAggregate}
	switch {
	case same:
		r.Replace(param, first)
		return true
	case sameCase:
		built.Op, built.Index = ir.OpEnum, first.Def.Index
		for _, payload := range first.Def.Args {
			built.Args = append(built.Args, b.AddParam(payload.Type))
		}
	case aggregates == len(preds) || aggregates > 0 && param.IsManaged() && param.Type.NumFields() <= maxSplitFields:
		for i := range param.Type.NumFields() {
			built.Args = append(built.Args, b.AddParam(param.Type.FieldType(i)))
		}
	default:
		return false
	}
	for _, pred := range preds {
		passParts(r, pred, index, built)
	}
	r.At(b, 0, func() { r.Replace(param, r.Emit(built, param.Type).Result()) })
	return true
}

// passParts adds to a jump the parts of one of its arguments, from which the target builds it again.
func passParts(r *edit.Rewriter, pred *ir.Block, index int, built *ir.Inst) {
	jump := pred.Terminator()
	whole := r.Resolve(jump.Args[index])
	if whole.DefinedBy(built.Op) {
		jump.Args = slices.Concat(jump.Args, whole.Def.Args)
		return
	}
	r.At(pred, len(pred.Insts)-1, func() {
		for i := range built.Args {
			jump.Args = append(slices.Clip(jump.Args), r.Field(whole, i))
		}
	})
}

func removeParam(b *ir.Block, preds []*ir.Block, index int) {
	b.Params = slices.Delete(b.Params, index, index+1)
	for _, pred := range preds {
		jump := pred.Terminator()
		jump.Args = slices.Delete(jump.Args, index, index+1)
	}
}

// dropIdleBranch turns a branch whose arms all do nothing but the same jump into a jump to the first arm.
func dropIdleBranch(terminator *ir.Inst) bool {
	if len(terminator.Succs) == 0 {
		return false
	}
	first := terminator.Succs[0].Insts[0]
	for _, succ := range terminator.Succs {
		if in := succ.Insts[0]; in.Op != ir.OpJump || in.Succs[0] != first.Succs[0] || !slices.Equal(in.Args, first.Args) {
			return false
		}
	}
	*terminator = ir.Inst{Op: ir.OpJump, Loc: terminator.Loc, Succs: terminator.Succs[:1]}
	return true
}

func joinBlocks(f *ir.Function) {
	entries := make([]int32, f.NumBlocks())
	for _, b := range f.Blocks {
		for _, succ := range b.Succs() {
			entries[succ.ID]++
		}
	}
	for _, b := range f.Blocks {
		for len(b.Insts) > 0 {
			jump := b.Terminator()
			if jump.Op != ir.OpJump || entries[jump.Succs[0].ID] != 1 || len(jump.Args) > 0 || jump.Succs[0] == b {
				break
			}
			next := jump.Succs[0]
			b.Insts, next.Insts = append(b.Insts[:len(b.Insts)-1], next.Insts...), nil
		}
	}
	f.Blocks = f.ReversePostorder()
}
