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
	maxInstances   = 1 << 14 // of one function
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
	s.counts[key.template]++
	heap.Push(&s.queue, j)
	switch {
	case s.diags.HasErrors():
	case j.size > maxTypeSize || j.size > maxGrowthSteps && len(j.growth()) > maxGrowthSteps:
		s.reportGrowth(j)
	case s.counts[key.template] > maxInstances:
		s.reportChain(j.ancestry(), "it is needed for too many different types")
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

// ancestry lists the user's generic functions that led to j, or else just j.
func (j *job) ancestry() (chain []*job) {
	for at := j; at != nil; at = at.parent {
		if at.isUsers() && len(at.typeArgs) > 0 {
			chain = append(chain, at)
		}
	}
	if chain == nil {
		return []*job{j}
	}
	slices.Reverse(chain)
	return chain
}

func (j *job) isUsers() bool { return !j.fn.Library && !j.fn.Thunk }

// reportGrowth blames a function on the cycle that led to j, one of the user's if possible.
func (s *specializer) reportGrowth(j *job) {
	var longest []*job
	for _, at := range append(j.ancestry(), j) {
		if chain := at.growth(); len(chain) > len(longest) && (at.isUsers() || len(longest) < shownSteps) {
			longest = chain
		}
	}
	if len(longest) < shownSteps {
		s.reportChain(j.ancestry(), "it leads to types that are too large")
		return
	}
	s.reportChain(longest, "its type arguments grow without bound")
}

func (s *specializer) reportChain(chain []*job, reason string) {
	shown := chain[:min(len(chain), shownSteps)]
	blamed := shown[len(shown)-1]
	d := s.diags.Errorf(source.At(blamed.site),
		"cannot specialize '%s' because %s; generic code that cannot be specialized is not supported yet", blamed.fn.Name, reason)
	for i, step := range shown[1:] {
		d.Notef(source.At(step.site), "'%s' leads to '%s'", shown[i].title(), step.title())
	}
}

func (j *job) title() string {
	if _, isHelper := j.template.(string); isHelper {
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
