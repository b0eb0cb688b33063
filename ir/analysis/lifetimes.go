package analysis

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
)

// Lifetimes knows for which types a program could tell that a value died early: those that can reach a visible
// deinit, the target of a weak or unowned reference, or an object whose address the program keeps.
type Lifetimes struct {
	untyped bool                          // any value may hold any other
	classes []*types.Type                 // those that are instantiated
	watched []*types.Type                 // classes and existentials whose own death can be seen
	aliased []*types.Type                 // of those, the ones with references that are not counted
	hidden  map[*types.Type][]*types.Type // what each existential or function type can hold
	known   map[*types.Type]bool
}

// NewLifetimes looks at a whole specialized module.
func NewLifetimes(m *ir.Module) *Lifetimes {
	l := &Lifetimes{untyped: HasSharedCode(m), hidden: map[*types.Type][]*types.Type{}, known: map[*types.Type]bool{}}
	for _, deinit := range visibleDeinits(m) {
		l.watched = append(l.watched, deinit.Type)
	}
	for f := range Defined(m) {
		for in := range f.Insts {
			l.record(in)
		}
	}
	return l
}

// visibleDeinits lists the program's own deinits, and those of the library that call C, such as to close a file.
func visibleDeinits(m *ir.Module) []ir.Entry {
	return slices.DeleteFunc(slices.Clone(m.Tables.Deinits), func(deinit ir.Entry) bool {
		return !Reaches(deinit.Func, func(f *ir.Function) bool {
			return f == deinit.Func && !f.Library || len(f.Blocks) == 0 && !isRuntime(f)
		})
	})
}

func (l *Lifetimes) record(in *ir.Inst) {
	switch {
	case in.Instantiates():
		l.classes = appendNew(l.classes, in.Result().Type)
	case in.Op == ir.OpErase || in.Op == ir.OpClosure || IsBuiltin(in, ir.BuiltinBitCast):
		container := ContainerKey(in.Result().Type)
		for _, arg := range in.Args {
			if arg.IsManaged() {
				l.hidden[container] = appendNew(l.hidden[container], arg.Type)
			}
		}
	case in.Op == ir.OpWeaken:
		l.watch(in.Args[0].Type)
	case in.Op == ir.OpBuiltin && in.Builtin == ir.BuiltinIdentity:
		l.watch(in.Args[0].Type)
	}
}

// ContainerKey is the same for types whose values turn into each other without being made anew.
func ContainerKey(t *types.Type) *types.Type {
	switch t = types.Unlabelled(t); {
	case t.IsClassBound():
		return types.AnyObject
	case t.Kind == types.KindFunction && t.Thrown() != nil:
		return types.Function(t.Params(), t.Result(), nil)
	}
	return t
}

func (l *Lifetimes) watch(reference *types.Type) {
	if reference.IsOptional() {
		reference = reference.Elem()
	}
	l.watched, l.aliased = appendNew(l.watched, reference), appendNew(l.aliased, reference)
}

func appendNew(list []*types.Type, t *types.Type) []*types.Type {
	if slices.Contains(list, t) {
		return list
	}
	return append(list, t)
}

// Observable reports whether a value of type t must die exactly where the program says.
func (l *Lifetimes) Observable(t *types.Type) bool {
	if len(l.watched) == 0 || t.IsTrivial() {
		return false
	}
	if l.untyped {
		return true
	}
	answer, ok := l.known[t]
	if !ok {
		seen := map[*types.Type]bool{}
		if answer = l.reachesWatched(t, seen); !answer {
			for part := range seen {
				l.known[part] = false
			}
		}
		l.known[t] = answer
	}
	return answer
}

// maxTypesSearched ends the search through a type whose fields name ever larger types.
const maxTypesSearched = 2000

func (l *Lifetimes) reachesWatched(t *types.Type, seen map[*types.Type]bool) bool {
	if answer, ok := l.known[t]; ok || seen[t] || t.IsTrivial() {
		return answer
	}
	seen[t] = true
	return len(seen) > maxTypesSearched || l.isAmong(t, l.watched) ||
		slices.ContainsFunc(l.parts(t), func(part *types.Type) bool { return l.reachesWatched(part, seen) })
}

// HasUncountedReferences reports whether the object in a reference of type t may also be found through a weak, unowned
// or unmanaged one, so that being unique now does not keep it so.
func (l *Lifetimes) HasUncountedReferences(t *types.Type) bool {
	if t.IsOptional() {
		t = t.Elem()
	}
	return len(l.aliased) > 0 && (!t.IsClass() || l.isAmong(t, l.aliased) ||
		slices.ContainsFunc(l.classes, func(class *types.Type) bool { return inherits(class, t) && l.isAmong(class, l.aliased) }))
}

// isAmong reports whether t is a class whose instances one of the reference types can hold.
func (l *Lifetimes) isAmong(t *types.Type, references []*types.Type) bool {
	if !t.IsClass() {
		return false
	}
	isBase := func(base *types.Type) bool { return inherits(t, base) }
	return slices.ContainsFunc(references, func(w *types.Type) bool {
		return isBase(w) || slices.ContainsFunc(l.hidden[ContainerKey(w)], isBase)
	})
}

func inherits(class, base *types.Type) bool {
	ancestor := class.Ancestor(base.Nominal)
	return base.IsClass() && ancestor != nil && types.Unlabelled(ancestor) == types.Unlabelled(base)
}

// parts lists the types of what a value of type t can keep alive directly.
func (l *Lifetimes) parts(t *types.Type) []*types.Type {
	switch {
	case t.Kind == types.KindBox:
		return t.Args
	case t.IsClass():
		var parts []*types.Type
		for class := t; class != nil; class = class.Superclass() {
			// The type arguments stand for what a class keeps in memory that it manages itself.
			parts = append(append(parts, class.Args...), InlineParts(class)...)
		}
		for _, class := range l.classes {
			if inherits(class, t) {
				parts = append(parts, class)
			}
		}
		return parts
	case t.Kind == types.KindExistential || t.Kind == types.KindFunction:
		return l.hidden[ContainerKey(t)]
	case t.Kind == types.KindNominal:
		return append(InlineParts(t), t.Args...)
	}
	return InlineParts(t)
}

// InlineParts lists the types of the fields of a tuple, struct or class, or of the payloads of an enum.
func InlineParts(t *types.Type) (parts []*types.Type) {
	switch {
	case t.IsEnum():
		for i := range t.Nominal.Cases.Get() {
			if payload := t.PayloadType(i); payload != nil {
				parts = append(parts, payload)
			}
		}
	case t.Kind == types.KindTuple || t.Kind == types.KindNominal:
		for i := range t.NumFields() {
			parts = append(parts, t.FieldType(i))
		}
	}
	return parts
}
