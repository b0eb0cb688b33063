package codegen

import (
	"swc/codegen/layout"
	"swc/codegen/llvm"
	"swc/ir"
	"swc/ir/types"
)

// An object here is an instance of a class or a box. Closure contexts and existentials use boxes too.

func (b *builder) objectField(t *types.Type, object llvm.Value, index int) place {
	return place{b.Offset(object, b.layouts.Object(t).Fields[index].Offset), fieldOf(t, index)}
}

func (b *builder) descriptorOfObject(object llvm.Value) llvm.Value {
	return b.loadInternal(llvm.Ptr, object, bookkeeping, b.fact("nonnull"))
}

// notZero describes the count of an object that one has a strong reference to. It lets LLVM cancel a retain against
// the next release.
func (p *program) notZero() llvm.Note { return p.fact("range", int32Const(1), int32Const(0)) }

func (b *builder) isUnique(object llvm.Value) llvm.Value {
	unique := b.Compare(llvm.Equal, b.observe(llvm.I32, b.Offset(object, strongOffset), counts, b.notZero()), int32Const(1))
	b.noteIfShared(object, unique)
	return unique
}

func (b *builder) retain(object llvm.Value) {
	b.charge(ir.Retain)
	b.increase(b.Offset(object, strongOffset), int32Const(1), counts, b.notZero())
}

// release gives up a reference to an object of the static type t, which may be nil.
func (b *builder) release(object llvm.Value, t *types.Type) {
	if t != nil && !b.isExact(t) {
		t = nil
	}
	b.outline("release", t, llvm.Void, value{object}, func(b *builder, args []llvm.Value) {
		b.releaseWith(args[0], func() {
			if t != nil {
				b.Call(b.destructor(t), args[0])
			} else {
				b.CallAddress(b.tableEntry(b.descriptorOfObject(args[0]), destroyEntry), destructorPrototype, args)
			}
		})
	})
}

// releaseOnStack makes no call that would let the object escape, so LLVM can keep it in registers.
func (b *builder) releaseOnStack(object llvm.Value) {
	t := b.onStack[object]
	b.outline("release on stack", t, llvm.Void, value{object}, func(b *builder, args []llvm.Value) {
		b.releaseWith(args[0], func() { b.finalize(t, args[0], func() {}) })
	})
}

func (b *builder) releaseWith(object llvm.Value, destroy func()) {
	b.charge(ir.Release)
	if b.threaded {
		b.If(b.callRuntime("swc_release_atomically", llvm.I1, object), destroy)
	} else {
		address := b.Offset(object, strongOffset)
		count := b.loadInternal(llvm.I32, address, counts, b.notZero())
		b.IfElse(b.Compare(llvm.Equal, count, int32Const(1)), destroy, func() {
			b.storeInternal(b.Subtract(count, int32Const(1)), address, counts)
		})
	}
	b.Return()
}

var destructorPrototype = llvm.Plain(llvm.C, llvm.Void, llvm.Ptr)

// destructor destroys and frees an object of exactly the type t. It is never inlined: the call is what keeps LLVM
// from moving an access to the object past the reuse of its memory as another type.
func (p *program) destructor(t *types.Type) *llvm.Function {
	return p.helper(helperKey{name: "deinit", subject: t}, destructorPrototype, func(b *builder, args []llvm.Value) {
		b.joinLeakSearch(t, args[0])
		if b.canReleaseOthers(t) {
			stack := b.Intrinsic("llvm.addressofreturnaddress.p0", llvm.Ptr)
			floor := b.loadInternal(llvm.Ptr, b.out.ImportThreadLocal("swc_stack_floor"), bookkeeping)
			b.If(b.Compare(llvm.Below, stack, floor), func() {
				b.If(b.callRuntime("swc_postpone", llvm.I1, args[0]), func() { b.Return() })
			}, b.rarely())
		}
		b.finalize(t, args[0], func() { b.free(t, args[0]) })
		b.Return()
	}, "noinline")
}

// lineage lists a class and then its superclasses, or just a box.
func lineage(t *types.Type) (all []*types.Type) {
	for ; t != nil; t = t.Superclass() {
		all = append(all, t)
	}
	return all
}

func (p *program) canReleaseOthers(t *types.Type) bool {
	for _, class := range lineage(t) {
		if deinit := p.deinits[class]; deinit != nil && runsCode(deinit) {
			return true
		}
	}
	return len(p.managedFields(t, nil)) > 0
}

