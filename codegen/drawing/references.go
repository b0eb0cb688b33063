package drawing

import (
	"strings"

	"swc/ir/types"
)

// references counts what copying a value retains.
type references struct {
	strong, weak int // unowned ones count as weak
	existentials int // whose contents decide
	varies       bool
}

func (s *sheet) references(t *types.Type) (r references) {
	if known, ok := s.held[t]; ok || t.IsTrivial() {
		return known
	}
	switch {
	case t.FieldCount() > 0:
		for i := range t.FieldCount() {
			f := s.references(t.FieldType(i))
			r = references{r.strong + f.strong, r.weak + f.weak, r.existentials + f.existentials, r.varies || f.varies}
		}
	case t.IsEnum():
		for i := range t.CaseCount() {
			if payload := t.PayloadType(i); payload != nil {
				p := s.references(payload)
				r = references{max(r.strong, p.strong), max(r.weak, p.weak), max(r.existentials, p.existentials), true}
			}
		}
	case t.IsReferenceStorage():
		r.weak = 1
	case hasBuffer(t):
		r.existentials = 1
	default:
		r.strong, r.varies = 1, t.Kind == types.KindFunction
	}
	s.held[t] = r
	return r
}

func hasBuffer(t *types.Type) bool {
	return t.Kind == types.KindExistential && !t.IsClassBound() && !t.IsAnyError()
}

// String is empty if there are none.
func (r references) String() string {
	var kinds []string
	if r.strong > 0 {
		kinds = append(kinds, counted(r.strong, "reference"))
	}
	if r.weak > 0 {
		kinds = append(kinds, counted(r.weak, "weak or unowned reference"))
	}
	if r.existentials > 0 {
		kinds = append(kinds, "the contents of "+counted(r.existentials, "existential"))
	}
	if r.varies {
		return "at most " + strings.Join(kinds, ", ")
	}
	return strings.Join(kinds, ", ")
}
