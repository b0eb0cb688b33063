package shared

import (
	"slices"

	"swc/ir/types"
)

// isVariable reports whether not even the outermost part of t is known.
func isVariable(t *types.Type) bool { return t.IsDependent() }

func anyDependent(list []*types.Type) bool { return slices.ContainsFunc(list, (*types.Type).HasParam) }

// binder replaces a caller's types with a callee's variables, and remembers what each stands for.
type binder struct {
	*sharer
	bound []*types.Type
}

func (b *binder) fresh(t *types.Type) *types.Type {
	b.bound = append(b.bound, t)
	return b.variable(len(b.bound) - 1)
}

// whole replaces a dependent type.
func (b *binder) whole(t *types.Type) *types.Type {
	switch i := slices.Index(b.bound, t); {
	case !t.HasParam():
		return t
	case t.Kind == types.KindInout:
		return t.MapArgs(b.whole)
	case i >= 0:
		return b.variable(i)
	}
	return b.fresh(t)
}

// belowHead keeps the outermost part of a type if that is known. One level cannot grow, and resolves most witnesses.
func (b *binder) belowHead(t *types.Type) *types.Type {
	if isVariable(t) {
		return b.whole(t)
	}
	return mapArguments(t, b.whole)
}

// leaves keeps all that is known of a type.
func (b *binder) leaves(t *types.Type) *types.Type {
	if isVariable(t) || !t.HasParam() || slices.Contains(b.bound, t) {
		return b.whole(t)
	}
	return mapArguments(t, b.leaves)
}
