package llvm

import (
	"github.com/llir/llvm/ir"
)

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
