package types

import (
	"cmp"
	"slices"
	"strconv"
)

// FieldCount is the number of fields of a struct or tuple, and zero for any other type.
func (t *Type) FieldCount() int {
	if t.IsStruct() || t.Kind == KindTuple {
		return t.NumFields()
	}
	return 0
}

// CaseCount is the number of cases of an enum, and zero for any other type.
func (t *Type) CaseCount() int {
	if t.IsEnum() {
		return len(t.Nominal.Cases.Get())
	}
	return 0
}

// IsPlainEnum reports whether t is an enum that has cases, and none with a payload.
func (t *Type) IsPlainEnum() bool {
	return t.IsEnum() && !t.IsUninhabited() &&
		!slices.ContainsFunc(t.Nominal.Cases.Get(), func(c Case) bool { return c.Payload != nil })
}

// FieldName is the name of a stored property, or the label or else the position of a tuple's element.
func (t *Type) FieldName(i int) string {
	if t.Kind == KindTuple {
		return cmp.Or(t.Label(i), strconv.Itoa(i))
	}
	return t.Nominal.Fields.Get()[i].Name
}
