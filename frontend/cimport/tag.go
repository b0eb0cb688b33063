package cimport

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// tag is the definition of a struct, union or enum.
type tag struct {
	*node
	keyword   string
	parent    *tag   // the record that it is defined in
	name      string // its own, or that of the typedef or the field that introduces it
	swiftName string // qualified
	problem   error  // why it is not imported

	layout  recordLayout
	members []member
	raw     *ctype // of an enum
}

// collectTags lists the tags that are defined in a node, each after those inside it.
func (im *importer) collectTags(n *node, parent *tag) (all []*tag) {
	for _, child := range n.Inner {
		t := &tag{node: child, keyword: child.TagUsed, parent: parent, name: child.Name}
		switch {
		case child.Kind == "RecordDecl" && child.CompleteDefinition:
			all = append(all, im.collectTags(child, t)...)
		case child.Kind == "EnumDecl" && child.has("EnumConstantDecl"):
			t.keyword = "enum"
		default:
			continue
		}
		if all, im.tagsByID[child.ID] = append(all, t), t; t.name != "" {
			im.tags[t.keyword+" "+t.name] = t
		} else {
			im.tags[t.keyword+" "+im.place(child.Loc.Offset)] = t
		}
	}
	return all
}

// findTag also knows a tag by the name of its typedef, as clang does.
func (im *importer) findTag(keyword, name string) *tag {
	if t := im.tags[keyword+" "+name]; t != nil {
		return t
	}
	return im.tags[name]
}

// noteTypedefName names an unnamed tag after the first typedef of it.
func (im *importer) noteTypedefName(typedef *node) {
	n := typedef
	for len(n.Inner) > 0 && (n == typedef || n.Kind == "ElaboratedType" || n.Kind == "QualType") {
		n = n.Inner[0]
	}
	if n.Decl != nil {
		if t := im.tagsByID[n.Decl.ID]; t != nil && t.name == "" {
			t.name, im.tags[typedef.Name] = typedef.Name, t
		}
	}
}

// nameTags settles what each tag is called in Swift, and whether it can be imported.
func (im *importer) nameTags(tags []*tag) {
	for _, t := range tags {
		if t.keyword == "enum" {
			t.raw = im.rawType(t)
		} else {
			im.measure(t)
		}
	}
	for _, t := range tags {
		if t.Name != "" && im.typedefs[t.Name] != nil && im.typedef(t.Name).tag != t { // the typedef keeps the name
			t.name = "__" + t.keyword + "_" + t.name
		}
		for i, field := range t.children("FieldDecl") {
			t.members = append(t.members, im.newMember(t, i, field))
		}
	}
	for _, t := range slices.Backward(tags) {
		switch {
		case t.isNested():
			t.swiftName = t.parent.swiftName + "." + t.name
			t.problem = errors.Join(t.problem, t.parent.problem)
		case isSwiftName(t.name):
			t.swiftName = quoted(t.name)
		case t.keyword == "enum":
			t.swiftName = "Swift." + t.raw.name
		default:
			t.problem = fmt.Errorf("its type is a %s without a name", t.keyword)
		}
	}
}

const nestedPrefix = "__Unnamed_"

// isNested reports whether Swift sees the tag inside its parent.
func (t *tag) isNested() bool {
	return t.parent != nil && t.Name == "" && strings.HasPrefix(t.name, nestedPrefix)
}

func (im *importer) importTag(t *tag) {
	switch {
	case t.keyword == "enum":
		im.importEnum(t)
	case t.isNested():
	case t.problem != nil:
		im.add(t.Loc.Offset, Decl{Name: t.name, IsType: true, Swift: leftOut(t.name, t.problem)})
	default:
		im.add(t.Loc.Offset, Decl{Name: t.name, IsType: true, Swift: t.recordText()})
	}
}
