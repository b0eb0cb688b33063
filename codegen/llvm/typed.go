package llvm

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"strconv"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

// LLVM 14 can read opaque pointers, but its analysis of a loop's memory accesses asks each pointer what it points to,
// and crashes. For it a finished module is rewritten so that every pointer is an i8*, cast where it is used.

// UseTypedPointers makes the module one for LLVM 14. Nothing may be added to it afterwards.
func (m *Module) UseTypedPointers() {
	m.pointees = map[string]Type{}
	for _, g := range m.module.Globals {
		m.pointees[g.Ident()] = g.ContentType
	}
	for _, f := range m.module.Funcs {
		m.pointees[f.Ident()] = f.Sig
	}
}

// print writes the module, or one of its units.
func (m *Module) print(w io.Writer, unit *ir.Module) error {
	if m.pointees == nil {
		_, err := unit.WriteTo(w)
		return err
	}
	for _, f := range unit.Funcs {
		for _, block := range f.Blocks {
			m.castPointers(block)
		}
	}
	_, err := w.Write(m.respell([]byte(unit.String())))
	return err
}

// castPointers leaves a block that it has seen before as it is.
func (m *Module) castPointers(block *Block) {
	original := block.Insts
	block.Insts = nil
	pointTo := func(t Type, address *value.Value) {
		if (*address).Type() == Ptr && t != I8 {
			*address = m.named(block.NewBitCast(*address, types.NewPointer(t)))
		}
	}
	for _, in := range original {
		switch in := in.(type) {
		case *ir.InstAlloca:
			if array, ok := in.ElemType.(*types.ArrayType); ok {
				in.ElemType, in.NElems = I8, Word(int(array.Len))
			}
		case *ir.InstGetElementPtr:
			if array, ok := in.ElemType.(*types.ArrayType); ok {
				offset := block.NewMul(in.Indices[0], Word(int(array.Len)))
				offset.OverflowFlags = []enum.OverflowFlag{enum.OverflowFlagNSW}
				in.ElemType, in.Indices = I8, []value.Value{m.named(offset)}
			}
		case *ir.InstLoad:
			pointTo(in.ElemType, &in.Src)
		case *ir.InstStore:
			pointTo(in.Src.Type(), &in.Dst)
		case *ir.InstAtomicRMW:
			pointTo(in.X.Type(), &in.Dst)
		case *ir.InstCall:
			signature := types.NewFunc(in.Typ, TypesOf(in.Args)...)
			if target, ok := in.Callee.(callee); ok && !isFunctionOfType(target.Value, signature) {
				in.Callee = target.Value
				pointTo(signature, &in.Callee)
			}
		}
		block.Insts = append(block.Insts, in)
	}
}

// named keeps a new instruction from changing the numbers of a function that has been printed before.
func (m *Module) named(in value.Named) Value {
	m.names["%"]++
	in.SetName("t" + strconv.Itoa(m.names["%"]))
	return in
}

func isFunctionOfType(address Value, signature Type) bool {
	named, _ := address.(symbol)
	f, ok := named.Value.(*ir.Func)
	return ok && f.Sig.Equal(signature)
}

// The tokens are strings, the type ptr, and symbols with what follows them where they are defined or called.
var pointerTokens = regexp.MustCompile(`"[^"]*"|\bptr\b|@(?:"[^"]*"|[-\w$.]+)(?: =|\()?`)

func (m *Module) respell(text []byte) []byte {
	return pointerTokens.ReplaceAllFunc(text, func(token []byte) []byte {
		if pointee := m.pointees[string(token)]; pointee != nil {
			return fmt.Appendf(nil, "bitcast (%s* %s to i8*)", m.respell([]byte(pointee.String())), token)
		}
		if bytes.Equal(token, []byte("ptr")) {
			return []byte("i8*")
		}
		return token
	})
}

// PointerToBytes is the type of a `byval` or `sret` parameter, which under LLVM 14 must agree with that attribute.
// Later versions read it as ptr.
func PointerToBytes(n int) Type { return types.NewPointer(Bytes(n)) }

// AsPointer converts between such a type and Ptr, and leaves a value that has the given type as it is.
func (b *Builder) AsPointer(v Value, to Type) Value {
	if v.Type() == to {
		return v
	}
	return b.add(ir.NewBitCast(v, to))
}
