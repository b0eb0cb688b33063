package solver

import (
	"slices"

	"swc/ir/types"
)

// convert simplifies a conversion between two types that are not bound variables.
// It reports false if that must wait for a variable to be bound.
func (s *System) convert(a, b *types.Type, context Context) bool {
	switch {
	case a == b || a.Kind == types.KindInvalid || b.Kind == types.KindInvalid:
		return true
	case b.Kind == types.KindNoEscape:
		s.also(a.WithoutInout(), b.Elem(), context)
	case a.Kind == types.KindNoEscape:
		s.mayEscape()
	case a.Kind == types.KindVariable:
		return s.convertVariable(a, b, context)
	case b.Kind == types.KindVariable:
		return s.convertToVariable(a, b, context)
	case context&AsResult != 0 && a.IsUninhabited():
	case context&AsClosureResult != 0 && b == types.Void:
		s.Penalize(FunctionConversion, s.origin.Range)
	default:
		s.convertStructure(a, b, context)
	}
	return true
}

// also adds a conversion that is part of the one being simplified.
func (s *System) also(a, b *types.Type, context Context) {
	if a != b {
		s.add(&constraint{kind: converts, a: a, b: b, context: context, origin: s.origin})
	}
}

func (s *System) convertVariable(v, b *types.Type, context Context) bool {
	l := s.literalOf(v)
	switch {
	case b.Kind == types.KindVariable:
		if l == nil || l.Kind == LeadingDot || !s.isExact(b) {
			return false
		}
	case context&AsClosureResult != 0 && b == types.Void:
		return false
	case l != nil && l.Kind == LeadingDot, b.Kind == types.KindExistential && s.variables[v.Index].join:
	case b == types.Any && context&paid == 0:
		// Counted now, so that it does not tell apart the choices that the variable depends on.
		s.Penalize(ToAny, s.origin.Range)
		s.also(v, b, context|paid)
		return true
	case b.Kind == types.KindExistential || b.Is(types.KnownAnyHashable):
		return false
	case context&AsArgument != 0 && b.Primitive() == types.Pointer:
		return false
	case l != nil && l.Kind != Nil && b.IsOptional():
		s.Penalize(ToOptional, s.origin.Range)
		s.also(v, b.Elem(), context)
		return true
	case l == nil && (s.hasSubtypes(b) || context&AsResult != 0):
		return false
	}
	s.bind(v, b)
	return true
}

func (s *System) convertToVariable(a, v *types.Type, context Context) bool {
	switch {
	case a.Kind == types.KindInout:
		s.mismatch()
		return true
	case !s.isExact(v) || context&AsResult != 0 && a.IsUninhabited():
		return false
	case s.generics.ClassOf(a) == nil && !isCollection(a):
		s.bind(v, a)
		return true
	}
	for _, p := range s.variables[v.Index].protocols {
		if a.Kind == types.KindNominal && !s.mayConform(a, p) {
			s.doesNotConform(a, p)
			return true
		}
	}
	return false
}

func isCollection(t *types.Type) bool {
	return t.Is(types.KnownArray) || t.Is(types.KnownSet) || t.Is(types.KnownDictionary)
}

// hasSubtypes reports whether any other type converts to t.
func (s *System) hasSubtypes(t *types.Type) bool {
	switch t.Kind {
	case types.KindNominal:
		return t.IsClass() || t.IsOptional() || t.Is(types.KnownAnyHashable) ||
			isCollection(t) && slices.ContainsFunc(t.Args, func(arg *types.Type) bool { return s.hasSubtypes(s.Head(arg)) })
	case types.KindParam, types.KindMember, types.KindOpaque, types.KindInout, types.KindDynamicSelf:
		return false
	}
	return t != types.Void
}

