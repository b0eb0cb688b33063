// Package codegen translates specialized IR to LLVM IR. docs/runtime.md describes the run-time model.
package codegen

import (
	"bytes"
	"errors"
	"io"

	"swc/codegen/layout"
	"swc/codegen/llvm"
	"swc/ir"
	"swc/ir/types"
)

type Options struct {
	Optimize  bool   // add the facts that only LLVM's optimizer reads
	Size      bool   // prefer small code
	Unchecked bool   // assume that no overflow, index or precondition check fails
	Stats     bool   // count allocations, retains, releases and dynamic calls
	Sanitize  bool   // prepare for AddressSanitizer, with every object on malloc
	Debug     bool   // describe lines, and without Optimize variables, in DWARF
	Directory string // what the names of source files are relative to, for Debug

	TypedPointers bool     // write for LLVM 14
	Profile       *Profile // nil unless costs are counted by site
}

// Emit writes a whole program as LLVM IR text, to be linked with the C runtime.
func Emit(w io.Writer, m *ir.Module, opts Options) error {
	out, err := translate(m, opts)
	if err != nil {
		return err
	}
	return out.Write(w)
}

// Units is Emit for a build: it gives the program as modules that can be compiled side by side and then linked.
func Units(m *ir.Module, opts Options) (llvm.Units, error) {
	out, err := translate(m, opts)
	if err != nil {
		return llvm.Units{}, err
	}
	if opts.Optimize && !opts.Debug {
		return out.Split()
	}
	var text bytes.Buffer // without optimization, more processes would cost more than they save
	err = out.Write(&text)
	return llvm.Units{Texts: [][]byte{text.Bytes()}}, err
}

func translate(m *ir.Module, opts Options) (*llvm.Module, error) {
	if m.Stage != ir.Specialized || m.Main == nil {
		return nil, errors.New("code generation needs a specialized module with a main function")
	}
	p := &program{
		Options: opts, source: m, out: llvm.NewModule(),
		functions: map[*ir.Function]*function{}, helpers: map[helperKey]*llvm.Function{},
		tables:  map[tableKey]llvm.Constant{},
		globals: map[*ir.Global]*global{}, aliasTags: map[aliasKey]llvm.Note{},
	}
	p.takeSurvey()
	if opts.Debug {
		p.debug = newDebugInfo(p)
	}
	b, _ := p.define(p.out.External("swc_main", llvm.Plain(llvm.C, llvm.Void), p.attributes()...))
	if opts.Profile != nil {
		b.startProfile()
	}
	b.callFunction(m.Main, nil, hidden{position: noPosition})
	b.Return()
	for _, fn := range m.Functions {
		if len(fn.Blocks) > 0 {
			p.function(fn)
		}
	}
	for i := 0; i < len(p.pending); i++ {
		p.pending[i]()
	}
	if opts.Debug {
		p.debug.finish()
	}
	if opts.Profile != nil {
		opts.Profile.finish()
	}
	p.classes.number()
	p.positions.export(p.out, m.Files)
	if opts.TypedPointers {
		p.out.UseTypedPointers()
	}
	return p.out, nil
}

// program is the state of one translation. Everything in it is made on first use.
type program struct {
	Options
	source  *ir.Module
	out     *llvm.Module
	layouts layout.Table
	pending []func() // bodies and tables that have been named but not yet written

	survey
	debug     *debugInfo // nil unless Debug
	positions positionTable
	classes   classTree
	functions map[*ir.Function]*function
	helpers   map[helperKey]*llvm.Function
	tables    map[tableKey]llvm.Constant
	globals   map[*ir.Global]*global
	aliasTags map[aliasKey]llvm.Note
}

func (p *program) later(work func()) { p.pending = append(p.pending, work) }

// attributes adds to a function's own attributes those that all functions have.
func (p *program) attributes(own ...llvm.Attribute) []llvm.Attribute {
	// Probing makes a large frame hit the guard page, so that stack overflow is always caught. Unwind tables
	// are for the call stack that a trap prints.
	own = append(own, "nounwind", "uwtable", `"probe-stack"="inline-asm"`)
	if p.Size {
		own = append(own, "optsize")
	}
	if p.Sanitize {
		own = append(own, "sanitize_address")
	}
	if p.Sanitize || p.Debug && !p.Optimize { // gdb's `step` knows a prologue by its frame pointer
		own = append(own, `"frame-pointer"="all"`)
	}
	return own
}

// builder writes one LLVM function.
type builder struct {
	*llvm.Builder
	*program
	signature *signature // nil in a helper
	received  hidden
	frame     *frame                     // set in a coroutine before it yields
	onStack   map[llvm.Value]*types.Type // the objects in this function's own stack slots
}

func (p *program) define(f *llvm.Function) (*builder, []llvm.Value) {
	b, params := p.out.Define(f)
	return &builder{Builder: b, program: p, onStack: map[llvm.Value]*types.Type{}}, params
}

// helperKey identifies a function that the compiler writes itself.
type helperKey struct {
	name    string
	subject *types.Type
	detail  any
}

// helper names a small function, and has write give it its body once.
func (p *program) helper(key helperKey, prototype *llvm.Prototype, write func(*builder, []llvm.Value), attributes ...llvm.Attribute) *llvm.Function {
	f := p.helpers[key]
	if f == nil {
		name := key.name
		if key.subject != nil {
			name += " " + key.subject.String()
		}
		f = p.out.Internal(name, prototype, p.attributes(attributes...)...)
		p.helpers[key] = f
		p.later(func() { write(p.define(f)) })
	}
	return f
}

// outline calls a helper that holds the code of write, and leaves it to LLVM to inline it where that pays.
func (b *builder) outline(name string, subject *types.Type, result llvm.Type, args []llvm.Value, write func(*builder, []llvm.Value)) llvm.Value {
	return b.Call(b.helper(helperKey{name: name, subject: subject}, llvm.Plain(llvm.Swift, result, llvm.TypesOf(args)...), write), args...)
}

// rarely marks a branch whose condition seldom holds.
func (p *program) rarely() llvm.Note {
	if !p.Optimize {
		return nil
	}
	return p.out.Note("prof", "branch_weights", llvm.Const(llvm.I32, 1), llvm.Const(llvm.I32, 1000))
}
