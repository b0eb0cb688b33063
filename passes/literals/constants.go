package literals

import (
	"slices"
	"strings"

	"swc/ir"
	"swc/ir/analysis"
)

// constant is a value that is the same each time it is computed, and whose making has no other effect.
type constant struct {
	value    *ir.Value
	block    *ir.Block
	stores   []*ir.Inst // of an array literal's elements
	end      *ir.Inst   // the instruction after which it is complete
	onHeap   bool       // it holds a collection that cannot lie in the frame
	collects bool       // it holds a collection
}

// allocation is an array literal whose elements are being stored.
type allocation struct {
	constant
	missing uint64
}

type finder struct {
	*hoister
	block       *ir.Block
	constants   []*constant // by value ID
	allocations map[*ir.Value]*allocation
}

// findConstants expects the blocks in reverse postorder.
func (h *hoister) findConstants(f *ir.Function) []*constant {
	s := finder{hoister: h, constants: make([]*constant, f.NumValues()), allocations: map[*ir.Value]*allocation{}}
	for _, s.block = range f.Blocks {
		for _, in := range s.block.Insts {
			s.visit(in)
		}
	}
	return s.constants
}

func (s *finder) visit(in *ir.Inst) {
	switch {
	case allocatesLiteral(in):
		count := in.Args[0].Def.Bits
		onHeap := !analysis.FitsInFrame(count, in.Result().Type.FieldType(1).Elem())
		s.allocations[in.Result()] = &allocation{constant{block: s.block, onHeap: onHeap, collects: true}, count}
	case in.Op == ir.OpField && in.Index == 0 && s.allocations[in.Args[0]] != nil:
		s.allocations[in.Args[0]].value = in.Result()
	case in.Op == ir.OpStore:
		s.noteStore(in)
	case len(in.Results) == 1 && !slices.ContainsFunc(in.Args, s.varies):
		s.noteResult(in)
	}
}

func allocatesLiteral(in *ir.Inst) bool {
	return in.Op == ir.OpCall && analysis.IsDirectCall(in) && in.Callee.Func.Library && !in.Callee.Func.Shared &&
		in.Callee.Func.Name == "_allocateArray" && in.Args[0].DefinedBy(ir.OpInt)
}

func (s *finder) varies(v *ir.Value) bool { return s.constants[v.ID] == nil }

func (s *finder) noteStore(store *ir.Inst) {
	element, source := s.constants[store.Args[0].ID], store.Args[1]
	for source.DefinedBy(ir.OpPointerAddr) || source.DefinedBy(ir.OpField) || analysis.IsBuiltin(source.Def, ir.BuiltinOffset) {
		source = source.Def.Args[0]
	}
	a := s.allocations[source]
	if a == nil || a.value == nil || element == nil {
		return
	}
	a.stores, a.end, a.onHeap = append(a.stores, store), store, a.onHeap || element.collects
	if a.missing--; a.missing == 0 {
		s.constants[a.value.ID] = &a.constant
	}
}

func (s *finder) noteResult(in *ir.Inst) {
	c := &constant{value: in.Result(), block: s.block, end: in}
	switch {
	case in.Op == ir.OpCall && analysis.IsDirectCall(in) && s.onlyBuilds(in.Callee.Func):
		c.onHeap = isHashed(in.Callee.Func)
	case !builds(in):
		return
	}
	for _, arg := range in.Args {
		part := s.constants[arg.ID]
		c.onHeap, c.collects = c.onHeap || part.onHeap, c.collects || part.collects
	}
	s.constants[c.value.ID] = c
}

func builds(in *ir.Inst) bool {
	return slices.Contains([]ir.Op{ir.OpInt, ir.OpFloat, ir.OpText, ir.OpMetatype, ir.OpAggregate, ir.OpEnum, ir.OpErase}, in.Op)
}

// isHashed reports whether f makes a Dictionary or a Set.
func isHashed(f *ir.Function) bool {
	return f.Library && f.Result.IsStruct() && (f.Result.Nominal.Name == "Dictionary" || f.Result.Nominal.Name == "Set")
}

// onlyBuilds reports whether f is a memberwise initializer, or the library's for a literal of text or of a hash table.
func (h *hoister) onlyBuilds(f *ir.Function) bool {
	answer, known := h.builders[f]
	if known || len(f.Blocks) == 0 {
		return answer
	}
	if f.Library && strings.HasSuffix(f.Name, "Literal.init") {
		answer = (isHashed(f) || strings.HasSuffix(f.Name, "_PrimitiveTextLiteral.init")) && runsOnlyLibrary(f)
	} else {
		answer = !slices.ContainsFunc(f.Entry().Insts, func(in *ir.Inst) bool { return !builds(in) && in.Op != ir.OpReturn })
	}
	h.builders[f] = answer
	return answer
}

// runsOnlyLibrary rules out a key's own `hash(into:)` or `==`, which may do anything.
func runsOnlyLibrary(f *ir.Function) bool {
	return !analysis.Reaches(f, func(f *ir.Function) bool { return !f.Library && !f.Thunk })
}
