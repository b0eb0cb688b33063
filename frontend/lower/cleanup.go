package lower

import (
	"swc/ir"
	"swc/ir/types"
)

type cleanupKind uint8

const (
	endsLifetime cleanupKind = iota // it uses only the value that it destroys
	endsAccess
	runsCode
)

// cleanup is what must happen on every way out of the scope that pushed it.
type cleanup struct {
	kind      cleanupKind
	run       func(unwinding bool) // nil if there is nothing to emit
	index     int
	cancelled bool
	open      *openAccess // the accesses in progress up to here
	// exits holds, for each destination, the block that runs this cleanup and all the others on the way there.
	exits map[*destination]*ir.Block
}

func (f *function) push(kind cleanupKind, run func(unwinding bool)) *cleanup {
	c := &cleanup{kind: kind, run: run, index: len(f.cleanups), open: f.openAccesses()}
	f.cleanups = append(f.cleanups, c)
	return c
}

// setCancelled hands the duty of a cleanup to someone else, or takes it back.
func (f *function) setCancelled(c *cleanup, cancelled bool) {
	c.cancelled = cancelled
	for _, above := range f.cleanups[c.index:] {
		above.exits = nil
	}
}

// depth marks the start of a scope, which popTo ends.
func (f *function) depth() int { return len(f.cleanups) }

func (f *function) popTo(depth int) {
	for len(f.cleanups) > depth {
		c := f.cleanups[len(f.cleanups)-1]
		f.cleanups = f.cleanups[:c.index]
		if c.run != nil && !c.cancelled && f.reachable() {
			c.run(false)
		}
	}
}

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

// operand is a value, or the address of one, that is usable until the current scope ends.
type operand struct {
	*ir.Value
	owner *cleanup // set for a temporary, which can be moved instead of copied
}

// temporary keeps an owned value until the end of the scope.
func (f *function) temporary(v *ir.Value) operand {
	if !v.NeedsConsuming() {
		return operand{Value: v}
	}
	return operand{v, f.push(endsLifetime, func(bool) { f.Destroy(v) })}
}

// consume gives the caller its own copy of the operand, or the temporary itself.
func (f *function) consume(op operand) *ir.Value {
	switch {
	case op.IsAddress():
		return f.Load(op.Value)
	case op.owner != nil:
		f.setCancelled(op.owner, true)
		return op.Value
	}
	return f.Copy(op.Value)
}

func (f *function) consumeAll(ops []operand) []*ir.Value {
	values := make([]*ir.Value, len(ops))
	for i, op := range ops {
		values[i] = f.consume(op)
	}
	return values
}

// view gives the operand's value without a copy.
func (f *function) view(op operand) *ir.Value {
	switch {
	case !op.IsAddress():
		return op.Value
	case op.Type.IsTrivial():
		return f.Load(op.Value)
	}
	return f.Borrow(op.Value)
}
