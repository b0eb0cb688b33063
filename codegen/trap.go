package codegen

import (
	"swc/codegen/llvm"
	"swc/internal/source"
	"swc/ir"
)

// A position at run time is an index into a table, so passing one costs a single move.
var noPosition = int32Const(0)

type positionTable struct {
	indexes map[source.Pos]int
	rows    []source.Position
}

func (t *positionTable) export(out *llvm.Module) {
	fileIndexes := map[*source.File]int{}
	var files []llvm.Constant
	rows := []llvm.Constant{noPosition, noPosition, noPosition}
	for _, row := range t.rows {
		if _, ok := fileIndexes[row.File]; !ok {
			fileIndexes[row.File] = len(files)
			files = append(files, out.Text(row.File.Name))
		}
		rows = append(rows, int32Const(fileIndexes[row.File]), int32Const(row.Line), int32Const(row.Column))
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
	pos, table := b.userPosition(loc), &b.positions
	if !pos.IsValid() {
		return b.callerPosition()
	}
	if table.indexes[pos] == 0 {
		if table.indexes == nil {
			table.indexes = map[source.Pos]int{}
		}
		table.rows = append(table.rows, b.source.Files.Position(pos))
		table.indexes[pos] = len(table.rows)
	}
	return int32Const(table.indexes[pos])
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
