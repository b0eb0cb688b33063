package specialize

import (
	"slices"

	"swc/ir/types"
)

// outcome is what two types decide about a cast between them. The order is such that min combines parts.
type outcome uint8

const (
	fails outcome = iota
	depends
	succeeds
)

// castStep is the first thing that a cast does.
type castStep uint8

const (
	stepNone            castStep = iota
	stepIdentity                 // the types are the same
	stepErase                    // put the value in a container
	stepOpen                     // cast whatever is behind the source
	stepUpcast                   // view as a superclass
	stepDowncast                 // test for a subclass
	stepInject                   // cast to what the optional target wraps
	stepUnwrap                   // cast what the optional source wraps
	stepBothOptional             // keep nil, and cast anything else
	stepElements                 // cast each element of a tuple
	stepAddThrows                // give a function a type that may throw
	stepCollection               // have the library cast each element
	stepToAnyHashable            // have the library wrap it
	stepBox                      // have the library make an object of it
	stepUnbox                    // have the library cast what is in such an object
	stepFromAnyHashable          // have the library unwrap it
	stepToBridge                 // have the library make the object that stands for the value, as NSString does for String
	stepFromBridge               // have the library make the value that the object stands for
)

type castPlan struct {
	step    castStep
	outcome outcome
}

func (s *specializer) planCast(from, to *types.Type) castPlan {
	plan, ok := s.casts[typePair{from, to}]
	switch {
	case ok:
		return plan
	case from.HasParam() || to.HasParam():
		plan = s.planDependentCast(from, to)
	default:
		plan = s.chooseCast(from, to)
	}
	s.casts[typePair{from, to}] = plan
	return plan
}

// chooseCast holds Swift's rules, in the order in which they apply.
func (s *specializer) chooseCast(from, to *types.Type) castPlan {
	switch {
	case from == to:
		return castPlan{stepIdentity, succeeds}
	case isContainer(to) && fits(from, to):
		return castPlan{stepErase, succeeds}
	case to.IsOptional():
		return s.chooseCastToOptional(from, to)
	case to.Is(types.KnownAnyHashable) && concreteTypes.Conforms(from, s.module.Library.Hashable):
		return castPlan{stepToAnyHashable, succeeds}
	case from.IsOptional():
		return castPlan{stepUnwrap, min(depends, s.planCast(from.Elem(), to).outcome)}
	case from.IsClassBound() && to.IsClass():
		return castPlan{stepDowncast, depends}
	case from.Kind == types.KindExistential || from.Kind == types.KindExistentialMetatype && isMetatype(to):
		return castPlan{stepOpen, depends}
	case to == types.AnyObject && s.valueBox() != nil:
		return castPlan{stepBox, succeeds}
	case from.IsClass() && from == s.valueBox():
		return castPlan{stepUnbox, depends}
	case from.Is(types.KnownAnyHashable):
		return castPlan{stepFromAnyHashable, depends}
	case mayBeSubclass(from) && isMetatype(from) == isMetatype(to) && (isContainer(to) || to.Is(types.KnownAnyHashable)):
		return castPlan{stepOpen, depends} // a subclass may conform
	case to.IsClass() && !from.IsClass() && s.libraryAccepts(libraryCasts[stepToBridge], from, to):
		return castPlan{stepToBridge, depends}
	case from.IsClass() && !to.IsClass() && s.libraryAccepts(libraryCasts[stepFromBridge], from, to):
		return castPlan{stepFromBridge, depends}
	case from.Kind != to.Kind:
	case withoutMetatype(from).IsSubclassOf(withoutMetatype(to)):
		return castPlan{stepUpcast, succeeds}
	case withoutMetatype(to).IsSubclassOf(withoutMetatype(from)):
		return castPlan{stepDowncast, depends}
	case from.Kind == types.KindTuple:
		return castPlan{stepElements, s.tupleOutcome(from, to)}
	case from.Kind == types.KindFunction && from == withoutThrows(to):
		return castPlan{stepAddThrows, succeeds}
	case from.Kind == types.KindNominal && from.Nominal == to.Nominal && collectionCasts[from.Nominal.Known] != "":
		return castPlan{stepCollection, depends} // an empty one casts to any element type
	}
	return castPlan{stepNone, fails}
}

