package ir

import (
	"strings"

	"swc/internal/source"
	"swc/ir/types"
)

// Convention says how a value is passed.
type Convention uint8

const (
	PassBorrowed Convention = iota // the caller keeps it alive and unchanged for the whole call
	PassOwned                      // the callee consumes it
	PassInout                      // an address
)

type Param struct {
	Name       string
	Type       *types.Type
	Convention Convention
	Exclusive  bool // an inout that nothing else reaches during the call, which a captured variable is not
}

type InlineHint uint8

const (
	InlineDefault InlineHint = iota
	InlineAlways
	InlineNever
)

// Limit is what an attribute forbids a function, and all that it runs, to do.
type Limit uint8

const (
	NoLimit Limit = iota
	NoAllocation
	NoLocks // which forbids allocation too
)

// Attribute is the name of the attribute that sets the limit.
func (l Limit) Attribute() string {
	return [...]string{NoAllocation: "_noAllocation", NoLocks: "_noLocks"}[l]
}

// ThroughPointer is the Extern of a function that calls its first argument, a C function pointer, with the others.
const ThroughPointer = "(pointer)"

// Function is a function, closure body, accessor or thunk.
//
// A method takes self first, and a static method or an initializer takes its metatype first. A closure's body takes
// the function type's parameters (borrowed or inout) and then its captures (borrowed or inout).
type Function struct {
	Name    string // as a user would write it, such as `Point.draw`; not unique
	Pos     source.Pos
	End     source.Pos // just after the closing brace; not kept by specialization
	Library bool       // not the user's code, nor a C function that the user imported
	Thunk   bool       // made by the compiler only to adapt a call
	// Shared marks the one body of a generic function for many types. It reaches values of those types through raw
	// pointers, which may point into any variable, object or box.
	Shared   bool
	Inline   InlineHint
	Limit    Limit // a function that has one is not inlined, so that it can be checked on its own
	Generics *types.Signature
	Params   []Param
	Result   *types.Type
	Thrown   *types.Type // nil if it does not throw

	// Yields is set for a coroutine, which hands out one borrowed value or address and then returns nothing.
	Yields *Param

	Requirement *types.Protocol // the protocol whose requirement this is; it has no blocks, and Self is its first type parameter
	Extern      string          // the C symbol of a function that has no blocks

	Origin Instance // what it was specialized from

	Blocks []*Block // the entry first; its parameters are the function's

	values, blocks int32
}

// Block is a list of instructions that ends with its only terminator.
//
// Only OpJump passes arguments along an edge. A block that OpTryCall goes to has that one predecessor, and gets the
// result or the error as its parameter. Outside the entry block, parameters are values, never addresses.
type Block struct {
	ID     int32
	Func   *Function
	Params []*Value
	Insts  []*Inst
}

func (c Convention) Ownership() Ownership {
	return [...]Ownership{PassBorrowed: Borrowed, PassOwned: Owned, PassInout: Address}[c]
}

// NewValue numbers a value. The caller makes it a result or a parameter.
func (f *Function) NewValue(t *types.Type, ownership Ownership) *Value {
	f.values++
	return &Value{ID: f.values - 1, Type: t, Ownership: ownership}
}

// NewBlock appends an empty block. The first one gets the function's parameters.
func (f *Function) NewBlock() *Block {
	b := &Block{ID: f.blocks, Func: f}
	f.blocks++
	if len(f.Blocks) == 0 {
		for _, p := range f.Params {
			v := f.NewValue(p.Type, p.Convention.Ownership())
			v.Name = p.Name
			b.Params = append(b.Params, v)
		}
	}
	f.Blocks = append(f.Blocks, b)
	return b
}

// NumValues and NumBlocks bound the IDs in use, for side tables.
func (f *Function) NumValues() int { return int(f.values) }
func (f *Function) NumBlocks() int { return int(f.blocks) }

func (f *Function) Entry() *Block { return f.Blocks[0] }

// Insts yields every instruction, block by block.
func (f *Function) Insts(yield func(*Inst) bool) {
	for _, b := range f.Blocks {
		for _, in := range b.Insts {
			if !yield(in) {
				return
			}
		}
	}
}

// Predecessors lists, by block ID, the blocks that can branch to each block, once for each edge.
func (f *Function) Predecessors() [][]*Block {
	preds := make([][]*Block, f.blocks)
	for _, b := range f.Blocks {
		for _, succ := range b.Succs() {
			preds[succ.ID] = append(preds[succ.ID], b)
		}
	}
	return preds
}

// ReversePostorder lists the reachable blocks so that each comes after the blocks that dominate it.
func (f *Function) ReversePostorder() []*Block {
	type visit struct {
		block *Block
		left  int
	}
	order, next := make([]*Block, len(f.Blocks)), len(f.Blocks)
	seen := make([]bool, f.blocks)
	seen[f.Entry().ID] = true
	for stack := []visit{{f.Entry(), len(f.Entry().Succs())}}; len(stack) > 0; {
		top := &stack[len(stack)-1]
		if top.left == 0 {
			next--
			order[next], stack = top.block, stack[:len(stack)-1]
			continue
		}
		top.left--
		if succ := top.block.Succs()[top.left]; !seen[succ.ID] {
			seen[succ.ID] = true
			stack = append(stack, visit{succ, len(succ.Succs())})
		}
	}
	return order[next:]
}

// AddParam gives the block one more owned parameter.
func (b *Block) AddParam(t *types.Type) *Value {
	v := b.Func.NewValue(t, Owned)
	b.Params = append(b.Params, v)
	return v
}

func (b *Block) Terminator() *Inst { return b.Insts[len(b.Insts)-1] }
func (b *Block) Succs() []*Block   { return b.Terminator().Succs }

// Renumber makes the IDs of blocks and values dense again after a pass has removed some.
func (f *Function) Renumber() {
	f.blocks, f.values = int32(len(f.Blocks)), 0
	number := func(values []*Value) {
		for _, v := range values {
			v.ID = f.values
			f.values++
		}
	}
	for i, b := range f.Blocks {
		b.ID = int32(i)
		number(b.Params)
		for _, in := range b.Insts {
			number(in.Results)
		}
	}
}

// Title is a function's name with its type arguments, as in `draw<Point>`.
func Title(name string, typeArgs ...*types.Type) string {
	if len(typeArgs) == 0 {
		return name
	}
	spelled := make([]string, len(typeArgs))
	for i, t := range typeArgs {
		spelled[i] = t.String()
	}
	return name + "<" + strings.Join(spelled, ", ") + ">"
}

// FullName is the name with the type arguments that the function was specialized for.
func (f *Function) FullName() string { return Title(f.Name, f.Origin.TypeArgs...) }
