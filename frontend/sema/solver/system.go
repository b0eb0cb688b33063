// Package solver infers the types in one expression from constraints between them.
//
// It knows types but no declarations: the checker describes names and members through Await and Choose. Adding a
// constraint simplifies it at once, so most expressions are solved by the time they have been described. What is left
// needs decisions (an overload, or a type for a variable), which Solve searches with an undo trail. The search stays
// polynomial in practice because it solves independent parts apart, remembers parts that it has seen, refutes
// overloads by what a literal can be, and skips overloads that cannot beat one that fits.
package solver

import (
	"slices"

	"swc/internal/source"
	"swc/ir/types"
)

// Library is what the solver needs to know about the program.
type Library struct {
	Optional, AnyHashable *types.Nominal
	Hashable              *types.Protocol

	// Overlap reports whether some named type conforms to both protocols.
	Overlap func(literal, other *types.Protocol) bool
	// PassesAsPointer gives the pointee that an argument needs to stand for the pointer type, if it can.
	PassesAsPointer func(argument, pointer *types.Type) (pointee *types.Type, ok bool)
}

// System is one set of constraints, under the generic signature of the code that they come from.
type System struct {
	library  *Library
	generics *types.Signature

	variables []variable
	trail     []change
	work      []*constraint // not yet solved; never changed in place, so that a saved copy stays valid
	penalties []penalty
	picks     []pick
	bindings  int // counts changes, to detect progress
	serial    int

	applying *Overloads // whose choice is stating its constraints, or nil
	demands  []demand
	origin   *Origin // of the constraint that is being simplified
	failed   bool
	failure  *Failure // the one that explains most
	latest   mismatch
	strained bool // the attempt has made up an optional, so that its failures explain nothing

	depth, steps, budget int
	// A hasty search gives literals their default types before it would have to choose an overload knowing nothing of an
	// argument. That is nearly always right, and keeps a chain such as `(1...9).map { ... }.filter { ... }` linear.
	// Inside a chain such as `"a" + "b" + "c"` it skips the general operators, each of which would multiply the search.
	hasty, guessed bool
	seen           map[string]*solution
}

type variable struct {
	binding   *types.Type
	protocols []*types.Protocol
	literal   *Literal
	guessed   bool
	join      bool
}

type change struct {
	index int32
	was   variable
}

func New(library *Library, generics *types.Signature) *System {
	return &System{library: library, generics: generics}
}

func (s *System) NewVariable() *types.Type {
	s.variables = append(s.variables, variable{})
	return types.Variable(len(s.variables) - 1)
}

// NewJoin makes the variable for the branches of `? :`, `if` or `switch`. Where an existential is wanted they convert to it one by
// one, so that `c ? 2.5 : 1` keeps the Int.
func (s *System) NewJoin() *types.Type {
	v := s.NewVariable()
	s.variables[v.Index].join = true
	return v
}

func (s *System) update(v *types.Type, to variable) {
	s.trail = append(s.trail, change{v.Index, s.variables[v.Index]})
	s.variables[v.Index] = to
	s.bindings++
}

// checkpoint is a state that the system can return to.
type checkpoint struct {
	variables, trail, penalties, picks, demands int
	work                                        []*constraint
}

func (s *System) save() checkpoint {
	s.work = slices.Clip(s.work)
	return checkpoint{len(s.variables), len(s.trail), len(s.penalties), len(s.picks), len(s.demands), s.work}
}

func (s *System) restore(to checkpoint) {
	for _, c := range slices.Backward(s.trail[to.trail:]) {
		s.variables[c.index] = c.was
	}
	s.variables, s.trail, s.penalties = s.variables[:to.variables], s.trail[:to.trail], s.penalties[:to.penalties]
	s.picks, s.demands, s.work, s.failed = s.picks[:to.picks], s.demands[:to.demands], to.work, false
}

// Head follows bindings until t is not a bound variable.
func (s *System) Head(t *types.Type) *types.Type {
	for t.Kind == types.KindVariable && s.variables[t.Index].binding != nil {
		t = s.variables[t.Index].binding
	}
	return t
}

