package explain

import (
	"fmt"
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// dynamicCall explains a call that the user's line makes, or that the library made before it was inlined there.
func (s *Study) dynamicCall(at *site) finding {
	if s.entry(at.Inst) != nil && at.Callee.Dispatch != ir.ViaValue {
		return s.libraryCall(at, []leaf{{leafKey{cost: ir.DynamicCall, subject: at.Args[0].Type}, at.instruction}})
	}
	if at.Callee.Dispatch == ir.ViaValue {
		callee := "the function value"
		if name := s.expression(at.body, at.Args[0]); name != "" {
			callee = code(name)
		}
		return s.valueCall(at, callee, at.Args[0].Type)
	}
	return s.tableCall(at.instruction)
}

func (s *Study) tableCall(call instruction) finding {
	slot := call.Callee.Slot
	why := s.module.Remarks.Kept[ir.CallSite{Slot: slot, Pos: call.Loc.Pos}]
	// Types that the program turned out never to make have left the table since.
	receivers := filtered(why.Types, func(t *types.Type) bool {
		return slices.ContainsFunc(slot.Entries, func(e ir.Entry) bool { return e.Type == t })
	})
	names := listed(mapped(receivers, func(t *types.Type) string { return code(t) }), 4)
	switch {
	case why.Cause == ir.RunTimeType || s.isInternal(slot.Receiver) && call.body.Shared:
		return s.sharedCall(call)
	case why.Cause == ir.NoReceiver || len(slot.Entries) == 0:
		return finding{reason: "no value can reach this call", routine: true}
	case why.Cause == ir.LongAccess:
		return finding{reason: fmt.Sprintf("%s is changed in place, by more code than is worth repeating for %s", code(slot.Name), names),
			fix: "read it into a variable, change that, and assign it back"}
	case why.Cause != ir.ManyTargets:
		return finding{reason: fmt.Sprintf("%s was not considered for a direct call", code(slot.Name))}
	case call.Callee.Dispatch == ir.ViaClass:
		return finding{reason: fmt.Sprintf("%s has %d implementations among %s, too many to test for", code(slot.Name), why.Count, names),
			fix: "call it on a `final` subclass, or `switch` over an enum in place of the classes"}
	case len(slot.Receiver.Protocols) == 0:
		return finding{reason: fmt.Sprintf("%d types are put in %s (%s), too many to test for", len(receivers), code(slot.Receiver), names),
			fix: "use a generic parameter, or an enum of the types"}
	}
	return finding{reason: fmt.Sprintf("%d types are used as %s (%s), too many to test for", len(receivers), code(slot.Receiver), names),
		fix: genericFor(slot.Receiver) + " is specialized for each; if they must mix, `switch` over an enum of them"}
}

func (s *Study) sharedCall(call instruction) finding {
	if why := s.module.Remarks.Kept[call.body.Origin.Func]; why.Cause == ir.SharedGeneric && !call.body.Library {
		return finding{reason: fmt.Sprintf("%s is compiled once for all types, because %s", title(call.body.Function), why.Text)}
	}
	return finding{reason: "the type may be one that shared generic code makes at run time"}
}

func (s *Study) valueCall(at *site, callee string, t *types.Type) finding {
	why := s.module.Remarks.Kept[analysis.ContainerKey(t)]
	var places []string
	bodies := map[*ir.Function]bool{}
	for _, use := range why.Path {
		fn := use.Inst.Callee.Func
		if pos := s.charged(use.Inst.Loc); !bodies[fn] && s.isWritten(fn.Pos) {
			places = append(places, s.line(fn.Pos, at.pos))
		} else if !bodies[fn] && pos.IsValid() {
			places = append(places, s.line(pos, at.pos))
		}
		bodies[fn] = true
	}
	from := ""
	if len(places) > 0 {
		from = ", from " + listed(places, 4)
	}
	f := finding{fix: "pass the closure straight to the function that calls it, or store a generic value of a protocol in its place"}
	switch {
	case why.Cause == ir.ForeignFunctions:
		f.reason = callee + " may come from C or from shared generic code, so swc cannot tell which function it is"
	case len(bodies) == 0:
		f = finding{reason: "no function can reach this call", routine: true}
	case len(bodies) == 1:
		f.reason = fmt.Sprintf("%s is a closure with captures%s, and is not made where it is called", callee, from)
	default:
		f.reason = fmt.Sprintf("%s can be any of %d functions of type %s%s", callee, len(bodies), code(t), from)
	}
	return f
}

// libraryCall explains the dynamic calls that the library makes for a site.
func (s *Study) libraryCall(at *site, leaves []leaf) finding {
	runner := s.runner(at)
	for _, l := range leaves {
		switch {
		case l.body.Shared:
			return s.sharedCall(at.instruction)
		case l.Callee.Dispatch == ir.ViaValue && !s.isInternal(l.subject):
			return s.valueCall(at, "what "+runner+" calls", l.subject)
		case l.Callee.Dispatch != ir.ViaValue && !s.isInternal(l.subject):
			f := s.tableCall(l.instruction)
			f.reason = "in " + runner + ", " + f.reason
			return f
		}
	}
	return s.inside(at)
}
