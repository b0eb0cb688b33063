package lower

import (
	"slices"

	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// A switch is matched by backtracking over rows, one for each item of each case, so that its code is no larger than its
// patterns. A row tests its enums first, and consecutive rows that begin with the same one share a switch_enum. Its `~=`
// patterns run only once all its other tests have passed, as under swiftc.

// subject is a borrowed value to match. A tuple that the switch spells out has only its elements.
type subject struct {
	value    *ir.Value
	tuple    *types.Type
	elements []*subject
}

// test is a pattern that a row has yet to match.
type test struct {
	pattern typed.Pattern
	subject *subject
}

type row struct {
	tests    []test
	bindings []test      // made once all tests have passed
	unbound  []*ir.Value // the parts of the subject that no variable gets
	where    typed.Expr
	arm      *arm
}

// arm is a case. One with several ways in, or that takes the subject apart, gets its variables as the arguments of entry; any other is lowered where it
// matches, and borrows them.
type arm struct {
	*typed.Case
	entry, done *destination
	// takes is set if it may have the subject's parts in place of the subject, so that a `var` holds the only reference.
	takes bool
}

func (f *function) switchStatement(s *typed.Switch) {
	// A switch that consumes a noncopyable subject hands its parts to the case, so nothing else may hold on to them.
	consumes, outside := isNoncopyable(f.typeOf(s.Subject)) && !isPlace(s.Subject), f.depth()
	whole := f.switchSubject(s.Subject, s)
	matched := f.newDestination()
	mayTake := !isNoncopyable(f.typeOf(s.Subject)) && !slices.ContainsFunc(s.Cases, isDefault)
	takes := func(c *typed.Case) bool { return mayTake && bindsVar(c) }
	if consumes || slices.ContainsFunc(s.Cases, takes) {
		matched.depth = outside
	}
	arms := make([]*arm, len(s.Cases))
	var rows []row
	for i, c := range s.Cases {
		a := &arm{Case: c, done: matched, takes: takes(c)}
		arms[i] = a
		if consumes || len(c.Items) > 1 || c.FallenInto {
			f.makeEntry(a, nil)
		}
		f.cases[c] = a.entry
		for _, item := range c.Items {
			r := row{where: item.Where, arm: a}
			r.expand(item.Pattern, whole)
			rows = append(rows, r)
		}
	}
	f.matchRows(rows, f.impasse)
	f.popTo(matched.depth)
	for _, a := range arms {
		if a.entry != nil {
			values := f.enter(a.entry)
			bound := min(len(a.Vars), len(values)) // none, if nothing matches
			for _, unbound := range slices.Backward(values[bound:]) {
				f.temporary(unbound)
			}
			for i, value := range values[:bound] {
				f.bind(a.Vars[i], f.temporary(value))
			}
			f.armBody(a)
			f.popTo(a.entry.depth)
		}
	}
	f.enter(matched)
}

func bindsVar(c *typed.Case) bool {
	return slices.ContainsFunc(c.Vars, func(v *typed.Var) bool { return v.Mutable && !types.Reveal(v.Type).IsTrivial() })
}

// isDefault reports whether a case takes whatever is left. Under swiftc that keeps the subject whole in every case.
func isDefault(c *typed.Case) bool { return is[*typed.Wildcard](c.Items[0].Pattern) }

// makeEntry gives an arm an entry that takes its variables, and then values that must last as long as it runs.
func (f *function) makeEntry(a *arm, kept []*ir.Value) {
	a.entry = &destination{depth: a.done.depth}
	for _, v := range a.Vars {
		a.entry.params = append(a.entry.params, f.canonical(v.Type))
	}
	for _, v := range kept {
		a.entry.params = append(a.entry.params, v.Type)
	}
}

func (f *function) switchSubject(e typed.Expr, during *typed.Switch) *subject {
	tuple, ok := e.(*typed.Tuple)
	if !ok {
		f.hoist(e, during)
		value := f.borrowed(e, during)
		if !slices.ContainsFunc(during.Cases, func(c *typed.Case) bool { return is[*typed.Bind](c.Items[0].Pattern) }) {
			f.loosen(value)
		}
		return f.newSubject(value.Value)
	}
	s := &subject{tuple: f.typeOf(e)}
	for _, element := range tuple.Elements {
		s.elements = append(s.elements, f.switchSubject(element, during))
	}
	return s
}

// newSubject projects a tuple's elements at once, where they dominate every row.
func (f *function) newSubject(v *ir.Value) *subject {
	s := &subject{value: v}
	if v.Type.Kind == types.KindTuple {
		for i := range v.Type.NumFields() {
			s.elements = append(s.elements, f.newSubject(f.Field(v, i)))
		}
	}
	return s
}

func (f *function) subjectValue(s *subject) operand {
	if s.value != nil {
		return operand{Value: s.value}
	}
	elements := make([]*ir.Value, len(s.elements))
	for i, element := range s.elements {
		elements[i] = f.consume(f.subjectValue(element))
	}
	return f.temporary(f.Value(ir.OpAggregate, s.tuple, elements...))
}

// expand adds the tests and bindings of a pattern.
func (r *row) expand(p typed.Pattern, s *subject) {
	switch p := p.(type) {
	case *typed.Wildcard, nil:
		r.leaveUnbound(s)
	case *typed.Bind:
		r.bindings = append(r.bindings, test{p, s})
	case *typed.TuplePattern:
		for i, element := range p.Elements {
			r.expand(element, s.elements[i])
		}
	default:
		r.tests = append(r.tests, test{p, s})
	}
}

func (r *row) leaveUnbound(s *subject) {
	if s.value != nil {
		r.unbound = append(slices.Clip(r.unbound), s.value)
		return
	}
	for _, element := range s.elements {
		r.leaveUnbound(element)
	}
}

// enumTest is the index of the row's first test of an enum's case, or -1.
func (r row) enumTest() int {
	return slices.IndexFunc(r.tests, func(t test) bool { return is[*typed.CasePattern](t.pattern) })
}

// enumTested is the subject of that test, or nil.
func (r row) enumTested() *subject {
	if i := r.enumTest(); i >= 0 {
		return r.tests[i].subject
	}
	return nil
}

// isExpression reports whether the test calls `~=`.
func (t test) isExpression() bool {
	mapped, ok := t.pattern.(*typed.MappedPattern)
	return ok && is[*typed.BoolPattern](mapped.Then)
}

// matchRows runs the first row that matches, or leaves for fail.
func (f *function) matchRows(rows []row, fail *destination) {
	for len(rows) > 0 && f.reachable() {
		run, enum := 1, rows[0].enumTested()
		for enum != nil && run < len(rows) && rows[run].enumTested() == enum {
			run++
		}
		next := fail
		if run < len(rows) {
			next = f.newDestination()
		}
		if enum != nil {
			f.matchCases(enum.value, rows[:run], next)
		} else {
			f.matchRow(rows[0], next)
		}
		if rows = rows[run:]; len(rows) == 0 {
			return
		}
		f.enter(next)
	}
	f.leave(fail)
}

func (f *function) matchCases(enum *ir.Value, rows []row, fail *destination) {
	in := &ir.Inst{Op: ir.OpSwitchEnum, Args: []*ir.Value{enum}}
	byCase := map[int][]row{}
	for _, r := range rows {
		index := r.tests[r.enumTest()].pattern.(*typed.CasePattern).Case
		if byCase[index] == nil {
			in.Cases, in.Succs = append(in.Cases, index), append(in.Succs, f.Func.NewBlock())
		}
		byCase[index] = append(byCase[index], r)
	}
	f.Emit(in)
	for i, index := range in.Cases {
		f.Block = in.Succs[i]
		f.matchRows(f.enterPayload(enum, index, byCase[index]), fail)
	}
	if len(in.Cases) < len(enum.Type.Nominal.Cases.Get()) {
		f.Block = f.Func.NewBlock()
		in.Succs = append(in.Succs, f.Block)
		f.leave(fail)
	}
}

// enterPayload replaces the enum test of each row, which has passed, with those on the payload.
func (f *function) enterPayload(enum *ir.Value, index int, rows []row) []row {
	var payload *subject
	if enum.Type.PayloadType(index) != nil {
		payload = f.newSubject(f.payload(operand{Value: enum}, index).Value)
	}
	for i, r := range rows {
		at := r.enumTest()
		inner := row{tests: r.tests[:at:at], bindings: slices.Clip(r.bindings), unbound: r.unbound, where: r.where, arm: r.arm}
		if payload != nil {
			inner.expand(r.tests[at].pattern.(*typed.CasePattern).Payload, payload)
		}
		if enum.Type.Nominal.Cases.Get()[index].Indirect { // its box may be shared, so the parts are only copies
			inner.leaveUnbound(r.tests[at].subject)
		}
		inner.tests = append(inner.tests, r.tests[at+1:]...)
		rows[i] = inner
	}
	return rows
}

func (f *function) matchRow(r row, fail *destination) {
	depth := f.depth()
	silent := slices.DeleteFunc(slices.Clone(r.tests), test.isExpression)
	expressions := slices.DeleteFunc(slices.Clone(r.tests), func(t test) bool { return !t.isExpression() })
	for _, t := range slices.Concat(silent, expressions, r.bindings) {
		f.match(t.pattern, f.subjectValue(t.subject), fail)
	}
	if r.where != nil {
		f.requireBool(f.owned(r.where), true, fail)
	}
	var kept []*ir.Value
	if r.arm.takes && r.arm.entry == nil && r.where == nil && len(r.tests) == 0 {
		kept = r.unbound
		f.makeEntry(r.arm, kept)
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
	f.popTo(depth)
}

func (f *function) armBody(a *arm) {
	f.statement(a.Body)
	f.leave(a.done)
}
