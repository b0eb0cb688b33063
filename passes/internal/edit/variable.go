package edit

import (
	"swc/ir"
	"swc/ir/types"
)

// Variables turns variables that are assigned in several blocks into SSA values, one variable after another.
// It works back from each read, so it costs what the variable's live range spans, and it leaves the function
// untouched until Commit.
type Variables struct {
	fn      *ir.Function
	preds   [][]*ir.Block
	atEnd   []*Definition // by block ID
	atStart []*Definition
	touched []*ir.Block
	merges  []*Definition
}

// Definition is what a variable holds at some point: a value, nothing, or a merge of what the predecessors hold.
type Definition struct {
	value    *ir.Value
	block    *ir.Block
	incoming []*Definition
	same     *Definition
}

// empty is the definition of a variable that holds nothing.
var empty = &Definition{}

func NewVariables(f *ir.Function) *Variables {
	n := f.NumBlocks()
	return &Variables{fn: f, preds: f.Predecessors(), atEnd: make([]*Definition, n), atStart: make([]*Definition, n)}
}

// Reset starts on a new variable.
func (s *Variables) Reset() {
	for _, b := range s.touched {
		s.atEnd[b.ID], s.atStart[b.ID] = nil, nil
	}
	s.touched, s.merges = s.touched[:0], s.merges[:0]
}

// Assign notes that b leaves v in the variable, or nothing if v is nil.
func (s *Variables) Assign(b *ir.Block, v *ir.Value) {
	s.atEnd[b.ID], s.touched = empty, append(s.touched, b)
	if v != nil {
		s.atEnd[b.ID] = &Definition{value: v}
	}
}

// Read gives what the variable holds after the assignments noted so far for b, or else on entering b.
func (s *Variables) Read(b *ir.Block) *Definition {
	if d := s.atEnd[b.ID]; d != nil {
		return d
	}
	if s.atStart[b.ID] == nil {
		d := &Definition{block: b}
		s.atStart[b.ID], s.touched, s.merges = d, append(s.touched, b), append(s.merges, d)
	}
	return s.atStart[b.ID]
}

// Solve follows the reads back to the assignments, and reports whether the variable holds a value on every path.
func (s *Variables) Solve() (alwaysSet bool) {
	alwaysSet = true
	for i := 0; i < len(s.merges); i++ {
		d := s.merges[i]
		for _, pred := range s.preds[d.block.ID] {
			d.incoming = append(d.incoming, s.Read(pred))
			alwaysSet = alwaysSet && d.incoming[len(d.incoming)-1] != empty
		}
		if len(d.incoming) == 0 {
			d.same, alwaysSet = empty, false
		}
	}
	for changed := true; changed; {
		changed = false
		for i := len(s.merges) - 1; i >= 0; i-- {
			if d := s.merges[i]; d.same == nil {
				d.same = d.onlyIncoming()
				changed = changed || d.same != nil
			}
		}
	}
	return alwaysSet
}

func (d *Definition) onlyIncoming() (only *Definition) {
	for _, in := range d.incoming {
		switch in = in.resolved(); {
		case in == d || in == only:
		case only == nil:
			only = in
		default:
			return nil
		}
	}
	return only
}

func (d *Definition) resolved() *Definition {
	last := d
	for last.same != nil {
		last = last.same
	}
	for d != last {
		d, d.same = d.same, last
	}
	return last
}

// Commit adds the block parameters and arguments that the merges need. Where the variable holds nothing,
// they get the value that undefined returns.
func (s *Variables) Commit(t *types.Type, name string, undefined func() *ir.Value) {
	for _, d := range s.merges {
		if d.same == nil {
			d.value = d.block.AddParam(t)
			d.value.Name = name
		}
	}
	for _, d := range s.merges {
		if d.same != nil {
			continue
		}
		for i, pred := range s.preds[d.block.ID] {
			v := d.incoming[i].Value()
			if v == nil {
				v = undefined()
			}
			jump := pred.Terminator()
			jump.Args = append(jump.Args[:len(jump.Args):len(jump.Args)], v)
		}
	}
}

// Value is, after Commit, the value of the definition, or nil if the variable holds nothing.
func (d *Definition) Value() *ir.Value { return d.resolved().value }
