package specialize

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"

	"swc/ir"
	"swc/ir/types"
)

// typeTable is what the run-time library makes types from; runtime/c/shared.h gives its format.
type typeTable struct {
	words       []int32
	expressions map[*types.Type]int32
	patterns    []*pattern
	byShape     map[*types.Type]*pattern
	root        *pattern // the frame of static code
	memberNames []string
}

// pattern is a type constructor, or the frame of a shared function.
type pattern struct {
	id      int
	shape   *types.Type // applied to the first variables
	isFrame bool

	derived    []int32 // expressions
	indexOf    map[*types.Type]int
	parts      []int32
	members    []int32
	superclass int32
}

const absent = -1

const (
	parameterExpression = iota
	applyExpression
	memberExpression
	argumentExpression
)

// The kinds of pattern beyond those of kind_of.
const (
	otherKind = metatypeKind + 1 + iota
	unownedKind
	weakKind
	frameKind
)

func (s *specializer) startTable() {
	s.expressions, s.byShape = map[*types.Type]int32{}, map[*types.Type]*pattern{}
	s.root = s.newFrame(0)
}

// newFrame makes a pattern that no value has. A frame is named like a type: by its pattern applied to arguments.
func (s *specializer) newFrame(arity int) *pattern {
	p := s.patternOf(types.NewNominal(types.Struct, "", "frame").Of(s.firstVariables(arity)...))
	p.isFrame = true
	return p
}

// shapeOfType is t with a variable for each of its arguments. Those of a container are its constraints.
func (s *specializer) shapeOfType(t *types.Type) *types.Type {
	if isContainer(t) && t.Unconstrained().HasParam() {
		s.unsupported("the type '%v'", t)
	}
	b := binder{sharing: s.sharing}
	return mapArguments(t, b.fresh)
}

func argumentsOf(t *types.Type) []*types.Type {
	if isContainer(t) {
		return t.ConstrainedTo()
	}
	return t.Args
}

func mapArguments(t *types.Type, f func(*types.Type) *types.Type) *types.Type {
	if isContainer(t) {
		return t.MapConstraints(f)
	}
	return t.MapArgs(f)
}

// withArgumentsOf is a shape as it is found behind a variable: applied to that variable's arguments.
func withArgumentsOf(variable, shape *types.Type) *types.Type {
	if !shape.HasParam() {
		return shape
	}
	index := -1
	return mapArguments(shape, func(*types.Type) *types.Type {
		index++
		return types.Member(variable, strconv.Itoa(index))
	})
}

func (s *specializer) patternOf(t *types.Type) *pattern {
	shape := s.shapeOfType(t)
	p := s.byShape[shape]
	if p == nil {
		p = &pattern{id: len(s.patterns), shape: shape, indexOf: map[*types.Type]int{}, superclass: absent}
		s.byShape[shape], s.patterns = p, append(s.patterns, p)
	}
	return p
}

// derive returns the index under which the pattern's types keep t, which is written in terms of their arguments.
func (s *specializer) derive(p *pattern, t *types.Type) int {
	index, ok := p.indexOf[t]
	if !ok {
		expression := s.encode(t)
		index = len(p.derived)
		p.indexOf[t], p.derived = index, append(p.derived, expression)
		s.describe(t)
	}
	return index
}

func (s *specializer) encode(t *types.Type) int32 {
	if offset, ok := s.expressions[t]; ok {
		return offset
	}
	var words []int32
	switch t.Kind {
	case types.KindParam:
		words = []int32{parameterExpression, int32(slices.Index(s.variables, t))}
	case types.KindMember:
		if index, err := strconv.Atoi(t.Name); err == nil {
			words = []int32{argumentExpression, int32(index), s.encode(t.Elem())}
		} else {
			words = []int32{memberExpression, s.memberName(t.Name), s.encode(t.Elem())}
		}
	default:
		words = []int32{applyExpression, int32(s.patternOf(t).id)}
		for _, arg := range argumentsOf(t) {
			words = append(words, s.encode(arg))
		}
	}
	s.expressions[t] = s.appendWords(words...)
	return s.expressions[t]
}

func (s *specializer) memberName(name string) int32 {
	if !slices.Contains(s.memberNames, name) {
		s.memberNames = append(s.memberNames, name)
	}
	return int32(slices.Index(s.memberNames, name))
}

// appendWords returns the offset of the first.
func (t *typeTable) appendWords(words ...int32) int32 {
	t.words = append(t.words, words...)
	return int32(len(t.words) - len(words))
}

func (t *typeTable) appendList(items []int32) int32 {
	return t.appendWords(append([]int32{int32(len(items))}, items...)...)
}

func (t *typeTable) appendText(text string) int32 {
	words := make([]int32, len(text)/4+1)
	for i := range len(text) {
		words[i/4] |= int32(text[i]) << (8 * (i % 4))
	}
	return t.appendWords(words...)
}

