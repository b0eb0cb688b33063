package simplify

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// marker finds the values that something with an effect depends on, so that dead cycles go too.
type marker struct {
	live     []bool
	incoming map[*ir.Value][]*ir.Value // the arguments of each block parameter
	work     []*ir.Value
}

func removeDeadCode(f *ir.Function) {
	m := marker{live: make([]bool, f.NumValues()), incoming: map[*ir.Value][]*ir.Value{}}
	var kept []*ir.Inst
	for in := range f.Insts {
		switch {
		case in.Op == ir.OpJump:
			for i, arg := range in.Args {
				param := in.Succs[0].Params[i]
				m.incoming[param] = append(m.incoming[param], arg)
			}
		case analysis.IsBuiltin(in, ir.BuiltinKeepAlive):
			kept = append(kept, in)
		case hasEffect(in):
			m.work = append(m.work, in.Args...)
		}
	}
	m.propagate()
	for _, in := range kept {
		in.Args = m.partsToKeep(nil, in.Args[0])
		m.work = append(m.work, in.Args...)
	}
	m.propagate()
	for _, b := range f.Blocks {
		if jump := b.Terminator(); jump.Op == ir.OpJump && len(jump.Args) > 0 {
			m.dropDeadArgs(jump)
		}
	}
	keptLater := make([]keptAt, f.NumValues())
	for _, b := range f.Blocks {
		b.Params = slices.DeleteFunc(b.Params, func(p *ir.Value) bool { return !m.live[p.ID] && m.incoming[p] != nil })
		m.sweep(b, keptLater)
	}
}

func hasEffect(in *ir.Inst) bool {
	switch {
	case in.Op == ir.OpBuiltin && len(in.Args) > 0 && len(in.Results) > 0 && in.Args[0].Type.Primitive().IsFloat():
		return false
	case in.Op == ir.OpStrengthen:
		return in.Args[0].Type.Kind == types.KindUnowned
	}
	return in.Effects()&^ir.Reads != ir.Pure || in.Op.Info().Terminator
}

func (m *marker) propagate() {
	for len(m.work) > 0 {
		v := m.work[len(m.work)-1]
		m.work = m.work[:len(m.work)-1]
		switch {
		case m.live[v.ID]:
		case v.Def != nil:
			m.work = append(m.work, v.Def.Args...)
		default:
			m.work = append(m.work, m.incoming[v]...)
		}
		m.live[v.ID] = true
	}
}

// partsToKeep spares building a value only to keep it alive, by keeping what it is built from.
func (m *marker) partsToKeep(parts []*ir.Value, v *ir.Value) []*ir.Value {
	if v = keptAlive(v); v == nil {
		return parts
	}
	if m.live[v.ID] || v.Def == nil ||
		!slices.Contains([]ir.Op{ir.OpAggregate, ir.OpEnum, ir.OpErase, ir.OpClosure}, v.Def.Op) {
		return append(parts, v)
	}
	for _, part := range v.Def.Args {
		parts = m.partsToKeep(parts, part)
	}
	return parts
}

func (m *marker) dropDeadArgs(jump *ir.Inst) {
	kept := jump.Args[:0]
	for i, arg := range jump.Args {
		if m.live[jump.Succs[0].Params[i].ID] {
			kept = append(kept, arg)
		}
	}
	jump.Args = kept
}

// sweep removes a block's dead instructions, and each keep_alive that a later one in the block makes needless.
func (m *marker) sweep(b *ir.Block, keptLater []keptAt) {
	kept := make([]*ir.Inst, 0, len(b.Insts))
	for _, in := range slices.Backward(b.Insts) {
		switch {
		case analysis.IsBuiltin(in, ir.BuiltinKeepAlive):
			parts := in.Args
			for _, part := range slices.Backward(parts) {
				if later := keptLater[part.ID]; later.block != b || in.Flags&^later.flags != 0 {
					if len(parts) > 1 {
						in = &ir.Inst{Op: in.Op, Builtin: in.Builtin, Flags: in.Flags, Loc: in.Loc, Args: []*ir.Value{part}}
					}
					kept, keptLater[part.ID] = append(kept, in), keptAt{b, in.Flags}
				}
			}
		case hasEffect(in) || slices.ContainsFunc(in.Results, func(v *ir.Value) bool { return m.live[v.ID] }):
			kept = append(kept, in)
		}
	}
	slices.Reverse(kept)
	b.Insts = kept
}

type keptAt struct {
	block *ir.Block
	flags ir.Flags
}
