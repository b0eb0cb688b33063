package decl

import (
	"slices"

	"swc/frontend/syntax"
	"swc/ir/types"
)

// namedType is what a nominal type remembers.
type namedType struct {
	members     map[string][]*Decl // results of Members
	inherited   map[string][]*Decl // results of classMembers
	declaring   map[*types.Protocol]*Container
	witnesses   map[string]*types.Type
	inferring   []string // the associated types that are being inferred
	fields      []*Decl
	cases       []*Decl
	rawValues   []string
	synthesized map[string]bool
}

var markerProtocols = []string{"Sendable", "Copyable", "Escapable", "BitwiseCopyable"}

func (t *Table) declareType(d *Decl, n *syntax.NominalDecl) {
	t.Types = append(t.Types, d)
	d.inner = d.Scope.Child()
	if n.Kind == syntax.Protocol {
		t.declareProtocol(d, n)
		return
	}
	kind := map[syntax.NominalKind]types.NominalKind{syntax.Struct: types.Struct, syntax.Enum: types.Enum, syntax.Class: types.Class}
	nominal := types.NewNominal(kind[n.Kind], d.Scope.Module.Name, d.Name)
	d.Nominal, t.nominals[nominal] = nominal, d
	d.named = &namedType{members: map[string][]*Decl{}, inherited: map[string][]*Decl{}, declaring: map[*types.Protocol]*Container{},
		witnesses: map[string]*types.Type{}, synthesized: map[string]bool{}}
	nominal.Pos, nominal.Final = d.Range.Start, d.Has(syntax.ModFinal)
	switch {
	case d.Owner.IsProtocol() || d.IsLocal() && len(d.Scope.Generics().AllParams()) > 0:
		t.errorf(d.Range, "type '%s' cannot be nested in a protocol or a generic function", d.Name)
	case d.Owner != nil:
		nominal.Parent = d.Owner.Type.Nominal
		nominal.Params = slices.Clip(nominal.Parent.Params)
	case d.InLibrary():
		nominal.Known = types.KnownNames[d.Name]
	}
	if a := n.Attributes.Find("_primitive"); a != nil && d.InLibrary() {
		nominal.Primitive = types.PrimitiveNamed(a.Args[0].Value.(*syntax.NameExpr).Name)
	}
	d.adoptRecord()
	own := d.inner.declareParams(n.Generics.Params)
	nominal.Params = append(nominal.Params, own...)
	d.inner.setGenerics(func(g *signatureBuilder) {
		if nominal.Parent != nil {
			g.signature = d.Scope.Generics()
		}
		g.addGenerics(d.inner, own, n.Generics)
	})
	body := newContainer(d, d.inner, d.Range, n.Inherits)
	t.fill(body, n.Members)
	nominal.Noncopyable = slices.ContainsFunc(n.Inherits, d.Scope.suppressesCopyable)
	nominal.MayBeCopyable = types.Later(d.regainsCopyable)
	nominal.HasDeinit = nominal.Noncopyable && len(body.byName[DeinitName]) > 0
	for _, m := range body.Members {
		if m.Kind == Case {
			m.Index, d.named.cases = len(d.named.cases), append(d.named.cases, m)
		}
	}
	nominal.Fields, nominal.Cases = types.Later(d.resolveFields), types.Later(d.resolveCases)
	nominal.Superclass, nominal.Conformances = types.Later(d.resolveSuperclass), types.Later(d.resolveConformances)
	nominal.TypeWitness = d.typeWitness
}

// Fields lists the stored instance properties of a struct or class.
func (d *Decl) Fields() []*Decl { return d.named.fields }

// Cases lists the cases of an enum.
func (d *Decl) Cases() []*Decl { return d.named.cases }

