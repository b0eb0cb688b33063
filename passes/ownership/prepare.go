package ownership

import (
	"swc/ir"
	"swc/passes/internal/edit"
)

// prepare moves projections to where they can take over their operand instead of copying from it. All the fields of
// a value are read by one destructure right after its definition, and a cast or a struct of one field
// comes right before what consumes it.
func prepare(f *ir.Function) {
	r := edit.NewRewriter(f)
	destructures := map[*ir.Value]*ir.Inst{}
	r.Sweep(func(in *ir.Inst) bool {
		for i, arg := range in.Args {
			if arg.IsManaged() && in.Consumes(i) && !isWrapper(in) {
				in.Args[i] = rewrapped(r, arg)
			}
		}
		if in.Op != ir.OpField || !in.Args[0].IsManaged() || isPartOfBorrowedParam(f, in.Args[0]) {
			return false
		}
		whole := in.Args[0]
		if destructures[whole] == nil {
			aside := ir.Builder{Func: f, Block: &ir.Block{}, Loc: in.Loc}
			destructures[whole] = aside.Destructure(whole)[0].Def
		}
		r.Replace(in.Result(), destructures[whole].Results[in.Index])
		return true
	})
	if len(destructures) == 0 {
		return
	}
	var place func([]*ir.Value)
	place = func(defined []*ir.Value) {
		for _, v := range defined {
			if in := destructures[v]; in != nil {
				r.Keep(in)
				place(in.Results)
			}
		}
	}
	for _, b := range f.Blocks {
		params := b.Params
		r.SweepBlock(b, func(in *ir.Inst) bool {
			place(params)
			params = nil
			r.Keep(in)
			place(in.Results)
			return true
		})
	}
}

func isWrapper(in *ir.Inst) bool {
	return in != nil && (in.Op == ir.OpRefCast || in.Op == ir.OpAggregate && len(in.Args) == 1)
}

func rewrapped(r *edit.Rewriter, v *ir.Value) *ir.Value {
	if !isWrapper(v.Def) {
		return v
	}
	return r.Value(v.Def.Op, v.Type, rewrapped(r, v.Def.Args[0]))
}

func isPartOfBorrowedParam(f *ir.Function, v *ir.Value) bool {
	for v.DefinedBy(ir.OpField) || v.DefinedBy(ir.OpPayload) {
		v = v.Def.Args[0]
	}
	for i, p := range f.Entry().Params {
		if p == v {
			return f.Params[i].Convention == ir.PassBorrowed
		}
	}
	return false
}
