package lower

import (
	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// destination is somewhere that control can go, outside the scopes above depth.
type destination struct {
	depth     int
	params    []*types.Type
	unwinding bool      // an error is being thrown
	block     *ir.Block // made by the first jump
	exit      ir.Op     // set for a way out of the function
}

func (f *function) newDestination(params ...*types.Type) *destination {
	return &destination{depth: f.depth(), params: params}
}

func (f *function) blockWith(params []*types.Type) *ir.Block {
	block := f.Func.NewBlock()
	for _, t := range params {
		block.AddParam(t)
	}
	return block
}

// leave runs the cleanups between here and a destination, and goes there with owned arguments.
func (f *function) leave(to *destination, args ...*ir.Value) {
	all := f.cleanups
	defer func() { f.cleanups, f.Block = all, f.limbo }()
	for i := len(all) - 1; i >= to.depth && f.reachable(); i-- {
		c := all[i]
		if c.run == nil || c.cancelled {
			continue
		}
		if shared := c.exits[to]; shared != nil {
			f.Jump(shared, args...)
			return
		}
		block := f.blockWith(to.params)
		if c.exits == nil {
			c.exits = map[*destination]*ir.Block{}
		}
		c.exits[to] = block
		f.Jump(block, args...)
		f.Block, f.cleanups, args = block, all[:i:i], append([]*ir.Value(nil), block.Params...)
		c.run(to.unwinding)
	}
	switch {
	case !f.reachable():
	case to.exit != ir.OpInvalid:
		f.Do(to.exit, args...)
	default:
		if to.block == nil {
			to.block = f.blockWith(to.params)
		}
		f.Jump(to.block, args...)
	}
}

// enter goes on at a destination, and returns its parameters.
func (f *function) enter(at *destination) []*ir.Value {
	if at.block != nil {
		f.Block = at.block
		return at.block.Params
	}
	f.Block = f.limbo
	params := make([]*ir.Value, len(at.params))
	for i, t := range at.params {
		params[i] = f.Value(ir.OpUndef, t)
	}
	return params
}

// join goes to a destination and on from there.
func (f *function) join(at *destination, args ...*ir.Value) []*ir.Value {
	f.leave(at, args...)
	return f.enter(at)
}

func (f *function) reachable() bool { return f.Block != f.limbo }

func (f *function) unreachable() {
	f.Do(ir.OpUnreachable)
	f.Block = f.limbo
}

// fork ends the block with the terminator that split emits, lowers its second successor with otherwise, which must
// not fall through, and goes on in the first.
func (f *function) fork(split func(first, second *ir.Block), otherwise func()) {
	if !f.reachable() {
		return
	}
	first, second := f.Func.NewBlock(), f.Func.NewBlock()
	split(first, second)
	f.Block = second
	otherwise()
	f.Block = first
}

// requireBool goes on if a condition has the wanted value, and else leaves for fail.
func (f *function) requireBool(condition *ir.Value, wanted bool, fail *destination) {
	if condition.DefinedBy(ir.OpInt) {
		if (condition.Def.Bits != 0) != wanted {
			f.leave(fail)
		}
		return
	}
	f.fork(func(pass, failed *ir.Block) {
		if !wanted {
			pass, failed = failed, pass
		}
		f.Branch(condition, pass, failed)
	}, func() { f.leave(fail) })
}

// requireCase goes on if an enum holds the given case.
func (f *function) requireCase(enum *ir.Value, index int, otherwise func()) {
	if len(enum.Type.Nominal.Cases.Get()) > 1 {
		f.fork(func(holds, other *ir.Block) { f.BranchOnCase(enum, index, holds, other) }, otherwise)
	}
}

// throw sends an owned error to the innermost handler.
func (f *function) throw(failure *ir.Value) {
	if f.errors == nil || failure.Type.IsUninhabited() {
		f.unreachable()
		return
	}
	switch wanted := f.errors.params[0]; {
	case failure.Type == wanted:
		f.leave(f.errors, failure)
	case wanted.Kind == types.KindExistential:
		f.leave(f.errors, f.Value(ir.OpErase, wanted, failure))
	default:
		f.unreachable() // the checker lets an error of another type through only where it cannot occur
	}
}

// try lowers a body and the handler of its errors, neither of which may fall through.
func (f *function) try(failure *typed.Var, body, handler func()) {
	outer, caught := f.errors, f.newDestination(f.canonical(failure.Type))
	caught.unwinding = true
	f.errors = caught
	body()
	f.errors = outer
	f.bind(failure, f.temporary(f.enter(caught)[0]))
	handler()
	f.popTo(caught.depth)
}
