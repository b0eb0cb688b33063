package codegen

import (
	"fmt"
	"slices"

	"swc/codegen/layout"
	"swc/codegen/llvm"
	"swc/ir/types"
)

// How C passes values under the System V ABI. The prototypes are the ones that clang writes, so that LLVM can
// inline a function from a header.

// cSignature is how C passes a function's arguments and result.
type cSignature struct {
	params    []cValue
	result    cValue
	prototype *llvm.Prototype
}

// cValue is one of those. In memory, an argument is copied to the stack, and the result goes to an address that is
// passed first.
type cValue struct {
	typ       *types.Type
	inMemory  bool
	registers []register
}

// register holds some bytes of a value.
type register struct {
	layout.Piece
	typ llvm.Type // may be narrower than the piece; a pair of floats is that piece and the next
}

const generalRegisters, sseRegisters = 6, 8

func (p *program) newCSignature(params []*types.Type, result *types.Type) *cSignature {
	s := &cSignature{result: p.newCValue(result), prototype: &llvm.Prototype{Convention: llvm.C}}
	free := map[layout.Class]int{layout.General: generalRegisters, layout.SSE: sseRegisters}
	s.prototype.Result = llvm.Param{Type: llvm.Returning(s.result.types()...), Attributes: widening(result)}
	if s.result.inMemory {
		free[layout.General]--
		s.prototype.Params = []llvm.Param{p.byAddress("sret", result, 1)}
	}
	for _, t := range params {
		param := p.newCValue(t)
		classes, _ := p.layouts.Classify(t)
		fits := !slices.ContainsFunc(classes, func(class layout.Class) bool {
			return class != layout.NoClass && free[class] < count(classes, class)
		})
		switch {
		case fits:
			for _, class := range classes {
				free[class]--
			}
		case t.Primitive() == types.NotPrimitive && !slices.Equal(classes, []layout.Class{layout.General}):
			param = cValue{typ: t, inMemory: true} // never partly in registers; LLVM puts a scalar on the stack itself
		}
		if s.params = append(s.params, param); param.inMemory {
			s.prototype.Params = append(s.prototype.Params, p.byAddress("byval", t, word))
		}
		for _, r := range param.registers {
			s.prototype.Params = append(s.prototype.Params, llvm.Param{Type: r.typ, Attributes: widening(t)})
		}
	}
	return s
}

func count(classes []layout.Class, class layout.Class) (n int) {
	for _, c := range classes {
		if c == class {
			n++
		}
	}
	return n
}

func (p *program) byAddress(attribute string, t *types.Type, leastAlign int) llvm.Param {
	l := p.layouts.Of(t)
	text := fmt.Sprintf("%s(%v) align %d", attribute, llvm.Bytes(l.Size), max(l.Align, leastAlign))
	return llvm.Param{Type: llvm.PointerToBytes(l.Size), Attributes: []llvm.Attribute{llvm.Attribute(text)}}
}

func (p *program) newCValue(t *types.Type) cValue {
	l := p.layouts.Of(t)
	classes, inMemory := p.layouts.Classify(t)
	v := cValue{typ: t, inMemory: inMemory}
	for i, class := range classes {
		start, size := i*word, min(word, l.Size-i*word)
		inside := slices.DeleteFunc(slices.Clone(l.Pieces), func(piece layout.Piece) bool { return piece.Offset/word != i })
		r := register{layout.Piece{Offset: start, Scalar: layout.I64}, llvm.F64}
		switch {
		case class == layout.NoClass || class == layout.X87Up:
			continue
		case class == layout.X87:
			r.Scalar, r.typ = layout.F80, llvm.F80
		case len(inside) == 1 && inside[0].Offset == start && inside[0].Scalar.IsFloat() == (class == layout.SSE):
			if r.Scalar = inside[0].Scalar; r.Scalar == layout.Bit && t.Primitive() != types.Bool {
				r.Scalar = layout.I8
			}
			r.typ = scalarTypes[r.Scalar]
		case class == layout.General:
			r.typ = llvm.Integer(8 * size)
		case size <= 4:
			r.typ = llvm.F32
		case len(inside) == 2 && inside[0].Scalar == layout.F32 && inside[1].Scalar == layout.F32:
			r.Scalar, r.typ = layout.F32, floatPair
		}
		v.registers = append(v.registers, r)
	}
	return v
}

var floatPair = llvm.Vector(llvm.F32, 2)

func (v cValue) types() (all []llvm.Type) {
	for _, r := range v.registers {
		all = append(all, r.typ)
	}
	return all
}

func (v cValue) pieces() (all []layout.Piece) {
	for _, r := range v.registers {
		if all = append(all, r.Piece); r.typ == floatPair {
			all = append(all, layout.Piece{Offset: r.End(), Scalar: r.Scalar})
		}
	}
	return all
}

// widening says how a small integer fills its register. An imported enum is a struct of one.
func widening(t *types.Type) []llvm.Attribute {
	if t.Record() != nil && t.NumFields() == 1 && t.Nominal.Fields.Get()[0].Name == "rawValue" {
		t = t.FieldType(0)
	}
	switch p := t.Primitive(); {
	case p == types.NotPrimitive || p.IsFloat() || p.Bits() >= 32:
		return nil
	case p.IsSigned():
		return []llvm.Attribute{"signext"}
	}
	return []llvm.Attribute{"zeroext"}
}
