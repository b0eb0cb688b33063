package simplify

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
	"swc/passes/devirtualize"
	"swc/passes/internal/edit"
)

// folder makes one sweep over a function. It folds instructions, merges equal ones, decides branches that a
// dominating one has decided, and gathers constants and stack slots in the entry block.
type folder struct {
	*edit.Rewriter
	dominators    *analysis.Dominators
	constants     map[constant]*ir.Value
	hoisted       ir.Block
	initialized   map[*ir.Global]*ir.Block // where each was last
	facts         []fact
	epoch, epochs int
	lastEpoch     []int   // by block ID
	latest        []int32 // by value ID: one more than the index of the last fact about it
}

type constant struct {
	op     ir.Op
	typ    *types.Type
	bits   uint64
	global *ir.Global
	// A fact about a type, such as its size.
	builtin ir.Builtin
	subject *types.Type
}

// fact holds in the blocks that block dominates: inst has run, or else the value has the known case. For an access to
// memory, known is its epoch.
type fact struct {
	block    *ir.Block
	inst     *ir.Inst
	known    int
	previous int32
}

// maxFactsSearched keeps a value with very many uses from costing quadratic time.
const maxFactsSearched = 24

func foldValues(f *ir.Function) {
	s := folder{Rewriter: edit.NewRewriter(f), constants: map[constant]*ir.Value{}, initialized: map[*ir.Global]*ir.Block{},
		latest: make([]int32, f.NumValues())}
	s.lastEpoch = make([]int, f.NumBlocks())
	if len(f.Blocks) > 1 {
		s.dominators = analysis.NewDominators(f)
		f.Blocks = s.dominators.Order
	}
	for _, b := range f.Blocks {
		if s.startEpoch(); b != f.Entry() {
			s.learnFromEdge(b)
		}
		s.SweepBlock(b, s.visit)
		s.lastEpoch[b.ID] = s.epoch
	}
	f.Entry().Insts = slices.Insert(f.Entry().Insts, 0, s.hoisted.Insts...)
}

func (s *folder) visit(in *ir.Inst) (dropped bool) {
	devirtualize.FoldTest(in)
	if in.Op == ir.OpBorrow || in.Op == ir.OpTake && in.Result().Type.IsTrivial() {
		in.Op = ir.OpLoad
	}
	if in.Op == ir.OpGlobalInit && s.isInitialized(in.Global) {
		return true
	}
	s.noteWrite(in)
	switch in.Op {
	case ir.OpInt, ir.OpFloat, ir.OpMetatype, ir.OpGlobalAddr, ir.OpUndef, ir.OpAggregate:
		if len(in.Args) == 0 && !in.Result().IsManaged() {
			s.hoistConstant(in)
			return true
		}
	case ir.OpAllocStack, ir.OpText:
		s.hoisted.Insts = append(s.hoisted.Insts, in)
		return true
	case ir.OpBranch, ir.OpSwitchEnum:
		return s.foldBranch(in)
	case ir.OpCall, ir.OpTryCall, ir.OpBeginCall:
		return s.foldCall(in)
	case ir.OpBuiltin:
		if len(in.Results) == 0 {
			return s.foldStatement(in)
		}
		if len(in.Args) == 0 && in.Type != nil && in.Effects() == ir.Pure && !in.Result().IsManaged() {
			s.hoistConstant(in)
			return true
		}
	}
	if len(in.Results) != 1 {
		return false
	}
	v := s.foldValue(in)
	if v == nil && isRepeatable(in) {
		if earlier := s.findOrRecord(in); earlier != nil {
			v = earlier.Result()
		}
	}
	if v != nil {
		s.Replace(in.Result(), v)
	}
	return v != nil
}

func (s *folder) hoistConstant(in *ir.Inst) {
	key := constant{in.Op, in.Result().Type, in.Bits, in.Global, in.Builtin, in.Type}
	if v := s.constants[key]; v != nil {
		s.Replace(in.Result(), v)
		return
	}
	s.constants[key], s.hoisted.Insts = in.Result(), append(s.hoisted.Insts, in)
}

func (s *folder) constant(op ir.Op, t *types.Type, bits uint64) *ir.Value {
	key := constant{op: op, typ: t, bits: bits}
	if s.constants[key] == nil {
		entry := ir.Builder{Func: s.Func, Block: &s.hoisted, Loc: s.Loc}
		s.constants[key] = entry.Emit(&ir.Inst{Op: op, Bits: bits}, t).Result()
	}
	return s.constants[key]
}

func (s *folder) boolean(t *types.Type, value bool) *ir.Value {
	return s.constant(ir.OpInt, t, bit(value))
}

// isRepeatable reports whether running in a second time gives the same result and does nothing else.
func isRepeatable(in *ir.Inst) bool {
	if len(in.Args) == 0 || in.Effects()&^ir.Traps != ir.Pure || in.Op == ir.OpBeginAccess ||
		in.Op == ir.OpPayloadAddr { // an earlier one would hide that the enum's case has been tested again
		return false
	}
	return !in.Result().IsManaged() || in.Op.Info().Projects
}

func (s *folder) record(about *ir.Value, f fact) {
	if int(about.ID) < len(s.latest) {
		f.block, f.previous = s.Block, s.latest[about.ID]
		s.facts = append(s.facts, f)
		s.latest[about.ID] = int32(len(s.facts))
	}
}

func (s *folder) recall(about *ir.Value, matches func(*fact) bool) *fact {
	if int(about.ID) >= len(s.latest) {
		return nil
	}
	for i, searched := s.latest[about.ID], 0; i > 0 &&
		searched < maxFactsSearched; i, searched = s.facts[i-1].previous, searched+1 {
		if f := &s.facts[i-1]; matches(f) && (f.block == s.Block || s.dominators.Dominates(f.block, s.Block)) {
			return f
		}
	}
	return nil
}

