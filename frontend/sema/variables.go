package sema

import (
	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

// initial is the checked initial value of a binding outside a function.
type initial struct {
	value typed.Expr  // in top-level code
	fn    *typed.Func // anywhere else: returns the value of the whole pattern
	whole *typed.Var  // for a lazy global whose pattern is a tuple
}

func referenceOf(m syntax.Modifiers) typed.Reference {
	switch {
	case m.Has(syntax.ModWeak):
		return typed.Weak
	case m.Has(syntax.ModUnowned):
		return typed.Unowned
	}
	return typed.Strong
}

// InferTypes implements decl.Checker.
func (c *checker) InferTypes(binding *decl.Binding) {
	if d := binding.Vars[0]; d.Wrapped != nil || binding.Syntax.Init == nil {
		c.inferWrapped(d)
	} else if fn := c.initialOf(binding).fn; fn != nil {
		fn.Body.Get()
	}
}

func (c *checker) initialOf(binding *decl.Binding) *initial {
	if known := c.initials[binding]; known != nil {
		return known
	}
	state := &initial{}
	c.initials[binding] = state
	if c.inScript(binding) {
		state.value = c.scripts[binding.Scope.File].checkInitial(binding)
		return state
	}
	d := &decl.Decl{Name: "_", Scope: binding.Scope}
	if len(binding.Vars) > 0 {
		d = binding.Vars[0]
	}
	fn := &typed.Func{Name: d.QualifiedName() + ".initial", Range: binding.Syntax.Init.Range(), Library: d.InLibrary(),
		Thunk: d.IsInstanceMember(), Generics: d.Generics()}
	if d.Has(syntax.ModLazy) && d.IsInstanceMember() {
		fn.Self = selfParam(d, true)
	}
	fn.Body = types.Later(func() *typed.Block {
		b := c.bodyFor(d, fn)
		value := b.checkInitial(binding)
		fn.Result = typeOf(value)
		return b.finish([]typed.Stmt{returning(value)})
	})
	state.fn = fn
	return state
}

// initialFunc is the function that computes the initial value of a binding, with its result type known.
func (c *checker) initialFunc(binding *decl.Binding) *typed.Func {
	fn := c.initialOf(binding).fn
	if fn.Result == nil && binding.Syntax.Type != nil {
		fn.Result = binding.Scope.ResolveComplete(binding.Syntax.Type)
	}
	if fn.Result == nil {
		if fn.Body.Get(); fn.Result == nil {
			fn.Result = types.Invalid
		}
	}
	return fn
}

// initialValue is what a stored property or static variable holds at first.
func (b *body) initialValue(d *decl.Decl, typeArgs []*types.Type, at source.Pos) typed.Expr {
	if d.Binding.Syntax.Init == nil || d.Has(syntax.ModLazy) {
		t := d.Type()
		if d.Has(syntax.ModLazy) {
			t = d.StorageType()
		}
		return none(b.reduce(d.Generics().Bind(typeArgs).Apply(t)), at)
	}
	return partOf(b.call(at, b.initialFunc(d.Binding), typeArgs), d.Binding.Syntax.Pattern, d.Name)
}

// partOf projects the part of a value that a pattern binds to a name, or returns nil.
func partOf(value typed.Expr, pattern syntax.Pattern, name string) typed.Expr {
	if typeOf(value).HasInvalid() {
		return value
	}
	switch p := pattern.(type) {
	case *syntax.BindingPattern:
		if p.Name == name {
			return value
		}
	case *syntax.TuplePattern:
		for i, e := range p.Elements {
			if part := partOf(element(value, i), e.Pattern, name); part != nil {
				return part
			}
		}
	}
	return nil
}

// varOf is the storage of a local, global or static variable.
func (c *checker) varOf(d *decl.Decl) *typed.Var {
	if d.Var != nil {
		return d.Var
	}
	v := &typed.Var{Name: d.QualifiedName(), Range: d.Range, Type: d.Type(), Mutable: !d.Let,
		Reference: referenceOf(d.Head.Modifiers), Global: !d.IsLocal()}
	if d.Has(syntax.ModLazy) {
		v.Type = d.StorageType()
	}
	d.Var, c.variables[v] = v, &variable{body: c.locals[d], decl: d}
	if v.Global && !c.inScript(d.Binding) {
		v.Initializer = c.lazyInitializer(d)
	}
	return v
}

// lazyInitializer is the function that gives a global its value on first use.
func (c *checker) lazyInitializer(d *decl.Decl) *typed.Func {
	pattern := d.Binding.Syntax.Pattern
	if _, simple := pattern.(*syntax.BindingPattern); simple && d.Binding.Syntax.Init != nil {
		return c.initialFunc(d.Binding)
	}
	fn := &typed.Func{Name: d.QualifiedName() + ".initial", Range: d.Range, Library: d.InLibrary(), Thunk: true, Result: d.Type()}
	value := none(d.Type(), d.Range.Start)
	if d.Binding.Syntax.Init != nil {
		state := c.initialOf(d.Binding)
		if state.whole == nil {
			whole := c.initialFunc(d.Binding)
			state.whole = &typed.Var{Name: d.QualifiedName() + ".tuple", Type: whole.Result, Global: true, Initializer: whole}
		}
		value = partOf(read(state.whole, d.Range.Start), pattern, d.Name)
	}
	fn.Body = types.Now(blockOf(returning(value)))
	return fn
}

// stored is the memory of a variable, of type t, whatever accessors it has. Base is its object or struct, if any.
func (b *body) stored(d *decl.Decl, base typed.Expr, t *types.Type, at source.Pos) typed.Expr {
	if d.Wrapped != nil {
		return b.wrappedPlace(d, base, t, at)
	}
	if d.IsInstanceMember() {
		return &typed.Field{Node: node(t, at), Base: base, Index: d.Index}
	}
	return &typed.VarRef{Node: node(t, at), Var: b.varOf(d)}
}
