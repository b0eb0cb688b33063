// Package analysis computes facts about functions and modules, and changes neither.
package analysis

import "swc/ir"

// Dominators is the dominator tree of a function's reachable blocks. It stays true when edges are removed.
type Dominators struct {
	Order []*ir.Block // reverse postorder
	Preds [][]*ir.Block

	nodes []domNode // by block ID
}

type domNode struct {
	rank        int32 // position in Order plus one, so zero for an unreachable block
	first, size int32 // the subtree's interval in a preorder walk
	parent      *ir.Block
}

// NewDominators iterates to a fixed point over reverse postorder, which takes two rounds for structured code.
func NewDominators(f *ir.Function) *Dominators {
	d := &Dominators{Order: f.ReversePostorder(), Preds: f.Predecessors(), nodes: make([]domNode, f.NumBlocks())}
	for i, b := range d.Order {
		d.nodes[b.ID] = domNode{rank: int32(i + 1), size: 1}
	}
	d.nodes[f.Entry().ID].parent = f.Entry()
	for changed := true; changed; {
		changed = false
		for _, b := range d.Order[1:] {
			var parent *ir.Block
			for _, pred := range d.Preds[b.ID] {
				if d.nodes[pred.ID].parent != nil {
					parent = d.commonAncestor(parent, pred)
				}
			}
			if node := &d.nodes[b.ID]; node.parent != parent {
				node.parent, changed = parent, true
			}
		}
	}
	d.numberSubtrees()
	return d
}

func (d *Dominators) commonAncestor(a, b *ir.Block) *ir.Block {
	for a != nil && a != b {
		if d.nodes[a.ID].rank > d.nodes[b.ID].rank {
			a = d.nodes[a.ID].parent
		} else {
			b = d.nodes[b.ID].parent
		}
	}
	return b
}

func (d *Dominators) numberSubtrees() {
	for i := len(d.Order) - 1; i > 0; i-- {
		node := d.nodes[d.Order[i].ID]
		d.nodes[node.parent.ID].size += node.size
	}
	taken := make([]int32, len(d.nodes))
	for _, b := range d.Order[1:] {
		node := &d.nodes[b.ID]
		node.first = d.nodes[node.parent.ID].first + 1 + taken[node.parent.ID]
		taken[node.parent.ID] += node.size
	}
}

// Dominates reports whether every path to b goes through a. A block dominates itself.
func (d *Dominators) Dominates(a, b *ir.Block) bool {
	outer, inner := &d.nodes[a.ID], &d.nodes[b.ID]
	return outer.first <= inner.first && inner.first < outer.first+outer.size
}

// Parent is the immediate dominator of b, or the entry for the entry.
func (d *Dominators) Parent(b *ir.Block) *ir.Block { return d.nodes[b.ID].parent }

// Rank orders blocks as Order does.
func (d *Dominators) Rank(b *ir.Block) int { return int(d.nodes[b.ID].rank) }
