package shared

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize"
)

// target is a callee with the arguments that shared generics add.
type target struct {
	callee *ir.Callee
	table  *ir.Value // the receiver of a slot on a run-time type, or nil
	frame  *ir.Value // or nil
	abi
	temporaries cleanup // that the arguments point into
}

func plainTarget(callee *ir.Callee) target {
	return target{callee: callee, abi: abi{params: callee.Func.Params}}
}

// output is where a caller wants a result or an error: in a place, or else as a value of the type.
type output struct {
	typ   *types.Type
	place *ir.Value
}

// target resolves a call of a function or requirement, whose type arguments may be dependent.
func (e *emitter) target(call ir.Instance) target {
	s := e.s
	if call.Func.Requirement != nil && isVariable(call.TypeArgs[0]) {
		return e.witnessTarget(call)
	}
	if call.Func.Requirement != nil {
		call = s.Module.Source.Witness(call.Func, call.TypeArgs)
	}
	if !anyDependent(call.TypeArgs) && !s.MustShare(call.Func) {
		return plainTarget(s.Direct(s.Instance(call)))
	}
	fn, bound := s.sharedInstance(call)
	return target{callee: s.Direct(fn), frame: e.frameFor(fn, bound), abi: *s.abis[fn]}
}

// pass gives the arguments as the target takes them, and what to do once the call is over.
func (e *emitter) pass(t target, args []*ir.Value) (passed []*ir.Value, after cleanup) {
	after = slices.Clone(t.temporaries)
	if t.table != nil {
		passed = append(passed, t.table)
	}
	for i, p := range t.params {
		passed = append(passed, e.adapt(args[i], p, &after))
	}
	return passed, after
}

// cleanup lists the stack slots that hold values for the length of a call, such as copies of borrowed arguments.
type cleanup []*ir.Value

func (c cleanup) run(e *emitter) {
	for _, slot := range c {
		e.Destroy(e.Take(slot))
	}
}

// outputPlace is where a callee that returns by place is to put a result or an error.
func (e *emitter) outputPlace(out output) *ir.Value {
	switch {
	case out.place != nil:
		return out.place
	case out.typ == nil:
		return e.null()
	}
	return e.placeOf(e.Value(ir.OpAllocStack, out.typ))
}

// deliver turns what a callee gave, as a value or in a place, into what the caller wants.
func (e *emitter) deliver(v, place *ir.Value, out output) *ir.Value {
	switch {
	case place != nil && out.place == nil:
		return e.Take(place.Def.Args[0])
	case place == nil && out.place != nil:
		e.Store(v, e.addressAt(out.place, v.Type))
	case place == nil:
		return v
	}
	return out.place
}

// invoke calls the target and returns the result. onError ends the path on which it throws, if the caller expects one.
func (e *emitter) invoke(t target, args []*ir.Value, result, thrown output, onError func(*emitter, *ir.Value)) *ir.Value {
	passed, after := e.pass(t, args)
	var resultPlace, errorPlace *ir.Value
	if t.resultPlace {
		resultPlace = e.outputPlace(result)
		passed = append(passed, resultPlace)
	}
	if t.errorPlace {
		errorPlace = e.outputPlace(thrown)
		passed = append(passed, errorPlace)
	}
	if t.frame != nil {
		passed = append(passed, t.frame)
	}
	v := e.TryCall(t.callee, passed, func(static *specialize.Emitter, err *ir.Value) {
		if failed := e.over(static); thrown.typ == nil && thrown.place == nil {
			failed.Do(ir.OpUnreachable)
		} else {
			err = failed.deliver(err, errorPlace, thrown)
			after.run(failed)
			onError(failed, err)
		}
	})
	v = e.deliver(v, resultPlace, result)
	after.run(e)
	return v
}

// running is a coroutine that has yielded.
type running struct {
	token         *ir.Value
	before, after cleanup
}

