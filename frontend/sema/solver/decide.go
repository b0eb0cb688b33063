package solver

import (
	"cmp"
	"slices"

	"swc/ir/types"
)

// decision is a branching point: an overload to choose, a delayed constraint to run, or a variable to bind.
type decision struct {
	constraint   *constraint
	variable     *bounds
	candidates   []*types.Type
	skipsGeneral bool
}

// decide picks the next decision, or nil if none can be made. Types flow from the inside of an expression outwards
// for as long as they can; context comes next, and the defaults of literals last.
func (s *System) decide() *decision {
	g := s.collectBounds()
	stuck := slices.DeleteFunc(slices.Clone(s.work), func(c *constraint) bool {
		return c.kind != choosing && c.kind != waiting && c.kind != associated
	})
	slices.SortStableFunc(stuck, func(a, b *constraint) int {
		return cmp.Or(cmp.Compare(a.origin.Range.End, b.origin.Range.End), cmp.Compare(b.origin.Range.Start, a.origin.Range.Start))
	})

	if d := g.bindFirst(func(b *bounds) bool { return len(b.lower) > 0 && !b.pending && !b.nested && g.join(b.lower) != nil }); d != nil {
		return d
	}
	for _, c := range stuck {
		if c.kind == choosing && !slices.ContainsFunc(c.overloads.Inputs, g.isUnsettled) {
			return g.choose(c)
		}
	}
	unblockFirst := func(patient bool) *decision {
		for _, c := range stuck {
			if d := g.unblock(c, patient); d != nil {
				return d
			}
		}
		return nil
	}
	where := func(suits func(*bounds) bool) func() *decision { return func() *decision { return g.bindFirst(suits) } }
	for _, step := range []func() *decision{
		func() *decision { return unblockFirst(true) },
		where(func(b *bounds) bool { return len(b.lower) > 0 && !b.pending }),
		func() *decision { return unblockFirst(false) },
		where(func(b *bounds) bool { return !b.pending && len(b.from) > 0 && b.hasContext() }),
		where((*bounds).joinsCollectionLiterals),
		where(func(b *bounds) bool { return len(b.lower) > 0 }),
		where(func(b *bounds) bool { return !b.pending && b.hasContext() }),
		where(func(b *bounds) bool { return b.isLeadingDot() && b.hasContext() }),
		g.bindLiteral,
		where(func(b *bounds) bool { return len(b.upper) > 0 }),
	} {
		if d := step(); d != nil {
			return d
		}
	}
	return g.bindFirst(func(*bounds) bool { return true })
}

// choose decides an overload. In haste, it first defaults the literals further left that its arguments come from.
func (g *graph) choose(c *constraint) *decision {
	if !g.s.hasty || len(c.overloads.Choices) == 1 {
		return &decision{constraint: c}
	}
	for _, input := range c.overloads.Inputs {
		b := g.index[g.s.Head(input.WithoutInout())]
		if b == nil {
			continue
		}
		sources := b.sources()
		if slices.ContainsFunc(sources, func(source *bounds) bool {
			return source.firstLiteral.IsValid() && source.firstLiteral < c.origin.Range.Start
		}) {
			if d := g.bind(b); d != nil {
				g.s.guessed = true
				return d
			}
		}
	}
	return &decision{constraint: c, skipsGeneral: g.isInsideChainOfAlike(c.overloads)}
}

// isInsideChainOfAlike reports whether an operator's operands are likely to be alike, and its result goes to another
// operator, which can still change its type.
func (g *graph) isInsideChainOfAlike(set *Overloads) bool {
	likely := func(t *types.Type) *types.Type {
		if d := g.bind(g.index[g.s.Head(t)]); d != nil {
			return d.candidates[0]
		}
		return g.s.Head(t)
	}
	return set.Alike != nil && set.Alike(likely(set.Inputs[0]), likely(set.Inputs[1])) && slices.ContainsFunc(g.s.work, func(c *constraint) bool {
		return c.kind == choosing && c.overloads.Operator && slices.Contains(c.overloads.Inputs, set.Output)
	})
}

