package types

// ConstrainedTo lists the types that an existential, or an existential metatype, fixes its associated types to.
func (t *Type) ConstrainedTo() (fixed []*Type) {
	if t.Kind == KindExistentialMetatype {
		t = t.Elem()
	}
	if t.Kind == KindExistential {
		for _, c := range t.Constraints() {
			fixed = append(fixed, c.Type)
		}
	}
	return fixed
}

// MapConstraints changes each of the types of ConstrainedTo, and drops the constraint where f gives nil.
func (t *Type) MapConstraints(f func(*Type) *Type) *Type {
	switch {
	case t.Kind == KindExistentialMetatype:
		return ExistentialMetatype(t.Elem().MapConstraints(f))
	case t.Kind != KindExistential || len(t.Args) == 0:
		return t
	}
	changed := Composition{Protocols: t.Protocols, Superclass: t.Superclass(), AnyObject: t.AnyObject}
	for _, c := range t.Constraints() {
		if c.Type = f(c.Type); c.Type != nil {
			changed.Constraints = append(changed.Constraints, c)
		}
	}
	return changed.Type()
}

// Unconstrained is `any Collection` for `any Collection<Int>`. The two have one representation.
func (t *Type) Unconstrained() *Type { return t.MapConstraints(func(*Type) *Type { return nil }) }
