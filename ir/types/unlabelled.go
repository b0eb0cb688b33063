package types

// Unlabelled drops every tuple label. Types that differ only in those can meet in one value or memory cell.
func Unlabelled(t *Type) *Type {
	if t = t.MapArgs(Unlabelled); t.Kind == KindTuple && t.Labels != nil {
		return Tuple(t.Args, nil)
	}
	return t
}
