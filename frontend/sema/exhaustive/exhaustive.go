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
	if example, found := (search{generics}).missing([]*types.Type{t}, asRows(patterns)); found {
		return example[0]
	}
	return ""
}

// MissingByCase is Missing for each case of an enum that has such a value, and else for the type as a whole.
func MissingByCase(generics *types.Signature, t *types.Type, patterns []typed.Pattern) (all []string) {
	s := search{generics}
	if !t.IsEnum() {
		return []string{Missing(generics, t, patterns)}
	}
	constructors := s.constructors(t)
	for i, rows := range byConstructor(constructors, asRows(patterns)) {
		if example, found := s.missing(constructors[i].parts, rows); found {
			all = append(all, constructors[i].spell(example))
		}
	}
	return all
}

func asRows(patterns []typed.Pattern) []row {
	rows := make([]row, len(patterns))
	for i, p := range patterns {
		rows[i] = row{p}
	}
	return rows
}

// row holds a pattern for each column. A nil one matches anything.
type row []typed.Pattern

// constructor is one way to build a value: a case, a Bool, or a tuple.
type constructor struct {
	parts []*types.Type
	spell func(parts []string) string
}

type search struct{ generics *types.Signature }

func (s search) missing(columns []*types.Type, rows []row) (example []string, found bool) {
	if slices.ContainsFunc(rows, func(r row) bool { return !slices.ContainsFunc(r, IsRefutable) }) {
		return nil, false
	}
	if len(columns) == 0 {
		return nil, true
	}
	t := columns[0]
	var constructors []constructor
	if slices.ContainsFunc(rows, func(r row) bool { return IsRefutable(r[0]) }) {
		constructors = s.constructors(t)
	}
	if constructors == nil && !t.IsUninhabited() {
		var rest []row
		for _, r := range rows {
			if !IsRefutable(r[0]) {
				rest = append(rest, r[1:])
			}
		}
		example, found = s.missing(columns[1:], rest)
		return append([]string{"_"}, example...), found
	}
	matching := byConstructor(constructors, rows)
	for i, c := range constructors {
		if example, found = s.missing(slices.Concat(c.parts, columns[1:]), matching[i]); found {
			return append([]string{c.spell(example[:len(c.parts)])}, example[len(c.parts):]...), true
		}
	}
	return nil, false
}

// byConstructor gives, for each constructor, the rows that can match it, with its parts in place of the first column.
func byConstructor(constructors []constructor, rows []row) [][]row {
	matching := make([][]row, len(constructors))
	for _, r := range rows {
		if i, parts := split(r[0]); i >= 0 {
			matching[i] = append(matching[i], slices.Concat(parts[:len(constructors[i].parts)], r[1:]))
		} else if !IsRefutable(r[0]) {
			for i, c := range constructors {
				matching[i] = append(matching[i], slices.Concat(make(row, len(c.parts)), r[1:]))
			}
		}
	}
	return matching
}

// IsRefutable reports whether a pattern can fail to match.
func IsRefutable(p typed.Pattern) bool {
	switch p := p.(type) {
	case *typed.TuplePattern:
		return slices.ContainsFunc(p.Elements, IsRefutable)
	case *typed.MappedPattern:
		return IsRefutable(p.Then)
	case *typed.CasePattern, *typed.BoolPattern:
		return true
	}
	return false
}

// split gives the index of the constructor that a pattern asks for, or -1, and the patterns for the parts.
func split(p typed.Pattern) (int, row) {
	switch p := p.(type) {
	case *typed.TuplePattern:
		return 0, p.Elements
	case *typed.CasePattern:
		return p.Case, row{p.Payload}
	case *typed.BoolPattern:
		return slices.Index(bools, p.Value), nil
	}
	return -1, nil
}

var bools = []bool{true, false}

// constructors returns nil for a type that patterns cannot take apart.
func (s search) constructors(t *types.Type) (all []constructor) {
	switch {
	case t.Kind == types.KindTuple:
		all = append(all, constructor{t.Args, func(parts []string) string { return "(" + strings.Join(parts, ", ") + ")" }})
	case t.Primitive() == types.Bool:
		for _, value := range bools {
			all = append(all, constructor{nil, func([]string) string { return strconv.FormatBool(value) }})
		}
	case t.IsEnum():
		for _, c := range t.Nominal.Cases.Get() {
			all = append(all, s.enumCase(t, c))
		}
	}
	return all
}

func (s search) enumCase(t *types.Type, c types.Case) (made constructor) {
	if c.Payload != nil {
		made.parts = []*types.Type{s.generics.Reduce(t.Substitution().Apply(c.Payload))}
	}
	made.spell = func(parts []string) string {
		if len(parts) == 0 || strings.HasPrefix(parts[0], "(") {
			return "." + c.Name + strings.Join(parts, "")
		}
		return "." + c.Name + "(" + parts[0] + ")"
	}
	return made
}
