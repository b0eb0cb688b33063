package specialize

import (
	"swc/ir"
	"swc/ir/types"
)

func (e *emitter) text(text string) *ir.Value { return e.Text(&e.s.module.Library, text) }
func (e *emitter) int(n int) *ir.Value        { return e.Int(e.s.module.Library.Int, uint64(n)) }
func (e *emitter) bool(b bool) *ir.Value      { return e.Int(e.s.module.Library.Bool, truth(b).bits) }

func (e *emitter) builtin(builtin ir.Builtin, result *types.Type, args ...*ir.Value) *ir.Value {
	return e.Emit(&ir.Inst{Op: ir.OpBuiltin, Builtin: builtin, Args: args}, result).Result()
}

func (e *emitter) equal(a, b *ir.Value) *ir.Value {
	return e.builtin(ir.BuiltinEqual, e.s.module.Library.Bool, a, b)
}

// The rest make places, so they are only for programs that share code.

func (e *emitter) null() *ir.Value { return e.builtin(ir.BuiltinConvert, e.s.place, e.int(0)) }

func (e *emitter) identity(v *ir.Value) *ir.Value { return e.builtin(ir.BuiltinIdentity, e.s.place, v) }

func (e *emitter) offset(pointer, bytes *ir.Value) *ir.Value {
	in := &ir.Inst{Op: ir.OpBuiltin, Builtin: ir.BuiltinOffset, Type: e.s.module.Library.UInt8, Args: []*ir.Value{pointer, bytes}}
	return e.Emit(in, pointer.Type).Result()
}

// word reads a trivial value from the given word after a pointer.
func (e *emitter) word(pointer *ir.Value, index int, t *types.Type) *ir.Value {
	if index > 0 {
		pointer = e.offset(pointer, e.int(index*wordSize))
	}
	return e.builtin(ir.BuiltinLoadRaw, t, pointer)
}

// runtime calls a function of the library's support for shared code.
func (e *emitter) runtime(name string, args ...*ir.Value) *ir.Value {
	return e.callLibrary(name, nil, args...)
}
