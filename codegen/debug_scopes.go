package codegen

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"swc/codegen/llvm"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// debugScopes follows the lines and variables of one function. Each variable opens a scope over the code that its
// definition dominates, so a debugger shows it only once it has a value, and the later of two with one name.
type debugScopes struct {
	*debugInfo
	dominators *analysis.Dominators
	atEnd      []debugScope // by block ID
	debugScope
}

type debugScope struct {
	scope *llvm.Info
	in    *source.File // the file of the scope
	at    ir.Loc
}

// describeFunction starts the debug information of the LLVM function that b is writing, if it has the user's code.
func (b *body) describeFunction() {
	d := b.debug
	if d == nil || !d.hasUserCode(b.fn) {
		return
	}
	at := b.source.Files.Position(b.userPosition(locationOf(b.fn)))
	start := debugScope{d.subprogram(b.fn.Name, at), at.File, locationOf(b.fn)}
	b.Describe(start.scope)
	b.scopes = &debugScopes{d, analysis.NewDominators(b.fn), slices.Repeat([]debugScope{start}, b.fn.NumBlocks()), start}
	b.Location, _ = b.scopes.location(&start.at)
}

func (d *debugInfo) hasUserCode(fn *ir.Function) bool {
	for in := range fn.Insts {
		if d.userPosition(in.Loc).IsValid() && (!fn.Library || d.Optimize) {
			return true
		}
	}
	return false
}

// subprogram leaves type arguments out of the name, so that one breakpoint covers every specialization.
func (d *debugInfo) subprogram(name string, at source.Position) *llvm.Info {
	return d.node("distinct !DISubprogram(name: %v, file: %v, line: %v, scopeLine: %[3]v, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: %v)",
		name, d.file(at.File), at.Line, d.unit)
}

// location has a frame for each function of the user's in an inlining chain. It also returns the innermost scope.
func (s *debugScopes) location(loc *ir.Loc) (location, scope *llvm.Info) {
	pos := s.userPosition(ir.Loc{Pos: loc.Pos})
	at := s.source.Files.Position(pos)
	column := min(at.Column, math.MaxUint16)
	if loc.Caller == nil {
		if scope = s.scope; pos.IsValid() && at.File != s.in {
			scope = s.node("!DILexicalBlockFile(scope: %v, file: %v, discriminator: 0)", scope, s.file(at.File))
		}
		return s.node("!DILocation(line: %v, column: %v, scope: %v)", at.Line, column, scope), scope
	}
	location, scope = s.location(loc.Caller)
	if inlined := s.inlinedAround(pos); inlined != nil {
		return s.node("!DILocation(line: %v, column: %v, scope: %v, inlinedAt: %v)", at.Line, column, inlined, location), inlined
	}
	return location, scope
}

// inlinedFunctions names the function that an inlined instruction came from.
type inlinedFunctions struct {
	written     []*ir.Function // by position
	subprograms map[*ir.Function]*llvm.Info
}

func newInlinedFunctions(m *ir.Module) inlinedFunctions {
	written := slices.Clone(m.Written)
	slices.SortStableFunc(written, func(a, b *ir.Function) int { return cmp.Compare(a.Pos, b.Pos) })
	return inlinedFunctions{written, map[*ir.Function]*llvm.Info{}}
}

// inlinedAround describes the innermost function around a position, or returns nil.
func (d *debugInfo) inlinedAround(pos source.Pos) *llvm.Info {
	written := d.inlined.written
	for _, fn := range slices.Backward(written[:sort.Search(len(written), func(i int) bool { return written[i].Pos > pos })]) {
		if pos.IsValid() && pos <= fn.End {
			if d.inlined.subprograms[fn] == nil {
				d.inlined.subprograms[fn] = d.subprogram(fn.Name, d.source.Files.Position(fn.Pos))
			}
			return d.inlined.subprograms[fn]
		}
	}
	return nil
}

func (b *body) enterBlock(block *ir.Block) {
	s := b.scopes
	if s == nil {
		return
	}
	if block != b.fn.Entry() {
		s.debugScope = s.atEnd[s.dominators.Parent(block).ID]
		b.Location, _ = s.location(&s.at)
	} else if !b.Optimize {
		for i, param := range block.Params {
			b.declare(param, param.Name, i+1)
		}
	}
}

func (b *body) leaveBlock(block *ir.Block) {
	if s := b.scopes; s != nil {
		s.atEnd[block.ID] = s.debugScope
	}
}

func (b *body) moveTo(block *ir.Block, in *ir.Inst) {
	s, loc := b.scopes, in.Loc
	if s == nil {
		return
	}
	if in.Op == ir.OpJump && s.dominators.Dominates(in.Succs[0], block) {
		loc = in.Succs[0].Insts[0].Loc // so that stepping stops at the head of a loop in each round
	}
	if loc != s.at && (b.fn.Library || b.userPosition(loc).IsValid()) {
		s.at = loc
		b.Location, _ = s.location(&loc)
	}
}

// declareVariables tells a debugger of the variable that an instruction begins. Optimized code has only its lines.
func (b *body) declareVariables(in *ir.Inst) {
	switch {
	case b.scopes == nil || b.Optimize || !b.userPosition(ir.Loc{Pos: in.Loc.Pos}).IsValid():
	case analysis.IsBuiltin(in, ir.BuiltinKeepAlive):
		b.declare(in.Args[0], in.Text, 0)
	case in.Op == ir.OpAllocStack || in.Op == ir.OpAllocBox:
		b.declare(in.Result(), in.Result().Name, 0)
	}
}

// declare keeps a value in a slot where a debugger finds it. Arguments count from 1.
func (b *body) declare(v *ir.Value, name string, argument int) {
	if name == "" {
		return
	}
	s := b.scopes
	t, held, heldType, where := v.Type, b.valueOf(v), v.Type, s.direct
	if !v.IsAddress() && t.Kind == types.KindBox {
		t, held = t.Elem(), value{b.objectField(t, held[0], 0).address}
	}
	if v.IsAddress() || t != v.Type {
		heldType, where = rawPointer, s.indirect
	}
	if argument > 0 {
		b.Location = nil // so that a breakpoint on a function comes after its parameters are in place
	}
	slot := b.Slot(llvm.Word(b.layouts.Of(heldType).Size), word)
	b.store(heldType, held, place{slot, inStack})
	at := b.source.Files.Position(b.userPosition(s.at))
	if argument == 0 && s.at.Caller == nil {
		s.scope, s.in = s.node("distinct !DILexicalBlock(scope: %v, file: %v, line: %v)", s.scope, s.file(at.File), at.Line), at.File
	}
	location, scope := s.location(&s.at)
	b.Location = location
	b.DeclareVariable(slot, s.node("!DILocalVariable(name: %v, arg: %v, scope: %v, file: %v, line: %v, type: %v)",
		name, argument, scope, s.file(at.File), at.Line, s.describe(t)), where)
}
