package analysis

import (
	"golang.org/x/tools/container/intsets"

	"swc/ir"
	"swc/ir/types"
)

// Change is a way in which memory changes.
type Change uint8

const (
	// Stores puts a new value in a place.
	Stores Change = 1 << iota
	// Evicts ends the validity of what was borrowed from a place: it takes the value out, or asks whether it is unique.
	// A store does neither, as it finds the place empty.
	Evicts
	// Shares leaves the place as it is, but may make another reference to what it holds.
	Shares

	anyChange = Stores | Evicts | Shares
)

type write struct {
	Region
	change Change
}

// summary is what some code can do to memory other than its own slots and the addresses that it is given.
type summary struct {
	writes  intsets.Sparse // indices into Effects.writes
	callers []*summary
}

// The first elements of a summary say what the code does to any place at all.
const (
	checksUniqueness = iota
	evictsSomething
	firstWrite
)

// Effects holds whole-program summaries of memory writes, for a module in which ownership is erased.
// They stay true while functions are simplified.
type Effects struct {
	untyped   bool // a pointer may lead anywhere, and to any type
	threaded  bool // any call of C may wait for another thread
	writes    []write
	numbers   map[write]int
	functions map[*ir.Function]*summary
	closures  map[*types.Type]*summary // by function type
	deinits   *summary                 // of all the visible deinits
	callbacks *summary                 // of all that can run during a call of C, on this thread or another
	pointedTo map[Region]bool          // variables whose address becomes a pointer, here or in a callee
	passed    map[Region]bool          // variables whose address reaches another function
	leaks     map[*ir.Value]bool       // address parameters that become a pointer
	conflicts map[write]*verdicts
	overlaps  map[[2]*types.Type]bool
}

func NewEffects(m *ir.Module) *Effects {
	e := &Effects{
		untyped: HasSharedCode(m), threaded: MayStartThread(m),
		writes: make([]write, firstWrite), numbers: map[write]int{},
		functions: map[*ir.Function]*summary{}, closures: map[*types.Type]*summary{}, deinits: &summary{}, callbacks: &summary{},
		pointedTo: map[Region]bool{}, passed: map[Region]bool{}, leaks: map[*ir.Value]bool{},
		conflicts: map[write]*verdicts{}, overlaps: map[[2]*types.Type]bool{},
	}
	for _, deinit := range visibleDeinits(m) {
		e.deinits.include(summaryIn(e.functions, deinit.Func))
	}
	if e.threaded {
		e.callbacks.include(summaryIn(e.functions, m.Main))
	}
	order := BottomUp(m)
	var work []*summary
	for _, f := range order {
		work = append(work, e.summarize(f))
	}
	for i := 0; i < len(work); i++ {
		for _, caller := range work[i].callers {
			if caller.writes.UnionWith(&work[i].writes) {
				work = append(work, caller)
			}
		}
	}
	for changed := true; changed; {
		changed = false
		for _, f := range order {
			changed = e.findExposed(f) || changed
		}
	}
	return e
}

func summaryIn[K comparable](table map[K]*summary, key K) *summary {
	if table[key] == nil {
		table[key] = &summary{}
	}
	return table[key]
}

func (e *Effects) closure(t *types.Type) *summary { return summaryIn(e.closures, ContainerKey(t)) }

func (s *summary) include(callee *summary) {
	if n := len(callee.callers); n == 0 || callee.callers[n-1] != s {
		callee.callers = append(callee.callers, s)
	}
}

func (e *Effects) summarize(f *ir.Function) *summary {
	s := summaryIn(e.functions, f)
	for in := range f.Insts {
		if in.Op == ir.OpClosure {
			e.summarizeClosure(in)
		}
		if IsBuiltin(in, ir.BuiltinBitCast) && in.Result().Type.Kind == types.KindFunction {
			e.closure(in.Result().Type).include(e.closure(in.Args[0].Type))
		}
		if IsBuiltin(in, ir.BuiltinIsUnique) {
			s.writes.Insert(checksUniqueness)
		}
		directWrites(in, func(p Place, change Change) {
			if p.Kind != InSlot && (p.Base == nil || p.Base.Def != nil) {
				s.writes.Insert(e.number(write{p.Region, change}))
				if change&Evicts != 0 {
					s.writes.Insert(evictsSomething)
				}
			}
		})
		e.codeRun(in, s.include)
	}
	return s
}

