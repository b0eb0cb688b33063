// Package facts works out what the type arguments of an instance decide about its values, so that the side of a branch
// which they rule out is never cloned.
package facts

import (
	"maps"
	"slices"

	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize/cast"
)

// Fact is what type arguments decide about a value: the bits of an integer or Bool, or the case of an enum.
type Fact struct {
	Known bool
	Bits  uint64
}

func constant(bits uint64) Fact { return Fact{true, bits} }

func Truth(holds bool) Fact {
	if holds {
		return constant(1)
	}
	return constant(0)
}

// Facts is indexed by the values of a generic function. It is nil for a function that asks nothing about types.
type Facts []Fact

func (f Facts) Of(v *ir.Value) Fact {
	if f == nil {
		return Fact{}
	}
	return f[v.ID]
}

// Taken returns the successor that a terminator is known to choose, or nil.
func (f Facts) Taken(in *ir.Inst) *ir.Block {
	if in.Op != ir.OpBranch && in.Op != ir.OpSwitchEnum || !f.Of(in.Args[0]).Known {
		return nil
	}
	bits := f.Of(in.Args[0]).Bits
	if in.Op == ir.OpBranch {
		return in.Succs[1-bits]
	}
	if i := slices.Index(in.Cases, int(bits)); i >= 0 {
		return in.Succs[i]
	}
	return in.Succs[len(in.Succs)-1]
}

// Build holds the answers that depend on more than types.
type Build struct {
	Asserts    bool
	PackedBits func(*types.Type) int
}

// Finder finds the facts of the instances of one program.
type Finder struct {
	casts  *cast.Planner
	build  Build
	shapes map[*ir.Function]*shape
}

func NewFinder(casts *cast.Planner, build Build) *Finder {
	return &Finder{casts, build, map[*ir.Function]*shape{}}
}

// shape is what all instances of a function that asks about types have in common.
type shape struct {
	order       []*ir.Block
	loopHeaders []bool
	escapes     []bool // by value: it is used other than as the address of a load or a store
}

func (finder *Finder) shapeOf(generic *ir.Function) *shape {
	sh, ok := finder.shapes[generic]
	if !ok && asksAboutTypes(generic) {
		sh = newShape(generic)
	}
	finder.shapes[generic] = sh
	return sh
}

func newShape(generic *ir.Function) *shape {
	sh := &shape{generic.ReversePostorder(), make([]bool, generic.NumBlocks()), make([]bool, generic.NumValues())}
	seen := make([]bool, generic.NumBlocks())
	for _, b := range sh.order {
		seen[b.ID] = true
		for _, succ := range b.Succs() {
			sh.loopHeaders[succ.ID] = sh.loopHeaders[succ.ID] || seen[succ.ID]
		}
		for _, in := range b.Insts {
			for _, arg := range in.Args {
				sh.escapes[arg.ID] = sh.escapes[arg.ID] || in.Op != ir.OpLoad && in.Op != ir.OpStore
			}
		}
	}
	return sh
}

// isFlag reports whether the address is a local Bool that only loads and stores can see, such as the result of `is`.
func (sh *shape) isFlag(address *ir.Value) bool {
	return address.DefinedBy(ir.OpAllocStack) && address.Type.Primitive() == types.Bool && !sh.escapes[address.ID]
}

func asksAboutTypes(generic *ir.Function) bool {
	for in := range generic.Insts {
		if in.Op == ir.OpCast || in.Op == ir.OpBuiltin && typeFacts[in.Builtin] != nil {
			return true
		}
	}
	return false
}

// Find propagates the answers to an instance's questions about types along the paths that they leave open.
func (finder *Finder) Find(generic *ir.Function, concrete func(*types.Type) *types.Type) Facts {
	sh := finder.shapeOf(generic)
	if sh == nil {
		return nil
	}
	f := make(Facts, generic.NumValues())
	// What is known of each block's parameters and of the flags at its start; nil until the block is reached.
	incoming := make([]map[*ir.Value]Fact, generic.NumBlocks())
	incoming[generic.Entry().ID] = map[*ir.Value]Fact{}
	for _, b := range sh.order {
		known := incoming[b.ID]
		if known == nil {
			continue
		}
		if sh.loopHeaders[b.ID] {
			clear(known)
		}
		consume := func(v *ir.Value) Fact { // forgetting keeps the maps small
			defer delete(known, v)
			return known[v]
		}
		for _, p := range b.Params {
			f[p.ID] = consume(p)
		}
		for _, in := range b.Insts {
			switch {
			case in.Op == ir.OpStore && sh.isFlag(in.Args[1]):
				known[in.Args[1]] = f.Of(in.Args[0])
			case in.Op == ir.OpLoad:
				f[in.Result().ID] = consume(in.Args[0])
			case in.Op == ir.OpJump:
				for i, p := range in.Succs[0].Params {
					known[p] = f.Of(in.Args[i])
				}
			case len(in.Results) == 1:
				f[in.Result().ID] = finder.evaluate(in, f, concrete)
			}
		}
		taken := f.Taken(b.Terminator())
		for _, succ := range b.Succs() {
			if taken == nil || taken == succ {
				incoming[succ.ID] = meet(incoming[succ.ID], known)
			}
		}
	}
	return f
}

// meet keeps what one more edge agrees with.
func meet(sofar, edge map[*ir.Value]Fact) map[*ir.Value]Fact {
	if sofar == nil {
		return maps.Clone(edge)
	}
	maps.DeleteFunc(sofar, func(v *ir.Value, f Fact) bool { return edge[v] != f })
	return sofar
}
