package cimport

import (
	"fmt"
	"slices"
	"strings"
)

// A pointer that may be null is implicitly unwrapped as the type of a declaration, and optional inside another type.
const outermost, nested = "!", "?"

// maxTupleElements is the longest array that swiftc imports. The other limit is for arrays of arrays.
const maxTupleElements, maxSpelling = 4096, 1 << 20

// swift spells the type of a value.
func (t *ctype) swift(unspecified string) (string, error) {
	switch t.kind {
	case scalar:
		return "Swift." + t.name, nil
	case tagged:
		if t.name == vaListTag || t.tag == nil {
			return "", fmt.Errorf("'%s' has no definition, so only a pointer to it can be used, as an OpaquePointer", t.name)
		}
		return t.tag.swiftName, t.tag.problem
	case pointer:
		spelled := t.pointerType()
		if spelled == "Swift.CVaListPointer" || t.nullability == "_Nonnull" {
			return spelled, nil
		} else if t.nullability == "_Nullable" {
			return spelled + "?", nil
		}
		return spelled + unspecified, nil
	case array:
		elem, err := t.elem.swift(nested)
		switch {
		case t.count <= 0:
			return "", fmt.Errorf("it is an array without a length")
		case t.count > maxTupleElements || t.count*len(elem) > maxSpelling:
			return "", fmt.Errorf("it is an array of more than %d elements", maxTupleElements)
		}
		return "(" + strings.Repeat(elem+", ", t.count-1) + elem + ")", err
	case void:
		return "", fmt.Errorf("it has the type 'void'")
	}
	return "", fmt.Errorf("the type '%s' has no counterpart in Swift", t.name)
}

// pointerType is opaque if what it points to cannot be imported.
func (t *ctype) pointerType() string {
	family := "Swift.UnsafeMutable"
	if t.elem.isConst {
		family = "Swift.Unsafe"
	}
	switch {
	case t.elem.kind == void:
		return family + "RawPointer"
	case t.elem.name == vaListTag:
		return "Swift.CVaListPointer"
	case t.elem.kind == function:
		if signature, err := t.elem.signature(); err == nil {
			return "(@convention(c) " + signature + ")"
		}
	default:
		if pointee, err := t.elem.swift(nested); err == nil {
			return family + "Pointer<" + pointee + ">"
		}
	}
	return "Swift.OpaquePointer"
}

// passed spells the type of a parameter or result.
func (t *ctype) passed(unspecified string) (string, error) {
	switch {
	case t.kind == void:
		return "Swift.Void", nil
	case t.kind == tagged && t.tag != nil && t.tag.problem == nil && !t.tag.isPassable():
		return "", fmt.Errorf("it passes %s by value, which has a member that cannot be imported", strings.ReplaceAll(t.tag.swiftName, "`", "'"))
	}
	return t.swift(unspecified)
}

var errVariadic = fmt.Errorf("it takes a variable number of arguments; call its va_list form through withVaList, or wrap it in C")

func (t *ctype) signature() (string, error) {
	if t.variadic {
		return "", errVariadic
	}
	var parts []string
	for _, part := range append(slices.Clone(t.params), t.elem) {
		spelled, err := part.passed(nested)
		if err != nil || len(spelled) > maxSpelling {
			return "", fmt.Errorf("a type in its signature cannot be imported")
		}
		parts = append(parts, spelled)
	}
	return "(" + strings.Join(parts[:len(t.params)], ", ") + ") -> " + parts[len(t.params)], nil
}

// alias spells what a typedef stands for. Each use of it decides whether a pointer is optional.
func (t *ctype) alias() (string, error) {
	switch {
	case t.kind == function:
		return t.signature()
	case t.kind == pointer:
		return t.pointerType(), nil
	case t.kind == void:
		return "Swift.Void", nil
	case t.kind == array && t.elem.name == vaListTag:
		return "Swift.CVaListPointer", nil
	}
	return t.swift(nested)
}
