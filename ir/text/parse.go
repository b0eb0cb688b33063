package text

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

//go:embed prelude.sir
var prelude string

// Parse reads a .sir file, which is one of files. At the first error it reports that and returns nil.
// It checks only that names resolve; the rest is the verifier's job.
func Parse(files *source.FileSet, file *source.File, diags *diag.List) (m *ir.Module) {
	r := &reader{
		file:        file,
		definitions: &definitions{members: map[*types.Nominal]*typeMembers{}, functions: map[string]*ir.Function{}},
		module:      &ir.Module{Stage: ir.Generic, Files: files},
		globals:     map[string]*ir.Global{},
		slots:       map[string]*ir.Slot{},
	}
	r.module.Source = r.definitions
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case failure:
			diags.Errorf(source.At(r.pos(cause.at)), "%s", cause.message)
			m = nil
		default:
			panic(cause)
		}
	}()
	r.read(r.parse(file.Text))
	return r.module
}

// reader turns the nodes of the grammar into a module.
type reader struct {
	*definitions
	file      *source.File
	module    *ir.Module
	nominals  map[string]*types.Nominal
	protocols map[string]*types.Protocol
	globals   map[string]*ir.Global
	slots     map[string]*ir.Slot
	checks    []func() // force what was left to be resolved on demand, so that its errors are found
}

// failure is the panic that ends the reading.
type failure struct {
	at      lexer.Position
	message string
}

func failf(at lexer.Position, format string, args ...any) {
	panic(failure{at, fmt.Sprintf(format, args...)})
}

func (r *reader) pos(at lexer.Position) source.Pos { return r.file.Pos(at.Offset) }

func (r *reader) parse(text string) *fileNode {
	tree, err := grammar().ParseString("", text)
	if problem, ok := errors.AsType[participle.Error](err); ok {
		failf(problem.Position(), "%s", problem.Message())
	}
	return tree
}

// declare adds a name to a table, and lookup finds one; what says what sort of thing it names.
func declare[T any](table map[string]*T, at lexer.Position, name string, thing *T) *T {
	if table[name] != nil {
		failf(at, "%s is already defined", name)
	}
	table[name] = thing
	return thing
}

func lookup[T any](table map[string]*T, at lexer.Position, what, name string) *T {
	if table[name] == nil {
		failf(at, "cannot find %s %s", what, name)
	}
	return table[name]
}

func (r *reader) read(tree *fileNode) {
	m := r.module
	if tree.Stage != "" {
		m.Stage = ir.Stage(slices.Index(stageNames, tree.Stage))
	}
	r.declareTypes(tree.Types)
	for _, d := range tree.Functions {
		r.declareFunction(d)
	}
	for _, d := range tree.Globals {
		r.global(d)
	}
	for _, d := range tree.Tables {
		r.table(d)
	}
	for _, check := range r.checks {
		check()
	}
	for _, d := range tree.Functions {
		if fn := r.functions[d.Symbol]; len(d.Blocks) > 0 {
			r.body(fn, d)
			m.Functions = append(m.Functions, fn)
		}
	}
	if m.Main == nil {
		m.Main = r.functions["@main"]
	}
}

func (r *reader) function(at lexer.Position, symbol string) *ir.Function {
	return lookup(r.functions, at, "function", symbol)
}

func (r *reader) declareFunction(d *funcDecl) {
	fn := declare(r.functions, d.Pos, d.Symbol, &ir.Function{Name: symbolName(d.Symbol), Pos: r.pos(d.Pos), Result: types.Void})
	for _, a := range d.Attributes {
		switch hint := slices.Index(inlineNames, a.Name); {
		case hint >= 0:
			fn.Inline = ir.InlineHint(hint)
		case a.Name == "entry":
			r.module.Main = fn
		case a.Name == "library":
			fn.Library = true
		case a.Name == "thunk":
			fn.Thunk = true
		case a.Name == "shared":
			fn.Shared = true
		case a.Name == "extern":
			fn.Extern = unquote(a.Pos, a.Argument)
		case a.Name == "requirement":
			fn.Requirement = lookup(r.protocols, a.Pos, "protocol", a.Argument)
		default:
			a.unknown()
		}
	}
	s := scope{reader: r, params: mapped(d.Generics, types.NewParam)}
	if len(s.params) > 0 {
		fn.Generics = types.NewSignature(s.params, s.requirements(d.Where))
		s.generics = fn.Generics
	}
	for _, param := range d.Params {
		fn.Params = append(fn.Params, s.passed(valueName(param.Value), param.Passed))
	}
	fn.Thrown = s.thrown(d.Throws)
	if d.Yields != nil {
		fn.Yields = new(s.passed("", d.Yields))
	}
	if d.Result != nil {
		fn.Result = s.resolve(d.Result)
	}
}

func (s scope) passed(name string, n *passedNode) ir.Param {
	return ir.Param{Name: name, Type: s.resolve(n.Type), Convention: ir.Convention(slices.Index(conventionNames, n.Convention))}
}

func (a *attributeNode) unknown() { failf(a.Pos, "unknown attribute %s", a.Name) }

func unquote(at lexer.Position, literal string) string {
	text, err := strconv.Unquote(literal)
	if err != nil {
		failf(at, "expected a string with only simple escapes")
	}
	return text
}

func (r *reader) global(d *globalDecl) {
	g := &ir.Global{Name: symbolName(d.Symbol), Pos: r.pos(d.Pos), Type: scope{reader: r}.resolve(d.Type), Constant: d.Keyword == "let"}
	r.module.Globals = append(r.module.Globals, declare(r.globals, d.Pos, d.Symbol, g))
	if d.Init != "" {
		g.Init = r.function(d.Pos, d.Init)
	}
	if len(d.Constant) > 0 {
		holder := &ir.Function{}
		r.body(holder, &funcDecl{Blocks: []*blockNode{{Insts: d.Constant}}})
		for i, in := range holder.Entry().Insts {
			isLater := func(arg *ir.Value) bool { return len(in.Results) != 1 || arg.ID >= in.Result().ID }
			if len(in.Results) != 1 || slices.ContainsFunc(in.Args, isLater) {
				failf(d.Constant[i].Pos, "each instruction of a constant makes one value from earlier ones")
			}
			g.Value = in.Result()
		}
	}
}

func (r *reader) table(d *tableDecl) {
	s, tables := scope{reader: r}, &r.module.Tables
	entries := mapped(d.Entries, func(e *entryNode) ir.Entry {
		return ir.Entry{Type: s.resolve(e.Type), Func: r.function(e.Pos, e.Symbol)}
	})
	if d.Symbol == "" {
		tables.Deinits = append(tables.Deinits, entries...)
		return
	}
	slot := &ir.Slot{Name: symbolName(d.Symbol), Receiver: s.resolve(d.Receiver), Entries: entries}
	tables.Slots = append(tables.Slots, declare(r.slots, d.Pos, d.Symbol, slot))
}
