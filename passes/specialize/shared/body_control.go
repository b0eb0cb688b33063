package shared

import (
	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize"
)

// Terminators and calls.

func (b *body) lowerControl(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpJump:
		b.lowerJump(in)
	case ir.OpSwitchEnum:
		if b.static.Facts.Taken(in) != nil || !b.isPlace(b.arg(in)) {
			if !b.static.Rewrite(in) {
				b.cloner.Finish(in, b.cloner.Prepare(in))
			}
			return true
		}
		b.lowerSwitch(in)
	case ir.OpReturn, ir.OpThrow:
		b.lowerExit(in)
	case ir.OpUnwind:
		b.closeFrame()
		b.Do(ir.OpUnwind)
	case ir.OpEndCall, ir.OpAbortCall:
		if b.coroutines[in.Args[0]] == nil {
			return false
		}
		b.coroutines[in.Args[0]].end(&b.emitter, in.Op)
	case ir.OpYield:
		b.cloner.Finish(in, b.cloner.Prepare(in))
	default:
		return false
	}
	return true
}

func (b *body) closeFrame() {
	b.keepBooks(func() { b.runtime("_closeFrame", b.frame, b.memory) })
}

func (b *body) lowerExit(in *ir.Inst) {
	out, thrown := b.outputs()
	if in.Op == ir.OpThrow {
		out = thrown
	}
	v, t := b.subject(in)
	switch {
	case out.typ == nil:
		b.Do(ir.OpUnreachable)
		return
	case out.place != nil:
		b.put(v, t, out.place)
	default:
		v = b.adapt(v, ir.Param{Type: out.typ, Convention: ir.PassOwned}, nil)
	}
	b.closeFrame()
	b.leave(in.Op, v, out)
}

// lowerJump moves each dependent argument to its parameter's slot. An argument may be in another parameter's slot.
func (b *body) lowerJump(in *ir.Inst) {
	args, params := b.cloner.MappedAll(in.Args), in.Succs[0].Params
	var dependent []int
	for i, p := range params {
		if t := b.typeOfValue(p); t.HasParam() {
			dependent = append(dependent, i)
		} else {
			args[i] = b.adapt(args[i], ir.Param{Type: t, Convention: ir.PassOwned}, nil)
		}
	}
	for _, i := range dependent[min(1, len(dependent)):] {
		aside := b.newSlot(b.typeOfValue(params[i]))
		b.put(args[i], b.typeOfValue(params[i]), aside)
		args[i] = aside
	}
	for _, i := range dependent {
		t := b.typeOfValue(params[i])
		if _, ok := b.paramSlots[params[i]]; !ok {
			b.paramSlots[params[i]] = b.reserve(t)
		}
		slot := b.slotAt(b.paramSlots[params[i]])
		b.put(args[i], t, slot)
		args[i] = slot
	}
	b.Jump(b.cloner.MappedBlock(in.Succs[0]), args...)
}

func (b *body) lowerSwitch(in *ir.Inst) {
	v, t := b.subject(in)
	if len(in.Succs) == 0 {
		b.Do(ir.OpUnreachable)
		return
	}
	index, last := b.runtime("_caseAt", b.record(t), v), len(in.Succs)-1
	for i, succ := range in.Succs[:last] {
		b.Fork(b.Equal(index, b.Integer(in.Cases[i]))).Jump(b.cloner.MappedBlock(succ))
	}
	b.Jump(b.cloner.MappedBlock(in.Succs[last]))
}

func (b *body) lowerCall(in *ir.Inst) {
	args := b.cloner.MappedAll(in.Args)
	if in.Op == ir.OpBeginCall {
		wanted := ir.Param{Type: b.typeOfValue(in.Results[0])}
		if in.Results[0].IsAddress() {
			wanted.Convention = ir.PassInout
		}
		yielded, r := b.begin(b.targetOf(in, args), args, wanted)
		if b.coroutines[in.Results[1]] = r; b.isPlace(yielded) {
			b.project(in.Results[0], yielded, true)
		} else {
			b.cloner.Bind(in.Results[0], yielded)
		}
		return
	}
	var result, thrown output
	if in.Op == ir.OpCall {
		result = b.outputFor(b.typeOfValue(in.Result()))
	} else {
		result = b.outputFor(b.typeOfValue(in.Succs[0].Params[0]))
		if t := b.typeOfValue(in.Succs[1].Params[0]); !t.Is(types.KnownNever) {
			thrown = b.outputFor(t)
		}
	}
	onError := func(e *emitter, err *ir.Value) { e.Jump(b.cloner.MappedBlock(in.Succs[1]), err) }
	var v *ir.Value
	if in.Callee.Dispatch == ir.ViaValue && b.isPlace(args[0]) {
		v = b.apply(b.typeOfValue(in.Args[0]), args, result, thrown, onError)
	} else {
		v = b.invoke(b.targetOf(in, args), args, result, thrown, onError)
	}
	if in.Op == ir.OpCall {
		b.replace(in, v)
	} else {
		b.Jump(b.cloner.MappedBlock(in.Succs[0]), v)
	}
}

func (b *body) targetOf(in *ir.Inst, args []*ir.Value) target {
	if in.Callee.Dispatch == ir.ViaValue {
		return valueTarget(args[0].Type)
	}
	call := ir.Instance{Func: in.Callee.Func, TypeArgs: types.MapAll(in.Callee.TypeArgs, b.logical)}
	if in.Callee.Dispatch == ir.Direct || in.Callee.Dispatch == ir.ViaWitness {
		return b.target(call)
	}
	switch receiver := b.typeOfValue(in.Args[0]); {
	case !receiver.IsContainer() && in.Callee.Dispatch == ir.ViaExistential: // a cast opens an object
		b.s.openClass(receiver.WithoutMetatype().Nominal)
		e, class := b.with(b.dynamicClass(args[0], receiver))
		return e.target(specialize.Opened(call, class))
	case !anyDependent(call.TypeArgs) && !receiver.HasParam():
		return plainTarget(b.static.ConcreteCallee(in.Callee, args))
	case in.Callee.Dispatch == ir.ViaClass:
		return b.overrideTarget(call, args[0], receiver)
	default:
		return b.openingTarget(call, receiver)
	}
}
