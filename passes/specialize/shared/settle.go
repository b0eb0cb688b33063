package shared

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize"
)

// Settle draws the conclusions that need no function's body. It may reach more functions.
func (s *sharer) Settle() {
	for before := -1; before != s.worldSize(); {
		before = s.worldSize()
		s.settleMembers()
		s.settleMentions()
		s.settleClasses()
		s.settleContainers()
	}
}

func (s *sharer) worldSize() int {
	return len(s.known.Members()) + len(s.active.Members()) + len(s.memberNames) + len(s.layoutNames) + len(s.allocatable.Members())
}

// settleMembers gives each active type the associated types that shared code asks any type for. A type that is only
// known needs those that a layout can depend on.
func (s *sharer) settleMembers() {
	for _, t := range s.known.Members() {
		for _, name := range s.memberNames {
			key, isActive := memberKey{t, name}, s.active.Has(t)
			if wasActive, done := s.membersDone[key]; done && wasActive == isActive || !isActive && !s.layoutNames[name] {
				continue
			}
			if s.membersDone[key] = isActive; hasAssociated(t, name) {
				s.addMember(t, name, isActive)
			}
		}
	}
}

// maxStaticMember bounds the associated types that get witnesses of their own, since they can grow without bound.
const maxStaticMember = 24

func (s *sharer) addMember(t *types.Type, name string, isActive bool) {
	member, reach := types.Reveal(types.Member(t, name)), s.describe
	if isActive {
		reach = s.activate
	}
	switch {
	case t.HasParam():
		p := s.patternOf(t)
		index := s.derive(p, member)
		s.noteLayoutNames(member)
		p.members = append(p.members, s.memberName(name), int32(index))
		reach(member)
	case s.SizeOf(member) <= max(maxStaticMember, s.SizeOf(t)) || len(argumentsOf(t)) == 0:
		reach(member)
		s.staticMembers = append(s.staticMembers, staticMember{t, member, s.memberName(name)})
	default:
		reach(s.shapeOfType(t))
		s.describeAll(argumentsOf(t))
	}
}

// mention is a static class, function type or metatype value. If shared code can make that same type at run time, it has
// to find the static one, since the two must have one descriptor and one calling convention.
type mention struct {
	t  *types.Type
	by *specialize.Job
}

func (s *sharer) mention(t *types.Type, by *specialize.Job) {
	for ; t != nil && !s.seen[t]; t = t.Superclass() {
		if s.seen[t] = true; len(argumentsOf(t)) > 0 {
			s.mentions = append(s.mentions, mention{t, by})
		}
	}
}

func (s *sharer) settleMentions() {
	for ; s.scanned < len(s.Jobs()); s.scanned++ {
		if j := s.Jobs()[s.scanned]; len(j.Func.Blocks) > 0 {
			s.scan(j)
		} else if j.Func.Extern == "" {
			break
		}
	}
	for _, m := range s.mentions {
		shape := s.shapeOfType(m.t)
		isNeeded := s.active.Has(shape) || isReference(shape)
		if s.active.Has(m.t) || !s.known.Has(shape) || !isNeeded || !s.allConstructible(argumentsOf(m.t)) {
			continue
		}
		s.ActFor(m.by)
		if s.describe(m.t); s.active.Has(shape) {
			s.activate(m.t)
		}
	}
}

func (s *sharer) allConstructible(list []*types.Type) bool {
	return !slices.ContainsFunc(list, func(t *types.Type) bool {
		t = t.WithoutInout()
		return !s.known.Has(t) && (len(argumentsOf(t)) == 0 || !s.known.Has(s.shapeOfType(t)) || !s.allConstructible(argumentsOf(t)))
	})
}

func (s *sharer) scan(j *specialize.Job) {
	for _, p := range j.Func.Params {
		s.mentionIfReference(p.Type, j)
	}
	for in := range j.Func.Insts {
		if in.Type != nil {
			s.mentionIfReference(in.Type, j)
		}
		for _, v := range in.Results {
			s.mentionIfReference(v.Type, j)
		}
		switch {
		case in.Op == ir.OpErase: // `type(of:)` or the erased metatype itself can show its descriptor
			s.mention(in.Args[0].Type.WithoutMetatype(), j)
		case in.Builtin == ir.BuiltinIdentity || in.IsCall() && len(in.Args) > 0:
			s.mentionIfReference(in.Args[0].Type, j)
		}
	}
}

func (s *sharer) mentionIfReference(t *types.Type, by *specialize.Job) {
	if t = t.WithoutMetatype(); t.IsClass() || t.Kind == types.KindFunction {
		s.mention(t, by)
	}
}

func (s *sharer) settleClasses() {
	inherited := map[*types.Type]bool{}
	for _, t := range s.known.Members() {
		if super := t.Superclass(); t.HasParam() && super != nil {
			if inherited[super] = true; super.HasParam() {
				inherited[s.shapeOfType(super)] = true
			}
		}
	}
	for _, t := range s.known.Members() {
		if !t.IsClass() || t.HasParam() {
			continue
		}
		if shape := s.shapeOfType(t); inherited[t] || inherited[shape] {
			s.standInFor(t)
		}
		if s.active.Has(s.shapeOfType(t)) {
			s.activate(t)
		}
		if s.allocated[t] || s.allocated[s.shapeOfType(t)] {
			s.allocatable.Add(t)
		}
	}
	for _, t := range slices.Concat(s.NamedClasses(), s.known.Members()) {
		for class := t; class != nil && class.IsClass() && !t.IsStandIn(); class = class.Superclass() {
			if s.opened[class.Nominal] {
				s.activate(t)
			}
		}
	}
}
