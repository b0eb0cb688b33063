package ownership

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/passes/internal/edit"
)

// findSurvivors lists the observable values and slots that are in scope where the program ends or a loop repeats.
// Their destroys do not keep them alive there: none follows a call of `exit`, and one that follows a loop is gone
// once the loop turns out to be endless.
func findSurvivors(f *ir.Function, lifetimes *analysis.Lifetimes) map[*ir.Inst][]*ir.Value {
	points := pointsOfNoReturn(f)
	if len(points) == 0 {
		return nil
	}
	survivors, preds := map[*ir.Inst][]*ir.Value{}, f.Predecessors()
	for _, h := range findHolders(f, lifetimes) {
		if !h.leaves[h.home] && !h.value.IsAddress() {
			continue
		}
		alive := h.aliveAtEnd(f, preds)
		for _, at := range points {
			if in := at.Block.Insts[at.Index]; alive[at.Block.ID] && in != h.value.Def {
				survivors[in] = append(survivors[in], h.value)
			}
		}
	}
	return survivors
}

// maxPoints keeps the number of markers linear in the size of a function. A loop that never ends comes late in it.
const maxPoints = 32

// pointsOfNoReturn expects the blocks in reverse postorder.
func pointsOfNoReturn(f *ir.Function) (points []analysis.Point) {
	seen := make([]bool, f.NumBlocks())
	for _, b := range f.Blocks {
		seen[b.ID] = true
		last := analysis.Point{Block: b, Index: len(b.Insts) - 1}
		if b.Terminator().Op == ir.OpUnreachable {
			if last.Index > 0 && b.Insts[last.Index-1].Effects()&ir.Traps != 0 {
				last.Index--
			}
			points = append(points, last)
		} else if slices.ContainsFunc(b.Succs(), func(succ *ir.Block) bool { return seen[succ.ID] }) {
			points = append(points, last)
		}
	}
	return points[max(0, len(points)-maxPoints):]
}

// holder is an owned value or a slot.
type holder struct {
	value  *ir.Value
	home   *ir.Block
	leaves map[*ir.Block]bool // for each block that fills or empties it, whether it ends up filled
}

func findHolders(f *ir.Function, lifetimes *analysis.Lifetimes) (holders []*holder) {
	byID := make([]*holder, f.NumValues())
	for _, b := range f.Blocks {
		edit.EachDefined(b, func(v *ir.Value) {
			if (v.NeedsConsuming() || v.DefinedBy(ir.OpAllocStack)) && lifetimes.Observable(v.Type) {
				byID[v.ID] = &holder{v, b, map[*ir.Block]bool{b: !v.IsAddress()}}
				holders = append(holders, byID[v.ID])
			}
		})
		for _, in := range b.Insts {
			for i, arg := range in.Args {
				if h := byID[arg.ID]; h != nil && (in.Op == ir.OpTake || in.Op == ir.OpStore || in.Consumes(i)) {
					h.leaves[b] = in.Op == ir.OpStore && arg.IsAddress()
				}
			}
		}
	}
	return holders
}

// aliveAtEnd marks, by ID, the blocks at whose end the holder is filled on every path.
func (h *holder) aliveAtEnd(f *ir.Function, preds [][]*ir.Block) []bool {
	alive, decided := slices.Repeat([]bool{true}, f.NumBlocks()), make([]bool, f.NumBlocks())
	alive[f.Entry().ID], decided[f.Entry().ID] = false, true
	for b, filled := range h.leaves {
		alive[b.ID], decided[b.ID] = filled, true
	}
	for changed := true; changed; {
		changed = false
		for _, b := range f.Blocks {
			if !decided[b.ID] && slices.ContainsFunc(preds[b.ID], func(pred *ir.Block) bool { return !alive[pred.ID] }) {
				alive[b.ID], decided[b.ID], changed = false, true, true
			}
		}
	}
	return alive
}

// keepSurvivors emits the keep_alive of each value that survives an instruction.
func (e *eraser) keepSurvivors(in *ir.Inst) {
	for _, v := range e.survivors[in] {
		if v = e.Resolve(v); v.IsAddress() {
			v = e.Load(v)
		}
		if len(in.Succs) > 0 {
			e.KeepAlive(v)
		} else {
			e.KeepAlive(v).Flags = ir.Forever
		}
	}
}
