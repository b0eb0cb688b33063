package analysis

import "swc/ir/types"

// maxFrameScalars keeps the frames of a deep recursion small.
const maxFrameScalars = 48

// FitsInFrame reports whether an array of so many elements is small enough for the stack.
func FitsInFrame(count uint64, element *types.Type) bool {
	return count <= maxFrameScalars && int(count)*scalarsIn(element) <= maxFrameScalars
}

// scalarsIn estimates a type's size in words.
func scalarsIn(t *types.Type) (n int) {
	if t.Kind == types.KindExistential {
		return 5
	}
	if !t.IsClass() {
		for _, part := range InlineParts(t) {
			n += scalarsIn(part)
		}
	}
	return max(n, 1)
}
