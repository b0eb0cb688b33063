package types

// IsMetatype reports whether t is a metatype, plain or existential.
func (t *Type) IsMetatype() bool { return t.Kind == KindMetatype || t.Kind == KindExistentialMetatype }

// IsContainer reports whether t is an existential or an existential metatype.
func (t *Type) IsContainer() bool {
	return t.Kind == KindExistential || t.Kind == KindExistentialMetatype
}

// WithoutMetatype strips one level of metatype, if there is one.
func (t *Type) WithoutMetatype() *Type {
	if t.IsMetatype() {
		return t.Elem()
	}
	return t
}

// IsReferenceStorage reports whether t is the storage of a weak or unowned reference.
func (t *Type) IsReferenceStorage() bool { return t.Kind == KindWeak || t.Kind == KindUnowned }

// IsStandIn reports whether t is a class as which static code sees types that are made at run time.
func (t *Type) IsStandIn() bool { return t.IsClass() && t.Nominal.StandIn }

// MayBeSubclass reports whether t is a class, or the metatype of one, whose values may really be of a subclass.
func (t *Type) MayBeSubclass() bool {
	class := t.WithoutMetatype()
	return class.IsClass() && !class.Nominal.Final
}

// HoldsDescriptor reports whether t is a metatype whose values may name several types: an existential metatype, that
// of a class, or that of such a metatype, since `type(of:)` can find `B.Type` in an `A.Type`. Any other takes no room.
func (t *Type) HoldsDescriptor() bool {
	return t.Kind == KindExistentialMetatype || t.Kind == KindMetatype && (t.Elem().IsClass() || t.Elem().HoldsDescriptor())
}

// WithoutThrows is what a function type becomes if its error type is Never. Any other type stays as it is.
func (t *Type) WithoutThrows() *Type {
	if t.Kind != KindFunction {
		return t
	}
	return Function(t.Params(), t.Result(), nil)
}

// AnyType is Any.Type.
var AnyType = ExistentialMetatype(Any)
