package types

// Lanes describes a vector: a struct generic over one primitive number, which is made only of such numbers, directly
// or through smaller vectors. The count is zero for any other type.
func (t *Type) Lanes() (lane Primitive, count int) {
	if !t.IsStruct() || len(t.Args) != 1 {
		return NotPrimitive, 0
	}
	if lane = t.Elem().Primitive(); !lane.IsInteger() && !lane.IsFloat() || lane.Bits() > 64 {
		return NotPrimitive, 0
	}
	for i := range t.NumFields() {
		inner, n := t.FieldType(i).Primitive(), 1
		if inner == NotPrimitive {
			inner, n = t.FieldType(i).Lanes()
		}
		if inner != lane {
			return NotPrimitive, 0
		}
		count += n
	}
	return lane, count
}

func (t *Type) IsVector() bool {
	_, count := t.Lanes()
	return count > 0
}