func (s *System) convertStructure(a, b *types.Type, context Context) {
	at := s.origin.Range
	if context&AsArgument != 0 && b.Primitive() == types.Pointer && a.Nominal != b.Nominal {
		if pointee, ok := s.library.PassesAsPointer(s.Resolve(a), b); ok {
			s.Penalize(ToPointer, at)
			if len(b.Args) > 0 {
				s.unify(pointee, b.Elem())
			}
			return
		}
	}
	switch {
	case b.IsOptional() && a.IsOptional() && s.optionalDepth(a) >= s.optionalDepth(b):
		s.also(a.Elem(), b.Elem(), context&AsArgument)
	case b.IsOptional() && a.IsOptional() && s.Head(a.Elem()).Kind == types.KindVariable:
		s.also(a.Elem(), b.Elem(), context&AsArgument|levelled)
	case b.IsOptional():
		s.Penalize(ToOptional, at)
		s.also(a, b.Elem(), context&AsArgument)
	case a.Kind == types.KindInout:
		s.unify(a, b)
	case b.Kind == types.KindExistential:
		if b == types.Any && context&paid == 0 {
			s.Penalize(ToAny, at)
		}
		s.Penalize(TieBreak, at)
		s.erase(a, b)
	case b.Kind == types.KindExistentialMetatype && a.Kind == types.KindExistentialMetatype:
		s.erase(s.Head(a.Elem()), b.Elem())
	case b.Kind == types.KindExistentialMetatype && a.Kind == types.KindMetatype:
		for _, r := range b.Elem().Requirements(a.Elem()) {
			s.Require(r, s.origin)
		}
	case b.Is(types.KnownAnyHashable):
		s.Penalize(ToAnyHashable, at)
		s.convertsIfConforms(a, s.library.Hashable)
	case b.IsClass():
		s.upcast(a, b)
	case a.Kind == types.KindMetatype && b.Kind == types.KindMetatype && s.Head(b.Elem()).IsClass():
		s.also(a.Elem(), b.Elem(), 0)
	case a.Kind == types.KindTuple && b.Kind == types.KindTuple:
		s.convertTuple(a, b, context)
	case a.Kind == types.KindFunction && b.Kind == types.KindFunction:
		s.convertFunction(a, b)
	case isCollection(a) && a.Nominal == b.Nominal:
		for i := range a.Args {
			s.also(a.Args[i], b.Args[i], elementwise)
		}
		if !b.Is(types.KnownArray) && b.Elem().HasVariable() { // the solver may have made up this type
			s.conform(b.Elem(), s.library.Hashable)
		}
	default:
		s.unify(a, b)
	}
}

func (s *System) optionalDepth(t *types.Type) (depth int) {
	for t = s.Head(t); t.IsOptional(); t = s.Head(t.Elem()) {
		depth++
	}
	return depth
}

// convertsIfConforms checks a conformance that a conversion needs, and reports a missing one as that conversion.
func (s *System) convertsIfConforms(t *types.Type, p *types.Protocol) {
	switch {
	case t.Kind == types.KindExistential && slices.ContainsFunc(t.Protocols, func(q *types.Protocol) bool { return q.Implies(p) }):
	case t.Kind == types.KindExistential && s.generics.ClassOf(t) != nil:
		s.convertsIfConforms(s.generics.ClassOf(t), p)
	case s.mayConform(t, p):
		s.conform(t, p)
	default:
		s.mismatch()
	}
}

func (s *System) erase(a, existential *types.Type) {
	for _, p := range existential.Protocols {
		s.convertsIfConforms(a, p)
	}
	if super := existential.Superclass(); super != nil {
		s.upcast(a, super)
	}
	if existential.AnyObject && !s.generics.IsObject(a) && !a.IsClassBound() {
		s.mismatch()
	}
	for _, c := range existential.Constraints() {
		if a.Kind != types.KindExistential {
			s.unify(s.Open(types.Member(s.Resolve(a), c.Name), s.origin), c.Type)
		} else if i := slices.Index(a.Labels, c.Name); i >= 0 {
			s.unify(a.Args[i], c.Type)
		} else {
			s.mismatch()
		}
	}
}

func (s *System) upcast(a, class *types.Type) {
	if ancestor := s.generics.ClassOf(a).Ancestor(class.Nominal); ancestor != nil {
		s.unify(s.Open(ancestor, s.origin), class)
	} else {
		s.mismatch()
	}
}

func (s *System) convertTuple(a, b *types.Type, context Context) {
	sources, labelsFit := MatchElements(a, b)
	if len(a.Args) != len(b.Args) || !labelsFit && context&AsParameter == 0 {
		s.mismatch()
		return
	}
	for i, source := range sources {
		s.also(a.Args[source], b.Args[i], 0)
	}
}

