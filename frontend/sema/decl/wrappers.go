package decl

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"swc/frontend/syntax"
	"swc/ir/types"
)

// Wrapped says that a variable has no storage, and is a member of the wrapper that Backing stores.
type Wrapped struct {
	Backing *Decl
	Path    []string // `wrappedValue` once for each wrapper, or `projectedValue`
}

func isCustom(a *syntax.Attribute) bool {
	first, _ := utf8.DecodeRuneInString(a.Name)
	return unicode.IsUpper(first) && a.Name != "Sendable" && a.Name != "MainActor" // without async, nothing can hop to an actor
}

// attributesOfKind lists the custom attributes that name a type marked with the given attribute.
func (s *Scope) attributesOfKind(all syntax.Attributes, marker string) (found syntax.Attributes) {
	for _, a := range all {
		if isCustom(a) {
			if d := s.findExtended(a.Type); d != nil && d.HasAttribute(marker) {
				found = append(found, a)
			}
		}
	}
	return found
}

// Builder is the result builder among some attributes, or nil.
func (s *Scope) Builder(all syntax.Attributes) *types.Type {
	if found := s.attributesOfKind(all, "resultBuilder"); len(found) > 0 {
		return s.ResolveTypeWith(found[0].Type, &Holes{New: func() *types.Type { return types.Variable(0) }})
	}
	return nil
}

// Wrappers lists the property wrappers among some attributes, outermost first.
func (s *Scope) Wrappers(all syntax.Attributes) syntax.Attributes {
	return s.attributesOfKind(all, "propertyWrapper")
}

// expandWrappers gives a variable with property wrappers its storage `_name` and its projection `$name`, and returns
// those. It needs the module's types to be declared.
func (d *Decl) expandWrappers() []*Decl {
	if d.Kind != Var || d.Wrapped != nil {
		return nil
	}
	wrappers := d.Scope.Wrappers(d.Head.Attributes)
	if len(wrappers) == 0 {
		return nil
	}
	written := d.Binding.Syntax
	declare := func(name string, access syntax.Access, value syntax.Expr) *Decl {
		node := &syntax.VarDecl{DeclHead: syntax.DeclHead{Span: d.Head.Span, Modifiers: d.Head.Modifiers & syntax.ModStatic, Access: access},
			Bindings: []*syntax.Binding{{Span: written.Span, Pattern: &syntax.BindingPattern{Span: syntax.Span(d.Range), Name: name}, Init: value}}}
		return d.Scope.Table.declare(node, d.Scope, d.Owner)[0]
	}
	backing, projection := declare("_"+d.Name, syntax.AccessPrivate, d.WrapperAround(d.initialWrappedValue())), declare("$"+d.Name, d.Access(), nil)
	backing.Wraps = d
	d.Wrapped = &Wrapped{backing, slices.Repeat([]string{"wrappedValue"}, len(wrappers))}
	projection.Wrapped = &Wrapped{backing, []string{"projectedValue"}}
	d.Binding.Expansion = []*Decl{backing, projection}
	return d.Binding.Expansion
}

// initialWrappedValue is the written one, or the `nil` that an optional starts with. It is nil if there is neither.
func (d *Decl) initialWrappedValue() syntax.Expr {
	written := d.Binding.Syntax
	if _, optional := written.Type.(*syntax.OptionalType); written.Init == nil && optional && d.wrapperTakes("wrappedValue") && !d.wrapperTakes("") {
		return &syntax.NilLiteral{Span: syntax.Span(d.Range)}
	}
	return written.Init
}

// WrapperAround writes the expression that makes d's wrappers around a value. Without a value it is nil, unless the
// attribute's arguments are enough.
func (d *Decl) WrapperAround(value syntax.Expr) syntax.Expr {
	wrappers := d.Scope.Wrappers(d.Head.Attributes)
	if value == nil {
		if wrappers = wrappers[:1]; !d.wrapperTakes("") {
			return nil
		}
	}
	for _, a := range slices.Backward(wrappers) {
		call := &syntax.CallExpr{Span: a.Span, Callee: &syntax.TypeValueExpr{Span: a.Span, Type: a.Type}, Args: a.Args}
		if value != nil {
			call.Args = append([]syntax.Arg{{Label: syntax.Ident{Name: "wrappedValue"}, Value: value}}, a.Args...)
			call.End = max(call.End, value.Range().End)
		}
		value = call
	}
	return value
}

