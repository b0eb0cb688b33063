package llvm

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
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

// part is a function or a global, as a node of the graph of references.
type part struct {
	function   *ir.Func
	global     *ir.Global
	size       int
	refs       []*part
	inlines    []*part // those of refs that it calls and may inline, once for each call
	uses       int
	plainCalls int   // the uses that are calls which may not inline it
	usesSlot   bool  // some call gives it an address in the caller's frame
	leader     *part // a part that must be in the same unit
	weight     int   // an estimate of LLVM's work
	home       *unit // that defines it, unless it is copied
	shared     bool  // used by another unit than its home
}

type unit struct {
	cold   bool
	weight int
	parts  map[*part]bool // all that it defines or declares
}

func (p *part) isExternal() bool {
	if p.function != nil {
		return len(p.function.Blocks) == 0
	}
	return p.global.Init == nil
}

func (p *part) isExported() bool {
	return !p.isExternal() && *p.linkage() == enum.LinkageNone
}

func (p *part) name() string {
	if p.function != nil {
		return p.function.GlobalName
	}
	return p.global.GlobalName
}

func (p *part) linkage() *enum.Linkage {
	if p.function != nil {
		return &p.function.Linkage
	}
	return &p.global.Linkage
}

func (p *part) isCopied() bool {
	if p.function != nil {
		return !p.isExternal() && !p.isExported() && p.size <= maxCopiedSize && p.plainCalls < p.uses && mayInline(p.function.FuncAttrs)
	}
	return p.global.UnnamedAddr == enum.UnnamedAddrUnnamedAddr
}

func mayInline(attributes []ir.FuncAttribute) bool { return !includes(attributes, "noinline") }

func includes(attributes []ir.FuncAttribute, wanted Attribute) bool {
	return slices.ContainsFunc(attributes, func(a ir.FuncAttribute) bool {
		group, ok := a.(*ir.AttrGroupDef)
		return ok && includes(group.FuncAttrs, wanted) || a == wanted
	})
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

// reachableParts lists what the exported symbols lead to, with each function's twin in its place.
func (m *Module) reachableParts(twins map[Value]Value) (parts []*part) {
	known := map[Value]*part{}
	var from *part
	var visit func(v Value) *part
	visit = func(v Value) *part {
		switch v := v.(type) {
		case *ir.Arg:
			return visit(v.Value)
		case callee:
			return visit(v.Value)
		case address:
			return visit(v.Value)
		case symbol:
			return visit(v.Value)
		case *constant.Struct:
			for _, field := range v.Fields {
				visit(field)
			}
		case *ir.Func, *ir.Global:
			v = cmp.Or(twins[v], v)
			p := known[v]
			if p == nil {
				p = &part{}
				p.function, _ = v.(*ir.Func)
				p.global, _ = v.(*ir.Global)
				known[v], parts = p, append(parts, p)
			}
			if p.uses++; from != nil {
				from.refs = append(from.refs, p)
			}
			return p
		}
		return nil
	}
	for _, root := range m.exported {
		visit(root)
	}
	for i := 0; i < len(parts); i++ {
		if from = parts[i]; from.global != nil {
			visit(from.global.Init)
			continue
		}
		for _, block := range from.function.Blocks {
			from.size += len(block.Insts) + 1
			for _, operand := range block.Term.Operands() {
				visit(*operand)
			}
			for _, in := range block.Insts {
				call, _ := in.(*ir.InstCall)
				for j, operand := range in.Operands() {
					if p := visit(*operand); p != nil && j == 0 && call != nil {
						from.noteCall(call, p)
					}
				}
			}
		}
	}
	return parts
}

func (p *part) noteCall(call *ir.InstCall, callee *part) {
	if !mayInline(call.FuncAttrs) || !mayInline(callee.function.FuncAttrs) {
		callee.plainCalls++
		return
	}
	p.inlines = append(p.inlines, callee)
	callee.usesSlot = callee.usesSlot || slices.ContainsFunc(call.Args, isInSlot)
}

func (p *part) followsCaller() bool {
	return p.uses == 1 && !p.isExternal() && (p.size <= maxFollowerSize || p.usesSlot && p.size <= maxSlotUserSize)
}

func (p *part) root() *part {
	for p.leader != nil {
		p = p.leader
	}
	return p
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
