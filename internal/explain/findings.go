package explain

import (
	"slices"
	"strings"

	"swc/ir"
	"swc/ir/analysis"
)

// finding is one cost of a site, in words.
type finding struct {
	times       int
	reason, fix string
	routine     bool
	// details end the reason, joined by the conjunction. Findings of one line that differ only in them are told as one.
	details     []string
	conjunction string
	// measured takes the place of a reason that starts with "only if", once a profile has seen that happen.
	measured string
	copies   bool // the allocation also serves to copy shared storage
}

func (f finding) String() string {
	if len(f.details) > 0 && !slices.ContainsFunc(f.details, func(d string) bool { return !strings.HasPrefix(d, escapesThrough) }) {
		f.reason, f.details = f.reason+escapesThrough, mapped(f.details, func(d string) string { return strings.TrimPrefix(d, escapesThrough) })
	}
	return f.reason + joined(f.details, 2, f.conjunction)
}

// findings explains each cost that a site has. The others have no reason.
func (s *Study) findings(at *site) (all [ir.NumCosts]finding) {
	own := [ir.NumCosts]func(*site) finding{
		ir.Allocation: s.allocation, ir.CopyOnWrite: s.copyOnWrite, ir.DynamicCall: s.dynamicCall, ir.Retain: s.retain, ir.Release: s.release,
	}
	for cost := range ir.NumCosts {
		leaves := filtered(at.inner.leaves, func(l leaf) bool { return l.cost == cost })
		switch unboxes := len(s.machine.Unboxed(at.Inst)) > 0; {
		case at.own[cost]+len(leaves) > 0 && s.isConstantLiteral(at):
			all[cost] = finding{reason: constantLiteral + " is built once, and shared from then on", routine: true}
		case unboxes && cost != ir.CopyOnWrite && cost != ir.DynamicCall && len(leaves) == 0 && at.own[cost] > 0:
			all[cost] = partOfCopy
		case at.own[cost] > 0 && (!unboxes || cost == ir.CopyOnWrite || cost == ir.DynamicCall):
			all[cost] = own[cost](at)
		case len(leaves) > 0:
			all[cost] = s.inLibrary(at, cost, leaves)
		}
		if all[cost].reason == onlyIfShared && all[cost].measured == "" {
			all[cost].measured = partsOfCopy[cost]
		}
		all[cost].times = max(all[cost].times, 1)
	}
	return all
}

const constantLiteral = "the constant literal"

// isConstantLiteral reports whether a site builds a literal that a pass has moved to a global, or retains it.
func (s *Study) isConstantLiteral(at *site) bool {
	kept := s.module.Remarks.Kept
	if at.Op == ir.OpLoad || at.Op == ir.OpCopy {
		if from, _ := memoryBehind(at.Inst); from != nil && kept[analysis.PlaceOf(from).Global].Cause == ir.BuiltOnce {
			return true
		}
	}
	return kept[at.body.Function].Cause == ir.BuiltOnce
}

const onlyIfShared = "only if the storage is shared"

var partOfCopy = finding{reason: onlyIfShared, routine: true, copies: true}

// partsOfCopy says what partOfCopy has turned out to be. The allocations of real copies are counted apart.
var partsOfCopy = [ir.NumCosts]string{
	ir.Allocation: "an empty collection gets its first storage", ir.DynamicCall: "the elements are copied",
	ir.Retain: "the elements are copied", ir.Release: "the storage is replaced",
}

// runner names the code outside the user's lines that a site runs.
func (s *Study) runner(at *site) string {
	switch entry := s.entry(at.Inst); {
	case entry != nil:
		return called(entry)
	case at.Op == ir.OpDestroy || at.Op == ir.OpDeallocPartial:
		return "the destruction of " + s.subject(at.body, at.Args[0])
	case at.Op == ir.OpGlobalInit:
		return "the first use of " + code(at.Global.Name)
	case at.IsCall() && at.Callee.Dispatch == ir.ViaValue:
		return "the function that it calls"
	case at.IsCall() && at.Callee.Func.Pos.IsValid():
		return title(at.Callee.Func)
	}
	return "the compiler's own code"
}

func (s *Study) inLibrary(at *site, cost ir.Cost, leaves []leaf) finding {
	copiesOnly := s.purposeAt(at.Inst) == unsharing || !slices.ContainsFunc(leaves, func(l leaf) bool { return l.purpose != unsharing })
	switch {
	case cost == ir.CopyOnWrite:
		return s.copyInLibrary(at)
	case copiesOnly, cost == ir.Retain && mutates(s.entry(at.Inst)) && !slices.ContainsFunc(leaves, func(l leaf) bool { return l.purpose != growing }):
		return partOfCopy
	case cost == ir.Allocation:
		return s.libraryAllocation(at, leaves)
	case cost == ir.DynamicCall:
		return s.libraryCall(at, leaves)
	}
	return s.inside(at)
}

func (s *Study) inside(at *site) finding {
	if s.purposeAt(at.Inst) == unsharing {
		return partOfCopy
	}
	return insideOf(s.runner(at))
}

func insideOf(runner string) finding { return finding{reason: "inside " + runner, routine: true} }

// libraryOwn names the part of the library whose own temporary a value is, if it is one.
func (s *Study) libraryOwn(at *site, v *ir.Value) string {
	switch entry := s.entry(at.Inst); {
	case isArguments(v.Type):
		return prints[0]
	case entry != nil && s.purposeAt(at.Inst) != anyPurpose:
		return called(entry)
	case s.expression(at.body, v) != "":
	case entry != nil && (s.isInternal(v.Type) || s.libraryName(v.Type) != "" && !v.Type.IsOptional()):
		return called(entry)
	case s.producer(v) == arrayLiteral || s.producer(v) == interpolation || strings.HasPrefix(s.libraryName(v.Type), "_"):
		return s.producer(v)
	}
	return ""
}

func (s *Study) release(at *site) finding {
	v := at.Args[0]
	if s.purposeAt(at.Inst) == unsharing {
		return partOfCopy
	} else if owner := s.libraryOwn(at, v); owner != "" {
		return insideOf(owner)
	}
	f := finding{reason: "the end of ", details: []string{s.subject(at.body, v)}, conjunction: "and", routine: true}
	if s.expression(at.body, v) != "" && s.ownName(at.body, v) == "" && wasTaken(v) {
		f.details[0] = "the old " + f.details[0]
	}
	return f
}

// wasTaken reports whether a value was moved out of memory that is not a local variable's.
func wasTaken(v *ir.Value) bool {
	return v.DefinedBy(ir.OpTake) && analysis.PlaceOf(v.Def.Args[0]).Kind != analysis.InSlot
}
