package verify

import (
	"strings"
	"testing"

	"swc/ir"
	"swc/ir/types"
)

// The rules that IR text can break are tested in testsuite/ir. These faults take a pass to make.
func TestFaultsOfWiring(t *testing.T) {
	other := &ir.Function{Name: "other", Result: types.Void}
	foreign := (&ir.Builder{Func: other, Block: other.NewBlock()}).Void()
	for want, damage := range map[string]func(fn *ir.Function, last *ir.Inst){
		"at return: %1 is not defined in the function": func(_ *ir.Function, last *ir.Inst) { last.Args[0] = foreign },
		"at return: an argument is missing":            func(_ *ir.Function, last *ir.Inst) { last.Args[0] = nil },
		"the Def of %0 is not what defines it":         func(_ *ir.Function, last *ir.Inst) { last.Args[0].Def = nil },
		"a successor is not in the function":           func(_ *ir.Function, last *ir.Inst) { last.Succs = other.Blocks },
		"the entry block has 0 parameters, not 1": func(fn *ir.Function, _ *ir.Inst) {
			fn.Params = []ir.Param{{Type: types.Any}}
		},
	} {
		fn := &ir.Function{Name: "f", Result: types.Void}
		b := ir.Builder{Func: fn, Block: fn.NewBlock()}
		last := b.Do(ir.OpReturn, b.Void())
		m := &ir.Module{Stage: ir.Generic, Functions: []*ir.Function{fn}}
		if err := Module(m); err != nil {
			t.Fatal(err)
		}
		damage(fn, last)
		if err := Module(m); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "func @f(") {
			t.Errorf("want %q and the function, got %v", want, err)
		}
	}
}
