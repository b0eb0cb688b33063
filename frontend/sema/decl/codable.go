package decl

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"swc/ir/types"
)

// The members that Encodable, Decodable and CodingKey are given, written as Swift.

const keysName = "CodingKeys"

// codedValue is a stored property or an associated value.
type codedValue struct {
	key   string
	place string // the expression that reads it
	t     *types.Type
}

func (d *Decl) declaringCoding(protocol string) *Container {
	return d.Declaring(d.Scope.Table.Library(protocol).Protocol)
}

// provideCodingMembers adds the key enums, and to a class the witnesses, which its subclasses inherit and override.
func (d *Decl) provideCodingMembers(name string) {
	isKeys := strings.HasSuffix(name, keysName)
	if !isKeys && (d.Nominal.Kind != types.Class || name != InitName && name != "encode") {
		return
	}
	encodable, decodable, declared := d.declaringCoding("Encodable"), d.declaringCoding("Decodable"), d.declaredMembers(name)
	lacks := func(label string) bool {
		return !slices.ContainsFunc(declared, func(m *Decl) bool { return m.HasLabels([]string{label}) })
	}
	var member *Decl
	switch {
	case name == InitName && decodable != nil && (!decodable.IsExtension || d.Nominal.Final) && lacks("from"):
		member = d.deriveDecoding(decodable)
	case name == "encode" && encodable != nil && lacks("to"):
		member = d.deriveEncoding(encodable)
	case isKeys && len(declared) == 0 && cmp.Or(encodable, decodable) != nil && d.RawType() == nil:
		member = d.deriveKeys(name)
	}
	if member != nil {
		member.Owner.add(member)
	}
}

// deriveCoding writes the witness of a struct or enum, or returns nil.
func (d *Decl) deriveCoding(requirement *Decl, c *Container) *Decl {
	switch protocol := requirement.Owner.Type.Name; {
	case protocol == "CodingKey" && d.Nominal.Kind == types.Enum && !d.hasPayloads():
		return d.parseMember(c, d.keyMember(requirement))
	case d.Nominal.Kind == types.Class || d.RawType() != nil || c.Scope.File != d.Scope.File:
	case protocol == "Encodable":
		return d.deriveEncoding(c)
	case protocol == "Decodable":
		return d.deriveDecoding(c)
	}
	return nil
}

func (d *Decl) keyMember(requirement *Decl) string {
	raw := d.RawType()
	numbered := raw != nil && raw.Nominal.Name == "Int"
	switch {
	case requirement.Name == "intValue" && numbered:
		return "public var intValue: Swift.Int? { rawValue }"
	case requirement.Name == "intValue":
		return "public var intValue: Swift.Int? { nil }"
	case requirement.Name == "stringValue" && raw != nil && !numbered:
		return "public var stringValue: Swift.String { rawValue }"
	case requirement.Name == "stringValue":
		text := "public var stringValue: Swift.String { switch self {\n"
		for _, c := range d.Cases() {
			text += fmt.Sprintf("case .%s: return \"%s\"\n", quoted(c.Name), c.Name)
		}
		return text + "} }"
	case requirement.HasLabels([]string{"intValue"}) && numbered:
		return "public init?(intValue: Swift.Int) { self.init(rawValue: intValue) }"
	case requirement.HasLabels([]string{"intValue"}):
		return "public init?(intValue: Swift.Int) { return nil }"
	}
	return "public init?(stringValue: Swift.String) {\n" +
		d.eachCase("\n", "if Self.%[1]s.stringValue == stringValue { self = .%[1]s; return }") + "\nreturn nil }"
}

func caseKeysName(c *Decl) string { return strings.ToUpper(c.Name[:1]) + c.Name[1:] + keysName }

func (d *Decl) deriveKeys(name string) *Decl {
	var keys []string
	if i := slices.IndexFunc(d.Cases(), func(c *Decl) bool { return caseKeysName(c) == name }); i >= 0 {
		for _, value := range payloadValues(d.Cases()[i]) {
			keys = append(keys, value.key)
		}
	} else if name != keysName {
		return nil
	} else {
		for _, member := range slices.Concat(d.Cases(), d.comparedFields()) {
			keys = append(keys, cmp.Or(member.Wraps, member).Name)
		}
	}
	text := "private enum " + name + ": Swift.CodingKey {\n"
	for _, key := range keys {
		text += "case " + quoted(key) + "\n"
	}
	return d.parseMember(d.Containers[0], text+"}")
}

func payloadValues(c *Decl) (values []codedValue) {
	for i, p := range c.WrittenParams() {
		key := p.Label
		if key == "" || key == "_" {
			key = fmt.Sprint("_", i)
		}
		values = append(values, codedValue{key, fmt.Sprint("value", i), c.Interface().ParamTypes()[i]})
	}
	return values
}

// keys lists the cases of a key enum.
func (d *Decl) keys(name string) (keys []string) {
	for _, enum := range Filter(d.OwnMembers(name), func(m *Decl) bool { return m.IsNominal(types.Enum) }) {
		for _, c := range enum.Cases() {
			keys = append(keys, c.Name)
		}
	}
	return keys
}

// codedFields lists the stored properties in the order of their keys. It fails if the keys are no CodingKey,
// or one names no property.
func (d *Decl) codedFields() (fields []*Decl, ok bool) {
	if d.hasUnfitKeys() {
		return nil, false
	}
	all := d.comparedFields()
	for _, key := range d.keys(keysName) {
		i := slices.IndexFunc(all, func(f *Decl) bool { return cmp.Or(f.Wraps, f).Name == key })
		if i < 0 {
			return nil, false
		}
		fields = append(fields, all[i])
	}
	return fields, true
}