// Resolve replaces every bound variable in t, which may be nil.
func (s *System) Resolve(t *types.Type) *types.Type {
	if t == nil || !t.HasVariable() {
		return t
	}
	return s.Head(t).MapArgs(s.Resolve)
}

// Describe is Resolve for messages: a literal of unknown type shows as its default.
func (s *System) Describe(t *types.Type) *types.Type {
	if t == nil || !t.HasVariable() {
		return t
	}
	t = s.Head(t)
	if l := s.literalOf(t); l != nil && l.Default != nil {
		t = l.Default
	}
	return t.MapArgs(s.Describe)
}

// IsLiteral reports whether t is the still unknown type of a literal, closure or leading-dot member.
func (s *System) IsLiteral(t *types.Type) bool { return s.literalOf(s.Head(t)) != nil }

// IsGuessed reports whether only a literal says what t, or an element of it, is, so that several types may be tried.
func (s *System) IsGuessed(t *types.Type) bool {
	if t = s.Head(t); s.literalOf(t) != nil {
		return true
	}
	return t.Kind == types.KindVariable && s.variables[t.Index].guessed || t.Kind == types.KindTuple && slices.ContainsFunc(t.Args, s.IsGuessed)
}

// noteGuess passes that quality on from a value to a variable that it converts to.
func (s *System) noteGuess(from, to *types.Type) {
	if to.Kind == types.KindVariable && !s.variables[to.Index].guessed && s.IsGuessed(from) {
		v := s.variables[to.Index]
		v.guessed = true
		s.update(to, v)
	}
}

func (s *System) literalOf(t *types.Type) *Literal {
	if t.Kind != types.KindVariable {
		return nil
	}
	return s.variables[t.Index].literal
}

// Open prepares a declaration's type, with variables substituted in it, for use in constraints: each associated
// type of a variable becomes a variable of its own, and the rest is made canonical.
func (s *System) Open(t *types.Type, origin *Origin) *types.Type {
	if t == nil || !t.HasMember() && !t.HasParam() {
		return t
	}
	return s.openMembers(s.generics.Reduce(s.Resolve(t)), origin)
}

func (s *System) openMembers(t *types.Type, origin *Origin) *types.Type {
	if !t.HasMember() || !t.HasVariable() {
		return t
	}
	t = t.MapArgs(func(arg *types.Type) *types.Type { return s.openMembers(arg, origin) })
	if t.Kind != types.KindMember || t.Elem().Kind != types.KindVariable {
		return t
	}
	result := s.NewVariable()
	s.add(&constraint{kind: associated, a: t.Elem(), b: result, name: t.Name, origin: origin})
	return result
}

// eachVariable visits the unbound variables in t.
func (s *System) eachVariable(t *types.Type, visit func(*types.Type)) {
	if t == nil || !t.HasVariable() {
		return
	}
	if t = s.Head(t); t.Kind == types.KindVariable {
		visit(t)
	}
	for _, arg := range t.Args {
		s.eachVariable(arg, visit)
	}
}

// Penalty is a reason to like a solution less. Earlier ones weigh more than any number of later ones.
type Penalty uint8

const (
	Relabelled Penalty = iota // an associated type is a tuple with other labels than are required
	Disfavored
	ForcedUnwrap
	ToAnyHashable
	FunctionConversion
	NonDefaultLiteral
	ToOptional
	ToAny
	ToFunction // of a key path
	ToPointer
	GenericOperator // where the library has one for the very type
	TieBreak        // for an existential or a tuple taken apart; it counts only if the scores and ranks are equal
)

type penalty struct {
	kind Penalty
	at   source.Range
	// ofCollection marks that of a collection literal, whose type an overload anywhere in the expression may have set.
	ofCollection bool
}

func (s *System) Penalize(kind Penalty, at source.Range) {
	s.penalties = append(s.penalties, penalty{kind: kind, at: at})
}

// Penalized reports whether the solution has a penalty of some kind.
func (s *System) Penalized(kind Penalty) bool {
	return (&solution{penalties: s.penalties}).count(kind) > 0
}

// Pick records the one declaration that a name can mean in the current attempt, to compare with what it means in others.
func (s *System) Pick(at source.Range, rank Ranked) { s.picks = append(s.picks, pick{at, rank}) }
