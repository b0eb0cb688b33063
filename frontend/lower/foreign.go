package lower

import (
	"slices"

	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// cFunction makes a pointer through which C can call a closure.
func (f *function) cFunction(e *typed.Closure) *ir.Value {
	target := f.target(closureRef(e))
	if captures := target.captures(); len(captures) > 0 {
		f.errorf("a C function pointer cannot capture anything, but this captures '%s'", captures[0].Name)
		return f.Value(ir.OpUndef, f.typeOf(e))
	}
	if len(target.TypeArgs) > 0 && f.usesGenericParams(e) {
		f.errorf("a C function pointer cannot be made from a closure that uses generic parameters")
	}
	// It is the same function whatever the generic parameters around it stand for.
	target.TypeArgs = slices.Repeat([]*types.Type{types.Void}, len(target.TypeArgs))
	return f.Emit(&ir.Inst{Op: ir.OpClosure, Callee: target.Callee}, f.typeOf(e)).Result()
}

func (f *function) usesGenericParams(n node) bool {
	isGeneric := func(t *types.Type) bool { return f.canonical(t).HasParam() }
	return contains(n, func(n node) bool {
		switch n := n.(type) {
		case *typed.Closure:
			if body := n.Func.Body.Get(); body != nil && f.usesGenericParams(body) {
				return true
			}
		case *typed.Call:
			if slices.ContainsFunc(n.TypeArgs, isGeneric) {
				return true
			}
		}
		e, ok := n.(typed.Expr)
		return ok && isGeneric(e.Info().Type)
	})
}

// throughPointer is the target of a call of a C function pointer.
func throughPointer(pointer *types.Type) target {
	signature := pointer.Elem()
	fn := &ir.Function{Name: "C function", Library: true, Extern: ir.ThroughPointer, Result: signature.Result()}
	for _, t := range append([]*types.Type{pointer}, signature.Params()...) {
		fn.Params = append(fn.Params, ir.Param{Type: t})
	}
	return target{Callee: &ir.Callee{Func: fn}}
}

// export has Main start by handing each `@_cdecl` function to C, so that the passes know of it as of any callback.
func (m *module) export(exports []typed.Export) {
	if len(exports) == 0 || len(m.Main.Blocks) == 0 {
		return
	}
	m.Main.Prepend(func(b *ir.Builder) {
		for _, export := range exports {
			b.Loc = ir.Loc{Pos: export.Func.Range.Start}
			closure := &ir.Inst{Op: ir.OpClosure, Callee: &ir.Callee{Func: m.declare(export.Func, nil)}}
			pointer := b.Emit(closure, types.Reveal(export.Type)).Result()
			b.Emit(&ir.Inst{Op: ir.OpBuiltin, Builtin: ir.BuiltinExport, Text: export.Symbol, Args: []*ir.Value{pointer}})
		}
	})
}
