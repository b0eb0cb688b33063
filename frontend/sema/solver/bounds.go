package solver

import (
	"slices"

	"swc/internal/source"
	"swc/ir/types"
)

// bounds is what the unsolved constraints say about one variable.
type bounds struct {
	variable     *types.Type
	lower, upper []*types.Type // known types that convert to it, and that it converts to
	from, to     []*bounds     // the same for other variables
	feeds        []*bounds     // the variables inside its upper bounds
	literals     []*Literal
	level        *types.Type // what the optional around it is wanted to hold; may be nil
	fallbacks    []*types.Type
	associated   []types.Constraint // those of its associated types that are known
	origin       *Origin
	firstLiteral source.Pos

	isElement bool // of a collection that another converts to
	pending   bool // an unsolved constraint will say more about it
	nested    bool // inside an argument of an undecided overload, where no conversion could follow a choice
}

// graph holds the bounds of each variable, in order of appearance.
type graph struct {
	s     *System
	all   []*bounds
	index map[*types.Type]*bounds
}

func (g *graph) of(v *types.Type, origin *Origin) *bounds {
	b := g.index[v]
	if b == nil {
		b = &bounds{variable: v, origin: origin}
		g.index[v], g.all = b, append(g.all, b)
	}
	return b
}

func (s *System) collectBounds() *graph {
	g := &graph{s: s, index: map[*types.Type]*bounds{}}
	for _, c := range s.work {
		g.note(c)
	}
	var spread func(b *bounds)
	spread = func(b *bounds) {
		for _, next := range slices.Concat(b.to, b.feeds) {
			if !next.pending {
				next.pending = true
				spread(next)
			}
		}
	}
	for _, b := range g.all {
		if b.pending || len(b.lower) > 0 {
			spread(b)
		}
	}
	return g
}

func (g *graph) note(c *constraint) {
	s := g.s
	produces := func(t *types.Type) {
		s.eachVariable(t, func(v *types.Type) { g.of(v, c.origin).pending = true })
	}
	switch c.kind {
	case converts:
		if from, to := s.Head(c.a), s.Head(c.b); c.context&AsResult != 0 && from.IsUninhabited() {
			b := g.of(to, c.origin) // a body that never returns suits any type
			b.fallbacks = append(b.fallbacks, from)
		} else {
			if g.noteConversion(from, to, c.origin); c.context&levelled != 0 {
				g.of(from, c.origin).level = s.Resolve(to)
			} else if c.context&elementwise != 0 && to.Kind == types.KindVariable {
				g.of(to, c.origin).isElement = true
			}
		}
	case associated:
		if produces(c.b); !s.Resolve(c.b).HasVariable() {
			b := g.of(s.Head(c.a), c.origin)
			b.associated = append(b.associated, types.Constraint{Name: c.name, Type: s.Resolve(c.b)})
		}
	case literal:
		b := g.of(s.Head(c.a), c.origin)
		if b.literals = append(b.literals, c.literal); !b.firstLiteral.IsValid() || c.origin.Range.Start < b.firstLiteral {
			b.firstLiteral = c.origin.Range.Start
		}
	case fallback:
		b := g.of(s.Head(c.a), c.origin)
		b.fallbacks = append(b.fallbacks, c.b)
	case waiting:
		produces(c.wait.Output)
	case choosing:
		produces(c.overloads.Output)
		for _, input := range c.overloads.Inputs {
			for _, arg := range s.Head(input).Args {
				s.eachVariable(arg, func(v *types.Type) { g.of(v, c.origin).nested = true })
			}
		}
	}
}

func (g *graph) noteConversion(from, to *types.Type, origin *Origin) {
	switch {
	case from.Kind != types.KindVariable:
		b := g.of(to, origin)
		if from = g.s.Resolve(from); !slices.Contains(b.lower, from) {
			b.lower, b.origin = append(b.lower, from), origin
		}
	case to.Kind != types.KindVariable:
		b := g.of(from, origin)
		b.upper = append(b.upper, g.s.Resolve(to))
		g.s.eachVariable(to, func(v *types.Type) { b.feeds = append(b.feeds, g.of(v, origin)) })
	default:
		a, b := g.of(from, origin), g.of(to, origin)
		a.to, b.from = append(a.to, b), append(b.from, a)
	}
}

// reach lists b and the variables that edges lead to from it.
func reach(b *bounds, edges func(*bounds) []*bounds) []*bounds {
	found, seen := []*bounds{b}, map[*bounds]bool{b: true}
	for i := 0; i < len(found); i++ {
		for _, next := range edges(found[i]) {
			if !seen[next] {
				seen[next], found = true, append(found, next)
			}
		}
	}
	return found
}

func (b *bounds) sources() []*bounds { return reach(b, func(b *bounds) []*bounds { return b.from }) }
func (b *bounds) sinks() []*bounds   { return reach(b, func(b *bounds) []*bounds { return b.to }) }

func wrapsAnything(t *types.Type) bool {
	for t.IsOptional() {
		t = t.Elem()
	}
	return t.Kind == types.KindExistential || t.Is(types.KnownAnyHashable) || t == types.Void ||
		t.Primitive() == types.Pointer
}

