package llvm

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
)

// Slot reserves stack space for as long as the function runs.
func (b *Builder) Slot(size Constant, align int) Value {
	in := &ir.InstAlloca{ElemType: I8, NElems: size, Align: ir.Align(align)}
	if n, ok := Known(size); ok {
		in.ElemType, in.NElems = Bytes(int(n)), nil
	}
	entry := b.function.Blocks[0]
	entry.Insts = append(entry.Insts, nil)
	copy(entry.Insts[b.slots+1:], entry.Insts[b.slots:])
	entry.Insts[b.slots] = in
	b.slots++
	return pointer{in}
}

func isInSlot(v Value) bool {
	switch v := v.(type) {
	case pointer:
		return isInSlot(v.Value)
	case *ir.InstGetElementPtr:
		return isInSlot(v.Src)
	}
	_, ok := v.(*ir.InstAlloca)
	return ok
}

// Offset adds a number of bytes to an address.
func (b *Builder) Offset(address Value, bytes int) Value {
	if in, ok := address.(*ir.InstGetElementPtr); ok && bytes != 0 && in.ElemType == I8 {
		if n, known := Known(in.Indices[0]); known {
			address, bytes = in.Src, bytes+int(n)
		}
	}
	return b.Index(address, Word(bytes), 1)
}

// Index adds index strides to an address.
func (b *Builder) Index(address, index Value, stride int) Value {
	if n, ok := Known(index); ok && n == 0 {
		return address
	}
	element := I8
	if stride != 1 {
		element = Bytes(stride)
	}
	return b.add(&ir.InstGetElementPtr{ElemType: element, Src: address, Indices: []Value{index}, Typ: Ptr, InBounds: true})
}

func (b *Builder) claim(align int) ir.Align { return ir.Align(min(align, b.Module.TrustedAlign)) }

// Load reads a scalar. Nil notes are left out.
func (b *Builder) Load(t Type, address Value, align int, notes ...Note) Value {
	return b.add(&ir.InstLoad{ElemType: t, Src: address, Align: b.claim(align), Metadata: present(notes)})
}

func (b *Builder) Store(v, address Value, align int, notes ...Note) {
	b.append(&ir.InstStore{Src: v, Dst: address, Align: b.claim(align), Metadata: present(notes)})
}

// LoadAtomically reads an integer, and sees all that was written before it was.
func (b *Builder) LoadAtomically(t Type, address Value) Value {
	return b.add(&ir.InstLoad{ElemType: t, Src: address, Align: ir.Align(Width(t) / 8), Atomic: true, Ordering: enum.AtomicOrderingAcquire})
}

func (b *Builder) AddAtomically(address, amount Value) {
	b.add(&ir.InstAtomicRMW{Op: enum.AtomicOpAdd, Dst: address, X: amount, Ordering: enum.AtomicOrderingMonotonic, Typ: amount.Type()})
}

func present(notes []Note) (kept ir.Metadata) {
	for _, note := range notes {
		if note != nil {
			kept = append(kept, note)
		}
	}
	return kept
}

// Move copies bytes between ranges that may overlap.
func (b *Builder) Move(to, from, count Value, align int) {
	b.transfer("llvm.memmove.p0.p0.i64", to, from, count, align)
}

// Copy copies bytes between ranges that are the same or apart.
func (b *Builder) Copy(to, from Value, count, align int) {
	b.transfer("llvm.memcpy.p0.p0.i64", to, from, Word(count), align)
}

func (b *Builder) transfer(intrinsic string, to, from, count Value, align int) {
	b.Intrinsic(intrinsic, Void, ir.NewArg(to, b.claim(align)), ir.NewArg(from, b.claim(align)), count, False)
}

func (b *Builder) Fill(to, octet, count Value) {
	b.Intrinsic("llvm.memset.p0.i64", Void, to, octet, count, False)
}
