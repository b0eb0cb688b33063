package llvm

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
)

// Sizes are in instructions.
const (
	unitSize = 4000 // enough work to repay starting clang
	maxUnits = 16
	// A function up to this size may be inlined anywhere, so each unit that uses it gets a copy.
	maxCopiedSize = 120
	// A function up to this size stays with its only caller, into which LLVM will inline it.
	maxFollowerSize = 1500
	// That is worth more if it is given a stack slot, whose contents can then stay in registers.
	maxSlotUserSize = 3000
)

type unit struct {
	cold   bool
	weight int
	parts  map[*part]bool // all that it defines or declares
}

// RunsSeldom marks a function whose speed does not matter.
const RunsSeldom Attribute = `"runs-seldom"`

// Units is a program as modules that can be compiled side by side.
type Units struct {
	Texts [][]byte
	// Cold, unless nil, has the functions that run seldom. It is for compiling with no optimization, as the time of
	// LLVM's usual register allocator grows faster than a function does.
	Cold []byte
}

// Split writes the module as several that can be compiled side by side. How many depends only on its size.
func (m *Module) Split() (units Units, err error) {
	parts := m.reachableParts(nil)
	if twins := findTwins(parts); len(twins) > 0 {
		parts = m.reachableParts(twins)
	}
	for _, u := range assignUnits(parts) {
		var text bytes.Buffer
		if err := m.writeUnit(&text, u, parts); err != nil {
			return units, err
		}
		if u.cold {
			units.Cold = text.Bytes()
		} else {
			units.Texts = append(units.Texts, text.Bytes())
		}
	}
	return units, nil
}

// assignUnits gives the heaviest group of functions to the lightest unit, until none is left.
func assignUnits(parts []*part) []*unit {
	var owned []*part
	cold := gatherCold(parts)
	for _, p := range parts { // callers come first, so a leader's own leader is known
		if p.function == nil || p.home == cold || p.isExternal() || p.isCopied() && p.leader == nil {
			continue
		}
		owned = append(owned, p)
		group := p.root()
		group.weight += p.size
		for _, callee := range p.inlines {
			if callee.followsCaller() {
				callee.leader = group
			} else if callee.isCopied() {
				group.weight += callee.size
			}
		}
	}
	total, share := 0, unitSize
	for _, p := range owned {
		total, share = total+p.weight, max(share, p.weight) // the build waits for the heaviest group anyway
	}
	units := make([]*unit, min(max(1, (total+share/2)/share), maxUnits))
	for i := range units {
		units[i] = &unit{parts: map[*part]bool{}}
	}
	slices.SortStableFunc(owned, func(p, q *part) int { return cmp.Compare(q.weight, p.weight) })
	for _, p := range owned { // followers have no weight, so they come after their leaders
		if p.home = p.root().home; p.home == nil {
			p.home = slices.MinFunc(units, func(u, v *unit) int { return cmp.Compare(u.weight, v.weight) })
			p.home.weight += p.weight
		}
	}
	for _, p := range parts {
		if p.home != nil {
			p.home.include(p)
		} else if p.isExported() {
			units[0].include(p)
		}
	}
	for _, p := range parts { // a small function may have a hot loop, so the cold unit calls an optimized copy
		if p.shared && p.home == nil {
			p.home = units[0]
			units[0].include(p)
		}
	}
	return slices.DeleteFunc(append(units, cold), func(u *unit) bool { return len(u.parts) == 0 })
}

// gatherCold makes a unit of the functions that run seldom. It stays empty unless they are enough work.
func gatherCold(parts []*part) *unit {
	u := &unit{cold: true, parts: map[*part]bool{}}
	cold := slices.DeleteFunc(slices.Clone(parts), func(p *part) bool {
		return p.function == nil || !includes(p.function.FuncAttrs, RunsSeldom)
	})
	for _, p := range cold {
		u.weight += p.size
	}
	if u.weight >= unitSize {
		for _, p := range cold {
			p.home = u
		}
	}
	return u
}

// defines reports whether the unit has the body or the contents of a part that it includes.
func (u *unit) defines(p *part) bool {
	return p.home == u || p.isCopied() && (!u.cold || p.function == nil)
}

// include adds p to the unit, and if the unit defines it, all that it refers to. A global lives where it is first used.
func (u *unit) include(p *part) {
	for work := []*part{p}; len(work) > 0; {
		p, work = work[len(work)-1], work[:len(work)-1]
		if u.parts[p] {
			continue
		}
		u.parts[p] = true
		if p.home == nil && !p.isCopied() {
			p.home = u
		}
		if u.defines(p) {
			work = append(work, p.refs...)
		} else {
			p.shared = true
		}
	}
}

func (m *Module) writeUnit(text *bytes.Buffer, u *unit, parts []*part) error {
	out := &ir.Module{TargetTriple: m.module.TargetTriple, AttrGroupDefs: m.module.AttrGroupDefs, MetadataDefs: m.module.MetadataDefs}
	for _, p := range parts {
		if !u.parts[p] {
			continue
		}
		linked := p.shared && !p.isExternal() && (p.home == u || !u.defines(p))
		if f := p.function; f != nil {
			if linked {
				defer func(l enum.Linkage, v enum.Visibility) { p.function.Linkage, p.function.Visibility = l, v }(f.Linkage, f.Visibility)
				f.Linkage, f.Visibility = enum.LinkageNone, enum.VisibilityHidden
			}
			if linked && p.home != u {
				f = &ir.Func{GlobalIdent: f.GlobalIdent, Sig: f.Sig, Params: f.Params, Visibility: f.Visibility,
					CallingConv: f.CallingConv, ReturnAttrs: f.ReturnAttrs, FuncAttrs: f.FuncAttrs}
			}
			out.Funcs = append(out.Funcs, f)
			continue
		}
		g := *p.global
		if linked {
			g.Linkage, g.Visibility = enum.LinkageNone, enum.VisibilityHidden
		}
		if linked && p.home != u {
			g.Linkage, g.Init = enum.LinkageExternal, nil
		}
		out.Globals = append(out.Globals, &g)
	}
	return m.print(text, out)
}
