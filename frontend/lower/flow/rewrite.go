package flow

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
)

// rewriter replaces raw operations. Where the path taken decides whether a cell is full, a flag on the stack says so.
type rewriter struct {
	*Tracker
	ir.Builder
	entries []state
	flags   []*ir.Value // by cell; nil for most
	boolean *types.Type
}

func (t *Tracker) rewrite(fn *ir.Function, entries []state, flagged []bool, boolean *types.Type) {
	r := &rewriter{Tracker: t, Builder: ir.Builder{Func: fn}, entries: entries,
		flags: make([]*ir.Value, len(flagged)), boolean: boolean}
	for _, entry := range entries {
		for cell, known := range entry {
			if known == either && t.cells[cell].moves != nil {
				entry[cell] = empty // see dropConsumedElsewhere
			}
		}
	}
	for _, b := range fn.Blocks {
		insts := b.Insts
		r.Block, b.Insts = b, nil
		if b == fn.Entry() {
			r.Loc.Pos = fn.Pos
			for cell, needed := range flagged {
				if needed {
					r.flags[cell] = r.Value(ir.OpAllocStack, boolean)
					r.setFlag(cell, entries[b.ID][cell])
				}
			}
		}
		t.replay(insts, entries[b.ID], r.rewriteInst)
	}
}

func (r *rewriter) setFlag(cell int, to status) {
	if flag := r.flags[cell]; flag != nil {
		var bit uint64
		if to == full {
			bit = 1
		}
		r.Store(r.Int(r.boolean, bit), flag)
	}
}

func (r *rewriter) rewriteInst(in *ir.Inst, s state) {
	r.Loc = in.Loc
	parts, to := r.written(in)
	switch in.Op {
	case ir.OpAssign:
		r.assign(in.Args[0], in.Args[1], s)
	case ir.OpAbandon:
		r.abandon(r.roots[in.Args[0]], s)
	case ir.OpFinishInit:
	case ir.OpBeginSuperInit, ir.OpMoveOut:
		in.Op = ir.OpTake
		r.Block.Insts = append(r.Block.Insts, in)
	case ir.OpEndSuperInit:
		r.Store(in.Args[0], in.Args[1])
	case ir.OpJump:
		r.dropConsumedElsewhere(s, r.entries[in.Succs[0].ID])
		fallthrough
	default:
		r.Block.Insts = append(r.Block.Insts, in)
	}
	for _, p := range parts {
		for cell := p.first; cell < p.end; cell++ {
			r.setFlag(cell, to)
		}
	}
}

// dropConsumedElsewhere destroys, on the way to a join, what another path to it has consumed.
func (r *rewriter) dropConsumedElsewhere(here, joined state) {
	for cell, p := range r.cells {
		if p.moves != nil && here[cell] == full && joined[cell] == empty && !p.typ.IsTrivial() {
			r.Destroy(r.Take(r.addressOf(p)))
		}
	}
}

func (r *rewriter) addressOf(p *part) *ir.Value {
	address := p.Address
	for outer := p.whole; outer != p; {
		i := slices.IndexFunc(outer.parts, func(inner *part) bool { return p.first < inner.end })
		address, outer = r.FieldAddr(address, i), outer.parts[i]
	}
	return address
}

func (r *rewriter) assign(value, address *ir.Value, s state) {
	switch p, _ := r.locate(address); {
	case p.isObject():
		r.Store(value, address)
	case s.of(p) == full:
		r.Assign(value, address)
	default:
		r.destroy(p, s, func() *ir.Value { return address })
		r.Store(value, address)
	}
}

// destroy empties the cells of p that are full. It asks for the address only if there are any.
func (r *rewriter) destroy(p *part, s state, address func() *ir.Value) {
	switch {
	case p.typ.IsTrivial() || s.of(p) == empty:
	case s.of(p) == full || p.parts == nil:
		r.ifFull(p, s, func() { r.Destroy(r.Take(address())) }, func() {})
	default:
		for i, inner := range p.parts {
			r.destroy(inner, s, func() *ir.Value { return r.FieldAddr(address(), i) })
		}
	}
}

// ifFull emits then for the paths on which all cells of p are full, and otherwise for the rest.
func (r *rewriter) ifFull(p *part, s state, then, otherwise func()) {
	if slices.Contains(s[p.first:p.end], empty) {
		otherwise()
		return
	}
	var all *ir.Value
	for cell := p.first; cell < p.end; cell++ {
		if s[cell] == full || r.flags[cell] == nil { // the flag is missing only after an error
			continue
		}
		if flag := r.Load(r.flags[cell]); all == nil {
			all = flag
		} else {
			all = r.Emit(&ir.Inst{Op: ir.OpBuiltin, Builtin: ir.BuiltinAnd, Args: []*ir.Value{all, flag}}, r.boolean).Result()
		}
	}
	if all == nil {
		then()
		return
	}
	yes, no, done := r.Func.NewBlock(), r.Func.NewBlock(), r.Func.NewBlock()
	r.Branch(all, yes, no)
	r.Block = yes
	then()
	r.Jump(done)
	r.Block = no
	otherwise()
	r.Jump(done)
	r.Block = done
}

func (r *rewriter) abandon(p *part, s state) {
	address := func() *ir.Value { return p.Address }
	switch {
	case p.Kind == Inout:
	case p.Kind == Object:
		r.abandonObject(p, s)
	case p.Owner == nil:
		r.destroy(p, s, address)
	default:
		r.ifFull(p, s, func() { r.Destroy(p.Owner) }, func() {
			if p.parts != nil {
				r.destroy(p, s, address)
			}
			r.Do(ir.OpDeallocBox, p.Owner)
		})
	}
}

// abandonObject releases an object that is complete, which runs its deinit, and takes any other apart.
func (r *rewriter) abandonObject(p *part, s state) {
	release := func(object *ir.Value) {
		r.ifFull(p, s, func() { r.Destroy(object) }, func() {
			for i, field := range p.parts {
				r.destroy(field, s, func() *ir.Value { return r.ObjectField(object, i) })
			}
			r.Do(ir.OpDeallocPartial, object)
		})
	}
	if p.held != nil {
		r.ifFull(p.held, s, func() { release(r.Take(p.Address)) }, func() {})
	} else {
		release(p.Owner)
	}
}
