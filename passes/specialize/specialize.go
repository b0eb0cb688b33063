// Package specialize turns a generic module into a specialized one.
//
// Reachability and specialization are one fixed point from Main. Cloning a function with concrete type arguments
// reaches more instances, more dynamic calls, and more types that can be behind those calls; each pair of a dynamic call
// and a type behind it reaches an instance in turn. What is never reached is never even loaded.
//
// Package cast holds the rules of casts, and package facts what type arguments decide about values. Where cloning cannot
// end, package shared takes over, through the interface Sharing.
package specialize

import (
	"container/heap"

	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize/cast"
	"swc/passes/specialize/facts"
)

// Options holds what the program can ask about its build, and how much to share.
type Options struct {
	Asserts  bool // the value of the builtin asserts_enabled
	Small    bool // share functions where that makes less code
	ShareAll bool // compile each of the user's generic functions once
	// PackedBits answers the builtin of that name.
	PackedBits func(*types.Type) int
	// Share makes the sharing of an attempt. If it is nil, a function that cannot be specialized is an error.
	Share func(*Specializer) Sharing

	exempt map[*ir.Function]bool // from ShareAll, since they lead to what shared code cannot do
}

// Run replaces the module's functions, globals and tables. If the program has a fault, which goes to diags, it
// leaves the module generic.
func Run(m *ir.Module, opts Options, diags *diag.List) {
	opts.exempt = map[*ir.Function]bool{}
	s := solve(m, opts, diags, map[*ir.Function]string{})
	if s != nil && opts.Small {
		s = s.orSmaller()
	}
	if s != nil {
		m.Stage, m.Main, m.Functions, m.Globals, m.Tables = ir.Specialized, s.main, s.functions, s.globalList, s.tables
		s.remarkOnSharing()
	}
}

// solve returns nil after an error. An attempt that finds a function which cannot be specialized adds it to the policy.
// Starting over is cheap, and leaves none of the instances that led up to the limit.
func solve(m *ir.Module, opts Options, diags *diag.List, policy map[*ir.Function]string) *Specializer {
	for !diags.HasErrors() {
		if s := newSpecializer(m, opts, diags, policy); s.attempt() {
			return s
		}
	}
	return nil
}

func newSpecializer(m *ir.Module, opts Options, diags *diag.List, policy map[*ir.Function]string) *Specializer {
	s := &Specializer{
		Module: m, options: opts, diags: diags, policy: policy,
		instances: map[Key]*ir.Function{},
		counts:    map[any]int{},
		sizes:     map[*types.Type]int{},
		globals:   map[*ir.Global]*ir.Global{},
		callees:   map[*ir.Function]*ir.Callee{},
		slots:     map[SlotKey]*ir.Callee{},
		behind:    map[*types.Type]*TypeSet{},
		flows:     map[typePair]bool{},
		deinits:   map[*types.Type]bool{},
	}
	s.Casts = cast.NewPlanner(m, func(from, to *types.Type) cast.Plan { return s.sharing.PlanDependentCast(from, to) })
	s.facts = facts.NewFinder(s.Casts, facts.Build{Asserts: opts.Asserts, PackedBits: opts.PackedBits})
	return s
}

// attempt reports whether it has made the whole program. It leaves the module as it is.
func (s *Specializer) attempt() bool {
	defer func() {
		if cause := recover(); cause != nil && ir.AsFault(cause, nil).Cause != (abandoned{}) {
			panic(cause)
		}
	}()
	s.main = s.Instance(ir.Instance{Func: s.Module.Main})
	for len(s.queue) > 0 {
		s.ActFor(heap.Pop(&s.queue).(*Job))
		if s.current.run(); s.diags.HasErrors() {
			return false
		}
		if len(s.queue) == 0 && s.sharing != nil {
			s.sharing.Settle()
		}
	}
	for _, finish := range s.unfinished {
		finish()
	}
	if s.sharing != nil {
		start := s.sharing.StartUp()
		s.functions = append(s.functions, start)
		s.main.Prepend(func(b *ir.Builder) { b.Call(s.Direct(start), start.Result) })
	}
	return true
}

// Specializer is the state of one attempt.
type Specializer struct {
	Module  *ir.Module
	Casts   *cast.Planner
	facts   *facts.Finder
	options Options
	diags   *diag.List
	policy  map[*ir.Function]string // the functions to share, and why
	sharing Sharing                 // nil until a function is shared

	main       *ir.Function
	functions  []*ir.Function
	globalList []*ir.Global
	tables     ir.Tables

	jobs       []*Job
	queue      queue
	current    *Job
	site       source.Pos // the last position in the user's code on the way to what is being emitted
	unfinished []func()   // see Finally

	instances   map[Key]*ir.Function
	counts      map[any]int // of instances, by template
	sizes       map[*types.Type]int
	globals     map[*ir.Global]*ir.Global
	callees     map[*ir.Function]*ir.Callee
	slots       map[SlotKey]*ir.Callee
	behind      map[*types.Type]*TypeSet
	flows       map[typePair]bool
	constrained []*types.Type // the keys of behind that are constrained containers, in order
	deinits     map[*types.Type]bool
}

type typePair struct{ from, to *types.Type }
