package decl

import (
	"slices"

	"swc/frontend/syntax"
	"swc/ir/types"
)

// provideInitializers adds the memberwise, default and inherited initializers.
func (d *Decl) provideInitializers() {
	written := d.Containers[0].byName[InitName]
	switch {
	case d.Nominal.Kind == types.Struct && len(written) == 0 && d.Nominal.Primitive == types.NotPrimitive:
		d.provideMemberwise()
	case d.Nominal.Kind != types.Class || slices.ContainsFunc(written, (*Decl).IsDesignated):
	case slices.ContainsFunc(d.Fields(), func(f *Decl) bool { return !f.HasInitialValue() }):
	case d.Superclass() == nil:
		d.addInitializer(&syntax.InitDecl{Signature: &syntax.Signature{}}, d.Access())
	default:
		d.inheritInitializers()
	}
}

// HasInitialValue reports whether a stored variable is set without any initializer's help.
func (d *Decl) HasInitialValue() bool {
	b := d.Binding.Syntax
	return b.Init != nil || !d.Let && startsAsNil(b.Type)
}

// startsAsNil reports whether a type is written as an optional, or as a tuple of such types.
func startsAsNil(written syntax.TypeExpr) bool {
	if tuple, ok := written.(*syntax.TupleType); ok {
		return !slices.ContainsFunc(tuple.Elements, func(e syntax.TupleTypeElement) bool { return !startsAsNil(e.Type) })
	}
	_, optional := written.(*syntax.OptionalType)
	return optional
}

func (d *Decl) addInitializer(node *syntax.InitDecl, access syntax.Access) *Decl {
	node.Span, node.Name.Span = syntax.Span(d.Range), syntax.Span(d.Range)
	node.Access = min(max(access, syntax.AccessFilePrivate), syntax.AccessInternal)
	body := d.Containers[0]
	init := d.Scope.Table.declare(node, body.Scope, body)[0]
	body.add(init)
	return init
}

func (d *Decl) provideMemberwise() {
	signature, face, access := &syntax.Signature{}, &Interface{Result: d.Nominal.Declared()}, syntax.AccessInternal
	fields := slices.Clone(Filter(d.Fields(), func(f *Decl) bool { return !f.Let || !f.HasInitialValue() }))
	for i, f := range fields {
		p := &syntax.Param{Span: syntax.Span(f.Range), Label: f.Name, Name: syntax.Ident{Name: f.Name}}
		if f.HasInitialValue() {
			p.Default = &syntax.NilLiteral{Span: p.Span} // only says that there is one: the property's initial value
		}
		p.Attributes = d.Scope.attributesOfKind(f.Head.Attributes, "resultBuilder")
		t := f.Type()
		switch {
		case p.Attributes != nil && t.Kind != types.KindFunction && p.Default == nil:
			t = types.Function(nil, t, nil) // the initializer runs the builder
		case f.Has(syntax.ModLazy):
			t = f.StorageType()
		case f.Wraps != nil:
			if f, p.Label = f.Wraps, f.Wraps.Name; f.IsInitializedByValue() && (f.initialWrappedValue() != nil || p.Default == nil) {
				t, p.Default, fields[i] = f.Type(), f.initialWrappedValue(), f
			}
		}
		signature.Params, face.Params = append(signature.Params, p), append(face.Params, Param{Param: p, Type: t, stored: true})
		access = min(access, f.Access())
	}
	init := d.addInitializer(&syntax.InitDecl{Signature: signature}, access)
	init.face, init.Memberwise, init.Head.Access = face, fields, access
	if len(fields) > 0 && !slices.ContainsFunc(d.Fields(), func(f *Decl) bool { return !f.HasInitialValue() }) {
		d.addInitializer(&syntax.InitDecl{Signature: &syntax.Signature{}}, d.Access())
	}
}

func (d *Decl) inheritInitializers() {
	self, own := d.Nominal.Declared(), d.declaredMembers(InitName)
	for _, parent := range Filter(d.Superclass().OwnMembers(InitName), (*Decl).IsDesignated) {
		if slices.ContainsFunc(own, func(o *Decl) bool { return o.Overridden() == parent }) {
			continue
		}
		node := *parent.Node.(*syntax.InitDecl)
		node.Body = nil
		init := d.addInitializer(&node, parent.Access())
		init.Head.Access = max(init.Head.Access, parent.Access())
		sub := parent.Owner.Substitution(self)
		init.Inherited, init.overridden, init.face = parent, types.Now(parent), parent.Interface().substituted(sub)
		init.face.Result = self
		init.inner = init.Scope.Child()
		init.inner.setGenerics(func(g *signatureBuilder) {
			g.signature = d.Generics().Extended(parent.OwnParams(), nil)
			for _, r := range parent.OwnRequirements() {
				g.require(r.Substituted(sub))
			}
		})
	}
}

// IsRequiredInit reports whether every subclass has the initializer.
func (d *Decl) IsRequiredInit() bool { return d.Kind == Init && d.Has(syntax.ModRequired) }
