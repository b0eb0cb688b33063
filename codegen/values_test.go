package codegen_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// Random values of random types must come through every kind of storage and call unchanged, and leave no object behind.
func TestValuesSurviveEveryJourney(t *testing.T) {
	for seed, optimize := range []bool{false, true} {
		g := newGenerator(uint64(seed))
		for range map[bool]int{false: 400, true: 60}[optimize] {
			g.journey(g.randomShape(3))
		}
		output, err := run(t, g.module(), optimize)
		if err != nil || !strings.Contains(output, "live objects: 0\n") || strings.Contains(output, "allocations: 0\n") {
			t.Errorf("optimize=%v: %v\n%s", optimize, err, output)
		}
	}
}

type shapeKind int

const (
	number shapeKind = iota
	object
	record
	choice
	existential
)

// shape is a type.
type shape struct {
	kind     shapeKind
	name     string
	parts    []*shape // fields, payloads (nil for none), or what an existential holds
	labels   []string
	indirect bool
}

// sample is a value of a shape.
type sample struct {
	*shape
	number int // or the index of a case
	inner  []sample
}

type generator struct {
	*rand.Rand
	declarations, code, main strings.Builder
	names                    int
}

func newGenerator(seed uint64) *generator { return &generator{Rand: rand.New(rand.NewPCG(seed, 1))} }

func (g *generator) name(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

func (g *generator) randomShape(depth int) *shape {
	if depth == 0 || g.IntN(5) == 0 {
		names := []string{"Int", "UInt8", "Int16", "Int32", "Double", "Float", "Bool", "Bool", "Node", "Node", "Node"}
		if name := names[g.IntN(len(names))]; name != "Node" {
			return &shape{kind: number, name: name}
		}
		return &shape{kind: object, name: "Node"}
	}
	s := &shape{kind: choice}
	var members []string
	switch g.IntN(9) {
	case 0:
		return &shape{kind: existential, name: "Any", parts: []*shape{g.randomShape(depth - 1)}}
	case 1, 2:
		s.parts, s.labels = []*shape{nil, g.randomShape(depth - 1)}, []string{"none", "some"}
		s.name = "Optional<" + s.parts[1].name + ">"
	case 3:
		s.parts, s.labels = []*shape{g.randomShape(depth - 1), g.randomShape(depth - 1)}, []string{"left", "right"}
		s.name = "Either<" + s.parts[0].name + ", " + s.parts[1].name + ">"
	case 4, 5, 6:
		s.kind, s.name = record, g.name("S")
		for i := range g.IntN(7) {
			s.parts, s.labels = append(s.parts, g.randomShape(depth-1)), append(s.labels, fmt.Sprint("f", i))
			members = append(members, fmt.Sprintf("var f%d: %s", i, s.parts[i].name))
		}
		fmt.Fprintf(&g.declarations, "struct %s { %s }\n", s.name, strings.Join(members, "; "))
	default:
		s.name, s.indirect = g.name("E"), g.IntN(5) == 0
		for i, payloads := range g.Perm(1 + g.IntN(3) + 8*(g.IntN(4)/3)) {
			s.parts, s.labels = append(s.parts, nil), append(s.labels, fmt.Sprint("c", i))
			members = append(members, "case "+s.labels[i])
			if payloads < 3 && g.IntN(4) > 0 {
				s.parts[i] = g.randomShape(depth - 1)
				members[i] = map[bool]string{true: "indirect "}[s.indirect] + members[i] + "(" + s.parts[i].name + ")"
			}
		}
		fmt.Fprintf(&g.declarations, "enum %s { %s }\n", s.name, strings.Join(members, "; "))
	}
	return s
}

func (g *generator) randomSample(s *shape) sample {
	v := sample{shape: s, number: g.IntN(256)}
	switch {
	case s.name == "Bool":
		v.number %= 2
	case s.name == "Int" || s.name == "Int16" || s.name == "Int32":
		v.number -= 200
	case s.kind == choice:
		if v.number %= len(s.parts); s.parts[v.number] != nil {
			v.inner = []sample{g.randomSample(s.parts[v.number])}
		}
	default:
		for _, part := range s.parts {
			v.inner = append(v.inner, g.randomSample(part))
		}
	}
	return v
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.code, format+"\n", args...) }

