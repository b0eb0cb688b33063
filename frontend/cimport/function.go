package cimport

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

func (im *importer) shimSymbol(name string) string { return "swc_" + im.module + "_" + name }

func (im *importer) importFunction(n *node) {
	d := Decl{Name: n.Name}
	symbol := cmp.Or(strings.TrimPrefix(n.MangledName, "\x01"), n.Name)
	isIntrinsic := n.has("BuiltinAttr") && strings.HasPrefix(n.Name, "_")
	if n.Inline || n.StorageClass == "static" || isIntrinsic {
		d.Symbol = im.shimSymbol(n.Name)
		d.Shim, symbol = im.wrapper(n, d.Symbol), d.Symbol
	}
	signature, err := im.signature(n)
	switch {
	case err != nil:
		d = Decl{Name: n.Name, Swift: leftOut(n.Name, err)}
	case n.has("WarnUnusedResultAttr"):
		d.Swift = fmt.Sprintf("@_imported(%s) public func %s\n", swiftString(symbol), signature)
	default:
		d.Swift = fmt.Sprintf("@_imported(%s) @discardableResult public func %s\n", swiftString(symbol), signature)
	}
	im.add(n.Loc.Offset, d)
}

// signature spells a function's name, parameters and result.
func (im *importer) signature(n *node) (string, error) {
	t := im.typeOf(n.Type)
	switch {
	case n.has("UnavailableAttr"):
		return "", errors.New("its header marks it unavailable")
	case n.has("ReturnsTwiceAttr"):
		return "", errors.New("it may return twice")
	case t.kind != function:
		return "", fmt.Errorf("its type '%s' has no counterpart in Swift", n.Type.QualType)
	case t.variadic:
		return "", errVariadic
	}
	var params []string
	name, labels := im.swiftNameOf(n)
	for i, param := range n.children("ParmVarDecl") {
		written := *im.typeOf(param.Type).decayed()
		if written.nullability == "" && (param.has("NonNullAttr") || im.isNonNull(n, i)) {
			written.nullability = "_Nonnull"
		}
		spelled, err := written.passed(outermost)
		if err != nil {
			return "", err
		}
		params = append(params, fmt.Sprintf("%s _%d: %s", labels[i], i, spelled))
	}
	returned := *t.elem
	if n.has("ReturnsNonNullAttr") {
		returned.nullability = "_Nonnull"
	}
	if n.has("BuiltinAttr") && strings.Contains(im.Text[n.Range.Begin.Offset:n.Loc.Offset], "size_t") && returned.name == "UInt" {
		returned.name = "Int" // clang knows the function, and shows its own idea of the type
	}
	result, err := returned.passed(outermost)
	if t.noReturn || n.has("C11NoReturnAttr") || n.has("NoReturnAttr") {
		result = "Swift.Never"
	}
	return fmt.Sprintf("%s(%s) -> %s", quoted(name), strings.Join(params, ", "), result), err
}

var (
	nonNullAttribute   = regexp.MustCompile(`^(?:gnu::)?_*nonnull_*\s*(?:\(([\d\s,]*)\))?`)
	swiftNameAttribute = regexp.MustCompile(`^[\w:]+\s*\(\s*"(\w+)\(((?:\w+:)*)\)"`)
	digits             = regexp.MustCompile(`\d+`)
)

// swiftNameOf follows a `swift_name` that leaves the function a global one.
func (im *importer) swiftNameOf(function *node) (name string, labels []string) {
	name, labels = function.Name, slices.Repeat([]string{"_"}, len(function.children("ParmVarDecl")))
	for _, a := range function.children("SwiftNameAttr") {
		if m := swiftNameAttribute.FindStringSubmatch(im.Text[a.Range.Begin.Offset:]); m != nil && strings.Count(m[2], ":") == len(labels) {
			name, labels = m[1], strings.Split(m[2], ":")
		}
	}
	return name, labels
}

// isNonNull reads `__attribute__((nonnull(1, 2)))` from the text, since the dump omits its arguments.
func (im *importer) isNonNull(function *node, param int) bool {
	return slices.ContainsFunc(function.children("NonNullAttr"), func(a *node) bool {
		m := nonNullAttribute.FindStringSubmatch(im.Text[a.Range.Begin.Offset:])
		return m != nil && (m[1] == "" || slices.Contains(digits.FindAllString(m[1], -1), strconv.Itoa(param+1)))
	})
}

// wrapper is a C function that the linker sees, and that calls an inline one.
func (im *importer) wrapper(n *node, symbol string) string {
	var params, args, samples []string
	for i, param := range n.children("ParmVarDecl") {
		t := "__typeof__(" + param.Type.QualType + ")"
		if im.typeOf(param.Type).decayed().kind == pointer {
			t = "void *"
		}
		arg := fmt.Sprint("swc_", i)
		params, args, samples = append(params, t+" "+arg), append(args, arg), append(samples, "*("+t+" *)0")
	}
	attribute := ""
	if n.Inline && n.StorageClass != "static" { // it may have no external definition
		attribute = "__attribute__((flatten)) "
	}
	return fmt.Sprintf("#undef %s\n"+attribute+"__typeof__(%[1]s(%s)) %s(%s) { return %[1]s(%[5]s); }\n", n.Name,
		strings.Join(samples, ", "), symbol, cmp.Or(strings.Join(params, ", "), "void"), strings.Join(args, ", "))
}

// importVariable leaves it to C to find the variable, which may be static or one for each thread.
func (im *importer) importVariable(n *node) {
	t, symbol := im.typeOf(n.Type), im.shimSymbol(n.Name)
	d := Decl{Name: n.Name, Symbol: symbol, Shim: fmt.Sprintf("#undef %s\nvoid *%s(void) { return (void *)&%[1]s; }\n", n.Name, symbol)}
	spelled, err := t.swift(outermost)
	address := "Swift.UnsafeMutablePointer<" + optionalForm(spelled) + ">"
	accessors := "unsafeAddress { Swift.UnsafePointer(" + symbol + "()) }"
	switch {
	case t.kind == array && t.count == unbounded:
		spelled = t.decayed().pointerType()
		address, accessors = spelled, symbol+"()"
	case err != nil:
		im.add(n.Loc.Offset, Decl{Name: n.Name, Swift: leftOut(n.Name, err)})
		return
	case !t.isConst:
		accessors += " unsafeMutableAddress { " + symbol + "() }"
	}
	d.Swift = fmt.Sprintf("@_imported(%q) func %[1]s() -> %s\npublic var %s: %s { %s }\n", symbol, address, quoted(n.Name), spelled, accessors)
	im.add(n.Loc.Offset, d)
}
