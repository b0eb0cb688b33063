// Randabi writes random C structs and unions, and a program in which Swift and C pass each to the other by value:
//
//	randabi [-seed N] [-count N] DIR
//
// DIR gets records.h, records.c and main.swift. The program names each record that arrives changed, or whose size
// differs between the two languages, and ends by counting those that agree.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

type scalar struct {
	c, swift string
	bits     int // of an integer
}

// Floats come often, since their mix with integers is what decides the registers.
var scalars = []scalar{
	{"int8_t", "Int8", 8}, {"uint8_t", "UInt8", 8}, {"int16_t", "Int16", 16}, {"uint16_t", "UInt16", 16}, {"int32_t", "Int32", 32},
	{"uint32_t", "UInt32", 32}, {"int64_t", "Int64", 64}, {"uint64_t", "UInt64", 64}, {"_Bool", "Bool", 0}, {"void *", "", 0},
	{"float", "Float", 0}, {"float", "Float", 0}, {"float", "Float", 0}, {"float", "Float", 0}, {"double", "Double", 0},
	{"double", "Double", 0}, {"long double", "Float80", 0},
}

// leaf is a scalar inside a record: the way to it, and its value, in each language.
type leaf struct{ cPath, swiftPath, cValue, swiftValue string }

type generator struct {
	*rand.Rand
	scalars                []scalar
	names                  int
	header, source, client strings.Builder
}

func (g *generator) value(s scalar, bits int) leaf {
	var l leaf
	switch {
	case s.c == "_Bool":
		l.cValue, l.swiftValue = "1", "true"
	case s.swift == "":
		address := 4096 + g.Int64N(1<<40)
		l.cValue, l.swiftValue = fmt.Sprintf("(void *)%d", address), fmt.Sprintf("UnsafeMutableRawPointer(bitPattern: %d)", address)
	case bits == 0:
		l.cValue = fmt.Sprintf("%d.25", g.IntN(500)-250)
	case s.c[0] == 'u':
		l.swiftValue = fmt.Sprint(g.Uint64() >> (64 - bits))
		l.cValue = l.swiftValue + "u"
	default:
		l.cValue = fmt.Sprint(int64(g.Uint64()) >> (64 - bits))
	}
	if l.swiftValue == "" {
		l.swiftValue = l.cValue
	}
	return l
}

func within(leaves []leaf, c, swift string) (all []leaf) {
	for _, l := range leaves {
		l.cPath, l.swiftPath = c+l.cPath, swift+l.swiftPath
		all = append(all, l)
	}
	return all
}

// record returns a type's text and its leaves, which for a union are those of one member.
func (g *generator) record(depth int) (text string, leaves []leaf) {
	isUnion := g.IntN(5) == 0
	count := 1 + g.IntN(3) + g.IntN(8)/7*g.IntN(12)
	chosen := g.IntN(count)
	for i := range count {
		field, inside := g.field(depth)
		if text += field + "; "; !isUnion || i == chosen {
			leaves = append(leaves, inside...)
		}
	}
	keyword := map[bool]string{false: "struct", true: "union"}[isUnion]
	attribute := map[int]string{0: "__attribute__((packed))", 1: "__attribute__((aligned(16)))"}[g.IntN(14)]
	return fmt.Sprintf("%s { %s} %s", keyword, text, attribute), leaves
}

func (g *generator) field(depth int) (string, []leaf) {
	g.names++
	name, s := fmt.Sprint("f", g.names), g.scalars[g.IntN(len(g.scalars))]
	switch choice := g.IntN(12); {
	case choice == 0 && depth < 2:
		return g.record(depth + 1)
	case choice == 1 && depth < 2:
		text, leaves := g.record(depth + 1)
		return text + " " + name, within(leaves, "."+name, "."+name)
	case choice == 2:
		var leaves []leaf
		count := 2 + g.IntN(3)
		for i := range count {
			leaves = append(leaves, within([]leaf{g.value(s, s.bits)}, fmt.Sprintf(".%s[%d]", name, i), fmt.Sprintf(".%s.%d", name, i))...)
		}
		return fmt.Sprintf("%s %s[%d]", s.c, name, count), leaves
	case choice < 6 && s.bits > 0:
		width := 1 + g.IntN(s.bits)
		return fmt.Sprintf("%s %s : %d", s.c, name, width), within([]leaf{g.value(s, width)}, "."+name, "."+name)
	}
	return s.c + " " + name, within([]leaf{g.value(s, s.bits)}, "."+name, "."+name)
}

