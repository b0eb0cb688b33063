package sema

import (
	"cmp"
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// role says which function of a declaration a typed.Func is.
type role struct {
	decl *decl.Decl
	kind syntax.AccessorKind // for a variable or subscript
}

func (r role) writes() bool {
	isStorage := r.decl.Kind == decl.Var || r.decl.Kind == decl.Subscript
	return isStorage && (r.kind == syntax.AccessorSet || r.kind == syntax.AccessorModify)
}

// selfParam is the self parameter of a member, or nil.
func selfParam(d *decl.Decl, mutating bool) *typed.Var {
	if d.Owner == nil {
		return nil
	}
	t := d.Owner.SelfType()
	switch {
	case d.Static || d.Kind == decl.Init:
		t = types.Metatype(t)
	case mutating && (!d.Scope.Generics().IsObject(t) || d.IsMutating()):
		t = types.Inout(t)
	}
	return parameter("self", d.Range, t)
}

// newFunc starts one of the functions of a declaration, with the declaration's parameters.
func (c *checker) newFunc(d *decl.Decl, suffix string, mutating bool) *typed.Func {
	face := d.Interface()
	fn := &typed.Func{Name: d.QualifiedName() + suffix, Range: d.Node.Range(), Library: d.InLibrary() || c.files.File(d.Range.Start).Library,
		Generics: d.Generics(), Self: selfParam(d, mutating), Result: withoutDynamicSelf(face.Result), Thrown: face.Thrown}
	for _, p := range face.Params {
		v := parameter(p.Name.Name, p.Name.Range(), p.Passed())
		if p.Specifier == syntax.SpecConsuming || d.Kind == decl.Init && p.Specifier == syntax.SpecNone && p.Escapes() {
			v.Convention = ir.PassOwned
		}
		fn.Params = append(fn.Params, v)
	}
	if fn.Self != nil && d.Has(syntax.ModConsuming) {
		fn.Self.Convention = ir.PassOwned
	}
	if d.IsRequirement() {
		fn.Requirement = d.Owner.Type.Protocol
	}
	if declaring := c.locals[d]; declaring != nil {
		fn.Parent = declaring.fn
	}
	applyOptimizerAttributes(fn, d.Head.Attributes)
	return fn
}

func applyOptimizerAttributes(fn *typed.Func, attributes syntax.Attributes) {
	for _, limit := range []ir.Limit{ir.NoAllocation, ir.NoLocks} {
		if attributes.Find(limit.Attribute()) != nil {
			fn.Limit = limit
		}
	}
	if a := attributes.Find("inline"); a != nil && len(a.Args) == 1 {
		if name, ok := a.Args[0].Value.(*syntax.NameExpr); ok {
			fn.Inline = map[string]ir.InlineHint{"never": ir.InlineNever, "__always": ir.InlineAlways}[name.Name]
		}
	}
}

// attributeText is the last argument of an attribute such as `@_builtin("add")`, or "".
func attributeText(d *decl.Decl, name string) string {
	if a := d.Head.Attributes.Find(name); a != nil && len(a.Args) > 0 && d.InLibrary() {
		if text, ok := a.Args[len(a.Args)-1].Value.(*syntax.StringLiteral); ok {
			return text.Value
		}
	}
	return ""
}

// calleeOf is the function that a call of d runs.
func (c *checker) calleeOf(d *decl.Decl) *typed.Func {
	if d.IsDesignated() {
		return c.allocatorOf(d)
	}
	return c.funcOf(d)
}

// funcOf is the function that holds the body of a function, initializer or deinitializer.
func (c *checker) funcOf(d *decl.Decl) *typed.Func {
	if d.Func != nil {
		return d.Func
	}
	fn := c.newFunc(d, "", d.IsMutating())
	d.Func, c.declOf[fn] = fn, role{decl: d}
	switch n := d.Node.(type) {
	case *syntax.FuncDecl:
		fn.Builtin, fn.Extern = attributeText(d, "_builtin"), attributeText(d, "_extern")
		if symbol := attributeText(d, "_imported"); symbol != "" {
			fn.Extern, fn.Library = symbol, false
		}
		c.setBody(fn, d, n.Body)
	case *syntax.DeinitDecl:
		c.setBody(fn, d, n.Body)
	case *syntax.InitDecl:
		c.prepareInitializer(fn, d)
	}
	return fn
}

// setBody arranges for written statements to be checked when the function is first needed.
func (c *checker) setBody(fn *typed.Func, d *decl.Decl, block *syntax.Block, options ...func(*body)) {
	if block == nil {
		return
	}
	fn.Range.End = block.End
	fn.Body = types.Later(func() *typed.Block {
		b := c.bodyFor(d, fn)
		for _, option := range options {
			option(b)
		}
		if face := d.Interface(); fn.Result == withoutDynamicSelf(face.Result) {
			b.result = &results{typ: face.Result, opaques: face.Opaques, revealed: make([]*types.Type, len(face.Opaques))}
		}
		var builder *types.Type
		if fn.Result != types.Void {
			builder = c.builderOf(d)
		}
		stmts := slices.Concat(b.bindParams(d.Interface().Params), b.bindWrappedParams(d.WrittenParams()), b.bindConsumedSelf(),
			b.builtBody(block, builder))
		if slices.Contains(b.result.revealed, nil) && !b.failed {
			b.errorf(d.Range, "'%s' has an opaque result, but returns no value that reveals its type", d.BaseName())
		}
		return b.finish(stmts)
	})
}

// bindConsumedSelf makes self a variable in a consuming method of a value type.
func (b *body) bindConsumedSelf() []typed.Stmt {
	self := b.fn.Self
	if !b.owner.Has(syntax.ModConsuming) || self == nil || b.generics().IsObject(self.Type) {
		return nil
	}
	own := &typed.Var{Name: self.Name, Range: self.Range, Type: self.Type, Mutable: true}
	b.scope = b.scope.Child()
	b.bind(own)
	return []typed.Stmt{declare(own, read(self, self.Range.Start))}
}

// bodyFor starts checking one of the functions of d, with self in scope.
func (c *checker) bodyFor(d *decl.Decl, fn *typed.Func) *body {
	b := c.newBody(fn, d.Inner().Child())
	if declaring := c.locals[d]; declaring != nil && d.IsLocal() {
		b = declaring.nested(fn, d.BodyScope())
	}
	if b.owner = d; d.HasAttribute("inlinable") && (d.Owner == nil || d.Owner.Type.IsExposed()) {
		b.exposed = "an '@inlinable' function"
	}
	self := cmp.Or(fn.Instance, fn.Self)
	if self == nil {
		return b
	}
	bound := b.bind(self)
	if d.Owner.IsClass() && !d.Owner.Type.Nominal.Final && d.HasType() && d.Type() != withoutDynamicSelf(d.Type()) {
		dynamic := types.DynamicSelf(d.Owner.SelfType())
		if self.Type.Kind == types.KindMetatype {
			dynamic = types.Metatype(dynamic)
		}
		bound.SetType(dynamic, false)
	}
	return b
}
