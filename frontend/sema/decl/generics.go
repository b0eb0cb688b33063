package decl

import (
	"swc/frontend/syntax"
	"swc/ir/types"
)

// signatureBuilder makes the generic signature of one declaration on first use. While it does, it answers with the
// part that it has so far, which is all that the types in the requirements can depend on.
type signatureBuilder struct {
	build     func(*signatureBuilder)
	signature *types.Signature
	implicit  map[*syntax.OpaqueType]*types.Param // the parameters written `some P`
}

func (g *signatureBuilder) get() *types.Signature {
	if g == nil {
		return nil
	}
	if build := g.build; build != nil {
		g.build = nil
		build(g)
	}
	return g.signature
}

// setGenerics gives a scope that has no children yet a signature of its own.
func (s *Scope) setGenerics(build func(*signatureBuilder)) {
	s.generics = &signatureBuilder{build: build}
}

func (g *signatureBuilder) require(requirements ...types.Requirement) {
	g.signature = g.signature.Extended(nil, requirements)
}

// declareParams enters written generic parameters in a scope.
func (s *Scope) declareParams(written []*syntax.GenericParam) (params []*types.Param) {
	for _, w := range written {
		p := types.NewParam(w.Name.Name)
		if len(s.names[p.Name]) > 0 {
			s.Table.errorf(w.Name.Range(), "invalid redeclaration of '%s'", p.Name)
		}
		s.Add(&Decl{Kind: GenericParam, Name: p.Name, Range: w.Name.Range(), Scope: s, Param: p})
		params = append(params, p)
	}
	return params
}

func (g *signatureBuilder) addGenerics(s *Scope, params []*types.Param, written syntax.Generics) {
	g.signature = g.signature.Extended(params, nil)
	for i, w := range written.Params {
		if w.Bound != nil {
			g.require(s.bound(params[i].Type(), w.Bound)...)
		}
	}
	g.addWhere(s, written.Where)
}

func (g *signatureBuilder) addWhere(s *Scope, clause []*syntax.Requirement) {
	g.require(s.where(clause)...)
}

func (s *Scope) where(clause []*syntax.Requirement) (all []types.Requirement) {
	r := &resolver{scope: s, structural: true}
	for _, w := range clause {
		if subject := r.resolve(w.Left); w.SameType {
			all = append(all, types.Requirement{Kind: types.SameType, Subject: subject, Other: r.resolve(w.Right)})
		} else {
			all = append(all, s.bound(subject, w.Right)...)
		}
	}
	return all
}

// bound spells out `subject: written`.
func (s *Scope) bound(subject *types.Type, written syntax.TypeExpr) []types.Requirement {
	return s.requirementsOf(subject, (&resolver{scope: s, structural: true}).resolve(written), written)
}

func (s *Scope) requirementsOf(subject, constraint *types.Type, written syntax.TypeExpr) []types.Requirement {
	switch {
	case constraint.Kind == types.KindExistential:
		return constraint.Requirements(subject)
	case constraint.IsClass():
		return []types.Requirement{{Kind: types.Inherits, Subject: subject, Other: constraint}}
	case !constraint.HasInvalid():
		s.Table.errorf(written.Range(), "type '%v' is constrained to '%v', which is neither a protocol nor a class", subject, constraint)
	}
	return nil
}

// requireSameAs adds what an extension's type says of the parameters, as in `extension [Int]`.
func (g *signatureBuilder) requireSameAs(c *Container, written syntax.TypeExpr) {
	if named, ok := written.(*syntax.NamedType); ok && !hasArguments(named) && named.Name.Name == c.Type.Name {
		return
	}
	var holes int
	var ofHoles []types.Requirement // as a generic alias has them
	extended := c.header.Parent.ResolveTypeWith(written, &Holes{
		New:     func() *types.Type { holes++; return types.Variable(holes) },
		Require: func(r types.Requirement) { ofHoles = append(ofHoles, r) },
	})
	if c.IsProtocol() {
		g.require(extended.Requirements(c.SelfType())...)
		return
	}
	for i, arg := range extended.Args {
		param := c.Type.Nominal.Params[i].Type()
		if !arg.HasVariable() {
			g.require(types.Requirement{Kind: types.SameType, Subject: param, Other: arg})
		}
		for j, r := range ofHoles {
			ofHoles[j].Subject, ofHoles[j].Other = r.Subject.Replace(arg, param), r.Other.Replace(arg, param)
		}
	}
	for _, r := range ofHoles {
		g.implyRequirement(r)
	}
}

func hasArguments(written syntax.TypeExpr) bool {
	named, ok := written.(*syntax.NamedType)
	return ok && (len(named.Args) > 0 || hasArguments(named.Base)) || !ok && written != nil
}

