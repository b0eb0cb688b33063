package text

import (
	"fmt"
	"slices"
	"strings"

	"swc/ir"
	"swc/ir/types"
)

// modulePrinter writes a complete .sir file: the code, and the declarations of all that it mentions.
type modulePrinter struct {
	*printer
	parsed   *definitions // nil for a compiled module, whose witness and method tables only the checker knows
	seen     map[any]bool
	declared []any // each *types.Nominal and *types.Protocol, in the order of its first mention
}

func (p *printer) wholeModule() {
	w := &modulePrinter{printer: p, seen: map[any]bool{}}
	w.parsed, _ = p.module.Source.(*definitions)
	stage := p.take()
	for _, g := range p.module.Globals {
		w.global(g)
	}
	for _, slot := range p.module.Tables.Slots {
		p.printf("\n")
		p.slot(slot)
		w.mention(slot.Receiver)
		w.mentionEntries(slot.Entries)
	}
	if deinits := p.module.Tables.Deinits; len(deinits) > 0 {
		p.printf("\ndeinits")
		p.entries(deinits)
		w.mentionEntries(deinits)
	}
	tables := p.take()
	// Functions mention types, and the tables of types mention functions.
	var declarations, functions strings.Builder
	for f, d := 0, 0; f < len(p.symbols.functions.inOrder) || d < len(w.declared); {
		if f < len(p.symbols.functions.inOrder) {
			w.wholeFunction(p.symbols.functions.inOrder[f])
			functions.WriteString(p.take())
			f++
		} else {
			w.declaration(w.declared[d])
			declarations.WriteString(p.take())
			d++
		}
	}
	p.printf("%s\n%s%s%s", stage, declarations.String(), tables, functions.String())
}

// take removes and returns what has been written.
func (p *printer) take() string {
	defer p.Reset()
	return p.String()
}

func (w *modulePrinter) note(declaration any) {
	if !w.seen[declaration] {
		w.seen[declaration], w.declared = true, append(w.declared, declaration)
	}
}

func (w *modulePrinter) mention(list ...*types.Type) {
	for _, t := range list {
		if t == nil || w.seen[t] {
			continue
		}
		w.seen[t] = true
		for n := t.Nominal; n != nil; n = n.Parent {
			w.note(n)
		}
		for _, p := range t.Protocols {
			w.note(p)
		}
		w.mention(t.Args...)
	}
}

func (w *modulePrinter) mentionEntries(entries []ir.Entry) {
	for _, e := range entries {
		w.mention(e.Type)
	}
}

func (w *modulePrinter) mentionRequirements(requirements []types.Requirement) {
	for _, r := range requirements {
		if w.mention(r.Subject, r.Other); r.Protocol != nil {
			w.note(r.Protocol)
		}
	}
}

func (w *modulePrinter) mentionValues(values []*ir.Value) {
	for _, v := range values {
		w.mention(v.Type)
	}
}

func (w *modulePrinter) wholeFunction(fn *ir.Function) {
	w.printf("\n")
	w.function(fn)
	w.mentionRequirements(fn.Generics.AllRequirements())
	for _, param := range fn.Params {
		w.mention(param.Type)
	}
	if w.mention(fn.Result, fn.Thrown); fn.Yields != nil {
		w.mention(fn.Yields.Type)
	}
	if fn.Requirement != nil {
		w.note(fn.Requirement)
	}
	for _, b := range fn.Blocks {
		w.mentionValues(b.Params)
	}
	for in := range fn.Insts {
		w.mentionValues(in.Results)
		if w.mention(in.Type); in.Callee != nil {
			w.mention(in.Callee.TypeArgs...)
		}
	}
}

func storageKeyword(constant bool) string {
	if constant {
		return "let"
	}
	return "var"
}

func (w *modulePrinter) global(g *ir.Global) {
	w.mention(g.Type)
	w.printf("\n%s %s: %v", storageKeyword(g.Constant), w.symbols.global(g), g.Type)
	if g.Init != nil {
		w.printf(" = %s", w.symbols.function(g.Init))
	}
	if g.Value != nil {
		w.printf(" {\n")
		w.constant(g.Value, &Locals{})
		w.printf("}")
	}
	w.printf("\n")
}