// isUnsettled reports whether t is a variable that other decisions will tell more about.
func (g *graph) isUnsettled(t *types.Type) bool {
	b := g.index[g.s.Head(t.WithoutInout())]
	return b != nil && (b.pending || len(b.lower) > 0)
}

func (g *graph) bind(b *bounds) *decision {
	if b != nil {
		if candidates := g.candidates(b); len(candidates) > 0 {
			return &decision{variable: b, candidates: candidates}
		}
	}
	return nil
}

func (g *graph) bindFirst(suits func(*bounds) bool) *decision {
	for _, b := range g.all {
		if suits(b) {
			if d := g.bind(b); d != nil {
				return d
			}
		}
	}
	return nil
}

// unblock makes a decision that lets c go on. While patient, it leaves the bases of associated types to their bounds.
func (g *graph) unblock(c *constraint, patient bool) (d *decision) {
	try := func(v *types.Type) {
		if d == nil {
			d = g.bind(g.index[v])
		}
	}
	switch c.kind {
	case choosing:
		return g.choose(c)
	case associated:
		if base := g.index[g.s.Head(c.a)]; base != nil && (!patient || len(base.lower) > 0 || base.isCollectionLiteral() && !base.pending) {
			try(base.variable)
		}
	case waiting:
		if c.wait.Passive {
			return nil
		}
		if !g.s.isReady(c.wait) {
			g.s.eachAwaited(c.wait, func(v *types.Type) {
				// A literal that flows into another variable takes its type from that one.
				if b := g.index[v]; b != nil && len(b.literals) > 0 && len(b.to) > 0 {
					return
				}
				try(v)
			})
			return d
		}
		g.s.eachVariable(c.wait.Output, func(v *types.Type) {
			if b := g.index[v]; len(b.lower) > 0 || b.hasContext() {
				try(v)
			}
		})
		return cmp.Or(d, &decision{constraint: c})
	}
	return d
}

func (b *bounds) isLeadingDot() bool {
	return slices.ContainsFunc(b.literals, func(l *Literal) bool { return l.Kind == LeadingDot })
}

func (b *bounds) isCollectionLiteral() bool {
	return slices.ContainsFunc(b.literals, func(l *Literal) bool { return l.Default != nil && l.Default.HasVariable() })
}

// joinsCollectionLiterals reports whether only such literals flow into the variable. In `[[Cat()], [Dog()]]` they must
// agree on a type before their elements get one.
func (b *bounds) joinsCollectionLiterals() bool {
	isOther := func(source *bounds) bool { return !source.isCollectionLiteral() }
	return len(b.from) > 1 && len(b.lower)+len(b.upper)+len(b.to) == 0 && !slices.ContainsFunc(b.from, isOther)
}

// bindLiteral gives a default type to the variable that the most literals flow into, so that they agree on it.
func (g *graph) bindLiteral() *decision {
	var best *decision
	most, blocked := 0, true
	for _, b := range g.all {
		if len(b.to) > 0 && len(b.from) == 0 {
			continue
		}
		count := 0
		for _, source := range b.sources() {
			count += len(source.literals)
		}
		if count > 0 && (blocked && !b.pending || blocked == b.pending && count > most) {
			if d := g.bind(b); d != nil {
				best, most, blocked = d, count, b.pending
			}
		}
	}
	return best
}

// take makes the i'th of a decision's moves, and draws the conclusions.
func (s *System) take(d *decision, i int) {
	if d.variable != nil {
		origin := d.variable.origin
		if origin.found == nil {
			origin = origin.about(d.variable.variable, d.candidates[i])
		}
		s.within(origin, func() { s.bind(d.variable.variable, d.candidates[i]) })
	} else {
		s.work = slices.DeleteFunc(slices.Clone(s.work), func(c *constraint) bool { return c == d.constraint })
		if d.constraint.kind == choosing {
			s.applying = d.constraint.overloads
			s.applying.Choices[i].Apply()
			s.applying = nil
		} else {
			d.constraint.wait.Run()
		}
	}
	s.Simplify()
}
