// Package cast holds Swift's rules for `as?`: what two types decide about a cast, and which step it takes first.
package cast

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
)

// Outcome is what two types decide about a cast between them. The order is such that min combines parts.
type Outcome uint8

const (
	Fails Outcome = iota
	Depends
	Succeeds
)

// Step is the first thing that a cast does.
type Step uint8

const (
	None            Step = iota
	Identity             // the types are the same
	Erase                // put the value in a container
	Open                 // cast whatever is behind the source
	Upcast               // view as a superclass
	Downcast             // test for a subclass
	Inject               // cast to what the optional target wraps
	Unwrap               // cast what the optional source wraps
	BothOptional         // keep nil, and cast anything else
	Elements             // cast each element of a tuple
	AddThrows            // give a function a type that may throw
	Collection           // have the library cast each element
	ToAnyHashable        // have the library wrap it
	Box                  // have the library make an object of it
	Unbox                // have the library cast what is in such an object
	FromAnyHashable      // have the library unwrap it
	ToBridge             // have the library make the object that stands for the value, as NSString does for String
	FromBridge           // have the library make the value that the object stands for
)

// Plan is what is known of a cast before it runs.
type Plan struct {
	Step    Step
	Outcome Outcome
}

// Planner remembers the plans of one program.
type Planner struct {
	module    *ir.Module
	dependent func(from, to *types.Type) Plan
	plans     map[[2]*types.Type]Plan
}

// NewPlanner leaves to dependent the casts of which a type has variables.
func NewPlanner(m *ir.Module, dependent func(from, to *types.Type) Plan) *Planner {
	return &Planner{m, dependent, map[[2]*types.Type]Plan{}}
}

func (p *Planner) Plan(from, to *types.Type) Plan {
	key := [2]*types.Type{from, to}
	plan, ok := p.plans[key]
	switch {
	case ok:
		return plan
	case from.HasParam() || to.HasParam():
		plan = p.dependent(from, to)
	default:
		plan = p.Choose(from, to)
	}
	p.plans[key] = plan
	return plan
}

// Choose tries Swift's rules in order. For types with variables it goes by their outermost parts.
func (p *Planner) Choose(from, to *types.Type) Plan {
	switch {
	case from == to:
		return Plan{Identity, Succeeds}
	case to.IsContainer() && Fits(from, to):
		return Plan{Erase, Succeeds}
	case to.IsOptional():
		return p.chooseToOptional(from, to)
	case to.Is(types.KnownAnyHashable) && concreteTypes.Conforms(from, p.module.Library.Hashable):
		return Plan{ToAnyHashable, Succeeds}
	case from.IsOptional() && (to != types.AnyObject || p.valueBox() == nil):
		return Plan{Unwrap, min(Depends, p.Plan(from.Elem(), to).Outcome)}
	case from.IsClassBound() && to.IsClass():
		return Plan{Downcast, Depends}
	case from.Kind == types.KindExistential || from.Kind == types.KindExistentialMetatype && to.IsMetatype():
		return Plan{Open, Depends}
	case to == types.AnyObject && p.valueBox() != nil:
		return Plan{Box, Succeeds}
	case from.IsClass() && from == p.valueBox():
		return Plan{Unbox, Depends}
	case from.Is(types.KnownAnyHashable):
		return Plan{FromAnyHashable, Depends}
	case from.MayBeSubclass() && from.IsMetatype() == to.IsMetatype() && (to.IsContainer() || to.Is(types.KnownAnyHashable)):
		return Plan{Open, Depends} // a subclass may conform
	case to.IsClass() && !from.IsClass() && p.libraryAccepts(ToBridge.LibraryFunction(from, to)):
		return Plan{ToBridge, Depends}
	case from.IsClass() && !to.IsClass() && p.libraryAccepts(FromBridge.LibraryFunction(from, to)):
		return Plan{FromBridge, Depends}
	case from.Kind != to.Kind:
	case from.WithoutMetatype().IsSubclassOf(to.WithoutMetatype()):
		return Plan{Upcast, Succeeds}
	case to.WithoutMetatype().IsSubclassOf(from.WithoutMetatype()):
		return Plan{Downcast, Depends}
	case from.Kind == types.KindTuple:
		return Plan{Elements, p.tupleOutcome(from, to)}
	case from.Kind == types.KindFunction && from == to.WithoutThrows():
		return Plan{AddThrows, Succeeds}
	case from.Kind == types.KindNominal && from.Nominal == to.Nominal && collectionCasts[from.Nominal.Known] != "":
		return Plan{Collection, Depends} // an empty one casts to any element type
	}
	return Plan{None, Fails}
}

// valueBox is the class in which a value that is cast to AnyObject is put, or nil without a library.
func (p *Planner) valueBox() *types.Type {
	if box := p.module.Source.LibraryFunction("_boxValue"); box != nil {
		return box.Result
	}
	return nil
}

// libraryAccepts reports whether the library has a generic function whose requirements the types meet.
func (p *Planner) libraryAccepts(name string, typeArgs []*types.Type) bool {
	f := p.module.Source.LibraryFunction(name)
	return f != nil && concreteTypes.SatisfiesAll(f.Generics.AllRequirements(), f.Generics.Bind(typeArgs))
}

var collectionCasts = map[types.Known]string{
	types.KnownArray: "_castArray", types.KnownSet: "_castSet", types.KnownDictionary: "_castDictionary",
}

// chooseToOptional keeps the depth of a nil: `Int?.none` becomes `Int??.some(.none)`.
func (p *Planner) chooseToOptional(from, to *types.Type) Plan {
	if optionalDepth(from) >= optionalDepth(to) {
		return Plan{BothOptional, max(Depends, p.Plan(from.Elem(), to.Elem()).Outcome)}
	}
	wrapped := p.Plan(from, to.Elem()).Outcome
	switch { // these may hold a nil
	case from == types.Any || from.Kind == types.KindExistential && !from.IsClassBound() && wrapped != Succeeds:
		return Plan{Open, Depends}
	case from.Is(types.KnownAnyHashable) && wrapped != Succeeds:
		return Plan{FromAnyHashable, Depends}
	}
	return Plan{Inject, wrapped}
}

func optionalDepth(t *types.Type) (depth int) {
	for ; t.IsOptional(); t = t.Elem() {
		depth++
	}
	return depth
}

func (p *Planner) tupleOutcome(from, to *types.Type) Outcome {
	if len(from.Args) != len(to.Args) {
		return Fails
	}
	all := Succeeds
	for i := range from.Args {
		if a, b := from.Label(i), to.Label(i); a != b && a != "" && b != "" {
			return Fails
		}
		all = min(all, p.Plan(from.Args[i], to.Args[i]).Outcome)
	}
	return all
}

// LibraryFunction names the function that takes the whole of a step, and its type arguments. The name is empty if there is none.
func (step Step) LibraryFunction(from, to *types.Type) (name string, typeArgs []*types.Type) {
	switch step {
	case FromAnyHashable:
		return "_castFromAnyHashable", []*types.Type{to}
	case Unbox:
		return "_castFromBoxedValue", []*types.Type{to}
	case ToBridge:
		return "_castToBridge", []*types.Type{from, to}
	case FromBridge:
		return "_castFromBridge", []*types.Type{from, to}
	case Collection:
		return collectionCasts[to.Nominal.Known], slices.Concat(from.Args, to.Args)
	}
	return "", nil
}