func (w *modulePrinter) constant(v *ir.Value, locals *Locals) {
	if _, written := locals.values.names[v]; !written {
		for _, arg := range v.Def.Args {
			w.constant(arg, locals)
		}
		w.inst(v.Def, locals)
	}
}

func (w *modulePrinter) isImplicit(name string) bool {
	return w.parsed != nil && slices.Contains(w.parsed.implicit, name)
}

func (w *modulePrinter) declaration(d any) {
	switch d := d.(type) {
	case *types.Protocol:
		if !w.isImplicit(d.Name) {
			w.protocol(d)
		}
	case *types.Nominal:
		if !w.isImplicit(qualifiedName(d)) {
			w.nominal(d)
		}
		if w.parsed != nil {
			w.extensions(d)
		}
	}
}

func (w *modulePrinter) protocol(p *types.Protocol) {
	var attrs attributes
	attrs.addIf(p.Module == libraryModule, "library")
	attrs.addIf(p.Marker, "marker")
	inherits := mapped(p.Inherits.Get(), func(parent *types.Protocol) string {
		w.note(parent)
		return parent.Name
	})
	w.mentionRequirements(p.Requirements.Get())
	w.printf("protocol%v %s%s%s%s", attrs, p.Name, joined("<", p.Primary, ">"), joined(": ", inherits, ""),
		joined(" where ", p.Requirements.Get(), ""))
	w.members(mapped(p.Associated, func(name string) string { return "associatedtype " + name }))
}

func (w *modulePrinter) nominal(n *types.Nominal) {
	var attrs, members attributes
	attrs.addIf(n.Module == libraryModule, "library")
	attrs.addIf(n.Final, "final")
	attrs.addIf(n.Primitive != types.NotPrimitive, "primitive "+n.Primitive.String())
	own := n.Params
	if n.Parent != nil {
		own = own[len(n.Parent.Params):]
	}
	w.printf("%s%v %s%s", nominalKeywords[n.Kind], attrs, qualifiedName(n), genericParams(own))
	if super := n.Superclass.Get(); super != nil {
		w.printf(": %v", w.stored(super))
	}
	for _, f := range n.Fields.Get() {
		members = append(members, fmt.Sprintf("%s %s: %v", storageKeyword(f.Constant), f.Name, w.stored(f.Type)))
	}
	for _, c := range n.Cases.Get() {
		line := "case " + c.Name
		if c.Indirect {
			line = "indirect " + line
		}
		if payload := w.stored(c.Payload); payload != nil && payload.Kind == types.KindTuple {
			line += payload.String()
		} else if payload != nil {
			line += "(" + payload.String() + ")"
		}
		members = append(members, line)
	}
	w.members(members)
}

// stored mentions a type from a declaration, and returns it as the IR sees it.
func (w *modulePrinter) stored(t *types.Type) *types.Type {
	t = types.Reveal(t)
	w.mention(t)
	return t
}

func (w *modulePrinter) extensions(n *types.Nominal) {
	for _, c := range n.Conformances.Get() {
		w.note(c.Protocol)
		w.mentionRequirements(c.Conditions.Get())
		w.printf("extension %s: %s%s {}\n", qualifiedName(n), c.Protocol.Name, joined(" where ", c.Conditions.Get(), ""))
	}
	members := w.parsed.members[n]
	lines := mapped(members.aliases, func(a *alias) string { return fmt.Sprintf("typealias %s = %v", a.name, w.stored(a.target.Get())) })
	for _, m := range members.methods {
		keyword := "override"
		if m.declared.Requirement != nil {
			keyword = "witness"
		}
		w.mention(m.target.TypeArgs...)
		lines = append(lines, fmt.Sprintf("%s %s = %s", keyword, w.symbols.function(m.declared), w.instance(m.target)))
	}
	if members.deinit != nil {
		lines = append(lines, "deinit = "+w.symbols.function(members.deinit))
	}
	if len(lines) > 0 {
		w.printf("extension %s", qualifiedName(n))
		w.members(lines)
	}
}
