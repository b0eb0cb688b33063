package codegen

import (
	"slices"

	"swc/codegen/llvm"
	"swc/ir"
)

// body translates the blocks of one IR function.
type body struct {
	*builder
	fn        *ir.Function
	coroutine *coroutine // set while the part before a yield is being written
	values    []value    // by value ID; an address is one pointer
	regions   []region   // by value ID, for addresses
	blocks    []*target  // by block ID
	preds     [][]*ir.Block
	scopes    *debugScopes // nil without debug information
	run       elementRun
	traps     map[trapKey]*llvm.Block
}

// target is the LLVM side of a block.
type target struct {
	*llvm.Block
	params []value
	phis   [][]llvm.Phi // for each parameter; nil if the block has only one way in
}

func (p *program) writeBody(fn *ir.Function, f *function) {
	defer ir.Blame(fn)
	builder, params := p.define(f.Function)
	b := &body{builder: builder, fn: fn, values: make([]value, fn.NumValues()), regions: make([]region, fn.NumValues()),
		blocks: make([]*target, fn.NumBlocks()), preds: fn.Predecessors(), traps: map[trapKey]*llvm.Block{}}
	if args := b.receive(f.signature, params); fn.Yields != nil {
		b.writeCoroutine(f, args)
	} else {
		b.writeBlocks(fn.ReversePostorder(), args)
	}
}

// writeBlocks translates blocks that come in reverse postorder. The entry block goes on in the current LLVM block.
func (b *body) writeBlocks(blocks []*ir.Block, args []value) {
	b.describeFunction()
	b.blocks[b.fn.Entry().ID] = &target{Block: b.Block, params: args}
	for _, block := range blocks {
		t := b.blocks[block.ID]
		b.Block, b.Seldom = t.Block, b.runsSeldom(block)
		for i, param := range block.Params {
			v := t.params[i]
			if t.phis != nil { // the next jump fills the incoming slots while it still reads the parameters
				v = b.detach(param.Type, v)
			}
			b.bind(param, v)
		}
		b.enterBlock(block)
		for i, in := range block.Insts {
			b.moveTo(block, in)
			b.instruction(in, block.Insts[i+1:])
			b.declareVariables(in)
		}
		b.leaveBlock(block)
	}
}

func (b *body) valueOf(v *ir.Value) value { return b.values[v.ID] }

func (b *body) valuesOf(list []*ir.Value) []value {
	all := make([]value, len(list))
	for i, v := range list {
		all[i] = b.valueOf(v)
	}
	return all
}

func (b *body) placeOf(v *ir.Value) place { return place{b.values[v.ID][0], b.regions[v.ID]} }

func (b *body) bind(v *ir.Value, to value) {
	b.values[v.ID] = to
	if b.coroutine != nil && b.coroutine.crossing[v.ID] {
		b.save(v, to)
	}
}

func (b *body) bindPlace(v *ir.Value, to place) {
	b.regions[v.ID] = to.region
	b.bind(v, value{to.address})
}

// block is where an edge without arguments goes.
func (b *body) block(block *ir.Block) *llvm.Block {
	if b.blocks[block.ID] == nil {
		b.blocks[block.ID] = &target{Block: b.NewBlock()}
	}
	return b.blocks[block.ID].Block
}

func (b *body) jump(in *ir.Inst) {
	to, args := in.Succs[0], b.valuesOf(in.Args)
	if len(b.preds[to.ID]) == 1 {
		b.blocks[to.ID] = &target{Block: b.Block, params: args}
		return
	}
	if b.blocks[to.ID] == nil {
		b.blocks[to.ID] = b.newJoin(to)
	}
	t := b.blocks[to.ID]
	for i, param := range to.Params {
		if b.isLarge(param.Type) {
			b.store(param.Type, args[i], b.incoming(t, i, param))
		}
		for j, phi := range t.phis[i] {
			b.Pass(args[i][j], phi)
		}
	}
	b.Jump(t.Block)
}

func (b *body) newJoin(block *ir.Block) *target {
	t := &target{Block: b.NewBlock(), params: make([]value, len(block.Params)), phis: make([][]llvm.Phi, len(block.Params))}
	for i, param := range block.Params {
		if b.isLarge(param.Type) {
			continue
		}
		for _, part := range b.partsOf(param.Type) {
			phi := llvm.NewPhi(t.Block, part)
			t.phis[i], t.params[i] = append(t.phis[i], phi), append(t.params[i], phi)
		}
	}
	return t
}

// incoming is the slot through which a large value reaches a block.
func (b *body) incoming(t *target, index int, param *ir.Value) place {
	if t.params[index] == nil {
		l := b.layouts.Of(param.Type)
		t.params[index] = value{b.Slot(llvm.Word(l.Size), l.Align)}
	}
	return inMemory(t.params[index])
}

func (b *body) tryCall(in *ir.Inst) {
	var o outcome
	b.charging(in, func() { o = b.call(in, nil) })
	normal, failure := in.Succs[0], in.Succs[1]
	if o.threw == nil {
		o.threw = llvm.False
		for _, param := range failure.Params {
			o.thrown = b.undefinedValue(param.Type)
		}
	}
	b.blocks[normal.ID] = &target{Block: b.NewBlock(), params: []value{o.result}}
	b.blocks[failure.ID] = &target{Block: b.NewBlock(), params: []value{o.thrown}}
	b.Branch(o.threw, b.block(failure), b.block(normal), b.rarely())
}

func (b *body) terminator(in *ir.Inst) {
	switch in.Op {
	case ir.OpJump:
		b.jump(in)
	case ir.OpBranch:
		b.Branch(b.valueOf(in.Args[0])[0], b.block(in.Succs[0]), b.block(in.Succs[1]), b.likelihood(in))
	case ir.OpSwitchEnum:
		t := in.Args[0].Type
		targets := make([]*llvm.Block, len(b.layouts.Of(t).Enum.Payloads))
		for i, index := range in.Cases {
			targets[index] = b.block(in.Succs[i])
		}
		var otherwise *llvm.Block
		if len(in.Succs) > len(in.Cases) {
			otherwise = b.block(in.Succs[len(in.Cases)])
		}
		b.switchEnum(t, b.valueOf(in.Args[0]), targets, otherwise)
	case ir.OpTryCall:
		b.tryCall(in)
	case ir.OpYield:
		b.yield(in)
	case ir.OpReturn, ir.OpUnwind:
		if b.fn.Yields != nil {
			b.leaveCoroutine()
		} else {
			b.returnValue(slices.Concat(b.valuesOf(in.Args)...))
		}
	case ir.OpThrow:
		b.throwValue(b.valueOf(in.Args[0]))
	default:
		b.Unreachable()
	}
}
