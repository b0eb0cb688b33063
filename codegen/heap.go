package codegen

import (
	"swc/codegen/layout"
	"swc/codegen/llvm"
	"swc/ir/types"
)

// newObject makes an object with a count of one and uninitialized fields.
func (b *builder) newObject(t *types.Type, onStack bool) llvm.Value {
	return b.newObjectOfSize(t, llvm.Word(b.layouts.Object(t).Room()), onStack)
}

func (b *builder) newObjectOfSize(t *types.Type, size llvm.Value, onStack bool) llvm.Value {
	if bytes, known := llvm.Known(size); known && onStack {
		object := b.reserve(int(bytes), alignmentAt(layout.MaxAlign, int(bytes)))
		b.writeHeader(object, b.descriptor(t), onStackState)
		b.onStack[object] = t
		return object
	}
	prototype := llvm.Plain(llvm.Swift, llvm.Ptr, llvm.Ptr, llvm.I64)
	prototype.Result.Attributes = []llvm.Attribute{"nonnull"}
	return b.Call(b.helper(helperKey{name: "allocate"}, prototype, (*builder).writeAllocator), b.descriptor(t), size)
}

// newObjectWithTail zero-fills the fields, and leaves room for count elements after them.
func (b *builder) newObjectWithTail(class, element *types.Type, count llvm.Value, onStack bool) llvm.Value {
	const tailGranule, tooLarge = 2 * granule, 1 << 56
	stride := b.layouts.Of(element).Stride()
	if n, known := llvm.Known(count); !known || n > uint64(tooLarge/stride) { // so that the size cannot wrap around
		count = b.Overloaded("umin", llvm.I64, count, llvm.Word(tooLarge/stride))
	}
	size := b.Add(b.Multiply(count, llvm.Word(stride)), llvm.Word(b.layouts.TailOffset(class, element)+tailGranule-1))
	object := b.newObjectOfSize(class, b.And(size, llvm.Word(-tailGranule)), onStack)
	for _, owner := range lineage(class) {
		for i, field := range b.layouts.Object(owner).Fields {
			b.store(field.Type, b.zeroed(field.Type), b.objectField(owner, object, i))
		}
	}
	return object
}

func (b *builder) writeHeader(object, descriptor llvm.Value, state int) {
	b.storeInternal(descriptor, object, bookkeeping)
	b.storeInternal(llvm.Word(1|state<<32), b.Offset(object, strongOffset), counts)
}

func (p *program) hasFreeLists() bool { return !p.Sanitize && !p.threaded && p.Profile == nil }

// freeList is the address of the list for a size. A size is a multiple of a pointer's, so it is also the offset.
func (b *builder) freeList(size llvm.Value) llvm.Value {
	return b.Index(b.out.Import("swc_free_lists", maxSmall+word), size, word/granule)
}

func (b *builder) writeAllocator(args []llvm.Value) {
	descriptor, size := args[0], args[1]
	b.count(countAllocations)
	if b.hasFreeLists() {
		b.If(b.Compare(llvm.BelowOrEqual, size, llvm.Word(maxSmall)), func() {
			list, refill, take := b.freeList(size), b.NewBlock(), b.NewBlock()
			first, object := b.loadInternal(llvm.Ptr, list, bookkeeping), llvm.NewPhi(take, llvm.Ptr)
			b.Pass(first, object)
			b.Branch(b.Compare(llvm.Equal, first, llvm.Null), refill, take, b.rarely())
			b.Block = refill
			b.Pass(b.callRuntime("swc_refill", llvm.Ptr, size), object)
			b.Jump(take)
			b.Block = take
			b.storeInternal(b.loadInternal(llvm.Ptr, object, bookkeeping), list, bookkeeping)
			b.writeHeader(object, descriptor, 0)
			b.Return(object)
		})
	}
	var object llvm.Value
	if b.Profile != nil {
		object = b.callRuntime("swc_profile_allocate", llvm.Ptr, descriptor, size)
	} else {
		object = b.callRuntime("swc_allocate_large", llvm.Ptr, size)
	}
	b.writeHeader(object, descriptor, fromMallocState)
	b.Return(object)
}

// free gives back the memory of a destroyed object of exactly the type t.
func (b *builder) free(t *types.Type, object llvm.Value) {
	size := b.layouts.Object(t).Room()
	if !b.hasFreeLists() || size > maxSmall {
		b.deallocate(object)
		return
	}
	b.countDestruction(object)
	state := b.loadInternal(llvm.I32, b.Offset(object, stateOffset), counts)
	b.IfElse(b.Compare(llvm.NotEqual, state, int32Const(0)), func() { b.callRuntime("swc_free", llvm.Void, object) }, func() {
		var list llvm.Value
		if b.tailed[t.Nominal] { // its page starts with the address of the list
			page := b.Reinterpret(b.And(b.Bits(object), llvm.Word(-pageSize)), llvm.Ptr)
			list = b.loadInternal(llvm.Ptr, page, bookkeeping)
		} else {
			list = b.freeList(llvm.Word(size))
		}
		b.storeInternal(b.loadInternal(llvm.Ptr, list, bookkeeping), object, bookkeeping)
		b.storeInternal(object, list, bookkeeping)
	}, b.rarely())
}

// deallocate is the slow way to free, which needs no type.
func (b *builder) deallocate(object llvm.Value) {
	if b.onStack[object] != nil {
		return
	}
	b.countDestruction(object)
	if b.threaded {
		b.callRuntime("swc_free_atomically", llvm.Void, object)
	} else {
		b.callRuntime("swc_free", llvm.Void, object)
	}
}

func (b *builder) countDestruction(object llvm.Value) {
	if b.Stats {
		state := b.loadInternal(llvm.I32, b.Offset(object, stateOffset), counts)
		b.If(b.Compare(llvm.Equal, b.And(state, int32Const(onStackState)), int32Const(0)), func() { b.count(countDestructions) })
	}
}
