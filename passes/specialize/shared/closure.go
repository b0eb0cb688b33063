package shared

import (
	"fmt"
	"slices"

	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize"
)

// A function value always has the calling convention of its type. That of a run-time function type is uniform: it takes a
// place for each argument, for the result and for the error, and returns whether it threw. Shared code makes and calls
// only uniform functions, and the value witnesses of a static function type convert.

func (s *sharer) uniformType(function *types.Type) *types.Type {
	return types.Function(slices.Repeat([]*types.Type{s.place}, len(function.Params())+2), s.Module.Library.Bool, nil)
}

// valueTarget calls a function value of a static type, which is the first argument.
func valueTarget(function *types.Type) target {
	return target{callee: specialize.ViaValue, abi: abi{params: append([]ir.Param{{Type: function}}, ir.ValueParams(function)...)}}
}

func hasArity(arity int) func(*types.Type) bool {
	return func(t *types.Type) bool { return t.Kind == types.KindFunction && len(t.Params()) == arity }
}

// returnUniformly ends a uniform function with a call. The places of the result and the error follow its arguments.
func (e *emitter) returnUniformly(t target, args, outputs []*ir.Value) {
	e.invoke(t, args, output{place: outputs[0]}, output{place: outputs[1]}, func(e *emitter, _ *ir.Value) {
		e.Do(ir.OpReturn, e.Boolean(true))
	})
	e.Do(ir.OpReturn, e.Boolean(false))
}

// callUniformly is invoke for a uniform function, which call makes of the places.
func (e *emitter) callUniformly(args []*ir.Value, result, thrown output, onError func(*emitter, *ir.Value), call func([]*ir.Value) *ir.Value) *ir.Value {
	var after cleanup
	var places []*ir.Value
	for _, arg := range args {
		places = append(places, e.adapt(arg, ir.Param{Type: e.s.place}, &after))
	}
	resultPlace, errorPlace := e.outputPlace(result), e.outputPlace(thrown)
	threw := call(append(places, resultPlace, errorPlace))
	after.run(e)
	if thrown.typ != nil {
		failed := e.over(e.Fork(threw))
		onError(failed, failed.deliver(nil, errorPlace, thrown))
	}
	return e.deliver(nil, resultPlace, result)
}

// apply calls the function of a dependent type that is in the place args[0].
func (e *emitter) apply(function *types.Type, args []*ir.Value, result, thrown output, onError func(*emitter, *ir.Value)) *ir.Value {
	arity := len(function.Params())
	witness := &valueWitness{knownTypes, hasArity(arity), func(e *emitter, t *types.Type, args []*ir.Value) {
		if t.HasParam() {
			uniform := e.read(args[1], e.s.uniformType(t), ir.PassBorrowed)
			e.Do(ir.OpReturn, e.Call(specialize.ViaValue, uniform.Type.Result(), append([]*ir.Value{uniform}, args[2:]...)...))
		} else {
			e.returnUniformly(valueTarget(t), args[1:], args[2+arity:])
		}
	}}
	return e.callUniformly(args, result, thrown, onError, func(places []*ir.Value) *ir.Value {
		places = slices.Insert(places, 0, e.record(function))
		return e.witnessValues(fmt.Sprint("witness.apply", arity), witness, e.s.Module.Library.Bool, places)
	})
}

// storeFunction consumes a uniform function and puts it in a place as a value of a dependent function type.
func (e *emitter) storeFunction(uniform *ir.Value, function *types.Type, place *ir.Value) {
	arity := len(function.Params())
	witness := &valueWitness{knownTypes, hasArity(arity), func(e *emitter, t *types.Type, args []*ir.Value) {
		if !t.HasParam() {
			uniform := e.read(args[1], e.s.uniformType(t), ir.PassOwned)
			e.put(e.closure(e.s.staticWrapper(t), t, 0, uniform), t, args[1])
		}
	}}
	e.put(uniform, function, place)
	e.witnessValues(fmt.Sprint("witness.wrap", arity), witness, types.Void, []*ir.Value{e.record(function), place})
}

