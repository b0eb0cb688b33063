package codegen

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"swc/codegen/llvm"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// debugInfo describes the user's code in DWARF. Library code is left out, so a debugger steps over it.
type debugInfo struct {
	*program
	unit             *llvm.Info
	direct, indirect *llvm.Info // where a variable is: in its slot, or where the slot points
	files            map[*source.File]*llvm.Info
	described        map[*types.Type]*llvm.Info
	variables        []*llvm.Info // the global ones
}

func newDebugInfo(p *program) *debugInfo {
	d := &debugInfo{program: p, unit: p.out.NewInfo(), files: map[*source.File]*llvm.Info{}, described: map[*types.Type]*llvm.Info{}}
	d.direct, d.indirect = d.node("!DIExpression()"), d.node("!DIExpression(DW_OP_deref)")
	p.out.SetCompileUnit(d.unit)
	return d
}

func (d *debugInfo) node(format string, args ...any) *llvm.Info {
	return d.out.NewInfo().Fill(format, args...)
}

func (d *debugInfo) finish() {
	d.unit.Fill(`distinct !DICompileUnit(language: DW_LANG_Swift, file: %v, producer: "swc", isOptimized: %v, emissionKind: FullDebug, globals: %v)`,
		d.file(d.source.Files.File(d.source.Main.Pos)), d.Optimize, d.variables)
}

func (d *debugInfo) file(f *source.File) *llvm.Info {
	if d.files[f] == nil {
		name := "main.swift"
		if f != nil {
			name = f.Name
		}
		d.files[f] = d.node("!DIFile(filename: %v, directory: %v)", name, d.Directory)
	}
	return d.files[f]
}

func (d *debugInfo) describeGlobal(g *ir.Global, storage *llvm.Global) {
	if !d.userPosition(ir.Loc{Pos: g.Pos}).IsValid() {
		return
	}
	at := d.source.Files.Position(g.Pos)
	variable := d.node("distinct !DIGlobalVariable(name: %v, scope: %v, file: %v, line: %v, type: %v, isLocal: true, isDefinition: true)",
		g.Name, d.unit, d.file(at.File), at.Line, d.describe(g.Type))
	d.variables = append(d.variables, d.node("!DIGlobalVariableExpression(var: %v, expr: %v)", variable, d.direct))
	storage.Describe(d.variables[len(d.variables)-1])
}

// describe gives a type as a debugger without knowledge of Swift can show it.
func (d *debugInfo) describe(t *types.Type) *llvm.Info {
	if d.described[t] != nil {
		return d.described[t]
	}
	info, l, name := d.out.NewInfo(), d.layouts.Of(t), t.String()
	d.described[t] = info
	switch p := t.Primitive(); {
	case p == types.Bool:
		return info.Fill("!DIBasicType(name: %v, size: 8, encoding: DW_ATE_boolean)", name)
	case p.IsFloat():
		return info.Fill("!DIBasicType(name: %v, size: %v, encoding: DW_ATE_float)", name, 8*l.Size)
	case p.IsSigned():
		return info.Fill("!DIBasicType(name: %v, size: %v, encoding: DW_ATE_signed)", name, p.Bits())
	case p.IsInteger():
		return info.Fill("!DIBasicType(name: %v, size: %v, encoding: DW_ATE_unsigned)", name, p.Bits())
	case p == types.Pointer:
		return info.Fill("!DIDerivedType(tag: DW_TAG_pointer_type, name: %v, baseType: null, size: 64)", name)
	case t.IsOptional() && t.Elem().IsClass():
		return info.Fill("!DIDerivedType(tag: DW_TAG_typedef, name: %v, baseType: %v)", name, d.describe(t.Elem()))
	case t.IsClass():
		object := d.out.NewInfo()
		d.later(func() { d.describeObject(object, t) })
		return info.Fill("!DIDerivedType(tag: DW_TAG_pointer_type, baseType: %v, size: 64)", object)
	case t.IsEnum() && l.Size > 0 && l.Enum.Tag.Bytes == l.Size && l.Enum.Untagged < 0 && !l.Enum.Packed:
		return d.fillCases(info, t)
	}
	var members []*llvm.Info
	if isRecord(t) {
		for i, field := range l.Fields {
			members = append(members, d.member(fieldName(t, i), d.describe(field.Type), field.Offset, d.layouts.Of(field.Type).Size))
		}
	} else if t.IsEnum() {
		members = d.enumMembers(t)
	}
	return d.fillRecord(info, name, l.Size, members)
}

// enumMembers shows each payload, and the case if a tag of its own says which it is.
func (d *debugInfo) enumMembers(t *types.Type) (members []*llvm.Info) {
	e := d.layouts.Of(t).Enum
	if e.Untagged < 0 && e.Tag.Bits > 0 && e.Tag.IsWhole() {
		members = append(members, d.member("case", d.fillCases(d.out.NewInfo(), t), e.Tag.Offset, e.Tag.Bytes))
	}
	for i, payload := range e.Payloads {
		if payload != nil && !e.Packed {
			members = append(members, d.member(t.Nominal.Cases.Get()[i].Name, d.describe(payload), 0, d.layouts.Of(payload).Size))
		}
	}
	return members
}