// StorageType is the type of the memory behind a variable.
func (d *Decl) StorageType() *types.Type {
	switch t := d.Type(); {
	case d.Has(syntax.ModLazy):
		return d.Scope.Table.optional(t)
	case d.Has(syntax.ModWeak):
		return types.Weak(t)
	case d.Has(syntax.ModUnowned):
		return types.Unowned(t)
	default:
		return t
	}
}

func (t *Table) optional(wrapped *types.Type) *types.Type {
	return t.Library("Optional").Nominal.Of(wrapped)
}

func (d *Decl) resolveFields() (fields []types.Field) {
	for _, f := range d.named.fields {
		fields = append(fields, types.Field{Name: f.Name, Type: f.StorageType(), Constant: f.Let, Lazy: f.Has(syntax.ModLazy),
			Hidden: f.HasAttribute("_cBytes")})
	}
	return fields
}

func (d *Decl) resolveCases() (cases []types.Case) {
	for _, c := range d.named.cases {
		payload := c.PayloadType()
		cases = append(cases, types.Case{Name: c.Name, Payload: payload,
			Indirect: payload != nil && (c.Has(syntax.ModIndirect) || d.Has(syntax.ModIndirect))})
	}
	return cases
}

// PayloadType is the type of a case's associated values, or nil.
func (d *Decl) PayloadType() *types.Type {
	if d.WrittenParams() == nil {
		return nil
	}
	var elements []*types.Type
	for _, p := range d.Interface().Params {
		elements = append(elements, p.Type)
	}
	return types.Tuple(elements, d.Labels())
}

// inherited resolves the container's inheritance clause.
func (c *Container) inherited() []*types.Type {
	all := make([]*types.Type, len(c.inherits))
	for i, written := range c.inherits {
		needed := i == 0 && c.IsClass() && !c.IsExtension || !c.header.Module.Fetched
		all[i] = (&resolver{scope: c.header, structural: true, probing: !needed}).resolve(written)
	}
	return all
}

// firstInherited is the superclass or raw type, or nil.
func (d *Decl) firstInherited() *types.Type {
	if all := d.Containers[0].inherited(); len(all) > 0 && all[0].Kind != types.KindExistential && !all[0].HasInvalid() {
		return all[0]
	}
	return nil
}

// RawType is the type of an enum's raw values, or nil.
func (d *Decl) RawType() *types.Type {
	if !d.IsNominal(types.Enum) {
		return nil
	}
	return d.firstInherited()
}

func (d *Decl) resolveSuperclass() *types.Type {
	super := d.firstInherited()
	if d.Nominal.Kind != types.Class || super == nil || !super.IsClass() {
		return nil
	}
	if super.Ancestor(d.Nominal) != nil {
		d.Scope.Table.errorf(d.Range, "class '%s' inherits from itself", d.Name)
		return nil
	}
	return super
}

// Superclass is the declaration of a class's superclass, or nil.
func (d *Decl) Superclass() *Decl {
	if d.Kind == Nominal {
		if super := d.Nominal.Superclass.Get(); super != nil {
			return d.Scope.Table.nominals[super.Nominal]
		}
	}
	return nil
}

