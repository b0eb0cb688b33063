package cimport

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// member is a field of a struct or union.
type member struct {
	name      string // "" for a bit-field that only pads
	typ       *ctype
	anonymous bool // a struct or union whose members count as its parent's
	offset    int  // in bits
	width     int  // of a bit-field, and otherwise zero
}

const maxAlignment = 16

// measure finds the layout that clang gave a record.
func (im *importer) measure(t *tag) {
	names := []string{t.keyword + " " + t.Name}
	if t.Name == "" {
		names = []string{t.keyword + " " + im.place(t.Loc.Offset), t.name, t.keyword + " " + t.name}
	}
	t.problem = errors.New("clang gave no layout for it")
	for _, name := range names {
		for _, l := range im.layouts[name] {
			if len(l.offsets) == len(t.children("FieldDecl")) {
				if t.layout, t.problem = l, nil; l.align > maxAlignment {
					t.problem = fmt.Errorf("its type is aligned to more than %d bytes", maxAlignment)
				}
				return
			}
		}
	}
}

func (im *importer) newMember(t *tag, index int, field *node) member {
	m := member{name: field.Name, typ: im.typeOf(field.Type), anonymous: field.Name == "" && !field.IsBitfield}
	if index < len(t.layout.offsets) {
		m.offset = t.layout.offsets[index]
	}
	if m.anonymous {
		m.name = fmt.Sprint("__Anonymous_field", index)
	}
	if field.IsBitfield {
		m.width, _ = strconv.Atoi(field.constant())
	}
	inner := m.typ
	for inner.kind == array || inner.kind == pointer {
		inner = inner.elem
	}
	if own := inner.tag; own != nil && own.name == "" && own.parent == t && own.keyword != "enum" {
		own.name = nestedPrefix + own.keyword + "_" + m.name
	}
	return m
}

func (m member) swift() (string, error) {
	if !isSwiftName(m.name) {
		return "", errors.New("it has no name that Swift can write")
	}
	return m.typ.swift(outermost)
}

// isPassable reports whether the Swift struct tells which registers the value goes in.
func (t *tag) isPassable() bool {
	return !slices.ContainsFunc(t.members, func(m member) bool {
		inner := m.typ
		for inner.kind == array && inner.count != unbounded {
			inner = inner.elem
		}
		_, err := inner.swift(nested)
		return inner.kind == array || t.layout.size <= 16 && (err != nil || inner.tag != nil && !inner.tag.isPassable())
	})
}

// recordWriter writes a struct or union as a Swift struct. Bytes that no ordinary field holds go in hidden fields.
type recordWriter struct {
	*tag
	strings.Builder
	offsets    []string // of the stored properties
	start, end int      // the bytes that wait for a hidden field
}

func (t *tag) recordText() string {
	w := &recordWriter{tag: t}
	var nestedTags []*tag
	for i, m := range t.members {
		for inner := m.typ; inner != nil; inner = inner.elem {
			if own := inner.tag; own != nil && own.parent == t && own.isNested() && own.problem == nil && !slices.Contains(nestedTags, own) {
				nestedTags = append(nestedTags, own)
				w.WriteString(own.recordText())
			}
		}
		w.writeMember(i, m)
	}
	if t.keyword == "union" {
		w.start, w.end = 0, t.layout.size
	}
	w.flushBytes()
	w.writeInitializers()
	numbers := append([]string{strconv.Itoa(t.layout.size), strconv.Itoa(t.layout.align)}, w.offsets...)
	return fmt.Sprintf("@_cRecord(%s) public struct %s {\n%s}\n", strings.Join(numbers, ", "), quoted(t.name), w.String())
}

func (w *recordWriter) printf(format string, args ...any) {
	fmt.Fprintf(&w.Builder, format+"\n", args...)
}

