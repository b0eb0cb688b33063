package shared

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize"
)

// body lowers a generic function to a shared one. An instruction without dependent types is specialized as usual.
//
// A dependent value or address becomes a place. Each value that is made has a slot of its own in the frame's memory,
// and a part of a value, or a value that is borrowed from memory, is just the place where it is.
type body struct {
	emitter
	static      *specialize.Body
	cloner      *ir.Cloner // that of static
	generic     *ir.Function
	logical     func(*types.Type) *types.Type
	memory      *ir.Value
	offsets     *ir.Value
	bookkeeping []*ir.Inst // needed only if there is a slot
	paramSlots  map[*ir.Value]int
	coroutines  map[*ir.Value]*running
}

func (s *sharer) lowerBody(fn *ir.Function, logical func(*types.Type) *types.Type) {
	generic := fn.Origin.Func
	static := s.NewBody(fn, logical)
	if static == nil {
		s.Unsupported("calling the C function '%s'", generic.Name) // or else its own error has been reported
	}
	b := &body{emitter: *s.inFrame(&static.Emitter), static: static, cloner: &static.Cloner,
		generic: generic, logical: logical, paramSlots: map[*ir.Value]int{}, coroutines: map[*ir.Value]*running{}}
	b.cloner.MapType, b.cloner.Hook = b.lowered, b.lower
	b.keepBooks(func() {
		b.memory, b.offsets = b.runtime("_openFrame", b.frame), b.word(b.frame, offsetsWord, s.place)
	})
	b.cloner.CloneBody(generic, fn.Entry().Params)
	if len(b.framePattern.parts) == 0 {
		for _, block := range fn.Blocks {
			block.Insts = slices.DeleteFunc(block.Insts, func(in *ir.Inst) bool { return slices.Contains(b.bookkeeping, in) })
		}
	}
}

func (b *body) keepBooks(emit func()) {
	start := len(b.Block.Insts)
	emit()
	b.bookkeeping = append(b.bookkeeping, b.Block.Insts[start:]...)
}

func (b *body) lowered(t *types.Type) *types.Type {
	if t = b.logical(t); t.HasParam() {
		return b.s.place
	}
	return t
}

func (b *body) typeOfValue(v *ir.Value) *types.Type { return b.logical(v.Type) }

func (b *body) isDependent(in *ir.Inst) bool {
	dependent := func(t *types.Type) bool { return t != nil && b.logical(t).HasParam() }
	value := func(v *ir.Value) bool { return dependent(v.Type) }
	return dependent(in.Type) || slices.ContainsFunc(in.Args, value) || slices.ContainsFunc(in.Results, value) ||
		in.Callee != nil && slices.ContainsFunc(in.Callee.TypeArgs, dependent)
}

// reserve adds a slot to the frame, and returns its index.
func (b *body) reserve(t *types.Type) int {
	index := b.s.derive(b.framePattern, t)
	b.framePattern.parts = append(b.framePattern.parts, int32(index))
	return len(b.framePattern.parts) - 1
}

func (b *body) slotAt(index int) *ir.Value {
	return b.offset(b.memory, b.word(b.offsets, index, b.s.Module.Library.Int))
}

func (b *body) newSlot(t *types.Type) *ir.Value { return b.slotAt(b.reserve(t)) }

// outputFor says where an instruction is to put a value of the type, which may be nil.
func (b *body) outputFor(t *types.Type) output {
	if t != nil && t.HasParam() {
		return output{t, b.newSlot(t)}
	}
	return output{typ: t}
}

// produce binds the result to what fill puts in a place.
func (b *body) produce(in *ir.Inst, fill func(place *ir.Value)) {
	out := b.outputFor(b.typeOfValue(in.Result()))
	place := b.outputPlace(out)
	fill(place)
	b.replace(in, b.deliver(nil, place, out))
}

// project binds a result to what is in a place that outlives it.
func (b *body) project(result, place *ir.Value, mayChange bool) {
	switch t := b.typeOfValue(result); {
	case !t.HasParam():
		conventions := map[ir.Ownership]ir.Convention{ir.Owned: ir.PassOwned, ir.Address: ir.PassInout}
		place = b.read(place, t, conventions[result.Ownership])
	case mayChange && !result.IsAddress() && t.IsTrivial(): // nothing ties a trivial value to where it came from
		from := place
		place = b.newSlot(t)
		b.put(from, t, place)
	}
	b.cloner.Bind(result, place)
}

func (b *body) lower(in *ir.Inst) bool {
	b.static.NoteSite(in)
	switch {
	case b.lowerControl(in):
	case !b.isDependent(in):
		if in.Op == ir.OpDestroy && b.arg(in).IsManaged() { // a place may point into it
			b.KeepAlive(b.arg(in))
		}
		return b.static.Rewrite(in)
	case in.Op == ir.OpClosure:
		b.lowerClosure(in)
	case in.IsCall():
		b.lowerCall(in)
	case in.Op == ir.OpBuiltin:
		b.lowerBuiltin(in)
	case !b.lowerValue(in) && !b.lowerMemory(in) && !b.lowerReference(in):
		b.lowerDynamic(in)
	}
	return true
}

func (b *body) arg(in *ir.Inst) *ir.Value             { return b.static.Arg(in) }
func (b *body) replace(in *ir.Inst, v *ir.Value) bool { return b.static.Replace(in, v) }

func (b *body) subject(in *ir.Inst) (*ir.Value, *types.Type) {
	return b.arg(in), b.typeOfValue(in.Args[0])
}