func (d *Decl) hasUnfitKeys() bool {
	return slices.ContainsFunc(d.OwnMembers(keysName), func(m *Decl) bool { return m.Kind == Nominal && m.declaringCoding("CodingKey") == nil })
}

func fieldValue(f *Decl) codedValue {
	return codedValue{cmp.Or(f.Wraps, f).Name, "self." + quoted(f.Name), f.Type()}
}

// coder writes the calls on a keyed container, and notes whether every value conforms.
type coder struct {
	owner    *Container
	protocol *types.Protocol
	failed   bool
}

func (c *coder) call(method, argument string, value codedValue) string {
	generics := c.owner.Scope.Generics()
	c.failed = c.failed || !generics.Conforms(generics.Reduce(value.t), c.protocol)
	if value.t.IsOptional() {
		method += "IfPresent"
	}
	return fmt.Sprintf("try values.%s(%s, forKey: .%s)", method, argument, quoted(value.key))
}

func (c *coder) encode(value codedValue) string { return c.call("encode", value.place, value) + "\n" }
func (c *coder) decode(value codedValue) string {
	return c.call("decode", "Swift._inferredType()", value)
}

func (d *Decl) deriveEncoding(owner *Container) *Decl {
	c := &coder{owner: owner, protocol: d.Scope.Table.Library("Encodable").Protocol}
	text := "var values = encoder.container(keyedBy: CodingKeys.self)\n"
	if d.Nominal.Kind == types.Enum {
		text = "var cases = encoder.container(keyedBy: CodingKeys.self)\n" + d.encodeCases(c)
	} else if fields, ok := d.codedFields(); ok {
		for _, f := range fields {
			text += c.encode(fieldValue(f))
		}
	} else {
		return nil
	}
	if c.failed {
		return nil
	}
	return d.parseMember(owner, "public func encode(to encoder: any Swift.Encoder) throws {\n"+text+"}")
}

func (d *Decl) encodeCases(c *coder) string {
	text := "switch self {\n"
	for _, each := range d.Cases() {
		pattern := "." + quoted(each.Name)
		if each.WrittenParams() != nil {
			pattern = bindPayload(each, "value")
		}
		if text += "case " + pattern + ":\n"; !slices.Contains(d.keys(keysName), each.Name) {
			text += "throw Swift._uncodedCase(self, in: encoder)\n"
			continue
		}
		text += fmt.Sprintf("var values = cases.nestedContainer(keyedBy: %s.self, forKey: .%s)\n", caseKeysName(each), quoted(each.Name))
		for _, value := range payloadValues(each) {
			if slices.Contains(d.keys(caseKeysName(each)), value.key) {
				text += c.encode(value)
			}
		}
	}
	return text + "}\n"
}

func (d *Decl) deriveDecoding(owner *Container) *Decl {
	c := &coder{owner: owner, protocol: d.Scope.Table.Library("Decodable").Protocol}
	head, text := "public init", "let values = try decoder.container(keyedBy: CodingKeys.self)\n"
	if d.Nominal.Kind == types.Enum {
		text = "let cases = try decoder.container(keyedBy: CodingKeys.self)\n" + d.decodeCases(c)
	} else if fields, ok := d.codedFields(); ok {
		if len(fields) == 0 {
			text = "" // so that it decodes from any value, which is how programs skip one
		}
		for _, f := range Filter(fields, func(f *Decl) bool { return !f.Let || !f.HasInitialValue() }) {
			text += fieldValue(f).place + " = " + c.decode(fieldValue(f)) + "\n"
		}
		c.failed = c.failed || slices.ContainsFunc(d.Fields(), func(f *Decl) bool { return !slices.Contains(fields, f) && !f.HasInitialValue() })
	} else {
		return nil
	}
	if super := d.Superclass(); super != nil {
		c.failed = c.failed || !slices.ContainsFunc(super.OwnMembers(InitName), func(m *Decl) bool { return labelsFit(m.WrittenParams(), nil) })
	}
	if d.Nominal.Kind == types.Class && !d.Nominal.Final {
		head = "public required init"
	}
	if c.failed {
		return nil
	}
	return d.parseMember(owner, head+"(from decoder: any Swift.Decoder) throws {\n"+text+"}")
}

func (d *Decl) decodeCases(c *coder) string {
	text := "switch try Swift._onlyKey(of: cases, decoding: Self.self) {\n"
	for _, each := range Filter(d.Cases(), func(each *Decl) bool { return slices.Contains(d.keys(keysName), each.Name) }) {
		text += fmt.Sprintf("case .%[1]s:\nlet values = try cases.nestedContainer(keyedBy: %[2]s.self, forKey: .%[1]s)\nself = .%[1]s",
			quoted(each.Name), caseKeysName(each))
		var arguments []string
		for i, value := range payloadValues(each) {
			if argument := c.decode(value); value.key == each.WrittenParams()[i].Label {
				arguments = append(arguments, quoted(value.key)+": "+argument)
			} else {
				arguments = append(arguments, argument)
			}
		}
		if arguments != nil {
			text += "(" + strings.Join(arguments, ", ") + ")"
		}
		text += "\n"
	}
	return text + "}\n"
}
