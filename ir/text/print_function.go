package text

import (
	"fmt"
	"math"
	"path/filepath"
	"strconv"
	"strings"

	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// maxSourceLine is how much of a source line a comment shows.
const maxSourceLine = 120

var (
	conventionNames = []string{ir.PassBorrowed: "", ir.PassOwned: "owned", ir.PassInout: "inout"}
	inlineNames     = []string{ir.InlineAlways: "inline_always", ir.InlineNever: "inline_never"}
	dispatchNames   = []string{ir.ViaWitness: "witness", ir.ViaClass: "class", ir.ViaExistential: "existential", ir.ViaValue: ""}
	flagNames       = []string{"stack", "modify", "tracked", "lent", "forever"} // by bit of ir.Flags

	storageKinds = map[string]func(*types.Type) *types.Type{"@box": types.Box, "@weak": types.Weak, "@unowned": types.Unowned}
)

// attributes collects the words that go in square brackets.
type attributes []string

func (a *attributes) addIf(condition bool, word string) {
	if condition && word != "" {
		*a = append(*a, word)
	}
}

func (a attributes) String() string { return joined(" [", a, "]") }

func genericParams(params []*types.Param) string { return joined("<", types.ParamTypes(params), ">") }

func (p *printer) function(fn *ir.Function) {
	locals := NameLocals(fn)
	if at := p.position(fn.Pos); at.File != nil {
		p.printf("// %s:%d\n", filepath.Base(at.File.Name), at.Line)
	}
	p.header(fn, locals)
	if len(fn.Blocks) == 0 {
		p.printf("\n")
		return
	}
	p.printf(" {\n")
	var shown source.Position
	for i, b := range fn.Blocks {
		var params []string
		if i > 0 {
			params = mapped(b.Params, func(v *ir.Value) string {
				if v != nil && v.Ownership == ir.Borrowed {
					return locals.Value(v) + ": borrowed " + valueType(v)
				}
				return locals.Value(v) + ": " + valueType(v)
			})
		}
		p.printf("%s%s:\n", locals.Block(b), joined("(", params, ")"))
		for _, in := range b.Insts {
			if at := p.sourceLine(in.Loc); at.File != nil && at != shown {
				shown = at
				p.printf("  // %s\n", excerpt(at))
			}
			if p.inst(in, locals); p.printed != nil {
				p.printed(in)
			}
		}
	}
	p.printf("}\n")
}

func (p *printer) header(fn *ir.Function, locals *Locals) {
	var attrs attributes
	attrs.addIf(fn == p.module.Main && fn.Name != "main", "entry")
	attrs.addIf(fn.Library, "library")
	attrs.addIf(fn.Thunk, "thunk")
	attrs.addIf(fn.Shared, "shared")
	attrs.addIf(true, inlineNames[fn.Inline])
	attrs.addIf(fn.Extern != "", "extern "+strconv.Quote(fn.Extern))
	if fn.Requirement != nil {
		attrs = append(attrs, "requirement "+fn.Requirement.Name)
	}
	params := make([]string, len(fn.Params))
	for i, param := range fn.Params {
		v := &ir.Value{Name: param.Name}
		if len(fn.Blocks) > 0 && i < len(fn.Entry().Params) {
			v = fn.Entry().Params[i]
		}
		params[i] = locals.Value(v) + ": " + passed(param)
	}
	p.printf("func%v %s%s(%s)", attrs, p.symbols.function(fn), genericParams(fn.Generics.AllParams()), strings.Join(params, ", "))
	if fn.Thrown != nil && fn.Thrown.IsAnyError() {
		p.printf(" throws")
	} else if fn.Thrown != nil {
		p.printf(" throws(%v)", fn.Thrown)
	}
	if fn.Yields != nil {
		p.printf(" yields %s", passed(*fn.Yields))
	}
	if fn.Result != types.Void {
		p.printf(" -> %v", fn.Result)
	}
	p.printf("%s", joined(" where ", fn.Generics.AllRequirements(), ""))
}

func passed(param ir.Param) string {
	return strings.TrimSpace(fmt.Sprint(conventionNames[param.Convention], " ", param.Type))
}

func valueType(v *ir.Value) string {
	switch {
	case v == nil:
		return "<nil>"
	case v.Ownership == ir.Token:
		return "token"
	case v.IsAddress():
		return fmt.Sprint("*", v.Type)
	}
	return fmt.Sprint(v.Type)
}

func (p *printer) position(pos source.Pos) source.Position {
	if p.files == nil {
		return source.Position{}
	}
	return p.files.Position(pos)
}

// sourceLine finds the innermost line of the user's code on the inlining chain, or else the outermost line.
func (p *printer) sourceLine(loc ir.Loc) (at source.Position) {
	for l := &loc; l != nil && (at.File == nil || at.File.Library); l = l.Caller {
		at = p.position(l.Pos)
	}
	at.Column = 0
	return at
}

func excerpt(at source.Position) string {
	line := strings.TrimSpace(at.File.Line(at.Line))
	if len(line) > maxSourceLine {
		line = strings.ToValidUTF8(line[:maxSourceLine], "") + "..."
	}
	return fmt.Sprintf("%s:%d: %s", filepath.Base(at.File.Name), at.Line, line)
}

func (p *printer) inst(in *ir.Inst, locals *Locals) {
	p.printf("  ")
	if len(in.Results) > 0 {
		p.printf("%s = ", locals.list(in.Results))
	}
	var attrs attributes
	if in.Callee != nil {
		attrs.addIf(true, dispatchNames[in.Callee.Dispatch])
	}
	for bit, name := range flagNames {
		attrs.addIf(in.Has(1<<bit), name)
	}
	p.printf("%v%v%s%s", in.Op, attrs, joined(" ", p.operands(in, locals), ""), joined(" : ", mapped(in.Results, valueType), ""))
	if comment := p.comments[in]; comment != "" {
		p.printf("  // %s", comment)
	}
	p.printf("\n")
}

// operands spells the arguments, then the fields that the op table lists, then the successors.
func (p *printer) operands(in *ir.Inst, locals *Locals) (operands attributes) {
	uses := func(field ir.Fields) bool { return in.Op.Info().Fields&field != 0 }
	switch {
	case in.Op == ir.OpJump && len(in.Succs) == 1:
		return attributes{locals.Block(in.Succs[0]) + joined("(", mapped(in.Args, locals.Value), ")")}
	case uses(ir.UsesBuiltin):
		operands = attributes{fmt.Sprintf("%v(%s)", in.Builtin, locals.list(in.Args))}
	case uses(ir.UsesCallee) && in.Callee != nil:
		operands = p.call(in, locals)
	default:
		operands = mapped(in.Args, locals.Value)
	}
	if uses(ir.UsesIndex) {
		operands = append(operands, memberName(memberOwner(in), in.Index))
	}
	if uses(ir.UsesBits) {
		operands = append(operands, number(in))
	}
	if uses(ir.UsesGlobal) {
		operands = append(operands, p.symbols.global(in.Global))
	}
	if uses(ir.UsesType) && in.Type != nil {
		operands = append(operands, fmt.Sprintf("<%v>", in.Type))
	}
	if uses(ir.UsesText) && (in.Text != "" || !uses(ir.UsesBuiltin)) {
		operands = append(operands, strconv.Quote(in.Text))
	}
	for i, succ := range in.Succs {
		label := ""
		if i < len(in.Cases) {
			label = memberName(memberOwner(in), in.Cases[i]) + ": "
		}
		operands = append(operands, label+locals.Block(succ))
	}
	return operands
}

func (p *printer) call(in *ir.Inst, locals *Locals) attributes {
	c := in.Callee
	if c.Dispatch == ir.ViaValue && len(in.Args) > 0 {
		return attributes{fmt.Sprintf("%s(%s)", locals.Value(in.Args[0]), locals.list(in.Args[1:]))}
	}
	operands := attributes{fmt.Sprintf("%s(%s)", p.instance(ir.Instance{Func: c.Func, TypeArgs: c.TypeArgs}), locals.list(in.Args))}
	if c.Slot != nil {
		operands = append(operands, "slot "+p.symbols.slot(c.Slot))
	}
	return operands
}

func (p *printer) instance(i ir.Instance) string {
	return p.symbols.function(i.Func) + joined("<", i.TypeArgs, ">")
}

func number(in *ir.Inst) string {
	if in.Op == ir.OpFloat {
		value := math.Float64frombits(in.Bits)
		if math.IsNaN(value) || math.IsInf(value, 0) {
			return fmt.Sprintf("%#x", in.Bits)
		}
		return strconv.FormatFloat(value, 'g', -1, 64)
	}
	if t := firstType(in.Results); t != nil && t.Primitive().IsSigned() {
		return strconv.FormatInt(int64(in.Bits), 10)
	}
	return strconv.FormatUint(in.Bits, 10)
}

func firstType(values []*ir.Value) *types.Type {
	if len(values) == 0 || values[0] == nil {
		return nil
	}
	return values[0].Type
}

// memberOwner is the type whose fields or cases the instruction's Index and Cases count.
func memberOwner(in *ir.Inst) *types.Type {
	if in.Op == ir.OpEnum {
		return firstType(in.Results)
	}
	return firstType(in.Args)
}

// memberNames lists the cases of an enum, or the fields of a struct or class.
func memberNames(t *types.Type) []string {
	switch {
	case t == nil || t.Kind != types.KindNominal:
		return nil
	case t.IsEnum():
		return mapped(t.Nominal.Cases.Get(), func(c types.Case) string { return c.Name })
	}
	return mapped(t.Nominal.Fields.Get(), func(f types.Field) string { return f.Name })
}

func memberName(owner *types.Type, index int) string {
	if names := memberNames(owner); uint(index) < uint(len(names)) {
		return "." + names[index]
	}
	return "." + strconv.Itoa(index)
}
