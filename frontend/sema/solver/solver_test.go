package solver

import (
	"testing"

	"swc/internal/source"
	"swc/ir/types"
)

type world struct {
	*System
	integer, float, text *types.Type
	literal              *Literal
}

func newWorld() world {
	byInteger := types.NewProtocol("test", "ByInteger")
	named := func(name string, protocols ...*types.Protocol) *types.Type {
		n := types.NewNominal(types.Struct, "test", name)
		var all []*types.Conformance
		for _, p := range protocols {
			all = append(all, &types.Conformance{Nominal: n, Protocol: p})
		}
		n.Conformances = types.Now(all)
		return n.Of()
	}
	optional := types.NewNominal(types.Enum, "test", "Optional")
	optional.Known, optional.Params = types.KnownOptional, []*types.Param{types.NewParam("Wrapped")}
	w := world{integer: named("Int", byInteger), float: named("Double", byInteger), text: named("String")}
	w.System = New(&Library{Optional: optional, AnyHashable: named("AnyHashable").Nominal}, nil)
	w.literal = &Literal{Protocol: byInteger, Default: w.integer}
	return w
}

func originAt(end int) *Origin { return &Origin{Range: source.Range{Start: 1, End: source.Pos(end)}} }

// apply describes a call with one argument, of a function that has an overload for each pair of parameter and result.
func (w world) apply(arg *types.Type, end int, overloads ...[2]*types.Type) *types.Type {
	result, origin := w.NewVariable(), originAt(end)
	set := &Overloads{Origin: origin, Inputs: []*types.Type{arg}, Output: result}
	for _, o := range overloads {
		set.Choices = append(set.Choices, Choice{Apply: func() {
			w.Convert(arg, o[0], 0, origin)
			w.Equal(o[1], result, origin)
		}})
	}
	w.Choose(set)
	return result
}

func TestContextOverridesALiteralsDefault(t *testing.T) {
	for _, contextual := range []bool{false, true} {
		w := newWorld()
		literal := w.NewLiteral(w.literal, originAt(2))
		result := w.apply(literal, 3, [2]*types.Type{w.float, w.float}, [2]*types.Type{w.integer, w.integer})
		want := w.integer
		if contextual {
			want = w.float
			w.Convert(result, want, 0, originAt(3))
		}
		if failure := w.Solve(source.Range{}); failure != nil || w.Resolve(literal) != want {
			t.Errorf("the literal is %v, want %v; failure: %v", w.Resolve(literal), want, failure)
		}
	}
}

func TestEqualChoicesAreAmbiguous(t *testing.T) {
	w := newWorld()
	w.apply(w.text, 2, [2]*types.Type{w.text, w.float}, [2]*types.Type{w.text, w.integer})
	if failure := w.Solve(source.Range{}); failure == nil || failure.Overloads == nil {
		t.Errorf("got %v, want an ambiguity", failure)
	}
}

// Every call in the chain fits in two ways, so a search that remembered nothing would take 2^n steps.
func TestChainsTakePolynomialSteps(t *testing.T) {
	const length = 60
	w := newWorld()
	value, optional := w.text, w.library.Optional.Of(w.text)
	for i := range length {
		value = w.apply(value, i+2, [2]*types.Type{optional, w.text}, [2]*types.Type{w.text, w.text})
	}
	if failure := w.Solve(source.Range{}); failure != nil || w.Penalized(ToOptional) || w.steps > length*(length+stepsPerDecision) {
		t.Errorf("%d steps; failure: %v", w.steps, failure)
	}
}
