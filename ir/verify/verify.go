// Package verify checks the invariants of the IR: structure, dominance, types, stage and ownership.
package verify

import (
	"fmt"

	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/text"
)

// Error is a broken invariant. Its text ends with the function, in which the instruction is marked.
type Error struct {
	Func    *ir.Function
	Inst    *ir.Inst // nil if the fault is not in one instruction
	Problem string
}

func (e *Error) Error() string {
	place := e.Func.FullName()
	if e.Inst != nil {
		place += ", at " + e.Inst.Op.String()
	}
	return fmt.Sprintf("invalid IR in %s: %s\n%s", place, e.Problem,
		text.Annotated(e.Func, map[*ir.Inst]string{e.Inst: "<-- " + e.Problem}))
}

// Module checks every function, and returns the first fault.
func Module(m *ir.Module) error { return first(faults(m, true)) }

// Structure is Module without the rules of ownership, for code whose copies and destroys are implicit.
func Structure(m *ir.Module) error { return first(faults(m, false)) }

// Diagnose reports the first fault of each function as an error in the text that the module was parsed from.
func Diagnose(m *ir.Module, diags *diag.List) {
	for _, fault := range faults(m, true) {
		at := fault.Func.Pos
		if fault.Inst != nil {
			at = fault.Inst.Loc.Pos
		}
		diags.Errorf(source.At(at), "%s", fault.Problem)
	}
}

func first(faults []*Error) error {
	if len(faults) == 0 {
		return nil
	}
	return faults[0]
}

func faults(m *ir.Module, ownership bool) (all []*Error) {
	listed := make(map[*ir.Function]bool, len(m.Functions))
	for _, fn := range m.Functions {
		listed[fn] = true
	}
	for _, fn := range m.Functions {
		if fault := (&verifier{module: m, fn: fn, listed: listed, ownership: ownership}).run(); fault != nil {
			all = append(all, fault)
		}
	}
	return all
}

type verifier struct {
	module    *ir.Module
	listed    map[*ir.Function]bool // the module's functions; nil when only one is checked
	ownership bool                  // whether its rules are checked
	fn        *ir.Function
	inst      *ir.Inst // the one being checked

	flow *analysis.Dominators
}

func (v *verifier) run() (fault *Error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Error:
			fault = cause
		default:
			panic(ir.AsFault(cause, v.fn))
		}
	}()
	v.checkSignatureStage()
	if len(v.fn.Blocks) == 0 {
		return nil
	}
	definitions := v.checkStructure()
	v.flow = analysis.NewDominators(v.fn)
	v.checkEdges()
	v.checkDominance(definitions)
	for _, b := range v.flow.Order {
		for _, v.inst = range b.Insts {
			v.checkStage(v.inst)
			v.checkTypes(v.inst)
		}
	}
	if v.ownership {
		v.checkOwnership()
	}
	return nil
}

// failf ends the check. Values, blocks and functions among the arguments appear under their printed names.
func (v *verifier) failf(format string, args ...any) {
	locals := text.NameLocals(v.fn)
	named := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case *ir.Value:
			named[i] = locals.Value(arg)
		case *ir.Block:
			named[i] = locals.Block(arg)
		case *ir.Function:
			named[i] = arg.FullName()
		default:
			named[i] = arg
		}
	}
	panic(&Error{Func: v.fn, Inst: v.inst, Problem: fmt.Sprintf(format, named...)})
}

func (v *verifier) require(holds bool, format string, args ...any) {
	if !holds {
		v.failf(format, args...)
	}
}
