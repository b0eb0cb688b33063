package shared

import (
	"slices"
	"strconv"

	"swc/ir/types"
	"swc/passes/specialize/cast"
)

// A shape is a type constructor applied to the first variables, such as `Array<τ0>`.

// shapeOfType is t with a variable for each of its arguments. Those of a container are its constraints.
func (s *sharer) shapeOfType(t *types.Type) *types.Type {
	if t.IsContainer() && t.Unconstrained().HasParam() {
		s.Unsupported("the type '%v'", t)
	}
	b := binder{sharer: s}
	return mapArguments(t, b.fresh)
}

func argumentsOf(t *types.Type) []*types.Type {
	if t.IsContainer() {
		return t.ConstrainedTo()
	}
	return t.Args
}

func mapArguments(t *types.Type, f func(*types.Type) *types.Type) *types.Type {
	if t.IsContainer() {
		return t.MapConstraints(f)
	}
	return t.MapArgs(f)
}

// withArgumentsOf is a shape as it is found behind a variable: applied to that variable's arguments.
func withArgumentsOf(variable, shape *types.Type) *types.Type {
	if !shape.HasParam() {
		return shape
	}
	index := -1
	return mapArguments(shape, func(*types.Type) *types.Type {
		index++
		return types.Member(variable, strconv.Itoa(index))
	})
}

// isReference reports whether the types of a shape are all copied and destroyed alike, whatever their arguments.
func isReference(shape *types.Type) bool {
	return shape.IsClass() || shape.Kind == types.KindFunction || shape.IsContainer() || runtimeKind(shape) >= otherKind
}

// representative is a static type that has the layout of all the types of a shape, or nil if the run-time rule gives that.
func representative(shape *types.Type) *types.Type {
	switch {
	case shape.IsClass() || shape.Kind == types.KindBox:
		return types.AnyObject
	case shape.IsContainer():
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

// mayConform reports whether a static type conforms, or whether some types of a shape do.
func mayConform(t *types.Type, p *types.Protocol) bool {
	if !t.HasParam() {
		return cast.Conforms(t, p)
	}
	c, _ := types.FindConformance(t, p)
	return c != nil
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

// likeness is a static type whose values are copied and destroyed as those of t are. It is t itself if that is static.
// Dependent references all become AnyObject, and so does a variable.
func (s *sharer) likeness(t *types.Type) *types.Type {
	switch {
	case !t.HasParam():
		return t
	case isVariable(t):
		return types.AnyObject
	case t.IsReferenceStorage() && isVariable(t.Elem()):
		return t.MapArgs(func(*types.Type) *types.Type { return s.Module.Library.Optional.Of(types.AnyObject) })
	case t.IsOptional() || t.IsReferenceStorage():
		return t.MapArgs(s.likeness)
	}
	return representative(t)
}
