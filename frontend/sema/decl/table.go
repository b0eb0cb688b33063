package decl

import (
	"slices"

	"swc/frontend/syntax"
	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir/types"
)

// Checker is what declarations need from the checking of expressions.
type Checker interface {
	// InferTypes gives the variables of a binding their types, through SetType, from its initial value.
	InferTypes(*Binding)
	// CheckBody checks the function or getter of d, which fixes the underlying types of its opaque results.
	CheckBody(d *Decl)
	// Parse reads member declarations that the compiler has written.
	Parse(text string) []syntax.Decl
}

// Table holds all the declarations of a program.
type Table struct {
	Diags   *diag.List
	Checker Checker
	Modules []*Module // the standard library first

	// LoadSystem returns the module that holds the rest of libc, or no files after an error.
	LoadSystem func() (name string, files []*syntax.File)
	system     *Module

	// Types lists every nominal type and protocol, in the order they were declared.
	Types []*Decl

	operators  map[string][]*Decl // members too, since an operator is found wherever it is declared
	nominals   map[*types.Nominal]*Decl
	protocols  map[*types.Protocol]*Decl
	localTypes map[syntax.Decl]*Decl // a closure may be checked more than once, and must declare the same types
	extensions []pendingExtension
	expanded   int // how many of Types have had their members expanded
	deferred   []func()
	leftOut    map[leftOutName]string // why each of these was not imported from C
}

func NewTable(diags *diag.List, checker Checker) *Table {
	return &Table{Diags: diags, Checker: checker, operators: map[string][]*Decl{}, localTypes: map[syntax.Decl]*Decl{},
		nominals: map[*types.Nominal]*Decl{}, protocols: map[*types.Protocol]*Decl{}}
}

// Library finds a top-level declaration of the standard library, or returns nil.
func (t *Table) Library(name string) *Decl {
	if found := t.Modules[0].names[name]; len(found) > 0 {
		return found[0]
	}
	return nil
}

func (t *Table) OfNominal(n *types.Nominal) *Decl   { return t.nominals[n] }
func (t *Table) OfProtocol(p *types.Protocol) *Decl { return t.protocols[p] }

// Operators lists the functions with an operator's name, at the top level and in types.
func (t *Table) Operators(name string) []*Decl { return t.operators[name] }

// later postpones a check until the declarations that it needs can be resolved without a cycle.
func (t *Table) later(check func()) { t.deferred = append(t.deferred, check) }

// FinishChecks runs the postponed checks.
func (t *Table) FinishChecks() {
	for len(t.deferred) > 0 {
		check := t.deferred[0]
		t.deferred = t.deferred[1:]
		check()
	}
}

func (t *Table) errorf(at source.Range, format string, args ...any) *diag.Diagnostic {
	return t.Diags.Errorf(at, format, args...)
}

// declare makes the declarations for one node. It does not enter them in the scope.
func (t *Table) declare(node syntax.Decl, scope *Scope, owner *Container) []*Decl {
	head := node.Head()
	d := &Decl{Head: head, Node: node, Scope: scope, Owner: owner, Static: head.Modifiers.Has(syntax.ModStatic | syntax.ModClass)}
	name := func(kind Kind, ident syntax.Ident) { d.Kind, d.Name, d.Range = kind, ident.Name, ident.Range() }
	switch n := node.(type) {
	case *syntax.VarDecl:
		return t.declareVariables(n, d)
	case *syntax.FuncDecl:
		if name(Func, n.Name); n.IsOperator && !d.IsLocal() {
			t.operators[d.Name] = append(t.operators[d.Name], d)
		}
	case *syntax.InitDecl:
		name(Init, syntax.Ident{Span: n.Name.Span, Name: InitName})
	case *syntax.SubscriptDecl:
		name(Subscript, syntax.Ident{Span: n.Name.Span, Name: SubscriptName})
	case *syntax.DeinitDecl:
		name(Deinit, syntax.Ident{Span: n.Span, Name: DeinitName})
	case *syntax.CaseDecl:
		name(Case, n.Name)
	case *syntax.TypeAliasDecl:
		if name(Alias, n.Name); t.noteLeftOut(head, d.Name, scope, owner) {
			return nil
		}
	case *syntax.AssociatedTypeDecl:
		name(Associated, n.Name)
	case *syntax.NominalDecl:
		name(Nominal, n.Name)
		t.declareType(d, n)
	case *syntax.ExtensionDecl:
		if scope.Parent != nil {
			t.errorf(n.Range(), "an extension must be at the top level of a file")
		} else {
			t.extensions = append(t.extensions, pendingExtension{n, scope})
		}
		return nil
	default:
		return nil
	}
	if !t.isWellPlaced(d) {
		return nil
	}
	d.overridden = types.Later(d.findOverridden)
	return []*Decl{d}
}

func (t *Table) isWellPlaced(d *Decl) bool {
	inBody := d.Owner != nil && !d.Owner.IsExtension
	var place string
	switch {
	case d.Kind == Case && (!inBody || !d.Owner.Type.IsNominal(types.Enum)):
		place = "the body of an enum"
	case d.Kind == Associated && (!inBody || !d.Owner.IsProtocol()):
		place = "the body of a protocol"
	case d.Kind == Deinit && !inBody:
		place = "the body of a class"
	case d.Owner == nil && (d.Kind == Init || d.Kind == Subscript || d.Static):
		place = "a type"
	default:
		return true
	}
	t.errorf(d.Range, "'%s' can be declared only in %s", d.BaseName(), place)
	return false
}

func (t *Table) declareVariables(n *syntax.VarDecl, shared *Decl) (all []*Decl) {
	for _, written := range n.Bindings {
		b := &Binding{Syntax: written, Node: n, Scope: shared.Scope}
		syntax.Inspect(written.Pattern, func(node syntax.Node) bool {
			if p, ok := node.(*syntax.BindingPattern); ok {
				d := *shared
				d.Kind, d.Name, d.Range, d.Let, d.Binding = Var, p.Name, p.Range(), n.IsLet, b
				d.overridden = types.Later(d.findOverridden)
				b.Vars = append(b.Vars, &d)
			}
			return true
		})
		shared.Scope.bindings(written, b)
		if shared.Owner != nil {
			shared.Owner.Bindings = append(shared.Owner.Bindings, b)
		}
		all = append(all, b.Vars...)
	}
	return all
}

func (t *Table) fill(c *Container, members []syntax.Decl) {
	for _, node := range members {
		c.add(t.declare(node, c.Scope, c)...)
	}
}

func (c *Container) add(members ...*Decl) {
	for _, d := range members {
		c.Members, c.byName[d.Name] = append(c.Members, d), append(c.byName[d.Name], d)
	}
}

func newContainer(d *Decl, header *Scope, at source.Range, inherits []syntax.TypeExpr) *Container {
	c := &Container{Type: d, Range: at, inherits: inherits, header: header, byName: map[string][]*Decl{}}
	c.Scope = header.Child()
	c.Scope.Container, c.Scope.Within = c, c
	d.Containers = append(d.Containers, c)
	return c
}

func firstType(found []*Decl) *Decl {
	if i := slices.IndexFunc(found, (*Decl).IsType); i >= 0 {
		return found[i]
	}
	return nil
}
