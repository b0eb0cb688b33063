package analysis

import (
	"slices"

	"swc/ir"
)

// Loop is a natural loop.
type Loop struct {
	Header    *ir.Block
	Blocks    []*ir.Block // in reverse postorder, those of inner loops included
	Outer     *Loop
	Innermost bool
}

// Loops is the nest of a function's loops.
type Loops struct {
	All       []*Loop // inner loops before the loops around them
	innermost []*Loop // by block ID
}

func NewLoops(d *Dominators) *Loops {
	l := &Loops{innermost: make([]*Loop, len(d.nodes))}
	for _, header := range slices.Backward(d.Order) {
		var work []*ir.Block
		for _, pred := range d.Preds[header.ID] {
			if d.Rank(pred) > 0 && d.Dominates(header, pred) {
				work = append(work, pred)
			}
		}
		if len(work) > 0 {
			l.discover(d, header, work)
		}
	}
	for _, b := range d.Order {
		for loop := l.innermost[b.ID]; loop != nil; loop = loop.Outer {
			loop.Blocks = append(loop.Blocks, b)
		}
	}
	return l
}

// discover walks back from the sources of the back edges, and steps over the loops found before.
func (l *Loops) discover(d *Dominators, header *ir.Block, work []*ir.Block) {
	loop := &Loop{Header: header, Innermost: true}
	l.All, l.innermost[header.ID] = append(l.All, loop), loop
	for len(work) > 0 {
		b := work[len(work)-1]
		work = work[:len(work)-1]
		inner := l.innermost[b.ID]
		for inner != nil && inner.Outer != nil {
			inner = inner.Outer
		}
		switch {
		case inner == nil && d.Rank(b) > 0:
			l.innermost[b.ID], work = loop, append(work, d.Preds[b.ID]...)
		case inner != nil && inner != loop:
			inner.Outer, loop.Innermost, work = loop, false, append(work, d.Preds[inner.Header.ID]...)
		}
	}
}

// Depth counts the loops around b.
func (l *Loops) Depth(b *ir.Block) (depth int) {
	for loop := l.innermost[b.ID]; loop != nil; loop = loop.Outer {
		depth++
	}
	return depth
}

// Contains reports whether b is in the loop or in one inside it.
func (l *Loops) Contains(loop *Loop, b *ir.Block) bool {
	inner := l.innermost[b.ID]
	for inner != nil && inner != loop {
		inner = inner.Outer
	}
	return inner != nil
}
