package loops

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
)

// findRunning lists the instructions that can run when the guard's uniqueness checks have succeeded.
func (l *loop) findRunning() {
	reached := map[*ir.Block]bool{l.Header: true}
	l.running = nil
	for _, b := range l.Blocks {
		if !reached[b] {
			continue
		}
		for _, in := range b.Insts {
			if !slices.Contains(l.lazy, in) {
				l.running = append(l.running, in)
			}
		}
		succs := b.Succs()
		if test := b.Terminator(); test.Op == ir.OpBranch {
			if holds, known := l.assumed(test.Args[0]); known && holds {
				succs = succs[:1]
			} else if known {
				succs = succs[1:]
			}
		}
		for _, succ := range succs {
			reached[succ] = true
		}
	}
}

func (l *loop) assumed(condition *ir.Value) (holds, known bool) {
	switch def := condition.Def; {
	case analysis.IsBuiltin(def, ir.BuiltinUnlikely):
		return l.assumed(def.Args[0])
	case analysis.IsBuiltin(def, ir.BuiltinNot):
		holds, known = l.assumed(def.Args[0])
		return !holds, known
	}
	return true, slices.Contains(l.unique, condition.Def)
}

func (l *loop) isInvariant(v *ir.Value) bool {
	_, inside := l.defined[v]
	return !inside || l.invariant[v.Def]
}

// findInvariants finds what gives the same result in every round, and can safely be done ahead of the loop.
func (l *loop) findInvariants() {
	l.invariant = map[*ir.Inst]bool{}
	for _, in := range l.running {
		if !slices.ContainsFunc(in.Args, func(arg *ir.Value) bool { return !l.isInvariant(arg) }) && l.canPrecede(in) {
			l.invariant[in] = true
		}
	}
}

func (l *loop) canPrecede(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpField, ir.OpFieldAddr, ir.OpObjectField, ir.OpBoxAddr:
		return true
	case ir.OpPointerAddr:
		return l.checkOf(in) != nil
	case ir.OpLoad:
		return l.isSurelyInitialized(in.Args[0]) && !l.changes(in.Args[0])
	case ir.OpBuiltin:
		switch in.Builtin {
		case ir.BuiltinAdd, ir.BuiltinSubtract, ir.BuiltinMultiply:
			return in.Result().Type.Primitive().IsInteger()
		case ir.BuiltinCheckIndex, ir.BuiltinTailAddress, ir.BuiltinOffset,
			ir.BuiltinWrappingAdd, ir.BuiltinWrappingSubtract, ir.BuiltinWrappingMultiply:
			return true
		}
	}
	return false
}

// checkOf finds the invariant bounds check for the element that in addresses, or returns nil.
func (l *loop) checkOf(in *ir.Inst) *ir.Inst {
	offset := in.Args[0].Def
	if !analysis.IsBuiltin(offset, ir.BuiltinOffset) || !analysis.IsBuiltin(offset.Args[0].Def, ir.BuiltinTailAddress) {
		return nil
	}
	for _, check := range l.running {
		if l.invariant[check] && analysis.IsBuiltin(check, ir.BuiltinCheckIndex) && check.Args[0] == offset.Args[1] {
			count := check.Args[1]
			if count.DefinedBy(ir.OpLoad) && sameValue(analysis.Container(count.Def.Args[0]), offset.Args[0].Def.Args[0]) {
				return check
			}
		}
	}
	return nil
}

// sameValue compares invariant values, of which two loads from one address are the same.
func sameValue(a, b *ir.Value) bool {
	if a == b || a == nil || a.Def == nil || b.Def == nil {
		return a == b
	}
	return a.Def.Op == b.Def.Op && a.Def.Builtin == b.Def.Builtin && a.Def.Text == b.Def.Text &&
		a.Def.Index == b.Def.Index && a.Type == b.Type &&
		len(a.Def.Args) > 0 && slices.EqualFunc(a.Def.Args, b.Def.Args, sameValue)
}

