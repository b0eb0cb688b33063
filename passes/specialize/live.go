package specialize

import (
	"swc/ir"
	"swc/ir/types"
)

// typeSet is a growing set of types, and the work to do once for each member.
type typeSet struct {
	members  []*types.Type
	has      map[*types.Type]bool
	watchers []func(*types.Type)
}

func newTypeSet() *typeSet { return &typeSet{has: map[*types.Type]bool{}} }

func (set *typeSet) add(t *types.Type) {
	if set.has[t] {
		return
	}
	set.has[t], set.members = true, append(set.members, t)
	for _, watch := range set.watchers {
		watch(t)
	}
}

// each calls watch for every member, present and future.
func (set *typeSet) each(watch func(*types.Type)) {
	set.watchers = append(set.watchers, watch)
	for _, t := range set.members {
		watch(t)
	}
}

// typesBehind is the set of types that the program can find at run time in a value of a class, an existential or the
// metatype of either. The members are never wrapped in that metatype.
func (s *specializer) typesBehind(static *types.Type) *typeSet {
	if s.behind[static] == nil {
		s.behind[static] = newTypeSet()
		if len(static.ConstrainedTo()) > 0 {
			s.constrained = append(s.constrained, static)
		}
	}
	return s.behind[static]
}

// flow records that whatever is behind a value of one type can get behind a value of another.
func (s *specializer) flow(from, to *types.Type) {
	if pair := (typePair{from, to}); !s.flows[pair] {
		s.flows[pair] = true
		s.typesBehind(from).each(s.typesBehind(to).add)
	}
}

// instantiate records that objects of exactly this class exist.
func (s *specializer) instantiate(class *types.Type) {
	if s.typesBehind(class).has[class] {
		return
	}
	s.name(class)
	for super := class; super != nil; super = super.Superclass() {
		s.typesBehind(super).add(class)
		if s.deinits[super] {
			continue
		}
		s.deinits[super] = true
		if deinit := s.deinitOf(super); deinit != nil {
			s.tables.Deinits = append(s.tables.Deinits, ir.Entry{Type: super, Func: deinit})
		}
	}
	s.typesBehind(anyInstance).add(class)
}

func (s *specializer) deinitOf(class *types.Type) *ir.Function {
	if s.isStandIn(class) {
		return s.standInDeinit(class)
	}
	if body := s.module.Source.Deinit(class.Nominal); body != nil {
		return s.instance(ir.Instance{Func: body, TypeArgs: class.Args})
	}
	return nil
}

// These key the sets of all classes that are instantiated, and that are named. No value has these types.
var anyInstance, anyClass = types.Inout(types.AnyObject), types.Inout(anyType)

// name records that the metatype of exactly this class exists.
func (s *specializer) name(class *types.Type) {
	for super := class; super != nil; super = super.Superclass() {
		s.typesBehind(types.Metatype(super)).add(class)
	}
	s.typesBehind(anyClass).add(class)
}

func isMetatype(t *types.Type) bool {
	return t.Kind == types.KindMetatype || t.Kind == types.KindExistentialMetatype
}

// isContainer reports whether t is an existential or an existential metatype.
func isContainer(t *types.Type) bool {
	return t.Kind == types.KindExistential || t.Kind == types.KindExistentialMetatype
}

// withoutMetatype strips one level of metatype, if there is one.
func withoutMetatype(t *types.Type) *types.Type {
	if isMetatype(t) {
		return t.Elem()
	}
	return t
}

// inside is the type of the value that is found when the given member of typesBehind(static) is behind static.
func inside(static, member *types.Type) *types.Type {
	if isMetatype(static) {
		return types.Metatype(member)
	}
	return member
}

// mayBeSubclass reports whether t is a class, or the metatype of one, whose values may really be of a subclass.
func mayBeSubclass(t *types.Type) bool {
	class := withoutMetatype(t)
	return class.IsClass() && !class.Nominal.Final
}

// holdsDynamicClass reports whether the type behind a container is the dynamic class of what was put in it.
func holdsDynamicClass(container *types.Type) bool {
	return container.Kind == types.KindExistentialMetatype || container.IsClassBound()
}
