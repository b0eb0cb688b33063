package solver

import (
	"swc/ir/types"
)

type constraintKind uint8

const (
	converts   constraintKind = iota // a converts to b
	associated                       // b is the associated type of a with the name
	literal                          // a is the type of a literal
	fallback                         // a is b if nothing else says what it is
	waiting
	choosing
)

// constraint is immutable, so that the states of a search can share it.
type constraint struct {
	kind      constraintKind
	context   Context
	serial    int
	a, b      *types.Type
	name      string
	origin    *Origin
	literal   *Literal
	wait      *Wait
	overloads *Overloads
}

// Context allows conversions that apply only in some places.
type Context uint8

const (
	// AsArgument lets an inout value, an array or a string stand for a pointer.
	AsArgument Context = 1 << iota
	// AsResult is for a body that is one expression, which may be of type Never.
	AsResult
	// AsClosureResult lets a closure that returns nothing drop the value of its one expression.
	AsClosureResult
	// AsParameter lets a function take a tuple under other labels than it is passed with.
	AsParameter

	levelled    // a variable inside an optional had best take the type itself, so that its nil stays the outer one
	elementwise // it converts the elements of a collection, which is a reason not to level
	paid        // the penalty for converting to Any has been counted
)

// LiteralKind tells apart the expressions that take their type from their context.
type LiteralKind uint8

const (
	ByProtocol LiteralKind = iota
	Nil
	Closure
	KeyPath
	LeadingDot
)

// Literal describes an expression that takes its type from its context.
type Literal struct {
	Kind     LiteralKind
	Protocol *types.Protocol // for ByProtocol and Nil
	Default  *types.Type     // may be nil, and may hold variables
	Second   *types.Type     // tried if Default does not fit
	// FromProtocols suggests types for a leading-dot member whose context gives only protocols.
	FromProtocols func([]*types.Protocol) []*types.Type
}

// Wait describes constraints that can be stated only once some types are known.
type Wait struct {
	Origin   *Origin
	Heads    []*types.Type // must not be variables
	Whole    []*types.Type // must hold no variables
	Output   *types.Type   // what Run determines; may be nil
	Mentions []*types.Type // the other types that Run may constrain
	// Passive says that waiting is no reason to give the awaited variables a type early.
	Passive bool
	// Last delays Run until the context has had its say about Output.
	Last bool
	// Stuck, if not nil, explains the failure if nothing ever gives the awaited types.
	Stuck func()
	// Run adds the constraints. It may be called again after the solver backtracks, and the last call is the one that
	// belongs to the solution.
	Run func()
}

// Overloads is a choice between ways to read one expression.
type Overloads struct {
	Origin   *Origin
	Choices  []Choice
	Inputs   []*types.Type // the arguments, which are best known first
	Output   *types.Type
	Mentions []*types.Type
	Operator bool                               // its one choice is not worth naming when that fails
	Uncalled bool                               // it names a function, whose arguments are somewhere outside it
	Alike    func(left, right *types.Type) bool // see Choice.General; may be nil
	NoneFits func() func() string               // prepares to word the failure of all choices; may be nil
}

type Choice struct {
	Apply func() // as Wait.Run
	Rank  Ranked // may be nil
	// Decisive reports whether, if this choice fits, no literal's default type is a reason to prefer a lesser one. It
	// may be nil.
	Decisive func() bool
	// General marks an operator that adds nothing to a better one, if the operands are Alike.
	General bool
}

func (c Choice) isDecisive() bool { return c.Decisive != nil && c.Decisive() }

// Ranked orders the choices that fit equally well.
type Ranked interface {
	// Compare is positive if the receiver is better, negative if other is, and zero if neither.
	Compare(other Ranked) int
}

func (o *Origin) about(found, expected *types.Type) *Origin {
	with := *o
	with.found, with.expected = found, expected
	return &with
}

// stated is origin for a constraint between two types that is being added.
func (s *System) stated(origin *Origin, found, expected *types.Type) *Origin {
	with := origin.about(found, expected)
	with.cause = s.applying
	return with
}

// within runs an operation whose failure is reported through origin.
func (s *System) within(origin *Origin, operation func()) {
	if !s.failed {
		outer := s.origin
		s.origin = origin
		operation()
		s.origin = outer
	}
}

func (s *System) Equal(found, expected *types.Type, origin *Origin) {
	s.within(s.stated(origin, found, expected), func() { s.unify(found, expected) })
}

func (s *System) Convert(found, expected *types.Type, context Context, origin *Origin) {
	if found != expected {
		s.noteGuess(s.Head(found), s.Head(expected))
		s.add(&constraint{kind: converts, a: found, b: expected, context: context, origin: s.stated(origin, found, expected)})
	}
}

