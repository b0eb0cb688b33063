package ir

// Renumber makes the IDs of blocks and values dense again after a pass has removed some.
func (f *Function) Renumber() {
	f.blocks, f.values = int32(len(f.Blocks)), 0
	number := func(values []*Value) {
		for _, v := range values {
			v.ID = f.values
			f.values++
		}
	}
	for i, b := range f.Blocks {
		b.ID = int32(i)
		number(b.Params)
		for _, in := range b.Insts {
			number(in.Results)
		}
	}
}
