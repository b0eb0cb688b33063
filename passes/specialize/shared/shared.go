// Package shared compiles a generic function once for all types, where the specializer cannot clone it for each.
//
// A shared instance is a function whose type arguments hold variables: types that are known only at run time. It
// becomes ordinary concrete IR. One hidden parameter, the frame, gives its variables and every type that it derives from
// them. A value of a dependent type lives in memory, laid out as static code would have it, and is passed by its place.
//
// The world stays closed. Each static type and each pattern, such as `Array<_>`, that can be behind a variable gets a
// synthesized class, and whatever depends on a variable is a slot of those classes. In the other direction, a run-time
// type reaches static code disguised as one of a few stand-in classes.
package shared

import (
	"fmt"
	"slices"

	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize"
)

// sharer adds to the specializer what only programs with shared code need.
type sharer struct {
	*specialize.Specializer
	place, runtimeType *types.Type
	witnesses          *types.Type // the root of the synthesized classes

	variables []*types.Type
	abis      map[*ir.Function]*abi
	frames    map[*ir.Function]*pattern
	outlined  map[specialize.Key]*ir.Function
	revealed  map[*ir.Function]bool // outlined instructions, whose subject dispatch has already made known
	typeTable
	world
	standIns
}

// New is the specializer's option Share.
func New(static *specialize.Specializer) specialize.Sharing {
	copyValue := static.Module.Source.LibraryFunction("_copyValue")
	return &sharer{
		Specializer: static, runtimeType: copyValue.Params[0].Type, place: copyValue.Params[1].Type,
		abis: map[*ir.Function]*abi{}, frames: map[*ir.Function]*pattern{},
		outlined: map[specialize.Key]*ir.Function{}, revealed: map[*ir.Function]bool{},
	}
}

// Start implements specialize.Sharing.
func (s *sharer) Start() {
	classes := s.Module.Source.LibraryFunction("_sharedClasses").Result.Args
	s.witnesses = classes[0]
	s.startTable()
	s.startWorld()
	s.startStandIns(classes[1], classes[2])
}

// IsAvailable reports whether a module has the library that shared code runs on, which IR text has not.
func IsAvailable(m *ir.Module) bool { return m.Source.LibraryFunction("_copyValue") != nil }

// DefineForwarder implements specialize.Sharing.
func (s *sharer) DefineForwarder(fn *ir.Function) {
	fn.Thunk, fn.Inline = true, ir.InlineDefault
	e, params := s.enter(fn)
	e.forward(e.target(fn.Origin), params)
}

// variable is the i'th variable of whichever frame or pattern is at hand.
func (s *sharer) variable(i int) *types.Type {
	for len(s.variables) <= i {
		s.variables = append(s.variables, types.NewParam(fmt.Sprint("τ", len(s.variables))).Type())
	}
	return s.variables[i]
}

func (s *sharer) firstVariables(count int) []*types.Type {
	s.variable(count)
	return s.variables[:count:count]
}

func (s *sharer) signatureOver(count int, requirements []types.Requirement) *types.Signature {
	params := make([]*types.Param, count)
	for i := range params {
		params[i] = s.variable(i).Param
	}
	return types.NewSignature(params, requirements)
}

// sharedInstance returns the shared function that serves a call, and what its variables stand for in the caller.
func (s *sharer) sharedInstance(call ir.Instance) (*ir.Function, []*types.Type) {
	b := binder{sharer: s}
	abstract := b.belowHead
	if s.MustShare(call.Func) {
		abstract = b.fresh
	}
	of := ir.Instance{Func: call.Func, TypeArgs: types.MapAll(call.TypeArgs, abstract)}
	key := specialize.KeyOf(of.Func, of.TypeArgs)
	fn := s.Enqueued(key)
	if fn == nil {
		logical := s.logicalTypes(of, len(b.bound))
		fn = specialize.DeclareWith(of, logical)
		s.lowerSignature(fn, len(b.bound))
		s.Enqueue(key, fn, of.TypeArgs, func() { s.lowerBody(fn, logical) })
	}
	return fn, b.bound
}

// logicalTypes is Substitution for a shared instance. Same-type requirements can make more types known than the arguments do.
func (s *sharer) logicalTypes(of ir.Instance, arity int) func(*types.Type) *types.Type {
	apply, all := specialize.Substitution(of), slices.Clone(of.Func.Generics.AllRequirements())
	for _, p := range of.Func.Generics.AllParams() {
		all = append(all, p.Bounds.AllRequirements()...)
	}
	var open []types.Requirement
	informative := false
	for _, r := range all {
		if r.Subject, r.Other = apply(r.Subject), apply(r.Other); r.Kind == types.SameType && !isVariable(r.Subject) {
			r.Subject, r.Other = r.Other, r.Subject
		}
		if isVariable(r.Subject) && (r.Kind != types.SameType || !r.Other.HasParam()) {
			open, informative = append(open, r), informative || r.Kind == types.SameType
		}
	}
	if !informative {
		return apply
	}
	signature := s.signatureOver(arity, open)
	return func(t *types.Type) *types.Type { return signature.Reduce(apply(t)) }
}
