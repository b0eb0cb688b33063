package specialize

import (
	"swc/ir"
	"swc/ir/types"
)

// Shared code works on an `any Collection<τ0>` as on an `any Collection`, which has the same representation. Since the
// value may come from static code's `any Collection<Int>`, or go there, what is behind one flows to the others.

// relaxed is a container without the constraints that depend on run-time types.
func relaxed(container *types.Type) *types.Type {
	return container.MapConstraints(func(t *types.Type) *types.Type {
		if t.HasParam() {
			return nil
		}
		return t
	})
}

// relax is relaxed for a container that shared code fills or opens.
func (s *specializer) relax(container *types.Type) *types.Type {
	if container.HasParam() {
		s.shapeOfType(container) // refuses a dependent superclass
		s.relaxedFamilies[container.Unconstrained()] = true
	}
	return relaxed(container)
}

// relaxedOperand gives the first argument of an instruction, which is static or a container, as static code has it.
func (b *sharedBody) relaxedOperand(in *ir.Inst, convention ir.Convention) *ir.Value {
	v, t := b.subject(in)
	return b.adapt(v, ir.Param{Type: b.s.relax(t), Convention: convention}, nil)
}

// settleContainers joins each constrained container to its family, once shared code has relaxed one of those.
func (s *specializer) settleContainers() {
	for i := 0; i < len(s.constrained); i++ { // joining can bring up more
		container, family := s.constrained[i], s.constrained[i].Unconstrained()
		if !s.relaxedFamilies[family] || s.joined[container] {
			continue
		}
		s.joined[container] = true
		s.flow(container, family)
		s.typesBehind(family).each(func(t *types.Type) {
			if s.isStandIn(t) || satisfies(t, withoutMetatype(container)) {
				s.typesBehind(container).add(t)
			}
		})
	}
}
