package lower

import (
	"slices"

	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// arm is a case. One with several ways in, or that takes the subject apart, gets its variables as the arguments of
// entry and runs once the subject has died; any other is lowered where it matches, and borrows them.
type arm struct {
	*typed.Case
	entry, done *destination
	beneath     int // the depth of what outlives the subject
	// takes is set if it may have the subject's parts in place of the subject, so that a `var` holds the only reference.
	takes bool
	// splits is set if the subject's parts die one by one after it, and not together.
	splits bool
	// consumes is set if it must have them, because the subject is noncopyable.
	consumes bool
}

func (f *function) switchStatement(s *typed.Switch) {
	// A switch that consumes a noncopyable subject hands its parts to the case, so nothing else may hold on to them.
	consumes, matched := f.consumesSubject(s), f.newDestination()
	outer := f.enclosing
	f.enclosing = s
	whole := f.switchSubject(s.Subject, s)()
	f.enclosing = outer
	beneath := f.pastLingering(matched.depth)
	mayTake := !isNoncopyable(f.typeOf(s.Subject)) && !slices.ContainsFunc(s.Cases, isDefault)
	isTemporary := f.isComputed(s.Subject) && !f.isStable(s.Subject, "", s)
	arms := make([]*arm, len(s.Cases))
	var rows []row
	for i, c := range s.Cases {
		a := &arm{Case: c, done: matched, beneath: beneath, takes: mayTake && bindsVar(c), splits: mayTake && isTemporary, consumes: consumes}
		arms[i] = a
		for _, v := range c.Vars {
			f.body.unit.about(v).lent = !consumes && isNoncopyable(f.canonical(v.Type))
		}
		if len(c.Items) > 1 || c.FallenInto {
			f.makeEntry(a, matched.depth, nil)
		}
		f.cases[c] = a.entry
		for _, item := range c.Items {
			r := row{where: item.Where, arm: a}
			r.expand(item.Pattern, whole)
			rows = append(rows, r)
		}
	}
	f.matchRows(rows, f.impasse)
	for _, depth := range slices.Compact([]int{beneath, matched.depth}) {
		f.popTo(depth)
		for _, a := range arms {
			if a.entry != nil && a.entry.depth == depth {
				f.enteredArm(a)
			}
		}
	}
	f.enter(matched)
}

func (f *function) enteredArm(a *arm) {
	values := f.enter(a.entry)
	bound := min(len(a.Vars), len(values)) // none, if nothing matches
	for _, unbound := range values[bound:] {
		f.temporary(unbound)
	}
	for i, value := range values[:bound] {
		f.bind(a.Vars[i], f.temporary(value))
	}
	f.armBody(a)
	f.popTo(a.entry.depth)
}

func bindsVar(c *typed.Case) bool {
	return slices.ContainsFunc(c.Vars, func(v *typed.Var) bool { return v.Mutable && !types.Reveal(v.Type).IsTrivial() })
}

// isDefault reports whether a case takes whatever is left. Under swiftc that keeps the subject whole in every case.
func isDefault(c *typed.Case) bool { return is[*typed.Wildcard](c.Items[0].Pattern) }

// makeEntry gives an arm an entry that takes its variables, and then values that must last as long as it runs.
func (f *function) makeEntry(a *arm, depth int, kept []*ir.Value) {
	a.entry = &destination{depth: depth}
	for _, v := range a.Vars {
		a.entry.params = append(a.entry.params, f.canonical(v.Type))
	}
	for _, v := range kept {
		a.entry.params = append(a.entry.params, v.Type)
	}
}

// switchSubject evaluates e, and returns what then puts its parts together in order, after the temporaries that linger.
func (f *function) switchSubject(e typed.Expr, during *typed.Switch) func() *subject {
	tuple, ok := e.(*typed.Tuple)
	if !ok {
		var value operand
		if e == during.Subject && f.consumesSubject(during) {
			value = f.rvalue(e)
		} else {
			value = f.borrowed(e, during)
		}
		return func() *subject {
			value = f.renew(value)
			delete(f.returned, value.Value)
			if !slices.ContainsFunc(during.Cases, func(c *typed.Case) bool { return is[*typed.Bind](c.Items[0].Pattern) }) {
				f.loosen(value, nil)
			}
			return f.newSubject(value.Value)
		}
	}
	var elements []func() *subject
	for _, element := range tuple.Elements {
		elements = append(elements, f.switchSubject(element, during))
	}
	return func() *subject {
		s := &subject{tuple: f.typeOf(e)}
		for _, element := range elements {
			s.elements = append(s.elements, element())
		}
		return s
	}
}

// enterArm runs the arm of a row that has matched.
func (f *function) enterArm(r row) {
	var kept []*ir.Value
	takes := r.arm.takes || r.arm.splits && f.objectParts(r) > 1
	if r.arm.entry == nil && (r.arm.consumes || takes && r.where == nil && len(r.tests) == 0) {
		kept = r.unbound
		f.makeEntry(r.arm, r.arm.beneath, kept)
	}
	if entry := r.arm.entry; entry != nil {
		values := make([]*ir.Value, len(r.arm.Vars))
		for i, v := range r.arm.Vars {
			values[i] = f.consume(f.lookup(v).operand())
		}
		for _, v := range kept {
			values = append(values, f.consume(operand{Value: v}))
		}
		f.leave(entry, values...)
	} else {
		f.armBody(r.arm)
	}
}

// objectParts counts the parts of a matched subject whose end a program could see.
func (f *function) objectParts(r row) (n int) {
	for _, v := range r.arm.Vars {
		if f.mayLinger(f.canonical(v.Type)) {
			n++
		}
	}
	for _, v := range r.unbound {
		if f.mayLinger(v.Type) {
			n++
		}
	}
	return n
}

func (f *function) armBody(a *arm) {
	f.statement(a.Body)
	f.leave(a.done)
}
