package codegen

import (
	"swc/codegen/layout"
	"swc/codegen/llvm"
	"swc/ir"
)

// A coroutine is two functions over a frame that its caller allocates. The first runs up to a yield, and keeps all
// its memory in the frame. It leaves there the address of the second, which resumes or aborts, and which yield it was.
const continuationOffset, yieldIndexOffset, frameHeaderSize = 0, word, 2 * word

var continuationPrototype = llvm.Plain(llvm.Swift, llvm.Void, llvm.Ptr, llvm.I1)

type frame struct{ size int }

func (f *frame) reserve(size, align int) (offset int) {
	offset = layout.AlignUp(f.size, align)
	f.size = offset + size
	return offset
}

// coroutine is what the two halves share.
type coroutine struct {
	continuation *llvm.Function
	yields       []*ir.Inst
	crossing     []bool // by value ID: defined before a yield and used after it
	saved        []savedValue
}

type savedValue struct {
	value   *ir.Value // nil for the caller's position
	offsets []int
	parts   []llvm.Type
}

func (b *body) writeCoroutine(f *function, args []value) {
	c := &coroutine{crossing: make([]bool, b.fn.NumValues())}
	c.continuation = b.out.Internal("resume "+b.fn.FullName(), continuationPrototype, b.attributes()...)
	b.coroutine, b.frame, f.frame.size = c, &f.frame, frameHeaderSize
	before, after := c.split(b.fn)
	if b.received.position != nil {
		b.save(nil, value{b.received.position})
	}
	b.writeBlocks(before, args)

	resumed, params := b.define(c.continuation)
	b.builder, b.coroutine, b.traps = resumed, nil, map[trapKey]*llvm.Block{}
	clear(b.blocks)
	for _, saved := range c.saved {
		v := make(value, len(saved.parts))
		for i, t := range saved.parts {
			v[i] = b.Load(t, b.Offset(params[0], saved.offsets[i]), word)
		}
		if saved.value == nil {
			b.received.position = v[0]
		} else {
			b.values[saved.value.ID] = v
		}
	}
	index := b.Load(llvm.I64, b.Offset(params[0], yieldIndexOffset), word)
	for i, yield := range c.yields {
		b.If(b.Compare(llvm.Equal, index, llvm.Word(i)), func() { b.Branch(params[1], b.block(yield.Succs[1]), b.block(yield.Succs[0])) })
	}
	b.Unreachable()
	b.writeBlocks(after, nil)
}

// split lists, in reverse postorder, the blocks that can run before a yield and those that can run after one.
func (c *coroutine) split(fn *ir.Function) (before, after []*ir.Block) {
	early, late := make([]bool, fn.NumBlocks()), make([]bool, fn.NumBlocks())
	early[fn.Entry().ID] = true
	order := fn.ReversePostorder()
	for _, block := range order {
		yields := block.Terminator().Op == ir.OpYield
		if early[block.ID] {
			before = append(before, block)
			if yields {
				c.yields = append(c.yields, block.Terminator())
			}
		}
		if late[block.ID] {
			after = append(after, block)
		}
		for _, succ := range block.Succs() {
			early[succ.ID] = early[succ.ID] || early[block.ID] && !yields
			late[succ.ID] = late[succ.ID] || late[block.ID] && !yields || early[block.ID] && yields
		}
	}
	definedLate := make([]bool, fn.NumValues())
	for _, block := range after {
		for _, param := range block.Params {
			definedLate[param.ID] = true
		}
		for _, in := range block.Insts {
			for _, arg := range in.Args {
				c.crossing[arg.ID] = !definedLate[arg.ID]
			}
			for _, result := range in.Results {
				definedLate[result.ID] = true
			}
		}
	}
	return before, after
}

func (b *body) save(of *ir.Value, v value) {
	offsets := make([]int, len(v))
	for i, part := range v {
		offsets[i] = b.frame.reserve(layout.AlignUp(llvm.Width(part.Type()), 8*word)/8, word)
		b.Store(part, b.Offset(b.received.frame, offsets[i]), word)
	}
	b.coroutine.saved = append(b.coroutine.saved, savedValue{of, offsets, llvm.TypesOf(v)})
}

func (b *body) yield(in *ir.Inst) {
	if b.coroutine == nil { // a second yield
		b.Unreachable()
		return
	}
	for i, yield := range b.coroutine.yields {
		if yield == in {
			b.Store(llvm.Word(i), b.Offset(b.received.frame, yieldIndexOffset), word)
		}
	}
	b.Store(b.coroutine.continuation.Address, b.Offset(b.received.frame, continuationOffset), word)
	b.Return(b.valueOf(in.Args[0])...)
}

// leaveCoroutine ends either half, although the first may end only by yielding.
func (b *body) leaveCoroutine() {
	if b.coroutine == nil {
		b.Return()
		return
	}
	b.trap(b.position(locationOf(b.fn)), "Fatal error: accessor must yield before returning")
	b.Unreachable()
}

func (b *body) beginCall(in *ir.Inst) {
	_, callees := positionUsers(in)
	size := llvm.Late(func() int {
		size := frameHeaderSize
		for _, callee := range callees {
			if f := b.functions[callee]; f != nil {
				size = max(size, f.frame.size)
			}
		}
		return size
	})
	var callFrame llvm.Value
	if b.fn.Yields != nil { // a frame inside a frame would have no finite size under recursion
		callFrame = b.callRuntime("swc_allocate_large", llvm.Ptr, size)
	} else {
		callFrame = b.Slot(size, layout.MaxAlign)
	}
	yielded, v := in.Results[0], b.call(in, callFrame).result
	if yielded.IsAddress() {
		b.bindPlace(yielded, place{v[0], behindPointer})
	} else if yielded.Type.IsTrivial() {
		b.bind(yielded, b.detach(yielded.Type, v))
	} else {
		b.bind(yielded, v)
	}
	b.bind(in.Results[1], value{callFrame})
}

func (b *body) endCall(in *ir.Inst, abort llvm.Value) {
	callFrame := b.valueOf(in.Args[0])[0]
	continuation := b.Load(llvm.Ptr, b.Offset(callFrame, continuationOffset), word)
	b.CallAddress(continuation, continuationPrototype, value{callFrame, abort})
	if b.fn.Yields != nil {
		b.callRuntime("free", llvm.Void, callFrame)
	}
}
