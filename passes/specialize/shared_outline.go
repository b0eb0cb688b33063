package specialize

import (
	"fmt"
	"slices"

	"swc/ir"
	"swc/ir/types"
)

// An instruction that needs to know more about a variable is moved to a generic function of its own, which is called
// through a slot on that variable. Each entry is an instance in which the variable is a static type or a pattern. There
// a cast or a reflective builtin is expanded, once more as a generic function.

// genericBody emits the code of a synthesized generic function for a copy of an instruction that has its parameters as
// arguments, and returns the result, or nil if it has ended the block.
type genericBody func(e *emitter, in *ir.Inst, result *types.Type) *ir.Value

// extract returns a generic function that does what body makes of the instruction. It has a variable for each that the
// binder replaces in the instruction's types.
func (b *sharedBody) extract(in *ir.Inst, purpose string, binder *binder, body genericBody) *ir.Function {
	abstract := func(t *types.Type) *types.Type { return binder.leaves(b.logical(t)) }
	fn := newHelper(in.Op.String(), nil, types.Void)
	if in.Op == ir.OpBuiltin {
		fn.Name = in.Builtin.String()
	}
	copied := &ir.Inst{Op: in.Op, Builtin: in.Builtin, Text: in.Text}
	identity := []*types.Type{types.Void}
	for i, arg := range in.Args {
		p := ir.Param{Type: abstract(arg.Type)}
		if arg.IsAddress() {
			p.Convention = ir.PassInout
		} else if in.Consumes(i) {
			p.Convention = ir.PassOwned
		}
		fn.Params, identity = append(fn.Params, p), append(identity, p.Type)
	}
	if len(in.Results) > 0 {
		fn.Result = abstract(in.Result().Type)
	}
	if in.Type != nil {
		copied.Type = abstract(in.Type)
		identity[0] = copied.Type
	}
	key := keyOf(fmt.Sprint(purpose, fn.Name, in.Text), append(identity, fn.Result))
	if b.s.outlined[key] == nil {
		b.s.outlined[key], fn.Generics = fn, b.s.signatureOver(len(binder.bound), nil)
		e := b.s.emitterAt(fn.NewBlock())
		copied.Args = slices.Clone(fn.Entry().Params)
		if v := body(e, copied, fn.Result); v != nil {
			e.Do(ir.OpReturn, v)
		}
	}
	return b.s.outlined[key]
}

func (b *sharedBody) callExtracted(in *ir.Inst, t target) {
	if len(in.Results) == 0 {
		b.invoke(t, b.cloner.MappedAll(in.Args), output{typ: types.Void}, output{}, nil)
		return
	}
	b.replace(in, b.invoke(t, b.cloner.MappedAll(in.Args), b.outputFor(b.typeOfValue(in.Result())), output{}, nil))
}

// dispatchOn runs the instruction as it is for the type behind the subject. Only the types that conform to the
// protocols and pass the test, which may depend only on the instruction, can be there.
func (b *sharedBody) dispatchOn(in *ir.Inst, subject *types.Type, protocols []*types.Protocol, test func(*types.Type) bool) {
	b.dispatchOrElse(in, subject, protocols, func(call ir.Instance) (ir.Instance, bool) {
		self := call.TypeArgs[0]
		fails := func(p *types.Protocol) bool { return !p.Marker && !mayConform(self, p) }
		return call, test(self) && !slices.ContainsFunc(protocols, fails)
	})
}

func (b *sharedBody) dispatchOrElse(in *ir.Inst, subject *types.Type, protocols []*types.Protocol, choose func(ir.Instance) (ir.Instance, bool)) {
	binder := &binder{sharing: b.s.sharing, bound: []*types.Type{subject}}
	purpose := types.Composition{Protocols: protocols}.Type().String()
	fn := b.extract(in, purpose, binder, func(e *emitter, copied *ir.Inst, result *types.Type) *ir.Value {
		if len(in.Results) == 0 {
			e.Emit(copied)
			return e.Void()
		}
		return e.Emit(copied, result).Result()
	})
	b.s.revealed[fn] = true
	variables := fn.Generics.Identity()
	b.callExtracted(in, b.dispatch(ir.Instance{Func: fn, TypeArgs: variables}, binder.bound, func(self *types.Type) (ir.Instance, bool) {
		return choose(ir.Instance{Func: fn, TypeArgs: slices.Concat([]*types.Type{self}, variables[1:])})
	}))
}

// dispatchCast dispatches on the source or else the target. All the types that cannot succeed share one entry.
func (b *sharedBody) dispatchCast(in *ir.Inst, from, to *types.Type) {
	subject := from
	if !isVariable(from) {
		subject = to
	}
	b.dispatchOrElse(in, subject, nil, func(call ir.Instance) (ir.Instance, bool) {
		from, to := call.Func.Params[0].Type, call.Func.Result.Elem()
		if actual := substitution(call); b.s.planCast(actual(from), actual(to)).outcome == fails {
			return b.s.libraryCall("_castNever", from, to), true
		}
		return call, true
	})
}

// expand runs the expansion of an instruction whose subjects are no variables.
func (b *sharedBody) expand(in *ir.Inst, body genericBody) {
	binder := &binder{sharing: b.s.sharing}
	fn := b.extract(in, "expansion of ", binder, body)
	b.callExtracted(in, b.target(ir.Instance{Func: fn, TypeArgs: binder.bound}))
}

