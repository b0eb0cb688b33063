package sema

import (
	"cmp"
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

func (c *checker) prepareInitializer(fn *typed.Func, d *decl.Decl) {
	self, written := d.Owner.SelfType(), d.Node.(*syntax.InitDecl).Body
	if fn.Failable = d.Failability() != syntax.NotFailable; fn.Failable {
		fn.Result = c.Optional.Of(self)
	}
	switch {
	case d.IsRequirement():
		return
	case d.IsDesignated():
		fn.Kind, fn.Self = typed.ObjectInit, &typed.Var{Name: "self", Range: d.Range, Type: self, Convention: ir.PassOwned}
	default:
		fn.Kind, fn.Self.Name = typed.ValueInit, ""
		fn.Instance = &typed.Var{Name: "self", Range: d.Range, Type: self, Mutable: !d.Owner.IsClass()}
	}
	if fn.Thunk = written == nil; written != nil {
		fn.Range.End = written.End
	}
	fn.Body = types.Later(func() *typed.Block {
		b := c.bodyFor(d, fn)
		stmts := b.bindParams(d.Interface().Params)
		if d.Owner.Type.Kind == decl.Nominal && (written == nil || !callsInit(written, "self")) && (d.IsDesignated() || !d.Owner.IsClass()) {
			stmts = append(stmts, b.setFields(d)...)
		}
		if written != nil {
			stmts = append(stmts, b.functionBody(written)...)
		}
		return b.finish(append(stmts, b.implicitSuperInit(fn.Range.End-1)...))
	})
}

// self is what an initializer sets up.
func (b *body) self(at source.Pos) typed.Expr { return read(cmp.Or(b.fn.Instance, b.fn.Self), at) }

func callsInit(block *syntax.Block, of string) (found bool) {
	inspectBody(block, func(n syntax.Node) bool {
		found = found || delegatesTo(n) == of
		return !found
	})
	return found
}

// setFields gives the stored properties their initial values, or the arguments of a memberwise initializer.
func (b *body) setFields(init *decl.Decl) (stmts []typed.Stmt) {
	owner := init.Owner.Type
	for _, f := range owner.Fields() {
		var value typed.Expr
		pos := f.Range.Start
		if i := slices.Index(init.Memberwise, f); i >= 0 {
			if value = read(b.fn.Params[i], pos); typeOf(value).Kind == types.KindFunction && f.Type().Kind != types.KindFunction {
				value = &typed.CallValue{Node: node(typeOf(value).Result(), pos), Callee: value}
			}
		} else if i := slices.Index(init.Memberwise, f.Wraps); i >= 0 {
			value = b.wrap(f.Wraps, read(b.fn.Params[i], pos))
		} else if f.HasInitialValue() {
			value = b.initialValue(f, types.ParamTypes(owner.Nominal.Params), pos)
		} else {
			continue
		}
		stmts = append(stmts, eval(assign(b.stored(f, b.self(pos), typeOf(value), pos), value)))
	}
	return stmts
}

// implicitSuperInit is the call that ends a designated initializer which does not call the superclass's itself.
// If the superclass has no plain `init()`, there is none, and definite initialization reports the omission.
func (b *body) implicitSuperInit(pos source.Pos) []typed.Stmt {
	if b.fn.Kind != typed.ObjectInit || b.owner.Owner.Type.Superclass() == nil {
		return nil
	}
	d, at := b.owner, source.At(pos)
	if written := d.Node.(*syntax.InitDecl).Body; written != nil && callsInit(written, "super") {
		return nil
	}
	u := &usage{at: at, called: true, delegating: true}
	candidates := decl.Filter(d.Owner.Type.Superclass().OwnMembers(decl.InitName), func(init *decl.Decl) bool {
		return init.IsDesignated() && u.suits(init)
	})
	if d.Inherited != nil {
		candidates, u.args = []*decl.Decl{d.Inherited}, forwarded(b.fn.Params, d, pos)
	}
	if len(candidates) == 0 {
		return nil
	}
	defer func(tried bool) { b.tried = tried }(b.tried)
	b.tried = true
	g := b.newGen()
	base := g.typeOperand(b.fn.Self.Type.Superclass(), at)
	base.direct = true
	call := g.choose(candidates, &base, decl.InitName, u)
	if !g.solve(at) {
		return nil
	}
	return []typed.Stmt{eval(call.build(b))}
}

// forwarded passes a function's own parameters on, with the labels of d.
func forwarded(params []*typed.Var, d *decl.Decl, at source.Pos) (args []argument) {
	for i, label := range d.Labels() {
		args = append(args, argument{operand: known(read(params[i], at)), label: label, forwarded: true})
	}
	return args
}

// allocatorOf is the function that makes an object and runs a designated initializer on it.
func (c *checker) allocatorOf(d *decl.Decl) *typed.Func {
	if fn := c.allocators[d]; fn != nil {
		return fn
	}
	fn, init, pos := c.newFunc(d, "", false), c.funcOf(d), d.Range.Start
	fn.Name, fn.Result, fn.Thunk, fn.Inline = d.Owner.Type.QualifiedName()+".allocate", init.Result, true, ir.InlineDefault
	fn.Limit = ir.NoLimit
	fn.Body = types.Now(blockOf(returning(&typed.Call{Node: node(fn.Result, pos), Throws: fn.Thrown != nil,
		Ref:  typed.Ref{Func: init, TypeArgs: fn.Generics.Identity()},
		Args: append([]typed.Expr{&typed.AllocObject{Node: node(d.Owner.SelfType(), pos)}}, readAll(fn.Params, pos)...)})))
	c.allocators[d], c.declOf[fn] = fn, role{decl: d}
	return fn
}
