package inline

import (
	"slices"

	"swc/ir"
	"swc/passes/internal/edit"
)

// splicer puts the code of callees in place of calls, in one sweep over the caller. It keeps explicit ownership
// valid, and does not depend on it.
type splicer struct {
	*edit.Rewriter
	suspended map[*ir.Value]*coroutine // by token
}

// coroutine is an inlined coroutine that has been copied up to its yield.
type coroutine struct {
	cloner *ir.Cloner
	yield  *ir.Inst
}

// splice inlines the calls that are in chosen.
func splice(f *ir.Function, chosen map[*ir.Inst]bool) {
	s := splicer{Rewriter: edit.NewRewriter(f), suspended: map[*ir.Value]*coroutine{}}
	s.Sweep(func(in *ir.Inst) bool {
		switch {
		case chosen[in] && in.Op == ir.OpBeginCall:
			s.begin(in)
		case chosen[in]:
			s.call(in)
		case (in.Op == ir.OpEndCall || in.Op == ir.OpAbortCall) && s.suspended[in.Args[0]] != nil:
			s.resume(in)
		default:
			return false
		}
		return true
	})
	f.Blocks = f.ReversePostorder()
}

func (s *splicer) newCloner(call *ir.Inst) *ir.Cloner {
	s.Func.Shared = s.Func.Shared || call.Callee.Func.Shared
	site := call.Loc
	chains := map[*ir.Loc]*ir.Loc{}
	var extend func(*ir.Loc) *ir.Loc
	extend = func(chain *ir.Loc) *ir.Loc {
		if chain == nil {
			return &site
		}
		if chains[chain] == nil {
			chains[chain] = &ir.Loc{Pos: chain.Pos, Caller: extend(chain.Caller)}
		}
		return chains[chain]
	}
	return &ir.Cloner{Builder: s.Builder, MapLoc: func(loc ir.Loc) ir.Loc {
		return ir.Loc{Pos: loc.Pos, Caller: extend(loc.Caller)}
	}}
}

// exit is where the caller goes on. With one way out of the callee that is the block in which the callee stops.
type exit struct {
	block  *ir.Block
	result *ir.Value
}

func (e *exit) leave(c *ir.Cloner, result *ir.Value, only bool) {
	if only {
		e.block, e.result, c.Block = c.Block, result, nil
		return
	}
	if e.block == nil {
		e.block = c.Func.NewBlock()
		if result != nil {
			e.result = e.block.AddParam(result.Type)
		}
	}
	if result == nil {
		c.Jump(e.block)
	} else {
		c.Jump(e.block, result)
	}
}

// proceed continues the sweep after inlined code, or ends the block if that code never gets there.
func (s *splicer) proceed(e exit, call *ir.Inst) {
	if s.Block = e.block; e.result == nil {
		return
	}
	// The variable that the caller binds keeps its name, unless the result is one of the caller's own values.
	if name := call.Results[0].Name; name != "" && !slices.Contains(call.Args, e.result) {
		e.result.Name = name
	}
	s.Replace(call.Results[0], e.result)
}

func (s *splicer) call(call *ir.Inst) {
	callee, c := call.Callee.Func, s.newCloner(call)
	only := count(callee, ir.OpReturn) == 1
	var e exit
	c.Hook = func(in *ir.Inst) bool {
		switch {
		case in.Op == ir.OpReturn && call.Op == ir.OpTryCall:
			c.Jump(call.Succs[0], c.Mapped(in.Args[0]))
		case in.Op == ir.OpReturn:
			e.leave(c, c.Mapped(in.Args[0]), only)
		case in.Op == ir.OpThrow && call.Op == ir.OpTryCall:
			c.Jump(call.Succs[1], c.Mapped(in.Args[0]))
		case in.Op == ir.OpThrow:
			c.Do(ir.OpUnreachable)
		default:
			return false
		}
		return true
	}
	c.CloneBody(callee, call.Args)
	s.proceed(e, call)
}

func (s *splicer) begin(call *ir.Inst) {
	co := &coroutine{cloner: s.newCloner(call)}
	var e exit
	co.cloner.Hook = func(in *ir.Inst) bool {
		if in.Op == ir.OpYield {
			co.yield = in
			e.leave(co.cloner, co.cloner.Mapped(in.Args[0]), true)
		}
		return in.Op == ir.OpYield
	}
	co.cloner.CloneBody(call.Callee.Func, call.Args)
	s.suspended[call.Results[1]] = co
	s.proceed(e, call)
}

// resume copies, for one end of a coroutine, the code after its yield.
func (s *splicer) resume(end *ir.Inst) {
	co := s.suspended[end.Args[0]]
	if co.yield == nil {
		s.Do(ir.OpUnreachable)
		return
	}
	c, start := co.cloner, co.yield.Succs[0]
	if end.Op == ir.OpAbortCall {
		start = co.yield.Succs[1]
	}
	var e exit
	c.Builder, c.Hook = s.Builder, func(in *ir.Inst) bool {
		leaves := in.Op == ir.OpReturn || in.Op == ir.OpUnwind
		if leaves {
			e.leave(c, nil, in == start.Terminator())
		}
		return leaves
	}
	c.CloneFrom(start)
	s.proceed(e, end)
}

// count tells how many blocks of f end with op.
func count(f *ir.Function, op ir.Op) (n int) {
	for _, b := range f.Blocks {
		if b.Terminator().Op == op {
			n++
		}
	}
	return n
}
