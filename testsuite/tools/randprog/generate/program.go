// Package generate writes random Swift programs whose output the language fixes.
//
// A program is valid, ends, and neither traps nor leaks, by construction. Arithmetic wraps. Arrays are short and never
// empty. Bodies spend fuel, and return at once when it is gone. Objects hold only older types and no closures, and no
// escaping closure captures a variable that could hold one, so there are no cycles. Only variables that nothing else
// can reach are passed inout.
package generate

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"strings"
)

//go:embed prelude.swift
var prelude string

const (
	typesAtLeast = 6
	globals      = 4
	fuelPerCall  = 60
)

type generator struct {
	*rand.Rand
	names     int
	types     []*typ
	functions []*function
	globals   []*variable

	integer, boolean, text, byte, real, shape *typ
}

type function struct {
	name   string
	params []*variable // one that is mutable is inout
	result *typ
	throws bool
}

// Program writes the program with the given seed and number of functions.
func Program(seed uint64, functions int) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	g.makeTypes(typesAtLeast + functions)
	var out []string
	for range globals {
		v := &variable{name: g.name("global"), typ: one(g, g.types), mutable: true, shared: true}
		g.globals = append(g.globals, v)
		out = append(out, fmt.Sprintf("var %s: %v = %s", v.name, v.typ, v.typ.simple))
	}
	var calls []string
	for range functions {
		fn := g.signature()
		out = append(out, g.function(fn))
		g.functions = append(g.functions, fn)
		calls = append(calls, g.driver(fn))
	}
	for _, t := range g.types {
		out = append(out, g.declare(t)...)
	}
	for _, v := range g.globals {
		calls = append(calls, fmt.Sprintf("print(%s)", v.typ.digestOf(v.name)))
	}
	return fmt.Sprintf("// Seed %d.\n%s\n%s\n", seed, prelude, strings.Join(append(out, calls...), "\n"))
}

func one[T any](g *generator, options []T) T { return options[g.IntN(len(options))] }

func (g *generator) chance(percent int) bool { return g.IntN(100) < percent }

func (g *generator) name(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

// attempt tries random options until one gives code. One of them must always be able to.
func (g *generator) attempt(options ...func() string) string {
	for {
		if code := one(g, options)(); code != "" {
			return code
		}
	}
}

// braces indents lines inside a pair of braces.
func braces(lines ...string) string {
	return "{\n  " + strings.ReplaceAll(strings.Join(lines, "\n"), "\n", "\n  ") + "\n}"
}

func list[T any](items []T, format func(T) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = format(item)
	}
	return strings.Join(parts, ", ")
}

func (g *generator) signature() *function {
	fn := &function{name: g.name("function"), result: one(g, g.types), throws: g.chance(35)}
	for range g.IntN(4) {
		fn.params = append(fn.params, &variable{name: g.name("p"), typ: one(g, g.types), mutable: g.chance(25)})
	}
	return fn
}

func (g *generator) function(fn *function) string {
	params := list(fn.params, func(p *variable) string {
		switch {
		case p.mutable:
			return fmt.Sprintf("_ %s: inout %v", p.name, p.typ)
		case p.typ.kind == closure:
			return fmt.Sprintf("_ %s: @escaping %v", p.name, p.typ)
		}
		return fmt.Sprintf("_ %s: %v", p.name, p.typ)
	})
	s := g.topScope(fn.params...)
	s.throws = fn.throws
	return fmt.Sprintf("func %s(%s)%s -> %v %s", fn.name, params, effects(fn.throws), fn.result, braces(s.body(fn.result, 7)...))
}

func effects(throws bool) string {
	if throws {
		return " throws"
	}
	return ""
}

// driver calls a function from top-level code, and prints its result and its inout arguments.
func (g *generator) driver(fn *function) string {
	lines := []string{fmt.Sprint("fuel = ", fuelPerCall)}
	var after []string
	args := list(fn.params, func(p *variable) string {
		lines = append(lines, fmt.Sprintf("var %s: %v = %s", p.name, p.typ, g.topScope().expr(p.typ, 1)))
		after = append(after, fmt.Sprintf("print(%s)", p.typ.digestOf(p.name)))
		if p.mutable {
			return "&" + p.name
		}
		return p.name
	})
	lines = append(lines, fmt.Sprintf("print(%s)", fn.result.digestOf(fmt.Sprintf("try %s(%s)", fn.name, args))))
	return "do " + braces(append(lines, after...)...) + ` catch { print("thrown") }`
}
