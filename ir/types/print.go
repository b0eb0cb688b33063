package types

import (
	"fmt"
	"strings"
)

// Style is a way to write types.
type Style uint8

const (
	Sugared   Style = iota // as in source code: [Int?]
	Plain                  // as a running program prints it: Array<Optional<Int>>
	Qualified              // as String(reflecting:) does: Swift.Array<Swift.Optional<Swift.Int>>
)

func (t *Type) String() string { return t.Spelled(Sugared) }

func (t *Type) Spelled(style Style) string {
	p := printer{style: style}
	p.write(t)
	return p.String()
}

func (r Requirement) String() string {
	switch r.Kind {
	case Conforms:
		return fmt.Sprintf("%v: %s", r.Subject, r.Protocol.Name)
	case Inherits:
		return fmt.Sprintf("%v: %v", r.Subject, r.Other)
	case SameType:
		return fmt.Sprintf("%v == %v", r.Subject, r.Other)
	}
	return fmt.Sprintf("%v: AnyObject", r.Subject)
}

type printer struct {
	strings.Builder
	style Style
}

// print writes strings and types in order.
func (p *printer) print(parts ...any) {
	for _, part := range parts {
		if t, ok := part.(*Type); ok {
			p.write(t)
		} else {
			p.WriteString(part.(string))
		}
	}
}

func (p *printer) write(t *Type) {
	switch t.Kind {
	case KindInvalid:
		p.print("<invalid>")
	case KindNominal:
		p.nominal(t)
	case KindTuple:
		p.list("(", t.Args, t.Labels, ")")
	case KindFunction:
		p.function(t)
	case KindInout:
		p.print("inout ", t.Elem())
	case KindAutoclosure:
		p.print("@autoclosure ", t.Elem())
	case KindNoEscape:
		p.write(t.Elem())
	case KindVariadic:
		p.print(t.Elem().Elem(), "...")
	case KindMetatype:
		p.metatype(t.Elem())
	case KindExistential:
		if p.style == Sugared && len(t.Protocols) > 0 {
			p.print("any ")
		}
		p.composition(t)
	case KindExistentialMetatype:
		if p.style == Sugared && t.Elem().isComposition() {
			p.print("(", t.Elem(), ").Type")
		} else {
			p.print(t.Elem(), ".Type")
		}
	case KindParam:
		p.print(t.Param.Name)
	case KindMember:
		p.operand(t.Elem())
		p.print(".", t.Name)
	case KindBox:
		p.print("@box ", t.Elem())
	case KindWeak:
		p.print("@weak ", t.Elem())
	case KindUnowned:
		p.print("@unowned ", t.Elem())
	case KindOpaque:
		p.print(t.Opaque.Self.Name)
	case KindDynamicSelf:
		p.print("Self")
	case KindOpened, KindVariable:
		p.print("_")
	}
}

// operand writes a type that a suffix follows.
func (p *printer) operand(t *Type) {
	if t.Kind == KindFunction || t.Kind == KindOpaque || t.isComposition() ||
		p.style == Sugared && (len(t.Protocols) > 0 || t.Kind == KindExistentialMetatype) {
		p.print("(", t, ")")
	} else {
		p.write(t)
	}
}

func (p *printer) list(open string, items []*Type, labels []string, end string) {
	p.print(open)
	for i, item := range items {
		if i > 0 {
			p.print(", ")
		}
		if labels != nil && labels[i] != "" {
			p.print(labels[i], ": ")
		}
		p.write(item)
	}
	p.print(end)
}

func (p *printer) nominal(t *Type) {
	n := t.Nominal
	switch {
	case p.style != Sugared && n == CFunction:
		p.print("@convention(c) ", t.Elem())
		return
	case p.style == Sugared && n.Known == KnownOptional:
		p.operand(t.Elem())
		p.print("?")
		return
	case p.style == Sugared && n.Known == KnownArray:
		p.print("[", t.Elem(), "]")
		return
	case p.style == Sugared && n.Known == KnownDictionary:
		p.print("[", t.Args[0], ": ", t.Args[1], "]")
		return
	}
	own := t.Args
	if n.Parent != nil {
		outer := len(n.Parent.Params)
		if own = own[outer:]; p.style != Plain {
			p.print(n.Parent.Of(t.Args[:outer]...), ".")
		}
	} else if p.style == Qualified {
		p.print(n.Module, ".")
	}
	p.print(n.Name)
	if len(own) > 0 {
		p.list("<", own, nil, ">")
	}
}

func (p *printer) function(t *Type) {
	if t.C {
		p.print("@convention(c) ")
	}
	p.list("(", t.Params(), nil, ")")
	if thrown := t.Thrown(); thrown != nil {
		p.print(" throws")
		if !thrown.IsAnyError() {
			p.print("(", thrown, ")")
		}
	}
	p.print(" -> ", t.Result())
}

func (p *printer) metatype(instance *Type) {
	p.operand(instance)
	if instance.IsContainer() && p.style != Sugared || instance.Kind == KindExistential && len(instance.Protocols) == 0 {
		p.print(".Protocol")
	} else {
		p.print(".Type")
	}
}

// isComposition reports whether t is written with an ampersand.
func (t *Type) isComposition() bool {
	return t.Kind == KindExistential && (len(t.Protocols) > 1 || len(t.Protocols) == 1 && (t.AnyObject || t.Superclass() != nil))
}

func (p *printer) composition(t *Type) {
	separator := ""
	if super := t.Superclass(); super != nil {
		p.write(super)
		separator = " & "
	}
	for _, protocol := range t.Protocols {
		p.print(separator)
		if p.style == Qualified {
			p.print(protocol.Module, ".")
		}
		p.print(protocol.Name)
		p.primaryArguments(protocol, t)
		separator = " & "
	}
	switch {
	case t.AnyObject && p.style == Qualified:
		p.print(separator, "Swift.AnyObject")
	case t.AnyObject:
		p.print(separator, "AnyObject")
	case separator == "":
		p.print("Any")
	}
}

func (p *printer) primaryArguments(protocol *Protocol, existential *Type) {
	var args []*Type
	for _, name := range protocol.Primary {
		for _, c := range existential.Constraints() {
			if c.Name == name {
				args = append(args, c.Type)
			}
		}
	}
	if len(args) > 0 {
		p.list("<", args, nil, ">")
	}
}
