package specialize

import (
	"swc/ir"
	"swc/ir/types"
)

// TypeSet is a growing set of types, and the work to do once for each member.
type TypeSet struct {
	members  []*types.Type
	has      map[*types.Type]bool
	watchers []func(*types.Type)
}

func NewTypeSet() *TypeSet { return &TypeSet{has: map[*types.Type]bool{}} }

func (set *TypeSet) Has(t *types.Type) bool { return set.has[t] }

// Members lists them in the order of their arrival.
func (set *TypeSet) Members() []*types.Type { return set.members }

func (set *TypeSet) Add(t *types.Type) {
	if set.has[t] {
		return
	}
	set.has[t], set.members = true, append(set.members, t)
	for _, watch := range set.watchers {
		watch(t)
	}
}

// Each calls watch for every member, present and future.
func (set *TypeSet) Each(watch func(*types.Type)) {
	set.watchers = append(set.watchers, watch)
	for _, t := range set.members {
		watch(t)
	}
}

// TypesBehind is the set of types that the program can find at run time in a value of a class, an existential or the
// metatype of either. The members are never wrapped in that metatype.
func (s *Specializer) TypesBehind(static *types.Type) *TypeSet {
	if s.behind[static] == nil {
		s.behind[static] = NewTypeSet()
		if len(static.ConstrainedTo()) > 0 {
			s.constrained = append(s.constrained, static)
		}
	}
	return s.behind[static]
}

// Flow records that whatever is behind a value of one type can get behind a value of another.
func (s *Specializer) Flow(from, to *types.Type) {
	if pair := (typePair{from, to}); !s.flows[pair] {
		s.flows[pair] = true
		s.TypesBehind(from).Each(s.TypesBehind(to).Add)
	}
}

// Instantiate records that objects of exactly this class exist.
func (s *Specializer) Instantiate(class *types.Type) {
	if s.TypesBehind(class).has[class] {
		return
	}
	s.NameClass(class)
	for super := class; super != nil; super = super.Superclass() {
		s.TypesBehind(super).Add(class)
		if s.deinits[super] {
			continue
		}
		s.deinits[super] = true
		if deinit := s.deinitOf(super); deinit != nil {
			s.tables.Deinits = append(s.tables.Deinits, ir.Entry{Type: super, Func: deinit})
		}
	}
	s.TypesBehind(anyInstance).Add(class)
}

func (s *Specializer) deinitOf(class *types.Type) *ir.Function {
	if class.IsStandIn() {
		return s.sharing.StandInDeinit(class)
	}
	if body := s.Module.Source.Deinit(class.Nominal); body != nil {
		return s.Instance(ir.Instance{Func: body, TypeArgs: class.Args})
	}
	return nil
}

// These key the sets of all classes that are instantiated, and that are named. No value has these types.
var anyInstance, anyClass = types.Inout(types.AnyObject), types.Inout(types.AnyType)

// NameClass records that the metatype of exactly this class exists.
func (s *Specializer) NameClass(class *types.Type) {
	for super := class; super != nil; super = super.Superclass() {
		s.TypesBehind(types.Metatype(super)).Add(class)
	}
	s.TypesBehind(anyClass).Add(class)
}

// Conjure records that a value of the type is made of mere bits, so that any class can be behind the containers in it
// that need no table.
func (s *Specializer) Conjure(t *types.Type) {
	for _, flow := range []typePair{{anyInstance, types.AnyObject}, {anyClass, types.ExistentialMetatype(types.AnyObject)}} {
		if t.Contains(func(part *types.Type) bool { return stores(part, flow.to) }) {
			s.Flow(flow.from, flow.to)
		}
	}
}

// stores reports whether a value of t may have a value of the wanted type among its own bits.
func stores(t, wanted *types.Type) bool {
	for i := range t.FieldCount() {
		if stores(t.FieldType(i), wanted) {
			return true
		}
	}
	return t == wanted || t.IsOptional() && stores(t.Elem(), wanted)
}

// Inside is the type of the value that is found when the given member of TypesBehind(static) is behind static.
func Inside(static, member *types.Type) *types.Type {
	if static.IsMetatype() {
		return types.Metatype(member)
	}
	return member
}

// holdsDynamicClass reports whether the type behind a container is the dynamic class of what was put in it.
func holdsDynamicClass(container *types.Type) bool {
	return container.Kind == types.KindExistentialMetatype || container.IsClassBound()
}

// NamedClasses lists those whose metatype exists.
func (s *Specializer) NamedClasses() []*types.Type { return s.TypesBehind(anyClass).members }

// Constrained lists the containers with constraints, such as `any Collection<Int>`, that the program has used so far.
func (s *Specializer) Constrained() []*types.Type { return s.constrained }
