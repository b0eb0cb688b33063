package types

// HasFixedLayout reports whether t lies in memory in the same way whatever its generic parameters stand for.
func (t *Type) HasFixedLayout() bool {
	switch {
	case !t.HasParam() || t.Primitive() != NotPrimitive:
		return true
	case t.Kind == KindMetatype: // see HoldsDescriptor
		return !t.Elem().IsDependent() && (!t.Elem().IsMetatype() || t.Elem().HasFixedLayout())
	case t.Is(KnownCLayout):
		return t.Elem().HasFixedLayout()
	case t.IsStruct() || t.Kind == KindTuple:
		for i := range t.NumFields() {
			if !t.FieldType(i).HasFixedLayout() {
				return false
			}
		}
	case t.IsEnum():
		for i := range t.Nominal.Cases.Get() {
			if payload := t.PayloadType(i); payload != nil && !payload.HasFixedLayout() {
				return false
			}
		}
	}
	return !t.IsDependent()
}
