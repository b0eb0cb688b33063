package ownership

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
)

// holding says how the function comes to have a managed value.
type holding uint8

const (
	produced holding = iota // it is given a reference of its own
	lent                    // by the caller or a coroutine, for as long as it is used
	borrowed                // from its parent or from memory
	copied                  // from its parent or from memory, as neither lasts long enough
)

type managed struct {
	value    *ir.Value
	def      analysis.Point
	uses     []analysis.Point
	consumed []analysis.Point
	live     analysis.Range // with the ranges of all that borrows from it
	holding  holding
	parent   *ir.Value // what a borrowed value depends on, if anything
	web      *web      // or the group that it is borrowed with
	decided  bool
	needed   bool // it has a use other than keep_alive
}

func (v *managed) isOwned() bool { return v.holding == produced || v.holding == copied }

// plan decides, for each managed value of a function, whether it needs a reference of its own.
type plan struct {
	*restorer
	fn         *ir.Function
	memory     *analysis.Memory
	dominators *analysis.Dominators
	liveness   *analysis.Liveness
	values     []*managed // by ID; nil for addresses and trivial values
	order      []*managed // each after those that it can depend on
	used       []bool     // by ID
	forwards   map[*ir.Inst]bool
	evictor    *ir.Inst // what evictedDuring found while the latest value was decided
}

func (r *restorer) newPlan(f *ir.Function) *plan {
	p := &plan{restorer: r, fn: f, memory: r.effects.In(f), values: make([]*managed, f.NumValues()),
		forwards: map[*ir.Inst]bool{}}
	p.used = make([]bool, f.NumValues())
	p.collect()
	p.dominators = analysis.NewDominators(f)
	p.liveness = analysis.NewLiveness(p.dominators.Preds)
	for _, v := range p.order {
		v.live = p.liveness.Range(v.def, v.uses)
	}
	for i, param := range f.Entry().Params {
		if v := p.values[param.ID]; v != nil && f.Params[i].Convention == ir.PassBorrowed {
			v.holding = lent
		}
	}
	for _, v := range p.order {
		switch p.evictor = nil; {
		case v.decided:
		case v.value.Def == nil && v.def.Block != f.Entry(), isBuilt(v.value) && len(v.consumed) == 0:
			p.lendWeb(v)
		case v.value.Def != nil:
			p.decide(v)
		}
		v.decided = true
	}
	return p
}

func (p *plan) collect() {
	define := func(values []*ir.Value, at analysis.Point) {
		for _, v := range values {
			if v.IsManaged() {
				p.values[v.ID] = &managed{value: v, def: at}
				p.order = append(p.order, p.values[v.ID])
			}
		}
	}
	for _, b := range p.fn.Blocks {
		define(b.Params, analysis.Point{Block: b, Index: -1})
		for i, in := range b.Insts {
			at := analysis.Point{Block: b, Index: i}
			define(in.Results, at)
			for j, arg := range in.Args {
				p.used[arg.ID] = true
				p.eachHolder(arg, func(v *managed) {
					v.uses, v.needed = append(v.uses, at), v.needed || !analysis.IsBuiltin(in, ir.BuiltinKeepAlive)
					if v.value == arg && in.Op != ir.OpDestructure && in.Consumes(j) {
						v.consumed = append(v.consumed, at)
					}
				})
			}
		}
	}
}

// eachHolder reports the managed values that must be alive for arg to be used.
func (p *plan) eachHolder(arg *ir.Value, found func(*managed)) {
	switch {
	case arg.Ownership == ir.Token:
		for i, held := range arg.Def.Args {
			if !arg.Def.Consumes(i) {
				p.eachHolder(held, found)
			}
		}
	case arg.IsAddress():
		if container := analysis.Container(arg); container != nil {
			found(p.values[container.ID])
		}
	case p.values[arg.ID] != nil:
		found(p.values[arg.ID])
	}
}

func (p *plan) decide(v *managed) {
	switch in := v.value.Def; in.Op {
	case ir.OpBeginCall:
		v.holding = lent
	case ir.OpLoad:
		p.decideLoad(v, in)
	case ir.OpDestructure, ir.OpPayload, ir.OpRefCast, ir.OpField, ir.OpUnwrap:
		parent := p.values[in.Args[0].ID]
		if parent == nil {
			v.holding = copied
			return
		}
		takesOver := in.Op != ir.OpField && in.Op != ir.OpUnwrap && parent.isOwned()
		if takesOver && parent.live.In(v.def.Block).To == v.def.Index {
			p.forwards[in], parent.consumed = true, append(parent.consumed, v.def)
		} else if v.holding = copied; p.prolong(parent, v.live) {
			v.holding, v.parent = borrowed, parent.value
		} else {
			p.module.Remarks.Keep(v.value, p.whyOutlives())
		}
	}
}