func (w *recordWriter) writeMember(index int, m member) {
	name, isUnion := quoted(m.name), w.keyword == "union"
	spelled, err := m.swift()
	access := "public"
	if m.typ.isConst {
		access = "public private(set)"
	}
	if isUnion {
		access = "@_cOverlay " + access
	}
	switch {
	case m.name == "":
	case err != nil:
		if isSwiftName(m.name) {
			w.WriteString(leftOut(m.name, err))
		}
		end := w.layout.size
		if index+1 < len(w.members) {
			end = (w.members[index+1].offset + 7) / 8
		}
		w.hideBytes(m.offset/8, end)
	case m.width > 0:
		start, end := w.window(index)
		field := fmt.Sprintf("Swift._BitField(start: %d, count: %d, shift: %d, width: %d)", start, end-start, m.offset-8*start, m.width)
		w.printf("%s var %s: %s { get { %s.read(from: self, isSigned: %t) } set { %[4]s.write(newValue, to: &self) } }",
			access, name, spelled, field, m.typ.isSigned())
		w.hideBytes(m.bytes())
	case isUnion:
		w.printf("%s var %s: %s { get { Swift._unionMember(of: self) } set { Swift._setUnionMember(of: &self, to: newValue as %s) } }",
			access, name, spelled, optionalForm(spelled))
	default:
		w.flushBytes()
		w.offsets = append(w.offsets, strconv.Itoa(m.offset/8))
		w.printf("%s var %s: %s", access, name, spelled)
	}
	if m.anonymous && err == nil {
		w.forward(name, m.typ.tag)
	}
}

// bytes is the range that a bit-field touches.
func (m member) bytes() (start, end int) { return m.offset / 8, (m.offset + m.width + 7) / 8 }

// window chooses the bytes through which a bit-field is read and written. It takes in its neighbours in the same word,
// so that LLVM can merge their accesses.
func (t *tag) window(index int) (start, end int) {
	start, end = t.members[index].bytes()
	word := start / 8
	for _, step := range []int{-1, 1} {
		for i := index + step; i >= 0 && i < len(t.members) && t.members[i].width > 0; i += step {
			first, last := t.members[i].bytes()
			if first/8 != word || (last-1)/8 != word || end > 8*word+8 {
				break
			}
			start, end = min(start, first), max(end, last)
		}
	}
	return start, end
}

func optionalForm(spelled string) string {
	if wrapped, ok := strings.CutSuffix(spelled, outermost); ok {
		return wrapped + nested
	}
	return spelled
}

func (t *ctype) isSigned() bool {
	if t.tag != nil {
		t = t.tag.raw
	}
	return strings.HasPrefix(t.name, "Int")
}

// forward gives the record the members of an anonymous one inside it.
func (w *recordWriter) forward(field string, inner *tag) {
	for _, m := range inner.members {
		switch spelled, err := m.swift(); {
		case err != nil:
		case m.anonymous:
			w.forward(field, m.typ.tag)
		case m.typ.isConst:
			w.printf("public var %s: %s { self.%s.%[1]s }", quoted(m.name), spelled, field)
		default:
			w.printf("public var %s: %s { get { self.%s.%[1]s } set { self.%[3]s.%[1]s = newValue } }", quoted(m.name), spelled, field)
		}
	}
}

func (w *recordWriter) hideBytes(start, end int) {
	if w.keyword == "union" {
		return
	}
	if start > w.end || w.start == w.end {
		w.flushBytes()
		w.start = start
	}
	w.end = max(w.end, end)
}

// flushBytes declares fields for the waiting bytes, each as wide as its place is aligned.
func (w *recordWriter) flushBytes() {
	for w.start < w.end {
		size := min(8, w.layout.align)
		for w.start%size != 0 || w.start+size > w.end {
			size /= 2
		}
		spelled := fmt.Sprint("Swift.UInt", 8*size)
		for ; w.start%w.layout.align == 0 && w.start+16*size <= w.end; size *= 16 {
			spelled = "Swift._Sixteen<" + spelled + ">"
		}
		w.printf("@_cBytes var __bytes%d: %s", w.start, spelled)
		w.offsets, w.start = append(w.offsets, strconv.Itoa(w.start)), w.start+size
	}
}

// writeInitializers gives a union one for each member, and a struct one for all of them if all are imported.
func (w *recordWriter) writeInitializers() {
	w.printf("public init() { self = Swift._zeroed() }")
	var params, steps []string
	for i, m := range w.members {
		spelled, err := m.swift()
		label := quoted(m.name)
		if m.anonymous {
			label = "_"
		}
		param, step := fmt.Sprintf("%s _%d: %s", label, i, spelled), fmt.Sprintf("self.%s = _%d", quoted(m.name), i)
		switch {
		case m.name == "" || err != nil && w.keyword == "union":
		case err != nil:
			return
		case w.keyword == "union":
			w.printf("public init(%s) { self.init(); %s }", param, step)
		default:
			params, steps = append(params, param), append(steps, step)
		}
	}
	if len(params) > 0 {
		w.printf("public init(%s) { self.init(); %s }", strings.Join(params, ", "), strings.Join(steps, "; "))
	}
}
