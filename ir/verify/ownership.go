package verify

import (
	"slices"

	"swc/ir"
)

// live is the owned values and tokens that have been made and not yet ended, sorted by ID.
type live []*ir.Value

func (l live) find(value *ir.Value) (int, bool) {
	return slices.BinarySearchFunc(l, value, func(a, b *ir.Value) int { return int(a.ID - b.ID) })
}

func (l live) has(value *ir.Value) bool {
	_, found := l.find(value)
	return found
}

func (l live) with(values []*ir.Value) live {
	for _, value := range values {
		if i, found := l.find(value); isLinear(value) && !found {
			l = slices.Insert(l, i, value)
		}
	}
	return l
}

// isLinear reports whether a value must be ended exactly once on each path.
func isLinear(value *ir.Value) bool { return value.NeedsConsuming() || value.Ownership == ir.Token }

// checkOwnership follows the live set through the function. All paths into a block must agree on it,
// unless the function cannot be left from that block; there a value is live only if it is on all paths.
func (v *verifier) checkOwnership() {
	exits := v.blocksThatExit()
	atEntry := make([]live, v.fn.NumBlocks())
	reached, pending := make([]bool, v.fn.NumBlocks()), make([]bool, v.fn.NumBlocks())
	pending[v.fn.Entry().ID] = true
	for slices.Contains(pending, true) {
		for _, b := range v.flow.Order {
			if !pending[b.ID] {
				continue
			}
			pending[b.ID] = false
			out := v.flowThrough(b, slices.Clone(atEntry[b.ID]))
			for _, succ := range b.Succs() {
				switch known := atEntry[succ.ID]; {
				case !reached[succ.ID]:
					atEntry[succ.ID], reached[succ.ID], pending[succ.ID] = out, true, true
				case exits[succ.ID]:
					v.checkAgreement(succ, known, out)
				default:
					atEntry[succ.ID] = slices.DeleteFunc(slices.Clone(known), func(value *ir.Value) bool { return !out.has(value) })
					pending[succ.ID] = pending[succ.ID] || len(atEntry[succ.ID]) < len(known)
				}
			}
		}
	}
}

func isExit(in *ir.Inst) bool {
	return in.Op == ir.OpReturn || in.Op == ir.OpThrow || in.Op == ir.OpUnwind
}

// blocksThatExit says, by block ID, whether the function can be left from there.
func (v *verifier) blocksThatExit() []bool {
	exits := make([]bool, v.fn.NumBlocks())
	work := slices.DeleteFunc(slices.Clone(v.flow.Order), func(b *ir.Block) bool { return !isExit(b.Terminator()) })
	for len(work) > 0 {
		b := work[len(work)-1]
		if work = work[:len(work)-1]; !exits[b.ID] {
			exits[b.ID] = true
			work = append(work, v.flow.Preds[b.ID]...)
		}
	}
	return exits
}

func (v *verifier) checkAgreement(b *ir.Block, known, arriving live) {
	if slices.Equal(known, arriving) {
		return
	}
	for _, value := range arriving {
		v.require(known.has(value), "%v is still alive on this edge to %v, but not on another", value, b)
	}
	for _, value := range known {
		v.require(arriving.has(value), "%v is consumed before this edge to %v, but not before another", value, b)
	}
}

func (v *verifier) flowThrough(b *ir.Block, alive live) live {
	alive = alive.with(b.Params)
	for _, in := range b.Insts {
		v.inst = in
		// What a call borrows must outlive what it consumes, so the ends come first.
		for i, arg := range in.Args {
			if ends(in, i) {
				alive = v.end(alive, arg)
			}
		}
		for i, arg := range in.Args {
			if !ends(in, i) {
				v.use(alive, arg)
			}
		}
		if in.Op == ir.OpEndCall || in.Op == ir.OpAbortCall {
			v.useBorrowedArguments(alive, in.Args[0].Def)
		}
		alive = alive.with(in.Results)
	}
	if isExit(b.Terminator()) && len(alive) > 0 {
		v.failf("%v is not consumed on this path", alive[0])
	}
	return alive
}

// ends reports whether an instruction ends the life of its i'th argument.
func ends(in *ir.Inst, i int) bool {
	if in.Args[i].Ownership == ir.Token {
		return in.Op == ir.OpEndAccess || in.Op == ir.OpEndCall || in.Op == ir.OpAbortCall
	}
	return in.Args[i].IsManaged() && in.Consumes(i)
}

func (v *verifier) end(alive live, value *ir.Value) live {
	v.require(isLinear(value), "%v is borrowed and cannot be consumed", value)
	i, found := alive.find(value)
	v.require(found, "%v is consumed twice", value)
	return slices.Delete(alive, i, i+1)
}

func (v *verifier) use(alive live, value *ir.Value) {
	switch r := root(value); {
	case r == nil || alive.has(r):
	case r == value:
		v.failf("%v is used after it is consumed", value)
	default:
		v.failf("%v is used after the end of %v, which it is borrowed from", value, r)
	}
}

func (v *verifier) useBorrowedArguments(alive live, begin *ir.Inst) {
	for i, arg := range begin.Args {
		if !ends(begin, i) {
			v.use(alive, arg)
		}
	}
}

// root is the owned value or token that must be alive for value to be usable, or nil if there is none.
func root(value *ir.Value) *ir.Value {
	for !isLinear(value) {
		switch def := value.Def; {
		case def == nil || !value.IsManaged() && !value.IsAddress():
			return nil
		case def.Op == ir.OpBeginCall:
			return def.Results[1]
		case !def.Op.Info().Projects:
			return nil
		default:
			value = def.Args[0]
		}
	}
	return value
}
