package edit

import "swc/ir"

// Duplicates restores SSA form after code has been repeated within a function.
type Duplicates struct {
	of    map[*ir.Value]*versions
	order []*ir.Value
}

// versions lists the definitions that now stand for one value, and its uses outside the original's block.
type versions struct {
	blocks []*ir.Block // the original's first
	values []*ir.Value
	uses   []use
}

type use struct {
	block *ir.Block
	inst  *ir.Inst
	arg   int
}

// CanMerge reports whether a block parameter can stand for v.
func CanMerge(v *ir.Value) bool { return v.Ownership <= ir.Borrowed && !v.DefinedBy(ir.OpBeginCall) }

// EachDefined reports the parameters of b and the results of its instructions.
func EachDefined(b *ir.Block, found func(*ir.Value)) {
	for _, p := range b.Params {
		found(p)
	}
	for _, in := range b.Insts {
		for _, v := range in.Results {
			found(v)
		}
	}
}

// Add notes that what home defines as original, another block defines as duplicate.
func (d *Duplicates) Add(home *ir.Block, original *ir.Value, other *ir.Block, duplicate *ir.Value) {
	if d.of == nil {
		d.of = map[*ir.Value]*versions{}
	}
	if d.of[original] == nil {
		d.of[original], d.order = &versions{blocks: []*ir.Block{home},
			values: []*ir.Value{original}}, append(d.order, original)
	}
	all := d.of[original]
	all.blocks, all.values = append(all.blocks, other), append(all.values, duplicate)
}

// Repair gives each use of an original the definition that reaches it.
func (d *Duplicates) Repair(f *ir.Function) {
	SplitCriticalEdges(f)
	for _, b := range f.Blocks {
		for _, in := range b.Insts {
			for i, arg := range in.Args {
				if all := d.of[arg]; all != nil && all.blocks[0] != b {
					all.uses = append(all.uses, use{b, in, i})
				}
			}
		}
	}
	variables := NewVariables(f)
	for _, v := range d.order {
		all := d.of[v]
		variables.Reset()
		for i, b := range all.blocks {
			variables.Assign(b, all.values[i])
		}
		reaching := make([]*Definition, len(all.uses))
		for i, u := range all.uses {
			reaching[i] = variables.Read(u.block)
		}
		variables.Solve()
		variables.Commit(v.Type, v.Name, nil)
		for i, u := range all.uses {
			u.inst.Args[u.arg] = reaching[i].Value()
		}
	}
}
