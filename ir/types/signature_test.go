package types

import "testing"

// collectionProtocols builds a small Sequence and Collection, with the recursive requirements of the real ones.
func collectionProtocols() (sequence, collection *Protocol) {
	iterator := NewProtocol("test", "Iterator")
	sequence, collection = NewProtocol("test", "Sequence"), NewProtocol("test", "Collection")
	s, c := sequence.Self.Type(), collection.Self.Type()
	sequence.Requirements = Now([]Requirement{
		{Kind: Conforms, Subject: path(s, "Iterator"), Protocol: iterator},
		{Kind: SameType, Subject: path(s, "Iterator", "Element"), Other: path(s, "Element")},
	})
	collection.Inherits = Now([]*Protocol{sequence})
	collection.Requirements = Now([]Requirement{
		{Kind: Conforms, Subject: path(c, "Slice"), Protocol: collection},
		{Kind: SameType, Subject: path(c, "Slice", "Slice"), Other: path(c, "Slice")},
		{Kind: SameType, Subject: path(c, "Slice", "Element"), Other: path(c, "Element")},
		{Kind: SameType, Subject: path(c, "Slice", "Index"), Other: path(c, "Index")},
		{Kind: Conforms, Subject: path(c, "Indices"), Protocol: collection},
		{Kind: SameType, Subject: path(c, "Indices", "Element"), Other: path(c, "Index")},
		{Kind: SameType, Subject: path(c, "Indices", "Index"), Other: path(c, "Index")},
	})
	return sequence, collection
}

func path(root *Type, names ...string) *Type {
	for _, name := range names {
		root = Member(root, name)
	}
	return root
}

func TestReduceFindsCanonicalNames(t *testing.T) {
	sequence, collection := collectionProtocols()
	number := NewNominal(Struct, "test", "Number").Of()
	a, b := NewParam("A"), NewParam("B")
	signature := NewSignature([]*Param{a, b}, []Requirement{
		{Kind: Conforms, Subject: a.Type(), Protocol: collection},
		{Kind: Conforms, Subject: b.Type(), Protocol: sequence},
		{Kind: SameType, Subject: path(b.Type(), "Iterator", "Element"), Other: path(a.Type(), "Slice", "Element")},
		{Kind: SameType, Subject: path(a.Type(), "Indices", "Element"), Other: number},
	})
	for _, test := range []struct {
		from *Type
		want string
	}{
		{path(a.Type(), "Slice", "Slice", "Slice"), "A.Slice"},
		{path(a.Type(), "Slice", "Iterator", "Element"), "A.Element"},
		{path(b.Type(), "Element"), "A.Element"},
		{path(a.Type(), "Index"), "Number"},
		{path(a.Type(), "Indices", "Indices", "Indices", "Element"), "Number"},
		{path(a.Type(), "Indices", "Indices"), "A.Indices.Indices"},
		{Tuple([]*Type{path(b.Type(), "Element"), b.Type()}, nil), "(A.Element, B)"},
	} {
		if got := signature.Reduce(test.from).String(); got != test.want {
			t.Errorf("%v reduces to %s, want %s", test.from, got, test.want)
		}
	}
	if !signature.Conforms(path(a.Type(), "Indices", "Slice"), sequence) || signature.Conforms(b.Type(), collection) {
		t.Error("conformances do not follow the requirements")
	}
}

func TestConditionalConformance(t *testing.T) {
	equatable := NewProtocol("test", "Equatable")
	plain, comparable, box := NewNominal(Struct, "test", "Plain"), NewNominal(Struct, "test", "Key"), NewNominal(Struct, "test", "Box")
	box.Params = []*Param{NewParam("T")}
	comparable.Conformances = Now([]*Conformance{{Nominal: comparable, Protocol: equatable}})
	box.Conformances = Now([]*Conformance{{Nominal: box, Protocol: equatable,
		Conditions: Now([]Requirement{{Kind: Conforms, Subject: box.Params[0].Type(), Protocol: equatable}})}})
	var concrete *Signature
	if !concrete.Conforms(box.Of(box.Of(comparable.Of())), equatable) || concrete.Conforms(box.Of(box.Of(plain.Of())), equatable) {
		t.Error("a box must conform exactly when its contents do")
	}
}

func TestSelfContainingRequirementEnds(t *testing.T) {
	box, p := NewNominal(Struct, "test", "Box"), NewParam("T")
	box.Params = []*Param{NewParam("U")}
	signature := NewSignature([]*Param{p}, []Requirement{{Kind: SameType, Subject: p.Type(), Other: box.Of(p.Type())}})
	if got := signature.Reduce(p.Type()); !got.HasInvalid() {
		t.Errorf("T == Box<T> reduces to %v", got)
	}
}