// findOrRecord returns an equal instruction that has already run, or nil.
func (s *folder) findOrRecord(in *ir.Inst) *ir.Inst {
	about := in.Args[0]
	if len(in.Args) > 1 && about.DefinedBy(ir.OpInt) {
		about = in.Args[1]
	}
	if f := s.recall(about, func(f *fact) bool { return f.inst != nil && sameComputation(f.inst, in) }); f != nil {
		return f.inst
	}
	s.record(about, fact{inst: in})
	return nil
}

func sameComputation(a, b *ir.Inst) bool {
	return a.Op == b.Op && a.Builtin == b.Builtin && a.Index == b.Index && a.Type == b.Type &&
		slices.Equal(a.Args, b.Args) &&
		(len(a.Results) == 0 || a.Result().Type == b.Result().Type && a.Text == b.Text)
}

func (s *folder) learnFromEdge(b *ir.Block) {
	preds := s.dominators.Preds[b.ID]
	if len(preds) != 1 {
		return
	}
	s.Block, s.epoch = b, s.lastEpoch[preds[0].ID]
	terminator := preds[0].Terminator()
	switch edge := slices.Index(terminator.Succs, b); {
	case edge < 0:
	case terminator.Op == ir.OpBranch:
		s.record(withoutHint(terminator.Args[0]), fact{known: 1 - edge})
	case terminator.Op == ir.OpSwitchEnum && edge < len(terminator.Cases):
		s.record(terminator.Args[0], fact{known: terminator.Cases[edge]})
	case terminator.Op == ir.OpSwitchEnum && edge == 1 && terminator.Args[0].Type.IsOptional():
		s.record(terminator.Args[0], fact{known: 1 - terminator.Cases[0]})
	}
}

func withoutHint(condition *ir.Value) *ir.Value {
	for analysis.IsBuiltin(condition.Def, ir.BuiltinUnlikely) {
		condition = condition.Def.Args[0]
	}
	return condition
}

// evidentCase gives the value of a Bool or the case of an enum, if its definition shows that.
func evidentCase(v *ir.Value) (int, bool) {
	switch {
	case v.DefinedBy(ir.OpInt):
		return int(v.Def.Bits), true
	case v.DefinedBy(ir.OpEnum):
		return v.Def.Index, true
	}
	return 0, false
}

func (s *folder) knownCase(v *ir.Value) (int, bool) {
	v = withoutHint(v)
	if known, ok := evidentCase(v); ok {
		return known, true
	}
	if f := s.recall(v, func(f *fact) bool { return f.inst == nil }); f != nil {
		return f.known, true
	}
	return 0, false
}

// successorFor is where a branch or switch goes for a known case.
func successorFor(terminator *ir.Inst, known int) *ir.Block {
	if terminator.Op == ir.OpBranch {
		return terminator.Succs[1-known]
	}
	if i := slices.Index(terminator.Cases, known); i >= 0 {
		return terminator.Succs[i]
	}
	return terminator.Succs[len(terminator.Succs)-1]
}

func (s *folder) foldBranch(in *ir.Inst) bool {
	if in.Op == ir.OpBranch && analysis.IsBuiltin(in.Args[0].Def, ir.BuiltinNot) {
		in.Args[0], in.Succs[0], in.Succs[1] = in.Args[0].Def.Args[0], in.Succs[1], in.Succs[0]
	}
	known, ok := s.knownCase(in.Args[0])
	if !ok && len(in.Succs) != 1 {
		return false
	}
	s.Jump(successorFor(in, known))
	return true
}

// foldStatement handles the builtins that have no result.
func (s *folder) foldStatement(in *ir.Inst) (dropped bool) {
	switch in.Builtin {
	case ir.BuiltinTrapIf:
		known, ok := s.knownCase(in.Args[0])
		if !ok {
			s.record(withoutHint(in.Args[0]), fact{known: 0})
		}
		if !ok || known == 0 {
			return ok
		}
		in.Builtin, in.Args = ir.BuiltinTrap, in.Args[1:]
		fallthrough
	case ir.BuiltinTrap, ir.BuiltinTrapText:
		s.Keep(in)
		s.Do(ir.OpUnreachable)
	case ir.BuiltinCheckIndex:
		index, count := in.Args[0], in.Args[1]
		return index.DefinedBy(ir.OpInt) && count.DefinedBy(ir.OpInt) && index.Def.Bits < count.Def.Bits &&
			int64(count.Def.Bits) > 0 ||
			s.findOrRecord(in) != nil
	case ir.BuiltinKeepAlive:
		kept := keptAlive(in.Args[0])
		for kept != nil && !kept.IsAddress() && kept.Type.IsStruct() && kept.Type.NumFields() == 1 &&
			!kept.DefinedBy(ir.OpAggregate) {
			field := &ir.Inst{Op: ir.OpField, Args: []*ir.Value{kept}}
			kept = s.Emit(field, kept.Type.FieldType(0)).Result()
			if earlier := s.findOrRecord(field); earlier != nil {
				kept = earlier.Result()
			}
		}
		in.Args[0] = kept
		return kept == nil
	}
	return false
}

// keptAlive gives what a keep_alive of v really holds on to, or nil.
func keptAlive(v *ir.Value) *ir.Value {
	if v.IsAddress() {
		if base := analysis.BaseOf(v); base.Def == nil {
			return base
		}
		v = analysis.Container(v)
	}
	if v == nil || !v.IsManaged() {
		return nil
	}
	return withoutCasts(v)
}
