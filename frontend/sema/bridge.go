package sema

import (
	"slices"

	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

// With `as`, a value and the class that stands for it convert to each other, as String and NSString do.
// The library says which those are.

func (g *gen) conformsInLibrary(t *types.Type, protocol string) bool {
	return t.Kind == types.KindNominal && g.scope.Generics().Conforms(t, g.protocol(protocol))
}

func (g *gen) isBridge(t *types.Type) bool { return t.IsClass() && g.conformsInLibrary(t, "_Bridge") }

// wrapped looks through one optional.
func wrapped(t *types.Type) *types.Type {
	if t.IsOptional() {
		return t.Elem()
	}
	return t
}

// isBridging reports whether `written as target` involves such a class. The classes take these literals themselves.
func (g *gen) isBridging(written syntax.Expr, from, target *types.Type) bool {
	switch written.(type) {
	case *syntax.NilLiteral, *syntax.ArrayLiteral, *syntax.DictionaryLiteral:
		return false
	}
	return g.isBridge(wrapped(target)) || g.isBridge(wrapped(from)) && g.conformsInLibrary(wrapped(target), "_Bridged")
}

// bridgeOf is the class that stands for values of the type, or the type itself if there is none.
func (g *gen) bridgeOf(t *types.Type) *types.Type {
	if !g.conformsInLibrary(t, "_Bridged") {
		return t
	}
	return g.scope.Generics().Reduce(types.Member(t, "_Object"))
}

func (g *gen) isErrorType(t *types.Type) bool {
	return g.scope.Generics().Conforms(t, g.Error) || slices.ContainsFunc(t.Protocols, func(p *types.Protocol) bool { return p.Implies(g.Error) })
}

// bridged is `value as target`. The value gets its type without regard to the target.
func (g *gen) bridged(value operand, target *types.Type, at source.Range) operand {
	return operand{typ: target, at: at, build: func(b *body) typed.Expr {
		from, to := g.value(b, value), g.final(b, target, at)
		given, goal := typeOf(from), wrapped(to)
		if to.IsOptional() {
			given = wrapped(given)
		}
		switch {
		case given.HasInvalid() || given.IsSubclassOf(goal):
			return b.coerce(from, to)
		case g.conformsInLibrary(goal, "_ErrorBridge") && g.isErrorType(given):
			return b.bridgeError(from, to)
		case !g.bridgeOf(given).IsSubclassOf(g.bridgeOf(goal)):
			b.errorf(at, "'as' cannot turn '%v' into '%v'", typeOf(from), to)
		}
		return b.forcedCast(g.scope, from, to, at.Start)
	}}
}

// bridgeError is `error as NSError`, which cannot fail.
func (b *body) bridgeError(value typed.Expr, to *types.Type) typed.Expr {
	bridged := b.callLibrary(posOf(value), "_bridgeError", []*types.Type{wrapped(to)}, b.coerce(value, b.Optional.Of(b.anyError)))
	return b.forcedCast(b.scope, bridged, to, posOf(value))
}

// bridgeLastCatch makes a last `catch let error as NSError` take every error, since swiftc counts it as exhaustive.
func (b *body) bridgeLastCatch(pattern typed.Pattern) {
	cast, ok := pattern.(*typed.MappedPattern)
	if !ok || !cast.Input.Type.IsAnyError() || !typeOf(cast.Output).IsOptional() {
		return
	}
	class := typeOf(cast.Output).Elem()
	if class.IsClass() && b.generics().Conforms(class, b.protocol("_ErrorBridge")) && !b.generics().Conforms(class.Superclass(), b.Error) {
		cast.Output, cast.Then = b.bridgeError(read(cast.Input, posOf(cast.Output)), class), cast.Then.(*typed.CasePattern).Payload
	}
}

// asObject is `value as AnyObject` or `value as AnyObject?`. Any value can be put in an object.
func (b *body) asObject(value typed.Expr, to *types.Type) typed.Expr {
	switch t, at := typeOf(value), posOf(value); {
	case t.IsOptional() && to.IsOptional():
		return b.mapOptional(value, to, func(inside typed.Expr) typed.Expr { return b.asObject(inside, to.Elem()) })
	case !t.HasInvalid() && !b.generics().IsObject(t) && !t.IsClassBound():
		value = b.callLibrary(at, "_asObject", []*types.Type{t}, value)
	}
	return b.coerce(value, to)
}
