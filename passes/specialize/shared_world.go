package specialize

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
)

// world holds the static types and the shapes of patterns that shared code can meet.
type world struct {
	known       *typeSet // the run-time library can lay it out, copy it and destroy it
	active      *typeSet // it can be behind a variable, so it needs witnesses
	allocatable *typeSet // classes of which shared code makes instances

	allocated     map[*types.Type]bool // shapes
	classes       map[*types.Type]*types.Type
	membersDone   map[memberKey]bool // whether the type was active then
	layoutNames   map[string]bool
	staticMembers []staticMember
	opened        map[*types.Nominal]bool // classes whose dynamic class shared code asks for

	relaxedFamilies, joined map[*types.Type]bool // see settleContainers

	scanned  int // functions whose types are among the mentions
	seen     map[*types.Type]bool
	mentions []mention
}

type memberKey struct {
	base *types.Type
	name string
}

type staticMember struct {
	base, member *types.Type
	name         int32
}

// mention is a static class, function type or metatype value. If shared code can make that same type at run time, it has
// to find the static one, since the two must have one descriptor and one calling convention.
type mention struct {
	t  *types.Type
	by *job
}

// maxStaticMember bounds the associated types that get witnesses of their own, since they can grow without bound.
const maxStaticMember = 24

func (s *specializer) startWorld() {
	s.world = world{known: newTypeSet(), active: newTypeSet(), allocatable: newTypeSet(),
		allocated: map[*types.Type]bool{}, classes: map[*types.Type]*types.Type{}, membersDone: map[memberKey]bool{}, layoutNames: map[string]bool{},
		opened: map[*types.Nominal]bool{}, seen: map[*types.Type]bool{},
		relaxedFamilies: map[*types.Type]bool{}, joined: map[*types.Type]bool{}}
	for _, name := range startUpCalls {
		s.instance(s.libraryCall(name))
	}
}

// witnessClass is the class whose methods are the witnesses of a static type or a shape.
func (s *specializer) witnessClass(t *types.Type) *types.Type {
	if s.classes[t] == nil {
		s.classes[t] = subclassOf(s.witnesses, "witnesses of "+t.String())
		s.classes[t].Nominal.Final = true
	}
	return s.classes[t]
}

func subclassOf(super *types.Type, name string) *types.Type {
	class := types.NewNominal(types.Class, "", name)
	class.Superclass = types.Now(super)
	return class.Of()
}

// withoutThrows is what a function type becomes if its error type is Never. Any other type stays as it is.
func withoutThrows(t *types.Type) *types.Type {
	if t.Kind != types.KindFunction {
		return t
	}
	return types.Function(t.Params(), t.Result(), nil)
}

// isReference reports whether the types of a shape are all copied and destroyed alike, whatever their arguments.
func isReference(shape *types.Type) bool {
	return shape.IsClass() || shape.Kind == types.KindFunction || isContainer(shape) || runtimeKind(shape) >= otherKind
}

// representative is a static type that has the layout of all the types of a shape, or nil if the run-time rule gives that.
func representative(shape *types.Type) *types.Type {
	switch {
	case shape.IsClass() || shape.Kind == types.KindBox:
		return types.AnyObject
	case isContainer(shape):
		return shape.Unconstrained()
	case shape.Kind == types.KindFunction:
		return types.Function(nil, types.Void, nil)
	case shape.Primitive() != types.NotPrimitive || mayPackTag(shape):
		return shape.MapArgs(func(*types.Type) *types.Type { return types.Void })
	}
	return nil
}

// mayPackTag reports whether t is an enum whose tag may lie among the bits of its payloads.
func mayPackTag(t *types.Type) bool {
	if !t.IsEnum() || !t.Nominal.Declared().HasFixedLayout() {
		return false
	}
	hasPayload := func(c types.Case) bool { return c.Payload != nil }
	cases := t.Nominal.Cases.Get()
	return slices.ContainsFunc(cases[slices.IndexFunc(cases, hasPayload)+1:], hasPayload)
}

