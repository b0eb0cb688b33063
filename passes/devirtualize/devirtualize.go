// Package devirtualize turns dynamic calls into direct ones, and decides the type tests that it can.
//
// The program is closed, so a slot lists every target that a call can have. What is known about the receiver narrows that
// list. One target is called directly, and a few are told apart by type tests, so that each can be inlined.
package devirtualize

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
)

// maxTests bounds the comparisons that replace one call. A longer chain mispredicts more often than the call does.
const maxTests = 4

// Run may be repeated: inlining brings receivers and calls together.
func Run(m *ir.Module) {
	for _, fn := range m.Functions {
		runOn(m, fn)
	}
}

func runOn(m *ir.Module, fn *ir.Function) {
	defer ir.Blame(fn)
	r := rewriter{Builder: ir.Builder{Func: fn}, module: m}
	for _, b := range fn.Blocks {
		for _, in := range b.Insts {
			FoldTest(in)
		}
		if slices.ContainsFunc(b.Insts, isDynamic) {
			r.rewrite(b)
		}
	}
}

func isDynamic(in *ir.Inst) bool { return in.IsCall() && in.Callee.Slot != nil }

// choice is how to reach the targets of one call.
type choice struct {
	tested   []ir.Entry
	fallback ir.Entry // for every other type
}

// choose decides about a dynamic call, and says why.
func choose(in *ir.Inst) (c choice, ok bool, why ir.Reason) {
	known := knowledgeOf(in.Args[0])
	var entries []ir.Entry
	shares := map[*ir.Function]int{}
	for _, entry := range in.Callee.Slot.Entries {
		if known.allows(entry.Type) {
			entries, why.Types = append(entries, entry), append(why.Types, entry.Type)
			if shares[entry.Func]++; shares[entry.Func] >= shares[c.fallback.Func] {
				c.fallback = entry
			}
		}
	}
	c.tested = slices.DeleteFunc(slices.Clone(entries), func(entry ir.Entry) bool { return entry.Func == c.fallback.Func })
	switch why.Func, why.Count = in.Callee.Func, len(shares); {
	case len(entries) == 0:
		why.Cause = ir.NoReceiver
	case slices.ContainsFunc(c.tested, isStandIn):
		why.Cause = ir.RunTimeType
	case len(c.tested) > maxTests:
		why.Cause = ir.ManyTargets
	case len(c.tested) > 0:
		ok, why.Cause = true, ir.TypeTests
	case known.exact:
		ok, why.Cause = true, ir.KnownReceiver
	case len(entries) == 1:
		ok, why.Cause = true, ir.OnlyReceiver
	default:
		ok, why.Cause = true, ir.NotOverridden
	}
	return c, ok, why
}

func isStandIn(entry ir.Entry) bool { return entry.Type.IsClass() && entry.Type.Nominal.StandIn }

type rewriter struct {
	ir.Builder
	module *ir.Module
}

// rewrite emits the block's instructions again, going on in a new block after each call that it splits.
func (r *rewriter) rewrite(b *ir.Block) {
	rest := b.Insts
	r.Block, b.Insts = b, nil
	for len(rest) > 0 {
		if n := r.rewriteCall(rest); n > 0 {
			rest = rest[n:]
		} else {
			r.Block.Insts, rest = append(r.Block.Insts, rest[0]), rest[1:]
		}
	}
}

// rewriteCall replaces the first instruction if it can, and returns how many instructions it has replaced.
func (r *rewriter) rewriteCall(insts []*ir.Inst) int {
	call := insts[0]
	if !isDynamic(call) {
		return 0
	}
	c, ok, why := choose(call)
	region := insts[:1]
	if ok && len(c.tested) > 0 && call.Op == ir.OpBeginCall {
		if region = coroutineRegion(r.Func, insts); region == nil {
			ok, why.Cause = false, ir.LongAccess
		}
	}
	if !ok {
		r.module.Remarks.Keep(ir.CallSite{Slot: call.Callee.Slot, Pos: call.Loc.Pos}, why)
		return 0
	}
	r.module.Remarks.Save(call.Loc, why)
	if r.Loc = call.Loc; len(c.tested) == 0 {
		r.aim(call, c.fallback)
		r.Block.Insts = append(r.Block.Insts, call)
	} else {
		r.split(region, c)
	}
	return len(region)
}

