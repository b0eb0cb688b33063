package shared

import (
	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize/cast"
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
func (s *sharer) relax(container *types.Type) *types.Type {
	if container.HasParam() {
		s.shapeOfType(container) // refuses a dependent superclass
		s.relaxedFamilies[container.Unconstrained()] = true
	}
	return relaxed(container)
}

// relaxedOperand gives the first argument of an instruction, which is static or a container, as static code has it.
func (b *body) relaxedOperand(in *ir.Inst, convention ir.Convention) *ir.Value {
	v, t := b.subject(in)
	return b.adapt(v, ir.Param{Type: b.s.relax(t), Convention: convention}, nil)
}

// settleContainers joins each constrained container to its family, once shared code has relaxed one of those.
func (s *sharer) settleContainers() {
	for i := 0; i < len(s.Constrained()); i++ { // joining can bring up more
		container, family := s.Constrained()[i], s.Constrained()[i].Unconstrained()
		if !s.relaxedFamilies[family] || s.joined[container] {
			continue
		}
		s.joined[container] = true
		s.Flow(container, family)
		s.TypesBehind(family).Each(func(t *types.Type) {
			if t.IsStandIn() || cast.Satisfies(t, container.WithoutMetatype()) {
				s.TypesBehind(container).Add(t)
			}
		})
	}
}
