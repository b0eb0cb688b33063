package analysis

import (
	"math/rand/v2"
	"slices"
	"testing"

	"swc/ir"
)

// randomGraph makes a function whose blocks hold only a terminator. It may have loops with several ways in.
func randomGraph(r *rand.Rand) *ir.Function {
	f := &ir.Function{}
	for range 2 + r.IntN(10) {
		f.NewBlock()
	}
	for _, b := range f.Blocks {
		terminator := &ir.Inst{Op: ir.OpReturn}
		for range r.IntN(4) {
			terminator.Op, terminator.Succs = ir.OpSwitchEnum, append(terminator.Succs, f.Blocks[1+r.IntN(len(f.Blocks)-1)])
		}
		b.Insts = append(b.Insts, terminator)
	}
	f.Blocks = f.ReversePostorder()
	return f
}

// reachable lists the blocks that paths from start get to without entering avoided.
func reachable(start []*ir.Block, avoided *ir.Block) (found []*ir.Block) {
	for work := slices.Clone(start); len(work) > 0; work = work[1:] {
		if b := work[0]; b != avoided && !slices.Contains(found, b) {
			found, work = append(found, b), append(work, b.Succs()...)
		}
	}
	return found
}

func TestFlowAnalysesMatchTheirDefinitions(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for round := range 500 {
		f := randomGraph(r)
		dominators := NewDominators(f)
		liveness, fates := NewLiveness(dominators.Preds), Fates(f, dominators.Order)
		for _, a := range f.Blocks {
			returns := slices.ContainsFunc(reachable([]*ir.Block{a}, nil), func(b *ir.Block) bool { return len(b.Succs()) == 0 })
			if returns != (fates[a.ID] == Leaves) {
				t.Fatalf("graph %d: block %d has fate %d", round, a.ID, fates[a.ID])
			}
			without := reachable(f.Blocks[:1], a)
			for _, b := range f.Blocks {
				dominates := !slices.Contains(without, b)
				if dominators.Dominates(a, b) != dominates {
					t.Fatalf("graph %d: Dominates(%d, %d) should be %v", round, a.ID, b.ID, dominates)
				}
				if dominates {
					checkRange(t, f, liveness.Range(Point{a, -1}, []Point{{b, 0}}), a, b)
					if c := f.Blocks[r.IntN(len(f.Blocks))]; dominators.Dominates(a, c) {
						checkExtension(t, f, liveness, Point{a, -1}, Point{b, 0}, Point{c, 0})
					}
				}
			}
		}
	}
}

// checkExtension adds to the range of one use what another's has beyond it, and expects the range of both.
func checkExtension(t *testing.T, f *ir.Function, liveness *Liveness, def, first, second Point) {
	t.Helper()
	live, both := liveness.Range(def, []Point{first}), liveness.Range(def, []Point{first, second})
	extra := liveness.Range(def, []Point{second}).Without(live)
	if got := slices.Collect(live.Extended(extra).Segments); !slices.Equal(got, slices.Collect(both.Segments)) {
		t.Fatalf("the extended range is %v", got)
	}
	for _, b := range f.Blocks {
		if at := (Point{b, 0}); extra.Covers(at) != (both.Covers(at) && !live.Covers(at)) {
			t.Fatalf("the extension is wrong in block %d", b.ID)
		}
	}
}

func checkRange(t *testing.T, f *ir.Function, live Range, def, use *ir.Block) {
	t.Helper()
	for _, b := range f.Blocks {
		segment, want := live.In(b), slices.Contains(reachable(b.Succs(), def), use)
		if got := segment != nil && segment.LiveOut(); got != want {
			t.Fatalf("a value from block %d to block %d: live out of %d is %v", def.ID, use.ID, b.ID, got)
		}
	}
}
