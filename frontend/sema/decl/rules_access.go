package decl

import (
	"slices"

	"swc/frontend/syntax"
	"swc/ir/types"
)

// reach is the part of the program that can use a declaration.
type reach struct {
	level  syntax.Access // at most public
	within *Decl         // for a private member, its type
}

func (r reach) covers(other reach) bool {
	if r.level != syntax.AccessPrivate || other.level != syntax.AccessPrivate {
		return r.level >= other.level
	}
	for t := other.within; t != r.within; t = t.Owner.Type {
		if t.Owner == nil {
			return false
		}
	}
	return true
}

func narrower(a, b reach) reach {
	if a.covers(b) {
		return b
	}
	return a
}

func (d *Decl) reach() reach { return d.reachAt(d.Access()) }

// reachAt is what d would reach with the given access level. No member reaches further than the types that constrain
// the extensions around it.
func (d *Decl) reachAt(level syntax.Access) reach {
	r := d.reachInTypes(level)
	for c := d.Owner; c != nil && level != syntax.AccessPrivate; c = c.Type.Owner {
		if c.IsExtension {
			for _, named := range d.Scope.Table.namedByRequirements(c.Scope.Generics().AllRequirements()) {
				r = narrower(r, named.reachInTypes(named.Access()))
			}
		}
	}
	return r
}

// reachInTypes knows only that no member reaches further than its type.
func (d *Decl) reachInTypes(level syntax.Access) reach {
	switch {
	case d.Owner == nil:
		return reach{level: min(max(level, syntax.AccessFilePrivate), syntax.AccessPublic)}
	case level == syntax.AccessPrivate:
		return reach{level, d.Owner.Type}
	}
	return narrower(reach{level: min(level, syntax.AccessPublic)}, d.Owner.Type.reachInTypes(d.Owner.Type.Access()))
}

// isInFunction reports whether d is local, or a member of a local type. Access levels say nothing of those.
func (d *Decl) isInFunction() bool {
	return d.IsLocal() || d.Owner != nil && d.Owner.Type.isInFunction()
}

// namedBy lists the user's types and protocols that occur in the given types.
func (t *Table) namedBy(all ...*types.Type) (named []*Decl) {
	for _, whole := range all {
		if whole == nil {
			continue
		}
		whole.Contains(func(part *types.Type) bool {
			if part.Kind == types.KindNominal {
				named = append(named, t.nominals[part.Nominal])
			}
			for _, p := range part.Protocols {
				named = append(named, t.protocols[p])
			}
			return false
		})
	}
	return Filter(named, func(d *Decl) bool { return d != nil && !d.InLibrary() })
}

func (t *Table) namedByRequirements(requirements []types.Requirement) (named []*Decl) {
	for _, r := range requirements {
		if named = append(named, t.namedBy(r.Other)...); r.Protocol != nil && !t.protocols[r.Protocol].InLibrary() {
			named = append(named, t.protocols[r.Protocol])
		}
	}
	return named
}

func (d *Decl) checkAccessModifiers() {
	access, setter := d.Head.Access, d.Head.SetterAccess
	switch {
	case access == syntax.AccessDefault && setter == syntax.AccessDefault:
	case d.IsLocal():
		d.errorf("a local declaration has no access level")
	case d.Kind == Case || d.IsRequirement():
		d.errorf("a %s here has the access level of its type, and none of its own", d.Noun())
	case access == syntax.AccessOpen && !d.IsNominal(types.Class) && !d.isClassMember():
		d.errorf("only a class and its members can be 'open'; use 'public'")
	case access == syntax.AccessOpen && d.Has(syntax.ModFinal):
		d.errorf("nothing can be both 'final' and 'open'; use 'public'")
	case setter == syntax.AccessDefault:
	case !d.is(Var, Subscript) || !d.IsSettable():
		d.errorf("'%v(set)' applies only to what has a setter", setter)
	case access != syntax.AccessDefault && setter > access:
		d.errorf("a %v %s cannot have a %v setter", access, d.Noun(), setter)
	}
}

