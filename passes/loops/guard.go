package loops

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// guard emits the tests ahead of a loop, and then copies the loop without them.
type guard struct {
	*loop
	ir.Cloner
	boolean *types.Type
	slow    *ir.Block // leads to the original loop
	failure *ir.Value // whether one of the tests since the last branch has failed
	retry   *retry    // nil if the guard is tried only once
}

// retry is the way back from the original loop to the guard.
type retry struct {
	start  *ir.Block // of the guard, with the parameters of the header
	shared *ir.Block // leads to the original loop for one round
	wanted *ir.Value // whether the loop was entered through shared
}

// allowRetry starts the guard in a block of its own, and makes it tell the original loop why it has failed.
func (g *guard) allowRetry(entry *ir.Inst) {
	r, merged := &retry{start: g.fn.NewBlock(), shared: g.fn.NewBlock()}, g.slow
	g.retry, g.slow, r.wanted = r, g.fn.NewBlock(), merged.AddParam(g.boolean)
	for _, p := range g.Header.Params {
		param := r.start.AddParam(p.Type)
		if g.counter != nil && g.counter.value == p {
			g.counter.first = param
		}
	}
	g.Jump(r.start, entry.Args...)
	entry.Args = slices.Clone(r.start.Params)
	for wanted, b := range []*ir.Block{g.slow, r.shared} {
		g.Block = b
		g.Jump(merged, g.Int(g.boolean, uint64(wanted)))
	}
	g.Block = r.start
}

// closeRetry ends each round of the original loop with the choice, once that loop has been copied.
func (g *guard) closeRetry() {
	if g.retry == nil {
		return
	}
	back, again, onward := g.latch.Terminator(), g.fn.NewBlock(), g.fn.NewBlock()
	g.latch.Insts, onward.Insts = g.latch.Insts[:len(g.latch.Insts)-1], []*ir.Inst{back}
	g.Block, g.Loc = g.latch, back.Loc
	g.Branch(g.retry.wanted, again, onward)
	g.Block = again
	g.Jump(g.retry.start, slices.Clone(back.Args)...)
}

// unchecked gives, for linear arithmetic, the operation that wraps and the test for overflow.
var unchecked = map[ir.Builtin]struct{ wrapping, overflows ir.Builtin }{
	ir.BuiltinAdd:      {ir.BuiltinWrappingAdd, ir.BuiltinAddOverflows},
	ir.BuiltinSubtract: {ir.BuiltinWrappingSubtract, ir.BuiltinSubtractOverflows},
	ir.BuiltinMultiply: {ir.BuiltinWrappingMultiply, ir.BuiltinMultiplyOverflows},

	ir.BuiltinWrappingAdd:      {ir.BuiltinWrappingAdd, ir.BuiltinAddOverflows},
	ir.BuiltinWrappingSubtract: {ir.BuiltinWrappingSubtract, ir.BuiltinSubtractOverflows},
}

func (g *guard) builtin(b ir.Builtin, result *types.Type, args ...*ir.Value) *ir.Value {
	return g.Emit(&ir.Inst{Op: ir.OpBuiltin, Builtin: b, Args: args}, result).Result()
}

func (g *guard) failIf(condition *ir.Value) {
	if g.failure != nil {
		condition = g.builtin(ir.BuiltinOr, g.boolean, g.failure, condition)
	}
	g.failure = condition
}

// settle leaves for the original loop if a test has failed.
func (g *guard) settle() {
	if g.failure != nil {
		next := g.fn.NewBlock()
		g.Branch(g.builtin(ir.BuiltinUnlikely, g.boolean, g.failure), g.slow, next)
		g.Block, g.failure = next, nil
	}
}

