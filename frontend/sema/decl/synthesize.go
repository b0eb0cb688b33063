package decl

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"swc/frontend/syntax"
	"swc/internal/source"
	"swc/ir/types"
)

// Members that the compiler provides are written as Swift, and checked like any other.

func (d *Decl) provideMembers(name string) {
	defer d.provideCodingMembers(name) // after the other initializers, which it does not suppress
	t := d.Scope.Table
	declared := d.declaredMembers(name)
	switch {
	case name == InitName:
		d.provideInitializers()
		if d.RawType() != nil && !slices.ContainsFunc(declared, func(m *Decl) bool { return m.HasLabels([]string{"rawValue"}) }) {
			d.Containers[0].add(d.parseMember(d.Containers[0], d.rawInitializer()))
		}
	case len(declared) > 0 || d.Nominal.Kind != types.Enum:
	case name == "rawValue" && d.RawType() != nil:
		d.Containers[0].add(d.parseMember(d.Containers[0], d.rawValueGetter()))
	case name == "allCases" && !d.hasPayloads():
		if c := d.Declaring(t.Library("CaseIterable").Protocol); c != nil {
			c.add(d.parseMember(c, "public static var allCases: [Self] { ["+d.eachCase(", ", ".%s")+"] }"))
		}
	}
}

// mayBeProvided reports whether provideMembers can give a class a member of this name.
func mayBeProvided(name string) bool {
	return name == InitName || name == "encode" || strings.HasSuffix(name, keysName)
}

func (d *Decl) parseMember(c *Container, text string) *Decl {
	t, scope := d.Scope.Table, c.Scope.Child()
	scope.Trusted = true
	operators := t.operators
	t.operators = map[string][]*Decl{} // a derived operator is reached only through its protocol
	member := t.declare(t.Checker.Parse(text)[0], scope, c)[0]
	t.operators = operators
	return member
}

func quoted(name string) string { return "`" + name + "`" }

func (d *Decl) hasPayloads() bool {
	return slices.ContainsFunc(d.Cases(), func(c *Decl) bool { return c.WrittenParams() != nil })
}

func (d *Decl) eachCase(separator, format string) string {
	var parts []string
	for _, c := range d.Cases() {
		parts = append(parts, fmt.Sprintf(format, quoted(c.Name)))
	}
	return strings.Join(parts, separator)
}

// RawValues spells the raw value of each case: as written, or else its name or the next integer.
func (d *Decl) RawValues() (values []string) {
	if d.named.rawValues != nil {
		return d.named.rawValues
	}
	t := d.Scope.Table
	textual := d.Generics().Conforms(d.RawType(), t.Library("ExpressibleByStringLiteral").Protocol)
	next := new(big.Int)
	for _, c := range d.Cases() {
		switch written := c.Node.(*syntax.CaseDecl).RawValue; {
		case written != nil:
			values = append(values, c.Scope.textOf(written))
			if number, ok := written.(*syntax.IntLiteral); ok {
				next.SetString(number.Text, 0)
			}
		case textual:
			values = append(values, `"`+c.Name+`"`)
		default:
			values = append(values, next.String())
		}
		next.Add(next, big.NewInt(1))
	}
	d.named.rawValues = values
	return values
}

// eachRawValue writes a line for each case, from its name and its raw value.
func (d *Decl) eachRawValue(format string) string {
	var text strings.Builder
	for i, value := range d.RawValues() {
		fmt.Fprintf(&text, format+"\n", quoted(d.Cases()[i].Name), value)
	}
	return text.String()
}

func (d *Decl) rawValueGetter() string {
	return "public var rawValue: RawValue { switch self {\n" + d.eachRawValue("case .%s: return %s") + "} }"
}

func (d *Decl) rawInitializer() string {
	return "public init?(rawValue: RawValue) {\n" +
		d.eachRawValue("if Swift._areEqual(rawValue, %[2]s) { self = .%[1]s; return }") + "return nil }"
}

// Derive writes the witness for a requirement of Equatable, Hashable or Comparable. It returns nil if the type is not
// one that gets it, which takes a struct or enum whose parts all conform.
func (d *Decl) Derive(requirement *Decl) *Decl {
	p := requirement.Owner.Type.Protocol
	c := d.Declaring(p)
	if requirement.InLibrary() && slices.Contains([]string{"Encodable", "Decodable", "CodingKey"}, p.Name) {
		return d.deriveCoding(requirement, c)
	}
	if p.Name == "Hashable" && requirement.InLibrary() && len(d.declaredMembers("hashValue")) > 0 {
		return d.parseMember(c, "public func hash(into hasher: inout Swift.Hasher) { hasher.combine(hashValue) }")
	}
	if d.Nominal.Kind == types.Class || !requirement.InLibrary() || c.Scope.File != d.Scope.File && (d.hasPayloads() || len(d.Fields()) > 0) ||
		slices.ContainsFunc(d.parts(), func(t *types.Type) bool { return !c.Scope.Generics().Conforms(c.Scope.Generics().Reduce(t), p) }) {
		return nil
	}
	switch p.Name + "." + requirement.Name {
	case "Equatable.==":
		return d.parseMember(c, "public static func == (lhs: Self, rhs: Self) -> Swift.Bool {\n"+
			d.comparison("if !Swift._areEqual(%[1]s, %[2]s) { return false }\n", "true", "==")+"}")
	case "Comparable.<":
		if d.Nominal.Kind == types.Enum && d.RawType() == nil {
			return d.parseMember(c, "public static func < (lhs: Self, rhs: Self) -> Swift.Bool {\n"+
				d.comparison("if !Swift._areEqual(%[1]s, %[2]s) { return %[1]s < %[2]s }\n", "false", "<")+"}")
		}
	case "Hashable.hash":
		return d.parseMember(c, "public func hash(into hasher: inout Swift.Hasher) {\n"+d.hashing()+"}")
	}
	return nil
}

