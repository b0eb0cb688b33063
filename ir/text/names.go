package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"swc/ir"
)

// namespace gives distinct names to things whose own names may collide: f, f#2, f#3.
type namespace[T comparable] struct {
	names   map[T]string
	uses    map[string]int
	inOrder []T
}

func (n *namespace[T]) name(thing T, own func() string, separator string) string {
	if n.names == nil {
		n.names, n.uses = map[T]string{}, map[string]int{}
	}
	name, ok := n.names[thing]
	if !ok {
		name = own()
		if n.uses[name]++; n.uses[name] > 1 {
			name += separator + strconv.Itoa(n.uses[name])
		}
		n.names[thing], n.inOrder = name, append(n.inOrder, thing)
	}
	return name
}

// symbols names the functions, globals and slots of a module.
type symbols struct {
	concrete  bool // type arguments are part of a name
	functions namespace[*ir.Function]
	globals   namespace[*ir.Global]
	slots     namespace[*ir.Slot]
}

func newSymbols(m *ir.Module) *symbols {
	s := &symbols{concrete: m.Stage == ir.Specialized}
	// The user's functions get the names without a number.
	for _, generated := range []bool{false, true} {
		for _, fn := range m.Functions {
			if (fn.Library || fn.Thunk) == generated {
				s.function(fn)
			}
		}
	}
	return s
}

func (s *symbols) function(fn *ir.Function) string {
	if fn == nil {
		return "<nil>"
	}
	return s.functions.name(fn, func() string { return s.spell(fn.FullName()) }, "#")
}

func (s *symbols) global(g *ir.Global) string {
	if g == nil {
		return "<nil>"
	}
	return s.globals.name(g, func() string { return s.spell(g.Name) }, "#")
}

func (s *symbols) slot(slot *ir.Slot) string {
	return s.slots.name(slot, func() string { return s.spell(slot.Name) }, "#")
}

// spell writes a symbol, in quotes if it would not read back without them.
func (s *symbols) spell(name string) string {
	if name == "" || bareSymbolLength(name, s.concrete) < len(name) || storageKinds["@"+name] != nil {
		return "@" + strconv.Quote(name)
	}
	return "@" + name
}

// bareSymbolLength measures the unquoted symbol that text starts with.
func bareSymbolLength(text string, withTypeArguments bool) int {
	for i := 0; i < len(text); i++ {
		if n := groupLength(text[i:], withTypeArguments); n > 0 {
			i += n - 1
		} else if text[i] <= ' ' || strings.IndexByte(`()[]{}<>,:;"#`, text[i]) >= 0 || strings.HasPrefix(text[i:], "//") {
			return i
		}
	}
	return len(text)
}

// groupLength measures the `<Int, Bool>` or the `(x:y:)` that text starts with, and is 0 if there is none.
func groupLength(text string, withTypeArguments bool) int {
	if text[0] == '(' {
		end := 1 + spanOf(text[1:], func(r rune) bool { return isNameRune(r) || r == ':' })
		if text[end-1] == ':' && strings.HasPrefix(text[end:], ")") {
			return end + 1
		}
	}
	if text[0] != '<' || !withTypeArguments {
		return 0
	}
	for i, depth := 0, 0; i < len(text) && text[i] != '\n' && text[i] != '%'; i++ {
		if text[i] == '<' {
			depth++
		} else if text[i] == '>' && text[i-1] != '-' {
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return 0
}

func withoutTypeArguments(name string) string {
	var out strings.Builder
	for i := 0; i < len(name); i++ {
		if n := groupLength(name[i:], true); n > 0 {
			i += n - 1
		} else {
			out.WriteByte(name[i])
		}
	}
	return out.String()
}

func isNameRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '$'
}

// Locals names the values and blocks of one function as its text does. Numbers follow the order of the
// text, not the IDs, so that they do not depend on what earlier passes removed.
type Locals struct {
	values  namespace[*ir.Value]
	unnamed int
	blocks  map[*ir.Block]int
}

// NameLocals names everything that fn defines.
func NameLocals(fn *ir.Function) *Locals {
	l := &Locals{blocks: map[*ir.Block]int{}}
	for i, b := range fn.Blocks {
		l.blocks[b] = i
		l.list(b.Params)
		for _, in := range b.Insts {
			l.list(in.Results)
		}
	}
	return l
}

// Value returns a name such as %3, %x or %x.2.
func (l *Locals) Value(v *ir.Value) string {
	if v == nil {
		return "<nil>"
	}
	return l.values.name(v, func() string {
		if v.Name != "" && spanOf(v.Name, isDigit) == 0 && spanOf(v.Name, isNameRune) == len(v.Name) {
			return "%" + v.Name
		}
		l.unnamed++
		return "%" + strconv.Itoa(l.unnamed-1)
	}, ".")
}

// Block returns a name such as bb2.
func (l *Locals) Block(b *ir.Block) string {
	if i, ok := l.blocks[b]; ok {
		return fmt.Sprintf("bb%d", i)
	}
	return "<removed block>"
}

func (l *Locals) list(values []*ir.Value) string { return strings.Join(mapped(values, l.Value), ", ") }
