package sema

import (
	"cmp"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// body is the state of checking one function or closure.
type body struct {
	*checker
	fn     *typed.Func
	parent *body
	owner  *decl.Decl // the declaration whose code this is; nil in top-level code
	scope  *decl.Scope

	result   *results
	handler  *handler
	catching *handler // whose catch clause this is, or nil
	tried    bool     // inside the operand of `try`
	targets  []*target
	blocks   [][]syntax.Stmt // those around the code that is being checked
	nextCase *switchCase     // where `fallthrough` goes
	escapes  bool            // it is a closure that may outlive its creator
	observer bool            // it is a property's willSet or didSet
	deferred bool            // inside `defer`
	exposed  string          // says what the code is, if other modules may inline it

	dynamicClass *typed.Var // holds `Self` for the closures of a class's member
	finished     bool

	// trial takes the errors while checking only to learn a type. Nothing is reported or kept then.
	trial  *diag.List
	failed bool
}

// variable is what the checker knows of a variable beyond the checked tree.
type variable struct {
	body *body      // where it is declared; nil for a global
	decl *decl.Decl // may be nil
	late bool       // a constant that is declared without a value
}

func (c *checker) newBody(fn *typed.Func, scope *decl.Scope) *body {
	return &body{checker: c, fn: fn, scope: scope, result: &results{typ: fn.Result}, handler: &handler{accepts: fn.Thrown}}
}

// nested starts a closure or local function.
func (b *body) nested(fn *typed.Func, scope *decl.Scope) *body {
	fn.Parent, fn.Library = b.fn, b.fn.Library
	inner := b.newBody(fn, scope)
	inner.parent, inner.owner, inner.trial, inner.exposed = b, b.owner, b.trial, b.exposed
	return inner
}

func (b *body) outermost() *body {
	for b.parent != nil {
		b = b.parent
	}
	return b
}

func (b *body) errorf(at source.Range, format string, args ...any) *diag.Diagnostic {
	b.markFailed()
	return cmp.Or(b.trial, b.diags).Errorf(at, format, args...)
}

func (b *body) markFailed() {
	for ; b != nil; b = b.parent {
		b.failed = true
	}
}

func (b *body) generics() *types.Signature       { return b.fn.Generics }
func (b *body) reduce(t *types.Type) *types.Type { return b.fn.Generics.Reduce(t) }

// inScope runs check in a new scope.
func (b *body) inScope(check func()) {
	outer := b.scope
	b.scope = outer.Child()
	check()
	b.scope = outer
}

// bind makes a variable visible under its name, unless it has none.
func (b *body) bind(v *typed.Var) *decl.Decl {
	d := &decl.Decl{Kind: decl.Var, Name: v.Name, Range: v.Range, Scope: b.scope, Let: !v.Mutable, Var: v}
	d.SetType(v.Type, false)
	b.variables[v] = &variable{body: b, decl: d}
	if v.Name != "" {
		b.addLocal(d)
	}
	return d
}

func (b *body) addLocal(d *decl.Decl) {
	for _, earlier := range b.scope.Own(d.Name) {
		if d.Redeclares(earlier) && (d.Kind != decl.Var || earlier.Kind != decl.Func) {
			b.errorf(d.Range, "invalid redeclaration of '%s'", d.FullName()).Notef(earlier.Range, "it is first declared here")
		}
	}
	b.scope.Add(d)
}

// moveToLocal adds the statement that makes a consuming parameter a variable of the function's own, and returns that.
func moveToLocal(param *typed.Var, stmts *[]typed.Stmt) *typed.Var {
	local := &typed.Var{Name: param.Name, Range: param.Range, Type: param.Type, Mutable: true}
	*stmts = append(*stmts, declare(local, read(param, param.Range.Start)))
	return local
}

// bindParams makes the function's parameters visible, and returns the statements that copy those it may change.
func (b *body) bindParams(params []decl.Param) (copies []typed.Stmt) {
	for i, v := range b.fn.Params {
		if i < len(params) && params[i].Specifier == syntax.SpecConsuming && !b.fn.Library {
			v = moveToLocal(v, &copies)
		}
		d := b.bind(v)
		if i < len(params) {
			d.SetType(params[i].Type, decl.IsUnwrapped(params[i].Param.Type))
			v.NoEscape = !params[i].Escapes() && !b.fn.Library
		} else { // the new or old value of an accessor
			d.SetType(v.Type, b.owner.Interface().Unwrapped)
		}
	}
	return copies
}

func parameter(name string, at source.Range, passed *types.Type) *typed.Var {
	v := &typed.Var{Name: name, Range: at, Type: passed.WithoutInout()}
	if passed.Kind == types.KindInout {
		v.Mutable, v.Convention = true, ir.PassInout
	}
	return v
}

// results is what a body does with the values that it returns.
type results struct {
	format      string // for a mismatch, unless it is returnFormat
	areBranches bool   // the values are those of an `if` or `switch`
	typ         *types.Type
	// opaques are the `some` types in typ, which the returned values reveal.
	opaques  []*types.Opaque
	revealed []*types.Type
	// inferring is set if typ has variables of an enclosing solver. Each value's type is then added to found.
	inferring bool
	found     []foundType
	mistyped  bool // some statement has types that do not fit
}

type foundType struct {
	typ      *types.Type // nil if the value has none by itself, as `nil` has not
	literal  bool
	implicit bool // it is not written with `return`
	isNil    bool
	open     bool // its type was not known until the solver made choices
}

// functionBody checks statements as a whole body, in which a lone expression is the result.
func (b *body) functionBody(block *syntax.Block) []typed.Stmt {
	stmts := block.Stmts()
	if len(stmts) == 1 && b.result.typ != types.Void && b.fn.Kind == typed.Ordinary && b.fn.Yields == nil && givesValue(stmts[0]) {
		return []typed.Stmt{b.tail(stmts[0], func(e syntax.Expr) typed.Stmt { return returning(b.returned(e, true)) })}
	}
	if len(stmts) == 1 && b.fn.Failable && isNilStmt(stmts[0]) {
		return []typed.Stmt{&typed.Fail{At: at(stmts[0])}}
	}
	var checked []typed.Stmt
	b.inScope(func() { checked = b.stmts(stmts) })
	return checked
}

// givesValue reports whether a statement can stand for a value: it is an expression, or an `if` or `switch` in which
// each branch is one such statement or a throw.
func givesValue(s syntax.Stmt) bool {
	branch := func(stmts []syntax.Stmt) bool {
		if len(stmts) != 1 {
			return len(stmts) > 1 && isThrow(stmts[len(stmts)-1])
		}
		return isThrow(stmts[0]) || givesValue(stmts[0])
	}
	switch s := s.(type) {
	case *syntax.ExprStmt:
		return true
	case *syntax.Block:
		return branch(s.Stmts())
	case *syntax.IfStmt:
		return s.Else != nil && branch(s.Then.Stmts()) && givesValue(s.Else)
	case *syntax.SwitchStmt:
		for _, c := range s.Cases {
			if !branch(c.Body) {
				return false
			}
		}
		return len(s.Cases) > 0
	}
	return false
}

func isNilStmt(s syntax.Stmt) bool {
	lone, ok := s.(*syntax.ExprStmt)
	if ok {
		_, ok = lone.X.(*syntax.NilLiteral)
	}
	return ok
}

func isThrow(s syntax.Stmt) bool {
	_, ok := s.(*syntax.ThrowStmt)
	return ok
}

// finish gives the function its body, or none if there was an error in it.
func (b *body) finish(stmts []typed.Stmt) *typed.Block {
	if b.failed {
		return nil
	}
	if b.finished = true; b.dynamicClass != nil {
		stmts = append([]typed.Stmt{declare(b.dynamicClass, b.classOfSelf(b.fn.Range.Start))}, stmts...)
	}
	return &typed.Block{At: typed.At{Pos: b.fn.Range.Start}, Stmts: stmts}
}
