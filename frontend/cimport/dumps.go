package cimport

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// node is what the importer reads of a node in `-ast-dump=json`.
type node struct {
	ID, Kind, Name string
	Loc            position
	Range          struct{ Begin, End position }
	Type           writtenType
	Inner          []*node

	IsImplicit          bool
	MangledName         string
	StorageClass        string
	Inline              bool
	TagUsed             string
	CompleteDefinition  bool
	IsBitfield          bool
	FixedUnderlyingType *writtenType
	Decl                *node // that a type refers to
	Value               any   // of an integer constant, a string
}

type position struct{ Offset int }

type writtenType struct{ QualType, DesugaredQualType string }

func (n *node) children(kind string) []*node {
	return slices.DeleteFunc(slices.Clone(n.Inner), func(child *node) bool { return child.Kind != kind })
}

func (n *node) has(kind string) bool {
	return slices.ContainsFunc(n.Inner, func(child *node) bool { return child.Kind == kind })
}

// constant is the value that clang computed for an enumerator or a bit-field's width, or "".
func (n *node) constant() string {
	if value, ok := n.Value.(string); ok && n.Kind == "ConstantExpr" {
		return value
	}
	for _, child := range n.Inner {
		if value := child.constant(); value != "" {
			return value
		}
	}
	return ""
}

// definesState reports whether a node defines a variable that lasts and may change.
func (n *node) definesState(isRoot bool) bool {
	return slices.ContainsFunc(n.Inner, func(child *node) bool {
		t := child.Type.QualType
		isConstant := strings.HasPrefix(t, "const ") && !strings.Contains(t, "*") || strings.Contains(t, "*const")
		lasts := child.StorageClass == "static" || isRoot && child.StorageClass == ""
		return child.Kind == "VarDecl" && lasts && !isConstant || child.definesState(false)
	})
}

var (
	unnamedTag = regexp.MustCompile(`\((?:unnamed|anonymous)[a-z ]* at h:(\d+):(\d+)\)`)
	tagScope   = regexp.MustCompile(`(?:[\w$]+|\((?:unnamed|anonymous)[a-z ]*\))::`)
)

// normalize rewrites a type's text so that an unnamed tag is one word.
func normalize(text string) string {
	if strings.Contains(text, ":") {
		text = tagScope.ReplaceAllString(unnamedTag.ReplaceAllString(text, "$$${1}_$2"), "")
	}
	return text
}

// recordLayout is one entry of `-fdump-record-layouts-simple`.
type recordLayout struct {
	size, align int   // in bytes
	offsets     []int // in bits
}

var layoutEntry = regexp.MustCompile(`(?s)Type: ([^\n]*)\n.*?\bSize:(\d+).*?\bAlignment:(\d+).*?FieldOffsets: \[(.*?)\]`)

// parseLayouts lists the layouts by type. Structs inside functions may share a name.
func parseLayouts(dump string) map[string][]recordLayout {
	number := func(text string) int {
		n, _ := strconv.Atoi(strings.TrimSuffix(text, ","))
		return n
	}
	layouts := map[string][]recordLayout{}
	for _, m := range layoutEntry.FindAllStringSubmatch(dump, -1) {
		l := recordLayout{size: number(m[2]) / 8, align: number(m[3]) / 8}
		for _, offset := range strings.Fields(m[4]) {
			l.offsets = append(l.offsets, number(offset))
		}
		name := normalize(m[1])
		layouts[name] = append(layouts[name], l)
	}
	return layouts
}