func (d *debugInfo) fillCases(info *llvm.Info, t *types.Type) *llvm.Info {
	var cases []*llvm.Info
	for i, c := range t.Nominal.Cases.Get() {
		cases = append(cases, d.node("!DIEnumerator(name: %v, value: %v)", c.Name, i))
	}
	return info.Fill("!DICompositeType(tag: DW_TAG_enumeration_type, name: %v, size: %v, elements: %v)", t.String(), d.layouts.Of(t).Enum.Tag.Bits, cases)
}

// describeObject stops at classes that the program never makes, because a generic class may mention ever larger ones.
func (d *debugInfo) describeObject(info *llvm.Info, class *types.Type) {
	var members []*llvm.Info
	if d.has(class, hasInstances) || len(class.Args) == 0 {
		for _, owner := range lineage(class) {
			for i, field := range d.layouts.Object(owner).Fields {
				members = append(members, d.member(fieldName(owner, i), d.describe(field.Type), field.Offset, d.layouts.Of(field.Type).Size))
			}
		}
	}
	d.fillRecord(info, class.String(), d.layouts.Object(class).Size, members)
}

func (d *debugInfo) fillRecord(info *llvm.Info, name string, size int, members []*llvm.Info) *llvm.Info {
	return info.Fill("!DICompositeType(tag: DW_TAG_structure_type, name: %v, size: %v, elements: %v)", name, 8*size, members)
}

func (d *debugInfo) member(name string, t *llvm.Info, offset, size int) *llvm.Info {
	return d.node("!DIDerivedType(tag: DW_TAG_member, name: %v, baseType: %v, offset: %v, size: %v)", name, t, 8*offset, 8*size)
}

func fieldName(t *types.Type, index int) string {
	if t.Kind != types.KindTuple {
		return t.Nominal.Fields.Get()[index].Name
	}
	return cmp.Or(t.Label(index), "_"+strconv.Itoa(index))
}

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
	at    source.Position
}

// describeFunction starts the debug information of the LLVM function that b is writing, if the user wrote it.
func (b *body) describeFunction() {
	d := b.debug
	if d == nil || b.fn.Library || !b.userPosition(locationOf(b.fn)).IsValid() {
		return
	}
	at := b.source.Files.Position(b.fn.Pos)
	subprogram := d.node("distinct !DISubprogram(name: %v, file: %v, line: %v, scopeLine: %[3]v, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: %v)",
		displayName(b.fn), d.file(at.File), at.Line, d.unit)
	b.Describe(subprogram)
	b.scopes = &debugScopes{d, analysis.NewDominators(b.fn), make([]debugScope, b.fn.NumBlocks()), debugScope{subprogram, at}}
	for i := range b.scopes.atEnd {
		b.scopes.atEnd[i] = b.scopes.debugScope
	}
	b.Location = b.scopes.location()
}

func (s *debugScopes) location() *llvm.Info {
	return s.node("!DILocation(line: %v, column: %v, scope: %v)", s.at.Line, min(s.at.Column, math.MaxUint16), s.scope)
}

func (s *debugScopes) open() {
	s.scope = s.node("distinct !DILexicalBlock(scope: %v, file: %v, line: %v)", s.scope, s.file(s.at.File), s.at.Line)
}

func (b *body) enterBlock(block *ir.Block) {
	if s := b.scopes; s != nil {
		if block != b.fn.Entry() {
			s.debugScope = s.atEnd[s.dominators.Parent(block).ID]
		}
		b.Location = s.location()
		for _, param := range block.Params {
			b.declare(param)
		}
	}
}

func (b *body) leaveBlock(block *ir.Block) {
	if s := b.scopes; s != nil {
		s.atEnd[block.ID] = s.debugScope
	}
}

func (b *body) moveTo(loc ir.Loc) {
	s, pos := b.scopes, source.Pos(0)
	if s != nil {
		pos = b.userPosition(loc)
	}
	if !pos.IsValid() {
		return
	}
	if from, at := s.at, b.source.Files.Position(pos); at != from {
		if s.at = at; at.File != from.File {
			s.open()
		}
		b.Location = s.location()
	}
}

// declare keeps a named value in a slot where a debugger finds it. Optimized code has only its lines.
func (b *body) declare(v *ir.Value) {
	s := b.scopes
	if s == nil || b.Optimize || v.Name == "" || v.Ownership == ir.Token || v.Def != nil && b.userPosition(v.Def.Loc) != v.Def.Loc.Pos {
		return
	}
	t, held, heldType, where := v.Type, b.valueOf(v), v.Type, s.direct
	if !v.IsAddress() && t.Kind == types.KindBox {
		t, held = t.Elem(), value{b.objectField(t, held[0], 0).address}
	}
	if v.IsAddress() || t != v.Type {
		heldType, where = rawPointer, s.indirect
	}
	slot := b.Slot(llvm.Word(b.layouts.Of(heldType).Size), word)
	location := b.Location
	b.Location = nil // so that a breakpoint on a function comes after its parameters are in place
	b.store(heldType, held, place{slot, inStack})
	argument := 0
	if v.Def == nil {
		argument = slices.Index(b.fn.Entry().Params, v) + 1
	}
	if b.Location = location; argument == 0 {
		s.open()
		b.Location = s.location()
	}
	b.DeclareVariable(slot, s.node("!DILocalVariable(name: %v, arg: %v, scope: %v, file: %v, line: %v, type: %v)",
		v.Name, argument, s.scope, s.file(s.at.File), s.at.Line, s.describe(t)), where)
}
