package shared

import (
	"swc/ir/types"
	"swc/passes/specialize"
)

// world holds the static types and the shapes of patterns that shared code can meet.
type world struct {
	known       *specialize.TypeSet // the run-time library can lay it out, copy it and destroy it
	active      *specialize.TypeSet // it can be behind a variable, so it needs witnesses
	allocatable *specialize.TypeSet // classes of which shared code makes instances

	allocated     map[*types.Type]bool // shapes
	classes       map[*types.Type]*types.Type
	membersDone   map[memberKey]bool // whether the type was active then
	layoutNames   map[string]bool
	staticMembers []staticMember
	opened        map[*types.Nominal]bool // classes whose dynamic class shared code asks for
	conjures      bool                    // shared code makes a dependent value of mere bits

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

func (s *sharer) startWorld() {
	s.world = world{known: specialize.NewTypeSet(), active: specialize.NewTypeSet(), allocatable: specialize.NewTypeSet(),
		allocated: map[*types.Type]bool{}, classes: map[*types.Type]*types.Type{}, membersDone: map[memberKey]bool{}, layoutNames: map[string]bool{},
		opened: map[*types.Nominal]bool{}, seen: map[*types.Type]bool{},
		relaxedFamilies: map[*types.Type]bool{}, joined: map[*types.Type]bool{}}
	for _, name := range startUpCalls {
		s.Instance(s.LibraryCall(name))
	}
}

// witnessClass is the class whose methods are the witnesses of a static type or a shape.
func (s *sharer) witnessClass(t *types.Type) *types.Type {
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

// describe makes what is known of t available to the run-time library.
func (s *sharer) describe(t *types.Type) {
	switch {
	case isVariable(t):
	case t.Kind == types.KindInout || t.Kind == types.KindNominal && s.patternOf(t).isFrame:
		s.describeAll(t.Args)
	case t.HasParam():
		s.describeAll(argumentsOf(t))
		s.describeShape(s.patternOf(t))
	case !s.known.Has(t):
		s.known.Add(t)
		s.derive(s.root, t)
		if t.IsClass() {
			s.NameClass(t)
			if super := t.Superclass(); super != nil {
				s.describe(super)
			}
		}
	}
}

func (s *sharer) describeAll(list []*types.Type) {
	for _, t := range list {
		s.describe(t)
	}
}

func (s *sharer) describeShape(p *pattern) {
	shape := p.shape
	if s.known.Has(shape) {
		return
	}
	s.known.Add(shape)
	if plain := shape.WithoutThrows(); plain != shape {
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

func (s *sharer) noteLayoutNames(t *types.Type) {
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
func (s *sharer) activate(t *types.Type) {
	if isVariable(t) || s.active.Has(t) && !t.HasParam() {
		return
	}
	s.describe(t)
	if t.HasParam() && t.Kind != types.KindInout {
		s.active.Add(s.shapeOfType(t))
		s.active.Add(s.shapeOfType(t).WithoutThrows())
	} else if t.Kind != types.KindInout {
		s.active.Add(t)
	}
	for _, arg := range argumentsOf(t) {
		s.activate(arg)
	}
}

// openClass records that shared code asks for the dynamic class of instances of a declaration.
func (s *sharer) openClass(class *types.Nominal) { s.opened[class] = true }
