package specialize

import (
	"container/heap"

	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// Job is a function that has been reached and needs its body.
type Job struct {
	template any
	Func     *ir.Function
	typeArgs []*types.Type
	size     int
	order    int
	parent   *Job // whose body reached it
	site     source.Pos
	build    func()
}

func (j *Job) run() {
	defer ir.Blame(j.Func)
	j.build()
}

type queue []*Job

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(j any)   { *q = append(*q, j.(*Job)) }

func (q queue) Less(i, j int) bool {
	return q[i].size > q[j].size || q[i].size == q[j].size && q[i].order < q[j].order
}

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

// Enqueue adds fn to the program under a key, and has build give it its body later.
func (s *Specializer) Enqueue(key Key, fn *ir.Function, typeArgs []*types.Type, build func()) {
	j := &Job{template: key.template, Func: fn, typeArgs: typeArgs, size: s.SizeOf(key.args),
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

// Enqueued returns the function that has the key, or nil.
func (s *Specializer) Enqueued(key Key) *ir.Function { return s.instances[key] }

// Jobs lists those that are done or waiting, in the order in which they were reached.
func (s *Specializer) Jobs() []*Job { return s.jobs }

// ActFor makes what is reached from now on the doing of a job, for limits and errors.
func (s *Specializer) ActFor(j *Job) { s.current, s.site = j, j.site }

// Finally has finish run at the fixed point, to close a function that grows with each new live type.
func (s *Specializer) Finally(finish func()) { s.unfinished = append(s.unfinished, finish) }
