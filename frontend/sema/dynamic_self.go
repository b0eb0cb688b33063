package sema

import (
	"cmp"
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// In a class, `Self` is lowered as the class that declares the code, and only its metatype value is the dynamic one.
// Where it is a generic argument, the call is therefore made with the dynamic class opened, as an existential would be.

// typeValue is the metatype of t. That of a class's `Self` comes from self.
func (b *body) typeValue(scope *decl.Scope, t *types.Type, at source.Pos) typed.Expr {
	member := b.outermost()
	if t.Kind != types.KindDynamicSelf || selfIn(scope) == nil || member.fn.Self == nil {
		return metatype(t, at)
	}
	value := member.classOfSelf(at)
	if b != member && !member.finished { // a closure keeps the class, and not the object
		if member.dynamicClass == nil {
			member.dynamicClass = temporary(typeOf(value))
		}
		value = read(member.dynamicClass, at)
	}
	return b.coerce(value, types.Metatype(t))
}

func (b *body) classOfSelf(at source.Pos) typed.Expr {
	self := read(b.fn.Self, at)
	if typeOf(self).Kind == types.KindMetatype {
		return self
	}
	return &typed.TypeOf{Node: node(types.Metatype(typeOf(self)), at), Value: self}
}

// openingSelf takes a call or an access, and gives it the dynamic class for each generic argument that is `Self`.
func (b *body) openingSelf(scope *decl.Scope, e typed.Expr) typed.Expr {
	fn, typeArgs, operands := invocationOf(e)
	if fn == nil || fn.Library {
		return e
	}
	i := slices.IndexFunc(*typeArgs, func(t *types.Type) bool { return t.Kind == types.KindDynamicSelf })
	if i < 0 {
		return e
	}
	self, at, result := (*typeArgs)[i], posOf(e), typeOf(e)
	param := types.NewParam("Self")
	param.Bounds = types.NewSignature([]*types.Param{param}, []types.Requirement{{Kind: types.Inherits, Subject: param.Type(), Other: self.Elem()}})
	opened := types.MapAll(*typeArgs, func(t *types.Type) *types.Type { return t.Replace(self, param.Type()) })
	seen := func(t *types.Type) *types.Type { return b.reduce(fn.Generics.Bind(opened).Apply(t)) }
	params := fn.Params
	if fn.Self != nil {
		params = slices.Concat([]*typed.Var{fn.Self}, params)
	}
	if !converts(seen(fn.Result), param) || slices.ContainsFunc(params, func(p *typed.Var) bool {
		return !converts(seen(p.Type), param) || p.Convention == ir.PassInout && (p == fn.Self || seen(p.Type) != b.reduce(fn.Generics.Bind(*typeArgs).Apply(p.Type)))
	}) {
		return e
	}
	var prelude []typed.Stmt
	if fn.Self != nil { // an optional chain cannot leave the opened code
		receiver := temporary(typeOf(*operands[0]))
		prelude, *operands[0] = append(prelude, declare(receiver, *operands[0])), read(receiver, at)
	}
	for i, operand := range operands {
		if params[i].Convention != ir.PassInout {
			*operand = b.coerceFunction(*operand, seen(params[i].Type), mayEscape(*operand))
		}
	}
	*typeArgs, e.Info().Type = opened, seen(fn.Result)
	return after(prelude, &typed.Open{
		Node: node(result, at), Existential: b.coerce(b.typeValue(scope, self, at), types.Metatype(self.Elem())),
		Param: param, Value: parameter("", source.At(at), types.Metatype(param.Type())), Body: b.coerce(e, result),
	})
}

// invocationOf takes apart a call, or a read of storage that cannot be written.
func invocationOf(e typed.Expr) (fn *typed.Func, typeArgs *[]*types.Type, operands []*typed.Expr) {
	var rest []typed.Expr
	switch e := e.(type) {
	case *typed.Call:
		fn, typeArgs, rest = e.Func, &e.TypeArgs, e.Args
	case *typed.Access:
		if a := e.Accessors; e.Self != nil && a.Set == nil && a.Modify == nil && a.MutableAddress == nil {
			fn, typeArgs, operands, rest = a.Get, &e.TypeArgs, []*typed.Expr{&e.Self}, e.Indices
		}
	}
	for i := range rest {
		operands = append(operands, &rest[i])
	}
	return fn, typeArgs, operands
}

// converts reports whether a value of type t converts to and from its like with a superclass in place of the parameter.
func converts(t *types.Type, class *types.Param) bool {
	mentions := func(t *types.Type) bool {
		return t.Contains(func(part *types.Type) bool { return part.Param == class })
	}
	switch {
	case t == class.Type() || !mentions(t):
		return true
	case t.IsOptional(), t.Is(types.KnownArray), t.Kind == types.KindMetatype, t.Kind == types.KindTuple, t.Kind == types.KindFunction:
		return !slices.ContainsFunc(t.Args, func(arg *types.Type) bool { return arg != nil && !converts(arg, class) })
	}
	return false
}

func mayEscape(function typed.Expr) bool {
	switch e := function.(type) {
	case *typed.Closure:
		return e.Escapes
	case *typed.VarRef:
		return !e.Var.NoEscape
	case *typed.Sequence:
		return mayEscape(e.Result)
	}
	return true
}

// substituteWithSelf replaces generic parameters and `Self` at once, since the replacement of either may hold the other.
// If self is nil, `Self` becomes its class.
func substituteWithSelf(t *types.Type, sub types.Substitution, self *types.Type) *types.Type {
	switch {
	case t == nil || !t.HasHidden():
		return sub.Apply(t)
	case t.Kind == types.KindDynamicSelf:
		return cmp.Or(self, sub.Apply(t.Elem()))
	}
	return t.MapArgs(func(arg *types.Type) *types.Type { return substituteWithSelf(arg, sub, self) })
}

func withoutDynamicSelf(t *types.Type) *types.Type {
	return substituteWithSelf(t, types.Substitution{}, nil)
}
