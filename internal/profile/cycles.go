package profile

import "slices"

// Cycle is a set of objects that keep each other alive, and that the program can no longer reach.
type Cycle struct {
	Members []int32 // indexes of objects
	Loop    []int32 // a shortest way from the first member back to it
	Held    []int32 // the objects outside any cycle that it keeps alive
}

// Cycles finds the leaks. An object with more strong references than the heap accounts for is held by a variable.
func (h *Heap) Cycles() (cycles []Cycle) {
	unexplained := make([]int32, len(h.Objects))
	for i, o := range h.Objects {
		unexplained[i] = o.Strong
	}
	for _, target := range h.references {
		unexplained[target]--
	}
	claimed, reached := make([]bool, len(h.Objects)), make([]int32, 0, len(h.Objects))
	for i, o := range h.Objects {
		if unexplained[i] > 0 || o.Strong <= 0 {
			claimed[i], reached = true, append(reached, int32(i))
		}
	}
	h.claim(reached, claimed)
	if !slices.Contains(claimed, false) {
		return nil
	}
	components, previous := h.components(claimed), make([]int32, len(h.Objects))
	cycles = make([]Cycle, len(components))
	for i, members := range components {
		cycles[i] = Cycle{Members: members, Loop: h.loopThrough(members, previous)}
		for _, member := range members {
			claimed[member] = true
		}
	}
	for i := range cycles {
		cycles[i].Held = h.claim(cycles[i].Members, claimed)
	}
	return cycles
}

// claim marks and returns the unclaimed objects that some objects lead to. It appends them to from.
func (h *Heap) claim(from []int32, claimed []bool) []int32 {
	reached := from
	for i := 0; i < len(reached); i++ {
		for _, target := range h.referencesOf(reached[i]) {
			if !claimed[target] {
				claimed[target], reached = true, append(reached, target)
			}
		}
	}
	return reached[len(from):]
}

// components is Tarjan's algorithm on the objects that are not excluded, without recursion, as a chain can be long.
// It leaves out a lone object that does not refer to itself.
func (h *Heap) components(excluded []bool) (components [][]int32) {
	type visit struct {
		object int32
		rest   []int32
		height int // of the stack when it was entered
	}
	done, low := slices.Clone(excluded), make([]int, len(h.Objects)) // low is a height on the stack, from 1
	var stack []int32
	var visits []visit
	enter := func(object int32) {
		stack = append(stack, object)
		low[object], visits = len(stack), append(visits, visit{object, h.referencesOf(object), len(stack)})
	}
	for start := range h.Objects {
		if !done[start] {
			enter(int32(start))
		}
		for len(visits) > 0 {
			v := &visits[len(visits)-1]
			switch {
			case len(v.rest) > 0 && done[v.rest[0]]:
				v.rest = v.rest[1:]
			case len(v.rest) > 0 && low[v.rest[0]] == 0:
				enter(v.rest[0])
			case len(v.rest) > 0:
				low[v.object], v.rest = min(low[v.object], low[v.rest[0]]), v.rest[1:]
			default:
				if low[v.object] == v.height {
					members := stack[v.height-1:]
					for _, member := range members {
						done[member] = true
					}
					if len(members) > 1 || slices.Contains(h.referencesOf(v.object), v.object) {
						components = append(components, slices.Clone(members))
					}
					stack = stack[:v.height-1]
				}
				visits = visits[:len(visits)-1]
			}
		}
	}
	return components
}

// loopThrough starts at the member whose site comes first, so that cycles of one shape give one loop. It may
// write to previous, which has a place for each object.
func (h *Heap) loopThrough(members, previous []int32) (loop []int32) {
	const unreached = -1
	start := slices.MinFunc(members, func(a, b int32) int { return int(h.Objects[a].Site - h.Objects[b].Site) })
	for _, member := range members {
		previous[member] = unreached
	}
	for queue := []int32{start}; len(queue) > 0 && previous[start] == unreached; queue = queue[1:] {
		for _, target := range h.referencesOf(queue[0]) {
			if previous[target] == unreached {
				previous[target], queue = queue[0], append(queue, target)
			}
		}
	}
	for at := previous[start]; at != start; at = previous[at] {
		loop = append(loop, at)
	}
	loop = append(loop, start)
	slices.Reverse(loop)
	for _, member := range members {
		previous[member] = 0
	}
	return loop
}
