// Package lower turns the checked tree into generic IR with explicit ownership.
//
// A value's lifetime is a cleanup on a stack, which every way out of a scope runs (cleanup.go, control.go). Storage is
// a place, whose operands are evaluated first and whose formal access begins as late as possible (place*.go). A value
// is borrowed where nothing can change it while it is in use, and copied otherwise (borrow.go).
package lower

import (
	"swc/frontend/typed"
	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// Options changes what lowering writes.
type Options struct {
	// NameConstants gives each local constant a keep_alive with its name, for a debugger. The name of a value would
	// not do: two constants may share a value, and inlining replaces it.
	NameConstants bool
}

// Program lowers all of the user's code and reports its flow errors to diags. The module's Source lowers the library
// on demand.
func Program(p *typed.Program, files *source.FileSet, options Options, diags *diag.List) *ir.Module {
	m := &module{
		options:     options,
		Module:      &ir.Module{Stage: ir.Generic, Files: files, Library: p.Library},
		resolver:    p.Resolver,
		diags:       diags,
		declared:    map[*typed.Func]*ir.Function{},
		inMemory:    map[*types.Type]bool{},
		holdsObject: map[*types.Nominal]bool{},
		origins:     map[*ir.Function]origin{},
		globals:     map[*typed.Var]*ir.Global{},

		storageDeinits: map[*types.Nominal]*ir.Function{},
	}
	m.Source = m
	m.storeInObjects(p.Funcs)
	m.Main = m.declare(p.Main, nil)
	m.Load(m.Main)
	m.export(p.Exports)
	for _, fn := range p.Funcs {
		m.Load(m.declare(fn, nil))
	}
	return m.Module
}

type module struct {
	*ir.Module
	options     Options
	resolver    typed.Resolver
	diags       *diag.List
	declared    map[*typed.Func]*ir.Function
	origins     map[*ir.Function]origin
	globals     map[*typed.Var]*ir.Global
	inMemory    map[*types.Type]bool    // see isInMemory
	holdsObject map[*types.Nominal]bool // see mayHoldObject

	storageDeinits map[*types.Nominal]*ir.Function // has every class that storeInObjects made; nil until asked for
}

// origin is what a function of the IR is lowered from.
type origin struct {
	fn     *typed.Func
	nested *body // nil unless the function is inside another
}

// declare gives fn its signature in the IR. The captures of a nested function follow its parameters.
func (m *module) declare(fn *typed.Func, nested *body) *ir.Function {
	if fn == nil {
		return nil
	}
	if known := m.declared[fn]; known != nil {
		return known
	}
	out := &ir.Function{
		Name: fn.Name, Pos: fn.Range.Start, End: fn.Range.End, Library: fn.Library, Thunk: fn.Thunk, Inline: fn.Inline,
		Limit: fn.Limit, Generics: fn.Generics, Requirement: fn.Requirement, Extern: fn.Extern,
	}
	if nested != nil {
		out.Generics = fn.Generics.Extended(nested.openedParams(), nil)
	}
	m.declared[fn], m.origins[out] = out, origin{fn, nested}
	if !fn.Library && !fn.Thunk {
		m.Written = append(m.Written, out)
	}
	for _, p := range parameters(fn) {
		convention := p.Convention
		if nested != nil && nested.closure && convention == ir.PassOwned {
			convention = ir.PassBorrowed // a function value borrows its arguments
		}
		out.Params = append(out.Params, ir.Param{Name: p.Name, Type: canonical(out.Generics, p.Type), Convention: convention,
			Exclusive: convention == ir.PassInout})
	}
	if nested != nil {
		for _, v := range nested.captures {
			out.Params = append(out.Params, nested.unit.captureParam(v, out.Generics))
		}
	}
	out.Result = canonical(out.Generics, fn.Result)
	if thrown := canonical(out.Generics, fn.Thrown); thrown != nil && !thrown.Is(types.KnownNever) {
		out.Thrown = thrown
	}
	if fn.Yields != nil {
		out.Yields = &ir.Param{Type: canonical(out.Generics, fn.Yields.Type), Convention: fn.Yields.Convention}
	}
	return out
}

func parameters(fn *typed.Func) []*typed.Var {
	if fn.Self == nil {
		return fn.Params
	}
	return append([]*typed.Var{fn.Self}, fn.Params...)
}

// canonical is t as the IR spells it under the given signature.
func canonical(generics *types.Signature, t *types.Type) *types.Type {
	return generics.Reduce(types.Reveal(t))
}

func (m *module) global(v *typed.Var) *ir.Global {
	g := m.globals[v]
	if g == nil {
		g = &ir.Global{
			Name: v.Name, Pos: v.Range.Start, Type: storageType(v, nil), Constant: !v.Mutable,
			Init: m.declare(v.Initializer, nil),
		}
		m.globals[v] = g
		m.Globals = append(m.Globals, g)
	}
	return g
}

// Load implements ir.Source.
func (m *module) Load(out *ir.Function) {
	from, ours := m.origins[out]
	if !ours || len(out.Blocks) > 0 || out.Requirement != nil || out.Extern != "" {
		return
	}
	b := from.nested
	if b == nil {
		b = analyze(from.fn)
	}
	m.Functions = append(m.Functions, out)
	lowerFunction(m, b, out)
	if !out.Library {
		for _, inner := range b.refers {
			m.Load(m.declared[inner.fn])
		}
		for _, local := range from.fn.Locals {
			m.Load(m.declare(local, b.unit.nested[local]))
		}
	}
}

// Witness implements ir.Source.
func (m *module) Witness(requirement *ir.Function, typeArgs []*types.Type) ir.Instance {
	return m.instance(m.resolver.Witness(m.origins[requirement].fn, typeArgs))
}

// Override implements ir.Source.
func (m *module) Override(method *ir.Function, typeArgs []*types.Type, class *types.Type) ir.Instance {
	return m.instance(m.resolver.Override(m.origins[method].fn, typeArgs, class))
}

// Deinit implements ir.Source.
func (m *module) Deinit(class *types.Nominal) *ir.Function {
	made, isStorage := m.storageDeinits[class]
	if !isStorage {
		return m.declare(m.resolver.Deinit(class), nil)
	}
	if made == nil {
		made = m.storageDeinit(class)
		m.storageDeinits[class] = made
	}
	return made
}

// LibraryFunction implements ir.Source.
func (m *module) LibraryFunction(name string) *ir.Function {
	return m.declare(m.resolver.LibraryFunc(name), nil)
}

func (m *module) instance(fn *typed.Func, typeArgs []*types.Type) ir.Instance {
	return ir.Instance{Func: m.declare(fn, nil), TypeArgs: types.MapAll(typeArgs, types.Reveal)}
}
