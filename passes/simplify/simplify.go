// Package simplify folds what is known at compile time and removes what is not needed. Ownership must be erased.
package simplify

import (
	"swc/ir"
	"swc/passes/internal/edit"
)

// maxRounds bounds the work on a function whose simplifications keep enabling one another.
const maxRounds = 12

// Function simplifies f until little more is to be gained.
func Function(f *ir.Function) {
	defer ir.Blame(f)
	for range maxRounds {
		foldValues(f)
		again := tidyBlocks(f)
		removeDeadCode(f)
		again = narrowLoads(f) || again
		if again = threadJumps(f) || again; !again {
			edit.Compact(f)
			return
		}
	}
	foldValues(f)
	removeDeadCode(f)
	edit.Compact(f)
}

// narrowLoads reads only the fields that are wanted of a loaded struct or tuple.
func narrowLoads(f *ir.Function) (changed bool) {
	fields, whole := map[*ir.Value][]*ir.Inst{}, make([]bool, f.NumValues())
	for in := range f.Insts {
		if in.Op == ir.OpField {
			if source := in.Args[0]; source.DefinedBy(ir.OpLoad) || len(fields) > 0 && source.DefinedBy(ir.OpField) {
				fields[source] = append(fields[source], in)
			}
			continue
		}
		for _, arg := range in.Args {
			whole[arg.ID] = true
		}
	}
	if len(fields) == 0 {
		return false
	}
	r := edit.NewRewriter(f)
	narrowed := map[*ir.Inst]bool{}
	var narrow func(v, addr *ir.Value)
	narrow = func(v, addr *ir.Value) {
		if whole[v.ID] || fields[v] == nil {
			r.Replace(v, r.Load(addr))
			return
		}
		for _, field := range fields[v] {
			narrowed[field] = true
			narrow(field.Result(), r.FieldAddr(addr, field.Index))
		}
	}
	r.Sweep(func(in *ir.Inst) bool {
		if in.Op != ir.OpLoad || whole[in.Result().ID] || fields[in.Result()] == nil {
			return narrowed[in]
		}
		narrow(in.Result(), in.Args[0])
		return true
	})
	return len(narrowed) > 0
}