// arguments puts a record among scalars that use up some or all of the registers.
func (g *generator) arguments(record string) (cParams, swiftParams, values, tests []string) {
	integers, floats := g.IntN(7)*g.IntN(2), g.IntN(9)*g.IntN(2)
	for i := range integers + floats + 3 {
		c, swift, name, value := "long", "Int", fmt.Sprint("a", i), fmt.Sprint(i+1)
		switch {
		case i == integers+floats:
			cParams, swiftParams, values = append(cParams, record+" r"), append(swiftParams, "_ r: "+record), append(values, "r")
			continue
		case i >= integers && i != integers+floats+1:
			c, swift = "double", "Double"
		}
		cParams, swiftParams = append(cParams, c+" "+name), append(swiftParams, "_ "+name+": "+swift)
		values, tests = append(values, value), append(tests, name+" == "+value)
	}
	return cParams, swiftParams, values, tests
}

func (g *generator) addCase(name string) {
	text, leaves := g.record(0)
	cParams, swiftParams, values, tests := g.arguments(name)
	var cSet, swiftSet string
	cTests, swiftTests := strings.Join(tests, " && "), "guard "+strings.Join(tests, ", ")
	for _, l := range leaves {
		cSet, swiftSet = cSet+"r"+l.cPath+" = "+l.cValue+"; ", swiftSet+"r"+l.swiftPath+" = "+l.swiftValue+"; "
		cTests, swiftTests = cTests+" && r"+l.cPath+" == "+l.cValue, swiftTests+", r"+l.swiftPath+" == "+l.swiftValue
	}
	fill := strings.NewReplacer("NAME", name, "TEXT", text, "CPARAMS", strings.Join(cParams, ", "), "SWIFTPARAMS", strings.Join(swiftParams, ", "),
		"VALUES", strings.Join(values, ", "), "CSET", cSet, "SWIFTSET", swiftSet, "CTESTS", cTests, "SWIFTTESTS", swiftTests)
	g.header.WriteString(fill.Replace(`typedef TEXT NAME;
NAME NAME_make(void);
_Bool NAME_check(CPARAMS);
_Bool NAME_call(NAME (*callback)(CPARAMS));
static inline NAME NAME_same(CPARAMS) { return r; }
enum { NAME_size = sizeof(NAME), NAME_alignment = _Alignof(NAME) };
`))
	g.source.WriteString(fill.Replace(`NAME NAME_make(void) { NAME r; memset(&r, 0xA5, sizeof r); CSET return r; }
_Bool NAME_check(CPARAMS) { return CTESTS; }
NAME NAME_exported(CPARAMS);
_Bool NAME_call(NAME (*callback)(CPARAMS)) {
  NAME r = NAME_make();
  r = callback(VALUES);
  r = NAME_exported(VALUES);
  return NAME_check(VALUES);
}
`))
	g.client.WriteString(fill.Replace(`@_cdecl("NAME_exported") @inline(never) func NAME_rebuild(SWIFTPARAMS) -> NAME {
  SWIFTTESTS else { return NAME() }
  var r = NAME(); SWIFTSET
  return r
}
@inline(never) func NAME_agrees() -> Bool {
  var r = NAME_make()
  r = NAME_same(VALUES)
  r = NAME_rebuild(VALUES)
  return NAME_check(VALUES) && NAME_call(NAME_rebuild) && MemoryLayout<NAME>.size == NAME_size && MemoryLayout<NAME>.alignment == NAME_alignment
}
report("NAME", NAME_agrees())
`))
}

func main() {
	seed, count := flag.Uint64("seed", 1, "the seed"), flag.Int("count", 40, "how many records")
	half := flag.Bool("half", false, "also use _Float16, which needs clang 15")
	flag.Parse()
	g := &generator{Rand: rand.New(rand.NewPCG(*seed, 0)), scalars: scalars}
	if *half {
		g.scalars = append(g.scalars, scalar{"_Float16", "Float16", 0}, scalar{"_Float16", "Float16", 0})
	}
	g.header.WriteString("#include <stdint.h>\n")
	g.source.WriteString("#include <string.h>\n#include \"records.h\"\n")
	g.client.WriteString("var agreeing = 0\n@inline(never) func report(_ name: String, _ agrees: Bool) { if agrees { agreeing += 1 } else { print(name, \"differs\") } }\n")
	for i := range *count {
		g.addCase(fmt.Sprint("record", i))
	}
	g.client.WriteString("print(agreeing, \"records agree\")\n")
	if err := os.MkdirAll(flag.Arg(0), 0o777); err != nil {
		log.Fatal(err)
	}
	for name, text := range map[string]string{"records.h": g.header.String(), "records.c": g.source.String(), "main.swift": g.client.String()} {
		if err := os.WriteFile(filepath.Join(flag.Arg(0), name), []byte(text), 0o666); err != nil {
			log.Fatal(err)
		}
	}
}
