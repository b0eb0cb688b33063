package codegen

import (
	"swc/codegen/llvm"
	"swc/internal/source"
	"swc/ir"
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

func (b *builder) trap(position llvm.Value, message string) {
	b.callRuntime("swc_trap", llvm.Void, position, b.out.Text(message))
}

type trapKey struct {
	position llvm.Value
	message  string
}

// check traps if failed is true. Checks that would say the same thing share their cold block.
func (b *body) check(failed llvm.Value, loc ir.Loc, message string) {
	from, next := b.Block, b.NewBlock()
	key := trapKey{b.position(loc), message}
	if b.Unchecked {
		key = trapKey{}
	}
	if b.traps[key] == nil {
		b.Block = b.NewBlock()
		b.traps[key] = b.Block
		if !b.Unchecked {
			b.trap(key.position, message)
		}
		b.Unreachable()
	}
	b.Block = from
	b.Branch(failed, b.traps[key], next)
	b.Block = next
}

func (b *body) checkIndex(index, count llvm.Value, loc ir.Loc) {
	b.If(b.Compare(llvm.AboveOrEqual, index, count), func() {
		if !b.Unchecked {
			b.callRuntime("swc_trap_index", llvm.Void, b.position(loc), index, count)
		}
		b.Unreachable()
	})
}
