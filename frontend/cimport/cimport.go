// Package cimport translates C declarations, as clang describes them, to Swift source. docs/c.md has the rules.
package cimport

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
)

// Module is what a set of headers declares.
type Module struct {
	Decls []Decl
	// HasState is set if the headers define a variable, which code compiled from them must not have several copies of.
	HasState bool
}

// Decl is one top-level declaration.
type Decl struct {
	Name   string
	IsType bool
	Header string // the file that declares it
	System bool   // that file is in one of the system's folders
	Swift  string
	// Shim is C source that defines Symbol, for something that has no symbol of its own: an inline function, or the
	// address of a variable. It needs the headers.
	Symbol, Shim string
}

// importer holds the C declarations seen so far.
type importer struct {
	*Unit
	module   string
	layouts  map[string][]recordLayout
	tags     map[string]*tag // by "struct name", and by place if unnamed
	tagsByID map[string]*tag
	typedefs map[string]*node
	resolved map[string]*ctype // the meanings of typedefs
	taken    map[string]bool   // the names of values
	out      Module
}

// Translate imports a preprocessed unit, given clang's dumps of its syntax tree and of its record layouts. The
// module's name goes into the symbols of shims.
func Translate(module string, unit *Unit, tree, layouts string) (*Module, error) {
	var root node
	if err := json.Unmarshal([]byte(tree), &root); err != nil {
		return nil, fmt.Errorf("cannot read clang's syntax tree: %w", err)
	}
	im := &importer{Unit: unit, module: module, layouts: parseLayouts(layouts), tags: map[string]*tag{},
		tagsByID: map[string]*tag{}, typedefs: map[string]*node{}, resolved: map[string]*ctype{}, taken: map[string]bool{}}
	tags := im.collectTags(&root, nil)
	ordinary := im.collectOrdinary(&root)
	im.nameTags(tags)
	for _, t := range tags {
		im.importTag(t)
	}
	for _, n := range ordinary {
		switch n.Kind {
		case "TypedefDecl":
			im.importTypedef(n)
		case "FunctionDecl":
			im.importFunction(n)
		case "VarDecl":
			im.importVariable(n)
		}
	}
	im.importMacros()
	im.out.HasState = root.definesState(true)
	return &im.out, nil
}

// collectOrdinary lists the typedefs, functions and variables. A later declaration of a name replaces an earlier one,
// whose attributes it inherits.
func (im *importer) collectOrdinary(root *node) (all []*node) {
	index := map[string]int{}
	for _, n := range root.Inner {
		if n.Kind == "TypedefDecl" && im.typedefs[n.Name] == nil {
			im.typedefs[n.Name] = n
			im.noteTypedefName(n)
		}
		if n.IsImplicit || n.Kind != "TypedefDecl" && n.Kind != "FunctionDecl" && n.Kind != "VarDecl" {
			continue
		}
		i, seen := index[n.Name]
		switch {
		case !seen:
			index[n.Name], all = len(all), append(all, n)
		case n.Kind != "TypedefDecl":
			n.Inline = n.Inline || all[i].Inline || all[i].StorageClass == "static"
			all[i] = n
		}
	}
	return all
}

// add records a declaration that lies at an offset in the unit.
func (im *importer) add(offset int, d Decl) {
	if !isSwiftName(d.Name) {
		return
	}
	from := im.origin(offset)
	d.Header, d.System = from.file, from.system
	im.taken[d.Name] = im.taken[d.Name] || !d.IsType
	im.out.Decls = append(im.out.Decls, d)
}

// leftOut declares only why a name is missing.
func leftOut(name string, reason error) string {
	return fmt.Sprintf("@_notImported(%s) typealias %s = Swift.Never\n", swiftString(reason.Error()), quoted(name))
}

var swiftName = regexp.MustCompile(`^[\pL_][\pL\pN_]*$`)

func isSwiftName(name string) bool { return name != "_" && swiftName.MatchString(name) }

func quoted(name string) string { return "`" + name + "`" }

func swiftString(text string) string {
	var out strings.Builder
	for _, r := range text {
		if r < ' ' || r == 0x7F || r == '"' || r == '\\' {
			fmt.Fprintf(&out, `\u{%X}`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}

func (im *importer) importTypedef(n *node) {
	t := im.typedef(n.Name)
	if t.tag != nil && t.tag.swiftName == quoted(n.Name) {
		return
	}
	d := Decl{Name: n.Name, IsType: true}
	if spelled, err := t.alias(); err != nil {
		d.Swift = leftOut(n.Name, err)
	} else {
		d.Swift = fmt.Sprintf("public typealias %s = %s\n", quoted(n.Name), spelled)
	}
	im.add(n.Loc.Offset, d)
}
