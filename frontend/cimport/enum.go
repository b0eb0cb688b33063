package cimport

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"
)

type enumerator struct {
	name  string
	value *big.Int
}

func (t *tag) enumerators() (all []enumerator) {
	next := new(big.Int)
	for _, n := range t.children("EnumConstantDecl") {
		value := new(big.Int).Set(next)
		if written := n.constant(); written != "" {
			value.SetString(written, 10)
		}
		all = append(all, enumerator{n.Name, value})
		next.Add(value, big.NewInt(1))
	}
	return all
}

// rawType is the integer type of an enum: the one written, or else the first that holds every value.
func (im *importer) rawType(t *tag) *ctype {
	if t.FixedUnderlyingType != nil {
		return im.typeOf(*t.FixedUnderlyingType)
	}
	candidates := []integerType{uint32Type, int32Type, uintType, intType}
	if t.has("PackedAttr") {
		candidates = append([]integerType{integerTypes["UInt8"], integerTypes["Int8"], integerTypes["UInt16"], integerTypes["Int16"]}, candidates...)
	}
	at := slices.IndexFunc(candidates, t.isHeldBy)
	if at < 0 {
		at = len(candidates) - 1
	}
	return &ctype{kind: scalar, name: candidates[at].name}
}

func (t *tag) isHeldBy(integer integerType) bool {
	return !slices.ContainsFunc(t.enumerators(), func(e enumerator) bool { return !integer.holds(e.value) })
}

func (im *importer) importEnum(t *tag) {
	raw, isInteger := integerTypes[t.raw.name]
	if !isInteger {
		return
	}
	spelled, form := t.swiftName, ".init(%v)"
	constants := t.enumerators()
	for i, e := range constants {
		constants[i].value = raw.wrap(e.value)
	}
	if isSwiftName(t.name) {
		im.add(t.Loc.Offset, Decl{Name: t.name, IsType: true, Swift: t.enumText(raw, constants)})
	} else if form = "%v"; t.FixedUnderlyingType == nil && t.parent == nil && t.isHeldBy(int32Type) {
		spelled = "Swift.Int"
	}
	for _, e := range constants {
		im.add(t.Loc.Offset, Decl{Name: e.name, Swift: fmt.Sprintf("public var %s: %s { "+form+" }\n", quoted(e.name), spelled, e.value)})
	}
}

// enumText writes a struct even where swiftc has an enum, since C may give it any value.
func (t *tag) enumText(raw integerType, constants []enumerator) string {
	protocols, members := "Swift.RawRepresentable, Swift.Equatable", ""
	initializers := "public init(_ rawValue: RawValue) { self.rawValue = rawValue }\npublic init(rawValue: RawValue) { self.rawValue = rawValue }\n"
	hasCases := t.has("EnumExtensibilityAttr") && !t.has("FlagEnumAttr")
	switch {
	case hasCases:
		protocols = "Swift.RawRepresentable, Swift.Hashable"
		initializers = "init(_ value: RawValue) { rawValue = value }\npublic init?(rawValue: RawValue) { self.rawValue = rawValue }\n"
	case t.has("EnumExtensibilityAttr"):
		protocols = "Swift.OptionSet"
	}
	if t.has("EnumExtensibilityAttr") {
		seen := map[string]bool{}
		for i, name := range shortNames(t.name, constants) {
			value := constants[i].value.String()
			if hasCases && !seen[value] {
				members += "@_cCase "
			}
			seen[value] = true
			members += fmt.Sprintf("public static var %s: Self { Self(%s) }\n", quoted(name), value)
		}
	}
	return fmt.Sprintf("@_cRecord(%d, %[1]d, 0) public struct %s: %s {\npublic typealias RawValue = Swift.%s\npublic var rawValue: RawValue\n%s%s}\n",
		raw.bits/8, t.swiftName, protocols, raw.name, initializers, members)
}

var word = regexp.MustCompile(`[A-Z]?[a-z0-9]+|[A-Z0-9]+(?:_|$)|[A-Z]|_`)

// shortNames drops the words that the constants share with each other and with the enum, which may be their plural.
func shortNames(enum string, constants []enumerator) (names []string) {
	prefix := ""
	for _, w := range word.FindAllString(enum+"_", -1) {
		for _, longer := range []string{prefix + w, prefix + strings.TrimSuffix(w, "s")} {
			if !slices.ContainsFunc(constants, func(e enumerator) bool {
				rest, ok := strings.CutPrefix(e.name, longer)
				return !ok || !isSwiftName(rest) || rest[0] >= 'a' && !strings.HasSuffix(longer, "_")
			}) {
				prefix = longer
				break
			}
		}
	}
	for _, e := range constants {
		name := strings.TrimPrefix(e.name, prefix)
		if name != strings.ToUpper(name) {
			name = strings.ToLower(name[:1]) + name[1:]
		}
		names = append(names, name)
	}
	return names
}
