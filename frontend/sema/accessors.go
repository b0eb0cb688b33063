package sema

import (
	"cmp"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// hasAccessors reports whether using a variable or subscript runs code.
func (c *checker) hasAccessors(d *decl.Decl) bool {
	return d.Kind == decl.Subscript || !d.HasStorage() && d.Wrapped == nil || d.HasObservers() || d.Has(syntax.ModLazy)
}

// newAccessor starts one accessor of d, without a body.
func (c *checker) newAccessor(d *decl.Decl, kind syntax.AccessorKind) *typed.Func {
	written := d.WrittenAccessors().Find(kind)
	reads := kind == syntax.AccessorGet || kind == syntax.AccessorRead || kind == syntax.AccessorAddress
	mutating := !reads && !d.SetsWithoutMutating() || d.Has(syntax.ModLazy)
	if said := cmp.Or(written, d.WrittenAccessors().Find(syntax.AccessorSet)); said != nil && (said == written || !reads) {
		mutating = said.Modifiers.Has(syntax.ModMutating) || mutating && !said.Modifiers.Has(syntax.ModNonmutating)
	}
	fn := c.newFunc(d, "."+kind.String(), mutating)
	t := fn.Result
	if kind != syntax.AccessorGet {
		fn.Result, fn.Thrown = types.Void, nil
	}
	switch kind {
	case syntax.AccessorSet:
		value := parameter(paramName(written, "newValue"), d.Range, t)
		value.Convention = ir.PassOwned
		fn.Params = append(fn.Params, value)
	case syntax.AccessorWillSet:
		fn.Params = []*typed.Var{parameter(paramName(written, "newValue"), d.Range, t)}
	case syntax.AccessorDidSet:
		if usesOldValue(written) {
			fn.Params = []*typed.Var{parameter(paramName(written, "oldValue"), d.Range, t)}
		}
	case syntax.AccessorRead:
		fn.Yields = &ir.Param{Type: t}
	case syntax.AccessorModify:
		fn.Yields = &ir.Param{Type: t, Convention: ir.PassInout}
	case syntax.AccessorAddress:
		fn.Result = c.UnsafePointer.Of(t)
	case syntax.AccessorMutableAddress:
		fn.Result = c.table.Library("UnsafeMutablePointer").Nominal.Of(t)
	}
	if fn.Thunk = written == nil; written != nil {
		fn.Range = written.Range()
		applyOptimizerAttributes(fn, written.Attributes)
	}
	c.declOf[fn] = role{d, kind}
	return fn
}

func paramName(written *syntax.Accessor, implied string) string {
	if written == nil {
		return implied
	}
	return cmp.Or(written.Param.Name, implied)
}

func usesOldValue(didSet *syntax.Accessor) bool {
	found := didSet.Param.Name != ""
	syntax.Inspect(didSet.Body, func(n syntax.Node) bool {
		name, ok := n.(*syntax.NameExpr)
		found = found || ok && name.Name == "oldValue"
		return !found
	})
	return found
}

// writtenAccessor is the function for an accessor in the source, or nil.
func (c *checker) writtenAccessor(d *decl.Decl, kind syntax.AccessorKind) *typed.Func {
	written := d.WrittenAccessors().Find(kind)
	if written == nil {
		return nil
	}
	fn := c.newAccessor(d, kind)
	c.setBody(fn, d, written.Body, func(b *body) { b.observer = kind == syntax.AccessorWillSet || kind == syntax.AccessorDidSet })
	return fn
}

// accessorsOf gives the accessors of a declaration that has them, which call no override.
func (c *checker) accessorsOf(d *decl.Decl) *typed.Accessors {
	if d.Accessors != nil {
		return d.Accessors
	}
	a := &typed.Accessors{}
	d.Accessors, c.storageOf[a] = a, d
	switch {
	case d.IsRequirement():
		c.fillDispatchers(a, d)
	case d.HasObservers():
		a.Observed = true
		c.observingAccessors(a, d)
	case d.Has(syntax.ModLazy):
		c.lazyAccessors(a, d)
	default:
		a.Get, a.Read, a.Address = c.writtenAccessor(d, syntax.AccessorGet), c.writtenAccessor(d, syntax.AccessorRead), c.writtenAccessor(d, syntax.AccessorAddress)
		a.Set, a.Modify = c.writtenAccessor(d, syntax.AccessorSet), c.writtenAccessor(d, syntax.AccessorModify)
		a.MutableAddress = c.writtenAccessor(d, syntax.AccessorMutableAddress)
	}
	return a
}

// fillDispatchers makes the three accessors through which a requirement or an overridable member is called.
func (c *checker) fillDispatchers(a *typed.Accessors, d *decl.Decl) {
	if a.Get = c.newAccessor(d, syntax.AccessorGet); d.IsSettable() {
		a.Set, a.Modify = c.newAccessor(d, syntax.AccessorSet), c.newAccessor(d, syntax.AccessorModify)
	}
}

// dispatchersOf gives the accessors of a class member that subclasses override.
func (c *checker) dispatchersOf(d *decl.Decl) *typed.Accessors {
	if a := c.dispatchers[d]; a != nil {
		return a
	}
	a := &typed.Accessors{}
	c.dispatchers[d], c.storageOf[a] = a, d
	c.fillDispatchers(a, d)
	for _, fn := range accessorList(a) {
		fn.Thunk = true
		c.forward(fn, c.declOf[fn], d, fn.Self.Type)
	}
	return a
}

func accessorList(a *typed.Accessors) (all []*typed.Func) {
	for _, fn := range []*typed.Func{a.Get, a.Read, a.Address, a.Set, a.Modify, a.MutableAddress} {
		if fn != nil {
			all = append(all, fn)
		}
	}
	return all
}

// synthesized makes an accessor whose statements the compiler writes. They get the receiver, which may be nil.
func (c *checker) synthesized(d *decl.Decl, kind syntax.AccessorKind, write func(b *body, self typed.Expr) []typed.Stmt) *typed.Func {
	fn := c.newAccessor(d, kind)
	fn.Body = types.Later(func() *typed.Block {
		b := c.bodyFor(d, fn)
		var self typed.Expr
		if fn.Self != nil {
			self = read(fn.Self, d.Range.Start)
		}
		return b.finish(write(b, self))
	})
	return fn
}

// callOwn calls another function of the same declaration.
func (b *body) callOwn(fn *typed.Func, self typed.Expr, args ...typed.Expr) typed.Expr {
	if fn.Self != nil {
		args = append([]typed.Expr{self}, args...)
	}
	return b.call(b.owner.Range.Start, fn, b.generics().Identity(), args...)
}

func (c *checker) lazyAccessors(a *typed.Accessors, d *decl.Decl) {
	pos := d.Range.Start
	storage := func(b *body, self typed.Expr) typed.Expr { return b.stored(d, self, d.StorageType(), pos) }
	fill := func(b *body, self typed.Expr) typed.Stmt {
		first := c.initialFunc(d.Binding)
		if declaring := c.locals[d]; declaring != nil {
			first.Parent = declaring.fn
		}
		return &typed.If{At: typed.At{Pos: pos},
			Conditions: []typed.Condition{{Pattern: &typed.CasePattern{Case: types.None}, Value: storage(b, self)}},
			Then:       blockOf(eval(assign(storage(b, self), b.some(b.callOwn(first, self)))))}
	}
	a.Get = c.synthesized(d, syntax.AccessorGet, func(b *body, self typed.Expr) []typed.Stmt {
		return []typed.Stmt{fill(b, self), returning(unwrap(storage(b, self)))}
	})
	a.Set = c.synthesized(d, syntax.AccessorSet, func(b *body, self typed.Expr) []typed.Stmt {
		return []typed.Stmt{eval(assign(storage(b, self), b.some(read(b.fn.Params[0], pos))))}
	})
	a.Modify = c.synthesized(d, syntax.AccessorModify, func(b *body, self typed.Expr) []typed.Stmt {
		return []typed.Stmt{fill(b, self), &typed.Yield{At: typed.At{Pos: pos}, Value: unwrap(storage(b, self))}}
	})
}

func (c *checker) observingAccessors(a *typed.Accessors, d *decl.Decl) {
	pos := d.Range.Start
	willSet, didSet := c.writtenAccessor(d, syntax.AccessorWillSet), c.writtenAccessor(d, syntax.AccessorDidSet)
	c.observers[d] = []*typed.Func{willSet, didSet}
	lazy := &typed.Accessors{}
	if c.storageOf[lazy] = d; d.Has(syntax.ModLazy) {
		c.lazyAccessors(lazy, d)
	}
	storage := func(b *body, self typed.Expr) typed.Expr {
		if lazy.Get != nil {
			return &typed.Access{Node: node(d.Type(), pos), Accessors: lazy, TypeArgs: b.generics().Identity(), Self: self}
		}
		if inherited := d.Overridden(); inherited != nil {
			return b.infer(d.Range, func(g *gen) operand {
				super := g.super(d.Range)
				return g.storage(g.instantiate(inherited, &super, d.Range), &usage{at: d.Range})
			})
		}
		return b.stored(d, self, d.Type(), pos)
	}
	a.Get = c.synthesized(d, syntax.AccessorGet, func(b *body, self typed.Expr) []typed.Stmt {
		return []typed.Stmt{returning(storage(b, self))}
	})
	a.Set = c.synthesized(d, syntax.AccessorSet, func(b *body, self typed.Expr) (stmts []typed.Stmt) {
		value := read(b.fn.Params[0], pos)
		var old []typed.Expr
		if didSet != nil && len(didSet.Params) > 0 {
			saved := temporary(typeOf(value))
			stmts, old = append(stmts, declare(saved, storage(b, self))), []typed.Expr{read(saved, pos)}
		}
		if willSet != nil {
			stmts = append(stmts, eval(b.callOwn(willSet, self, value)))
		}
		if stmts = append(stmts, eval(assign(storage(b, self), value))); didSet != nil {
			stmts = append(stmts, eval(b.callOwn(didSet, self, old...)))
		}
		return stmts
	})
	if willSet == nil && len(didSet.Params) == 0 && d.Owner != nil { // nothing needs the old value, so it can change in place
		a.Modify = c.synthesized(d, syntax.AccessorModify, func(b *body, self typed.Expr) []typed.Stmt {
			return []typed.Stmt{&typed.Yield{At: typed.At{Pos: pos}, Value: storage(b, self)}, eval(b.callOwn(didSet, self))}
		})
	}
}
