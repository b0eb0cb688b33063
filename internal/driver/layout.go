package driver

import (
	"context"
	"fmt"
	"slices"

	"swc/codegen/drawing"
	"swc/frontend/sema"
	"swc/frontend/syntax"
	"swc/internal/exit"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/representation"
	"swc/ir/types"
	"swc/passes"
)

// Representation is a way to store a value.
type Representation uint8

const (
	Standard Representation = iota
	Packed
	Columns
	C
)

var holders = map[Representation]types.Known{Packed: types.KnownPackedArray, C: types.KnownCLayout}

// Layout draws the type that is written, as the program's files would understand it.
func Layout(ctx context.Context, opts Options, written string, as Representation) (string, error) {
	return performStages(ctx, opts, func(j *job) (string, error) { return j.layout(written, as) })
}

func (j *job) layout(written string, as Representation) (string, error) {
	m, err := j.lower()
	if err != nil {
		return "", err
	}
	var subject sema.Description
	file := j.files.Add("<type>", written, false)
	if parsed := syntax.ParseType(file, &j.diags); !j.diags.HasErrors() {
		subject = sema.Describe(j.checked, parsed)
	}
	if j.diags.HasErrors() {
		return "", fmt.Errorf("%q is not a type of this program", written)
	}
	t := subject.Type
	if holder, refuses := holders[as]; refuses {
		representation.CheckArgument(&j.files, holder, t, file.Base, &j.diags)
	} else if as == Standard {
		representation.Check(&j.files, t, file.Base, &j.diags)
	}
	switch {
	case j.diags.HasErrors():
		return "", exit.FaultyProgram
	case as == Packed:
		return drawing.Packed(&j.files, t), nil
	case as == Columns:
		return drawing.Columns(&j.files, t), nil
	case as == C:
		return drawing.C(&j.files, t), nil
	}
	dispatch, err := j.dispatch(m, subject)
	return drawing.Standard(&j.files, t, dispatch), err
}

// dispatch runs the passes to learn which methods of a type stay in its tables.
func (j *job) dispatch(m *ir.Module, subject sema.Description) (drawing.Dispatch, error) {
	result := drawing.Dispatch{Conformers: subject.Conformers}
	if len(subject.Tables) == 0 {
		return result, nil
	}
	var atFirst []source.Pos
	afterPass := func(pass string, m *ir.Module) {
		if pass == passes.Specialize {
			atFirst = calledDynamically(m, subject.Type)
			result.Conformers = appendErased(result.Conformers, m, subject.Type)
		}
	}
	if err := j.runPasses(m, j.passOptions(), afterPass); err != nil {
		return result, err
	}
	atLast := calledDynamically(m, subject.Type)
	for _, table := range subject.Tables {
		var drawn drawing.Table
		for _, member := range table.Members {
			method := drawing.Method{Name: member.Name, Implementation: member.Implementation}
			declares := func(at source.Pos) bool { return member.Declaration.Start <= at && at < member.Declaration.End }
			switch {
			case slices.ContainsFunc(atLast, declares):
				method.Fate = drawing.InTable
			case slices.ContainsFunc(atFirst, declares):
				method.Fate = drawing.Devirtualized
			case table.InLibrary:
				continue
			}
			drawn.Methods = append(drawn.Methods, method)
		}
		if table.Protocol != nil {
			drawn.Protocol = table.Protocol.Name
		}
		if table.InLibrary && drawn.Methods == nil {
			result.Others = append(result.Others, drawn.Protocol)
		} else {
			result.Tables = append(result.Tables, drawn)
		}
	}
	return result, nil
}

// calledDynamically gives the declarations of the methods that are called through a table of t.
func calledDynamically(m *ir.Module, t *types.Type) (declared []source.Pos) {
	seen := map[*ir.Slot]bool{nil: true}
	isFor := func(entry ir.Entry) bool { return entry.Type == t }
	for _, fn := range m.Functions {
		for in := range fn.Insts {
			if in.Callee == nil || seen[in.Callee.Slot] {
				continue
			}
			slot := in.Callee.Slot
			if seen[slot] = true; slot.Receiver == t || slices.ContainsFunc(slot.Entries, isFor) {
				declared = append(declared, in.Callee.Func.Pos)
			}
		}
	}
	return declared
}

// appendErased adds the types that the program puts in an existential.
func appendErased(known []*types.Type, m *ir.Module, existential *types.Type) []*types.Type {
	for _, fn := range m.Functions {
		for in := range fn.Insts {
			if in.Op != ir.OpErase || in.Result().Type != existential {
				continue
			}
			if t := in.Args[0].Type; !slices.Contains(known, t) && (!t.IsClass() || !t.Nominal.StandIn) {
				known = append(known, t)
			}
		}
	}
	return known
}