// valueBox is the class in which a value that is cast to AnyObject is put, or nil without a library.
func (s *specializer) valueBox() *types.Type {
	if box := s.module.Source.LibraryFunction("_boxValue"); box != nil {
		return box.Result
	}
	return nil
}

// libraryAccepts reports whether the library has a generic function whose requirements the types meet.
func (s *specializer) libraryAccepts(name string, typeArgs ...*types.Type) bool {
	f := s.module.Source.LibraryFunction(name)
	return f != nil && concreteTypes.SatisfiesAll(f.Generics.AllRequirements(), f.Generics.Bind(typeArgs))
}

var libraryCasts = map[castStep]string{
	stepFromAnyHashable: "_castFromAnyHashable", stepUnbox: "_castFromBoxedValue",
	stepToBridge: "_castToBridge", stepFromBridge: "_castFromBridge",
}

var collectionCasts = map[types.Known]string{
	types.KnownArray: "_castArray", types.KnownSet: "_castSet", types.KnownDictionary: "_castDictionary",
}

// chooseCastToOptional keeps the depth of a nil: `Int?.none` becomes `Int??.some(.none)`.
func (s *specializer) chooseCastToOptional(from, to *types.Type) castPlan {
	if optionalDepth(from) >= optionalDepth(to) {
		return castPlan{stepBothOptional, max(depends, s.planCast(from.Elem(), to.Elem()).outcome)}
	}
	wrapped := s.planCast(from, to.Elem()).outcome
	if from == types.Any || from.Kind == types.KindExistential && !from.IsClassBound() && wrapped != succeeds {
		return castPlan{stepOpen, depends} // it may hold a nil
	}
	return castPlan{stepInject, wrapped}
}

func optionalDepth(t *types.Type) (depth int) {
	for ; t.IsOptional(); t = t.Elem() {
		depth++
	}
	return depth
}

func (s *specializer) tupleOutcome(from, to *types.Type) outcome {
	if len(from.Args) != len(to.Args) {
		return fails
	}
	all := succeeds
	for i := range from.Args {
		if a, b := from.Label(i), to.Label(i); a != b && a != "" && b != "" {
			return fails
		}
		all = min(all, s.planCast(from.Args[i], to.Args[i]).outcome)
	}
	return all
}

// concreteTypes is the empty signature.
var concreteTypes *types.Signature

// fits reports whether every value of a type can be put in the container.
func fits(t, container *types.Type) bool {
	switch {
	case container == types.Any || container == anyType && isMetatype(t):
		return true
	case isContainer(t):
		return t.Kind == container.Kind && implies(withoutMetatype(t), withoutMetatype(container))
	case isMetatype(container):
		return isMetatype(t) && t.Elem().Kind != types.KindExistential && fits(t.Elem(), container.Elem())
	}
	return satisfies(t, container)
}

// satisfies reports whether t meets the requirements of an existential, or inherits from a class.
func satisfies(t, constraint *types.Type) bool {
	if constraint.Kind != types.KindExistential {
		return t.IsSubclassOf(constraint)
	}
	for _, r := range constraint.Requirements(t) {
		if r.Subject = types.Reveal(r.Subject); !concreteTypes.Satisfies(r) {
			return false
		}
	}
	return true
}

// implies reports whether whatever is in the existential a meets the requirements of the existential b.
func implies(a, b *types.Type) bool {
	class := a.Superclass()
	for _, p := range b.Protocols {
		refines := func(q *types.Protocol) bool { return q.Implies(p) }
		if !slices.ContainsFunc(a.Protocols, refines) && (class == nil || !concreteTypes.Conforms(class, p)) {
			return false
		}
	}
	for _, c := range b.Constraints() {
		if !slices.Contains(a.Constraints(), c) {
			return false
		}
	}
	if super := b.Superclass(); super != nil {
		return class != nil && class.IsSubclassOf(super)
	}
	return !b.AnyObject || a.IsClassBound()
}