// describe makes what is known of t available to the run-time library.
func (s *specializer) describe(t *types.Type) {
	switch {
	case isVariable(t):
	case t.Kind == types.KindInout || t.Kind == types.KindNominal && s.patternOf(t).isFrame:
		s.describeAll(t.Args)
	case t.HasParam():
		s.describeAll(argumentsOf(t))
		s.describeShape(s.patternOf(t))
	case !s.known.has[t]:
		s.known.add(t)
		s.derive(s.root, t)
		if t.IsClass() {
			s.name(t)
			if super := t.Superclass(); super != nil {
				s.describe(super)
			}
		}
	}
}

func (s *specializer) describeAll(list []*types.Type) {
	for _, t := range list {
		s.describe(t)
	}
}

func (s *specializer) describeShape(p *pattern) {
	shape := p.shape
	if s.known.has[shape] {
		return
	}
	s.known.add(shape)
	if plain := withoutThrows(shape); plain != shape {
		s.describe(plain)
	}
	var parts []*types.Type
	switch {
	case shape.IsEnum():
		for i := range shape.Nominal.Cases.Get() {
			parts = append(parts, shape.PayloadType(i))
		}
	case shape.Kind == types.KindTuple || shape.Kind == types.KindNominal:
		for i := range shape.NumFields() {
			parts = append(parts, shape.FieldType(i))
		}
	}
	for _, part := range parts {
		index := absent
		if part != nil {
			index = s.derive(p, part)
			s.noteLayoutNames(part)
		}
		p.parts = append(p.parts, int32(index))
	}
	if super := shape.Superclass(); super != nil && shape.IsClass() {
		p.superclass = int32(s.derive(p, types.Reveal(super)))
		s.noteLayoutNames(super)
	}
}

func (s *specializer) noteLayoutNames(t *types.Type) {
	if t.Kind == types.KindMember {
		s.layoutNames[t.Name] = true
	}
	if t.HasMember() {
		for _, arg := range t.Args {
			s.noteLayoutNames(arg)
		}
	}
}

// activate records that t, or one of its arguments, can be behind a variable.
func (s *specializer) activate(t *types.Type) {
	if isVariable(t) || s.active.has[t] && !t.HasParam() {
		return
	}
	s.describe(t)
	if t.HasParam() && t.Kind != types.KindInout {
		s.active.add(s.shapeOfType(t))
		s.active.add(withoutThrows(s.shapeOfType(t)))
	} else if t.Kind != types.KindInout {
		s.active.add(t)
	}
	for _, arg := range argumentsOf(t) {
		s.activate(arg)
	}
}

// openClass records that shared code asks for the dynamic class of instances of a declaration.
func (s *specializer) openClass(class *types.Nominal) { s.opened[class] = true }

// settle draws the conclusions that need no function's body. It may reach more functions.
func (s *specializer) settle() {
	for before := -1; before != s.worldSize(); {
		before = s.worldSize()
		s.settleMembers()
		s.settleMentions()
		s.settleClasses()
		s.settleContainers()
	}
}

func (s *specializer) worldSize() int {
	return len(s.known.members) + len(s.active.members) + len(s.memberNames) + len(s.layoutNames) + len(s.allocatable.members)
}

// settleMembers gives each active type the associated types that shared code asks any type for. A type that is only
// known needs those that a layout can depend on.
func (s *specializer) settleMembers() {
	for _, t := range s.known.members {
		for _, name := range s.memberNames {
			key, isActive := memberKey{t, name}, s.active.has[t]
			if wasActive, done := s.membersDone[key]; done && wasActive == isActive || !isActive && !s.layoutNames[name] {
				continue
			}
			if s.membersDone[key] = isActive; hasAssociated(t, name) {
				s.addMember(t, name, isActive)
			}
		}
	}
}

func hasAssociated(t *types.Type, name string) bool {
	for class := t; class != nil && class.Kind == types.KindNominal; class = class.Superclass() {
		for _, c := range class.Nominal.Conformances.Get() {
			if slices.Contains(c.Protocol.Associated, name) && mayConform(t, c.Protocol) {
				return true
			}
		}
	}
	return false
}

