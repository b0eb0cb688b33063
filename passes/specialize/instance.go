package specialize

import (
	"swc/ir"
	"swc/ir/types"
)

// Key identifies a concrete function. Its template is a generic function, or the name of a kind of helper.
type Key struct {
	template any
	args     *types.Type
}

func KeyOf(template any, args []*types.Type) Key {
	return Key{template, types.Tuple(args, nil)}
}

// Instance returns the concrete function, whose body is cloned later.
func (s *Specializer) Instance(of ir.Instance) *ir.Function {
	of.TypeArgs = types.MapAll(of.TypeArgs, types.Reveal)
	key := KeyOf(of.Func, of.TypeArgs)
	if fn := s.Enqueued(key); fn != nil {
		return fn
	}
	fn := declare(of)
	s.Enqueue(key, fn, of.TypeArgs, func() { s.define(fn) })
	return fn
}

func (s *Specializer) define(fn *ir.Function) {
	switch {
	case fn.Extern != "" && s.sharing != nil && len(fn.Origin.TypeArgs) == 0:
		s.sharing.DefineExternal(fn)
	case len(fn.Origin.TypeArgs) > 0 && s.MustShare(fn.Origin.Func):
		if s.sharing == nil {
			s.sharing = s.options.Share(s)
			s.sharing.Start()
		}
		s.sharing.DefineForwarder(fn)
	default:
		s.cloneBody(fn)
	}
}

func declare(of ir.Instance) *ir.Function { return DeclareWith(of, Substitution(of)) }

// DeclareWith makes a function without blocks that has the signature of the instance, with its types translated by concrete.
func DeclareWith(of ir.Instance, concrete func(*types.Type) *types.Type) *ir.Function {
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

// Substitution translates the types of a generic function to those of its instance.
func Substitution(of ir.Instance) func(*types.Type) *types.Type {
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

func (s *Specializer) Direct(fn *ir.Function) *ir.Callee {
	if s.callees[fn] == nil {
		s.callees[fn] = &ir.Callee{Func: fn}
	}
	return s.callees[fn]
}

// LibraryCall names a function that the library provides for the compiler.
func (s *Specializer) LibraryCall(name string, typeArgs ...*types.Type) ir.Instance {
	generic := s.Module.Source.LibraryFunction(name)
	if generic == nil {
		panic("the library has no function " + name)
	}
	return ir.Instance{Func: generic, TypeArgs: typeArgs}
}

func (s *Specializer) global(generic *ir.Global) *ir.Global {
	g := s.globals[generic]
	if g == nil {
		g = &ir.Global{Name: generic.Name, Pos: generic.Pos, Type: generic.Type, Constant: generic.Constant, Value: generic.Value}
		s.globals[generic], s.globalList = g, append(s.globalList, g)
		if generic.Init != nil {
			g.Init = s.Instance(ir.Instance{Func: generic.Init})
		}
	}
	return g
}

// resolve returns the instance of a function, or of the witness if the function is a requirement.
func (s *Specializer) resolve(call ir.Instance) *ir.Function {
	if call.Func.Requirement != nil {
		call = s.Module.Source.Witness(call.Func, call.TypeArgs)
	}
	return s.Instance(call)
}
