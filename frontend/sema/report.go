package sema

import (
	"cmp"
	"fmt"
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/solver"
	"swc/frontend/syntax"
	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir/types"
)

// conversion is a place where the context wants an expression to be of some type.
type conversion struct {
	value  syntax.Expr
	to     *types.Type
	target syntax.Expr // of an assignment, whose type is the one that is wanted
	format string
}

func (g *gen) noteConversion(c conversion) {
	if c.value != nil && g.nesting == 0 {
		g.conversions = append(g.conversions, c)
	}
}

func (g *gen) noteClosureResult(at source.Range, wanted *types.Type) {
	if g.closureResults == nil {
		g.closureResults = map[source.Range]*types.Type{}
	}
	g.closureResults[at] = wanted
}

func (g *gen) noteBinary(e *syntax.BinaryExpr) {
	if g.nesting == 0 {
		g.binaries = append(g.binaries, e)
	}
}

// suspect notes what a failure may really come from. Words gives the better message, or "" if it is not the cause.
func (g *gen) suspect(at source.Range, words func(*solver.Failure) string) {
	g.suspects = append(g.suspects, func(f *solver.Failure) {
		if message := words(f); message != "" {
			*f = solver.Failure{Range: at, Message: func() string { return message }}
		}
	})
}

// apart starts a session at the same place, in which nothing is reported.
func (g *gen) apart() *gen {
	b := *g.body
	b.parent, b.trial, b.scope = nil, &diag.List{}, g.scope
	return b.newGen()
}

// firstMisfit checks the operators one at a time, each with the types that those inside it gave. That finds the mistake
// which has made a search too long, and returns nil if there is none.
func (g *gen) firstMisfit() *solver.Failure {
	results := map[syntax.Expr]*types.Type{}
	for _, e := range g.binaries {
		step := g.apart()
		u, settled := &usage{at: e.Range(), name: e.Op.Range(), called: true, operator: true}, false
		for _, side := range []syntax.Expr{e.Left, e.Right} {
			op := operand{typ: results[side], at: side.Range()}
			if op.typ == nil {
				op = step.expr(side)
			}
			u.args, settled = append(u.args, argument{operand: op}), settled || !step.IsLiteral(op.typ)
		}
		result := step.choose(step.operatorsNamed(e.Op.Name, syntax.ModInfix), nil, e.Op.Name, u)
		switch failure := step.Solve(u.at); {
		case failure != nil && !failure.Undetermined && !failure.Exhausted && failure.Message() != "":
			return failure
		case failure != nil:
			return nil
		case settled && !step.Resolve(result.typ).HasVariable():
			results[e] = step.Resolve(result.typ)
		}
	}
	return nil
}

// alone is the type that an expression has without any context, or nil if it has none.
func (g *gen) alone(e syntax.Expr) *types.Type {
	inner := g.apart()
	if op := inner.expr(e); inner.Solve(e.Range()) == nil && !inner.broken && !inner.Resolve(op.typ).HasVariable() {
		return inner.Resolve(op.typ)
	}
	return nil
}

// blameContext finds the better explanation where a wanted type has flowed into an expression and made it fail there:
// the expression is fine by itself, but is of another type.
func (g *gen) blameContext(f *solver.Failure) {
	for _, c := range g.conversions {
		to := c.to
		if c.target != nil && c.target.Range() == f.Range {
			to = g.alone(c.target)
		} else if c.value.Range() != f.Range || f.Overloads == nil && f.Expected == nil {
			continue
		}
		if found := g.alone(c.value); found != nil && to != nil && !to.HasVariable() && found != to {
			f.Range, f.Overloads, f.Found, f.Expected, f.Unmet = c.value.Range(), nil, found, to, nil
			f.Message = func() string {
				return fmt.Sprintf(cmp.Or(c.format, "expected a value of type '%[2]v', but this is '%[1]v'"), found, to)
			}
			return
		}
	}
}

func (c *checker) spelling(at source.Range) string { return c.files.File(at.Start).Slice(at) }

func (c *checker) wrongType(found, expected *types.Type) string {
	if found.IsOptional() && found.Elem() == expected {
		return fmt.Sprintf("this is the optional '%v', where '%v' is expected; unwrap it with '??', '!' or 'if let'", found, expected)
	}
	return fmt.Sprintf("expected a value of type '%v', but this is '%v'%s", expected, found, c.conversionAdvice(found, expected))
}

func (g *gen) report(f *solver.Failure) {
	if f.Exhausted {
		if misfit := g.firstMisfit(); misfit != nil {
			g.body.errorf(misfit.Range, "%s", misfit.Message()).Notef(f.Range, "if that is no mistake, %s", f.Message())
			return
		}
	}
	if g.body.trial == nil && f.Message() != "" {
		g.blameContext(f)
		for _, suspect := range g.suspects {
			suspect(f)
		}
	}
	message := f.Message()
	var candidates []*decl.Decl
	if f.Overloads != nil {
		for _, choice := range f.Overloads.Choices {
			if r, ok := choice.Rank.(*rank); ok {
				candidates = append(candidates, r.d)
			}
		}
	}
	switch {
	case message == "" && len(candidates) > 0:
		message = "ambiguous use of '" + candidates[0].FullName() + "'"
	case message == "":
		message = "this expression is ambiguous; add a type annotation"
	case f.Unmet != nil:
		if f.Found.IsOptional() && !f.Found.HasVariable() && g.body.generics().Conforms(f.Found.Elem(), f.Unmet) {
			message += unwrapAdvice
		}
	case f.Found != nil && f.Found.IsOptional() && f.Found.Elem() == f.Expected:
		message = g.wrongType(f.Found, f.Expected)
	case f.Expected != nil && !f.Expected.HasVariable() && g.spelling(f.Range) == "nil":
		message = fmt.Sprintf("'nil' needs an optional type, but '%v' is expected", f.Expected)
	case f.Expected != nil && f.Expected.Is(types.KnownDictionary) && g.spelling(f.Range) == "[]":
		message = "an empty dictionary is written '[:]'"
	case f.Found != nil && f.Expected != nil:
		message += g.conversionAdvice(f.Found, f.Expected)
	}
	d := g.body.errorf(f.Range, "%s", message)
	if f.OnlyDefaults {
		d.Notef(f.Range, "if a literal here is not meant to have its usual type, write the one that is meant")
	}
	for _, candidate := range slices.DeleteFunc(candidates, (*decl.Decl).InLibrary) {
		d.Notef(candidate.Range, "this is a candidate")
	}
}