// wrapperTakes reports whether the outermost wrapper can be made from the attribute's arguments, after one with the
// given label if that is not "". It reads only labels, since no type can be resolved this early.
func (d *Decl) wrapperTakes(label string) bool {
	a := d.Scope.Wrappers(d.Head.Attributes)[0]
	wrapper := d.Scope.findExtended(a.Type)
	inits := wrapper.declaredMembers(InitName)
	if len(inits) == 0 { // it has only the memberwise initializer
		missing := Filter(wrapper.Containers[0].Members, func(m *Decl) bool {
			given := func(arg syntax.Arg) bool { return arg.Label.Name == m.Name }
			return m.HasStorage() && !m.Static && !slices.ContainsFunc(a.Args, given) && (m.Name == label || !m.HasInitialValue())
		})
		return label == "" && len(missing) == 0 || len(missing) == 1 && missing[0].Name == label
	}
	return slices.ContainsFunc(inits, func(init *Decl) bool {
		params := init.WrittenParams()
		if label != "" {
			return len(params) > 0 && params[0].Label == label
		}
		isConstrained := init.Owner.IsExtension && len(init.Owner.written.Where) > 0
		return labelsFit(params, a.Args) && (a.HasArgs || !isConstrained)
	})
}

// labelsFit reports whether arguments with these labels leave out no parameter that needs one, and have none to spare.
func labelsFit(params []*syntax.Param, args []syntax.Arg) bool {
	for _, p := range params {
		if len(args) > 0 && args[0].Label.Name == p.Label {
			for args = args[1:]; p.Variadic && len(args) > 0 && args[0].Label.Name == ""; {
				args = args[1:]
			}
		} else if p.Default == nil && !p.Variadic {
			return false
		}
	}
	return len(args) == 0
}

// IsInitializedByValue reports whether initializers set a wrapped property by its value, and not by its wrapper.
func (d *Decl) IsInitializedByValue() bool {
	return d.Binding.Syntax.Init != nil || d.wrapperTakes("wrappedValue") && (!d.wrapperTakes("") || !d.Scope.Wrappers(d.Head.Attributes)[0].HasArgs)
}

// wrappedMember is the property of the innermost wrapper that a wrapped variable stands for, or nil.
func (d *Decl) wrappedMember() (member *Decl) {
	t := d.Wrapped.Backing.Type()
	for _, name := range d.Wrapped.Path {
		found := d.Scope.Table.Members(t, name, d.Generics())
		if len(found) == 0 {
			return nil
		}
		member = found[0]
		t = member.Owner.Substitution(t).Apply(member.Type())
	}
	return member
}

// IsMissingProjection reports whether d is the `$name` of a property whose wrapper has no projected value.
func (d *Decl) IsMissingProjection() bool {
	return d.Wrapped != nil && d.Wrapped.Backing.Wraps != d && !d.Wrapped.Backing.Type().HasInvalid() && d.wrappedMember() == nil
}

// SetsWithoutMutating reports whether assigning to a wrapped variable leaves its wrapper as it is.
func (d *Decl) SetsWithoutMutating() bool {
	if d.Wrapped == nil || d.wrappedMember() == nil {
		return false
	}
	member := d.wrappedMember()
	setter := member.WrittenAccessors().Find(syntax.AccessorSet)
	return member.Owner.IsClass() || setter != nil && setter.Modifiers.Has(syntax.ModNonmutating)
}

// expandMembers expands the wrapped properties of the types that have been declared since it last ran, and then
// numbers their fields.
func (t *Table) expandMembers() {
	for ; t.expanded < len(t.Types); t.expanded++ {
		d := t.Types[t.expanded]
		for _, c := range d.Containers {
			var members []*Decl
			for _, m := range slices.Clone(c.Members) {
				added := m.expandWrappers()
				members = append(append(members, m), added...)
				c.add(added...)
			}
			c.Members = members
		}
		if d.Kind == Nominal && d.Nominal.Kind != types.Enum {
			d.named.fields = Filter(d.Containers[0].Members, func(m *Decl) bool { return m.HasStorage() && !m.Static })
			for i, f := range d.named.fields {
				f.Index = i
			}
		}
	}
}
