package lower

import (
	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// open calls the outlined body of e on the value inside the existential.
func (f *function) open(e *typed.Open) *ir.Value {
	inner := f.body.unit.opens[e]
	outlined := inner.fn
	if f.errors != nil && contains(e.Body, mayThrow) {
		outlined.Thrown = f.errors.params[0]
	}
	target := f.target(typed.Ref{Func: outlined, TypeArgs: outlined.Generics.Identity(), Dispatch: ir.ViaExistential})
	target.TypeArgs[len(target.TypeArgs)-1] = types.Opened
	if fields, only := inner.fieldsUsed(f.initializedSelf()); only {
		f.tracker.Limit(target.Callee, fields)
	}
	return f.call(target, []typed.Expr{e.Existential}, e)
}

// fieldsUsed lists the stored properties of v that a nested function uses, and reports whether it uses nothing else of v.
func (b *body) fieldsUsed(v *typed.Var) (fields []int, only bool) {
	for _, access := range b.uses {
		if access.variable != v {
			continue
		}
		if access.path == "" {
			return nil, false
		}
		fields = append(fields, int([]rune(access.path)[0]))
	}
	return fields, fields != nil
}

func mayThrow(n node) bool {
	switch n := n.(type) {
	case *typed.Call:
		return n.Throws
	case *typed.CallValue:
		callee := n.Callee.Info().Type
		return callee.Kind != types.KindFunction || callee.Thrown() != nil
	case *typed.Access:
		return n.Accessors.Get != nil && n.Accessors.Get.Thrown != nil
	}
	return is[*typed.Throw](n)
}

// outline makes the body of an Open a nested function. Its error type is set where it is called.
func (b *body) outline(open *typed.Open) {
	if inner := b.unit.opens[open]; inner != nil {
		b.refer(inner.fn)
		return
	}
	at := typed.At{Pos: open.Pos}
	fn := &typed.Func{
		Name: "opened in " + b.fn.Name, Library: b.fn.Library, Generics: b.fn.Generics, Parent: b.fn,
		Self: open.Value, Result: open.Type,
		Body: types.Now(&typed.Block{At: at, Stmts: []typed.Stmt{&typed.Return{At: at, Value: open.Body}}}),
	}
	fn.Range.Start, fn.Range.End = open.Pos, open.Pos
	inner := b.refer(fn)
	inner.opened, b.unit.opens[open] = open.Param, inner
}
