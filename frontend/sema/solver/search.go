package solver

import (
	"cmp"
	"encoding/binary"
	"slices"

	"swc/internal/source"
	"swc/ir/types"
)

// MaxSteps bounds the work on one expression, counted in constraints looked at by decisions.
const MaxSteps = 1_200_000

// secondSteps bounds the search after a hasty one has failed. That is nearly always a mistake, which is to be reported
// about as fast as a solution is found.
const secondSteps = 40_000

// stepsPerDecision is what trying a choice costs, however few constraints wait.
const stepsPerDecision = 60

// solution is how to solve some constraints, and how good that is.
type solution struct {
	moves     []int // the index taken at each decision, in order
	penalties []penalty
	picks     []pick
	ambiguous *Overloads
}

type pick struct {
	at   source.Range
	rank Ranked
}

// Solve finds the best solution and leaves the system in it, or explains why there is none.
// A variable that no constraint determines stays unbound.
func (s *System) Solve(at source.Range) *Failure {
	if s.Simplify(); s.failed {
		return s.failure
	}
	start := s.save()
	s.hasty, s.budget = true, MaxSteps
	best := s.search()
	s.restore(start)
	if s.guessed && s.steps <= s.budget && (best == nil || best.count(Disfavored) > 0) {
		guess, mistake := best, s.failure
		s.hasty, s.seen, s.failure, s.budget = false, nil, nil, s.steps+secondSteps
		best = s.search()
		if s.restore(start); s.steps > s.budget {
			s.hasty, s.budget, best, s.failure = true, s.steps, guess, mistake
			if mistake != nil {
				mistake.OnlyDefaults = true
			}
		}
	}
	say := func(at source.Range, set *Overloads, message string) *Failure {
		return &Failure{Range: at, Overloads: set, Message: func() string { return message }}
	}
	switch {
	case s.steps > s.budget:
		failure := say(at, nil, "this expression is too complex to type-check; split it, or add type annotations")
		failure.Exhausted = true
		return failure
	case best == nil:
		return s.failure
	case best.ambiguous != nil:
		return say(best.ambiguous.Origin.Range, best.ambiguous, "")
	}
	s.replay(best.moves)
	return nil
}

// replay makes the moves that search found, and returns those that belong to later parts.
func (s *System) replay(moves []int) []int {
	for _, part := range s.parts() {
		s.work = part
		s.take(s.decide(), moves[0])
		moves = s.replay(moves[1:])
	}
	return moves
}

// search solves the simplified constraints, one independent part at a time. It returns nil if one has no solution.
func (s *System) search() *solution {
	whole := &solution{}
	for _, part := range s.parts() {
		s.work = part
		key := s.fingerprint()
		found, known := s.seen[key]
		if !known {
			found = s.searchPart()
			if s.seen == nil {
				s.seen = map[string]*solution{}
			}
			s.seen[key] = found
		}
		if found == nil {
			return nil
		}
		whole.append(found)
	}
	return whole
}

func (a *solution) count(kind Penalty) (n int) {
	for _, p := range a.penalties {
		if p.kind == kind {
			n++
		}
	}
	return n
}

func (a *solution) append(b *solution) {
	a.moves = append(a.moves, b.moves...)
	a.penalties = append(a.penalties, b.penalties...)
	a.picks = append(a.picks, b.picks...)
	if a.ambiguous == nil {
		a.ambiguous = b.ambiguous
	}
}

func (s *System) searchPart() *solution {
	if s.steps += stepsPerDecision + len(s.work); s.steps > s.budget {
		return nil
	}
	d := s.decide()
	switch {
	case d == nil:
		s.undetermined()
		return nil
	case d.variable == nil && d.constraint.kind == choosing:
		return s.searchOverloads(d)
	}
	defer func(was bool) { s.strained = was }(s.strained)
	for i := range max(1, len(d.candidates)) {
		s.strained = s.strained || i > 0 && d.candidates[i].IsOptional() && !d.candidates[0].IsOptional()
		if found := s.attempt(d, i, nil); found != nil {
			return found
		}
	}
	return nil
}

// undetermined reports constraints that wait for a type which nothing gives.
func (s *System) undetermined() {
	blamed, message := s.work[0], "cannot infer a type for this expression; add a type annotation"
	defer func() { s.failed = false }()
	for _, c := range s.work {
		if c.kind == waiting && c.wait.Stuck != nil {
			c.wait.Stuck()
			return
		} else if c.kind == literal && c.literal.Kind == Nil {
			blamed, message = c, "'nil' needs a contextual type"
		} else if c.kind == literal && c.literal.Kind == LeadingDot {
			blamed, message = c, "cannot infer the type that this member belongs to; write it before the dot"
		}
	}
	s.record(blamed.origin, true, func(f *Failure) { f.Undetermined, f.Message = true, func() string { return message } })
}

// attempt makes one move and searches on from it, unless the move alone is worse than the solution to beat.
func (s *System) attempt(d *decision, i int, toBeat *solution) *solution {
	start := s.save()
	s.depth++
	defer func() {
		s.depth--
		s.restore(start)
	}()
	if s.take(d, i); s.failed {
		return nil
	}
	found := &solution{moves: []int{i}, penalties: slices.Clone(s.penalties[start.penalties:]), picks: slices.Clone(s.picks[start.picks:])}
	if toBeat != nil && found.compareScore(toBeat) < 0 {
		return nil
	}
	rest := s.search()
	if rest == nil {
		return nil
	}
	found.append(rest)
	return found
}

