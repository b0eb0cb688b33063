package explain

import (
	"fmt"
	"slices"
	"strings"

	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// HasLimits reports whether some function of a generic module has `@_noAllocation` or `@_noLocks`.
func HasLimits(m *ir.Module) bool {
	return slices.ContainsFunc(m.Functions, func(fn *ir.Function) bool { return fn.Limit != ir.NoLimit })
}

// CheckLimits reports each cost that a function, or anything that it runs, has against its attribute.
func (s *Study) CheckLimits(diags *diag.List) {
	for _, fn := range s.module.Functions {
		if b := s.bodies[fn]; b != nil && fn.Limit != ir.NoLimit {
			s.checkLimit(b, diags)
		}
	}
}

func (s *Study) checkLimit(root *body, diags *diag.List) {
	calls := map[*body]*site{root: nil} // the first found that leads to each function
	reported := map[string]bool{}       // one error for a line is enough
	for queue := []*body{root}; len(queue) > 0; queue = queue[1:] {
		for _, at := range queue[0].sites {
			if at.failing() {
				continue
			}
			for _, callee := range at.inner.reaches {
				if _, seen := calls[callee]; !seen {
					calls[callee], queue = at, append(queue, callee)
				}
			}
			verb, f := s.violation(at, root.Limit)
			line := s.line(at.pos, root.Pos)
			if verb == "" || reported[line] {
				continue
			}
			reported[line] = true
			d := diags.Errorf(source.At(at.pos), "%s", quoted(fmt.Sprintf("`%s` is `@%s`, but %s here: %s",
				root.Name, root.Limit.Attribute(), verb, f)))
			if f.fix != "" && !f.copies { // room that is reserved at run time proves nothing
				d.Notef(source.At(at.pos), "%s", quoted(f.fix))
			}
			s.noteCalls(d, at, calls)
		}
	}
}

func (s *Study) noteCalls(d *diag.Diagnostic, at *site, calls map[*body]*site) {
	for _, pos := range s.stack(at.Loc)[1:] {
		d.Notef(source.At(pos), "called from here")
	}
	for call := calls[at.body]; call != nil; call = calls[call.body] {
		how := "called from here"
		if call.Op == ir.OpDestroy {
			how = "run by the release here"
		} else if call.own[ir.DynamicCall] > 0 {
			how = "this dynamic call can lead there"
		}
		for _, pos := range s.stack(call.Loc) {
			d.Notef(source.At(pos), "%s", how)
			how = "called from here"
		}
	}
}

// quoted writes names as diagnostics do.
func quoted(sentence string) string { return strings.ReplaceAll(sentence, "`", "'") }

// violation says what a site does that a limit forbids, or nothing.
func (s *Study) violation(at *site, limit ir.Limit) (verb string, f finding) {
	all := s.findings(at)
	external := func(symbols []string) bool {
		return slices.ContainsFunc(at.inner.external, func(fn *ir.Function) bool { return slices.Contains(symbols, fn.Extern) })
	}
	switch heap := all[ir.Allocation]; {
	case heap.reason == onlyIfShared:
		return "allocates", finding{reason: "a write copies the storage if it is shared",
			fix: "write through a buffer pointer that the caller gets from `withUnsafeMutableBufferPointer`"}
	case heap.reason != "":
		return "allocates", heap
	case external(occasionalAllocators):
		return "allocates", finding{reason: s.runner(at) + " may call `malloc`"}
	case limit != ir.NoLocks, (at.Op == ir.OpCopy || at.Op == ir.OpDestroy) && isOnStack(at.Args[0]):
	case all[ir.Retain].reason != "":
		return "retains", all[ir.Retain]
	case all[ir.Release].reason != "":
		return "releases", all[ir.Release]
	case external(lockers):
		return "locks", finding{reason: s.runner(at) + " takes a lock"}
	case s.machine.Threaded() && (at.inner.lazy || at.Op == ir.OpGlobalInit && at.Global.Value == nil):
		return "locks", finding{reason: s.runner(at) + " initializes a global under a lock, as the program has threads"}
	}
	return "", f
}

// isOnStack reports whether v is an object in the frame that holds no other, or just wraps one.
func isOnStack(v *ir.Value) bool {
	for v.Def != nil && !v.Def.Has(ir.OnStack) && len(v.Def.Args) == 1 && (v.DefinedBy(ir.OpCopy) || v.DefinedBy(ir.OpAggregate)) {
		v = v.Def.Args[0]
	}
	isCounted := func(t *types.Type) bool { return !t.IsTrivial() }
	return v.Def != nil && v.Def.Has(ir.OnStack) && v.Type.IsClass() && v.Type.Superclass() == nil &&
		!slices.ContainsFunc(slices.Concat(analysis.InlineParts(v.Type), v.Type.Args), isCounted)
}
