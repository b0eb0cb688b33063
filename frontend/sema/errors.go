package sema

import (
	"cmp"
	"slices"
	"strings"

	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

// handler is where errors go: out of the function, or to a `do`, `try?` or `try!`.
type handler struct {
	accepts *types.Type   // nil if no error may be thrown
	catches bool          // the errors stay in the function
	caught  []*types.Type // what has been thrown to it
	count   int           // of the places that throw to it
	when    throwing      // when that happens
}

// noteThrow checks that an error of type thrown has somewhere to go.
func (b *body) noteThrow(thrown *types.Type, at source.Range, needsTry bool, when throwing) {
	h := b.handler
	b.throwSites++
	if b.catching != nil {
		when = min(when, max(b.catching.when, withParameter)) // a handler may turn a parameter's error into another
	}
	switch {
	case thrown.HasInvalid() || thrown.Is(types.KnownNever):
		return
	case needsTry && !b.tried:
		b.errorf(at, "this can throw, but is not marked with 'try'")
	case h.accepts == nil:
		b.errorf(at, "an error from here has nowhere to go%s", b.throwAdvice())
	case !h.catches && !b.mayLeave(when):
		b.errorf(at, "a function that 'rethrows' may throw only when a function that it was given does")
	case h.accepts != b.anyError && b.reduce(h.accepts) != thrown:
		b.errorf(at, "an error of type '%v' is thrown where only '%v' may be", thrown, h.accepts)
	}
	h.count++
	if h.when = max(h.when, when); !slices.Contains(h.caught, thrown) {
		h.caught = append(h.caught, thrown)
	}
}

// handling runs check with errors going to a new handler.
func (b *body) handling(accepts *types.Type, check func()) *handler {
	outer, h := b.handler, &handler{accepts: accepts, catches: true}
	b.handler = h
	check()
	b.handler = outer
	return h
}

// mayThrow reports whether a closure's body has a `throw` or plain `try` that no catch-all encloses.
func mayThrow(body syntax.Node) (found bool) {
	inspectBody(body, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.ThrowStmt:
			found = true
		case *syntax.TryExpr:
			found = found || n.Kind == syntax.Try
			return false
		case *syntax.DoStmt:
			if slices.ContainsFunc(n.Catches, catchesAll) {
				found = found || slices.ContainsFunc(n.Catches, func(c *syntax.CatchClause) bool { return mayThrow(c.Body) })
				return false
			}
		}
		return !found
	})
	return found
}

func catchesAll(c *syntax.CatchClause) bool {
	return slices.ContainsFunc(c.Items, func(item *syntax.CaseItem) bool {
		switch item.Pattern.(type) {
		case *syntax.BindingPattern, *syntax.WildcardPattern:
			return item.Where == nil
		}
		return false
	})
}

func (g *gen) try(e *syntax.TryExpr) operand {
	inner := g.expr(e.X)
	t := inner.typ
	if e.Kind == syntax.TryOptional {
		t = g.optionalOf(inner)
	}
	return operand{typ: t, at: e.Range(), build: func(b *body) (value typed.Expr) {
		defer func(tried bool) { b.tried = tried }(b.tried)
		defer func(sites int) {
			if b.throwSites == sites {
				b.warnf(e.Range(), "nothing here can throw, so 'try' is not needed")
			}
		}(b.throwSites)
		if b.tried = true; e.Kind == syntax.Try {
			return g.value(b, inner)
		}
		if h := b.handling(b.anyError, func() { value = g.valueAs(b, inner, t) }); len(h.caught) == 0 {
			return value
		}
		catch := &typed.Catch{Node: node(typeOf(value), e.Start), Value: value, Error: temporary(b.anyError)}
		if catch.Handler = none(catch.Type, e.Start); e.Kind == syntax.TryForced {
			catch.Handler = b.coerce(b.callLibrary(e.Start, "_unexpectedError", nil, read(catch.Error, e.Start)), catch.Type)
		}
		if call, ok := e.X.(*syntax.CallExpr); ok && e.Kind == syntax.TryOptional && g.isDelegation(call) {
			if !b.fn.Failable {
				b.errorf(e.Range(), "an initializer that cannot fail cannot delegate with 'try?'; declare it 'init?'")
			}
			catch.Handler = after([]typed.Stmt{&typed.Fail{At: typed.At{Pos: e.Start}}}, catch.Handler)
		}
		return catch
	}}
}

func (b *body) throw(s *syntax.ThrowStmt) typed.Stmt {
	t := cmp.Or(b.reduce(b.handler.accepts), b.anyError)
	value := b.exprAs(s.Value, t, "cannot throw a value of type '%[1]v' as '%[2]v'")
	b.noteThrow(t, s.Range(), false, byItself)
	return &typed.Throw{At: at(s), Error: value}
}

func (b *body) do(s *syntax.DoStmt) typed.Stmt {
	if len(s.Catches) == 0 {
		return b.block(s.Body)
	}
	do := &typed.Do{At: at(s), Error: temporary(cmp.Or(b.scope.ResolveThrown(s.Effects), b.anyError))}
	sites := b.throwSites
	h := b.handling(do.Error.Type, func() { do.Body = b.block(s.Body) })
	if b.throwSites == sites && !strings.Contains(b.spelling(s.Body.Range()), "#if") {
		b.warnf(source.At(s.Catches[0].Start), "this 'catch' will never run, since nothing in the 'do' block can throw")
	}
	if len(h.caught) == 1 && s.Throws == syntax.NoThrow {
		do.Error.Type = h.caught[0]
	}
	defer func(outer *handler) { b.catching = outer }(b.catching)
	b.catching = h
	dispatch := &typed.Switch{At: do.At, Subject: read(do.Error, s.Start)}
	for _, clause := range s.Catches {
		c := b.caseLabel(clause.Items, do.Error.Type)
		b.inCase(c, func() { c.Body = b.block(clause.Body) })
		dispatch.Cases = append(dispatch.Cases, c.Case)
	}
	b.bridgeLastCatch(dispatch.Cases[len(dispatch.Cases)-1].Items[0].Pattern)
	if b.missingCase(dispatch) != "" {
		rest := blockOf(&typed.Throw{At: do.At, Error: dispatch.Subject})
		if len(h.caught) == 0 {
			return do.Body
		}
		b.noteThrow(do.Error.Type, firstThrow(s), false, byItself)
		dispatch.Cases = append(dispatch.Cases, &typed.Case{Items: []typed.CaseItem{{Pattern: &typed.Wildcard{}}}, Body: rest})
	}
	do.Handler = dispatch
	return do
}

// firstThrow finds where an error that a `do` does not catch comes from.
func firstThrow(s *syntax.DoStmt) source.Range {
	found := s.Range()
	inspectBody(s.Body, func(n syntax.Node) bool {
		switch n.(type) {
		case *syntax.TryExpr, *syntax.ThrowStmt:
			if found == s.Range() {
				found = n.Range()
			}
		}
		return true
	})
	return found
}
