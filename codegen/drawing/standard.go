package drawing

import (
	"fmt"

	"swc/codegen/layout"
	"swc/internal/source"
	"swc/ir/types"
)

// Dispatch is what a program makes of a type's behaviour.
type Dispatch struct {
	Tables []Table
	// Others names the protocols that the type conforms to and that Tables leaves out.
	Others []string
	// Conformers lists, for an existential, the types that may be inside.
	Conformers []*types.Type
}

// Table is a vtable or a witness table.
type Table struct {
	Protocol string // empty for a vtable
	Methods  []Method
}

// Method is a member that could be called through a table.
type Method struct {
	Name           string
	Implementation string // empty for an existential
	Fate           Fate
}

// Fate says whether a method has a slot. Tables hold only what the optimized program calls through them.
type Fate uint8

const (
	NeverDynamic Fate = iota
	Devirtualized
	InTable
)

var fates = [...]string{
	NeverDynamic:  "no slot: never called dynamically",
	Devirtualized: "no slot: its dynamic calls became direct",
	InTable:       "called through the table",
}

const word = layout.WordSize

// Standard draws a type as a variable or an Array holds it.
func Standard(files *source.FileSet, t *types.Type, dispatch Dispatch) string {
	s := newSheet(files)
	l := s.layouts.Of(t)
	s.paragraph("%s: size %d, stride %d, alignment %d", titleOf(t), l.Size, l.Stride(), l.Align)
	switch total := layout.AlignUp(l.Size, l.Align); {
	case t.IsEnum():
		s.enum(t, l)
	case t.IsClass():
		s.object(t)
	case t.Is(types.KnownCLayout):
		s.draw(s.whole(ruleOf(s.layouts.AsC), t.Elem()), l.Size, total, "bytes")
	default:
		s.draw(s.contents(t), l.Size, total, "bytes")
	}
	s.line("")
	s.table(s.summary(t))
	s.conformers(t, dispatch.Conformers)
	s.tables(dispatch)
	return s.text.String()
}

// contents gives the parts of a type that is no enum or class.
func (s *sheet) contents(t *types.Type) (parts []part) {
	end := 0
	add := func(name string, size int, note string) {
		parts, end = append(parts, part{name: name, start: end, size: size, note: note}), end+size
	}
	var protocols []*types.Protocol
	switch {
	case t.Kind == types.KindFunction:
		add("code", word, "")
		add("context", word, "what it captures, or null")
	case t.IsAnyError():
		add("box", word, "on the heap: the descriptor, the witness table and the value")
	case t.IsClassBound():
		add("object", word, "1 reference")
		protocols = t.Protocols
	case t.Kind == types.KindExistential:
		add("buffer", layout.BufferWords*word, "the value if it fits, or else a reference to its box")
		add("descriptor", word, "the value's type, and how to copy and destroy it")
		protocols = t.Protocols
	case t.Kind == types.KindExistentialMetatype:
		add("descriptor", word, "")
		protocols = t.Elem().Protocols
	default:
		return s.whole(ruleOf(s.layouts.Of), t)
	}
	for _, p := range protocols {
		add("witness table", word, "for "+p.Name)
	}
	return parts
}

func (s *sheet) object(class *types.Type) {
	size := s.layouts.Object(class).Size
	s.paragraph("It refers to an object of %s:", counted(size, "byte"))
	var fields []part
	for owner := class; owner != nil; owner = owner.Superclass() {
		own := s.fields(ruleOf(s.layouts.Of), owner, s.layouts.Object(owner).Fields, 0)
		for i := range own {
			if owner != class {
				own[i].name = fmt.Sprintf("%s.%s", owner.Nominal.Name, own[i].name)
			}
		}
		fields = append(own, fields...)
	}
	header := []part{
		{name: "descriptor", size: word, note: "the class, its destructor and its vtable"},
		{name: "counts", start: word, size: layout.HeaderSize - word, note: "of strong and of weak references"},
	}
	s.draw(append(header, fields...), size, size, "bytes")
}

func (s *sheet) summary(t *types.Type) []string {
	held := "none, so a copy is a copy of its bytes"
	if !t.IsTrivial() {
		held = "a copy retains " + s.references(t).String()
	}
	rows := []string{"References:\t" + held}
	if t.Kind != types.KindExistential {
		rows = append(rows, "In an existential:\t"+s.home(t))
	}
	return rows
}

func (s *sheet) home(t *types.Type) string {
	l, room := s.layouts.Of(t), layout.BufferWords*word
	switch {
	case l.FitsBuffer():
		return fmt.Sprintf("inline, in %d of the buffer's %d bytes", l.Size, room)
	case l.Size <= room:
		return fmt.Sprintf("boxed on the heap, since the buffer is not aligned to %d bytes", l.Align)
	}
	return fmt.Sprintf("boxed on the heap, since %d bytes do not fit the buffer's %d", l.Size, room)
}

func (s *sheet) conformers(existential *types.Type, all []*types.Type) {
	if len(all) == 0 || !hasBuffer(existential) {
		return
	}
	s.paragraph("What it can hold")
	var rows []string
	for _, t := range all {
		rows = append(rows, fmt.Sprintf("%v\t%s", t, s.home(t)))
	}
	s.table(rows)
}

func (s *sheet) tables(dispatch Dispatch) {
	for _, table := range dispatch.Tables {
		if table.Protocol == "" {
			s.paragraph("Vtable")
		} else {
			s.paragraph("Witness table for %s", table.Protocol)
		}
		var rows []string
		for _, m := range table.Methods {
			if m.Implementation != "" {
				m.Name += "\t→ " + m.Implementation
			}
			rows = append(rows, m.Name+"\t"+fates[m.Fate])
		}
		if rows == nil {
			rows = []string{"empty"}
		}
		s.table(rows)
	}
	if len(dispatch.Others) > 0 {
		s.paragraph("No call goes through its tables for %s.", listed(dispatch.Others))
	}
}
