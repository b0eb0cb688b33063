package codegen

import (
	"encoding/binary"

	"swc/codegen/llvm"
	"swc/ir"
)

type global struct {
	place
	ready llvm.Value // the address of a flag, if it is initialized on first use or the program asks whether it is
}

func (p *program) global(g *ir.Global) *global {
	if found := p.globals[g]; found != nil {
		return found
	}
	l := p.layouts.Of(g.Type)
	define := p.out.Variable
	if g.Constant && g.Value != nil {
		define = p.out.Table
	}
	storage := define(g.Name, l.Align)
	if p.Sanitize && !g.Type.IsTrivial() { // what it holds is no leak, even if nothing reads it
		storage.Expose()
	}
	if p.Debug {
		p.debug.describeGlobal(g, storage)
	}
	contents := image{bytes: make([]byte, l.Size), pointers: map[int]llvm.Constant{}}
	if g.Value != nil {
		p.draw(&contents, g.Value, 0)
	}
	if parts := p.partsOf(g.Type); len(l.Pieces) == 1 && parts[0] != llvm.I1 && l.Pieces[0].End() == l.Size {
		storage.Set(contents.scalar(parts[0])) // LLVM does more for a global of the type that it is accessed with
	} else {
		storage.Set(contents.record())
	}
	found := &global{place: place{storage.Address, region{kind: globalRegion}}}
	if g.Value == nil && (g.Init != nil || p.tested[g]) {
		flag := p.out.Variable("ready "+g.Name, 1)
		flag.Set(llvm.Const(llvm.I8, 0))
		found.ready = flag.Address
	}
	p.globals[g] = found
	return found
}

var ready = llvm.Const(llvm.I8, 1)

func (b *builder) isReady(g *global) llvm.Value {
	if g.ready == nil {
		return llvm.True
	}
	return b.Compare(llvm.Equal, b.observe(llvm.I8, g.ready, bookkeeping), ready)
}

// noteStored raises the flag of a variable of top-level code that Main has just given a value.
func (b *body) noteStored(address *ir.Value) {
	if b.fn == b.source.Main && address.DefinedBy(ir.OpGlobalAddr) && address.Def.Global.Init == nil {
		if flag := b.global(address.Def.Global).ready; flag != nil {
			b.storeInternal(ready, flag, bookkeeping)
		}
	}
}

func (b *builder) initializeGlobal(g *ir.Global, loc ir.Loc) {
	storage := b.global(g)
	if storage.ready == nil || g.Init == nil {
		return
	}
	initialize := b.helper(helperKey{"initialize " + g.Name, nil, g}, llvm.Plain(llvm.C, llvm.Void, llvm.I32), func(b *builder, args []llvm.Value) {
		b.store(g.Type, b.callFunction(g.Init, nil, hidden{position: args[0]}).result, storage.place)
		b.Return()
	}, "noinline")
	b.If(b.Compare(llvm.NotEqual, b.observe(llvm.I8, storage.ready, bookkeeping), ready), func() {
		if b.threaded {
			b.callRuntime("swc_initialize_once", llvm.Void, storage.ready, initialize.Address, b.position(loc))
		} else {
			b.Call(initialize, b.position(loc))
			b.storeInternal(ready, storage.ready, bookkeeping)
		}
	}, b.rarely())
}

// image is the memory of a constant.
type image struct {
	bytes    []byte
	pointers map[int]llvm.Constant // by offset
}

func (m *image) or(offset, size int, bits uint64) {
	for i := range size {
		m.bytes[offset+i] |= byte(bits >> (8 * i))
	}
}

// draw writes a tree of constant instructions into an image.
func (p *program) draw(m *image, v *ir.Value, offset int) {
	switch in, l := v.Def, p.layouts.Of(v.Type); in.Op {
	case ir.OpInt, ir.OpFloat:
		m.or(offset, l.Size, constantBits(in))
	case ir.OpText:
		m.pointers[offset] = p.out.Text(in.Text)
	case ir.OpAggregate:
		for i, field := range in.Args {
			p.draw(m, field, offset+l.Fields[i].Offset)
		}
	case ir.OpEnum:
		for _, payload := range in.Args {
			p.draw(m, payload, offset)
		}
		if e := l.Enum; in.Index != e.Untagged {
			m.or(offset+e.Tag.Offset, e.Tag.Bytes, e.TagOf(in.Index)<<e.Tag.Shift)
		}
	default:
		panic(unexpected(in))
	}
}

func (m *image) scalar(t llvm.Type) llvm.Constant {
	if pointer := m.pointers[0]; pointer != nil {
		return pointer
	}
	return llvm.Const(t, binary.LittleEndian.Uint64(append(m.bytes, make([]byte, word)...)))
}

func (m *image) record() llvm.Constant {
	var fields []llvm.Constant
	start := 0
	for offset := range m.bytes {
		if pointer := m.pointers[offset]; pointer != nil {
			fields, start = append(fields, llvm.Data(m.bytes[start:offset]), pointer), offset+word
		}
	}
	return llvm.Record(append(fields, llvm.Data(m.bytes[start:]))...)
}