func (g *guard) emit() {
	// A reference that is read ahead of a uniqueness check would make it fail, so each comes as early as it can.
	emitted, slow := map[*ir.Inst]bool{}, g.slow
	if g.retry != nil {
		g.slow = g.retry.shared
	}
	for _, global := range g.globalsToTest() {
		ready := g.Emit(&ir.Inst{Op: ir.OpGlobalReady, Global: global}, g.boolean).Result()
		g.failIf(g.builtin(ir.BuiltinNot, g.boolean, ready))
	}
	g.settle()
	for _, check := range g.unique {
		g.precedeAll(check.Args[0], emitted)
		isUnique := g.builtin(ir.BuiltinIsUnique, g.boolean, g.Mapped(check.Args[0]))
		isUnique.Def.Loc = check.Loc
		g.failIf(g.builtin(ir.BuiltinNot, g.boolean, isUnique))
	}
	if g.retry != nil {
		g.settle()
		g.slow = slow
	}
	for _, in := range g.running {
		if g.invariant[in] {
			g.precede(in, emitted)
		}
	}
	if c := g.counter; c != nil && slices.ContainsFunc(g.running, func(in *ir.Inst) bool { return g.linear[in] }) {
		last := g.Mapped(c.limit)
		if !c.inclusive {
			back := ir.BuiltinWrappingSubtract
			if c.down {
				back = ir.BuiltinWrappingAdd
			}
			last = g.builtin(back, last.Type, last, g.Int(last.Type, 1))
		}
		low, high := c.first, last
		if c.down {
			low, high = high, low
		}
		g.failIf(g.builtin(ir.BuiltinLess, g.boolean, high, low))
		g.testRound(low)
		g.testRound(high)
	}
	g.settle()
}

// precedeAll emits the invariant instructions that v depends on.
func (g *guard) precedeAll(v *ir.Value, emitted map[*ir.Inst]bool) {
	if g.invariant[v.Def] {
		g.precede(v.Def, emitted)
	}
}

func (g *guard) precede(in *ir.Inst, emitted map[*ir.Inst]bool) {
	if emitted[in] {
		return
	}
	emitted[in] = true
	for _, arg := range in.Args {
		g.precedeAll(arg, emitted)
	}
	switch {
	case in.Op == ir.OpPointerAddr:
		g.precede(g.checkOf(in), emitted)
		g.settle()
		fallthrough
	case in.Effects()&ir.Traps == 0:
		g.Finish(in, g.Prepare(in))
	default:
		g.test(in)
	}
}

// testRound makes the tests of the linear operations for one value of the counter.
func (g *guard) testRound(value *ir.Value) {
	g.Bind(g.counter.value, value)
	for _, in := range g.running {
		if g.linear[in] {
			g.test(in)
		}
	}
}

// test emits a checked operation in a form that notes its failure instead of trapping.
func (g *guard) test(in *ir.Inst) {
	x, y := g.Mapped(in.Args[0]), g.Mapped(in.Args[1])
	if in.Builtin == ir.BuiltinCheckIndex {
		g.failIf(g.builtin(ir.BuiltinLess, g.boolean, x, g.Int(x.Type, 0)))
		g.failIf(g.builtin(ir.BuiltinLessEqual, g.boolean, y, x))
		return
	}
	g.failIf(g.builtin(unchecked[in.Builtin].overflows, g.boolean, x, y))
	g.Bind(in.Result(), g.builtin(unchecked[in.Builtin].wrapping, x.Type, x, y))
}

// withoutChecks is the hook for copying the loop.
func (g *guard) withoutChecks(in *ir.Inst) bool {
	switch {
	case g.invariant[in], slices.Contains(g.lazy, in), g.linear[in] && analysis.IsBuiltin(in, ir.BuiltinCheckIndex):
	case g.linear[in]:
		g.Bind(in.Result(), g.builtin(unchecked[in.Builtin].wrapping, in.Result().Type, g.MappedAll(in.Args)...))
	case slices.Contains(g.unique, in):
		g.Bind(in.Result(), g.Int(g.boolean, 1))
	default:
		return false
	}
	return true
}
