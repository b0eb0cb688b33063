package sema

import (
	"cmp"
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/ir/types"
)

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
		case op.confined && !isTuple && len(binding.Vars) == 1 && binding.Vars[0].Let:
			op.use.noEscape = true // and the constant is as confined
		case isTuple && g.Head(op.typ).Kind == types.KindVariable: // the pattern may choose between overloads
			g.Convert(op.typ, g.shapeOf(written.Pattern), 0, g.origin(written.Pattern.Range(), "this pattern cannot match a value of type '%[1]v'"))
		}
		return op
	})
	t := typeOf(value)
	if declared != nil && !t.HasInvalid() {
		t = declared()
	} else if written.Type != nil {
		t = cmp.Or(b.scope.ResolveComplete(written.Type), t)
	} else if isCollectionLiteral(written.Init) && (t == b.array.Of(types.Any) || t.Is(types.KnownDictionary) && t.Args[1] == types.Any) && !b.holdsAny(written.Init) {
		if text := b.spelling(written.Init.Range()); text == "[]" || text == "[:]" {
			b.errorf(written.Init.Range(), "an empty collection needs a type; write it after the variable's name")
		} else {
			b.errorf(written.Init.Range(), "this collection literal could only be '%v'; write its type if that is meant", t)
		}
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

// holdsAny reports whether a collection literal has an element that may be of type Any by itself.
func (b *body) holdsAny(e syntax.Expr) bool {
	elements := []syntax.Expr(nil)
	switch literal := e.(type) {
	case *syntax.ArrayLiteral:
		elements = literal.Elements
	case *syntax.DictionaryLiteral:
		elements = literal.Values
	}
	return slices.ContainsFunc(elements, func(element syntax.Expr) bool {
		t := b.newGen().alone(element)
		return t == nil || wrapped(t) == types.Any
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
		b.variables[d.Var].late, d.Var.NoEscape = value == nil, isNonEscapingParam(value)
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
