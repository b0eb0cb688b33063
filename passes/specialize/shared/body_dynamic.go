package shared

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize/cast"
)

// typesOf lists the types that an instruction works on, the one that matters most first.
func typesOf(in *ir.Inst) (list []*types.Type) {
	if in.Builtin == ir.BuiltinFits {
		return in.Type.Args
	}
	for _, v := range slices.Concat(in.Args, in.Results) {
		list = append(list, v.Type)
	}
	if in.Op == ir.OpCast {
		list[1] = list[1].Elem()
	}
	if in.Type != nil {
		list = append(list, in.Type)
	}
	return list
}

// lowerDynamic handles the instructions that are different code for each kind of type.
func (b *body) lowerDynamic(in *ir.Inst) {
	declared := typesOf(in)
	subjects := types.MapAll(declared, b.logical)
	if in.Builtin == ir.BuiltinVisitChildren || in.Builtin == ir.BuiltinVisitSuperclass {
		subjects = subjects[:1]
	}
	variable := slices.IndexFunc(subjects, isVariable)
	switch {
	case in.Op == ir.OpMetatype || in.Op == ir.OpTypeOf:
		b.lowerMetatype(in)
	case in.Op == ir.OpErase:
		b.lowerErase(in)
	case in.Builtin == ir.BuiltinVisitChildren && subjects[0].IsContainer():
		b.VisitChildren(b.relaxedOperand(in, ir.PassBorrowed), b.cloner.Mapped(in.Args[1]))
	case in.Op == ir.OpCast && variable >= 0:
		b.dispatchCast(in, subjects[variable])
	case in.Op == ir.OpCast && subjects[0].Kind == types.KindMetatype && isVariable(subjects[0].Elem()):
		b.dispatchMetatypeCast(in, subjects[0].Elem())
	case in.Op == ir.OpCast || variable < 0 && b.s.expansionOf(in) != nil:
		b.expand(in, b.s.expansionOf(in))
	case variable >= 0:
		protocols := b.generic.Generics.Protocols(declared[variable])
		b.dispatchOn(in, subjects[variable], protocols, func(self *types.Type) bool { return b.appliesTo(in, self) })
	case in.Builtin == ir.BuiltinCaseIndex:
		b.replace(in, b.runtime("_caseAt", b.record(subjects[0]), b.arg(in)))
	case !slices.ContainsFunc(subjects, func(t *types.Type) bool { return t.HasParam() && t.Primitive() == types.NotPrimitive }):
		b.lowerByLikeness(in)
	default:
		b.s.Unsupported("the operation '%v' on a '%v'", in.Op, subjects[0])
	}
}

// appliesTo reports whether an instruction that dispatches on a variable can find t behind it.
func (b *body) appliesTo(in *ir.Inst, t *types.Type) bool {
	switch in.Builtin {
	case ir.BuiltinCaseIndex:
		return t.IsEnum()
	case ir.BuiltinTakeApart, ir.BuiltinPutTogether, ir.BuiltinVisitFieldTypes:
		return t.FieldCount()+t.CaseCount() > 0
	}
	return b.s.expansionOf(in) != nil || t.Primitive() != types.NotPrimitive
}

func (b *body) lowerMetatype(in *ir.Inst) {
	t := b.typeOfValue(in.Result())
	switch {
	case t.Kind != types.KindMetatype && b.typeOfValue(in.Args[0]).IsContainer():
		b.replace(in, b.deliver(b.TypeOf(b.relaxedOperand(in, ir.PassBorrowed), b.s.relax(t)), nil, b.outputFor(t)))
	case t.Kind != types.KindMetatype:
		b.s.Unsupported("the dynamic type of a '%v'", b.typeOfValue(in.Args[0]))
	case t.HasFixedLayout() && !t.HoldsDescriptor(): // it takes no room
		b.replace(in, b.Builtin(ir.BuiltinConvert, b.s.place, b.frame))
	case in.Op == ir.OpMetatype:
		b.produce(in, func(place *ir.Value) { b.runtime("_storeMetatype", b.record(t.Elem()), place) })
	case isVariable(t.Elem()) && !b.s.revealed[b.generic] && b.generic.Generics.ClassOf(in.Args[0].Type) == nil:
		b.dispatchTypeOf(in, t.Elem())
	default:
		b.produce(in, func(place *ir.Value) { b.runtime("_storeTypeOf", b.record(t.Elem()), b.arg(in), place) })
	}
}

// lowerErase always asks the run-time type first, because a static type must be erased as itself.
func (b *body) lowerErase(in *ir.Inst) {
	v, from := b.subject(in)
	result := b.typeOfValue(in.Result())
	to := b.s.relax(result)
	give := func(erased *ir.Value) { b.replace(in, b.deliver(erased, nil, b.outputFor(result))) }
	switch {
	case !from.HasParam() || from.IsContainer():
		give(b.Erase(b.relaxedOperand(in, ir.PassOwned), to))
	case !b.s.revealed[b.generic] && to.IsMetatype() && from.IsMetatype():
		b.dispatchOn(in, from.Elem(), nil, func(self *types.Type) bool { return maySatisfy(self, to.Elem()) })
	case !b.s.revealed[b.generic]:
		b.dispatchOn(in, from, nil, func(self *types.Type) bool { return mayFit(self, to) })
	case to.IsMetatype():
		give(b.eraseStandIn(b.Builtin(ir.BuiltinBitCast, types.AnyType, b.identityOf(in.Args[0])), to))
	case from.IsClass():
		object := b.read(v, types.AnyObject, ir.PassOwned)
		give(b.eraseStandIn(object, to))
		b.Destroy(object)
	default:
		give(b.EraseExact(b.box(v, from), to))
	}
}

// maySatisfy is mayFit for a type whose metatype is erased. An existential fits in itself, but seldom conforms.
func maySatisfy(t, existential *types.Type) bool {
	if !t.HasParam() {
		return cast.Satisfies(t, relaxed(existential))
	}
	return mayFit(t, existential)
}

// mayFit reports whether a static type, or some types of a pattern, can be put in an existential.
func mayFit(t, existential *types.Type) bool {
	if !t.HasParam() {
		return cast.Fits(t, relaxed(existential))
	}
	fails := func(p *types.Protocol) bool { return !mayConform(t, p) }
	return !slices.ContainsFunc(existential.Protocols, fails) && (t.IsClass() || !existential.IsClassBound())
}
