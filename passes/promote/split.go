package promote

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
	"swc/passes/internal/edit"
)

// maxSplitFields keeps each whole access to a very wide struct from becoming as many instructions.
const maxSplitFields = 32

// pieces is what replaces a split slot: one new slot, or the pieces of each field.
type pieces struct {
	typ    *types.Type
	addr   *ir.Value
	fields []*pieces
}

func (s *slot) canSplit() bool {
	return s != nil && s.fields != nil && !s.opaque && !s.root.pinned && (len(s.fields) <= maxSplitFields || s.isBuiltInPlace())
}

// isBuiltInPlace reports whether the slot is filled once, field by field, and read as a whole at most on the normal way
// out and on that of an error. Splitting it then adds little code, however wide it is.
func (s *slot) isBuiltInPlace() bool {
	isStore := func(a access) bool { return a.inst.Op == ir.OpStore }
	const maxReads = 4 // each way out may copy it and then empty it
	return len(s.accesses) > 0 && len(s.accesses) <= 1+maxReads && isStore(s.accesses[0]) &&
		s.accesses[0].inst.Args[0].DefinedBy(ir.OpAggregate) && !slices.ContainsFunc(s.accesses[1:], isStore)
}

// splitSlots gives a slot of its own to each field of a slot whose address is never needed as a whole.
func splitSlots(f *ir.Function, slots []*slot) bool {
	if !slices.ContainsFunc(slots, (*slot).canSplit) {
		return false
	}
	s := splitter{Rewriter: edit.NewRewriter(f), slots: map[*ir.Value]*slot{}, split: map[*ir.Value]*pieces{}}
	for _, candidate := range slots {
		if candidate.canSplit() {
			s.slots[candidate.addr] = candidate
		}
	}
	s.Sweep(s.visit)
	return true
}

type splitter struct {
	*edit.Rewriter
	slots map[*ir.Value]*slot
	split map[*ir.Value]*pieces
}

func (s *splitter) visit(in *ir.Inst) (dropped bool) {
	if in.Op == ir.OpAllocStack && s.slots[in.Result()] != nil {
		s.split[in.Result()] = s.allocate(in.Result().Type, s.slots[in.Result()], in.Result().Name)
		return true
	}
	if len(in.Args) == 0 || !in.Args[len(in.Args)-1].IsAddress() {
		return false
	}
	whole := s.split[in.Args[len(in.Args)-1]]
	switch {
	case whole == nil:
		return false
	case in.Op == ir.OpFieldAddr && whole.fields[in.Index].addr != nil:
		s.Replace(in.Result(), whole.fields[in.Index].addr)
	case in.Op == ir.OpFieldAddr:
		s.split[in.Result()] = whole.fields[in.Index]
	case in.Op == ir.OpStore:
		s.store(in.Args[0], whole)
	case !analysis.IsBuiltin(in, ir.BuiltinKeepAlive):
		s.Replace(in.Result(), s.read(in.Op, whole, in.Result().Name))
	}
	return true
}

func (s *splitter) allocate(t *types.Type, from *slot, name string) *pieces {
	p := &pieces{typ: t}
	if !from.canSplit() {
		p.addr = s.Value(ir.OpAllocStack, t)
		p.addr.Name = name
		return p
	}
	for i, field := range from.fields {
		p.fields = append(p.fields, s.allocate(t.FieldType(i), field, ir.PartName(name, t, i)))
	}
	return p
}

func (s *splitter) store(v *ir.Value, to *pieces) {
	if to.addr != nil {
		s.Store(v, to.addr)
	}
	for i, field := range to.fields {
		s.store(s.Field(v, i), field)
	}
}

func (s *splitter) read(op ir.Op, from *pieces, name string) *ir.Value {
	if from.addr != nil {
		v := s.Value(op, from.typ, from.addr)
		v.Name = name
		return v
	}
	parts := make([]*ir.Value, len(from.fields))
	for i, field := range from.fields {
		parts[i] = s.read(op, field, ir.PartName(name, from.typ, i))
	}
	return s.Value(ir.OpAggregate, from.typ, parts...)
}
