package llvm

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"
)

// Module is an LLVM module for x86-64 Linux.
type Module struct {
	// TrustedAlign is the most alignment that any access claims, whatever its type has.
	TrustedAlign int

	module   *ir.Module
	exported []Value
	names    map[string]int
	external map[string]Constant
	texts    map[string]Constant
	groups   map[string]*ir.AttrGroupDef
	nodes    map[string]*Node
	pointees map[string]Type // the type of each symbol; nil unless pointers are typed
}

func NewModule() *Module {
	m := ir.NewModule()
	m.TargetTriple = "x86_64-pc-linux-gnu"
	return &Module{TrustedAlign: 8, module: m, names: map[string]int{}, external: map[string]Constant{},
		texts: map[string]Constant{}, groups: map[string]*ir.AttrGroupDef{}, nodes: map[string]*Node{}}
}

// Write prints the module as text.
func (m *Module) Write(w io.Writer) error {
	buffered := bufio.NewWriterSize(w, 1<<16)
	if err := m.print(buffered, m.module); err != nil {
		return err
	}
	return buffered.Flush()
}

// LLVM cuts longer names short, which could make two of them equal.
const maxNameLength = 200

// A name must not look like one that was numbered, nor, to the linker, like one with a version.
var reserved = strings.NewReplacer("#", "", "@", "")

const localPrefix = "swc."

// localName is a fresh name that no C symbol can have, so LLVM never takes it for a function of libc.
func (m *Module) localName(name string) string {
	name = localPrefix + reserved.Replace(name[:min(len(name), maxNameLength)])
	m.names[name]++
	if count := m.names[name]; count > 1 {
		return fmt.Sprintf("%s#%d", name, count)
	}
	return name
}

// Convention is a calling convention.
type Convention = enum.CallingConv

const (
	C = enum.CallingConvNone
	// Swift returns four integers and four floats in registers, which is more than fastcc does.
	Swift = enum.CallingConvSwift
)

// Param is a parameter or the result of a function.
type Param struct {
	Type       Type
	Attributes []Attribute
}

// Prototype is all that a caller must know of a function.
type Prototype struct {
	Convention Convention
	Result     Param
	Params     []Param
}

// Plain is a prototype without attributes.
func Plain(convention Convention, result Type, params ...Type) *Prototype {
	p := &Prototype{Convention: convention, Result: Param{Type: result}}
	for _, t := range params {
		p.Params = append(p.Params, Param{Type: t})
	}
	return p
}

// Function is a function's address and its prototype.
type Function struct {
	Address   Constant
	Prototype *Prototype
	function  *ir.Func
}

func (m *Module) newFunction(name string, p *Prototype, attributes []Attribute) *Function {
	params := make([]*ir.Param, len(p.Params))
	for i, param := range p.Params {
		params[i] = &ir.Param{Typ: param.Type, Attrs: convert[ir.ParamAttribute](param.Attributes)}
	}
	f := m.module.NewFunc(name, p.Result.Type, params...)
	f.CallingConv, f.ReturnAttrs = p.Convention, convert[ir.ReturnAttribute](p.Result.Attributes)
	if len(attributes) > 0 {
		f.FuncAttrs = []ir.FuncAttribute{m.group(attributes)}
	}
	return &Function{symbol{pointer{f}}, p, f}
}

func convert[T any](attributes []Attribute) (converted []T) {
	for _, a := range attributes {
		converted = append(converted, any(a).(T))
	}
	return converted
}

func (m *Module) group(attributes []Attribute) *ir.AttrGroupDef {
	key := fmt.Sprint(attributes)
	if m.groups[key] == nil {
		m.groups[key] = &ir.AttrGroupDef{ID: int64(len(m.groups)), FuncAttrs: convert[ir.FuncAttribute](attributes)}
		m.module.AttrGroupDefs = append(m.module.AttrGroupDefs, m.groups[key])
	}
	return m.groups[key]
}

// Internal adds a function that only this module sees. Its name is a hint.
func (m *Module) Internal(name string, p *Prototype, attributes ...Attribute) *Function {
	f := m.newFunction(m.localName(name), p, attributes)
	f.function.Linkage = enum.LinkageInternal
	return f
}

// External names a function that the linker sees. Callers may disagree about its prototype, as they may in C.
func (m *Module) External(name string, p *Prototype, attributes ...Attribute) *Function {
	if address := m.external[name]; address != nil {
		return &Function{Address: address, Prototype: p}
	}
	f := m.newFunction(name, p, attributes)
	m.external[name] = f.Address
	return f
}

// Global is static storage.
type Global struct {
	Address Constant
	global  *ir.Global
}

// Variable adds internal storage, which Set must fill. Its name is a hint.
func (m *Module) Variable(name string, align int) *Global {
	g := m.module.NewGlobal(m.localName(name), I8)
	g.Linkage, g.Align = enum.LinkageInternal, ir.Align(align)
	return &Global{symbol{pointer{g}}, g}
}

// Table adds internal read-only storage, which Set must fill.
func (m *Module) Table(name string, align int) *Global {
	g := m.Variable(name, align)
	g.global.Immutable = true
	return g
}

func (g *Global) Set(contents Constant) {
	g.global.ContentType, g.global.Init = contents.Type(), contents
}

// Expose keeps LLVM from assuming that it sees every use of the storage.
func (g *Global) Expose() { g.global.Linkage = enum.LinkageNone }

// Export defines read-only data that the runtime refers to.
func (m *Module) Export(name string, contents Constant) {
	g := m.module.NewGlobalDef(name, contents)
	g.Immutable, g.Align = true, 8
	m.exported = append(m.exported, g)
}

// Import names a variable of the runtime.
func (m *Module) Import(name string, size int) Constant {
	if m.external[name] == nil {
		g := m.module.NewGlobal(name, Bytes(size))
		g.Linkage, g.Preemption, g.Align = enum.LinkageExternal, enum.PreemptionDSOLocal, 8
		m.external[name] = symbol{pointer{g}}
	}
	return m.external[name]
}

// ImportThreadLocal names a pointer of which the runtime has one for each thread.
func (m *Module) ImportThreadLocal(name string) Constant {
	address := m.Import(name, 8)
	address.(symbol).Value.(*ir.Global).TLSModel = enum.TLSModelLocalExec
	return address
}

// Text is the address of the given bytes, followed by a zero.
func (m *Module) Text(text string) Constant {
	if m.texts[text] == nil {
		g := m.Table("text", 1)
		g.Set(Data(append([]byte(text), 0)))
		g.global.Linkage, g.global.UnnamedAddr = enum.LinkagePrivate, enum.UnnamedAddrUnnamedAddr
		m.texts[text] = g.Address
	}
	return m.texts[text]
}

type (
	Node = metadata.Tuple
	Note = *metadata.Attachment
)

// Node interns a metadata tuple of strings, nodes and constants.
func (m *Module) Node(fields ...any) *Node {
	node := &Node{MetadataID: metadata.MetadataID(len(m.module.MetadataDefs))}
	for _, field := range fields {
		if text, ok := field.(string); ok {
			field = &metadata.String{Value: text}
		}
		node.Fields = append(node.Fields, field.(metadata.Field))
	}
	key := node.LLString()
	if m.nodes[key] == nil {
		m.nodes[key] = node
		m.module.MetadataDefs = append(m.module.MetadataDefs, node)
	}
	return m.nodes[key]
}

// Note makes metadata to attach to an instruction.
func (m *Module) Note(kind string, fields ...any) Note {
	return &metadata.Attachment{Name: kind, Node: m.Node(fields...)}
}
