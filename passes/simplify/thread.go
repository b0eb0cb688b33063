package simplify

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
	"swc/passes/internal/edit"
)

// maxThreadedInsts is how much code may be repeated for each jump that skips a test.
const maxThreadedInsts = 10

// threader sends a jump that settles its target's test straight to the outcome. That is what dissolves the Optional
// between an inlined `next()` and its loop.
type threader struct {
	fn         *ir.Function
	preds      [][]*ir.Block
	rank       []int
	shared     []bool // by value ID: whether it is used outside its own block
	cloner     ir.Cloner
	duplicates edit.Duplicates
}

func threadJumps(f *ir.Function) (changed bool) {
	if len(f.Blocks) < 4 {
		return false
	}
	t := threader{fn: f, preds: f.Predecessors(), rank: make([]int, f.NumBlocks())}
	t.survey()
	for _, b := range slices.Backward(f.Blocks) {
		changed = t.bypassEmpty(b) || changed
	}
	ready, threaded := false, false
	for _, b := range f.Blocks {
		if !t.canThread(b) {
			continue
		}
		if !ready {
			t.cloner.Reset(f)
			ready = true
		}
		for _, pred := range t.preds[b.ID] {
			threaded = t.thread(pred, b) || threaded
		}
	}
	if threaded {
		t.duplicates.Repair(f)
	} else if changed {
		f.Blocks = f.ReversePostorder()
	}
	return changed || threaded
}

func (t *threader) survey() {
	home := make([]*ir.Block, t.fn.NumValues())
	t.shared = make([]bool, len(home))
	for i, b := range t.fn.Blocks {
		t.rank[b.ID] = i
		edit.EachDefined(b, func(v *ir.Value) { home[v.ID] = b })
		for _, in := range b.Insts {
			for _, arg := range in.Args {
				t.shared[arg.ID] = t.shared[arg.ID] || home[arg.ID] != b
			}
		}
	}
}

// isJoin reports whether several jumps lead to b, and none of them closes a loop.
func (t *threader) isJoin(b *ir.Block) bool {
	preds := t.preds[b.ID]
	return len(preds) > 1 && !slices.ContainsFunc(preds, func(pred *ir.Block) bool {
		return t.rank[pred.ID] >= t.rank[b.ID]
	})
}

// bypassEmpty lets the jumps to a block that only jumps on go there directly.
func (t *threader) bypassEmpty(b *ir.Block) bool {
	onward := b.Insts[0]
	if onward.Op != ir.OpJump || !t.isJoin(b) ||
		slices.ContainsFunc(b.Params, func(p *ir.Value) bool { return t.shared[p.ID] }) {
		return false
	}
	target := onward.Succs[0]
	for _, pred := range t.preds[b.ID] {
		jump, args := pred.Terminator(), slices.Clone(onward.Args)
		for i, arg := range args {
			if at := slices.Index(b.Params, arg); at >= 0 {
				args[i] = jump.Args[at]
			}
		}
		jump.Succs[0], jump.Args = target, args
	}
	others := slices.DeleteFunc(t.preds[target.ID], func(pred *ir.Block) bool { return pred == b })
	t.preds[target.ID], t.preds[b.ID] = append(others, t.preds[b.ID]...), nil
	return true
}

func (t *threader) canThread(b *ir.Block) (can bool) {
	test := b.Terminator()
	if test.Op != ir.OpBranch && test.Op != ir.OpSwitchEnum || len(b.Insts) > maxThreadedInsts ||
		len(b.Params) == 0 || len(t.preds[b.ID]) < 2 {
		return false
	}
	can = true
	edit.EachDefined(b, func(v *ir.Value) {
		can = can && (!t.shared[v.ID] || edit.CanMerge(v))
	})
	return can
}

// outcome gives the case that b's test has when the jump leads there, if the jump's arguments show it.
func outcome(b *ir.Block, jump *ir.Inst) (int, bool) {
	given := func(v *ir.Value) *ir.Value {
		if i := slices.Index(b.Params, v); i >= 0 {
			return jump.Args[i]
		}
		return v
	}
	subject := withoutHint(b.Terminator().Args[0])
	if in := subject.Def; in != nil && in.Op == ir.OpBuiltin && len(in.Args) == 2 {
		if x, y := given(in.Args[0]), given(in.Args[1]); x.DefinedBy(ir.OpInt) && y.DefinedBy(ir.OpInt) {
			bits, ok := foldIntegers(in.Builtin, x.Type.Primitive(), types.Bool, x.Def.Bits, y.Def.Bits)
			return int(bits & 1), ok
		}
	}
	return evidentCase(given(subject))
}

// skipsLoop reports whether pred is the only way into the loop at header, and next comes after all of that loop.
func (t *threader) skipsLoop(pred, header, next *ir.Block) bool {
	isEntry := func(other *ir.Block) bool { return t.rank[other.ID] < t.rank[header.ID] }
	return isEntry(pred) && !slices.ContainsFunc(t.preds[header.ID], func(other *ir.Block) bool {
		return other != pred && (isEntry(other) || t.rank[other.ID] >= t.rank[next.ID])
	})
}

// thread repeats b at the end of pred, if pred settles its test.
func (t *threader) thread(pred, b *ir.Block) bool {
	jump, test := pred.Terminator(), b.Terminator()
	known, ok := outcome(b, jump)
	if !ok || !t.isJoin(b) && !t.skipsLoop(pred, b, successorFor(test, known)) {
		return false
	}
	c := &t.cloner
	pred.Insts = pred.Insts[:len(pred.Insts)-1]
	c.Builder = ir.Builder{Func: t.fn, Block: pred, Loc: jump.Loc}
	for i, p := range b.Params {
		// The copy makes the argument an ordinary use, in case it needs repair itself.
		c.Bind(p, c.Value(ir.OpCopy, p.Type, jump.Args[i]))
	}
	for _, in := range b.Insts[:len(b.Insts)-1] {
		c.Loc = in.Loc
		c.Finish(in, c.Prepare(in))
	}
	c.Jump(successorFor(test, known))
	edit.EachDefined(b, func(v *ir.Value) {
		if t.shared[v.ID] {
			t.duplicates.Add(b, v, pred, c.Mapped(v))
		}
		c.Bind(v, v)
	})
	return true
}
