package sema

import (
	"slices"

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

// bridged is `value as target` where either is such a class. The value gets its type without regard to the target.
func (g *gen) bridged(value operand, target *types.Type, at source.Range) operand {
	return operand{typ: target, at: at, build: func(b *body) typed.Expr {
		from, generics := g.value(b, value), g.scope.Generics()
		standsFor := func(class, t *types.Type) bool {
			if !g.conformsInLibrary(t, "_Bridged") {
				return false
			}
			return generics.Reduce(types.Member(t, "_Object")).IsSubclassOf(class)
		}
		refinesError := func(p *types.Protocol) bool { return p.Implies(g.Error) }
		switch t := typeOf(from); {
		case t.IsSubclassOf(target):
			return b.coerce(from, target)
		case g.conformsInLibrary(target, "_ErrorBridge") && (generics.Conforms(t, g.Error) || slices.ContainsFunc(t.Protocols, refinesError)):
			from = b.callRequirement(at.Start, "_ErrorBridge", "_bridge", target, metatype(target, at.Start), b.coerce(from, g.anyError))
		case !standsFor(target, t) && !standsFor(t, target):
			b.errorf(at, "cannot convert value of type '%v' to type '%v' with 'as'", t, target)
		}
		return b.forcedCast(g.scope, from, target, at.Start)
	}}
}
