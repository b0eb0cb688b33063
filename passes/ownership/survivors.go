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
	for _, home := range f.Blocks {
		edit.EachDefined(home, func(v *ir.Value) {
			if !v.NeedsConsuming() && !v.DefinedBy(ir.OpAllocStack) || !lifetimes.Observable(v.Type) || endsAtHome(v, home) {
				return
			}
			alive := aliveAtEnd(f, preds, v, home)
			for _, at := range points {
				if in := at.Block.Insts[at.Index]; alive[at.Block.ID] && in != v.Def {
					survivors[in] = append(survivors[in], v)
				}
			}
		})
	}
	return survivors
}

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
	return points
}

// empties reports whether in consumes a value, or takes all that a slot holds.
func empties(in *ir.Inst, v *ir.Value) bool {
	i := slices.Index(in.Args, v)
	return i >= 0 && (in.Op == ir.OpTake || in.Consumes(i))
}

func endsAtHome(v *ir.Value, home *ir.Block) bool {
	return !v.IsAddress() && slices.ContainsFunc(home.Insts, func(in *ir.Inst) bool { return empties(in, v) })
}

// aliveAtEnd marks, by ID, the blocks at whose end a value is alive, or a slot initialized, on every path.
func aliveAtEnd(f *ir.Function, preds [][]*ir.Block, v *ir.Value, home *ir.Block) []bool {
	alive := make([]bool, f.NumBlocks())
	for _, b := range f.Blocks {
		alive[b.ID] = true
	}
	for changed := true; changed; {
		changed = false
		for _, b := range f.Blocks {
			state := b != f.Entry() && !slices.ContainsFunc(preds[b.ID], func(pred *ir.Block) bool { return !alive[pred.ID] })
			if b == home {
				state = !v.IsAddress()
			}
			for _, in := range b.Insts {
				state = state && !empties(in, v) || in.Op == ir.OpStore && in.Args[1] == v
			}
			changed, alive[b.ID] = changed || state != alive[b.ID], state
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
			e.KeepAlive(v, 0)
		} else {
			e.KeepAlive(v, ir.Forever)
		}
	}
}
