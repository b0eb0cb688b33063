package generate

import (
	"fmt"
	"slices"
	"strings"
)

type kind uint8

const (
	scalar kind = iota
	existential
	structure
	class
	enum
	array
	dictionary // with Int keys
	optional
	tuple
	either
	set
	closure // from Int
	box     // this and the rest conform to Holder
	cell
	tether
	slice
	anyHolder
	kinds
)

type typ struct {
	kind     kind
	spelling string
	simple   string // an expression that calls nothing random
	digest   string // the function that sums a value up
	parts    []*typ // fields, payloads, elements or the result
	subclass string // of a class
	conforms bool

	holdsObject, holdsExistential, holdsClosure bool
}

func (t *typ) String() string               { return t.spelling }
func (t *typ) isHolder() bool               { return t.kind >= box }
func (t *typ) digestOf(value string) string { return fmt.Sprintf("%s(%s)", t.digest, value) }

func (g *generator) add(t *typ) *typ {
	t.digest = g.name("digest")
	for _, part := range t.parts {
		t.holdsObject = t.holdsObject || part.holdsObject
		t.holdsExistential = t.holdsExistential || part.holdsExistential
		t.holdsClosure = t.holdsClosure || part.holdsClosure
	}
	g.types = append(g.types, t)
	return t
}

func (g *generator) makeTypes(composed int) {
	g.integer = g.add(&typ{spelling: "Int", simple: "Int(7)"})
	g.boolean = g.add(&typ{spelling: "Bool", simple: "true"})
	g.text = g.add(&typ{spelling: "String", simple: `"longer than fifteen bytes"`})
	g.byte = g.add(&typ{spelling: "UInt8", simple: "UInt8(200)"})
	g.real = g.add(&typ{spelling: "Double", simple: "Double(0.25)"})
	g.add(&typ{kind: array, spelling: "[Int]", simple: g.name("make") + "()", parts: []*typ{g.integer}})
	first := g.compose(class)
	g.shape = g.add(&typ{kind: existential, spelling: "(any Shape)", simple: "(" + first.simple + " as any Shape)",
		holdsObject: true, holdsExistential: true})
	for range composed {
		g.compose(structure + kind(g.IntN(int(kinds-structure))))
	}
}

func (g *generator) someTypes(count int, allowed func(*typ) bool) (chosen []*typ) {
	for len(chosen) < count {
		if t := one(g, g.types); allowed(t) {
			chosen = append(chosen, t)
		}
	}
	return chosen
}

func isAny(*typ) bool      { return true }
func isObject(t *typ) bool { return t.subclass != "" }
func isClosed(t *typ) bool { return !t.holdsExistential && !t.holdsClosure }

func (g *generator) compose(k kind) *typ {
	t := &typ{kind: k, parts: g.someTypes(1, isAny)}
	switch k {
	case structure:
		t.spelling, t.parts = g.name("Struct"), g.someTypes(1+g.IntN(4), isAny)
		t.conforms = !slices.ContainsFunc(t.parts, func(part *typ) bool { return !isClosed(part) })
	case class:
		t.spelling, t.subclass, t.parts = g.name("Class"), g.name("Subclass"), g.someTypes(1+g.IntN(3), isClosed)
		t.conforms, t.holdsObject = true, true
	case enum:
		t.spelling, t.parts = g.name("Enum"), g.someTypes(3, isAny)
	case array:
		t.spelling = fmt.Sprintf("[%v]", t.parts[0])
	case dictionary: // the order in which it releases its values is not fixed
		t.parts = g.someTypes(1, func(part *typ) bool { return !part.holdsObject && part.kind != optional })
		t.spelling = fmt.Sprintf("[Int: %v]", t.parts[0])
	case set:
		t.parts[0] = one(g, []*typ{g.integer, g.text, g.byte})
		t.spelling = fmt.Sprintf("Set<%v>", t.parts[0])
	case slice: // when it releases the elements outside its bounds depends on its capacity
		t.parts = g.someTypes(1, func(part *typ) bool { return !part.holdsObject })
		t.spelling = fmt.Sprintf("ArraySlice<%v>", t.parts[0])
	case either:
		t.parts = g.someTypes(2, isAny)
		t.spelling = "Either<" + list(t.parts, (*typ).String) + ">"
	case cell:
		t.parts, t.conforms, t.holdsObject = g.someTypes(1, isClosed), true, true
		t.spelling, t.subclass = fmt.Sprintf("Cell<%v>", t.parts[0]), fmt.Sprintf("WatchedCell<%v>", t.parts[0])
	case tether:
		t.parts = g.someTypes(1, isObject)
		t.spelling = fmt.Sprintf("Tether<%v>", t.parts[0])
	case anyHolder:
		t.parts, t.holdsObject, t.holdsExistential = g.someTypes(1, isClosed), true, true
		t.spelling = fmt.Sprintf("(any Holder<%v>)", t.parts[0])
	case tuple:
		t.parts = g.someTypes(2, isAny)
		t.spelling = "(" + list(t.parts, (*typ).String) + ")"
	case optional:
		t.spelling = fmt.Sprintf("Optional<%v>", t.parts[0])
	case box:
		t.spelling = fmt.Sprintf("Box<%v>", t.parts[0])
	case closure:
		t.spelling, t.holdsClosure, t.holdsObject = fmt.Sprintf("((Int) -> %v)", t.parts[0]), true, true
	}
	t.simple = g.name("make") + "()"
	return g.add(t)
}