// WhyNotDerived says what keeps a type from being given the witnesses of a protocol, and where. It returns "" if the
// protocol is not one whose witnesses are derived.
func (d *Decl) WhyNotDerived(protocol *Decl) (at source.Range, reason string) {
	p, isCoding := protocol.Protocol, protocol.Name == "Encodable" || protocol.Name == "Decodable"
	if !protocol.InLibrary() || !isCoding && p.Name != "Equatable" && p.Name != "Hashable" {
		return at, ""
	}
	c := d.Declaring(p)
	switch {
	case d.Nominal.Kind == types.Class && !isCoding:
		return d.Range, "it is derived only for a struct or enum"
	case isCoding && d.hasUnfitKeys():
		return d.OwnMembers(keysName)[0].Range, "'CodingKeys' must conform to 'CodingKey'"
	}
	generics := c.Scope.Generics()
	for _, part := range slices.Concat(d.comparedFields(), d.Cases()) {
		name, held := cmp.Or(part.Wraps, part).Name, []*types.Type{part.Type()}
		if part.Kind == Case {
			held = part.Interface().ParamTypes()
		}
		if isCoding && !slices.Contains(d.keys(keysName), name) {
			if p.Name == "Decodable" && part.Kind == Var && !part.HasInitialValue() {
				return part.Range, fmt.Sprintf("'%s' needs a case in 'CodingKeys', or an initial value", name)
			}
		} else if i := slices.IndexFunc(held, func(t *types.Type) bool { return !generics.Conforms(generics.Reduce(t), p) }); i >= 0 {
			return part.Range, fmt.Sprintf("it cannot be derived, because '%s' holds '%v', which does not conform", name, held[i])
		}
	}
	return at, ""
}

// parts lists the types of the fields or associated values.
func (d *Decl) parts() (all []*types.Type) {
	for _, f := range d.comparedFields() {
		all = append(all, f.Type())
	}
	for _, c := range d.Cases() {
		all = append(all, c.Interface().ParamTypes()...)
	}
	return all
}

func (d *Decl) comparedFields() []*Decl {
	return Filter(d.Fields(), func(f *Decl) bool { return !f.Has(syntax.ModLazy) })
}

// bindPayload writes a pattern that binds a case's values to prefix0, prefix1 and so on.
func bindPayload(c *Decl, prefix string) string {
	var names []string
	for i := range c.WrittenParams() {
		names = append(names, fmt.Sprintf("let %s%d", prefix, i))
	}
	return fmt.Sprintf(".%s(%s)", quoted(c.Name), strings.Join(names, ", "))
}

// comparison applies step to each pair of parts, and gives tie if none returns. Different cases compare by position.
func (d *Decl) comparison(step, tie, operator string) (text string) {
	for _, f := range d.comparedFields() {
		text += fmt.Sprintf(step, "lhs."+quoted(f.Name), "rhs."+quoted(f.Name))
	}
	if d.Nominal.Kind != types.Enum {
		return text + "return " + tie
	}
	for _, c := range d.Cases() {
		if c.WrittenParams() == nil {
			continue
		}
		text += fmt.Sprintf("if case %s = lhs, case %s = rhs {\n", bindPayload(c, "left"), bindPayload(c, "right"))
		for i := range c.WrittenParams() {
			text += fmt.Sprintf(step, fmt.Sprint("left", i), fmt.Sprint("right", i))
		}
		text += "return " + tie + " }\n"
	}
	return text + "return Swift._caseIndex(of: lhs) " + operator + " Swift._caseIndex(of: rhs)"
}

func (d *Decl) hashing() (text string) {
	for _, f := range d.comparedFields() {
		text += "hasher.combine(self." + quoted(f.Name) + ")\n"
	}
	if len(d.Cases()) > 0 {
		text += "hasher.combine(Swift._caseIndex(of: self))\n"
	}
	for _, c := range d.Cases() {
		if c.WrittenParams() == nil {
			continue
		}
		text += "if case " + bindPayload(c, "value") + " = self {\n"
		for i := range c.WrittenParams() {
			text += fmt.Sprintf("hasher.combine(value%d)\n", i)
		}
		text += "}\n"
	}
	return text
}