// checkExposure finds a declaration that can be used where a type in its signature cannot.
func (d *Decl) checkExposure() {
	if d.isInFunction() {
		return
	}
	table, own := d.Scope.Table, d.reach()
	var named []*Decl
	switch d.Kind {
	case Nominal:
		named = append(table.namedBy(d.Nominal.Declared().Superclass(), d.RawType()), table.namedByRequirements(d.Generics().AllRequirements())...)
	case Protocol:
		for _, p := range d.Protocol.Inherits.Get() {
			named = append(named, table.protocols[p])
		}
	case Alias:
		named = table.namedBy(d.aliased())
	case Var, Func, Init, Subscript, Case:
		face := d.Interface()
		named = table.namedBy(face.Result, face.Thrown)
		for _, p := range face.Params {
			named = append(named, table.namedBy(p.Type)...)
		}
		if d.Kind != Var && d.Kind != Case {
			named = append(named, table.namedByRequirements(d.OwnRequirements())...)
		}
	}
	if i := slices.IndexFunc(named, func(t *Decl) bool { return !t.reach().covers(own) }); i >= 0 {
		d.errorf("%s '%s' is %v, but uses the %v type '%s'", d.Noun(), d.FullName(), own.level, named[i].visibility(), named[i].Name).
			Notef(named[i].Range, "it is declared here")
	} else if d.Owner.IsClass() && d.Overridden() != nil && (d.Kind != Init && d.Has(syntax.ModOverride) || d.Overridden().IsRequiredInit()) {
		d.checkOverrideReach()
	} else if d.Owner != nil && d.Owner.Type.HasAttribute("propertyWrapper") && d.isUsedByWrapping() {
		d.mustReach(d.Owner.Type.reach(), d.Access(), "its property wrapper is")
	}
}

func (d *Decl) checkOverrideReach() {
	overridden, class := d.Overridden(), d.Owner.Type
	needed := narrower(overridden.reach(), class.reach())
	if d.Kind == Init && class.Access() != syntax.AccessOpen { // only subclasses need it
		needed = narrower(needed, reach{level: syntax.AccessInternal})
	}
	d.mustReach(needed, d.Access(), "it overrides one that is")
	if d.Head.SetterAccess != syntax.AccessDefault && overridden.IsSettable() && overridden.Head.SetterAccess == syntax.AccessDefault {
		d.mustReach(needed, d.Head.SetterAccess, "it overrides a setter that is")
	}
}

// isUsedByWrapping reports whether a property wrapper's member is one that the wrapped property stands for or calls.
func (d *Decl) isUsedByWrapping() bool {
	if d.Kind == Init {
		params, wrapped := d.Interface().Params, d.Owner.Type.declaredMembers("wrappedValue")
		return !d.Owner.IsExtension && len(params) > 0 && len(wrapped) > 0 && params[0].Label == "wrappedValue" &&
			params[0].Type == wrapped[0].Type() && labelsFit(d.WrittenParams()[1:], nil)
	}
	return d.Kind == Var && !d.Static && (d.Name == "wrappedValue" || d.Name == "projectedValue")
}

// visibility is the access level to name in a message.
func (d *Decl) visibility() syntax.Access { return min(d.Access(), d.reach().level) }

func (d *Decl) mustReach(needed reach, level syntax.Access, because string) {
	if !d.reachAt(level).covers(needed) {
		d.errorf("%s '%s' must be at least %v, because %s", d.Noun(), d.FullName(), max(needed.level, syntax.AccessFilePrivate), because)
	}
}

// CheckAsWitness reports what keeps d from meeting a requirement for the given type, though their signatures match.
func (d *Decl) CheckAsWitness(conformer, requirement *Decl) {
	protocol := requirement.Owner.Type
	if d.InLibrary() || d.Owner == nil || d.Owner.Type != conformer {
		return
	}
	if d.Kind == Init && d.Owner.IsClass() && !conformer.Nominal.Final && !d.IsRequiredInit() {
		d.errorf("initializer '%s' must be 'required', or its class 'final', because protocol '%s' asks it of subclasses too", d.FullName(), protocol.Name)
	}
	if !d.isWritten() || conformer.isInFunction() {
		return
	}
	needed := narrower(d.reachAt(syntax.AccessPublic), protocol.reach())
	d.mustReach(needed, d.Access(), "it meets a requirement of '"+protocol.Name+"'")
	if requirement.IsSettable() && d.Head.SetterAccess != syntax.AccessDefault {
		d.mustReach(needed, d.Head.SetterAccess, "'"+protocol.Name+"' requires its setter")
	}
}