// begin starts a coroutine, and gives what it yields in the form that the caller declares.
func (e *emitter) begin(t target, args []*ir.Value, wanted ir.Param) (*ir.Value, *running) {
	passed, after := e.pass(t, args)
	if t.frame != nil {
		passed = append(passed, t.frame)
	}
	yielded, token := e.BeginCall(t.callee, t.callee.Func.Yields.Type, passed...)
	r := &running{token: token, after: after}
	return e.adapt(yielded, wanted, &r.before), r
}

func (r *running) end(e *emitter, op ir.Op) {
	r.before.run(e)
	e.Do(op, r.token)
	r.after.run(e)
}

// outputs says where the function that is being built puts its own result and error.
func (e *emitter) outputs() (result, thrown output) {
	fn, params := e.Func, e.Func.Entry().Params
	result, thrown = output{typ: fn.Result}, output{typ: fn.Thrown}
	if e.s.abis[fn] == nil {
		return result, thrown
	}
	a, rest := e.s.abis[fn], params[:len(params)-1]
	if a.errorPlace {
		thrown.place, rest = rest[len(rest)-1], rest[:len(rest)-1]
	}
	if a.resultPlace {
		result.place = rest[len(rest)-1]
	}
	return result, thrown
}

// leave returns or throws what is already where outputs wants it.
func (e *emitter) leave(op ir.Op, v *ir.Value, out output) {
	switch {
	case out.place != nil && op == ir.OpThrow:
		v = e.Boolean(true)
	case out.place != nil:
		v = e.Void()
	}
	e.Do(op, v)
}

// forward ends the function with a call that returns, throws and yields in its place.
func (e *emitter) forward(t target, args []*ir.Value) {
	fn := e.Func
	if fn.Yields == nil {
		result, thrown := e.outputs()
		rethrow := func(e *emitter, err *ir.Value) { e.leave(ir.OpThrow, err, thrown) }
		e.leave(ir.OpReturn, e.invoke(t, args, result, thrown, rethrow), result)
		return
	}
	value, r := e.begin(t, args, *fn.Yields)
	e.YieldAndEnd(value, func(op ir.Op) { r.end(e, op) })
}

// like is HelperLike for a signature that may take a frame.
func (s *sharer) like(signature *ir.Function, name string) *ir.Function {
	fn := specialize.HelperLike(signature, name)
	if s.abis[signature] != nil {
		s.abis[fn], s.frames[fn] = s.abis[signature], s.frames[signature]
	}
	return fn
}

// abi says how a function that takes a frame passes dependent values. Its parameters are the declared ones, with a place
// for each dependent one; then a place for the result and one for the error, if those are dependent; then the frame.
type abi struct {
	params                  []ir.Param // as declared
	resultPlace, errorPlace bool
}

// lowerSignature rewrites a signature that has dependent types. A dependent error is thrown as a Bool.
func (s *sharer) lowerSignature(fn *ir.Function, arity int) {
	a := &abi{params: slices.Clone(fn.Params), resultPlace: fn.Result.HasParam(), errorPlace: fn.Thrown != nil && fn.Thrown.HasParam()}
	for i, p := range fn.Params {
		fn.Params[i] = s.lowerParam(p)
	}
	if fn.Yields != nil {
		*fn.Yields = s.lowerParam(*fn.Yields)
	}
	if a.resultPlace {
		fn.Params, fn.Result = append(fn.Params, ir.Param{Name: "result", Type: s.place}), types.Void
	}
	if a.errorPlace {
		fn.Params, fn.Thrown = append(fn.Params, ir.Param{Name: "error", Type: s.place}), s.Module.Library.Bool
	}
	fn.Params = append(fn.Params, ir.Param{Name: "frame", Type: s.runtimeType})
	fn.Shared, fn.Inline, s.abis[fn], s.frames[fn] = true, ir.InlineNever, a, s.newFrame(arity)
}

func (s *sharer) lowerParam(p ir.Param) ir.Param {
	if p.Type.HasParam() {
		return ir.Param{Name: p.Name, Type: s.place}
	}
	return p
}