// Require adds a generic requirement, in which variables have been substituted.
func (s *System) Require(r types.Requirement, origin *Origin) {
	subject, other := s.Open(r.Subject, origin), s.Open(r.Other, origin)
	switch r.Kind {
	case types.Conforms:
		s.demands = append(s.demands, demand{r.Protocol, s.applying})
		s.within(origin, func() { s.conform(subject, r.Protocol) })
	case types.SameType:
		s.Equal(subject, other, &Origin{Range: origin.Range, Nesting: origin.Nesting,
			Format: "this requires the types '%[1]v' and '%[2]v' to be the same"})
	default:
		s.Await(&Wait{Origin: origin, Heads: []*types.Type{subject}, Mentions: []*types.Type{other}, Run: func() {
			s.requireClass(s.Resolve(subject), other, origin)
		}})
		if other != nil {
			s.Fallback(subject, other, origin)
		}
	}
}

func (s *System) requireClass(t, superclass *types.Type, origin *Origin) {
	if !s.generics.IsObject(t) {
		s.Fail(origin, "this requires '%v' to be a class", t)
	} else if superclass != nil {
		if ancestor := s.generics.ClassOf(t).Ancestor(superclass.Nominal); ancestor != nil {
			s.Equal(s.Open(ancestor, origin), superclass, origin)
		} else {
			s.Fail(origin, "this requires '%v' to inherit from '%v'", t, superclass)
		}
	}
}

// NewLiteral returns the variable for a literal's type.
func (s *System) NewLiteral(l *Literal, origin *Origin) *types.Type {
	v := s.NewVariable()
	s.variables[v.Index].literal = l
	if l.Protocol != nil {
		s.variables[v.Index].protocols = []*types.Protocol{l.Protocol}
	}
	s.add(&constraint{kind: literal, a: v, b: l.Default, literal: l, origin: origin})
	return v
}

// Fallback offers a type for v, to be tried after all others.
func (s *System) Fallback(v, t *types.Type, origin *Origin) {
	s.add(&constraint{kind: fallback, a: v, b: t, origin: origin})
}

func (s *System) Await(w *Wait) { s.add(&constraint{kind: waiting, wait: w, origin: w.Origin}) }

func (s *System) Choose(set *Overloads) {
	s.add(&constraint{kind: choosing, overloads: set, origin: set.Origin})
}

func (s *System) add(c *constraint) {
	s.serial++
	c.serial = s.serial
	if !s.failed && !s.step(c) {
		s.work = append(s.work, c)
	}
}

// Simplify steps through the unsolved constraints until none makes progress.
func (s *System) Simplify() {
	for before := -1; before != s.bindings && !s.failed; {
		before = s.bindings
		work := s.work
		s.work = make([]*constraint, 0, len(work))
		for _, c := range work {
			if !s.failed && !s.step(c) {
				s.work = append(s.work, c)
			}
		}
	}
}

// step solves c, or replaces it with simpler constraints, or reports false if too little is known.
func (s *System) step(c *constraint) (done bool) {
	outer := s.origin
	s.origin = c.origin
	defer func() { s.origin = outer }()
	switch c.kind {
	case converts:
		return s.convert(s.Head(c.a), s.Head(c.b), c.context)
	case waiting:
		if done = !c.wait.Last && s.isReady(c.wait); done {
			c.wait.Run()
		}
		return done
	case choosing:
		return false
	}
	a := s.Head(c.a)
	if a.Kind == types.KindVariable {
		return false
	}
	switch {
	case c.kind == associated:
		member := s.Open(types.Member(s.Resolve(a), c.name), c.origin)
		if m, b := s.Head(member), s.Head(c.b); m.Kind == types.KindTuple && b.Kind == m.Kind && m.Labels != nil && b.Labels == nil && !isCollection(a) {
			s.Penalize(Relabelled, c.origin.Range)
		}
		s.Equal(member, c.b, &Origin{Range: c.origin.Range,
			Nesting: c.origin.Nesting, Format: "the " + c.name + " type is '%[1]v' where '%[2]v' is needed"})
	case c.kind == literal && c.literal.Kind == ByProtocol && c.b != nil && a.Nominal != c.b.Nominal:
		s.penalties = append(s.penalties, penalty{NonDefaultLiteral, c.origin.Range, c.b.HasVariable()})
	}
	return true
}

func (s *System) isReady(w *Wait) bool {
	ready := true
	s.eachAwaited(w, func(*types.Type) { ready = false })
	return ready
}

// eachAwaited visits the variables that keep w from running.
func (s *System) eachAwaited(w *Wait, visit func(*types.Type)) {
	for _, t := range w.Heads {
		if t = s.Head(t); t.Kind == types.KindVariable {
			visit(t)
		}
	}
	for _, t := range w.Whole {
		s.eachVariable(t, visit)
	}
}

// eachType visits the types through which c is tied to other constraints. Some may be nil.
func (c *constraint) eachType(visit func(*types.Type)) {
	var lists [3][]*types.Type
	switch c.kind {
	case waiting:
		visit(c.wait.Output)
		lists = [3][]*types.Type{c.wait.Heads, c.wait.Whole, c.wait.Mentions}
	case choosing:
		visit(c.overloads.Output)
		lists = [3][]*types.Type{c.overloads.Inputs, c.overloads.Mentions}
	default:
		visit(c.a)
		visit(c.b)
	}
	for _, list := range lists {
		for _, t := range list {
			visit(t)
		}
	}
}
