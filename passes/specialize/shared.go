package specialize

import (
	"fmt"
	"slices"

	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// A shared instance is a function whose type arguments hold variables: types that are known only at run time. It
// becomes ordinary concrete IR. One hidden parameter, the frame, gives its variables and every type that it derives from
// them. A value of a dependent type lives in memory, laid out as static code would have it, and is passed by its place.
//
// The world stays closed. Each static type and each pattern, such as `Array<_>`, that can be behind a variable gets a
// synthesized class, and whatever depends on a variable is a slot of those classes. In the other direction, a run-time
// type reaches static code disguised as one of a few stand-in classes.

// sharing is the state that only programs with shared code have.
type sharing struct {
	place, runtimeType *types.Type
	witnesses          *types.Type // the root of the synthesized classes

	variables []*types.Type
	abis      map[*ir.Function]*abi
	frames    map[*ir.Function]*pattern
	outlined  map[instanceKey]*ir.Function
	revealed  map[*ir.Function]bool // outlined instructions, whose subject dispatch has already made known
	typeTable
	world
	standIns
}

// share returns the state, and makes it at the first call.
func (s *specializer) share() *sharing {
	if s.sharing == nil {
		copyValue := s.module.Source.LibraryFunction("_copyValue")
		s.sharing = &sharing{
			runtimeType: copyValue.Params[0].Type, place: copyValue.Params[1].Type,
			abis: map[*ir.Function]*abi{}, frames: map[*ir.Function]*pattern{},
			outlined: map[instanceKey]*ir.Function{}, revealed: map[*ir.Function]bool{},
		}
		classes := s.module.Source.LibraryFunction("_sharedClasses").Result.Args
		s.witnesses = classes[0]
		s.startTable()
		s.startWorld()
		s.startStandIns(classes[1], classes[2])
	}
	return s.sharing
}

func (s *specializer) canShare() bool { return s.module.Source.LibraryFunction("_copyValue") != nil }

// mustShare reports whether all the type arguments of a generic function are to be variables.
func (s *specializer) mustShare(generic *ir.Function) bool {
	return s.policy[generic] != "" || s.sharesOnRequest(generic)
}

func (s *specializer) sharesOnRequest(generic *ir.Function) bool {
	return s.options.ShareAll && !generic.Library && len(generic.Generics.AllParams()) > 0 && !s.options.exempt[generic]
}

// variable is the i'th variable of whichever frame or pattern is at hand.
func (sh *sharing) variable(i int) *types.Type {
	for len(sh.variables) <= i {
		sh.variables = append(sh.variables, types.NewParam(fmt.Sprint("τ", len(sh.variables))).Type())
	}
	return sh.variables[i]
}

func (sh *sharing) firstVariables(count int) []*types.Type {
	sh.variable(count)
	return sh.variables[:count:count]
}

func (sh *sharing) signatureOver(count int, requirements []types.Requirement) *types.Signature {
	params := make([]*types.Param, count)
	for i := range params {
		params[i] = sh.variable(i).Param
	}
	return types.NewSignature(params, requirements)
}

// isVariable reports whether not even the outermost part of t is known.
func isVariable(t *types.Type) bool { return t.IsDependent() }

func anyDependent(list []*types.Type) bool { return slices.ContainsFunc(list, (*types.Type).HasParam) }

// binder replaces a caller's types with a callee's variables, and remembers what each stands for.
type binder struct {
	*sharing
	bound []*types.Type
}

func (b *binder) fresh(t *types.Type) *types.Type {
	b.bound = append(b.bound, t)
	return b.variable(len(b.bound) - 1)
}

// whole replaces a dependent type.
func (b *binder) whole(t *types.Type) *types.Type {
	switch i := slices.Index(b.bound, t); {
	case !t.HasParam():
		return t
	case t.Kind == types.KindInout:
		return t.MapArgs(b.whole)
	case i >= 0:
		return b.variable(i)
	}
	return b.fresh(t)
}

// belowHead keeps the outermost part of a type if that is known. One level cannot grow, and resolves most witnesses.
func (b *binder) belowHead(t *types.Type) *types.Type {
	if isVariable(t) {
		return b.whole(t)
	}
	return mapArguments(t, b.whole)
}

// leaves keeps all that is known of a type.
func (b *binder) leaves(t *types.Type) *types.Type {
	if isVariable(t) || !t.HasParam() || slices.Contains(b.bound, t) {
		return b.whole(t)
	}
	return mapArguments(t, b.leaves)
}

// sharedInstance returns the shared function that serves a call, and what its variables stand for in the caller.
func (s *specializer) sharedInstance(call ir.Instance) (*ir.Function, []*types.Type) {
	b := binder{sharing: s.share()}
	abstract := b.belowHead
	if s.mustShare(call.Func) {
		abstract = b.fresh
	}
	of := ir.Instance{Func: call.Func, TypeArgs: types.MapAll(call.TypeArgs, abstract)}
	key := keyOf(of.Func, of.TypeArgs)
	fn := s.instances[key]
	if fn == nil {
		logical := s.logicalTypes(of, len(b.bound))
		fn = declareWith(of, logical)
		s.lowerSignature(fn, len(b.bound))
		s.enqueue(key, fn, of.TypeArgs, func() { s.lowerBody(fn, logical) })
	}
	return fn, b.bound
}

func (s *specializer) remarkOnSharing() {
	for _, fn := range s.functions {
		if generic := fn.Origin.Func; fn.Shared && generic != nil {
			reason := "its type arguments are known only at run time"
			if s.policy[generic] != "" {
				reason = s.policy[generic]
			} else if s.mustShare(generic) {
				reason = "specialization is turned off"
			}
			s.module.Remarks.Keep(generic, ir.Reason{Cause: ir.SharedGeneric, Text: reason})
		}
	}
}

// logicalTypes is substitution for a shared instance. Same-type requirements can make more types known than the arguments do.
func (s *specializer) logicalTypes(of ir.Instance, arity int) func(*types.Type) *types.Type {
	apply, all := substitution(of), slices.Clone(of.Func.Generics.AllRequirements())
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

// abi says how a function that takes a frame passes dependent values. Its parameters are the declared ones, with a place
// for each dependent one; then a place for the result and one for the error, if those are dependent; then the frame.
type abi struct {
	params                  []ir.Param // as declared
	resultPlace, errorPlace bool
}

// lowerSignature rewrites a signature that has dependent types. A dependent error is thrown as a Bool.
func (s *specializer) lowerSignature(fn *ir.Function, arity int) {
	a := &abi{params: slices.Clone(fn.Params), resultPlace: fn.Result.HasParam(), errorPlace: fn.Thrown != nil && fn.Thrown.HasParam()}
	for i, p := range fn.Params {
		fn.Params[i] = s.lowerParam(p)
	}
	if fn.Yields != nil {
		*fn.Yields = s.lowerParam(*fn.Yields)
	}
	if a.resultPlace {
		fn.Params, fn.Result = append(fn.Params, ir.Param{Name: "result", Type: s.place}), types.Void
	}
	if a.errorPlace {
		fn.Params, fn.Thrown = append(fn.Params, ir.Param{Name: "error", Type: s.place}), s.module.Library.Bool
	}
	fn.Params = append(fn.Params, ir.Param{Name: "frame", Type: s.runtimeType})
	fn.Shared, fn.Inline, s.abis[fn], s.frames[fn] = true, ir.InlineNever, a, s.newFrame(arity)
}

func (s *specializer) lowerParam(p ir.Param) ir.Param {
	if p.Type.HasParam() {
		return ir.Param{Name: p.Name, Type: s.place}
	}
	return p
}

// unsupported reports something that shared code cannot do.
func (s *specializer) unsupported(format string, args ...any) {
	for j := s.current; j != nil; j = j.parent {
		if generic, ok := j.template.(*ir.Function); ok && s.policy[generic] == "" && s.sharesOnRequest(generic) {
			s.options.exempt[generic] = true // the next attempt specializes it
			panic(abandoned{})
		}
	}
	if !s.diags.HasErrors() {
		s.diags.Errorf(source.At(s.site), "%s is not supported yet in generic code that is not specialized", fmt.Sprintf(format, args...))
	}
	panic(abandoned{})
}

// abandoned unwinds from an error that has been reported, or for another attempt.
type abandoned struct{}
