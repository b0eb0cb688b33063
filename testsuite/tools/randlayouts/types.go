package main

import (
	"fmt"
	"slices"
	"strings"
)

// node is a type: a declaration or a form applied to arguments, or else a name that conforms to Sample.
type node struct {
	name    string
	generic *generic
	form    *form
	args    []*node
}

// form is a structural type. In its texts, %[1]v and %[2]v stand for what its arguments give, and $ for the value.
type form struct {
	spelling, maker, digest string
	parts                   []string // how to reach each argument in the value; none if it holds no value of theirs
}

var (
	optional = &form{spelling: "%[1]v?", digest: "{ if let v = $ { 2 &* %[1]v } else { -1 } }()", parts: []string{"v"}}
	function = &form{"() -> %[1]v", "constant(%[1]v)", "%[1]v", []string{"$()"}}
	forms    = []*form{
		{"(%[1]v, %[2]v)", "(%[1]v, %[2]v)", "(%[1]v &* 7 &+ %[2]v)", []string{"$.0", "$.1"}},
		function,
		{"%[1]v.Type", "type(of: %[1]v)", "0", nil},
		{"Holder<%[1]v>.Type", "holderType(of: %[1]v)", "0", nil},
		{"UnsafePointer<%[1]v>?", "UnsafePointer(bitPattern: step(&n) %% 3 * 64)", "Int(bitPattern: $)", nil},
	}
	countedLeaves = []string{"Node", "Nodes", "Opaque"}
	leaves        = append(strings.Fields("Bool Int8 Int16 Int32 Int Float Double Float80 Empty Only Compass Many Tail Number"), countedLeaves...)
)

func (t *node) String() string {
	args := make([]any, len(t.args))
	for i, arg := range t.args {
		args[i] = arg
	}
	switch {
	case t.generic != nil:
		return fmt.Sprintf("%s<%v, %v>", t.generic.name, args[0], args[1])
	case t.form != nil:
		return expand(t.form.spelling, args)
	}
	return t.name
}

// expand is Sprintf for a text that need not use any argument.
func expand(text string, args []any) string {
	return fmt.Sprintf(text+"%.0[3]s", append(args, "", "", "")...)
}

func (t *node) substituted(args []*node) *node {
	if i := slices.Index([]string{"A", "B"}, t.name); i >= 0 {
		return args[i]
	}
	result := &node{name: t.name, generic: t.generic, form: t.form}
	for _, arg := range t.args {
		result.args = append(result.args, arg.substituted(args))
	}
	return result
}

// isTrivial may say no for a concrete type that is.
func (t *node) isTrivial() bool {
	parts := t.args
	if t.generic != nil {
		parts = t.generic.parts
	}
	holdsReference := func(part *node) bool { return part != nil && !part.substituted(t.args).isTrivial() }
	return !slices.ContainsFunc(parts, holdsReference) && t.form != function && !slices.Contains(countedLeaves, t.name) &&
		(t.generic == nil || !t.generic.mayCount)
}

func (t *node) maker() string {
	if t.form == nil || t.form == optional {
		return fmt.Sprintf("make((%v).self, &n)", t)
	}
	var args []any
	for _, arg := range t.args {
		args = append(args, arg.maker())
	}
	return expand(t.form.maker, args)
}

// digest is an expression that sums up a value, and has inner do so for its parts.
func (t *node) digest(value string, inner func(*node, string) string) string {
	if t.form == nil {
		return value + ".digest"
	}
	var args []any
	for i, part := range t.form.parts {
		args = append(args, inner(t.args[i], strings.ReplaceAll(part, "$", value)))
	}
	return expand(strings.ReplaceAll(t.form.digest, "$", value), args)
}

func genericDigest(t *node, value string) string { return t.digest(value, genericDigest) }

// argument picks a type that conforms to Sample.
func (g *generator) argument(inGeneric bool, depth int) *node {
	switch n := g.IntN(10); {
	case n < 4 && inGeneric:
		return &node{name: []string{"A", "B"}[n%2]}
	case n < 6 && depth > 0 && len(g.generics) > 0:
		d := g.generics[g.IntN(len(g.generics))]
		return &node{generic: d, args: []*node{g.argument(inGeneric, depth-1), g.argument(inGeneric, depth-1)}}
	case n < 8 && depth > 0:
		return &node{form: optional, args: []*node{g.argument(inGeneric, depth-g.IntN(2))}}
	}
	return &node{name: leaves[g.IntN(len(leaves))]}
}

func (g *generator) part() *node {
	if g.IntN(4) > 0 {
		return g.argument(true, 1)
	}
	return &node{form: forms[g.IntN(len(forms))], args: []*node{g.argument(true, 1), g.argument(true, 0)}}
}
