package shared

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize"
	"swc/passes/specialize/cast"
)

// Casts that involve a run-time type, written as generic IR.

// ask emits a builtin that tests a pair of types.
func (e *emitter) ask(test ir.Builtin, a, b *types.Type) *ir.Value {
	in := &ir.Inst{Op: ir.OpBuiltin, Builtin: test, Type: types.Tuple([]*types.Type{a, b}, nil)}
	return e.Emit(in, e.s.Module.Library.Bool).Result()
}

// expandFits checks the conditions of each conformance that the existential needs.
func (s *sharer) expandFits(static *specialize.Emitter, in *ir.Inst, _ *types.Type) *ir.Value {
	e := s.inFrame(static)
	t, existential := in.Type.Args[0], in.Type.Args[1]
	if !mayFit(t, existential) {
		return e.Boolean(false)
	}
	for _, r := range existential.Requirements(t) {
		conditions := []types.Requirement{r}
		if r.Kind == types.Conforms {
			c, declaring := types.FindConformance(t, r.Protocol)
			conditions = nil
			for _, condition := range c.Conditions.Get() {
				conditions = append(conditions, condition.Substituted(declaring.Substitution()))
			}
		} else if r.Kind == types.IsObject {
			continue
		}
		for _, condition := range conditions {
			holds := e.Fork(e.meets(condition))
			e.Do(ir.OpReturn, e.Boolean(false))
			e.Block = holds.Block
		}
	}
	return e.Boolean(true)
}

func (e *emitter) meets(r types.Requirement) *ir.Value {
	subject := types.Reveal(r.Subject)
	switch r.Kind {
	case types.SameType:
		return e.ask(ir.BuiltinSameType, subject, types.Reveal(r.Other))
	case types.Conforms:
		return e.ask(ir.BuiltinFits, subject, r.Protocol.Type())
	case types.IsObject:
		return e.ask(ir.BuiltinFits, subject, types.AnyObject)
	}
	return e.ask(ir.BuiltinFits, subject, r.Other)
}

// expandCast first makes the tests that only the run-time types can decide, and then goes by the outermost parts.
func (s *sharer) expandCast(static *specialize.Emitter, in *ir.Inst, optional *types.Type) *ir.Value {
	e, v, to := s.inFrame(static), in.Args[0], optional.Elem()
	from := v.Type
	succeedIf := func(condition *ir.Value, convert func(*specialize.Emitter) *ir.Value) {
		arm := e.Fork(condition)
		arm.Do(ir.OpReturn, arm.Enum(optional, types.Some, convert(arm)))
	}
	switch s.decidedAtRunTime(from, to) {
	case cast.Erase:
		succeedIf(e.ask(ir.BuiltinFits, withoutMetatypeIf(to.IsMetatype(), from), to.WithoutMetatype()), func(e *specialize.Emitter) *ir.Value {
			return e.Value(ir.OpErase, to, e.Copy(v))
		})
	case cast.Upcast:
		succeedIf(e.ask(ir.BuiltinFits, from.WithoutMetatype(), to.WithoutMetatype()), func(e *specialize.Emitter) *ir.Value {
			return e.Copy(e.Value(ir.OpRefCast, to, v))
		})
	case cast.AddThrows:
		plain := to.WithoutThrows()
		succeedIf(e.ask(ir.BuiltinSameType, from, plain), func(e *specialize.Emitter) *ir.Value {
			function := e.Builtin(ir.BuiltinBitCast, plain, v)
			defer e.Destroy(function)
			return e.AddThrows(function, to)
		})
	case cast.ToAnyHashable:
		succeedIf(e.ask(ir.BuiltinFits, from, s.Module.Library.Hashable.Type()), func(e *specialize.Emitter) *ir.Value {
			return e.CallLibrary("_makeAnyHashable", []*types.Type{from}, v)
		})
	}
	if s.shapeOfType(from) == s.shapeOfType(to) {
		succeedIf(e.ask(ir.BuiltinSameType, from, to), func(e *specialize.Emitter) *ir.Value { return e.Builtin(ir.BuiltinBitCast, to, v) })
	}
	plan := s.Casts.Plan(from, to)
	if plan.Outcome == cast.Fails {
		return e.Enum(optional, types.None)
	}
	switch plan.Step {
	case cast.Inject, cast.Unwrap, cast.BothOptional, cast.Elements, cast.Box:
		return e.Enum(optional, types.Some, e.CastStep(v, to, (*specialize.Emitter).ReturnNil))
	}
	if name, typeArgs := plan.Step.LibraryFunction(from, to); name != "" {
		return e.CallLibrary(name, typeArgs, v)
	}
	opening := &ir.Callee{Dispatch: ir.ViaExistential, TypeArgs: []*types.Type{specialize.Inside(from, types.Opened), to}}
	switch {
	case from.IsContainer():
		opening.Func = s.Module.Source.LibraryFunction("_castOpened")
		return e.Call(opening, optional, v)
	case from.MayBeSubclass():
		opening.Func, opening.TypeArgs = s.Module.Source.LibraryFunction("_castAsSubclass"), slices.Insert(opening.TypeArgs, 1, from)
		return e.Call(opening, optional, v, e.Value(ir.OpMetatype, types.Metatype(from)))
	}
	return e.Enum(optional, types.None)
}

func withoutMetatypeIf(strip bool, t *types.Type) *types.Type {
	if strip {
		return t.WithoutMetatype()
	}
	return t
}

// decidedAtRunTime is the step of a cast between dependent types that applies for some of their arguments, if there is one.
func (s *sharer) decidedAtRunTime(from, to *types.Type) cast.Step {
	inner, outer := withoutMetatypeIf(to.IsMetatype(), from), to.WithoutMetatype()
	switch {
	case from.IsContainer() || to.IsMetatype() && !from.IsMetatype():
	case to.IsContainer() && (isVariable(inner) || mayFit(inner, outer)):
		return cast.Erase
	case to.IsContainer():
	case from.Kind == types.KindFunction && to.WithoutThrows() != to && s.shapeOfType(from) == s.shapeOfType(to.WithoutThrows()):
		return cast.AddThrows
	case to.Is(types.KnownAnyHashable) && mayConform(from, s.Module.Library.Hashable):
		return cast.ToAnyHashable
	case (inner.IsClass() || isVariable(inner)) && (outer.IsClass() || isVariable(outer)):
		return cast.Upcast
	}
	return cast.None
}

// PlanDependentCast never promises success, since the expansion is what makes the value.
func (s *sharer) PlanDependentCast(from, to *types.Type) cast.Plan {
	if isVariable(from) || isVariable(to) {
		return cast.Plan{Step: cast.None, Outcome: cast.Depends}
	}
	plan := s.Casts.Choose(from, to)
	if plan.Outcome != cast.Fails || s.shapeOfType(from) == s.shapeOfType(to) && from.Kind != types.KindTuple || s.decidedAtRunTime(from, to) != cast.None {
		return cast.Plan{Step: plan.Step, Outcome: cast.Depends}
	}
	return plan
}
