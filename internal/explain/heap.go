package explain

import (
	"fmt"
	"slices"
	"strings"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// allocation explains an instruction that allocates by itself.
func (s *Study) allocation(at *site) finding {
	t, why := s.machine.Allocated(at.Inst), s.module.Remarks.Kept[at.Inst]
	entry := s.entry(at.Inst)
	switch {
	case at.Op == ir.OpBeginCall:
		return finding{reason: "an accessor that yields through another which is not inlined keeps that one's frame on the heap",
			fix: "write `get` and `set` in place of `_read` and `_modify`"}
	case at.Op == ir.OpErase:
		return s.boxing(at.instruction)
	case entry != nil && (called(entry) != arrayLiteral || t == nil):
		return s.libraryAllocation(at, []leaf{{leafKey{ir.Allocation, t, s.purposeAt(at.Inst)}, at.instruction}})
	case t == nil:
		return finding{reason: code(at.Callee.Func.Name) + " takes memory from `malloc`", fix: reuseMemory}
	}
	escape := s.escape(at, why)
	switch {
	case at.Op == ir.OpClosure:
		params := at.Callee.Func.Params
		captures := mapped(params[len(params)-len(at.Args):], func(p ir.Param) string { return s.named(strings.TrimLeft(p.Name, "_"), &ir.Value{Type: p.Type}) })
		return finding{reason: fmt.Sprintf("the closure needs a context for %s, and ", listed(captures, 4)), details: []string{escape}, conjunction: "or",
			fix: "pass those as arguments, or capture one object that holds them; then it needs no context"}
	case at.Op == ir.OpAllocBox:
		return s.box(at, escape)
	case s.libraryName(t) == arrayStorage:
		return s.literal(at, why, escape)
	}
	return finding{reason: code(t) + " is a class, and this instance ", details: []string{escape}, conjunction: "or", fix: s.insteadOfClass(t, why)}
}

const reuseMemory = "allocate once and reuse the memory"

func (s *Study) literal(at *site, why ir.Reason, escape string) finding {
	f := finding{reason: fmt.Sprintf("the %s literal ", code(s.spelled(at.Result().Type))), details: []string{escape}, conjunction: "or"}
	if why.Cause == ir.Escapes {
		f.fix = "a tuple or struct holds a fixed number of elements without storage"
	} else {
		f.fix = "keep it in a `static let`, if it does not change"
	}
	return f
}

func (s *Study) box(at *site, escape string) finding {
	for _, use := range at.body.uses[at.Result().ID] {
		if in := use.Inst; in.Op == ir.OpEnum && in.Result().Type.Nominal.Cases.Get()[in.Index].Indirect {
			enum := in.Result().Type.Nominal
			return finding{reason: code(enum.Name+"."+enum.Cases.Get()[in.Index].Name) + " is an indirect case, and its box ",
				details: []string{escape}, conjunction: "or", fix: linkByIndex}
		}
	}
	name := at.Result().Name
	if name == "" {
		return finding{reason: "an indirect case keeps its payload in a box, which ", details: []string{escape}, conjunction: "or", fix: linkByIndex}
	}
	return finding{reason: code(name) + " is shared with a closure, so it lives in a box, which ", details: []string{escape}, conjunction: "or",
		fix: fmt.Sprintf("capture its value with %s, if neither side changes it afterwards", code("["+name+"]"))}
}

const linkByIndex = "keep the nodes in one array, and link them by index"

func (s *Study) insteadOfClass(t *types.Type, why ir.Reason) string {
	refersToItself := func(field *types.Type) bool {
		return field.Contains(func(part *types.Type) bool { return t.IsSubclassOf(part) })
	}
	switch {
	case !s.isUsers(t.Nominal.Pos) || s.classes[t.Nominal]&isStorage != 0:
		return ""
	case slices.ContainsFunc(analysis.InlineParts(t), refersToItself):
		return linkByIndex
	case s.classes[t.Nominal]&inHierarchy != 0:
		return "an enum or a struct in place of the class hierarchy would need no allocation"
	case slices.ContainsFunc(s.module.Tables.Deinits, func(e ir.Entry) bool { return e.Type == t }),
		len(why.Path) > 0 && why.Path[len(why.Path)-1].Inst.Op == ir.OpWeaken:
		return "reuse an instance in place of making a new one"
	}
	return fmt.Sprintf("make %s a struct, unless its instances are shared and changed", code(t.Nominal.Name))
}

// boxing explains an existential that does not hold its value inline.
func (s *Study) boxing(in instruction) finding {
	held, existential := in.Args[0].Type, in.Result().Type
	if existential.IsAnyError() {
		f := finding{reason: fmt.Sprintf("`any Error` keeps %s in a box", article(code(held)))}
		if _, use := s.fate(in.body, in.Result()); use.Inst != nil && use.Inst.Op == ir.OpThrow {
			f.fix = fmt.Sprintf("%s needs no box, if the function throws no other type", code("throws("+held.String()+")"))
		}
		return f
	}
	f := finding{reason: fmt.Sprintf("%s is %d bytes and the inline buffer of %s holds %d",
		code(held), s.machine.Size(held), code(existential), s.machine.BufferSize())}
	f.fix = fmt.Sprintf("%s in place of %s would store it inline", genericFor(existential), code(existential))
	if held.IsStruct() && s.isUsers(held.Nominal.Pos) {
		f.fix += "; or move its fields to copy-on-write storage"
	}
	return f
}

func genericFor(existential *types.Type) string {
	if len(existential.Protocols) == 0 {
		return "a generic parameter"
	}
	return "a generic " + code("T: "+existential.Protocols[0].Name)
}

// escape words the reason of the pass that keeps an allocation off the stack.
func (s *Study) escape(at *site, why ir.Reason) string {
	switch why.Cause {
	case ir.SizeUnknown:
		return "has a size that is known only at run time"
	case ir.TooLarge:
		return "is too large for the stack"
	case ir.Escapes:
	default:
		return "was not considered for the stack"
	}
	// What the library does with it is told as what the user's call does.
	use, captured := why.Path[0], ""
	for _, step := range why.Path {
		if !s.charged(step.Inst.Loc).IsValid() {
			break
		}
		if use = step; step.Inst.Op == ir.OpClosure && at.Op != ir.OpAllocBox {
			captured = "is captured by a closure that "
		}
	}
	if use.Inst.Op == ir.OpClosure {
		return "is captured by a closure that keeps it" + s.at(use.Inst.Loc, at.pos)
	}
	use = s.furtherOn(why.Path, use)
	return captured + s.escapeThrough(use, s.owners[use.Inst], s.at(use.Inst.Loc, at.pos))
}

// furtherOn looks past a use at which the analysis gave up, a join or a call that returns the value, for a use that
// would keep it on the heap anyway.
func (s *Study) furtherOn(path []ir.Use, blamed ir.Use) ir.Use {
	var v *ir.Value
	b := s.owners[blamed.Inst]
	if blamed.Inst.Op == ir.OpJump {
		v = handedOn(blamed)
	} else if i := slices.IndexFunc(path, func(use ir.Use) bool { return use.Inst.Op == ir.OpCall }); i >= 0 && blamed.Inst.Op == ir.OpReturn {
		b, v, blamed = s.owners[path[i].Inst], path[i].Inst.Result(), path[i]
	}
	for i := 0; v != nil && b != nil && i < maxSteps; i++ {
		use := b.consumer(v)
		if use.Inst == nil {
			break
		}
		if v = handedOn(use); use.Inst.Op == ir.OpStore || use.Inst.Op == ir.OpReturn || use.Inst.Op == ir.OpAllocBox {
			return use
		}
	}
	return blamed
}

const escapesThrough = "escapes through "

func (s *Study) escapeThrough(use ir.Use, b *body, where string) string {
	in := use.Inst
	switch {
	case b == nil:
	case in.Op == ir.OpStore && analysis.PlaceOf(in.Args[1]).Kind == analysis.InSlot:
		return fmt.Sprintf("is stored in %s%s, which is changed in place", s.variableAt(b, in.Args[1]), where)
	case in.Op == ir.OpStore:
		return escapesThrough + s.variableAt(b, in.Args[1]) + where
	case in.Op == ir.OpAllocBox && s.ownName(b, in.Result()) != "":
		return escapesThrough + "the captured variable " + code(s.ownName(b, in.Result())) + where
	case in.Op == ir.OpAllocBox:
		return "escapes into the box of an indirect case" + where
	case in.Op == ir.OpReturn && !b.Library && !b.Thunk:
		return fmt.Sprintf("is returned from %s%s", title(b.Function), where)
	case in.Op == ir.OpReturn || in.Op == ir.OpYield:
		return "is returned" + where
	case in.Op == ir.OpThrow:
		return "is thrown" + where
	case in.Op == ir.OpDeallocPartial:
		return "is freed early if its initializer fails" + where
	case in.Builtin == ir.BuiltinSelect:
		return "is " + merged + where
	case in.Op == ir.OpJump:
		if name := s.futureName(b, handedOn(use)); name != "" {
			return fmt.Sprintf("is one of several values that %s can get%s", code(name), where)
		}
		return "is " + merged + where
	case in.Op == ir.OpWeaken:
		return "gets a weak or unowned reference" + where
	case in.IsCall():
		return fmt.Sprintf("is passed to %s%s, which is not inlined and may keep or return it", s.calleeName(in), where)
	case in.Builtin == ir.BuiltinIdentity:
		return "has its identity taken" + where
	}
	if entry := s.entry(in); entry != nil {
		return "is used by " + called(entry) + where + " in a way that swc cannot follow"
	}
	return "is used" + where + " in a way that swc cannot follow"
}

// libraryAllocation explains what the library allocates for a site.
func (s *Study) libraryAllocation(at *site, leaves []leaf) finding {
	runner, usual := s.runner(at), filtered(leaves, func(l leaf) bool { return max(l.purpose, s.purposeAt(at.Inst)) < unsharing })
	switch {
	case len(usual) == 0 && max(leaves[0].purpose, s.purposeAt(at.Inst)) == normalizing:
		return finding{reason: "only to hash text that is not ASCII", routine: true,
			measured: "text that is not ASCII is normalized to be hashed"}
	case len(usual) == 0:
		return partOfCopy
	case isEmptyLiteral(at.Inst):
		return insideOf(runner)
	}
	leaves, first := usual, usual[0]
	things := mapped(leaves, s.allocated)
	only := !slices.ContainsFunc(things, func(thing string) bool { return thing != things[0] })
	isString := only && s.libraryName(first.subject) == stringStorage
	if strings.HasPrefix(runner, "`remove") && only && !isString && mutates(s.entry(at.Inst)) {
		return partOfCopy
	}
	if mutates(s.entry(at.Inst)) && only && first.purpose == growing && changed(at.Inst) != nil {
		whole := s.named(s.expression(at.body, changed(at.Inst)), &ir.Value{Type: first.subject})
		f := finding{reason: runner + " allocates when there is no room in ", details: []string{whole}, conjunction: "or", copies: true,
			fix: "call `reserveCapacity` first, or reuse the storage with `removeAll(keepingCapacity: true)`"}
		if isString {
			f.reason = runner + " allocates, past 15 bytes, when there is no room in "
		}
		return f
	}
	f := finding{reason: runner + " allocates ", details: things, conjunction: "and"}
	switch {
	case isString && slices.Contains(prints, runner):
		f = insideOf(runner)
		f.measured = runner + " builds the text of a value, which is longer than 15 bytes"
	case isString && (runner == interpolation || runner == "`+`"):
		f = finding{reason: runner + " allocates if the result is longer than 15 bytes",
			fix: "if the text is a key or a tag, use a struct or enum; if it is output, append the parts to one string"}
	case isString:
		f = finding{reason: runner + " allocates for text of more than 15 bytes"}
	case slices.Contains(hasLazyForm, runner):
		f.fix = "if the result is only iterated, `.lazy` before it makes no array"
	case only && first.Op == ir.OpErase:
		f = s.boxing(first.instruction)
		f.reason = "in " + runner + ", " + f.reason
	}
	return f
}

// allocated names what a leaf allocates.
func (s *Study) allocated(l leaf) string {
	switch t := l.subject; {
	case t == nil:
		return "raw memory"
	case l.Op == ir.OpClosure:
		return "a closure context"
	case l.Op == ir.OpErase:
		return "a box for " + s.named("", l.Args[0])
	case s.libraryName(t) == sharedBox:
		return "a box for a value of a run-time type"
	case s.isInternal(t):
		return "a helper object"
	case t.Kind == types.KindBox:
		return "a box for " + article(code(s.spelled(t)))
	default:
		return article(code(s.spelled(t)))
	}
}
