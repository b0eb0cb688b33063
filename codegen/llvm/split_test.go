package llvm_test

import (
	"bytes"
	"testing"

	"swc/codegen/llvm"
)

// program has a main that calls `count` functions of `size` instructions, which share a variable and a small helper.
func program(count, size int) *llvm.Module {
	m, prototype := llvm.NewModule(), llvm.Plain(llvm.Swift, llvm.Void)
	total := m.Variable("total", 8)
	total.Set(llvm.Word(0))
	helper := m.Internal("helper", prototype)
	for _, f := range []*llvm.Function{helper, m.Internal("unused", prototype)} {
		b, _ := m.Define(f)
		b.Return()
	}
	main, _ := m.Define(m.External("main", prototype))
	for range count {
		f := m.Internal("work", prototype, "noinline")
		b, _ := m.Define(f)
		for i := range size {
			b.Store(llvm.Word(i), total.Address, 8)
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
		units, err := program(c.count, c.size).Split()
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
