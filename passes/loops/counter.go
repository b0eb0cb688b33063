package loops

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
)

// counter is a parameter of the header that moves by one towards a limit, at which the header ends the loop.
type counter struct {
	value, first, limit *ir.Value
	down                bool
	inclusive           bool // the last round has the limit itself
}

const (
	maxUnrolled = 16 // about as many rounds as LLVM unrolls, if it sees the first value of the counter
	guardRounds = 3  // the rounds whose bounds checks cost no more than a guard
)

// movesAtMost reports whether c, which may be nil, is known to end within some steps of its start.
func (c *counter) movesAtMost(steps uint64) bool {
	if c == nil || !c.first.DefinedBy(ir.OpInt) || !c.limit.DefinedBy(ir.OpInt) {
		return false
	}
	rounds := c.limit.Def.Bits - c.first.Def.Bits
	return min(rounds, -rounds) <= steps
}

func (l *loop) findCounter() *counter {
	test := l.Header.Terminator()
	if test.Op != ir.OpBranch || l.nest.Contains(l.Loop, test.Succs[0]) == l.nest.Contains(l.Loop, test.Succs[1]) {
		return nil
	}
	condition, goesOn := test.Args[0], l.nest.Contains(l.Loop, test.Succs[0])
	// A closed range tests a flag, which the round before sets if it had the limit.
	flag := slices.Index(l.Header.Params, condition)
	if flag >= 0 {
		condition = l.latch.Terminator().Args[flag]
	}
	compare := condition.Def
	if compare == nil || compare.Op != ir.OpBuiltin || len(compare.Args) != 2 {
		return nil
	}
	c, step := l.stepping(compare.Args[0], compare.Args[1])
	swapped := c == nil
	if swapped {
		if c, step = l.stepping(compare.Args[1], compare.Args[0]); c == nil {
			return nil
		}
	}
	switch {
	case compare.Builtin == ir.BuiltinEqual && !goesOn:
		c.inclusive = flag >= 0
	case flag < 0 && (compare.Builtin == ir.BuiltinLess || compare.Builtin == ir.BuiltinLessEqual) &&
		c.down == (swapped == goesOn):
		// A counter that wraps around would never pass the greatest value.
		if c.inclusive = (compare.Builtin == ir.BuiltinLessEqual) == goesOn; c.inclusive && step.Effects() == ir.Pure {
			return nil
		}
	default:
		return nil
	}
	return c
}

// stepping describes value if it moves by one in each round, and gives the instruction that moves it.
func (l *loop) stepping(value, limit *ir.Value) (*counter, *ir.Inst) {
	index := slices.Index(l.Header.Params, value)
	if index < 0 || !l.isInvariant(limit) || !value.Type.Primitive().IsInteger() {
		return nil, nil
	}
	step := l.latch.Terminator().Args[index].Def
	if step == nil || step.Op != ir.OpBuiltin || len(step.Args) != 2 || step.Args[0] != value ||
		!step.Args[1].DefinedBy(ir.OpInt) {
		return nil, nil
	}
	by := int64(step.Args[1].Def.Bits)
	switch step.Builtin {
	case ir.BuiltinAdd, ir.BuiltinWrappingAdd:
	case ir.BuiltinSubtract, ir.BuiltinWrappingSubtract:
		by = -by
	default:
		return nil, nil
	}
	if by != 1 && (by != -1 || !value.Type.Primitive().IsSigned()) {
		return nil, nil
	}
	return &counter{value: value, first: l.preheader.Terminator().Args[index], limit: limit, down: by < 0}, step
}

// isIndex reports whether the loop checks v against bounds.
func (l *loop) isIndex(v *ir.Value) bool {
	return slices.ContainsFunc(l.running, func(in *ir.Inst) bool {
		return analysis.IsBuiltin(in, ir.BuiltinCheckIndex) && in.Args[0] == v
	})
}

// findLinear finds the checked operations of every round that are linear in the counter. What holds for such an
// operation in the first and the last round holds in between.
func (l *loop) findLinear() {
	l.linear = map[*ir.Inst]bool{}
	if l.counter = l.findCounter(); l.counter == nil {
		return
	}
	varies := func(v *ir.Value) bool { return v == l.counter.value || l.linear[v.Def] }
	for _, b := range l.Blocks[1:] {
		if !l.dominators.Dominates(b, l.latch) {
			continue
		}
		for _, in := range b.Insts {
			if in.Op != ir.OpBuiltin || len(in.Args) != 2 {
				continue
			}
			x, y := in.Args[0], in.Args[1]
			switch in.Builtin {
			case ir.BuiltinAdd, ir.BuiltinSubtract:
				l.linear[in] = varies(x) && (varies(y) || l.isInvariant(y)) || l.isInvariant(x) && varies(y)
			case ir.BuiltinWrappingAdd, ir.BuiltinWrappingSubtract:
				l.linear[in] = varies(x) && y.DefinedBy(ir.OpInt) && l.isIndex(in.Result())
			case ir.BuiltinMultiply:
				l.linear[in] = varies(x) && l.isInvariant(y) || l.isInvariant(x) && varies(y)
			case ir.BuiltinCheckIndex:
				l.linear[in] = varies(x) && l.isInvariant(y)
			}
		}
	}
}
