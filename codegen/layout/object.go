package layout

import "swc/ir/types"

// Object describes the memory that a class reference or a box points to.
type Object struct {
	Size   int     // with the header, and without any tail elements
	Align  int     // at least a word
	Fields []Field // a class's own, or the contents of a box
	Super  *Object
}

// Room is what is allocated for the object. The allocator aligns a block as far as its size is aligned.
func (o *Object) Room() int { return AlignUp(o.Size, o.Align) }

// Object gives the layout behind a class or box type.
func (table *Table) Object(t *types.Type) *Object {
	return remember(&table.objects, t, func() *Object { return table.object(t) })
}

func (table *Table) object(t *types.Type) *Object {
	o := &Object{Size: HeaderSize, Align: WordSize}
	add := func(field *types.Type) {
		l := table.Of(field)
		offset := AlignUp(o.Size, l.Align)
		o.Fields, o.Size = append(o.Fields, Field{Type: field, Offset: offset}), offset+l.Size
		o.Align = max(o.Align, l.Align)
	}
	if t.Kind == types.KindBox {
		add(t.Elem())
	} else {
		if super := t.Superclass(); super != nil {
			o.Super = table.Object(super)
			o.Size, o.Align = o.Super.Size, o.Super.Align
		}
		for i := range t.NumFields() {
			add(t.FieldType(i))
		}
	}
	return o
}

// TailOffset is where the elements that follow an object's fields begin.
func (table *Table) TailOffset(class, element *types.Type) int {
	return AlignUp(table.Object(class).Size, table.Of(element).Align)
}
