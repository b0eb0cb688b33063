package codegen

import (
	"swc/codegen/llvm"
	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// elementRun is a series of constants that are bound for neighbouring elements, as those of an array literal are.
// A long one becomes one copy from static data, because LLVM's time grows faster than a run of stores does.
type elementRun struct {
	base     *ir.Value
	next     uint64 // the index after the last
	typ      *types.Type
	first    place
	elements []value
}

const maxStoredPieces = 8

// elementAt takes apart an address of the form base[index], with a constant index.
func elementAt(address *ir.Value) (base *ir.Value, index uint64, ok bool) {
	if !address.DefinedBy(ir.OpPointerAddr) {
		return nil, 0, false
	}
	base = address.Def.Args[0]
	if in := base.Def; analysis.IsBuiltin(in, ir.BuiltinOffset) && in.Type == address.Type && in.Args[1].DefinedBy(ir.OpInt) {
		return in.Args[0], in.Args[1].Def.Bits, true
	}
	return base, 0, true
}

// postponeStore adds a store to the run, if it is that of a constant element.
func (b *body) postponeStore(in *ir.Inst) bool {
	t, v := b.subject(in)
	base, index, ok := elementAt(in.Args[1])
	if !ok || b.isLarge(t) || !llvm.AreConstants(v) {
		return false
	}
	if run := b.run; run.base != base || run.next != index || run.typ != t {
		b.finishRun()
		b.run = elementRun{base: base, typ: t, first: b.placeOf(in.Args[1])}
	}
	b.run.next, b.run.elements = index+1, append(b.run.elements, v)
	return true
}

func (b *body) finishRun() {
	run := b.run
	if b.run = (elementRun{}); run.base == nil {
		return
	}
	l := b.layouts.Of(run.typ)
	if len(run.elements)*len(l.Pieces) <= maxStoredPieces {
		for i, v := range run.elements {
			b.store(run.typ, v, b.within(run.first, i*l.Stride()))
		}
		return
	}
	var fields []llvm.Constant
	end := 0
	for i, v := range run.elements {
		for j, piece := range l.Pieces {
			piece.Offset += i * l.Stride()
			if piece.Offset > end {
				fields = append(fields, llvm.Zero(llvm.Bytes(piece.Offset-end)))
			}
			if v[j].Type() == llvm.I1 {
				fields = append(fields, b.Reinterpret(v[j], llvm.I8).(llvm.Constant))
			} else {
				fields = append(fields, v[j].(llvm.Constant))
			}
			end = piece.Offset + llvm.AllocSize(v[j].Type())
		}
	}
	data := b.out.Table("elements", l.Align)
	data.Set(llvm.Record(fields...))
	b.Copy(run.first.address, data.Address, end, l.Align)
}
