package shared

import (
	"fmt"
	"slices"

	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize"
	"swc/passes/specialize/cast"
)

// An instruction that needs to know more about a variable is moved to a generic function of its own, which is called
// through a slot on that variable. Each entry is an instance in which the variable is a static type or a pattern. There
// a cast or a reflective builtin is expanded, once more as a generic function.

// extract returns a generic function that does what body makes of the instruction. It has a variable for each that the
// binder replaces in the instruction's types.
func (b *body) extract(in *ir.Inst, purpose string, binder *binder, body specialize.Expansion) *ir.Function {
	abstract := func(t *types.Type) *types.Type { return binder.leaves(b.logical(t)) }
	fn := specialize.NewHelper(in.Op.String(), nil, types.Void)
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
	key := specialize.KeyOf(fmt.Sprint(purpose, fn.Name, in.Text), append(identity, fn.Result))
	if b.s.outlined[key] == nil {
		b.s.outlined[key], fn.Generics = fn, b.s.signatureOver(len(binder.bound), nil)
		b.s.WriteHelper(fn, func(e *specialize.Emitter, args []*ir.Value) *ir.Value {
			copied.Args = args
			return body(e, copied, fn.Result)
		})
	}
	return b.s.outlined[key]
}

func (b *body) callExtracted(in *ir.Inst, t target) {
	if len(in.Results) == 0 {
		b.invoke(t, b.cloner.MappedAll(in.Args), output{typ: types.Void}, output{}, nil)
		return
	}
	b.replace(in, b.invoke(t, b.cloner.MappedAll(in.Args), b.outputFor(b.typeOfValue(in.Result())), output{}, nil))
}

// dispatchOn runs the instruction as it is for the type behind the subject. Only the types that conform to the
// protocols and pass the test, which may depend only on the instruction, can be there.
func (b *body) dispatchOn(in *ir.Inst, subject *types.Type, protocols []*types.Protocol, test func(*types.Type) bool) {
	b.dispatchOrElse(in, subject, protocols, func(call ir.Instance) (ir.Instance, bool) {
		self := call.TypeArgs[0]
		fails := func(p *types.Protocol) bool { return !p.Marker && !mayConform(self, p) }
		return call, test(self) && !slices.ContainsFunc(protocols, fails)
	})
}

func (b *body) dispatchOrElse(in *ir.Inst, subject *types.Type, protocols []*types.Protocol, choose func(ir.Instance) (ir.Instance, bool)) {
	binder := &binder{sharer: b.s, bound: []*types.Type{subject}}
	purpose := types.Composition{Protocols: protocols}.Type().String()
	fn := b.extract(in, purpose, binder, func(e *specialize.Emitter, copied *ir.Inst, result *types.Type) *ir.Value {
		if len(in.Results) == 0 {
			e.Emit(copied)
			return e.Void()
		}
		return e.Emit(copied, result).Result()
	})
	b.s.revealed[fn] = true
	variables := fn.Generics.Identity()
	b.callExtracted(in, b.dispatch(ir.Instance{Func: fn, TypeArgs: variables}, binder.bound, func(self *types.Type) (ir.Instance, bool) {
		if in.Builtin == ir.BuiltinVisitChildren {
			self = b.s.bounded(self)
		}
		return choose(ir.Instance{Func: fn, TypeArgs: slices.Concat([]*types.Type{self}, variables[1:])})
	}))
}

// maxReflectedType is the size of the largest static type whose children are visited by code of its own.
const maxReflectedType = 16

// bounded replaces a large static type that is behind the first variable with its pattern. The children of a type can be
// ever larger ones, as with `indirect enum Nest<T> { case more(Nest<(T, T)>) }`, and one pattern serves them all.
func (s *sharer) bounded(self *types.Type) *types.Type {
	if self.HasParam() || !self.IsEnum() && !self.IsStruct() || s.SizeOf(self) <= maxReflectedType {
		return self
	}
	shape := s.shapeOfType(self)
	s.activate(shape)
	return withArgumentsOf(s.variable(0), shape)
}

// dispatchCast dispatches on a variable in the source or the target. All the types that cannot succeed share one entry.
func (b *body) dispatchCast(in *ir.Inst, subject *types.Type) {
	b.dispatchOrElse(in, subject, nil, func(call ir.Instance) (ir.Instance, bool) {
		from, to := call.Func.Params[0].Type, call.Func.Result.Elem()
		if actual := specialize.Substitution(call); b.s.Casts.Plan(actual(from), actual(to)).Outcome == cast.Fails {
			return b.s.LibraryCall("_castNever", from, to), true
		}
		return call, true
	})
}

// dispatchMetatypeCast casts the metatype of a variable. Only that of a class may really be a subclass's, so all other
// types share one entry.
func (b *body) dispatchMetatypeCast(in *ir.Inst, variable *types.Type) {
	plain := b.extract(in, expansionPurpose, &binder{sharer: b.s, bound: []*types.Type{variable}}, b.s.expandCast)
	b.dispatchOrElse(in, variable, nil, func(call ir.Instance) (ir.Instance, bool) {
		if call.TypeArgs[0].MayBeSubclass() && call.TypeArgs[0].IsClass() {
			return call, true
		}
		return ir.Instance{Func: plain, TypeArgs: plain.Generics.Identity()}, true
	})
}

// dispatchTypeOf opens the static metatypes that can be behind a variable. All other types share one entry.
func (b *body) dispatchTypeOf(in *ir.Inst, variable *types.Type) {
	b.dispatchOrElse(in, variable, nil, func(call ir.Instance) (ir.Instance, bool) {
		if self := call.TypeArgs[0]; self.HasParam() || !specialize.NamesOneOfMany(self) {
			call.TypeArgs = call.Func.Generics.Identity()
		}
		return call, true
	})
}

const expansionPurpose = "expansion of "

// expand runs the expansion of an instruction whose subjects are no variables.
func (b *body) expand(in *ir.Inst, body specialize.Expansion) {
	binder := &binder{sharer: b.s}
	fn := b.extract(in, expansionPurpose, binder, body)
	b.callExtracted(in, b.target(ir.Instance{Func: fn, TypeArgs: binder.bound}))
}

func (s *sharer) expansionOf(in *ir.Inst) specialize.Expansion {
	switch {
	case in.Op == ir.OpCast:
		return s.expandCast
	case in.Builtin == ir.BuiltinFits:
		return s.expandFits
	}
	return specialize.ExpansionOf(in.Builtin)
}
