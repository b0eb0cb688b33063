package shared

import (
	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize"
)

// StartUp makes the function that hands the table and the static types to the run-time library. Everything that it
// calls has been reached before.
func (s *sharer) StartUp() *ir.Function {
	fn := specialize.NewHelper("start_sharing", nil, types.Void)
	fn.Inline = ir.InlineNever
	e, _ := s.enter(fn)
	table := s.tableBytes()
	e.runtime("_startSharing", e.Quote(table), e.Integer(len(table)), e.Builtin(ir.BuiltinIsThreaded, s.Module.Library.Bool))
	for _, t := range s.known.Members() {
		if t.HasParam() {
			e.definePattern(t)
		}
	}
	for _, t := range s.known.Members() {
		if !t.HasParam() {
			e.defineType(t)
		}
	}
	for _, m := range s.staticMembers {
		e.runtime("_defineMember", e.staticIndex(m.base), e.Integer(int(m.name)), e.staticIndex(m.member))
	}
	e.runtime("_defineStandIns", e.record(s.valueStandIn), e.record(s.objectStandIn))
	e.Do(ir.OpReturn, e.Void())
	return fn
}

var startUpCalls = []string{"_startSharing", "_definePattern", "_defineType", "_defineMember", "_defineSuperclass",
	"_defineStandIns", "_rootFrame", "_derivedType"}

func (e *emitter) staticIndex(t *types.Type) *ir.Value { return e.Integer(e.s.root.indexOf[t]) }

func (e *emitter) definePattern(shape *types.Type) {
	layout, like := e.null(), representative(shape)
	if isReference(shape) {
		like = e.s.likeness(shape)
	}
	if like != nil {
		layout = e.layoutOf(like)
	}
	e.runtime("_definePattern", e.Integer(e.s.patternOf(shape).id), layout,
		e.tableIf(isReference(shape), shape), e.tableIf(e.s.active.Has(shape), shape))
}

func (e *emitter) defineType(t *types.Type) {
	descriptor := e.null()
	if t.IsClass() || e.s.active.Has(t) { // any other type has its pattern's witnesses, which expect a stand-in
		descriptor = e.identity(e.Value(ir.OpMetatype, types.Metatype(t)))
	}
	e.runtime("_defineType", e.staticIndex(t), e.layoutOf(t), e.Boolean(t.IsTrivial()),
		e.tableIf(true, t), e.tableIf(e.s.active.Has(t), t), descriptor)
	if t.IsClass() && t.Superclass() != nil {
		e.runtime("_defineSuperclass", e.staticIndex(t), e.staticIndex(t.Superclass()), e.Boolean(t.IsStandIn()))
	}
}

func (e *emitter) layoutOf(t *types.Type) *ir.Value {
	return e.Emit(&ir.Inst{Op: ir.OpBuiltin, Builtin: ir.BuiltinLayoutOf, Type: t}, e.s.place).Result()
}

func (e *emitter) tableIf(wanted bool, t *types.Type) *ir.Value {
	if !wanted {
		return e.null()
	}
	return e.identity(e.Value(ir.OpMetatype, types.Metatype(e.s.witnessClass(t))))
}