// construct makes a value of a composed type from values of its parts.
func (g *generator) construct(t *typ, part func(*typ) string) string {
	switch t.kind {
	case structure:
		return fmt.Sprintf("%v(%s)", t, list(t.parts, part))
	case class:
		return fmt.Sprintf("(%s(%s) as %v)", one(g, []string{t.spelling, t.subclass}), list(t.parts, part), t)
	case enum:
		return g.attempt(
			func() string { return t.spelling + ".empty" },
			func() string { return fmt.Sprintf("%v.single(%s)", t, part(t.parts[0])) },
			func() string { return fmt.Sprintf("%v.pair(%s)", t, list(t.parts[1:], part)) })
	case array:
		return fmt.Sprintf("([%s] as %v)", list(slices.Repeat(t.parts, 1+g.IntN(3)), part), t)
	case dictionary:
		return fmt.Sprintf("([%d: %s] as %v)", g.IntN(3), part(t.parts[0]), t)
	case optional:
		if g.chance(25) {
			return t.spelling + ".none"
		}
		return fmt.Sprintf("%v.some(%s)", t, part(t.parts[0]))
	case tuple:
		return "(" + list(t.parts, part) + ")"
	case set, slice:
		return fmt.Sprintf("%v([%s])", t, list(slices.Repeat(t.parts, 1+g.IntN(3)), part))
	case either:
		return g.attempt(
			func() string { return t.spelling + ".neither" },
			func() string { return fmt.Sprintf("%v.left(%s)", t, part(t.parts[0])) },
			func() string { return fmt.Sprintf("%v.right(%s)", t, part(t.parts[1])) })
	case box, tether:
		return fmt.Sprintf("%v(value: %s)", t, part(t.parts[0]))
	case cell, anyHolder:
		makers := []string{"Cell", "WatchedCell"}
		if t.kind == anyHolder {
			makers = append(makers, "Box", "Box")
		}
		return fmt.Sprintf("(%s<%v>(value: %s) as %v)", one(g, makers), t.parts[0], part(t.parts[0]), t)
	}
	return fmt.Sprintf("({ (_: Int) -> %v in %s })", t.parts[0], t.parts[0].simple)
}

// declare writes a type's declaration, if it has one, and its helper functions.
func (g *generator) declare(t *typ) (out []string) {
	switch t.kind {
	case structure:
		out = append(out, g.declareStruct(t))
	case class:
		out = append(out, g.declareClass(t)...)
	case enum:
		out = append(out, fmt.Sprintf("enum %v %s", t, braces(
			fmt.Sprintf("case empty, single(%v), pair(%v, %v)", t.parts[0], t.parts[1], t.parts[2]),
			fmt.Sprintf("indirect case link(%v, %v)", t.parts[0], t))))
	}
	if t.kind >= structure {
		value := g.construct(t, func(part *typ) string { return part.simple })
		out = append(out, fmt.Sprintf("func %s -> %v { %s }", t.simple, t, value))
	}
	return append(out, fmt.Sprintf("func %s(_ x: %v) -> Int { %s }", t.digest, t, g.digestBody(t)))
}

func field(index int) string { return fmt.Sprint("f", index) }

// storage declares the fields of a struct or class, and gives the parameters and the body of its initializer.
func (g *generator) storage(t *typ) (fields []string, params string, assignments []string) {
	var all []string
	for i, part := range t.parts {
		observer := one(g, []string{"", "", "", "", ` { didSet { print("didSet") } }`, ` { willSet { print("willSet") } }`})
		wrapper := ""
		if observer == "" && g.chance(15) {
			wrapper = "@Logged "
		}
		fields = append(fields, fmt.Sprintf("%svar %s: %v%s", wrapper, field(i), part, observer))
		escaping := ""
		if part.kind == closure {
			escaping = "@escaping "
		}
		all = append(all, fmt.Sprintf("_ %s: %s%v", field(i), escaping, part))
		assignments = append(assignments, fmt.Sprintf("self.%[1]s = %[1]s", field(i)))
	}
	return append(fields, "var weight = 1"), strings.Join(all, ", "), assignments
}

