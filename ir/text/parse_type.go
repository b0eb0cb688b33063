package text

import (
	"slices"

	"github.com/alecthomas/participle/v2/lexer"

	"swc/ir/types"
)

// scope resolves types where some generic parameters are visible. Later ones hide earlier ones.
type scope struct {
	*reader
	params   []*types.Param
	generics *types.Signature // reduces the types, if set
}

var builtinTypes = map[string]*types.Type{"Any": types.Any, "AnyObject": types.AnyObject, "Void": types.Void, "_": types.Opened}

func (s scope) resolve(n *typeNode) *types.Type {
	switch {
	case n.Wrapper == "inout":
		return types.Inout(s.resolve(n.Wrapped))
	case n.Wrapper != "":
		return storageKinds[n.Wrapper](s.resolve(n.Wrapped))
	case len(n.Parts) == 1:
		return s.generics.Reduce(s.postfix(n.Parts[0]))
	}
	var c types.Composition
	for _, part := range n.Parts {
		switch t := s.postfix(part); {
		case t.IsClass():
			c.Superclass = t
		case t.Kind == types.KindExistential:
			c.Protocols, c.Constraints = append(c.Protocols, t.Protocols...), append(c.Constraints, t.Constraints()...)
			c.AnyObject = c.AnyObject || t.AnyObject
		default:
			failf(part.Pos, "%v is neither a protocol nor a class", t)
		}
	}
	return c.Type()
}

func (s scope) postfix(n *postfixType) *types.Type {
	t := s.primary(n)
	parenthesized := n.Tuple != nil
	for _, suffix := range n.Suffixes {
		switch member := suffix.Member; {
		case suffix.Optional:
			t = s.sugared(n.Pos, "Optional", t)
		case member.Name == "Type" && t.Kind == types.KindExistential && (!parenthesized || len(t.Protocols) > 1):
			t = types.ExistentialMetatype(t)
		case member.Name == "Type" || member.Name == "Protocol":
			t = types.Metatype(t)
		case t.Kind == types.KindNominal && s.nominals[qualifiedName(t.Nominal)+"."+member.Name] != nil:
			t = s.applied(s.nominals[qualifiedName(t.Nominal)+"."+member.Name], t.Args, member)
		default:
			t = types.Member(t, member.Name)
		}
		parenthesized = false
	}
	return t
}

func (s scope) primary(n *postfixType) *types.Type {
	switch {
	case n.Name != nil:
		return s.named(n.Name)
	case n.Value != nil:
		return s.sugared(n.Pos, "Dictionary", s.resolve(n.Element), s.resolve(n.Value))
	case n.Element != nil:
		return s.sugared(n.Pos, "Array", s.resolve(n.Element))
	}
	elements := mapped(n.Tuple.Elements, func(e *elementNode) *types.Type { return s.resolve(e.Type) })
	if n.Tuple.Result != nil {
		return types.Function(elements, s.resolve(n.Tuple.Result), s.thrown(n.Tuple.Throws))
	}
	return types.Tuple(elements, mapped(n.Tuple.Elements, func(e *elementNode) string { return e.Label }))
}

func (s scope) named(n *nameNode) *types.Type {
	for _, param := range slices.Backward(s.params) {
		if param.Name == n.Name {
			return param.Type()
		}
	}
	if t := builtinTypes[n.Name]; t != nil {
		return t
	}
	p := s.protocols[n.Name]
	if p == nil {
		return s.applied(lookup(s.nominals, n.Pos, "type", n.Name), nil, n)
	}
	c := types.Composition{Protocols: []*types.Protocol{p}}
	if len(n.Args) > 0 {
		for i, arg := range s.arguments(n.Pos, n.Name, n.Args, len(p.Primary)) {
			c.Constraints = append(c.Constraints, types.Constraint{Name: p.Primary[i], Type: arg})
		}
	}
	return c.Type()
}

func (s scope) applied(nominal *types.Nominal, outer []*types.Type, n *nameNode) *types.Type {
	return nominal.Of(slices.Concat(outer, s.arguments(n.Pos, n.Name, n.Args, len(nominal.Params)-len(outer)))...)
}

func (s scope) arguments(at lexer.Position, owner string, args []*typeNode, want int) []*types.Type {
	if len(args) != want {
		failf(at, "%s takes %d type arguments, not %d", owner, want, len(args))
	}
	return mapped(args, s.resolve)
}

// sugared applies one of the types that the text can mention without naming it.
func (r *reader) sugared(at lexer.Position, name string, args ...*types.Type) *types.Type {
	nominal := lookup(r.nominals, at, "type", name)
	if len(nominal.Params) != len(args) {
		failf(at, "%s must have %d generic parameters", name, len(args))
	}
	return nominal.Of(args...)
}

func (s scope) thrown(n *throwsNode) *types.Type {
	switch {
	case n == nil:
		return nil
	case n.Type == nil:
		return s.module.Library.Error.Type()
	}
	return s.resolve(n.Type)
}

func (s scope) requirements(nodes []*requirementNode) (all []types.Requirement) {
	for _, n := range nodes {
		subject := s.resolve(n.Left)
		if n.SameType {
			all = append(all, types.Requirement{Kind: types.SameType, Subject: subject, Other: s.resolve(n.Right)})
		} else {
			all = append(all, s.bound(subject, n.Right)...)
		}
	}
	return all
}

// bound spells out `subject: n`.
func (s scope) bound(subject *types.Type, n *typeNode) []types.Requirement {
	if p := s.protocolNamed(n); p != nil {
		return []types.Requirement{{Kind: types.Conforms, Subject: subject, Protocol: p}}
	}
	t := s.resolve(n)
	if t.IsClass() {
		return []types.Requirement{{Kind: types.Inherits, Subject: subject, Other: t}}
	}
	if t.Kind != types.KindExistential {
		failf(n.Pos, "%v is neither a protocol nor a class", t)
	}
	return t.Requirements(subject)
}

// protocolNamed returns the protocol if n is just the name of one. It resolves nothing else, so it is safe
// while declarations are incomplete.
func (r *reader) protocolNamed(n *typeNode) *types.Protocol {
	if len(n.Parts) != 1 || n.Parts[0].Name == nil || len(n.Parts[0].Suffixes)+len(n.Parts[0].Name.Args) > 0 {
		return nil
	}
	return r.protocols[n.Parts[0].Name.Name]
}

func qualifiedName(n *types.Nominal) string {
	if n.Parent == nil {
		return n.Name
	}
	return qualifiedName(n.Parent) + "." + n.Name
}