func (p *plan) decideLoad(v *managed, in *ir.Inst) {
	place, container := analysis.PlaceOf(in.Args[0]), analysis.Container(in.Args[0])
	var why ir.Reason
	switch {
	case place.Base.DefinedBy(ir.OpBeginCall):
		why.Cause = ir.Yielded
	case p.evictedDuring(v.live, place):
		why = ir.Reason{Cause: ir.Overwritten, At: p.evictor}
	case container != nil && !p.prolong(p.values[container.ID], v.live):
		why = p.whyOutlives()
	default:
		v.holding, v.parent = borrowed, container
		return
	}
	v.holding = copied
	p.module.Remarks.Keep(in, why)
}

// whyOutlives explains the failure of prolong.
func (p *plan) whyOutlives() ir.Reason {
	if p.evictor != nil {
		return ir.Reason{Cause: ir.Overwritten, At: p.evictor}
	}
	return ir.Reason{Cause: ir.OutlivesOwner}
}

// prolong tries to keep v valid throughout a range that starts where v is live, at no cost in copies.
func (p *plan) prolong(v *managed, during analysis.Range) bool {
	if v.holding == lent {
		return true
	}
	extra := during.Without(v.live)
	switch {
	case extra.IsEmpty():
		return true
	case v.isOwned():
		if !p.canDieLater(v, extra) {
			return false
		}
	case v.web != nil:
		if !p.prolongWeb(v.web, extra) {
			return false
		}
	case v.value.DefinedBy(ir.OpLoad) && p.evictedDuring(extra, analysis.PlaceOf(v.value.Def.Args[0])):
		return false
	case v.parent != nil && !p.prolong(p.values[v.parent.ID], extra):
		return false
	}
	v.live = v.live.Extended(extra)
	return true
}

func (p *plan) canDieLater(v *managed, extra analysis.Range) bool {
	losesMove := func(at analysis.Point) bool {
		s := extra.In(at.Block)
		return s != nil && s.From == at.Index
	}
	return !p.lifetimes.Observable(v.value.Type) && !slices.ContainsFunc(v.consumed, losesMove) &&
		!extra.Any(p.effects.ChecksUniqueness)
}

func (p *plan) evictedDuring(r analysis.Range, place analysis.Place) bool {
	evicts := func(in *ir.Inst) bool { return p.memory.Changes(in, place, analysis.Evicts) }
	if place.Kind == analysis.AtPointer && analysis.Container(place.Base) == nil {
		evicts = p.effects.MayFree
	}
	return r.Any(func(in *ir.Inst) bool {
		if evicts(in) {
			p.evictor = in
			return true
		}
		return false
	})
}

// outlastsBits reports whether a trivial part of the place that v is borrowed from can be overwritten while v is in use.
// The references that v holds stay valid, but it cannot be read from that place any more.
func (p *plan) outlastsBits(v *managed) bool {
	if analysis.IsReference(v.value.Type) {
		return false
	}
	place, users := analysis.PlaceOf(v.value.Def.Args[0]), []*managed{v}
	if v.web != nil {
		users = v.web.members
	}
	return slices.ContainsFunc(users, func(user *managed) bool {
		return user.live.Any(func(in *ir.Inst) bool { return p.memory.Changes(in, place, analysis.Stores) })
	})
}

// dependsOn reports whether using arg needs owner to be alive.
func (p *plan) dependsOn(arg *ir.Value, owner *managed) (depends bool) {
	p.eachHolder(arg, func(v *managed) { depends = depends || p.borrowsFrom(v, owner) })
	return depends
}

func (p *plan) borrowsFrom(v, owner *managed) bool {
	return v == owner || v.parent != nil && p.borrowsFrom(p.values[v.parent.ID], owner) ||
		v.web != nil && slices.ContainsFunc(v.web.sources, func(source *managed) bool {
			return p.borrowsFrom(source, owner)
		})
}
