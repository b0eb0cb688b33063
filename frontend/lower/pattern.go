package lower

import (
	"slices"

	"swc/frontend/typed"
	"swc/ir/types"
)

// matchExpr evaluates a value and matches it. The variables are bound until the end of the scope, in which during runs.
func (f *function) matchExpr(c typed.Condition, fail *destination, during node) {
	left := f.matchElements(c.Pattern, c.Value, fail, during)
	if is[*typed.Sequence](during) && bindsTemporary(c.Pattern) {
		return // the value is a part of the expression around it
	}
	if !c.KeepsIgnored {
		f.endEarly(left)
		return
	}
	for _, part := range left { // they die before the variables
		if !part.cancelled {
			f.setCancelled(part, true)
			f.push(part.kind, part.run)
		}
	}
}

// bindsTemporary reports whether a pattern is one that the checker made to hold a value.
func bindsTemporary(p typed.Pattern) bool {
	if some, ok := p.(*typed.CasePattern); ok {
		p = some.Payload
	}
	bind, ok := p.(*typed.Bind)
	return ok && bind.Var.Name == ""
}

// matchElements matches each element of a tuple literal as soon as it has it. It returns the temporaries that are left.
func (f *function) matchElements(p typed.Pattern, e typed.Expr, fail *destination, during node) (left []*cleanup) {
	if tuple, ok := e.(*typed.Tuple); ok && is[*typed.TuplePattern](p) {
		for i, element := range p.(*typed.TuplePattern).Elements {
			left = append(left, f.matchElements(element, tuple.Elements[i], fail, during)...)
		}
		return left
	}
	outer, depth := f.enclosing, f.depth()
	f.enclosing = e
	var value operand
	if f.keepsValue(p) {
		value = f.rvalue(e)
	} else {
		value = f.borrowed(e, during)
	}
	f.enclosing = outer
	if value.owner != nil && is[*typed.Wildcard](p) {
		f.loosen(value, nil)
		return slices.Clone(f.cleanups[depth:])
	}
	if value.owner != nil || value.Type.IsTrivial() { // else it may borrow from them
		left = slices.DeleteFunc(slices.Clone(f.cleanups[depth:]), func(c *cleanup) bool { return !c.lingers })
	}
	return append(left, f.match(p, value, fail)...)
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

// match goes on with the pattern's variables bound, or leaves for fail. It takes a temporary apart and returns the parts
// that the pattern ignores, the oldest first. It borrows the parts of any other value.
func (f *function) match(p typed.Pattern, value operand, fail *destination) (ignored []*cleanup) {
	switch p := p.(type) {
	case *typed.Wildcard, nil:
		if value.owner != nil {
			ignored = append(ignored, f.loosen(value, f.returned[value.Value]).owner)
		}
	case *typed.Bind:
		f.bind(p.Var, f.renew(value))
	case *typed.TuplePattern:
		depth := f.depth()
		elements := f.elements(value)
		byAge := make([][]*cleanup, f.depth()-depth)
		for i, element := range elements {
			if parts := f.match(p.Elements[i], element, fail); element.owner != nil {
				byAge[element.owner.index-depth] = parts
			}
		}
		return slices.Concat(byAge...)
	case *typed.CasePattern:
		f.requireCase(value.Value, p.Case, func() { f.leave(fail) })
		switch {
		case p.Payload == nil:
		case value.owner != nil && isIndirect(value.Type, p.Case): // its box may be shared, so the parts are copies
			ignored = append(ignored, value.owner)
			value = f.temporary(f.consume(f.payload(operand{Value: value.Value}, p.Case)))
		default:
			value = f.payload(value, p.Case)
		}
		if is[*typed.Wildcard](p.Payload) {
			f.returned[value.Value] = types.Any // it dies whole
		}
		return append(ignored, f.match(p.Payload, value, fail)...)
	case *typed.BoolPattern:
		f.requireBool(value.Value, p.Value, fail)
	case *typed.MappedPattern:
		f.bind(p.Input, operand{Value: value.Value})
		f.matchExpr(typed.Condition{Pattern: p.Then, Value: p.Output}, fail, p)
	}
	return ignored
}
