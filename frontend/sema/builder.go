package sema

import (
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

// builder checks a body under a result builder: the value of each statement goes into a variable, and the builder's
// static methods combine those.
type builder struct {
	*body
	// typ may have variables of the solver around it, which each call then infers afresh.
	typ *types.Type
}

// builderOf is the result builder that applies to the body of d, or nil. A witness takes its requirement's.
func (c *checker) builderOf(d *decl.Decl) *types.Type {
	if t := d.Inner().Builder(d.Head.Attributes); t != nil || d.Owner == nil || d.Owner.IsProtocol() {
		return t
	}
	for _, r := range c.table.Requirements(d.Owner.SelfType(), d.Name) {
		if t := r.Inner().Builder(r.Head.Attributes); t != nil && r.HasLabels(d.Labels()) {
			return r.Owner.Substitution(d.Owner.SelfType()).Apply(t)
		}
	}
	return nil
}

func hasReturn(block *syntax.Block) (found bool) {
	inspectBody(block, func(n syntax.Node) bool {
		_, isReturn := n.(*syntax.ReturnStmt)
		found = found || isReturn
		return !found
	})
	return found
}

// builtBody is functionBody, under a result builder unless that is nil or the body returns by itself.
func (b *body) builtBody(block *syntax.Block, typ *types.Type) (stmts []typed.Stmt) {
	if typ == nil || hasReturn(block) {
		return b.functionBody(block)
	}
	r := builder{b, typ}
	b.inScope(func() {
		var parts []typed.Expr
		stmts, parts = r.parts(block.Stmts())
		stmts = append(stmts, returning(b.returnedOperand(block.Range(), true, func(g *gen) operand {
			whole := r.combine(g, block.Range(), parts)
			if r.has("buildFinalResult") {
				return r.call(g, "buildFinalResult", "", whole)
			}
			return whole
		})))
	})
	return stmts
}

func (r builder) has(method string) bool {
	return len(r.table.Members(r.typ, method, r.generics())) > 0
}

func (r builder) optionalMethod() string {
	if r.has("buildIf") && !r.has("buildOptional") {
		return "buildIf"
	}
	return "buildOptional"
}

func (r builder) self(g *gen, at source.Range) operand {
	var fresh func(*types.Type) *types.Type
	fresh = func(t *types.Type) *types.Type {
		if t.Kind == types.KindVariable {
			return g.NewVariable()
		}
		return t.MapArgs(fresh)
	}
	return g.typeOperand(fresh(r.typ), at)
}

func (r builder) call(g *gen, method, label string, arg operand) operand {
	return g.callMember(arg.at, r.self(g, arg.at), method, []argument{{operand: arg, label: label}})
}

func (r builder) combine(g *gen, at source.Range, parts []typed.Expr) operand {
	args := make([]argument, len(parts))
	for i, part := range parts {
		args[i].operand = known(part)
		g.valid(args[i].typ)
	}
	if len(parts) == 0 || !r.has("buildPartialBlock") {
		return g.callMember(at, r.self(g, at), "buildBlock", args)
	}
	whole := r.call(g, "buildPartialBlock", "first", args[0].operand)
	for _, next := range args[1:] {
		next.label = "next"
		whole = g.callMember(next.at, r.self(g, at), "buildPartialBlock", []argument{{operand: whole, label: "accumulated"}, next})
	}
	return whole
}

// parts checks statements, and returns them with the variables that hold their values.
func (r builder) parts(list []syntax.Stmt) (stmts []typed.Stmt, parts []typed.Expr) {
	for _, s := range list {
		var value typed.Expr
		switch s := s.(type) {
		case *syntax.ExprStmt:
			value = r.infer(s.Range(), func(g *gen) operand {
				if r.has("buildExpression") {
					return r.call(g, "buildExpression", "", g.expr(s.X))
				}
				return g.expr(s.X)
			})
		case *syntax.IfStmt, *syntax.SwitchStmt:
			value = r.choice(s)
		case *syntax.ForStmt:
			value = r.loop(s)
		case *syntax.DoStmt:
			value = r.block(s.Body, s.Body.Stmts())
		case *syntax.DeclStmt, *syntax.ThrowStmt:
			stmts = append(stmts, r.stmts([]syntax.Stmt{s})...)
			continue
		default:
			r.errorf(s.Range(), "this statement cannot be used with the result builder '%v'", r.typ)
			continue
		}
		v := temporary(typeOf(value))
		stmts, parts = append(stmts, declare(v, value)), append(parts, read(v, posOf(value)))
	}
	return stmts, parts
}

func (r builder) block(n syntax.Node, list []syntax.Stmt) (value typed.Expr) {
	r.inScope(func() {
		stmts, parts := r.parts(list)
		value = after(stmts, r.infer(n.Range(), func(g *gen) operand { return r.combine(g, n.Range(), parts) }))
	})
	return value
}

// choice checks each branch by itself, and then finds one type for all of them.
func (r builder) choice(s syntax.Stmt) typed.Expr {
	var blocks []*typed.Block
	var values []typed.Expr
	stmt := r.branching(s, func(n syntax.Node, list []syntax.Stmt) *typed.Block {
		blocks, values = append(blocks, &typed.Block{At: at(n)}), append(values, r.block(n, list))
		return blocks[len(blocks)-1]
	})
	last, _ := stmt.(*typed.If)
	for last != nil && last.Else != nil {
		last, _ = last.Else.(*typed.If)
	}
	return r.infer(s.Range(), func(g *gen) operand {
		branches := r.either(g, values)
		if last != nil {
			optional := g.Optional.Of(branches[0].typ)
			blocks = append(blocks, blockOf())
			last.Else, branches = blocks[len(blocks)-1], append(branches, g.literal(&syntax.NilLiteral{Span: syntax.Span(s.Range())}))
			for i := range branches {
				branches[i] = r.call(g, r.optionalMethod(), "", g.converted(branches[i], optional, 0, ""))
			}
			branches = g.joined(branches)
		}
		return operand{typ: branches[0].typ, at: s.Range(), build: func(b *body) typed.Expr {
			result := temporary(g.final(b, branches[0].typ, s.Range()))
			for i, branch := range branches {
				blocks[i].Stmts = []typed.Stmt{eval(assign(read(result, branch.at.Start), g.value(b, branch)))}
			}
			return after([]typed.Stmt{&typed.Declare{At: at(s), Pattern: &typed.Bind{Var: result}}, stmt}, read(result, stmt.Start()))
		}}
	})
}

// either wraps the values of branches in a balanced tree of buildEither, so that they have one type.
func (r builder) either(g *gen, values []typed.Expr) []operand {
	if len(values) == 1 {
		g.valid(typeOf(values[0]))
		return []operand{known(values[0])}
	}
	half := (len(values) + 1) / 2
	first, second := r.either(g, values[:half]), r.either(g, values[half:])
	for i := range first {
		first[i] = r.call(g, "buildEither", "first", first[i])
	}
	for i := range second {
		second[i] = r.call(g, "buildEither", "second", second[i])
	}
	return g.joined(slices.Concat(first, second))
}

// joined converts operands to one type.
func (g *gen) joined(operands []operand) []operand {
	t := g.NewVariable()
	for i, op := range operands {
		g.Equal(op.typ, t, g.origin(op.at, "this branch gives '%[1]v', but another gives '%[2]v'"))
		operands[i] = g.converted(op, t, 0, "")
	}
	return operands
}

func (r builder) loop(s *syntax.ForStmt) typed.Expr {
	all := &typed.Var{Mutable: true}
	loop := r.forStmt(s, func(n syntax.Node, list []syntax.Stmt) *typed.Block {
		value := r.block(n, list)
		all.Type = r.array.Of(typeOf(value))
		return blockOf(eval(r.infer(n.Range(), func(g *gen) operand {
			return g.callMember(n.Range(), known(read(all, s.Start)), "append", []argument{{operand: known(value)}})
		})))
	})
	return after([]typed.Stmt{declare(all, r.arrayOf(all.Type.Elem(), s.Start, nil)), loop},
		r.infer(s.Range(), func(g *gen) operand { return r.call(g, "buildArray", "", known(read(all, s.Start))) }))
}
