package codegen

import (
	"fmt"
	"strings"

	"swc/codegen/llvm"
	"swc/ir/types"
)

// An Array or a String is described as an array whose place and length the debugger works out from the value, so it
// shows them with no script. The expressions are programs for DWARF's stack machine.

// fillArray makes a reference to the storage, so an array that is too long or not there yet spoils nothing around it.
func (d *debugInfo) fillArray(info *llvm.Info, t *types.Type) *llvm.Info {
	storage := t.FieldType(0)
	elements := d.fillElements(d.out.NewInfo(), t, d.describeIn(inArrayOrEnum, t.Elem()),
		fmt.Sprintf("push_object_address plus_uconst %d", d.layouts.TailOffset(storage, t.Elem())),
		ownWord(d.layouts.Object(storage).Fields[0].Offset/word))
	return info.Fill("!DIDerivedType(tag: DW_TAG_reference_type, baseType: %v, size: 64)", elements)
}

// gdb counts a field's text in the size of its record, and reads that much at the record's address.
const maxShownInRecord = 256

// fillString follows the forms that the library's String lists. LLVM allows no branch in an expression, so it
// multiplies each alternative by zero or one.
func (d *debugInfo) fillString(info *llvm.Info, t *types.Type, where setting) *llvm.Info {
	bits := func(word, from, count int) string {
		return fmt.Sprintf("%s constu %d shr constu %d and", ownWord(word), from, uint64(1)<<count-1)
	}
	isSmall := bits(1, 63, 1) + " " + bits(1, 61, 1) + " minus"
	either := func(condition, then, otherwise string) string {
		return fmt.Sprintf("%s %s mul %s constu 1 %[2]s minus mul plus", then, condition, otherwise)
	}
	count := bits(0, 1, 63)
	if limit := fmt.Sprint("constu ", maxShownInRecord); where == inRecord {
		count = either(limit+" "+count+" minus constu 63 shr", limit, count)
	}
	header := d.layouts.Object(t.FieldType(1).Elem()).Size
	return d.fillElements(info, t, d.node(`!DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)`),
		either(isSmall, "push_object_address", fmt.Sprintf("%s plus_uconst %d", bits(1, 0, 60), header)),
		either(isSmall, bits(1, 56, 4), count))
}

func ownWord(index int) string {
	return fmt.Sprintf("push_object_address plus_uconst %d deref", word*index)
}

func (d *debugInfo) fillElements(info *llvm.Info, t *types.Type, element *llvm.Info, start, count string) *llvm.Info {
	bounds := d.node("!DISubrange(lowerBound: 0, count: %v)", d.expression(count))
	return info.Fill("!DICompositeType(tag: DW_TAG_array_type, name: %v, baseType: %v, size: %v, elements: %v, dataLocation: %v)",
		t.String(), element, 8*d.layouts.Of(t).Size, []*llvm.Info{bounds}, d.expression(start))
}

type unquoted string

func (d *debugInfo) expression(program string) *llvm.Info {
	steps := strings.Fields(program)
	for i, step := range steps {
		if step[0] > '9' {
			steps[i] = "DW_OP_" + step
		}
	}
	return d.node("!DIExpression(%v)", unquoted(strings.Join(steps, ", ")))
}
