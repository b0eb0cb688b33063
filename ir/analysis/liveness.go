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

// Range is where a value is live. Blocks with consecutive IDs share a span, so a long range takes little room.
type Range struct {
	blocks []*ir.Block // by ID
	spans  []span      // in order, and at most one in each block
}

// A moment is a block's ID, and below it one more than the index of the instruction that has just run.
type moment int64

const pastEnd moment = 1<<32 - 1

func momentOf(id int32, index int) moment { return moment(id)<<32 | moment(index+1) }
func (m moment) id() int32                { return int32(m >> 32) }
func (m moment) index() int               { return int(m&pastEnd) - 1 }

type span struct{ from, to moment }

// with appends a span that starts no earlier than the last one does.
func (r Range) with(s span) Range {
	if n := len(r.spans); n > 0 && (s.from.id() <= r.spans[n-1].to.id() || s.from == r.spans[n-1].to+1) {
		r.spans[n-1].to = max(r.spans[n-1].to, s.to)
	} else {
		r.spans = append(r.spans, s)
	}
	return r
}

func (r Range) segment(s span, id int32) Segment {
	part := Segment{r.blocks[id], -1, len(r.blocks[id].Insts)}
	if id == s.from.id() {
		part.From = s.from.index()
	}
	if id == s.to.id() {
		part.To = min(part.To, s.to.index())
	}
	return part
}

func (r Range) IsEmpty() bool { return len(r.spans) == 0 }

// Segments yields the parts of the range in order of block ID.
func (r Range) Segments(yield func(Segment) bool) {
	for _, s := range r.spans {
		for id := s.from.id(); id <= s.to.id(); id++ {
			if !yield(r.segment(s, id)) {
				return
			}
		}
	}
}

// since leaves out the spans that end before a block.
func (r Range) since(id int32) []span {
	i, _ := slices.BinarySearchFunc(r.spans, id, func(s span, id int32) int { return cmp.Compare(s.to.id(), id) })
	return r.spans[i:]
}

// In finds the segment in b, or returns nil.
func (r Range) In(b *ir.Block) *Segment {
	if rest := r.since(b.ID); len(rest) > 0 && rest[0].from.id() <= b.ID {
		return new(r.segment(rest[0], b.ID))
	}
	return nil
}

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
	for s := range r.Segments {
		insts := s.Insts()
		if searched += len(insts); searched > maxInstsSearched || slices.ContainsFunc(insts, matches) {
			return true
		}
	}
	return false
}

// Without returns the part of r that outlasts other, the range of a value that is live where r starts.
func (r Range) Without(other Range) Range {
	rest := Range{blocks: r.blocks}
	for _, s := range r.spans {
		covered := false
		for _, o := range other.since(s.from.id()) {
			if covered || o.from.id() > s.to.id() {
				break
			}
			if s.from.id() < o.from.id() {
				rest = rest.with(span{s.from, momentOf(o.from.id(), -1) - 1})
			}
			if covered = o.to >= s.to; o.to&pastEnd == pastEnd {
				o.to++
			}
			s.from = max(s.from, o.to)
		}
		if !covered {
			rest = rest.with(s)
		}
	}
	return rest
}

// Extended adds a range that continues r.
func (r Range) Extended(more Range) Range {
	spans, all := slices.Concat(r.spans, more.spans), Range{blocks: r.blocks}
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.from, b.from) })
	for _, s := range spans {
		all = all.with(s)
	}
	return all
}

// Deaths calls found for each place where the value stops being live: after the instruction at the point, which
// may be a terminator, or with Index -1 on entering a block. It assumes that the function has no critical edges.
func (r Range) Deaths(found func(Point)) {
	for _, s := range r.spans {
		for id := s.from.id(); id <= s.to.id(); id++ {
			if id == s.to.id() && s.to&pastEnd != pastEnd {
				found(Point{r.blocks[id], s.to.index()})
				continue
			}
			for _, succ := range r.blocks[id].Succs() {
				if (succ.ID < s.from.id() || succ.ID > s.to.id()) && r.In(succ) == nil {
					found(Point{succ, -1})
				}
			}
		}
	}
}

// Liveness computes live ranges one value at a time, each in time proportional to its size.
type Liveness struct {
	preds   [][]*ir.Block
	blocks  []*ir.Block // by ID, those that some range has reached
	ends    []moment    // by block ID: one more than where the range being built ends in it, or zero
	reached []int32
}

func NewLiveness(preds [][]*ir.Block) *Liveness {
	return &Liveness{preds: preds, blocks: make([]*ir.Block, len(preds)), ends: make([]moment, len(preds))}
}

// Range gives the live range of a value with the given definition and uses.
func (l *Liveness) Range(def Point, uses []Point) Range {
	l.reached = l.reached[:0]
	l.reach(def.Block, moment(def.Index+1))
	for _, use := range uses {
		l.reach(use.Block, moment(use.Index+1))
	}
	for i := 1; i < len(l.reached); i++ {
		for _, pred := range l.preds[l.reached[i]] {
			l.reach(pred, pastEnd)
		}
	}
	slices.Sort(l.reached)
	r := Range{blocks: l.blocks}
	for _, id := range l.reached {
		s := span{momentOf(id, -1), momentOf(id, -1) + l.ends[id] - 1}
		if l.ends[id] = 0; id == def.Block.ID {
			s.from = momentOf(id, def.Index)
		}
		r = r.with(s)
	}
	return r
}

func (l *Liveness) reach(b *ir.Block, to moment) {
	if l.ends[b.ID] == 0 {
		l.blocks[b.ID], l.reached = b, append(l.reached, b.ID)
	}
	l.ends[b.ID] = max(l.ends[b.ID], to+1)
}
