package analysis

import (
	"slices"

	"golang.org/x/tools/container/intsets"

	"swc/ir"
	"swc/ir/types"
)

// findExposed records the addresses that f lets out of its sight, and reports whether a parameter newly does so.
func (e *Effects) findExposed(f *ir.Function) (changed bool) {
	for in := range f.Insts {
		for i, arg := range in.Args {
			if !arg.IsAddress() || in.Callee == nil && in.Op != ir.OpAddrPointer && in.Op != ir.OpYield {
				continue
			}
			p := PlaceOf(arg)
			e.passed[p.variable()] = true
			if e.becomesPointer(in, i) {
				e.pointedTo[p.variable()] = true
				if p.Base.Def == nil && !e.leaks[p.Base] {
					e.leaks[p.Base], changed = true, true
				}
			}
		}
	}
	return changed
}

func (e *Effects) becomesPointer(in *ir.Inst, arg int) bool {
	if !IsDirectCall(in) || IsExternalCall(in) {
		return true
	}
	return e.leaks[in.Callee.Func.Entry().Params[arg]]
}

// mayOverlap reports whether two regions can share a byte.
func (e *Effects) mayOverlap(a, b Region) bool {
	if a.isNamed() && b.isNamed() {
		return a.variable() == b.variable() && a.Path.overlaps(b.Path)
	}
	if b.isNamed() {
		a, b = b, a
	}
	if a.isNamed() && !e.pointedTo[a.variable()] && (b.Kind == AtPointer || !e.passed[a.variable()]) {
		return false
	}
	// A pointer may be rebound to any trivial type.
	if a.isBytes() || b.isBytes() {
		return true
	}
	if a.Owner == b.Owner && !a.isNamed() && a.Owner != nil && !a.Path.overlaps(b.Path) {
		return false
	}
	pair := [2]*types.Type{a.Type, b.Type}
	answer, ok := e.overlaps[pair]
	if !ok {
		answer = holdsInline(a.Type, b.Type) || holdsInline(b.Type, a.Type)
		e.overlaps[pair] = answer
	}
	return answer
}

func (r Region) isBytes() bool { return r.Kind == AtPointer && (r.Type == nil || r.Type.IsTrivial()) }

// conflicts reports whether w makes one of the changes that the query asks about to the query's region.
func (e *Effects) conflict(w, query write) bool {
	if e.untyped && (w.Kind == AtPointer || query.Kind == AtPointer || w.Kind == Anywhere || query.Kind == Anywhere) {
		return true
	}
	if w.change&query.change == 0 {
		return false
	}
	if w.isBytes() && (query.change&Stores == 0 || IsReference(query.Type)) {
		return false
	}
	return e.mayOverlap(w.Region, query.Region)
}

// IsReference reports whether t is a class, or a struct or optional that is nothing but one.
func IsReference(t *types.Type) bool {
	switch {
	case t.IsOptional():
		return IsReference(t.Elem())
	case t.IsStruct() && t.NumFields() == 1:
		return IsReference(t.FieldType(0))
	}
	return t.IsClass()
}

// verdicts is what has been found out about one query. Most queries meet only a few of the program's writes.
type verdicts struct{ judged, conflicting intsets.Sparse }

// mayConflict reports whether one of a summary's writes conflicts with the query.
func (e *Effects) mayConflict(s *summary, query write) bool {
	known := e.conflicts[query]
	if known == nil {
		known = &verdicts{}
		e.conflicts[query] = known
	}
	if !s.writes.SubsetOf(&known.judged) {
		var fresh intsets.Sparse
		fresh.Difference(&s.writes, &known.judged)
		known.judged.UnionWith(&fresh)
		for i := 0; fresh.TakeMin(&i); {
			if i >= firstWrite && e.conflict(e.writes[i], query) {
				known.conflicting.Insert(i)
			}
		}
	}
	return s.writes.Intersects(&known.conflicting)
}

// holdsInline reports whether the bytes of an outer value can include an inner value.
func holdsInline(outer, inner *types.Type) bool {
	if types.Unlabelled(outer) == inner || outer.Kind == types.KindExistential && !outer.IsClassBound() {
		return true
	}
	return !outer.IsClass() && slices.ContainsFunc(InlineParts(outer), func(part *types.Type) bool {
		return holdsInline(part, inner)
	})
}
