package sema

import (
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir/types"
)

// defaultArgument is the value of the i'th parameter of d, of type t, in a call that leaves it out.
func (b *body) defaultArgument(d *decl.Decl, i int, typeArgs []*types.Type, t *types.Type, call source.Range) typed.Expr {
	if d.Inherited != nil {
		inherited := d.Inherited.Owner.Substitution(d.Generics().Bind(typeArgs).Apply(d.Owner.SelfType()))
		return b.defaultArgument(d.Inherited, i, slices.Concat(inherited.Args, typeArgs[len(d.Owner.Type.Nominal.Params):]), t, call)
	}
	var value typed.Expr
	switch written := d.WrittenParams()[i].Default.(type) {
	case *syntax.MagicLiteral:
		return b.exprAs(b.expand(written, call.Start), t, "")
	default:
		if d.Memberwise != nil && d.Memberwise[i].Wrapped == nil {
			value = b.initialValue(d.Memberwise[i], typeArgs, call.Start)
		} else {
			value = b.call(call.Start, b.defaultOf(d, i), typeArgs)
		}
	}
	return &typed.DefaultArgument{Node: node(t, call.Start), Value: b.coerce(value, t)}
}

// mayGiveType reports whether a default may be of one type only, and so give a generic argument, as in `x: T = 10`.
func (c *checker) mayGiveType(d *decl.Decl, i int) bool {
	p := d.Interface().Params[i]
	_, magic := p.Default.(*syntax.MagicLiteral)
	return p.Default != nil && !magic && d.Memberwise == nil && d.Inherited == nil && p.Type.HasParam() && !p.IsAutoclosure()
}

func (c *checker) defaultGivesType(d *decl.Decl, i int) bool {
	return c.mayGiveType(d, i) && c.defaultOf(d, i).Result != d.Interface().Params[i].Type
}

// defaultOf is the function that computes the default of the i'th parameter of d.
func (c *checker) defaultOf(d *decl.Decl, i int) *typed.Func {
	const format = "expected a default of type '%[2]v', but this is '%[1]v'"
	p := d.Interface().Params[i]
	if fn := c.defaults[p.Param]; fn != nil {
		return fn
	}
	fn := &typed.Func{Name: d.QualifiedName() + ".default." + parameterName(p.Param, i), Range: p.Default.Range(),
		Library: d.InLibrary(), Thunk: true, Generics: d.Generics(), Result: p.Type}
	if c.mayGiveType(d, i) {
		trial := c.bodyFor(d, fn)
		trial.trial = &diag.List{}
		if trial.exprAs(p.Default, p.Type, format); trial.failed {
			if own := typeOf(trial.expr(p.Default)); !own.HasInvalid() {
				fn.Result, p.Type = own, own
			}
		}
	}
	fn.Body = types.Later(func() *typed.Block {
		b := c.bodyFor(d, fn)
		if d.IsPublic() && d.Inherited == nil {
			b.exposed = "a public function's default argument"
		}
		if !p.IsAutoclosure() {
			return b.finish([]typed.Stmt{returning(b.exprAs(p.Default, p.Type, format))})
		}
		return b.finish([]typed.Stmt{returning(b.closureOf(p.Type, fn.Range, true, func(inner *body, _ []typed.Expr) typed.Expr {
			return inner.exprAs(p.Default, p.Type.Result(), format)
		}))})
	})
	c.defaults[p.Param] = fn
	return fn
}
