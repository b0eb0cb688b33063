// Package literals builds a constant collection literal only once, in a global, if it would go on the heap each time.
// It recognizes literals as they are lowered, so it must come before inlining. Ownership must be erased.
package literals

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/passes/internal/edit"
)

type hoister struct {
	module   *ir.Module
	builders map[*ir.Function]bool
}

// Run leaves alone the code that runs seldom, where a second reference would only cost a copy.
func Run(m *ir.Module) {
	h, seldom := hoister{m, map[*ir.Function]bool{}}, analysis.Seldom(m)
	for f := range analysis.Defined(m) {
		if slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool { return slices.ContainsFunc(b.Insts, allocatesLiteral) }) {
			h.hoistFrom(f, seldom[f])
		}
	}
}

// plan says what becomes of the instructions that make a function's constants.
type plan struct {
	*hoister
	fn        *ir.Function
	constants []*constant
	hoistable map[*ir.Inst]*constant  // by their ends
	making    map[*ir.Inst]bool       // what goes into them
	kept      map[*ir.Inst]bool       // of that, what the function uses as well
	moved     map[*ir.Inst]bool       // and what some global's initializer runs
	globals   map[*ir.Inst]*ir.Global // by the ends of the constants that are not only parts of others
}

func (h *hoister) hoistFrom(f *ir.Function, seldom *analysis.Loops) {
	defer ir.Blame(f)
	f.Blocks = f.ReversePostorder()
	p := plan{hoister: h, fn: f, constants: h.findConstants(f), hoistable: map[*ir.Inst]*constant{},
		making: map[*ir.Inst]bool{}, kept: map[*ir.Inst]bool{}, moved: map[*ir.Inst]bool{}, globals: map[*ir.Inst]*ir.Global{}}
	for _, c := range p.constants {
		if c != nil && c.onHeap && (seldom == nil || seldom.Depth(c.block) > 0) {
			p.hoistable[c.end] = c
			p.eachMaker(c.value, p.making, func(*ir.Inst) {})
		}
	}
	if len(p.hoistable) == 0 {
		return
	}
	for in := range f.Insts {
		if !p.making[in] && !analysis.IsBuiltin(in, ir.BuiltinKeepAlive) {
			p.need(in.Args...)
		}
	}
	for _, c := range slices.Backward(p.constants) { // an unused dictionary still traps on equal keys
		if c != nil && p.hoistable[c.end] != nil && !p.moved[c.end] {
			p.need(c.value)
		}
	}
	p.rewrite()
}

// need makes sure that the function still has the values, from a global or from its own instructions.
func (p *plan) need(values ...*ir.Value) {
	for _, v := range values {
		switch c := p.constants[v.ID]; {
		case !p.making[v.Def] || p.kept[v.Def]:
		case c == nil || p.hoistable[c.end] == nil:
			for _, in := range p.makers(v) {
				p.kept[in] = true
				p.need(in.Args...)
			}
		case p.globals[c.end] == nil:
			p.globals[c.end] = p.newGlobal(c)
		}
	}
}

func (p *plan) rewrite() {
	r := edit.NewRewriter(p.fn)
	r.Sweep(func(in *ir.Inst) bool {
		if g := p.globals[in]; g != nil {
			r.Emit(&ir.Inst{Op: ir.OpGlobalInit, Global: g})
			old, value := p.hoistable[in].value, r.Load(r.Emit(&ir.Inst{Op: ir.OpGlobalAddr, Global: g}, g.Type).Result())
			value.Name = old.Name
			r.Replace(old, value)
		}
		if analysis.IsBuiltin(in, ir.BuiltinKeepAlive) {
			in = in.Args[0].Def
		}
		return p.making[in] && !p.kept[in]
	})
}

// makers lists the definition of v, and for an array the stores of its elements.
func (p *plan) makers(v *ir.Value) []*ir.Inst {
	if c := p.constants[v.ID]; c != nil {
		return append([]*ir.Inst{v.Def}, c.stores...)
	}
	return []*ir.Inst{v.Def}
}

// eachMaker reports the instructions that make v and are not yet in seen, each after those that it depends on.
func (p *plan) eachMaker(v *ir.Value, seen map[*ir.Inst]bool, found func(*ir.Inst)) {
	if seen[v.Def] {
		return
	}
	for _, in := range p.makers(v) {
		seen[in] = true
		for _, arg := range in.Args {
			p.eachMaker(arg, seen, found)
		}
		found(in)
	}
}

func (p *plan) newGlobal(c *constant) *ir.Global {
	name, pos, t := p.fn.Name+".literal", c.value.Def.Loc.Pos, c.value.Type
	initial := &ir.Function{Name: name + ".initial", Pos: pos, Library: p.fn.Library, Result: t}
	b, copies := ir.Builder{Func: initial, Block: initial.NewBlock()}, map[*ir.Value]*ir.Value{}
	p.eachMaker(c.value, map[*ir.Inst]bool{}, func(in *ir.Inst) {
		p.moved[in] = true
		out := *in
		b.Loc, out.Args, out.Results = in.Loc, nil, nil
		for _, arg := range in.Args {
			out.Args = append(out.Args, copies[arg])
		}
		if len(in.Results) == 0 {
			b.Emit(&out)
		} else {
			copies[in.Result()] = b.Emit(&out, in.Result().Type).Result()
		}
	})
	b.Do(ir.OpReturn, copies[c.value])
	g := &ir.Global{Name: name, Pos: pos, Type: t, Constant: true, Init: initial}
	p.module.Remarks.Keep(g, ir.Reason{Cause: ir.BuiltOnce})
	p.module.Remarks.Keep(initial, ir.Reason{Cause: ir.BuiltOnce})
	p.module.Functions, p.module.Globals = append(p.module.Functions, initial), append(p.module.Globals, g)
	return g
}
