package verify

import (
	"slices"
	"strings"

	"swc/ir"
	"swc/ir/types"
)

func (v *verifier) checkTypes(in *ir.Inst) {
	v.checkForm(in)
	var arg, result *ir.Value
	if len(in.Args) > 0 {
		arg = in.Args[0]
	}
	if len(in.Results) > 0 {
		result = in.Results[0]
	}
	v.checkScalar(in, arg, result)
	v.checkAggregate(in, arg, result)
	v.checkMemory(in, arg, result)
	v.checkDynamic(in, arg, result)
	v.checkCall(in, arg, result)
	v.checkTerminator(in, arg)
}

func (v *verifier) checkScalar(in *ir.Inst, arg, result *ir.Value) {
	switch in.Op {
	case ir.OpInt:
		v.isPrimitive(result, "an integer or Bool", func(p types.Primitive) bool { return p != types.NotPrimitive && !p.IsFloat() })
		p := v.typeOf(result).Primitive()
		v.require(p == types.NotPrimitive || p.Wrap(in.Bits) == in.Bits, "the constant does not fit %v", result.Type)
	case ir.OpFloat:
		v.isPrimitive(result, "a float of 32 or 64 bits", func(p types.Primitive) bool { return p == types.Float32 || p == types.Float64 })
	case ir.OpText:
		v.isPointer(result)
	case ir.OpMetatype:
		v.isKind(result, "a metatype", types.KindMetatype)
	case ir.OpCopy:
		v.hasType(result, arg.Type)
	case ir.OpBuiltin:
		v.checkBuiltin(in, arg)
	}
}

func (v *verifier) checkBuiltin(in *ir.Inst, arg *ir.Value) {
	v.require(in.Builtin != ir.NoBuiltin, "the builtin is missing")
	v.require(len(in.Results) <= 1, "a builtin has at most one result")
	uniform := func(args int, result func(*ir.Value)) {
		v.count(in.Args, args, "arguments")
		v.areValues(in.Args, slices.Repeat([]*types.Type{arg.Type}, args), "arguments")
		v.isPrimitive(arg, "of a primitive type", func(p types.Primitive) bool { return p != types.NotPrimitive })
		v.count(in.Results, 1, "results")
		result(in.Result())
	}
	likeArguments := func(result *ir.Value) { v.hasType(result, arg.Type) }
	switch in.Builtin {
	case ir.BuiltinAdd, ir.BuiltinSubtract, ir.BuiltinMultiply, ir.BuiltinDivide, ir.BuiltinRemainder,
		ir.BuiltinWrappingAdd, ir.BuiltinWrappingSubtract, ir.BuiltinWrappingMultiply, ir.BuiltinMultiplyHigh,
		ir.BuiltinAnd, ir.BuiltinOr, ir.BuiltinXor, ir.BuiltinShiftLeft, ir.BuiltinShiftRight:
		uniform(2, likeArguments)
	case ir.BuiltinEqual, ir.BuiltinLess, ir.BuiltinLessEqual,
		ir.BuiltinAddOverflows, ir.BuiltinSubtractOverflows, ir.BuiltinMultiplyOverflows:
		uniform(2, v.isBool)
	case ir.BuiltinNot, ir.BuiltinCountOnes, ir.BuiltinLeadingZeros, ir.BuiltinTrailingZeros, ir.BuiltinSwapBytes,
		ir.BuiltinNegate, ir.BuiltinAbsolute, ir.BuiltinSquareRoot, ir.BuiltinFloor, ir.BuiltinCeiling,
		ir.BuiltinTruncate, ir.BuiltinRoundEven:
		uniform(1, likeArguments)
	case ir.BuiltinFusedMultiplyAdd:
		uniform(3, likeArguments)
	case ir.BuiltinLanewise:
		v.checkLetters(in.Args, "vv", "arguments")
		v.hasType(in.Args[1], arg.Type)
		v.count(in.Results, 1, "results")
		v.require(ir.BuiltinNamed(in.Text) != ir.NoBuiltin, "%q is not a builtin", in.Text)
	case ir.BuiltinTrapIf:
		v.checkLetters(in.Args, strings.Repeat("v", max(len(in.Args), 1)), "arguments")
		v.isBool(arg)
	case ir.BuiltinIsUnique:
		v.checkLetters(in.Args, "a", "arguments")
	}
}

func (v *verifier) checkAggregate(in *ir.Inst, arg, result *ir.Value) {
	switch in.Op {
	case ir.OpAggregate:
		v.areValues(in.Args, fieldTypes(v.structOrTuple(result)), "fields")
	case ir.OpDestructure:
		v.areValues(in.Results, fieldTypes(v.structOrTuple(arg)), "results")
	case ir.OpField, ir.OpFieldAddr:
		v.hasType(result, v.fieldType(v.structOrTuple(arg), in.Index))
	case ir.OpObjectField:
		class := v.fn.Generics.ClassOf(v.typeOf(arg))
		v.require(class != nil, "%v must be an object, not %v", arg, arg.Type)
		v.hasType(result, v.fieldType(class, in.Index))
	case ir.OpEnum:
		var payload []*types.Type
		if t := v.payloadType(result, in.Index); t != nil {
			payload = append(payload, t)
		}
		v.areValues(in.Args, payload, "payloads")
	case ir.OpPayload, ir.OpTakePayload, ir.OpPayloadAddr:
		payload := v.payloadType(arg, in.Index)
		v.require(payload != nil, "the case has no payload")
		v.hasType(result, payload)
	}
}

