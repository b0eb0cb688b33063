package specialize

import (
	"maps"

	"swc/internal/diag"
	"swc/ir"
)

const (
	// minInstancesToShare is about where one shared body, which is several times as long as an instance, begins to pay.
	minInstancesToShare = 8
	// sharedRuntimeSize is the C half of the support for shared code, in instructions of the IR.
	sharedRuntimeSize = 2000
	// sizeMargin is how many more instructions specialized code has at this stage for the same number of bytes in the end.
	sizeMargin = 4
)

// orSmaller makes the program again with the user's much-copied functions shared, and returns that if it is smaller.
func (s *Specializer) orSmaller() *Specializer {
	policy, copied := maps.Clone(s.policy), 0
	for _, j := range s.jobs {
		if generic, ok := j.template.(*ir.Function); ok && j.isUsers() && s.counts[generic] >= minInstancesToShare {
			policy[generic] = "that makes the program smaller"
			copied += length(j.Func)
		}
	}
	if copied < sharedRuntimeSize || !s.canShare() {
		return s
	}
	// What shared code cannot do is no fault of a program that can be specialized.
	if shared := solve(s.Module, s.options, &diag.List{}, policy); shared != nil && sizeMargin*shared.size() < s.size() {
		return shared
	}
	return s
}

func (s *Specializer) size() (size int) {
	if s.sharing != nil {
		size = sharedRuntimeSize
	}
	for _, fn := range s.functions {
		size += length(fn)
	}
	return size
}

func length(fn *ir.Function) (length int) {
	for _, b := range fn.Blocks {
		length += len(b.Insts)
	}
	return length
}
