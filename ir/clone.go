package ir

import (
	"cmp"
	"slices"

	"swc/ir/types"
)

// Cloner copies the code of one function to where its Builder points. It copies a block only once a copied
// terminator leads there, so a Hook that folds a branch never sees the code that it cut off.
type Cloner struct {
	Builder
	// MapType and MapLoc, if set, translate each type and location. MapType is never given nil.
	MapType func(*types.Type) *types.Type
	MapLoc  func(Loc) Loc
	// Hook, if set, sees each original instruction with the Builder's Loc already set for it. If it returns true it has
	// emitted a replacement and called Bind for each result. It may start new blocks, and it may end the block early,
	// in which case the rest of the original block is dropped.
	Hook func(*Inst) bool

	values  []*Value
	blocks  []*Block
	pending []*Block
}

// CloneBody copies from's blocks. Its entry goes on in the Builder's block, with args for its parameters.
func (c *Cloner) CloneBody(from *Function, args []*Value) {
	c.Reset(from)
	for i, p := range from.Entry().Params {
		c.Bind(p, args[i])
	}
	c.CloneFrom(from.Entry())
}

// Reset gets ready to copy code of the given function.
func (c *Cloner) Reset(from *Function) {
	c.values, c.blocks = make([]*Value, from.NumValues()), make([]*Block, from.NumBlocks())
}

// CloneFrom copies start into the Builder's block, and makes new copies of the blocks that it leads to.
func (c *Cloner) CloneFrom(start *Block) {
	clear(c.blocks)
	c.cloneInsts(start)
	c.ClonePending()
}

// ClonePending copies the blocks that have been asked for, and those that they lead to.
func (c *Cloner) ClonePending() {
	// Each block comes after one of its predecessors, and so after all the blocks that dominate it.
	for len(c.pending) > 0 {
		next := c.pending[0]
		c.pending, c.Block = c.pending[1:], c.blocks[next.ID]
		c.cloneInsts(next)
	}
}

func (c *Cloner) cloneInsts(b *Block) {
	for _, in := range b.Insts {
		if c.Block == nil {
			return
		}
		if c.Loc = in.Loc; c.MapLoc != nil {
			c.Loc = c.MapLoc(in.Loc)
		}
		if c.Hook == nil || !c.Hook(in) {
			c.Finish(in, c.Prepare(in))
		}
	}
}

// Bind makes replacement stand for the original value.
func (c *Cloner) Bind(original, replacement *Value) { c.values[original.ID] = replacement }

// BindBlock makes replacement stand for the original block, which is then not copied.
func (c *Cloner) BindBlock(original, replacement *Block) { c.blocks[original.ID] = replacement }

// Mapped is the value that stands for an original one. A value that was never bound stands for itself, which serves
// for repeating code within a function.
func (c *Cloner) Mapped(original *Value) *Value { return cmp.Or(c.values[original.ID], original) }

// MappedAll returns a new list of the values that stand for the original ones.
func (c *Cloner) MappedAll(originals []*Value) []*Value {
	mapped := make([]*Value, len(originals))
	for i, v := range originals {
		mapped[i] = c.Mapped(v)
	}
	return mapped
}

// MappedType translates t, which may be nil.
func (c *Cloner) MappedType(t *types.Type) *types.Type {
	if t == nil || c.MapType == nil {
		return t
	}
	return c.MapType(t)
}

// MappedBlock is the copy of an original block. Asking for it is what gets the block copied.
func (c *Cloner) MappedBlock(original *Block) *Block {
	if c.blocks[original.ID] == nil {
		b := c.Func.NewBlock()
		for _, p := range original.Params {
			b.Params = append(b.Params, c.cloneValue(p))
		}
		c.blocks[original.ID], c.pending = b, append(c.pending, original)
	}
	return c.blocks[original.ID]
}

// Prepare returns a copy of in with its arguments, types and successors translated, and no results. A Hook may
// change the copy before it hands it to Finish. The copy shares its Callee with the original unless that has TypeArgs.
func (c *Cloner) Prepare(in *Inst) *Inst {
	out := *in
	out.Loc, out.Args, out.Results, out.Type = c.Loc, c.MappedAll(in.Args), nil, c.MappedType(in.Type)
	out.Succs, out.Cases = slices.Clone(in.Succs), slices.Clone(in.Cases)
	for i, succ := range in.Succs {
		out.Succs[i] = c.MappedBlock(succ)
	}
	if in.Callee != nil && len(in.Callee.TypeArgs) > 0 {
		callee := *in.Callee
		callee.TypeArgs = types.MapAll(callee.TypeArgs, c.MappedType)
		out.Callee = &callee
	}
	return &out
}

// Finish emits out with results like those of the original in, and binds them.
func (c *Cloner) Finish(in, out *Inst) *Inst {
	for _, original := range in.Results {
		v := c.cloneValue(original)
		v.Def = out
		out.Results = append(out.Results, v)
	}
	return c.Emit(out)
}

func (c *Cloner) cloneValue(original *Value) *Value {
	v := c.Func.NewValue(c.MappedType(original.Type), original.Ownership)
	v.Name = original.Name
	c.Bind(original, v)
	return v
}
