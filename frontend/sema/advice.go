package sema

import (
	"fmt"
	"slices"
	"strings"

	"swc/frontend/sema/decl"
	"swc/frontend/typed"
	"swc/ir/types"
)

// The likely fix for a mistake, as words to add to its message. Each is empty if nothing is likely.

const unwrapAdvice = "; unwrap the optional with '??', '!' or 'if let'"

func isNumber(t *types.Type) bool { return t.Primitive().IsInteger() || t.Primitive().IsFloat() }

// isText reports whether t is a string, a part of one, or a character.
func (c *checker) isText(t *types.Type) bool {
	return !t.HasVariable() && !isNumber(t) && noGenerics.Conforms(t, c.protocol("TextOutputStreamable"))
}

func (c *checker) conversionAdvice(found, expected *types.Type) string {
	switch {
	case found.Kind == types.KindFunction && expected.Kind != types.KindFunction && expected != types.Void && !expected.HasVariable():
		return "; this is a function, and may need to be called"
	case expected == c.Bool && found.IsOptional():
		return "; compare it with 'nil', or use 'if let'"
	case expected == c.Bool && isNumber(found):
		return "; compare it with 0"
	case isNumber(expected) && isNumber(found),
		expected == c.text && (isNumber(found) || c.isText(found)):
		return fmt.Sprintf("; convert it with '%v(...)'", expected)
	}
	return ""
}

func (c *checker) operandAdvice(operator string, operands []*types.Type) string {
	first, last := operands[0].WithoutInout(), operands[len(operands)-1]
	isEquality := operator == "==" || operator == "!="
	switch {
	case operator == "??" || isEquality && (first.IsOptional() || last.IsOptional()):
		return ""
	case first.IsOptional() != last.IsOptional() || first.IsOptional() && len(operands) == 1:
		return unwrapAdvice
	case (operator == "%" || operator == "%=") && (first.Primitive().IsFloat() || last.Primitive().IsFloat()):
		return "; floating-point numbers have 'truncatingRemainder(dividingBy:)'"
	case operator == "*" && first == c.text && last.Primitive().IsInteger():
		return "; 'String(repeating:count:)' repeats a string"
	case first == last || (first == c.text || last == c.text) && strings.ContainsAny(operator, "-*/%"):
		return ""
	case first.Primitive().IsInteger() && last.Primitive().IsFloat() && first == operands[0] && !strings.HasPrefix(operator, ".."), isNumber(first) && last == c.text:
		return fmt.Sprintf("; convert the left one with '%v(...)'", last)
	case c.conversionAdvice(last, first) != "" && first != c.Bool && last.Kind != types.KindFunction:
		return fmt.Sprintf("; convert the right one with '%v(...)'", first)
	}
	return ""
}

// constantAdvice is for a change to v, which is not mutable.
func (b *body) constantAdvice(v *typed.Var) string {
	switch known := b.variables[v]; {
	case v == b.fn.Self && b.owner != nil && b.owner.Kind == decl.Func && !b.owner.Static && !b.generics().IsObject(v.Type):
		return "; mark the method 'mutating'"
	case v.Name == "self":
		return ""
	case slices.Contains(b.fn.Params, v) && b.fn.Kind != typed.Ordinary && slices.ContainsFunc(b.owner.Owner.Type.OwnMembers(v.Name), (*decl.Decl).HasStorage):
		return fmt.Sprintf("; write 'self.%s' for the property", v.Name)
	case slices.Contains(b.fn.Params, v):
		return "; copy the parameter to a 'var', or make it 'inout'"
	case known != nil && known.decl != nil && known.decl.Binding != nil:
		return "; declare it with 'var'"
	}
	return ""
}

// throwAdvice is for an error that nothing takes.
func (b *body) throwAdvice() string {
	const catchHere = "; catch it here, or use 'try?' or 'try!'"
	switch {
	case b.deferred:
		return ", since it cannot leave a 'defer' block" + catchHere
	case b.parent != nil && b.fn.Name == b.parent.fn.Name+".closure", b.owner == nil:
		return catchHere
	case b.declOf[b.fn].decl != nil && b.declOf[b.fn].decl.Func == b.fn && b.declOf[b.fn].decl.Kind != decl.Deinit:
		return "; catch them all, or declare the function 'throws'"
	case b.owner.Accessors != nil && b.owner.Accessors.Get == b.fn && !b.owner.IsSettable():
		return "; catch them all, or declare the getter 'get throws'"
	}
	return catchHere
}

// labelAdvice says what is wrong with the labels of as many arguments as d has parameters.
func labelAdvice(d *decl.Decl, args []argument) string {
	var written []string
	for _, arg := range args {
		written = append(written, arg.label)
	}
	wanted := d.Labels()
	if slices.Equal(slices.Sorted(slices.Values(written)), slices.Sorted(slices.Values(wanted))) {
		return "; the arguments must come in that order"
	}
	for i, label := range wanted {
		switch {
		case written[i] == label || args[i].trailing:
		case label == "":
			return fmt.Sprintf("; remove '%s:'", written[i])
		default:
			return fmt.Sprintf("; write '%s:' before argument %d", label, i+1)
		}
	}
	return ""
}

// givesInitialValue reports whether the code is the initial value of an instance property of t.
func (b *body) givesInitialValue(t *types.Type) bool {
	return b.owner != nil && b.owner.Kind == decl.Var && b.owner.IsInstanceMember() && b.owner.Owner.SelfType() == t && selfIn(b.scope) == nil
}
