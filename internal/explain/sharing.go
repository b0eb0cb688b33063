package explain

import (
	"fmt"
	"slices"
	"strings"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// A write copies its storage only if that has a second reference. Each reference comes from a retain that the
// ownership pass chose to keep, so a copy is explained by a retain of the same variable that can still be held.

// sharer is a retain that gives the contents of some memory a second owner.
type sharer struct {
	instruction
	path   []int    // the fields that lead from the start of the memory to what is shared
	other  string   // the second owner
	since  *ir.Inst // the instruction from which on the memory is shared
	source bool     // the memory was filled from the other owner, not the other way round
	// local is the value or the variable that is the other owner, if that is gone when the function returns.
	local *ir.Value
}

// copyOnWrite explains a test for uniqueness, or a change inside an existential's box.
func (s *Study) copyOnWrite(at *site) finding {
	f := s.copyOf(at, at.Args[0])
	if held := s.machine.Unboxed(at.Inst); len(held) > 0 && !f.routine {
		f.reason = "the box of " + joined(mapped(held, func(t *types.Type) string { return code(t) }), 3, "or") + " in " + f.reason
	}
	return f
}

func (s *Study) copyInLibrary(at *site) finding {
	if address := changed(at.Inst); mutates(s.entry(at.Inst)) && address != nil && address.IsAddress() {
		return s.copyOf(at, address)
	}
	return s.inside(at)
}

func (s *Study) copyOf(at *site, address *ir.Value) finding {
	name, entry := s.expression(at.body, address), s.entry(at.Inst)
	var sharers []sharer
	certain := false
	if address.IsAddress() {
		sharers, certain = s.sharersOf(at.instruction, address, maxCallersSearched)
	}
	subject := s.named(name, address)
	switch isOwn := name == "" && entry != nil && !mutates(entry); {
	case isOwn && called(entry) == "`+`" && len(sharers) > 0:
		return finding{reason: fmt.Sprintf("`+` copies %s, which stays in use", sharers[0].other), fix: "append in place with `+=`"}
	case isOwn:
		return s.inside(at)
	case len(sharers) == 0:
		return finding{reason: onlyIfShared, routine: true,
			measured: subject + " is shared when it is changed; the other owner comes from a call, such as `Array(repeating:count:)`"}
	}
	if first := sharers[0]; first.source && s.variableAt(at.body, address) == temporary {
		return finding{reason: "a setter or an observer makes this change a copy of ", conjunction: "or",
			details: []string{first.other + " from " + s.line(s.charged(first.Loc), at.pos)},
			fix:     "`_modify` changes a property in place, and so does a lone `didSet` without `oldValue`"}
	}
	for i, c := range sharers {
		if c.other == subject { // the same property of another value
			sharers[i].other = "its original"
		}
	}
	f := finding{reason: subject + " may be shared with ", conjunction: "or"}
	if certain {
		f.reason = subject + " is still shared with "
	}
	f.details = mapped(sharers, func(c sharer) string { return c.other + " from " + s.line(s.charged(c.Loc), at.pos) })
	switch first := sharers[0]; {
	case first.source && !strings.HasPrefix(first.other, "`"):
	case first.source && first.Op == ir.OpCopy && parameterBehind(first.body, first.Args[0]) != nil:
		f.fix = "take " + first.other + " as `inout` or `consuming`, if the caller does not need its old value"
	case first.source:
		f.fix = "change " + first.other + " in place, or move it with `consume`, if its old value is not needed"
	default:
		f.fix = "be done with " + first.other + " before this write, or keep only the parts of it that are needed"
	}
	return f
}

// maxCallersSearched is how many calls up an inout argument is followed.
const maxCallersSearched = 3

// sharersOf finds the retains that can still be held at a write. The first is certain if it is in the same function,
// and nothing between the two can have ended the sharing.
func (s *Study) sharersOf(write instruction, address *ir.Value, depth int) (found []sharer, certain bool) {
	if s.sharers == nil {
		s.findSharers()
	}
	place, path := analysis.PlaceOf(address), fieldsTo(address)
	for _, c := range s.sharers[sharingKey(place)] {
		if len(found) == maxSteps || !overlap(c.path, path) {
			continue
		}
		if may, must := s.mayShare(c, write, address); must && !certain {
			found, certain = slices.Insert(found, 0, c), true
		} else if may {
			found = append(found, c)
		}
	}
	if certain {
		return found[:1], true
	}
	if place.Kind == analysis.AtPointer && depth > 0 { // the copy of a collection shares what is in the elements
		if elements := storageBehind(place.Base.Def.Args[0]); elements != nil {
			if whole, _ := memoryBehind(elements.Def); whole != nil {
				outer, _ := s.sharersOf(write, whole, depth-1)
				found = append(found, outer...)
			}
		}
	}
	if i := slices.Index(write.body.Entry().Params, place.Base); i >= 0 && depth > 0 {
		for _, call := range s.callers[write.body.Function] {
			if i < len(call.Args) && call.Args[i].IsAddress() && len(found) < maxSteps {
				outer, _ := s.sharersOf(call, call.Args[i], depth-1)
				whole := append(fieldsTo(call.Args[i]), path...)
				found = append(found, filtered(outer, func(c sharer) bool { return depth < maxCallersSearched || overlap(c.path, whole) })...)
			}
		}
	}
	return found, false
}

// storage identifies memory that sharers are looked up by: a local variable, or a property, global or kind of element.
type storage struct {
	local *ir.Value
	analysis.Region
}

func sharingKey(p analysis.Place) storage {
	if p.Kind == analysis.InSlot || p.Kind == analysis.Anywhere {
		return storage{local: p.Base}
	}
	return storage{Region: analysis.Region{Kind: p.Kind, Owner: p.Owner, Field: p.Field, Global: p.Global}}
}

func (s *Study) mayShare(c sharer, write instruction, address *ir.Value) (may, must bool) {
	b, place := write.body, analysis.PlaceOf(address)
	if c.body != b {
		return c.local == nil || s.isHeldAcrossCall(c), false
	}
	// A new value, or a write on another line, ends the sharing.
	path := fieldsTo(address)
	ends := func(in *ir.Inst) bool {
		var target *ir.Value
		switch {
		case in.Op == ir.OpStore && s.purposeAt(in) == anyPurpose:
			target = in.Args[1]
		case in.Builtin == ir.BuiltinIsUnique && s.place(s.charged(in.Loc)) != s.place(s.charged(write.Loc)):
			target = in.Args[0]
		}
		return target != nil && target.IsAddress() && place.Kind != analysis.AtPointer && place.Kind != analysis.InField &&
			sharingKey(analysis.PlaceOf(target)) == sharingKey(place) && len(fieldsTo(target)) <= len(path) && overlap(fieldsTo(target), path)
	}
	if !b.reaches(c.since, write.Inst, ends) {
		// An earlier call of the function may have made it.
		return c.local == nil && place.Kind != analysis.InSlot && b.Function != s.module.Main && b.reaches(nil, write.Inst, ends), false
	}
	if c.local != nil && !b.isHeldAt(c.local, write.Inst) {
		return false, false
	}
	afterRetain := b.after(c.since, nil)
	isOtherWrite := func(at *site) bool {
		return slices.ContainsFunc(at.Args, func(arg *ir.Value) bool {
			return arg.IsAddress() && sharingKey(analysis.PlaceOf(arg)) == sharingKey(place)
		}) && s.place(at.pos) != s.place(s.charged(write.Loc)) && afterRetain(at.Inst) && b.reaches(at.Inst, write.Inst, func(in *ir.Inst) bool { return in == c.since })
	}
	return true, place.Kind != analysis.AtPointer && place.Kind != analysis.InField &&
		b.dominators().Dominates(b.points[c.since].Block, b.points[write.Inst].Block) && !slices.ContainsFunc(s.writes[b], isOtherWrite)
}

// isHeldAcrossCall reports whether a local owner lives while other code of the user's runs.
func (s *Study) isHeldAcrossCall(c sharer) bool {
	if at := s.module.Remarks.Kept[c.Inst].At; !c.local.IsAddress() {
		return at != nil && at.IsCall() && s.entry(at) == nil
	}
	later := c.body.after(c.Inst, nil)
	return slices.ContainsFunc(c.body.sites, func(at *site) bool {
		return at.IsCall() && len(at.inner.reaches) > 0 && later(at.Inst) && c.body.isHeldAt(c.local, at.Inst)
	})
}

func (s *Study) findSharers() {
	s.sharers, s.writes = map[storage][]sharer{}, map[*body][]*site{}
	for _, at := range s.sites {
		if at.own[ir.CopyOnWrite] > 0 || slices.ContainsFunc(at.inner.leaves, func(l leaf) bool { return l.cost == ir.CopyOnWrite }) ||
			at.IsCall() && len(at.inner.reaches) > 0 {
			s.writes[at.body] = append(s.writes[at.body], at)
		}
		if at.own[ir.Retain] > 0 && (at.Op == ir.OpLoad || at.Op == ir.OpCopy) && !at.failing() && s.purposeAt(at.Inst) == anyPurpose &&
			(s.isConstantLiteral(at) || !slices.Contains([]string{arrayLiteral, interpolation}, s.libraryOwn(at, at.Result()))) {
			s.noteSharer(at)
		}
	}
}

func (s *Study) noteSharer(at *site) {
	b, v := at.body, at.Result()
	add := func(since *ir.Inst, address *ir.Value, path []int, c sharer) {
		key := sharingKey(analysis.PlaceOf(address))
		c.instruction, c.since, c.path = at.instruction, since, append(fieldsTo(address), path...)
		s.sharers[key] = append(s.sharers[key], c)
	}
	last, use := s.fate(b, v)
	owner := sharer{other: s.newOwner(at, last, use)}
	switch in := use.Inst; {
	case in == nil || in.Op == ir.OpDestructure:
		owner.local = last
	case in.Op == ir.OpStore:
		if base := analysis.BaseOf(in.Args[1]); base.DefinedBy(ir.OpAllocStack) {
			owner.local = base
		}
		add(in, in.Args[1], s.pathInto(b, v), s.oldOwner(at))
	}
	if from, path := memoryBehind(at.Inst); from != nil {
		add(at.Inst, from, path, owner)
	}
	if at.Op == ir.OpCopy && at.Args[0].NeedsConsuming() { // the original may move into memory later
		if _, original := s.fate(b, at.Args[0]); original.Inst != nil && original.Inst.Op == ir.OpStore {
			add(original.Inst, original.Inst.Args[1], s.pathInto(b, at.Args[0]), owner)
		}
	}
}

// fieldsTo gives the fields that lead to an address from the start of its variable, as far as they are known.
func fieldsTo(address *ir.Value) (path []int) {
	for base := analysis.BaseOf(address); address != base; address = address.Def.Args[0] {
		if path = slices.Insert(path, 0, address.Def.Index); !address.DefinedBy(ir.OpFieldAddr) {
			path = nil
		}
	}
	return path
}

func overlap(a, b []int) bool {
	n := min(len(a), len(b))
	return slices.Equal(a[:n], b[:n])
}

// memoryBehind is the address that a retained value was read from, or nil, and the fields that lead to it from there.
func memoryBehind(in *ir.Inst) (address *ir.Value, path []int) {
	for ; in != nil && (in.Op == ir.OpCopy || in.Op == ir.OpLoad || in.Op.Info().Projects); in = in.Args[0].Def {
		switch {
		case in.Args[0].IsAddress():
			return in.Args[0], path
		case in.Op == ir.OpField:
			path = slices.Insert(path, 0, in.Index)
		case in.Op != ir.OpCopy:
			path = nil
		}
	}
	return nil, nil
}

// pathInto gives the fields that lead to v from the value that it is stored as a part of.
func (s *Study) pathInto(b *body, v *ir.Value) (path []int) {
	for range maxSteps {
		use := b.consumer(v)
		if use.Inst == nil || handedOn(use) == nil {
			break
		}
		if v = handedOn(use); use.Inst.Op == ir.OpAggregate {
			path = slices.Insert(path, 0, use.Arg)
		} else if use.Inst.Op != ir.OpJump {
			path = nil
		}
	}
	return path
}

// oldOwner describes what a retained value was read from.
func (s *Study) oldOwner(at *site) sharer {
	v := at.Result()
	c := sharer{other: s.named(s.holder(at.body, v), v), source: true}
	if s.isConstantLiteral(at) {
		c.other = constantLiteral
	} else if entry := s.entry(at.Inst); entry != nil && s.holder(at.body, v) == "" {
		c.other = "other copies made by " + called(entry)
	}
	if from, _ := memoryBehind(at.Inst); from != nil && analysis.BaseOf(from).DefinedBy(ir.OpAllocStack) {
		c.local = analysis.BaseOf(from)
	}
	return c
}

// newOwner names what holds a retained value in the end.
func (s *Study) newOwner(at *site, last *ir.Value, use ir.Use) string {
	b := at.body
	switch in, entry := use.Inst, s.entry(at.Inst); {
	case in != nil && in.Op == ir.OpStore:
		return s.variableAt(b, in.Args[1])
	case s.ownName(b, last) != "":
		return code(s.ownName(b, last))
	case in != nil && in.Op == ir.OpClosure:
		return "the closure"
	case in != nil && in.Op == ir.OpReturn:
		return "the result"
	case entry != nil && called(entry) == loop:
		return loop
	}
	return "the value read"
}
