package llvm_test

import (
	"bytes"
	"testing"

	"swc/codegen/llvm"
)

// program has a main that calls `count` functions of `size` instructions, which share a variable and a small helper.
// Those whose numbers differ by `kinds` are the same.
func program(count, size, kinds int, attributes ...llvm.Attribute) *llvm.Module {
	m, prototype := llvm.NewModule(), llvm.Plain(llvm.Swift, llvm.Void)
	total := m.Variable("total", 8)
	total.Set(llvm.Word(0))
	helper := m.Internal("helper", prototype)
	for _, f := range []*llvm.Function{helper, m.Internal("unused", prototype)} {
		b, _ := m.Define(f)
		b.Return()
	}
	main, _ := m.Define(m.External("main", prototype))
	for n := range count {
		f := m.Internal("work", prototype, attributes...)
		b, _ := m.Define(f)
		for i := range size {
			b.Store(llvm.Word(n%kinds+i), total.Address, 8)
		}
		b.Call(helper)
		b.Return()
		main.Call(f)
	}
	main.Return()
	return m
}

func TestSplitDefinesEachSymbolOnceAndCopiesHelpers(t *testing.T) {
	for _, c := range []struct {
		count, size, units int
		occurrences        map[string]int
	}{
		{4, 100, 1, map[string]int{"hidden": 0, "@swc.total = internal global": 1, "@swc.unused": 0}},
		{4, 5000, 4, map[string]int{
			"define internal swiftcc void @swc.helper": 4, "@swc.total = hidden global": 1, "@swc.total = external hidden global": 3,
			"define hidden swiftcc void": 3, "declare hidden swiftcc void": 3, "@main": 1,
		}},
	} {
		split, err := program(c.count, c.size, c.count, "noinline").Split()
		units := split.Texts
		if err != nil || len(units) != c.units {
			t.Fatalf("%d units, want %d: %v", len(units), c.units, err)
		}
		for text, want := range c.occurrences {
			if got := bytes.Count(bytes.Join(units, nil), []byte(text)); got != want {
				t.Errorf("%d units have %q %d times, want %d", c.units, text, got, want)
			}
		}
	}
}

func TestSplitKeepsOneOfEqualFunctions(t *testing.T) {
	split, err := program(6, 10, 2, "noinline").Split()
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]int{"define internal": 3, "@swc.work()": 4, `@"swc.work#2"()`: 4, "#3": 0} {
		if got := bytes.Count(split.Texts[0], []byte(text)); got != want {
			t.Errorf("%q occurs %d times, want %d", text, got, want)
		}
	}
}

func TestColdUnitCallsOptimizedHelpers(t *testing.T) {
	split, err := program(2, 5000, 2, "noinline", llvm.RunsSeldom).Split()
	if err != nil || len(split.Texts) != 1 {
		t.Fatalf("%d optimized units, want 1: %v", len(split.Texts), err)
	}
	if !bytes.Contains(split.Texts[0], []byte("define hidden swiftcc void @swc.helper")) ||
		!bytes.Contains(split.Cold, []byte("declare hidden swiftcc void @swc.helper")) || bytes.Count(split.Cold, []byte("define ")) != 2 {
		t.Errorf("the cold unit should define only the two large functions:\n%s", split.Texts[0])
	}
}

func TestFunctionGivenASlotStaysWithItsOnlyCaller(t *testing.T) {
	for _, givenSlot := range []bool{true, false} {
		m, prototype := program(3, 2400, 3, "noinline"), llvm.Plain(llvm.Swift, llvm.Void, llvm.Ptr)
		small, large := m.Internal("small", prototype), m.Internal("large", prototype)
		b, args := m.Define(large)
		for i := range 2500 {
			b.Store(llvm.Word(i), args[0], 8)
		}
		b.Return()
		if b, args = m.Define(small); givenSlot {
			args[0] = b.Slot(llvm.Word(8), 8)
		}
		b.Call(large, args...)
		b.Return()
		b, args = m.Define(m.External("entry", prototype))
		b.CallAddress(small.Address, prototype, args, "noinline")
		b.Return()
		split, err := m.Split()
		if err != nil {
			t.Fatal(err)
		}
		if local := bytes.Contains(bytes.Join(split.Texts, nil), []byte("internal swiftcc void @swc.large")); local != givenSlot {
			t.Errorf("given a slot: %v, but in its caller's unit: %v", givenSlot, local)
		}
	}
}
