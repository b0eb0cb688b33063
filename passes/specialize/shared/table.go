package shared

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"

	"swc/ir/types"
	"swc/passes/specialize/facts"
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
	otherKind = facts.MetatypeKind + 1 + iota
	unownedKind
	weakKind
	frameKind
)

func (s *sharer) startTable() {
	s.expressions, s.byShape = map[*types.Type]int32{}, map[*types.Type]*pattern{}
	s.root = s.newFrame(0)
}

// newFrame makes a pattern that no value has. A frame is named like a type: by its pattern applied to arguments.
func (s *sharer) newFrame(arity int) *pattern {
	p := s.patternOf(types.NewNominal(types.Struct, "", "frame").Of(s.firstVariables(arity)...))
	p.isFrame = true
	return p
}

func (s *sharer) patternOf(t *types.Type) *pattern {
	shape := s.shapeOfType(t)
	p := s.byShape[shape]
	if p == nil {
		p = &pattern{id: len(s.patterns), shape: shape, indexOf: map[*types.Type]int{}, superclass: absent}
		s.byShape[shape], s.patterns = p, append(s.patterns, p)
	}
	return p
}

// derive returns the index under which the pattern's types keep t, which is written in terms of their arguments.
func (s *sharer) derive(p *pattern, t *types.Type) int {
	index, ok := p.indexOf[t]
	if !ok {
		expression := s.encode(t)
		index = len(p.derived)
		p.indexOf[t], p.derived = index, append(p.derived, expression)
		s.describe(t)
	}
	return index
}

func (s *sharer) encode(t *types.Type) int32 {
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

func (s *sharer) memberName(name string) int32 {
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
func (s *sharer) tableBytes() string {
	never := s.patternOf(s.Module.Library.Never)
	var rows []int32
	for i := 0; i < len(s.patterns); i++ { // a row can name one more pattern
		rows = append(rows, s.appendRow(s.patterns[i]))
	}
	s.appendWords(append(rows, int32(never.id), int32(len(rows)))...)
	bytes, _ := binary.Append(nil, binary.LittleEndian, s.words) // it fails only for data of no fixed size
	return string(bytes)
}

func (s *sharer) appendRow(p *pattern) int32 {
	kind, ifNever, template := int32(frameKind), int32(absent), types.Void
	if !p.isFrame {
		kind, template = runtimeKind(p.shape), nameTemplate(p.shape)
	}
	if plain := p.shape.WithoutThrows(); plain != p.shape {
		ifNever = int32(s.patternOf(plain).id)
	}
	return s.appendWords(kind, int32(len(argumentsOf(p.shape))), int32(facts.Truth(p.shape.Is(types.KnownCLayout)).Bits),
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
	return int32(facts.KindOf(t))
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