// tableBytes ends the table with each pattern's row, their offsets, the pattern of Never and the number of patterns.
func (s *specializer) tableBytes() string {
	never := s.patternOf(s.module.Library.Never)
	var rows []int32
	for i := 0; i < len(s.patterns); i++ { // a row can name one more pattern
		rows = append(rows, s.appendRow(s.patterns[i]))
	}
	s.appendWords(append(rows, int32(never.id), int32(len(rows)))...)
	bytes, _ := binary.Append(nil, binary.LittleEndian, s.words) // it fails only for data of no fixed size
	return string(bytes)
}

func (s *specializer) appendRow(p *pattern) int32 {
	kind, ifNever, template := int32(frameKind), int32(absent), types.Void
	if !p.isFrame {
		kind, template = runtimeKind(p.shape), nameTemplate(p.shape)
	}
	if plain := withoutThrows(p.shape); plain != p.shape {
		ifNever = int32(s.patternOf(plain).id)
	}
	return s.appendWords(kind, int32(len(argumentsOf(p.shape))), int32(truth(p.shape.Is(types.KnownCLayout)).bits),
		s.appendText(template.Spelled(types.Plain)), s.appendText(template.Spelled(types.Qualified)),
		ifNever, p.superclass, s.appendList(p.derived), s.appendList(p.parts), s.appendList(p.members))
}

func runtimeKind(t *types.Type) int32 {
	switch t.Kind {
	case types.KindUnowned:
		return unownedKind
	case types.KindWeak:
		return weakKind
	case types.KindBox, types.KindInout:
		return otherKind
	}
	return int32(kindOf(t))
}

// nameTemplate is a shape that prints with a mark for each argument.
func nameTemplate(shape *types.Type) *types.Type {
	if !shape.HasParam() {
		return shape
	}
	index := -1
	return mapArguments(shape, func(*types.Type) *types.Type {
		index++
		return types.NewParam(fmt.Sprint("\x01", index)).Type()
	})
}

// startUp makes the function that hands the table and the static types to the run-time library. Everything that it
// calls has been reached before.
func (s *specializer) startUp() *ir.Function {
	fn := newHelper("start_sharing", nil, types.Void)
	fn.Inline, s.functions = ir.InlineNever, append(s.functions, fn)
	e := s.emitterAt(fn.NewBlock())
	table := s.tableBytes()
	e.runtime("_startSharing", e.text(table), e.int(len(table)))
	for _, t := range s.known.members {
		if t.HasParam() {
			e.definePattern(t)
		}
	}
	for _, t := range s.known.members {
		if !t.HasParam() {
			e.defineType(t)
		}
	}
	for _, m := range s.staticMembers {
		e.runtime("_defineMember", e.staticIndex(m.base), e.int(int(m.name)), e.staticIndex(m.member))
	}
	e.runtime("_defineStandIns", e.record(s.valueStandIn), e.record(s.objectStandIn))
	e.Do(ir.OpReturn, e.Void())
	return fn
}

var startUpCalls = []string{"_startSharing", "_definePattern", "_defineType", "_defineMember", "_defineSuperclass",
	"_defineStandIns", "_rootFrame", "_derivedType"}

func (e *emitter) staticIndex(t *types.Type) *ir.Value { return e.int(e.s.root.indexOf[t]) }

func (e *emitter) definePattern(shape *types.Type) {
	layout, like := e.null(), representative(shape)
	if isReference(shape) {
		like = e.s.likeness(shape)
	}
	if like != nil {
		layout = e.layoutOf(like)
	}
	e.runtime("_definePattern", e.int(e.s.patternOf(shape).id), layout,
		e.tableIf(isReference(shape), shape), e.tableIf(e.s.active.has[shape], shape))
}

func (e *emitter) defineType(t *types.Type) {
	descriptor := e.null()
	if t.IsClass() || e.s.active.has[t] { // any other type has its pattern's witnesses, which expect a stand-in
		descriptor = e.identity(e.Value(ir.OpMetatype, types.Metatype(t)))
	}
	e.runtime("_defineType", e.staticIndex(t), e.layoutOf(t), e.bool(t.IsTrivial()),
		e.tableIf(true, t), e.tableIf(e.s.active.has[t], t), descriptor)
	if t.IsClass() && t.Superclass() != nil {
		e.runtime("_defineSuperclass", e.staticIndex(t), e.staticIndex(t.Superclass()), e.bool(e.s.isStandIn(t)))
	}
}

func (e *emitter) layoutOf(t *types.Type) *ir.Value {
	return e.Emit(&ir.Inst{Op: ir.OpBuiltin, Builtin: ir.BuiltinLayoutOf, Type: t}, e.s.place).Result()
}

func (e *emitter) tableIf(wanted bool, t *types.Type) *ir.Value {
	if !wanted {
		return e.null()
	}
	return e.identity(e.Value(ir.OpMetatype, types.Metatype(e.s.witnessClass(t))))
}