func expansionOf(in *ir.Inst) genericBody {
	switch {
	case in.Op == ir.OpCast:
		return expandCast
	case in.Builtin == ir.BuiltinFits:
		return expandFits
	case in.Builtin == ir.BuiltinCaseName:
		return func(e *emitter, in *ir.Inst, _ *types.Type) *ir.Value { return e.caseName(in.Args[0]) }
	case in.Builtin == ir.BuiltinVisitChildren:
		return func(e *emitter, in *ir.Inst, _ *types.Type) *ir.Value { return e.visitChildren(in.Args[0], in.Args[1]) }
	case in.Builtin == ir.BuiltinVisitSuperclass:
		return func(e *emitter, in *ir.Inst, _ *types.Type) *ir.Value {
			return e.visitSuperclass(in.Args[0], in.Args[1])
		}
	}
	return partsExpansion(in.Builtin)
}

// ask emits a builtin that tests a pair of types.
func (e *emitter) ask(test ir.Builtin, a, b *types.Type) *ir.Value {
	in := &ir.Inst{Op: ir.OpBuiltin, Builtin: test, Type: types.Tuple([]*types.Type{a, b}, nil)}
	return e.Emit(in, e.s.module.Library.Bool).Result()
}

// expandFits checks the conditions of each conformance that the existential needs.
func expandFits(e *emitter, in *ir.Inst, _ *types.Type) *ir.Value {
	t, existential := in.Type.Args[0], in.Type.Args[1]
	if !mayFit(t, existential) {
		return e.bool(false)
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
			holds := e.fork(e.satisfies(condition))
			e.Do(ir.OpReturn, e.bool(false))
			e.Block = holds.Block
		}
	}
	return e.bool(true)
}

func (e *emitter) satisfies(r types.Requirement) *ir.Value {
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
func expandCast(e *emitter, in *ir.Inst, optional *types.Type) *ir.Value {
	s, v, to := e.s, in.Args[0], optional.Elem()
	from := v.Type
	succeedIf := func(condition *ir.Value, convert func(*emitter) *ir.Value) {
		arm := e.fork(condition)
		arm.Do(ir.OpReturn, arm.Enum(optional, types.Some, convert(arm)))
	}
	switch s.decidedAtRunTime(from, to) {
	case stepErase:
		succeedIf(e.ask(ir.BuiltinFits, withoutMetatypeIf(isMetatype(to), from), withoutMetatype(to)), func(e *emitter) *ir.Value {
			return e.Value(ir.OpErase, to, e.Copy(v))
		})
	case stepUpcast:
		succeedIf(e.ask(ir.BuiltinFits, withoutMetatype(from), withoutMetatype(to)), func(e *emitter) *ir.Value {
			return e.Copy(e.Value(ir.OpRefCast, to, v))
		})
	case stepToAnyHashable:
		succeedIf(e.ask(ir.BuiltinFits, from, s.module.Library.Hashable.Type()), func(e *emitter) *ir.Value {
			return e.callLibrary("_makeAnyHashable", []*types.Type{from}, v)
		})
	}
	if s.shapeOfType(from) == s.shapeOfType(to) {
		succeedIf(e.ask(ir.BuiltinSameType, from, to), func(e *emitter) *ir.Value { return e.builtin(ir.BuiltinBitCast, to, v) })
	}
	plan := s.planCast(from, to)
	if plan.outcome == fails {
		return e.Enum(optional, types.None)
	}
	switch plan.step {
	case stepInject, stepUnwrap, stepBothOptional, stepElements:
		return e.Enum(optional, types.Some, e.castStep(v, to, (*emitter).returnNil))
	case stepCollection, stepFromAnyHashable, stepUnbox:
		return e.castInLibrary(plan.step, v, to)
	}
	opening := &ir.Callee{Dispatch: ir.ViaExistential, TypeArgs: []*types.Type{inside(from, types.Opened), to}}
	switch {
	case isContainer(from):
		opening.Func = s.module.Source.LibraryFunction("_castOpened")
		return e.Call(opening, optional, v)
	case mayBeSubclass(from):
		opening.Func, opening.TypeArgs = s.module.Source.LibraryFunction("_castAsSubclass"), slices.Insert(opening.TypeArgs, 1, from)
		return e.Call(opening, optional, v, e.Value(ir.OpMetatype, types.Metatype(from)))
	}
	return e.Enum(optional, types.None)
}

func withoutMetatypeIf(strip bool, t *types.Type) *types.Type {
	if strip {
		return withoutMetatype(t)
	}
	return t
}

// decidedAtRunTime is the step of a cast between dependent types that applies for some of their arguments, if there is one.
func (s *specializer) decidedAtRunTime(from, to *types.Type) castStep {
	inner, outer := withoutMetatypeIf(isMetatype(to), from), withoutMetatype(to)
	switch {
	case isContainer(from) || isMetatype(to) && !isMetatype(from):
	case isContainer(to) && (isVariable(inner) || mayFit(inner, outer)):
		return stepErase
	case isContainer(to):
	case to.Is(types.KnownAnyHashable) && mayConform(from, s.module.Library.Hashable):
		return stepToAnyHashable
	case (inner.IsClass() || isVariable(inner)) && (outer.IsClass() || isVariable(outer)):
		return stepUpcast
	}
	return stepNone
}

// planDependentCast never promises success, since the expansion is what makes the value.
func (s *specializer) planDependentCast(from, to *types.Type) castPlan {
	if isVariable(from) || isVariable(to) {
		return castPlan{stepNone, depends}
	}
	plan := s.chooseCast(from, to)
	if plan.outcome != fails || s.shapeOfType(from) == s.shapeOfType(to) && from.Kind != types.KindTuple || s.decidedAtRunTime(from, to) != stepNone {
		return castPlan{plan.step, depends}
	}
	return plan
}
