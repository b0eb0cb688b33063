package specialize

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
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

func (e *emitter) isPlace(v *ir.Value) bool { return e.s.sharing != nil && v.Type == e.s.place }

// target resolves a call of a function or requirement, whose type arguments may be dependent.
func (e *emitter) target(call ir.Instance) target {
	s := e.s
	if call.Func.Requirement != nil && isVariable(call.TypeArgs[0]) {
		return e.witnessTarget(call)
	}
	if call.Func.Requirement != nil {
		call = s.module.Source.Witness(call.Func, call.TypeArgs)
	}
	if !anyDependent(call.TypeArgs) && !s.mustShare(call.Func) {
		return plainTarget(s.direct(s.instance(call)))
	}
	fn, bound := s.sharedInstance(call)
	return target{callee: s.direct(fn), frame: e.frameFor(fn, bound), abi: *s.abis[fn]}
}

// frameFor gives the frame of a function or slot whose variables stand for these types.
func (e *emitter) frameFor(fn *ir.Function, bound []*types.Type) *ir.Value {
	for _, t := range bound {
		e.s.activate(t)
	}
	return e.record(e.s.frames[fn].shape.Nominal.Of(bound...))
}

// record gives the run-time form of a type.
func (e *emitter) record(t *types.Type) *ir.Value {
	if !t.HasParam() {
		e.s.share()
		return e.runtime("_derivedType", e.runtime("_rootFrame"), e.int(e.s.derive(e.s.root, t)))
	}
	return e.runtime("_derivedType", e.frame, e.int(e.s.derive(e.framePattern, t)))
}

// with returns an emitter at the same point that has one more variable, for a type found at run time.
func (e *emitter) with(record *ir.Value) (*emitter, *types.Type) {
	arity, frame := 0, e.frame
	if frame == nil {
		frame = e.runtime("_rootFrame")
	} else {
		arity = len(e.framePattern.shape.Args)
	}
	wider := *e
	wider.framePattern = e.s.newFrame(arity + 1)
	wider.frame = e.runtime("_extendFrame", frame, e.int(wider.framePattern.id), record)
	return &wider, e.s.variable(arity)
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

// adapt gives a value or address in the form that a declared parameter has: by place if its type is dependent.
func (e *emitter) adapt(v *ir.Value, p ir.Param, after *cleanup) *ir.Value {
	wantsPlace := p.Type.HasParam() || e.s.sharing != nil && p.Type == e.s.place
	switch {
	case wantsPlace == e.isPlace(v):
		return v
	case !wantsPlace:
		return e.read(v, p.Type, p.Convention)
	case v.IsAddress():
		return e.placeOf(v)
	}
	slot := e.Value(ir.OpAllocStack, v.Type)
	if p.Convention == ir.PassBorrowed && v.IsManaged() {
		v, *after = e.Copy(v), append(*after, slot)
	}
	e.Store(v, slot)
	return e.placeOf(slot)
}

// read gives what is in a place as static code handles it.
func (e *emitter) read(place *ir.Value, t *types.Type, convention ir.Convention) *ir.Value {
	switch address := e.addressAt(place, t); convention {
	case ir.PassInout:
		return address
	case ir.PassOwned:
		return e.Take(address)
	default:
		return e.Borrow(address)
	}
}

func (e *emitter) addressAt(place *ir.Value, t *types.Type) *ir.Value {
	return e.Value(ir.OpPointerAddr, t, place)
}

func (e *emitter) placeOf(address *ir.Value) *ir.Value {
	return e.Value(ir.OpAddrPointer, e.s.place, address)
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
	var v *ir.Value
	returns, throws := signatureOf(t.callee, passed)
	if throws == nil {
		v = e.Call(t.callee, returns, passed...)
	} else {
		normal, failed := e.Func.NewBlock(), e.at(e.Func.NewBlock())
		e.Emit(&ir.Inst{Op: ir.OpTryCall, Callee: t.callee, Args: passed, Succs: []*ir.Block{normal, failed.Block}})
		if err := failed.Block.AddParam(throws); thrown.typ == nil && thrown.place == nil {
			failed.Do(ir.OpUnreachable)
		} else {
			err = failed.deliver(err, errorPlace, thrown)
			after.run(failed)
			onError(failed, err)
		}
		e.Block, v = normal, normal.AddParam(returns)
	}
	v = e.deliver(v, resultPlace, result)
	after.run(e)
	return v
}

func signatureOf(callee *ir.Callee, args []*ir.Value) (result, thrown *types.Type) {
	if callee.Dispatch == ir.ViaValue {
		return args[0].Type.Result(), args[0].Type.Thrown()
	}
	return callee.Func.Result, callee.Func.Thrown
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
	if e.s.sharing == nil || e.s.abis[fn] == nil {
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
		v = e.bool(true)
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
	resume, abort := fn.NewBlock(), fn.NewBlock()
	e.Emit(&ir.Inst{Op: ir.OpYield, Args: []*ir.Value{value}, Succs: []*ir.Block{resume, abort}})
	e.Block = abort
	r.end(e, ir.OpAbortCall)
	e.Do(ir.OpUnwind)
	e.Block = resume
	r.end(e, ir.OpEndCall)
	e.Do(ir.OpReturn, e.Void())
}

// like makes a function without blocks that can be an entry of a slot with this signature.
func (s *specializer) like(signature *ir.Function, name string) *ir.Function {
	fn := newHelper(name, slices.Clone(signature.Params), signature.Result)
	fn.Thrown, fn.Yields, fn.Shared = signature.Thrown, signature.Yields, signature.Shared
	if s.sharing != nil && s.abis[signature] != nil {
		s.abis[fn], s.frames[fn] = s.abis[signature], s.frames[signature]
	}
	return fn
}

// enter starts the body of a function, which may have a frame.
func (s *specializer) enter(fn *ir.Function) (*emitter, []*ir.Value) {
	e := s.emitterAt(fn.NewBlock())
	params := slices.Clone(fn.Entry().Params)
	if s.sharing != nil && s.frames[fn] != nil {
		e.framePattern, e.frame = s.frames[fn], params[len(params)-1]
	}
	return e, params
}
