package lower

import (
	"slices"

	"swc/frontend/typed"
)

// matchExpr evaluates e and matches it. The variables are bound until the end of the scope, in which during runs.
func (f *function) matchExpr(p typed.Pattern, e typed.Expr, fail *destination, during node) {
	if f.keepsValue(p) {
		f.match(p, f.temporary(f.owned(e)), fail)
	} else {
		f.match(p, f.borrowed(e, during), fail)
	}
}

// keepsValue reports whether a pattern needs a value of its own: to store it, or to consume a noncopyable one.
func (f *function) keepsValue(p typed.Pattern) bool {
	if bind, ok := p.(*typed.Bind); ok && (bind.Var.Global || f.residence(bind.Var) != inValue) {
		return true
	}
	return is[*typed.Wildcard](p) || contains(p, func(n node) bool {
		bind, ok := n.(*typed.Bind)
		return ok && f.isConsumable(bind.Var)
	})
}

// match goes on with the pattern's variables bound, or leaves for fail. It takes a temporary apart, and borrows the
// parts of any other value.
func (f *function) match(p typed.Pattern, value operand, fail *destination) {
	for _, part := range slices.Backward(f.matchParts(p, value, fail)) {
		f.destroyLoose(f.consume(part))
	}
}

// matchParts returns the temporaries that the pattern ignores.
func (f *function) matchParts(p typed.Pattern, value operand, fail *destination) (ignored []operand) {
	switch p := p.(type) {
	case *typed.Wildcard:
		if value.owner != nil {
			ignored = append(ignored, value)
		}
	case *typed.Bind:
		f.bind(p.Var, value)
	case *typed.TuplePattern:
		for i, element := range f.elements(value) {
			ignored = append(ignored, f.matchParts(p.Elements[i], element, fail)...)
		}
	case *typed.CasePattern:
		f.requireCase(value.Value, p.Case, func() { f.leave(fail) })
		if p.Payload != nil {
			f.match(p.Payload, f.payload(value, p.Case), fail)
		} else if value.owner != nil {
			ignored = append(ignored, value)
		}
	case *typed.BoolPattern:
		f.requireBool(value.Value, p.Value, fail)
	case *typed.MappedPattern:
		f.bind(p.Input, operand{Value: value.Value})
		f.matchExpr(p.Then, p.Output, fail, p)
	}
	return ignored
}
