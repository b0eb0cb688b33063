package lower

import (
	"slices"

	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// Temporaries die where they do under swiftc, since a deinit can tell. Most end with the expression that uses them, as
// the base of a member does. Some linger to the end of the enclosing scope, which is a call or a full expression:
// arguments and indices, a function value that is called, an existential that is opened, the rest of a tuple from which
// an element is picked, and what a getter gave on the way along a path that could be assigned.

// scoped lowers n as a scope of its own.
func (f *function) scoped(n node, lower func()) {
	outer, depth := f.enclosing, f.depth()
	f.enclosing = n
	lower()
	f.popTo(depth)
	f.enclosing = outer
}

// linger makes a temporary last to the end of the enclosing scope, if a program could tell.
func (f *function) linger(op operand) operand {
	if op.owner != nil && f.mayLinger(op.Type) {
		op.owner.lingers = true
	}
	return op
}

func (f *function) mayLinger(t *types.Type) bool {
	return !f.Func.Library && f.module.mayHoldObject(t)
}

// lingering evaluates e to a value that lasts to the end of the enclosing scope.
func (f *function) lingering(e typed.Expr, during node) operand {
	if f.mayLinger(f.typeOf(e)) && !isNoncopyable(f.typeOf(e)) {
		during = f.enclosing
	}
	return f.linger(f.borrowed(e, during))
}

// endAccesses ends what an expression has begun since depth, and leaves the temporaries that linger.
func (f *function) endAccesses(depth int) {
	var left []*cleanup
	for f.depth() > depth {
		if c := f.pop(); c.lingers && !c.cancelled {
			left = append(left, c)
		} else {
			f.finish(c)
		}
	}
	for _, c := range slices.Backward(left) {
		f.add(c)
	}
}

// pastLingering is the least depth, from depth on, above which no temporary lingers.
func (f *function) pastLingering(depth int) int {
	for _, c := range slices.Backward(f.cleanups[depth:]) {
		if c.lingers && !c.cancelled {
			return c.index + 1
		}
	}
	return depth
}

// pickedElement evaluates e if it is an element of a temporary tuple. The other elements linger.
func (f *function) pickedElement(e typed.Expr) (operand, bool) {
	var path []int // from the inside out
	for {
		field, ok := e.(*typed.Field)
		if !ok || f.typeOf(field.Base).Kind != types.KindTuple {
			break
		}
		e, path = field.Base, append(path, field.Index)
	}
	if path == nil || !f.isComputed(e) || f.isAssignable(e) || f.typeOf(e).IsTrivial() {
		return operand{}, false
	}
	return f.pick(f.evaluate(e), path), true
}

func (f *function) pick(v *ir.Value, path []int) (picked operand) {
	if len(path) == 0 {
		return f.loosen(f.temporary(v), nil)
	}
	for i, element := range f.takeApart(v) {
		if last := len(path) - 1; i == path[last] {
			picked = f.pick(element, path[:last])
		} else if f.isDroppedAtOnce(element) {
			f.Destroy(element)
		} else {
			f.linger(f.pick(element, nil))
		}
	}
	return picked
}

// isComputed reports whether getting the value of e makes temporaries whose end a program could see.
func (f *function) isComputed(e typed.Expr) bool {
	if f.Func.Library || isNoncopyable(f.typeOf(e)) {
		return false
	}
	switch e := e.(type) {
	case *typed.VarRef:
		return false
	case *typed.Field:
		return f.isComputed(e.Base)
	case *typed.Access:
		return !f.yieldsPartOfSelf(e) && f.mayLinger(f.typeOf(e)) || e.Self != nil && f.isComputed(e.Self)
	case *typed.Unwrap:
		return f.isComputed(e.Optional)
	case *typed.BindOptional:
		return f.isComputed(e.Optional)
	case *typed.RefCast:
		return f.isComputed(e.Value)
	}
	return f.mayLinger(f.typeOf(e))
}

// basePlace is for the base of a member. A path that could be assigned is one access; along any other, each value dies
// once the next is read.
func (f *function) basePlace(member, base typed.Expr, purpose intent, during node) place {
	switch t := f.typeOf(base); {
	case f.Func.Library || purpose == toModify:
	case !t.IsClass() && f.isAssignable(member) && f.isAssignable(base):
		if f.callsGetter(base) && !isKeyPathRead(member) {
			return lingeringPlace{f.place(base, purpose, during)}
		}
	case purpose == toReadNow && f.isComputed(base):
		return evaluatedPlace(f.rvalue(base))
	}
	return f.place(base, purpose, during)
}

// callsGetter reports whether reading e computes a value. swiftc also copies a collection's element or an overridable
// property to read a part of it. Those are lent here, or the call around the read could have to copy what they hold.
func (f *function) callsGetter(e typed.Expr) bool {
	if unwrap, ok := e.(*typed.Unwrap); ok {
		return f.callsGetter(unwrap.Optional)
	}
	access, ok := e.(*typed.Access)
	return ok && !access.Accessors.Observed && !f.isLibraryStorage(access)
}

// lingeringPlace is read by a getter, whose result lingers.
type lingeringPlace struct{ place }

func (p lingeringPlace) read(f *function, wantsOwned bool) operand {
	return operand{Value: f.linger(p.place.read(f, wantsOwned)).Value}
}

// rootLingers reports whether a key path is applied to a copy of root, which lingers.
func (f *function) rootLingers(root typed.Expr) bool {
	t := f.typeOf(root)
	return f.mayLinger(t) && (t.IsClass() || !f.isAssignable(root) || f.isVariablePart(root)) && !f.isStable(root, "", f.enclosing)
}

// renew makes a temporary the newest, so that an element taken from a tuple dies before the rest.
func (f *function) renew(op operand) operand {
	if op.owner == nil {
		return op
	}
	return f.temporary(f.consume(op))
}

// mayHoldObject reports whether a value of type t can keep an object alive, apart from the storage of collections.
func (m *module) mayHoldObject(t *types.Type) bool {
	switch {
	case t.IsTrivial():
		return false
	case t.Kind == types.KindTuple:
		return slices.ContainsFunc(t.Args, m.mayHoldObject)
	case t.Kind != types.KindNominal || t.IsClass() || hasDeinit(t) || slices.ContainsFunc(t.Args, m.mayHoldObject):
		return true
	case m.isLibraryType(t):
		return false
	}
	if _, known := m.holdsObject[t.Nominal]; !known {
		m.holdsObject[t.Nominal] = true // the answer for a type that holds itself
		m.holdsObject[t.Nominal] = slices.ContainsFunc(analysis.InlineParts(t), m.mayHoldObject)
	}
	return m.holdsObject[t.Nominal]
}

func (m *module) isLibraryType(t *types.Type) bool {
	return t.Kind == types.KindNominal && t.Nominal.Pos.IsValid() && m.Files.File(t.Nominal.Pos).Library
}

// isVariablePart reports whether e is a variable, or lies directly in one.
func (f *function) isVariablePart(e typed.Expr) bool {
	switch e := e.(type) {
	case *typed.Field:
		return !f.typeOf(e.Base).IsClass() && f.isVariablePart(e.Base)
	case *typed.Access:
		return e.Accessors.Observed && (e.Self == nil || !f.typeOf(e.Self).IsClass() && f.isVariablePart(e.Self))
	}
	return is[*typed.VarRef](e)
}

func isKeyPathRead(e typed.Expr) bool {
	access, ok := e.(*typed.Access)
	return ok && access.ByKeyPath
}
