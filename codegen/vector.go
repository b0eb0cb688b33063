package codegen

import (
	"swc/codegen/llvm"
	"swc/ir"
	"swc/ir/types"
)

// lanewise translates an operation on two vectors. Between operations a vector is a struct like any other, and LLVM
// removes the packing and unpacking that meet.
func (b *body) lanewise(in *ir.Inst) value {
	t, result := in.Args[0].Type, in.Result().Type
	lane, _ := t.Lanes()
	operation := &ir.Inst{Op: ir.OpBuiltin, Builtin: ir.BuiltinNamed(in.Text)}
	x, y := b.pack(t, b.valueOf(in.Args[0])), b.pack(t, b.valueOf(in.Args[1]))
	vector := b.binary(operation, lane.IsSigned(), lane.IsFloat(), x, y)
	if !vector.Type().Equal(b.vectorType(result)) {
		vector = b.Mask(vector, b.vectorType(result))
	}
	return b.unpack(result, vector)
}

func (p *program) vectorType(t *types.Type) llvm.Type {
	_, count := t.Lanes()
	return llvm.Vector(p.partsOf(t.Elem())[0], count)
}

func (b *builder) pack(t *types.Type, v value) llvm.Value {
	if l := b.layouts.Of(t); l.InMemory {
		return b.Load(b.vectorType(t), v[0], l.Align)
	}
	return b.Pack(v)
}

func (b *builder) unpack(t *types.Type, vector llvm.Value) value {
	if l := b.layouts.Of(t); l.InMemory {
		whole := b.temporary(t).address
		b.Store(vector, whole, l.Align)
		return value{whole}
	}
	return b.Unpack(vector)
}