type ownedField struct {
	owner *types.Type
	index int
	typ   *types.Type
}

// managedFields lists the fields to destroy that t adds to base, which may be nil, in the order of their destruction.
func (p *program) managedFields(t, base *types.Type) (fields []ownedField) {
	if t == base {
		return nil
	}
	fields = p.managedFields(t.Superclass(), base)
	for i, field := range p.layouts.Object(t).Fields {
		if !field.Type.IsTrivial() {
			fields = append(fields, ownedField{t, i, field.Type})
		}
	}
	return fields
}

// finalize runs the deinit bodies and destroys the fields. It frees before the last field, so that destroying a
// list is a tail call.
func (b *builder) finalize(t *types.Type, object llvm.Value, free func()) {
	strong := b.Offset(object, strongOffset)
	if t.IsClass() && b.canReleaseOthers(t) {
		b.storeInternal(int32Const(dying), strong, counts)
	}
	for _, class := range lineage(t) {
		deinit := b.deinits[class]
		if deinit == nil {
			continue
		}
		b.callDeinit(class, object, llvm.False)
		if !deinit.Library && runsCode(deinit) {
			b.If(b.Compare(llvm.NotEqual, b.loadInternal(llvm.I32, strong, counts), int32Const(dying)), func() {
				b.trap(b.position(locationOf(deinit)), "Fatal error: Object of class "+class.Spelled(types.Plain)+" deallocated with non-zero retain count")
				b.Unreachable()
			})
		}
	}
	b.destroyFields(t, nil, object, free)
}

// callDeinit tells a stand-in's deinit which of its two jobs to do; see ir.Tables.
func (b *builder) callDeinit(class *types.Type, object llvm.Value, destroysFields llvm.Value) {
	args := []value{{object}}
	if class.IsStandIn() {
		args = append(args, value{destroysFields})
	}
	b.callFunction(b.deinits[class], args, hidden{position: noPosition})
}

// destroyFields destroys those that t adds to base, which may be nil.
func (b *builder) destroyFields(t, base *types.Type, object llvm.Value, free func()) {
	fields, hasMore := b.managedFields(t, base), t.IsStandIn() && b.deinits[t] != nil
	for i, field := range fields {
		at := b.objectField(field.owner, object, field.index)
		if i == len(fields)-1 && !hasMore && !b.layouts.Of(field.typ).InMemory {
			last := b.load(field.typ, at)
			free()
			b.adjust(field.typ, last, down)
			return
		}
		b.adjust(field.typ, b.view(field.typ, at), down)
	}
	if hasMore {
		b.callDeinit(t, object, llvm.True)
	}
	free()
}

// deallocatePartial frees an object whose initializer failed before it reached the fields of class.
func (b *builder) deallocatePartial(class *types.Type, object llvm.Value) {
	b.outline("abandon", class, llvm.Void, value{object}, func(b *builder, args []llvm.Value) {
		object := args[0]
		b.storeInternal(int32Const(dying), b.Offset(object, strongOffset), counts)
		for _, subclass := range b.instantiated {
			if subclass == class || !subclass.IsSubclassOf(class) {
				continue
			}
			isOne := b.Compare(llvm.Equal, b.descriptorOfObject(object), b.descriptor(subclass))
			if subclass.IsStandIn() {
				isOne = b.isSubclass(b.descriptorOfObject(object), subclass)
			}
			b.If(isOne, func() { b.destroyFields(subclass, class, object, func() {}) })
		}
		b.deallocate(object)
		b.Return()
	})
}

// emptyObject is the one instance of a class that is never destroyed and never unique.
func (b *builder) emptyObject(class *types.Type) llvm.Value {
	key := tableKey{name: "empty", subject: class}
	if b.tables[key] == nil {
		g := b.out.Variable("empty "+class.String(), 2*word)
		fields := llvm.Zero(llvm.Bytes(b.layouts.Object(class).Size - layout.HeaderSize))
		g.Set(llvm.Record(b.descriptor(class), int32Const(immortal), int32Const(0), fields))
		b.tables[key] = g.Address
	}
	b.retain(b.tables[key])
	return b.tables[key]
}

func runsCode(fn *ir.Function) bool {
	for in := range fn.Insts {
		if in.Effects()&ir.RunsCode != 0 || in.Op == ir.OpCopy || in.Op == ir.OpStrengthen {
			return true
		}
	}
	return false
}
