package llvm

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

type Block = ir.Block

// Builder appends instructions to a block of one function.
type Builder struct {
	Module   *Module
	Block    *Block
	Location *Info // of the instructions that follow, or nil
	// Seldom keeps LLVM from inlining calls, except where that would leave a stack slot in memory.
	Seldom   bool
	function *ir.Func
	slots    int // how many instructions at the start of the entry block are stack slots
}

// Define starts the body of f, and returns its parameters.
func (m *Module) Define(f *Function) (*Builder, []Value) {
	b := &Builder{Module: m, function: f.function}
	if f.function.Linkage == enum.LinkageNone {
		m.exported = append(m.exported, f.function)
	}
	b.Block = b.NewBlock()
	params := make([]Value, len(f.function.Params))
	for i, p := range f.function.Params {
		params[i] = p
	}
	return b, params
}

// NewBlock makes a block. In a function with debug information it takes its place when it is first written to, which
// keeps the code of a line together, and a debugger from stopping there twice.
func (b *Builder) NewBlock() *Block {
	if len(b.function.Metadata) > 0 {
		return ir.NewBlock("")
	}
	return b.function.NewBlock("")
}

func (b *Builder) placedBlock() *Block {
	if b.Block.Parent == nil {
		b.Block.Parent, b.function.Blocks = b.function, append(b.function.Blocks, b.Block)
	}
	return b.Block
}

type instruction interface {
	ir.Instruction
	Value
}

func (b *Builder) add(in instruction) Value {
	b.append(in)
	return in
}

func (b *Builder) append(in ir.Instruction) {
	attach(in, b.Location)
	block := b.placedBlock()
	block.Insts = append(block.Insts, in)
}

func (b *Builder) end(terminator ir.Terminator) {
	attach(terminator, b.Location)
	b.placedBlock().Term = terminator
}

// Intrinsic calls a function of LLVM's own.
func (b *Builder) Intrinsic(name string, result Type, args ...Value) Value {
	return b.Call(b.Module.External(name, Plain(C, result, TypesOf(args)...)), args...)
}

func TypesOf(values []Value) []Type {
	all := make([]Type, len(values))
	for i, v := range values {
		all[i] = v.Type()
	}
	return all
}

func (b *Builder) Call(f *Function, args ...Value) Value {
	return b.CallAddress(f.Address, f.Prototype, args)
}

// CallAddress calls any function pointer, with attributes for this call alone.
func (b *Builder) CallAddress(address Value, p *Prototype, args []Value, attributes ...Attribute) Value {
	if b.Seldom && p.Convention == Swift && !slices.ContainsFunc(args, isInSlot) {
		attributes = append(attributes, "noinline")
	}
	in := &ir.InstCall{Callee: callee{address}, Args: args, Typ: p.Result.Type, CallingConv: p.Convention,
		FuncAttrs: convert[ir.FuncAttribute](attributes)}
	if p.Convention == C { // the caller widens small arguments and copies large ones, also when it cannot see the declaration
		in.Args = make([]Value, len(args))
		for i, arg := range args {
			if in.Args[i] = arg; len(p.Params[i].Attributes) > 0 {
				in.Args[i] = ir.NewArg(arg, convert[ir.ParamAttribute](p.Params[i].Attributes)...)
			}
		}
	}
	return b.add(in)
}

// Results takes apart what a call returned.
func (b *Builder) Results(call Value) []Value {
	record, ok := call.Type().(*types.StructType)
	switch {
	case call.Type() == Void:
		return nil
	case !ok:
		return []Value{call}
	}
	results := make([]Value, len(record.Fields))
	for i, t := range record.Fields {
		results[i] = b.add(&ir.InstExtractValue{X: call, Indices: []uint64{uint64(i)}, Typ: t})
	}
	return results
}

// Return ends the block, and is the inverse of Results.
func (b *Builder) Return(results ...Value) {
	var result Value
	switch len(results) {
	case 0:
	case 1:
		result = results[0]
	default:
		result = Undef(b.function.Sig.RetType)
		for i, v := range results {
			result = b.add(&ir.InstInsertValue{X: result, Elem: v, Indices: []uint64{uint64(i)}, Typ: result.Type()})
		}
	}
	b.end(ir.NewRet(result))
}