func (g *generator) value(typ, format string, args ...any) string {
	result := g.name("%v")
	g.line("%s = %s : %s", result, fmt.Sprintf(format, args...), typ)
	return result
}

func (g *generator) constant(typ string, n int) string {
	if typ == "Double" || typ == "Float" {
		return g.value(typ, "float %d.1", n)
	}
	return g.value(typ, "int %d", n)
}

func (g *generator) build(v sample) string {
	var parts []string
	for _, inner := range v.inner {
		parts = append(parts, g.build(inner))
	}
	switch {
	case v.kind == number:
		return g.constant(v.name, v.number)
	case v.kind == object:
		node := g.value("Node", "alloc_object")
		g.line("store %s, %s", g.constant("Int", v.number), g.value("*Int", "object_field %s, .id", node))
		return node
	case v.kind == record:
		return g.value(v.name, "aggregate %s", strings.Join(parts, ", "))
	case v.kind == existential:
		return g.value(v.name, "erase %s", g.value("Wrap<"+v.inner[0].name+">", "aggregate %s", parts[0]))
	case v.indirect && len(parts) > 0:
		parts[0] = g.value("@box "+v.inner[0].name, "alloc_box %s", parts[0])
	}
	return g.value(v.name, "enum %s", strings.Join(append(parts, "."+v.labels[v.number]), ", "))
}

func (g *generator) expect(condition, typ string) {
	g.line(`builtin trap_if(%s), "wrong %s"`, g.value("Bool", "builtin not(%s)", condition), typ)
}

func (g *generator) expectNumber(actual, typ string, n int) {
	g.expect(g.value("Bool", "builtin equal(%s, %s)", actual, g.constant(typ, n)), typ)
}

func (g *generator) check(v sample, actual string) {
	switch v.kind {
	case number:
		g.expectNumber(actual, v.name, v.number)
	case object:
		g.expectNumber(g.value("Int", "load %s", g.value("*Int", "object_field %s, .id", actual)), "Int", v.number)
	case record:
		for i, field := range v.inner {
			g.check(field, g.value(field.name, "field %s, .%s", actual, v.labels[i]))
		}
	case existential:
		held := "Wrap<" + v.inner[0].name + ">"
		g.expect(g.value("Bool", "holds %s, <%s>", actual, held), held)
		g.check(v.inner[0], g.value(v.inner[0].name, "field %s, .value", g.value(held, "unwrap %s", actual)))
	case choice:
		g.expectNumber(g.value("Int", "builtin case_index(%s)", actual), "Int", v.number)
		label, right, wrong := v.labels[v.number], g.name("bb"), g.name("bb")
		if len(v.parts) > 1 {
			g.line("switch_enum %s, .%s: %s, %s\n%s:", actual, label, right, wrong, wrong)
			g.line("builtin trap(), \"wrong case of %s\"\nunreachable\n%s:", v.name, right)
		}
		for _, payload := range v.inner {
			if v.indirect {
				box := g.value("@box "+payload.name, "payload %s, .%s", actual, label)
				g.check(payload, g.value(payload.name, "borrow %s", g.value("*"+payload.name, "box_addr %s", box)))
			} else {
				g.check(payload, g.value(payload.name, "payload %s, .%s", actual, label))
			}
		}
	}
}

