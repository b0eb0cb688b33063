package solver

import (
	"cmp"
	"fmt"

	"swc/internal/source"
	"swc/ir/types"
)

// Origin says where a constraint comes from, and how to report that it does not hold.
type Origin struct {
	Range source.Range
	// Format is the message for a failed conversion or equality: %[1]v is the type found, %[2]v the one expected.
	Format string
	// Nesting counts the closures around the constraint. A failure further in says more.
	Nesting int

	found, expected *types.Type
	cause           *Overloads // whose choice has stated it, or nil
}

// Failure explains why a system has no single best solution.
type Failure struct {
	Range   source.Range
	Message func() string
	// Found and Expected are set for a failed conversion.
	Found, Expected *types.Type
	// Unmet is set if Found lacks a conformance.
	Unmet *types.Protocol
	// Overloads is set if none of its choices fits, or if several do.
	Overloads *Overloads
	// Undetermined says that more context could have given a solution.
	Undetermined bool
	// Exhausted says that the search ran out of steps.
	Exhausted bool
	// OnlyDefaults says that it did so while trying other types for literals than their defaults.
	OnlyDefaults bool

	nesting, depth int
	specific       bool
	cause          *Overloads
}

// demand is a conformance that a choice has required.
type demand struct {
	protocol *types.Protocol
	cause    *Overloads
}

// mismatch identifies a failure, so that choices which all fail in the same way can be told from others.
type mismatch struct {
	at       source.Range
	expected *types.Type
	depth    int
}

// record keeps the failure that best explains the mistake: the one from the attempt that got furthest.
func (s *System) record(origin *Origin, specific bool, explain func(*Failure)) {
	s.failed, s.latest = true, mismatch{origin.Range, origin.expected, s.depth}
	f := Failure{Range: origin.Range, nesting: origin.Nesting, depth: s.depth, specific: specific}
	if old := s.failure; old == nil || !s.strained &&
		cmp.Or(cmp.Compare(f.nesting, old.nesting), cmp.Compare(f.depth, old.depth), compareBools(specific, old.specific)) > 0 {
		s.failure = new(Failure)
		*s.failure = f
		explain(s.failure)
	}
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// Fail abandons the current attempt. Types among args are shown as far as they are known.
func (s *System) Fail(origin *Origin, format string, args ...any) {
	s.record(origin, true, func(f *Failure) { f.Message = s.message(format, args) })
}

// Failed reports whether the current attempt has been abandoned.
func (s *System) Failed() bool { return s.failed }

func (s *System) message(format string, args []any) func() string {
	for i, arg := range args {
		if t, ok := arg.(*types.Type); ok {
			args[i] = s.Describe(t)
		}
	}
	return func() string { return fmt.Sprintf(format, args...) }
}

// mismatch fails the constraint that is being simplified.
func (s *System) mismatch() {
	o := s.origin
	s.record(o, false, func(f *Failure) {
		f.Found, f.Expected, f.cause = s.Describe(o.found), s.Describe(o.expected), o.cause
		f.Message = s.message(cmp.Or(o.Format, "expected a value of type '%[2]v', but this is '%[1]v'"), []any{f.Found, f.Expected})
	})
}

// mayEscape is mismatch for a function parameter, whose two types would print alike.
func (s *System) mayEscape() {
	s.record(s.origin, false, func(f *Failure) {
		f.Message = s.message("this would let a function escape through a parameter that is not marked '@escaping'", nil)
	})
}

func (s *System) doesNotConform(t *types.Type, p *types.Protocol) {
	s.record(s.origin, false, func(f *Failure) {
		f.Message, f.Found, f.Unmet = s.message("type '%v' does not conform to protocol '%s'", []any{t, p.Name}), s.Describe(t), p
		for _, d := range s.demands {
			if d.protocol == p {
				f.cause = d.cause
			}
		}
	})
}

// blame replaces a failure inside one of the choices with the news that none of them fits.
func (s *System) blame(set *Overloads) {
	if set.NoneFits == nil || s.strained && s.failure != nil {
		return
	}
	if old := s.failure; old == nil || (old.depth <= s.depth+1 || s.isDueTo(set)) && old.nesting <= set.Origin.Nesting && !old.specific {
		depth := s.depth
		defer func() { s.depth = depth }()
		if s.depth++; old != nil {
			s.depth = max(s.depth, old.depth) // it has got as far
		}
		s.failure = nil
		s.record(set.Origin, false, func(f *Failure) { f.Overloads, f.Message = set, set.NoneFits() })
	}
}

// isDueTo reports whether the best failure so far is only about what one of the choices asks for itself, which users,
// who did not mean that choice, could not follow.
func (s *System) isDueTo(set *Overloads) bool {
	return s.failure != nil && s.failure.cause == set && (set.Operator || s.failure.Unmet != nil && len(set.Choices) > 1)
}
