// Package exhaustive finds a value that none of a list of patterns matches.
//
// It takes the patterns as the rows of a matrix, with one column for each value that is still to be looked at, and
// splits the first column by the ways to build a value of its type.
package exhaustive

import (
	"slices"
	"strconv"
	"strings"

	"swc/frontend/typed"
	"swc/ir/types"
)

// Missing spells a value of type t that no pattern matches, or returns "" if they cover the type.
func Missing(generics *types.Signature, t *types.Type, patterns []typed.Pattern) string {
	rows := make([]row, len(patterns))
	for i, p := range patterns {
		rows[i] = row{p}
	}
	if example, found := (search{generics}).missing([]*types.Type{t}, rows); found {
		return example[0]
	}
	return ""
}

// row holds a pattern for each column. A nil one matches anything.
type row []typed.Pattern

// constructor is one way to build a value: a case, a Bool, or a tuple.
type constructor struct {
	parts []*types.Type
	// match gives the patterns for the parts, if the pattern can match a value that is built this way.
	match func(typed.Pattern) (row, bool)
	spell func(parts []string) string
}

type search struct{ generics *types.Signature }

func (s search) missing(columns []*types.Type, rows []row) (example []string, found bool) {
	if slices.ContainsFunc(rows, func(r row) bool { return !slices.ContainsFunc(r, isRefutable) }) {
		return nil, false
	}
	if len(columns) == 0 {
		return nil, true
	}
	t := columns[0]
	constructors := s.constructors(t)
	tested := slices.ContainsFunc(rows, func(r row) bool { return isRefutable(r[0]) })
	if !t.IsUninhabited() && (constructors == nil || !tested) {
		var rest []row
		for _, r := range rows {
			if !isRefutable(r[0]) {
				rest = append(rest, r[1:])
			}
		}
		example, found = s.missing(columns[1:], rest)
		return append([]string{"_"}, example...), found
	}
	for _, c := range constructors {
		var matching []row
		for _, r := range rows {
			if !isRefutable(r[0]) {
				matching = append(matching, slices.Concat(make(row, len(c.parts)), r[1:]))
			} else if parts, ok := c.match(r[0]); ok {
				matching = append(matching, slices.Concat(parts, r[1:]))
			}
		}
		if example, found = s.missing(slices.Concat(c.parts, columns[1:]), matching); found {
			return append([]string{c.spell(example[:len(c.parts)])}, example[len(c.parts):]...), true
		}
	}
	return nil, false
}

func isRefutable(p typed.Pattern) bool {
	switch p := p.(type) {
	case *typed.TuplePattern:
		return slices.ContainsFunc(p.Elements, isRefutable)
	case *typed.MappedPattern:
		return isRefutable(p.Then)
	case *typed.CasePattern, *typed.BoolPattern:
		return true
	}
	return false
}

// constructors returns nil for a type that patterns cannot take apart.
func (s search) constructors(t *types.Type) (all []constructor) {
	switch {
	case t.Kind == types.KindTuple:
		all = append(all, constructor{t.Args, func(p typed.Pattern) (row, bool) {
			tuple, ok := p.(*typed.TuplePattern)
			if !ok {
				return nil, false
			}
			return tuple.Elements, true
		}, func(parts []string) string { return "(" + strings.Join(parts, ", ") + ")" }})
	case t.Primitive() == types.Bool:
		for _, value := range []bool{true, false} {
			all = append(all, constructor{nil, func(p typed.Pattern) (row, bool) {
				b, ok := p.(*typed.BoolPattern)
				return nil, ok && b.Value == value
			}, func([]string) string { return strconv.FormatBool(value) }})
		}
	case t.IsEnum():
		for i, c := range t.Nominal.Cases.Get() {
			all = append(all, s.enumCase(t, i, c))
		}
	}
	return all
}

func (s search) enumCase(t *types.Type, index int, c types.Case) (made constructor) {
	if c.Payload != nil {
		made.parts = []*types.Type{s.generics.Reduce(t.Substitution().Apply(c.Payload))}
	}
	made.match = func(p typed.Pattern) (row, bool) {
		if pattern, ok := p.(*typed.CasePattern); ok && pattern.Case == index {
			return row{pattern.Payload}[:len(made.parts)], true
		}
		return nil, false
	}
	made.spell = func(parts []string) string {
		if len(parts) == 0 || strings.HasPrefix(parts[0], "(") {
			return "." + c.Name + strings.Join(parts, "")
		}
		return "." + c.Name + "(" + parts[0] + ")"
	}
	return made
}
