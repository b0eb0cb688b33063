package ownership

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
)

// maxWebSize bounds the search from one value.
const maxWebSize = 64

// web is a group of values that are all borrowed together: a block parameter, struct or enum, and whatever flows into
// it after its sources are defined. The cursor that walks a list is one. It holds while the sources live and nothing
// is taken out of the places that its members are loaded from.
type web struct {
	members []*managed
	sources []*managed
	places  []analysis.Place
}

// lendWeb tries to borrow a block parameter or a newly built value, instead of copying what goes into it.
func (p *plan) lendWeb(seed *managed) {
	w := &web{members: []*managed{seed}}
	for i := 0; i < len(w.members); i++ {
		inputs, ok := p.inputs(w, w.members[i])
		if !ok || i == maxWebSize {
			return
		}
		for _, input := range inputs {
			switch v := p.values[input.ID]; {
			case v == nil || slices.Contains(w.members, v) || slices.Contains(w.sources, v):
			case p.isSource(v, seed):
				w.sources = append(w.sources, v)
			default:
				w.members = append(w.members, v)
			}
		}
	}
	var region []analysis.Range
	for _, v := range w.members {
		if isBuilt(v.value) && !p.isConsumedOnlyBy(v, w) {
			return
		}
		region = append(region, v.live)
	}
	if !p.prolongWeb(w, region...) {
		p.module.Remarks.Keep(seed.value, p.whyOutlives())
		return
	}
	for _, v := range w.members {
		v.holding, v.parent, v.web, v.decided = borrowed, nil, w, true
		if isBuilt(v.value) {
			v.value.Def.Flags |= ir.Lent
		}
	}
}

// isSource reports whether v is settled before the seed is defined. A value that is built only to go into the web is
// better a member.
func (p *plan) isSource(v, seed *managed) bool {
	return v.decided && (v.def.Block != seed.def.Block || seed.value.Def != nil) &&
		p.dominators.Dominates(v.def.Block, seed.def.Block) && (!isBuilt(v.value) || len(v.consumed) != 1)
}

func isBuilt(v *ir.Value) bool { return v.DefinedBy(ir.OpAggregate) || v.DefinedBy(ir.OpEnum) }

// inputs lists what a member depends on, and reports whether it can be borrowed at all.
func (p *plan) inputs(w *web, v *managed) (inputs []*ir.Value, ok bool) {
	in := v.value.Def
	if v.decided && v.isOwned() && !isBuilt(v.value) {
		return nil, false
	}
	if in == nil {
		index := slices.Index(v.def.Block.Params, v.value)
		for _, pred := range p.dominators.Preds[v.def.Block.ID] {
			if pred.Terminator().Op != ir.OpJump {
				return nil, false
			}
			inputs = append(inputs, pred.Terminator().Args[index])
		}
		return inputs, true
	}
	switch in.Op {
	case ir.OpLoad:
		place, container := analysis.PlaceOf(in.Args[0]), analysis.Container(in.Args[0])
		if w.places = append(w.places, place); container != nil {
			return []*ir.Value{container}, true
		}
		return nil, !place.Base.DefinedBy(ir.OpBeginCall)
	case ir.OpAggregate, ir.OpEnum, ir.OpDestructure, ir.OpField, ir.OpPayload, ir.OpRefCast, ir.OpUnwrap:
		return in.Args, true
	}
	return nil, false
}

func (p *plan) isConsumedOnlyBy(v *managed, w *web) bool {
	isMember := func(value *ir.Value) bool { return slices.Contains(w.members, p.values[value.ID]) }
	for _, at := range v.consumed {
		in := at.Block.Insts[at.Index]
		if in.Op != ir.OpJump && !slices.ContainsFunc(in.Results, isMember) {
			return false
		}
		for i, arg := range in.Args {
			if in.Op == ir.OpJump && arg == v.value && !isMember(in.Succs[0].Params[i]) {
				return false
			}
		}
	}
	return true
}

// prolongWeb tries to keep the members valid throughout some ranges.
func (p *plan) prolongWeb(w *web, ranges ...analysis.Range) bool {
	var ends []analysis.Point
	for _, during := range ranges {
		if slices.ContainsFunc(w.places, func(place analysis.Place) bool { return p.evictedDuring(during, place) }) {
			return false
		}
		for s := range during.Segments {
			ends = append(ends, analysis.Point{Block: s.Block, Index: min(s.To, len(s.Block.Insts)-1)})
		}
	}
	for _, source := range w.sources {
		if source.holding != lent && !p.prolong(source, p.liveness.Range(source.def, ends)) {
			return false
		}
	}
	return true
}
