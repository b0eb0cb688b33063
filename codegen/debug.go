package codegen

import (
	"cmp"
	"strconv"

	"swc/codegen/layout"
	"swc/codegen/llvm"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// debugInfo describes the user's code in DWARF. Library code is left out, so a debugger steps over it.
type debugInfo struct {
	*program
	unit             *llvm.Info
	direct, indirect *llvm.Info // where a variable is: in its slot, or where the slot points
	files            map[*source.File]*llvm.Info
	described        map[describedType]*llvm.Info
	variables        []*llvm.Info // the global ones
	inlined          inlinedFunctions
}

func newDebugInfo(p *program) *debugInfo {
	d := &debugInfo{program: p, unit: p.out.NewInfo(), files: map[*source.File]*llvm.Info{}, described: map[describedType]*llvm.Info{}}
	d.direct, d.indirect = d.node("!DIExpression()"), d.node("!DIExpression(DW_OP_deref)")
	d.inlined = newInlinedFunctions(p.source)
	p.out.SetCompileUnit(d.unit)
	return d
}

func (d *debugInfo) node(format string, args ...any) *llvm.Info {
	return d.out.NewInfo().Fill(format, args...)
}

func (d *debugInfo) finish() {
	if d.Optimize {
		d.out.DescribeCallers(func(name string) (subprogram, nowhere *llvm.Info) {
			subprogram = d.subprogram(name, source.Position{})
			return subprogram, d.node("!DILocation(line: 0, scope: %v)", subprogram)
		})
	}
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

type describedType struct {
	*types.Type
	setting
}

// setting is where a value is, which decides how much gdb can show of a String in it.
type setting uint8

const (
	alone setting = iota
	inRecord
	// gdb cannot work out a place for each element of an array, and an enum may not hold the case of a payload.
	inArrayOrEnum
)

// describe gives a type as a debugger without knowledge of Swift can show it.
func (d *debugInfo) describe(t *types.Type) *llvm.Info { return d.describeIn(alone, t) }

func (d *debugInfo) describeIn(where setting, t *types.Type) *llvm.Info {
	key := describedType{t, where}
	if !isRecord(t) || t.Primitive() != types.NotPrimitive || t.Is(types.KnownArray) {
		key.setting = alone
	}
	if d.described[key] != nil {
		return d.described[key]
	}
	info, l, name := d.out.NewInfo(), d.layouts.Of(t), t.String()
	d.described[key] = info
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
	case t.Is(types.KnownArray) && (d.isMade(t.FieldType(0)) || len(t.Elem().Args) == 0):
		return d.fillArray(info, t)
	case where != inArrayOrEnum && t.Kind == types.KindNominal && t.Nominal.Module == "Swift" && t.Nominal.Name == "String":
		return d.fillString(info, t, where)
	case t.IsOptional() && t.Elem().IsClass():
		return info.Fill("!DIDerivedType(tag: DW_TAG_typedef, name: %v, baseType: %v)", name, d.describe(t.Elem()))
	case t.IsClass():
		object := d.out.NewInfo()
		d.later(func() { d.describeObject(object, t) })
		return info.Fill("!DIDerivedType(tag: DW_TAG_pointer_type, baseType: %v, size: 64)", object)
	case t.IsEnum() && l.Size > 0 && l.Enum.Tag.Bytes == l.Size && l.Enum.Untagged == layout.NoCase && !l.Enum.Packed:
		return d.fillCases(info, t)
	}
	var members []*llvm.Info
	if isRecord(t) {
		for i, field := range l.Fields {
			members = append(members, d.member(fieldName(t, i), d.describeIn(max(where, inRecord), field.Type), field.Offset, d.layouts.Of(field.Type).Size))
		}
	} else if t.IsEnum() {
		members = d.enumMembers(t)
	}
	return d.fillRecord(info, name, l.Size, members)
}

// enumMembers shows each payload, and the case if a tag of its own says which it is.
func (d *debugInfo) enumMembers(t *types.Type) (members []*llvm.Info) {
	e := d.layouts.Of(t).Enum
	if e.Untagged == layout.NoCase && e.Tag.Bits > 0 && e.Tag.IsWhole() {
		members = append(members, d.member("case", d.fillCases(d.out.NewInfo(), t), e.Tag.Offset, e.Tag.Bytes))
	}
	for i, payload := range e.Payloads {
		if payload != nil && !e.Packed {
			members = append(members, d.member(t.Nominal.Cases.Get()[i].Name, d.describeIn(inArrayOrEnum, payload), 0, d.layouts.Of(payload).Size))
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

// isMade reports whether the program has instances of a class. Descriptions stop at the other generic classes and at
// their arrays, because a generic type may mention ever larger ones.
func (d *debugInfo) isMade(class *types.Type) bool { return d.has(class, hasInstances) }

func (d *debugInfo) describeObject(info *llvm.Info, class *types.Type) {
	var members []*llvm.Info
	if d.isMade(class) || len(class.Args) == 0 {
		for _, owner := range lineage(class) {
			for i, field := range d.layouts.Object(owner).Fields {
				members = append(members, d.member(fieldName(owner, i), d.describeIn(inRecord, field.Type), field.Offset, d.layouts.Of(field.Type).Size))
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
