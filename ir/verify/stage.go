package verify

import (
	"swc/ir"
	"swc/ir/types"
)

func (v *verifier) specialized() bool { return v.module.Stage == ir.Specialized }

func (v *verifier) checkSignatureStage() {
	v.require(v.fn.Result != nil, "the function has no result type")
	if !v.specialized() {
		return
	}
	v.require(len(v.fn.Generics.AllParams()) == 0, "a generic function is left in the specialized stage")
	for _, param := range v.fn.Params {
		v.checkConcrete(param.Type)
	}
	v.checkConcrete(v.fn.Result)
	v.checkConcrete(v.fn.Thrown)
}

// checkConcrete checks that a type, which may be nil, is allowed in the stage.
func (v *verifier) checkConcrete(t *types.Type) {
	if t == nil {
		return
	}
	v.require(!t.HasInvalid() && !t.HasVariable() && types.Reveal(t) == t, "the type %v should not have left the checker", t)
	v.require(!v.specialized() || !t.HasParam() && !t.HasMember() && !t.HasOpened(), "the type %v is not concrete", t)
}

func (v *verifier) checkStage(in *ir.Inst) {
	v.require(!in.Op.IsRawOnly() || v.module.Stage == ir.Raw, "the operation belongs to the raw stage")
	v.require(!in.Op.IsSpecializedOnly() || v.specialized(), "the operation belongs to the specialized stage")
	v.checkConcrete(in.Type)
	for _, result := range in.Results {
		v.checkConcrete(result.Type)
	}
	fields := in.Op.Info().Fields
	v.require(fields&ir.UsesGlobal == 0 || in.Global != nil, "the global is missing")
	v.require(fields&ir.UsesCallee == 0 || in.Callee != nil && (in.Callee.Func != nil || in.Callee.Dispatch == ir.ViaValue),
		"the callee is missing")
	if !v.specialized() {
		return
	}
	v.require(in.Op != ir.OpCast && (in.Op != ir.OpLiteral || len(in.Results) == 1 && in.Result().Type.Primitive().IsFloat()),
		"the operation belongs to the generic stage")
	if fields&ir.UsesCallee != 0 {
		v.checkSpecializedCallee(in.Callee)
	}
}

func (v *verifier) checkSpecializedCallee(c *ir.Callee) {
	v.require(c.Dispatch != ir.ViaWitness, "a witness call belongs to the generic stage")
	v.require(len(c.TypeArgs) == 0, "type arguments belong to the generic stage")
	switch c.Dispatch {
	case ir.Direct:
		v.require(len(c.Func.Blocks) > 0 || c.Func.Extern != "", "%v has no body", c.Func)
		v.require(v.listed == nil || v.listed[c.Func] || c.Func.Extern != "", "%v is not in the module", c.Func)
	case ir.ViaClass, ir.ViaExistential:
		v.require(c.Slot != nil, "a dynamic call needs a slot")
		for _, entry := range c.Slot.Entries {
			v.require(v.listed == nil || v.listed[entry.Func], "%v, in the slot, is not in the module", entry.Func)
		}
	}
}
