package ownership

import (
	"cmp"
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
	"swc/passes/internal/edit"
)

type restorer struct {
	module    *ir.Module
	lifetimes *analysis.Lifetimes
	effects   *analysis.Effects
}

// Restore makes ownership explicit again. A value is borrowed wherever its source lasts, moved at its last use,
// and otherwise destroyed right after that use.
func Restore(m *ir.Module, lifetimes *analysis.Lifetimes) {
	r := &restorer{module: m, lifetimes: lifetimes, effects: analysis.NewEffects(m)}
	for f := range analysis.Defined(m) {
		r.restore(f)
	}
}

func (r *restorer) restore(f *ir.Function) {
	defer ir.Blame(f)
	prepare(f)
	e := emitter{plan: r.newPlan(f), Rewriter: edit.NewRewriter(f), fates: analysis.Fates(f, f.Blocks)}
	e.deaths = make([][]death, f.NumBlocks())
	for _, v := range e.order {
		if v.value.Ownership = ir.Borrowed; v.isOwned() {
			v.value.Ownership = ir.Owned
			v.live.Deaths(func(at analysis.Point) { e.deaths[at.Block.ID] = append(e.deaths[at.Block.ID], death{at.Index, v}) })
		} else if v.value.DefinedBy(ir.OpLoad) && e.outlastsBits(v) {
			v.value.Def.Flags |= ir.Modify
		}
	}
	for _, b := range f.Blocks {
		e.emitBlock(b)
	}
	edit.Compact(f)
}

type death struct {
	after int // the index of an instruction, or -1
	value *managed
}

type emitter struct {
	*plan
	*edit.Rewriter
	fates  []analysis.Fate
	deaths [][]death // by block ID
}

func (e *emitter) emitBlock(b *ir.Block) {
	deaths, index := e.deaths[b.ID], -1
	slices.SortStableFunc(deaths, func(a, b death) int { return cmp.Compare(a.after, b.after) })
	next := func() (dying []*managed) {
		for ; len(deaths) > 0 && deaths[0].after == index; deaths = deaths[1:] {
			dying = append(dying, deaths[0].value)
		}
		index++
		return dying
	}
	e.SweepBlock(b, func(in *ir.Inst) bool {
		if index < 0 {
			e.destroy(next(), leftBehind)
		}
		e.emitInst(in, next())
		return true
	})
}

func (e *emitter) emitInst(in *ir.Inst, dying []*managed) {
	if analysis.IsBuiltin(in, ir.BuiltinKeepAlive) {
		if !in.Has(ir.Forever) {
			e.destroy(dying, released)
		}
		return
	}
	if e.forwards[in] {
		in.Op = consumingForm[in.Op]
	} else if in.Op == ir.OpDestructure {
		e.emitFields(in)
		e.destroy(dying, lastUse)
		return
	}
	dying = e.passArguments(in, dying)
	switch in.Op {
	case ir.OpJump, ir.OpReturn, ir.OpThrow:
		e.destroy(dying, lastUse)
		e.Keep(in)
	case ir.OpBranch, ir.OpSwitchEnum, ir.OpTryCall, ir.OpYield:
		e.Keep(in)
		for _, succ := range in.Succs {
			for _, v := range dying {
				e.deaths[succ.ID] = append(e.deaths[succ.ID], death{-1, v})
			}
		}
	default:
		e.emitDefinition(in)
		e.destroy(dying, lastUse)
	}
}

var consumingForm = map[ir.Op]ir.Op{
	ir.OpDestructure: ir.OpDestructure, ir.OpPayload: ir.OpTakePayload, ir.OpRefCast: ir.OpMoveRefCast,
}

// copyCauses says why a value that is held in some way cannot be moved.
var copyCauses = [...]ir.Cause{produced: ir.UsedAgain, copied: ir.UsedAgain, lent: ir.CallerKeeps, borrowed: ir.OwnerKeeps}

