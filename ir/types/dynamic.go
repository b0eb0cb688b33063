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