// aim makes a call, which is about to be appended, go straight to the entry.
func (r *rewriter) aim(call *ir.Inst, entry ir.Entry) {
	if call.Callee.Dispatch == ir.ViaExistential {
		unwrap := ir.OpUnwrap
		if call.Args[0].IsAddress() {
			unwrap = ir.OpUnwrapAddr
		}
		call.Args[0] = r.Value(unwrap, entry.Func.Params[0].Type, call.Args[0])
	}
	call.Callee = &ir.Callee{Func: entry.Func}
}

// split repeats the region, which starts with the call, behind a type test for each target.
func (r *rewriter) split(region []*ir.Inst, c choice) {
	call := region[0]
	receiver, test := call.Args[0], ir.OpIsClass
	if call.Callee.Dispatch == ir.ViaExistential {
		test = ir.OpHolds
	}
	if receiver.IsAddress() {
		receiver = r.Borrow(receiver)
	}
	var join *ir.Block
	if call.Op != ir.OpTryCall {
		join = r.Func.NewBlock()
	}
	arms := map[*ir.Function]*ir.Block{}
	for _, entry := range c.tested {
		isNew := arms[entry.Func] == nil
		if isNew {
			arms[entry.Func] = r.Func.NewBlock()
		}
		next := r.Func.NewBlock()
		r.Branch(r.test(test, receiver, entry.Type), arms[entry.Func], next)
		if isNew {
			r.Block = arms[entry.Func]
			r.emitArm(region, entry, join)
		}
		r.Block = next
	}
	r.emitArm(region, c.fallback, join)
	if r.Block = join; call.Op == ir.OpCall {
		call.Result().Def, join.Params = nil, call.Results
	}
}

func (r *rewriter) test(op ir.Op, v *ir.Value, t *types.Type) *ir.Value {
	return r.Emit(&ir.Inst{Op: op, Args: []*ir.Value{v}, Type: t}, r.module.Library.Bool).Result()
}

// emitArm emits a copy of the region that calls the entry, and leads it to where the original went.
func (r *rewriter) emitArm(region []*ir.Inst, entry ir.Entry, join *ir.Block) {
	copies := map[*ir.Value]*ir.Value{}
	var last *ir.Inst
	for i, in := range region {
		out := *in
		out.Args, out.Results, last = slices.Clone(in.Args), nil, &out
		for j, arg := range out.Args {
			if copies[arg] != nil {
				out.Args[j] = copies[arg]
			}
		}
		for _, v := range in.Results {
			copies[v] = r.Func.NewValue(v.Type, v.Ownership)
			copies[v].Def, out.Results = &out, append(out.Results, copies[v])
		}
		if i == 0 {
			r.aim(&out, entry)
		}
		r.Block.Insts = append(r.Block.Insts, &out)
	}
	if join != nil {
		r.Jump(join, slices.Clone(last.Results)...)
		return
	}
	last.Succs = slices.Clone(last.Succs)
	for i, succ := range last.Succs {
		r.Block = r.Func.NewBlock()
		last.Succs[i] = r.Block
		r.Jump(succ, r.Block.AddParam(succ.Params[0].Type))
	}
}

// maxRegion bounds the instructions that are repeated for each target of a coroutine.
const maxRegion = 16

// coroutineRegion returns the instructions from a begin_call to its end, if they can be repeated: they are few, in one
// block, and nothing after them uses what they define. Neither an address nor a token could be merged afterwards.
func coroutineRegion(fn *ir.Function, insts []*ir.Inst) []*ir.Inst {
	token := insts[0].Results[1]
	end := slices.IndexFunc(insts, func(in *ir.Inst) bool { return in.Op == ir.OpEndCall && in.Args[0] == token })
	if end < 0 || end >= maxRegion {
		return nil
	}
	region := insts[:end+1]
	usesRegion := func(in *ir.Inst) bool {
		return slices.ContainsFunc(in.Args, func(v *ir.Value) bool { return slices.Contains(region, v.Def) })
	}
	if slices.ContainsFunc(insts[end+1:], usesRegion) {
		return nil
	}
	for in := range fn.Insts {
		if usesRegion(in) {
			return nil
		}
	}
	return region
}
