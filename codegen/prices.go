package codegen

import (
	"slices"

	"swc/codegen/layout"
	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// Prices says which costs the code of each instruction has: all that --stats and a Profile can count for it.
type Prices struct {
	program    *program
	references map[*types.Type]int
}

// NewPrices looks at a module as it would be translated.
func NewPrices(m *ir.Module) *Prices {
	p := &program{source: m}
	p.takeSurvey()
	return &Prices{p, map[*types.Type]int{}}
}

// Of gives the most that one run of an instruction costs, apart from the functions and destructors that it runs.
func (p *Prices) Of(in *ir.Inst) (costs [ir.NumCosts]int) {
	if p.Allocated(in) != nil {
		costs[ir.Allocation] = 1
	}
	switch {
	case in.Op == ir.OpCopy, in.Op == ir.OpLoad, in.Op == ir.OpStrengthen, in.Builtin == ir.BuiltinSelect,
		in.Builtin == ir.BuiltinBitCast, in.Builtin == ir.BuiltinEmptyObject:
		costs[ir.Retain] = p.referencesIn(in.Result())
	case in.Op == ir.OpDestroy, in.Op == ir.OpDeallocPartial:
		costs[ir.Release] = p.referencesIn(in.Args[0])
	case in.Builtin == ir.BuiltinIsUnique:
		costs[ir.CopyOnWrite] = 1
	case in.IsCall() && in.Callee.Dispatch != ir.Direct:
		costs[ir.DynamicCall] = 1
	}
	for _, t := range p.Unboxed(in) {
		costs[ir.CopyOnWrite], costs[ir.Allocation], costs[ir.Release] = 1, 1, 1
		costs[ir.Retain] = max(costs[ir.Retain], p.References(t))
	}
	return costs
}

// Allocated is the class or box that an instruction puts on the heap, or nil.
func (p *Prices) Allocated(in *ir.Inst) *types.Type {
	switch {
	case in.Has(ir.OnStack):
	case in.Op == ir.OpAllocObject, in.Op == ir.OpAllocBox, in.Builtin == ir.BuiltinAllocateWithTail:
		return in.Result().Type
	case in.Op == ir.OpErase:
		return p.program.boxFor(in.Result().Type, in.Args[0].Type)
	case in.Op == ir.OpClosure:
		if record, direct := p.program.contextOf(in); !direct {
			return types.Box(record)
		}
	}
	return nil
}

// Unboxed lists the types that an instruction may change inside the box of an existential, which it copies if shared.
func (p *Prices) Unboxed(in *ir.Inst) (held []*types.Type) {
	if in.Op == ir.OpUnwrapAddr {
		held = append(held, in.Result().Type)
	} else if in.IsCall() && in.Callee.Dispatch == ir.ViaExistential && in.Args[0].IsAddress() {
		for target := range analysis.Targets(in) {
			held = append(held, target.Params[0].Type)
		}
	}
	return slices.DeleteFunc(held, func(t *types.Type) bool { return p.program.boxFor(in.Args[0].Type, t) == nil })
}

// referencesIn is References, less what the definition of v rules out.
func (p *Prices) referencesIn(v *ir.Value) (count int) {
	switch in := v.Def; {
	case in == nil || v.Type.IsTrivial():
	case in.Op == ir.OpUndef:
		return 0
	case in.Builtin == ir.BuiltinBitCast && in.Args[0].Type.Primitive().IsInteger() && v.Type.IsOptional():
		return 0 // the bytes of a small or literal string
	case in.Op == ir.OpClosure && len(in.Args) == 0:
		return 0
	case in.Op == ir.OpCopy, in.Op == ir.OpAggregate, in.Op == ir.OpEnum,
		in.Op == ir.OpErase && p.program.boxFor(v.Type, in.Args[0].Type) == nil:
		for _, part := range in.Args {
			count += p.referencesIn(part)
		}
		return count
	}
	return p.References(v.Type)
}

// References is the most strong references that a value of type t holds. An existential counts as one.
func (p *Prices) References(t *types.Type) int {
	if t.IsTrivial() || t.IsReferenceStorage() {
		return 0
	}
	if !isRecord(t) && !t.IsEnum() {
		return 1
	}
	count, known := p.references[t]
	if !known {
		for _, part := range analysis.InlineParts(t) {
			if t.IsEnum() {
				count = max(count, p.References(part))
			} else {
				count += p.References(part)
			}
		}
		p.references[t] = count
	}
	return count
}

// Size is that of a value, in bytes.
func (p *Prices) Size(t *types.Type) int { return p.program.layouts.Of(t).Size }

// BufferSize is the room for a value in an existential.
func (*Prices) BufferSize() int { return layout.BufferWords * word }

// Threaded reports whether the program may start a thread, so that lazy globals take a lock.
func (p *Prices) Threaded() bool { return p.program.threaded }