func (v *verifier) structOrTuple(value *ir.Value) *types.Type {
	return v.is(value, "a struct or tuple", func(t *types.Type) bool {
		return t.Kind == types.KindTuple || t.IsStruct() && t.Primitive() == types.NotPrimitive
	})
}

func fieldTypes(t *types.Type) []*types.Type {
	fields := make([]*types.Type, t.NumFields())
	for i := range fields {
		fields[i] = t.FieldType(i)
	}
	return fields
}

func (v *verifier) fieldType(t *types.Type, index int) *types.Type {
	v.require(0 <= index && index < t.NumFields(), "%v has no field %d", t, index)
	return t.FieldType(index)
}

func (v *verifier) payloadType(enum *ir.Value, index int) *types.Type {
	t := v.is(enum, "an enum", (*types.Type).IsEnum)
	v.require(0 <= index && index < len(t.Nominal.Cases.Get()), "%v has no case %d", t, index)
	return t.PayloadType(index)
}

func (v *verifier) checkMemory(in *ir.Inst, arg, result *ir.Value) {
	switch in.Op {
	case ir.OpLoad, ir.OpBorrow, ir.OpTake:
		v.hasType(result, arg.Type)
	case ir.OpStore:
		v.hasType(arg, in.Args[1].Type)
	case ir.OpPointerAddr:
		v.isPointer(arg)
	case ir.OpAddrPointer:
		v.isPointer(result)
	case ir.OpGlobalAddr:
		v.hasType(result, in.Global.Type)
	case ir.OpEndAccess:
		v.require(arg.DefinedBy(ir.OpBeginAccess), "%v is not the token of an access", arg)
	case ir.OpAllocObject:
		v.is(result, "an object", func(t *types.Type) bool { return v.fn.Generics.ClassOf(t) != nil })
	case ir.OpAllocBox:
		if box := v.isKind(result, "a box", types.KindBox); arg != nil {
			v.areValues(in.Args, box.Args, "arguments")
		}
	case ir.OpDeallocBox:
		v.isKind(arg, "a box", types.KindBox)
	case ir.OpBoxAddr:
		v.hasType(result, v.isKind(arg, "a box", types.KindBox).Elem())
	case ir.OpWeaken:
		v.isKind(result, "weak or unowned storage", types.KindWeak, types.KindUnowned)
	case ir.OpStrengthen:
		v.hasType(result, v.isKind(arg, "weak or unowned storage", types.KindWeak, types.KindUnowned).Elem())
	}
}

func (v *verifier) checkDynamic(in *ir.Inst, arg, result *ir.Value) {
	switch in.Op {
	case ir.OpRefCast, ir.OpMoveRefCast:
		v.require(isMetatype(v.typeOf(arg)) == isMetatype(v.typeOf(result)), "cannot cast between an object and a metatype")
	case ir.OpErase:
		v.isExistential(result)
	case ir.OpTypeOf:
		v.is(result, "a metatype", isMetatype)
	case ir.OpCast:
		v.is(result, "an optional", (*types.Type).IsOptional)
	case ir.OpUnwrap, ir.OpUnwrapAddr:
		v.isExistential(arg)
	case ir.OpHolds, ir.OpIsClass, ir.OpIsSubclass:
		v.require(in.Type != nil, "the type to test for is missing")
		v.isBool(result)
	}
}

func isMetatype(t *types.Type) bool {
	return t.IsMetatype()
}

func (v *verifier) isExistential(value *ir.Value) {
	v.isKind(value, "an existential", types.KindExistential, types.KindExistentialMetatype)
}

func (v *verifier) checkTerminator(in *ir.Inst, arg *ir.Value) {
	switch in.Op {
	case ir.OpJump:
		var want []*types.Type
		for _, param := range in.Succs[0].Params {
			want = append(want, param.Type)
		}
		v.areValues(in.Args, want, "block arguments")
	case ir.OpBranch:
		v.isBool(arg)
	case ir.OpSwitchEnum:
		v.checkSwitch(in, arg)
	case ir.OpReturn:
		v.hasType(arg, v.fn.Result)
	case ir.OpThrow:
		v.require(v.fn.Thrown != nil, "the function does not throw")
		v.hasType(arg, v.fn.Thrown)
	case ir.OpYield:
		v.require(v.fn.Yields != nil, "the function is not a coroutine")
		v.arePassed(in.Args, []ir.Param{*v.fn.Yields})
	case ir.OpUnwind:
		v.require(v.fn.Yields != nil, "the function is not a coroutine")
	}
}

func (v *verifier) checkSwitch(in *ir.Inst, enum *ir.Value) {
	total := len(v.is(enum, "an enum", (*types.Type).IsEnum).Nominal.Cases.Get())
	seen := make([]bool, total)
	for _, index := range in.Cases {
		v.require(0 <= index && index < total && !seen[index], "case %d does not exist or is listed twice", index)
		seen[index] = true
	}
	defaults := len(in.Succs) - len(in.Cases)
	v.require(defaults == 1 || defaults == 0 && len(in.Cases) == total, "the successors do not cover the cases of %v", enum.Type)
}
