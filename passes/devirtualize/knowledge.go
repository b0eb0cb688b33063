package devirtualize

import (
	"swc/ir"
	"swc/ir/types"
)

// knowledge is what its definition says about the dynamic type of an object, an existential or a metatype.
type knowledge struct {
	bound *types.Type // the type itself if exact, else a class that it is or inherits from; nil if nothing is known
	exact bool
}

func (k knowledge) allows(t *types.Type) bool {
	return k.bound == nil || t == k.bound || !k.exact && t.IsSubclassOf(k.bound)
}

func knowledgeOf(v *ir.Value) knowledge {
	static := v.Type
	if static.Kind == types.KindMetatype {
		static = static.Elem()
	}
	var k knowledge
	if static.IsClass() {
		k = knowledge{static, static.Nominal.Final}
	} else if v.Type.Kind == types.KindMetatype && !v.Type.HoldsDescriptor() {
		return knowledge{static, true}
	}
	if v.Def == nil || k.exact {
		return k
	}
	switch v.Def.Op {
	case ir.OpAllocObject, ir.OpMetatype:
		return knowledge{static, true}
	case ir.OpErase:
		return knowledgeOfErased(v.Def.Args[0], v.Type)
	case ir.OpCopy, ir.OpRefCast, ir.OpMoveRefCast:
		return k.narrowed(knowledgeOf(v.Def.Args[0]))
	case ir.OpTypeOf:
		if from := v.Def.Args[0]; from.Type.IsClass() {
			return k.narrowed(knowledgeOf(from))
		}
	}
	return k
}

func knowledgeOfErased(v *ir.Value, container *types.Type) knowledge {
	held, existential := v.Type, container
	if container.Kind == types.KindExistentialMetatype {
		held, existential = held.Elem(), container.Elem()
	}
	if len(existential.Protocols) == 0 && container != types.Any {
		return knowledgeOf(v) // without a table, the container goes by the dynamic class
	}
	return knowledge{held, true}
}

func (k knowledge) narrowed(other knowledge) knowledge {
	if k.bound == nil || other.bound != nil && other.bound.IsSubclassOf(k.bound) {
		return other
	}
	return k
}

// FoldTest turns a type test into a constant if the definition of its argument decides it.
func FoldTest(in *ir.Inst) {
	if in.Op != ir.OpHolds && in.Op != ir.OpIsClass && in.Op != ir.OpIsSubclass {
		return
	}
	k := knowledgeOf(in.Args[0])
	passes := k.exact && k.bound == in.Type || in.Op == ir.OpIsSubclass && k.bound != nil && k.bound.IsSubclassOf(in.Type)
	if passes || !k.allows(in.Type) {
		*in = ir.Inst{Op: ir.OpInt, Loc: in.Loc, Results: in.Results}
		if passes {
			in.Bits = 1
		}
	}
}
