package specialize

import (
	"slices"

	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// Specialization need not end, so it has limits. Jobs run largest types first: growth then follows one chain straight
// to a limit, where going level by level would first make exponentially many instances.
const (
	maxGrowthSteps = 24      // times that one function leads to itself at larger types
	maxTypeSize    = 1 << 14 // names in the type arguments of one instance, written out
	maxInstances   = 1 << 12 // of one of the user's functions
	maxShared      = 256     // functions that the limits make shared
	shownSteps     = 4
)

// SizeOf counts the names in t, up to just beyond the limit.
func (s *Specializer) SizeOf(t *types.Type) int {
	if len(t.Args) == 0 {
		return 1
	}
	size, ok := s.sizes[t]
	if !ok {
		size = 1
		for _, arg := range t.Args {
			size = min(size+s.SizeOf(arg), maxTypeSize+1)
		}
		s.sizes[t] = size
	}
	return size
}

// growth lists, from the smallest, the ever larger instances of j's function that led to j.
func (j *Job) growth() []*Job {
	chain := []*Job{j}
	for at := j.parent; at != nil; at = at.parent {
		if at.template == j.template && at.size < chain[len(chain)-1].size {
			chain = append(chain, at)
		}
	}
	slices.Reverse(chain)
	return chain
}

// ancestry lists the generic functions that led to j and are not shared yet, outermost first. It keeps to the
// user's own if there are any.
func (s *Specializer) ancestry(j *Job) (chain []*Job) {
	for at := j; at != nil; at = at.parent {
		if generic, ok := at.template.(*ir.Function); ok && len(generic.Generics.AllParams()) > 0 && !s.MustShare(generic) {
			chain = append(chain, at)
		}
	}
	if slices.ContainsFunc(chain, (*Job).isUsers) {
		chain = slices.DeleteFunc(chain, func(j *Job) bool { return !j.isUsers() })
	}
	slices.Reverse(chain)
	return chain
}

func (j *Job) isUsers() bool { return !j.Func.Library && !j.Func.Thunk }

// stopGrowth blames a function on the cycle that led to j, one of the user's if possible.
func (s *Specializer) stopGrowth(j *Job) {
	var longest []*Job
	for at := j; at != nil; at = at.parent {
		generic, ok := at.template.(*ir.Function)
		if !ok || len(generic.Generics.AllParams()) == 0 || s.MustShare(generic) {
			continue
		}
		chain := at.growth()
		if len(chain) >= shownSteps && (longest == nil || at.isUsers() && !longest[0].isUsers()) {
			longest = chain
		}
	}
	switch {
	case longest != nil:
		s.giveUp(longest, "its type arguments grow without bound")
	case j.size > maxTypeSize:
		s.giveUp(s.ancestry(j), "it leads to types that are too large")
	default:
		s.giveUp(j.growth(), "its type arguments grow without bound")
	}
}

// giveUp ends the attempt. The next one shares the first function of the chain, unless that cannot be done.
func (s *Specializer) giveUp(chain []*Job, reason string) {
	if len(chain) == 0 {
		chain = []*Job{s.current}
	}
	if generic, ok := chain[0].template.(*ir.Function); ok && s.canShare() && !s.MustShare(generic) && len(s.policy) < maxShared {
		s.policy[generic] = reason
		panic(abandoned{})
	}
	shown := chain[:min(len(chain), shownSteps)]
	d := s.diags.Errorf(source.At(shown[len(shown)-1].site), "cannot specialize '%s' because %s", shown[0].Func.Name, reason)
	for i, step := range shown[1:] {
		d.Notef(source.At(step.site), "'%s' leads to '%s'", shown[i].title(), step.title())
	}
	panic(abandoned{})
}

func (j *Job) title() string {
	if _, isInstance := j.template.(*ir.Function); !isInstance {
		return j.Func.Name
	}
	return ir.Title(j.Func.Name, j.typeArgs...)
}