// isSurelyInitialized rules out the memory that the loop may read only after finding that it has a value.
// For a variable of top-level code the guard finds out; see globalsToTest.
func (l *loop) isSurelyInitialized(addr *ir.Value) bool {
	switch place := analysis.PlaceOf(addr); place.Kind {
	case analysis.InGlobal:
		return !slices.ContainsFunc(l.running, func(in *ir.Inst) bool { return in.Op == ir.OpGlobalInit && in.Global == place.Global })
	case analysis.InSlot:
		return addr.Type.IsTrivial() || l.isReadEveryRound(place.Base) || l.isStoredBefore(place.Base)
	case analysis.AtPointer:
		return analysis.Container(addr) != nil || l.isReadEveryRound(place.Base)
	}
	return true
}

// globalsToTest lists those that must be initialized before the guard goes on: the ones that the loop would initialize,
// and the variables of top-level code that the guard looks into, as a function can run before their declarations.
func (l *loop) globalsToTest() (globals []*ir.Global) {
	for _, in := range l.lazy {
		globals = append(globals, in.Global)
	}
	for _, in := range l.running {
		if (in.Op != ir.OpLoad || !l.invariant[in]) && !slices.Contains(l.unique, in) || in.Args[0].Type.IsTrivial() {
			continue
		}
		if g := analysis.PlaceOf(in.Args[0]).Global; g != nil && g.Init == nil && g.Value == nil && !slices.Contains(globals, g) {
			globals = append(globals, g)
		}
	}
	return globals
}

func (l *loop) isReadEveryRound(base *ir.Value) bool {
	return slices.ContainsFunc(l.running, func(in *ir.Inst) bool {
		return in.Op == ir.OpLoad && analysis.BaseOf(in.Args[0]) == base &&
			l.dominators.Dominates(l.defined[in.Result()].Block, l.latch)
	})
}

func (l *loop) isStoredBefore(base *ir.Value) bool {
	for b := l.preheader; ; b = l.dominators.Parent(b) {
		for _, in := range slices.Backward(b.Insts) {
			if (in.Op == ir.OpStore || in.Op == ir.OpTake) && in.Args[len(in.Args)-1] == base {
				return in.Op == ir.OpStore
			}
		}
		if b == l.fn.Entry() {
			return false
		}
	}
}

func (l *loop) changes(addr *ir.Value) bool {
	place := analysis.PlaceOf(addr)
	return slices.ContainsFunc(l.running, func(in *ir.Inst) bool {
		return !slices.Contains(l.unique, in) && l.memory.Changes(in, place, analysis.Stores|analysis.Evicts)
	})
}

// staysUnique reports whether a check that succeeds ahead of the loop would succeed in every round. The place then
// holds the only reference, so another could only come from reading the place.
func (l *loop) staysUnique(check *ir.Inst) bool {
	addr := check.Args[0]
	if !slices.Contains(l.running, check) || !l.isInvariant(addr) || !l.isSurelyInitialized(addr) || l.changes(addr) ||
		l.lifetimes.HasUncountedReferences(addr.Type) {
		return false
	}
	place := analysis.PlaceOf(addr)
	return !slices.ContainsFunc(l.running, func(in *ir.Inst) bool {
		return l.memory.Changes(in, place, analysis.Shares) && (in.Op != ir.OpLoad || !l.isGlimpse(in.Result(), check))
	})
}

// isGlimpse reports whether a loaded value is only looked into, and done with before the next check.
func (l *loop) isGlimpse(loaded *ir.Value, check *ir.Inst) bool {
	derived := map[*ir.Value]bool{loaded: true}
	var uses []analysis.Point
	for _, b := range l.dominators.Order[l.dominators.Rank(l.defined[loaded].Block)-1:] {
		for i, in := range b.Insts {
			if !slices.ContainsFunc(in.Args, func(arg *ir.Value) bool { return derived[arg] }) {
				continue
			}
			uses = append(uses, analysis.Point{Block: b, Index: i})
			switch {
			case in.Op == ir.OpField && !in.Result().IsManaged():
			case in.Op.Info().Projects, in.Op == ir.OpPointerAddr, analysis.IsBuiltin(in, ir.BuiltinTailAddress),
				analysis.IsBuiltin(in, ir.BuiltinOffset):
				derived[in.Result()] = true
			case analysis.IsBuiltin(in, ir.BuiltinKeepAlive):
			case slices.ContainsFunc(in.Args, func(arg *ir.Value) bool { return derived[arg] && arg.IsManaged() }):
				return false
			}
		}
	}
	return !analysis.NewLiveness(l.dominators.Preds).Range(l.defined[loaded], uses).Covers(l.defined[check.Result()])
}
