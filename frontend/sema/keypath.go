package sema

import (
	"slices"
	"strconv"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/solver"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// step is one component of a key path.
type step struct {
	at   source.Range
	kind syntax.KeyPathKind
	name string
	args []argument
	// member is what the name resolves to in the solution that is being tried; nil for a tuple's element.
	member *decl.Decl
}

func (g *gen) keyPathExpr(e *syntax.KeyPathExpr) operand {
	written, components := e.Root, e.Components
	for written != nil && len(components) > 0 && components[0].Kind == syntax.KeyPathMember {
		nested := &syntax.NamedType{Span: components[0].Span, Base: written, Name: components[0].Name}
		if !g.scope.IsType(nested) {
			break
		}
		written, components = nested, components[1:]
	}
	root := g.NewVariable()
	if written != nil {
		root = g.resolveType(written)
	}
	var steps []*step
	for _, c := range components {
		s := &step{at: c.Range(), kind: c.Kind, name: c.Name.Name, args: g.arguments(c.Args)}
		if c.Kind == syntax.KeyPathSubscript {
			s.name = decl.SubscriptName
		}
		if s.name != "self" {
			steps = append(steps, s)
		}
	}
	return g.keyPath(e.Range(), root, steps)
}

// keyPathSite is a key path literal within a session.
type keyPathSite struct {
	*gen
	at      source.Range
	steps   []*step
	root    *types.Type
	path    operand      // the steps, applied to rootVar
	rootVar *typed.Var   // changes with each closure that is built from the path
	indices []*operand   // of subscripts, which are evaluated once
	held    []*typed.Var // their values
}

// keyPath describes a literal that is a function or a key path, as its context wants.
func (g *gen) keyPath(at source.Range, root *types.Type, steps []*step) operand {
	site := &keyPathSite{gen: g, at: at, steps: steps, root: root}
	site.describePath()
	origin := g.origin(at, "this key path is a '%[1]v', but '%[2]v' is expected")
	own, value, how := g.NewVariable(), site.path.typ, &use{}
	t := g.NewLiteral(&solver.Literal{Kind: solver.KeyPath, Default: own}, origin)
	g.Await(&solver.Wait{Origin: origin, Heads: []*types.Type{root, value}, Output: own, Run: func() {
		g.Equal(g.table.Library(site.class()).Nominal.Of(root, value), own, origin)
	}})
	g.Await(&solver.Wait{Origin: origin, Heads: []*types.Type{t}, Mentions: []*types.Type{root, own}, Passive: true, Run: func() {
		wanted := g.Head(t)
		switch {
		case wanted.Kind == types.KindFunction && len(wanted.Params()) == 1:
			g.Penalize(solver.ToFunction, at)
			g.Equal(root, wanted.Params()[0], origin)
			g.Convert(value, wanted.Result(), 0, origin)
			return
		case wanted.Kind == types.KindFunction:
			g.fail(at, "a key path stands for a function of one argument, not for '%v'", wanted)
		case len(wanted.Args) > 0:
			g.Equal(root, wanted.Args[0], origin)
		}
		g.Convert(own, wanted, 0, origin)
	}})
	return operand{typ: t, at: at, use: how, root: root, build: func(b *body) typed.Expr {
		wanted, prelude := g.final(b, t, at), site.holdIndices(b)
		if wanted.Kind == types.KindFunction {
			return after(prelude, site.closure(b, wanted, !how.noEscape, site.read))
		}
		return after(prelude, site.object(b, g.final(b, own, at)))
	}}
}

// widerRoot is the class or existential at which a key path starts, if a base of the given type must convert to it.
func (g *gen) widerRoot(path operand, base *types.Type) *types.Type {
	root := path.root
	if t := g.Head(path.typ); root == nil && t.IsClass() && len(t.Args) > 0 {
		root = t.Args[0]
	}
	if root == nil {
		return nil
	}
	root = g.Resolve(root)
	if root.IsClass() && root.Nominal != base.Nominal || root.Kind == types.KindExistential && root != base {
		return root
	}
	return nil
}

func (site *keyPathSite) describePath() {
	g := site.gen
	path := operand{typ: site.root, at: site.at, build: func(*body) typed.Expr { return read(site.rootVar, site.at.Start) }}
	chained := false
	for _, s := range site.steps {
		args := slices.Clone(s.args)
		for i := range args {
			index := len(site.indices)
			site.indices = append(site.indices, &s.args[i].operand)
			args[i].build = func(*body) typed.Expr { return read(site.held[index], s.at.Start) }
		}
		switch s.kind {
		case syntax.KeyPathOptional:
			path, chained = g.bindOptional(path, s.at), true
		case syntax.KeyPathForce:
			path = g.forced(path, s.at)
		default:
			path = g.member(path, s.name, &usage{at: s.at, called: s.kind == syntax.KeyPathSubscript, args: args, step: s})
		}
	}
	if site.path = path; chained {
		site.path = g.optionalChain(path, site.at)
	}
}

// class names the most capable class of key path that the steps allow.
func (site *keyPathSite) class() string {
	class := "WritableKeyPath"
	for _, s := range site.steps {
		switch d := s.member; {
		case s.kind == syntax.KeyPathOptional:
			return "KeyPath"
		case d == nil:
		case !d.IsSettable() || !site.scope.CanSet(d):
			class = "KeyPath"
		case site.newAccessor(d, syntax.AccessorSet).Self.Convention != ir.PassInout:
			class = "ReferenceWritableKeyPath"
		}
	}
	return class
}

func (site *keyPathSite) holdIndices(b *body) (prelude []typed.Stmt) {
	site.held = nil
	for _, index := range site.indices {
		value := site.value(b, *index)
		v := temporary(typeOf(value))
		site.held, prelude = append(site.held, v), append(prelude, declare(v, value))
	}
	return prelude
}

// closure makes a function whose first parameter is the root.
func (site *keyPathSite) closure(b *body, t *types.Type, escapes bool, result func(*body, []typed.Expr) typed.Expr) typed.Expr {
	return b.closureOf(t, site.at, escapes, func(inner *body, args []typed.Expr) typed.Expr {
		site.rootVar = inner.fn.Params[0]
		if site.rootVar.Mutable || !site.hasMutatingGetter() {
			return result(inner, args)
		}
		site.rootVar = &typed.Var{Type: site.rootVar.Type, Mutable: true}
		return after([]typed.Stmt{declare(site.rootVar, args[0])}, result(inner, args))
	})
}

func (site *keyPathSite) hasMutatingGetter() bool {
	return slices.ContainsFunc(site.steps, func(s *step) bool { return s.member != nil && s.member.Has(syntax.ModLazy) })
}

func (site *keyPathSite) read(b *body, _ []typed.Expr) typed.Expr { return site.value(b, site.path) }

func (site *keyPathSite) object(b *body, t *types.Type) typed.Expr {
	if t.HasInvalid() {
		return invalid(site.at.Start)
	}
	factory, at := b.LibraryFunc("_make"+t.Nominal.Name), site.at.Start
	param := func(i int) *types.Type { return factory.Generics.Bind(t.Args).Apply(factory.Params[i].Type) }
	args := []typed.Expr{
		b.closureOf(param(0), site.at, true, func(inner *body, _ []typed.Expr) typed.Expr { return site.identity(inner) }),
		site.closure(b, param(1), true, site.read),
	}
	if len(factory.Params) > 2 {
		args = append(args, site.closure(b, param(2), true, func(inner *body, args []typed.Expr) typed.Expr {
			return assign(site.read(inner, nil), args[1])
		}))
	}
	if len(factory.Params) > 3 {
		address := none(param(3), at)
		if !slices.ContainsFunc(site.steps, site.runsCode) {
			address = b.some(site.closure(b, param(3).Elem(), true, func(inner *body, _ []typed.Expr) typed.Expr {
				return inner.callLibrary(at, "_address", t.Args[1:], site.read(inner, nil))
			}))
		}
		args = append(args, address)
	}
	path := b.call(at, factory, t.Args, args...)
	if index := site.field(t.Args[0]); index >= 0 {
		return b.callLibrary(at, "_markField", []*types.Type{t.Args[0], t.Args[1], t}, path, b.integer(index, at))
	}
	return path
}

// field is the position among the root's fields of a path that reads one of them as it is stored, or else -1.
func (site *keyPathSite) field(root *types.Type) int {
	if len(site.steps) != 1 || site.steps[0].kind != syntax.KeyPathMember {
		return -1
	}
	s := site.steps[0]
	for i := range root.FieldCount() {
		kind := root.FieldType(i).Kind
		isRead := s.member == nil || s.member.HasStorage() && !s.member.Has(syntax.ModLazy)
		if isRead && (root.FieldName(i) == s.name || strconv.Itoa(i) == s.name) && kind != types.KindWeak && kind != types.KindUnowned {
			return i
		}
	}
	return -1
}

func (site *keyPathSite) runsCode(s *step) bool {
	return s.kind == syntax.KeyPathForce || s.member != nil && (site.hasAccessors(s.member) || s.member.Wrapped != nil)
}

// identity lists what makes two key paths equal: the spelling of each step, and the indices of subscripts.
func (site *keyPathSite) identity(b *body) typed.Expr {
	var parts []typed.Expr
	at, held := site.at.Start, site.held
	for _, s := range site.steps {
		spelling := map[syntax.KeyPathKind]string{syntax.KeyPathMember: "." + s.name, syntax.KeyPathOptional: "?",
			syntax.KeyPathForce: "!", syntax.KeyPathSubscript: ".subscript" + labelsOf(s.args)}[s.kind]
		parts = append(parts, b.coerce(b.textValue(spelling, b.text, at), b.hashable))
		for range s.args {
			if !b.generics().Conforms(held[0].Type, b.Hashable) {
				b.errorf(s.at, "the index of a key path's subscript must be Hashable, but '%v' is not", held[0].Type)
			}
			parts, held = append(parts, b.coerce(read(held[0], at), b.hashable)), held[1:]
		}
	}
	return b.arrayOf(b.hashable, at, parts)
}