func (s *System) searchOverloads(d *decision) (best *solution) {
	set := d.constraint.overloads
	var chosen Choice
	failures := map[mismatch]bool{}
	for i, choice := range set.Choices {
		if best != nil && compareRanks(chosen.Rank, choice.Rank) > 0 && best.fitsExactly(set, chosen.isDecisive()) {
			continue
		}
		if choice.General && d.skipsGeneral {
			s.guessed = true
			continue
		}
		decisive := best != nil && choice.isDecisive() && compareRanks(choice.Rank, chosen.Rank) > 0
		toBeat := best
		if decisive {
			toBeat = nil
		}
		found := s.attempt(d, i, toBeat)
		if found == nil {
			failures[s.latest] = true
			continue
		}
		order := 1
		if best != nil && (!decisive || !found.fitsExactly(set, true)) {
			if order = found.compareScore(best); order == 0 {
				order = compareRanks(choice.Rank, chosen.Rank)
			}
			if order == 0 {
				order = cmp.Or(found.comparePicks(best), best.count(TieBreak)-found.count(TieBreak))
			}
		}
		if order > 0 {
			best, chosen = found, choice
		} else if order == 0 {
			best.ambiguous = set
		}
	}
	if best != nil {
		best.picks = append(best.picks, pick{set.Origin.Range, chosen.Rank})
	} else if (len(failures) > 1 || set.Operator) && !s.survived(failures) || s.isDueTo(set) {
		s.blame(set)
		s.failed = false
	}
	return best
}

// survived reports whether a choice failed only after further decisions, which then are to blame.
func (s *System) survived(failures map[mismatch]bool) bool {
	for f := range failures {
		if f.depth > s.depth+1 {
			return true
		}
	}
	return false
}

func compareRanks(a, b Ranked) int {
	if a == nil || b == nil {
		return 0
	}
	return a.Compare(b)
}

// fitsExactly reports whether nothing inside a call was penalized, so that a lesser overload cannot score better.
func (a *solution) fitsExactly(set *Overloads, anyLiterals bool) bool {
	call := set.Origin.Range
	return !slices.ContainsFunc(a.penalties, func(p penalty) bool {
		inside := set.Uncalled || call.Start <= p.at.Start && p.at.End <= call.End && (p.at != call || p.kind <= Disfavored || p.kind == ToAny)
		return (inside || p.ofCollection && !set.Operator) && p.kind != TieBreak && (!anyLiterals || p.kind != NonDefaultLiteral)
	})
}

// compareScore is positive if a has the lesser penalties.
func (a *solution) compareScore(b *solution) int {
	var excess [TieBreak + 1]int
	for _, p := range a.penalties {
		excess[p.kind]--
	}
	for _, p := range b.penalties {
		excess[p.kind]++
	}
	for _, n := range excess[:TieBreak] {
		if n != 0 {
			return n
		}
	}
	return 0
}

// comparePicks is positive if a chose the better overload in more places than b did.
func (a *solution) comparePicks(b *solution) (order int) {
	for _, p := range a.picks {
		if i := slices.IndexFunc(b.picks, func(q pick) bool { return q.at == p.at }); i >= 0 {
			order += compareRanks(p.rank, b.picks[i].rank)
		}
	}
	return order
}

// parts splits the unsolved constraints into groups that share no variable.
func (s *System) parts() [][]*constraint {
	if len(s.work) == 0 {
		return nil
	}
	leaders := make([]int, len(s.work))
	find := func(i int) int {
		for leaders[i] != i {
			leaders[i] = leaders[leaders[i]]
			i = leaders[i]
		}
		return i
	}
	firstUse := map[*types.Type]int{}
	for i, c := range s.work {
		leaders[i] = i
		link := func(v *types.Type) {
			if j, used := firstUse[v]; used {
				a, b := find(i), find(j)
				leaders[max(a, b)] = min(a, b)
			} else {
				firstUse[v] = i
			}
		}
		c.eachType(func(t *types.Type) { s.eachVariable(t, link) })
	}
	groups := make([][]*constraint, len(s.work))
	for i, c := range s.work {
		groups[find(i)] = append(groups[find(i)], c)
	}
	return slices.DeleteFunc(groups, func(group []*constraint) bool { return group == nil })
}

// fingerprint identifies the unsolved constraints together with all that is known about their types.
func (s *System) fingerprint() string {
	var key []byte
	put := func(n int) { key = binary.AppendUvarint(key, uint64(n)) }
	putProtocols := func(v *types.Type) {
		for _, p := range s.variables[v.Index].protocols {
			put(int(p.Self.Type().ID))
		}
		put(compareBools(s.literalOf(v) != nil, false))
	}
	for _, c := range s.work {
		put(c.serial)
		c.eachType(func(t *types.Type) {
			if t != nil && t.HasVariable() {
				put(int(s.Resolve(t).ID))
				s.eachVariable(t, putProtocols)
			}
		})
	}
	return string(key)
}
