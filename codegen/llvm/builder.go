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

// Slot reserves stack space for as long as the function runs.
func (b *Builder) Slot(size Constant, align int) Value {
	in := &ir.InstAlloca{ElemType: I8, NElems: size, Align: ir.Align(align)}
	if n, ok := Known(size); ok {
		in.ElemType, in.NElems = Bytes(int(n)), nil
	}
	entry := b.function.Blocks[0]
	entry.Insts = append(entry.Insts, nil)
	copy(entry.Insts[b.slots+1:], entry.Insts[b.slots:])
	entry.Insts[b.slots] = in
	b.slots++
	return pointer{in}
}

func isInSlot(v Value) bool {
	switch v := v.(type) {
	case pointer:
		return isInSlot(v.Value)
	case *ir.InstGetElementPtr:
		return isInSlot(v.Src)
	}
	_, ok := v.(*ir.InstAlloca)
	return ok
}

// Offset adds a number of bytes to an address.
func (b *Builder) Offset(address Value, bytes int) Value {
	if in, ok := address.(*ir.InstGetElementPtr); ok && bytes != 0 && in.ElemType == I8 {
		if n, known := Known(in.Indices[0]); known {
			address, bytes = in.Src, bytes+int(n)
		}
	}
	return b.Index(address, Word(bytes), 1)
}

// Index adds index strides to an address.
func (b *Builder) Index(address, index Value, stride int) Value {
	if n, ok := Known(index); ok && n == 0 {
		return address
	}
	element := I8
	if stride != 1 {
		element = Bytes(stride)
	}
	return b.add(&ir.InstGetElementPtr{ElemType: element, Src: address, Indices: []Value{index}, Typ: Ptr, InBounds: true})
}

func (b *Builder) claim(align int) ir.Align { return ir.Align(min(align, b.Module.TrustedAlign)) }

// Load reads a scalar. Nil notes are left out.
func (b *Builder) Load(t Type, address Value, align int, notes ...Note) Value {
	return b.add(&ir.InstLoad{ElemType: t, Src: address, Align: b.claim(align), Metadata: present(notes)})
}

func (b *Builder) Store(v, address Value, align int, notes ...Note) {
	b.append(&ir.InstStore{Src: v, Dst: address, Align: b.claim(align), Metadata: present(notes)})
}

// LoadAtomically reads an integer, and sees all that was written before it was.
func (b *Builder) LoadAtomically(t Type, address Value) Value {
	return b.add(&ir.InstLoad{ElemType: t, Src: address, Align: ir.Align(Width(t) / 8), Atomic: true, Ordering: enum.AtomicOrderingAcquire})
}

func (b *Builder) AddAtomically(address, amount Value) {
	b.add(&ir.InstAtomicRMW{Op: enum.AtomicOpAdd, Dst: address, X: amount, Ordering: enum.AtomicOrderingMonotonic, Typ: amount.Type()})
}

func present(notes []Note) (kept ir.Metadata) {
	for _, note := range notes {
		if note != nil {
			kept = append(kept, note)
		}
	}
	return kept
}

// Move copies bytes between ranges that may overlap.
func (b *Builder) Move(to, from, count Value, align int) {
	b.transfer("llvm.memmove.p0.p0.i64", to, from, count, align)
}

// Copy copies bytes between ranges that are the same or apart.
func (b *Builder) Copy(to, from Value, count, align int) {
	b.transfer("llvm.memcpy.p0.p0.i64", to, from, Word(count), align)
}

func (b *Builder) transfer(intrinsic string, to, from, count Value, align int) {
	b.Intrinsic(intrinsic, Void, ir.NewArg(to, b.claim(align)), ir.NewArg(from, b.claim(align)), count, False)
}

func (b *Builder) Fill(to, octet, count Value) {
	b.Intrinsic("llvm.memset.p0.i64", Void, to, octet, count, False)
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

func (b *Builder) Jump(to *Block) { b.end(ir.NewBr(to)) }
func (b *Builder) Unreachable()   { b.end(ir.NewUnreachable()) }

func (b *Builder) Branch(condition Value, then, otherwise *Block, notes ...Note) {
	b.end(&ir.TermCondBr{Cond: condition, TargetTrue: then, TargetFalse: otherwise, Metadata: present(notes)})
}

// Case is an arm of a switch.
type Case struct {
	Value  uint64
	Target *Block
}

// Switch compares the bits of an integer or pointer.
func (b *Builder) Switch(v Value, cases []Case, otherwise *Block) {
	switch len(cases) {
	case 0:
		b.Jump(otherwise)
	case 1:
		b.Branch(b.Compare(Equal, v, Const(v.Type(), cases[0].Value)), cases[0].Target, otherwise)
	default:
		v = b.Bits(v)
		arms := make([]*ir.Case, len(cases))
		for i, c := range cases {
			arms[i] = ir.NewCase(Const(v.Type(), c.Value), c.Target)
		}
		b.end(ir.NewSwitch(v, otherwise, arms...))
	}
}

// If runs then under a condition. Then may end its block.
func (b *Builder) If(condition Value, then func(), notes ...Note) {
	b.IfElse(condition, then, nil, notes...)
}

// IfElse runs one of two arms, of which the second may be nil. An arm may end its block.
func (b *Builder) IfElse(condition Value, then, otherwise func(), notes ...Note) {
	from, arms := b.Block, [2]*Block{}
	var open []*Block
	for i, arm := range []func(){then, otherwise} {
		if arm != nil {
			arms[i] = b.NewBlock()
			b.Block = arms[i]
			if arm(); b.Block.Term == nil {
				open = append(open, b.Block)
			}
		}
	}
	join := b.NewBlock()
	if otherwise == nil {
		arms[1] = join
	}
	for _, b.Block = range open {
		b.Jump(join)
	}
	b.Block = from
	b.Branch(condition, arms[0], arms[1], notes...)
	b.Block = join
}

// Phi is a parameter of a block.
type Phi struct{ *ir.InstPhi }

// NewPhi adds a parameter to a block that has no other instructions yet.
func NewPhi(block *Block, t Type) Phi {
	in := &ir.InstPhi{Typ: t}
	block.Insts = append(block.Insts, in)
	return Phi{in}
}

// Pass gives the parameter its value on the edge from the current block.
func (b *Builder) Pass(v Value, to Phi) { to.Incs = append(to.Incs, ir.NewIncoming(v, b.Block)) }

type Predicate = enum.IPred

const (
	Equal          = enum.IPredEQ
	NotEqual       = enum.IPredNE
	Below          = enum.IPredULT
	BelowOrEqual   = enum.IPredULE
	AboveOrEqual   = enum.IPredUGE
	Less           = enum.IPredSLT
	LessOrEqual    = enum.IPredSLE
	GreaterOrEqual = enum.IPredSGE
)