// imply adds the requirements that a generic type or alias puts on the parameters in its arguments: `Set<T>` makes T Hashable.
func (g *signatureBuilder) imply(d *Decl, sub types.Substitution) {
	for _, r := range d.Generics().AllRequirements() {
		g.implyRequirement(r.Substituted(sub))
	}
}

// implyRequirement follows a conditional conformance to its conditions: `Set<[T]>` too makes T Hashable.
func (g *signatureBuilder) implyRequirement(r types.Requirement) {
	if r.Subject.Root().Kind == types.KindParam {
		if !g.signature.Satisfies(r) {
			g.require(r)
		}
	} else if r.Kind == types.Conforms && r.Subject.HasParam() {
		if c, declaring := types.FindConformance(r.Subject, r.Protocol); c != nil {
			for _, condition := range c.Conditions.Get() {
				g.implyRequirement(condition.Substituted(declaring.Substitution()))
			}
		}
	}
}

// inferFrom adds what a type in a signature implies.
func (g *signatureBuilder) inferFrom(s *Scope, written syntax.TypeExpr) {
	(&resolver{scope: s, structural: true, implied: g.imply}).resolve(written).Contains(func(part *types.Type) bool {
		if part.Kind == types.KindNominal && part.HasParam() {
			g.imply(s.Table.nominals[part.Nominal], part.Substitution())
		}
		return false
	})
}

// Generics is the signature of d's body or interface.
func (d *Decl) Generics() *types.Signature { return d.Inner().Generics() }

// OwnParams are the generic parameters that d adds to those around it.
func (d *Decl) OwnParams() []*types.Param {
	return d.Generics().AllParams()[len(d.Scope.Generics().AllParams()):]
}

// Inner is the scope in which d's generic parameters are declared.
func (d *Decl) Inner() *Scope {
	if d.inner != nil {
		return d.inner
	}
	signature, written := d.written()
	opaques := opaqueParams(signature)
	if d.inner = d.Scope; len(written.Params)+len(written.Where)+len(opaques) == 0 {
		return d.inner
	}
	d.inner = d.Scope.Child()
	params := d.inner.declareParams(written.Params)
	for i, w := range written.Params {
		params[i].Noncopyable = d.inner.suppressesCopyable(w.Bound)
	}
	d.inner.setGenerics(func(g *signatureBuilder) {
		g.signature, g.implicit = d.Scope.Generics(), map[*syntax.OpaqueType]*types.Param{}
		for _, o := range opaques {
			g.implicit[o] = types.NewParam("some " + d.Scope.textOf(o.Constraint))
			params = append(params, g.implicit[o])
		}
		g.addGenerics(d.inner, params, written)
		for _, o := range opaques {
			g.require(d.inner.bound(g.implicit[o].Type(), o.Constraint)...)
		}
		for _, r := range written.Where {
			if r.SameType {
				g.inferFrom(d.inner, r.Right)
			}
		}
		if signature != nil {
			for _, p := range signature.Params {
				g.inferFrom(d.inner, p.Type)
			}
			if signature.Result != nil && len(opaquesIn(signature.Result)) == 0 {
				g.inferFrom(d.inner, signature.Result)
			}
		}
	})
	return d.inner
}

func (s *Scope) textOf(n syntax.Node) string { return s.File.Slice(n.Range()) }

func opaqueParams(signature *syntax.Signature) (all []*syntax.OpaqueType) {
	if signature != nil {
		for _, p := range signature.Params {
			if p.Type != nil {
				all = append(all, opaquesIn(p.Type)...)
			}
		}
	}
	return all
}

func opaquesIn(written syntax.TypeExpr) (all []*syntax.OpaqueType) {
	syntax.Inspect(written, func(n syntax.Node) bool {
		if o, ok := n.(*syntax.OpaqueType); ok {
			all = append(all, o)
		}
		return true
	})
	return all
}

// Describe words a requirement, to follow "requires that".
func Describe(r types.Requirement) string {
	subject := "'" + r.Subject.String() + "'"
	switch r.Kind {
	case types.Conforms:
		return subject + " conform to '" + r.Protocol.Name + "'"
	case types.Inherits:
		return subject + " inherit from '" + r.Other.String() + "'"
	case types.SameType:
		return subject + " be '" + r.Other.String() + "'"
	}
	return subject + " be a class"
}

// Substitution maps the container's generic parameters for a member of base.
func (c *Container) Substitution(base *types.Type) types.Substitution {
	if c.IsProtocol() {
		return types.Substitution{Params: []*types.Param{c.Type.Protocol.Self}, Args: []*types.Type{base}}
	}
	return base.Ancestor(c.Type.Nominal).Substitution()
}