// mayConform reports whether a static type conforms, or whether some types of a shape do.
func mayConform(t *types.Type, p *types.Protocol) bool {
	if !t.HasParam() {
		return concreteTypes.Conforms(t, p)
	}
	c, _ := types.FindConformance(t, p)
	return c != nil
}

func (s *specializer) addMember(t *types.Type, name string, isActive bool) {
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
	case s.sizeOf(member) <= max(maxStaticMember, s.sizeOf(t)) || len(argumentsOf(t)) == 0:
		reach(member)
		s.staticMembers = append(s.staticMembers, staticMember{t, member, s.memberName(name)})
	default:
		reach(s.shapeOfType(t))
		s.describeAll(argumentsOf(t))
	}
}

func (s *specializer) settleMentions() {
	for ; s.scanned < len(s.jobs); s.scanned++ {
		if j := s.jobs[s.scanned]; len(j.fn.Blocks) > 0 {
			s.scan(j)
		} else if j.fn.Extern == "" {
			break
		}
	}
	for _, m := range s.mentions {
		shape := s.shapeOfType(m.t)
		isNeeded := s.active.has[shape] || isReference(shape)
		if s.active.has[m.t] || !s.known.has[shape] || !isNeeded || !s.allConstructible(argumentsOf(m.t)) {
			continue
		}
		s.current, s.site = m.by, m.by.site
		if s.describe(m.t); s.active.has[shape] {
			s.activate(m.t)
		}
	}
}

func (s *specializer) allConstructible(list []*types.Type) bool {
	return !slices.ContainsFunc(list, func(t *types.Type) bool {
		t = t.WithoutInout()
		return !s.known.has[t] && (len(argumentsOf(t)) == 0 || !s.known.has[s.shapeOfType(t)] || !s.allConstructible(argumentsOf(t)))
	})
}

func (s *specializer) scan(j *job) {
	for _, p := range j.fn.Params {
		s.mentionIfReference(p.Type, j)
	}
	for in := range j.fn.Insts {
		if in.Type != nil {
			s.mentionIfReference(in.Type, j)
		}
		for _, v := range in.Results {
			s.mentionIfReference(v.Type, j)
		}
		switch {
		case in.Op == ir.OpErase: // `type(of:)` or the erased metatype itself can show its descriptor
			s.mention(withoutMetatype(in.Args[0].Type), j)
		case in.Builtin == ir.BuiltinIdentity || in.IsCall() && len(in.Args) > 0:
			s.mentionIfReference(in.Args[0].Type, j)
		}
	}
}

func (s *specializer) mentionIfReference(t *types.Type, by *job) {
	if t = withoutMetatype(t); t.IsClass() || t.Kind == types.KindFunction {
		s.mention(t, by)
	}
}

func (s *specializer) mention(t *types.Type, by *job) {
	for ; t != nil && !s.seen[t]; t = t.Superclass() {
		if s.seen[t] = true; len(argumentsOf(t)) > 0 {
			s.mentions = append(s.mentions, mention{t, by})
		}
	}
}

func (s *specializer) settleClasses() {
	inherited := map[*types.Type]bool{}
	for _, t := range s.known.members {
		if super := t.Superclass(); t.HasParam() && super != nil {
			if inherited[super] = true; super.HasParam() {
				inherited[s.shapeOfType(super)] = true
			}
		}
	}
	for _, t := range s.known.members {
		if !t.IsClass() || t.HasParam() {
			continue
		}
		if shape := s.shapeOfType(t); inherited[t] || inherited[shape] {
			s.standInFor(t)
		}
		if s.active.has[s.shapeOfType(t)] {
			s.activate(t)
		}
		if s.allocated[t] || s.allocated[s.shapeOfType(t)] {
			s.allocatable.add(t)
		}
	}
	for _, t := range slices.Concat(s.typesBehind(anyClass).members, s.known.members) {
		for class := t; class != nil && class.IsClass() && !s.isStandIn(t); class = class.Superclass() {
			if s.opened[class.Nominal] {
				s.activate(t)
			}
		}
	}
}
