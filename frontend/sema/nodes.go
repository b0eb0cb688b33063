package sema

import (
	"strconv"

	"swc/frontend/sema/decl"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// Shorthands for the nodes of the checked tree that the checker writes by itself.

func node(t *types.Type, at source.Pos) typed.Node { return typed.Node{Type: t, Pos: at} }

func typeOf(e typed.Expr) *types.Type { return e.Info().Type }
func posOf(e typed.Expr) source.Pos   { return e.Info().Pos }

// invalid stands for an expression that has an error.
func invalid(at source.Pos) typed.Expr { return &typed.Tuple{Node: node(types.Invalid, at)} }

func void(at source.Pos) typed.Expr { return &typed.Tuple{Node: node(types.Void, at)} }

func temporary(t *types.Type) *typed.Var { return &typed.Var{Type: t} }

func read(v *typed.Var, at source.Pos) typed.Expr {
	return &typed.VarRef{Node: node(v.Type, at), Var: v}
}

func readAll(vars []*typed.Var, at source.Pos) []typed.Expr {
	all := make([]typed.Expr, len(vars))
	for i, v := range vars {
		all[i] = read(v, at)
	}
	return all
}

func metatype(instance *types.Type, at source.Pos) typed.Expr {
	return &typed.Metatype{Node: node(types.Metatype(instance), at)}
}

func element(tuple typed.Expr, i int) typed.Expr {
	return &typed.Field{Node: node(typeOf(tuple).Args[i], posOf(tuple)), Base: tuple, Index: i}
}

func assign(target, value typed.Expr) typed.Expr {
	return &typed.Assign{Node: node(types.Void, posOf(target)), Target: target, Value: value}
}

func unwrap(optional typed.Expr) typed.Expr {
	return &typed.Unwrap{Node: node(typeOf(optional).Elem(), posOf(optional)), Optional: optional}
}

// none is nil, or a tuple with nil everywhere.
func none(t *types.Type, at source.Pos) typed.Expr {
	if t.Kind != types.KindTuple {
		return &typed.Enum{Node: node(t, at), Case: types.None}
	}
	tuple := &typed.Tuple{Node: node(t, at)}
	for _, element := range t.Args {
		tuple.Elements = append(tuple.Elements, none(element, at))
	}
	return tuple
}

func (c *checker) some(value typed.Expr) typed.Expr {
	return &typed.Enum{Node: node(c.Optional.Of(typeOf(value)), posOf(value)), Case: types.Some, Payload: value}
}

func (c *checker) cast(value typed.Expr, to *types.Type) typed.Expr {
	return &typed.Cast{Node: node(c.Optional.Of(to), posOf(value)), Value: value}
}

func (c *checker) boolean(value bool, at source.Pos) typed.Expr {
	return &typed.Number{Node: node(c.Bool, at), Text: map[bool]string{false: "0", true: "1"}[value]}
}

func (c *checker) integer(value int, at source.Pos) typed.Expr {
	return &typed.Number{Node: node(c.Int, at), Text: strconv.Itoa(value)}
}

func eval(e typed.Expr) typed.Stmt { return &typed.Eval{At: typed.At{Pos: posOf(e)}, Value: e} }

func returning(e typed.Expr) typed.Stmt {
	if typeOf(e) == types.Void {
		return blockOf(eval(e), &typed.Return{At: typed.At{Pos: posOf(e)}})
	}
	return &typed.Return{At: typed.At{Pos: posOf(e)}, Value: e}
}

func blockOf(stmts ...typed.Stmt) *typed.Block {
	block := &typed.Block{Stmts: stmts}
	if len(stmts) > 0 {
		block.Pos = stmts[0].Start()
	}
	return block
}

func declare(v *typed.Var, value typed.Expr) typed.Stmt {
	return &typed.Declare{At: typed.At{Pos: posOf(value)}, Pattern: &typed.Bind{Var: v}, Value: value}
}

// after is result, once the statements have run.
func after(stmts []typed.Stmt, result typed.Expr) typed.Expr {
	if len(stmts) == 0 {
		return result
	}
	return &typed.Sequence{Node: *result.Info(), Stmts: stmts, Result: result}
}

// full makes e an expression whose temporaries all end with it.
func full(e typed.Expr) typed.Expr {
	return &typed.Sequence{Node: *e.Info(), Result: e, EndsTemporaries: true}
}

// with evaluates value once, for an expression that uses it later or more than once.
func with(value typed.Expr, use func(typed.Expr) typed.Expr) typed.Expr {
	v := temporary(typeOf(value))
	return after([]typed.Stmt{declare(v, value)}, use(read(v, posOf(value))))
}

func isSome(payload typed.Pattern) typed.Pattern {
	return &typed.CasePattern{Case: types.Some, Payload: payload}
}

// unwrapOr gives what an optional holds, and runs otherwise, which must not go on, if it is nil.
func unwrapOr(optional typed.Expr, otherwise typed.Stmt) typed.Expr {
	v, at := temporary(typeOf(optional).Elem()), posOf(optional)
	return after([]typed.Stmt{&typed.Guard{At: typed.At{Pos: at}, Else: blockOf(otherwise), End: at,
		Conditions: []typed.Condition{{Pattern: isSome(&typed.Bind{Var: v}), Value: optional}}}}, read(v, at))
}

// call makes a call whose arguments already have the right types.
func (b *body) call(at source.Pos, fn *typed.Func, typeArgs []*types.Type, args ...typed.Expr) *typed.Call {
	call := &typed.Call{Node: node(b.reduce(fn.Generics.Bind(typeArgs).Apply(fn.Result)), at),
		Ref: typed.Ref{Func: fn, TypeArgs: typeArgs}, Args: args}
	if fn.Requirement != nil {
		call.Dispatch = ir.ViaWitness
	}
	return call
}

func (b *body) callLibrary(at source.Pos, name string, typeArgs []*types.Type, args ...typed.Expr) typed.Expr {
	return b.call(at, b.LibraryFunc(name), typeArgs, args...)
}

// callRequirement calls the first requirement with a name in a protocol of the library, as the type self implements it.
func (b *body) callRequirement(at source.Pos, protocol, name string, self *types.Type, args ...typed.Expr) typed.Expr {
	requirement := b.table.Library(protocol).OwnMembers(name)[0]
	if requirement.Kind == decl.Init {
		args = append([]typed.Expr{metatype(self, at)}, args...)
	}
	return b.call(at, b.funcOf(requirement), []*types.Type{self}, args...)
}

func (b *body) arrayOf(elementType *types.Type, at source.Pos, elements []typed.Expr) typed.Expr {
	return &typed.Array{Node: node(b.array.Of(elementType), at), Elements: elements, Allocate: b.LibraryFunc("_allocateArray")}
}
