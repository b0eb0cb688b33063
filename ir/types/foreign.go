package types

// Record is the layout that C gave a struct, union or enum which Swift sees as a struct.
type Record struct {
	Size, Align int
	Offsets     []int // of the struct's fields
	// Overlay lists the members of a union, whose one field is its bytes.
	Overlay []*Type
}

// CModule is the module that the names of imported types show.
const CModule = "__C"

// CFunction is what Reveal makes of a `@convention(c)` function type: a plain pointer, generic over the signature.
var CFunction = func() *Nominal {
	n := NewNominal(Struct, "Builtin", "CFunction")
	n.Params, n.Primitive = []*Param{NewParam("Signature")}, Pointer
	return n
}()

// IsCFunction reports whether t is a revealed C function pointer.
func (t *Type) IsCFunction() bool { return t.Nominal == CFunction }

// Record is the layout of an imported type, or nil.
func (t *Type) Record() *Record {
	if t.Kind != KindNominal {
		return nil
	}
	return t.Nominal.Record.Get()
}
