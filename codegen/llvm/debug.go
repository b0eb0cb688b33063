package llvm

import (
	"fmt"
	"iter"
	"reflect"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/metadata"
)

// Info is a node of debug information. It can be referred to before it is filled, so types can be recursive.
type Info struct {
	metadata.MetadataID
	text string
}

func (i *Info) String() string   { return i.Ident() }
func (i *Info) LLString() string { return i.text }
func (i *Info) SetDistinct(bool) {}

// Fill gives the node its text. String arguments are quoted.
func (i *Info) Fill(format string, args ...any) *Info {
	for n, arg := range args {
		switch arg := arg.(type) {
		case string:
			args[n] = strings.TrimPrefix((&metadata.String{Value: arg}).String(), "!")
		case []*Info:
			args[n] = "!{" + strings.Trim(strings.ReplaceAll(fmt.Sprint(arg), " ", ", "), "[]") + "}"
		}
	}
	i.text = fmt.Sprintf(format, args...)
	return i
}

// NewInfo adds a node, which Fill must complete.
func (m *Module) NewInfo() *Info {
	info := &Info{MetadataID: metadata.MetadataID(len(m.module.MetadataDefs))}
	m.module.MetadataDefs = append(m.module.MetadataDefs, info)
	return info
}

// SetCompileUnit makes the module one with debug information.
func (m *Module) SetCompileUnit(unit *Info) {
	const warnOnMismatch = 2
	for name, node := range map[string]metadata.Node{
		"llvm.dbg.cu":       unit,
		"llvm.module.flags": m.Node(Const(I32, warnOnMismatch), "Debug Info Version", Const(I32, 3)),
	} {
		m.module.NamedMetadataDefs[name] = &metadata.NamedDef{Name: name, Nodes: []metadata.Node{node}}
	}
}

func (g *Global) Describe(info *Info)  { attach(g.global, info) }
func (b *Builder) Describe(info *Info) { attach(b.function, info) }

// attach uses reflection because llir gives its instructions a common field but no way to set it.
func attach(to any, info *Info) {
	if info != nil {
		notes := reflect.ValueOf(to).Elem().FieldByName("Metadata").Addr().Interface().(*ir.Metadata)
		*notes = append(*notes, &metadata.Attachment{Name: "dbg", Node: info})
	}
}

// DeclareVariable tells a debugger that a stack slot holds a variable, as the expression says.
func (b *Builder) DeclareVariable(slot Value, variable, expression *Info) {
	b.Intrinsic("llvm.dbg.declare", Void, &metadata.Value{Value: slot}, &metadata.Value{Value: variable}, &metadata.Value{Value: expression})
}

// DescribeCallers gives a subprogram to each function that has none but leads by direct calls to one that has. Code
// that LLVM inlined into it would otherwise lose its lines.
func (m *Module) DescribeCallers(describe func(name string) (subprogram, nowhere *Info)) {
	callers := map[Value][]*ir.Func{}
	var described []*ir.Func
	for _, f := range m.module.Funcs {
		if len(f.Metadata) > 0 {
			described = append(described, f)
			continue
		}
		for call := range callsIn(f) {
			if named, ok := call.Callee.(callee).Value.(symbol); ok {
				callers[named.Value] = append(callers[named.Value], f)
			}
		}
	}
	for i := 0; i < len(described); i++ {
		for _, f := range callers[described[i]] {
			if len(f.Metadata) == 0 {
				subprogram, nowhere := describe(strings.TrimPrefix(f.GlobalName, localPrefix))
				attach(f, subprogram)
				for call := range callsIn(f) {
					attach(call, nowhere)
				}
				described = append(described, f)
			}
		}
	}
}

func callsIn(f *ir.Func) iter.Seq[*ir.InstCall] {
	return func(yield func(*ir.InstCall) bool) {
		for _, block := range f.Blocks {
			for _, in := range block.Insts {
				if call, ok := in.(*ir.InstCall); ok && !yield(call) {
					return
				}
			}
		}
	}
}
