package specialize

import (
	"container/heap"
	"slices"
	"strings"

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

// job is a function that has been reached and needs its body.
type job struct {
	template any
	fn       *ir.Function
	typeArgs []*types.Type
	size     int
	order    int
	parent   *job // whose body reached it
	site     source.Pos
	build    func()
}

func (j *job) run() {
	defer ir.Blame(j.fn)
	j.build()
}

type queue []*job

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(j any)   { *q = append(*q, j.(*job)) }

func (q queue) Less(i, j int) bool {
	return q[i].size > q[j].size || q[i].size == q[j].size && q[i].order < q[j].order
}

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

func (s *specializer) enqueue(key instanceKey, fn *ir.Function, typeArgs []*types.Type, build func()) {
	j := &job{template: key.template, fn: fn, typeArgs: typeArgs, size: s.sizeOf(key.args),
		order: len(s.functions), parent: s.current, site: s.site, build: build}
	s.instances[key], s.functions = fn, append(s.functions, fn)
	s.jobs = append(s.jobs, j)
	s.counts[key.template]++
	heap.Push(&s.queue, j)
	switch {
	case j.size > maxTypeSize || j.size > maxGrowthSteps && len(j.growth()) > maxGrowthSteps:
		s.stopGrowth(j)
	case s.counts[key.template] > maxInstances && j.isUsers():
		s.giveUp(s.ancestry(j), "it leads to too many different types")
	}
}

// sizeOf counts the names in t, up to just beyond the limit.
func (s *specializer) sizeOf(t *types.Type) int {
	if len(t.Args) == 0 {
		return 1
	}
	size, ok := s.sizes[t]
	if !ok {
		size = 1
		for _, arg := range t.Args {
			size = min(size+s.sizeOf(arg), maxTypeSize+1)
		}
		s.sizes[t] = size
	}
	return size
}

// growth lists, from the smallest, the ever larger instances of j's function that led to j.
func (j *job) growth() []*job {
	chain := []*job{j}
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
func (s *specializer) ancestry(j *job) (chain []*job) {
	for at := j; at != nil; at = at.parent {
		if generic, ok := at.template.(*ir.Function); ok && len(generic.Generics.AllParams()) > 0 && !s.mustShare(generic) {
			chain = append(chain, at)
		}
	}
	if slices.ContainsFunc(chain, (*job).isUsers) {
		chain = slices.DeleteFunc(chain, func(j *job) bool { return !j.isUsers() })
	}
	slices.Reverse(chain)
	return chain
}

func (j *job) isUsers() bool { return !j.fn.Library && !j.fn.Thunk }

// stopGrowth blames a function on the cycle that led to j, one of the user's if possible.
func (s *specializer) stopGrowth(j *job) {
	var longest []*job
	for at := j; at != nil; at = at.parent {
		generic, ok := at.template.(*ir.Function)
		if !ok || len(generic.Generics.AllParams()) == 0 || s.mustShare(generic) {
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
func (s *specializer) giveUp(chain []*job, reason string) {
	if len(chain) == 0 {
		chain = []*job{s.current}
	}
	if generic, ok := chain[0].template.(*ir.Function); ok && s.canShare() && !s.mustShare(generic) && len(s.policy) < maxShared {
		s.policy[generic] = reason
		panic(abandoned{})
	}
	shown := chain[:min(len(chain), shownSteps)]
	d := s.diags.Errorf(source.At(shown[len(shown)-1].site), "cannot specialize '%s' because %s", shown[0].fn.Name, reason)
	for i, step := range shown[1:] {
		d.Notef(source.At(step.site), "'%s' leads to '%s'", shown[i].title(), step.title())
	}
	panic(abandoned{})
}

func (j *job) title() string {
	if _, isInstance := j.template.(*ir.Function); !isInstance {
		return j.fn.Name
	}
	return titleOf(j.fn.Name, j.typeArgs...)
}

func titleOf(name string, typeArgs ...*types.Type) string {
	spelled := make([]string, len(typeArgs))
	for i, t := range typeArgs {
		spelled[i] = t.String()
	}
	return name + "<" + strings.Join(spelled, ", ") + ">"
}
