// Randlayouts prints a program of random generic types whose output depends on how they are laid out. Built as usual,
// codegen lays out every one. With --no-specialize the runtime does, so the two builds must print the same.
package main

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/alecthomas/kong"
)

//go:embed prelude.swift
var prelude string

type settings struct {
	Seed  uint64 `default:"1" help:"Chooses the program."`
	Types int    `default:"24" help:"How many generic types it declares."`
}

type generator struct {
	*rand.Rand
	text     strings.Builder
	generics []*generic
	readers  map[string]string // the name of the function that is not generic and reads each concrete type
}

func main() {
	var s settings
	kong.Parse(&s, kong.Description("Prints a program that holds the two layout rules together."))
	g := &generator{Rand: rand.New(rand.NewPCG(s.Seed, 0)), readers: map[string]string{}}
	for range s.Types {
		g.declare()
	}
	for _, d := range g.generics {
		g.probe(d)
	}
	fmt.Print(prelude, g.text.String())
}

func (g *generator) printf(format string, args ...any) { fmt.Fprintf(&g.text, format+"\n", args...) }

// probe measures a type that only shared code names, so that the runtime alone lays it out. Then shared code makes
// values of a type that static code reads, which goes wrong unless the two agree on every offset and tag.
func (g *generator) probe(d *generic) {
	unseen, packing := &node{generic: d, args: []*node{g.argument(false, 1), g.argument(false, 1)}}, ""
	if unseen.isTrivial() {
		packing = fmt.Sprintf("; print(PackedArray<%s<A, B>>.bitsPerElement)", d.name)
	}
	g.printf("func measure%s<A: Sample, B: Sample>(_: A.Type, _: B.Type) { measure(%[1]s<A, B>.self)%s }", d.name, packing)
	g.printf("measure%s(%v.self, %v.self)", d.name, unseen.args[0], unseen.args[1])
	shared := &node{generic: d, args: []*node{g.argument(false, 1), g.argument(false, 1)}}
	reader := g.reader(shared)
	g.printf("for seed in 0..<12 { var n = seed; mix(%s(make(%v.self, &n))) }\nreport(%q)", reader, shared, shared)
}

// reader declares a function that is not generic, and so uses codegen's layout in either build.
func (g *generator) reader(t *node) string {
	name := g.readers[t.String()]
	if name == "" {
		name = fmt.Sprint("read", len(g.readers))
		g.readers[t.String()] = name
		body := t.generic.digest("value", func(part *node, of string) string { return g.read(part.substituted(t.args), of) })
		g.printf("func %s(_ value: %v) -> Int {\n%s}", name, t, body)
	}
	return name
}

func (g *generator) read(t *node, value string) string {
	if t.generic != nil {
		return fmt.Sprintf("%s(%s)", g.reader(t), value)
	}
	return t.digest(value, g.read)
}
