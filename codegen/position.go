package codegen

import (
	"slices"

	"swc/codegen/llvm"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// A position at run time is an index into a table, so passing one costs a single move.
var noPosition = int32Const(0)

type positionTable struct {
	indexes map[positionRow]int
	rows    []positionRow
}

type positionRow struct {
	pos    source.Pos
	caller int // the index of the call through which it was inlined
}

func (t *positionTable) export(out *llvm.Module, sources *source.FileSet) {
	fileIndexes := map[*source.File]int{}
	var files []llvm.Constant
	rows := []llvm.Constant{noPosition, noPosition, noPosition, noPosition}
	for _, entry := range t.rows {
		row := sources.Position(entry.pos)
		if _, ok := fileIndexes[row.File]; !ok {
			fileIndexes[row.File] = len(files)
			files = append(files, out.Text(row.File.Name))
		}
		rows = append(rows, int32Const(fileIndexes[row.File]), int32Const(row.Line), int32Const(row.Column), int32Const(entry.caller))
	}
	out.Export("swc_files", llvm.Record(files...))
	out.Export("swc_positions", llvm.Record(rows...))
}

// userPosition is the innermost position of an inlining chain that lies in the user's code, if any does.
func (p *program) userPosition(loc ir.Loc) source.Pos {
	for at := &loc; at != nil; at = at.Caller {
		if at.Pos.IsValid() && !p.source.Files.File(at.Pos).Library {
			return at.Pos
		}
	}
	return 0
}

// position is where a trap at loc is reported: in the user's code, or else where the caller said.
func (b *builder) position(loc ir.Loc) llvm.Value {
	if index := b.positionIndex(&loc); index != 0 {
		return int32Const(index)
	}
	return b.callerPosition()
}

func (p *program) positionIndex(loc *ir.Loc) int {
	if loc == nil {
		return 0
	}
	row, table := positionRow{loc.Pos, p.positionIndex(loc.Caller)}, &p.positions
	if !p.userPosition(ir.Loc{Pos: loc.Pos}).IsValid() {
		return row.caller
	}
	if table.indexes[row] == 0 {
		if table.indexes == nil {
			table.indexes = map[positionRow]int{}
		}
		table.rows = append(table.rows, row)
		table.indexes[row] = len(table.rows)
	}
	return table.indexes[row]
}

func (b *builder) callerPosition() llvm.Value {
	if b.received.position == nil {
		return noPosition
	}
	return b.received.position
}

// findPositioned finds the functions that can trap at a place that no inlining chain ties to the user's code.
func (p *program) findPositioned() {
	callers := map[*ir.Function][]*ir.Function{}
	var found []*ir.Function
	for _, fn := range p.source.Functions {
		for in := range fn.Insts {
			traps, callees := positionUsers(in)
			if !traps && len(callees) == 0 || p.userPosition(in.Loc).IsValid() {
				continue
			}
			if traps {
				found = append(found, fn)
				break
			}
			for _, callee := range callees {
				callers[callee] = append(callers[callee], fn)
			}
		}
	}
	for len(found) > 0 {
		fn := found[len(found)-1]
		if found = found[:len(found)-1]; !p.positioned[fn] {
			p.positioned[fn] = true
			found = append(found, callers[fn]...)
		}
	}
}

// positionUsers reports whether an instruction always needs a position, or else which functions it would pass one to.
func positionUsers(in *ir.Inst) (always bool, callees []*ir.Function) {
	switch {
	case in.Op == ir.OpGlobalInit && in.Global.Init != nil:
		return false, []*ir.Function{in.Global.Init}
	case in.Op == ir.OpBeginAccess:
		return in.Has(ir.Tracked), nil
	case in.Op == ir.OpStrengthen:
		return in.Args[0].Type.Kind == types.KindUnowned, nil
	case in.Op == ir.OpBuiltin && in.Effects()&ir.Traps != 0:
		return !slices.ContainsFunc(in.Results, func(v *ir.Value) bool { return v.Type.Primitive().IsFloat() }), nil
	case !in.IsCall():
		return false, nil
	case in.Callee.Dispatch == ir.Direct:
		return false, []*ir.Function{in.Callee.Func}
	case in.Callee.Dispatch == ir.ViaValue:
		return true, nil
	}
	for _, entry := range in.Callee.Slot.Entries {
		callees = append(callees, entry.Func)
	}
	return false, callees
}

func locationOf(fn *ir.Function) ir.Loc { return ir.Loc{Pos: fn.Pos} }
