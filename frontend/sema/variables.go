package sema

import (
	"cmp"
	"slices"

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

// checkInitial checks a binding's initial value, and gives its variables the types that it implies.
func (b *body) checkInitial(binding *decl.Binding) typed.Expr {
	written := binding.Syntax
	var declared func() *types.Type
	value := b.infer(written.Init.Range(), func(g *gen) operand {
		op := g.expr(written.Init)
		switch _, isTuple := written.Pattern.(*syntax.TuplePattern); {
		case len(binding.Vars) == 1 && binding.Vars[0].Wraps != nil:
			g.matchWrappedType(binding.Vars[0].Wraps, op)
		case written.Type != nil:
			var open *types.Type
			open, declared = g.variableType(written.Type)
			return g.converted(op, open, 0, "the variable is of type '%[2]v', but this is '%[1]v'")
		case binding.Node.Modifiers.Has(syntax.ModWeak):
			return g.converted(op, g.optionalOf(op), 0, "")
		case isTuple && g.Head(op.typ).Kind == types.KindVariable: // the pattern may choose between overloads
			g.Equal(op.typ, g.shapeOf(written.Pattern), g.origin(written.Pattern.Range(), "this pattern cannot match a value of type '%[1]v'"))
		}
		return op
	})
	t := typeOf(value)
	if declared != nil && !t.HasInvalid() {
		t = declared()
	} else if written.Type != nil {
		t = cmp.Or(b.scope.ResolveComplete(written.Type), t)
	} else if isCollectionLiteral(written.Init) && (t == b.array.Of(types.Any) || t.Is(types.KnownDictionary) && t.Args[1] == types.Any) && !spellsAny(written.Init) {
		b.errorf(written.Init.Range(), "this collection literal could only be '%v'; write its type if that is meant", t)
	}
	for _, d := range binding.Vars {
		part := decl.TypeInPattern(written.Pattern, t, d.Name)
		if part == nil {
			if part = types.Invalid; !t.HasInvalid() {
				b.errorf(written.Pattern.Range(), "this pattern cannot match a value of type '%v'", t)
			}
		}
		d.SetType(part, decl.IsUnwrapped(written.Type))
	}
	return value
}

// variableType describes the type that is written on a variable. Declared gives it as the solution has it, with what each
// `some` stands for hidden.
func (g *gen) variableType(written syntax.TypeExpr) (open *types.Type, declared func() *types.Type) {
	holes := g.holes(written.Range())
	holes.Opaques = map[*types.Type]*syntax.OpaqueType{}
	open = g.valid(g.Open(g.scope.ResolveTypeWith(written, holes), g.origin(written.Range(), "")))
	var hide func(*types.Type) *types.Type
	hide = func(t *types.Type) *types.Type {
		if w := holes.Opaques[t]; w != nil {
			return g.scope.Hide(g.body.reduce(g.Resolve(t)), w)
		}
		return t.MapArgs(hide)
	}
	return open, func() *types.Type { return g.body.reduce(g.Resolve(hide(open))) }
}

// shapeOf is what a pattern of variables says of the type that it matches.
func (g *gen) shapeOf(pattern syntax.Pattern) *types.Type {
	tuple, ok := pattern.(*syntax.TuplePattern)
	if !ok {
		return g.NewVariable()
	}
	var elements []*types.Type
	for _, e := range tuple.Elements {
		elements = append(elements, g.shapeOf(e.Pattern))
	}
	return types.Tuple(elements, nil)
}

func isCollectionLiteral(e syntax.Expr) bool {
	switch e.(type) {
	case *syntax.ArrayLiteral, *syntax.DictionaryLiteral:
		return true
	}
	return false
}

// spellsAny reports whether a collection literal has an element that may be of type Any by itself.
func spellsAny(e syntax.Expr) bool {
	elements := []syntax.Expr(nil)
	switch literal := e.(type) {
	case *syntax.ArrayLiteral:
		elements = literal.Elements
	case *syntax.DictionaryLiteral:
		elements = literal.Values
	}
	return slices.ContainsFunc(elements, func(element syntax.Expr) bool {
		switch element.(type) {
		case *syntax.IntLiteral, *syntax.FloatLiteral, *syntax.StringLiteral, *syntax.BoolLiteral:
			return false
		}
		return true
	})
}

// declaration makes the statement that declares a binding's stored variables. Value may be nil.
func (b *body) declaration(binding *decl.Binding, value typed.Expr) typed.Stmt {
	var convert func(syntax.Pattern) typed.Pattern
	next := 0
	convert = func(p syntax.Pattern) typed.Pattern {
		switch p := p.(type) {
		case *syntax.BindingPattern:
			next++
			return &typed.Bind{Var: b.varOf(binding.Vars[next-1])}
		case *syntax.TuplePattern:
			tuple := &typed.TuplePattern{}
			for _, e := range p.Elements {
				tuple.Elements = append(tuple.Elements, convert(e.Pattern))
			}
			return tuple
		}
		return &typed.Wildcard{}
	}
	pattern := convert(binding.Syntax.Pattern)
	if value == nil && len(binding.Vars) == 1 && (binding.Vars[0].HasInitialValue() || binding.Vars[0].Has(syntax.ModLazy)) {
		value = none(binding.Vars[0].Var.Type, binding.Syntax.Start)
	}
	for _, d := range binding.Vars {
		b.variables[d.Var].late = value == nil
	}
	return &typed.Declare{At: at(binding.Syntax), Pattern: pattern, Value: value}
}

func (b *body) declareLocals(node *syntax.VarDecl) (stmts []typed.Stmt) {
	b.scope.Declare(node)
	for _, written := range node.Bindings {
		binding := b.scope.BindingOf(written)
		vars := slices.Concat(binding.Vars, binding.Expansion)
		for _, d := range vars {
			b.locals[d] = b
		}
		if binding.Expansion != nil {
			binding = binding.Expansion[0].Binding
		}
		var value typed.Expr
		if binding.Syntax.Init != nil && !node.Modifiers.Has(syntax.ModLazy) {
			value = b.checkInitial(binding)
		}
		for _, d := range vars {
			b.addLocal(d)
		}
		if len(binding.Vars) == 0 || binding.Vars[0].HasStorage() {
			stmts = append(stmts, b.declaration(binding, value))
		}
		if b.trial == nil {
			for _, d := range vars {
				if d.Check() {
					b.checkVariable(d)
				}
			}
		}
	}
	return stmts
}

// declareGlobals runs the initial values of variables in top-level code, which the file's scope has declared.
func (b *body) declareGlobals(node *syntax.VarDecl, file *decl.Scope) (stmts []typed.Stmt) {
	for _, written := range node.Bindings {
		if binding := file.BindingOf(written); len(binding.Vars) == 0 || binding.Vars[0].HasStorage() {
			var value typed.Expr
			if written.Init != nil && !node.Modifiers.Has(syntax.ModLazy) {
				value = b.initialOf(binding).value
			}
			stmts = append(stmts, b.declaration(binding, value))
		}
	}
	return stmts
}

func (c *checker) inScript(binding *decl.Binding) bool {
	return binding.Scope.Parent == nil && c.scripts[binding.Scope.File] != nil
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