// hasContext reports whether the variable flows to a type that says what it is.
func (b *bounds) hasContext() bool {
	return slices.ContainsFunc(b.sinks(), func(sink *bounds) bool {
		return slices.ContainsFunc(sink.upper, func(t *types.Type) bool {
			for t.IsOptional() {
				t = t.Elem()
			}
			return !wrapsAnything(t) && t.Kind != types.KindVariable
		})
	})
}

// candidateList keeps types in order of preference, each once.
type candidateList []*types.Type

func (l *candidateList) add(t *types.Type) {
	if t != nil && t.Kind != types.KindVariable && !slices.Contains(*l, t) {
		*l = append(*l, t)
	}
}

// candidates lists the types to try for a variable, best first: what flows into it, what it flows to, the defaults
// of its literals, and then wider types.
func (g *graph) candidates(b *bounds) []*types.Type {
	var list candidateList
	var lower, upper []*types.Type
	var literals []*Literal
	for _, source := range b.sources() {
		lower, literals = append(lower, source.lower...), append(literals, source.literals...)
	}
	for _, sink := range b.sinks() {
		upper = append(upper, sink.upper...)
	}
	takesNil := slices.ContainsFunc(literals, func(l *Literal) bool { return l.Kind == Nil })
	addValue := func(t *types.Type) {
		if t != nil && t.Kind != types.KindVariable && takesNil && !t.IsOptional() && !g.s.mayConform(t, nilProtocol(literals)) {
			t = g.s.library.Optional.Of(t)
		}
		list.add(t)
	}
	addUpper := func(wrapping bool) {
		for _, t := range upper {
			if wrapsAnything(t) != wrapping {
				continue
			}
			levels := []*types.Type{t}
			for ; t.IsOptional(); t = t.Elem() {
				levels = append(levels, t.Elem())
			}
			if wrapping && !takesNil && !slices.ContainsFunc(lower, (*types.Type).IsOptional) {
				slices.Reverse(levels) // an optional that nothing needs would hide the nil of another
			}
			for _, level := range levels {
				list.add(level)
			}
		}
	}

	if !b.isElement {
		list.add(b.level)
	}
	joined := g.join(lower)
	if joined == nil || !joined.IsUninhabited() || len(upper)+len(literals) == 0 {
		addValue(joined)
	}
	for _, t := range lower {
		if !t.IsUninhabited() {
			addValue(t)
		}
	}
	addUpper(false)
	for _, l := range literals {
		addValue(g.s.Resolve(l.Default))
	}
	for _, l := range literals {
		addValue(l.Second)
		if l.FromProtocols != nil {
			for _, sink := range b.sinks() {
				for _, t := range l.FromProtocols(g.s.variables[sink.variable.Index].protocols) {
					list.add(t)
				}
			}
		}
	}
	addUpper(true)
	if joined != nil {
		list.add(joined)
		for class := g.s.generics.ClassOf(joined); class != nil; class = class.Superclass() {
			list.add(class)
		}
		if isCollection(joined) {
			list.add(withAssociated(joined, b.associated))
		}
		list.add(g.s.library.Optional.Of(joined))
		for _, l := range literals { // the elements of a literal may widen those of the collection beside it
			if isCollection(joined) && l.Kind == ByProtocol && l.Default != nil && len(l.Default.Args) == len(joined.Args) {
				list.add(g.s.Resolve(joined.Nominal.Of(l.Default.Args...)))
			}
		}
	}
	for _, t := range b.fallbacks {
		addValue(g.s.Resolve(t))
	}
	return list
}

// Guess is Describe for types that may still be open: each variable shows as what would be tried first for it.
func (s *System) Guess(all ...*types.Type) []*types.Type {
	all = types.MapAll(all, s.Describe)
	if !slices.ContainsFunc(all, (*types.Type).HasVariable) {
		return all
	}
	g := s.collectBounds()
	var open []*types.Type
	var guess func(*types.Type) *types.Type
	guess = func(t *types.Type) *types.Type {
		if d := g.bind(g.index[t]); d != nil && !slices.Contains(open, t) {
			open = append(open, t)
			defer func() { open = open[:len(open)-1] }()
			t = s.Describe(d.candidates[0])
		}
		return t.MapArgs(guess)
	}
	return types.MapAll(all, guess)
}

// withAssociated is the generic type t with each argument replaced by the associated type of the same name.
func withAssociated(t *types.Type, associated []types.Constraint) *types.Type {
	args := slices.Clone(t.Args)
	for _, c := range associated {
		if i := slices.IndexFunc(t.Nominal.Params, func(p *types.Param) bool { return p.Name == c.Name }); i >= 0 {
			args[i] = c.Type
		}
	}
	return t.Nominal.Of(args...)
}

func nilProtocol(literals []*Literal) *types.Protocol {
	return literals[slices.IndexFunc(literals, func(l *Literal) bool { return l.Kind == Nil })].Protocol
}

func (g *graph) join(all []*types.Type) (joined *types.Type) {
	for i, t := range all {
		if i > 0 {
			t = Join(g.s.generics, joined, t)
		}
		if joined = t; joined == nil {
			break
		}
	}
	return joined
}
