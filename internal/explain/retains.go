package explain

import (
	"fmt"
	"strings"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// retain explains an instruction that makes a new reference.
func (s *Study) retain(at *site) finding {
	var f finding
	switch v := at.Result(); {
	case at.Builtin == ir.BuiltinEmptyObject:
		if entry := s.entry(at.Inst); entry != nil && !strings.HasSuffix(entry.Name, ".init") {
			return s.inside(at)
		}
		return finding{reason: "an empty collection refers to shared storage", routine: true}
	case at.Op == ir.OpStrengthen:
		kind := map[types.Kind]string{types.KindWeak: "weak", types.KindUnowned: "unowned"}[at.Args[0].Type.Kind]
		return finding{reason: fmt.Sprintf("each read of the %s reference %s makes a strong one", kind, s.subject(at.body, at.Args[0])),
			fix: "read it once into a constant"}
	case at.Op == ir.OpBuiltin, s.purposeAt(at.Inst) != anyPurpose:
		return s.inside(at)
	case s.libraryOwn(at, v) != "":
		return insideOf(s.libraryOwn(at, v))
	case !at.Loc.Pos.IsValid():
		return finding{reason: conversion + " copies the value inside: ", details: []string{s.named("", v)}, conjunction: "or"}
	case s.isPrinted(at):
		return insideOf(prints[0])
	case at.Op == ir.OpCopy && s.module.Remarks.Kept[at.Inst].At != nil:
		f = s.copyToConsume(at)
	default:
		f = s.copyToKeep(at)
	}
	if f.times = at.own[ir.Retain]; f.times > 1 {
		f.reason = fmt.Sprintf("%s holds %s%d references, and %s", code(s.spelled(at.Result().Type)), upTo(at.Result().Type), f.times, f.reason)
	}
	return f
}

func (s *Study) isPrinted(at *site) bool {
	last, _ := s.fate(at.body, at.Result())
	return isArguments(last.Type)
}

func upTo(t *types.Type) string {
	if t.IsEnum() {
		return "up to "
	}
	return ""
}

// copyToConsume explains a copy for a use that would have taken the value over.
func (s *Study) copyToConsume(at *site) finding {
	b, original, why := at.body, at.Args[0], s.module.Remarks.Kept[at.Inst]
	subject, destination := s.subject(b, original), s.destination(b, at.Result())
	if why.At.Op == ir.OpJump {
		if web := s.module.Remarks.Kept[handedOn(b.consumer(at.Result()))]; web.At != nil {
			return finding{reason: fmt.Sprintf("%s is %s, and %s", subject, destination, s.overwrite(at, web.At, "what it is read from"))}
		}
	}
	f := finding{reason: subject + " is " + destination}
	if destination == "assigned to "+subject { // from one pass of a loop to the next
		return finding{reason: subject + " must own its value, as it can also get a new one"}
	}
	switch param := parameterBehind(b, original); {
	case why.Cause == ir.UsedAgain:
		f.reason += s.laterUse(at, original, why.At)
	case param != nil && s.ownName(b, param) != "":
		f.reason += ", and the caller keeps it too"
		if (param == original || param.Type.IsOptional() && param.Type.Elem() == original.Type) && s.isDeclared(b, param) {
			f.fix = fmt.Sprintf("declare %s `consuming`, if callers are done with it", code(param.Name))
		}
	default:
		if from := s.holder(b, original); from != "" && code(from) != subject {
			f.reason += ", and stays in " + code(from) + " too"
		} else {
			f.reason += ", and the original stays"
		}
	}
	return f
}

// isDeclared reports whether a parameter is one that the user can give a convention: not a closure's, nor a capture.
func (s *Study) isDeclared(b *body, param *ir.Value) bool {
	return b.Origin.Func != nil && s.isOutermost(b.Origin.Func) && param.Name != "self" && param.Type.Kind != types.KindFunction
}

// parameterBehind is the function's parameter that v is a part of, or nil.
func parameterBehind(b *body, v *ir.Value) *ir.Value {
	for v.Def != nil && v.Def.Op.Info().Projects && !v.Def.Args[0].IsAddress() {
		v = v.Def.Args[0]
	}
	if b.homes[v.ID] == b.Entry() {
		return v
	}
	return nil
}

// holder names what a borrowed value is borrowed from.
func (s *Study) holder(b *body, v *ir.Value) string {
	if v.Def == nil {
		return ""
	}
	return s.source(b, v, maxSteps)
}

// laterUse says why a value has to outlast the instruction that consumes its copy.
func (s *Study) laterUse(at *site, v *ir.Value, consumer *ir.Inst) string {
	b := at.body
	after := b.after(consumer, v)
	var end *ir.Inst
	for _, use := range b.uses[v.ID] {
		switch in := use.Inst; {
		case !after(in):
		case in.Op == ir.OpDestroy:
			end = in
		case in == at.Inst:
			return ", and is needed again in the next pass of the loop"
		default:
			return ", and is used again" + s.at(in.Loc, at.pos)
		}
	}
	if end != nil && s.lifetimes.Observable(v.Type) {
		return ", and must also live to the end of its scope" + s.at(end.Loc, at.pos) + ", as a `deinit`, weak reference or identity could tell"
	}
	return ", and is still in use"
}

// copyToKeep explains a copy of what could have been borrowed, had its source lasted.
func (s *Study) copyToKeep(at *site) finding {
	b, v := at.body, at.Result()
	why := s.module.Remarks.Kept[at.Inst]
	if at.Op == ir.OpCopy {
		why = s.module.Remarks.Kept[v]
	}
	from := s.named(s.holder(b, v), v)
	if s.expression(b, v) == "" {
		from = s.subject(b, v)
	}
	if _, use := s.fate(b, v); use.Inst != nil && use.Inst.Op != ir.OpDestructure {
		f := finding{reason: fmt.Sprintf("%s is %s, and the original stays", from, s.destination(b, v))}
		if name := s.holder(b, v); at.Op == ir.OpLoad && analysis.PlaceOf(at.Args[0]).Kind == analysis.InSlot && name != "" && !strings.Contains(name, ".") {
			f.fix = fmt.Sprintf("move it with %s, if the variable is not read again", code("consume "+name))
		}
		return f
	}
	held := "it"
	if name := s.ownName(b, v); name != "" && code(name) != from {
		held = code(name)
	} else if entry := s.entry(at.Inst); entry != nil && called(entry) == loop {
		held = loop
	}
	start := from + " is read"
	if held != "it" {
		start = held + " keeps its own reference to " + from
	}
	switch {
	case why.Cause == ir.Yielded:
		return finding{reason: start + " through an accessor that is not inlined"}
	case why.At != nil && s.entry(at.Inst) != nil && s.charged(why.At.Loc) == at.pos && s.entry(why.At) == s.entry(at.Inst):
		return s.inside(at)
	case why.Cause == ir.Overwritten && why.At != nil:
		f := finding{reason: start + ", and " + s.overwrite(at, why.At, "the original") + " meanwhile"}
		if where := s.at(why.At.Loc, at.pos); where != "" {
			f.fix = "be done with it before " + s.line(s.charged(why.At.Loc), at.pos) + ", or read it afterwards"
		}
		return f
	case why.Cause == ir.Overwritten:
		return finding{reason: start + ", and is in use too long for the optimizer to prove that the original stays"}
	}
	return finding{reason: start + ", and outlives the value that it is part of"}
}

// overwrite says how an instruction threatens some memory.
func (s *Study) overwrite(at *site, in *ir.Inst, memory string) string {
	where, culprit := s.at(in.Loc, at.pos), "the access"
	switch entry := s.entry(in); {
	case in.Op == ir.OpTake && entry == nil:
		return "the assignment to " + s.variableAt(at.body, in.Args[0]) + where + " may replace " + memory
	case analysis.IsBuiltin(in, ir.BuiltinKeepAlive):
		culprit = "a `deinit` that may run"
	case entry != nil && !in.IsCall():
		return called(entry) + where + " may change " + memory
	case in.IsCall():
		culprit = s.calleeName(in)
	}
	return "swc cannot rule out that " + culprit + where + " changes " + memory
}