// passArguments moves or copies each consumed argument, and returns the dying values that are left to destroy.
func (e *emitter) passArguments(in *ir.Inst, dying []*managed) []*managed {
	var copies []int
	for i, arg := range in.Args {
		if !arg.IsManaged() || !in.Consumes(i) {
			continue
		}
		if at := slices.Index(dying, e.values[arg.ID]); at >= 0 && !e.alsoBorrows(in, dying[at]) {
			dying = slices.Delete(dying, at, at+1)
		} else {
			copies = append(copies, i)
		}
	}
	for _, i := range copies {
		why := ir.Reason{Cause: copyCauses[e.values[in.Args[i].ID].holding], At: in}
		in.Args[i] = e.Copy(in.Args[i])
		e.module.Remarks.Keep(in.Args[i].Def, why)
	}
	return dying
}

func (e *emitter) alsoBorrows(in *ir.Inst, owner *managed) bool {
	for i, arg := range in.Args {
		if !in.Consumes(i) && e.dependsOn(arg, owner) {
			return true
		}
	}
	return false
}

func (e *emitter) emitFields(destructure *ir.Inst) {
	for i, part := range destructure.Results {
		if e.used[part.ID] {
			part.Def = &ir.Inst{Op: ir.OpField, Index: i, Loc: e.Loc, Args: []*ir.Value{destructure.Args[0]},
				Results: []*ir.Value{part}}
			e.emitDefinition(part.Def)
		}
	}
}

// emitDefinition keeps an instruction, as a borrow or followed by a copy if the plan says so.
func (e *emitter) emitDefinition(in *ir.Inst) {
	var v *managed
	if len(in.Results) == 1 {
		v = e.values[in.Result().ID]
	}
	switch {
	case v != nil && v.holding == borrowed && !v.needed:
	case v != nil && v.holding == borrowed && in.Op == ir.OpLoad:
		in.Op = ir.OpBorrow
		e.Keep(in)
	case v != nil && v.holding == copied && in.Op != ir.OpLoad:
		part := e.Func.NewValue(v.value.Type, ir.Borrowed)
		part.Def, in.Results = in, []*ir.Value{part}
		v.value.Def = &ir.Inst{Op: ir.OpCopy, Loc: e.Loc, Args: []*ir.Value{part}, Results: []*ir.Value{v.value}}
		e.Keep(in)
		e.Keep(v.value.Def)
	default:
		e.Keep(in)
	}
	for _, result := range in.Results {
		if !result.IsManaged() && in.Op != ir.OpBeginCall {
			result.Ownership = in.Op.Info().Result
		}
	}
}

// occasion is what makes a value die.
type occasion uint8

const (
	lastUse    occasion = iota
	leftBehind          // control has gone where it is not used
	released            // a keep_alive
)

func (e *emitter) destroy(dying []*managed, why occasion) {
	for _, v := range dying {
		if why == released || !e.isAbandoned(v, why) {
			e.Do(ir.OpDestroy, v.value)
		}
	}
}

// isAbandoned reports whether a value is left alive because the program ends first. Its keep_alive, if it had one, may
// have gone with the code after an inlined `exit`. No deinit may run that the program would not have run, nor may an
// object be destroyed whose initializer is cut short. Ahead of a trap, abandoning also saves code.
func (e *emitter) isAbandoned(v *managed, why occasion) bool {
	fate, t := e.fates[e.Block.ID], v.value.Type
	if fate == analysis.Leaves {
		return false
	}
	observable := e.lifetimes.Observable(t)
	switch {
	case v.holding == copied:
		return fate == analysis.Fails && !observable
	case fate == analysis.Fails || observable && why == leftBehind:
		return true
	case fate == analysis.Endless || isBuilt(v.value) || v.value.Def == nil && v.def.Block != e.fn.Entry():
		return false
	}
	return observable || t.Kind == types.KindBox || t.IsClass() && t.Nominal.Module != e.module.Library.Optional.Module
}
