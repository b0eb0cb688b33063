package flow

import (
	"slices"

	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir"
)

// checker reports the misuses of tracked variables, and finds the cells whose status must be kept at run time.
type checker struct {
	*Tracker
	diags    *diag.List
	flagged  []bool
	reported map[*variable]bool // a return without initializing it
}

func (c *checker) errorf(in *ir.Inst, format string, args ...any) {
	c.diags.Errorf(source.At(in.Loc.Pos), format, args...)
}

func (c *checker) check(in *ir.Inst, s state) {
	switch in.Op {
	case ir.OpFieldAddr, ir.OpPayloadAddr, ir.OpBoxAddr, ir.OpBeginAccess, ir.OpEndSuperInit:
	case ir.OpAssign:
		c.checkArgument(in, in.Args[0], s)
		c.checkAssign(in, s)
	case ir.OpAbandon:
		p := c.roots[in.Args[0]]
		if p.Kind == Inout {
			if s.of(p) != full {
				c.reportMoved(in, p, "the inout parameter '%s' needs a new value once it is consumed", "the function ends here")
			}
			return
		}
		for _, piece := range p.withSlot() {
			c.flag(piece, s, p.Owner != nil || p.Kind == Object)
		}
	case ir.OpFinishInit:
		c.checkFinish(in, c.roots[in.Args[0]], s)
	case ir.OpBeginSuperInit:
		c.checkSuperInit(in, c.roots[in.Args[0]], s)
	default:
		for _, arg := range in.Args {
			c.checkArgument(in, arg, s)
		}
	}
}

// flag notes that what happens to a part depends on the path taken. That is moot for a trivial cell, unless the
// variable's owner is freed differently once all cells are full.
func (c *checker) flag(p *part, s state, trivialToo bool) {
	for cell := p.first; cell < p.end; cell++ {
		if s[cell] == either && p.moves == nil && (trivialToo || !c.cells[cell].typ.IsTrivial()) {
			c.flagged[cell] = true
		}
	}
}

func (c *checker) checkAssign(in *ir.Inst, s state) {
	switch p, exact := c.locate(in.Args[1]); {
	case p.isObject():
	case !exact && s.of(p) != full && p.moves != nil:
		c.reportUse(in, p, s)
	case !exact && s.of(p) != full:
		c.errorf(in, "'%s' needs a whole value before a part of it can be set", p.name)
	case p.constant && s.of(p) != empty:
		c.errorf(in, "'%s' is a constant, and may already have its value here", p.name)
	default:
		c.flag(p, s, false)
	}
}

func (c *checker) checkArgument(in *ir.Inst, arg *ir.Value, s state) {
	p, _ := c.locate(arg)
	switch {
	case p == nil || c.reported[p.variable] && p == p.whole:
	case p.isObject() && slices.Contains([]ir.Op{ir.OpBorrow, ir.OpObjectField, ir.OpTypeOf}, in.Op):
		if p.hasSuperclass() && s.of(p.held) != full {
			c.errorf(in, "'self' is gone here if 'super.init' has thrown")
		}
	case p.isSelf() && p == p.whole && p.parts != nil && c.limits[in.Callee] != nil:
		for _, i := range c.limits[in.Callee] {
			if s.of(p.parts[i]) != full {
				c.reportUse(in, p.parts[i], s)
			}
		}
	case s.of(p) != full:
		c.reportUse(in, p, s)
	case p.constant && arg.IsAddress() && in.IsCall():
		c.errorf(in, "'%s' is a constant, so it cannot be changed in place", p.name)
	}
}

func (c *checker) reportUse(in *ir.Inst, p *part, s state) {
	c.reported[p.variable] = c.reported[p.variable] || p.moves == nil && !p.isSelf() // one missing value, one error
	switch {
	case p.moves != nil && in.Op == ir.OpMoveOut:
		c.reportMoved(in, p, "'%s' may be consumed twice", "consumed again here")
	case p.moves != nil:
		c.reportMoved(in, p, "'%s' is used once it has been consumed", "used here")
	case p.isObject() && p.hasSuperclass():
		c.errorf(in, "'self' is not ready until 'super.init' has run")
	case p.isSelf() && p == p.whole && p.parts == nil:
		c.errorf(in, "'self' is not ready until it is assigned or 'self.init' has run")
	case p.isSelf() && p == p.whole:
		c.errorf(in, "'self' is not ready until every stored property has a value")
	case in.Op == ir.OpClosure:
		c.errorf(in, "this closure uses %s, which may have no value yet", c.firstMissing(p, s).describe())
	default:
		c.errorf(in, "%s may have no value yet", c.firstMissing(p, s).describe())
	}
}

// reportMoved puts the error on the declaration, with notes on the use and on the last consuming use written before it.
func (c *checker) reportMoved(in *ir.Inst, p *part, format, note string) {
	culprit := p.moves[0]
	for _, move := range p.moves {
		if move.Loc.Pos < in.Loc.Pos && move.Loc.Pos > culprit.Loc.Pos {
			culprit = move
		}
	}
	c.diags.Errorf(p.Range, format, p.name).Notef(source.At(culprit.Loc.Pos), "consumed here").Notef(source.At(in.Loc.Pos), "%s", note)
}

// firstMissing is the largest piece of p that names what may be uninitialized.
func (c *checker) firstMissing(p *part, s state) *part {
	cells := s[p.first:p.end]
	if !slices.Contains(cells, full) {
		return p
	}
	return c.cells[p.first+slices.IndexFunc(cells, func(cell status) bool { return cell != full })]
}

func (p *part) describe() string {
	if p.constant {
		return "constant '" + p.name + "'"
	}
	return "variable '" + p.name + "'"
}

func (c *checker) checkFinish(in *ir.Inst, p *part, s state) {
	if s.of(p) == full {
		return
	}
	c.reported[p.variable] = true
	switch {
	case p.hasSuperclass():
		c.errorf(in, "this initializer can end without calling 'super.init'")
	case p.parts == nil:
		c.errorf(in, "this initializer can end without calling 'self.init'")
	default:
		at := source.At(in.Loc.Pos)
		d := c.diags.Errorf(at, "this initializer can end with a stored property unset")
		for _, field := range p.parts {
			if s.of(field) != full {
				d.Notef(at, "'%s' may have no value", field.name)
			}
		}
	}
}

func (c *checker) checkSuperInit(in *ir.Inst, p *part, s state) {
	if s[p.superCell()] != empty || s.of(p.held) != full {
		c.errorf(in, "'super.init' may already have run")
		return
	}
	for _, field := range p.parts {
		if s.of(field) != full {
			c.errorf(in, "'%s' needs its value before 'super.init' runs", field.name)
		}
	}
}
