package analysis

import "swc/ir/types"

// Contents returns a test of whether a value of type t can keep alive an instance of some class or of a subclass.
func (l *Lifetimes) Contents(t *types.Type) (mayHold func(class *types.Type) bool) {
	seen, classes := map[*types.Type]bool{t: true}, map[*types.Type]bool{}
	for queue := []*types.Type{t}; len(queue) > 0 && len(seen) <= maxTypesSearched; queue = queue[1:] {
		for class := queue[0]; class != nil && class.IsClass(); class = class.Superclass() {
			classes[types.Unlabelled(class)] = true
		}
		for _, part := range l.parts(queue[0]) {
			if !seen[part] && !part.IsTrivial() {
				seen[part], queue = true, append(queue, part)
			}
		}
	}
	return func(class *types.Type) bool {
		return l.untyped || len(seen) > maxTypesSearched || classes[types.Unlabelled(class)]
	}
}

// Hidden lists the types of what values of an existential or function type hold.
func (l *Lifetimes) Hidden(t *types.Type) []*types.Type { return l.hidden[ContainerKey(t)] }
