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
		if enum.Type.Nominal.Cases.Get()[index].Indirect { // its box may be shared, so the parts are only copies
			inner.leaveUnbound(r.tests[at].subject)
		}
		if payload != nil {
			inner.expand(r.tests[at].pattern.(*typed.CasePattern).Payload, payload)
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
		f.endEarly(f.match(t.pattern, f.subjectValue(t.subject), fail))
	}
	if r.where != nil {
		f.requireBool(f.owned(r.where), true, fail)
	}
	f.enterArm(r)
	f.popTo(depth)
}