func (d *Decl) resolveConformances() (all []*types.Conformance) {
	t, declaring := d.Scope.Table, d.named.declaring
	add := func(p *types.Protocol, c *Container) {
		inherited, _ := types.FindConformance(d.Nominal.Superclass.Get(), p)
		if declaring[p] != nil || inherited != nil || p.Marker {
			return
		}
		declaring[p] = c
		all = append(all, &types.Conformance{Nominal: d.Nominal, Protocol: p, Conditions: types.Later(func() []types.Requirement {
			return c.Scope.Generics().AllRequirements()[len(d.Generics().AllRequirements()):]
		})})
	}
	for _, c := range d.Containers {
		for i, inherited := range c.inherited() {
			first := i == 0 && !c.IsExtension && (d.Nominal.Kind == types.Enum || d.Nominal.Kind == types.Class && inherited.IsClass())
			if inherited.Kind != types.KindExistential && !first && !inherited.HasInvalid() {
				t.errorf(c.inherits[i].Range(), "'%s' cannot inherit from '%v', which is not a protocol%s", d.Name, inherited, c.orderAdvice(inherited))
			}
			for _, p := range inherited.Protocols {
				add(p, c)
			}
		}
	}
	body := d.Containers[0]
	if d.RawType() != nil {
		add(t.Library("RawRepresentable").Protocol, body)
	}
	if cases := d.named.cases; len(cases) > 0 && !slices.ContainsFunc(cases, func(c *Decl) bool { return c.WrittenParams() != nil }) {
		add(t.Library("Hashable").Protocol, body)
	}
	// An implied conformance belongs with the least refined protocol that implies it, whose conditions are the weakest.
	stated := slices.Clone(all)
	slices.SortStableFunc(stated, func(a, b *types.Conformance) int { return len(a.Protocol.Ancestors()) - len(b.Protocol.Ancestors()) })
	for strength := range 3 {
		for _, c := range stated {
			if where := declaring[c.Protocol]; where.strength() == strength {
				for _, p := range c.Protocol.Ancestors() {
					add(p, where)
				}
			}
		}
	}
	return all
}

// strength orders the body of a type before its plain extensions, and those before the ones with a `where` clause.
func (c *Container) strength() int {
	if c.written == nil {
		return 0
	}
	return 1 + min(1, len(c.written.Where))
}

// Declaring is the body or extension that declares one of the type's own conformances.
func (d *Decl) Declaring(p *types.Protocol) *Container {
	d.Nominal.Conformances.Get()
	return d.named.declaring[p]
}

// MayWitness reports whether a member was there to be chosen when the module of one of d's conformances was compiled.
func (d *Decl) MayWitness(p *types.Protocol, member *Decl) bool {
	scope := d.Declaring(p).Scope
	return scope.Module == member.Scope.Module || scope.CanSee(member)
}

func (t *Table) declareProtocol(d *Decl, n *syntax.NominalDecl) {
	p := types.NewProtocol(d.Scope.Module.Name, d.Name)
	d.Kind, d.Protocol, t.protocols[p] = Protocol, p, d
	if d.Scope.Module == t.Modules[0] {
		p.Marker, p.IsError = slices.Contains(markerProtocols, d.Name), d.Name == "Error"
	}
	self := p.Self.Type()
	d.inner.setGenerics(func(g *signatureBuilder) {
		g.signature = types.NewSignature([]*types.Param{p.Self}, []types.Requirement{{Kind: types.Conforms, Subject: self, Protocol: p}})
	})
	body := newContainer(d, d.inner, d.Range, n.Inherits)
	body.selfProtocols = []*types.Protocol{p}
	t.fill(body, n.Members)
	for _, m := range body.Members {
		if m.Kind == Associated {
			p.Associated = append(p.Associated, m.Name)
		}
	}
	for _, name := range n.PrimaryTypes {
		p.Primary = append(p.Primary, name.Name)
	}
	p.Inherits = types.Later(func() (parents []*types.Protocol) {
		for _, inherited := range body.inherited() {
			parents = append(parents, inherited.Protocols...)
		}
		return append(parents, d.Scope.protocolsOfSelf(n.Generics.Where)...)
	})
	p.Requirements = types.Later(func() (all []types.Requirement) {
		for _, written := range n.Inherits {
			all = append(all, body.Scope.bound(self, written)...)
		}
		all = append(all, body.Scope.where(n.Generics.Where)...)
		for _, m := range body.Members {
			if associated, ok := m.Node.(*syntax.AssociatedTypeDecl); ok {
				for _, written := range associated.Inherits {
					all = append(all, body.Scope.bound(types.Member(self, m.Name), written)...)
				}
				all = append(all, body.Scope.where(associated.Where)...)
			}
		}
		return all
	})
}
