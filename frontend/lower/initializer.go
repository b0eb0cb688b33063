package lower

import (
	"slices"

	"swc/frontend/lower/flow"
	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

func (f *function) initializerBody(block *typed.Block) {
	fn := f.body.fn
	var abandon *cleanup
	if fn.Kind == typed.ObjectInit && f.Func.Entry().Params[0].Type.Superclass() != nil {
		abandon = f.beginObject() // as under swiftc, only an object with a superclass outlives the parameters
		f.bindParameters(1)
	} else if fn.Kind == typed.ObjectInit {
		f.bindParameters(1)
		abandon = f.beginObject()
	} else if parts := f.directAssignments(block); parts != nil {
		f.bindParameters(0)
		f.assembleInstance(block, parts)
		return
	} else {
		abandon = f.beginInstance(block) // an abandoned value outlives the parameters
		f.bindParameters(0)
	}
	f.finishes = f.newDestination()
	f.block(block)
	f.at(f.closingBrace())
	f.finishInitializer()
	f.enter(f.finishes)
	self := f.initialized()
	self.owner = abandon
	f.returnInstance(f.moveOut(self))
}

// initializedSelf is the variable that an initializer is making, and nil in any other function.
func (f *function) initializedSelf() *typed.Var {
	if fn := f.body.fn; fn.Kind == typed.ObjectInit {
		return fn.Self
	}
	return f.body.fn.Instance
}

func (f *function) initialized() *variable { return f.variables[f.initializedSelf()] }

func (f *function) beginInstance(block *typed.Block) *cleanup {
	v := f.body.fn.Instance
	slot := f.newSlot(v, f.canonical(v.Type))
	f.variables[v] = &variable{address: slot}
	if hasDeinit(slot.Type) && !contains(block, f.assignsWholeInstance) {
		f.beginStorage(slot)
		return f.abandonOnExit(slot)
	}
	f.tracker.Track(flow.Variable{Kind: flow.Instance, Name: "self", Address: slot})
	if hasFields(slot.Type) && slot.Type.NumFields() == 0 {
		f.Do(ir.OpAssign, f.Value(ir.OpAggregate, slot.Type), slot)
	}
	return f.abandonOnExit(slot)
}

func (f *function) isInstance(e typed.Expr) bool { return names(e, f.initializedSelf()) }

func (f *function) assignsWholeInstance(n node) bool {
	assignment, ok := n.(*typed.Assign)
	return ok && f.isInstance(assignment.Target)
}

func hasFields(t *types.Type) bool {
	return t.IsStruct() && t.Primitive() == types.NotPrimitive && !t.Is(types.KnownCLayout)
}

// beginObject binds self. With a superclass it lives in a slot, since super.init takes it and gives it back.
func (f *function) beginObject() *cleanup {
	v, object := f.body.fn.Self, f.Func.Entry().Params[0]
	if object.Type.Superclass() == nil {
		f.variables[v] = &variable{value: object}
		f.tracker.Track(flow.Variable{Kind: flow.Object, Name: "self", Owner: object})
		return f.abandonOnExit(object)
	}
	slot := f.newSlot(v, object.Type)
	f.variables[v] = &variable{address: slot}
	f.trackObject(object, slot, nil)
	return f.abandonOnExit(slot)
}

func (f *function) trackObject(object, slot, owner *ir.Value) {
	f.tracker.Track(flow.Variable{Kind: flow.Object, Name: "self", Address: slot, Owner: owner})
	f.Do(ir.OpAssign, object, slot)
}

// isFieldUnderInitialization reports whether e is one of the fields that this initializer must set.
func (f *function) isFieldUnderInitialization(e *typed.Field) bool {
	return (f.body.fn.Kind == typed.ObjectInit || f.storage != nil) && f.isInstance(e.Base)
}

func (f *function) finishInitializer() {
	f.Do(ir.OpFinishInit, f.initialized().operand().Value)
	f.leave(f.finishes)
}

func (f *function) returnInstance(self *ir.Value) {
	if f.body.fn.Failable {
		self = f.Enum(f.Func.Result, types.Some, self)
	}
	f.leave(f.returns, self)
}

func (f *function) fail() { f.leave(f.returns, f.Enum(f.Func.Result, types.None)) }

func (f *function) superInit(e *typed.SuperInit) {
	t, slot := f.target(e.Ref), f.initialized().address
	args := f.arguments(e.Args, func(i int) ir.Param { return t.param(i + 1) }, e).begin(f)
	self := f.moveCast(f.Value(ir.OpBeginSuperInit, slot.Type, slot), f.substitute(t, t.Func.Params[0].Type, nil))
	result := f.apply(t, slices.Concat([]operand{f.temporary(self)}, args))
	if e.Func.Failable {
		optional := f.temporary(result)
		f.requireCase(result, types.Some, func() {
			if e.Forced {
				f.trapOnNil(false)
			} else {
				f.fail()
			}
		})
		result = f.consume(f.payload(optional, types.Some))
	}
	f.Do(ir.OpEndSuperInit, f.moveCast(result, slot.Type), slot)
}

// wholeInstance stands for self among the indices of its fields.
const wholeInstance = -1

// directAssignments recognizes the common initializer that needs no memory for self: its outermost statements assign
// self, or each field, exactly once, and nothing else mentions self or returns. It maps them to what they assign.
func (f *function) directAssignments(block *typed.Block) map[typed.Stmt]int {
	instance := f.body.fn.Instance
	if !f.Func.Library && (f.body.fn.Failable || f.Func.Thrown != nil) {
		return nil // a deinit could see the order in which a failure releases the fields
	}
	parts, assigned := map[typed.Stmt]int{}, map[int]bool{}
	for _, s := range block.Stmts {
		if assignment := asAssignment(s); assignment == nil {
			continue
		} else if field, ok := assignment.Target.(*typed.Field); ok && f.isInstance(field.Base) {
			parts[s] = field.Index
		} else if f.isInstance(assignment.Target) {
			parts[s] = wholeInstance
		} else {
			continue
		}
		assigned[parts[s]] = true
	}
	t := f.canonical(instance.Type)
	complete := len(parts) == 1
	if !assigned[wholeInstance] {
		complete = hasFields(t) && !hasDeinit(t) && len(parts) == t.NumFields() && len(assigned) == len(parts)
	}
	if !complete || f.body.unit.about(instance).references != len(parts) ||
		contains(block, is[*typed.Return]) || contains(block, is[*typed.IsInitialized]) {
		return nil
	}
	return parts
}

func asAssignment(s typed.Stmt) *typed.Assign {
	if eval, ok := s.(*typed.Eval); ok {
		assignment, _ := eval.Value.(*typed.Assign)
		return assignment
	}
	return nil
}

func (f *function) assembleInstance(block *typed.Block, parts map[typed.Stmt]int) {
	t := f.canonical(f.body.fn.Instance.Type)
	fields := make([]operand, len(parts))
	var whole operand
	f.scope = block
	for _, s := range block.Stmts {
		switch index, assigns := parts[s]; {
		case !f.reachable():
		case !assigns:
			f.statement(s)
		case index == wholeInstance:
			whole = f.temporary(f.owned(asAssignment(s).Value))
		default:
			fields[index] = f.temporary(f.toStorage(f.owned(asAssignment(s).Value), t.FieldType(index)))
		}
	}
	switch {
	case !f.reachable():
	case whole.Value != nil:
		f.returnInstance(f.consume(whole))
	default:
		f.returnInstance(f.Value(ir.OpAggregate, t, f.consumeAll(fields)...))
	}
}
