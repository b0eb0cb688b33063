package decl

import (
	"regexp"
	"slices"
	"strconv"

	"swc/frontend/syntax"
	"swc/internal/source"
	"swc/ir/types"
)

// What the language has for C: function pointers, and the attributes with which imported declarations are written.
// docs/c.md lists those.

var conventionName = regexp.MustCompile(`convention\(?\s*(\w*)`)

// conventionOf gives a function type the convention that is written on it.
func (r *resolver) conventionOf(t *types.Type, attributes syntax.Attributes) *types.Type {
	a := attributes.Find("convention")
	if a == nil || t.C {
		return t
	}
	switch convention := conventionName.FindStringSubmatch(r.scope.textOf(a))[1]; convention {
	case "swift", "thin":
		return t
	case "c":
		if !r.scope.File.Library {
			r.scope.Table.later(func() { r.scope.Table.RequireCSignature(t, a.Range(), "'@convention(c)'") })
		}
		return t.WithConvention(true)
	default:
		r.scope.Table.errorf(a.Range(), "the convention '%s' is not supported", convention)
		return t
	}
}

// RequireCSignature reports an error unless C can call a function of the given type.
func (t *Table) RequireCSignature(function *types.Type, at source.Range, user string) {
	if function.HasInvalid() || function.HasVariable() {
		return
	}
	parts := function.Params()
	if result := function.Result(); result != types.Void && !result.Is(types.KnownNever) {
		parts = append(parts, result)
	}
	if i := slices.IndexFunc(parts, func(part *types.Type) bool { return !isRepresentableInC(part) }); i >= 0 {
		t.errorf(at, "'%v' has no counterpart in C, so it cannot be used with %s", parts[i], user)
	} else if function.Thrown() != nil {
		t.errorf(at, "a function that throws cannot be used with %s", user)
	}
}

func isRepresentableInC(t *types.Type) bool {
	switch {
	case t.HasParam():
		return false
	case t.IsOptional():
		return isCPointer(t.Elem())
	}
	return isCPointer(t) || t.Primitive() != types.NotPrimitive || t.Record() != nil || t.IsStruct() && t.Nominal.Module == "Glibc"
}

func isCPointer(t *types.Type) bool {
	return t.C || t.Primitive() == types.Pointer ||
		t.IsStruct() && t.Nominal.Module == "Swift" && t.Nominal.Name == "Unmanaged"
}

// numbersOf reads the arguments of an attribute that the importer wrote.
func numbersOf(a *syntax.Attribute) (numbers []int) {
	for _, arg := range a.Args {
		n, _ := strconv.ParseInt(arg.Value.(*syntax.IntLiteral).Text, 0, 64)
		numbers = append(numbers, int(n))
	}
	return numbers
}

// adoptRecord gives a struct marked `@_cRecord(size, alignment, offsets...)` that layout.
func (d *Decl) adoptRecord() {
	a := d.Head.Attributes.Find("_cRecord")
	if a == nil || !d.InLibrary() {
		return
	}
	d.Nominal.Module = types.CModule
	d.Nominal.Record = types.Later(func() *types.Record {
		numbers := numbersOf(a)
		record := &types.Record{Size: numbers[0], Align: numbers[1], Offsets: numbers[2:]}
		for _, member := range d.Containers[0].Members {
			if member.HasAttribute("_cOverlay") {
				record.Overlay = append(record.Overlay, types.Reveal(member.Type()))
			}
		}
		return record
	})
}

// noteLeftOut takes in a declaration marked `@_notImported("reason")`, which only explains why its name is missing.
func (t *Table) noteLeftOut(head *syntax.DeclHead, name string, scope *Scope, owner *Container) bool {
	a := head.Attributes.Find("_notImported")
	if a == nil || !scope.File.Library {
		return false
	}
	key := leftOutName{name: name}
	if owner != nil {
		key.owner = owner.Type.Nominal
	}
	if t.leftOut == nil {
		t.leftOut = map[leftOutName]string{}
	}
	t.leftOut[key] = a.Args[0].Value.(*syntax.StringLiteral).Value
	return true
}

type leftOutName struct {
	owner *types.Nominal // nil at the top level
	name  string
}
