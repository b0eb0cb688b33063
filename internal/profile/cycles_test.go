package profile

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// TestCyclesOfRandomHeaps holds Cycles to the transitive closure of the references.
func TestCyclesOfRandomHeaps(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 2000 {
		n := 1 + random.IntN(9)
		h, rooted := &Heap{Objects: make([]Object, n)}, make([]bool, n)
		var leads [9][9]bool
		for i := range n {
			for range random.IntN(3) {
				target := random.IntN(n)
				h.references, leads[i][target] = append(h.references, int32(target)), true
				h.Objects[target].Strong++
			}
			h.ends = append(h.ends, len(h.references))
		}
		for i := range n {
			if rooted[i] = h.Objects[i].Strong == 0 || random.IntN(8) == 0; rooted[i] {
				h.Objects[i].Strong++
			}
		}
		for via := range n {
			for i := range n {
				for j := range n {
					leads[i][j] = leads[i][j] || leads[i][via] && leads[via][j]
				}
			}
		}
		var wantMembers, wantHeld, members, held []int32
		for j := range n {
			reachable := rooted[j]
			for i := range n {
				reachable = reachable || rooted[i] && leads[i][j]
			}
			if !reachable && leads[j][j] {
				wantMembers = append(wantMembers, int32(j))
			} else if !reachable {
				wantHeld = append(wantHeld, int32(j))
			}
		}
		for _, cycle := range h.Cycles() {
			members, held = append(members, cycle.Members...), append(held, cycle.Held...)
			for i, from := range cycle.Loop {
				if to := cycle.Loop[(i+1)%len(cycle.Loop)]; !slices.Contains(h.referencesOf(from), to) {
					t.Fatalf("round %d: the loop %v has no reference from %d to %d", round, cycle.Loop, from, to)
				}
			}
		}
		slices.Sort(members)
		slices.Sort(held)
		if !slices.Equal(members, wantMembers) || !slices.Equal(held, wantHeld) {
			t.Fatalf("round %d: cycles of %v hold %v; want %v and %v", round, members, held, wantMembers, wantHeld)
		}
	}
}
