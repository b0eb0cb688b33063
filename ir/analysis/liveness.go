package analysis

import (
	"cmp"
	"slices"

	"swc/ir"
)

// Point is the position of an instruction. A block's parameters are defined at Index -1.
type Point struct {
	Block *ir.Block
	Index int
}

// Segment is the part of a live range in one block: the instructions after From, up to and including To.
// From is -1 if the value is live from the start of the block, and To is len(Block.Insts) if it outlives the block.
type Segment struct {
	Block    *ir.Block
	From, To int
}

func (s Segment) LiveOut() bool { return s.To == len(s.Block.Insts) }

// Insts lists the instructions that run while the value is live.
func (s Segment) Insts() []*ir.Inst { return s.Block.Insts[s.From+1 : min(s.To+1, len(s.Block.Insts))] }

// Range is where a value is live, as segments in order of block ID.
type Range []Segment

// In finds the segment in b, or returns nil.
func (r Range) In(b *ir.Block) *Segment {
	if i, found := slices.BinarySearchFunc(r, b.ID, compareSegment); found {
		return &r[i]
	}
	return nil
}

func compareSegment(s Segment, id int32) int { return cmp.Compare(s.Block.ID, id) }

// Covers reports whether the instruction at p runs while the value is live.
func (r Range) Covers(p Point) bool {
	s := r.In(p.Block)
	return s != nil && s.From < p.Index && p.Index <= s.To
}

// maxInstsSearched keeps the time spent on one question bounded in a huge function.
const maxInstsSearched = 5000

// Any reports whether matches may hold for an instruction in the range.
func (r Range) Any(matches func(*ir.Inst) bool) bool {
	searched := 0
	for _, s := range r {
		insts := s.Insts()
		if searched += len(insts); searched > maxInstsSearched || slices.ContainsFunc(insts, matches) {
			return true
		}
	}
	return false
}

// Without returns the part of r that outlasts other, the range of a value that is live where r starts.
func (r Range) Without(other Range) (rest Range) {
	for _, s := range r {
		if o := other.In(s.Block); o == nil {
			rest = append(rest, s)
		} else if o.To < s.To {
			rest = append(rest, Segment{s.Block, max(s.From, o.To), s.To})
		}
	}
	return rest
}

// Extended adds a range that continues r.
func (r Range) Extended(more Range) Range {
	known := r
	for _, s := range more {
		if old := r[:len(known)].In(s.Block); old != nil {
			old.To = max(old.To, s.To)
		} else {
			r = append(r, s)
		}
	}
	if len(r) > len(known) {
		r.sort()
	}
	return r
}

func (r Range) sort() {
	slices.SortFunc(r, func(a, b Segment) int { return compareSegment(a, b.Block.ID) })
}

// Deaths calls found for each place where the value stops being live: after the instruction at the point, which
// may be a terminator, or with Index -1 on entering a block. It assumes that the function has no critical edges.
func (r Range) Deaths(found func(Point)) {
	for _, s := range r {
		if !s.LiveOut() {
			found(Point{s.Block, s.To})
			continue
		}
		for _, succ := range s.Block.Succs() {
			if r.In(succ) == nil {
				found(Point{succ, -1})
			}
		}
	}
}

// Liveness computes live ranges one value at a time, each in time proportional to its size.
type Liveness struct {
	preds [][]*ir.Block
	slot  []int32 // by block ID: one more than the index of the block's segment in the range being built
	work  []*ir.Block
}

func NewLiveness(preds [][]*ir.Block) *Liveness {
	return &Liveness{preds: preds, slot: make([]int32, len(preds))}
}

// Range gives the live range of a value with the given definition and uses.
func (l *Liveness) Range(def Point, uses []Point) Range {
	r := Range{{def.Block, def.Index, def.Index}}
	l.slot[def.Block.ID] = 1
	reach := func(b *ir.Block, to int) {
		if i := l.slot[b.ID]; i > 0 {
			r[i-1].To = max(r[i-1].To, to)
			return
		}
		r, l.work = append(r, Segment{b, -1, to}), append(l.work, b)
		l.slot[b.ID] = int32(len(r))
	}
	for _, use := range uses {
		reach(use.Block, use.Index)
	}
	for len(l.work) > 0 {
		b := l.work[len(l.work)-1]
		l.work = l.work[:len(l.work)-1]
		for _, pred := range l.preds[b.ID] {
			reach(pred, len(pred.Insts))
		}
	}
	for _, s := range r {
		l.slot[s.Block.ID] = 0
	}
	r.sort()
	return r
}