// The journey of a value of the type $T: through a call, a throw, a closure, a coroutine, a loop, a shared existential
// that is then changed in place, and a field with a neighbour in its tail padding.
const journey = `
func [inline_never] @throw$N(%v: $T) throws(Wrap<$T>) -> $T {
bb0:
  %0 = copy %v : $T
  %1 = aggregate %0 : Wrap<$T>
  throw %1
}
func @captured$N(%v: $T) -> $T {
bb0:
  %0 = copy %v : $T
  return %0
}
func @read$N(%v: $T) yields $T {
bb0:
  %0 = copy %v : $T
  yield %0, bb1, bb2
bb1:
  %checked = call @check$N(%0) : ()
  destroy %0
  %1 = aggregate : ()
  return %1
bb2:
  destroy %0
  unwind
}
func @journey$N() {
bb0:
  %made = call @make$N() : $T
  try_call @throw$N(%made), bb1, bb2
bb1(%never: $T):
  unreachable
bb2(%thrown: Wrap<$T>):
  destroy %made
  %caught = destructure %thrown : $T
  %closure = closure @captured$N(%caught) : () -> $T
  %returned = call %closure() : $T
  destroy %closure
  %yielded, %token = begin_call @read$N(%returned) : $T, token
  %kept = copy %yielded : $T
  end_call %token
  destroy %returned
  %other = call @other$N() : $T
  %true = int 1 : Bool
  jump bb3(%other, %kept, %true)
bb3(%a: $T, %b: $T, %again: Bool):
  branch %again, bb4, bb5
bb4:
  %false = int 0 : Bool
  jump bb3(%b, %a, %false)
bb5:
  %wrapped = aggregate %a : Wrap<$T>
  %any = erase %wrapped : Any
  %shared = copy %any : Any
  %slot = alloc_stack : *Any
  store %shared, %slot
  %inside = unwrap_addr %slot : *Wrap<$T>
  %field = field_addr %inside, .value : *$T
  %old = take %field : $T
  store %b, %field
  %changed = take %slot : Any
  destroy %changed
  %unwrapped = unwrap %any : Wrap<$T>
  %unchanged = field %unwrapped, .value : $T
  %checked = call @check$N(%unchanged) : ()
  destroy %any
  %pair = alloc_stack : *($T, UInt8)
  %first = field_addr %pair, .0 : *$T
  %second = field_addr %pair, .1 : *UInt8
  %mark = int 165 : UInt8
  store %mark, %second
  store %old, %first
  %both = take %pair : ($T, UInt8)
  %last, %neighbour = destructure %both : $T, UInt8
  %damaged = builtin xor(%neighbour, %mark) : UInt8
  %lost = builtin convert(%damaged) : Bool
  builtin trap_if(%lost), "a store of $T went past its size"
  %rechecked = call @check$N(%last) : ()
  destroy %last
  %done = aggregate : ()
  return %done
}
`

func (g *generator) journey(s *shape) {
	id, v := g.name("N"), g.randomSample(s)
	for i, made := range []sample{v, g.randomSample(s)} {
		g.line("func [inline_never] @%s%s() -> %s {\nbb0:", []string{"make", "other"}[i], id, s.name)
		g.line("return %s\n}", g.build(made))
	}
	g.line("func [inline_never] @check%s(%%v: %s) {\nbb0:", id, s.name)
	g.check(v, "%v")
	g.line("return %s\n}", g.value("()", "aggregate"))
	g.code.WriteString(strings.NewReplacer("$T", s.name, "$N", id).Replace(journey))
	fmt.Fprintf(&g.main, "%s = call @journey%s() : ()\n", g.name("%v"), id)
}

func (g *generator) module() string {
	return `stage specialized
struct [library, primitive int16] Int16 {}
struct [library, primitive int32] Int32 {}
struct [library, primitive float32] Float {}
class [final] Node { var id: Int }
enum Either<A, B> { case left(A); case right(B) }
struct Wrap<T>: Error { var value: T }
` + g.declarations.String() + g.code.String() + "func @main() {\nbb0:\n" + g.main.String() + "%done = aggregate : ()\nreturn %done\n}\n"
}
