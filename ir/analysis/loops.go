package analysis

import (
	"slices"

	"swc/ir"
)

// Loop is a natural loop.
type Loop struct {
	Header *ir.Block
	Blocks []*ir.Block // in reverse postorder, those of inner loops included
	Outer  *Loop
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
	loop := &Loop{Header: header}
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
			inner.Outer, work = loop, append(work, d.Preds[inner.Header.ID]...)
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

// Doomed marks, by block ID, the blocks from which every path soon ends the program.
func Doomed(f *ir.Function, reversePostorder []*ir.Block) []bool {
	doomed := make([]bool, f.NumBlocks())
	for _, b := range slices.Backward(reversePostorder) {
		succs := b.Succs()
		doomed[b.ID] = b.Terminator().Op == ir.OpUnreachable ||
			len(succs) > 0 && !slices.ContainsFunc(succs, func(s *ir.Block) bool { return !doomed[s.ID] })
	}
	return doomed
}

// Cold marks, by block ID, the blocks that run rarely: those that fail, and those behind `unlikely`.
func Cold(f *ir.Function, d *Dominators) []bool {
	cold, doomed := make([]bool, f.NumBlocks()), Doomed(f, d.Order)
	for _, b := range d.Order[1:] {
		parent := d.Parent(b)
		cold[b.ID] = cold[parent.ID] || doomed[b.ID] && !doomed[parent.ID] || b.Terminator().Op == ir.OpThrow ||
			len(d.Preds[b.ID]) == 1 && isUnlikelyEdge(parent.Terminator(), b)
	}
	return cold
}

func isUnlikelyEdge(terminator *ir.Inst, to *ir.Block) bool {
	return terminator.Op == ir.OpBranch && terminator.Succs[0] == to && IsBuiltin(terminator.Args[0].Def, ir.BuiltinUnlikely)
}

// IsBuiltin reports whether in, which may be nil, runs the given builtin.
func IsBuiltin(in *ir.Inst, b ir.Builtin) bool {
	return in != nil && in.Op == ir.OpBuiltin && in.Builtin == b
}