// staticWrapper is the body of a closure of a static type that calls the uniform function which it captures.
func (s *sharer) staticWrapper(function *types.Type) *ir.Function {
	params := append(ir.ValueParams(function), ir.Param{Type: s.uniformType(function)})
	fn := s.Helper("wrap", []*types.Type{function}, params, function.Result(), func(static *specialize.Emitter, args []*ir.Value) *ir.Value {
		e := s.inFrame(static)
		last := len(args) - 1
		result, thrown := e.outputs()
		rethrow := func(e *emitter, err *ir.Value) { e.Do(ir.OpThrow, err) }
		return e.callUniformly(args[:last], result, thrown, rethrow, func(places []*ir.Value) *ir.Value {
			return e.Call(specialize.ViaValue, s.Module.Library.Bool, append([]*ir.Value{args[last]}, places...)...)
		})
	})
	fn.Thrown = function.Thrown()
	return fn
}

// lowerClosure captures each dependent value in a box, and the frame of the closure's body last.
func (b *body) lowerClosure(in *ir.Inst) {
	s, function := b.s, b.typeOfValue(in.Result())
	t := b.target(ir.Instance{Func: in.Callee.Func, TypeArgs: types.MapAll(in.Callee.TypeArgs, b.logical)})
	captures := b.cloner.MappedAll(in.Args)
	boxed := make([]bool, len(captures))
	for i, capture := range captures {
		if boxed[i] = b.isPlace(capture) && !in.Args[i].IsAddress(); boxed[i] {
			captures[i] = b.box(capture, b.typeOfValue(in.Args[i]))
		}
	}
	if t.frame != nil {
		captures = append(captures, t.frame)
	}
	convention := function
	if function.HasParam() {
		convention = s.uniformType(function)
	}
	thunk := specialize.NewHelper(in.Callee.Func.Name, append(ir.ValueParams(convention), specialize.ParamsFor(captures)...), convention.Result())
	thunk.Thrown, thunk.Shared = convention.Thrown(), true
	s.Enqueue(specialize.KeyOf(thunk, nil), thunk, nil, func() { s.buildClosureThunk(thunk, t, function, boxed) })
	v := b.closure(thunk, convention, in.Flags, captures...)
	if !function.HasParam() {
		b.replace(in, v)
		return
	}
	b.produce(in, func(place *ir.Value) { b.storeFunction(v, function, place) })
}

func (s *sharer) buildClosureThunk(thunk *ir.Function, t target, function *types.Type, boxed []bool) {
	e, params := s.enter(thunk)
	if t.frame != nil {
		t.frame, params = params[len(params)-1], params[:len(params)-1]
	}
	arity, captures := len(function.Params()), params[len(params)-len(boxed):]
	for i, capture := range captures {
		if boxed[i] {
			captures[i] = e.offset(e.identity(capture), e.Integer(objectHeaderSize))
		}
	}
	if args := slices.Concat(params[:arity], captures); function.HasParam() {
		e.returnUniformly(t, args, params[arity:])
	} else {
		e.forward(t, args)
	}
}

// box moves a dependent value to a new instance of the stand-in for values.
func (e *emitter) box(v *ir.Value, t *types.Type) *ir.Value {
	reference := e.Value(ir.OpAllocStack, e.s.valueStandIn)
	e.put(v, t, e.runtime("_allocateSharedBox", e.record(t), e.placeOf(reference)))
	return e.Take(reference)
}

func (e *emitter) closure(body *ir.Function, t *types.Type, flags ir.Flags, captures ...*ir.Value) *ir.Value {
	return e.Emit(&ir.Inst{Op: ir.OpClosure, Flags: flags, Callee: e.s.Direct(body), Args: captures}, t).Result()
}
