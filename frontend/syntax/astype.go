package syntax

// AsType returns the type that e spells, or nil if it has not the shape of one. It looks up no name:
// `[a]` gives an ArrayType whatever `a` is.
func AsType(e Expr) TypeExpr {
	switch e := e.(type) {
	case *TypeValueExpr:
		return e.Type
	case *DiscardExpr:
		return &PlaceholderType{e.Span}
	case *NameExpr:
		if !e.IsOperator && e.Labels == nil && e.Name != "self" {
			return &NamedType{Span: e.Span, Name: Ident{e.Span, e.Name}, Args: e.GenericArgs}
		}
	case *MemberExpr:
		if base := AsType(e.Base); base != nil && e.Labels == nil && e.Name.Name != "self" && e.Name.Name != "init" {
			return memberType(e.Span, base, e.Name, e.GenericArgs)
		}
	case *ParenExpr:
		return AsType(e.X)
	case *OptionalChainExpr:
		return AsType(e.X)
	case *BindOptionalExpr:
		if wrapped := AsType(e.X); wrapped != nil {
			return &OptionalType{Span: e.Span, Wrapped: wrapped}
		}
	case *ArrayLiteral:
		if types := asTypes(e.Elements...); len(types) == 1 {
			return &ArrayType{e.Span, types[0]}
		}
	case *DictionaryLiteral:
		if len(e.Keys) == 1 {
			if types := asTypes(e.Keys[0], e.Values[0]); types != nil {
				return &DictionaryType{e.Span, types[0], types[1]}
			}
		}
	case *TupleExpr:
		return asTupleType(e)
	case *SequenceExpr:
		return asCompositionType(e)
	}
	return nil
}

func memberType(span Span, base TypeExpr, name Ident, args []TypeExpr) TypeExpr {
	if name.Name == "Type" || name.Name == "Protocol" {
		return &MetatypeType{span, base, name.Name == "Protocol"}
	}
	return &NamedType{span, base, name, args}
}

// asTypes converts all of the expressions, or returns nil.
func asTypes(exprs ...Expr) []TypeExpr {
	var types []TypeExpr
	for _, e := range exprs {
		t := AsType(e)
		if t == nil {
			return nil
		}
		types = append(types, t)
	}
	return types
}

func asTupleType(e *TupleExpr) TypeExpr {
	tuple := &TupleType{Span: e.Span}
	for _, element := range e.Elements {
		t := AsType(element.Value)
		if t == nil {
			return nil
		}
		tuple.Elements = append(tuple.Elements, TupleTypeElement{element.Label, t})
	}
	return tuple
}

func asCompositionType(e *SequenceExpr) TypeExpr {
	operands := []Expr{e.First}
	for _, item := range e.Rest {
		if item.Op.Name != "&" {
			return nil
		}
		operands = append(operands, item.Operand)
	}
	if members := asTypes(operands...); members != nil {
		return &CompositionType{e.Span, members}
	}
	return nil
}