// fallibleInitializers writes two that fail at a stage which their first argument picks, or at none.
func fallibleInitializers(t *typ, params string, steps []string) []string {
	var failable, fields []string
	for i, step := range steps {
		failable = append(failable, fmt.Sprintf("if stage == %d { return nil }", i), step)
	}
	failable = append(failable, fmt.Sprintf("if stage == %d { return nil }", len(steps)))
	for i := range t.parts {
		fields = append(fields, field(i))
	}
	throwing := fmt.Sprintf("init(checked stage: Int, %s) throws %s", params, braces(
		"if stage == 0 { throw Failure.plain(0) }",
		fmt.Sprintf("self.init(%s)", strings.Join(fields, ", ")),
		"if stage == 1 { throw Failure.plain(1) }"))
	if t.kind == class {
		throwing = "convenience " + throwing
	}
	return []string{fmt.Sprintf("init?(stage: Int, %s) %s", params, braces(failable...)), throwing}
}

func (g *generator) measure(t *typ) string {
	s := g.topScope(&variable{name: "self", typ: t}, &variable{name: "n", typ: g.integer})
	return "func measure(_ n: Int) -> Int " + braces(s.body(g.integer, 2)...)
}

func (g *generator) declareStruct(t *typ) string {
	members, params, assignments := g.storage(t)
	s := g.topScope(&variable{name: "self", typ: t, mutable: true}, &variable{name: "n", typ: g.integer})
	members = append(members, fmt.Sprintf("init(%s) %s", params, braces(assignments...)), g.measure(t),
		"mutating func change(_ n: Int) -> Int "+braces(s.body(g.integer, 3)...))
	members = append(members, fallibleInitializers(t, params, assignments)...)
	conformance := ""
	if t.conforms {
		conformance = ": Shape"
	}
	return fmt.Sprintf("struct %v%s %s", t, conformance, braces(members...))
}

func (g *generator) declareClass(t *typ) []string {
	members, params, assignments := g.storage(t)
	assignments = append(assignments, "super.init()")
	members = append(members, fmt.Sprintf("init(%s) %s", params, braces(assignments...)), g.measure(t))
	members = append(members, fallibleInitializers(t, params, assignments)...)
	return []string{
		fmt.Sprintf("class %v: Object, Shape %s", t, braces(members...)),
		fmt.Sprintf("final class %s: %v %s", t.subclass, t, braces("override "+g.measure(t),
			`override var weight: Int { didSet { print("weight", oldValue) } }`, `deinit { print("subclass") }`)),
	}
}

func (g *generator) digestBody(t *typ) string {
	sum := func(start string, part func(int) string) string {
		for i, p := range t.parts {
			start = fmt.Sprintf("mix(%s, %s)", start, p.digestOf(part(i)))
		}
		return start
	}
	member := func(i int) string { return "x." + field(i) }
	switch t.kind {
	case existential:
		return "x.weight"
	case structure:
		return sum("x.weight", member)
	case class:
		return sum("mix(mix(x.id, x.weight), x.peer?.id ?? 0)", member)
	case enum:
		return fmt.Sprintf("switch x { case .empty: 0; case .single(let a): %[1]s; case let .pair(b, c): mix(%[2]s, %[3]s); "+
			"case let .link(a, rest): mix(%[1]s, %[4]s) }",
			t.parts[0].digestOf("a"), t.parts[1].digestOf("b"), t.parts[2].digestOf("c"), t.digestOf("rest"))
	case array, slice:
		return fmt.Sprintf("x.reduce(0) { mix($0, %s) }", t.parts[0].digestOf("$1"))
	case set:
		return fmt.Sprintf("x.reduce(0) { $0 &+ %s }", t.parts[0].digestOf("$1"))
	case either:
		return fmt.Sprintf("x.fold(%s, %s, -2)", t.parts[0].digest, t.parts[1].digest)
	case dictionary:
		return fmt.Sprintf("x.keys.sorted().reduce(0) { mix(mix($0, $1), %s) }", t.parts[0].digestOf("x[$1]!"))
	case optional:
		return fmt.Sprintf("if let x { %s } else { -1 }", t.parts[0].digestOf("x"))
	case tuple:
		return sum("0", func(i int) string { return fmt.Sprint("x.", i) })
	case box, cell, tether, anyHolder:
		return t.parts[0].digestOf("x.value")
	case closure:
		return t.parts[0].digestOf("x(1)")
	}
	return map[*typ]string{
		g.integer: "x", g.boolean: "x ? 1 : 0", g.text: "x.utf8.reduce(0) { mix($0, Int($1)) }",
		g.byte: "Int(x)", g.real: "Int(x.bitPattern >> 32)",
	}[t]
}