// MatchElements gives, for each element of the tuple type to, the element of from that it comes from. That is the one
// in the same place if the labels do not fit.
func MatchElements(from, to *types.Type) (sources []int, labelsFit bool) {
	var inPlace []int
	labelsFit = true
	for i := range min(len(from.Args), len(to.Args)) {
		source := i
		if label := to.Label(i); label != "" && from.Label(i) != "" {
			source = slices.Index(from.Labels, label)
		}
		labelsFit = labelsFit && source >= 0 && !slices.Contains(sources, source)
		sources, inPlace = append(sources, source), append(inPlace, i)
	}
	if !labelsFit {
		return inPlace, false
	}
	return sources, true
}

func (s *System) convertFunction(a, b *types.Type) {
	params, given := a.Params(), b.Params()
	if len(given) == 1 && len(params) != 1 {
		params = []*types.Type{types.Tuple(types.MapAll(params, escaping), nil)} // a function of several parameters, or none, may take one tuple
	}
	if len(params) != len(given) {
		s.mismatch()
		return
	}
	if a.Index == 0 && b.Index > 0 || !a.HasVariable() && !b.HasVariable() && !slices.Equal(a.Args[:a.Index+1], b.Args[:b.Index+1]) {
		s.Penalize(FunctionConversion, s.origin.Range)
	}
	for i := range params {
		if given[i].Kind == types.KindVariadic || params[i].Kind == types.KindVariadic {
			if s.unify(given[i].WithoutInout(), params[i].WithoutInout()); given[i].Kind != params[i].Kind {
				s.Penalize(FunctionConversion, s.origin.Range)
			}
		} else if given[i].Kind == types.KindAutoclosure || params[i].Kind == types.KindAutoclosure {
			s.also(given[i].WithoutInout(), params[i].WithoutInout(), 0)
		} else {
			s.also(given[i], params[i], AsParameter)
		}
	}
	s.also(a.Result(), b.Result(), 0)
	switch thrown := a.Thrown(); {
	case thrown == nil || s.Head(thrown).Is(types.KnownNever):
	case b.Thrown() == nil:
		s.unifyThrown(thrown, nil)
	default:
		s.also(thrown, b.Thrown(), 0)
	}
}

func escaping(param *types.Type) *types.Type {
	if param.Kind == types.KindNoEscape {
		return param.Elem()
	}
	return param
}

// Join is the most specific type, short of an existential that neither is, to which both convert, or nil.
func Join(generics *types.Signature, a, b *types.Type) *types.Type {
	switch {
	case a == b || b.IsUninhabited():
		return a
	case a.IsUninhabited():
		return b
	case a == types.Any || b == types.Any:
		return types.Any
	case a.IsOptional() || b.IsOptional():
		if !a.IsOptional() {
			a, b = b, a
		}
		if b.IsOptional() {
			b = b.Elem()
		}
		if wrapped := Join(generics, a.Elem(), b); wrapped != nil {
			return a.Nominal.Of(wrapped)
		}
	case a.Kind == types.KindMetatype && b.Kind == a.Kind:
		if class := Join(generics, a.Elem(), b.Elem()); class != nil && class.IsClass() {
			return types.Metatype(class)
		}
	case isCollection(a) && a.Nominal == b.Nominal, a.Kind == types.KindTuple && sameShape(a, b):
		args := make([]*types.Type, len(a.Args))
		for i := range args {
			args[i] = Join(generics, a.Args[i], b.Args[i])
		}
		if slices.Contains(args, nil) {
			return nil
		} else if a.Kind == types.KindTuple {
			return types.Tuple(args, a.Labels)
		}
		return a.Nominal.Of(args...)
	case a.Kind == types.KindExistential && holds(generics, a, b):
		return a
	case b.Kind == types.KindExistential && holds(generics, b, a):
		return b
	case a.Kind != types.KindExistential && b.Kind != types.KindExistential && generics.ClassOf(b) != nil:
		for class := generics.ClassOf(a); class != nil; class = class.Superclass() {
			if generics.ClassOf(b).IsSubclassOf(class) {
				return class
			}
		}
	}
	return nil
}

// holds reports whether an existential can hold a value of type t, which is no existential itself.
func holds(generics *types.Signature, existential, t *types.Type) bool {
	return t.Kind != types.KindExistential && !t.HasVariable() && !existential.HasVariable() &&
		generics.SatisfiesAll(existential.Requirements(t), types.Substitution{})
}
