package main

import (
	"fmt"
	"strings"
)

// generic is a declaration with the parameters A and B.
type generic struct {
	name, kind string
	parts      []*node // fields, or payloads with nil for a case that has none
	mayCount   bool    // it may hold references, whatever its parts are
}

// oddFields hold nothing that is read back, but move the fields after them and may lend an enum their spare values.
var oddFields = []string{
	"var odd = A.self", "var odd: A.Type? = nil", "var odd = Holder<B>.self", "weak var odd: Holder<A>?",
	"unowned var odd: Node = anchor", "unowned var odd: Holder<A>? = nil", "var odd: [A] = []", "var odd: A.Part? = nil",
}

func (g *generator) declare() {
	d := &generic{name: fmt.Sprint("G", len(g.generics)), kind: []string{"struct", "struct", "enum", "enum", "enum", "class"}[g.IntN(6)]}
	for range 1 + g.IntN(4) {
		d.parts = append(d.parts, g.part())
	}
	if d.kind == "enum" {
		g.declareEnum(d)
	} else {
		g.declareRecord(d)
	}
	g.printf("  var digest: Int {\n%s  }\n}", d.digest("self", genericDigest))
	g.generics = append(g.generics, d)
}

func (g *generator) declareRecord(d *generic) {
	if d.mayCount = d.kind == "class"; d.mayCount {
		g.printf("final class %s<A: Sample, B: Sample>: %sSample {", d.name, []string{"", "Base, ", "Holder<B>, "}[g.IntN(3)])
	} else {
		g.printf("struct %s<A: Sample, B: Sample>: Sample {", d.name)
	}
	var initializers []string
	oddAt := g.IntN(8)
	for i, part := range d.parts {
		if i == oddAt {
			d.mayCount = true
			g.printf("  %s", oddFields[g.IntN(len(oddFields))])
		}
		g.printf("  var f%d: %v", i, part)
		initializers = append(initializers, fmt.Sprintf("f%d = %s", i, part.maker()))
	}
	g.printf("  init(_ n: inout Int) { %s }", strings.Join(initializers, "; "))
}

func (g *generator) declareEnum(d *generic) {
	for range g.IntN(4) {
		d.parts = append(d.parts, nil)
	}
	g.Shuffle(len(d.parts), func(i, j int) { d.parts[i], d.parts[j] = d.parts[j], d.parts[i] })
	g.printf("enum %s<A: Sample, B: Sample>: Sample {", d.name)
	arms := ""
	for i, part := range d.parts {
		if part == nil {
			g.printf("  case c%d", i)
			arms += fmt.Sprintf("    case %d: self = .c%[1]d\n", i)
			continue
		}
		modifier := ""
		if g.IntN(6) == 0 {
			modifier, d.mayCount = "indirect ", true
		}
		g.printf("  %scase c%d(%v)", modifier, i, part)
		arms += fmt.Sprintf("    case %d: self = .c%[1]d(%s)\n", i, part.maker())
	}
	g.printf("  init(_ n: inout Int) {\n    switch step(&n) %% %d {\n%s    default: fatalError()\n    }\n  }", len(d.parts), arms)
}

// digest is the body of a function that sums up a value of the type.
func (d *generic) digest(value string, inner func(*node, string) string) string {
	var body strings.Builder
	for i, part := range d.parts {
		switch {
		case d.kind != "enum":
			fmt.Fprintf(&body, "    sum = sum &* 31 &+ %s\n", inner(part, fmt.Sprintf("%s.f%d", value, i)))
		case part == nil:
			fmt.Fprintf(&body, "    if case .c%d = %s { sum = %[1]d }\n", i, value)
		default:
			fmt.Fprintf(&body, "    if case .c%d(let p) = %s { sum = %[1]d &+ 8 &* %[3]s }\n", i, value, inner(part, "p"))
		}
	}
	return "    var sum = 0\n" + body.String() + "    return sum\n"
}
