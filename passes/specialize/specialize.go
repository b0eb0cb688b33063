// Package specialize turns a generic module into a specialized one.
//
// Reachability and specialization are one fixed point from Main. Cloning a function with concrete type arguments
// reaches more instances, more dynamic calls, and more types that can be behind those calls; each pair of a dynamic call
// and a type behind it reaches an instance in turn. What is never reached is never even loaded.
package specialize

import (
	"container/heap"

	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// Options holds what the program can ask about its build, and how much to share.
type Options struct {
	Asserts  bool // the value of the builtin asserts_enabled
	Small    bool // share functions where that makes less code
	ShareAll bool // compile each of the user's generic functions once
	// PackedBits answers the builtin of that name.
	PackedBits func(*types.Type) int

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
func solve(m *ir.Module, opts Options, diags *diag.List, policy map[*ir.Function]string) *specializer {
	for !diags.HasErrors() {
		if s := newSpecializer(m, opts, diags, policy); s.attempt() {
			return s
		}
	}
	return nil
}

func newSpecializer(m *ir.Module, opts Options, diags *diag.List, policy map[*ir.Function]string) *specializer {
	return &specializer{
		module: m, options: opts, diags: diags, policy: policy,
		instances: map[instanceKey]*ir.Function{},
		counts:    map[any]int{},
		sizes:     map[*types.Type]int{},
		globals:   map[*ir.Global]*ir.Global{},
		callees:   map[*ir.Function]*ir.Callee{},
		slots:     map[slotKey]*ir.Callee{},
		behind:    map[*types.Type]*typeSet{},
		flows:     map[typePair]bool{},
		deinits:   map[*types.Type]bool{},
		casts:     map[typePair]castPlan{},
		shapes:    map[*ir.Function]*shape{},
	}
}

// attempt reports whether it has made the whole program. It leaves the module as it is.
func (s *specializer) attempt() bool {
	defer func() {
		if cause := recover(); cause != nil && ir.AsFault(cause, nil).Cause != (abandoned{}) {
			panic(cause)
		}
	}()
	s.main = s.instance(ir.Instance{Func: s.module.Main})
	for len(s.queue) > 0 {
		s.current = heap.Pop(&s.queue).(*job)
		s.site = s.current.site
		if s.current.run(); s.diags.HasErrors() {
			return false
		}
		if len(s.queue) == 0 && s.sharing != nil {
			s.settle()
		}
	}
	for _, finish := range s.unfinished {
		finish()
	}
	if s.sharing != nil {
		entry := s.main.Entry()
		rest := entry.Insts
		entry.Insts = nil
		s.emitterAt(entry).call(s.startUp())
		entry.Insts = append(entry.Insts, rest...)
	}
	return true
}

type specializer struct {
	module  *ir.Module
	options Options
	diags   *diag.List
	policy  map[*ir.Function]string // the functions to share, and why
	*sharing

	main       *ir.Function
	functions  []*ir.Function
	globalList []*ir.Global
	tables     ir.Tables

	jobs       []*job
	queue      queue
	current    *job
	site       source.Pos // the last position in the user's code on the way to what is being emitted
	unfinished []func()   // these close the functions that grow with each new live type

	instances   map[instanceKey]*ir.Function
	counts      map[any]int // of instances, by template
	sizes       map[*types.Type]int
	globals     map[*ir.Global]*ir.Global
	callees     map[*ir.Function]*ir.Callee
	slots       map[slotKey]*ir.Callee
	behind      map[*types.Type]*typeSet
	flows       map[typePair]bool
	constrained []*types.Type // the keys of behind that are constrained containers, in order
	deinits     map[*types.Type]bool
	casts       map[typePair]castPlan
	shapes      map[*ir.Function]*shape
}

type typePair struct{ from, to *types.Type }

// instanceKey identifies a concrete function. Its template is a generic function, or the name of a kind of helper.
type instanceKey struct {
	template any
	args     *types.Type
}

func keyOf(template any, args []*types.Type) instanceKey {
	return instanceKey{template, types.Tuple(args, nil)}
}

// instance returns the concrete function, whose body is cloned later.
func (s *specializer) instance(of ir.Instance) *ir.Function {
	of.TypeArgs = types.MapAll(of.TypeArgs, types.Reveal)
	key := keyOf(of.Func, of.TypeArgs)
	if fn := s.instances[key]; fn != nil {
		return fn
	}
	fn := declare(of)
	s.enqueue(key, fn, of.TypeArgs, func() { s.define(fn) })
	return fn
}

func (s *specializer) define(fn *ir.Function) {
	if w := valueWitnessNamed(fn.Extern); w != nil {
		s.defineValueWitness(fn, w)
	} else if len(fn.Origin.TypeArgs) > 0 && s.mustShare(fn.Origin.Func) {
		fn.Thunk, fn.Inline = true, ir.InlineDefault
		e, params := s.enter(fn)
		e.forward(e.target(fn.Origin), params)
	} else {
		s.cloneBody(fn)
	}
}

// declare makes a function without blocks that has the signature of the instance.
func declare(of ir.Instance) *ir.Function { return declareWith(of, substitution(of)) }

func declareWith(of ir.Instance, concrete func(*types.Type) *types.Type) *ir.Function {
	generic := of.Func
	fn := &ir.Function{
		Name: generic.Name, Pos: generic.Pos, Library: generic.Library, Thunk: generic.Thunk, Inline: generic.Inline,
		Limit: generic.Limit, Extern: generic.Extern, Origin: of, Result: concrete(generic.Result), Params: make([]ir.Param, len(generic.Params)),
	}
	for i, p := range generic.Params {
		p.Type = concrete(p.Type)
		fn.Params[i] = p
	}
	if thrown := concrete(generic.Thrown); thrown != nil && !thrown.Is(types.KnownNever) {
		fn.Thrown = thrown
	}
	if generic.Yields != nil {
		yields := *generic.Yields
		yields.Type = concrete(yields.Type)
		fn.Yields = &yields
	}
	return fn
}

// substitution translates the types of a generic function to those of its instance.
func substitution(of ir.Instance) func(*types.Type) *types.Type {
	sub := of.Func.Generics.Bind(of.TypeArgs)
	var known map[*types.Type]*types.Type
	return func(t *types.Type) *types.Type {
		if t == nil || !t.HasParam() || t.Kind == types.KindParam {
			return sub.Apply(t)
		}
		u := known[t]
		if u == nil {
			if known == nil {
				known = map[*types.Type]*types.Type{}
			}
			u = types.Reveal(sub.Apply(t))
			known[t] = u
		}
		return u
	}
}

func (s *specializer) direct(fn *ir.Function) *ir.Callee {
	if s.callees[fn] == nil {
		s.callees[fn] = &ir.Callee{Func: fn}
	}
	return s.callees[fn]
}

// libraryCall names a function that the library provides for the compiler.
func (s *specializer) libraryCall(name string, typeArgs ...*types.Type) ir.Instance {
	generic := s.module.Source.LibraryFunction(name)
	if generic == nil {
		panic("the library has no function " + name)
	}
	return ir.Instance{Func: generic, TypeArgs: typeArgs}
}

func (s *specializer) global(generic *ir.Global) *ir.Global {
	g := s.globals[generic]
	if g == nil {
		g = &ir.Global{Name: generic.Name, Pos: generic.Pos, Type: generic.Type, Constant: generic.Constant, Value: generic.Value}
		s.globals[generic], s.globalList = g, append(s.globalList, g)
		if generic.Init != nil {
			g.Init = s.instance(ir.Instance{Func: generic.Init})
		}
	}
	return g
}