// summarizeClosure counts the variables captured by address, which a nested function may see as its parameters.
func (e *Effects) summarizeClosure(in *ir.Inst) {
	body := summaryIn(e.functions, in.Callee.Func)
	directWrites(in, func(p Place, change Change) {
		body.writes.Insert(e.number(write{Region{Kind: Anywhere, Type: p.Type}, change}))
		body.writes.Insert(evictsSomething)
	})
	if t := in.Result().Type; t.IsCFunction() {
		e.callbacks.include(body)
	} else {
		e.closure(t).include(body)
	}
}

func (e *Effects) number(w write) int {
	n, ok := e.numbers[w]
	if !ok {
		n = len(e.writes)
		e.numbers[w], e.writes = n, append(e.writes, w)
	}
	return n
}

// directWrites reports the writes that an instruction makes through its own arguments. Handing on an address
// counts as writing all of it.
func directWrites(in *ir.Inst, found func(Place, Change)) {
	switch in.Op {
	case ir.OpStore:
		found(PlaceOf(in.Args[1]), Stores)
	case ir.OpLoad:
		if in.Result().IsManaged() {
			found(PlaceOf(in.Args[0]), Shares)
		}
	case ir.OpTake:
		found(PlaceOf(in.Args[0]), Evicts)
	case ir.OpUnwrapAddr:
		found(PlaceOf(in.Args[0]), anyChange)
	case ir.OpBuiltin:
		if in.Builtin == ir.BuiltinIsUnique {
			found(PlaceOf(in.Args[0]), Evicts)
		} else if in.Effects()&ir.Writes != 0 {
			pointerWrites(in.Args, found)
		}
	case ir.OpEndCall, ir.OpAbortCall:
		directWrites(in.Args[0].Def, found)
	case ir.OpCall, ir.OpTryCall, ir.OpBeginCall, ir.OpClosure, ir.OpYield:
		for _, arg := range in.Args {
			if arg.IsAddress() {
				found(PlaceOf(arg), anyChange)
			}
		}
		if IsExternalCall(in) {
			pointerWrites(in.Args, found)
		}
	}
}

// pointerWrites covers code that works on bytes. It can move managed values only through pointers to their type.
func pointerWrites(args []*ir.Value, found func(Place, Change)) {
	found(Place{Region: Region{Kind: AtPointer}}, Stores)
	for _, arg := range args {
		if t := arg.Type; t.Primitive() == types.Pointer && len(t.Args) == 1 && !t.Elem().IsTrivial() {
			found(Place{Region: Region{Kind: AtPointer, Type: types.Unlabelled(t.Elem())}}, anyChange)
		}
	}
}

// codeRun reports the summaries of the other code that an instruction can run.
func (e *Effects) codeRun(in *ir.Inst, found func(*summary)) {
	switch {
	case in.Op == ir.OpEndCall || in.Op == ir.OpAbortCall:
		e.codeRun(in.Args[0].Def, found)
	case in.Op == ir.OpDeallocPartial || IsBuiltin(in, ir.BuiltinKeepAlive) && in.Has(ir.Modify):
		found(e.deinits)
	case in.Op == ir.OpClosure:
	case in.Callee != nil && in.Callee.Dispatch == ir.ViaValue:
		found(e.closure(in.Args[0].Type))
	case MayCallBack(in), e.threaded && IsExternalCall(in):
		found(e.callbacks)
	case IsExternalCall(in):
	default:
		for target := range Targets(in) {
			found(summaryIn(e.functions, target))
		}
	}
}

// ChecksUniqueness reports whether an instruction could notice that an object has one more reference.
func (e *Effects) ChecksUniqueness(in *ir.Inst) (checks bool) {
	if in.Op == ir.OpYield || in.Op == ir.OpUnwrapAddr || IsBuiltin(in, ir.BuiltinIsUnique) {
		return true
	}
	e.codeRun(in, func(s *summary) { checks = checks || s.writes.Has(checksUniqueness) })
	return checks
}

// MayFree reports whether an instruction could end the life of memory that its function only has a pointer to.
func (e *Effects) MayFree(in *ir.Inst) (frees bool) {
	directWrites(in, func(p Place, change Change) { frees = frees || change&Evicts != 0 })
	e.codeRun(in, func(s *summary) { frees = frees || s.writes.Has(evictsSomething) })
	return frees || in.Op == ir.OpYield || IsBuiltin(in, ir.BuiltinKeepAlive)
}
