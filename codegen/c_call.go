package codegen

import (
	"fmt"

	"swc/codegen/llvm"
	"swc/ir"
	"swc/ir/types"
)

// Calls from Swift to C, and from C to Swift.

func (b *builder) toRegisters(c cValue, v value) (registers value) {
	pieces := b.repack(v, b.layouts.Of(c.typ).Pieces, c.pieces())
	for _, r := range c.registers {
		if r.typ == floatPair {
			registers, pieces = append(registers, b.Pack(pieces[:2])), pieces[2:]
		} else {
			registers, pieces = append(registers, b.Reinterpret(pieces[0], r.typ)), pieces[1:]
		}
	}
	return registers
}

func (b *builder) fromRegisters(c cValue, registers value) value {
	var pieces value
	for i, r := range c.registers {
		if r.typ == floatPair {
			pieces = append(pieces, b.Unpack(registers[i])...)
		} else {
			pieces = append(pieces, b.Reinterpret(registers[i], scalarTypes[r.Scalar]))
		}
	}
	return b.repack(pieces, c.pieces(), b.layouts.Of(c.typ).Pieces)
}

// callC calls a function that has no blocks.
func (b *builder) callC(fn *ir.Function, args []value) value {
	params := make([]*types.Type, len(fn.Params))
	for i, param := range fn.Params {
		if params[i] = param.Type; param.Convention == ir.PassInout {
			params[i] = rawPointer
		}
	}
	switch fn.Extern {
	case "":
		panic(fmt.Sprintf("%s is called but has no body", fn.Name))
	case ir.ThroughPointer:
		return b.invokeC(args[0][0], b.newCSignature(params[1:], fn.Result), args[1:])
	}
	s, attributes := b.newCSignature(params, fn.Result), []llvm.Attribute{"nounwind"}
	if fn.Result.IsUninhabited() {
		attributes = append(attributes, "noreturn")
	}
	return b.invokeC(b.out.External(fn.Extern, s.prototype, attributes...).Address, s, args)
}

func (b *builder) invokeC(target llvm.Value, s *cSignature, args []value) value {
	var flat value
	if s.result.inMemory {
		flat = value{b.temporary(s.result.typ).address}
	}
	for i, param := range s.params {
		if !param.inMemory {
			flat = append(flat, b.toRegisters(param, args[i])...)
			continue
		}
		l := b.layouts.Of(param.typ)
		copied := place{b.reserve(l.Size, max(l.Align, word)), behindPointer}
		b.store(param.typ, args[i], copied)
		flat = append(flat, copied.address)
	}
	passed := make(value, len(flat))
	for i, arg := range flat {
		passed[i] = b.AsPointer(arg, s.prototype.Params[i].Type)
	}
	results := b.Results(b.CallAddress(target, s.prototype, passed))
	if s.result.inMemory {
		return b.view(s.result.typ, place{flat[0], behindPointer})
	}
	return b.fromRegisters(s.result, results)
}

// cEntry is the function through which C calls the body of a closure.
func (p *program) cEntry(closure *ir.Inst) llvm.Constant {
	fn, s := closure.Callee.Func, p.entrySignature(closure)
	return p.helper(helperKey{"from C " + fn.FullName(), nil, fn}, s.prototype, func(b *builder, params []llvm.Value) {
		b.writeCEntry(fn, s, params)
	}).Address
}

// export defines such a function under a name that the linker sees. It must come before any call of that name.
func (p *program) export(in *ir.Inst) {
	closure := in.Args[0].Def
	s := p.entrySignature(closure)
	f := p.out.External(in.Text, s.prototype, p.attributes()...)
	p.later(func() {
		b, params := p.define(f)
		b.writeCEntry(closure.Callee.Func, s, params)
	})
}

func (p *program) entrySignature(closure *ir.Inst) *cSignature {
	t := closure.Result().Type.Elem()
	return p.newCSignature(t.Params(), t.Result())
}

func (b *builder) writeCEntry(fn *ir.Function, s *cSignature, params []llvm.Value) {
	take := func(n int) (taken value) {
		taken, params = params[:n], params[n:]
		return taken
	}
	takePlace := func() place { return place{b.AsPointer(take(1)[0], llvm.Ptr), behindPointer} }
	var resultPlace place
	if s.result.inMemory {
		resultPlace = takePlace()
	}
	args := make([]value, len(s.params))
	for i, param := range s.params {
		if param.inMemory {
			args[i] = b.view(param.typ, takePlace())
		} else {
			args[i] = b.fromRegisters(param, take(len(param.registers)))
		}
	}
	switch result := b.callFunction(fn, args, hidden{position: noPosition}).result; {
	case fn.Result.IsUninhabited():
		b.Unreachable()
	case s.result.inMemory:
		b.store(s.result.typ, result, resultPlace)
		b.Return()
	default:
		b.Return(b.toRegisters(s.result, result)...)
	}
}
