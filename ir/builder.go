package ir

import "swc/ir/types"

// Builder appends instructions to a block. A terminator leaves it with no block.
type Builder struct {
	Func  *Function
	Block *Block
	Loc   Loc
}

// Emit appends an instruction and gives it results of the given types, with the operation's usual ownership.
func (b *Builder) Emit(in *Inst, results ...*types.Type) *Inst {
	in.Loc = b.Loc
	for _, t := range results {
		v := b.Func.NewValue(b.Func.Generics.Reduce(t), in.Op.Info().Result)
		v.Def = in
		in.Results = append(in.Results, v)
	}
	b.Block.Insts = append(b.Block.Insts, in)
	if in.Op.Info().Terminator {
		b.Block = nil
	}
	return in
}

// Value appends an instruction that has one result and uses no other field.
func (b *Builder) Value(op Op, result *types.Type, args ...*Value) *Value {
	return b.Emit(&Inst{Op: op, Args: args}, result).Result()
}

// Do appends an instruction that has no result and uses no other field.
func (b *Builder) Do(op Op, args ...*Value) *Inst { return b.Emit(&Inst{Op: op, Args: args}) }

func (b *Builder) indexed(op Op, index int, result *types.Type, args ...*Value) *Value {
	return b.Emit(&Inst{Op: op, Index: index, Args: args}, result).Result()
}

func (b *Builder) Int(t *types.Type, bits uint64) *Value {
	return b.Emit(&Inst{Op: OpInt, Bits: t.Primitive().Wrap(bits)}, t).Result()
}

func (b *Builder) Text(library *Library, text string) *Value {
	return b.Emit(&Inst{Op: OpText, Text: text}, library.UnsafePointer.Of(library.UInt8)).Result()
}

func (b *Builder) Void() *Value { return b.Value(OpAggregate, types.Void) }

// Copy returns an owned copy, which for a trivial type is the value itself.
func (b *Builder) Copy(v *Value) *Value {
	if !v.IsManaged() {
		return v
	}
	return b.Value(OpCopy, v.Type, v)
}

// Destroy ends an owned value, and does nothing for any other.
func (b *Builder) Destroy(v *Value) {
	if v.NeedsConsuming() {
		b.Do(OpDestroy, v)
	}
}

func (b *Builder) Field(v *Value, i int) *Value { return b.indexed(OpField, i, v.Type.FieldType(i), v) }

func (b *Builder) FieldAddr(addr *Value, i int) *Value {
	return b.indexed(OpFieldAddr, i, addr.Type.FieldType(i), addr)
}

func (b *Builder) ObjectField(object *Value, i int) *Value {
	return b.indexed(OpObjectField, i, object.Type.FieldType(i), object)
}

func (b *Builder) Destructure(v *Value) []*Value {
	fields := make([]*types.Type, v.Type.NumFields())
	for i := range fields {
		fields[i] = v.Type.FieldType(i)
	}
	return b.Emit(&Inst{Op: OpDestructure, Args: []*Value{v}}, fields...).Results
}

func (b *Builder) Enum(t *types.Type, index int, payload ...*Value) *Value {
	return b.indexed(OpEnum, index, t, payload...)
}

// Payload appends OpPayload, OpTakePayload or OpPayloadAddr.
func (b *Builder) Payload(op Op, enum *Value, index int) *Value {
	return b.indexed(op, index, enum.Type.PayloadType(index), enum)
}

func (b *Builder) Load(addr *Value) *Value   { return b.Value(OpLoad, addr.Type, addr) }
func (b *Builder) Borrow(addr *Value) *Value { return b.Value(OpBorrow, addr.Type, addr) }
func (b *Builder) Take(addr *Value) *Value   { return b.Value(OpTake, addr.Type, addr) }
func (b *Builder) Store(v, addr *Value)      { b.Do(OpStore, v, addr) }

// Assign replaces the value at an initialized address. The old one dies after the new one is in place.
func (b *Builder) Assign(v, addr *Value) {
	if addr.Type.IsTrivial() {
		b.Store(v, addr)
		return
	}
	old := b.Take(addr)
	b.Store(v, addr)
	b.Destroy(old)
}

func (b *Builder) Call(callee *Callee, result *types.Type, args ...*Value) *Value {
	return b.Emit(&Inst{Op: OpCall, Callee: callee, Args: args}, result).Result()
}

// BeginCall starts a coroutine, and returns what it yields and the token that ends it.
func (b *Builder) BeginCall(callee *Callee, yielded *types.Type, args ...*Value) (value, token *Value) {
	results := b.Emit(&Inst{Op: OpBeginCall, Callee: callee, Args: args}, yielded, types.Void).Results
	results[0].Ownership, results[1].Ownership = callee.Func.Yields.Convention.Ownership(), Token
	return results[0], results[1]
}

func (b *Builder) Jump(to *Block, args ...*Value) {
	b.Emit(&Inst{Op: OpJump, Succs: []*Block{to}, Args: args})
}

func (b *Builder) Branch(condition *Value, then, otherwise *Block) {
	b.Emit(&Inst{Op: OpBranch, Args: []*Value{condition}, Succs: []*Block{then, otherwise}})
}

// BranchOnCase goes to then if the enum holds the given case.
func (b *Builder) BranchOnCase(enum *Value, index int, then, otherwise *Block) {
	b.Emit(&Inst{Op: OpSwitchEnum, Args: []*Value{enum}, Cases: []int{index}, Succs: []*Block{then, otherwise}})
}

// KeepAlive marks a point until which a value must live.
func (b *Builder) KeepAlive(v *Value) *Inst {
	return b.Emit(&Inst{Op: OpBuiltin, Builtin: BuiltinKeepAlive, Args: []*Value{v}})
}

// Prepend has emit write straight-line code that runs before the rest of the function.
func (f *Function) Prepend(emit func(*Builder)) {
	entry := f.Entry()
	rest := entry.Insts
	entry.Insts = nil
	emit(&Builder{Func: f, Block: entry})
	entry.Insts = append(entry.Insts, rest...)
}
